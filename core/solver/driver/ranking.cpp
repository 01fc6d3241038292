#include <cmath>
#include <map>
#include <queue>

#include "core/solver/driver/driver.hpp"
#include "core/solver/driver/few_tries.hpp"
#include "core/solver/heuristics/heuristics.hpp"
#include "core/solver/search/search.hpp"

namespace bulls {
namespace {

// `parts` are those of `size` of the position's secrets.
GuessStats stats_from_parts(const Position& position, std::size_t size, Code guess,
                            const PartSizes& parts) {
  const double scale = static_cast<double>(position.count().value) / static_cast<double>(size);
  const bool is_counted = position.is_listed() && size == position.size();
  double squares = parts.possible ? 1 : 0;
  for (const double part : parts.sizes) squares += part * part;
  return {.guess = guess,
          .possible = is_counted ? parts.possible : position.may_be(guess),
          .parts = parts.count(),
          .largest = static_cast<std::uint64_t>(scale * static_cast<double>(parts.largest())),
          .bits = parts.bits(size),
          .expected_size = scale * squares / static_cast<double>(size),
          .is_counted = is_counted};
}

class Ranker {
 public:
  Ranker(Driver& driver, const Position& position, const RankingWanted& wanted, Deadline deadline)
      : driver_(driver),
        engine_(driver.engine()),
        position_(position),
        tries_(wanted.tries),
        deadline_(deadline) {
    // After any guess, trying the secrets in turn finds them all. A limit on the guesses is within
    // the tries.
    if (tries_ > position.count().value || driver.options().max_guesses) tries_.reset();
    if (wanted.unique && position.is_listed()) classes_ = engine_.guesses_in(position).symmetry();
  }

  Ranking rank(std::optional<std::size_t> top) {
    const bool optimal = driver_.options().method == Method::optimal;
    const std::size_t most = engine_.thresholds.most_ranked;
    const std::size_t wanted = top.value_or(most + 1);
    stop_ = optimal ? Driver::stop_after({driver_.options().width}) : Stop::heuristic;
    if (position_.is_won()) {
      RankedGuess winner{guess_stats(engine_, position_, position_.secrets().front())};
      if (optimal) set_result(winner, {0, seeks_worst_case() ? cost_of({0, 1}) : 0});
      return {{winner}, stop_};
    }
    if (!position_.is_listed())
      return {rank_by_climbing(std::min(wanted, block_width)), Stop::too_many_secrets};
    try {
      const std::size_t rated = rate_all(optimal ? most : std::min(wanted, most), wanted);
      if (rated > most && (optimal || wanted > most)) {
        stop_ = Stop::too_many_guesses;
      } else if (optimal) {
        find_costs(wanted);
      }
    } catch (const DeadlinePassed&) {
      stop_ = stop_at(deadline_);
    } catch (const OutOfTimeToWrite&) {
      stop_ = Stop::out_of_time;
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.cost == impossible_cost; });
    if (entries_.empty()) throw no_strategy(driver_.options(), stop_);
    keep_best(std::min(wanted, most));
    Ranking ranking{{}, stop_};
    ranking.guesses.reserve(entries_.size());
    for (const Entry& entry : entries_) {
      RankedGuess& ranked = ranking.guesses.emplace_back(RankedGuess{entry.stats});
      if (entry.cost) set_result(ranked, *entry.cost);
      if (classes_) ranked.count = std::max<std::uint64_t>(members_[ranked.guess], 1);
    }
    return ranking;
  }

 private:
  struct OutOfTimeToWrite {};  // The time that is left is needed to write the rows.
  struct Entry {
    Rating rating;
    GuessStats stats;
    // For the worst case, its `total` is from `cost_of`. An `impossible_cost` marks a guess to
    // drop.
    std::optional<TriesCost> cost = std::nullopt;
  };

  [[nodiscard]] bool seeks_worst_case() const {
    return driver_.options().objective == Objective::worst;
  }

  // A worst case as one number, in the same order.
  [[nodiscard]] Total cost_of(WorstCase worst) const {
    return static_cast<Total>(worst.guesses * (position_.count().value + 1) + worst.secrets);
  }
  [[nodiscard]] WorstCase worst_case_of(Total cost) const {
    const std::uint64_t radix = position_.count().value + 1;
    return {static_cast<std::size_t>(static_cast<std::uint64_t>(cost) / radix),
            static_cast<std::uint64_t>(cost) % radix};
  }

  void set_result(RankedGuess& ranked, TriesCost cost) const {
    ranked.lost = cost.lost;
    if (seeks_worst_case()) {
      ranked.worst_case = worst_case_of(cost.total);
    } else {
      ranked.total = cost.total;
    }
  }

  [[nodiscard]] Method method_to_climb() const {
    return driver_.options().method == Method::first ? Method::optimal : driver_.options().method;
  }

  [[nodiscard]] std::vector<RankedGuess> rank_by_climbing(std::size_t most) const {
    std::vector<Code> guesses =
        climb(engine_, method_to_climb(), position_, deadline_.portion(0.8));
    guesses.resize(std::min(guesses.size(), most));
    const Secrets& sample = position_.known_secrets();
    std::vector<RankedGuess> ranked;
    for_each_guess(engine_, guesses, sample, {}, {}, [&](Code guess, const PartSizes& parts) {
      ranked.push_back({stats_from_parts(position_, sample.size(), guess, parts)});
    });
    return ranked;
  }

  void keep_best(std::size_t count) {
    const auto end =
        entries_.begin() + static_cast<std::ptrdiff_t>(std::min(entries_.size(), count));
    const auto merit = [&](const Entry& entry) {
      const bool is_too_late = tries_ == 1 && !entry.stats.possible;
      const std::uint8_t rank = entry.cost ? entry.rating.rank_among_equals : 0;
      return std::tuple(entry.cost.value_or(impossible_cost), is_too_late, rank, entry.rating);
    };
    const auto is_better = [&](const Entry& a, const Entry& b) { return merit(a) < merit(b); };
    std::nth_element(entries_.begin(), end, entries_.end(), is_better);
    std::sort(entries_.begin(), end, is_better);
    entries_.erase(end, entries_.end());
  }

  // Counts each guess into its class, and returns the lowest of each class not met before.
  std::vector<Code> new_classes_among(const Symmetry& classes, std::span<const Code> guesses) {
    std::vector<Code> fresh;
    DeadlineChecker deadline_checker(deadline_);
    for (const Code guess : guesses) {
      deadline_checker.step();
      const Code lowest = classes.lowest_of_its_kind(guess);
      if (++members_[lowest] == 1) fresh.push_back(lowest);
    }
    return fresh;
  }

  // Keeps the best `keep` guesses, of which `rows` will be written, and returns how many there
  // were.
  std::size_t rate_all(std::size_t keep, std::size_t rows) {
    const Secrets& secrets = position_.secrets();
    Rater rater(engine_, driver_.options().method, secrets.size());
    std::size_t rated = 0;
    const auto note = [&](Code guess, const PartSizes& parts) {
      entries_.push_back(
          {rater.rate(guess, parts), stats_from_parts(position_, secrets.size(), guess, parts)});
      ++rated;
      if (entries_.size() > keep + keep / 2) keep_best(keep);
    };
    // The lowest codes come first, and are seldom good. So if the time may run out, a good guess
    // is rated before them.
    const AllowedGuesses allowed = engine_.guesses_in(position_);
    const bool is_in_doubt = 4 * engine_.seconds_to_scan(secrets.size() + 500, allowed.count()) >
                             deadline_.seconds_left();
    Code first = is_in_doubt
                     ? climb(engine_, method_to_climb(), position_, deadline_.portion(0.25)).front()
                     : secrets.front();
    if (classes_) first = classes_->lowest_of_its_kind(first);
    for_each_guess(engine_, {&first, 1}, secrets, {}, {}, note);

    const auto rate = [&](std::span<const Code> some) {
      const std::vector<Code> fresh =
          classes_ ? new_classes_among(*classes_, some) : std::vector<Code>();
      for_each_guess(
          engine_, classes_ ? fresh : some, secrets, {}, deadline_,
          [&](Code guess, const PartSizes& parts) {
            if (guess != first) note(guess, parts);
            // Each row takes a few microseconds to sort and write.
            constexpr double rows_a_second = 2e5;
            if (rated % 256 == 0 && static_cast<double>(std::min(entries_.size(), rows)) >
                                        rows_a_second * deadline_.seconds_left() + 1000)
              throw OutOfTimeToWrite{};
          });
    };
    allowed.for_each_batch(rate);
    keep_best(keep);
    return rated;
  }

  // Near the start of a game the book has the parts, and there are few kinds of guess.
  Total total_by_parts(Code guess) {
    auto total = static_cast<Total>(position_.size());
    for (const Position& next : position_.branches(guess, engine_.variant.answer_kind)) {
      const Advice advice = driver_.attempt(next, driver_.options().width, deadline_);
      if (stop_ == Stop::proved && advice.lower < advice.upper.value_or(impossible))
        stop_ = advice.stop;
      if (!advice.upper) return impossible;
      total += *advice.upper;
    }
    return total;
  }

  // Allows one guess, then two, and so on. At the least number that is enough, the search's total
  // is the number of secrets that need them all.
  Total cost_of_worst_case(Search& search, Code guess, GuessesLeft left, Total limit) const {
    // After any guess, trying the secrets in turn finds them all.
    const WorstCase bar =
        limit < impossible ? worst_case_of(limit) : WorstCase{position_.size() + 2, 0};
    for (std::size_t guesses = 1; guesses <= bar.guesses && left.allow(guesses); ++guesses) {
      const Total to_beat = guesses == bar.guesses ? static_cast<Total>(bar.secrets) : impossible;
      const Total secrets = search.total_with(guess, GuessesLeft(guesses), to_beat);
      if (secrets < to_beat) return cost_of({guesses, static_cast<std::uint64_t>(secrets)});
    }
    return impossible;
  }

  // Gives the book's best guess its total at once, so that it leads even a ranking that runs out of
  // time before reaching it.
  void note_best(const Advice& proved) {
    const Code guess = classes_ ? classes_->lowest_of_its_kind(proved.guess) : proved.guess;
    for (Entry& entry : entries_) {
      if (entry.rating.guess == guess) entry.cost = TriesCost{0, proved.lower};
    }
  }

  using RankedCost = std::pair<TriesCost, std::uint8_t>;  // With its rank among equals.

  // The cost that a guess must be below to pass `rival`. A more familiar word need only equal it.
  static TriesCost limit_to_pass(RankedCost rival, std::uint8_t rank) {
    if (rival.first < impossible_cost && rank < rival.second) ++rival.first.total;
    return rival.first;
  }

  // Finds the costs of all the guesses that may be among the best `top`, and drops the others.
  void find_costs(std::size_t top) {
    deadline_.check();
    const GuessesLeft left = driver_.guesses_left(position_);
    const bool is_in_book = position_.turns().size() < 2 && driver_.options().book != BookUse::none;
    std::optional<Search> search;
    std::optional<FewTriesSearch> within_tries;
    if (tries_) {
      within_tries.emplace(driver_, position_, *tries_, driver_.options().width, deadline_);
    } else if (!is_in_book || !left.allow(1) || seeks_worst_case()) {
      search.emplace(engine_, position_, driver_.options().width, deadline_);
      stop_ = Driver::stop_after(search->search_width());
    }
    const std::optional<Advice> stored = driver_.look_up(position_);
    if (stored && stored->exact() && !tries_) note_best(*stored);
    const auto total_with = [&](Code guess, Total limit) {
      // No guess does better than the position's own least total.
      if (stored && limit <= stored->lower) return impossible;
      if (!search) return total_by_parts(guess);
      return seeks_worst_case() ? cost_of_worst_case(*search, guess, left, limit)
                                : search->total_with(guess, left, limit);
    };
    const auto cost_with = [&](Code guess, TriesCost limit) {
      if (!within_tries) {
        const Total total = total_with(guess, limit.total);
        return total < impossible ? TriesCost{0, total} : impossible_cost;
      }
      const std::optional<TriesCost> cost = within_tries->cost_with(guess, limit);
      stop_ = within_tries->stop();
      return cost.value_or(impossible_cost);
    };
    const Symmetry symmetry = engine_.guesses_in(position_).symmetry(deadline_);
    std::map<Code, TriesCost> by_kind;
    std::priority_queue<RankedCost> best_costs;
    for (Entry& entry : entries_) {
      const std::uint8_t rank = entry.rating.rank_among_equals;
      const TriesCost limit =
          best_costs.size() < top ? impossible_cost : limit_to_pass(best_costs.top(), rank);
      const Code kind = symmetry.lowest_of_its_kind(entry.rating.guess);
      if (!by_kind.contains(kind)) {
        deadline_.check();
        const TriesCost cost = cost_with(kind, limit);
        by_kind[kind] = cost < limit ? cost : impossible_cost;
      }
      entry.cost = by_kind[kind];
      best_costs.emplace(by_kind[kind], rank);
      if (best_costs.size() > top) best_costs.pop();
    }
  }

  Driver& driver_;
  Engine& engine_;
  const Position& position_;
  TriesLeft tries_;  // Only if they may be too few.
  Deadline deadline_;
  std::optional<Symmetry> classes_;  // If one guess is to stand for all that it makes equal.
  std::map<Code, std::uint64_t> members_;
  std::vector<Entry> entries_;
  Stop stop_ = Stop::proved;
};

}  // namespace

GuessStats guess_stats(const Engine& engine, const Position& position, Code guess,
                       Deadline deadline) {
  constexpr double secrets_a_second = 1e7;
  const Secrets& known = position.known_secrets();
  const double most = std::max(secrets_a_second * deadline.seconds_left(), 32768.0);
  const Secrets sample =
      static_cast<double>(known.size()) > most ? sample_of(known, 32768) : Secrets();
  const Secrets& secrets = sample.empty() ? known : sample;
  GuessStats stats;
  for_each_guess(engine, {&guess, 1}, secrets, {}, {}, [&](Code, const PartSizes& parts) {
    stats = stats_from_parts(position, secrets.size(), guess, parts);
    const auto count = static_cast<double>(position.count().value);
    const double scale = count / static_cast<double>(secrets.size());
    double total = count + (parts.possible ? (scale - 1) * engine.rough_means().of(scale) : 0);
    for (const double size : parts.sizes)
      total += size * scale * engine.rough_means().of(size * scale);
    stats.estimate = std::llround(total);
  });
  return stats;
}

Ranking rank_guesses(Driver& driver, const Position& position, RankingWanted wanted,
                     Deadline deadline) {
  return Ranker(driver, position, wanted, deadline).rank(wanted.top);
}

}  // namespace bulls
