#pragma once

// What `analyze` writes: each game, or a summary of each source.

#include <map>
#include <optional>
#include <span>
#include <string>

#include "cmd/analyze/sources.hpp"
#include "cmd/ui/console.hpp"
#include "core/analysis/summary.hpp"
#include "core/coach/explanation.hpp"

namespace bulls {

using Explanations = std::map<std::size_t, Explanation>;  // By the number of the turn.

// `place` counts the games from 1.
void write_game_file(ui::Console& console, const GameToAnalyze& subject, std::size_t place);
// The explanations are null unless they were asked for.
void write_analysis(ui::Console& console, const GameToAnalyze& subject, std::size_t place,
                    const Analysis& analysis, const Explanations* asked_for);

struct SourceSummary {
  std::string source;
  Summary summary = {};
};

// Those after the first are compared with it.
void write_summaries(ui::Console& console, std::span<const SourceSummary> summaries);

}  // namespace bulls
