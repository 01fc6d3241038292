// Looking one guess ahead by multisets, which serves codes that are answered with bulls and cows.

#include "core/solver/search/multiset_split.hpp"

namespace bulls {
namespace {

class MultisetNode final : public Node {
 public:
  // The set is some `rows` of `whole`, or all of it if there are none. No guess has more than
  // `reach` in it.
  MultisetNode(const SearchContext& context, const FirstMultisetTable& first,
               const MultisetTable& whole, std::span<const std::uint32_t> rows, GuessesLeft guesses,
               std::size_t reach, Total lower_bound)
      : Node(context, rows.empty() ? whole.size() : rows.size(), guesses, lower_bound),
        first_(first),
        table_(&whole),
        rows_(rows.begin(), rows.end()),
        classes_(whole.length, reach) {}

  void list_secrets(std::vector<Code>& secrets) const override {
    if (rows_.empty()) return secrets.assign(table_->secrets.begin(), table_->secrets.end());
    secrets.resize(size());
    for (std::size_t i = 0; i < size(); ++i) secrets[i] = table_->secrets[rows_[i]];
  }
  std::optional<BoundedGuess> promising_guess(Total limit) override {
    survey_to(limit, true);
    return survey_->least_guess(limit);
  }
  void survey_to(Total horizon, bool wants_only_least) override;
  void prepare(std::size_t guesses) override;
  Total bound_parts(const BoundedGuess& guess, Total limit, Nodes& parts) const override {
    static constexpr std::array by_length{&MultisetNode::bound_parts_of<4>,
                                          &MultisetNode::bound_parts_of<5>,
                                          &MultisetNode::bound_parts_of<6>};
    return (this->*by_length[table_->length - shortest_by_multiset])(guess, limit, parts);
  }

 private:
  template <std::size_t Length>
  Total bound_parts_of(const BoundedGuess& guess, Total limit, Nodes& parts) const;

  [[nodiscard]] bool takes_any_best() const { return depth > 0 && context().width.is_exhaustive(); }
  [[nodiscard]] std::size_t reach() const { return classes_.reach[0]; }

  const FirstMultisetTable& first_;
  const MultisetTable* table_;
  Scratch<std::uint32_t> rows_;  // Until it has a table of its own.
  std::unique_ptr<MultisetTable> own_table_;
  ClassCeilings classes_;
  bool is_scanned_ = false;                // Whether step 13 found its exact reach.
  AlignedScratch<std::uint8_t> ceilings_;  // On the reach of each column of its table.
  MultisetSurvey* survey_ = nullptr;
};

// Gives the set a table of its own, and leaves out the columns that repeat others.
void MultisetNode::prepare(std::size_t /*guesses*/) {
  if (!ceilings_.empty()) return;
  if (!rows_.empty()) {
    own_table_ = std::make_unique<MultisetTable>(first_.table_for(*table_, rows_));
    table_ = own_table_.get();
    rows_.clear();
  }
  const MultisetTable& table = *table_;
  const std::span<const GuessMultiset* const> all = first_.list().columns;
  ceilings_.assign(table.width, 0);
  std::uint8_t* const others = &ceilings_[table.own_width];
  std::fill_n(ceilings_.begin(), table.own.size(), reach());
  std::fill_n(others, all.size(), reach());
  for (const GuessMultiset* own : table.own) others[own->column] = 0;
  const DeadSymbols dead(engine().variant, table.secrets);
  for (std::size_t c = 0; c < all.size() && dead.mask() != first_.list().dead_symbols; ++c)
    others[c] = dead.is_lowest_of_its_kind(all[c]->code) ? others[c] : 0;
}

void MultisetNode::survey_to(Total horizon, bool wants_only_least) {
  if (!survey) {
    prepare(0);
    const MultisetTable& table = *table_;
    if (!is_scanned_) {
      const MultisetScan scan =
          scan_fully(engine().multiset_kernels(), table, table.bit_sets.data(), size(), reach(),
                     ceilings_.data(), context().deadline);
      classes_ = {table.length, scan.ceiling};
      std::copy_n(scan.ceilings, table.own_width, ceilings_.begin());
      for (std::uint8_t& ceiling : ceilings_) ceiling = std::min(ceiling, classes_.reach[0]);
      bound.total = std::max(bound.total, engine().costs.lower_bound(size(), reach(), left));
    }

    auto made = std::make_unique<MultisetSurvey>(
        MultisetSurvey::Query{table, reach(), left, ceilings_, takes_any_best()}, context());
    survey_ = made.get();
    survey = std::move(made);
  }
  survey_->read(horizon, wants_only_least);
  bound.total = std::max(bound.total, survey->least_bound());
}

template <std::size_t Length>
Total MultisetNode::bound_parts_of(const BoundedGuess& guess, Total limit, Nodes& parts) const {
  const GuessesLeft then = left.after_one();
  const bool is_surveyed = guess.column != BoundedGuess::not_surveyed;
  MultisetSplit<Length> split(engine(), *table_, ceilings_.data(), guess.guess,
                              is_surveyed ? survey_->ceilings_of(guess.column) : classes_, then);
  const Total first = engine().costs.of_first_guess(size(), left);
  const Total sum = first + split.raise_bounds(limit - first);
  if (sum >= limit) return sum;
  split.for_each_open_part(
      [&](std::span<const std::uint32_t> rows, const MultisetScan& scan, Total lower_bound) {
        auto part = std::make_unique<MultisetNode>(context(), first_, *table_, rows, then,
                                                   scan.ceiling, lower_bound);
        part->is_scanned_ = scan.next == MultisetScan::Step::done;
        parts.push_back(std::move(part));
      });
  return sum;
}

class MultisetRootMaker final : public RootMaker {
 public:
  MultisetRootMaker(const Rules& rules, std::span<const Code> secrets,
                    std::shared_ptr<const MultisetList> list)
      : first_(rules, secrets, std::move(list)) {}

  std::unique_ptr<Node> make(const SearchContext& context, GuessesLeft left, std::size_t reach,
                             Total lower_bound) override {
    return std::make_unique<MultisetNode>(context, first_, first_.table(),
                                          std::span<const std::uint32_t>(), left, reach,
                                          lower_bound);
  }

 private:
  FirstMultisetTable first_;
};

}  // namespace

std::unique_ptr<RootMaker> roots_by_multiset(Engine& engine, std::span<const Code> secrets,
                                             Deadline deadline) {
  // Where the guesses are few, one list for all sets is quicker than a shorter one for each.
  const bool are_few = engine.variant.guesses().count() <= engine.thresholds.longest_guess_list;
  auto list = engine.multisets.list_for(
      are_few ? DeadSymbols::none(engine.variant) : DeadSymbols(engine.variant, secrets), deadline);
  if (!FirstMultisetTable::fits(secrets.size(), *list, engine.multiset_table_bytes)) return nullptr;
  return std::make_unique<MultisetRootMaker>(engine.rules(), secrets, std::move(list));
}

}  // namespace bulls
