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
                  std::span<const Code> secrets, std::span<const ScoringTerms> terms,
                  std::uint8_t* cells) {
  Planes planes;
  fill_planes<Length>(format.variant.rules.symbols, guesses, planes);
  if constexpr (Length <= ScoringTerms::longest) {
    if (!terms.empty())
      return score_by_addition<Length>(format.variant.rules, planes, terms, cells);
  }
  if (format.variant.answer_kind == AnswerKind::colours) {
    score_easy(planes, Length, secrets, cells);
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
  if (format.variant.answer_kind == AnswerKind::colours)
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
