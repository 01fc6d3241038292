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

struct GameReport {
  Analysis analysis = {};
  std::map<std::size_t, Explanation> explanations = {};  // By the number of the turn.
  bool is_explained = false;  // They were asked for, and so are given in full.
  std::optional<std::vector<Turn>> perfect_game = std::nullopt;
};

// `place` counts the games from 1.
void write_game_file(ui::Console& console, const GameToAnalyze& subject, std::size_t place);
void write_analysis(ui::Console& console, const GameToAnalyze& subject, std::size_t place,
                    const GameReport& report);

struct SourceSummary {
  std::string source;
  Summary summary = {};
};

// Those after the first are compared with it.
void write_summaries(ui::Console& console, std::span<const SourceSummary> summaries);

}  // namespace bulls
