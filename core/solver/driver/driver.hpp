#pragma once

#include "core/solver/book/book.hpp"
#include "core/solver/search/engine.hpp"
#include "core/solver/search/limits.hpp"
#include "core/solver/solver.hpp"

namespace bulls {

class Findings;

// Decides between the book, the search and the heuristics, and turns what they find into a claim.
class Driver {
 public:
  Driver(const Variant& variant, const SolverOptions& options, const Resources& resources);

  enum class Goal { first_guess, whole_strategy };
  // For `first_guess`, the guesses may end after the first, and the position need not be listed.
  Strategy solve(const Position& position, Goal goal, Deadline deadline);

  // One attempt at one width, which throws `DeadlinePassed`. If it finds nothing that keeps within
  // `max_guesses`, there is no upper bound, and the guess means nothing.
  Advice attempt(const Position& position, std::optional<std::size_t> width, Deadline deadline,
                 std::span<const Code> favourites = {}, Scoreboard* scoreboard = nullptr);

  // The strategy that begins with `guess` and goes on by `attempt`; empty if that meets a dead end.
  Guesses follow(const Position& start, Code guess, std::optional<std::size_t> width,
                 Deadline deadline);

  // A narrow search pays most near the leaves. In a large set it would have only a sample of the
  // guesses, and the best of them all by its estimate is both better and cheaper. Nothing
  // elsewhere.
  std::optional<Code> guess_beyond_search(const Position& position,
                                          std::optional<std::size_t> width, Deadline deadline);
  // In the book.
  [[nodiscard]] std::optional<Advice> look_up(const Position& position) const;
  std::optional<Total> known_total(const Position& position);

  [[nodiscard]] GuessesLeft guesses_left(const Position& position) const;
  // Why a search that ran to its end is no proof, unless it is one.
  [[nodiscard]] static Stop stop_after(Breadth breadth);

  [[nodiscard]] const SolverOptions& options() const { return options_; }
  Engine& engine() { return engine_; }

 private:
  [[nodiscard]] Total floor_of(const Position& position) const;
  Strategy from_sample(const Position& position, Deadline deadline);
  Stop by_heuristic(Findings& findings, Goal goal, Deadline deadline);

  SolverOptions options_;
  Engine engine_;
  Book book_;
};

Stop stop_at(Deadline passed);

// Says that no strategy keeps within `max_guesses` if that was proved, or else why none was found.
Error no_strategy(const SolverOptions& options, Stop stop);

}  // namespace bulls
