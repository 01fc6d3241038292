#pragma once

#include <vector>

#include "core/rules/position.hpp"
#include "core/solver/book/book.hpp"
#include "core/solver/engine.hpp"
#include "core/solver/heuristics/heuristics.hpp"
#include "core/support/error.hpp"

namespace bulls {

enum class BookUse {
  none,
  proofs,
  all,  // Also the best guesses found where there is no proof, instead of searching again.
};

struct SolverOptions {
  Method method = Method::optimal;
  std::size_t width = unlimited;
  std::size_t max_guesses = unlimited;  // In the whole game.
  BookUse book = BookUse::proofs;
};

// Says that no strategy keeps within `max_guesses`, or only that none was found.
Error no_strategy(const SolverOptions& options, bool cut_short = false);

struct Advice {
  Code guess;
  std::optional<Total> total;  // Of a whole strategy that starts with it, if one was found.
  bool exact = false;          // The total is proved to be the least.
  bool cut_short = false;      // Time ran out first.
};

// The way into the solver: decides between the book, the search and the heuristics, and has an
// answer ready when time runs out. What it learns stays warm from one call to the next.
class Solver {
 public:
  // The variant's level is that of the answers to come.
  Solver(const Variant& variant, const SolverOptions& options, const Resources& resources = {});

  // Throws if no strategy keeps within `max_guesses`.
  Advice advise(const Position& position, Deadline deadline = {});

  // The least total with no limit on guesses, if it is already proved for the position or an image.
  std::optional<Total> known_total(const Position& position);

  // One step of `advise`: the result at one width, or nothing if no strategy is found that keeps
  // within `max_guesses`. Throws `OutOfTime`.
  std::optional<Advice> search(const Position& position, std::size_t width, Deadline deadline);

  // The widths to try in turn, so that the last one finished before `deadline` is a good one.
  [[nodiscard]] std::vector<std::size_t> widths_for(const Position& position,
                                                    Deadline deadline) const;

  [[nodiscard]] std::size_t guesses_left(const Position& position) const;

  [[nodiscard]] const SolverOptions& options() const { return options_; }
  [[nodiscard]] const Rules& rules() const { return engine_.rules(); }
  [[nodiscard]] const Variant& variant() const { return engine_.variant; }
  Engine& engine() { return engine_; }

 private:
  [[nodiscard]] std::optional<Advice> look_up(const Position& position) const;
  Advice best_in_time(const Position& position, Deadline deadline);

  SolverOptions options_;
  Engine engine_;
  Book book_;
};

}  // namespace bulls
