#include "core/analysis/playout.hpp"

#include <algorithm>
#include <cmath>

#include "core/rules/clues/clues.hpp"
#include "core/rules/scoring.hpp"
#include "core/rules/secret_finder.hpp"

namespace bulls {
namespace {

// Up to `most` of the secrets, evenly spaced.
Secrets spread_over(std::span<const Code> secrets, std::size_t most) {
  Secrets some(std::min(most, secrets.size()));
  for (std::size_t i = 0; i < some.size(); ++i)
    some[i] = secrets[(2 * i + 1) * secrets.size() / (2 * some.size())];
  return some;
}

class Playout {
 public:
  Playout(const Rules& rules, AnswerKind answer_kind, Deadline deadline)
      : rules_(rules), answer_kind_(answer_kind), deadline_(deadline) {}

  TriesCost against_all(std::span<Code> secrets, Code guess, TriesLeft tries) {
    const auto size = static_cast<Total>(secrets.size());
    if (tries == 0) return {size, 0};
    if (secrets.size() > most_listed) deadline_.check();
    TriesCost cost{0, size};
    for (const PartView& part : split_in_place(rules_, secrets, guess, answer_kind_))
      if (!rules_.is_win(part.answer))
        cost = cost + against_all(part.secrets, choose(part.secrets), after_one(tries));
    return cost;
  }

  // Nothing if so few codes fit the turns that no sample can be drawn.
  std::optional<TriesCost> against_a_sample(const Position& position, TriesLeft tries) {
    // Larger rules have longer games and slower clues.
    const std::uint64_t all = rules_.secret_count();
    const std::size_t games = all <= 1 << 24 ? 64 : (all <= std::uint64_t{1} << 36 ? 32 : 16);
    Draws sample;
    Clues(rules_, position.turns(), deadline_).draw(sample, games, 1 << 24, random_, deadline_);
    if (sample.secrets.size() < games) return std::nullopt;

    const Code guess = choose(sample.secrets);
    Means sum;
    for (const Code secret : sample.secrets) {
      const Means one = against(secret, position.turns(), guess, tries);
      sum = {sum.lost + one.lost, sum.guesses + one.guesses};
    }
    const double scale = static_cast<double>(position.count().value) / static_cast<double>(games);
    return TriesCost{std::llround(sum.lost * scale), std::llround(sum.guesses * scale)};
  }

 private:
  struct Means {
    double lost = 0;
    double guesses = 0;
  };

  static constexpr std::size_t most_listed = 256;

  // Of a few possible secrets, the one whose answer is likely to leave the fewest.
  [[nodiscard]] Code choose(std::span<const Code> secrets) const {
    if (secrets.size() <= 2) return secrets.front();
    Secrets sample = spread_over(secrets, 64);
    std::pair<std::size_t, Code> best{~std::size_t{0}, {}};
    for (const Code guess : spread_over(secrets, secrets.size() > 16 ? 8 : 3)) {
      std::size_t left = 0;
      for (const PartView& part : split_in_place(rules_, sample, guess, answer_kind_))
        left += part.secrets.size() * part.secrets.size();
      best = std::min(best, {left, guess});
    }
    return best.second;
  }

  // One game. Once few secrets are left it takes the mean over them all, which has less luck in it.
  Means against(Code secret, std::vector<Turn> turns, Code guess, TriesLeft tries) {
    for (double played = 1;; ++played) {
      tries = after_one(tries);
      if (guess == secret || tries == 0) return {guess == secret ? 0.0 : 1.0, played};
      turns.push_back({guess, score(rules_, secret, guess, answer_kind_)});
      deadline_.check();

      const Clues clues(rules_, turns, deadline_);
      Draws draws;
      clues.draw(draws, 4, 2048, random_, {});
      // Listing is slow where the few codes that fit lie among very many that do not.
      if (clues.at_most() > 1 << 24) clues.draw(draws, 1, 1 << 18, random_, {});
      Secrets left = std::move(draws.secrets);
      if (clues.at_most() / draws.tries * left.size() < most_listed && list(clues, left)) {
        const TriesCost rest = against_all(left, choose(left), tries);
        const auto size = static_cast<double>(left.size());
        return {static_cast<double>(rest.lost) / size,
                played + static_cast<double>(rest.total) / size};
      }
      guess = choose(left);
    }
  }

  // False if they are too many, and then `secrets` has only the first of them.
  bool list(const Clues& clues, Secrets& secrets) const {
    secrets.clear();
    const auto keep = [&](Code secret) {
      secrets.push_back(secret);
      return secrets.size() <= most_listed;
    };
    return clues.for_each(keep, deadline_);
  }

  const Rules& rules_;
  AnswerKind answer_kind_;
  Deadline deadline_;
  SplitMix64 random_{0};
};

}  // namespace

bool is_played_out_whole(const Position& position) {
  return position.is_listed() && are_scanned(position.rules(), position.size());
}

Deadline leaving_time_to_play_out(const Position& position, Deadline deadline) {
  if (!is_played_out_whole(position)) return deadline.portion(0.3);
  constexpr double seconds_a_secret = 1e-6;
  const double needed = seconds_a_secret * static_cast<double>(position.size());
  return deadline.portion(std::max(0.3, 1 - needed / deadline.seconds_left()));
}

std::optional<TriesCost> play_out(const Position& position, Code guess, AnswerKind answer_kind,
                                  TriesLeft tries, Deadline deadline) try {
  if (!is_played_out_whole(position))
    return Playout(position.rules(), answer_kind, deadline).against_a_sample(position, tries);
  // So few take only milliseconds, which is worth it even after a search has used up the time.
  constexpr std::size_t always_played = 1 << 15;
  Secrets secrets = position.secrets();
  return Playout(position.rules(), answer_kind,
                 secrets.size() <= always_played ? Deadline() : deadline)
      .against_all(secrets, guess, tries);
} catch (const DeadlinePassed&) {
  return std::nullopt;
}

std::optional<double> share_found_within(const GameTerms& terms, Code opening, std::size_t guesses,
                                         Deadline deadline) {
  const auto secrets = static_cast<double>(terms.rules.secret_count());
  if (guesses == 1) return 1 / secrets;
  const std::optional<TriesCost> cost = play_out(Position(terms.rules, {}, deadline), opening,
                                                 terms.answer_kind(), guesses, deadline);
  if (!cost || static_cast<double>(cost->lost) >= secrets) return std::nullopt;
  return 1 - static_cast<double>(cost->lost) / secrets;
}

}  // namespace bulls
