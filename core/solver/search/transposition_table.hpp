#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <vector>

#include "core/solver/search/set_key.hpp"
#include "core/solver/types.hpp"

namespace bulls {

// What has been proved about sets, shared between threads. An entry keeps its whole key, and is
// read and written under a lock, so it is never taken for another's or seen half written. The
// table grows to its budget and then forgets the cheapest sets, which costs time and nothing else.
class TranspositionTable {
 public:
  explicit TranspositionTable(std::size_t budget_bytes);

  [[nodiscard]] std::optional<Bound> find(const SetKey& key);
  // Keeps the stronger of `value` and what was known.
  void store(const SetKey& key, Bound bound);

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
