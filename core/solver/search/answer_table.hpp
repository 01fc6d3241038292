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
// Its blocks are laid out so that most of them need not be read:
//
// 1. The *sorted* blocks. Their first columns are the secrets themselves, so a row's own guess is
//    the column of its number. Other guesses follow by falling reach, so that a scan can stop
//    early.
// 2. Where the guesses are *grouped*, only the leading ones are sorted. Then come all of them,
//    those of one multiset side by side, in a list that the tables of subsets share.
// 3. A grouped table ends with a column for each multiset, by which multiset_bounds.hpp rules out
//    the blocks of its guesses.
class AnswerTable {
 public:
  // `guesses` are for the sorted blocks, and the first `secrets` of them are the secrets. Nothing
  // is known of the others' reach.
  AnswerTable(const Scorer& scorer, std::vector<Code> guesses, std::size_t secrets,
              std::shared_ptr<const GroupedGuesses> grouped = nullptr);
  // From now on a block is scored once, when it is first read, unless that would take more memory.
  // In that case the blocks of multisets, which are read most, may still be kept.
  void keep_cells_within(std::size_t bytes);

  // A table for `subset` alone, laid out like its present one, without the guesses that it makes
  // useless or equal to another. The reach of each column may be too high, and a grouped table
  // does not use it.
  static AnswerTable for_subset(const Subset& subset,
                                std::span<const std::uint16_t> reach_by_column, Deadline deadline);

  [[nodiscard]] const Scorer& scorer() const { return scorer_; }
  [[nodiscard]] bool has_cells() const { return has_cells_in(0); }
  [[nodiscard]] bool has_cells_in(std::size_t block) const { return block >= first_kept_; }
  [[nodiscard]] Subset whole() const { return {this, all_rows_}; }
  [[nodiscard]] Code secret(Row row) const { return guesses_[row]; }
  // The number of blocks that hold guesses. The blocks of multisets come after them.
  [[nodiscard]] std::size_t blocks() const { return guesses_by_block_.size() - multiset_blocks(); }
  // The blocks that hold a secret's own column come first.
  [[nodiscard]] std::size_t own_blocks() const { return blocks_for(all_rows_.size()); }

  [[nodiscard]] std::size_t sorted_blocks() const { return ceilings_.size(); }
  // No guess of this sorted block has a greater reach in any subset, since a subset has no more
  // parts than its set, and no possible secret that the set lacks. After the own blocks, it never
  // rises.
  [[nodiscard]] std::size_t ceiling(std::size_t block) const { return ceilings_[block]; }
  // The same for the guesses that are in no sorted block.
  [[nodiscard]] std::size_t ceiling_of_rest() const { return ceiling_of_rest_; }
  // The first sorted block after `block` whose ceiling is lower, or the end.
  [[nodiscard]] std::size_t next_tier(std::size_t block) const { return next_tiers_[block]; }

  [[nodiscard]] bool is_grouped() const { return grouped_ != nullptr; }
  // The multisets of the guesses, without those that dead symbols make equal to another.
  [[nodiscard]] std::span<const Code> multisets() const { return multisets_; }
  // These follow the `blocks`. Each column has the answers to one multiset, taken as a guess.
  [[nodiscard]] std::size_t multiset_blocks() const { return blocks_for(multisets_.size()); }
  struct BlockRange {
    std::uint32_t first;
    std::uint32_t end;
  };
  // The blocks that hold the guesses of a multiset, by its place in `multisets`.
  [[nodiscard]] BlockRange blocks_of(std::size_t multiset) const {
    return blocks_by_multiset_[multiset];
  }

  // The memory that cells for `rows` secrets would take.
  [[nodiscard]] std::size_t bytes_for(std::size_t rows) const {
    return rows * guesses_by_block_.size() * scorer_.format.row_bytes();
  }

  [[nodiscard]] std::span<const Code> guesses_in(std::size_t block) const {
    return guesses_by_block_[block];
  }
  // Only for a table that has cells. The result is empty where scoring does not use such terms.
  [[nodiscard]] std::vector<ScoringTerms> terms_of(std::span<const Row> rows) const;
  // `next` is the block that will be read afterwards, if that is not the following one.
  [[nodiscard]] BlockRows cells_in(std::size_t block, std::span<const Row> rows,
                                   std::optional<std::size_t> next = std::nullopt) const {
    if (!cells_->is_scored[block].load(std::memory_order_acquire)) score(block);
    return {start_of(block), rows,
            start_of(next.value_or(std::min(block + 1, guesses_by_block_.size() - 1)))};
  }

 private:
  struct AlignedDelete {
    void operator()(std::uint8_t* cells) const;
  };

  struct Cells {
    std::unique_ptr<std::uint8_t, AlignedDelete> bytes;
    std::vector<ScoringTerms> terms;
    std::vector<std::atomic<bool>> is_scored;  // By block.
    std::mutex scoring;
  };

  static std::size_t blocks_for(std::size_t columns) {
    return (columns + block_width - 1) / block_width;
  }
  static AnswerTable sorted_for(const Subset& subset,
                                std::span<const std::uint16_t> reach_by_column);
  static AnswerTable grouped_for(const Subset& subset, Deadline deadline);
  void add_groups();
  void add_blocks(std::span<const Code> guesses);
  void keep_cells_from(std::size_t first_block);
  void score(std::size_t block) const;
  void find_tiers();
  [[nodiscard]] std::size_t block_bytes() const {
    return all_rows_.size() * scorer_.format.row_bytes();
  }
  [[nodiscard]] std::uint8_t* start_of(std::size_t block) const {
    return cells_->bytes.get() + (block - first_kept_) * block_bytes();
  }

  const Scorer& scorer_;
  std::vector<Code> guesses_;  // Of the sorted blocks.
  std::vector<Row> all_rows_;
  std::vector<std::span<const Code>> guesses_by_block_;
  std::unique_ptr<Cells> cells_;
  std::size_t first_kept_ = ~std::size_t{0};  // The blocks from this one on have cells.

  std::vector<std::size_t> ceilings_;
  std::vector<std::size_t> next_tiers_;
  std::size_t ceiling_of_rest_ = 0;

  std::shared_ptr<const GroupedGuesses> grouped_;
  std::vector<Code> multisets_;
  std::vector<BlockRange> blocks_by_multiset_;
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

  // `next` is as for `AnswerTable::cells_in`.
  PartCounter& read(std::size_t block, std::optional<std::size_t> next = std::nullopt) {
    const AnswerTable& table = *subset_.table;
    if (secrets_.empty()) {
      if (block % 16 == 15 || !table.scorer().format.narrow) deadline_.check();
      counter_.load(table.cells_in(block, subset_.rows, next), table.guesses_in(block).size());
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
