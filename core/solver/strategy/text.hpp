#pragma once

// Writes a strategy in the formats of docs/formats.md.

#include <functional>
#include <string_view>

#include "core/rules/notation.hpp"
#include "core/solver/strategy/strategy.hpp"

namespace bulls {

struct StrategyView {
  const Notation& notation;
  AnswerKind answer_kind;
  const Position& start;
  const Guesses& guesses;
};

// Receives the text a piece at a time, since a large strategy would not fit in memory as text.
using TextSink = std::function<void(std::string_view)>;

void write_lines(const StrategyView& view, const TextSink& sink);
void write_braces(const StrategyView& view, const TextSink& sink);
void write_json(const StrategyView& view, const TextSink& sink);
// With a `depth`, shows only the first so many guesses of each game.
void write_dot(const StrategyView& view, std::optional<std::size_t> depth, const TextSink& sink);

}  // namespace bulls
