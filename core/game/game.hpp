#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/game/calendar.hpp"
#include "core/game/help.hpp"
#include "core/game/notebook.hpp"
#include "core/game/terms.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/variant.hpp"

namespace bulls {

// From `retry` on they are exercises, which may start from given turns and stay out of statistics.
enum class Mode { play, daily, archive, challenge, retry, replay, drill, puzzle };
inline constexpr std::array<std::string_view, 8> mode_names{
    "play", "daily", "archive", "challenge", "retry", "replay", "drill", "puzzle"};

constexpr bool is_exercise(Mode mode) {
  return mode >= Mode::retry;
}

enum class State { playing, won, lost };
inline constexpr std::array<std::string_view, 3> state_names{"playing", "won", "lost"};

// One game in any mode. Its answers follow from the secret, and its state from the answers.
struct Game {
  Game(Mode game_mode, const NamedRules& game_rules, Code game_secret);

  [[nodiscard]] NamedRules rules() const { return {variant.rules, preset}; }
  [[nodiscard]] Notation notation() const { return Notation(rules(), spelling); }
  [[nodiscard]] State state() const;
  [[nodiscard]] bool is_hard() const { return variant.among == Among::candidates; }
  [[nodiscard]] bool is_over() const { return finished.has_value(); }
  [[nodiscard]] bool has_one_try() const { return mode == Mode::drill || mode == Mode::puzzle; }
  [[nodiscard]] bool has_own_moves() const { return turns.size() > given; }
  // Nothing in easy, where they are unlimited.
  [[nodiscard]] std::optional<std::size_t> tries_left() const;
  // The day of its number, or else the day on which it began.
  [[nodiscard]] Day date() const;
  [[nodiscard]] Assistance assistance() const { return {hints, helped, given}; }
  // From its start to its finish.
  [[nodiscard]] std::int64_t seconds() const {
    return (finished.value_or(started) - started).count();
  }
  // From 1; nothing if `guess` has not been played.
  [[nodiscard]] std::optional<std::size_t> turn_of(Code guess) const;

  // These throw if the game does not allow it now, and then change nothing.
  void choose_level(std::optional<Level> level, std::optional<bool> hard = std::nullopt);
  void play(Code guess, Instant now);
  void give_up(Instant now);

  void require_easy_allowed() const;
  void require_hints_allowed() const;
  [[nodiscard]] bool keeps_terms() const;
  // Records a hint for the turn that comes next.
  void take_help() { helped.add(turns.size() + 1, hints++); }

  // Makes the secret one that keeps the most of `possible` when `guess` is played.
  void dodge(Code guess, std::span<const Code> possible);

  std::string id;  // 128 bits in hex.
  Mode mode;
  Variant variant;
  std::string_view preset;  // The name of its rules, if they have one.
  Spelling spelling;
  std::size_t tries;
  Code secret;  // In an evil game, any one of those still possible.
  bool evil = false;
  std::optional<std::int64_t> daily_number;
  std::string challenge;  // Its code.
  Terms terms;
  std::string player;  // The name in its result code.
  Instant started;
  std::optional<Instant> finished;
  std::size_t hints = 0;
  HelpedTurns helped;
  std::vector<Turn> turns;
  std::size_t given = 0;  // The turns that it started from.
  Notebook notebook;

 private:
  void finish(Instant now);
};

// A game, and which writing of it this is. Revision 0 has not been stored.
struct SavedGame {
  Game game;
  std::int64_t revision = 0;
};

// An import can bring a second game for one day or challenge. A finished game stands before an
// unfinished one, and then the one begun first.
bool stands_before(const Game& a, const Game& b);

std::string game_id(std::uint64_t high_bits, std::uint64_t low_bits);
bool is_game_id(std::string_view text);

Code secret_for_seed(const Rules& rules, std::uint64_t seed);

}  // namespace bulls
