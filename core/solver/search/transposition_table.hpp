#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "core/rules/types.hpp"
#include "core/solver/search/limits.hpp"
#include "core/support/random.hpp"

namespace bulls {

// Stands for a set of codes: the sum of 128 pseudo-random bits for each member.
//
// Two different sets differ in some member, whose bits are independent of all the rest, so their
// keys agree with probability 2^-128. A search that makes 2^40 look-ups among 2^30 remembered sets
// meets a false match with probability under 2^-58, far below that of a fault in the hardware.
struct SetKey {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  // The low four bits of a code are 0, so a fact, which has its kind there, is never taken for one.
  enum class Fact : std::uint8_t {
    guesses_left = 1,
    width,
    sampled,
    open_set,
    guess,
    lost,
    played,
    greens,
    copies,
    fits,
    fits_colours
  };
  constexpr void add(Fact kind, std::uint64_t value) {
    add_bits(value << 4 | static_cast<std::uint64_t>(kind));
  }
  constexpr void add(Code member) { add_bits(member.bits()); }

  constexpr void add_bits(std::uint64_t bits) {
    high += SplitMix64::mix(bits + 0x9E3779B97F4A7C15);
    low += SplitMix64::mix(bits * 0xD1342543DE82EF95 + 0x2545F4914F6CDD1D);
  }

  friend constexpr auto operator<=>(const SetKey&, const SetKey&) = default;
};

// Stands for one question: the least total of a set, in so many guesses, by so broad a search.
class TranspositionKey {
 public:
  // `members` is the key of the set, or of any image of it.
  TranspositionKey(SetKey members, std::size_t size, GuessesLeft left, SearchWidth search_width)
      : bits_(members) {
    // With more guesses than secrets, no strategy worth playing comes to the last.
    if (!left.allow(size + 1)) bits_.add(SetKey::Fact::guesses_left, left.count());
    // What a narrow search finds must never be taken for a proof.
    if (search_width.width) bits_.add(SetKey::Fact::width, *search_width.width);
    if (search_width.sampled) bits_.add(SetKey::Fact::sampled, 0);
  }

  explicit TranspositionKey(SetKey bits) : bits_(bits) {}

  // The same question, with this guess first.
  [[nodiscard]] TranspositionKey with_guess(Code guess) const {
    TranspositionKey key = *this;
    key.bits_.add(SetKey::Fact::guess, guess.bits() >> Code::shift(max_length - 1));
    return key;
  }

  // Another question about the same set.
  [[nodiscard]] TranspositionKey with(SetKey::Fact fact) const {
    TranspositionKey key = *this;
    key.bits_.add(fact, 0);
    return key;
  }

  [[nodiscard]] const SetKey& bits() const { return bits_; }
  friend bool operator<(const TranspositionKey& a, const TranspositionKey& b) {
    return a.bits_ < b.bits_;
  }

 private:
  SetKey bits_;
};

// What has been proved about sets, shared between threads. An entry keeps its whole key, and is
// read and written under a lock, so it is never taken for another's or seen half written. The
// table grows to its budget and then forgets the cheapest sets, which costs time and nothing else.
class TranspositionTable {
 public:
  explicit TranspositionTable(std::size_t budget_bytes);

  [[nodiscard]] std::optional<Bound> find(const TranspositionKey& question);
  // Keeps the stronger of `bound` and what was known.
  void store(const TranspositionKey& question, Bound bound);

 private:
  static constexpr std::size_t shard_count = 64;
  static constexpr std::size_t bucket_size = 3;

  struct alignas(64) Bucket {
    std::array<SetKey, bucket_size> keys{};
    // Twice the total, plus one if exact. 0 marks a free place.
    std::array<std::uint32_t, bucket_size> values{};
  };
  struct alignas(64) Shard {
    std::mutex mutex;
    std::vector<Bucket> buckets;
    std::size_t entries = 0;
  };

  static void put(Shard& shard, const SetKey& key, std::uint32_t packed);
  static void grow(Shard& shard);

  std::size_t most_buckets_;
  std::array<Shard, shard_count> shards_;
};

}  // namespace bulls
