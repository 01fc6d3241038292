#pragma once

// The inner loops. Each works on a block: the answers of some secrets (rows) to `block_width`
// guesses (columns), row after row, so that one vector instruction serves many guesses.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/rules/hints.hpp"
#include "core/rules/variant.hpp"
#include "core/solver/kernels/multiset_kernels.hpp"

namespace bulls {

inline constexpr std::size_t block_width = 128;
// Sizes are counted in bytes.
inline constexpr std::size_t max_counted_rows = 255;
inline constexpr std::size_t max_compared_rows = 127;
inline constexpr std::size_t longest_narrow = 6;

// For a block whose rows were scored just now, one after another.
inline constexpr auto consecutive_rows = [] {
  std::array<std::uint32_t, max_counted_rows> rows{};
  for (std::uint32_t row = 0; row < rows.size(); ++row) rows[row] = row;
  return rows;
}();

// How answers are stored in the cells of a block.
//
// Narrow cells are bytes. A byte shuffle looks up 16 entries and gives 0 when the top bit is set,
// so the answers sit in two banks, 0x00-0x0F and 0x80-0x8F, and a shuffle serves one bank. That
// holds answers without colours up to length 6. All others take wide cells of two bytes.
class CellFormat {
 public:
  static constexpr std::size_t narrow_slots = 32;
  static constexpr std::size_t normal_slots = (max_length + 1) * (max_length + 2) / 2;
  // The first narrow cell for each number of symbols in common; the bulls are added to it.
  static constexpr std::array<std::uint8_t, 16> first_cell{0, 1, 3, 6, 10, 0x80, 0x86};

  explicit CellFormat(const Variant& game);

  // A dense number for a narrow cell. A wide cell is its own slot.
  static constexpr std::size_t slot_of(std::uint8_t cell) {
    return (cell & 15U) | (cell >> 3 & 16U);
  }
  [[nodiscard]] std::size_t slot_of(const Answer& answer) const;
  // No guess has more different answers, the win included.
  [[nodiscard]] std::size_t most_answers() const {
    if (variant.answer_kind == AnswerKind::colours) return win_slot + 1;
    if (variant.answer_kind == AnswerKind::bulls) return variant.rules.length + 1;
    if (variant.answer_kind == AnswerKind::total) return variant.rules.length + 2;
    // Any bulls and cows that fit in the length, except a lone cow beside bulls everywhere else.
    return (variant.rules.length + 1) * (variant.rules.length + 2) / 2 - 1;
  }
  // No guess has a greater reach in any set of this size.
  [[nodiscard]] std::size_t greatest_reach_in(std::size_t size) const {
    return std::min(size, most_answers()) + 1;
  }
  [[nodiscard]] bool has_many_slots() const { return variant.answer_kind == AnswerKind::colours; }
  [[nodiscard]] std::size_t row_bytes() const { return narrow ? block_width : 2 * block_width; }

  Variant variant;
  bool narrow;
  std::size_t win_slot;  // Also the last slot.
};

// Some rows of one block of narrow cells.
struct BlockRows {
  const std::uint8_t* cells;
  std::span<const std::uint32_t> rows;
  // The block that will be read next. Its rows are fetched meanwhile, since they lie too far apart
  // for the processor to foresee.
  const std::uint8_t* next = cells;
};

using BlockBytes = std::array<std::uint8_t, block_width>;
using BlockSizes = std::array<BlockBytes, CellFormat::narrow_slots>;
// By column and then by slot, for slots that fit in a byte. The spare slots keep the counters of
// neighbouring columns from competing for the same lines of the cache.
using SlotCounts = std::array<std::array<std::uint16_t, 256 + 32>, block_width>;
using BlockMask = std::array<std::uint64_t, block_width / 64>;

inline constexpr BlockMask every_column{~std::uint64_t{0}, ~std::uint64_t{0}};

// Calls `visit` in order with those of the first so many `columns` that are in the mask.
template <typename Visit>
void for_each_column(const BlockMask& mask, std::size_t columns, Visit visit) {
  for (std::size_t word = 0; word < mask.size(); ++word) {
    for (std::uint64_t bits = mask[word]; bits != 0; bits &= bits - 1) {
      const std::size_t column = 64 * word + static_cast<std::size_t>(std::countr_zero(bits));
      if (column >= columns) return;
      visit(column);
    }
  }
}

// A guess's *reach* in a set is its number of parts, plus one if it may be the secret.
//
// A filter lets through the guesses that have at least `least_reach`, and no part but the win above
// `largest_part`. It may let through more, never fewer.
struct GuessFilter {
  std::size_t least_reach = 0;
  std::size_t largest_part = max_counted_rows;
};

// What the sizes of each column's parts come to.
template <typename Number>
struct alignas(64) Weights {
  std::array<Number, block_width> reach;
  std::array<Number, block_width> largest;  // Of the parts other than the win.
  // The sum, over those parts and some caps, of what the part has above the cap; or, where that
  // is more, the most that a `Number` holds.
  std::array<Number, block_width> excess;
};

// A column's lower bound is `base`, plus its excess, less its reach if that counts. It is `barred`
// if a part is above `largest_part`, or if the guess leaves the set whole, which only adds to its
// cost.
struct BoundRule {
  std::int32_t base;
  bool counts_reach;
  std::int32_t largest_part;
  std::int32_t barred;
};

struct BlockBounds {
  std::int32_t least_bound;
  std::int32_t greatest_reach;
};

// Each kernel has its own copy, for the compiler to turn into that kernel's instructions.
template <typename Number>
[[gnu::always_inline]] inline BlockBounds apply_bound_rule(const Weights<Number>& weights,
                                                           BoundRule rule,
                                                           std::int32_t* __restrict bounds,
                                                           std::uint16_t* __restrict reaches) {
  const std::int32_t reach_mask = rule.counts_reach ? -1 : 0;
  std::int32_t least = rule.barred;
  std::int32_t greatest = 0;
  for (std::size_t c = 0; c < block_width; ++c) {
    const std::int32_t reach = weights.reach[c];
    const std::int32_t largest = weights.largest[c];
    std::int32_t lower_bound = rule.base + weights.excess[c] - (reach & reach_mask);
    lower_bound = reach < 2 ? rule.barred : lower_bound;
    lower_bound = largest > rule.largest_part ? rule.barred : lower_bound;
    bounds[c] = lower_bound;
    reaches[c] = static_cast<std::uint16_t>(reach);
    least = lower_bound < least ? lower_bound : least;
    greatest = reach > greatest ? reach : greatest;
  }
  return {least, greatest};
}

// At most `block_width` codes, turned on their side.
struct alignas(64) Planes {
  std::array<BlockBytes, max_length> symbol_at;
  std::array<BlockBytes, max_symbols> copies_of;
};

// A secret, prepared for scoring by addition. Its k-th copy of a symbol, at some position, adds to
// an answer a bull if the guess has the symbol there, and a symbol in common if the guess has k
// copies. What it adds to each guess of a block is one row of a table, and these are the rows to
// add up.
struct ScoringTerms {
  static constexpr std::size_t most_symbols = 12;
  static constexpr std::size_t longest = 6;

  // The copies of the symbol that come before this one are counted from 0.
  static constexpr std::size_t row_of(std::size_t position, std::size_t copies_before,
                                      std::size_t symbol, std::size_t symbols) {
    return (position * (position + 1) / 2 + copies_before) * symbols + symbol;
  }
  ScoringTerms(const Rules& rules, Code secret);

  std::array<std::uint16_t, longest> offsets{};  // In bytes.
};

// Empty where the secrets are too few, or the rules too large, for that way of scoring to pay.
std::vector<ScoringTerms> scoring_terms_of(const CellFormat& format, std::span<const Code> secrets);

struct Kernels {
  std::string_view name;

  // Writes a row of cells for each secret. Columns beyond `guesses` repeat the last guess. The
  // `terms` are those of the secrets, or empty.
  void (*score)(const CellFormat&, std::span<const Code> guesses, std::span<const Code> secrets,
                std::span<const ScoringTerms> terms, std::uint8_t* cells);

  // The slots of a block of secrets, which `transpose` laid out, for one guess.
  void (*transpose)(const CellFormat&, std::span<const Code> secrets, Planes& planes);
  void (*answer)(const CellFormat&, const Planes& secrets, Code guess, std::uint16_t* slots);

  // Which of the guesses that `transpose` laid out keep the hints.
  BlockMask (*keep_hints)(const Planes& guesses, const Hints& hints);

  // These two are for wide cells whose slots fit in a byte, and at most `max_compared_rows` rows.
  // They compare every two rows, which in a small set is quicker than a counter for each of 243
  // answers. The first finds the reach of the columns `among` some, and returns the greatest.
  std::size_t (*reach_by_pairs)(const CellFormat&, BlockRows, const BlockMask& among,
                                BlockBytes& reach);
  void (*weigh_by_pairs)(const CellFormat&, BlockRows, std::span<const std::uint32_t> caps,
                         Weights<std::uint8_t>& weights);

  // The same for a larger set, once each column's cells have been counted.
  void (*weigh_counts)(const CellFormat&, const SlotCounts& counts,
                       std::span<const std::uint32_t> caps, Weights<std::int32_t>& weights);

  // The rest take narrow cells only.

  // Finds each column's reach, and returns the greatest, or `known` if that is greater.
  std::size_t (*reach)(const CellFormat&, BlockRows, std::size_t known, BlockBytes& reach);
  // Counts each column's cells by slot, in at most `max_counted_rows` rows.
  void (*count)(const CellFormat&, BlockRows, BlockSizes& sizes);
  // `caps` rise.
  void (*weigh)(const CellFormat&, const BlockSizes& sizes, std::span<const std::uint32_t> caps,
                Weights<std::uint8_t>& weights);
  // `apply_bound_rule`. The second serves wide cells too.
  BlockBounds (*small_bounds)(const Weights<std::uint8_t>&, const BoundRule&, std::int32_t* bounds,
                              std::uint16_t* reach);
  BlockBounds (*large_bounds)(const Weights<std::int32_t>&, const BoundRule&, std::int32_t* bounds,
                              std::uint16_t* reach);
  BlockMask (*sift)(const Weights<std::uint8_t>& weights, const GuessFilter& filter);

  // For each length of code, from the shortest.
  std::array<MultisetKernels, longest_by_multiset - shortest_by_multiset + 1> by_multiset;
};

// Those that this processor can run, fastest first. The last is the portable one.
std::span<const Kernels* const> supported_kernels();

extern const Kernels portable_kernels;

}  // namespace bulls
