#include "core/solver/search/answer_table.hpp"

#include <numeric>

namespace bulls {

std::vector<Code> Subset::secrets() const {
  std::vector<Code> codes;
  list_secrets(codes);
  return codes;
}

void Subset::list_secrets(std::vector<Code>& codes) const {
  codes.resize(rows.size());
  std::transform(rows.begin(), rows.end(), codes.begin(), [&](Row r) { return table->secret(r); });
}

AnswerTable::AnswerTable(const Scorer& scorer, std::vector<Code> guesses, std::size_t secrets)
    : scorer_(scorer),
      guesses_(std::move(guesses)),
      all_rows_(secrets),
      ceilings_(blocks_for(guesses_.size()), secrets) {
  std::iota(all_rows_.begin(), all_rows_.end(), 0);
  std::fill_n(ceilings_.begin(), own_blocks(), secrets + 1);
  find_tiers();
}

void AnswerTable::find_tiers() {
  next_tiers_.assign(blocks(), blocks());
  for (std::size_t block = blocks() - 1; block > 0; --block)
    next_tiers_[block - 1] = ceilings_[block] < ceilings_[block - 1] ? block : next_tiers_[block];
}

void AnswerTable::keep_cells_within(std::size_t bytes) {
  if (!cells_ && bytes_for(all_rows_.size()) <= bytes) keep_cells();
}

void AnswerTable::keep_cells() {
  cells_ = std::make_unique<Cells>();
  cells_->terms = scoring_terms_of(scorer_.format, std::span(guesses_).first(all_rows_.size()));
  cells_->is_scored = std::vector<std::atomic<bool>>(blocks());
  cells_->bytes.resize(all_rows_.size() * blocks() * scorer_.format.row_bytes());
  if (is_restricted()) cells_->guesses.resize(blocks());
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
  if (is_restricted())
    scorer_.kernels.transpose(scorer_.format, guesses_in(block), cells_->guesses[block]);
  cells_->is_scored[block].store(true, std::memory_order_release);
}

BlockMask AnswerTable::allowed_in(std::size_t block, const Restriction& restriction) const {
  Planes passing;
  if (!cells_) {
    scorer_.kernels.transpose(scorer_.format, guesses_in(block), passing);
  } else if (!cells_->is_scored[block].load(std::memory_order_acquire)) {
    score(block);
  }
  const Planes& guesses = cells_ ? cells_->guesses[block] : passing;
  if (restriction.hints()) return scorer_.kernels.keep_hints(guesses, *restriction.hints());
  // A guess fits a turn if it would have given that answer as the secret.
  std::array<std::uint16_t, block_width> slots;
  scorer_.kernels.answer(scorer_.format, guesses, restriction.last_turn().guess, slots.data());
  const std::size_t given = scorer_.format.slot_of(restriction.last_turn().answer);
  BlockMask allowed{};
  for (std::size_t c = 0; c < block_width; ++c)
    allowed[c / 64] |= std::uint64_t{slots[c] == given ? 1U : 0U} << c % 64;
  return allowed;
}

AnswerTable AnswerTable::for_subset(const Subset& subset, const Restriction& restriction) {
  const AnswerTable& parent = *subset.table;
  std::vector<Code> guesses = subset.secrets();
  auto own = subset.rows.begin();
  for (std::size_t block = 0; block < parent.blocks(); ++block) {
    BlockMask others = parent.allowed_in(block, restriction);
    for (; own != subset.rows.end() && *own / block_width == block; ++own)
      others[*own % block_width / 64] &= ~(std::uint64_t{1} << *own % 64);
    const std::span<const Code> codes = parent.guesses_in(block);
    for_each_column(others, codes.size(), [&](std::size_t c) { guesses.push_back(codes[c]); });
  }
  return {parent.scorer_, std::move(guesses), subset.size()};
}

AnswerTable AnswerTable::for_subset(const Subset& subset,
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
  table.find_tiers();
  table.keep_cells();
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
