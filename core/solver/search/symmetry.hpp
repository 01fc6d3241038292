#pragma once

// Renaming the symbols and reordering the positions of both a secret and a guess changes neither
// bulls nor cows, and moves the colours along without changing what they tell. So a set and its
// image have the same least total; and if the image is the set itself, a guess and its image are
// equally good.
//
// The image of a word need not be one, so a word game has no symmetry.
//
// Nothing here has to be complete. A symmetry that is missed costs time, never correctness.

#include <array>
#include <span>
#include <unordered_set>
#include <vector>

#include "core/rules/rules.hpp"
#include "core/solver/kernels/multiset_kernels.hpp"
#include "core/solver/search/transposition_table.hpp"
#include "core/support/deadline.hpp"

namespace bulls {

struct Relabeling {
  std::array<std::uint8_t, max_length> source_position{};  // By new position.
  std::array<Symbol, hole + 1> new_symbol = [] {           // By old symbol. A hole stays one.
    std::array<Symbol, hole + 1> names{};
    names[hole] = hole;
    return names;
  }();

  [[nodiscard]] Code apply(Code code, std::size_t length) const {
    Code image;
    for (std::size_t p = 0; p < length; ++p) image.set(p, new_symbol[code[source_position[p]]]);
    return image;
  }
  [[nodiscard]] Relabeling inverse(const Rules& rules) const;
};

// The key of an image of the set, chosen so that sets which are images of each other nearly always
// get the same one.
SetKey canonical_key(const Rules& rules, std::span<const Code> secrets);

// The relabelings that map a set onto itself.
class Symmetry {
 public:
  // It stops looking at the deadline.
  Symmetry(const Rules& rules, std::span<const Code> secrets, Deadline deadline = {});

  static Symmetry none(const Rules& rules);

  [[nodiscard]] bool is_trivial() const { return automorphisms_.size() == 1 && !has_twins_; }

  // The lowest guess that the symmetries found make equal to this one.
  [[nodiscard]] Code lowest_of_its_kind(Code guess) const;
  [[nodiscard]] bool is_lowest_of_its_kind(Code guess) const;

  // These two put guesses in another order, by their multisets first, and also leave one of each
  // kind. Of a multiset that passes the first, that is the lowest by the symmetry of the second.
  [[nodiscard]] bool is_lowest_of_its_kind(const GuessMultiset& multiset) const;
  // The relabelings that map the multiset onto itself too. Nothing if they leave every guess alone.
  [[nodiscard]] std::optional<Symmetry> of_arrangements(const GuessMultiset& multiset) const;

  // False if they make it equal to a guess of an earlier call.
  bool is_first_of_its_kind(Code guess);

 private:
  explicit Symmetry(std::size_t length) : length_(length) {}

  // What `map` and then swaps of twins make of each rank's symbol, so that the most copies go to
  // the lowest twin.
  [[nodiscard]] ByCount<Symbol> lowest_image(const GuessMultiset& multiset,
                                             const Relabeling& map) const;
  // The lowest guess that swaps of twins make equal to this one.
  [[nodiscard]] Code lowest_by_twins(Code guess) const;
  [[nodiscard]] bool has_lower_image(Code guess, const Relabeling& map) const;

  std::size_t length_;
  // Twins are symbols that can be swapped on their own. Each symbol has a bit for itself and its
  // twins; the automorphisms are listed only up to such swaps.
  std::array<std::uint64_t, hole + 1> twins_{};
  bool has_twins_ = false;
  std::vector<Relabeling> automorphisms_;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace bulls
