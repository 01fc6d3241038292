#include "core/play/dealing.hpp"

#include <set>

#include "core/rules/notation.hpp"
#include "core/rules/secrets.hpp"
#include "core/support/random.hpp"

namespace bulls {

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

}  // namespace bulls
