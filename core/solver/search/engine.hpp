#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "core/rules/answer_type.hpp"
#include "core/solver/kernels/part_counter.hpp"
#include "core/solver/options.hpp"
#include "core/solver/search/checkpoint.hpp"
#include "core/solver/search/estimates.hpp"
#include "core/solver/search/guesses.hpp"
#include "core/solver/search/lower_bounds.hpp"
#include "core/solver/search/multisets.hpp"
#include "core/solver/search/progress.hpp"
#include "core/solver/search/scan_yields.hpp"
#include "core/support/workers.hpp"

namespace bulls {

// What all the searches for one kind of game share. Any thread may use any of it.
struct Engine {
  Engine(const Variant& game, const Resources& resources, Objective objective = Objective::total)
      : variant(game),
        thresholds(resources.thresholds),
        scorer{CellFormat(game), *supported_kernels()[resources.kernels],
               thresholds.most_counted_in_bytes},
        // Each thread may hold a few tables at once, each smaller than the last.
        table_bytes(resources.memory_bytes / 16 / std::max<std::size_t>(resources.threads, 2)),
        multiset_table_bytes(resources.memory_bytes / 16),
        costs(scorer.format, objective),
        estimates(scorer.format),
        guess_lists(thresholds.longest_guess_list),
        multisets(resources.memory_bytes / 32),
        transpositions(resources.memory_bytes / 4),
        workers(resources.threads) {}

  [[nodiscard]] const Rules& rules() const { return variant.rules; }
  [[nodiscard]] AllowedGuesses guesses_in(const Position& position) const {
    return {variant, position.known_secrets(), position.turns()};
  }

  // Whether the search by multisets applies, and saves time. It does not for words, since few words
  // have the same letters as another.
  [[nodiscard]] bool searches_by_multiset(const AllowedGuesses& allowed) const {
    return type_of(variant.answer_kind).has_two_counts() && rules().has_symmetries() &&
           rules().length >= shortest_by_multiset && rules().length <= longest_by_multiset &&
           allowed.kinds_with_others() >= thresholds.fewest_by_multiset;
  }
  [[nodiscard]] const MultisetKernels& multiset_kernels() const {
    return scorer.kernels.by_multiset[rules().length - shortest_by_multiset];
  }

  // Roughly how long it takes to split so many secrets by each of so many guesses.
  [[nodiscard]] double seconds_to_scan(std::size_t secrets, std::uint64_t guesses) const {
    return static_cast<double>(secrets + 16) * static_cast<double>(guesses) /
           (scorer.format.narrow ? 2e9 : 5e8);
  }
  // Calls `body` with 0 to `count` - 1. Small work is not worth waking the other threads for.
  template <typename Body>
  void for_each(std::size_t count, bool uses_threads, const Body& body) {
    if (uses_threads) return workers.for_each(count, body);
    for (std::size_t i = 0; i < count; ++i) body(i);
  }
  // It is made when first needed, since most runs never need it.
  [[nodiscard]] const RoughMeans& rough_means() const {
    std::call_once(has_rough_means_, [&] { rough_means_.emplace(scorer); });
    return *rough_means_;
  }

  const Variant variant;
  const Thresholds thresholds;
  const Scorer scorer;
  const std::size_t table_bytes;  // The most that one table's cells may take.
  const std::size_t
      multiset_table_bytes;  // The same for the one large table of a search by multisets.
  const Costs costs;
  const Estimates estimates;
  GuessLists guess_lists;
  MultisetCache multisets;
  ScanYields scan_yields;
  TranspositionTable transpositions;
  std::optional<CheckpointLog> checkpoint_log;  // There is one only if a checkpoint is kept.
  SharedProgress shared_progress;
  Workers workers;
  // Positions in which guesses were tried. On one thread it is the same on every machine.
  std::atomic<std::uint64_t> nodes = 0;

 private:
  mutable std::once_flag has_rough_means_;
  mutable std::optional<RoughMeans> rough_means_;
};

}  // namespace bulls
