// The kernels in vector instructions. Highway compiles this file once for each target; the choice
// among them is made here too, because loading Highway's library would slow every start.

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

#include "core/solver/kernels/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solver/kernels/vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSSE3
HWY_BEFORE_NAMESPACE();
namespace bulls::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<std::uint8_t> bytes;
constexpr hn::ScalableTag<std::uint16_t> pairs;
using Bytes = hn::Vec<decltype(bytes)>;
constexpr std::size_t lanes = hn::MaxLanes(bytes);
using Lookup = std::array<std::uint8_t, 16>;

HWY_INLINE Bytes splat(std::size_t value) {
  return hn::Set(bytes, static_cast<std::uint8_t>(std::min<std::size_t>(value, 255)));
}

HWY_INLINE Bytes load(const std::uint8_t* from) {
  return hn::LoadU(bytes, from);
}

HWY_INLINE Bytes look_up(const Lookup& table, Bytes index) {
  return hn::TableLookupBytesOr0(hn::LoadDup128(bytes, table.data()), index);
}

// -1 where the lanes are equal, else 0.
HWY_INLINE Bytes equal(Bytes a, Bytes b) {
  return hn::VecFromMask(bytes, hn::Eq(a, b));
}

// -1 where `a` is greater, else 0. For values under 128, since only signed bytes compare in one
// step.
HWY_INLINE Bytes above(Bytes a, Bytes b) {
  const hn::RebindToSigned<decltype(bytes)> small;
  return hn::BitCast(bytes,
                     hn::VecFromMask(small, hn::Gt(hn::BitCast(small, a), hn::BitCast(small, b))));
}

HWY_INLINE Bytes high_nibbles(Bytes packed) {
  return hn::And(hn::BitCast(bytes, hn::ShiftRight<4>(hn::BitCast(pairs, packed))), splat(15));
}

HWY_INLINE bool all_zero(Bytes v) {
  return hn::AllTrue(bytes, hn::Eq(v, hn::Zero(bytes)));
}

// A block's guesses, turned on their side.
struct alignas(64) Planes {
  template <std::size_t Length>
  void fill(std::size_t symbols, std::span<const Code> guesses) {
    // Five symbols fit in 32 bits, and narrowing those to bytes is half the work of narrowing 64.
    constexpr std::size_t per_word = 5;
    for (std::size_t first = 0; first < Length; first += per_word) {
      std::array<std::uint32_t, block_width> words;
      const std::size_t lowest = Code::shift(first + per_word - 1);
      const auto word_of = [&](Code guess) {
        return static_cast<std::uint32_t>(guess.bits() >> lowest);
      };
      std::fill(std::transform(guesses.begin(), guesses.end(), words.begin(), word_of), words.end(),
                word_of(guesses.back()));
      for (std::size_t p = first; p < std::min(Length, first + per_word); ++p) {
        const auto shift = static_cast<std::uint32_t>(Code::shift(p) - lowest);
        BlockBytes plane;
        for (std::size_t c = 0; c < block_width; ++c)
          plane[c] = static_cast<std::uint8_t>(words[c] >> shift & Code::mask);
        symbol_at[p] = plane;
      }
    }
    for (std::size_t c = 0; c < block_width; c += lanes) {
      std::array<Bytes, Length> guess;
      for (std::size_t p = 0; p < Length; ++p) guess[p] = load(&symbol_at[p][c]);
      for (std::size_t symbol = 0; symbol < symbols; ++symbol) {
        Bytes copies = hn::Zero(bytes);
        for (const Bytes held : guess) copies = hn::Sub(copies, equal(held, splat(symbol)));
        hn::StoreU(copies, bytes, &copies_of[symbol][c]);
      }
    }
  }

  std::array<BlockBytes, max_length> symbol_at;
  std::array<BlockBytes, max_symbols> copies_of;
};

template <std::size_t Length>
void score_normal(const Planes& planes, std::span<const Code> secrets, std::uint8_t* cells) {
  static constexpr Lookup triangular{0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55};
  constexpr bool narrow = Length <= 6;
  for (const Code secret : secrets) {
    // The secret's k-th copy of a symbol is matched if the guess has at least k of them.
    std::array<Bytes, Length> symbol;
    std::array<Bytes, Length> copies_before;
    for (std::size_t p = 0; p < Length; ++p) {
      symbol[p] = splat(secret[p]);
      std::size_t earlier = 0;
      for (std::size_t q = 0; q < p; ++q) earlier += secret[q] == secret[p] ? 1U : 0U;
      copies_before[p] = splat(earlier);
    }
    BlockBytes wide_row;
    std::uint8_t* row = narrow ? cells : wide_row.data();
    for (std::size_t c = 0; c < block_width; c += lanes) {
      Bytes bulls = hn::Zero(bytes);
      Bytes common = hn::Zero(bytes);
      for (std::size_t p = 0; p < Length; ++p) {
        bulls = hn::Sub(bulls, equal(load(&planes.symbol_at[p][c]), symbol[p]));
        common = hn::Sub(common, above(load(&planes.copies_of[secret[p]][c]), copies_before[p]));
      }
      const Bytes first = look_up(narrow ? CellFormat::first_cell : triangular, common);
      hn::StoreU(hn::Add(first, bulls), bytes, row + c);
    }
    if constexpr (!narrow) {
      std::array<std::uint16_t, block_width> slots;
      std::copy(wide_row.begin(), wide_row.end(), slots.begin());
      std::memcpy(cells, slots.data(), sizeof slots);
    }
    cells += narrow ? block_width : 2 * block_width;
  }
}

// For each position of each guess: 2 for green, 1 for yellow, 0 for grey.
void color_lanes(const Planes& planes, std::size_t length, Code secret, std::size_t column,
                 std::array<BlockBytes, max_length>& color) {
  std::array<Bytes, max_length> guess;
  std::array<Bytes, max_length> green;
  for (std::size_t p = 0; p < length; ++p) {
    guess[p] = load(&planes.symbol_at[p][column]);
    green[p] = equal(guess[p], splat(secret[p]));
  }
  for (std::size_t p = 0; p < length; ++p) {
    Bytes spare = hn::Zero(bytes);
    Bytes claimed = hn::Zero(bytes);
    for (std::size_t q = 0; q < length; ++q) {
      spare = hn::Sub(spare, hn::AndNot(green[q], equal(guess[p], splat(secret[q]))));
      if (q < p) claimed = hn::Sub(claimed, hn::AndNot(green[q], equal(guess[p], guess[q])));
    }
    const Bytes yellow = hn::Min(hn::SaturatedSub(spare, claimed), splat(1));
    hn::StoreU(hn::Max(yellow, hn::And(green[p], splat(2))), bytes, &color[p][column]);
  }
}

// One copy serves every length.
HWY_NOINLINE void score_easy(const Planes& planes, std::size_t length,
                             std::span<const Code> secrets, std::uint8_t* cells) {
  for (const Code secret : secrets) {
    std::array<BlockBytes, max_length> color;
    for (std::size_t c = 0; c < block_width; c += lanes) {
      color_lanes(planes, length, secret, c, color);
    }
    std::array<std::uint16_t, block_width> slots{};
    for (std::size_t p = 0; p < length; ++p) {
      for (std::size_t c = 0; c < block_width; ++c) {
        slots[c] = static_cast<std::uint16_t>(3 * slots[c] + color[p][c]);
      }
    }
    std::memcpy(cells, slots.data(), sizeof slots);
    cells += sizeof slots;
  }
}

template <std::size_t Length>
void score_length(const CellFormat& format, std::span<const Code> guesses,
                  std::span<const Code> secrets, std::uint8_t* cells) {
  Planes planes;
  planes.fill<Length>(format.variant.rules.symbols, guesses);
  if (format.variant.level == Level::easy) {
    score_easy(planes, Length, secrets, cells);
  } else {
    score_normal<Length>(planes, secrets, cells);
  }
}

void score(const CellFormat& format, std::span<const Code> guesses, std::span<const Code> secrets,
           std::uint8_t* cells) {
  static constexpr std::array by_length{
      score_length<1>, score_length<2>, score_length<3>, score_length<4>, score_length<5>,
      score_length<6>, score_length<7>, score_length<8>, score_length<9>, score_length<10>};
  by_length[format.variant.rules.length - 1](format, guesses, secrets, cells);
}

// Lookups that give each slot a field of `Bits` bits holding 1, spread over as many bytes as that
// takes. Lookup `i` serves the slots from `i * 8 / Bits`.
template <std::size_t Bits>
constexpr auto one_hot_lookups() {
  constexpr std::size_t per_byte = 8 / Bits;
  std::array<Lookup, CellFormat::narrow_slots / per_byte> lookups{};
  for (std::size_t slot = 0; slot < CellFormat::narrow_slots; ++slot) {
    lookups[slot / per_byte][slot % 16] = static_cast<std::uint8_t>(1U << (slot % per_byte * Bits));
  }
  return lookups;
}

HWY_INLINE Bytes in_bank(Bytes cells, std::size_t slot) {
  return slot < 16 ? cells : hn::Xor(cells, splat(0x80));
}

template <std::size_t Groups>
std::size_t reach_in_groups(std::size_t win_slot, BlockRows block, std::size_t known,
                            BlockBytes& reach) {
  static constexpr auto bit_of = one_hot_lookups<1>();
  static constexpr Lookup bits_in{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  // As many vectors at a time as leave the accumulators in registers.
  constexpr std::size_t abreast = lanes == 64 || Groups > 2 ? 2 : 4;
  Bytes greatest = hn::Zero(bytes);
  for (std::size_t c = 0; c < block_width; c += abreast * lanes) {
    std::array<std::array<Bytes, Groups>, abreast> seen;
    for (auto& groups : seen) groups.fill(hn::Zero(bytes));
    for (const std::uint32_t row : block.rows) {
      for (std::size_t v = 0; v < abreast; ++v) {
        const Bytes cells = load(block.cells + row * block_width + c + v * lanes);
        for (std::size_t g = 0; g < Groups; ++g) {
          seen[v][g] = hn::Or(seen[v][g], look_up(bit_of[g], in_bank(cells, g * 8)));
        }
      }
    }
    for (std::size_t v = 0; v < abreast; ++v) {
      Bytes sum = hn::Min(hn::And(seen[v][Groups - 1], splat(1U << win_slot % 8)), splat(1));
      for (const Bytes bits : seen[v]) {
        sum = hn::Add(sum, hn::Add(look_up(bits_in, hn::And(bits, splat(15))),
                                   look_up(bits_in, high_nibbles(bits))));
      }
      hn::StoreU(sum, bytes, &reach[c + v * lanes]);
      greatest = hn::Max(greatest, sum);
    }
  }
  while (!all_zero(hn::SaturatedSub(greatest, splat(known)))) ++known;
  return known;
}

std::size_t reach(const CellFormat& format, BlockRows block, std::size_t known, BlockBytes& out) {
  static constexpr std::array by_groups{reach_in_groups<1>, reach_in_groups<2>, reach_in_groups<3>,
                                        reach_in_groups<4>};
  return by_groups[format.win_slot / 8](format.win_slot, block, known, out);
}

// Two slots share a byte, which halves the work, and is emptied before a nibble can overflow.
template <std::size_t SlotPairs>
void count_in_nibbles(BlockRows block, BlockSizes& sizes) {
  static constexpr auto nibble_of = one_hot_lookups<4>();
  constexpr std::size_t nibble_max = 15;
  for (std::size_t c = 0; c < block_width; c += lanes) {
    for (std::size_t first = 0; first < block.rows.size(); first += nibble_max) {
      std::array<Bytes, SlotPairs> counts;
      counts.fill(hn::Zero(bytes));
      const std::size_t rows = std::min(nibble_max, block.rows.size() - first);
      for (const std::uint32_t row : block.rows.subspan(first, rows)) {
        const Bytes cells = load(block.cells + row * block_width + c);
        for (std::size_t i = 0; i < SlotPairs; ++i) {
          counts[i] = hn::Add(counts[i], look_up(nibble_of[i], in_bank(cells, 2 * i)));
        }
      }
      for (std::size_t slot = 0; slot < 2 * SlotPairs; slot += 2) {
        Bytes even = hn::And(counts[slot / 2], splat(15));
        Bytes odd = high_nibbles(counts[slot / 2]);
        if (first > 0) {
          even = hn::Add(even, load(&sizes[slot][c]));
          odd = hn::Add(odd, load(&sizes[slot + 1][c]));
        }
        hn::StoreU(even, bytes, &sizes[slot][c]);
        hn::StoreU(odd, bytes, &sizes[slot + 1][c]);
      }
    }
  }
}

void count(const CellFormat& format, BlockRows block, BlockSizes& sizes) {
  static constexpr std::array by_length{count_in_nibbles<2>,  count_in_nibbles<3>,
                                        count_in_nibbles<5>,  count_in_nibbles<8>,
                                        count_in_nibbles<11>, count_in_nibbles<15>};
  by_length[format.variant.rules.length - 1](block, sizes);
}

BlockMask sift(const CellFormat& format, const BlockSizes& sizes, const BlockBytes& reach,
               const Sieve& sieve) {
  // Lifts "excess - reach" above zero. Sums that saturate only let more through.
  constexpr std::int64_t lift = CellFormat::narrow_slots;
  std::array<std::uint8_t, sizeof(BlockMask) + 8> bits{};
  if (sieve.slack + lift < 0) return {};
  for (std::size_t c = 0; c < block_width; c += lanes) {
    Bytes excess = hn::Sub(splat(lift), load(&reach[c]));
    Bytes largest = hn::Zero(bytes);
    for (std::size_t slot = 0; slot < format.win_slot; ++slot) {
      const Bytes size = load(&sizes[slot][c]);
      largest = hn::Max(largest, size);
      for (const std::uint8_t cap : sieve.caps) {
        excess = hn::SaturatedAdd(excess, hn::SaturatedSub(size, splat(cap)));
      }
    }
    const Bytes objections =
        hn::Or(hn::SaturatedSub(excess, splat(static_cast<std::size_t>(sieve.slack + lift))),
               hn::Or(hn::SaturatedSub(largest, splat(sieve.largest_part)),
                      hn::SaturatedSub(splat(sieve.least_reach), load(&reach[c]))));
    hn::StoreMaskBits(bytes, hn::Eq(objections, hn::Zero(bytes)), &bits[c / 8]);
  }
  BlockMask passed;
  std::memcpy(passed.data(), bits.data(), sizeof passed);
  return passed;
}

constexpr Kernels kernels{lanes == 64 ? "avx512" : (lanes == 32 ? "avx2" : "ssse3"), score, reach,
                          count, sift};

}  // namespace
}  // namespace bulls::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace bulls {

std::span<const Kernels* const> supported_kernels() {
  static const std::vector<const Kernels*> supported = [] {
    std::vector<const Kernels*> found;
#if HWY_TARGETS & HWY_AVX3
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq")) {
      found.push_back(&N_AVX3::kernels);
    }
#endif
#if HWY_TARGETS & HWY_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("fma")) {
      found.push_back(&N_AVX2::kernels);
    }
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (__builtin_cpu_supports("ssse3")) found.push_back(&N_SSSE3::kernels);
#endif
    found.push_back(&portable_kernels);
    return found;
  }();
  return supported;
}

}  // namespace bulls
#endif
