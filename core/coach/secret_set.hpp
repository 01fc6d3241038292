#pragma once

// Sets of secrets as bits, so that "does this follow?" is a few words of ANDs.

#include <bit>

#include "core/coach/facts.hpp"
#include "core/rules/secrets.hpp"
#include "core/support/deadline.hpp"

namespace bulls {

// A bit for each secret of some rules, in rising order.
class SecretSet {
 public:
  explicit SecretSet(std::size_t secrets = 0) : words_((secrets + 63) / 64) {}

  void add(std::size_t index) { words_[index / 64] |= std::uint64_t{1} << index % 64; }
  [[nodiscard]] bool has(std::size_t index) const {
    return (words_[index / 64] >> index % 64 & 1) != 0;
  }

  [[nodiscard]] std::optional<std::size_t> first() const {
    for (std::size_t i = 0; i < words_.size(); ++i)
      if (words_[i] != 0) return 64 * i + static_cast<std::size_t>(std::countr_zero(words_[i]));
    return std::nullopt;
  }
  [[nodiscard]] std::size_t size() const {
    std::size_t count = 0;
    for (const std::uint64_t word : words_) count += static_cast<std::size_t>(std::popcount(word));
    return count;
  }
  [[nodiscard]] bool meets(const SecretSet& other) const {
    for (std::size_t i = 0; i < words_.size(); ++i)
      if ((words_[i] & other.words_[i]) != 0) return true;
    return false;
  }

  SecretSet& keep(const SecretSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
    return *this;
  }
  SecretSet& join_common(const SecretSet& one, const SecretSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= one.words_[i] & other.words_[i];
    return *this;
  }
  SecretSet& drop(const SecretSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] &= ~other.words_[i];
    return *this;
  }

 private:
  std::vector<std::uint64_t> words_;
};

// The secrets of some rules, and which of them hold each symbol where.
class SecretIndex {
 public:
  // Throws if they are too many to list.
  explicit SecretIndex(const Rules& rules, Deadline deadline = {});

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const SecretSet& all() const { return all_; }
  [[nodiscard]] SecretSet fitting(const Turn& turn) const;
  // Those of `set` of which `fact` is true.
  [[nodiscard]] SecretSet where(const Fact& fact, SecretSet set) const;

 private:
  // Counts, for each secret, the sets that it is in.
  struct Tally {
    Tally(const SecretSet& all, std::size_t most);
    void add(const SecretSet& set);
    // `count` must be under the most.
    SecretSet in_exactly(std::size_t count) &&;

    std::vector<SecretSet> in_at_least;
  };

  // Those of `set` that have the symbol there.
  [[nodiscard]] SecretSet placing_by_planes(Symbol symbol, std::size_t position,
                                            SecretSet set) const;
  // Those with at least one copy, at least two, and so on.
  [[nodiscard]] std::vector<SecretSet> holding_up_to(Symbol symbol, std::size_t copies) const;

  Rules rules_;
  std::size_t size_ = 0;
  SecretSet all_;
  std::size_t symbol_bits_ = 0;
  std::vector<SecretSet> planes_;  // Those whose symbol has a bit set, by position, then bit.
  // These two follow from the planes. Large rules keep only the first copies, and no places.
  std::vector<SecretSet> holding_;  // Those with more than n copies, by n, then symbol.
  std::vector<SecretSet> placing_;  // By position, then symbol.
};

}  // namespace bulls
