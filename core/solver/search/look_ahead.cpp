#include "core/solver/search/look_ahead.hpp"

#include "core/solver/search/symmetry.hpp"

namespace bulls {
namespace {

// A large set is scanned only this far, since its survey will read the rest anyway. The guesses
// of greatest reach come first, so these blocks nearly always hold the best.
std::size_t blocks_of_partial_scan(const AnswerTable& table) {
  return std::min(table.blocks(), table.own_blocks() + table.blocks() / 8);
}

// The work of scanning one block for a part of this size, in rows, divided by the chance that it
// helps. A very small part mostly has a secret that tells the others apart, so nothing is gained.
std::size_t expected_cost_per_block(std::size_t size) {
  constexpr std::size_t overhead_in_rows = 6;
  const std::size_t scans_per_gain = size <= 5 ? 8 : size <= 8 ? 2 : 1;
  return (size + overhead_in_rows) * scans_per_gain;
}

}  // namespace

bool LookAheadBounds::recall(Node& node) const {
  thread_local std::vector<Code> secrets;
  node.set.list_secrets(secrets);
  node.key.emplace(canonical_key(engine_.rules(), secrets), node.set.size(), node.left,
                   search_width_);
  const std::optional<Bound> known = engine_.transpositions.find(*node.key);
  if (known) node.bound = {std::max(node.bound.total, known->total), known->exact};
  return known.has_value();
}

void LookAheadBounds::remember(const Node& node) const {
  if (node.key) engine_.transpositions.store(*node.key, node.bound);
}

// Each unit by which a part's reach falls raises its lower bound by one, whatever its size. So it
// always makes the scan that is cheapest for the next unit, and most guesses are refuted by a few
// short ones.
Total LookAheadBounds::by_reach(std::span<Node> parts, Total sum, Total limit) const {
  constexpr std::size_t no_scan = ~std::size_t{0};
  constexpr int index_bits = 16;  // No guess has more parts than this can number.
  const AnswerTable& table = *parts.front().set.table;
  const std::size_t partial_end = blocks_of_partial_scan(table);
  const auto cost_of_next_scan = [&](const Node& part) {
    const std::size_t size = part.set.size();
    if (part.is_scan_finished) return no_scan;
    const std::size_t end = part.reach.end_of_next_step(table);
    if (size >= thresholds_.smallest_partly_scanned && end > partial_end) return no_scan;
    return (end - part.reach.blocks_read()) * expected_cost_per_block(size);
  };
  // A key has a part's cost in its high bits and its index in the low ones, so that the cheapest
  // is found without a branch.
  const auto key_of = [&](std::size_t index) {
    return std::uint64_t{cost_of_next_scan(parts[index])} << index_bits | index;
  };
  thread_local std::vector<std::uint64_t> keys;
  keys.resize(parts.size());
  for (std::size_t index = 0; index < parts.size(); ++index) keys[index] = key_of(index);
  while (sum < limit) {
    std::uint64_t cheapest = std::uint64_t{no_scan} << index_bits;
    for (const std::uint64_t key : keys) cheapest = std::min(cheapest, key);
    if (cheapest == std::uint64_t{no_scan} << index_bits) break;
    const std::size_t index = static_cast<std::uint16_t>(cheapest);
    Node& part = parts[index];
    sum -= part.bound.total;
    scan(part, part.reach.end_of_next_step(table));
    sum += part.bound.total;
    keys[index] = key_of(index);
  }
  return sum;
}

void LookAheadBounds::scan(Node& part, std::size_t end) const {
  const std::size_t size = part.set.size();
  if (!part.key && size >= thresholds_.smallest_remembered &&
      size * end >= thresholds_.scan_worth_recalling && recall(part)) {
    part.is_scan_finished = true;
    return;
  }
  const std::size_t before = part.reach.ceiling();
  part.reach.advance(part.set, end, deadline_);
  const std::size_t reach = part.reach.ceiling();
  if (reach < before) part.bound.total = engine_.costs.lower_bound(size, reach, part.left);
  if (!part.reach.is_done()) return;
  part.is_scan_finished = true;
  part.bound.exact = engine_.costs.is_bound_met(size, reach, part.left);
  remember(part);
}

std::optional<BoundedGuess> LookAheadBounds::promising_secret(Node& node, Total limit) const {
  // The table may then hold secrets that this set does not allow.
  if (AllowedGuesses::depend_on_set(engine_.variant)) return std::nullopt;
  node.reach.finish(node.set, deadline_);
  const GuessSurvey few(
      {node.set, node.reach.ceiling(), node.left, limit, GuessSurvey::Extent::own_blocks},
      engine_.costs, deadline_);
  const std::vector<BoundedGuess> best = few.guesses_below(std::min(limit, few.least_bound() + 1));
  return best.empty() ? std::nullopt : std::optional(best.front());
}

void LookAheadBounds::survey(Node& node, Total horizon, GuessSurvey::Extent extent) const {
  const std::size_t size = node.set.size();
  // A survey reads every column, so the set needs a table with only the guesses that it allows.
  if (AllowedGuesses::depend_on_set(engine_.variant) && size < node.set.table->whole().size()) {
    node.table = std::make_unique<AnswerTable>(engine_.scorer, node.set.secrets(), size);
    node.table->keep_cells_within(engine_.table_bytes);
    node.set = node.table->whole();
  }
  const AnswerTable& table = *node.set.table;
  const auto survey_for = [&](std::size_t reach) {
    node.survey = std::make_unique<GuessSurvey>(
        GuessSurvey::Query{node.set, reach, node.left, horizon, extent, node.bound.total},
        engine_.costs, deadline_);
  };
  if (table.is_grouped() && node.survey) {
    node.survey->widen(horizon, deadline_);
  } else if (table.is_grouped()) {
    node.reach.finish(node.set, deadline_);
    survey_for(node.reach.ceiling());
  } else {
    const bool is_partial = size >= thresholds_.smallest_partly_scanned;
    node.reach.advance(node.set, is_partial ? blocks_of_partial_scan(table) : table.blocks(),
                       deadline_);
    // The lower bounds take the reach found so far for the greatest. The survey shows whether it
    // was.
    for (std::size_t reach = node.reach.found();; reach = node.reach.ceiling()) {
      survey_for(reach);
      node.reach.settle(node.survey->greatest_reach());
      if (node.reach.ceiling() <= reach) break;
    }
  }
  node.bound.total = std::max(node.bound.total, node.survey->least_bound());
}

}  // namespace bulls
