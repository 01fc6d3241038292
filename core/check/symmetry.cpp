#include "core/check/symmetry.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace bulls::check {

Symmetries::Symmetries(const Claim& claim, const Codes& codes, Set set) : claim_(claim) {
  for (const Id secret : set) {
    const Pegs& pegs = secrets_.emplace_back(codes.all[secret].pegs);
    for (std::size_t i = 0; i < claim.length; ++i) ++profile_[pegs[i]][i];
  }
  std::ranges::sort(secrets_);

  Mapping identity{};
  std::iota(identity.source.begin(), identity.source.end(), 0);
  std::iota(identity.rename.begin(), identity.rename.end(), 0);
  first_twin_ = next_twin_ = identity.rename;
  for (std::uint8_t symbol = 0; symbol < claim.symbols; ++symbol) {
    for (std::uint8_t earlier = symbol; earlier-- > 0;) {
      Mapping swap = identity;
      std::swap(swap.rename[symbol], swap.rename[earlier]);
      if (profile_[symbol] != profile_[earlier] || !is_symmetry(swap)) continue;
      first_twin_[symbol] = first_twin_[earlier];
      // If repeats are legal, one symbol that no secret holds can stand for all of them.
      if (claim.distinct || std::ranges::max(profile_[symbol]) > 0) next_twin_[earlier] = symbol;
      break;
    }
  }

  // Long codes have too many permutations, so past the sixth position only swaps are tried.
  const std::size_t permuted = std::min<std::size_t>(claim.length, 6);
  Pegs source = identity.source;
  mappings_.push_back(identity);
  while (std::next_permutation(source.begin(), source.begin() + permuted)) try_positions(source);
  for (std::size_t last = permuted; last < claim.length; ++last) {
    for (std::size_t other = 0; other < last; ++other) {
      source = identity.source;
      std::swap(source[other], source[last]);
      try_positions(source);
    }
  }
}

// Pairs each symbol with one whose profile is its own after the move, and tests the result.
void Symmetries::try_positions(const Pegs& source) {
  Mapping mapping{source, {}};
  std::bitset<most_symbols> taken;
  for (std::size_t symbol = 0; symbol < claim_.symbols; ++symbol) {
    std::array<Id, longest> moved{};
    for (std::size_t i = 0; i < claim_.length; ++i) moved[i] = profile_[symbol][source[i]];
    std::uint8_t name = 0;
    while (name < claim_.symbols && (taken[name] || profile_[name] != moved)) ++name;
    if (name == claim_.symbols) return;
    taken.set(name);
    mapping.rename[symbol] = name;
  }
  if (is_symmetry(mapping)) mappings_.push_back(mapping);
}

Pegs Symmetries::image(const Mapping& mapping, const Pegs& code) const {
  Pegs result{};
  for (std::size_t i = 0; i < claim_.length; ++i)
    result[i] = mapping.rename[code[mapping.source[i]]];
  return result;
}

bool Symmetries::is_symmetry(const Mapping& mapping) const {
  if (claim_.no_zero && (mapping.source[0] != 0 || mapping.rename[0] != 0)) return false;
  return std::ranges::all_of(secrets_, [&](const Pegs& secret) {
    return std::ranges::binary_search(secrets_, image(mapping, secret));
  });
}

bool Symmetries::is_redundant(const Pegs& guess) const {
  return std::ranges::any_of(mappings_, [&](const Mapping& mapping) {
    // Each symbol of the image, as it first appears, is renamed to its lowest twin not yet used.
    Pegs code = image(mapping, guess);
    BySymbol unused = first_twin_;
    BySymbol names;
    names.fill(most_symbols);
    for (std::size_t i = 0; i < claim_.length; ++i) {
      std::uint8_t& name = names[code[i]];
      std::uint8_t& lowest = unused[first_twin_[code[i]]];
      if (name == most_symbols) name = std::exchange(lowest, next_twin_[lowest]);
      if (name != guess[i]) return name < guess[i];
    }
    return false;
  });
}

}  // namespace bulls::check
