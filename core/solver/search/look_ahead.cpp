#include "core/solver/search/look_ahead.hpp"

#include "core/solver/search/symmetry.hpp"

namespace bulls {
namespace {

// The greatest reach is nearly always found in these blocks, which hold the furthest-reaching.
std::size_t blocks_for_a_glance(const AnswerTable& table) {
  return std::min(table.blocks(), table.own_blocks() + table.blocks() / 8);
}

}  // namespace

bool LookAheadBounds::recall(Node& node) const {
  thread_local std::vector<Code> secrets;
  node.set.list_secrets(secrets);
  node.key.emplace(canonical_key(engine_.rules(), secrets), node.set.size(), node.left, breadth_);
  const std::optional<Bound> known = engine_.transpositions.find(*node.key);
  if (known) node.bound = {std::max(node.bound.total, known->total), known->exact};
  return known.has_value();
}

void LookAheadBounds::remember(const Node& node) const {
  if (node.key) engine_.transpositions.store(*node.key, node.bound);
}

// All the parts read a tier of the table before any reads the next. Most guesses are refuted by the
// first tiers, which are small.
Total LookAheadBounds::by_reach(std::span<Node> parts, Total sum, Total limit) const {
  const AnswerTable& table = *parts.front().set.table;
  const std::size_t glance = blocks_for_a_glance(table);
  for (std::size_t end = table.own_blocks();; end = table.next_tier(end)) {
    const std::size_t unread = end < table.blocks() ? table.ceiling(end) : 0;
    bool is_any_open = false;
    for (Node& part : parts) {
      const std::size_t size = part.set.size();
      if (part.is_looked_at || (size >= thresholds_.smallest_glanced_at && end > glance)) continue;
      is_any_open = true;
      if (part.reach.ceiling() <= std::min(unread, size)) continue;
      sum -= part.bound.total;
      scan(part, end);
      sum += part.bound.total;
      if (sum >= limit) return sum;
    }
    if (!is_any_open || end == table.blocks()) return sum;
  }
}

void LookAheadBounds::scan(Node& part, std::size_t end) const {
  const std::size_t size = part.set.size();
  if (!part.key && size >= thresholds_.smallest_remembered &&
      size * end >= thresholds_.scan_worth_recalling && recall(part)) {
    part.is_looked_at = true;
    return;
  }
  const std::size_t before = part.reach.ceiling();
  part.reach.advance(part.set, end, deadline_);
  const std::size_t reach = part.reach.ceiling();
  if (reach < before) part.bound.total = engine_.costs.floor(size, reach, part.left);
  if (!part.reach.is_done()) return;
  part.is_looked_at = true;
  part.bound.exact = engine_.costs.is_floor_met(size, reach, part.left);
  remember(part);
}

void LookAheadBounds::survey(Node& node, Total horizon) const {
  const std::size_t size = node.set.size();
  if (engine_.candidates_only() && size < node.set.table->whole().size()) {
    node.table = std::make_unique<AnswerTable>(engine_.scorer, node.set.secrets(), size);
    node.table->keep_cells_within(engine_.table_bytes);
    node.set = node.table->whole();
  }
  const AnswerTable& table = *node.set.table;
  const bool glances = size >= thresholds_.smallest_glanced_at;
  node.reach.advance(node.set, glances ? blocks_for_a_glance(table) : table.blocks(), deadline_);
  // The floors take the reach found so far for the greatest. The survey shows whether it was.
  for (std::size_t reach = node.reach.found();; reach = node.reach.ceiling()) {
    node.survey = std::make_unique<GuessSurvey>(
        GuessSurvey::Query{node.set, reach, node.left, horizon, table.blocks()}, engine_.costs,
        deadline_);
    node.reach.settle(node.survey->greatest_reach());
    if (node.reach.ceiling() <= reach) break;
  }
  node.bound.total = std::max(node.bound.total, node.survey->least_floor());
}

}  // namespace bulls
