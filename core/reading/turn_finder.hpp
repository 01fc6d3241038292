#pragma once

#include <set>

#include "core/reading/game_builder.hpp"
#include "core/reading/offers.hpp"

namespace bulls::reading {

struct CountOnLine {
  std::size_t count = 0;
  std::size_t line = 0;
};

// Makes turns of what lines of free text offer. A code waits here for its answer until the next one
// comes, and is then a turn, the secret, or named in a warning.
class TurnFinder {
 public:
  explicit TurnFinder(GameBuilder& builder, const LineReader& lines)
      : builder_(builder), lines_(lines) {}

  // `names` are the counts that a header named, if one did.
  void read(Tokens tokens, std::size_t line, std::span<const Count> names);
  // A turn that came whole from a table.
  void add_whole(Offer offer, std::size_t line);
  void name_in_warning(std::string_view code, std::size_t line);
  // Nothing more of the waiting turn will come.
  void settle();

  // The lines that follow go over the game again, so the codes in them are remarks until another
  // begins.
  void set_reviewing(bool reviewing) { is_reviewing_ = reviewing; }
  [[nodiscard]] bool is_under_way() const;
  [[nodiscard]] bool awaits_answer() const { return waiting_ && waiting_->offer.said.empty(); }

 private:
  struct Waiting {
    Offer offer;
    std::size_t line;
    bool has_lone_marks = false;
    bool has_lines_after = false;
  };

  [[nodiscard]] CountOrder order() const;
  [[nodiscard]] std::size_t length() const { return builder_.notation().rules().length; }
  void share_opening(Offers& offers, Tokens tokens, std::size_t line);
  bool is_preamble(Tokens tokens);
  void read_codeless(Tokens tokens, const Tally& said, std::size_t line);
  bool add_lone_mark(Tokens tokens, const Tally& said);
  bool continue_answer(const Tally& said, Tokens tokens);
  void refuse_or_warn(Tokens tokens, const Tally& said, std::size_t line);
  void take(Offer offer, std::size_t line);
  bool keep_waiting(Offer offer, std::size_t line);
  void check_win_in_words(const Waiting& waiting);
  void settle_unanswered(const Waiting& waiting);
  void check_header_above(const Offer& offer, Tokens row);

  GameBuilder& builder_;
  const LineReader& lines_;
  std::optional<Waiting> waiting_;
  std::vector<Count> names_;
  std::set<std::string> wordings_;  // Those that have led up to real turns.
  bool is_reviewing_ = false;
  bool follows_question_ = false;
  bool follows_near_code_ = false;
  CountOnLine words_above_;  // Of the last line that said nothing.
};

}  // namespace bulls::reading
