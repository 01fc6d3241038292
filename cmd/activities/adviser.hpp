#pragma once

// The solver as the verbs of `solve` use it: with progress, and a word on what is not a proof.

#include "cmd/cli/solve_options.hpp"
#include "cmd/ui/progress.hpp"
#include "cmd/ui/record.hpp"
#include "core/solver/solver.hpp"

namespace bulls {

class Adviser {
 public:
  Adviser(ui::Console& console, const SolveOptions& options)
      : console_(console), options_(options), solvers_(options.solver, options.resources) {}

  Solver& solver_for(const GameTerms& terms) { return solvers_.of(terms.variant()); }
  // Starts the time for one guess.
  [[nodiscard]] Deadline deadline(Deadline cancellation = {}) const {
    return deadline_after_reading_lists(options_.seconds_a_guess(), cancellation);
  }

  // The best guess that is not among the `skipped`. It prints nothing, so any thread may ask.
  Advice search(const GameTerms& terms, const Position& position, Deadline deadline,
                std::span<const Code> skipped = {});
  Advice advise(const GameTerms& terms, const Position& position, Deadline deadline,
                std::span<const Code> skipped = {});
  // As `solve` prints it.
  void print(const GameTerms& terms, const Notation& notation, const Position& position,
             const Advice& advice);

 private:
  ui::Console& console_;
  const SolveOptions& options_;
  Solvers solvers_;
};

// The secrets that are found within the tries. Like the total, it is known only after a search.
ui::Field wins_field(const Position& position, std::optional<Total> total, Total lost);

// The fields that the objective `worst` adds.
void add_worst_case(ui::Record& record, const Bounds& bounds);

// For a result that was sought with no regard to the tries, and needs so many more `guesses`.
void warn_if_beyond_tries(ui::Console& console, const Problem& problem, std::size_t guesses);

// Says why `result` is no proof, unless it is one or none was asked for.
void explain_stop(ui::Console& console, Stop stop, const Message& result);

// While it lives, a terminal shows how the solver is getting on.
class SearchStatusLine {
 public:
  SearchStatusLine(ui::Console& console, const Solver& solver);
  ~SearchStatusLine();
  SearchStatusLine(const SearchStatusLine&) = delete;
  SearchStatusLine& operator=(const SearchStatusLine&) = delete;

 private:
  const Solver& solver_;
  ui::Progress progress_;
};

}  // namespace bulls
