#include "core/solver/search/answer_table.hpp"

#include <new>
#include <numeric>
#include <unordered_map>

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

AnswerTable::AnswerTable(const Scorer& scorer, std::vector<Code> guesses, std::size_t secrets)
    : scorer_(scorer), guesses_(std::move(guesses)), all_rows_(secrets) {
  std::iota(all_rows_.begin(), all_rows_.end(), 0);
  ceilings_.assign(blocks(), secrets);
  std::fill_n(ceilings_.begin(), own_blocks(), secrets + 1);
  find_tiers();
}

void AnswerTable::find_tiers() {
  next_tiers_.assign(blocks(), blocks());
  for (std::size_t block = blocks() - 1; block > 0; --block)
    next_tiers_[block - 1] = ceilings_[block] < ceilings_[block - 1] ? block : next_tiers_[block];
}

void AnswerTable::keep_cells() {
  cells_ = std::make_unique<Cells>();
  cells_->terms = scoring_terms_of(scorer_.format, std::span(guesses_).first(all_rows_.size()));
  cells_->bytes.reset(
      static_cast<std::uint8_t*>(::operator new(bytes_for(all_rows_.size()), cache_line)));
}

void AnswerTable::score_up_to(std::size_t block) const {
  const std::lock_guard lock(cells_->scoring);
  for (std::size_t next = cells_->scored_blocks; next <= block; ++next) {
    scorer_.kernels.score(scorer_.format, guesses_in(next),
                          std::span(guesses_).first(all_rows_.size()), cells_->terms,
                          start_of(next));
    cells_->scored_blocks.store(next + 1, std::memory_order_release);
  }
}

AnswerTable AnswerTable::for_subset(const Subset& subset,
                                    std::span<const std::uint16_t> reach_by_column) {
  const AnswerTable& parent = *subset.table;
  // Reach 0 marks a column that is not among the others. A guess with one part tells nothing.
  std::vector<std::uint16_t> reach(reach_by_column.begin(), reach_by_column.end());
  std::fill(reach.begin() + static_cast<std::ptrdiff_t>(parent.columns()), reach.end(), 0);
  for (const Row row : subset.rows) reach[row] = 0;
  for (std::uint16_t& each : reach) each = each < 2 ? 0 : each;
  std::vector<Code> guesses = subset.secrets();
  if (const DeadSymbols dead(parent.scorer_.format.variant, guesses); dead.mask() != 0) {
    for (Column column = 0; column < parent.columns(); ++column)
      reach[column] = dead.is_lowest_of_its_kind(parent.guess(column)) ? reach[column] : 0;
  }

  // A counting sort. Neighbours mostly have one reach, and would wait for one counter, so they
  // take turns among several.
  constexpr std::size_t ways = 4;
  const std::size_t greatest = subset.format().greatest_reach_in(subset.size());
  const auto counter_of = [&](std::size_t column) {
    return ways * (greatest - std::min<std::size_t>(reach[column], greatest)) + column % ways;
  };
  std::vector<Column> next_place(ways * (greatest + 1));
  for (std::size_t column = 0; column < parent.columns(); ++column)
    ++next_place[counter_of(column)];
  std::exclusive_scan(next_place.begin(), next_place.end(), next_place.begin(),
                      static_cast<Column>(subset.size()));
  const std::size_t kept = next_place[ways * greatest];
  guesses.resize(subset.size() + parent.columns());
  for (Column column = 0; column < parent.columns(); ++column)
    guesses[next_place[counter_of(column)]++] = parent.guess(column);
  guesses.resize(kept);

  AnswerTable table(parent.scorer_, std::move(guesses), subset.size());
  table.keep_cells();
  std::size_t counter = 0;
  for (std::size_t block = table.own_blocks(); block < table.blocks(); ++block) {
    while (next_place[counter] <= block * block_width) ++counter;
    table.ceilings_[block] = greatest - counter / ways;
  }
  table.find_tiers();
  return table;
}

const GuessClasses* AnswerTable::classes_for(const Symmetry& twins) const {
  // Making them costs about as much as two surveys save.
  constexpr std::size_t requests_before_making = 2;
  constexpr std::size_t most_columns_kept = 1 << 22;
  if (!twins.has_twins()) return nullptr;
  const std::lock_guard lock(class_cache_->mutex);
  std::map<Symmetry::Twins, GuessClasses>& known = class_cache_->classes;
  if (const auto found = known.find(twins.twins()); found != known.end()) return &found->second;
  if (class_cache_->requests[twins.twins()]++ < requests_before_making ||
      (known.size() + 1) * columns() > most_columns_kept)
    return nullptr;

  GuessClasses& classes = known[twins.twins()];
  std::unordered_map<std::uint64_t, std::uint32_t> class_by_lowest(columns());
  classes.class_by_column.reserve(blocks() * block_width);
  for (const Code guess : guesses_) {
    const auto [entry, is_new] =
        class_by_lowest.try_emplace(twins.lowest_by_twins(guess).bits(), classes.guesses.size());
    if (is_new) classes.guesses.push_back(guess);
    classes.class_by_column.push_back(entry->second);
  }
  // Columns beyond the last repeat it, as they do in a block.
  classes.class_by_column.resize(blocks() * block_width, classes.class_by_column.back());
  return &classes;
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
