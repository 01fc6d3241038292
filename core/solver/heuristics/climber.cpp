#include <algorithm>

#include "core/solver/heuristics/heuristics.hpp"
#include "core/solver/search/estimates.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

class Climber {
 public:
  Climber(const Engine& engine, Method method, const Position& position, Deadline deadline)
      : engine_(engine),
        space_(engine.variant.guesses().codes),
        allowed_(engine.guesses_in(position)),
        method_(method),
        deadline_(deadline),
        secrets_(sample_of(position.known_secrets(), sample_size(deadline))),
        rater_(engine, method, secrets_.size()) {
    // With only a sample, a win is too unlikely to count, and each secret stands for many.
    const double scale =
        static_cast<double>(position.count().value) / static_cast<double>(secrets_.size());
    win_cost_ = scale > 1 ? engine.rough_means().of(scale) * (1 - 1 / scale) : 0;
    part_costs_.resize(secrets_.size() + 1);
    for (std::size_t size = 1; size < part_costs_.size(); ++size)
      part_costs_[size] =
          static_cast<double>(size) * engine.rough_means().of(static_cast<double>(size) * scale);
  }

  std::vector<Code> run() {
    try {
      explore();
    } catch (const DeadlinePassed&) {
      // The first block of guesses is always rated.
    }
    std::vector<Code> guesses;
    for (const Rating& rating : best_met(most_kept)) guesses.push_back(rating.guess);
    return guesses;
  }

 private:
  // Work is counted in pairs of a secret and a guess.
  static constexpr double pairs_a_second = 6e8;
  static constexpr double most_work = 1 << 27;
  static constexpr double guesses_wanted = 12'000;
  static constexpr std::size_t most_climbs = 48;
  static constexpr std::size_t most_kept = 512;

  void explore() {
    // A changed guess would seldom be allowed, so there is nowhere to climb to.
    if (AllowedGuesses::are_the_secrets(engine_.variant)) return rate_starts(secrets_);
    std::vector<Code> starts = sample_of(secrets_, 2 * block_width);
    for (std::size_t i = 0; i < block_width; ++i)
      starts.push_back(space_.secret_at(random_.next() % space_.secret_count()));
    allowed_.pass_on(starts, [&](auto some) { rate_starts(some); });
    for (const Rating& start : best_met(most_climbs)) climb_from(start);
  }

  void rate_starts(std::span<const Code> starts) {
    for (std::size_t first = 0; first < starts.size() && (first == 0 || has_time());
         first += block_width)
      rate(starts.subspan(first, std::min(block_width, starts.size() - first)), true);
  }

  static std::size_t sample_size(Deadline deadline) {
    const double work = std::min(most_work, pairs_a_second * deadline.seconds_left());
    return static_cast<std::size_t>(std::clamp(work / guesses_wanted, 256.0, 8192.0));
  }

  [[nodiscard]] bool has_time() const { return pairs_done_ < most_work && !deadline_.passed(); }

  // Returns the best.
  Rating rate(std::span<const Code> guesses, bool keeps_all) {
    constexpr double finest_cost = 1 << 20;
    Rating best;
    for_each_guess(engine_, guesses, secrets_, {}, met_.empty() ? Deadline() : deadline_,
                   [&](Code guess, const PartSizes& parts) {
                     Rating rating = rater_.tie_of(guess, parts);
                     if (method_ == Method::optimal) {
                       double cost = parts.possible ? win_cost_ : 0;
                       for (const std::uint32_t size : parts.sizes) cost += part_costs_[size];
                       rating.cost = static_cast<std::uint64_t>(cost * finest_cost);
                     } else {
                       rating = rater_.rate(guess, parts);
                     }
                     if (keeps_all || rating < best) met_.push_back(rating);
                     best = std::min(best, rating);
                   });
    pairs_done_ += static_cast<double>(guesses.size() * secrets_.size());
    return best;
  }

  // Moves as soon as a block of neighbours has a better one, and ends where none has.
  void climb_from(Rating here) {
    std::vector<Code> untried = neighbours_of(here.guess);
    while (!untried.empty() && has_time()) {
      const std::size_t count = std::min(block_width, untried.size());
      const Rating best = rate(std::span(untried).last(count), false);
      untried.resize(untried.size() - count);
      if (best.cost >= here.cost) continue;
      here = best;
      untried = neighbours_of(here.guess);
    }
  }

  // With two symbols swapped or one replaced, in a random order.
  std::vector<Code> neighbours_of(Code guess) {
    std::vector<Code> near;
    const auto add = [&](Code code) {
      if (code == guess || !space_.is_secret(code)) return;
      near.push_back(code);
      std::swap(near.back(), near[random_.below(near.size())]);
    };
    for (std::size_t p = 0; p < space_.length; ++p) {
      for (Symbol symbol = 0; symbol < static_cast<Symbol>(space_.symbols); ++symbol) {
        Code replaced = guess;
        replaced.set(p, symbol);
        add(replaced);
      }
      for (std::size_t q = 0; q < p; ++q) {
        Code swapped = guess;
        swapped.set(p, guess[q]);
        swapped.set(q, guess[p]);
        add(swapped);
      }
    }
    std::vector<Code> allowed;
    allowed_.pass_on(near, [&](auto some) { allowed.assign(some.begin(), some.end()); });
    return allowed;
  }

  std::vector<Rating> best_met(std::size_t most) {
    std::sort(met_.begin(), met_.end());
    met_.erase(std::unique(met_.begin(), met_.end()), met_.end());
    return {met_.begin(), met_.begin() + static_cast<std::ptrdiff_t>(std::min(most, met_.size()))};
  }

  const Engine& engine_;
  Rules space_;
  AllowedGuesses allowed_;
  Method method_;
  Deadline deadline_;
  std::vector<Code> secrets_;
  Rater rater_;
  double win_cost_ = 0;
  std::vector<double> part_costs_;  // By size.
  SplitMix64 random_{0};
  std::vector<Rating> met_;
  double pairs_done_ = 0;
};

}  // namespace

std::vector<Code> climb(const Engine& engine, Method method, const Position& position,
                        Deadline deadline) {
  return Climber(engine, method, position, deadline).run();
}

}  // namespace bulls
