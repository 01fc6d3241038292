#include "core/solver/driver/few_tries.hpp"

#include <algorithm>

#include "core/solver/driver/driver.hpp"
#include "core/solver/heuristics/heuristics.hpp"
#include "core/solver/search/lower_bounds.hpp"

namespace bulls {
namespace {

// No strategy for `size` secrets does better in either respect. Each try is played for all the
// secrets that the earlier tries cannot have found.
TriesCost lower_bound_within(const Engine& engine, std::size_t size, std::size_t tries) {
  const CellFormat& format = engine.scorer.format;
  const SizeBounds bounds(format, format.greatest_reach_in(size), 0);
  TriesCost lower_bound{static_cast<Total>(size), 0};
  for (std::size_t used = 1; used <= tries && lower_bound.lost > 0; ++used) {
    lower_bound.total += lower_bound.lost;
    lower_bound.lost = static_cast<Total>(size - bounds.capacity(used, size));
  }
  return lower_bound;
}

// Whether the solver's usual strategy, which starts with `advice`, never needs more than `tries`.
bool keeps_within(Driver& driver, const Position& position, const Advice& advice, std::size_t tries,
                  Deadline deadline) {
  if (surely_keeps_within(position.size(), advice.upper.value_or(impossible), tries)) return true;
  if (const auto worst = driver.worst_in_book(position)) return *worst <= tries;
  if (tries == 1) return false;
  const std::vector<Position> parts =
      position.branches(advice.guess, driver.engine().variant.answer_kind);
  return std::all_of(parts.begin(), parts.end(), [&](const Position& part) {
    if (part.size() < tries) return true;
    const Advice next = driver.attempt(part, std::nullopt, deadline);
    return keeps_within(driver, part, next, tries - 1, deadline);
  });
}

// The usual advice, if the tries make no difference to it.
std::optional<Advice> advise_if_tries_suffice(Driver& driver, const Position& position,
                                              std::size_t tries, Deadline deadline) {
  // Good play seldom needs more than this above its mean. Only advice that is no proof relies on
  // it.
  constexpr double margin = 3;
  const std::uint64_t count = position.count().value;
  const bool seems_ample =
      count <= tries || static_cast<double>(tries) >=
                            driver.engine().rough_means().of(static_cast<double>(count)) + margin;
  const bool may_suffice =
      position.is_listed() && lower_bound_within(driver.engine(), position.size(), tries).lost == 0;
  if (!seems_ample && !may_suffice) return std::nullopt;

  Advice usual = driver.advise(position, seems_ample ? deadline : deadline.portion(0.25));
  if (usual.exact()) {
    try {
      const bool fits = usual.worst_case ? usual.worst_case->guesses <= tries
                                         : keeps_within(driver, position, usual, tries, deadline);
      return fits ? std::optional(usual) : std::nullopt;
    } catch (const DeadlinePassed&) {
      usual.stop = stop_at(deadline);
    }
  }
  return seems_ample ? std::optional(usual) : std::nullopt;
}

// Only a possible secret can win, and each is as likely as any other.
Advice advise_last_try(const Driver& driver, const Position& position) {
  const auto count = static_cast<Total>(position.count().value);
  const SolverOptions& options = driver.options();
  Advice advice{
      {count, count, Driver::stop_after({options.width})}, position.known_secrets().front(), true};
  if (!position.count().is_exact) advice.stop = Stop::too_many_secrets;
  if (options.method != Method::optimal) advice.stop = Stop::heuristic;
  advice.lost = count - 1;
  return advice;
}

// Searches ever more widely, and keeps the best result that it had time for.
Advice search_within(Driver& driver, const Position& position, std::size_t tries,
                     Deadline deadline) {
  Engine& engine = driver.engine();
  Advice advice{{0, std::nullopt, Stop::too_many_secrets}, {}, true};
  const auto guess_by_sizes = [&] {
    return climb(engine, tries == 2 ? Method::most_parts : Method::optimal, position, deadline)
        .front();
  };
  if (!position.is_listed() || position.size() > engine.thresholds.most_searched) {
    advice.guess = guess_by_sizes();
    return advice;
  }
  const auto offer = [&](const TriesChoice& choice) {
    if (advice.upper && TriesCost{advice.lost, *advice.upper} < choice.cost) return;
    advice.guess = choice.guess;
    advice.lost = choice.cost.lost;
    advice.upper = choice.cost.total;
  };
  advice.lower = lower_bound_within(engine, position.size(), tries).total;
  try {
    for (const std::optional<std::size_t> width : widths_for(driver, position, deadline)) {
      FewTriesSearch search(driver, position, tries, width, deadline);
      const TriesChoice safest = search.fewest_lost();
      offer(safest);
      offer(search.break_tie(safest));
      advice.stop = search.stop();
    }
  } catch (const DeadlinePassed&) {
    advice.stop = stop_at(deadline);
    if (!advice.upper) advice.guess = guess_by_sizes();
  }
  if (advice.exact()) advice.lower = advice.upper.value_or(0);
  return advice;
}

}  // namespace

FewTriesSearch::FewTriesSearch(Driver& driver, const Position& position, std::size_t tries,
                               std::optional<std::size_t> width, Deadline deadline)
    : driver_(driver),
      position_(position),
      tries_(tries),
      width_(width),
      deadline_(deadline),
      stop_(Driver::stop_after({width})) {}

Search& FewTriesSearch::search_for(Objective objective) {
  std::optional<Search>& kept = objective == Objective::total ? for_total_ : for_losses_;
  if (kept) return *kept;
  Search& search = kept.emplace(driver_.engine_for(objective), position_, width_, deadline_);
  if (!search.search_width().is_exhaustive()) stop_ = Driver::stop_after(search.search_width());
  return search;
}

std::optional<TriesChoice> FewTriesSearch::choose_without_search() {
  const auto size = static_cast<Total>(position_.size());
  if (tries_ == 1 || size == 1) return TriesChoice{position_.secrets().front(), {size - 1, size}};
  if (tries_ == 2) {
    // The second guess wins one secret of each part. Ties go to a possible secret, as they should.
    const HeuristicGuess choice =
        choose_by_heuristic(driver_.engine(), Method::most_parts, position_, deadline_);
    if (choice.cut_short) throw DeadlinePassed{};
    return TriesChoice{choice.guess, cost_after(choice.guess)};
  }
  const std::optional<Advice> stored = driver_.look_up(position_);
  if (stored && driver_.worst_in_book(position_).value_or(tries_ + 1) <= tries_)
    return TriesChoice{stored->guess, {0, stored->lower}};
  return std::nullopt;
}

TriesChoice FewTriesSearch::fewest_lost() {
  if (const std::optional<TriesChoice> choice = choose_without_search()) return *choice;
  const GuessesLeft left(tries_);
  const BestGuess safest = search_for(Objective::losses).best_guess(left).value();
  if (safest.total == 0) {
    if (const std::optional<BestGuess> best = search_for(Objective::total).best_guess(left))
      return {best->guess, {0, best->total}};
  }
  return {safest.guess, cost_after(safest.guess)};
}

TriesChoice FewTriesSearch::break_tie(TriesChoice best) {
  // In these cases `fewest_lost` has already sought the least total.
  if (best.cost.lost == 0 || tries_ <= 2) return best;
  Search& search = search_for(Objective::losses);
  if (!search.search_width().is_exhaustive()) return best;
  for (const BoundedGuess& rival : search.first_guesses(GuessesLeft(tries_), best.cost.lost + 1)) {
    // It cannot lose fewer, so it has to have a lower total, or the same as a more familiar word.
    const auto rank_of = [&](Code guess) {
      return position_.rules().rank_among_equals(guess, position_.may_be(guess));
    };
    const TriesCost limit{best.cost.lost,
                          best.cost.total + (rank_of(rival.guess) < rank_of(best.guess) ? 1 : 0)};
    auto lower_bound = static_cast<Total>(position_.size());
    for (const Position& part :
         position_.branches(rival.guess, driver_.engine().variant.answer_kind))
      lower_bound += lower_bound_within(driver_.engine(), part.size(), tries_ - 1).total;
    if (lower_bound >= limit.total) continue;
    if (const std::optional<TriesCost> cost = cost_with(rival.guess, limit))
      best = {rival.guess, *cost};
  }
  return best;
}

std::optional<TriesCost> FewTriesSearch::cost_with(Code guess, TriesCost limit) {
  deadline_.check();
  const GuessesLeft left(tries_);
  if (limit.lost == 0) {
    const Total total = search_for(Objective::total).total_with(guess, left, limit.total);
    return total < limit.total ? std::optional(TriesCost{0, total}) : std::nullopt;
  }
  if (limit.lost < impossible &&
      search_for(Objective::losses).total_with(guess, left, limit.lost + 1) > limit.lost)
    return std::nullopt;
  const TriesCost cost = cost_after(guess);
  return cost < limit ? std::optional(cost) : std::nullopt;
}

TriesCost FewTriesSearch::cost_after(Code guess) {
  TriesCost sum{0, static_cast<Total>(position_.size())};
  for (const Position& part : position_.branches(guess, driver_.engine().variant.answer_kind))
    sum = sum + cost_of_part(part);
  return sum;
}

TriesCost FewTriesSearch::cost_of_part(const Position& part) {
  const std::size_t tries = tries_ - 1;
  if (tries <= 1 || part.size() <= 2)
    return lower_bound_within(driver_.engine(), part.size(), tries);

  TranspositionTable& known = driver_.engine().transpositions;
  const TranspositionKey key(driver_.engine().guesses_in(part).key(), part.size(),
                             GuessesLeft(tries), {width_});
  const std::optional<Bound> lost = known.find(key.with(SetKey::Fact::lost));
  const std::optional<Bound> played = known.find(key.with(SetKey::Fact::played));
  if (lost && played) return {lost->total, played->total};

  FewTriesSearch search(driver_, part, tries, width_, deadline_);
  const TriesCost cost = search.break_tie(search.fewest_lost()).cost;
  if (search.stop() == Stop::proved) {
    known.store(key.with(SetKey::Fact::lost), {cost.lost, true});
    known.store(key.with(SetKey::Fact::played), {cost.total, true});
  } else {
    stop_ = search.stop();
  }
  return cost;
}

// Each guess rules out a secret. So in a strategy that needs more tries, at least 1 secret takes
// the guess after the last try, 2 take the last, and so on back to the third. All take the first,
// and all but one the second.
bool surely_keeps_within(std::size_t size, Total total, std::size_t tries) {
  return size <= tries ||
         (tries > 0 && total < static_cast<Total>(2 * size - 1 + tries * (tries - 1) / 2));
}

Advice advise_within_tries(Driver& driver, const Position& position, std::size_t tries,
                           Deadline deadline) {
  const Method method = driver.options().method;
  const bool plays_only_secrets = method == Method::first || method == Method::random;
  if (tries == 1 && position.count().value > 1 && !plays_only_secrets)
    return advise_last_try(driver, position);
  // A heuristic has no plan to change, and a limit on the guesses is within the tries.
  if (method != Method::optimal || driver.options().max_guesses)
    return driver.advise(position, deadline);
  if (const std::optional<Advice> stored = driver.look_up_within(position, tries)) return *stored;
  const std::optional<Advice> usual = advise_if_tries_suffice(driver, position, tries, deadline);
  return usual ? *usual : search_within(driver, position, tries, deadline);
}

}  // namespace bulls
