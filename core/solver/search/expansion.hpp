#pragma once

#include "core/solver/search/prover.hpp"

namespace bulls {

// Tries the guesses of one node.
class Prover::Expansion {
 public:
  Expansion(Prover& prover, Node& node, Total limit, bool breaks_ties);

  // Nothing if no guess beats the limit.
  std::optional<BestGuess> best_guess();

 private:
  // Whether the node's own lower bound shows that no further guess can do better.
  [[nodiscard]] bool is_settled() const { return incumbent_.limit_for(0) <= node_.bound.total; }
  void try_a_secret_first();
  // One of each kind whose lower bound is below the limit, with the most promising first.
  [[nodiscard]] std::vector<BoundedGuess> guesses_to_try() const;
  void choose_table(std::size_t guesses);
  void try_all(std::span<const BoundedGuess> guesses);
  // Offers the guess to `incumbent_` if it beats the limit. `place` is its rank, which breaks ties.
  void try_guess(const BoundedGuess& bounded, std::size_t place, ThreadScratch& scratch);

  Prover& prover_;
  Engine& engine_;
  const Thresholds& thresholds_;
  Node& node_;
  std::size_t size_;
  bool breaks_ties_;
  bool is_ordered_;  // Otherwise only the first guess is chosen with care.
  Incumbent incumbent_;
  std::optional<AnswerTable> own_table_;
  std::optional<SetScorer> set_scorer_;
  std::optional<CheckpointLog::OpenSet> open_set_;
  ThreadScratch scratch_;
};

}  // namespace bulls
