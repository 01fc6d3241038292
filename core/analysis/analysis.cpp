#include "core/analysis/analysis.hpp"

#include <algorithm>
#include <cmath>

#include "core/rules/contradiction.hpp"
#include "core/rules/scoring.hpp"
#include "core/rules/secret_finder.hpp"

namespace bulls {
namespace {

double per_secret(Total total, std::uint64_t secrets) {
  return static_cast<double>(total) / static_cast<double>(secrets);
}

// Follows one game. Each position's total is found once and serves both the move that leads to it
// and the move made in it, so the losses and the luck add up even when the totals are estimates.
class Replay {
 public:
  Replay(Solver& solver, Position start, Deadline deadline)
      : solver_(solver), position_(std::move(start)) {
    appraise(deadline);
  }

  [[nodiscard]] double expected() const { return per_secret(total_, position_.count().value); }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] bool is_exact() const { return advice_.exact(); }

  Move play(const Turn& turn, Deadline deadline) {
    const Rules rules = position_.rules();
    const Glance glance = solver_.glance(position_, turn.guess, deadline);
    const bool is_allowed =
        narrowest_among(rules, turn.guess, position_.turns()) <= solver_.variant().among;
    Move move;
    move.turn = turn;
    move.before = position_.count().value;
    move.is_before_counted = position_.count().is_exact;
    move.best = advice_.guess;
    move.possible = position_.may_be(turn.guess);
    move.best_possible = position_.may_be(advice_.guess);
    move.bits = glance.bits;
    move.best_total = total_;
    move.exact = advice_.exact();
    const Total estimated_loss =
        advice_.exact()
            ? glance.estimate - total_
            : glance.estimate - solver_.glance(position_, advice_.guess, deadline).estimate;

    // Searching the other parts is worth the time only if the position itself could be searched.
    const bool was_searched = advice_.upper.has_value();
    const std::vector<Position> ruled_out =
        was_searched ? other_parts(turn) : std::vector<Position>{};
    advance(turn, was_searched && !move.exact ? deadline.portion(0.5) : deadline);
    move.exact &= advice_.exact();
    const std::optional<Total> others =
        was_searched ? total_of(ruled_out, deadline, move.exact) : std::nullopt;
    const bool won = rules.is_win(turn.answer);
    move.after = position_.count().value;
    move.is_after_counted = position_.count().is_exact;
    move.after_total = won ? 0 : total_;
    move.move_total = others && advice_.upper
                          ? static_cast<Total>(move.before) + *others + move.after_total
                          : move.best_total + estimated_loss;
    // Only a guess that is not allowed can beat the best; otherwise an estimate was too high.
    if (!move.exact && (is_allowed || !others)) {
      move.move_total =
          turn.guess == move.best ? move.best_total : std::max(move.move_total, move.best_total);
    }
    if (move.move_total == move.best_total) {
      move.best = turn.guess;
      move.best_possible = move.possible;
    }
    return move;
  }

 private:
  void appraise(Deadline deadline) {
    advice_ = solver_.advise(position_, deadline);
    total_ = advice_.upper ? *advice_.upper
                           : solver_.glance(position_, advice_.guess, deadline).estimate;
  }

  void advance(const Turn& turn, Deadline deadline) {
    Position next = position_.then(turn, deadline);
    // A turn that tells nothing is left out, so that the book still knows the position.
    if (next.count() == position_.count() &&
        (next.count().is_exact || next.known_secrets() == position_.known_secrets()))
      return;
    position_ = std::move(next);
    appraise(deadline);
  }

  // Where the other answers would have led, smallest first.
  [[nodiscard]] std::vector<Position> other_parts(const Turn& turn) const {
    std::vector<Position> positions = position_.branches(turn.guess, solver_.variant().level);
    std::erase_if(positions, [&](const Position& next) { return next.turns().back() == turn; });
    std::sort(positions.begin(), positions.end(),
              [](const Position& a, const Position& b) { return a.size() < b.size(); });
    return positions;
  }

  // Nothing if one could not be searched in time. While a proof is still possible each may take
  // all the time that is left; after that they share it.
  std::optional<Total> total_of(std::span<const Position> positions, Deadline deadline,
                                bool& exact) {
    Total sum = 0;
    for (std::size_t i = 0; i < positions.size(); ++i) {
      if (const std::optional<Total> known = solver_.known_total(positions[i])) {
        sum += *known;
        continue;
      }
      const double share = exact ? 1 : 1 / static_cast<double>(positions.size() - i);
      const Advice advice = solver_.advise(positions[i], deadline.portion(share));
      exact &= advice.exact();
      if (!advice.upper) return std::nullopt;
      sum += *advice.upper;
    }
    return sum;
  }

  Solver& solver_;
  Position position_;
  Advice advice_;
  Total total_ = 0;
};

std::vector<std::size_t> turns_against(const Rules& rules, std::span<const Turn> earlier,
                                       Code guess) {
  // A full list for each move of the longest game would run to 50 million numbers.
  constexpr std::size_t most_listed = 100;
  std::vector<std::size_t> against;
  for (std::size_t i = 0; i < earlier.size() && against.size() < most_listed; ++i) {
    if (!fits(rules, guess, earlier[i])) against.push_back(i + 1);
  }
  return against;
}

}  // namespace

double Move::loss() const {
  return per_secret(move_total - best_total, before);
}

double Move::luck() const {
  return per_secret(move_total, before) - 1 - per_secret(after_total, after);
}

Grade Move::grade() const {
  // In whole numbers, so that a loss of exactly 0.05 falls on the stated side.
  const auto secrets = static_cast<Total>(before);
  const Total hundredths = 100 * std::clamp(move_total - best_total, Total{0}, secrets);
  if (hundredths <= 0) return Grade::best;
  if (hundredths < 5 * secrets) return Grade::good;
  if (hundredths < 15 * secrets) return Grade::inaccuracy;
  return hundredths < 50 * secrets ? Grade::mistake : Grade::blunder;
}

double Analysis::loss(std::size_t first) const {
  double sum = 0;
  for (const Move& move : std::span(moves).subspan(first)) sum += move.loss();
  return sum;
}

double Analysis::luck(std::size_t first) const {
  double sum = 0;
  for (const Move& move : std::span(moves).subspan(first)) sum += move.luck();
  return sum;
}

std::optional<std::size_t> Analysis::costliest_turn() const {
  std::optional<std::size_t> costliest;
  for (std::size_t i = given; i < moves.size(); ++i)
    if (!costliest || moves[i].loss() > moves[*costliest - 1].loss()) costliest = i + 1;
  return costliest;
}

bool Analysis::exact() const {
  return par_exact &&
         std::all_of(moves.begin(), moves.end(), [](const Move& move) { return move.exact; });
}

Variant graded_as(Variant played) {
  played.among = std::min(played.among, Among::secrets);
  return played;
}

Analysis Analyst::analyze(const Variant& variant, std::span<const Turn> turns,
                          double seconds_a_move, const Observer& observe) {
  const Rules& rules = variant.rules;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    if (turns[i].answer.level() != variant.level) {
      throw bad_input(msg("turn {} has no colours, which every turn of an easy game needs", i + 1));
    }
  }
  // Under large rules a contradiction comes to light only on the way.
  if (rules.secret_count() <= most_scanned_at_once) require_possible_secrets(rules, turns);
  // The first move shares its time with the opening position.
  Deadline deadline = Deadline::in(seconds_a_move);
  Replay replay(solvers_.of(variant), Position(rules, {}, deadline.portion(0.5)),
                deadline.portion(0.5));
  Analysis analysis{variant.among, replay.expected(), replay.is_exact(), {}};
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const std::optional<Position> before =
        observe ? std::optional(replay.position()) : std::nullopt;
    try {
      analysis.moves.push_back(replay.play(turns[i], deadline));
    } catch (const Error& error) {
      // The replay leaves some turns out, and so numbers them otherwise.
      if (error.failure() == Failure::no)
        throw contradiction_in(rules, turns, Deadline::in(seconds_a_move));
      throw;
    }
    Move& move = analysis.moves.back();
    if (!move.possible) move.contradicts = turns_against(rules, turns.first(i), turns[i].guess);
    if (before) observe(turns.first(i), *before, move);
    deadline = Deadline::in(seconds_a_move);
  }
  return analysis;
}

Move Analyst::grade(const Variant& variant, const Position& before, const Turn& turn,
                    Deadline deadline) {
  Move move = Replay(solvers_.of(variant), before, deadline.portion(0.5)).play(turn, deadline);
  move.contradicts = turns_against(variant.rules, before.turns(), turn.guess);
  return move;
}

std::optional<Analysis> Analyst::analyze_quickly(const Variant& variant,
                                                 std::span<const Turn> turns) try {
  constexpr double seconds = 1.5;
  if (turns.empty()) return std::nullopt;
  // Only the first moves have sets large enough to take their time: about one for every three bits.
  const double bits = std::log2(static_cast<double>(variant.rules.secret_count()));
  const double slow_moves = std::min(static_cast<double>(turns.size()), std::max(5.0, bits / 3));
  return analyze(variant, turns, seconds / slow_moves);
} catch (const Error& error) {
  if (error.failure() == Failure::unfinished) return std::nullopt;
  throw;
}

}  // namespace bulls
