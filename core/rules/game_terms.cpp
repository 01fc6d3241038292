#include "core/rules/game_terms.hpp"

#include <algorithm>

namespace bulls {
namespace {

bool has_colours(const Turn& turn) {
  return turn.answer.has_colors();
}

// The colours of the easy level are a help to the player, and not the game's own answers.
bool has_own_colours(const GameTerms& terms, std::span<const Turn> turns) {
  if (type_of(terms.rules.answer_kind).tells_positions) return true;
  // A win is all green, however it is written.
  if (!turns.empty() && terms.rules.is_win(turns.back().answer) && !has_colours(turns.back()))
    turns = turns.first(turns.size() - 1);
  return terms.level == Level::normal && !turns.empty() && std::ranges::all_of(turns, has_colours);
}

GuessPolicy policy_of_hard_mode(const GameTerms& terms, std::span<const Turn> turns) {
  if (has_own_colours(terms, turns)) return GuessPolicy::hints;
  // Widening a list leaves its common words alone, so it may come before this or after.
  return terms.rules.common_words().size() < terms.rules.listed_guesses().size()
             ? GuessPolicy::consistent
             : GuessPolicy::candidates;
}

}  // namespace

GameTerms GameTerms::with(const StatedTerms& stated, std::span<const Turn> turns) const {
  GameTerms terms = *this;
  terms.rules = stated.rules.value_or(rules);
  // A name such as `mastermind` says nothing of the answers, unlike `mastermind/total`.
  if (type_of(terms.rules.answer_kind).is_default()) terms.rules.answer_kind = rules.answer_kind;
  terms.rules.answer_kind = stated.answers.value_or(terms.rules.answer_kind);
  terms.level = stated.level.value_or(level);
  if (stated.guess_policy)
    terms.guess_policy = stated.guess_policy->named().value_or(policy_of_hard_mode(terms, turns));
  // The hints need colours at any level, so these become a part of the rules.
  if (terms.guess_policy == GuessPolicy::hints && has_own_colours(terms, turns))
    terms.rules.answer_kind = AnswerKind::colours;
  if (stated.last_try_from) terms.last_try_from = stated.last_try_from;
  if (stated.usual_tries) terms.tries = stated.usual_tries;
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
  return std::ranges::any_of(turns, has_colours) ? in_colours() : *this;
}

bool GameTerms::is_wordle() const {
  return are_words_in_colours(rules, rules.answer_kind) && rules.length == wordle_length &&
         !rules.distinct && tries == wordle_tries;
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
