#include "core/solver/driver/tree_builder.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "core/rules/scoring.hpp"
#include "core/solver/heuristics/heuristics.hpp"
#include "core/support/random.hpp"

namespace bulls {

namespace {

void guess_lowest_first(const Variant& variant, std::span<Code> secrets, Guesses& guesses) {
  const Code guess = guesses.emplace_back(secrets.front());
  if (secrets.size() == 1) return;
  for (const PartView& part :
       split_in_place(variant.rules, secrets.subspan(1), guess, variant.answer_kind))
    guess_lowest_first(variant, part.secrets, guesses);
}

}  // namespace

Guesses grow(Engine& engine, const Position& position, Code guess, const Chooser& choose) {
  std::vector<Position> parts = position.branches(guess, engine.variant.answer_kind);
  std::vector<Guesses> branches(parts.size());
  const bool uses_threads = position.size() >= engine.thresholds.smallest_grown_in_parallel;
  std::vector<std::size_t> order(parts.size());
  std::iota(order.begin(), order.end(), 0);
  // In hard mode a small part is often a dead end, and finding that first spares the large ones.
  if (Restriction::applies_to(engine.variant))
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return parts[i].size(); });
  engine.for_each(parts.size(), uses_threads, [&](std::size_t turn) {
    const std::size_t i = order[turn];
    // Moved out, so that its secrets are freed as soon as the branch is grown.
    const Position next = std::move(parts[i]);
    const std::optional<Code> chosen = next.size() == 1 ? std::nullopt : choose(next);
    if (chosen) {
      branches[i] = grow(engine, next, *chosen, choose);
    } else {
      Secrets secrets = next.secrets();
      guess_lowest_first(engine.variant, secrets, branches[i]);
    }
  });
  Guesses guesses{guess};
  for (const Guesses& branch : branches)
    guesses.insert(guesses.end(), branch.begin(), branch.end());
  return guesses;
}

Guesses grow_unless_stuck(Engine& engine, const Position& position, Code guess,
                          const Chooser& choose) {
  struct DeadEnd {};
  try {
    return grow(engine, position, guess, [&](const Position& next) {
      const std::optional<Code> chosen = choose(next);
      if (!chosen) throw DeadEnd{};
      return chosen;
    });
  } catch (const DeadEnd&) {
    return {};
  }
}

Growth grow_by_heuristic(Engine& engine, Method method, const Position& start, Deadline deadline,
                         std::optional<Code> opening) {
  std::atomic<bool> cut_short = false;
  const Chooser choose = [&](const Position& position) -> std::optional<Code> {
    if (method == Method::first || position.size() <= 2) return std::nullopt;
    if (deadline.passed()) {
      cut_short = true;
      return std::nullopt;
    }
    const HeuristicGuess choice = choose_by_heuristic(engine, method, position, deadline);
    if (choice.cut_short) cut_short = true;
    return choice.guess;
  };
  const Code first = opening ? *opening : choose(start).value_or(start.secrets().front());
  Guesses guesses = grow(engine, start, first, choose);
  return {std::move(guesses), cut_short};
}

Guesses grow_at_random(Engine& engine, const Position& start, std::uint64_t seed,
                       std::optional<Code> opening) {
  const auto draw = [&](const Position& position) {
    std::uint64_t state = seed;
    for (const Turn& turn : position.turns())
      state = SplitMix64::mix(state + turn.guess.bits()) + answer_rank(turn.answer);
    return position.secrets()[SplitMix64(state).modulo(position.size())];
  };
  return grow(engine, start, opening.value_or(draw(start)), draw);
}

}  // namespace bulls
