#include "core/progress/standings.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace bulls {
namespace {

auto merit_of(const Entrant& entrant, RankBy rank_by) {
  const Game& game = entrant.game;
  // Equal losses that were summed in another order may differ in their last bits.
  const double loss = entrant.card ? std::round(entrant.card->loss() * 1e9) : 0;
  const bool is_lost = game.state() != State::won;
  const bool gave_up = is_lost && game.tries_left() != 0U;
  // Whoever lost has no credit for stopping sooner.
  const auto guesses = static_cast<std::ptrdiff_t>(game.turns.size());
  // Luck decides the guesses of two games with one loss, so by loss they are equal.
  const std::ptrdiff_t length_of_win = rank_by == RankBy::loss && entrant.card ? 0 : guesses;
  return std::tuple(entrant.knew_secret, is_lost, gave_up, game.terms.level, game.hints > 0,
                    is_lost ? -guesses : length_of_win, loss);
}

// Two codes may hold one game, with another spelling of the name or another time.
bool is_same_game(const Game& a, const Game& b) {
  const auto guesses_of = [](const Game& game) {
    return Notation(game.rules()).format(game.turns);
  };
  return a.hints == b.hints && a.terms.level == b.terms.level && guesses_of(a) == guesses_of(b);
}

}  // namespace

void keep_first_results(Ranked& entrants, People& people) {
  Ranked kept;
  std::map<std::string, std::size_t> places;
  for (Entrant& entrant : entrants) {
    entrant.name = people.spelling_of(PersonName(entrant.name));
    const auto [place, is_first] = places.try_emplace(entrant.name, kept.size());
    if (is_first || entrant.name.empty()) {
      kept.push_back(std::move(entrant));
      continue;
    }
    Entrant& first = kept[place->second];
    if (is_same_game(first.game, entrant.game)) continue;
    if (entrant.arrival < first.arrival) first = std::move(entrant);
    first.has_other_result = true;
  }
  entrants = std::move(kept);
}

void rank_entrants(Ranked& entrants, RankBy rank_by) {
  const auto merit = [&](const Entrant& entrant) { return merit_of(entrant, rank_by); };
  std::ranges::stable_sort(entrants, {}, merit);
  for (std::size_t i = 0; i < entrants.size() && !entrants[i].knew_secret; ++i) {
    const bool ties = i > 0 && merit(entrants[i]) == merit(entrants[i - 1]);
    entrants[i].rank = ties ? entrants[i - 1].rank : i + 1;
  }
}

std::vector<Standing> standings_over(std::span<const Ranked* const> challenges) {
  std::map<std::string, Standing> by_name;
  for (const Ranked* entrants : challenges) {
    for (const Entrant& entrant : *entrants) {
      if (entrant.name.empty() || !entrant.rank) continue;
      Standing& standing = by_name[entrant.name];
      standing.name = entrant.name;
      standing.rank.add(static_cast<double>(*entrant.rank));
      if (entrant.game.state() != State::won) continue;
      ++standing.won;
      standing.guesses.add(static_cast<double>(entrant.game.turns.size()));
      if (entrant.card) standing.loss.add(entrant.card->loss());
    }
  }
  std::vector<Standing> standings;
  standings.reserve(by_name.size());
  for (auto& [name, standing] : by_name) standings.push_back(std::move(standing));
  std::stable_sort(standings.begin(), standings.end(), [](const Standing& a, const Standing& b) {
    return a.won != b.won ? a.won > b.won : a.rank.value() < b.rank.value();
  });
  return standings;
}

}  // namespace bulls
