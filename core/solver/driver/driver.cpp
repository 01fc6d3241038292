#include "core/solver/driver/driver.hpp"

#include <algorithm>
#include <atomic>
#include <cassert>

#include "core/rules/clues/clues.hpp"
#include "core/rules/secret_finder.hpp"
#include "core/solver/heuristics/heuristics.hpp"
#include "core/solver/search/search.hpp"

namespace bulls {
namespace {

bool book_applies(const SolverOptions& options) {
  return options.book != BookUse::none && options.seeks_proof() &&
         options.objective == Objective::total;
}

TranspositionKey key_without_limits(const Engine& engine, const Position& position) {
  return {engine.guesses_in(position).key(), position.size(), {}, {}};
}

}  // namespace

Findings::Findings(Engine& engine, const Position& start, GuessesLeft left, Total lower_bound,
                   Total limit)
    : position(start), engine_(engine), left_(left), limit_(limit) {
  best.lower = lower_bound;
  engine_.shared_progress.start(lower_bound);
}

void Findings::raise_lower(Total bound) {
  best.lower = std::max(best.lower, bound);
  engine_.shared_progress.raise_lower(bound);
}

bool Findings::offer(Guesses guesses, std::optional<Total> total) {
  if (limit_ < impossible && total.value_or(impossible) >= limit_) return false;
  if (best.upper && (!total || total > best.upper)) return false;
  best.guesses = std::move(guesses);
  best.upper = total;
  if (total) engine_.shared_progress.offer_upper(*total);
  return true;
}

void Findings::offer_strategy(Guesses guesses) {
  if (guesses.empty()) return;
  const GuessCounts counts = count_guesses(engine_.variant.answer_kind, position, guesses);
  if (!left_.allow(counts.worst().value_or(0))) return;
  if (offer(std::move(guesses), static_cast<Total>(counts.total())) && engine_.checkpoint_log)
    engine_.checkpoint_log->keep_strategy(best.guesses);
}

void Findings::offer_growth(Growth growth) {
  // Counting a huge one takes as long as growing it did, and nothing will follow to compare it
  // with.
  constexpr std::size_t huge = 1 << 20;
  if (growth.cut_short && !left_.is_limited() && position.size() > huge) {
    offer(std::move(growth.guesses), std::nullopt);
  } else {
    offer_strategy(std::move(growth.guesses));
  }
}

Driver::Driver(const Variant& variant, const SolverOptions& options, const Resources& resources)
    : options_(options),
      resources_(resources),
      engine_(variant, resources, options.objective),
      book_(book_applies(options) ? built_in_book_for(variant.rules) : "", variant),
      random_(options.seed) {}

Strategy Driver::solve(const Position& position, Goal goal, Deadline deadline) {
  assert(position.rules() == engine_.rules());
  if (!position.is_listed()) return from_sample(position, deadline);
  if (options_.objective == Objective::worst) {
    Strategy found = least_worst_case(*this, position, goal, deadline);
    if (found.guesses.empty()) throw no_strategy(options_, found.stop);
    found.lower = lower_bound_of(position);
    return found;
  }
  const Total below = options_.below.value_or(impossible);
  Findings findings(
      engine_, position, guesses_left(position),
      options_.opening ? lower_bound_after(position, *options_.opening) : lower_bound_of(position),
      below);
  for (Guesses& saved : saved_strategies(position)) findings.offer_strategy(std::move(saved));
  Strategy& found = findings.best;
  if (found.lower < below)
    found.stop = options_.method == Method::optimal ? widen(*this, findings, goal, deadline)
                                                    : by_heuristic(findings, goal, deadline);
  if (found.guesses.empty()) {
    if (found.lower >= below) found.stop = Stop::proved;
    if (!options_.below) throw no_strategy(options_, found.stop);
    return std::move(found);
  }

  if (options_.seeks_proof() && found.upper == found.lower) found.stop = Stop::proved;
  const Total upper = found.upper.value_or(impossible);
  if (found.exact() || found.lower > upper) require_agreement(found.lower, upper);
  assert(!found.cut_short() || deadline.passed());
  // So early in a game, the book finds a position sooner than its many secrets make a key.
  const auto is_early_in_book = [&] { return position.turns().size() < 2 && book_.find(position); };
  if (found.exact() && !options_.max_guesses && !options_.opening && position.size() > 2 &&
      !is_early_in_book())
    engine_.transpositions.store(key_without_limits(engine_, position), {found.lower, true});
  return std::move(found);
}

Advice Driver::advise(const Position& position, Deadline deadline) {
  const Strategy opening = solve(position, Goal::first_guess, deadline);
  return {opening, opening.guesses.front()};
}

Engine& Driver::engine_for(Objective objective) {
  if (objective == options_.objective) return engine_;
  return other_engines_.try_emplace(objective, engine_.variant, resources_, objective)
      .first->second;
}

// For a position whose secrets were too many to list in the time.
Strategy Driver::from_sample(const Position& position, Deadline deadline) {
  Strategy found{{lower_bound_of(position), std::nullopt, Stop::too_many_secrets}, {}};
  if (options_.max_guesses) throw no_strategy(options_, found.stop);
  if (options_.method == Method::random) {
    found.guesses = {draw_secret(position.rules(), position.turns(), random_.next())};
    found.stop = Stop::heuristic;
    return found;
  }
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

Stop Driver::by_heuristic(Findings& findings, Goal goal, Deadline deadline) {
  const Position& position = findings.position;
  bool cut_short = false;
  if (options_.method == Method::random && goal == Goal::whole_strategy) {
    findings.offer_strategy(grow_at_random(engine_, position, options_.seed, options_.opening));
  } else if (options_.method == Method::random) {
    findings.offer({position.secrets()[random_.modulo(position.size())]}, std::nullopt);
  } else if (goal == Goal::whole_strategy) {
    Growth growth =
        grow_by_heuristic(engine_, options_.method, position, deadline, options_.opening);
    cut_short = growth.cut_short;
    findings.offer_growth(std::move(growth));
  } else {
    const HeuristicGuess choice = choose_by_heuristic(engine_, options_.method, position, deadline);
    findings.offer({choice.guess}, std::nullopt);
    cut_short = choice.cut_short;
  }
  return cut_short ? stop_at(deadline) : Stop::heuristic;
}

Advice Driver::attempt(const Position& position, std::optional<std::size_t> width,
                       Deadline deadline, std::span<const Code> good_guesses,
                       SharedProgress* shared_progress, Total limit) {
  const Secrets& secrets = position.secrets();
  Total lower_bound = lower_bound_of(position);
  if (lower_bound >= impossible) return {{impossible, std::nullopt, Stop::proved}, {}};
  // A secret that tells all the others apart meets the lower bound, so no search could do better.
  if (const auto guess = find_separating_secret(engine_, secrets))
    return {{lower_bound, lower_bound, stop_after({options_.width})}, *guess};
  if (const std::optional<Advice> stored = look_up(position)) return *stored;
  // Only a separating secret costs less than twice the size, and for so few, all were tried.
  if (secrets.size() <= max_counted_rows)
    lower_bound = std::max(lower_bound, static_cast<Total>(2 * secrets.size()));

  Search search(engine_, position, width, deadline, good_guesses);
  const std::optional<BestGuess> best =
      search.best_guess(guesses_left(position), limit, shared_progress);
  if (search.search_width().is_exhaustive())
    lower_bound = best ? best->total : std::max(lower_bound, limit);
  Advice advice{{lower_bound, std::nullopt, stop_after(search.search_width())}, {}};
  if (best) {
    advice.upper = best->total;
    advice.guess = best->guess;
  }
  return advice;
}

Guesses Driver::follow(const Position& start, Code guess, std::optional<std::size_t> width,
                       Deadline deadline) {
  // Each secret takes this guess, and all but the guess itself take another. A part of one secret
  // needs no more, and the search says what each larger part adds.
  const bool may_win = std::ranges::binary_search(start.secrets(), guess);
  std::atomic<Total> searched = 2 * static_cast<Total>(start.size()) - (may_win ? 1 : 0);
  std::atomic<bool> is_proved = !width && !start.is_won();
  Guesses guesses = grow_unless_stuck(engine_, start, guess, [&](const Position& position) {
    if (const auto estimated = guess_beyond_search(position, width, deadline)) return estimated;
    const Advice advice = attempt(position, width, deadline);
    if (!advice.exact()) is_proved = false;
    if (position.turns().size() == start.turns().size() + 1)
      searched += advice.lower - static_cast<Total>(position.size());
    return advice.upper ? std::optional(advice.guess) : std::nullopt;
  });
  if (is_proved && !guesses.empty()) require_agreement(searched, replay(start, guesses));
  return guesses;
}

Guesses Driver::follow_proof(const Position& start, const BestGuess& best) {
  Guesses guesses = follow(start, best.guess, std::nullopt, {});
  require_agreement(best.total, guesses.empty() ? impossible : replay(start, guesses));
  return guesses;
}

Total Driver::replay(const Position& start, const Guesses& guesses) const {
  return static_cast<Total>(count_guesses(engine_.variant.answer_kind, start, guesses).total());
}

std::optional<Code> Driver::guess_beyond_search(const Position& position,
                                                std::optional<std::size_t> width,
                                                Deadline deadline) {
  const Thresholds& thresholds = engine_.thresholds;
  if (!width || options_.max_guesses || position.size() <= thresholds.largest_sampled)
    return std::nullopt;
  const std::uint64_t kinds = engine_.guesses_in(position).kinds();
  if (kinds <= thresholds.most_guesses_narrow || kinds > thresholds.most_guesses_exhaustive)
    return std::nullopt;
  const HeuristicGuess choice = choose_by_heuristic(engine_, Method::optimal, position, deadline);
  if (choice.cut_short) throw DeadlinePassed{};
  return choice.guess;
}

// What the size of a set alone proves.
Total Driver::lower_bound_of(const Position& position) const {
  if (position.is_won()) return 0;
  const CellFormat& format = engine_.scorer.format;
  const SecretCount count = position.count();
  const std::uint64_t proved = count.is_exact ? count.value : position.known_secrets().size();
  const auto size = static_cast<std::size_t>(std::min(proved, max_listed_secrets));
  const SizeBounds bounds(format, format.greatest_reach_in(size), size);
  if (size == proved) return bounds.of_set(size, guesses_left(position));
  // No secret adds less to a lower bound than the one before it did.
  return bounds.of_set(size, {}) + static_cast<Total>(proved - size) *
                                       (bounds.of_set(size, {}) - bounds.of_set(size - 1, {}));
}

// What the sizes of a guess's parts prove.
Total Driver::lower_bound_after(const Position& position, Code guess) const {
  if (!guesses_left(position).allow(1)) return impossible;
  auto lower_bound = static_cast<Total>(position.size());
  for (const Position& part : position.branches(guess, engine_.variant.answer_kind))
    lower_bound += lower_bound_of(part);
  return std::min(lower_bound, impossible);
}

std::optional<Advice> Driver::look_up(const Position& position) const {
  if (const GuessesLeft left = guesses_left(position); left.is_limited()) {
    const std::optional<Advice> stored = look_up_within(position, left.count());
    return stored && stored->lost == 0 ? stored : std::nullopt;
  }
  const std::optional<BookEntry> entry = book_.find(position);
  if (!entry) return std::nullopt;
  if (entry->exact) return Advice{{entry->total, entry->total, Stop::proved}, entry->guess};
  if (options_.book != BookUse::all) return std::nullopt;
  return Advice{{lower_bound_of(position), entry->total, Stop::book}, entry->guess};
}

std::optional<Advice> Driver::look_up_within(const Position& position, std::size_t tries) const {
  const std::optional<BookEntry> entry = book_.find(position, tries);
  if (!entry) return std::nullopt;
  Advice advice{{entry->total, entry->total, Stop::proved}, entry->guess};
  advice.lost = entry->lost;
  advice.is_short_of_tries = worst_in_book(position).value_or(tries + 1) > tries;
  return advice;
}

std::optional<std::size_t> Driver::worst_in_book(const Position& position) const {
  const std::optional<BookEntry> entry = book_.find(position);
  return entry ? entry->worst : std::nullopt;
}

std::optional<Total> Driver::known_total(const Position& position) {
  if (options_.max_guesses || options_.objective != Objective::total ||
      position.count().value > engine_.thresholds.most_searched)
    return std::nullopt;
  if (position.size() <= 2) return lower_bound_of(position);
  const std::optional<Bound> known =
      engine_.transpositions.find(key_without_limits(engine_, position));
  return known && known->exact ? std::optional(known->total) : std::nullopt;
}

std::vector<Guesses> Driver::saved_strategies(const Position& start) const {
  if (!engine_.checkpoint_log) return {};
  std::vector<Guesses> saved = engine_.checkpoint_log->strategies();
  std::erase_if(saved, [&](const Guesses& guesses) {
    if (options_.opening) return guesses[0] != *options_.opening;
    return narrowest_policy(start.rules(), guesses[0], start.turns()) >
           engine_.variant.guess_policy;
  });
  return saved;
}

GuessesLeft Driver::guesses_left(const Position& position) const {
  if (!options_.max_guesses) return {};
  const std::size_t most = *options_.max_guesses;
  return GuessesLeft(most - std::min(most, position.turns().size()));
}

Stop Driver::stop_after(SearchWidth search_width) {
  if (search_width.width) return Stop::narrow;
  return search_width.sampled ? Stop::too_many_guesses : Stop::proved;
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
