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
  [[nodiscard]] bool is_settled() const { return incumbent_.limit_for(0) <= node_.bound.total; }
  void prime();
  [[nodiscard]] std::vector<Contender> line_up() const;
  void choose_table(std::size_t guesses);
  void try_all(std::span<const Contender> contenders);
  void try_guess(const Contender& contender, std::size_t place, Bench& bench);

  Prover& prover_;
  Engine& engine_;
  const Thresholds& thresholds_;
  Node& node_;
  std::size_t size_;
  bool is_ordered_;  // Otherwise only the first guess is chosen with care.
  Incumbent incumbent_;
  std::optional<AnswerTable> own_table_;
  std::optional<Answerer> answerer_;
  std::optional<Ledger::Page> page_;
  Bench bench_;
};

}  // namespace bulls
