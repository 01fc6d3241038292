// Uses the symmetries that symmetry.cpp finds to keep one of each class of equal guesses.

#include <algorithm>
#include <bit>
#include <optional>

#include "core/solver/search/symmetry.hpp"

namespace bulls {
namespace {

// Puts multisets in an order in which a lower symbol always makes a lower multiset. A tie only
// keeps more guesses than it need.
std::uint64_t height_of(const GuessMultiset& multiset, const ByCount<Symbol>& symbol_of_rank) {
  static constexpr auto of_symbol = [] {
    std::array<std::uint64_t, hole + 1> sixth_powers{};
    for (std::uint64_t s = 1; s <= sixth_powers.size(); ++s)
      sixth_powers[s - 1] = s * s * s * s * s * s;
    return sixth_powers;
  }();
  std::uint64_t height = 0;
  for (std::size_t rank = 1; rank <= multiset.kinds; ++rank)
    height += multiset.copies_of_rank[rank] * of_symbol[symbol_of_rank[rank]];
  return height;
}

}  // namespace

Code Symmetry::lowest_by_twins(Code guess) const {
  if (!has_twins_) return guess;
  Code lowest;
  std::uint64_t taken = 0;
  for (std::size_t p = 0; p < length_; ++p) {
    std::size_t first = 0;
    while (guess[first] != guess[p]) ++first;
    const auto fresh = static_cast<Symbol>(std::countr_zero(twins_[guess[p]] & ~taken));
    lowest.set(p, first < p ? lowest[first] : fresh);
    taken |= std::uint64_t{1} << lowest[p];
  }
  return lowest;
}

bool Symmetry::is_first_of_its_kind(Code guess) {
  if (is_trivial()) return true;
  if (seen_.contains(lowest_by_twins(guess).bits())) return false;
  for (const Relabeling& map : automorphisms_) {
    seen_.insert(lowest_by_twins(map.apply(guess, length_)).bits());
  }
  return true;
}

Code Symmetry::lowest_of_its_kind(Code guess) const {
  Code lowest = guess;
  for (const Relabeling& map : automorphisms_) {
    lowest = std::min(lowest, lowest_by_twins(map.apply(guess, length_)));
  }
  return lowest;
}

// As `lowest_by_twins(map.apply(guess)) < guess`, but most are settled by their first symbols.
bool Symmetry::has_lower_image(Code guess, const Relabeling& map) const {
  std::array<Symbol, hole + 1> renamed;
  std::uint64_t met = 0;
  std::uint64_t taken = 0;
  for (std::size_t p = 0; p < length_; ++p) {
    const Symbol symbol = map.new_symbol[guess[map.source_position[p]]];
    if ((met >> symbol & 1) == 0) {
      renamed[symbol] = static_cast<Symbol>(std::countr_zero(twins_[symbol] & ~taken));
      met |= std::uint64_t{1} << symbol;
      taken |= std::uint64_t{1} << renamed[symbol];
    }
    if (renamed[symbol] != guess[p]) return renamed[symbol] < guess[p];
  }
  return false;
}

bool Symmetry::is_lowest_of_its_kind(Code guess) const {
  // Swapping twins lowers a guess if it uses one before a lower one. This takes no branch.
  std::uint64_t met = 0;
  std::uint64_t passed_over = 0;
  for (std::size_t p = 0; p < length_; ++p) {
    const std::uint64_t bit = std::uint64_t{1} << guess[p];
    passed_over |= twins_[guess[p]] & (bit - 1) & ~met;
    met |= bit;
  }
  if (automorphisms_.size() == 1) return passed_over == 0;
  return passed_over == 0 &&
         std::none_of(automorphisms_.begin() + 1, automorphisms_.end(),
                      [&](const Relabeling& map) { return has_lower_image(guess, map); });
}

ByCount<Symbol> Symmetry::lowest_image(const GuessMultiset& multiset, const Relabeling& map) const {
  ByCount<Symbol> image{};
  std::uint64_t taken = 0;
  for (std::size_t rank = 1; rank <= multiset.kinds; ++rank) {
    const std::uint64_t twins = twins_[map.new_symbol[multiset.symbol_of_rank[rank]]];
    image[rank] = static_cast<Symbol>(std::countr_zero(twins & ~taken));
    taken |= std::uint64_t{1} << image[rank];
  }
  return image;
}

bool Symmetry::is_lowest_of_its_kind(const GuessMultiset& multiset) const {
  const std::uint64_t height = height_of(multiset, multiset.symbol_of_rank);
  return std::none_of(automorphisms_.begin() + (has_twins_ ? 0 : 1), automorphisms_.end(),
                      [&](const Relabeling& map) {
                        return height_of(multiset, lowest_image(multiset, map)) < height;
                      });
}

std::optional<Symmetry> Symmetry::of_arrangements(const GuessMultiset& multiset) const {
  // For each number of copies, a bit for each symbol that has so many.
  const auto by_copies = [&](const ByCount<Symbol>& symbol_of_rank) {
    ByCount<std::uint64_t> symbols{};
    for (std::size_t rank = 1; rank <= multiset.kinds; ++rank)
      symbols[multiset.copies_of_rank[rank]] |= std::uint64_t{1} << symbol_of_rank[rank];
    return symbols;
  };
  const ByCount<std::uint64_t> symbols = by_copies(multiset.symbol_of_rank);
  const auto twins_of = [&](std::size_t rank) {
    return twins_[multiset.symbol_of_rank[rank]] & symbols[multiset.copies_of_rank[rank]];
  };
  const auto keeps_it = [&](const Relabeling& map) {
    return by_copies(lowest_image(multiset, map)) == symbols;
  };
  bool has_twins = false;
  for (std::size_t rank = 1; rank <= multiset.kinds; ++rank)
    has_twins |= (twins_of(rank) & (twins_of(rank) - 1)) != 0;
  if (!has_twins && std::none_of(automorphisms_.begin() + 1, automorphisms_.end(), keeps_it))
    return std::nullopt;

  Symmetry own(length_);
  own.has_twins_ = has_twins;
  for (std::size_t rank = 1; rank <= multiset.kinds; ++rank)
    own.twins_[multiset.symbol_of_rank[rank]] = twins_of(rank);
  for (const Relabeling& map : automorphisms_) {
    if (!keeps_it(map)) continue;
    const ByCount<Symbol> image = lowest_image(multiset, map);
    Relabeling& kept = own.automorphisms_.emplace_back(map);
    for (std::size_t rank = 1; rank <= multiset.kinds; ++rank)
      kept.new_symbol[multiset.symbol_of_rank[rank]] = image[rank];
  }
  return own;
}

}  // namespace bulls
