#pragma once

#include "core/check/codes.hpp"

namespace bulls::check {

// Some of the ways to permute positions and symbols that map a set onto itself, and the legal codes
// too. Each is tested on the whole set, so the way in which they are found needs no proof.
class Symmetries {
 public:
  Symmetries(const Claim& claim, const Codes& codes, Set set);

  // Whether a guess that is earlier in dictionary order is sure to have the same total.
  [[nodiscard]] bool is_redundant(const Pegs& guess) const;

 private:
  using BySymbol = std::array<std::uint8_t, most_symbols>;
  struct Mapping {
    Pegs source;  // The position from which each takes its symbol.
    BySymbol rename;
  };

  [[nodiscard]] Pegs image(const Mapping& mapping, const Pegs& code) const;
  [[nodiscard]] bool is_symmetry(const Mapping& mapping) const;
  void try_positions(const Pegs& source);

  const Claim& claim_;
  std::vector<Pegs> secrets_;                                    // In dictionary order.
  std::array<std::array<Id, longest>, most_symbols> profile_{};  // Counts by symbol and position.
  std::vector<Mapping> mappings_;
  BySymbol first_twin_{};  // Twins are symbols that a symmetry swaps, while it moves nothing else.
  BySymbol next_twin_{};
};

}  // namespace bulls::check
