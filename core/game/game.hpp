#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/game/assistance.hpp"
#include "core/game/calendar.hpp"
#include "core/game/mode.hpp"
#include "core/game/notebook.hpp"
#include "core/rules/game_terms.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/variant.hpp"
#include "core/support/people.hpp"

namespace bulls {

enum class State { playing, won, lost, drawn };
inline constexpr std::array<std::string_view, 4> state_names{"playing", "won", "lost", "drawn"};

// One guesser's part of a game: the secret that they seek, and all that they have done about it.
struct Side {
  Code secret;  // In an evil game, any one of those still possible.
  Notebook notebook;
  std::vector<Turn> turns = {};
  std::size_t hints = 0;
  HelpedTurns helped = {};
  PersonName player = {};  // The name in a result code, or in a duel between friends.

  [[nodiscard]] bool has_found_secret() const {
    return !turns.empty() && turns.back().guess == secret;
  }
  // From 1; nothing if `guess` has not been played.
  [[nodiscard]] std::optional<std::size_t> turn_of(Code guess) const;
  // Records a hint for the turn that comes next.
  void take_help() { helped.add(turns.size() + 1, hints++); }
};

inline constexpr std::size_t most_sides = 2;

enum class Opponent { novice, casual, fair, perfect, friend_here };
inline constexpr std::array<std::string_view, 5> opponent_names{"novice", "casual", "fair",
                                                                "perfect", "friend"};

// The second side of a game in which two guess in turn. It moves second in each round.
struct Duel {
  Opponent opponent;
  std::uint64_t seed;  // For the computer's choices.
  Side rival;
};

// A drill or a puzzle asks for one good move, so the limit of its one try does not count.
GameTerms in_force(GameTerms terms, Mode mode);

// One game in any mode. Its answers follow from the secret, and its state from the answers.
struct Game : Side {
  // Terms that name no tries get the usual ones of their rules.
  Game(Mode game_mode, const GameTerms& game_terms, Code game_secret);

  [[nodiscard]] const NamedRules& rules() const { return terms.rules; }
  [[nodiscard]] std::size_t tries() const { return terms.tries.value(); }
  [[nodiscard]] Notation notation() const { return Notation(rules(), spelling); }
  [[nodiscard]] const ModeTraits& traits() const { return traits_of(mode); }
  // In a duel it is the result for that side, which may have found its secret and only drawn.
  [[nodiscard]] State state(std::size_t side = 0) const;
  [[nodiscard]] bool is_over() const { return finished.has_value(); }
  [[nodiscard]] bool has_one_try() const { return traits().has_one_try; }
  [[nodiscard]] bool has_own_moves() const { return turns.size() > given; }
  // Whether it is on a challenge, and has no name for its result code.
  [[nodiscard]] bool is_unsigned() const { return traits().has_challenge_code && player.empty(); }
  // Whether the player has added to what the answers mark in the notebook by themselves.
  [[nodiscard]] bool has_own_notes() const;
  // Nothing in easy, where they are unlimited.
  [[nodiscard]] std::optional<std::size_t> tries_left() const;
  // The terms that hints and grades heed. In a duel they hold the limit that the other side sets.
  [[nodiscard]] GameTerms terms_in_force(std::size_t side = 0) const;
  // The day of its number, or else the local day on which it began.
  [[nodiscard]] Day date() const;
  [[nodiscard]] Assistance assistance() const { return {hints, helped, given}; }
  // From its start to its finish.
  [[nodiscard]] std::int64_t seconds() const {
    return (finished.value_or(started) - started).count();
  }

  // Sides are counted from 0, and only a duel has a second.
  [[nodiscard]] std::size_t sides() const { return duel ? 2 : 1; }
  [[nodiscard]] std::size_t side_to_move() const {
    return duel && turns.size() > duel->rival.turns.size() ? 1 : 0;
  }
  [[nodiscard]] Side& side(std::size_t number) { return number == 1 && duel ? duel->rival : *this; }
  [[nodiscard]] const Side& side(std::size_t number) const {
    return number == 1 && duel ? duel->rival : *this;
  }
  // How well the computer plays that side. Nothing for a side that a person plays.
  [[nodiscard]] std::optional<Opponent> computer_at(std::size_t number) const;
  // How many of the sides people play. Several share one screen, and take turns at it.
  [[nodiscard]] std::size_t people() const { return sides() - (computer_at(1) ? 1 : 0); }
  // One side as a game of its own, which holds nothing of the other.
  [[nodiscard]] Game seen_by(std::size_t number) const;

  // These throw if the game does not allow it now, and then change nothing.
  // A policy that is not hard only undoes a hard one, and so leaves free guesses alone.
  void choose_level(std::optional<Level> wanted, std::optional<StatedPolicy> policy = std::nullopt);
  void play(Code guess, Instant now);  // For the side to move.
  void give_up(Instant now);

  void require_easy_allowed() const;
  void require_hints_allowed() const;
  [[nodiscard]] bool keeps_challenge_terms() const;

  // Goes over to the rules of another word list, which has the secret and the letters of every
  // guess. The words stay the same, though their codes do not, and the notebook starts afresh.
  void change_list(const NamedRules& other);

  std::string id;     // 128 bits in hex.
  std::string owner;  // Among several people at one computer. Empty for the default player.
  Mode mode;
  GameTerms terms;
  Spelling spelling;
  bool evil = false;  // The secret changes, as far as the answers allow, to make the game last.
  std::optional<std::int64_t> daily_number;
  std::string challenge;  // Its code.
  ChallengeTerms challenge_terms;
  Instant started;
  std::optional<Instant> finished;
  std::size_t given = 0;  // The turns that it started from.
  std::optional<Duel> duel;
  // As in `GameTerms`, for the first side of a duel that a game file brought without the other.
  std::optional<std::size_t> last_try_from;

 private:
  void finish(Instant now);
};

}  // namespace bulls
