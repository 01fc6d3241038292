#include "core/rules/unlisted_words.hpp"

#include "core/rules/secrets.hpp"
#include "core/rules/word_list.hpp"
#include "core/support/text.hpp"

namespace bulls {

bool may_widen(const Rules& rules) {
  return rules.words != nullptr && rules.words->built_in != nullptr;
}

bool is_unlisted_word(const Rules& rules, Code guess) {
  const std::optional<Objection> objection = Variant{rules}.objection_to(guess);
  return objection && objection->kind == Objection::Kind::not_a_word;
}

std::optional<std::string> added_secret_of(const NamedRules& rules) {
  if (rules.words == nullptr || !rules.words->added_secret) return std::nullopt;
  return Notation(rules).format(*rules.words->added_secret);
}

GameTerms widened_to_fit(const GameTerms& terms, std::span<const Turn> turns,
                         std::optional<Code> secret) {
  const NamedRules& rules = terms.rules;
  if (!may_widen(rules)) return terms;
  for (const Turn& turn : turns)
    if (!secret && rules.is_win(turn.answer)) secret = turn.guess;
  if (secret ? rules.is_secret(*secret) : !possible_secrets(rules, turns).empty()) return terms;
  GameTerms widened = terms;
  widened.rules = {rules.words->owner->widen(rules, secret), {}, rules.answer_kind};
  return widened;
}

std::optional<Message> remark_on_guess(const GameTerms& terms, Code guess) {
  const WordList* list = terms.rules.words;
  if (list == nullptr || terms.guess_policy == GuessPolicy::any ||
      (terms.rules.is_guess(guess) && guess != list->added_secret))
    return std::nullopt;
  return msg("{} is not in the word list, so it is scored as its letters",
             quote(Notation(terms.rules).format(guess)));
}

std::optional<Message> remark_on_secrets(const GameTerms& terms) {
  const WordList* list = terms.rules.words;
  if (!may_widen(terms.rules) || list->built_in == list) return std::nullopt;
  const std::optional<std::string> added = added_secret_of(terms.rules);
  if (!added)
    return msg(
        "no common word can be the secret, so every listed word counts as a possible secret");
  return msg(
      "the secret {} is not listed, so it counts as a possible secret, with every listed word",
      quote(*added));
}

std::vector<Message> remarks_on(const GameTerms& terms, std::span<const Turn> turns) {
  std::vector<Message> remarks;
  for (std::size_t i = 0; i < turns.size(); ++i)
    if (const std::optional<Message> remark = remark_on_guess(terms, turns[i].guess))
      remarks.push_back(msg("turn {}: {}", i + 1, *remark));
  if (const std::optional<Message> remark = remark_on_secrets(terms)) remarks.push_back(*remark);
  return remarks;
}

}  // namespace bulls
