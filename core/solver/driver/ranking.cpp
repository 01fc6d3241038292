#include "core/solver/driver/ranking.hpp"

#include <map>
#include <queue>

#include "core/solver/heuristics/heuristics.hpp"
#include "core/solver/search/search.hpp"

namespace bulls {
namespace {

Glance glance_of(const Engine& engine, std::size_t size, Code guess, const PartSizes& parts) {
  double squares = parts.possible ? 1 : 0;
  for (const double part : parts.sizes) squares += part * part;
  const Total rest = (engine.estimates.of_parts(parts) + Estimates::unit / 2) / Estimates::unit;
  return {guess,
          parts.possible,
          parts.count(),
          parts.largest(),
          bits_of(parts, size),
          squares / static_cast<double>(size),
          static_cast<Total>(size) + rest};
}

class Ranker {
 public:
  Ranker(Driver& driver, const Position& position, Deadline deadline)
      : driver_(driver), engine_(driver.engine()), position_(position), deadline_(deadline) {}

  Ranking rank(std::optional<std::size_t> top) {
    const bool optimal = driver_.options().method == Method::optimal;
    const std::size_t most = engine_.thresholds.most_ranked;
    const std::size_t wanted = top.value_or(most + 1);
    stop_ = optimal ? Driver::stop_after({driver_.options().width}) : Stop::heuristic;
    if (position_.is_won()) {
      return {{{glance_at(engine_, position_, position_.secrets().front()),
                optimal ? std::optional<Total>(0) : std::nullopt}},
              stop_};
    }
    try {
      const std::size_t rated = rate_all(optimal ? most : std::min(wanted, most));
      if (rated > most && (optimal || wanted > most)) {
        stop_ = Stop::too_many_guesses;
      } else if (optimal) {
        find_totals(wanted);
      }
    } catch (const DeadlinePassed&) {
      stop_ = stop_at(deadline_);
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.ranked.total == impossible; });
    if (entries_.empty()) throw no_strategy(driver_.options(), stop_);
    keep_best(std::min(wanted, most));
    Ranking ranking{{}, stop_};
    ranking.guesses.reserve(entries_.size());
    for (const Entry& entry : entries_) ranking.guesses.push_back(entry.ranked);
    return ranking;
  }

 private:
  struct Entry {
    Rating rating;
    RankedGuess ranked;
  };

  void keep_best(std::size_t count) {
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
      return std::pair(a.ranked.total.value_or(impossible), a.rating) <
             std::pair(b.ranked.total.value_or(impossible), b.rating);
    });
    entries_.resize(std::min(entries_.size(), count));
  }

  // Keeps the best `keep` guesses, and returns how many there were.
  std::size_t rate_all(std::size_t keep) {
    const Secrets& secrets = position_.secrets();
    Rater rater(engine_, driver_.options().method, secrets.size());
    std::size_t rated = 0;
    const auto note = [&](Code guess, const PartSizes& parts) {
      entries_.push_back(
          {rater.rate(guess, parts), {glance_of(engine_, secrets.size(), guess, parts)}});
      ++rated;
      if (entries_.size() > keep + keep / 2) keep_best(keep);
    };
    const auto rate = [&](std::span<const Code> guesses) {
      for_each_guess(engine_, guesses, secrets, {}, deadline_, note);
    };
    try {
      engine_.candidates_only() ? rate(secrets)
                                : DeadSymbols::none(engine_.variant).for_each_batch(rate);
    } catch (const DeadlinePassed&) {
      // The lowest codes, which came first, are seldom good ones.
      const Code sampled = choose_from_samples(engine_, Method::entropy, secrets, deadline_);
      std::erase_if(entries_, [&](const Entry& entry) { return entry.rating.guess == sampled; });
      for_each_guess(engine_, {&sampled, 1}, secrets, {}, {}, note);
      throw;
    }
    keep_best(keep);
    return rated;
  }

  // Near the start of a game the book has the parts, and there are few kinds of guess.
  Total total_by_parts(Code guess) {
    auto total = static_cast<Total>(position_.size());
    for (const Position& next : position_.branches(guess, engine_.variant.level)) {
      const Advice advice = driver_.attempt(next, driver_.options().width, deadline_);
      if (stop_ == Stop::proved && advice.lower < advice.upper.value_or(impossible))
        stop_ = advice.stop;
      if (!advice.upper) return impossible;
      total += *advice.upper;
    }
    return total;
  }

  // Finds the totals of all the guesses that may be among the best `top`, and drops the others.
  void find_totals(std::size_t top) {
    deadline_.check();
    const GuessesLeft left = driver_.guesses_left(position_);
    std::optional<Search> search;
    if (position_.turns().size() >= 2 || driver_.options().book == BookUse::none ||
        !left.allow(1)) {
      search.emplace(engine_, position_.secrets(), driver_.options().width, deadline_);
      stop_ = Driver::stop_after(search->breadth());
    }
    const Symmetry symmetry(engine_.rules(), position_.secrets());
    std::map<Code, Total> by_kind;
    std::priority_queue<Total> best_totals;
    for (Entry& entry : entries_) {
      const Total limit = best_totals.size() < top ? impossible : best_totals.top();
      const Code kind = symmetry.lowest_of_its_kind(entry.rating.guess);
      if (!by_kind.contains(kind)) {
        deadline_.check();
        const Total total = search ? search->total_with(kind, left, limit) : total_by_parts(kind);
        by_kind[kind] = total < limit ? total : impossible;
      }
      entry.ranked.total = by_kind[kind];
      best_totals.push(by_kind[kind]);
      if (best_totals.size() > top) best_totals.pop();
    }
  }

  Driver& driver_;
  Engine& engine_;
  const Position& position_;
  Deadline deadline_;
  std::vector<Entry> entries_;
  Stop stop_ = Stop::proved;
};

}  // namespace

Glance glance_at(const Engine& engine, const Position& position, Code guess) {
  Glance glance;
  for_each_guess(engine, {&guess, 1}, position.secrets(), {}, {},
                 [&](Code, const PartSizes& parts) {
                   glance = glance_of(engine, position.size(), guess, parts);
                 });
  return glance;
}

Ranking rank_guesses(Driver& driver, const Position& position, std::optional<std::size_t> top,
                     Deadline deadline) {
  return Ranker(driver, position, deadline).rank(top);
}

}  // namespace bulls
