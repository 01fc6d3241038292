#include "core/coach/worked_answer.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>

#include "core/coach/reasoner.hpp"

namespace bulls {
namespace {

// Lower is better. Crossing out one cell is trivial, so it comes after any other single inference
// or pair of them. Then come the shortest argument, the most telling fact and the easiest reason.
auto cost_of(const std::pair<Fact, Argument>& conclusion) {
  const auto& [fact, argument] = conclusion;
  const std::size_t effort =
      2 * length_of(argument.links) + (fact.kind == Fact::Kind::not_at ? 3 : 0);
  return std::tuple(effort, fact.kind != Fact::Kind::at, argument.reason, fact.kind);
}

void add_turns(std::span<const Link> links, std::set<std::size_t>& turns) {
  for (const Link& link : links) {
    turns.insert(link.turns.begin(), link.turns.end());
    add_turns(link.refutation, turns);
  }
}

// Nothing if every fact left takes more cases than a person would follow.
std::optional<Inference> easiest_step(const Reasoner& reasoner, std::span<const Fact> unknown) {
  std::vector<std::pair<Fact, Argument>> conclusions = reasoner.direct_conclusions();
  std::erase_if(conclusions,
                [&](const auto& each) { return std::ranges::count(unknown, each.first) == 0; });
  if (!conclusions.empty()) return easiest_of(conclusions);
  for (const Fact& fact : unknown) {
    // What the known facts make plain needs no step.
    if (reasoner.argue_directly(fact)) continue;
    Argument argument = reasoner.argue(fact);
    if (!argument.links.back().refutation.empty())
      conclusions.emplace_back(fact, std::move(argument));
  }
  return easiest_of(conclusions);
}

std::vector<Inference> without_needless(std::vector<Inference> steps) {
  std::vector<bool> is_needed(steps.size());
  for (std::size_t i = steps.size(); i-- > 0;) {
    if (steps[i].fact.kind == Fact::Kind::at) is_needed[i] = true;
    if (!is_needed[i]) continue;
    for (const std::size_t used : steps[i].argument.uses) is_needed[used] = true;
  }
  std::vector<Inference> kept;
  std::vector<std::size_t> new_place(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (!is_needed[i]) continue;
    new_place[i] = kept.size();
    for (std::size_t& used : steps[i].argument.uses) used = new_place[used];
    kept.push_back(std::move(steps[i]));
  }
  return kept;
}

}  // namespace

std::optional<Inference> easiest_of(std::span<const std::pair<Fact, Argument>> conclusions) {
  if (conclusions.empty()) return std::nullopt;
  const auto& [fact, argument] = *std::ranges::min_element(conclusions, {}, cost_of);
  std::set<std::size_t> turns;
  add_turns(argument.links, turns);
  return Inference{fact, {turns.begin(), turns.end()}, turns.empty(), argument};
}

std::vector<Inference> worked_answer(const SecretIndex& index, const Position& position) {
  std::vector<std::size_t> numbers(position.turns().size());
  std::iota(numbers.begin(), numbers.end(), 1);
  Deduction deduction(index, position);
  std::vector<Fact> known;
  std::vector<Inference> steps;
  while (std::ranges::count(deduction.unknown(), Fact::Kind::at, &Fact::kind) > 0) {
    std::optional<Inference> step = easiest_step(
        Reasoner(index.rules(), position.turns(), numbers, known), deduction.unknown());
    if (step) {
      deduction.assume(step->fact);
    } else {
      step = deduction.next();
      if (!step) break;
      deduction.argue(*step);
    }
    known.push_back(step->fact);
    steps.push_back(std::move(*step));
  }
  return without_needless(std::move(steps));
}

}  // namespace bulls
