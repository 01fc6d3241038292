#pragma once

#include <map>

#include "core/analysis/analysis.hpp"
#include "core/analysis/playout.hpp"

namespace bulls {

// What is known of a position.
struct Appraisal {
  TriesLeft tries;
  Advice advice;
  std::optional<TriesCost> cost = std::nullopt;  // Of the advice, searched or else played out.
  std::optional<Total> unlimited = std::nullopt;
  bool is_unlimited_exact = false;
  bool has_had_its_own_time = false;  // Otherwise it had only what the last move left over.

  [[nodiscard]] bool is_exact() const { return advice.exact() && is_unlimited_exact; }
};

// What one game's grading spares the next.
struct EarlierGrades {
  // These took all their time and were still not proved. The solver remembers only proofs.
  std::map<std::string, Appraisal> positions;
  std::map<std::string, std::pair<Move, std::optional<Appraisal>>> moves;
  // First guesses have the largest parts. They are kept by their position and pattern.
  struct Opening {
    double bits = 0;
    TriesCost cost;
  };
  using OpeningKey = std::pair<std::string, std::vector<std::size_t>>;
  std::map<OpeningKey, Opening> proved_openings;
};

// Follows one game. Each position's total serves both the move that leads to it and the move made
// in it, so the losses and the luck add up even when the totals are estimates.
class Replay {
 public:
  // It takes what it can from the `earlier` grades, and adds its own. All their games must have had
  // as much time for each move.
  Replay(Solver& solver, Position start, EarlierGrades& earlier)
      : solver_(solver), position_(std::move(start)), earlier_(earlier) {}

  [[nodiscard]] const Position& position() const { return position_; }

  // Finds what can be known of the position with so many tries left. It comes before each `play`.
  void prepare(TriesLeft tries, Deadline deadline);
  // The position's total with no limit on tries. Nothing if there was no time to estimate it.
  [[nodiscard]] std::optional<Total> unlimited_total() const { return here_.value().unlimited; }
  [[nodiscard]] bool is_unlimited_exact() const { return here_.value().is_unlimited_exact; }

  // The move lacks `unlimited_after`, which the next `prepare` finds.
  Move play(const Turn& turn, Deadline deadline);

 private:
  Advice advice_for(const Position& position, TriesLeft tries, Deadline deadline);
  Appraisal appraise(const Position& position, TriesLeft tries, Deadline deadline);
  std::optional<TriesCost> cost_of_other_parts(const Turn& turn, TriesLeft tries, Deadline deadline,
                                               bool& is_exact);
  [[nodiscard]] std::optional<TriesCost> estimated_cost(Code guess, Deadline deadline) const;
  [[nodiscard]] Move describe(const Turn& turn, const Position& next) const;
  void enter_cost(Move& move, TriesCost cost, bool is_searched) const;
  [[nodiscard]] std::string key_for(std::span<const Turn> more, TriesLeft tries) const;
  [[nodiscard]] bool tells_nothing(const Turn& turn, const Position& next) const;
  Move grade(const Turn& turn, const Position& next, Deadline deadline);

  Solver& solver_;
  Position position_;
  EarlierGrades& earlier_;
  std::optional<Appraisal> here_;
};

}  // namespace bulls
