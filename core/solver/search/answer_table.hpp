#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "core/solver/kernels/part_counter.hpp"
#include "core/solver/search/guesses.hpp"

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
  void list_secrets(std::vector<Code>& codes) const;
  [[nodiscard]] const CellFormat& format() const;
};

// The answers of a set's secrets to the guesses that are worth trying in it or in its subsets.
// Until it keeps its cells, for which it may be too large, it scores on demand.
//
// Its first columns are the secrets themselves, so a row's own guess is the column of its number.
// The other guesses follow by falling reach, so that a scan can stop early.
class AnswerTable {
 public:
  // The first `secrets` of the `guesses` are the secrets. Nothing is known of the others' reach.
  AnswerTable(const Scorer& scorer, std::vector<Code> guesses, std::size_t secrets);
  // From now on a block is scored once, when it is first read, unless that would take more memory.
  void keep_cells_within(std::size_t bytes);

  // A table for `subset` alone, without the guesses that it makes useless or equal to another. The
  // reach of each column of its present table may be too high.
  static AnswerTable for_subset(const Subset& subset,
                                std::span<const std::uint16_t> reach_by_column);

  // The same, with just the guesses that a restriction allows.
  static AnswerTable for_subset(const Subset& subset, const Restriction& restriction);

  [[nodiscard]] const Scorer& scorer() const { return scorer_; }
  [[nodiscard]] bool has_cells() const { return cells_ != nullptr; }
  [[nodiscard]] Subset whole() const { return {this, all_rows_}; }
  [[nodiscard]] Code secret(Row row) const { return guesses_[row]; }
  [[nodiscard]] std::size_t blocks() const { return ceilings_.size(); }
  // The blocks that hold a secret's own column come first.
  [[nodiscard]] std::size_t own_blocks() const { return blocks_for(all_rows_.size()); }

  // No guess of this block has a greater reach in any subset, since a subset has no more parts than
  // its set, and no possible secret that the set lacks. After the own blocks, it never rises.
  [[nodiscard]] std::size_t ceiling(std::size_t block) const { return ceilings_[block]; }
  // The first block after `block` whose ceiling is lower, or the end.
  [[nodiscard]] std::size_t next_tier(std::size_t block) const { return next_tiers_[block]; }

  // The memory that cells for `rows` secrets would take.
  [[nodiscard]] std::size_t bytes_for(std::size_t rows) const {
    return blocks() * (rows * scorer_.format.row_bytes() + (is_restricted() ? sizeof(Planes) : 0));
  }

  [[nodiscard]] std::span<const Code> guesses_in(std::size_t block) const {
    const std::size_t first = block * block_width;
    return std::span(guesses_).subspan(first, std::min(block_width, guesses_.size() - first));
  }
  // The guesses of a block that are still allowed, if all were before the restriction's last turn.
  [[nodiscard]] BlockMask allowed_in(std::size_t block, const Restriction& restriction) const;
  // Only for a table that has cells. The result is empty where scoring does not use such terms.
  [[nodiscard]] std::vector<ScoringTerms> terms_of(std::span<const Row> rows) const;
  [[nodiscard]] BlockRows cells_in(std::size_t block, std::span<const Row> rows) const {
    if (!cells_->is_scored[block].load(std::memory_order_acquire)) score(block);
    return {start_of(block), rows, start_of(std::min(block + 1, blocks() - 1))};
  }

 private:
  struct Cells {
    AlignedScratch<std::uint8_t> bytes;
    std::vector<ScoringTerms> terms;
    Scratch<Planes> guesses;  // By block, if they have to be held against restrictions.
    std::vector<std::atomic<bool>> is_scored;  // By block.
    std::mutex scoring;
  };

  static std::size_t blocks_for(std::size_t columns) {
    return (columns + block_width - 1) / block_width;
  }
  [[nodiscard]] bool is_restricted() const {
    return Restriction::applies_to(scorer_.format.variant);
  }
  void keep_cells();
  void score(std::size_t block) const;
  void find_tiers();
  [[nodiscard]] std::uint8_t* start_of(std::size_t block) const {
    return &cells_->bytes[block * all_rows_.size() * scorer_.format.row_bytes()];
  }

  const Scorer& scorer_;
  std::vector<Code> guesses_;
  std::vector<Row> all_rows_;
  std::unique_ptr<Cells> cells_;
  std::vector<std::size_t> ceilings_;
  std::vector<std::size_t> next_tiers_;
};

inline const CellFormat& Subset::format() const {
  return table->scorer().format;
}

// Walks a subset's blocks, whether or not its table has cells.
class BlockReader {
 public:
  explicit BlockReader(const Subset& subset, Deadline deadline = {})
      : subset_(subset), counter_(subset.table->scorer(), deadline), deadline_(deadline) {
    if (subset.table->has_cells() && !is_quicker_to_score(subset)) return;
    secrets_ = subset.secrets();
    terms_ = subset.table->has_cells() ? subset.table->terms_of(subset.rows)
                                       : scoring_terms_of(subset.format(), secrets_);
  }

  PartCounter& read(std::size_t block) {
    const AnswerTable& table = *subset_.table;
    if (secrets_.empty()) {
      if (block % 16 == 15 || !table.scorer().format.narrow) deadline_.check();
      counter_.load(table.cells_in(block, subset_.rows), table.guesses_in(block).size());
    } else {
      counter_.load(table.guesses_in(block), secrets_, terms_);
    }
    return counter_;
  }
  void find_reach(std::size_t block, std::span<std::uint16_t> reach_by_column);

 private:
  // Rows that lie far apart in a table too large for the cache take longer to fetch than to make.
  static bool is_quicker_to_score(const Subset& subset) {
    constexpr std::size_t cache_bytes = 8 << 20;
    constexpr std::size_t fewest_rows = 100;
    const AnswerTable& table = *subset.table;
    return subset.size() >= fewest_rows && table.bytes_for(table.whole().size()) > cache_bytes &&
           subset.format().narrow;
  }

  Subset subset_;
  std::vector<ScoringTerms> terms_;
  std::vector<Code> secrets_;  // Empty where the table's cells are read.
  PartCounter counter_;
  Deadline deadline_;
};

}  // namespace bulls
