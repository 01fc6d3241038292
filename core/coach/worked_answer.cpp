#include "core/coach/worked_answer.hpp"

#include <algorithm>
#include <tuple>

namespace bulls {
namespace {

// Lower is better. Crossing out one cell is trivial, so it comes after any other single inference
// or pair of them. Then come the shortest argument, the most telling fact and the easiest reason.
auto cost_of(const Conclusion& conclusion) {
  const auto& [fact, argument] = conclusion;
  const std::size_t effort =
      2 * length_of(argument.links) + (fact.kind == Fact::Kind::not_at ? 3 : 0);
  return std::tuple(effort, fact.kind != Fact::Kind::at, argument.reason, fact.kind);
}

// Nothing if every fact left takes more cases than a person would follow.
std::optional<Inference> easiest_step(const Reasoner& reasoner, std::span<const Fact> unknown) {
  std::vector<Conclusion> conclusions = reasoner.direct_conclusions();
  std::erase_if(conclusions, [&](const Conclusion& each) {
    return std::ranges::count(unknown, each.fact) == 0;
  });
  if (conclusions.empty()) conclusions = refutations(reasoner, unknown);
  if (conclusions.empty()) return std::nullopt;
  return step_for(*std::ranges::min_element(conclusions, {}, cost_of));
}

// Keeps the steps that are needed for their own sake, and those that they use.
std::vector<Inference> without_needless(std::vector<Inference> steps, std::vector<bool> is_needed) {
  for (std::size_t i = steps.size(); i-- > 0;) {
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

Inference step_for(const Conclusion& conclusion) {
  const std::vector<std::size_t> turns = turns_named_by(conclusion.argument.links);
  return {conclusion.fact, turns, turns.empty(), conclusion.argument};
}

std::vector<Conclusion> refutations(const Reasoner& reasoner, std::span<const Fact> facts) {
  std::vector<Conclusion> conclusions;
  for (const Fact& fact : facts) {
    // What the known facts make plain needs no step.
    if (reasoner.argue_directly(fact)) continue;
    Argument argument = reasoner.argue(fact);
    if (!argument.links.back().refutation.empty())
      conclusions.push_back({fact, std::move(argument)});
  }
  return conclusions;
}

std::optional<Inference> take_easiest_step(Deduction& deduction, const Position& position,
                                           Deadline deadline) {
  if (deduction.is_done()) return std::nullopt;
  const Reasoner reasoner(position.rules(), position.turns(), turns_to_consider(position.turns()),
                          deduction.known(), deadline);
  std::optional<Inference> step = easiest_step(reasoner, deduction.unknown());
  if (step) {
    deduction.assume(step->fact);
    return step;
  }
  step = deduction.next();
  if (step) deduction.argue(*step);
  return step;
}

std::vector<Inference> worked_answer(const SecretIndex& index, const Position& position) {
  Deduction deduction(index, position);
  std::vector<Inference> steps;
  while (std::ranges::count(deduction.unknown(), Fact::Kind::at, &Fact::kind) > 0)
    steps.push_back(take_easiest_step(deduction, position).value());
  std::vector<bool> is_needed(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i)
    is_needed[i] = steps[i].fact.kind == Fact::Kind::at;
  return without_needless(std::move(steps), std::move(is_needed));
}

std::vector<Inference> without_superseded(std::vector<Inference> steps, const Rules& rules) {
  std::vector<bool> is_needed(steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i)
    is_needed[i] = std::ranges::none_of(
        std::span(steps).subspan(i + 1),
        [&](const Inference& later) { return later.fact.makes_plain(steps[i].fact, rules); });
  return without_needless(std::move(steps), std::move(is_needed));
}

}  // namespace bulls
