#include "core/rules/hints.hpp"

#include <algorithm>

namespace bulls {
namespace {

std::size_t copies_in(const Rules& rules, Code code, Symbol symbol) {
  std::size_t copies = 0;
  for (std::size_t p = 0; p < rules.length; ++p) copies += code[p] == symbol ? 1U : 0U;
  return copies;
}

}  // namespace

Hints::Hints(const Rules& rules, std::span<const Turn> turns) {
  for (const Turn& turn : turns) add(rules, turn);
}

Hints Hints::common_to(const Rules& rules, std::span<const Code> secrets) {
  Hints hints;
  for (std::size_t p = 0; p < rules.length; ++p) {
    const Symbol symbol = secrets.front()[p];
    if (std::ranges::all_of(secrets, [&](Code secret) { return secret[p] == symbol; }))
      hints.set_green(p, symbol);
    std::size_t fewest = rules.length;
    for (std::size_t i = 0; i < secrets.size() && fewest > 0; ++i)
      fewest = std::min(fewest, copies_in(rules, secrets[i], symbol));
    if (fewest > 0) hints.require(symbol, fewest);
  }
  return hints;
}

void Hints::add(const Rules& rules, const Turn& turn) {
  const Colors colors = turn.answer.colors;
  std::array<std::uint8_t, max_symbols> shown{};
  for (std::size_t p = 0; p < rules.length; ++p) {
    const Symbol symbol = turn.guess[p];
    if (symbol == hole || !(colors.is_green(p) || colors.is_yellow(p))) continue;
    if (colors.is_green(p)) set_green(p, symbol);
    require(symbol, ++shown[symbol]);
  }
}

std::optional<std::size_t> Hints::green_lacking(const Rules& rules, Code guess) const {
  for (std::size_t p = 0; p < rules.length; ++p) {
    if ((green_positions_ >> p & 1) != 0 && guess[p] != greens_[p]) return p;
  }
  return std::nullopt;
}

std::optional<Symbol> Hints::symbol_lacking(const Rules& rules, Code guess) const {
  for (std::uint64_t rest = symbols_; rest != 0; rest &= rest - 1) {
    const auto symbol = static_cast<Symbol>(std::countr_zero(rest));
    if (copies_in(rules, guess, symbol) < copies_[symbol]) return symbol;
  }
  return std::nullopt;
}

void Hints::set_green(std::size_t position, Symbol symbol) {
  greens_.set(position, symbol);
  green_bits_ |= Code::mask << Code::shift(position);
  green_positions_ |= std::uint64_t{1} << position;
}

void Hints::require(Symbol symbol, std::size_t copies) {
  symbols_ |= std::uint64_t{1} << symbol;
  copies_[symbol] = std::max(copies_[symbol], static_cast<std::uint8_t>(copies));
}

}  // namespace bulls
