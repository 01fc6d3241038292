#include "core/analysis/replay.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "core/rules/notation.hpp"
#include "core/support/format.hpp"

namespace bulls {
namespace {

// Where the tries left cannot matter, what is known of a position without them holds.
bool has_try_for_each(const Position& position, TriesLeft tries) {
  return !tries || *tries >= position.count().value;
}

// Guesses that have the same pattern are worth the same, since the symbols that no turn has tried
// are interchangeable, and before the first turn so are the positions.
std::vector<std::size_t> pattern_of(Code guess, const Position& position) {
  const Rules& rules = position.rules();
  std::bitset<hole + 1> is_told_apart;
  is_told_apart.set(hole);
  // A rule against a leading zero sets apart both that symbol and that position.
  if (rules.no_zero) is_told_apart.set(0);
  if (!rules.has_symmetries()) is_told_apart.set();
  for (const Turn& turn : position.turns())
    for (std::size_t p = 0; p < rules.length; ++p) is_told_apart.set(turn.guess[p]);

  std::vector<Symbol> symbols(rules.length);
  for (std::size_t p = 0; p < rules.length; ++p) symbols[p] = guess[p];
  const bool is_opening = position.turns().empty() && rules.has_symmetries() && !rules.no_zero;
  std::vector<std::size_t> pattern;
  for (const Symbol symbol : symbols) {
    const auto stand_in = is_opening ? std::ranges::count(symbols, symbol)
                                     : std::ranges::find(symbols, symbol) - symbols.begin();
    pattern.push_back(
        is_told_apart[symbol] ? symbol : is_told_apart.size() + static_cast<std::size_t>(stand_in));
  }
  if (is_opening) std::ranges::sort(pattern);
  return pattern;
}

std::optional<TriesCost> searched_cost(const Advice& advice) {
  return advice.upper ? std::optional(TriesCost{advice.lost, *advice.upper}) : std::nullopt;
}

}  // namespace

Advice Replay::advice_for(const Position& position, TriesLeft tries, Deadline deadline) {
  if (tries != 0 || position.is_won()) return solver_.advise(position, deadline, tries);
  Advice game_over{{0, 0, Stop::proved}, {}, true};
  game_over.lost = static_cast<Total>(position.count().value);
  return game_over;
}

Appraisal Replay::appraise(const Position& position, TriesLeft tries, Deadline deadline) {
  const Deadline search = leaving_time_to_play_out(position, deadline);
  Appraisal found{tries,
                  advice_for(position, tries,
                             has_try_for_each(position, tries) ? search : search.portion(0.7))};
  const auto cost_of = [&](const Advice& advice, TriesLeft limit) {
    return advice.upper
               ? searched_cost(advice)
               : play_out(position, advice.guess, solver_.variant().answer_kind, limit, deadline);
  };
  const bool is_short = found.advice.is_short_of_tries;
  const Advice unlimited = is_short ? solver_.advise(position, search) : found.advice;
  found.is_unlimited_exact = unlimited.exact();
  found.cost = cost_of(found.advice, tries);

  // A strategy that finds every secret within the tries also serves without them.
  if (found.cost && found.cost->lost == 0) found.unlimited = found.cost->total;
  if (!found.unlimited || unlimited.upper) {
    if (const std::optional<TriesCost> cost = cost_of(unlimited, std::nullopt))
      found.unlimited = std::min(cost->total, found.unlimited.value_or(cost->total));
  }
  return found;
}

std::string Replay::key_for(std::span<const Turn> more, TriesLeft tries) const {
  const Variant& variant = solver_.variant();
  return formatted("{} {} {}", name_of_position(variant, position_.turns()),
                   Notation(variant.rules).format(more), tries ? std::to_string(*tries) : "");
}

void Replay::prepare(TriesLeft tries, Deadline deadline) {
  const bool has_same_tries =
      here_ && (here_->tries == tries ||
                (has_try_for_each(position_, here_->tries) && has_try_for_each(position_, tries)));
  if (!has_same_tries || !(here_->is_exact() || here_->has_had_its_own_time)) {
    // Where every position is proved, nothing is kept, and writing the keys would be wasted.
    const auto key = [&] { return key_for({}, tries); };
    const bool is_known = !earlier_.positions.empty() && earlier_.positions.contains(key());
    here_ = is_known ? earlier_.positions.at(key()) : appraise(position_, tries, deadline);
    if (!is_known && !here_->is_exact()) earlier_.positions.emplace(key(), *here_);
  }
  here_->tries = tries;
  here_->has_had_its_own_time = true;
}

// The cost of the parts that the answer did not lead to, or nothing if one could not be searched in
// time. While a proof is still possible each may take all the time that is left; after that they
// share it, smallest first.
std::optional<TriesCost> Replay::cost_of_other_parts(const Turn& turn, TriesLeft tries,
                                                     Deadline deadline, bool& is_exact) {
  std::vector<Position> parts = position_.branches(turn.guess, solver_.variant().answer_kind);
  std::erase_if(parts, [&](const Position& next) { return next.turns().back() == turn; });
  std::ranges::sort(parts, {}, &Position::size);

  TriesCost sum;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (const std::optional<Total> known = solver_.known_total(parts[i], tries)) {
      sum.total += *known;
      continue;
    }
    const double share = is_exact ? 1 : 1 / static_cast<double>(parts.size() - i);
    const Advice advice = advice_for(parts[i], tries, deadline.portion(share));
    is_exact &= advice.exact();
    if (!advice.upper) return std::nullopt;
    sum = sum + *searched_cost(advice);
  }
  return sum;
}

// A search and a quick rule differ by more than most moves do, so the guess is compared with the
// advice by the same means for both.
std::optional<TriesCost> Replay::estimated_cost(Code guess, Deadline deadline) const {
  const Appraisal& here = here_.value();
  const Code best = here.advice.guess;
  if (!here.cost || pattern_of(guess, position_) == pattern_of(best, position_)) return here.cost;

  if (is_played_out_whole(position_)) {
    const auto played = [&](Code first) {
      return play_out(position_, first, solver_.variant().answer_kind, here.tries, deadline);
    };
    const std::optional<TriesCost> of_best = here.advice.upper ? played(best) : here.cost;
    const std::optional<TriesCost> of_guess = played(guess);
    if (!of_best || !of_guess) return std::nullopt;
    TriesCost cost = *here.cost + *of_guess - *of_best;
    // Secrets that only the quick rule loses are no fault of the guess.
    cost.lost =
        here.cost->lost == 0 ? 0 : std::min(cost.lost, static_cast<Total>(position_.size()));
    return cost;
  }

  // The games of a sample differ mostly by luck. They set the scale, and the sizes of the parts
  // tell the two guesses apart.
  if (!here.unlimited) return std::nullopt;
  const auto by_sizes = [&](Code first) {
    return static_cast<double>(solver_.stats_of(position_, first, deadline).estimate);
  };
  const double excess = by_sizes(guess) / by_sizes(best) - 1;
  return *here.cost + TriesCost{0, std::llround(excess * static_cast<double>(*here.unlimited))};
}

Move Replay::describe(const Turn& turn, const Position& next) const {
  const Appraisal& here = here_.value();
  Move move;
  move.turn = turn;
  move.before = position_.count().value;
  move.is_before_counted = position_.count().is_exact;
  move.best = here.advice.guess;
  move.possible = position_.may_be(turn.guess);
  move.best_possible = position_.may_be(move.best);
  move.after = next.count().value;
  move.is_after_counted = next.count().is_exact;
  if (next.is_listed() && next.size() <= most_remaining_listed) move.remaining = next.secrets();
  move.unlimited_before = here.unlimited;
  move.exact = here.is_exact();
  return move;
}

void Replay::enter_cost(Move& move, TriesCost cost, bool is_searched) const {
  const Code guess = move.turn.guess;
  const TriesCost best = here_.value().cost.value();
  const bool is_allowed = narrowest_policy(position_.rules(), guess, position_.turns()) <=
                          solver_.variant().guess_policy;
  // Only a guess that is not allowed can beat the best; otherwise an estimate was too high.
  if (!move.exact && (is_allowed || !is_searched))
    cost = guess == move.best ? best : std::max(cost, best);
  if (cost == best) {
    move.best = guess;
    move.best_possible = move.possible;
  }
  move.is_graded = true;
  move.best_total = best.total;
  move.best_lost = best.lost;
  move.move_total = cost.total;
  move.move_lost = cost.lost;
}

bool Replay::tells_nothing(const Turn& turn, const Position& next) const {
  // A turn that rules out no secret may still rule out some guesses, unless it is a repeat.
  const bool may_narrow_guesses = depends_on_turns(solver_.variant().guess_policy) &&
                                  std::ranges::count(position_.turns(), turn) == 0;
  // A turn that tells nothing is left out, so that the book still knows the position.
  return !may_narrow_guesses && !position_.rules().is_win(turn.answer) &&
         next.count() == position_.count() &&
         (next.count().is_exact || next.known_secrets() == position_.known_secrets());
}

Move Replay::play(const Turn& turn, Deadline deadline) {
  Position next = position_.then(turn, deadline);
  const auto key = [&, tries = here_.value().tries] { return key_for({&turn, 1}, tries); };
  Move move;
  if (!earlier_.moves.empty() && earlier_.moves.contains(key())) {
    std::tie(move, here_) = earlier_.moves.at(key());
  } else {
    move = grade(turn, next, deadline);
    if (!move.exact) earlier_.moves.try_emplace(key(), move, here_);
  }
  if (!tells_nothing(turn, next)) position_ = std::move(next);
  return move;
}

// It leaves what it has learnt of the `next` position in `here_`.
Move Replay::grade(const Turn& turn, const Position& next, Deadline deadline) {
  const Appraisal& here = here_.value();
  const TriesLeft tries = after_one(here.tries);
  Move move = describe(turn, next);
  const auto before = static_cast<Total>(move.before);

  std::optional<EarlierGrades::OpeningKey> opening;
  if (position_.turns().empty())
    opening.emplace(key_for({}, here.tries), pattern_of(turn.guess, position_));
  std::optional<EarlierGrades::Opening> known;
  if (opening && earlier_.proved_openings.contains(*opening))
    known = earlier_.proved_openings.at(*opening);
  move.bits = known ? known->bits : solver_.stats_of(position_, turn.guess, deadline).bits;

  // Searching the parts is worth the time only if the position itself could be searched.
  const bool searches_parts = here.advice.upper && position_.is_listed();
  const Deadline search = leaving_time_to_play_out(position_, deadline);
  std::optional<Appraisal> there;
  const bool stays = tells_nothing(turn, next);
  if (stays && has_try_for_each(position_, tries)) {
    there = here;
  } else if (searches_parts) {
    there = appraise(stays ? position_ : next, tries, move.exact ? search : search.portion(0.3));
  }
  move.exact &= there && there->is_exact();

  std::optional<TriesCost> searched;
  if (tries == 0) {
    searched = TriesCost{before - (move.possible ? 1 : 0), before};
  } else if (known && move.exact) {
    searched = known->cost;
  } else if (searches_parts && there && there->advice.upper) {
    if (const auto others = cost_of_other_parts(turn, tries, search, move.exact))
      searched = TriesCost{0, before} + *others + there->cost.value();
  }
  move.exact &= searched.has_value();
  if (opening && searched && move.exact)
    earlier_.proved_openings.insert({*opening, {move.bits, *searched}});
  if (const auto cost = searched ? searched : estimated_cost(turn.guess, deadline);
      cost && here.cost)
    enter_cost(move, *cost, searched.has_value());

  here_ = there;
  return move;
}

}  // namespace bulls
