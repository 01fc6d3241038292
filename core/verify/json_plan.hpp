#pragma once

#include <string>

#include "core/verify/plan_reader.hpp"

namespace bulls {

// A strategy in the `json` format, of which `text` has been taken from `lines` already.
Plan read_json_plan(std::string text, LineReader& lines, const PlanOptions& options);

}  // namespace bulls
