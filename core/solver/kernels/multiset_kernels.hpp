#pragma once

// The inner loops of the search by multisets, and the data that they read. docs/solver.md has the
// terms and the arguments.

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/rules/types.hpp"
#include "core/support/scratch.hpp"

namespace bulls {

inline constexpr std::size_t shortest_by_multiset = 4;
inline constexpr std::size_t longest_by_multiset = 6;
inline constexpr std::size_t widest_vector = 64;  // In bytes.
// The kernels take rows in runs of so many, which makes the end of a loop easier to foresee.
inline constexpr std::size_t rows_at_once = 8;

// Something for each number of symbols in common, or of bulls.
template <typename Value>
using ByCount = std::array<Value, longest_by_multiset + 1>;

constexpr std::size_t round_up(std::size_t count, std::size_t multiple) {
  return (count + multiple - 1) / multiple * multiple;
}

// The answers other than the win that have so many symbols in common: one for each number of
// bulls, except that a lone cow cannot stand beside bulls everywhere else.
constexpr std::size_t parts_with_common(std::size_t common, std::size_t length) {
  return common < length ? common + 1 : length - 1;
}

// No guess has more reach than this in the classes with fewer than `classes` symbols in common.
constexpr std::size_t most_reach_in(std::size_t classes) {
  return classes * (classes + 1) / 2;
}

// Where a pattern keeps the answers to its arrangements. A secret is written as digits: the rank of
// each of its symbols in the multiset, or 0 for any other, and last its symbols in common. Each
// digit adds a term to the answer's cell. One table for all the digits would outgrow the cache, so
// they are dealt out to a few small tables, whose rows are added up.
struct PatternLayout {
  explicit constexpr PatternLayout(std::size_t length)
      : base(length + 1),
        tables(length < 6 ? 2 : 4),
        rows(length < 6 ? base * base * base : base * base),
        block_bytes(tables * rows * widest_vector) {}

  // The digit lies in table `digit % tables`, and has this weight in the number of the row.
  [[nodiscard]] constexpr std::size_t weight_of(std::size_t digit) const {
    return digit < tables ? 1 : base * weight_of(digit - tables);
  }

  std::size_t base;
  std::size_t tables;
  std::size_t rows;         // Of one table. The number of a row fits in a byte.
  std::size_t block_bytes;  // A block has all the tables for `widest_vector` arrangements.
};

// The symbols of some guesses, without their order. They are ranked from 1, by falling copies.
struct GuessMultiset {
  const std::uint8_t* cells;  // Of its pattern.
  std::uint32_t arrangements;
  std::uint32_t column;  // Its place in the list of all.
  // For each symbol, in banks of 16: its copies times 16, plus its rank.
  std::array<std::array<std::uint8_t, 16>, max_symbols / 16 + 1> entries;
  Code code;           // Its symbols in rising order.
  const Code* ranks;   // Each arrangement, with the ranks in the place of the symbols.
  std::uint8_t kinds;  // How many different symbols it has.
  ByCount<Symbol> symbol_of_rank;
  ByCount<std::uint8_t> copies_of_rank;

  [[nodiscard]] Code guess(std::size_t arrangement, std::size_t length) const {
    Code made;
    for (std::size_t p = 0; p < length; ++p) made.set(p, symbol_of_rank[ranks[arrangement][p]]);
    return made;
  }
};

// A set of secrets, laid out for the kernels. Its columns are multisets: first its *own*, which are
// those of its secrets, and from `own_width` on all that there are.
struct MultisetTable {
  [[nodiscard]] std::size_t size() const { return secrets.size(); }
  [[nodiscard]] std::size_t words() const { return (size() + 63) / 64; }
  [[nodiscard]] const GuessMultiset& multiset(std::size_t column) const {
    return column < own_width ? *own[column] : *all[column - own_width];
  }
  // Where a bit set starts. For each symbol there are those of the secrets that have it at each
  // position, and then of those with more than 0, 1, 2... copies. The hole has empty ones.
  [[nodiscard]] std::size_t start_of(Symbol symbol, std::size_t number) const {
    return (1 + std::min<std::size_t>(symbol, symbols) * 2 * length + number) * stride;
  }

  std::size_t length = 0;
  std::size_t symbols = 0;
  std::vector<Code> secrets;
  // These have a word for each secret, with a byte for each position.
  AlignedScratch<std::uint64_t> symbol_bytes;
  Scratch<std::uint64_t> copy_bytes;       // 16 times the earlier copies of the symbol, plus 15.
  AlignedScratch<std::uint64_t> bit_sets;  // The first holds every secret.
  std::size_t stride = 0;                  // Words from one bit set to the next.

  std::vector<const GuessMultiset*> own;
  const GuessMultiset* const* all = nullptr;
  std::size_t own_width = 0;
  std::size_t width = 0;
  // The symbols that each secret has in common with each column. Secrets of one multiset share a
  // row, and the rows for all the multisets belong to the first table of the search. Each has a
  // first row of zeros, for the offsets that fill the last run.
  AlignedScratch<std::uint8_t> own_common;
  const std::uint8_t* all_common = nullptr;
  AlignedScratch<std::uint32_t> own_offsets;
  AlignedScratch<std::uint32_t> all_offsets;
  const std::uint32_t* row_numbers = nullptr;  // 0, 1, 2... They belong to the first table too.
  Scratch<std::uint32_t> columns;              // Of each secret's multiset in the list of all.
};

// Finds the reach of some of a table's secrets, in steps. It lies between `found` and `ceiling`.
struct MultisetScan {
  enum class Step : std::uint8_t { bound_own, read_own, bound_others, read_all, done };

  std::uint32_t size;
  std::uint32_t ceiling;
  std::uint32_t found;
  std::uint32_t at_ceiling;  // The multisets that a step which reads would have to rule out.
  Step next;
  std::array<const std::uint64_t*, 2> bit_sets;  // It scans the secrets that are in both.
  // No guess of a column has more reach, and a column with 0 is left out. Both start at column 0,
  // but `other_ceilings` is read only from `own_width` on.
  const std::uint8_t* own_ceilings;
  const std::uint8_t* other_ceilings;
  bool is_listed;  // Whether its bytes have been written.
  // Its own memory: a ceiling for each column, and the rest for each of its secrets.
  std::uint8_t* ceilings;
  std::uint64_t* symbol_bytes;
  std::uint64_t* copy_bytes;
};

// A survey keeps each lower bound as a *weight*: what it has above the least that the formula can
// give. One that does not fit is cut down, and the highest value stands for `impossible`.
using Weight = std::uint16_t;
inline constexpr Weight barred_weight = 0xFFFF;

// The weight of one class is its parts' excess over the caps, plus the reach that it lacks if that
// counts. It is barred if a part is above `largest_part`.
struct ClassRule {
  std::array<std::uint16_t, 6> caps;  // They rise, and are 0xFFFF where there are no more.
  std::uint16_t largest_part;
  std::uint16_t reach_mask;  // All ones if reach counts, and otherwise 0.
};

// The arrangements of one multiset, as they are counted a class at a time, from the highest.
struct ArrangementCount {
  static constexpr std::size_t multiple = widest_vector / sizeof(Weight);

  std::size_t classes_left;
  bool is_new;
  // For each arrangement, in the classes counted so far. Their length is rounded up to `multiple`.
  Weight* weights;
  std::uint16_t* reach;
  const Weight* even_weights;  // Its column of those that `weigh_multisets` wrote.
};

struct MultisetKernels {
  // Writes a bit set for each number of symbols in common with the guess, and then for each number
  // of bulls. The `sizes` are those of the parts other than the win, in the order of their answers.
  void (*split)(const MultisetTable&, Code guess, std::uint64_t* bit_sets, std::uint32_t* sizes);
  // Takes the next step. `spare` has room for 64 numbers for each word of a bit set, and 64 more.
  void (*advance)(const MultisetTable&, MultisetScan&, std::uint32_t* spare);

  // Writes the numbers of the scan's secrets. `rows` has as much room as `spare`.
  void (*list_rows)(const MultisetTable&, const MultisetScan&, std::uint32_t* rows);

  // Weighs each column as if its guesses split each class evenly. Row k of `even_weights` is for
  // the classes up to k, and `least` for them all, given that no guess has more than `ceilings`.
  void (*weigh_multisets)(const MultisetTable&, const ByCount<ClassRule>&,
                          const std::uint8_t* ceilings, Weight* even_weights, Weight* least);
  // Counts classes until none is left, or no arrangement can weigh less than `enough`. Returns the
  // least that one can weigh. It uses `bit_sets` as `split` does, and twice the `spare` of a scan.
  Weight (*count_arrangements)(const MultisetTable&, const GuessMultiset&,
                               const ByCount<ClassRule>&, Weight enough, ArrangementCount&,
                               std::uint64_t* bit_sets, std::uint32_t* spare);

  // These take a `count` that is a multiple of `ArrangementCount::multiple`.
  Weight (*least)(const Weight*, std::size_t count);
  // Returns how many `places` it wrote.
  std::size_t (*list_below)(const Weight*, std::size_t count, Weight limit, std::uint32_t* places);
};

}  // namespace bulls
