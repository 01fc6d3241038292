#pragma once

#include "core/analysis/analysis.hpp"
#include "core/analysis/playout.hpp"

namespace bulls {

// Follows one game. Each position's total serves both the move that leads to it and the move made
// in it, so the losses and the luck add up even when the totals are estimates.
class Replay {
 public:
  Replay(Solver& solver, Position start) : solver_(solver), position_(std::move(start)) {}

  [[nodiscard]] const Position& position() const { return position_; }

  // Finds what can be known of the position with so many tries left. It comes before each `play`.
  void prepare(TriesLeft tries, Deadline deadline);
  // The position's total with no limit on tries. Nothing if there was no time to estimate it.
  [[nodiscard]] std::optional<Total> unlimited_total() const { return here_.value().unlimited; }
  [[nodiscard]] bool is_unlimited_exact() const { return here_.value().is_unlimited_exact; }

  // The move lacks `unlimited_after`, which the next `prepare` finds.
  Move play(const Turn& turn, Deadline deadline);

 private:
  struct Appraisal {
    TriesLeft tries;
    Advice advice;
    std::optional<TriesCost> cost = std::nullopt;  // Of the advice, searched or else played out.
    std::optional<Total> unlimited = std::nullopt;
    bool is_unlimited_exact = false;
    bool has_had_its_own_time = false;  // Otherwise it had only what the last move left over.

    [[nodiscard]] bool is_exact() const { return advice.exact() && is_unlimited_exact; }
  };

  Advice advice_for(const Position& position, TriesLeft tries, Deadline deadline);
  Appraisal appraise(const Position& position, TriesLeft tries, Deadline deadline);
  std::optional<TriesCost> cost_of_other_parts(const Turn& turn, TriesLeft tries, Deadline deadline,
                                               bool& is_exact);
  [[nodiscard]] std::optional<TriesCost> estimated_cost(Code guess, Deadline deadline) const;
  [[nodiscard]] Move describe(const Turn& turn, Deadline deadline) const;
  void enter_cost(Move& move, TriesCost cost, bool is_searched) const;

  Solver& solver_;
  Position position_;
  std::optional<Appraisal> here_;
};

}  // namespace bulls
