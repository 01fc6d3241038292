#include "core/analysis/analysis.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/replay.hpp"
#include "core/rules/contradiction.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/scoring.hpp"
#include "core/rules/secret_finder.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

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

std::optional<double> sum_over(std::span<const Move> moves,
                               std::optional<double> (Move::*measure)() const) {
  double sum = 0;
  for (const Move& move : moves) {
    const std::optional<double> value = (move.*measure)();
    if (!value) return std::nullopt;
    sum += *value;
  }
  return sum;
}

// Hard clues can take more than a move's share to follow, and the game cannot go on without them.
Move play_or_retry(Replay& replay, const Turn& turn, Deadline deadline, double seconds) try {
  return replay.play(turn, deadline);
} catch (const Error& error) {
  if (error.failure() != Failure::unfinished) throw;
  return replay.play(turn, Deadline::in(seconds));
}

// Most of a move's time goes to its position, whose estimate gains the most from a wider search.
// The parts of one guess are far less work.
constexpr double share_for_position = 0.7;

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

std::optional<double> Move::loss() const {
  return is_graded ? std::optional(per_secret(total_thrown_away(*this), before)) : std::nullopt;
}

std::optional<double> Move::luck() const {
  if (!is_graded || !unlimited_before || !unlimited_after) return std::nullopt;
  return per_secret(*unlimited_before + total_thrown_away(*this), before) - 1 -
         per_secret(*unlimited_after, after);
}

std::optional<Grade> Move::grade() const {
  if (!is_graded) return std::nullopt;
  // In whole numbers, so that a loss of exactly 0.05 falls on the stated side.
  const auto secrets = static_cast<Total>(before);
  const Total hundredths = 100 * std::clamp(total_thrown_away(*this), Total{0}, secrets);
  if (hundredths <= 0) return Grade::best;
  if (hundredths < 5 * secrets) return Grade::good;
  if (hundredths < 15 * secrets) return Grade::inaccuracy;
  return hundredths < 50 * secrets ? Grade::mistake : Grade::blunder;
}

std::optional<double> Analysis::loss(std::size_t first) const {
  return sum_over(std::span(moves).subspan(first), &Move::loss);
}

std::optional<double> Analysis::luck(std::size_t first) const {
  return sum_over(std::span(moves).subspan(first), &Move::luck);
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

std::string name_of_position(const Variant& variant, std::span<const Turn> turns) {
  return formatted("{} {} {} {}", variant.rules.identity(),
                   name_in(guess_policy_names, variant.guess_policy),
                   type_of(variant.answer_kind).name, Notation(variant.rules).format(turns));
}

Analyst::Analyst(const Resources& resources, BookUse book)
    : solvers_({Method::optimal, book}, resources), earlier_(std::make_unique<EarlierGrades>()) {}

Analyst::~Analyst() = default;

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
  const bool ends_on_secret = !turns.empty() && narrowest_policy(rules, turns.back().guess,
                                                                 turns) == GuessPolicy::candidates;
  // Under large rules a contradiction comes to light only on the way.
  if (!ends_on_secret && rules.secret_count() <= most_scanned_at_once)
    require_possible_secrets(rules, turns);
  // The first move shares its time with the opening position.
  Deadline deadline = Deadline::in(seconds_a_move);
  if (std::exchange(seconds_of_earlier_, seconds_a_move) != seconds_a_move) *earlier_ = {};
  if (!opening_ || opening_->rules() != rules || !opening_->is_listed())
    opening_.emplace(rules, std::vector<Turn>(), deadline.portion(0.3));
  Replay replay(solvers_.of(variant), *opening_, *earlier_);
  replay.prepare(terms.tries_after(0), deadline.portion(share_for_position));
  Analysis analysis{.guess_policy = variant.guess_policy,
                    .par = mean_guesses(replay.unlimited_total(), rules.secret_count()),
                    .par_exact = replay.is_unlimited_exact(),
                    .moves = {}};
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const std::optional<Position> before =
        observe ? std::optional(replay.position()) : std::nullopt;
    try {
      analysis.moves.push_back(play_or_retry(replay, turns[i], deadline, seconds_a_move));
    } catch (const Error& error) {
      // The replay leaves some turns out, and so numbers them otherwise.
      if (error.failure() == Failure::no)
        throw contradiction_in(rules, turns, Deadline::in(seconds_a_move));
      throw;
    }
    Move& move = analysis.moves.back();
    if (!move.possible) move.contradicts = turns_against(rules, turns.first(i), turns[i].guess);
    deadline = Deadline::in(seconds_a_move);
    replay.prepare(terms.tries_after(i + 1), deadline.portion(share_for_position));
    move.unlimited_after = replay.unlimited_total();
    if (!before) continue;
    // The observer's time is not taken from the next move.
    const double seconds_left = deadline.seconds_left();
    observe(turns.first(i), *before, move);
    deadline = Deadline::in(seconds_left);
  }
  return analysis;
}

std::optional<std::vector<Turn>> Analyst::perfect_game(const GameTerms& terms, Code secret,
                                                       double seconds_a_move) {
  Solver& solver = solver_for(terms);
  Position position(terms.rules);
  while (!position.is_won() && terms.tries_after(position.turns().size()) != 0) {
    const Advice advice = solver.advise(position, Deadline::in(seconds_a_move),
                                        terms.tries_after(position.turns().size()));
    if (!advice.exact()) return std::nullopt;
    position = position.then(solver.variant().turn(secret, advice.guess));
  }
  return position.turns();
}

Move Analyst::grade(const GameTerms& terms, const Position& before, const Turn& turn,
                    Deadline deadline) {
  const Variant variant = graded_variant(terms);
  EarlierGrades own;
  Replay replay(solvers_.of(variant), before, own);
  replay.prepare(terms.tries_after(before.turns().size()), deadline.portion(share_for_position));
  Move move = replay.play(turn, deadline);
  move.contradicts = turns_against(variant.rules, before.turns(), turn.guess);
  return move;
}

std::optional<Analysis> Analyst::analyze_quickly(const GameTerms& terms,
                                                 std::span<const Turn> turns) try {
  constexpr double seconds = 1.5;
  if (turns.empty()) return std::nullopt;
  if (has_word_book(terms)) return analyze(terms, turns, 2 * seconds);
  // Only the first moves have sets large enough to take their time: about one for every three bits.
  const double bits = std::log2(static_cast<double>(terms.rules.secret_count()));
  const double slow_moves = std::min(static_cast<double>(turns.size()), std::max(5.0, bits / 3));
  return analyze(terms, turns, seconds / slow_moves);
} catch (const Error& error) {
  if (error.failure() == Failure::unfinished) return std::nullopt;
  throw;
}

}  // namespace bulls
