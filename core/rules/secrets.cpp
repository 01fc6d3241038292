#include "core/rules/secrets.hpp"

#include <algorithm>
#include <map>

#include "core/rules/scoring.hpp"
#include "core/support/error.hpp"

namespace bulls {
namespace {

bool fits_when_swapped(const Rules& rules, std::span<const Turn> turns) {
  std::vector<Turn> swapped(turns.begin(), turns.end());
  for (Turn& turn : swapped) {
    if (turn.answer.colors) return false;
    // Whoever swaps the columns may still write the win the usual way.
    if (!rules.is_win(turn.answer)) std::swap(turn.answer.bulls, turn.answer.cows);
  }
  if (!possible_secrets(rules, swapped).empty()) return true;
  if (!rules.is_win(swapped.back().answer)) return false;
  swapped.back() = {turns.back().guess, {turns.back().answer.cows, turns.back().answer.bulls}};
  return !possible_secrets(rules, swapped).empty();
}

Message explain_contradiction(const Rules& rules, std::span<const Turn> turns) {
  const std::vector<std::size_t> places = first_occurrences(turns);
  std::vector<bool> is_only_objection(turns.size());
  std::size_t last_straw = 0;
  for_each_secret(rules, [&](Code secret) {
    const auto objects = [&](std::size_t place) { return !fits(rules, secret, turns[place]); };
    const auto first = std::find_if(places.begin(), places.end(), objects);
    last_straw = std::max(last_straw, *first);
    if (std::none_of(first + 1, places.end(), objects)) is_only_objection[*first] = true;
  });

  std::vector<Message> culprits;
  for (const std::size_t place : places) {
    if (is_only_objection[place] && std::count(turns.begin(), turns.end(), turns[place]) == 1) {
      culprits.push_back(msg("turn {}", place + 1));
    }
  }
  Message reason =
      culprits.empty()
          ? msg("no secret fits these clues; none is left after turn {}", last_straw + 1)
          : msg("no secret fits these clues; removing {} would restore one",
                joined(culprits, msg(" or ")));
  if (!fits_when_swapped(rules, turns)) return reason;
  return msg("{}; the game would fit with bulls and cows swapped", reason);
}

}  // namespace

std::vector<std::size_t> first_occurrences(std::span<const Turn> turns) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const auto same = [&](std::size_t earlier) { return turns[earlier] == turns[i]; };
    if (std::none_of(places.begin(), places.end(), same)) places.push_back(i);
  }
  return places;
}

Secrets possible_secrets(const Rules& rules, std::span<const Turn> turns) {
  require_listable(rules);
  const std::vector<std::size_t> places = first_occurrences(turns);
  Secrets secrets;
  if (turns.empty()) secrets.reserve(rules.secret_count());
  for_each_secret(rules, [&](Code secret) {
    const auto agrees = [&](std::size_t place) { return fits(rules, secret, turns[place]); };
    if (std::all_of(places.begin(), places.end(), agrees)) secrets.push_back(secret);
  });
  return secrets;
}

Secrets require_possible_secrets(const Rules& rules, std::span<const Turn> turns) {
  Secrets secrets = possible_secrets(rules, turns);
  if (secrets.empty()) throw Error(Failure::no, explain_contradiction(rules, turns));
  return secrets;
}

void narrow(const Rules& rules, Secrets& secrets, const Turn& turn) {
  std::erase_if(secrets, [&](Code secret) { return !fits(rules, secret, turn); });
}

std::vector<Part> split(const Rules& rules, std::span<const Code> secrets, Code guess,
                        Level level) {
  std::map<std::uint32_t, Part> by_rank;
  for (const Code secret : secrets) {
    const Answer answer = score(rules, secret, guess, level);
    Part& part = by_rank[answer_rank(answer)];
    part.answer = answer;
    part.secrets.push_back(secret);
  }
  std::vector<Part> parts;
  parts.reserve(by_rank.size());
  for (auto& entry : by_rank) parts.push_back(std::move(entry.second));
  return parts;
}

}  // namespace bulls
