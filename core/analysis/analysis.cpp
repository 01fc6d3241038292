#include "core/analysis/analysis.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/rules/contradiction.hpp"
#include "core/rules/scoring.hpp"
#include "core/rules/secret_finder.hpp"

namespace bulls {
namespace {

double per_secret(Total total, std::uint64_t secrets) {
  return static_cast<double>(total) / static_cast<double>(secrets);
}

// What a move adds to the total. Giving up a share of the secrets that could be won in time counts
// as at least that share of a guess for each secret.
Total total_thrown_away(const Move& move) {
  const Total extra = move.move_total - move.best_total;
  if (move.move_lost < move.best_lost) return std::min<Total>(extra, 0);
  if (!move.gives_up_wins()) return extra;
  const double share =
      static_cast<double>(move.move_lost - move.best_lost) / static_cast<double>(move.best_wins());
  return std::max<Total>(extra, std::llround(share * static_cast<double>(move.before)));
}

// Follows one game. Each position's total is found once and serves both the move that leads to it
// and the move made in it, so the losses and the luck add up even when the totals are estimates.
class Replay {
 public:
  Replay(Solver& solver, Position start, TriesLeft tries, Deadline deadline)
      : solver_(solver),
        position_(std::move(start)),
        tries_(tries),
        advice_(advice_for(position_, deadline)) {
    find_totals(deadline);
  }

  [[nodiscard]] double expected() const {
    return per_secret(unlimited_total_, position_.count().value);
  }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] bool is_exact() const { return is_unlimited_exact_; }

  Move play(const Turn& turn, Deadline deadline) {
    const Rules rules = position_.rules();
    const GuessStats stats = solver_.stats_of(position_, turn.guess, deadline);
    const bool is_allowed =
        narrowest_policy(rules, turn.guess, position_.turns()) <= solver_.variant().guess_policy;
    Move move;
    move.turn = turn;
    move.before = position_.count().value;
    move.is_before_counted = position_.count().is_exact;
    move.best = advice_.guess;
    move.possible = position_.may_be(turn.guess);
    move.best_possible = position_.may_be(advice_.guess);
    move.bits = stats.bits;
    move.best_total = total_;
    move.best_lost = advice_.lost;
    const bool is_last_try = tries_ == 1;
    move.unlimited_before = unlimited_total_;
    move.exact = advice_.exact() && is_unlimited_exact_;
    const Total estimated_loss =
        advice_.exact()
            ? stats.estimate - total_
            : stats.estimate - solver_.stats_of(position_, advice_.guess, deadline).estimate;

    // Searching the other parts is worth the time only if the position itself could be searched.
    const bool was_searched = advice_.upper.has_value();
    const std::vector<Position> ruled_out =
        was_searched ? other_parts(turn) : std::vector<Position>{};
    advance(turn, was_searched && !move.exact ? deadline.portion(0.5) : deadline);
    move.exact &= advice_.exact() && is_unlimited_exact_;
    const std::optional<Sum> others =
        was_searched ? total_of(ruled_out, deadline, move.exact) : std::nullopt;
    const bool won = rules.is_win(turn.answer);
    move.after = position_.count().value;
    move.is_after_counted = position_.count().is_exact;
    move.move_total = others && advice_.upper
                          ? static_cast<Total>(move.before) + others->total + (won ? 0 : total_)
                          : move.best_total + estimated_loss;
    move.move_lost = others && advice_.upper ? others->lost + advice_.lost : move.best_lost;
    if (is_last_try) {
      move.move_total = move.best_total;
      move.move_lost = static_cast<Total>(move.before) - (move.possible ? 1 : 0);
    }
    // Only a guess that is not allowed can beat the best; otherwise an estimate was too high.
    if (!move.exact && (is_allowed || !others)) {
      const auto best = std::pair(move.best_lost, move.best_total);
      std::tie(move.move_lost, move.move_total) =
          turn.guess == move.best ? best
                                  : std::max(std::pair(move.move_lost, move.move_total), best);
    }
    if (move.move_total == move.best_total && move.move_lost == move.best_lost) {
      move.best = turn.guess;
      move.best_possible = move.possible;
    }
    move.unlimited_after = won ? 0 : unlimited_total_;
    return move;
  }

 private:
  struct Sum {
    Total total = 0;
    Total lost = 0;
  };

  Advice advice_for(const Position& position, Deadline deadline) {
    if (tries_ != 0 || position.is_won()) return solver_.advise(position, deadline, tries_);
    Advice game_over{{0, 0, Stop::proved}, {}, true};
    game_over.lost = static_cast<Total>(position.count().value);
    return game_over;
  }

  // Where the tries left cannot matter, what is known of a position without them holds.
  [[nodiscard]] bool has_try_for_each(const Position& position) const {
    return !tries_ || *tries_ >= position.count().value;
  }

  void find_totals(Deadline deadline) {
    total_ = total_of(advice_, deadline);
    const Advice unlimited =
        advice_.is_short_of_tries ? solver_.advise(position_, deadline) : advice_;
    unlimited_total_ = advice_.is_short_of_tries ? total_of(unlimited, deadline) : total_;
    is_unlimited_exact_ = unlimited.exact();
  }

  [[nodiscard]] Total total_of(const Advice& advice, Deadline deadline) const {
    return advice.upper ? *advice.upper
                        : solver_.stats_of(position_, advice.guess, deadline).estimate;
  }

  void advance(const Turn& turn, Deadline deadline) {
    Position next = position_.then(turn, deadline);
    if (tries_) --*tries_;
    // A turn that tells nothing is left out, so that the book still knows the position.
    const bool tells_nothing =
        next.count() == position_.count() &&
        (next.count().is_exact || next.known_secrets() == position_.known_secrets());
    if (tells_nothing && has_try_for_each(position_)) return;
    if (!tells_nothing) position_ = std::move(next);
    advice_ = advice_for(position_, deadline);
    find_totals(deadline);
  }

  // Where the other answers would have led, smallest first.
  [[nodiscard]] std::vector<Position> other_parts(const Turn& turn) const {
    std::vector<Position> positions = position_.branches(turn.guess, solver_.variant().answer_kind);
    std::erase_if(positions, [&](const Position& next) { return next.turns().back() == turn; });
    std::sort(positions.begin(), positions.end(),
              [](const Position& a, const Position& b) { return a.size() < b.size(); });
    return positions;
  }

  // Nothing if one could not be searched in time. While a proof is still possible each may take
  // all the time that is left; after that they share it.
  std::optional<Sum> total_of(std::span<const Position> positions, Deadline deadline, bool& exact) {
    Sum sum;
    for (std::size_t i = 0; i < positions.size(); ++i) {
      if (const std::optional<Total> known =
              has_try_for_each(positions[i]) ? solver_.known_total(positions[i]) : std::nullopt) {
        sum.total += *known;
        continue;
      }
      const double share = exact ? 1 : 1 / static_cast<double>(positions.size() - i);
      const Advice advice = advice_for(positions[i], deadline.portion(share));
      exact &= advice.exact();
      if (!advice.upper) return std::nullopt;
      sum.total += *advice.upper;
      sum.lost += advice.lost;
    }
    return sum;
  }

  Solver& solver_;
  Position position_;
  TriesLeft tries_;
  Advice advice_;
  Total total_ = 0;  // Within the tries left.
  Total unlimited_total_ = 0;
  bool is_unlimited_exact_ = false;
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
  return per_secret(total_thrown_away(*this), before);
}

double Move::luck() const {
  return per_secret(unlimited_before + total_thrown_away(*this), before) - 1 -
         per_secret(unlimited_after, after);
}

Grade Move::grade() const {
  // In whole numbers, so that a loss of exactly 0.05 falls on the stated side.
  const auto secrets = static_cast<Total>(before);
  const Total hundredths = 100 * std::clamp(total_thrown_away(*this), Total{0}, secrets);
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

Variant graded_variant(const GameTerms& terms) {
  return terms.with({.guess_policy = std::min(terms.guess_policy, GuessPolicy::secrets)}).variant();
}

Analysis Analyst::analyze(const GameTerms& terms, std::span<const Turn> turns,
                          double seconds_a_move, const Observer& observe) {
  const Variant variant = graded_variant(terms);
  const Rules& rules = variant.rules;
  if (terms.limit().value_or(turns.size()) < turns.size())
    throw bad_input(msg("this game has more turns than its {} tries", terms.limit().value_or(0)));
  for (std::size_t i = 0; i < turns.size(); ++i) {
    if (turns[i].answer.kind != variant.answer_kind) {
      throw bad_input(msg("turn {} has no colours, which every turn of an easy game needs", i + 1));
    }
  }
  // Under large rules a contradiction comes to light only on the way.
  if (rules.secret_count() <= most_scanned_at_once) require_possible_secrets(rules, turns);
  // The first move shares its time with the opening position.
  Deadline deadline = Deadline::in(seconds_a_move);
  Replay replay(solvers_.of(variant), Position(rules, {}, deadline.portion(0.5)), terms.limit(),
                deadline.portion(0.5));
  Analysis analysis{variant.guess_policy, replay.expected(), replay.is_exact(), {}};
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

Move Analyst::grade(const GameTerms& terms, const Position& before, const Turn& turn,
                    Deadline deadline) {
  const Variant variant = graded_variant(terms);
  Move move = Replay(solvers_.of(variant), before, terms.tries_after(before.turns().size()),
                     deadline.portion(0.5))
                  .play(turn, deadline);
  move.contradicts = turns_against(variant.rules, before.turns(), turn.guess);
  return move;
}

std::optional<Analysis> Analyst::analyze_quickly(const GameTerms& terms,
                                                 std::span<const Turn> turns) try {
  constexpr double seconds = 1.5;
  if (turns.empty()) return std::nullopt;
  // Only the first moves have sets large enough to take their time: about one for every three bits.
  const double bits = std::log2(static_cast<double>(terms.rules.secret_count()));
  const double slow_moves = std::min(static_cast<double>(turns.size()), std::max(5.0, bits / 3));
  return analyze(terms, turns, seconds / slow_moves);
} catch (const Error& error) {
  if (error.failure() == Failure::unfinished) return std::nullopt;
  throw;
}

}  // namespace bulls
