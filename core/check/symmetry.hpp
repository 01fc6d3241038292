#pragma once

#include <numeric>

#include "core/check/codes.hpp"

namespace bulls::check {

// Some of the ways to permute positions and symbols that map a set onto itself, and the legal codes
// too. Each is tested on the whole set, so the way in which they are found needs no proof.
class Symmetries {
 public:
  Symmetries(const Codes& codes, Set set, const Deadline& deadline) : codes_(codes) {
    for (const Id secret : set) {
      const Pegs& pegs = secrets_.emplace_back(codes.all[secret].pegs);
      for (std::size_t i = 0; i < codes.length; ++i) ++profile_[pegs[i]][i];
    }
    std::ranges::sort(secrets_);
    Mapping identity{};
    std::iota(identity.source.begin(), identity.source.end(), 0);
    std::iota(identity.rename.begin(), identity.rename.end(), 0);
    first_twin_ = next_twin_ = identity.rename;
    for (std::uint8_t symbol = 0; symbol < codes.rules.symbols; ++symbol) {
      for (std::uint8_t earlier = symbol; earlier-- > 0;) {
        Mapping swap = identity;
        std::swap(swap.rename[symbol], swap.rename[earlier]);
        if (profile_[symbol] != profile_[earlier] || !is_symmetry(swap)) continue;
        first_twin_[symbol] = first_twin_[earlier];
        // If repeats are legal, one symbol that no secret holds can stand for all of them.
        if (codes.rules.distinct || profile_[symbol] != Profile{}) next_twin_[earlier] = symbol;
        break;
      }
    }
    // Long codes have too many permutations, so only the first six positions move.
    auto source = identity.source;
    const std::size_t moving = std::min<std::size_t>(codes.length, 6);
    do {
      deadline.check();
      try_positions(source);
    } while (std::next_permutation(source.begin(), source.begin() + moving));
  }

  // Whether a guess that is earlier in dictionary order is sure to have the same total.
  [[nodiscard]] bool is_redundant(Id id) const {
    const Pegs& guess = codes_.all[id].pegs;
    return std::ranges::any_of(mappings_, [&](const Mapping& mapping) {
      // Each symbol of the image, as it first appears, is renamed to its lowest twin not yet used.
      const Pegs code = image(mapping, guess);
      BySymbol unused = first_twin_;
      BySymbol names;
      names.fill(most_symbols);
      for (std::size_t i = 0; i < codes_.length; ++i) {
        std::uint8_t& name = names[code[i]];
        std::uint8_t& lowest = unused[first_twin_[code[i]]];
        if (name == most_symbols) name = std::exchange(lowest, next_twin_[lowest]);
        if (name != guess[i]) return name < guess[i];
      }
      return false;
    });
  }

 private:
  using BySymbol = std::array<std::uint8_t, most_symbols>;
  using Profile = std::array<Id, longest>;  // How many secrets have a symbol at each position.
  struct Mapping {
    std::array<std::size_t, longest> source;  // The position from which each takes its symbol.
    BySymbol rename;
  };

  [[nodiscard]] Pegs image(const Mapping& map, const Pegs& code) const {
    Pegs moved{};
    for (std::size_t i = 0; i < codes_.length; ++i) moved[i] = map.rename[code[map.source[i]]];
    return moved;
  }

  [[nodiscard]] bool is_symmetry(const Mapping& mapping) const {
    if (codes_.rules.no_zero && (mapping.source[0] != 0 || mapping.rename[0] != 0)) return false;
    return std::ranges::all_of(secrets_, [&](const Pegs& secret) {
      return std::ranges::binary_search(secrets_, image(mapping, secret));
    });
  }

  // Pairs each symbol with one whose profile is its own after the move, and tests the result.
  void try_positions(const std::array<std::size_t, longest>& source) {
    Mapping mapping{source, {}};
    std::bitset<most_symbols> taken;
    for (std::size_t symbol = 0; symbol < codes_.rules.symbols; ++symbol) {
      Profile moved{};
      for (std::size_t i = 0; i < codes_.length; ++i) moved[i] = profile_[symbol][source[i]];
      std::uint8_t& name = mapping.rename[symbol];
      while (name < codes_.rules.symbols && (taken[name] || profile_[name] != moved)) ++name;
      if (name == codes_.rules.symbols) return;
      taken.set(name);
    }
    if (is_symmetry(mapping)) mappings_.push_back(mapping);
  }

  const Codes& codes_;
  std::vector<Pegs> secrets_;  // In dictionary order.
  std::array<Profile, most_symbols> profile_{};
  std::vector<Mapping> mappings_;
  BySymbol first_twin_{};  // Twins are symbols that a symmetry swaps, while it moves nothing else.
  BySymbol next_twin_{};
};

}  // namespace bulls::check
