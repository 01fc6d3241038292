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
  SecretSet& join(const SecretSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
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
  [[nodiscard]] const Secrets& secrets() const { return secrets_; }
  [[nodiscard]] const SecretSet& all() const { return all_; }
  [[nodiscard]] SecretSet fitting(const Turn& turn) const;
  // Those of `set` of which `fact` is true.
  [[nodiscard]] SecretSet where(const Fact& fact, SecretSet set) const;

 private:
  [[nodiscard]] SecretSet in_exactly(std::size_t count,
                                     std::span<const SecretSet* const> sets) const;

  Rules rules_;
  Secrets secrets_;
  SecretSet all_;
  std::vector<SecretSet> holding_;  // Those with more than n copies, by n, then symbol.
  std::vector<SecretSet> placing_;  // By position, then symbol.
};

}  // namespace bulls
