#pragma once

#include "cmd/cli/solve_options.hpp"
#include "cmd/ui/record.hpp"
#include "core/solver/solver.hpp"
#include "core/solver/strategy.hpp"

namespace bulls {

ui::Record summary_of(const GuessCounts& counts);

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
