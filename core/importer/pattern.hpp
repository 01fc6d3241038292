#pragma once

// The templates of `--pattern`, by which a user says what the lines of a log mean.

#include "core/importer/game_queue.hpp"
#include "core/notation/answers.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

// The fields that a template found in a line.
struct PatternMatch {
  std::optional<Code> guess;
  std::optional<Code> secret;
  std::optional<std::size_t> bulls;
  std::optional<std::size_t> cows;
  std::optional<std::size_t> present;
  std::optional<WrittenAnswer> answer;
  std::optional<std::string> game;
};

class Pattern {
 public:
  // Throws if the template is malformed. It must be matched under the same `notation`, by which its
  // text is folded.
  Pattern(std::string_view source, const Notation& notation);

  // Finds the leftmost match, in time proportional to the length of the line.
  [[nodiscard]] std::optional<PatternMatch> match(std::string_view line, const Notation& notation,
                                                  const AnswerStyle& style) const;

  // If a line would match but for the text of one field, this names that field, as `{bulls}`.
  [[nodiscard]] std::optional<std::string> only_mismatched_field(std::string_view line,
                                                                 const Notation& notation,
                                                                 const AnswerStyle& style) const;

  enum class Kind {
    guess,
    secret,
    bulls,
    cows,
    present,
    answer,
    game,
    any_text,
    literal,
    mismatch
  };
  struct Piece {
    Kind kind;
    std::string text = {};  // Only a literal has text, which is folded.
  };

 private:
  std::vector<Piece> pieces_;
};

// Reads the games in those lines that match one of the user's patterns, and passes over the rest.
void read_with_patterns(LineReader& lines, GameQueue& games);

}  // namespace bulls
