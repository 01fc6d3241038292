#include "core/check/codes.hpp"

#include <algorithm>

namespace bulls::check {

Codes::Codes(const Claim& claim) : length(claim.length) {
  add_multisets(claim, {});
}

// Adds each multiset that, with its symbols in rising order, begins with `start`.
void Codes::add_multisets(const Claim& claim, const Code& start) {
  if (start.size() == length) return add_arrangements(claim, start);
  const std::size_t lowest = start.empty() ? 0 : start.back() + (claim.distinct ? 1U : 0U);
  for (std::size_t symbol = lowest; symbol < claim.symbols; ++symbol) {
    Code longer = start;
    longer.push_back(static_cast<std::uint8_t>(symbol));
    add_multisets(claim, longer);
  }
}

void Codes::add_arrangements(const Claim& claim, Code code) {
  const auto index = static_cast<std::uint32_t>(multisets.size());
  Multiset multiset{
      .copies = {}, .first = static_cast<Id>(all.size()), .first_block = blocks.size()};
  do {
    if (claim.no_zero && code[0] == 0) continue;
    all.push_back({{}, index});
    std::ranges::copy(code, all.back().pegs.begin());
  } while (std::next_permutation(code.begin(), code.end()));
  multiset.end = static_cast<Id>(all.size());
  if (multiset.first == multiset.end) return;

  if (index % lanes == 0) has_bit.emplace_back();
  multiset.bits.fill(no_bit);
  for (std::size_t position = 0; position < length; ++position) {
    std::size_t bit = code[position];
    while (multiset.copies.test(bit)) bit += claim.symbols;
    multiset.copies.set(bit);
    multiset.bits[position] = static_cast<std::uint8_t>(bit);
    has_bit.back()[bit][index % lanes] = 1;
  }
  multisets.push_back(multiset);

  for (std::size_t first = multiset.first; first < all.size(); first += lanes) {
    Block& block = blocks.emplace_back();
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const Pegs& pegs = all[std::min(first + lane, all.size() - 1)].pegs;
      for (std::size_t position = 0; position < longest; ++position)
        block[position][lane] = position < length ? pegs[position] : most_symbols;
    }
  }
}

bool fits(const Pegs& secret, const Turn& turn) {
  std::size_t bulls = 0;
  std::array<std::uint8_t, 256> unmatched{};
  for (std::size_t position = 0; position < turn.guess.size(); ++position) {
    if (secret[position] == turn.guess[position]) ++bulls;
    ++unmatched[secret[position]];
  }
  std::size_t matches = 0;
  for (const std::uint8_t symbol : turn.guess) {
    if (unmatched[symbol] == 0) continue;
    --unmatched[symbol];
    ++matches;
  }
  return bulls == turn.bulls && matches == turn.bulls + turn.cows;
}

}  // namespace bulls::check
