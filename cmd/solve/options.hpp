#pragma once

// The options that the verbs of `solve` share.

#include "cmd/options.hpp"
#include "core/rules/position.hpp"

namespace bulls {

struct Problem {
  Notation notation;
  Position position;
  Deadline deadline = {};
};

// The position that the operands or --from describe.
class ProblemSource {
 public:
  explicit ProblemSource(cli::Arguments& arguments);

  [[nodiscard]] bool names_a_code() const { return path_ || !turns_.empty(); }
  // Throws if the turns contradict each other. The `seconds` start once the turns have been read,
  // and allow a sample of the secrets instead of a list.
  [[nodiscard]] Problem load(ui::Console& console,
                             std::optional<double> seconds = std::nullopt) const;

 private:
  std::optional<std::string> path_;
  ReadOptions reading_;
  std::vector<Turn> turns_;
};

struct SolveOptions {
  // `most` is as much of the book as the verb can use.
  SolveOptions(cli::Arguments& arguments, BookUse most, const cli::Flag& time = flags::time);

  // Easy if --easy was given or a turn has colours.
  [[nodiscard]] Variant variant_for(const Position& position) const;

  [[nodiscard]] double seconds_a_guess() const { return seconds.value_or(2); }

  Among among;
  Level level;
  SolverOptions solver;
  std::optional<double> seconds;
  Resources resources;
};

// The solver plays to win, so it takes --tries only for the sake of scripts that pass it.
void disregard_tries(cli::Arguments& arguments);

}  // namespace bulls
