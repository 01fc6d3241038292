#pragma once

#include <atomic>

#include "core/solver/kernels/part_counter.hpp"
#include "core/solver/search/estimates.hpp"
#include "core/solver/search/guesses.hpp"
#include "core/solver/search/transposition_table.hpp"
#include "core/support/workers.hpp"

namespace bulls {

// What a solver may use of the machine. None of it changes an exact result.
struct Resources {
  std::size_t threads = 1;
  std::size_t memory_bytes = std::size_t{1} << 30;
  const Kernels* kernels = supported_kernels().front();
};

// What all the searches for one kind of game share. Any thread may use any of it.
struct Engine {
  Engine(const Variant& game, const Resources& resources)
      : variant(game),
        scorer{CellFormat(game), *resources.kernels},
        // Each thread may hold a few tables at once, each smaller than the last.
        table_bytes(resources.memory_bytes / 16 / std::max<std::size_t>(resources.threads, 2)),
        estimates(scorer.format),

        transpositions(resources.memory_bytes / 4),
        workers(resources.threads) {}

  [[nodiscard]] const Rules& rules() const { return variant.rules; }
  [[nodiscard]] bool candidates_only() const { return variant.among == Among::candidates; }

  const Variant variant;
  const Scorer scorer;
  const std::size_t table_bytes;  // The most that one table's cells may take.
  const Estimates estimates;
  GuessLists guess_lists;
  TranspositionTable transpositions;
  Workers workers;
  // Positions in which guesses were tried. On one thread it is the same on every machine.
  std::atomic<std::uint64_t> nodes = 0;
};

}  // namespace bulls
