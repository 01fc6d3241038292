#pragma once

#include <deque>

#include "core/game_file/game_builder.hpp"

namespace bulls {

// Several readers can meet these two faults.
inline Message stray_count() {
  return msg("a number or an answer here belongs to no guess");
}
inline LineError unmarked_new_game(std::size_t line) {
  return {line,
          msg("another game may begin here; if so, put '# bulls game 1' before its turns, "
              "and otherwise # before this line"),
          true};
}

// The games that a file has begun. Each is visited once it has ended and so have all before it,
// so that a program at the other end of a pipe need not close it first.
class GameQueue {
 public:
  GameQueue(const ReadOptions& options, const GameVisitor& visit)
      : options_(options), visit_(visit) {}

  [[nodiscard]] const ReadOptions& options() const { return options_; }
  [[nodiscard]] std::size_t games_ended() const { return games_ended_; }

  [[nodiscard]] bool has_game(const std::string& label) const { return by_label_.contains(label); }
  // The game that is going on under a label, or a new one. It lasts until that game is ended.
  GameBuilder& game(const std::string& label = {}) {
    const auto [entry, is_new] = by_label_.try_emplace(label);
    if (is_new) entry->second = &entries_.emplace_back(Entry{GameBuilder(options_)});
    return entry->second->builder;
  }

  // Returns true if the game was won, and so has ended.
  bool end_if_won(const std::string& label = {}) {
    const bool is_won = game(label).is_won();
    if (is_won) end(label);
    return is_won;
  }

  void end(const std::string& label = {}) {
    if (const auto entry = by_label_.extract(label)) entry.mapped()->has_ended = true;
    visit_ended_games();
  }

  // A file may state a game's secret before its turns, and again after them. It may also play the
  // same secret twice. So a repeated secret opens another game only if it has the same wording as
  // the line that opened one before, and then only if a turn follows.
  void note_opening(std::string_view wording, const std::string& label = {}) {
    openings_[label] = wording;
  }
  void repeat_secret(Code secret, std::string_view wording, std::size_t line,
                     const std::string& label = {}) {
    if (openings_[label] == wording) game(label).offer_secret(secret, line);
  }

  void drop_all() {
    by_label_.clear();
    entries_.clear();
  }

  void end_all() {
    for (Entry& entry : entries_) entry.has_ended = true;
    by_label_.clear();
    openings_.clear();
    visit_ended_games();
  }

 private:
  struct Entry {
    GameBuilder builder;
    bool has_ended = false;
  };

  void visit_ended_games() {
    for (; !entries_.empty() && entries_.front().has_ended; entries_.pop_front()) {
      if (entries_.front().builder.is_empty()) continue;
      const RecordedGame game = entries_.front().builder.finish();
      ++games_ended_;
      visit_(game);
    }
  }

  const ReadOptions& options_;
  const GameVisitor& visit_;
  std::deque<Entry> entries_;
  std::map<std::string, Entry*> by_label_;
  std::map<std::string, std::string> openings_;  // The last wording under each label.
  std::size_t games_ended_ = 0;
};

}  // namespace bulls
