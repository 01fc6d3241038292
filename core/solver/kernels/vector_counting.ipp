// The kernels that count and weigh the parts of guesses.
// It is included once for each target, so it has no guard.

namespace bulls::HWY_NAMESPACE {
namespace {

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

// The answers that a vector of columns has had, a bit for each slot, in so many groups of eight.
template <std::size_t Groups>
class SeenAnswers {
 public:
  HWY_INLINE void clear() { seen_.fill(hn::Zero(bytes)); }

  HWY_INLINE void add(Bytes cells) {
    static constexpr auto bit_of = one_hot_lookups<1>();
    for (std::size_t g = 0; g < Groups; ++g)
      seen_[g] = hn::Or(seen_[g], look_up(bit_of[g], in_bank(cells, g * 8)));
  }

  // The win lies in the last group.
  [[nodiscard]] HWY_INLINE Bytes reach(std::size_t win_bit) const {
    static constexpr Lookup bits_in{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    Bytes sum = hn::Min(hn::And(seen_[Groups - 1], splat(win_bit)), splat(1));
    for (const Bytes bits : seen_) {
      sum = hn::Add(sum, hn::Add(look_up(bits_in, hn::And(bits, splat(15))),
                                 look_up(bits_in, high_nibbles(bits))));
    }
    return sum;
  }

 private:
  std::array<Bytes, Groups> seen_;
};

template <std::size_t Groups>
std::size_t reach_in_groups(std::size_t win_slot, BlockRows block, std::size_t known,
                            BlockBytes& reach) {
  // As many vectors at a time as leave the accumulators in registers.
  constexpr std::size_t abreast = lanes == 64 || Groups > 2 ? 2 : 4;
  Bytes greatest = hn::Zero(bytes);
  for (std::size_t c = 0; c < block_width; c += abreast * lanes) {
    std::array<SeenAnswers<Groups>, abreast> seen;
    for (auto& some : seen) some.clear();
    for (const std::uint32_t row : block.rows) {
      const std::size_t offset = row * block_width + c;
      prefetch(block.next + offset, abreast);
      for (std::size_t v = 0; v < abreast; ++v) seen[v].add(load(block.cells + offset + v * lanes));
    }
    for (std::size_t v = 0; v < abreast; ++v) {
      const Bytes sum = seen[v].reach(1U << win_slot % 8);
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

constexpr std::size_t vectors_in_row = block_width / lanes;

// The slots of a vector of columns of wide cells, whose low bytes are the even ones.
HWY_INLINE Bytes slots_at(BlockRows block, std::size_t row, std::size_t column) {
  const std::size_t offset = 2 * (block_width * block.rows[row] + column);
  prefetch(block.next + offset, 2);
  return hn::ConcatEven(bytes, load(block.cells + offset + lanes), load(block.cells + offset));
}

// A row begins a new part if no earlier row has its slot. Its flag starts at 1, and the least of
// that and its differences from the earlier rows is 0 otherwise.
HWY_INLINE Bytes reach_of_columns(BlockRows block, std::size_t column, Bytes win) {
  constexpr std::size_t abreast = 4;
  std::array<Bytes, max_compared_rows + abreast> earlier;
  const std::size_t rows = block.rows.size();
  Bytes parts = hn::Zero(bytes);
  Bytes cannot_win = splat(1);
  for (std::size_t first = 0; first < rows; first += abreast) {
    std::array<Bytes, abreast> own;
    std::array<Bytes, abreast> is_new;
    for (std::size_t i = 0; i < abreast; ++i) {
      // Past the end the last row is repeated, which adds no part.
      own[i] = slots_at(block, std::min(first + i, rows - 1), column);
      earlier[first + i] = own[i];
      cannot_win = hn::Min(cannot_win, hn::Xor(own[i], win));
      is_new[i] = splat(1);
      for (std::size_t j = 0; j < i; ++j) is_new[i] = hn::Min(is_new[i], hn::Xor(own[i], own[j]));
    }
    for (std::size_t j = 0; j < first; ++j) {
      for (std::size_t i = 0; i < abreast; ++i)
        is_new[i] = hn::Min(is_new[i], hn::Xor(own[i], earlier[j]));
    }
    for (const Bytes each : is_new) parts = hn::Add(parts, each);
  }
  return hn::Sub(hn::Add(parts, splat(1)), cannot_win);
}

std::size_t reach_by_pairs(const CellFormat& format, BlockRows block, const BlockMask& among,
                           BlockBytes& reach) {
  Bytes greatest = hn::Zero(bytes);
  for (std::size_t c = 0; c < block_width; c += lanes) {
    const std::uint64_t bits = among[c / 64] >> c % 64 & ~std::uint64_t{0} >> (64 - lanes);
    if (bits == 0) continue;
    const Bytes found = reach_of_columns(block, c, splat(format.win_slot));
    hn::StoreU(found, bytes, &reach[c]);
    const auto wanted = std::bit_cast<std::array<std::uint8_t, 8>>(bits);
    greatest = hn::Max(greatest, hn::IfThenElseZero(hn::LoadMaskBits(bytes, wanted.data()), found));
  }
  return hn::GetLane(greatest_of(greatest));
}

// A row's place in its part is the number of rows so far with its slot. The rows in first place
// count the parts, and those beyond a cap are the excess.
void weigh_by_pairs(const CellFormat& format, BlockRows block, std::span<const std::uint32_t> caps,
                    Weights<std::uint8_t>& weights) {
  const std::size_t rows = block.rows.size();
  const Bytes win = splat(format.win_slot);
  std::array<std::array<Bytes, vectors_in_row>, max_compared_rows> slots;
  weights = {};
  for (std::size_t i = 0; i < rows; ++i) {
    std::array<Bytes, vectors_in_row> own;
    std::array<Bytes, vectors_in_row> place;
    for (std::size_t v = 0; v < vectors_in_row; ++v) own[v] = slots_at(block, i, v * lanes);
    slots[i] = own;
    place.fill(splat(1));
    for (std::size_t j = 0; j < i; ++j)
      for (std::size_t v = 0; v < vectors_in_row; ++v)
        place[v] = hn::Sub(place[v], equal(own[v], slots[j][v]));
    for (std::size_t v = 0, c = 0; v < vectors_in_row; ++v, c += lanes) {
      const Bytes wins = equal(own[v], win);
      hn::StoreU(hn::Sub(hn::Sub(load(&weights.reach[c]), equal(place[v], splat(1))), wins), bytes,
                 &weights.reach[c]);
      place[v] = hn::AndNot(wins, place[v]);  // The win is no part.
      hn::StoreU(hn::Max(load(&weights.largest[c]), place[v]), bytes, &weights.largest[c]);
      Bytes excess = load(&weights.excess[c]);
      for (std::size_t k = 0; k < caps.size() && caps[k] <= i; ++k)
        excess = hn::SaturatedAdd(excess, hn::And(above(place[v], splat(caps[k])), splat(1)));
      hn::StoreU(excess, bytes, &weights.excess[c]);
    }
  }
}

// The win has one secret at most, so it is the largest part only of a lone one.
void weigh_counts(const CellFormat& format, const SlotCounts& counts,
                  std::span<const std::uint32_t> caps, Weights<std::int32_t>& weights) {
  constexpr std::size_t step = lanes / 2;
  for (std::size_t c = 0; c < block_width; ++c) {
    const auto sum_of = [&](auto term) HWY_ATTR {
      Pairs sum = hn::Zero(pairs);
      for (std::size_t slot = 0; slot < 256; slot += step)
        sum = hn::Add(sum, term(hn::LoadU(pairs, &counts[c][slot])));
      return hn::GetLane(hn::SumOfLanes(pairs, sum));
    };
    Pairs largest = hn::Zero(pairs);
    weights.reach[c] = counts[c][format.win_slot] + sum_of([&](Pairs sizes) HWY_ATTR {
                         largest = hn::Max(largest, sizes);
                         return hn::Min(sizes, hn::Set(pairs, 1));
                       });
    const std::uint16_t most = hn::GetLane(hn::MaxOfLanes(pairs, largest));
    weights.largest[c] = most;
    weights.excess[c] = 0;
    for (std::size_t i = 0; i < caps.size() && caps[i] < most; ++i) {
      const Pairs cap = hn::Set(pairs, static_cast<std::uint16_t>(caps[i]));
      weights.excess[c] +=
          sum_of([&](Pairs sizes) HWY_ATTR { return hn::SaturatedSub(sizes, cap); });
      // The win is no part, so it has no excess even over a cap of nothing.
      if (caps[i] == 0) weights.excess[c] -= counts[c][format.win_slot];
    }
  }
}

constexpr std::size_t counted_abreast = 2;

// Adds up to 15 `rows` to the sizes of some pairs of slots, in the columns from `c`. The two slots
// of a pair share a byte, which halves the work.
template <std::size_t FirstPair, std::size_t PairCount>
HWY_INLINE void count_run(BlockRows block, std::span<const std::uint32_t> rows, std::size_t c,
                          std::array<Bytes, counted_abreast>& highest, BlockSizes& sizes) {
  static constexpr auto nibble_of = one_hot_lookups<4>();
  std::array<std::array<Bytes, PairCount>, counted_abreast> counts;
  for (auto& some : counts) some.fill(hn::Zero(bytes));
  for (const std::uint32_t row : rows) {
    const std::size_t offset = row * block_width + c;
    if (FirstPair == 0) prefetch(block.next + offset, counted_abreast);
    for (std::size_t v = 0; v < counted_abreast; ++v) {
      const Bytes cells = load(block.cells + offset + v * lanes);
      highest[v] = hn::Max(highest[v], cells);
      for (std::size_t i = 0; i < PairCount; ++i)
        counts[v][i] =
            hn::Add(counts[v][i], look_up(nibble_of[FirstPair + i], in_bank(cells, 2 * FirstPair)));
    }
  }
  const bool is_first = rows.data() == block.rows.data();
  for (std::size_t v = 0; v < counted_abreast; ++v) {
    for (std::size_t i = 0; i < PairCount; ++i) {
      std::uint8_t* const evens = &sizes[2 * (FirstPair + i)][c + v * lanes];
      std::uint8_t* const odds = &sizes[2 * (FirstPair + i) + 1][c + v * lanes];
      const Bytes even = hn::And(counts[v][i], splat(15));
      const Bytes odd = high_nibbles(counts[v][i]);
      hn::StoreU(is_first ? even : hn::Add(even, load(evens)), bytes, evens);
      hn::StoreU(is_first ? odd : hn::Add(odd, load(odds)), bytes, odds);
    }
  }
}

// One call takes as many pairs as leave everything in registers, and is kept apart so that they do.
template <std::size_t FirstPair, std::size_t PairCount, bool FindsWin>
HWY_NOINLINE void count_pairs(BlockRows block, std::size_t win_slot, BlockSizes& sizes) {
  constexpr std::size_t nibble_max = 15;
  const std::size_t rows = block.rows.size();
  for (std::size_t c = 0; c < block_width; c += counted_abreast * lanes) {
    std::array<Bytes, counted_abreast> highest;
    highest.fill(hn::Zero(bytes));
    for (std::size_t first = 0; first < rows; first += nibble_max)
      count_run<FirstPair, PairCount>(
          block, block.rows.subspan(first, std::min(nibble_max, rows - first)), c, highest, sizes);
    // The win has the highest cell, and one secret at most.
    const Bytes win = splat(win_slot < 16 ? win_slot : win_slot - 16 + 0x80);
    for (std::size_t v = 0; v < counted_abreast && FindsWin; ++v)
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
BlockBounds bounds_of(const Weights<Number>& weights, const BoundRule& rule,
                      std::int32_t* __restrict bounds, std::uint16_t* __restrict reach) {
  return apply_bound_rule(weights, rule, bounds, reach);
}

BlockMask sift(const Weights<std::uint8_t>& weights, const GuessFilter& filter) {
  std::array<std::uint8_t, sizeof(BlockMask) + 8> bits{};
  for (std::size_t c = 0; c < block_width; c += lanes) {
    const Bytes objections =
        hn::Or(hn::SaturatedSub(load(&weights.largest[c]), splat(filter.largest_part)),
               hn::SaturatedSub(splat(filter.least_reach), load(&weights.reach[c])));
    hn::StoreMaskBits(bytes, hn::Eq(objections, hn::Zero(bytes)), &bits[c / 8]);
  }
  BlockMask passed;
  std::memcpy(passed.data(), bits.data(), sizeof passed);
  return passed;
}

}  // namespace
}  // namespace bulls::HWY_NAMESPACE
