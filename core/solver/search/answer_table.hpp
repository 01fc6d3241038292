#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/solver/kernels/part_counter.hpp"

namespace bulls {

using Row = std::uint32_t;
using Column = std::uint32_t;

class AnswerTable;

// Some of a table's secrets, in rising order.
struct Subset {
  const AnswerTable* table;
  std::span<const Row> rows;

  [[nodiscard]] std::size_t size() const { return rows.size(); }
  [[nodiscard]] std::vector<Code> secrets() const;
  [[nodiscard]] const CellFormat& format() const;
};

// The answers of a set's secrets to the guesses that are worth trying in it or in its subsets.
// Until its cells are filled, for which it may be too large, it scores on demand.
//
// The first columns are the secrets themselves, so a row's own guess is the column of its number.
class AnswerTable {
 public:
  // `others` are the guesses that are not among the secrets.
  AnswerTable(const Scorer& scorer, std::span<const Code> secrets, std::span<const Code> others);
  void fill_cells(Deadline deadline);

  // A table for `subset` alone, without the guesses that it makes useless or equal to another,
  // and with the rest by falling reach, so that scans can stop early. `moved_to` gives the new
  // place of each column, or `dropped`.
  static AnswerTable for_subset(const Subset& subset, bool secrets_only,
                                std::vector<Column>& moved_to, Deadline deadline);
  static constexpr Column dropped = ~Column{0};

  [[nodiscard]] const Scorer& scorer() const { return scorer_; }
  [[nodiscard]] bool has_cells() const { return cells_ != nullptr; }
  [[nodiscard]] Subset whole() const { return {this, all_rows_}; }
  [[nodiscard]] Code guess(Column column) const { return guesses_[column]; }
  [[nodiscard]] std::size_t columns() const { return guesses_.size(); }
  [[nodiscard]] std::size_t blocks() const { return (columns() + block_width - 1) / block_width; }
  // The blocks that hold a secret's own column come first; after them, ceilings never rise.
  [[nodiscard]] std::size_t own_blocks() const {
    return (all_rows_.size() + block_width - 1) / block_width;
  }
  // No guess of this block has a greater reach in any subset, since a subset has no more parts
  // than its set, and no possible secret that the set lacks.
  [[nodiscard]] std::size_t ceiling(std::size_t block) const { return ceilings_[block]; }

  // The memory that cells for `rows` secrets would take.
  [[nodiscard]] std::size_t bytes_for(std::size_t rows) const {
    return rows * blocks() * scorer_.format.row_bytes();
  }

  [[nodiscard]] std::span<const Code> guesses_in(std::size_t block) const {
    const std::size_t first = block * block_width;
    return std::span(guesses_).subspan(first, std::min(block_width, columns() - first));
  }
  [[nodiscard]] const std::uint8_t* cells_in(std::size_t block) const {
    return cells_.get() + block * all_rows_.size() * scorer_.format.row_bytes();
  }

  // The slot of each row's answer to one guess, which need not be in the table.
  void find_slots(std::span<const Row> rows, Column column, std::span<std::uint32_t> slots) const;
  void find_slots(std::span<const Row> rows, Code any_guess, std::span<std::uint32_t> slots) const;

 private:
  struct AlignedDelete {
    void operator()(std::uint8_t* cells) const;
  };

  const Scorer& scorer_;
  std::vector<Code> guesses_;
  std::vector<Row> all_rows_;
  std::vector<std::size_t> ceilings_;
  std::unique_ptr<std::uint8_t, AlignedDelete> cells_;
};

inline const CellFormat& Subset::format() const {
  return table->scorer().format;
}

// Walks a subset's blocks, whether or not its table has cells.
class BlockReader {
 public:
  explicit BlockReader(const Subset& subset, Deadline deadline = {})
      : subset_(subset), counter_(subset.table->scorer(), deadline), deadline_(deadline) {
    if (!subset.table->has_cells()) secrets_ = subset.secrets();
  }

  PartCounter& read(std::size_t block) {
    const AnswerTable& table = *subset_.table;
    if (table.has_cells()) {
      if (block % 128 == 127 || !table.scorer().format.narrow) deadline_.check();
      counter_.load({table.cells_in(block), subset_.rows}, table.guesses_in(block).size());
    } else {
      counter_.load(table.guesses_in(block), secrets_);
    }
    return counter_;
  }

 private:
  Subset subset_;
  std::vector<Code> secrets_;
  PartCounter counter_;
  Deadline deadline_;
};

// The greatest reach of any guess in `subset`. The scan ends early at `ceiling`, which is known
// not to be exceeded.
std::size_t greatest_reach(const Subset& subset, std::size_t ceiling, Deadline deadline);

}  // namespace bulls
