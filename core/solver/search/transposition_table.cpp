#include "core/solver/search/transposition_table.hpp"

#include <algorithm>
#include <utility>

namespace bulls {

TranspositionTable::TranspositionTable(std::size_t budget_bytes)
    : most_buckets_(budget_bytes / shard_count / sizeof(Bucket)) {}

std::optional<Bound> TranspositionTable::find(const TranspositionKey& question) {
  const SetKey& key = question.bits();
  Shard& shard = shards_[key.high % shard_count];
  const std::lock_guard lock(shard.mutex);
  if (shard.buckets.empty()) return std::nullopt;
  // A key lives in its own bucket or in that bucket's twin.
  const std::size_t home = static_cast<std::size_t>(key.low) & (shard.buckets.size() - 1);
  for (const std::size_t index : {home, home ^ 1}) {
    const Bucket& bucket = shard.buckets[index];
    for (std::size_t i = 0; i < bucket_size; ++i) {
      const std::uint32_t packed = bucket.values[i];
      if (packed == 0) return std::nullopt;
      if (bucket.keys[i] == key) return Bound{packed / 2, packed % 2 == 1};
    }
  }
  return std::nullopt;
}

void TranspositionTable::store(const TranspositionKey& question, Bound bound) {
  if (bound.total == 0 && !bound.exact) return;
  const SetKey& key = question.bits();
  Shard& shard = shards_[key.high % shard_count];
  const std::lock_guard lock(shard.mutex);
  const std::size_t buckets = shard.buckets.size();
  if (buckets == 0 || (shard.entries > buckets * 3 / 2 && 2 * buckets <= most_buckets_))
    grow(shard);
  const Total total = std::min(bound.total, impossible);
  put(shard, key, static_cast<std::uint32_t>(2 * total + (bound.exact ? 1 : 0)));
}

void TranspositionTable::put(Shard& shard, const SetKey& key, std::uint32_t packed) {
  const std::size_t home = static_cast<std::size_t>(key.low) & (shard.buckets.size() - 1);
  SetKey* cheapest_key = shard.buckets[home].keys.data();
  std::uint32_t* cheapest = shard.buckets[home].values.data();
  for (const std::size_t index : {home, home ^ 1}) {
    Bucket& bucket = shard.buckets[index];
    for (std::size_t i = 0; i < bucket_size; ++i) {
      std::uint32_t& old = bucket.values[i];
      if (old == 0 || bucket.keys[i] == key) {
        shard.entries += old == 0 ? 1 : 0;
        bucket.keys[i] = key;
        if (old % 2 == 0 && (packed % 2 == 1 || packed > old)) old = packed;
        return;
      }
      if (old < *cheapest) {
        cheapest = &old;
        cheapest_key = &bucket.keys[i];
      }
    }
  }
  *cheapest_key = key;
  *cheapest = packed;
}

void TranspositionTable::grow(Shard& shard) {
  const std::size_t buckets = std::max<std::size_t>(2, 2 * shard.buckets.size());
  const std::vector<Bucket> old = std::exchange(shard.buckets, std::vector<Bucket>(buckets));
  shard.entries = 0;
  for (const Bucket& bucket : old) {
    for (std::size_t i = 0; i < bucket_size && bucket.values[i] != 0; ++i) {
      put(shard, bucket.keys[i], bucket.values[i]);
    }
  }
}

}  // namespace bulls
