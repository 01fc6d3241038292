#include "core/game/dealing.hpp"

#include <algorithm>
#include <set>

#include "core/rules/notation.hpp"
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
  // The win is the last part, so it is chosen only when there is no other.
  const std::vector<Part> parts = variant.split(possible, guess);
  return std::ranges::max_element(parts, {}, [](const Part& part) { return part.secrets.size(); })
      ->secrets.front();
}

}  // namespace bulls
