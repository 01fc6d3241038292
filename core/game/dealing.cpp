#include "core/game/dealing.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/rules/notation.hpp"
#include "core/rules/scoring.hpp"
#include "core/rules/secrets.hpp"
#include "core/support/random.hpp"

namespace bulls {

Code secret_for_seed(const Rules& rules, std::uint64_t seed) {
  return rules.secret_at(SplitMix64(seed).next() % rules.secret_count());
}

Code deal_word(const NamedRules& rules, std::span<const std::string> dealt, std::uint64_t seed) {
  const Notation notation(rules);
  std::set<Code> had;  // Since the player last came to the end of the list.
  for (const std::string& word : dealt) {
    if (const auto code = notation.parse_plain(word); code && rules.is_secret(*code))
      had.insert(*code);
    if (had.size() == rules.secret_count()) had.clear();
  }
  Secrets left = possible_secrets(rules);
  std::erase_if(left, [&](Code secret) { return had.contains(secret); });
  return left[SplitMix64(seed).next() % left.size()];
}

Code evil_secret(const Variant& variant, std::span<const Code> possible, Code guess) {
  // The secrets may fill most of the memory, so the parts are only counted. The win has the last
  // rank, so it is chosen only when there is no other part.
  struct Tally {
    std::size_t secrets;
    Code first;
  };
  std::unordered_map<std::uint32_t, Tally> by_rank;
  for (const Code secret : possible)
    ++by_rank.try_emplace(answer_rank(variant.turn(secret, guess).answer), Tally{0, secret})
          .first->second.secrets;
  return std::ranges::max_element(
             by_rank, {},
             [](const auto& part) { return std::pair(part.second.secrets, ~part.first); })
      ->second.first;
}

}  // namespace bulls
