#include "core/solver/search/answer_table.hpp"

#include <new>
#include <numeric>

#include "core/solver/search/guesses.hpp"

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
  std::transform(rows.begin(), rows.end(), codes.begin(), [&](Row r) { return table->guess(r); });
}

void AnswerTable::AlignedDelete::operator()(std::uint8_t* cells) const {
  ::operator delete(cells, cache_line);
}

AnswerTable::AnswerTable(const Scorer& scorer, std::span<const Code> secrets,
                         std::span<const Code> others)
    : scorer_(scorer), all_rows_(secrets.size()) {
  guesses_.reserve(secrets.size() + others.size());
  guesses_.assign(secrets.begin(), secrets.end());
  guesses_.insert(guesses_.end(), others.begin(), others.end());
  std::iota(all_rows_.begin(), all_rows_.end(), 0);
  ceilings_.assign(blocks(), secrets.size());
  std::fill_n(ceilings_.begin(), own_blocks(), secrets.size() + 1);
  find_tiers();
}

void AnswerTable::find_tiers() {
  next_tiers_.assign(blocks(), blocks());
  for (std::size_t block = blocks() - 1; block > 0; --block)
    next_tiers_[block - 1] = ceilings_[block] < ceilings_[block - 1] ? block : next_tiers_[block];
}

void AnswerTable::keep_cells() {
  cells_ = std::make_unique<Cells>();
  cells_->bytes.reset(
      static_cast<std::uint8_t*>(::operator new(bytes_for(all_rows_.size()), cache_line)));
}

void AnswerTable::score_up_to(std::size_t block) const {
  const std::lock_guard lock(cells_->scoring);
  for (std::size_t next = cells_->scored_blocks; next <= block; ++next) {
    scorer_.kernels.score(scorer_.format, guesses_in(next),
                          std::span(guesses_).first(all_rows_.size()), start_of(next));
    cells_->scored_blocks.store(next + 1, std::memory_order_release);
  }
}

AnswerTable AnswerTable::for_subset(const Subset& subset,
                                    std::span<const std::uint16_t> reach_by_column) {
  const AnswerTable& parent = *subset.table;
  const std::vector<Code> secrets = subset.secrets();
  // Reach 0 marks a column that is not among the others. A guess with one part tells nothing.
  std::vector<std::uint16_t> reach(reach_by_column.begin(), reach_by_column.end());
  reach.resize(parent.columns());
  for (const Row row : subset.rows) reach[row] = 0;
  const DeadSymbols dead(parent.scorer_.format.variant, secrets);
  std::vector<Column> next_place(*std::max_element(reach.begin(), reach.end()) + 2U);
  for (Column column = 0; column < reach.size(); ++column) {
    if (reach[column] < 2 || !dead.is_lowest_of_its_kind(parent.guess(column))) reach[column] = 0;
    ++next_place[reach[column]];
  }
  std::exclusive_scan(next_place.rbegin(), next_place.rend(), next_place.rbegin(), Column{0});

  std::vector<Code> others(reach.size());
  const std::size_t kept = next_place[0];
  for (Column column = 0; column < reach.size(); ++column)
    others[next_place[reach[column]]++] = parent.guess(column);
  others.resize(kept);

  AnswerTable table(parent.scorer_, secrets, others);
  table.keep_cells();
  std::size_t ceiling = next_place.size() - 1;
  for (std::size_t block = table.own_blocks(); block < table.blocks(); ++block) {
    while (next_place[ceiling] <= block * block_width - secrets.size()) --ceiling;
    table.ceilings_[block] = ceiling;
  }
  table.find_tiers();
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
