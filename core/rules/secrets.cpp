#include "core/rules/secrets.hpp"

#include <algorithm>
#include <map>

#include "core/rules/scoring.hpp"
#include "core/support/error.hpp"

namespace bulls {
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
