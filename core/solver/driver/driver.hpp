#pragma once

#include <map>
#include "core/solver/book/book.hpp"
#include "core/solver/search/engine.hpp"
#include "core/solver/search/limits.hpp"
#include "core/solver/solver.hpp"
#include "core/support/random.hpp"

namespace bulls {

class Findings;

// Decides between the book, the search and the heuristics, and turns what they find into a claim.
class Driver {
 public:
  Driver(const Variant& variant, const SolverOptions& options, const Resources& resources);

  enum class Goal { first_guess, whole_strategy };
  // For `first_guess`, the guesses may end after the first, and the position need not be listed.
  Strategy solve(const Position& position, Goal goal, Deadline deadline);

  Advice advise(const Position& position, Deadline deadline);

  // One attempt at one width, which throws `DeadlinePassed`. If it finds nothing that keeps within
  // `max_guesses` and under `limit`, there is no upper bound, and the guess means nothing.
  Advice attempt(const Position& position, std::optional<std::size_t> width, Deadline deadline,
                 std::span<const Code> good_guesses = {}, SharedProgress* shared_progress = nullptr,
                 Total limit = impossible);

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
  // The guesses that the hardest secret needs, in a strategy that has the book's proved total.
  [[nodiscard]] std::optional<std::size_t> worst_in_book(const Position& position) const;
  std::optional<Total> known_total(const Position& position);

  [[nodiscard]] GuessesLeft guesses_left(const Position& position) const;
  // Why a search that ran to its end is no proof, unless it is one.
  [[nodiscard]] static Stop stop_after(SearchWidth search_width);

  [[nodiscard]] const SolverOptions& options() const { return options_; }
  Engine& engine() { return engine_; }
  // An engine for an objective that need not be that of the options. It is made on first use.
  Engine& engine_for(Objective objective);

 private:
  [[nodiscard]] Total lower_bound_of(const Position& position) const;
  [[nodiscard]] Total lower_bound_after(const Position& position, Code guess) const;
  Strategy from_sample(const Position& position, Deadline deadline);
  Stop by_heuristic(Findings& findings, Goal goal, Deadline deadline);

  SolverOptions options_;
  Resources resources_;
  Engine engine_;
  std::map<Objective, Engine> other_engines_;
  Book book_;
  SplitMix64 random_;
};

Stop stop_at(Deadline passed);

// Says that no strategy keeps within `max_guesses` if that was proved, or else why none was found.
Error no_strategy(const SolverOptions& options, Stop stop);

}  // namespace bulls
