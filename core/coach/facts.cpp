#include "core/coach/facts.hpp"

#include <algorithm>
#include <bitset>

#include "core/rules/answer_type.hpp"

namespace bulls {

Fact Fact::opposite() const {
  if (has_position()) return {kind == Kind::at ? Kind::not_at : Kind::at, symbol, position};
  return {kind == Kind::absent ? Kind::present : Kind::absent, symbol};
}

bool Fact::is_true_of(Code secret, const Rules& rules) const {
  if (has_position()) return (secret[position] == symbol) == (kind == Kind::at);
  bool is_held = false;
  for (std::size_t p = 0; p < rules.length; ++p) is_held |= secret[p] == symbol;
  return is_held == (kind == Kind::present);
}

bool Fact::makes_plain(const Fact& other, const Rules& rules) const {
  if (other == *this) return true;
  const bool same_symbol = other.symbol == symbol;
  if (kind == Kind::absent) return same_symbol && other.kind == Kind::not_at;
  if (kind != Kind::at) return false;
  if (other.kind == Kind::present) return same_symbol;
  return other.kind == Kind::not_at &&
         (other.position == position ? !same_symbol : same_symbol && rules.distinct);
}

std::vector<Fact> facts_common_to(const Rules& rules, std::span<const Code> secrets) {
  const auto bit = [](Symbol symbol) { return std::uint64_t{1} << symbol; };
  std::array<std::uint64_t, max_length> seen_at{};
  std::uint64_t in_some = 0;
  std::uint64_t in_all = ~std::uint64_t{0};
  for (const Code secret : secrets) {
    std::uint64_t here = 0;
    for (std::size_t p = 0; p < rules.length; ++p) {
      seen_at[p] |= bit(secret[p]);
      here |= bit(secret[p]);
    }
    in_some |= here;
    in_all &= here;
  }
  std::vector<Fact> facts;
  for (Symbol symbol = 0; symbol < rules.symbols; ++symbol) {
    if ((in_some & bit(symbol)) == 0) facts.push_back({Fact::Kind::absent, symbol});
    if ((in_all & bit(symbol)) != 0) facts.push_back({Fact::Kind::present, symbol});
    for (std::size_t p = 0; p < rules.length; ++p) {
      if (seen_at[p] == bit(symbol)) facts.push_back({Fact::Kind::at, symbol, p});
      if ((seen_at[p] & bit(symbol)) == 0) facts.push_back({Fact::Kind::not_at, symbol, p});
    }
  }
  std::stable_sort(facts.begin(), facts.end(),
                   [](const Fact& a, const Fact& b) { return a.kind < b.kind; });
  return facts;
}

std::vector<Fact> facts_shown_by(const Rules& rules, std::span<const Turn> turns) {
  std::vector<Fact> facts;
  const auto add = [&](const Fact& fact) {
    if (std::ranges::count(facts, fact) == 0) facts.push_back(fact);
  };
  for (const auto& [guess, answer] : turns) {
    if (!answer.has_colors() &&
        (answer.bulls + answer.cows > 0 || !type_of(answer.kind).tells_total))
      continue;
    std::bitset<hole + 1> is_held;
    for (std::size_t p = 0; p < rules.length; ++p)
      if (answer.colors.is_green(p) || answer.colors.is_yellow(p)) is_held.set(guess[p]);
    for (std::size_t p = 0; p < rules.length; ++p) {
      if (answer.colors.is_yellow(p)) add({Fact::Kind::present, guess[p]});
      if (!is_held[guess[p]]) {
        add({Fact::Kind::absent, guess[p]});
      } else {
        add({answer.colors.is_green(p) ? Fact::Kind::at : Fact::Kind::not_at, guess[p], p});
      }
    }
  }
  return facts;
}

}  // namespace bulls
