#include "core/solver/search/answer_table.hpp"

#include <cstring>
#include <new>
#include <numeric>

#include "core/rules/scoring.hpp"
#include "core/solver/search/guesses.hpp"

namespace bulls {
namespace {

constexpr std::align_val_t cache_line{64};

}  // namespace

std::vector<Code> Subset::secrets() const {
  std::vector<Code> codes(rows.size());
  std::transform(rows.begin(), rows.end(), codes.begin(), [&](Row r) { return table->guess(r); });
  return codes;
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
}

void AnswerTable::fill_cells(Deadline deadline) {
  const std::span<const Code> secrets = std::span(guesses_).first(all_rows_.size());
  decltype(cells_) cells(
      static_cast<std::uint8_t*>(::operator new(bytes_for(secrets.size()), cache_line)));
  const std::size_t block_bytes = secrets.size() * scorer_.format.row_bytes();
  for (std::size_t block = 0; block < blocks(); ++block) {
    if (block % 8 == 7) deadline.check();
    scorer_.kernels.score(scorer_.format, guesses_in(block), secrets,
                          cells.get() + block * block_bytes);
  }
  cells_ = std::move(cells);
}

AnswerTable AnswerTable::for_subset(const Subset& subset, bool secrets_only,
                                    std::vector<Column>& moved_to, Deadline deadline) {
  const AnswerTable& parent = *subset.table;
  const std::vector<Code> secrets = subset.secrets();
  const DeadSymbols dead(parent.scorer_.format.variant, secrets);

  // Reach 0 marks a column that is not among the others. A guess with one part tells nothing.
  std::vector<std::uint16_t> reach(parent.blocks() * block_width);
  BlockReader reader(subset, deadline);
  for (std::size_t block = 0; block < parent.blocks() && !secrets_only; ++block) {
    reader.read(block).find_reach(std::span(reach).subspan(block * block_width, block_width));
  }
  reach.resize(parent.columns());
  for (const Row row : subset.rows) reach[row] = 0;
  std::vector<Column> next_place(*std::max_element(reach.begin(), reach.end()) + 2U);
  for (Column column = 0; column < reach.size(); ++column) {
    if (reach[column] < 2 || !dead.is_lowest_of_its_kind(parent.guess(column))) reach[column] = 0;
    ++next_place[reach[column]];
  }
  std::exclusive_scan(next_place.rbegin(), next_place.rend(), next_place.rbegin(), Column{0});

  const auto own = static_cast<Column>(secrets.size());
  std::vector<Code> others(next_place[0]);
  std::vector<std::uint16_t> others_reach(others.size());
  moved_to.assign(parent.columns(), dropped);
  for (Column column = 0; column < reach.size(); ++column) {
    if (reach[column] == 0) continue;
    const Column place = next_place[reach[column]]++;
    others[place] = parent.guess(column);
    others_reach[place] = reach[column];
    moved_to[column] = own + place;
  }
  for (Column place = 0; place < own; ++place) moved_to[subset.rows[place]] = place;

  AnswerTable table(parent.scorer_, secrets, others);
  table.fill_cells(deadline);
  for (std::size_t block = table.own_blocks(); block < table.blocks(); ++block) {
    table.ceilings_[block] = others_reach[block * block_width - own];
  }
  return table;
}

void AnswerTable::find_slots(std::span<const Row> rows, Code any_guess,
                             std::span<std::uint32_t> slots) const {
  const CellFormat& format = scorer_.format;
  std::transform(rows.begin(), rows.end(), slots.begin(), [&](Row row) {
    const Answer answer = score(format.variant.rules, guess(row), any_guess, format.variant.level);
    return static_cast<std::uint32_t>(format.slot_of(answer));
  });
}

void AnswerTable::find_slots(std::span<const Row> rows, Column column,
                             std::span<std::uint32_t> slots) const {
  if (!has_cells()) return find_slots(rows, guess(column), slots);
  const CellFormat& format = scorer_.format;
  const std::uint8_t* cells = cells_in(column / block_width);
  const std::size_t offset = column % block_width;
  std::transform(rows.begin(), rows.end(), slots.begin(), [&](Row row) -> std::uint32_t {
    const std::size_t cell = row * block_width + offset;
    if (format.narrow) return static_cast<std::uint32_t>(CellFormat::slot_of(cells[cell]));
    std::uint16_t slot = 0;
    std::memcpy(&slot, cells + cell * sizeof slot, sizeof slot);
    return slot;
  });
}

std::size_t greatest_reach(const Subset& subset, std::size_t ceiling, Deadline deadline) {
  const AnswerTable& table = *subset.table;
  BlockReader reader(subset, deadline);
  std::size_t greatest = 0;
  for (std::size_t block = 0; block < table.blocks(); ++block) {
    // Past the secrets' own columns no guess wins, so none reaches further than the set's size.
    if (block == table.own_blocks()) ceiling = std::min(ceiling, subset.size());
    if (greatest >= std::min(ceiling, table.ceiling(block))) break;
    greatest = reader.read(block).greatest_reach(greatest);
  }
  return greatest;
}

}  // namespace bulls
