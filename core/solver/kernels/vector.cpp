// The kernels in vector instructions. Highway compiles this file once for each target; the choice
// among them is made here too, because loading Highway's library would slow every start.

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

#include "core/solver/kernels/kernels.hpp"
#include "core/solver/kernels/x86_features.hpp"

#if !defined(__x86_64__) && !defined(__i386__)
// Every 64-bit ARM has NEON, so there is nothing to choose. Where Highway thinks that it can ask
// the system, it builds for cryptographic instructions too, which some lack.
#define HWY_COMPILE_ONLY_STATIC
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/solver/kernels/vector.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_ARCH_ARM_A64 && defined(__ARM_NEON) && !HWY_HAVE_SCALABLE
#define BULLS_NEON
#endif

#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSSE3 || \
    defined(BULLS_NEON)
HWY_BEFORE_NAMESPACE();
namespace bulls::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::ScalableTag<std::uint8_t> bytes;
constexpr hn::ScalableTag<std::uint16_t> pairs;
using Bytes = hn::Vec<decltype(bytes)>;
constexpr std::size_t lanes = hn::MaxLanes(bytes);
using Lookup = std::array<std::uint8_t, 16>;

// The first wide slot for each number of symbols in common.
constexpr Lookup triangular{0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55};

HWY_INLINE Bytes splat(std::size_t value) {
  return hn::Set(bytes, static_cast<std::uint8_t>(std::min<std::size_t>(value, 255)));
}

HWY_INLINE Bytes load(const std::uint8_t* from) {
  return hn::LoadU(bytes, from);
}

HWY_INLINE void prefetch(const std::uint8_t* from, std::size_t vectors) {
  for (std::size_t at = 0; at < vectors * lanes; at += 64) __builtin_prefetch(from + at);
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

template <std::size_t Length>
void fill_planes(std::size_t symbols, std::span<const Code> guesses, Planes& planes) {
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
      planes.symbol_at[p] = plane;
    }
  }
  for (std::size_t c = 0; c < block_width; c += lanes) {
    std::array<Bytes, Length> guess;
    for (std::size_t p = 0; p < Length; ++p) guess[p] = load(&planes.symbol_at[p][c]);
    for (std::size_t symbol = 0; symbol < symbols; ++symbol) {
      Bytes copies = hn::Zero(bytes);
      for (const Bytes held : guess) copies = hn::Sub(copies, equal(held, splat(symbol)));
      hn::StoreU(copies, bytes, &planes.copies_of[symbol][c]);
    }
  }
}

template <std::size_t Length>
void score_normal(const Planes& planes, std::span<const Code> secrets, std::uint8_t* cells) {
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
HWY_INLINE void color_lanes(std::size_t length, const std::array<Bytes, max_length>& secret,
                            const std::array<Bytes, max_length>& guess, std::size_t column,
                            std::array<BlockBytes, max_length>& color) {
  std::array<Bytes, max_length> green;
  for (std::size_t p = 0; p < length; ++p) green[p] = equal(guess[p], secret[p]);
  for (std::size_t p = 0; p < length; ++p) {
    Bytes spare = hn::Zero(bytes);
    Bytes claimed = hn::Zero(bytes);
    for (std::size_t q = 0; q < length; ++q) {
      spare = hn::Sub(spare, hn::AndNot(green[q], equal(guess[p], secret[q])));
      if (q < p) claimed = hn::Sub(claimed, hn::AndNot(green[q], equal(guess[p], guess[q])));
    }
    const Bytes yellow = hn::Min(hn::SaturatedSub(spare, claimed), splat(1));
    hn::StoreU(hn::Max(yellow, hn::And(green[p], splat(2))), bytes, &color[p][column]);
  }
}

HWY_INLINE std::array<std::uint16_t, block_width> slots_of_colors(
    std::size_t length, const std::array<BlockBytes, max_length>& color) {
  std::array<std::uint16_t, block_width> slots{};
  for (std::size_t p = 0; p < length; ++p) {
    for (std::size_t c = 0; c < block_width; ++c)
      slots[c] = static_cast<std::uint16_t>(3 * slots[c] + color[p][c]);
  }
  return slots;
}

// One copy serves every length.
HWY_NOINLINE void score_easy(const Planes& planes, std::size_t length,
                             std::span<const Code> secrets, std::uint8_t* cells) {
  for (const Code code : secrets) {
    std::array<BlockBytes, max_length> color;
    std::array<Bytes, max_length> secret;
    std::array<Bytes, max_length> guess;
    for (std::size_t p = 0; p < length; ++p) secret[p] = splat(code[p]);
    for (std::size_t c = 0; c < block_width; c += lanes) {
      for (std::size_t p = 0; p < length; ++p) guess[p] = load(&planes.symbol_at[p][c]);
      color_lanes(length, secret, guess, c, color);
    }
    const auto slots = slots_of_colors(length, color);
    std::memcpy(cells, slots.data(), sizeof slots);
    cells += sizeof slots;
  }
}

template <std::size_t Length>
void score_length(const CellFormat& format, std::span<const Code> guesses,
                  std::span<const Code> secrets, std::uint8_t* cells) {
  Planes planes;
  fill_planes<Length>(format.variant.rules.symbols, guesses, planes);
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

void turn(const CellFormat& format, std::span<const Code> secrets, Planes& planes) {
  static constexpr std::array by_length{
      fill_planes<1>, fill_planes<2>, fill_planes<3>, fill_planes<4>, fill_planes<5>,
      fill_planes<6>, fill_planes<7>, fill_planes<8>, fill_planes<9>, fill_planes<10>};
  by_length[format.variant.rules.length - 1](format.variant.rules.symbols, secrets, planes);
}

void answer_easy(std::size_t length, const Planes& secrets, Code guess, std::uint16_t* slots) {
  std::array<BlockBytes, max_length> color;
  std::array<Bytes, max_length> secret;
  std::array<Bytes, max_length> guessed;
  for (std::size_t p = 0; p < length; ++p) guessed[p] = splat(guess[p]);
  for (std::size_t c = 0; c < block_width; c += lanes) {
    for (std::size_t p = 0; p < length; ++p) secret[p] = load(&secrets.symbol_at[p][c]);
    color_lanes(length, secret, guessed, c, color);
  }
  const auto in_base_3 = slots_of_colors(length, color);
  std::copy(in_base_3.begin(), in_base_3.end(), slots);
}

void answer(const CellFormat& format, const Planes& secrets, Code guess, std::uint16_t* slots) {
  if (format.variant.level == Level::easy)
    return answer_easy(format.variant.rules.length, secrets, guess, slots);
  static constexpr Lookup first_narrow_slot{0, 1, 3, 6, 10, 16, 22};
  std::array<Bytes, block_width / lanes> bulls;
  bulls.fill(hn::Zero(bytes));
  auto common = bulls;
  std::array<std::uint8_t, hole + 1> copies{};
  for (std::size_t p = 0; p < format.variant.rules.length; ++p) {
    const Symbol symbol = guess[p];
    if (symbol == hole) continue;
    const Bytes copies_before = hn::Set(bytes, copies[symbol]++);
    for (std::size_t v = 0; v < bulls.size(); ++v) {
      bulls[v] = hn::Sub(bulls[v], equal(load(&secrets.symbol_at[p][v * lanes]), splat(symbol)));
      common[v] =
          hn::Sub(common[v], above(load(&secrets.copies_of[symbol][v * lanes]), copies_before));
    }
  }
  BlockBytes in_bytes;
  for (std::size_t v = 0; v < bulls.size(); ++v) {
    const Bytes first = look_up(format.narrow ? first_narrow_slot : triangular, common[v]);
    hn::StoreU(hn::Add(first, bulls[v]), bytes, &in_bytes[v * lanes]);
  }
  std::copy(in_bytes.begin(), in_bytes.end(), slots);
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
      const std::size_t offset = row * block_width + c;
      prefetch(block.next + offset, abreast);
      for (std::size_t v = 0; v < abreast; ++v) {
        const Bytes cells = load(block.cells + offset + v * lanes);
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
// One call takes as many pairs as leave everything in registers, and is kept apart so that they do.
template <std::size_t FirstPair, std::size_t Pairs, bool FindsWin>
HWY_NOINLINE void count_pairs(BlockRows block, std::size_t win_slot, BlockSizes& sizes) {
  static constexpr auto nibble_of = one_hot_lookups<4>();
  constexpr std::size_t nibble_max = 15;
  constexpr std::size_t abreast = 2;
  const std::uint32_t* const end = block.rows.data() + block.rows.size();
  for (std::size_t c = 0; c < block_width; c += abreast * lanes) {
    std::array<Bytes, abreast> highest;
    highest.fill(hn::Zero(bytes));
    for (const std::uint32_t* row = block.rows.data(); row != end;) {
      const bool is_first = row == block.rows.data();
      std::array<std::array<Bytes, Pairs>, abreast> counts;
      for (auto& some : counts) some.fill(hn::Zero(bytes));
      for (const std::uint32_t* last = row + std::min<std::ptrdiff_t>(nibble_max, end - row);
           row != last; ++row) {
        const std::size_t offset = *row * block_width + c;
        if (FirstPair == 0) prefetch(block.next + offset, abreast);
        for (std::size_t v = 0; v < abreast; ++v) {
          const Bytes cells = load(block.cells + offset + v * lanes);
          if (FindsWin) highest[v] = hn::Max(highest[v], cells);
          for (std::size_t i = 0; i < Pairs; ++i) {
            counts[v][i] = hn::Add(
                counts[v][i], look_up(nibble_of[FirstPair + i], in_bank(cells, 2 * FirstPair)));
          }
        }
      }
      for (std::size_t v = 0; v < abreast; ++v) {
        for (std::size_t i = 0; i < Pairs; ++i) {
          std::uint8_t* const evens = &sizes[2 * (FirstPair + i)][c + v * lanes];
          std::uint8_t* const odds = &sizes[2 * (FirstPair + i) + 1][c + v * lanes];
          const Bytes even = hn::And(counts[v][i], splat(15));
          const Bytes odd = high_nibbles(counts[v][i]);
          hn::StoreU(is_first ? even : hn::Add(even, load(evens)), bytes, evens);
          hn::StoreU(is_first ? odd : hn::Add(odd, load(odds)), bytes, odds);
        }
      }
    }
    // The win has the highest cell, and one secret at most.
    const Bytes win = splat(win_slot < 16 ? win_slot : win_slot - 16 + 0x80);
    for (std::size_t v = 0; v < abreast && FindsWin; ++v)
      hn::StoreU(hn::And(equal(highest[v], win), splat(1)), bytes, &sizes[win_slot][c + v * lanes]);
  }
}

// One slot that was not counted has the rows that the others lack.
template <std::size_t Slot, std::size_t WinSlot>
void count_the_rest(std::size_t rows, BlockSizes& sizes) {
  for (std::size_t c = 0; c < block_width; c += lanes) {
    hn::StoreU(hn::Zero(bytes), bytes, &sizes[Slot + 1][c]);
    hn::StoreU(hn::Zero(bytes), bytes, &sizes[WinSlot - 1][c]);
    Bytes rest = splat(rows);
    for (std::size_t slot = 0; slot <= WinSlot; ++slot) {
      if (slot != Slot) rest = hn::Sub(rest, load(&sizes[slot][c]));
    }
    hn::StoreU(rest, bytes, &sizes[Slot][c]);
  }
}

// No answer has slot 15, or the slot before the win.
void count(const CellFormat& format, BlockRows block, BlockSizes& sizes) {
  const std::size_t win = format.win_slot;
  switch (format.variant.rules.length) {
    case 4:
      count_pairs<0, 3, false>(block, win, sizes);
      count_pairs<3, 3, true>(block, win, sizes);
      return count_the_rest<12, 14>(block.rows.size(), sizes);
    case 5:
      count_pairs<0, 4, false>(block, win, sizes);
      count_pairs<4, 3, false>(block, win, sizes);
      count_pairs<8, 2, true>(block, win, sizes);
      return count_the_rest<14, 21>(block.rows.size(), sizes);
    case 6:
      count_pairs<0, 4, false>(block, win, sizes);
      count_pairs<4, 3, false>(block, win, sizes);
      count_pairs<8, 3, false>(block, win, sizes);
      count_pairs<11, 3, true>(block, win, sizes);
      return count_the_rest<14, 28>(block.rows.size(), sizes);
    default:
      count_pairs<0, 2, false>(block, win, sizes);
      count_pairs<2, 2, true>(block, win, sizes);
      sizes[win - 1].fill(0);
  }
}

void weigh(const CellFormat& format, const BlockSizes& sizes, std::span<const std::uint32_t> caps,
           Weights<std::uint8_t>& weights) {
  const std::size_t win_slot = format.win_slot;
  for (std::size_t c = 0; c < block_width; c += lanes) {
    const Bytes wins = load(&sizes[win_slot][c]);
    const Bytes first_cap = splat(caps.empty() ? max_counted_rows : caps.front());
    Bytes reach = hn::Add(wins, wins);
    Bytes largest = hn::Zero(bytes);
    Bytes excess = hn::Zero(bytes);
    for (std::size_t slot = 0; slot < win_slot; ++slot) {
      const Bytes size = load(&sizes[slot][c]);
      reach = hn::Add(reach, hn::Min(size, splat(1)));
      largest = hn::Max(largest, size);
      excess = hn::SaturatedAdd(excess, hn::SaturatedSub(size, first_cap));
    }
    for (std::size_t i = 1; i < caps.size(); ++i) {
      const Bytes cap = splat(caps[i]);
      if (all_zero(hn::SaturatedSub(largest, cap))) break;
      for (std::size_t slot = 0; slot < win_slot; ++slot)
        excess = hn::SaturatedAdd(excess, hn::SaturatedSub(load(&sizes[slot][c]), cap));
    }
    hn::StoreU(reach, bytes, &weights.reach[c]);
    hn::StoreU(largest, bytes, &weights.largest[c]);
    hn::StoreU(excess, bytes, &weights.excess[c]);
  }
}

template <typename Number>
BlockFloors floors_of(const Weights<Number>& weights, const FloorRule& rule,
                      std::int32_t* __restrict floors, std::uint16_t* __restrict reach) {
  return apply_floor_rule(weights, rule, floors, reach);
}

BlockMask sift(const Weights<std::uint8_t>& weights, const Sieve& sieve) {
  std::array<std::uint8_t, sizeof(BlockMask) + 8> bits{};
  for (std::size_t c = 0; c < block_width; c += lanes) {
    const Bytes objections =
        hn::Or(hn::SaturatedSub(load(&weights.largest[c]), splat(sieve.largest_part)),
               hn::SaturatedSub(splat(sieve.least_reach), load(&weights.reach[c])));
    hn::StoreMaskBits(bytes, hn::Eq(objections, hn::Zero(bytes)), &bits[c / 8]);
  }
  BlockMask passed;
  std::memcpy(passed.data(), bits.data(), sizeof passed);
  return passed;
}

#ifdef BULLS_NEON
constexpr std::string_view name = "neon";
#else
constexpr std::string_view name = lanes == 64 ? "avx512" : (lanes == 32 ? "avx2" : "ssse3");
#endif
constexpr Kernels kernels{name,
                          score,
                          turn,
                          answer,
                          reach,
                          count,
                          weigh,
                          floors_of<std::uint8_t>,
                          floors_of<std::int32_t>,
                          sift};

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
    if (runs_avx512()) found.push_back(&N_AVX3::kernels);
#endif
#if HWY_TARGETS & HWY_AVX2
    if (runs_avx2()) found.push_back(&N_AVX2::kernels);
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (runs_ssse3()) found.push_back(&N_SSSE3::kernels);
#endif
#ifdef BULLS_NEON
    found.push_back(&HWY_STATIC_DISPATCH(kernels));
#endif
    found.push_back(&portable_kernels);
    return found;
  }();
  return supported;
}

}  // namespace bulls
#endif
