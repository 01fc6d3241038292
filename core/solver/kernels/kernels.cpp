#include "core/solver/kernels/kernels.hpp"

namespace bulls {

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

}  // namespace bulls
