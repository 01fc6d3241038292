#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "core/rules/guess_counts.hpp"
#include "core/rules/position.hpp"

namespace bulls {

class Notation;

// The guess for every position that can arise from one, depth first, with each guess's answers in
// the order of `split`. The positions themselves follow from the guesses.
using Guesses = std::vector<Code>;

// One position of a strategy.
struct Step {
  std::span<const Turn> turns;  // From the start of the game.
  std::size_t depth;            // From the start of the strategy, which is 0.
  std::size_t secrets;
  Code guess;
  bool may_win;
};

// Visits the positions depth first. Throws if `guesses` is not a whole strategy.
void walk(AnswerKind answer_kind, const Position& start, const Guesses& guesses,
          const std::function<void(const Step&)>& visit);

// How many guesses each secret takes, counted from `start`; none if that is already won.
GuessCounts count_guesses(AnswerKind answer_kind, const Position& start, const Guesses& guesses);

// Writes a strategy in the formats of docs/formats.md.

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
