#pragma once

// Making the table of a set for the search by multisets, and scanning its subsets.

#include "core/solver/search/multisets.hpp"

namespace bulls {

// The first table of a search, with what the tables of all its subsets share.
class FirstMultisetTable {
 public:
  FirstMultisetTable(const Rules& rules, std::span<const Code> secrets,
                     std::shared_ptr<const MultisetList> list);

  // Whether one for so many secrets takes at most `bytes`, with no more columns than a scan counts.
  static bool fits(std::size_t secrets, const MultisetList& list, std::size_t bytes) {
    const std::size_t all = round_up(list.columns.size(), widest_vector);
    const std::size_t own = std::min(round_up(secrets, widest_vector), all);
    return own + all <= 0xFFFF && own * (own + all) <= bytes;
  }

  [[nodiscard]] const MultisetTable& table() const { return table_; }
  [[nodiscard]] const MultisetList& list() const { return *list_; }
  // A table for some `rows` of this one, or of another that was made from it.
  [[nodiscard]] MultisetTable table_for(const MultisetTable& whole,
                                        std::span<const std::uint32_t> rows) const;

 private:
  // Fills in all that follows from the secrets, their bytes and their columns.
  void complete(MultisetTable& table) const;

  std::shared_ptr<const MultisetList> list_;
  AlignedScratch<std::uint8_t> all_common_;
  AlignedScratch<std::uint32_t> row_numbers_;
  MultisetTable table_;
};

// The memory in which one thread splits a set, scans its parts and counts arrangements. None of
// that work calls the search, so each thread needs only one.
class MultisetWorkspace {
 public:
  // The parts of one guess, other than the win, are never more.
  static constexpr std::size_t most_parts = most_reach_in(longest_by_multiset + 1) - 2;

  // That of this thread. Earlier scans are over.
  static MultisetWorkspace& prepared_for(const MultisetTable& table);

  // Gives the scan memory of its own. No secret may be in two scans at once.
  void start(MultisetScan& scan) {
    scan.ceilings = &ceilings_[width_ * scans_++];
    scan.found = 0;
    scan.is_listed = false;
    scan.next = MultisetScan::Step::bound_own;
    scan.symbol_bytes = &symbol_bytes_[used_];
    scan.copy_bytes = &copy_bytes_[used_];
    used_ += round_up(scan.size, rows_at_once);
  }

  std::uint64_t* bit_sets() { return bit_sets_.data(); }
  std::uint32_t* spare() { return spare_.data(); }

 private:
  std::size_t width_ = 0;
  std::size_t scans_ = 0;
  std::size_t used_ = 0;
  AlignedScratch<std::uint64_t> bit_sets_;
  // Lists are written here a vector at a time from any place, which is very slow across the end of
  // a page.
  AlignedScratch<std::uint32_t, 4096> spare_;
  AlignedScratch<std::uint8_t> ceilings_;

  AlignedScratch<std::uint64_t> symbol_bytes_;
  AlignedScratch<std::uint64_t> copy_bytes_;
};

// Scans the `size` secrets of one bit set to the end. Its memory lasts until the next scan.
MultisetScan scan_fully(const MultisetKernels& kernels, const MultisetTable& table,
                        const std::uint64_t* bit_set, std::size_t size, std::size_t ceiling,
                        const std::uint8_t* ceilings, Deadline deadline);

}  // namespace bulls
