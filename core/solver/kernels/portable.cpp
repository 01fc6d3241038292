// The kernels in plain C++, for processors without a vector target.

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/rules/scoring.hpp"
#include "core/solver/kernels/kernels.hpp"

namespace bulls {
namespace {

void score_block(const CellFormat& format, std::span<const Code> guesses,
                 std::span<const Code> secrets, std::span<const ScoringTerms> /*terms*/,
                 std::uint8_t* cells) {
  for (const Code secret : secrets) {
    Answer answer;
    for (std::size_t column = 0; column < block_width; ++column) {
      if (column < guesses.size()) {
        answer = score(format.variant.rules, secret, guesses[column], format.variant.answer_kind);
      }
      if (format.narrow) {
        cells[column] = static_cast<std::uint8_t>(
            CellFormat::first_cell[answer.bulls + answer.cows] + answer.bulls);
      } else {
        const auto slot = static_cast<std::uint16_t>(format.slot_of(answer));
        std::memcpy(cells + column * sizeof slot, &slot, sizeof slot);
      }
    }
    cells += format.row_bytes();
  }
}

void transpose_secrets(const CellFormat& format, std::span<const Code> secrets, Planes& planes) {
  for (std::size_t p = 0; p < format.variant.rules.length; ++p) {
    for (std::size_t c = 0; c < block_width; ++c)
      planes.symbol_at[p][c] = secrets[std::min(c, secrets.size() - 1)][p];
  }
}

void answer_guess(const CellFormat& format, const Planes& secrets, Code guess,
                  std::uint16_t* slots) {
  const Rules& rules = format.variant.rules;
  for (std::size_t c = 0; c < block_width; ++c) {
    Code secret;
    for (std::size_t p = 0; p < rules.length; ++p) secret.set(p, secrets.symbol_at[p][c]);
    slots[c] = static_cast<std::uint16_t>(
        format.slot_of(score(rules, secret, guess, format.variant.answer_kind)));
  }
}

void weigh_by_pairs(const CellFormat& format, BlockRows block,
                    std::optional<std::span<const std::uint32_t>> caps,
                    Weights<std::uint8_t>& weights) {
  for (std::size_t c = 0; c < block_width; ++c) {
    std::array<std::uint8_t, 256> sizes{};
    std::size_t reach = 0;
    std::size_t excess = 0;
    weights.largest[c] = 0;
    for (const std::uint32_t row : block.rows) {
      std::uint16_t slot = 0;
      std::memcpy(&slot, block.cells + (row * block_width + c) * sizeof slot, sizeof slot);
      const std::uint8_t size = ++sizes[slot];
      reach += (size == 1 ? 1U : 0U) + (slot == format.win_slot ? 1U : 0U);
      if (slot == format.win_slot) continue;
      weights.largest[c] = std::max(weights.largest[c], size);
      for (const std::uint32_t cap : caps.value_or(std::span<const std::uint32_t>()))
        excess += size > cap ? 1U : 0U;
    }
    weights.reach[c] = static_cast<std::uint8_t>(reach);
    weights.excess[c] = static_cast<std::uint8_t>(std::min<std::size_t>(excess, 255));
  }
}

std::size_t find_reach(const CellFormat& format, BlockRows block, std::size_t known,
                       BlockBytes& reach) {
  std::array<std::uint32_t, block_width> seen{};
  for (const std::uint32_t row : block.rows) {
    const std::uint8_t* cells = block.cells + row * block_width;
    for (std::size_t c = 0; c < block_width; ++c) seen[c] |= 1U << CellFormat::slot_of(cells[c]);
  }
  for (std::size_t c = 0; c < block_width; ++c) {
    const auto possible = static_cast<int>(seen[c] >> format.win_slot);
    reach[c] = static_cast<std::uint8_t>(std::popcount(seen[c]) + possible);
  }
  return std::max<std::size_t>(known, *std::max_element(reach.begin(), reach.end()));
}

void count_sizes(const CellFormat& /*format*/, BlockRows block, BlockSizes& sizes) {
  sizes = {};
  for (const std::uint32_t row : block.rows) {
    const std::uint8_t* cells = block.cells + row * block_width;
    for (std::size_t c = 0; c < block_width; ++c) ++sizes[CellFormat::slot_of(cells[c])][c];
  }
}

void count_common(const CellFormat& /*format*/, BlockRows block, CommonSizes& sizes) {
  sizes = {};
  for (const std::uint32_t row : block.rows) {
    const std::uint8_t* cells = block.cells + row * block_width;
    for (std::size_t c = 0; c < block_width; ++c) ++sizes[CellFormat::common_in(cells[c])][c];
  }
}

std::size_t bound_reach(const CellFormat& format, const CommonSizes& sizes, std::size_t known,
                        std::size_t ceiling, std::uint8_t* bounds) {
  const std::size_t length = format.variant.rules.length;
  for (std::size_t c = 0; c < block_width; ++c) {
    std::size_t parts = 0;
    for (std::size_t common = 0; common <= length; ++common)
      parts += std::min<std::size_t>(sizes[common][c], parts_with_common(common, length));
    bounds[c] = static_cast<std::uint8_t>(std::min(parts, ceiling));
    known = std::max<std::size_t>(known, bounds[c]);
  }
  return known;
}

void weigh(const CellFormat& format, const BlockSizes& sizes, std::span<const std::uint32_t> caps,
           Weights<std::uint8_t>& weights) {
  for (std::size_t c = 0; c < block_width; ++c) {
    std::uint32_t excess = 0;
    weights.largest[c] = 0;
    weights.reach[c] = sizes[format.win_slot][c] != 0 ? 2 : 0;
    for (std::size_t slot = 0; slot < format.win_slot; ++slot) {
      const std::uint8_t size = sizes[slot][c];
      weights.largest[c] = std::max(weights.largest[c], size);
      if (size != 0) ++weights.reach[c];
      for (const std::uint32_t cap : caps) excess += std::max<std::uint32_t>(size, cap) - cap;
    }
    weights.excess[c] = static_cast<std::uint8_t>(std::min(excess, 255U));
  }
}

template <typename Number>
BlockBounds bounds_of(const Weights<Number>& weights, const BoundRule& rule, std::int32_t* bounds,
                      std::uint16_t* reach) {
  return apply_bound_rule(weights, rule, bounds, reach);
}

BlockMask sift(const Weights<std::uint8_t>& weights, const GuessFilter& filter) {
  BlockMask passed{};
  for (std::size_t c = 0; c < block_width; ++c) {
    if (weights.reach[c] >= filter.least_reach && weights.largest[c] <= filter.largest_part)
      passed[c / 64] |= std::uint64_t{1} << (c % 64);
  }
  return passed;
}

}  // namespace

CellFormat::CellFormat(const Variant& game)
    : variant(game),
      narrow(game.answer_kind != AnswerKind::colours && game.rules.length <= longest_narrow) {
  const Rules& rules = game.rules;
  const auto all = static_cast<std::uint16_t>((1U << rules.length) - 1);
  win_slot = slot_of(Answer::from_colors({all, 0}));
}

std::size_t CellFormat::slot_of(const Answer& answer) const {
  const std::size_t common = answer.bulls + answer.cows;
  if (narrow) return slot_of(first_cell[common]) + answer.bulls;
  if (variant.answer_kind != AnswerKind::colours) return common * (common + 1) / 2 + answer.bulls;
  const Colors colors = answer.colors;
  std::size_t slot = 0;
  for (std::size_t p = 0; p < variant.rules.length; ++p) {
    slot = 3 * slot + (colors.is_green(p) ? 2 : (colors.is_yellow(p) ? 1 : 0));
  }
  return slot;
}

ScoringTerms::ScoringTerms(const Rules& rules, Code secret) {
  for (std::size_t p = 0; p < rules.length; ++p) {
    std::size_t copies_before = 0;
    for (std::size_t q = 0; q < p; ++q) copies_before += secret[q] == secret[p] ? 1U : 0U;
    offsets[p] = static_cast<std::uint16_t>(row_of(p, copies_before, secret[p], rules.symbols) *
                                            block_width);
  }
}

std::vector<ScoringTerms> scoring_terms_of(const CellFormat& format,
                                           std::span<const Code> secrets) {
  constexpr std::size_t fewest_secrets = 24;
  constexpr std::size_t most_secrets = 1 << 20;
  const Rules& rules = format.variant.rules;
  std::vector<ScoringTerms> terms;
  if (!format.narrow || format.variant.answer_kind != AnswerKind::bulls_cows ||
      rules.symbols > ScoringTerms::most_symbols || secrets.size() < fewest_secrets ||
      secrets.size() > most_secrets)
    return terms;
  terms.reserve(secrets.size());
  for (const Code secret : secrets) terms.emplace_back(rules, secret);
  return terms;
}

const Kernels portable_kernels{"portable",
                               score_block,
                               transpose_secrets,
                               answer_guess,
                               weigh_by_pairs,
                               find_reach,
                               count_sizes,
                               count_common,
                               bound_reach,
                               weigh,
                               bounds_of<std::uint8_t>,
                               bounds_of<std::int32_t>,
                               sift};

}  // namespace bulls
