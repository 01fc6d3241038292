#include "core/check/check.hpp"

#include <algorithm>
#include <limits>
#include <string>
#include <unordered_map>

#include "core/check/bounds.hpp"
#include "core/check/symmetry.hpp"
#include "core/support/workers.hpp"

namespace bulls::check {
namespace {

constexpr std::size_t largest_plain = 50;
constexpr std::size_t largest_stepped = 30;

// What is proved of a set.
struct Facts {
  Total lower = 0;
  bool exact = false;  // Whether some strategy has the total `lower`.
};

// Remembers facts under the whole of their set, and forgets them all when it is full.
class Memo {
 public:
  explicit Memo(std::uint64_t budget) : budget_(budget) {}

  Facts find(Set set) {
    const std::string key = key_of(set);
    const std::lock_guard lock(mutex_);
    const auto found = facts_.find(key);
    return found == facts_.end() ? Facts{} : found->second;
  }

  void store(Set set, Facts facts) {
    constexpr std::size_t overhead = 112;  // The bytes of a node, its bucket and the allocator.
    std::string key = key_of(set);
    const std::lock_guard lock(mutex_);
    if (facts_.insert_or_assign(std::move(key), facts).second) used_ += set.size_bytes() + overhead;
    if (used_ <= budget_) return;
    facts_.clear();
    used_ = 0;
  }

 private:
  static std::string key_of(Set set) {
    return {reinterpret_cast<const char*>(set.data()), set.size_bytes()};
  }

  std::uint64_t budget_;
  std::uint64_t used_ = 0;
  std::mutex mutex_;
  std::unordered_map<std::string, Facts> facts_;
};

class Search {
 public:
  Search(const Claim& claim, const Options& options)
      : claim_(claim),
        options_(options),
        codes_(claim),
        memo_(options.memory),
        workers_(std::max<std::size_t>(options.threads, 1)) {}

  bool holds() {
    std::vector<Id> set;
    for (Id id = 0; id < codes_.all.size(); ++id) {
      const auto fits_turn = [&](const Turn& turn) { return fits(codes_.all[id].pegs, turn); };
      if (std::ranges::all_of(claim_.turns, fits_turn)) set.push_back(id);
    }
    const int reach = most_reach(codes_);
    const Total limit = claim_.at_least;
    if (size_bound(codes_, set.size(), reach) >= limit) return true;
    if (greedy_total(set) < limit) return false;

    std::vector<Candidate> openings = candidates(set, reach, limit);
    const std::size_t count = openings.size();
    std::erase_if(openings, [&](const Candidate& opening) {
      return std::ranges::count(options_.refuted, code_of(opening.guess)) > 0;
    });
    std::size_t done = count - openings.size();
    std::mutex mutex;
    try {
      workers_.for_each(openings.size(), [&](std::size_t index) {
        const Id guess = openings[index].guess;
        if (total_after(set, reach, guess, limit) < limit) {
          denied_ = true;
          throw Denied{};
        }
        const std::lock_guard lock(mutex);
        if (options_.on_refuted) options_.on_refuted(code_of(guess), ++done, count);
      });
    } catch (const Denied&) {
      return false;
    }
    return true;
  }

 private:
  struct Denied {};  // Unwinds every thread once one has found a total under the claim.
  struct Part {
    Set set;
    int reach;  // At least the true reach.
    Facts facts;
  };

  [[nodiscard]] Code code_of(Id id) const {
    const Pegs& pegs = codes_.all[id].pegs;
    return {pegs.begin(), pegs.begin() + codes_.length};
  }

  // The total of some strategy, which denies a claim that is far too high at little cost.
  Total greedy_total(Set set) {
    auto total = static_cast<Total>(set.size());
    if (total <= 2) return 2 * total - 1;
    const Total none = std::numeric_limits<Total>::max();
    const auto best = scan(codes_, set, most_reach(codes_), none, Keep::best, options_.deadline);
    std::vector<Id> storage;
    for (const Set part : split(codes_, set, best.front().guess, storage))
      total += greedy_total(part);
    return total;
  }

  // The guesses that need a search to show a total of `limit` or more, the likely best first.
  std::vector<Candidate> candidates(Set set, int reach, Total limit) {
    std::vector<Candidate> found = scan(codes_, set, reach, limit, Keep::all, options_.deadline);
    if (found.size() > 8) {
      const Symmetries symmetries(claim_, codes_, set);
      std::erase_if(found, [&](const Candidate& candidate) {
        return symmetries.is_redundant(codes_.all[candidate.guess].pegs);
      });
    }
    std::ranges::sort(found, {}, &Candidate::disorder);
    return found;
  }

  // Raises a part's lower bound to `limit`, or else finds its least total.
  void solve(Part& part, Total limit) {
    const Facts known = memo_.find(part.set);
    if (known.lower >= part.facts.lower) part.facts = known;
    while (!part.facts.exact && part.facts.lower < limit) {
      // A small set has few guesses under a low limit, but nearly all under a high one.
      const Total goal = part.set.size() <= largest_stepped ? part.facts.lower + 1 : limit;
      const std::vector<Candidate> guesses = candidates(part.set, part.reach, goal);
      std::atomic<Total> best = goal;
      const auto try_guess = [&](std::size_t index) {
        Total seen = best;
        if (std::max(guesses[index].bound, part.facts.lower) >= seen) return;
        const Total to_beat = seen;
        const Total total = total_after(part.set, part.reach, guesses[index].guess, to_beat);
        while (total < seen && !best.compare_exchange_weak(seen, total)) {
        }
      };
      if (part.set.size() > largest_plain) {
        workers_.for_each(guesses.size(), try_guess);
      } else {
        for (std::size_t index = 0; index < guesses.size(); ++index) try_guess(index);
      }
      part.facts = {best, best < goal};
      memo_.store(part.set, part.facts);
    }
  }

  // Raises a part's lower bound by its own reach.
  void measure_reach(Part& part) const {
    const std::size_t size = part.set.size();
    if (size > most_in_byte) return;
    part.reach = reach_of(codes_, part.set, part.reach);
    part.facts = {size_bound(codes_, size, part.reach), part.reach >= static_cast<int>(size)};
  }

  // Raises a part's lower bound to the least bound of its guesses, or to `limit`.
  void look_ahead(Part& part, Total limit) {
    if (const Facts known = memo_.find(part.set); known.lower >= part.facts.lower) {
      part.facts = known;
      return;
    }
    const auto best = scan(codes_, part.set, part.reach, limit, Keep::best, options_.deadline);
    part.facts.lower = std::max(part.facts.lower, best.empty() ? limit : best.front().bound);
    memo_.store(part.set, part.facts);
  }

  // The least total of a strategy that starts with the guess, or `limit` if that is lower.
  Total total_after(Set set, int reach, Id guess, Total limit) {
    options_.deadline.check();
    if (denied_) throw Denied{};
    std::vector<Id> storage;
    const std::vector<Set> sets = split(codes_, set, guess, storage);
    std::vector<Part> parts;
    parts.reserve(sets.size());
    Total shortfall = limit - static_cast<Total>(set.size());
    for (const Set secrets : sets) {
      if (secrets.size() == set.size()) return limit;
      parts.push_back(
          {secrets, reach, {size_bound(codes_, secrets.size(), reach), secrets.size() <= 2}});
      shortfall -= parts.back().facts.lower;
    }
    const auto raise = [&](Part& part, const auto& means) {
      if (shortfall <= 0 || part.facts.exact) return;
      const Total before = part.facts.lower;
      means();
      shortfall -= part.facts.lower - before;
    };

    for (auto part = parts.rbegin(); part != parts.rend(); ++part)
      raise(*part, [&] { measure_reach(*part); });
    for (auto part = parts.rbegin(); part != parts.rend() && part->set.size() > largest_plain;
         ++part)
      raise(*part, [&] { look_ahead(*part, part->facts.lower + shortfall); });
    while (shortfall > 0) {
      Total open = 0;
      for (const Part& part : parts) open += part.facts.exact ? 0 : std::ssize(part.set);
      if (open == 0) return limit - shortfall;
      for (Part& part : parts) {
        raise(part, [&] {
          const Total size = std::ssize(part.set);
          solve(part, part.facts.lower + (shortfall * size + open - 1) / open);
          open -= size;
        });
      }
    }
    return limit;
  }

  const Claim& claim_;
  const Options& options_;
  Codes codes_;
  Memo memo_;
  Workers workers_;
  std::atomic<bool> denied_ = false;
};

}  // namespace

bool holds(const Claim& claim, const Options& options) {
  return Search(claim, options).holds();
}

}  // namespace bulls::check
