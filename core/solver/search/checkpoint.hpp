#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "core/rules/position.hpp"
#include "core/rules/variant.hpp"
#include "core/solver/options.hpp"
#include "core/solver/search/transposition_table.hpp"
#include "core/solver/strategy.hpp"

namespace bulls {

// The results that took long to prove, for a checkpoint. Put back in the transposition table, they
// spare a search nearly all the work that it had done.
class CheckpointLog {
 public:
  using Entries = std::vector<std::pair<TranspositionKey, Bound>>;
  using Clock = std::chrono::steady_clock;

  // `earlier` are the entries of a search that this one takes up.
  CheckpointLog(const Entries& earlier, TranspositionTable& transpositions,
                const Thresholds& thresholds);

  // Keeps the bound if the search of the set, which began at `start`, took long enough.
  void note(const TranspositionKey& set, Bound bound, Clock::time_point start);
  // Any thread may ask at any time.
  [[nodiscard]] Entries entries() const;

  // It replaces the strategy with the same first guess, so that each opening keeps its own.
  void keep_strategy(const Guesses& guesses);
  [[nodiscard]] std::vector<Guesses> strategies() const;

  // A set that is still being searched. Its own result may be hours away, so the bounds of the
  // guesses tried in it are saved meanwhile.
  class OpenSet {
   public:
    OpenSet(CheckpointLog& checkpoint_log, std::span<const Code> set, GuessesLeft left,
            SearchWidth search_width, SetKey restriction = {});
    ~OpenSet();
    OpenSet(const OpenSet&) = delete;
    OpenSet& operator=(const OpenSet&) = delete;

    // What an earlier search proved, or 0.
    [[nodiscard]] Total bound_of(Code guess) const;
    void note(Code guess, Total bound);
    // Once the set has its own result, the bounds of its guesses are dropped.
    void finish() { is_finished_ = true; }

   private:
    friend CheckpointLog;

    CheckpointLog& checkpoint_log_;
    TranspositionKey key_;
    Clock::time_point start_ = Clock::now();
    bool is_resumed_;
    bool is_finished_ = false;
    Entries entries_;
  };

 private:
  struct Result {
    Bound bound;
    Clock::duration cost;
  };

  void keep(const TranspositionKey& key, Result result);

  TranspositionTable& transpositions_;
  const bool is_resumed_;
  const Clock::duration shortest_saved_open_set_;
  std::atomic<Clock::duration> shortest_saved_result_;
  mutable std::mutex mutex_;
  std::map<TranspositionKey, Result> results_;
  std::set<const OpenSet*> open_sets_;
  std::map<Code, Guesses> strategies_;
};

// What the file holds; docs/formats.md has its layout.
struct Checkpoint {
  std::vector<std::string> builds;  // Those that have written it, the earliest first.
  std::vector<Guesses> strategies;
  CheckpointLog::Entries entries;
};

// All that decides what a search may conclude.
struct Proof {
  const Variant& variant;
  const SolverOptions& options;
  const Position& start;
};

std::string write_checkpoint(const Proof& proof, const Checkpoint& checkpoint);
// Throws unless it is whole and of this proof, and each strategy finds every secret by the rules.
Checkpoint read_checkpoint(const Proof& proof, std::string_view bytes);

}  // namespace bulls
