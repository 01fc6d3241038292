#pragma once

#include <span>
#include <string>

#include "cmd/ui/console.hpp"
#include "core/analysis/summary.hpp"

namespace bulls {

struct SourceSummary {
  std::string source;
  Summary summary = {};
};

// Those after the first are compared with it.
void write_summaries(ui::Console& console, std::span<const SourceSummary> summaries);

}  // namespace bulls
