// The kernel that finds the reach of a part by multisets.
// It is included once for each target, so it has no guard.

namespace bulls::HWY_NAMESPACE {
namespace {

// Class k has k + 1 parts at most. The highest class has two fewer, but a win counts twice.
template <std::size_t Length, bool MayWin>
HWY_INLINE void bound_reach(const MultisetTable& table, const MultisetScan& scan,
                            std::uint32_t* offsets) {
  constexpr std::size_t most = MayWin ? Length : Length - 1;
  const std::size_t size = scan.size;
  const std::size_t start = MayWin ? 0 : table.own_width;
  const std::size_t width = (MayWin ? table.own_width : table.width) - start;
  const std::uint8_t* const common = MayWin ? table.own_common.data() : table.all_common;
  const std::uint8_t* const known = (MayWin ? scan.own_ceilings : scan.other_ceilings) + start;
  std::uint8_t* const ceilings = scan.ceilings + start;
  list_members(table, scan.bit_sets[0], scan.bit_sets[1],
               (MayWin ? table.own_offsets : table.all_offsets).data(), offsets);
  pad(offsets + size, 0);
  for (std::size_t c = 0; c < width; c += lanes) {
    std::array<Bytes, most + 1> sizes;
    sizes.fill(hn::Zero(bytes));
    for (std::size_t row = 0; row < size; row += most_tallied) {
      const auto more =
          tally<most>(row, std::min(size, row + most_tallied), CommonCells{common + c, offsets});
      for (std::size_t k = 0; k <= most; ++k) sizes[k] = hn::SaturatedAdd(sizes[k], more[k]);
    }
    Bytes reach = MayWin ? hn::Min(sizes[most], splat(1)) : hn::Zero(bytes);
    for (std::size_t k = 0; k <= most; ++k)
      reach = hn::Add(reach, hn::Min(sizes[k], splat(std::min(k + 1, Length))));
    hn::Store(hn::Min(reach, load(known + c)), bytes, ceilings + c);
  }
}

// The reach of the multiset's arrangements, or in each lane the greatest of some.
template <std::size_t Length, bool MayWin>
HWY_INLINE Bytes reach_of_multiset(const MultisetTable& table, const GuessMultiset& multiset,
                                   const MultisetScan& scan, std::uint32_t* rows) {
  constexpr std::size_t most = MayWin ? Length : Length - 1;
  constexpr std::size_t last_slot = CellFormat::slot_of(CellFormat::first_cell[most]) + most;
  find_pattern_rows<Length, true>(multiset, table.symbols, scan.symbol_bytes, scan.copy_bytes,
                                  scan.size, rows);
  Bytes greatest = hn::Zero(bytes);
  for (std::size_t first = 0; first < multiset.arrangements; first += lanes) {
    const PatternCells<Length> cells_at(multiset, first, rows);
    SeenAnswers<last_slot / 8 + 1> seen;
    seen.clear();
    for (std::size_t row = 0; row < scan.size; row += rows_at_once)
      for (std::size_t r = 0; r < rows_at_once; ++r) seen.add(cells_at(row + r));
    greatest = hn::Max(greatest, seen.reach(MayWin ? 1U << last_slot % 8 : 0));
  }
  return greatest;
}

// Reads the multisets that may reach the ceiling. Returns true as soon as one does.
template <std::size_t Length, bool MayWin>
HWY_INLINE bool read_multisets(const MultisetTable& table, MultisetScan& scan,
                               std::uint32_t* spare) {
  const std::size_t end = MayWin ? table.own_width : table.width;
  const Bytes too_little = splat(scan.ceiling - 1);
  for (std::size_t first = MayWin ? 0 : table.own_width; first < end; first += lanes) {
    Bytes ceilings = hn::Load(bytes, scan.ceilings + first);
    for (std::uint64_t bits = bits_of(bytes, is_above(ceilings, too_little)); bits != 0;
         bits &= bits - 1) {
      const std::size_t lane = hwy::Num0BitsBelowLS1Bit_Nonzero64(bits);
      const Bytes reach =
          reach_of_multiset<Length, MayWin>(table, table.multiset(first + lane), scan, spare);
      if (!hn::AllFalse(bytes, is_above(reach, too_little))) return true;
      const Bytes greatest = greatest_of(reach);
      ceilings = hn::IfThenElse(hn::Eq(hn::Iota(bytes, 0), splat(lane)), greatest, ceilings);
      hn::Store(ceilings, bytes, scan.ceilings + first);
      scan.found = std::max<std::uint32_t>(scan.found, hn::GetLane(greatest));
    }
  }
  return false;
}

// Lowers the scan's ceiling to the highest of the first `width` columns, but not below `lowest`.
// Trying a few values at once takes far less time than finding the greatest lane of a vector.
HWY_INLINE void lower_ceiling(MultisetScan& scan, std::size_t width, std::uint32_t lowest) {
  constexpr std::uint32_t at_once = 4;
  for (std::uint32_t top = scan.ceiling;; top -= at_once) {
    std::uint64_t counts = 0;  // A quarter for each value, of the columns that have as much.
    for (std::size_t c = 0; c < width; c += lanes) {
      const Bytes ceilings = hn::Load(bytes, scan.ceilings + c);
      for (std::uint32_t i = 0; i < at_once; ++i) {
        const Bytes too_little =
            hn::Sub(hn::Set(bytes, static_cast<std::uint8_t>(top)), splat(i + 1));
        counts += std::uint64_t{hn::CountTrue(bytes, is_above(ceilings, too_little))} << 16 * i;
      }
    }
    if (counts == 0 && top > lowest + at_once) continue;
    const auto fall = static_cast<std::uint32_t>(std::countr_zero(counts)) / 16;
    scan.ceiling = std::max(top - fall, std::min(lowest, scan.ceiling));
    scan.at_ceiling = static_cast<std::uint16_t>(counts >> 16 * fall % 64);
    return;
  }
}

HWY_NOINLINE void list_rows(const MultisetTable& table, const MultisetScan& scan,
                            std::uint32_t* rows) {
  list_members(table, scan.bit_sets[0], scan.bit_sets[1], table.row_numbers, rows);
}

HWY_INLINE void list_bytes(const MultisetTable& table, const MultisetScan& scan,
                           std::uint32_t* rows) {
  list_rows(table, scan, rows);
  pad(rows + scan.size, rows[0]);  // A secret that comes again adds no answer.
  const std::uint64_t* const symbol_bytes = table.symbol_bytes.data();
  const std::uint64_t* const copy_bytes = table.copy_bytes.data();
  std::uint64_t* const own_symbols = scan.symbol_bytes;
  std::uint64_t* const own_copies = scan.copy_bytes;
  for (std::size_t first = 0; first < scan.size; first += rows_at_once) {
    for (std::size_t i = first; i < first + rows_at_once; ++i) {
      own_symbols[i] = symbol_bytes[rows[i]];
      own_copies[i] = copy_bytes[rows[i]];
    }
  }
}

template <std::size_t Length>
void advance(const MultisetTable& table, MultisetScan& scan, std::uint32_t* spare) {
  using Step = MultisetScan::Step;
  if (scan.next == Step::bound_own) {
    bound_reach<Length, true>(table, scan, spare);
  } else if (scan.next == Step::bound_others) {
    bound_reach<Length, false>(table, scan, spare);
  } else {
    if (!std::exchange(scan.is_listed, true)) list_bytes(table, scan, spare);
    if (read_multisets<Length, true>(table, scan, spare) ||
        (scan.next == Step::read_all && read_multisets<Length, false>(table, scan, spare))) {
      scan.next = Step::done;
      return;
    }
  }

  // A multiset that is no secret's has nobody in its highest class, which bounds all such at once.
  const bool has_all = scan.next >= Step::bound_others;
  const auto of_others = static_cast<std::uint32_t>(
      has_all ? 0 : std::min<std::size_t>(scan.size, most_reach_in(Length)));
  lower_ceiling(scan, has_all ? table.width : table.own_width, of_others);
  const Step next =
      has_all ? Step::read_all : (of_others >= scan.ceiling ? Step::bound_others : Step::read_own);
  scan.next = scan.found >= scan.ceiling ? Step::done : next;
}

}  // namespace
}  // namespace bulls::HWY_NAMESPACE
