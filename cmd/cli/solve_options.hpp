#pragma once

// The options that the verbs of `solve` share.

#include "cmd/cli/options.hpp"
#include "cmd/ui/console.hpp"
#include "core/rules/position.hpp"
#include "core/solver/solver.hpp"

namespace bulls {

class StrategyTree;

struct Problem {
  GameTerms terms;
  Notation notation;
  Position position;
  Deadline deadline = {};
};

// An error names the options under which the turns would be a game.
std::vector<Turn> typed_turns(const ReadOptions& reading, std::span<const std::string_view> words);

// The terms of a game that has had these turns. It tells of any words that the list lacks.
GameTerms terms_after(ui::Console& console, const ReadOptions& reading,
                      std::span<const Turn> turns);

// The position that the operands or --from describe.
class ProblemSource {
 public:
  explicit ProblemSource(cli::Arguments& arguments);

  [[nodiscard]] bool names_a_code() const { return path_ || !turns_.empty(); }
  // As the flags and the typed turns give them, which needs no secret to be listed.
  [[nodiscard]] GameTerms stated_terms() const { return reading_.terms_after(turns_); }
  // Throws if the turns contradict each other. The `seconds` start once the turns have been read,
  // and allow a sample of the secrets instead of a list.
  [[nodiscard]] Problem load(ui::Console& console,
                             std::optional<double> seconds = std::nullopt) const;

 private:
  std::optional<std::string> path_;
  ReadOptions reading_;
  std::vector<Turn> turns_;
};

class SolveOptions {
 public:
  // With no option given.
  explicit SolveOptions(const Resources& machine)
      : solver{Method::optimal, BookUse::all}, resources(machine) {}
  // `most` is as much of the book as the verb can use.
  SolveOptions(cli::Arguments& arguments, BookUse most, const cli::Flag& time = flags::time);

  [[nodiscard]] double seconds_a_guess() const { return seconds.value_or(2); }
  // For a whole strategy, which has to find every secret within the tries.
  [[nodiscard]] SolverOptions winning_within_tries(const Problem& problem) const;

  SolverOptions solver;
  std::optional<double> seconds;
  Resources resources;
  const StrategyTree* given_strategy =
      nullptr;  // If there is one, it guesses instead of the solver.

 private:
  bool are_tries_stated_ = false;
};

// The file that --checkpoint names, which is then reserved for writing.
std::optional<std::string> stated_checkpoint(cli::Arguments& arguments);

// --opening and --below, which narrow the question that a whole strategy answers.
class ProofScope {
 public:
  explicit ProofScope(cli::Arguments& arguments);

  [[nodiscard]] bool names_a_code() const { return opening_.has_value(); }
  // Throws if the opening may not be played in the problem's position.
  [[nodiscard]] SolverOptions applied_to(const SolveOptions& options, const Problem& problem) const;

 private:
  std::optional<std::string> opening_;  // It can be read only once the rules are known.
  std::optional<Total> below_;
};

}  // namespace bulls
