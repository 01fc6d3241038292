#include "core/rules/secret_finder.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>

#include "core/rules/clues/clues.hpp"
#include "core/rules/contradiction.hpp"

namespace bulls {
namespace {

// A listed secret is copied a few times on its way through the solver.
constexpr std::size_t bytes_a_secret = 32;
std::atomic<std::uint64_t> most_in_memory = max_listed_secrets;

// What can be done with a small share of the time, at `per_second` for each second of it.
std::size_t affordable(double per_second, Deadline deadline, std::size_t least, std::size_t most) {
  return static_cast<std::size_t>(std::clamp(
      per_second * deadline.seconds_left(), static_cast<double>(least), static_cast<double>(most)));
}

class SecretFinder {
 public:
  // Throws `DeadlinePassed`.
  SecretFinder(const Rules& rules, std::span<const Turn> turns, Deadline deadline)
      : clues_(rules, turns, deadline) {
    constexpr std::uint64_t first_tries = 4096;
    clues_.draw(draws_, 64, first_tries, random_, {});
  }

  [[nodiscard]] double estimate() const {
    const double hits = draws_.secrets.empty() ? 0.5 : static_cast<double>(draws_.secrets.size());
    return static_cast<double>(clues_.at_most()) * hits /
           static_cast<double>(std::max<std::uint64_t>(draws_.tries, 1));
  }
  [[nodiscard]] bool may_be_within(std::size_t most) const {
    // A few hits may be luck.
    const double margin = draws_.secrets.size() < 32 ? 8 : 3;
    return draws_.secrets.size() < 3 || estimate() <= margin * static_cast<double>(most);
  }

  // False if they are over `most`, or the time runs out.
  bool list(std::size_t most, Deadline deadline) try {
    listed_.clear();
    const auto keep = [&](Code secret) {
      listed_.push_back(secret);
      return listed_.size() <= most;
    };
    return clues_.for_each(keep, deadline);
  } catch (const DeadlinePassed&) {
    return false;
  }
  Secrets take_list() {
    std::sort(listed_.begin(), listed_.end());
    return std::move(listed_);
  }

  void draw(std::size_t wanted, Deadline deadline) {
    clues_.draw(draws_, wanted, 1 << 23, random_, deadline);
  }
  // A list that was cut short leans to a few multisets, so it serves only if nothing better does.
  [[nodiscard]] Secrets sample(const Secrets& known) const {
    constexpr std::size_t enough = 64;
    Secrets secrets = draws_.secrets;
    secrets.insert(secrets.end(), known.begin(), known.end());
    const std::size_t stride = listed_.size() / enough + 1;
    for (std::size_t i = 0; i < listed_.size() && secrets.size() < enough; i += stride)
      secrets.push_back(listed_[i]);
    std::sort(secrets.begin(), secrets.end());
    secrets.erase(std::unique(secrets.begin(), secrets.end()), secrets.end());
    return secrets;
  }

  void count(FoundSecrets& found, Deadline deadline) const try {
    found.count = clues_.count(deadline);
    found.is_counted = true;
  } catch (const DeadlinePassed&) {
    // More than three digits would only look exact.
    const double unit = std::pow(10.0, std::max(0.0, std::floor(std::log10(estimate())) - 2));
    const auto rounded = static_cast<std::uint64_t>(std::round(estimate() / unit) * unit);
    found.count = std::max<std::uint64_t>({rounded, found.secrets.size(), listed_.size()});
  }

 private:
  Clues clues_;
  SplitMix64 random_{0};
  Draws draws_;
  Secrets listed_;
};

FoundSecrets whole(Secrets secrets, const Rules& rules, std::span<const Turn> turns,
                   Deadline deadline) {
  if (secrets.empty()) throw contradiction_in(rules, turns, deadline);
  const std::size_t count = secrets.size();
  return {std::move(secrets), true, count, true};
}

}  // namespace

void limit_listing_to(std::size_t bytes) {
  most_in_memory = std::min<std::uint64_t>(bytes / bytes_a_secret, max_listed_secrets);
}

FoundSecrets find_secrets(const Rules& rules, std::span<const Turn> turns, Deadline deadline,
                          Secrets known) try {
  // A search against the clock takes on no more.
  constexpr std::size_t largest_searched = 1 << 17;
  if (!rules.has_symmetries() ||
      rules.secret_count() <= affordable(1e7, deadline, most_scanned_at_once, most_in_memory))
    return whole(possible_secrets(rules, turns), rules, turns, deadline);

  // With no clues to follow, the first draws take no time.
  SecretFinder finder(rules, turns, turns.empty() ? Deadline() : deadline);
  const std::size_t most_listed = affordable(2e5, deadline, 2048, largest_searched);
  if (finder.may_be_within(most_listed) && finder.list(most_listed, deadline.portion(0.35)))
    return whole(finder.take_list(), rules, turns, deadline);
  finder.draw(affordable(5e4, deadline, 1024, 8192), deadline.portion(0.35));
  if (finder.sample(known).empty() && finder.list(most_listed, deadline))
    return whole(finder.take_list(), rules, turns, deadline);

  FoundSecrets found{finder.sample(known), false, rules.secret_count(), turns.empty()};
  if (found.secrets.empty()) throw no_secret_in_time();
  constexpr double longest_count = 0.25;
  if (!found.is_counted)
    finder.count(found, deadline.moved_to(std::min(deadline.seconds_left() / 8, longest_count)));
  return found;
} catch (const DeadlinePassed&) {
  if (known.empty()) throw no_secret_in_time();
  const std::size_t count = known.size();
  return {std::move(known), false, count, false};
}

Secrets require_possible_secrets(const Rules& rules, std::span<const Turn> turns) {
  if (rules.has_symmetries() && rules.can_list_secrets() && rules.secret_count() > most_in_memory) {
    const std::uint64_t count = Clues(rules, turns, {}).count({});
    if (count > most_in_memory)
      throw bad_input(msg("listing {} secrets needs --memory {}M or more", count,
                          (count * bytes_a_secret >> 20) + 1));
  }
  if (rules.can_list_secrets())
    return whole(possible_secrets(rules, turns), rules, turns, {}).secrets;
  SecretFinder finder(rules, turns, {});
  if (turns.empty() || !finder.may_be_within(max_listed_secrets) ||
      !finder.list(most_in_memory, {}))
    throw too_many_possible_secrets();
  return whole(finder.take_list(), rules, turns, {}).secrets;
}

Code draw_secret(const Rules& rules, std::span<const Turn> turns, std::uint64_t seed) {
  SplitMix64 random(seed);
  if (!rules.can_list_secrets()) {
    Draws draws;
    Clues(rules, turns, {}).draw(draws, 1, 1 << 22, random, {});
    if (!draws.secrets.empty()) return draws.secrets[0];
  }
  const Secrets secrets = require_possible_secrets(rules, turns);
  return secrets[random.modulo(secrets.size())];
}

std::optional<std::size_t> turns_until_certain(const Rules& rules, std::span<const Turn> turns,
                                               Deadline deadline) try {
  const auto leave_several = [&](std::size_t count) {
    if (are_scanned(rules, rules.secret_count()))
      return possible_secrets(rules, turns.first(count)).size() > 1;
    std::size_t found = 0;
    return !Clues(rules, turns.first(count), deadline)
                .for_each([&](Code) { return ++found < 2; }, deadline);
  };
  if (leave_several(turns.size())) return std::nullopt;
  std::vector<std::size_t> counts(turns.size() + 1);
  std::iota(counts.begin(), counts.end(), 0);
  return *std::ranges::partition_point(counts, leave_several);
} catch (const DeadlinePassed&) {
  return std::nullopt;
}

Error too_many_possible_secrets() {
  return bad_input(
      msg("this needs a position of at most {} (2^24) possible secrets; give more turns, or "
          "smaller --rules",
          max_listed_secrets));
}

Error no_secret_in_time() {
  return {Failure::unfinished,
          msg("time ran out before any secret was found to fit these clues; --time allows more")};
}

}  // namespace bulls
