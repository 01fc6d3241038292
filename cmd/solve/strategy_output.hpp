#pragma once

#include "cmd/cli/solve_options.hpp"
#include "cmd/commands.hpp"
#include "cmd/ui/record.hpp"
#include "core/solver/solver.hpp"
#include "core/solver/strategy.hpp"

namespace bulls {

ui::Record summary_of(const GuessCounts& counts);
ui::Record summary_of(ui::Console& console, const Problem& problem, const Strategy& strategy,
                      std::optional<Code> opening);

// For a search that found no total under the `below` of its options. It says if that is a proof.
Outcome report_none_below(ui::Console& console, const Problem& problem,
                          const SolverOptions& options, const Bounds& bounds);

// How a strategy is to be written.
class StrategyOutput {
 public:
  explicit StrategyOutput(cli::Arguments& arguments);

  [[nodiscard]] bool spells_codes() const { return !summary_ && format_ != Format::braces; }
  // Asked before the work, so that a bad flag is not found after an hour's search.
  void require_expressible(const Variant& variant) const;
  void print(ui::Console& console, const Problem& problem, const Strategy& strategy,
             std::optional<Code> opening = std::nullopt) const;

 private:
  enum class Format { lines, braces, dot, json };

  bool summary_;
  Format format_;
  std::optional<std::size_t> depth_;
};

}  // namespace bulls
