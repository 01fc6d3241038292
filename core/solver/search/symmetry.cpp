#include "core/solver/search/symmetry.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace bulls {
namespace {

// Loops over the positions are unrolled for the lengths that long proofs have.
template <typename Body>
auto with_length(const Rules& rules, Body body) {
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
    std::array<std::uint64_t, max_symbols> weight{};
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

  [[nodiscard]] bool is_absent(Symbol symbol) const {
    return std::all_of(counts_.begin(), counts_.begin() + rules_.length,
                       [&](const auto& counts) { return counts[symbol] == 0; });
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

// Calls `visit(image)` for the image of each secret, until that returns false.
template <typename Visit>
bool all_images(const Rules& rules, std::span<const Code> secrets, const Relabeling& map,
                Visit visit) {
  // What each symbol at each position adds to the bits of the image.
  std::array<std::array<std::uint64_t, max_symbols>, max_length> terms;
  for (std::size_t p = 0; p < rules.length; ++p) {
    for (std::size_t s = 0; s < rules.symbols; ++s)
      terms[map.source_position[p]][s] = std::uint64_t{map.new_symbol[s]} << Code::shift(p);
  }
  return with_length(rules, [&](auto length) {
    return std::ranges::all_of(secrets, [&](Code secret) {
      std::uint64_t image = 0;
      for (std::size_t p = 0; p < length; ++p) image |= terms[p][secret[p]];
      return visit(image);
    });
  });
}

// Tells whether a relabeling maps a set onto itself, by looking up the image of every secret.
class ImageChecker {
 public:
  ImageChecker(const Rules& rules, std::span<const Code> secrets)
      : rules_(rules), secrets_(secrets) {}

  bool keeps_set(const Relabeling& map) {
    // The set of all secrets is its own image under every relabeling that keeps guesses legal.
    if (secrets_.size() == rules_.secret_count()) return true;
    if (slots_.empty()) {
      slots_.assign(std::bit_ceil(secrets_.size() * (secrets_.size() < 1 << 16 ? 8 : 2)),
                    free_slot);
      shift_ = 64 - std::countr_zero(slots_.size());
      for (const Code secret : secrets_) slot_for(secret.bits()) = secret.bits();
    }
    return all_images(rules_, secrets_, map,
                      [&](std::uint64_t image) { return slot_for(image) == image; });
  }

 private:
  static constexpr std::uint64_t free_slot = 1;  // The low bits of a code are 0.

  std::uint64_t& slot_for(std::uint64_t bits) {
    std::size_t place = (bits >> 28 ^ bits) * 0x9E3779B97F4A7C15 >> shift_;
    while (slots_[place] != bits && slots_[place] != free_slot)
      place = (place + 1) & (slots_.size() - 1);
    return slots_[place];
  }

  const Rules& rules_;
  std::span<const Code> secrets_;
  std::vector<std::uint64_t> slots_;
  int shift_ = 0;
};

SetKey key_of_image(const Rules& rules, std::span<const Code> secrets, const Relabeling& map) {
  SetKey key;
  all_images(rules, secrets, map, [&](std::uint64_t image) {
    key.add_bits(image);
    return true;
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
  if (!rules.has_symmetries()) {
    SetKey key;
    for (const Code secret : secrets) key.add(secret);
    return key;
  }
  const SymbolCounts counts(rules, secrets);
  const SortedItems positions = counts.positions();
  return key_of_image(rules, secrets, into_order(rules, positions, counts.symbols(positions)));
}

Symmetry Symmetry::none(const Rules& rules) {
  Symmetry symmetry(rules.length);
  symmetry.automorphisms_ = {identity()};
  for (Symbol s = 0; s <= hole; ++s) symmetry.twins_[s] = std::uint64_t{1} << s;
  return symmetry;
}

Symmetry::Symmetry(const Rules& rules, std::span<const Code> secrets, Deadline deadline)
    : length_(rules.length), automorphisms_{identity()} {
  if (!rules.has_symmetries()) {
    *this = none(rules);
    return;
  }
  const SymbolCounts counts(rules, secrets);
  SortedItems positions = counts.positions();
  SortedItems symbols = counts.symbols(positions);

  ImageChecker checker(rules, secrets);
  std::array<Symbol, max_symbols> eldest_twin{};
  for (Symbol s = 0; s < rules.symbols; ++s) {
    eldest_twin[s] = s;
    for (Symbol elder = 0; elder < s && eldest_twin[s] == s; ++elder) {
      if (eldest_twin[elder] != elder || symbols.trait(elder) != symbols.trait(s)) continue;
      Relabeling swap = identity();
      std::swap(swap.new_symbol[s], swap.new_symbol[elder]);
      if ((counts.is_absent(s) && counts.is_absent(elder)) || checker.keeps_set(swap))
        eldest_twin[s] = elder;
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
  const Relabeling back = into_order(rules, positions, symbols).inverse(rules);
  std::size_t attempts = std::min(2 * secrets.size(), (std::size_t{1} << 22) / secrets.size());
  while (attempts-- > 0 && !deadline.passed()) {
    if (!symbols.next_order(by_family)) {
      if (!positions.next_order(std::less<>())) break;
      symbols = counts.symbols(positions);
      symbols.sort_ties(by_family);
    }
    const Relabeling map = one_then_another(rules, into_order(rules, positions, symbols), back);
    if (checker.keeps_set(map)) automorphisms_.push_back(map);
  }
}

}  // namespace bulls
