#include "core/rules/rules.hpp"

#include <algorithm>
#include <bitset>

#include "core/rules/word_list.hpp"
#include "core/support/format.hpp"

namespace bulls {
namespace {

using SymbolSet = std::bitset<max_symbols>;

bool may_place(const Rules& rules, std::size_t position, Symbol symbol, const SymbolSet& used) {
  return symbol < rules.symbols && !(rules.distinct && used[symbol]) &&
         !(rules.no_zero && position == 0 && symbol == 0);
}

// How many secrets share any one choice of the symbols up to `position`.
std::uint64_t endings_after(const Rules& rules, std::size_t position) {
  std::uint64_t count = 1;
  for (std::size_t p = position + 1; p < rules.length; ++p) {
    count *= rules.symbols - (rules.distinct ? p : 0);
  }
  return count;
}

}  // namespace

std::string ListName::shape() const {
  return formatted("words{}{}", length, distinct ? "-distinct" : "");
}

std::string ListName::fingerprint_text() const {
  return fingerprint ? formatted("{:08x}", *fingerprint) : "";
}

std::string ListName::identity() const {
  return fingerprint ? shape() + '@' + fingerprint_text() : shape();
}

std::string Rules::shape() const {
  if (const auto list = list_name()) return list->shape();
  return formatted("{}x{}{}{}", length, symbols, distinct ? "-distinct" : "",
                   no_zero ? "-nozero" : "");
}

std::string Rules::identity() const {
  const std::optional<ListName> list = list_name();
  return list ? list->identity() : shape();
}

std::optional<ListName> Rules::list_name() const {
  if (words == nullptr) return std::nullopt;
  return ListName{length, distinct, words->fingerprint};
}

std::uint64_t Rules::secret_count() const {
  if (words != nullptr) return words->secrets.size();
  return (symbols - (no_zero ? 1 : 0)) * endings_after(*this, 0);
}

std::uint64_t Rules::guess_count() const {
  return words != nullptr ? words->guesses.size() : secret_count();
}

std::span<const Code> Rules::listed_secrets() const {
  return words != nullptr ? words->secrets : std::span<const Code>();
}

std::span<const Code> Rules::listed_guesses() const {
  return words != nullptr ? words->guesses : std::span<const Code>();
}

std::span<const Code> Rules::common_words() const {
  if (words == nullptr) return {};
  // A widened list has rare words among its secrets.
  return words->built_in != nullptr ? words->built_in->secrets : words->secrets;
}

Code Rules::secret_at(std::uint64_t index) const {
  if (words != nullptr) return words->secrets[index];
  Code secret;
  SymbolSet used;
  for (std::size_t position = 0; position < length; ++position) {
    const std::uint64_t endings = endings_after(*this, position);
    std::uint64_t skip = index / endings;
    index %= endings;
    Symbol symbol = 0;
    while (!may_place(*this, position, symbol, used) || skip-- > 0) ++symbol;
    secret.set(position, symbol);
    used.set(symbol);
  }
  return secret;
}

std::uint64_t Rules::index_of(Code secret) const {
  if (words != nullptr)
    return static_cast<std::uint64_t>(
        std::lower_bound(words->secrets.begin(), words->secrets.end(), secret) -
        words->secrets.begin());
  std::uint64_t index = 0;
  SymbolSet used;
  for (std::size_t position = 0; position < length; ++position) {
    for (Symbol lower = 0; lower < secret[position]; ++lower) {
      if (may_place(*this, position, lower, used)) index += endings_after(*this, position);
    }
    used.set(secret[position]);
  }
  return index;
}

bool Rules::is_guess(Code code) const {
  return words == nullptr ? is_secret(code)
                          : std::binary_search(words->guesses.begin(), words->guesses.end(), code);
}

std::uint8_t Rules::rank_among_equals(Code guess, bool is_possible) const {
  if (words == nullptr || is_possible) return 0;
  return std::ranges::binary_search(common_words(), guess) ? 1 : 2;
}

bool Rules::is_secret(Code code) const {
  if (words != nullptr)
    return std::binary_search(words->secrets.begin(), words->secrets.end(), code);
  SymbolSet used;
  for (std::size_t position = 0; position < length; ++position) {
    if (!may_place(*this, position, code[position], used)) return false;
    used.set(code[position]);
  }
  return true;
}

Rules custom_rules(std::size_t length, std::size_t symbols, bool distinct, bool no_zero) {
  if (length < 1 || length > max_length) {
    throw bad_input(msg("the length must be from 1 to {}", max_length));
  }
  if (symbols < 2 || symbols > max_symbols) {
    throw bad_input(msg("the number of symbols must be from 2 to {}", max_symbols));
  }
  if (distinct && length > symbols) {
    throw bad_input(msg("these rules have no secret: {} distinct symbols cannot be chosen from {}",
                        length, symbols));
  }
  // Below ten symbols the alphabet starts at 1, so there is no zero to forbid.
  return {length, symbols, distinct, no_zero && symbols >= 10};
}

Error too_many_turns() {
  return bad_input(msg("a game may have at most {} turns", max_turns));
}

void require_listable(const Rules& rules) {
  if (rules.can_list_secrets()) return;
  throw bad_input(msg("the rules {} have {} secrets; this needs at most {} (2^24)", rules.shape(),
                      rules.secret_count(), max_listed_secrets));
}

}  // namespace bulls
