#include "core/solver/search/symmetry.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>

namespace bulls {
namespace {

// Loops over the positions are unrolled for the lengths that long proofs have.
template <typename Body>
void with_length(const Rules& rules, Body body) {
  switch (rules.length) {
    case 3:
      return body(std::integral_constant<std::size_t, 3>());
    case 4:
      return body(std::integral_constant<std::size_t, 4>());
    case 5:
      return body(std::integral_constant<std::size_t, 5>());
    default:
      return body(rules.length);
  }
}

// Items sorted by a trait. It steps through the orders that differ only among equal traits.
template <std::size_t Capacity>
class SortedItems {
 public:
  explicit SortedItems(std::size_t size) : size_(size) {}

  std::uint64_t& trait(std::size_t item) { return traits_[item]; }
  std::uint8_t operator[](std::size_t rank) const { return order_[rank]; }

  void sort() {
    for (std::size_t item = 0; item < size_; ++item) {
      std::size_t rank = 0;
      for (std::size_t other = 0; other < size_; ++other) {
        rank += traits_[other] < traits_[item] + (other < item ? 1 : 0) ? 1U : 0U;
      }
      order_[rank] = static_cast<std::uint8_t>(item);
    }
  }

  // Items that `less` does not tell apart are not exchanged. Returns false, back at the first
  // order, after the last.
  template <typename Less>
  bool next_order(Less less) {
    for (std::size_t first = 0, end = 0; first < size_; first = end) {
      while (end < size_ && traits_[order_[end]] == traits_[order_[first]]) ++end;
      if (std::next_permutation(order_.begin() + first, order_.begin() + end, less)) return true;
    }
    return false;
  }

  template <typename Less>
  void sort_ties(Less less) {
    std::stable_sort(order_.begin(), order_.begin() + size_, [&](std::uint8_t a, std::uint8_t b) {
      return traits_[a] != traits_[b] ? traits_[a] < traits_[b] : less(a, b);
    });
  }

 private:
  std::size_t size_;
  std::array<std::uint64_t, Capacity> traits_;
  std::array<std::uint8_t, Capacity> order_;
};

// How often each symbol stands at each position. Relabeling a set only moves these numbers
// around, so they can order positions and symbols in a way that does not depend on their labels.
class SymbolCounts {
 public:
  SymbolCounts(const Rules& rules, std::span<const Code> secrets) : rules_(rules) {
    for (std::size_t p = 0; p < rules.length; ++p)
      std::fill_n(counts_[p].begin(), rules.symbols, 0);
    with_length(rules, [&](auto length) {
      for (const Code secret : secrets) {
        for (std::size_t p = 0; p < length; ++p) ++counts_[p][secret[p]];
      }
    });
  }

  [[nodiscard]] SortedItems<max_length> positions() const {
    std::array<std::uint64_t, max_symbols> weight;
    for (std::size_t s = 0; s < rules_.symbols; ++s) {
      std::uint64_t sum = 0;
      for (std::size_t p = 0; p < rules_.length; ++p) sum += counts_[p][s] * (counts_[p][s] + 997);
      weight[s] = SplitMix64::mix(sum);
    }
    SortedItems<max_length> items(rules_.length);
    for (std::size_t p = 0; p < rules_.length; ++p) {
      std::uint64_t sum = 0;
      for (std::size_t s = 0; s < rules_.symbols; ++s) {
        sum += weight[s] * counts_[p][s] * (counts_[p][s] + 997);
      }
      items.trait(p) = trait(sum, p);
    }
    items.sort();
    return items;
  }

  [[nodiscard]] SortedItems<max_symbols> symbols(const SortedItems<max_length>& positions) const {
    SortedItems<max_symbols> items(rules_.symbols);
    for (std::size_t s = 0; s < rules_.symbols; ++s) {
      std::uint64_t digest = 0;
      for (std::size_t p = 0; p < rules_.length; ++p) {
        digest = (digest + counts_[positions[p]][s]) * 0x9E3779B97F4A7C15;
      }
      items.trait(s) = trait(digest, s);
    }
    items.sort();
    return items;
  }

 private:
  // Where 0 cannot lead, only relabelings that keep symbol 0 and position 0 keep guesses legal.
  [[nodiscard]] std::uint64_t trait(std::uint64_t digest, std::size_t item) const {
    return rules_.no_zero && item == 0 ? 0 : digest >> 2 | 1;
  }

  const Rules& rules_;
  std::array<std::array<std::uint64_t, max_symbols>, max_length> counts_;
};

Relabeling into_order(const Rules& rules, const SortedItems<max_length>& positions,
                      const SortedItems<max_symbols>& symbols) {
  Relabeling relabeling;
  for (std::size_t p = 0; p < rules.length; ++p) relabeling.source_position[p] = positions[p];
  for (Symbol s = 0; s < rules.symbols; ++s) relabeling.new_symbol[symbols[s]] = s;
  return relabeling;
}

Relabeling identity() {
  Relabeling same;
  std::iota(same.source_position.begin(), same.source_position.end(), 0);
  std::iota(same.new_symbol.begin(), same.new_symbol.end(), 0);
  return same;
}

Relabeling one_then_another(const Rules& rules, const Relabeling& first, const Relabeling& second) {
  Relabeling both;
  for (Symbol s = 0; s < rules.symbols; ++s)
    both.new_symbol[s] = second.new_symbol[first.new_symbol[s]];
  for (std::size_t p = 0; p < rules.length; ++p) {
    both.source_position[p] = first.source_position[second.source_position[p]];
  }
  return both;
}

SetKey key_of_image(const Rules& rules, std::span<const Code> secrets, const Relabeling& map) {
  SetKey key;
  with_length(rules, [&](auto length) {
    for (const Code secret : secrets) key.add(map.apply(secret, length));
  });
  return key;
}

}  // namespace

Relabeling Relabeling::inverse(const Rules& rules) const {
  Relabeling back;
  for (Symbol s = 0; s < rules.symbols; ++s) back.new_symbol[new_symbol[s]] = s;
  for (std::uint8_t p = 0; p < rules.length; ++p) back.source_position[source_position[p]] = p;
  return back;
}

SetKey canonical_key(const Rules& rules, std::span<const Code> secrets) {
  if (!rules.has_symmetries()) return key_of_image(rules, secrets, identity());
  const SymbolCounts counts(rules, secrets);
  const SortedItems positions = counts.positions();
  return key_of_image(rules, secrets, into_order(rules, positions, counts.symbols(positions)));
}

Symmetry::Symmetry(const Rules& rules, std::span<const Code> secrets, Deadline deadline)
    : length_(rules.length), automorphisms_{identity()} {
  if (!rules.has_symmetries()) {
    for (Symbol s = 0; s <= hole; ++s) twins_[s] = std::uint64_t{1} << s;
    return;
  }
  const SymbolCounts counts(rules, secrets);
  SortedItems positions = counts.positions();
  SortedItems symbols = counts.symbols(positions);

  // The set of all secrets is its own image under every relabeling that keeps guesses legal.
  const std::span<const Code> checked =
      secrets.first(secrets.size() == rules.secret_count() ? 0 : secrets.size());
  const SetKey own_key = key_of_image(rules, checked, identity());
  std::array<Symbol, max_symbols> eldest_twin{};
  for (Symbol s = 0; s < rules.symbols; ++s) {
    eldest_twin[s] = s;
    for (Symbol elder = 0; elder < s && eldest_twin[s] == s; ++elder) {
      if (eldest_twin[elder] != elder || symbols.trait(elder) != symbols.trait(s)) continue;
      Relabeling swap = identity();
      std::swap(swap.new_symbol[s], swap.new_symbol[elder]);
      if (key_of_image(rules, checked, swap) == own_key) eldest_twin[s] = elder;
    }
    twins_[eldest_twin[s]] |= std::uint64_t{1} << s;
    has_twins_ |= eldest_twin[s] != s;
  }
  for (Symbol s = 0; s < rules.symbols; ++s) twins_[s] = twins_[eldest_twin[s]];
  twins_[hole] = std::uint64_t{1} << hole;
  const auto by_family = [&](Symbol a, Symbol b) { return eldest_twin[a] < eldest_twin[b]; };

  // Two orders that give the same image differ by an automorphism. Larger sets are worth more
  // attempts, up to a point.
  symbols.sort_ties(by_family);
  const Relabeling first = into_order(rules, positions, symbols);
  std::optional<SetKey> first_key;
  std::size_t attempts = std::min(2 * secrets.size(), (std::size_t{1} << 22) / secrets.size());
  while (attempts-- > 0 && !deadline.passed()) {
    if (!symbols.next_order(by_family)) {
      if (!positions.next_order(std::less<>())) break;
      symbols = counts.symbols(positions);
      symbols.sort_ties(by_family);
    }
    if (!first_key) first_key = key_of_image(rules, checked, first);
    const Relabeling other = into_order(rules, positions, symbols);
    if (key_of_image(rules, checked, other) == *first_key) {
      automorphisms_.push_back(one_then_another(rules, other, first.inverse(rules)));
    }
  }
}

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
  return std::none_of(automorphisms_.begin() + (has_twins_ ? 0 : 1), automorphisms_.end(),
                      [&](const Relabeling& map) { return has_lower_image(guess, map); });
}

}  // namespace bulls
