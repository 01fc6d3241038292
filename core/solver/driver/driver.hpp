#pragma once

#include <map>

#include "core/solver/book/book.hpp"
#include "core/solver/driver/tree_builder.hpp"
#include "core/solver/search/engine.hpp"
#include "core/solver/search/limits.hpp"
#include "core/solver/solver.hpp"
#include "core/support/random.hpp"

namespace bulls {

// The bounds found so far for one position, and the guesses that reach the upper one. They are
// also passed on to the engine's `shared_progress`.
class Findings {
 public:
  // A total that is not under `limit` is passed over.
  Findings(Engine& engine, const Position& start, GuessesLeft left, Total lower_bound, Total limit);

  void raise_lower(Total bound);
  // Of two with one total the later stands, since it comes from the wider search. Returns
  // whether it was taken.
  bool offer(Guesses guesses, std::optional<Total> total);
  // These count the total, and pass over a strategy that needs too many guesses.
  void offer_strategy(Guesses guesses);
  void offer_growth(Growth growth);

  const Position& position;
  Strategy best{{0, std::nullopt, Stop::out_of_time}, {}};
  std::vector<Code> good_guesses;  // A search that samples the guesses takes these too.

 private:
  Engine& engine_;
  GuessesLeft left_;
  Total limit_;
};

struct BestGuess;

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
  // The strategy for a guess whose least total a search has proved.
  Guesses follow_proof(const Position& start, const BestGuess& best);

  // A narrow search pays most near the leaves. In a large set it would have only a sample of the
  // guesses, and the best of them all by its estimate is both better and cheaper. This gives that
  // guess in such a set, and nothing in any other.
  std::optional<Code> guess_beyond_search(const Position& position,
                                          std::optional<std::size_t> width, Deadline deadline);
  // What the book says of the position.
  [[nodiscard]] std::optional<Advice> look_up(const Position& position) const;
  [[nodiscard]] std::optional<Advice> look_up_within(const Position& position,
                                                     std::size_t tries) const;
  // The guesses that the hardest secret needs, in a strategy that has the book's proved total.
  [[nodiscard]] std::optional<std::size_t> worst_in_book(const Position& position) const;
  std::optional<Total> known_total(const Position& position);
  // Those of the checkpoint, if there is one, whose first guess the options allow.
  [[nodiscard]] std::vector<Guesses> saved_strategies(const Position& start) const;

  [[nodiscard]] GuessesLeft guesses_left(const Position& position) const;
  // `proved` for an exhaustive search that ran to its end, and otherwise the reason why it is no
  // proof.
  [[nodiscard]] static Stop stop_after(SearchWidth search_width);

  [[nodiscard]] const SolverOptions& options() const { return options_; }
  Engine& engine() { return engine_; }
  // An engine for an objective that need not be that of the options. It is made on first use.
  Engine& engine_for(Objective objective);

 private:
  [[nodiscard]] Total lower_bound_of(const Position& position) const;
  [[nodiscard]] Total lower_bound_after(const Position& position, Code guess) const;
  [[nodiscard]] Total replay(const Position& start, const Guesses& guesses) const;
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

// The rest are the driver's longer ways of answering, each in a file of its own.

// widening.cpp: searches for the least total, from narrow to exhaustive as the time allows. Returns
// why it stopped.
Stop widen(Driver& driver, Findings& findings, Driver::Goal goal, Deadline deadline);

// The widths to search at, in order, so that the last one finished in time is a good one.
std::vector<std::optional<std::size_t>> widths_for(Driver& driver, const Position& position,
                                                   Deadline deadline);

// worst_case.cpp: `Driver::solve` for the objective `worst`, in a position that is listed. It finds
// no guess if none keeps within `max_guesses`, and then says whether that is proved.
Strategy least_worst_case(Driver& driver, const Position& position, Driver::Goal goal,
                          Deadline deadline);

// ranking.cpp: how one guess splits the secrets. It uses a sample if all of them would take much of
// the time.
GuessStats guess_stats(const Engine& engine, const Position& position, Code guess,
                       Deadline deadline = {});

// The guesses of a position, best first, as the strategy in the driver's options judges them.
Ranking rank_guesses(Driver& driver, const Position& position, RankingWanted wanted,
                     Deadline deadline);

}  // namespace bulls
