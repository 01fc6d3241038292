#include "core/solver/search/answer_table.hpp"

#include <new>
#include <numeric>

#include "core/solver/search/multiset_bounds.hpp"

namespace bulls {
namespace {

constexpr std::align_val_t cache_line{64};

}  // namespace

std::vector<Code> Subset::secrets() const {
  std::vector<Code> codes;
  list_secrets(codes);
  return codes;
}

void Subset::list_secrets(std::vector<Code>& codes) const {
  codes.resize(rows.size());
  std::transform(rows.begin(), rows.end(), codes.begin(), [&](Row r) { return table->secret(r); });
}

void AnswerTable::AlignedDelete::operator()(std::uint8_t* cells) const {
  ::operator delete(cells, cache_line);
}

AnswerTable::AnswerTable(const Scorer& scorer, std::vector<Code> guesses, std::size_t secrets,
                         std::shared_ptr<const GroupedGuesses> grouped)
    : scorer_(scorer),
      guesses_(std::move(guesses)),
      all_rows_(secrets),
      grouped_(std::move(grouped)) {
  std::iota(all_rows_.begin(), all_rows_.end(), 0);
  add_blocks(guesses_);
  ceilings_.assign(guesses_by_block_.size(), secrets);
  std::fill_n(ceilings_.begin(), own_blocks(), secrets + 1);
  find_tiers();
  if (grouped_) add_groups();
}

void AnswerTable::add_groups() {
  ceiling_of_rest_ = all_rows_.size();
  const DeadSymbols dead(scorer_.format.variant, std::span(guesses_).first(all_rows_.size()));
  multisets_.reserve(grouped_->groups.size());
  blocks_by_multiset_.reserve(grouped_->groups.size());
  for (const GuessGroup& group : grouped_->groups) {
    if (dead.mask() != 0 && !dead.is_lowest_of_its_kind(group.multiset)) continue;
    multisets_.push_back(group.multiset);
    blocks_by_multiset_.push_back(
        {static_cast<std::uint32_t>(sorted_blocks() + group.first / block_width),
         static_cast<std::uint32_t>(sorted_blocks() + blocks_for(group.end))});
  }
  guesses_by_block_.reserve(sorted_blocks() + blocks_for(grouped_->guesses.size()) +
                            multiset_blocks());
  add_blocks(grouped_->guesses);
  add_blocks(multisets_);
}

void AnswerTable::add_blocks(std::span<const Code> guesses) {
  for (std::size_t first = 0; first < guesses.size(); first += block_width)
    guesses_by_block_.push_back(
        guesses.subspan(first, std::min(block_width, guesses.size() - first)));
}

void AnswerTable::find_tiers() {
  next_tiers_.assign(sorted_blocks(), sorted_blocks());
  for (std::size_t block = sorted_blocks() - 1; block > 0; --block)
    next_tiers_[block - 1] = ceilings_[block] < ceilings_[block - 1] ? block : next_tiers_[block];
}

void AnswerTable::keep_cells_within(std::size_t bytes) {
  if (cells_) return;
  if (bytes_for(all_rows_.size()) <= bytes) return keep_cells_from(0);
  if (is_grouped() && multiset_blocks() * block_bytes() <= bytes) keep_cells_from(blocks());
}

void AnswerTable::keep_cells_from(std::size_t first_block) {
  const std::size_t bytes = (guesses_by_block_.size() - first_block) * block_bytes();
  cells_ = std::make_unique<Cells>();
  cells_->terms = scoring_terms_of(scorer_.format, std::span(guesses_).first(all_rows_.size()));
  cells_->is_scored = std::vector<std::atomic<bool>>(guesses_by_block_.size());
  cells_->bytes.reset(static_cast<std::uint8_t*>(::operator new(bytes, cache_line)));
  first_kept_ = first_block;
}

std::vector<ScoringTerms> AnswerTable::terms_of(std::span<const Row> rows) const {
  std::vector<ScoringTerms> terms;
  if (cells_->terms.empty()) return terms;
  terms.reserve(rows.size());
  for (const Row row : rows) terms.push_back(cells_->terms[row]);
  return terms;
}

void AnswerTable::score(std::size_t block) const {
  const std::lock_guard lock(cells_->scoring);
  if (cells_->is_scored[block].load(std::memory_order_relaxed)) return;
  scorer_.kernels.score(scorer_.format, guesses_in(block),
                        std::span(guesses_).first(all_rows_.size()), cells_->terms,
                        start_of(block));
  cells_->is_scored[block].store(true, std::memory_order_release);
}

AnswerTable AnswerTable::for_subset(const Subset& subset,
                                    std::span<const std::uint16_t> reach_by_column,
                                    Deadline deadline) {
  AnswerTable table = subset.table->is_grouped() ? grouped_for(subset, deadline)
                                                 : sorted_for(subset, reach_by_column);
  table.find_tiers();
  table.keep_cells_from(0);
  return table;
}

AnswerTable AnswerTable::grouped_for(const Subset& subset, Deadline deadline) {
  const LeadingGuesses leading = leading_guesses(subset, deadline);
  std::vector<Code> guesses = subset.secrets();
  guesses.insert(guesses.end(), leading.guesses.begin(), leading.guesses.end());
  AnswerTable table(subset.table->scorer_, std::move(guesses), subset.size(),
                    subset.table->grouped_);
  for (std::size_t block = table.own_blocks(); block < table.sorted_blocks(); ++block)
    table.ceilings_[block] = leading.reach[block * block_width - subset.size()];
  table.ceiling_of_rest_ = leading.ceiling_of_rest;
  return table;
}

AnswerTable AnswerTable::sorted_for(const Subset& subset,
                                    std::span<const std::uint16_t> reach_by_column) {
  const AnswerTable& parent = *subset.table;
  const std::size_t columns = parent.guesses_.size();
  // Reach 0 marks a column that is not among the others. A guess with one part tells nothing.
  std::vector<std::uint16_t> reach(reach_by_column.begin(), reach_by_column.end());
  std::fill(reach.begin() + static_cast<std::ptrdiff_t>(columns), reach.end(), 0);
  for (const Row row : subset.rows) reach[row] = 0;
  for (std::uint16_t& each : reach) each = each < 2 ? 0 : each;
  std::vector<Code> guesses = subset.secrets();
  if (const DeadSymbols dead(parent.scorer_.format.variant, guesses); dead.mask() != 0) {
    for (Column column = 0; column < columns; ++column)
      reach[column] = dead.is_lowest_of_its_kind(parent.guesses_[column]) ? reach[column] : 0;
  }

  // A counting sort. Neighbours mostly have one reach, and would wait for one counter, so they
  // take turns among several.
  constexpr std::size_t ways = 4;
  const std::size_t greatest = subset.format().greatest_reach_in(subset.size());
  const auto counter_of = [&](std::size_t column) {
    return ways * (greatest - std::min<std::size_t>(reach[column], greatest)) + column % ways;
  };
  std::vector<Column> next_place(ways * (greatest + 1));
  for (std::size_t column = 0; column < columns; ++column) ++next_place[counter_of(column)];
  std::exclusive_scan(next_place.begin(), next_place.end(), next_place.begin(),
                      static_cast<Column>(subset.size()));
  const std::size_t kept = next_place[ways * greatest];
  guesses.resize(subset.size() + columns);
  for (Column column = 0; column < columns; ++column)
    guesses[next_place[counter_of(column)]++] = parent.guesses_[column];
  guesses.resize(kept);

  AnswerTable table(parent.scorer_, std::move(guesses), subset.size());
  std::size_t counter = 0;
  for (std::size_t block = table.own_blocks(); block < table.blocks(); ++block) {
    while (next_place[counter] <= block * block_width) ++counter;
    table.ceilings_[block] = greatest - counter / ways;
  }
  return table;
}

void BlockReader::find_reach(std::size_t block, std::span<std::uint16_t> reach_by_column) {
  const AnswerTable& table = *subset_.table;
  const Scorer& scorer = table.scorer();
  if (!table.has_cells() || !scorer.format.narrow) return read(block).find_reach(reach_by_column);
  if (block % 16 == 15) deadline_.check();
  BlockBytes reach;
  scorer.kernels.reach(scorer.format, table.cells_in(block, subset_.rows), CellFormat::narrow_slots,
                       reach);
  std::copy(reach.begin(), reach.end(), reach_by_column.begin());
}

}  // namespace bulls
