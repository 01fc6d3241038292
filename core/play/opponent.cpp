#include "core/play/opponent.hpp"

#include "core/coach/reasoner.hpp"
#include "core/game/dealing.hpp"
#include "core/rules/secret_finder.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

constexpr double seconds_a_guess = 2;

// What an opponent has in mind when it chooses a guess.
struct Knowledge {
  std::span<const Turn> clues;
  std::vector<Fact> facts = {};
};

// What a practised person writes in the notebook. No step of it takes two turns together.
std::vector<Fact> plain_deductions(const Rules& rules, std::span<const Turn> turns) {
  Reasoner reasoner(rules, turns, turns_to_consider(turns), {});
  reasoner.limit_to(Reason::only_symbol);
  std::vector<Fact> facts;
  for (const Conclusion& conclusion : reasoner.direct_conclusions())
    facts.push_back(conclusion.fact);
  return facts;
}

Knowledge knowledge_of(Opponent opponent, const Variant& variant, std::span<const Turn> turns) {
  // Where a guess must fit every answer, there is nothing to forget.
  if (opponent == Opponent::fair || variant.guess_policy < GuessPolicy::hints) return {turns};
  const std::span<const Turn> last_two = turns.last(std::min<std::size_t>(turns.size(), 2));
  if (opponent == Opponent::novice) return {last_two};
  return {last_two, plain_deductions(variant.rules, turns)};
}

// Any secret that fits what is `known`, may be played after `turns`, and is not among their
// guesses. The true one is such.
Code untried_secret(const Variant& variant, const Knowledge& known, std::span<const Turn> turns,
                    std::uint64_t seed) {
  const Rules& rules = variant.rules;
  SplitMix64 random(SplitMix64::mix(seed + turns.size()));
  if (turns.empty()) return secret_for_seed(rules, random.next());
  Secrets choices = find_secrets(rules, known.clues, Deadline::in(seconds_a_guess)).secrets;
  std::erase_if(choices, [&](Code code) {
    const auto holds = [&](const Fact& fact) { return fact.is_true_of(code, rules); };
    return !std::ranges::all_of(known.facts, holds) ||
           std::ranges::count(turns, code, &Turn::guess) > 0 || variant.objection_to(code, turns);
  });
  // Under large rules the choices are a sample, which may hold none of those.
  return choices.empty() ? draw_secret(rules, turns, random.next())
                         : choices[random.modulo(choices.size())];
}

}  // namespace

Code computers_guess(Opponent opponent, const GameTerms& terms, std::span<const Turn> turns,
                     std::uint64_t seed, Analyst& analyst) {
  const Variant variant = terms.variant();
  if (opponent != Opponent::perfect)
    return untried_secret(variant, knowledge_of(opponent, variant, turns), turns, seed);
  const Deadline deadline = Deadline::in(seconds_a_guess);
  const Position position(variant.rules, {turns.begin(), turns.end()}, deadline);
  Solver& solver = analyst.solver_for(terms);
  const TriesLeft tries = terms.tries_after(turns.size());
  // Any possible secret is as good a last guess as another, so the usual move stays if it is one.
  if (tries == 1) {
    const Code usual = solver.advise(position, deadline.portion(0.5)).guess;
    if (position.may_be(usual)) return usual;
  }
  return solver.advise(position, deadline, tries).guess;
}

bool is_won_by_skill(const Analysis& winner, const Analysis& loser) {
  const double lead_by_skill = loser.loss().value() - winner.loss().value();
  return lead_by_skill > 0 && lead_by_skill >= winner.luck().value() - loser.luck().value();
}

}  // namespace bulls
