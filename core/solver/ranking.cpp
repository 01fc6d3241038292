#include "core/solver/ranking.hpp"

#include <map>
#include <queue>

#include "core/solver/search/search.hpp"

namespace bulls {
namespace {

// Keeps the list within the memory budget for the largest rules.
constexpr std::size_t most_ranked = 1 << 21;

bool better(const RankedGuess& a, const RankedGuess& b) {
  return std::pair(a.total.value_or(impossible), a.rating) <
         std::pair(b.total.value_or(impossible), b.rating);
}

void keep_best(std::vector<RankedGuess>& guesses, std::size_t count) {
  std::sort(guesses.begin(), guesses.end(), better);
  guesses.resize(std::min(guesses.size(), count));
}

Ranking rate_all(Solver& solver, const Secrets& secrets, std::size_t keep, Deadline deadline) {
  Engine& engine = solver.engine();
  Ranking ranking;
  Rater rater(engine, solver.options().method, secrets.size());
  const auto note = [&](Code guess, const PartSizes& parts) {
    double squares = parts.possible ? 1 : 0;
    for (const double size : parts.sizes) squares += size * size;
    ranking.guesses.push_back({rater.rate(guess, parts), parts.count(), parts.largest(),
                               bits_of(parts, secrets.size()),
                               squares / static_cast<double>(secrets.size()), std::nullopt});
    if (ranking.guesses.size() > 2 * keep) keep_best(ranking.guesses, keep);
  };
  const auto rate = [&](std::span<const Code> guesses) {
    for_each_guess(engine, guesses, secrets, {}, deadline, note);
  };
  try {
    if (engine.candidates_only()) {
      rate(secrets);
    } else {
      DeadSymbols::none(engine.variant).for_each_batch(rate);
    }
  } catch (const OutOfTime&) {
    ranking.cut_short = true;
    // The lowest codes, which came first, are seldom good ones.
    const Code sampled = choose_from_samples(engine, Method::entropy, secrets, deadline);
    std::erase_if(ranking.guesses, [&](const RankedGuess& g) { return g.rating.guess == sampled; });
    for_each_guess(engine, {&sampled, 1}, secrets, {}, {}, note);
  }
  keep_best(ranking.guesses, keep);
  return ranking;
}

// Near the start of a game the book has the parts, and there are few kinds of guess.
Total total_by_parts(Solver& solver, const Position& position, Code guess, Deadline deadline,
                     bool& exact) {
  auto total = static_cast<Total>(position.size());
  for (const Position& next : position.branches(guess, solver.variant().level)) {
    const std::optional<Advice> advice = solver.search(next, solver.options().width, deadline);
    if (!advice) return impossible;
    total += advice->total.value_or(impossible);
    exact &= advice->exact;
  }
  return total;
}

// Finds the totals of all the guesses that may be among the best `top`, and drops the others.
void find_totals(Solver& solver, const Position& position, std::size_t top, Deadline deadline,
                 Ranking& ranking) {
  deadline.check();
  Search search(solver.engine(), position.secrets(), solver.options().width, deadline);
  const Symmetry symmetry(solver.rules(), position.secrets());
  const std::size_t left = solver.guesses_left(position);
  const bool by_parts =
      position.turns().size() < 2 && solver.options().book != BookUse::none && left > 0;
  bool exact = search.is_exhaustive();
  std::map<Code, Total> by_kind;
  std::priority_queue<Total> best_totals;
  for (RankedGuess& ranked : ranking.guesses) {
    const Total limit = best_totals.size() < top ? impossible : best_totals.top();
    const Code kind = symmetry.lowest_of_its_kind(ranked.rating.guess);
    if (!by_kind.contains(kind)) {
      deadline.check();
      const Total total = by_parts ? total_by_parts(solver, position, kind, deadline, exact)
                                   : search.total_with(kind, left, limit);
      by_kind[kind] = total < limit ? total : impossible;
    }
    ranked.total = by_kind[kind];
    best_totals.push(by_kind[kind]);
    if (best_totals.size() > top) best_totals.pop();
  }
  ranking.exact = exact;
}

}  // namespace

Ranking rank_guesses(Solver& solver, const Position& position, std::size_t top, Deadline deadline) {
  const bool optimal = solver.options().method == Method::optimal;
  const std::size_t keep = optimal ? most_ranked : std::min(top, most_ranked);
  Ranking ranking = rate_all(solver, position.secrets(), keep, deadline);
  ranking.cut_short |= ranking.guesses.size() == most_ranked;
  if (!optimal) return ranking;
  try {
    if (!ranking.cut_short) find_totals(solver, position, top, deadline, ranking);
  } catch (const OutOfTime&) {
    ranking.cut_short = true;
  }
  std::erase_if(ranking.guesses,
                [](const RankedGuess& guess) { return guess.total == impossible; });
  if (ranking.guesses.empty()) throw no_strategy(solver.options());
  keep_best(ranking.guesses, top);
  return ranking;
}

}  // namespace bulls
