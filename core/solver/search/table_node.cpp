// Looking one guess ahead in an answer table, which serves any rules.

#include "core/solver/search/node.hpp"
#include "core/solver/search/partition.hpp"
#include "core/solver/search/reach_scan.hpp"
#include "core/solver/search/table_survey.hpp"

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

class TableNode final : public Node {
 public:
  // No guess has more than `reach` in the set.
  TableNode(const SearchContext& context, Subset set, GuessesLeft guesses, std::size_t reach,
            Total lower_bound)
      : Node(context, set.size(), guesses, lower_bound), set_(set), reach_(reach) {}

  void list_secrets(std::vector<Code>& secrets) const override { set_.list_secrets(secrets); }
  [[nodiscard]] const Restriction& restriction() const override {
    return restriction_ ? *restriction_ : Node::restriction();
  }
  std::optional<BoundedGuess> promising_guess(Total limit) override;
  void survey_to(Total horizon, bool wants_only_least) override;
  void prepare(std::size_t guesses) override;
  void release() override {
    scorer_.reset();
    compact_table_.reset();
  }
  Total bound_parts(const BoundedGuess& guess, Total limit, Nodes& parts) const override;

 private:
  [[nodiscard]] Total scan_parts(std::span<TableNode> parts, Total sum, Total limit) const;
  void move_to_allowed_guesses();
  // Goes on until `end` blocks are read, and raises the bound if the reach proves smaller.
  void scan(std::size_t end);

  Subset set_;
  ReachScan reach_;
  bool is_scan_finished_ = false;       // Its reach has nothing more to add to its bound.
  Scratch<Row> rows_;                   // Once it outlasts the split that made it.
  std::unique_ptr<AnswerTable> table_;  // If `set_` has moved to one of its own.
  std::span<const std::uint16_t> reach_by_column_;  // From its survey.
  std::unique_ptr<AnswerTable> compact_table_;      // For its parts, while its guesses are tried.
  std::unique_ptr<SetScorer> scorer_;
  std::optional<Restriction> restriction_;  // Only below the root, in hard mode.
};

// A survey reads every column, so the set needs a table with only the guesses that it allows.
void TableNode::move_to_allowed_guesses() {
  if (table_) return;
  if (restriction_) {
    table_ = std::make_unique<AnswerTable>(AnswerTable::for_subset(set_, *restriction_));
  } else if (AllowedGuesses::are_the_secrets(engine().variant) &&
             size() < set_.table->whole().size()) {
    table_ = std::make_unique<AnswerTable>(engine().scorer, secrets(), size());
  } else {
    return;
  }
  table_->keep_cells_within(engine().table_bytes);
  set_ = table_->whole();
  reach_.start_again();
}

// The table's own blocks hold mostly possible secrets.
std::optional<BoundedGuess> TableNode::promising_guess(Total limit) {
  if (survey || AllowedGuesses::are_the_secrets(engine().variant)) return std::nullopt;
  move_to_allowed_guesses();
  reach_.finish(set_, context().deadline);
  TableSurvey few({set_, reach_.ceiling(), left, limit, set_.table->own_blocks()}, engine().costs,
                  context().deadline);
  const std::vector<BoundedGuess> best = few.guesses_below(std::min(limit, few.least_bound() + 1));
  if (best.empty()) return std::nullopt;
  scorer_ = std::make_unique<SetScorer>(set_);
  return best.front();
}

void TableNode::survey_to(Total horizon, bool /*wants_only_least*/) {
  move_to_allowed_guesses();
  const AnswerTable& table = *set_.table;
  const bool is_partial = size() >= engine().thresholds.smallest_partly_scanned;
  reach_.advance(set_, is_partial ? blocks_of_partial_scan(table) : table.blocks(),
                 context().deadline);
  // The lower bounds take the reach found so far for the greatest. The survey shows whether it was.
  for (std::size_t reach = reach_.found();; reach = reach_.ceiling()) {
    auto made = std::make_unique<TableSurvey>(TableSurvey::Query{set_, reach, left, horizon},
                                              engine().costs, context().deadline);
    reach_.settle(made->greatest_reach());
    reach_by_column_ = made->reach_by_column();
    survey = std::move(made);
    if (reach_.ceiling() <= reach) break;
  }
  bound.total = std::max(bound.total, survey->least_bound());
}

// In a table of the set's own, the rows of a part lie close together, and the guesses that suit
// this set come first. That pays if many guesses will read it, or if the table that the set lies in
// was too large to keep its cells.
void TableNode::prepare(std::size_t guesses) {
  const Thresholds& thresholds = engine().thresholds;
  const AnswerTable& table = *set_.table;
  const bool pays = !table.has_cells() || (guesses >= thresholds.fewest_for_own_table &&
                                           size() >= thresholds.smallest_own_table);
  if (pays && size() < table.whole().size() && table.bytes_for(size()) <= engine().table_bytes) {
    compact_table_ = std::make_unique<AnswerTable>(AnswerTable::for_subset(set_, reach_by_column_));
    scorer_ = std::make_unique<SetScorer>(compact_table_->whole());
  } else if (!scorer_) {
    scorer_ = std::make_unique<SetScorer>(set_);
  }
}

Total TableNode::bound_parts(const BoundedGuess& guess, Total limit, Nodes& parts) const {
  thread_local Partition partition;
  thread_local std::vector<TableNode> open;
  const Costs& costs = engine().costs;
  const GuessesLeft then = left.after_one();
  const Costs::LowerBounds lower_bound_of(costs, then);
  Total sum = costs.of_first_guess(size(), left);
  open.clear();
  for (const Subset& part : partition.split(*scorer_, guess.guess)) {
    const std::size_t reach = std::min(reach_.ceiling(), part.size() + 1);
    const Total lower_bound = lower_bound_of(part.size(), reach);
    sum += lower_bound;
    if (!costs.is_trivial(part.size(), then))
      open.emplace_back(context(), part, then, reach, lower_bound);
  }
  if (const Variant& variant = engine().variant; sum < limit && Restriction::applies_to(variant)) {
    for (TableNode& part : open) {
      const Code secret = part.set_.table->secret(part.set_.rows.front());
      part.restriction_ = restriction().after(variant, variant.turn(secret, guess.guess));
    }
  }
  if (sum < limit && !open.empty()) sum = scan_parts(open, sum, limit);
  if (sum >= limit) return sum;
  for (TableNode& part : open) {
    if (part.bound.exact) continue;
    part.rows_.assign(part.set_.rows.begin(), part.set_.rows.end());
    part.set_.rows = part.rows_;
    parts.push_back(std::make_unique<TableNode>(std::move(part)));
  }
  return sum;
}

// Each unit by which a part's reach falls raises its lower bound by one, whatever its size. So it
// always makes the scan that is cheapest for the next unit, and most guesses are refuted by a few
// short ones.
Total TableNode::scan_parts(std::span<TableNode> parts, Total sum, Total limit) const {
  constexpr std::size_t no_scan = ~std::size_t{0};
  constexpr int index_bits = 16;  // No guess has more parts than this can number.
  const AnswerTable& table = *parts.front().set_.table;
  const std::size_t partial_end = blocks_of_partial_scan(table);
  const std::size_t smallest_partial = engine().thresholds.smallest_partly_scanned;
  const auto cost_of_next_scan = [&](const TableNode& part) {
    if (part.is_scan_finished_) return no_scan;
    const std::size_t end = part.reach_.end_of_next_step(table);
    if (part.size() >= smallest_partial && end > partial_end) return no_scan;
    return (end - part.reach_.blocks_read()) * expected_cost_per_block(part.size());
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
    for (const std::uint64_t each : keys) cheapest = std::min(cheapest, each);
    if (cheapest == std::uint64_t{no_scan} << index_bits) break;
    const std::size_t index = static_cast<std::uint16_t>(cheapest);
    TableNode& part = parts[index];
    sum -= part.bound.total;
    part.scan(part.reach_.end_of_next_step(table));
    sum += part.bound.total;
    keys[index] = key_of(index);
  }
  return sum;
}

void TableNode::scan(std::size_t end) {
  const Thresholds& thresholds = engine().thresholds;
  if (!key && size() >= thresholds.smallest_remembered &&
      size() * end >= thresholds.scan_worth_recalling && recall()) {
    is_scan_finished_ = true;
    return;
  }
  const std::size_t before = reach_.ceiling();
  reach_.advance(set_, end, context().deadline, restriction_ ? &*restriction_ : nullptr);
  const std::size_t reach = reach_.ceiling();
  if (reach < before) bound.total = Costs::LowerBounds(engine().costs, left)(size(), reach);
  if (!reach_.is_done()) return;
  is_scan_finished_ = true;
  bound.exact = engine().costs.is_bound_met(size(), reach, left);
  remember();
}

class TableRootMaker final : public RootMaker {
 public:
  TableRootMaker(Engine& engine, std::vector<Code> guesses, std::size_t secrets)
      : table_(engine.scorer, std::move(guesses), secrets) {}

  std::unique_ptr<Node> make(const SearchContext& context, GuessesLeft left, std::size_t reach,
                             Total lower_bound) override {
    // Trying first guesses one by one would otherwise score the whole set again for each.
    table_.keep_cells_within(context.engine.table_bytes);
    return std::make_unique<TableNode>(context, table_.whole(), left, reach, lower_bound);
  }

 private:
  AnswerTable table_;
};

}  // namespace

std::unique_ptr<RootMaker> roots_by_table(Engine& engine, std::vector<Code> guesses,
                                          std::size_t secrets) {
  return std::make_unique<TableRootMaker>(engine, std::move(guesses), secrets);
}

}  // namespace bulls
