#pragma once

#include "core/support/line_reader.hpp"
#include "core/verify/plan.hpp"

namespace bulls {

struct PlanOptions {
  std::optional<NamedRules> rules;  // A `lines` file names its own, which must then agree.
  Spelling spelling;
  std::vector<std::string_view> turns;  // Where a `braces` strategy starts; it cannot say itself.
  Among allowed = Among::secrets;
};

// Reads the `lines`, `json` or `braces` format, whichever the text is in.
Plan read_plan(LineReader& lines, const PlanOptions& options);

// For the readers of each format.
Plan plan_under(std::string_view rules_name, const PlanOptions& options);
Plan::Place place_after(Plan& plan, const Notation& notation,
                        std::span<const std::string_view> turns);

}  // namespace bulls
