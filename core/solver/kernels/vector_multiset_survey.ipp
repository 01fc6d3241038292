// The kernels that give guesses their lower bounds by multisets.
// It is included once for each target, so it has no guard.

namespace bulls::HWY_NAMESPACE {
namespace {

constexpr std::size_t pair_lanes = lanes / 2;

HWY_INLINE Pairs splat_pairs(std::size_t value) {
  return hn::Set(pairs, static_cast<std::uint16_t>(std::min<std::size_t>(value, 0xFFFF)));
}

// The sum is barred only if one of them is.
HWY_INLINE Pairs add_weights(Pairs a, Pairs b) {
  return hn::Max(hn::Min(hn::SaturatedAdd(a, b), splat_pairs(barred_weight - 1)), hn::Max(a, b));
}

// As `tally`, for any number of rows, in two halves. A count that does not fit is cut down, which
// only lowers a bound.
template <std::size_t Most, typename CellsAt>
HWY_INLINE auto tally_any_number(std::size_t rows, const CellsAt& cells_at) {
  const hn::Half<decltype(bytes)> half;
  std::array<std::array<Pairs, Most + 1>, 2> sizes;
  for (auto& some : sizes) some.fill(hn::Zero(pairs));
  for (std::size_t row = 0; row < rows; row += most_tallied) {
    const auto more = tally<Most>(row, std::min(rows, row + most_tallied), cells_at);
    for (std::size_t v = 0; v <= Most; ++v) {
      sizes[0][v] =
          hn::SaturatedAdd(sizes[0][v], hn::PromoteTo(pairs, hn::LowerHalf(half, more[v])));
      sizes[1][v] =
          hn::SaturatedAdd(sizes[1][v], hn::PromoteTo(pairs, hn::UpperHalf(half, more[v])));
    }
  }
  return sizes;
}

struct ClassWeight {
  Pairs weight;
  Pairs reach;
};

// What one class of at most `most_secrets` comes to, if it has the `wins`, and each of its `sizes`
// is split as evenly as can be into so many `parts`.
template <std::size_t Count>
HWY_INLINE ClassWeight weigh_class(const ClassRule& rule, std::size_t common,
                                   std::size_t most_secrets, const Pairs* sizes, std::size_t parts,
                                   Pairs wins) {
  Pairs reach = hn::Add(wins, wins);
  Pairs largest = hn::Zero(pairs);
  for (std::size_t i = 0; i < Count; ++i) {
    reach = hn::Add(reach, hn::Min(sizes[i], splat_pairs(parts)));
    largest = hn::Max(largest, sizes[i]);
  }
  Pairs weight = hn::And(hn::Sub(splat_pairs(common + 1), reach), splat_pairs(rule.reach_mask));
  const auto add_excess = [&](std::size_t cap) HWY_ATTR {
    for (std::size_t i = 0; i < Count; ++i)
      weight = hn::SaturatedAdd(weight, hn::SaturatedSub(sizes[i], splat_pairs(parts * cap)));
  };
  add_excess(rule.caps[0]);
  add_excess(rule.caps[1]);
  for (std::size_t i = 2; i < rule.caps.size() && parts * rule.caps[i] < most_secrets; ++i)
    add_excess(rule.caps[i]);
  const auto fits =
      hn::Eq(hn::SaturatedSub(largest, splat_pairs(parts * rule.largest_part)), hn::Zero(pairs));
  return {hn::IfThenElse(fits, hn::Min(weight, splat_pairs(barred_weight - 1)),
                         splat_pairs(barred_weight)),
          reach};
}

template <std::size_t Length>
void weigh_multisets(const MultisetTable& table, const ByCount<ClassRule>& rules,
                     const std::uint8_t* ceilings, Weight* even_weights, Weight* least) {
  for (std::size_t first = 0; first < table.width; first += lanes) {
    const auto halves = tally_any_number<Length>(
        table.size(),
        first < table.own_width
            ? CommonCells{&table.own_common[first], table.own_offsets.data()}
            : CommonCells{table.all_common + first - table.own_width, table.all_offsets.data()});
    for (std::size_t column = first; const auto& sizes : halves) {
      Pairs sum = hn::Zero(pairs);
      Pairs reach = hn::Zero(pairs);
#pragma GCC unroll 1
      for (std::size_t k = 0; k <= Length; ++k) {
        const Pairs wins = hn::Min(sizes[k], splat_pairs(k == Length ? 1 : 0));
        const Pairs others = hn::Sub(sizes[k], wins);
        const ClassWeight even =
            weigh_class<1>(rules[k], k, table.size(), &others, parts_with_common(k, Length), wins);
        sum = add_weights(sum, even.weight);
        reach = hn::Add(reach, even.reach);
        hn::Store(sum, pairs, even_weights + k * table.width + column);
      }
      const Pairs ceiling =
          hn::PromoteTo(pairs, hn::LoadU(hn::Half<decltype(bytes)>(), ceilings + column));
      sum = add_weights(
          sum, hn::And(hn::SaturatedSub(reach, ceiling), splat_pairs(rules[0].reach_mask)));
      hn::Store(hn::IfThenElse(hn::Lt(ceiling, splat_pairs(2)), splat_pairs(barred_weight), sum),
                pairs, least + column);
      column += pair_lanes;
    }
  }
}

// Adds one class, of `size` secrets with these pattern `rows`, to the weights of the arrangements.
// Returns the least weights.
template <std::size_t Length, std::size_t MostBulls>
HWY_INLINE Pairs count_class(const GuessMultiset& multiset, const ClassRule& rule,
                             std::size_t common, const std::uint32_t* rows, std::size_t size,
                             const ArrangementCount& count) {
  Pairs least = splat_pairs(barred_weight);
  for (std::size_t first = 0; first < multiset.arrangements; first += lanes) {
    const auto halves =
        tally_any_number<MostBulls>(size, PatternCells<Length>(multiset, first, rows));
    for (std::size_t h = 0; h < 2 && first + h * pair_lanes < multiset.arrangements; ++h) {
      const ClassWeight found = weigh_class<std::min(MostBulls + 1, Length)>(
          rule, common, size, halves[h].data(), 1,
          MostBulls == Length ? halves[h].back() : hn::Zero(pairs));
      const std::size_t place = first + h * pair_lanes;
      const Pairs weights = add_weights(hn::Load(pairs, count.weights + place), found.weight);
      hn::Store(weights, pairs, count.weights + place);
      hn::Store(hn::Add(hn::Load(pairs, count.reach + place), found.reach), pairs,
                count.reach + place);
      least = hn::Min(least, weights);
    }
  }
  return least;
}

Weight least_weight(const Weight* weights, std::size_t count) {
  Pairs least = splat_pairs(barred_weight);
  for (std::size_t c = 0; c < count; c += pair_lanes)
    least = hn::Min(least, hn::Load(pairs, weights + c));
  return hn::GetLane(hn::MinOfLanes(pairs, least));
}

template <std::size_t Length>
Weight count_arrangements(const MultisetTable& table, const GuessMultiset& multiset,
                          const ByCount<ClassRule>& rules, Weight enough, ArrangementCount& count,
                          std::uint64_t* bit_sets, std::uint32_t* spare) {
  const std::size_t width = round_up(multiset.arrangements, ArrangementCount::multiple);
  for (std::size_t c = 0; c < width && count.is_new; c += pair_lanes) {
    // A class that is passed over, since it is empty, lacks all its reach.
    const Pairs lacking =
        splat_pairs(count.classes_left > Length ? 0 : (Length + 1) & rules[0].reach_mask);
    const auto is_padding =
        hn::Gt(hn::Iota(pairs, static_cast<Weight>(c + 1)), splat_pairs(multiset.arrangements));
    hn::Store(hn::IfThenElse(is_padding, splat_pairs(barred_weight), lacking), pairs,
              count.weights + c);
    hn::Store(hn::Zero(pairs), pairs, count.reach + c);
  }
  find_classes<Length>(table, multiset.code, bit_sets);
  std::uint32_t* const rows = spare;
  std::uint32_t* const all_rows = spare + 64 * (table.words() + 1);
  find_pattern_rows<Length, false>(multiset, table.symbols, table.symbol_bytes.data(), nullptr,
                                   table.size(), all_rows);
  while (count.classes_left > 1) {
    const std::size_t common = --count.classes_left;
    const std::uint64_t* const members = bit_sets + common * table.stride;
    const std::size_t size = list_members(table, members, members, all_rows, rows);
    pad(rows + size, 0);
    const ClassRule& rule = rules[common];
    Pairs least;
    if (common <= 2) {
      least = count_class<Length, 2>(multiset, rule, common, rows, size, count);
    } else if (Length > 4 && common <= 4) {
      least = count_class<Length, 4>(multiset, rule, common, rows, size, count);
    } else {
      least = count_class<Length, Length>(multiset, rule, common, rows, size, count);
    }
    least = add_weights(least, splat_pairs(count.even_weights[(common - 1) * table.width]));
    if (common > 1 && hn::AllFalse(pairs, hn::Lt(least, splat_pairs(enough))))
      return hn::GetLane(hn::MinOfLanes(pairs, least));
  }

  // The lowest class is one part, whatever the arrangement.
  count.classes_left = 0;
  std::size_t size = 0;
  for (std::size_t w = 0; w < table.words(); ++w) size += hwy::PopCount(bit_sets[w]);
  const Pairs whole = splat_pairs(size);
  const ClassWeight lowest = weigh_class<1>(rules[0], 0, size, &whole, 1, hn::Zero(pairs));
  for (std::size_t c = 0; c < width; c += pair_lanes) {
    const Pairs reach = hn::Add(hn::Load(pairs, count.reach + c), lowest.reach);
    const Pairs weights = add_weights(hn::Load(pairs, count.weights + c), lowest.weight);
    hn::Store(reach, pairs, count.reach + c);
    // A guess that leaves the set whole only adds to its cost.
    hn::Store(hn::IfThenElse(hn::Lt(reach, splat_pairs(2)), splat_pairs(barred_weight), weights),
              pairs, count.weights + c);
  }
  return least_weight(count.weights, width);
}

std::size_t list_below(const Weight* weights, std::size_t count, Weight limit,
                       std::uint32_t* places) {
  std::size_t listed = 0;
  for (std::size_t first = 0; first < count; first += pair_lanes) {
    for (std::uint64_t bits =
             bits_of(pairs, hn::Lt(hn::Load(pairs, weights + first), splat_pairs(limit)));
         bits != 0; bits &= bits - 1)
      places[listed++] =
          static_cast<std::uint32_t>(first + hwy::Num0BitsBelowLS1Bit_Nonzero64(bits));
  }
  return listed;
}

}  // namespace
}  // namespace bulls::HWY_NAMESPACE
