#pragma once

// What the verbs of `solve` share: a position, and a solver as the flags ask for it.

#include <array>
#include <memory>

#include "cmd/context.hpp"
#include "cmd/ui/progress.hpp"
#include "cmd/ui/record.hpp"
#include "core/solver/solver.hpp"

namespace bulls {

// The position that the operands or --from describe.
struct Problem {
  Notation notation;
  Position position;
};
Problem read_problem(const Context& context);

// A solver for each level, made when it is first needed and kept warm.
class Adviser {
 public:
  // Checks the flags at once. They may ask for less of the book than `most`.
  Adviser(const Context& context, const Rules& rules, BookUse most = BookUse::all);
  ~Adviser();
  Adviser(const Adviser&) = delete;
  Adviser& operator=(const Adviser&) = delete;

  // Easy if --easy was given or a turn has colours.
  [[nodiscard]] Variant variant_for(const Position& position) const;
  [[nodiscard]] const SolverOptions& options() const { return options_; }
  Solver& for_position(const Position& position);

  // Starts the time for one guess.
  [[nodiscard]] Deadline deadline() const { return Deadline::in(seconds_); }

  // With progress on a terminal, and a note if the result is not a proof.
  Advice advise(const Position& position);

 private:
  const Context& context_;
  Variant variant_;
  SolverOptions options_;
  double seconds_;
  std::array<std::unique_ptr<Solver>, 2> by_level_;
};

// Says why `result` is no proof, unless it is one or none was asked for.
void explain_stop(ui::Console& console, Stop stop, const Message& result);

ui::Progress search_progress(ui::Console& console, Solver& solver);

// As `solve` prints it.
void print_advice(ui::Console& console, const Notation& notation, const Solver& solver,
                  const Position& position, const Advice& advice);

}  // namespace bulls
