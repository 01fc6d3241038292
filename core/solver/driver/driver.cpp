#include "core/solver/driver/driver.hpp"

#include <cassert>

#include "core/rules/clues/clues.hpp"
#include "core/solver/driver/growth.hpp"
#include "core/solver/driver/worst_case.hpp"
#include "core/solver/heuristics/climber.hpp"
#include "core/solver/heuristics/heuristics.hpp"
#include "core/solver/search/search.hpp"

namespace bulls {
namespace {

bool book_applies(const SolverOptions& options) {
  return options.book != BookUse::none && options.seek_proof() && !options.max_guesses &&
         options.objective == Objective::total;
}

TranspositionKey key_without_limits(const Position& position) {
  return {canonical_key(position.rules(), position.secrets()), position.size(), {}, {}};
}

}  // namespace

// The bounds found so far for one position, and the guesses that reach the upper one.
class Driver::Best {
 public:
  Best(Driver& driver, const Position& start)
      : position(start),
        left_(driver.guesses_left(start)),
        level_(driver.engine_.variant.level),
        scoreboard_(driver.engine_.scoreboard) {
    found.lower = driver.floor_of(start);
    scoreboard_.start(found.lower);
  }

  void raise_lower(Total bound) {
    found.lower = std::max(found.lower, bound);
    scoreboard_.raise_lower(bound);
  }

  // Of two with one total the later stands, since it comes from the wider search.
  void offer(Guesses guesses, std::optional<Total> total) {
    if (found.upper && (!total || total > found.upper)) return;
    found.guesses = std::move(guesses);
    found.upper = total;
    if (total) scoreboard_.offer_upper(*total);
  }
  // Counting a huge one takes as long as growing it did, and nothing will follow to compare it
  // with.
  void offer_growth(Growth growth) {
    constexpr std::size_t huge = 1 << 20;
    if (growth.cut_short && !left_.is_limited() && position.size() > huge)
      return offer(std::move(growth.guesses), std::nullopt);
    offer_strategy(std::move(growth.guesses));
  }

  void offer_strategy(Guesses guesses) {
    if (guesses.empty()) return;
    const GuessCounts counts = count_guesses(level_, position, guesses);
    if (left_.allow(counts.worst().value_or(0)))
      offer(std::move(guesses), static_cast<Total>(counts.total()));
  }

  const Position& position;
  Strategy found;
  std::vector<Code> favourites;  // For a search that cannot try every guess.

 private:
  GuessesLeft left_;
  Level level_;
  Scoreboard& scoreboard_;
};

Driver::Driver(const Variant& variant, const SolverOptions& options, const Resources& resources)
    : options_(options),
      engine_(variant, resources, options.objective),
      book_(book_applies(options) ? built_in_book() : "", variant) {}

Strategy Driver::solve(const Position& position, Goal goal, Deadline deadline) {
  assert(position.rules() == engine_.rules());
  if (!position.is_listed()) return from_sample(position, deadline);
  if (options_.objective == Objective::worst) {
    Strategy found = least_worst_case(*this, position, goal, deadline);
    if (found.guesses.empty()) throw no_strategy(options_, found.stop);
    found.lower = floor_of(position);
    return found;
  }
  Best best(*this, position);
  Strategy& found = best.found;
  if (found.lower >= impossible) throw no_strategy(options_, Stop::proved);
  found.stop = options_.method == Method::optimal ? by_search(best, goal, deadline)
                                                  : by_heuristic(best, goal, deadline);
  if (found.guesses.empty())
    throw no_strategy(options_, found.lower >= impossible ? Stop::proved : found.stop);
  if (options_.seek_proof() && found.upper == found.lower) found.stop = Stop::proved;
  assert(found.lower <= found.upper.value_or(impossible));
  assert(found.exact() == (options_.seek_proof() && found.upper == found.lower));
  assert(!found.cut_short() || deadline.passed());
  if (found.exact() && !options_.max_guesses && position.size() > 2)
    engine_.transpositions.store(key_without_limits(position), {found.lower, true});
  return std::move(found);
}

// For a position whose secrets were too many to list in the time.
Strategy Driver::from_sample(const Position& position, Deadline deadline) {
  Strategy found{{floor_of(position), std::nullopt, Stop::too_many_secrets}, {}};
  if (options_.max_guesses) throw no_strategy(options_, found.stop);
  if (options_.method != Method::first) {
    found.guesses = {climb(engine_, options_.method, position, deadline).front()};
    if (position.count().value <= engine_.thresholds.most_searched && deadline.passed())
      found.stop = stop_at(deadline);
    return found;
  }
  found.guesses = {position.known_secrets().front()};
  try {
    found.guesses = {lowest_secret(position.rules(), position.turns(), deadline)};
    found.stop = Stop::heuristic;
  } catch (const DeadlinePassed&) {
    found.stop = stop_at(deadline);
  }
  return found;
}

Stop Driver::by_heuristic(Best& best, Goal goal, Deadline deadline) {
  bool cut_short = false;
  if (goal == Goal::whole_strategy) {
    Growth growth = grow_by_heuristic(engine_, options_.method, best.position, deadline);
    cut_short = growth.cut_short;
    best.offer_growth(std::move(growth));
  } else {
    const HeuristicGuess choice =
        choose_by_heuristic(engine_, options_.method, best.position, deadline);
    best.offer({choice.guess}, std::nullopt);
    cut_short = choice.cut_short;
  }
  return cut_short ? stop_at(deadline) : Stop::heuristic;
}

Stop Driver::by_search(Best& best, Goal goal, Deadline deadline) {
  // Where no proof can come of it, a longer search is not worth the wait.
  constexpr double longest_without_proof = 1;
  const bool is_beyond_proof = goal == Goal::first_guess && options_.seek_proof() &&
                               !options_.max_guesses && !engine_.candidates_only() &&
                               deadline.has_time_limit() &&
                               deadline.seconds_left() > longest_without_proof &&
                               DeadSymbols(engine_.variant, best.position.secrets()).kinds() >
                                   engine_.thresholds.most_guesses_exhaustive;
  if (!is_beyond_proof) return by_widening(best, goal, deadline);
  const Stop stop = by_widening(best, goal, deadline.moved_to(longest_without_proof));
  return stop == Stop::out_of_time ? Stop::too_many_guesses : stop;
}

Stop Driver::by_widening(Best& best, Goal goal, Deadline deadline) try {
  const Position& position = best.position;
  const std::optional<Advice> stored = look_up(position);
  if (stored && goal == Goal::first_guess && !find_separating_secret(engine_, position.secrets())) {
    best.found.lower = stored->lower;
    best.offer({stored->guess}, stored->upper);
    return stored->stop;
  }
  const bool racing = deadline.has_time_limit() && !stored;
  if (racing || (deadline.has_time_limit() && goal == Goal::whole_strategy))
    find_fallback(best, goal, deadline);
  if (racing && goal == Goal::first_guess && position.size() > engine_.thresholds.most_searched)
    return Stop::too_many_secrets;

  Stop stop = Stop::proved;
  for (const std::optional<std::size_t> width :
       widths_for(position, racing ? deadline : Deadline())) {
    // A position that needs no search is still proved after the deadline.
    if (position.size() > max_counted_rows && racing) deadline.check();
    if (goal == Goal::whole_strategy && is_beyond_narrow_search(position, width)) {
      best.offer_strategy(
          follow(position, guess_by_estimates(position, deadline), width, deadline));
      stop = Stop::narrow;
      continue;
    }
    if (!width && !stored && goal == Goal::whole_strategy) close_in(best, deadline);
    const Advice advice = attempt(position, width, deadline, best.favourites, &engine_.scoreboard);
    best.raise_lower(advice.lower);
    stop = advice.stop;
    if (!advice.upper) continue;
    goal == Goal::first_guess
        ? best.offer({advice.guess}, advice.upper)
        : best.offer_strategy(follow(position, advice.guess, width, deadline));
  }
  return stop;
} catch (const DeadlinePassed&) {
  if (best.found.guesses.empty() && goal == Goal::first_guess && !options_.max_guesses) {
    best.offer({climb(engine_, Method::optimal, best.position, deadline).front()}, std::nullopt);
  }
  return stop_at(deadline);
}

// A proof knows neither bound well until it ends. Before a long one, a small share of its time buys
// a good strategy's total, and lower bounds that come ever nearer to it.
void Driver::close_in(Best& best, Deadline deadline) {
  const Position& position = best.position;
  // In a small set, few of very many guesses come into question.
  const std::uint64_t size = position.size();
  const std::uint64_t work =
      size * (engine_.candidates_only() ? size / 4
                                        : std::min(engine_.variant.guesses().count(), 32 * size));
  if (work < 2 * engine_.thresholds.provable_work) return;
  const bool is_long = work >= engine_.thresholds.long_work;
  if (!best.found.upper) attempt(position, is_long ? 2 : 1, deadline, {}, &engine_.scoreboard);
  const std::optional<Total> upper = engine_.scoreboard.headway().upper;
  Search search(engine_, position.secrets(), std::nullopt, deadline);
  if (!is_long || !upper || !search.breadth().is_exhaustive()) return;
  // Each step costs several times the last, so only the longest proofs can afford the later ones.
  const Total last_percent = work >= 4 * engine_.thresholds.long_work ? 97 : 93;
  for (const Total percent : {85, 90, 93, 95, 96, 97}) {
    if (percent > last_percent) return;
    const Total limit = *upper * percent / 100;
    if (search.best_guess(guesses_left(position), limit, &engine_.scoreboard)) return;
    best.raise_lower(limit);
  }
}

// Something to answer with, in case no search ends in time.
void Driver::find_fallback(Best& best, Goal goal, Deadline deadline) {
  const Position& position = best.position;
  const auto grow_by_entropy = [&] {
    best.offer_growth(grow_by_heuristic(engine_, Method::entropy, position, deadline));
  };
  if (goal == Goal::whole_strategy) return grow_by_entropy();
  const Thresholds& thresholds = engine_.thresholds;
  if (position.size() <= 2) return;
  // Even the narrowest search scans the set a few times over.
  const std::uint64_t kinds = engine_.candidates_only()
                                  ? position.size()
                                  : DeadSymbols(engine_.variant, position.secrets()).kinds();
  const bool is_sampled = !engine_.candidates_only() && kinds > thresholds.most_guesses_narrow;
  const double seconds =
      4 *
      engine_.seconds_to_scan(
          position.size(), is_sampled ? thresholds.sampled_guesses / 4 + position.size() : kinds);
  const bool is_hopeless =
      position.size() > thresholds.most_searched || seconds > deadline.seconds_left() / 2;
  if (!is_hopeless && ((!is_sampled && 8 * seconds < deadline.seconds_left()) ||
                       find_separating_secret(engine_, position.secrets())))
    return;
  best.favourites =
      climb(engine_, Method::optimal, position, deadline.portion(is_hopeless ? 0.9 : 0.4));
  const Code guess = best.favourites.front();
  if (!options_.max_guesses) return best.offer({guess}, std::nullopt);
  // Only a whole strategy shows that a guess keeps within the limit. The cheapest often does.
  constexpr double secrets_grown_a_second = 1e6;
  if (position.size() > thresholds.most_searched &&
      static_cast<double>(position.size()) > secrets_grown_a_second * deadline.seconds_left())
    return;
  best.offer_strategy(grow(engine_, position, guess, [&](const Position& next) {
    deadline.check();
    return next.secrets().front();
  }));
  if (!best.found.guesses.empty() || position.size() <= thresholds.most_searched) return;
  grow_by_entropy();
  deadline.check();
}

std::vector<std::optional<std::size_t>> Driver::widths_for(const Position& position,
                                                           Deadline deadline) const {
  constexpr std::size_t widest_step = 256;
  // The thresholds are for the usual two seconds or more.
  const double work = static_cast<double>(position.size()) *
                      static_cast<double>(engine_.variant.guesses().count()) /
                      std::clamp(deadline.seconds_left(), 1e-3, 1.0);
  std::vector<std::optional<std::size_t>> widths;
  if (deadline.has_time_limit() && work > static_cast<double>(engine_.thresholds.instant_work)) {
    const std::size_t widest =
        work > static_cast<double>(engine_.thresholds.provable_work) ? widest_step : 2;
    for (std::size_t width = 1; width <= widest && width < options_.width.value_or(width + 1);
         width *= 2) {
      widths.emplace_back(width);
    }
  }
  widths.push_back(options_.width);
  return widths;
}

Advice Driver::attempt(const Position& position, std::optional<std::size_t> width,
                       Deadline deadline, std::span<const Code> favourites,
                       Scoreboard* scoreboard) {
  const Secrets& secrets = position.secrets();
  Total floor = floor_of(position);
  if (floor >= impossible) return {{impossible, std::nullopt, Stop::proved}, {}};
  // Such a secret meets the floor, at any width.
  if (const auto guess = find_separating_secret(engine_, secrets))
    return {{floor, floor, stop_after({options_.width})}, *guess};
  if (const std::optional<Advice> stored = look_up(position)) return *stored;
  // Only a separating secret costs less than twice the size, and for so few, all were tried.
  if (secrets.size() <= max_counted_rows)
    floor = std::max(floor, static_cast<Total>(2 * secrets.size()));

  Search search(engine_, secrets, width, deadline, favourites);
  const std::optional<BestGuess> best =
      search.best_guess(guesses_left(position), impossible, scoreboard);
  if (search.breadth().is_exhaustive()) floor = best ? best->total : impossible;
  Advice advice{{floor, std::nullopt, stop_after(search.breadth())}, {}};
  if (best) {
    advice.upper = best->total;
    advice.guess = best->guess;
  }
  return advice;
}

Guesses Driver::follow(const Position& start, Code guess, std::optional<std::size_t> width,
                       Deadline deadline) {
  struct DeadEnd {};
  try {
    return grow(engine_, start, guess, [&](const Position& position) {
      if (is_beyond_narrow_search(position, width)) return guess_by_estimates(position, deadline);
      const Advice advice = attempt(position, width, deadline);
      if (!advice.upper) throw DeadEnd{};
      return advice.guess;
    });
  } catch (const DeadEnd&) {
    return {};
  }
}

// A search pays most near the leaves. In a large set it would have only a sample of the guesses,
// and the best of them all by its estimate is both better and cheaper.
bool Driver::is_beyond_narrow_search(const Position& position,
                                     std::optional<std::size_t> width) const {
  const Thresholds& thresholds = engine_.thresholds;
  if (!width || options_.max_guesses || position.size() <= thresholds.largest_sampled) return false;
  const std::uint64_t kinds = engine_.candidates_only()
                                  ? position.size()
                                  : DeadSymbols(engine_.variant, position.secrets()).kinds();
  return kinds > thresholds.most_guesses_narrow && kinds <= thresholds.most_guesses_exhaustive;
}

Code Driver::guess_by_estimates(const Position& position, Deadline deadline) {
  const HeuristicGuess choice = choose_by_heuristic(engine_, Method::optimal, position, deadline);
  if (choice.cut_short) throw DeadlinePassed{};
  return choice.guess;
}

// What the size of a set alone proves.
Total Driver::floor_of(const Position& position) const {
  if (position.is_won()) return 0;
  const CellFormat& format = engine_.scorer.format;
  const Headcount count = position.count();
  const std::uint64_t proved = count.is_exact ? count.value : position.known_secrets().size();
  const auto size = static_cast<std::size_t>(std::min(proved, max_listed_secrets));
  const Floors floors(format, format.greatest_reach_in(size), size);
  if (size == proved) return floors.of_set(size, guesses_left(position));
  // No secret adds less to a floor than the one before it did.
  return floors.of_set(size, {}) + static_cast<Total>(proved - size) *
                                       (floors.of_set(size, {}) - floors.of_set(size - 1, {}));
}

std::optional<Advice> Driver::look_up(const Position& position) const {
  const std::optional<BookEntry> entry = book_.find(position);
  if (!entry) return std::nullopt;
  if (entry->exact) return Advice{{entry->total, entry->total, Stop::proved}, entry->guess};
  if (options_.book != BookUse::all) return std::nullopt;
  return Advice{{floor_of(position), entry->total, Stop::book}, entry->guess};
}

std::optional<Total> Driver::known_total(const Position& position) {
  if (options_.max_guesses || options_.objective != Objective::total ||
      position.count().value > engine_.thresholds.most_searched)
    return std::nullopt;
  if (position.size() <= 2) return floor_of(position);
  const std::optional<Bound> known = engine_.transpositions.find(key_without_limits(position));
  return known && known->exact ? std::optional(known->total) : std::nullopt;
}

GuessesLeft Driver::guesses_left(const Position& position) const {
  if (!options_.max_guesses) return {};
  const std::size_t most = *options_.max_guesses;
  return GuessesLeft(most - std::min(most, position.turns().size()));
}

Stop Driver::stop_after(Breadth breadth) {
  if (breadth.width) return Stop::narrow;
  return breadth.sampled ? Stop::too_many_guesses : Stop::proved;
}

Stop stop_at(Deadline passed) {
  return passed.is_cancelled() ? Stop::cancelled : Stop::out_of_time;
}

Error no_strategy(const SolverOptions& options, Stop stop) {
  const Message goal =
      msg_n("finds every secret within {} guess", "finds every secret within {} guesses",
            options.max_guesses.value_or(max_turns));
  switch (stop) {
    case Stop::proved:
      return {Failure::no, msg("no strategy {}", goal)};
    case Stop::narrow:
      return {Failure::no,
              msg("a search of width {} did not come upon a strategy that {}; a wider one may",
                  options.width.value_or(0), goal)};
    case Stop::out_of_time:
      return {Failure::unfinished, msg("time ran out before finding a strategy that {}", goal)};
    case Stop::cancelled:
      return {Failure::unfinished, msg("stopped before finding a strategy that {}", goal)};
    default:
      return {Failure::unfinished,
              msg("this position is too large to settle whether some strategy {}", goal)};
  }
}

}  // namespace bulls
