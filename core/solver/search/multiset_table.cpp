#include "core/solver/search/multiset_table.hpp"

#include <bit>
#include <numeric>

namespace bulls {
namespace {

// Calls `visit(symbol, copies_before)` for each symbol of the multiset but the hole.
template <typename Visit>
void for_each_copy(const GuessMultiset& multiset, Visit visit) {
  for (std::size_t rank = 1; rank <= multiset.kinds; ++rank) {
    const Symbol symbol = multiset.symbol_of_rank[rank];
    for (std::size_t copy = 0; copy < multiset.copies_of_rank[rank] && symbol != hole; ++copy)
      visit(symbol, copy);
  }
}

// The symbols that each of the table's own multisets has in common with each of the `columns`.
AlignedScratch<std::uint8_t> count_common(const MultisetTable& table,
                                          std::span<const GuessMultiset* const> columns) {
  const std::size_t width = round_up(columns.size(), widest_vector);
  // A row for each copy of each symbol, with 1 for the columns that have it.
  thread_local Scratch<std::uint8_t> has_copy;
  has_copy.assign(table.symbols * table.length * width, 0);
  const auto row_of = [&](Symbol symbol, std::size_t copy) {
    return &has_copy[(symbol * table.length + copy) * width];
  };
  for (std::size_t c = 0; c < columns.size(); ++c)
    for_each_copy(*columns[c],
                  [&](Symbol symbol, std::size_t copy) { row_of(symbol, copy)[c] = 1; });
  AlignedScratch<std::uint8_t> common((table.own.size() + 1) * width, 0);
  for (std::size_t row = 0; row < table.own.size(); ++row) {
    for_each_copy(*table.own[row], [&](Symbol symbol, std::size_t copy) {
      std::uint8_t* const sums = &common[(row + 1) * width];
      std::transform(
          sums, sums + width, row_of(symbol, copy), sums,
          [](std::uint8_t a, std::uint8_t b) { return static_cast<std::uint8_t>(a + b); });
    });
  }
  return common;
}

// Zeros follow, up to the end of the last word of a bit set.
template <typename Values>
Values values_at(const Values& all, std::span<const std::uint32_t> rows) {
  Values some(round_up(rows.size(), 64), 0);
  for (std::size_t i = 0; i < rows.size(); ++i) some[i] = all[rows[i]];
  return some;
}

template <typename Values>
void grow_to(Values& values, std::size_t size) {
  if (values.size() < size) values.resize(size, 0);
}

}  // namespace

FirstMultisetTable::FirstMultisetTable(const Rules& rules, std::span<const Code> secrets,
                                       std::shared_ptr<const MultisetList> list)
    : list_(std::move(list)) {
  table_.length = rules.length;
  table_.symbols = rules.symbols;
  table_.secrets.assign(secrets.begin(), secrets.end());
  for (const Code secret : secrets) {
    std::uint64_t symbols = ~std::uint64_t{0} << 8 * rules.length;  // These bytes match nothing.
    std::uint64_t copies = 0;
    for (std::size_t p = 0; p < rules.length; ++p) {
      std::uint64_t before = 0;
      for (std::size_t q = 0; q < p; ++q) before += secret[q] == secret[p] ? 1U : 0U;
      symbols |= std::uint64_t{secret[p]} << 8 * p;
      copies |= (16 * before + 15) << 8 * p;
    }
    table_.symbol_bytes.push_back(symbols);
    table_.copy_bytes.push_back(copies);
    table_.columns.push_back(list_->of(secret, rules.length).column);
  }
  table_.symbol_bytes.resize(round_up(secrets.size(), rows_at_once), 0);
  row_numbers_.resize(round_up(secrets.size(), 64));
  std::iota(row_numbers_.begin(), row_numbers_.end(), 0);
  complete(table_);
  all_common_ = count_common(table_, list_->columns);
  table_.all_common = all_common_.data();
  for (const std::uint32_t offset : table_.own_offsets)
    table_.all_offsets.push_back(
        static_cast<std::uint32_t>(offset / table_.own_width * (table_.width - table_.own_width)));
}

MultisetTable FirstMultisetTable::table_for(const MultisetTable& whole,
                                            std::span<const std::uint32_t> rows) const {
  MultisetTable table;
  table.length = whole.length;
  table.symbols = whole.symbols;
  table.secrets.reserve(rows.size());
  for (const std::uint32_t row : rows) table.secrets.push_back(whole.secrets[row]);
  table.symbol_bytes = values_at(whole.symbol_bytes, rows);
  table.copy_bytes = values_at(whole.copy_bytes, rows);
  table.columns = values_at(whole.columns, rows);
  table.columns.resize(rows.size());
  table.all_offsets = values_at(whole.all_offsets, rows);
  table.all_common = whole.all_common;
  complete(table);
  return table;
}

void FirstMultisetTable::complete(MultisetTable& table) const {
  const std::span<const GuessMultiset* const> all = list_->columns;
  thread_local std::vector<std::uint64_t> is_own;
  thread_local AlignedScratch<std::uint32_t> own_row;
  is_own.assign((all.size() + 63) / 64, 0);
  for (const std::uint32_t column : table.columns)
    is_own[column / 64] |= std::uint64_t{1} << column % 64;
  own_row.resize(all.size());
  table.own.reserve(std::min(table.size(), all.size()));
  for (std::size_t word = 0; word < is_own.size(); ++word) {
    for (std::uint64_t bits = is_own[word]; bits != 0; bits &= bits - 1) {
      const std::size_t column = 64 * word + static_cast<std::size_t>(std::countr_zero(bits));
      table.own.push_back(all[column]);
      own_row[column] = static_cast<std::uint32_t>(table.own.size());
    }
  }
  table.all = all.data();
  table.row_numbers = row_numbers_.data();
  table.own_width = round_up(table.own.size(), widest_vector);
  table.width = table.own_width + round_up(all.size(), widest_vector);
  table.own_common = count_common(table, table.own);
  table.own_offsets = values_at(own_row, table.columns);
  for (std::uint32_t& offset : table.own_offsets)
    offset *= static_cast<std::uint32_t>(table.own_width);

  table.stride = round_up(table.words(), widest_vector / sizeof(std::uint64_t));
  table.bit_sets.assign(table.start_of(hole, 2 * table.length), 0);
  const std::size_t length = table.length;
  const std::size_t stride = table.stride;
  for (std::size_t row = 0; row < table.size(); ++row) {
    std::uint64_t* const words = &table.bit_sets[row / 64];
    const std::uint64_t bit = std::uint64_t{1} << row % 64;
    std::uint64_t symbols = table.symbol_bytes[row];
    std::uint64_t copies = table.copy_bytes[row];
    words[0] |= bit;
    for (std::size_t p = 0; p < length; ++p, symbols >>= 8, copies >>= 8) {
      std::uint64_t* const of_symbol = words + table.start_of(static_cast<Symbol>(symbols), 0);
      of_symbol[p * stride] |= bit;
      of_symbol[(length + (copies >> 4 & 15)) * stride] |= bit;
    }
  }
}

MultisetWorkspace& MultisetWorkspace::prepared_for(const MultisetTable& table) {
  thread_local MultisetWorkspace space;
  space.width_ = table.width;
  space.scans_ = space.used_ = 0;
  grow_to(space.ceilings_, most_parts * table.width);
  const std::size_t rows = 64 * table.stride + most_parts * rows_at_once;
  if (space.symbol_bytes_.size() >= rows) return space;
  grow_to(space.bit_sets_, 2 * (longest_by_multiset + 1) * table.stride);
  grow_to(space.spare_, 2 * rows);

  grow_to(space.symbol_bytes_, rows);
  grow_to(space.copy_bytes_, rows);
  return space;
}

MultisetScan scan_fully(const MultisetKernels& kernels, const MultisetTable& table,
                        const std::uint64_t* bit_set, std::size_t size, std::size_t ceiling,
                        const std::uint8_t* ceilings, Deadline deadline) {
  MultisetWorkspace& space = MultisetWorkspace::prepared_for(table);
  MultisetScan scan{};
  scan.size = static_cast<std::uint32_t>(size);
  scan.ceiling = static_cast<std::uint32_t>(ceiling);
  scan.bit_sets = {bit_set, bit_set};
  scan.own_ceilings = scan.other_ceilings = ceilings;
  space.start(scan);
  while (scan.next != MultisetScan::Step::done) {
    if (size > max_counted_rows) deadline.check();
    kernels.advance(table, scan, space.spare());
  }
  return scan;
}

}  // namespace bulls
