// The kernels that find answers.
// It is included once for each target, so it has no guard.

namespace bulls::HWY_NAMESPACE {
namespace {

// The first wide slot for each number of symbols in common.
constexpr Lookup triangular{0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55};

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

// Drops the count that a kind of answer does not tell, as `AnswerType::reduce` does.
HWY_INLINE void reduce_counts(AnswerKind kind, std::size_t length, Bytes& bulls, Bytes& common) {
  if (kind == AnswerKind::bulls) common = bulls;
  if (kind == AnswerKind::total) bulls = hn::And(bulls, equal(bulls, splat(length)));
}

template <std::size_t Length>
void score_normal(AnswerKind kind, const Planes& planes, std::span<const Code> secrets,
                  std::uint8_t* cells) {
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
      reduce_counts(kind, Length, bulls, common);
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

// A sum has the bulls in its low half, and the symbols in common in its high half.
template <std::size_t Length>
void score_by_addition(const Rules& rules, const Planes& planes,
                       std::span<const ScoringTerms> secrets, std::uint8_t* __restrict cells) {
  constexpr std::size_t most_rows = ScoringTerms::row_of(Length, 0, 0, ScoringTerms::most_symbols);
  alignas(64) std::array<std::uint8_t, most_rows * block_width> table;
  const std::size_t symbols = rules.symbols;
  const std::size_t most_copies = rules.distinct ? 1 : Length;
  for (std::size_t symbol = 0; symbol < symbols; ++symbol) {
    for (std::size_t c = 0; c < block_width; c += lanes) {
      const Bytes copies = load(&planes.copies_of[symbol][c]);
      std::array<Bytes, Length> common;
      for (std::size_t k = 0; k < Length; ++k)
        common[k] = hn::And(above(copies, splat(k)), splat(16));
      for (std::size_t p = 0; p < Length; ++p) {
        const Bytes bull = equal(load(&planes.symbol_at[p][c]), splat(symbol));
        for (std::size_t k = 0; k <= p && k < most_copies; ++k)
          hn::Store(hn::Sub(common[k], bull), bytes,
                    &table[ScoringTerms::row_of(p, k, symbol, symbols) * block_width + c]);
      }
    }
  }
  // It turns a sum into its cell.
  static constexpr Lookup correction = [] {
    Lookup lookup{};
    for (std::size_t common = 0; common < lookup.size(); ++common)
      lookup[common] = static_cast<std::uint8_t>(CellFormat::first_cell[common] - 16 * common);
    return lookup;
  }();
  for (const ScoringTerms& secret : secrets) {
    std::array<const std::uint8_t*, Length> rows;
    for (std::size_t p = 0; p < Length; ++p) rows[p] = table.data() + secret.offsets[p];
    for (std::size_t c = 0; c < block_width; c += lanes) {
      Bytes sum = load(rows[0] + c);
      for (std::size_t p = 1; p < Length; ++p) sum = hn::Add(sum, load(rows[p] + c));
      hn::StoreU(hn::Add(sum, look_up(correction, high_nibbles(sum))), bytes, cells + c);
    }
    cells += block_width;
  }
}

// So many digits in base 3 fit in a byte.
constexpr std::size_t colors_in_byte = 5;
// Most games with colours have this length, so it has its own copy of the loops, unrolled.
using FiveLetters = std::integral_constant<std::size_t, colors_in_byte>;

// The slots of a vector of pairs of codes. Each position is a digit in base 3: 2 for green, 1 for
// yellow and 0 for grey.
template <typename Length>
HWY_INLINE void color_lanes(Length length, const std::array<Bytes, max_length>& secret,
                            const std::array<Bytes, max_length>& guess, void* slots) {
  // A green is taken out of both codes, by a value that matches no symbol.
  std::array<Bytes, max_length> green;
  for (std::size_t p = 0; p < length; ++p) green[p] = equal(guess[p], secret[p]);
  std::array<Bytes, 2> digits{hn::Zero(bytes), hn::Zero(bytes)};  // The last five, and the rest.
  for (std::size_t p = 0; p < length; ++p) {
    // A symbol is yellow if the secret has more spare copies than the guess has used before it.
    Bytes spare = hn::Zero(bytes);
    for (std::size_t q = 0; q < length; ++q) {
      if (q != p) spare = hn::Sub(spare, equal(guess[p], hn::Or(secret[q], green[q])));
      if (q < p) spare = hn::Add(spare, equal(guess[p], hn::Or(guess[q], green[q])));
    }
    const Bytes yellow = hn::And(above(spare, hn::Zero(bytes)), splat(1));
    const Bytes color = hn::Max(yellow, hn::And(green[p], splat(2)));
    Bytes& sum = digits[p + colors_in_byte < length ? 1 : 0];
    sum = hn::Add(hn::Add(sum, sum), hn::Add(sum, color));
  }
  const hn::Half<decltype(bytes)> half;
  const auto widened = [&](auto last, auto rest) HWY_ATTR {
    const Pairs low = hn::PromoteTo(pairs, last);
    if (length <= colors_in_byte) return hn::BitCast(bytes, low);
    return hn::BitCast(bytes,
                       hn::Add(low, hn::Mul(hn::PromoteTo(pairs, rest), hn::Set(pairs, 243))));
  };
  auto* const out = static_cast<std::uint8_t*>(slots);
  hn::StoreU(widened(hn::LowerHalf(half, digits[0]), hn::LowerHalf(half, digits[1])), bytes, out);
  hn::StoreU(widened(hn::UpperHalf(half, digits[0]), hn::UpperHalf(half, digits[1])), bytes,
             out + lanes);
}

// The `planes` hold the guesses and the `codes` are the secrets, or the other way round.
template <bool AreSecrets, typename Length>
HWY_NOINLINE void score_colors(Length length, const Planes& planes, std::span<const Code> codes,
                               void* slots) {
  auto* cells = static_cast<std::uint8_t*>(slots);
  for (const Code code : codes) {
    std::array<Bytes, max_length> one;
    std::array<Bytes, max_length> many;
    for (std::size_t p = 0; p < length; ++p) one[p] = splat(code[p]);
    for (std::size_t c = 0; c < block_width; c += lanes, cells += 2 * lanes) {
      for (std::size_t p = 0; p < length; ++p) many[p] = load(&planes.symbol_at[p][c]);
      color_lanes(length, AreSecrets ? one : many, AreSecrets ? many : one, cells);
    }
  }
}

template <std::size_t Length>
void score_length(const CellFormat& format, std::span<const Code> guesses,
                  std::span<const Code> secrets, std::span<const ScoringTerms> terms,
                  std::uint8_t* cells) {
  Planes planes;
  fill_planes<Length>(format.variant.rules.symbols, guesses, planes);
  if constexpr (Length <= ScoringTerms::longest) {
    if (!terms.empty())
      return score_by_addition<Length>(format.variant.rules, planes, terms, cells);
  }
  if (format.variant.answer_kind == AnswerKind::colours) {
    using Count = std::conditional_t<Length == FiveLetters(), FiveLetters, std::size_t>;
    score_colors<true, Count>(std::integral_constant<std::size_t, Length>(), planes, secrets,
                              cells);
  } else {
    score_normal<Length>(format.variant.answer_kind, planes, secrets, cells);
  }
}

void score(const CellFormat& format, std::span<const Code> guesses, std::span<const Code> secrets,
           std::span<const ScoringTerms> terms, std::uint8_t* cells) {
  static constexpr std::array by_length{
      score_length<1>, score_length<2>, score_length<3>, score_length<4>, score_length<5>,
      score_length<6>, score_length<7>, score_length<8>, score_length<9>, score_length<10>};
  by_length[format.variant.rules.length - 1](format, guesses, secrets, terms, cells);
}

void transpose(const CellFormat& format, std::span<const Code> secrets, Planes& planes) {
  static constexpr std::array by_length{
      fill_planes<1>, fill_planes<2>, fill_planes<3>, fill_planes<4>, fill_planes<5>,
      fill_planes<6>, fill_planes<7>, fill_planes<8>, fill_planes<9>, fill_planes<10>};
  by_length[format.variant.rules.length - 1](format.variant.rules.symbols, secrets, planes);
}

void answer(const CellFormat& format, const Planes& secrets, Code guess, std::uint16_t* slots) {
  if (format.variant.answer_kind == AnswerKind::colours) {
    const std::size_t length = format.variant.rules.length;
    if (length == FiveLetters())
      return score_colors<false>(FiveLetters(), secrets, {&guess, 1}, slots);
    return score_colors<false>(length, secrets, {&guess, 1}, slots);
  }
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
    reduce_counts(format.variant.answer_kind, format.variant.rules.length, bulls[v], common[v]);
    const Bytes first = look_up(format.narrow ? first_narrow_slot : triangular, common[v]);
    hn::StoreU(hn::Add(first, bulls[v]), bytes, &in_bytes[v * lanes]);
  }
  std::copy(in_bytes.begin(), in_bytes.end(), slots);
}

BlockMask keep_hints(const Planes& guesses, const Hints& hints) {
  std::array<Bytes, block_width / lanes> faults;
  faults.fill(hn::Zero(bytes));
  for (std::uint64_t rest = hints.green_positions(); rest != 0; rest &= rest - 1) {
    const auto p = static_cast<std::size_t>(std::countr_zero(rest));
    for (std::size_t v = 0; v < faults.size(); ++v)
      faults[v] = hn::Or(faults[v],
                         hn::Xor(load(&guesses.symbol_at[p][v * lanes]), splat(hints.greens()[p])));
  }
  for (std::uint64_t rest = hints.symbols(); rest != 0; rest &= rest - 1) {
    const auto symbol = static_cast<Symbol>(std::countr_zero(rest));
    for (std::size_t v = 0; v < faults.size(); ++v)
      faults[v] = hn::Or(faults[v], hn::SaturatedSub(splat(hints.copies_of(symbol)),
                                                     load(&guesses.copies_of[symbol][v * lanes])));
  }
  BlockMask kept{};
  for (std::size_t v = 0, c = 0; v < faults.size(); ++v, c += lanes)
    kept[c / 64] |= bits_of(bytes, hn::Eq(faults[v], hn::Zero(bytes))) << c % 64;
  return kept;
}

}  // namespace
}  // namespace bulls::HWY_NAMESPACE
