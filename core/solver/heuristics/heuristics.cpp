#include "core/solver/heuristics/heuristics.hpp"

#include "core/solver/search/symmetry.hpp"
#include "core/support/logarithm.hpp"

namespace bulls {
namespace {

// Rates the possible secrets, then any common words, and then all the guesses, each in rising
// order, so that a later guess has to be strictly better and most can be filtered out before they
// are rated.
class BestRated {
 public:
  BestRated(const Engine& engine, Method method, std::span<const Code> secrets, Deadline deadline)
      : engine_(engine),
        secrets_(secrets),
        deadline_(deadline),
        rater_(engine, method, secrets.size()) {}

  void rate_secrets(std::span<const Code> guesses) { rate(guesses, false); }
  void rate_others(std::span<const Code> guesses) {
    if (guesses.empty()) return;
    filter_ = rater_.filter_below(best_.cost);
    if (filter_.least_reach <= secrets_.size()) rate(guesses, true);
  }
  [[nodiscard]] Rating best() const { return best_; }

 private:
  void rate(std::span<const Code> guesses, bool tightens_filter) {
    for_each_guess(engine_, guesses, secrets_, filter_, deadline_,
                   [&](Code guess, const PartSizes& parts) {
                     const Rating rating = rater_.rate(guess, parts);
                     if (rating >= best_) return;
                     best_ = rating;
                     if (tightens_filter) filter_ = rater_.filter_below(best_.cost);
                   });
  }

  const Engine& engine_;
  std::span<const Code> secrets_;
  Deadline deadline_;
  Rater rater_;
  Rating best_;
  GuessFilter filter_;
};

Code choose_from_all(Engine& engine, Method method, const AllowedGuesses& allowed,
                     Deadline deadline) {
  const std::span<const Code> secrets = allowed.secrets();
  // Finding the symmetries of more secrets would overrun a deadline.
  constexpr double symmetric_a_second = 1 << 19;
  std::optional<Symmetry> symmetry;
  if (secrets.size() >= engine.thresholds.smallest_symmetric &&
      static_cast<double>(secrets.size()) <= symmetric_a_second * deadline.seconds_left() * 2) {
    symmetry = allowed.symmetry(deadline.portion(0.25));
  }
  std::vector<Code> kept;
  const auto distinct = [&](std::span<const Code> guesses) -> std::span<const Code> {
    if (!symmetry) return guesses;
    kept.clear();
    for (const Code guess : guesses) {
      if (!symmetry->is_lowest_of_its_kind(guess)) continue;
      deadline.check();  // Only a guess that is kept has been held against every symmetry.
      kept.push_back(guess);
    }
    return kept;
  };

  BestRated best_rated(engine, method, secrets, deadline);
  best_rated.rate_secrets(distinct(secrets));
  if (secrets.size() < allowed.count()) {
    allowed.pass_on(engine.rules().common_words(),
                    [&](auto words) { best_rated.rate_others(words); });
    allowed.for_each_batch_with_others(engine.guess_lists, [&](auto guesses) {
      deadline.check();
      best_rated.rate_others(distinct(guesses));
    });
  }
  return best_rated.best().guess;
}

}  // namespace

Rater::Rater(const Engine& engine, Method method, std::size_t set_size)
    : engine_(engine),
      method_(method),
      set_size_(set_size),
      part_costs_(std::min<std::size_t>(set_size + 2, 1 << 16)) {}

std::uint64_t Rater::part_cost(std::size_t size) {
  const auto compute = [&]() -> std::uint64_t {
    if (method_ == Method::entropy) return size * additive_log2(size);
    if (method_ == Method::expected_size) return size * size;
    return static_cast<std::uint64_t>(engine_.estimates.of_set(size));
  };
  if (size >= part_costs_.size()) return compute();
  // Costs are stored plus one, so that 0 can mean "not yet".
  if (part_costs_[size] == 0) part_costs_[size] = (size == 0 ? 0 : compute()) + 1;
  return part_costs_[size] - 1;
}

Rating Rater::tie_of(Code guess, const PartSizes& parts) const {
  return {0, !parts.possible, engine_.rules().rank_among_equals(guess, parts.possible), guess};
}

Rating Rater::rate(Code guess, const PartSizes& parts) {
  Rating rating = tie_of(guess, parts);
  if (method_ == Method::minimax) {
    rating.cost = parts.largest();
  } else if (method_ == Method::most_parts) {
    rating.cost = set_size_ - parts.count();
  } else if (method_ != Method::first) {
    for (const std::uint32_t size : parts.sizes) rating.cost += part_cost(size);
    if (parts.possible && method_ != Method::optimal) rating.cost += part_cost(1);
  }
  return rating;
}

GuessFilter Rater::filter_below(std::uint64_t cost) {
  // Every cost is convex in the sizes, so no split into so many parts beats the even one.
  const auto even_cost = [&](std::size_t parts) -> std::uint64_t {
    const std::size_t size = set_size_ / parts;
    const std::size_t larger = set_size_ % parts;
    if (method_ == Method::minimax) return size + (larger > 0 ? 1 : 0);
    if (method_ == Method::most_parts) return set_size_ - parts;
    return larger * part_cost(size + 1) + (parts - larger) * part_cost(size);
  };
  GuessFilter filter;
  if (set_size_ > max_counted_rows || method_ == Method::optimal) return filter;
  filter.least_reach = 1;
  while (filter.least_reach <= set_size_ && even_cost(filter.least_reach) >= cost)
    ++filter.least_reach;
  if (method_ == Method::minimax) filter.largest_part = static_cast<std::size_t>(cost - 1);
  return filter;
}

HeuristicGuess choose_by_heuristic(Engine& engine, Method method, const Position& position,
                                   Deadline deadline) {
  const Secrets& secrets = position.secrets();
  if (method == Method::first) return {secrets.front(), false};
  if (const std::optional<Code> guess = find_separating_secret(engine, secrets))
    return {*guess, false};

  const double seconds = engine.seconds_to_scan(secrets.size(), engine.variant.guesses().count());
  std::optional<Code> climbed;
  if (4 * seconds > deadline.seconds_left())
    climbed = climb(engine, method, position, deadline.portion(0.5)).front();
  try {
    return {choose_from_all(engine, method, engine.guesses_in(position), deadline), false};
  } catch (const DeadlinePassed&) {
    return {climbed ? *climbed : climb(engine, method, position, deadline).front(), true};
  }
}

std::optional<Code> find_separating_secret(const Engine& engine, std::span<const Code> secrets) {
  if (secrets.size() <= 2) return secrets.front();
  if (secrets.size() > std::min(engine.scorer.format.most_answers(), max_counted_rows))
    return std::nullopt;
  GuessFilter filter;
  filter.least_reach = secrets.size() + 1;
  std::optional<Code> found;
  for_each_guess(engine, secrets, secrets, filter, {}, [&](Code guess, const PartSizes& parts) {
    if (!found && parts.largest() == 1) found = guess;
  });
  return found;
}

}  // namespace bulls
