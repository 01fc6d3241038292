#include "core/solver/driver/growth.hpp"

#include <atomic>

#include "core/solver/heuristics/heuristics.hpp"

namespace bulls {

Guesses grow(Engine& engine, const Position& position, Code guess, const Chooser& choose) {
  std::vector<Position> parts = position.branches(guess, engine.variant.level);
  std::vector<Guesses> branches(parts.size());
  const auto grow_branch = [&](std::size_t i) {
    // Moved out, so that its secrets are freed as soon as the branch is grown.
    const Position next = std::move(parts[i]);
    branches[i] = next.size() == 1 ? next.secrets() : grow(engine, next, choose(next), choose);
  };
  if (position.size() >= engine.thresholds.smallest_grown_in_parallel) {
    engine.workers.for_each(parts.size(), grow_branch);
  } else {
    for (std::size_t i = 0; i < parts.size(); ++i) grow_branch(i);
  }
  Guesses guesses{guess};
  for (const Guesses& branch : branches)
    guesses.insert(guesses.end(), branch.begin(), branch.end());
  return guesses;
}

Growth grow_by_heuristic(Engine& engine, Method method, const Position& start, Deadline deadline) {
  std::atomic<bool> cut_short = false;
  const Chooser choose = [&](const Position& position) {
    const bool hurried = method != Method::first && position.size() > 2 && deadline.passed();
    const HeuristicGuess choice =
        choose_by_heuristic(engine, hurried ? Method::first : method, position, deadline);
    if (hurried || choice.cut_short) cut_short = true;
    return choice.guess;
  };
  Guesses guesses = grow(engine, start, choose(start), choose);
  return {std::move(guesses), cut_short};
}

}  // namespace bulls
