#pragma once

// Grades each move of a game against best play. docs/analysis.md defines the measures.

#include <array>
#include <memory>
#include <vector>

#include "core/solver/solver.hpp"

namespace bulls {

enum class Grade { best, good, inaccuracy, mistake, blunder };
inline constexpr std::array<std::string_view, 5> grade_names{"best", "good", "inaccuracy",
                                                             "mistake", "blunder"};

// Worth a player's attention.
constexpr bool is_costly(Grade grade) {
  return grade > Grade::good;
}

inline constexpr std::size_t most_remaining_listed = 20;

struct Move {
  Turn turn;
  std::uint64_t before = 0;  // Possible secrets.
  std::uint64_t after = 0;
  bool is_before_counted = true;  // Otherwise the number is an estimate.
  bool is_after_counted = true;
  Secrets remaining;  // Those after it, unless they are more than `most_remaining_listed`.
  Code best;
  bool possible = false;  // The guess could have been the secret.
  bool best_possible = false;
  // The turns, from 1, that had ruled the guess out; at most the first hundred.
  std::vector<std::size_t> contradicts;
  double bits = 0;
  bool is_graded = false;  // There was time to find or estimate the next four.
  // T(S) and T(S, guess), which count the guesses within the tries left.
  Total best_total = 0;
  Total move_total = 0;
  // The secrets that are lost for want of tries: with best play, and with best play after this
  // guess.
  Total best_lost = 0;
  Total move_lost = 0;
  // T(S) and T(S') with no limit on tries. Par and luck rest on these, so that all games of one
  // kind can be compared.
  std::optional<Total> unlimited_before;
  std::optional<Total> unlimited_after;
  bool exact = false;
  std::optional<bool> hinted = false;  // Nothing if the game had help on turns unknown.

  // These are unknown where there was no time even for an estimate.
  [[nodiscard]] std::optional<double> loss() const;
  [[nodiscard]] std::optional<double> luck() const;
  [[nodiscard]] std::optional<Grade> grade() const;
  [[nodiscard]] bool has_better() const { return grade() > Grade::best; }
  // It found the secret, though on average it would have been a costly move.
  [[nodiscard]] bool is_won_gamble() const {
    return remaining == Secrets{turn.guess} && is_costly(grade().value_or(Grade::best));
  }
  [[nodiscard]] Total best_wins() const { return static_cast<Total>(before) - best_lost; }
  [[nodiscard]] Total wins() const { return static_cast<Total>(before) - move_lost; }
  [[nodiscard]] bool gives_up_wins() const { return move_lost > best_lost; }
};

struct Analysis {
  GuessPolicy guess_policy = GuessPolicy::secrets;
  std::optional<double> par;
  bool par_exact = false;
  std::vector<Move> moves;
  std::size_t given = 0;  // The first moves, which the player did not choose.

  // Of the moves from `first` on, counted from 0. They are unknown if that of any move is.
  [[nodiscard]] std::optional<double> loss(std::size_t first = 0) const;
  [[nodiscard]] std::optional<double> luck(std::size_t first = 0) const;
  [[nodiscard]] bool is_complete() const { return par && loss() && luck(); }
  // From 1, the first of equals. Nothing if the player made no move.
  [[nodiscard]] std::optional<std::size_t> costliest_turn() const;
  [[nodiscard]] bool exact() const;
};

// Hints and grades are among legal secrets even where any guess may be played, so that all games of
// one kind have one par. Only hard games are held to what they allow.
Variant graded_variant(const GameTerms& terms);

std::string name_of_position(const Variant& variant, std::span<const Turn> turns);

struct EarlierGrades;

// Keeps its solvers and its estimates from one game to the next.
class Analyst {
 public:
  Analyst(const Resources& resources, BookUse book);
  ~Analyst();
  Analyst(const Analyst&) = delete;
  Analyst& operator=(const Analyst&) = delete;

  // Sees each move, the turns before it, and the secrets that those left.
  using Observer =
      std::function<void(std::span<const Turn> earlier, const Position& before, const Move& move)>;

  // Throws if the turns contradict each other, or are not all of one level, or if the time is too
  // short to find a secret that fits them.
  Analysis analyze(const GameTerms& terms, std::span<const Turn> turns, double seconds_a_move,
                   const Observer& observe = nullptr);
  // What can be had in the moment that a player will wait at the end of a game. Nothing if there is
  // no turn, or the clues are too hard to follow in that time.
  std::optional<Analysis> analyze_quickly(const GameTerms& terms, std::span<const Turn> turns);
  // The turns of perfect play against `secret`. Nothing unless each is proved in the time.
  std::optional<std::vector<Turn>> perfect_game(const GameTerms& terms, Code secret,
                                                double seconds_a_move);
  // One move on its own, with no luck.
  Move grade(const GameTerms& terms, const Position& before, const Turn& turn, Deadline deadline);

  // Whether it is a word game whose opening is in the book. Its grades can then all be proved, and
  // only an unusual first word takes long.
  bool has_word_book(const GameTerms& terms) {
    return !terms.rules.has_symmetries() && solver_for(terms).has_in_book(Position(terms.rules));
  }
  // What it proves for a hint serves the grades too.
  Solver& solver_for(const GameTerms& terms) { return solvers_.of(graded_variant(terms)); }

 private:
  Solvers solvers_;
  std::optional<Position> opening_;  // Of the last game, since the next is likely to share it.
  std::unique_ptr<EarlierGrades> earlier_;
  double seconds_of_earlier_ = 0;  // For each move.
};

}  // namespace bulls
