// What the kernels that scan and survey by multisets have in common.
// It is included once for each target, so it has no guard.

namespace bulls::HWY_NAMESPACE {
namespace {

// Writes the bit sets of the secrets that lie in exactly 0, 1, 2... of the table's bit sets that
// begin at `starts`.
template <std::size_t Length>
HWY_INLINE void count_bit_sets(const MultisetTable& table,
                               const std::array<std::size_t, Length>& starts, std::uint64_t* out) {
  const std::uint64_t* const sets = table.bit_sets.data();
  const std::size_t stride = table.stride;
  for (std::size_t w = 0, end = table.words(); w < end; w += lanes / 8) {
    std::array<hn::Vec<decltype(longs)>, Length + 1> exactly;
    exactly[0] = hn::Load(longs, sets + w);
#pragma GCC unroll 6
    for (std::size_t p = 0; p < Length; ++p) {
      const auto in = hn::Load(longs, sets + starts[p] + w);
      exactly[p + 1] = hn::And(in, exactly[p]);
      for (std::size_t k = p; k > 0; --k)
        exactly[k] = hn::Xor(exactly[k], hn::And(in, hn::Xor(exactly[k], exactly[k - 1])));
      exactly[0] = hn::AndNot(in, exactly[0]);
    }
    for (std::size_t k = 0; k <= Length; ++k) hn::Store(exactly[k], longs, out + k * stride + w);
  }
}

// A guess's k-th copy of a symbol is in common with the secrets that have k copies or more.
template <std::size_t Length>
HWY_INLINE void find_classes(const MultisetTable& table, Code guess, std::uint64_t* out) {
  std::array<std::size_t, Length> starts;
#pragma GCC unroll 6
  for (std::size_t p = 0; p < Length; ++p) {
    std::size_t copies_before = 0;
    for (std::size_t q = 0; q < p; ++q) copies_before += guess[q] == guess[p] ? 1U : 0U;
    starts[p] = table.start_of(guess[p], Length + copies_before);
  }
  count_bit_sets(table, starts, out);
}

template <std::size_t Length>
void split(const MultisetTable& table, Code guess, std::uint64_t* bit_sets, std::uint32_t* sizes) {
  const std::size_t stride = table.stride;
  std::uint64_t* const by_bulls = bit_sets + (Length + 1) * stride;
  std::array<std::size_t, Length> starts;
  for (std::size_t p = 0; p < Length; ++p) starts[p] = table.start_of(guess[p], p);
  count_bit_sets(table, starts, by_bulls);
  find_classes<Length>(table, guess, bit_sets);
  std::array<std::uint32_t, most_reach_in(Length) + Length - 1> sums{};
  for (std::size_t w = 0, end = table.words(); w < end; ++w) {
#pragma GCC unroll 7
    for (std::size_t common = 0; common <= Length; ++common) {
      for (std::size_t bulls = 0; bulls < parts_with_common(common, Length); ++bulls) {
        sums[most_reach_in(common) + bulls] += static_cast<std::uint32_t>(
            hwy::PopCount(bit_sets[common * stride + w] & by_bulls[bulls * stride + w]));
      }
    }
  }
  std::copy(sums.begin(), sums.end(), sizes);
}

// Lists the `numbers` of the secrets in both bit sets, and returns how many they are.
HWY_INLINE std::size_t list_members(const MultisetTable& table, const std::uint64_t* one,
                                    const std::uint64_t* other, const std::uint32_t* numbers,
                                    std::uint32_t* out) {
  std::size_t count = 0;
  for (std::size_t w = 0, end = table.words(); w < end; ++w) {
    const std::uint64_t members = one[w] & other[w];
    // Some processors make a compression wait for the last that wrote to its register, so several
    // are kept at once.
    for (std::size_t first = 0; first < 64; first += lanes) {
      std::array<hn::Vec<decltype(quads)>, 4> some;
      for (std::size_t i = 0; i < some.size(); ++i) {
        const auto bits =
            std::bit_cast<std::array<std::uint8_t, 8>>(members >> (first + i * lanes / 4));
        some[i] = hn::CompressBits(hn::LoadU(quads, numbers + 64 * w + first + i * lanes / 4),
                                   bits.data());
      }
      for (std::size_t i = 0; i < some.size(); ++i) {
        hn::StoreU(some[i], quads, out + count);
        count += hwy::PopCount(members >> (first + i * lanes / 4) & ((1U << lanes / 4) - 1));
      }
    }
  }
  return count;
}

HWY_INLINE Bytes entries_of(const GuessMultiset& multiset, std::size_t symbols, Bytes held) {
  if (symbols <= 16) return look_up(multiset.entries[0], hn::And(held, splat(0x8F)));
  Bytes entries = hn::Zero(bytes);
  for (std::size_t bank = 0; bank < multiset.entries.size(); ++bank) {
    const Bytes index = hn::Xor(held, splat(16 * bank));
    entries =
        hn::Or(entries, look_up(multiset.entries[bank], hn::Or(index, above(index, splat(15)))));
  }
  return entries;
}

// Writes for each secret its rows in the tables of the multiset's pattern, a byte for each table.
// Without `WithCommon`, those rows add up to the bulls alone.
template <std::size_t Length, bool WithCommon>
HWY_INLINE void find_pattern_rows(const GuessMultiset& multiset, std::size_t symbols,
                                  const std::uint64_t* symbol_bytes,
                                  const std::uint64_t* copy_bytes, std::size_t count,
                                  std::uint32_t* out) {
  constexpr PatternLayout layout(Length);
  // Two neighbouring digits have the same weight, and their products never carry.
  constexpr std::uint64_t weights = layout.weight_of(0) | layout.weight_of(2) << 16 |
                                    layout.weight_of(4) << 32 | layout.weight_of(6) << 48;
  const hn::Half<decltype(quads)> half;
  for (std::size_t i = 0; i < round_up(count, rows_at_once); i += lanes / 8) {
    const Bytes entries =
        entries_of(multiset, symbols, hn::BitCast(bytes, hn::LoadU(longs, symbol_bytes + i)));
    auto digits = hn::BitCast(longs, hn::And(entries, splat(15)));
    if constexpr (WithCommon) {
      const auto is_common =
          is_above(entries, hn::BitCast(bytes, hn::LoadU(longs, copy_bytes + i)));
      digits = hn::Or(
          digits, hn::ShiftLeft<8 * Length>(hn::SumsOf8(hn::IfThenElseZero(is_common, splat(1)))));
    }
    auto sums = hn::BitCast(
        longs, hn::Mul(hn::BitCast(pairs, digits), hn::BitCast(pairs, hn::Set(longs, weights))));
    sums = hn::Add(sums, hn::ShiftRight<32>(sums));
    if constexpr (layout.tables == 2) {
      static constexpr Lookup spread{0, 0x80, 1, 0x80, 0x80, 0x80, 0x80, 0x80,
                                     8, 0x80, 9, 0x80, 0x80, 0x80, 0x80, 0x80};
      sums = hn::Add(sums, hn::ShiftRight<16>(sums));
      sums = hn::ShiftLeft<6>(
          hn::TableLookupBytesOr0(sums, hn::BitCast(longs, hn::LoadDup128(bytes, spread.data()))));
    }
    hn::StoreU(hn::TruncateTo(half, sums), half, out + i);
  }
}

// Gives the cells of a secret for a vector of arrangements.
template <std::size_t Length>
class PatternCells {
 public:
  HWY_INLINE PatternCells(const GuessMultiset& multiset, std::size_t first,
                          const std::uint32_t* rows)
      : cells_(multiset.cells + first / widest_vector * layout.block_bytes + first % widest_vector),
        rows_(reinterpret_cast<const std::uint8_t*>(rows)) {}

  HWY_INLINE Bytes operator()(std::size_t secret) const {
    Bytes sum = hn::Zero(bytes);
    for (std::size_t t = 0; t < layout.tables; ++t) {
      std::conditional_t<layout.tables == 2, std::uint16_t, std::uint8_t> row = 0;
      std::memcpy(&row, rows_ + 4 * secret + t * sizeof row, sizeof row);
      sum = hn::Add(sum, hn::Load(bytes, cells_ + t * layout.rows * widest_vector +
                                             row * (sizeof row == 1 ? widest_vector : 1)));
    }
    return sum;
  }

 private:
  static constexpr PatternLayout layout{Length};

  const std::uint8_t* cells_;
  const std::uint8_t* rows_;
};

// Gives the symbols that a secret has in common with a vector of multisets.
struct CommonCells {
  HWY_INLINE Bytes operator()(std::size_t secret) const {
    return hn::Load(bytes, first + offsets[secret]);
  }

  const std::uint8_t* first;
  const std::uint32_t* offsets;
};

// So many rows are tallied at a time, since their counts must fit in a byte.
constexpr std::size_t most_tallied = max_counted_rows / rows_at_once * rows_at_once;

// Counts the cells of each column that are 0, 1... `Most`, in the rows from `first` to `end`. The
// rows that follow must hold 0. Two counts share a byte, which halves the work.
template <std::size_t Most, typename CellsAt>
HWY_INLINE auto tally(std::size_t first, std::size_t end, const CellsAt& cells_at) {
  constexpr std::size_t shared = (Most + 1) / 2;
  static constexpr std::array<Lookup, 3> nibble_of{Lookup{0, 1, 16}, Lookup{0, 0, 0, 1, 16},
                                                   Lookup{0, 0, 0, 0, 0, 1, 16}};
  std::array<Bytes, 2 * shared + 1> sums;
  sums.fill(hn::Zero(bytes));
  for (std::size_t row = first; row < end; row += rows_at_once) {
    std::array<Bytes, shared> counts;
    counts.fill(hn::Zero(bytes));
    for (std::size_t r = 0; r < rows_at_once; ++r) {
      const Bytes cells = cells_at(row + r);
      for (std::size_t i = 0; i < shared; ++i)
        counts[i] = hn::Add(counts[i], look_up(nibble_of[i], cells));
    }
    for (std::size_t i = 0; i < shared; ++i) {
      sums[2 * i + 1] = hn::Add(sums[2 * i + 1], hn::And(counts[i], splat(15)));
      sums[2 * i + 2] = hn::Add(sums[2 * i + 2], high_nibbles(counts[i]));
    }
  }
  sums[0] = splat(end - first);
  for (std::size_t value = 1; value <= Most; ++value) sums[0] = hn::Sub(sums[0], sums[value]);
  return sums;
}

// Fills the rest of the last run of a list.
HWY_INLINE void pad(std::uint32_t* end, std::uint32_t value) {
  std::fill_n(end, rows_at_once, value);
}

}  // namespace
}  // namespace bulls::HWY_NAMESPACE
