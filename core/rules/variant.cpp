#include "core/rules/variant.hpp"

#include <algorithm>

#include "core/rules/hints.hpp"
#include "core/rules/scoring.hpp"

namespace bulls {
namespace {

std::optional<Objection> objection_from_rules(const Rules& rules, Code guess) {
  if (rules.no_zero && guess[0] == 0) return Objection{Objection::Kind::leading_zero};
  for (std::size_t p = 1; p < rules.length && rules.distinct; ++p) {
    for (std::size_t earlier = 0; earlier < p; ++earlier) {
      if (guess[earlier] == guess[p]) return Objection{Objection::Kind::repeat, guess[p]};
    }
  }
  if (!rules.listed_guesses().empty() && !rules.is_guess(guess))
    return Objection{Objection::Kind::not_a_word};
  return std::nullopt;
}

std::optional<Objection> objection_from_hints(const Rules& rules, Code guess,
                                              std::span<const Turn> earlier) {
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    const Hints hints(rules, earlier.subspan(i, 1));
    if (const std::optional<std::size_t> position = hints.green_lacking(rules, guess)) {
      return Objection{.kind = Objection::Kind::green_lacking,
                       .symbol = hints.greens()[*position],
                       .turn = i + 1,
                       .position = *position};
    }
    if (const std::optional<Symbol> symbol = hints.symbol_lacking(rules, guess)) {
      return Objection{.kind = Objection::Kind::symbol_lacking,
                       .symbol = *symbol,
                       .turn = i + 1,
                       .copies = hints.copies_of(*symbol)};
    }
  }
  return std::nullopt;
}

}  // namespace

std::uint64_t GuessSpace::count() const {
  Rules widened = codes;
  widened.symbols += holes ? 1 : 0;
  return widened.guess_count();
}

Turn Variant::turn(Code secret, Code guess) const {
  return {guess, score(rules, secret, guess, answer_kind)};
}

std::vector<Part> Variant::split(std::span<const Code> secrets, Code guess) const {
  return bulls::split(rules, secrets, guess, answer_kind);
}

GuessSpace Variant::guesses() const {
  if (guess_policy != GuessPolicy::any) return {rules};
  return {{rules.length, rules.symbols, false, false}, rules.allows_holes()};
}

std::optional<Objection> Variant::objection_to(Code guess, std::span<const Turn> earlier) const {
  if (guess_policy == GuessPolicy::any) return std::nullopt;
  if (const auto objection = objection_from_rules(rules, guess)) return objection;
  if (guess_policy == GuessPolicy::secrets) return std::nullopt;
  if (has_hole(rules, guess)) return Objection{Objection::Kind::empty_hole};
  if (guess_policy == GuessPolicy::hints) return objection_from_hints(rules, guess, earlier);
  if (guess_policy == GuessPolicy::candidates && !rules.is_secret(guess))
    return Objection{Objection::Kind::never_the_secret};
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    if (fits(rules, guess, earlier[i])) continue;
    return Objection{Objection::Kind::ruled_out, 0, i + 1,
                     score(rules, guess, earlier[i].guess, earlier[i].answer.kind)};
  }
  return std::nullopt;
}

bool has_hole(const Rules& rules, Code guess) {
  for (std::size_t p = 0; p < rules.length; ++p) {
    if (guess[p] == hole) return true;
  }
  return false;
}

GuessPolicy narrowest_policy(const Rules& rules, Code guess, std::span<const Turn> earlier) {
  const bool is_secret = rules.is_secret(guess);
  if (!is_secret && !rules.is_guess(guess)) return GuessPolicy::any;
  if (std::ranges::all_of(earlier, [&](const Turn& turn) { return fits(rules, guess, turn); }))
    return is_secret ? GuessPolicy::candidates : GuessPolicy::consistent;
  const auto has_colors = [](const Turn& turn) { return turn.answer.has_colors(); };
  return std::ranges::all_of(earlier, has_colors) && Hints(rules, earlier).are_kept_by(rules, guess)
             ? GuessPolicy::hints
             : GuessPolicy::secrets;
}

GuessPolicy narrowest_policy(const Rules& rules, std::span<const Turn> turns) {
  GuessPolicy guess_policy = GuessPolicy::candidates;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    // Once one guess has disregarded the earlier turns, they have no more to say.
    const auto earlier = turns.first(guess_policy < GuessPolicy::secrets ? i : 0);
    guess_policy = std::max(guess_policy, narrowest_policy(rules, turns[i].guess, earlier));
  }
  return guess_policy;
}

}  // namespace bulls
