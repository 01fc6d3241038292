#include "core/rules/secrets.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/rules/answer_type.hpp"
#include "core/rules/scoring.hpp"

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
  if (turns.empty()) secrets.reserve(static_cast<std::size_t>(rules.secret_count()));
  // Narrowing a few thousand at a time is several times as fast as testing each.
  constexpr std::size_t batch_size = 4096;
  Secrets batch;
  batch.reserve(batch_size);
  const auto take_batch = [&] {
    for (std::size_t i = 0; i < places.size() && !batch.empty(); ++i)
      narrow(rules, batch, turns[places[i]]);
    secrets.insert(secrets.end(), batch.begin(), batch.end());
    batch.clear();
  };
  for_each_secret(rules, [&](Code secret) {
    batch.push_back(secret);
    if (batch.size() == batch_size) take_batch();
  });
  take_batch();
  return secrets;
}

void narrow(const Rules& rules, Secrets& secrets, const Turn& turn) {
  if (!type_of(turn.answer.kind).has_two_counts()) {
    std::erase_if(secrets, [&](Code secret) { return !fits(rules, secret, turn); });
    return;
  }
  // Without a branch, which would go the wrong way too often.
  const QuickScorer quick(rules, turn.guess);
  std::size_t kept = 0;
  for (const Code secret : secrets) {
    const Answer answer = quick(secret);
    secrets[kept] = secret;
    kept += (answer.bulls ^ turn.answer.bulls) + (answer.cows ^ turn.answer.cows) == 0 ? 1U : 0U;
  }
  secrets.resize(kept);
}

std::vector<PartView> split_in_place(const Rules& rules, std::span<Code> secrets, Code guess,
                                     AnswerKind answer_kind) {
  // The rank of an answer has its counts above its colours.
  constexpr std::size_t counts = (max_length + 1) * (max_length + 1);
  constexpr std::size_t color_bits = 2 * max_length;
  thread_local std::vector<std::pair<std::uint32_t, Code>> scratch;
  std::vector<std::pair<std::uint32_t, Code>> own;
  auto& ranked = secrets.size() <= 1 << 16 ? scratch : own;
  ranked.clear();
  ranked.reserve(secrets.size());
  const QuickScorer quick(rules, guess);
  const bool has_two_counts = type_of(answer_kind).has_two_counts();
  const auto answer_to = [&](Code secret) {
    return has_two_counts ? quick(secret) : score(rules, secret, guess, answer_kind);
  };
  for (const Code secret : secrets) ranked.emplace_back(answer_rank(answer_to(secret)), secret);

  std::vector<PartView> parts;
  const auto add_part = [&](std::size_t first, std::size_t end) {
    parts.push_back({answer_to(secrets[first]), secrets.subspan(first, end - first)});
  };
  if (has_two_counts && secrets.size() > 32) {
    std::array<std::size_t, counts + 1> next{};
    for (const auto& [rank, secret] : ranked) ++next[(rank >> color_bits) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const auto& [rank, secret] : ranked) secrets[next[rank >> color_bits]++] = secret;
    for (std::size_t i = 0, first = 0; i < counts; first = next[i++])
      if (next[i] > first) add_part(first, next[i]);
    return parts;
  }
  std::sort(ranked.begin(), ranked.end());
  parts.reserve(std::min<std::size_t>(ranked.size(), 32));
  for (std::size_t i = 0, first = 0; i < ranked.size(); ++i) {
    secrets[i] = ranked[i].second;
    if (i + 1 == ranked.size() || ranked[i + 1].first != ranked[i].first)
      add_part(std::exchange(first, i + 1), i + 1);
  }
  return parts;
}

std::vector<Part> split(const Rules& rules, std::span<const Code> secrets, Code guess,
                        AnswerKind answer_kind) {
  Secrets all(secrets.begin(), secrets.end());
  std::vector<Part> parts;
  for (const auto& [answer, some] : split_in_place(rules, all, guess, answer_kind))
    parts.push_back({answer, {some.begin(), some.end()}});
  return parts;
}

}  // namespace bulls
