#include "core/solver/solver.hpp"

#include "core/solver/search/search.hpp"

namespace bulls {
namespace {

// Measures of a position in pairs of a secret and a guess.
constexpr std::uint64_t instant_work = 1 << 20;   // Proved before a narrow search would pay.
constexpr std::uint64_t provable_work = 1 << 25;  // Proved in seconds.

// Against a deadline, a search of more secrets may not finish, and of many more is not worth
// starting.
constexpr std::size_t most_surely_searched = 1 << 12;
constexpr std::size_t most_searched = 1 << 17;

bool book_applies(const Variant& variant, const SolverOptions& options) {
  return options.book != BookUse::none && options.method == Method::optimal &&
         variant.among == Among::secrets && options.width == unlimited &&
         options.max_guesses == unlimited;
}

}  // namespace

Error no_strategy(const SolverOptions& options, bool cut_short) {
  const Message goal = msg_n("finds every secret within {} guess",
                             "finds every secret within {} guesses", options.max_guesses);
  if (cut_short)
    return {Failure::unfinished, msg("time ran out before finding a strategy that {}", goal)};
  if (options.width == unlimited) return {Failure::no, msg("no strategy {}", goal)};
  return {Failure::no, msg("no strategy of width {} {}; a wider one may", options.width, goal)};
}

Solver::Solver(const Variant& variant, const SolverOptions& options, const Resources& resources)
    : options_(options),
      engine_(variant, resources),
      book_(book_applies(variant, options) ? built_in_book() : "", variant.rules, variant.level) {
  require_listable(variant.rules);
}

std::size_t Solver::guesses_left(const Position& position) const {
  if (options_.max_guesses == unlimited) return unlimited;
  return options_.max_guesses - std::min(options_.max_guesses, position.turns().size());
}

std::optional<Advice> Solver::look_up(const Position& position) const {
  const std::optional<BookEntry> entry = book_.find(position.turns(), position.secrets().front());
  if (!entry || (!entry->exact && options_.book != BookUse::all)) return std::nullopt;
  return Advice{entry->guess, entry->total, entry->exact};
}

std::optional<Total> Solver::known_total(const Position& position) {
  if (position.size() <= 2) return 2 * position.size() - 1;
  const std::optional<Bound> known =
      engine_.transpositions.find(canonical_key(rules(), position.secrets()));
  return known && known->exact ? std::optional(known->total) : std::nullopt;
}

std::vector<std::size_t> Solver::widths_for(const Position& position, Deadline deadline) const {
  constexpr std::size_t widest_step = 256;
  const std::uint64_t work = position.size() * variant().guesses().count();
  std::vector<std::size_t> widths;
  if (deadline.is_set() && work > instant_work && !look_up(position)) {
    const std::size_t widest = work > provable_work ? widest_step : 2;
    for (std::size_t width = 1; width <= widest && width < options_.width; width *= 2) {
      widths.push_back(width);
    }
  }
  widths.push_back(options_.width);
  return widths;
}

std::optional<Advice> Solver::search(const Position& position, std::size_t width,
                                     Deadline deadline) {
  const Secrets& secrets = position.secrets();
  const std::size_t left = guesses_left(position);
  const auto twice = static_cast<Total>(2 * secrets.size());
  const bool wants_proof = options_.width == unlimited;
  if (left < std::min<std::size_t>(secrets.size(), 2)) return std::nullopt;
  if (const auto guess = find_separating_secret(engine_, secrets))
    return Advice{*guess, twice - 1, wants_proof};
  if (const std::optional<Advice> stored = look_up(position)) return stored;

  Search search(engine_, secrets, width, deadline);
  const std::optional<BestGuess> best = search.best_guess(left);
  if (!best) {
    // Failing with a sample of the guesses would not show that there is no strategy.
    if (width == unlimited && !search.is_exhaustive()) throw OutOfTime{};
    return std::nullopt;
  }
  // Only a separating secret costs less than 2n, so that total needs no other proof.
  const bool meets_floor = best->total == twice && secrets.size() <= max_counted_rows;
  return Advice{best->guess, best->total,
                wants_proof && width == unlimited && (search.is_exhaustive() || meets_floor)};
}

Advice Solver::advise(const Position& position, Deadline deadline) {
  const Secrets& secrets = position.secrets();
  if (options_.method != Method::optimal) {
    const HeuristicGuess choice = choose_by_heuristic(engine_, options_.method, secrets, deadline);
    return {choice.guess, std::nullopt, false, choice.cut_short};
  }
  if (position.is_won()) {
    return {secrets.front(), 0, true};
  }
  std::optional<Advice> advice = look_up(position);
  if (!advice) advice = best_in_time(position, deadline);
  if (advice->exact && options_.max_guesses == unlimited && secrets.size() > 2) {
    engine_.transpositions.store(canonical_key(rules(), secrets),
                                 {advice->total.value_or(0), true});
  }
  return *advice;
}

Advice Solver::best_in_time(const Position& position, Deadline deadline) {
  const Secrets& secrets = position.secrets();
  std::optional<Advice> best;
  const bool may_be_any_guess = options_.max_guesses == unlimited;
  if (deadline.is_set() && secrets.size() > most_surely_searched && may_be_any_guess) {
    best = {choose_from_samples(engine_, Method::entropy, secrets, deadline.portion(0.5)),
            std::nullopt};
  }
  try {
    if (deadline.is_set() && secrets.size() > most_searched) throw OutOfTime{};
    for (const std::size_t width : widths_for(position, deadline)) {
      const std::optional<Advice> found = search(position, width, deadline);
      if (found && (!best || !best->total || found->total <= best->total)) best = found;
    }
  } catch (const OutOfTime&) {
    if (!best && !may_be_any_guess) throw no_strategy(options_, true);
    if (!best)
      best = {choose_from_samples(engine_, Method::entropy, secrets, deadline), std::nullopt};
    best->cut_short = true;
  }
  if (!best) throw no_strategy(options_);
  return *best;
}

}  // namespace bulls
