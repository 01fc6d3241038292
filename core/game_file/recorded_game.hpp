#pragma once

#include <array>
#include <functional>
#include <map>

#include "core/notation/answers.hpp"
#include "core/rules/game_terms.hpp"
#include "core/rules/notation.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

// The keys of the `key: value` lines. The ids that an import derives depend on this order, so it
// must stay.
enum class FileKey : std::uint8_t {
  answers,
  challenge,
  date,
  difficulty,
  exercise,
  finished,
  free_guesses,
  given_turns,
  hard,
  helped,
  hints,
  id,
  last_try_from,
  mode,
  player,
  rules,
  secret,
  started,
  state,
  tries,
  words,
  among
};
inline constexpr std::array<std::string_view, 22> key_names{
    "answers",       "challenge",   "date",   "difficulty", "exercise", "finished",
    "free-guesses",  "given-turns", "hard",   "helped",     "hints",    "id",
    "last-try-from", "mode",        "player", "rules",      "secret",   "started",
    "state",         "tries",       "words",  "among"};

// The keys of the heading say how codes are written, so they must come before any code.
constexpr bool is_in_heading(FileKey key) {
  return key == FileKey::rules || key == FileKey::answers || key == FileKey::words;
}

Message invalid_value(FileKey key, std::string_view value);

class Properties {
 public:
  struct Property {
    std::string_view value;
    std::size_t line = 0;  // 0 if the key is not there.
  };

  [[nodiscard]] bool has(FileKey key) const { return entries_.contains(key); }
  Property operator[](FileKey key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? Property{}
                                   : Property{found->second.first, found->second.second};
  }
  void add(FileKey key, std::string_view value, std::size_t line) {
    entries_[key] = {std::string(value), line};
  }

 private:
  std::map<FileKey, std::pair<std::string, std::size_t>> entries_;
};

// A game as a file tells it. Each answer can occur and agrees with the secret, if there is one;
// the answers may still contradict each other.
struct RecordedGame {
  GameTerms terms;
  std::optional<Code> secret;
  std::vector<Turn> turns;
  std::vector<std::size_t> turn_lines;
  Properties properties;
  std::size_t first_line = 0;
  bool has_unnamed_counts = false;  // Such counts were read as bulls and then cows.

  [[nodiscard]] const NamedRules& rules() const { return terms.rules; }
  [[nodiscard]] bool is_won() const {
    return !turns.empty() && rules().is_win(turns.back().answer);
  }
  // Names the lines of the whole game, for a fault that lies in no single line.
  [[nodiscard]] Message place(const LineReader& lines) const;
  // Writes the game as a game file, with the keys that it was read with.
  [[nodiscard]] std::string to_text() const;
};

using GameVisitor = std::function<void(const RecordedGame&)>;

struct KeyLine {
  FileKey key;
  std::string value;
};

// The keys that say that a game is hard, and by which rule. Candidates only needs no name, since
// the file then has a version in which `hard` means just that.
std::vector<KeyLine> keys_of_hard_mode(const GameTerms& terms);
// Before this version of a game file, `hard` means candidates only.
inline constexpr int version_with_among = 4;

// An answer in colours is written either as `1 2 YG.Y` or as `YG.Y`.
enum class ColourRows { with_counts, without_counts };

// Writes a game file in the usual symbols: its heading, the keys in the order given, and the turns.
std::string game_file_text(const GameTerms& terms, std::span<const KeyLine> keys,
                           std::span<const Turn> turns,
                           ColourRows colour_rows = ColourRows::with_counts);

// These write the heading, which names the version and the rules, and one row.
std::string game_heading(const GameTerms& terms, std::span<const KeyLine> keys = {});
std::string game_row(const Notation& notation, const Turn& turn);

// The output of `archive export --all`, which is no game file, begins with this.
inline constexpr std::string_view full_export_opening = R"({"bulls_export")";

}  // namespace bulls
