#include "core/rules/game_terms.hpp"

#include <algorithm>

namespace bulls {

GameTerms GameTerms::with(const StatedTerms& stated) const {
  GameTerms terms = *this;
  terms.rules = stated.rules.value_or(rules);
  // A name such as `mastermind` says nothing of the answers, unlike `mastermind/total`.
  if (type_of(terms.rules.answer_kind).is_default()) terms.rules.answer_kind = rules.answer_kind;
  terms.rules.answer_kind = stated.answers.value_or(terms.rules.answer_kind);
  terms.level = stated.level.value_or(level);
  terms.guess_policy = stated.guess_policy.value_or(guess_policy);
  if (stated.last_try_from) terms.last_try_from = stated.last_try_from;
  if (!stated.tries) return terms;

  terms.tries = stated.tries;
  // Whoever states a limit wants one, so an easy level from elsewhere keeps only its colours.
  if (!stated.level && level == Level::easy) {
    terms.rules = terms.rules_as_played();
    terms.level = Level::normal;
  }
  return terms;
}

GameTerms GameTerms::in_colours() const {
  if (answer_type().tells_positions) return *this;
  return tries ? with({.answers = AnswerKind::colours}) : with({.level = Level::easy});
}

GameTerms GameTerms::after(std::span<const Turn> turns) const {
  const auto has_colours = [](const Turn& turn) { return turn.answer.has_colors(); };
  return std::ranges::any_of(turns, has_colours) ? in_colours() : *this;
}

bool GameTerms::has_valid_policy() const {
  if (guess_policy == GuessPolicy::hints) return type_of(rules.answer_kind).tells_positions;
  return guess_policy != GuessPolicy::consistent || rules.list_name();
}

TriesLeft GameTerms::tries_after(std::size_t turns) const {
  TriesLeft left = limit();
  if (left) *left -= std::min(*left, turns);
  for (const auto& [from, most] : {std::pair(last_try_from, 1U), std::pair(two_tries_from, 2U)})
    if (from && *from <= turns + 1) left = std::min<std::size_t>(left.value_or(most), most);
  return left;
}

}  // namespace bulls
