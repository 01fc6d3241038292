#include "core/check/check.hpp"

#include <cmath>
#include <unordered_map>

#include "core/check/bounds.hpp"
#include "core/check/symmetry.hpp"
#include "core/support/workers.hpp"

namespace bulls::check {

class Search {
 public:
  Search(const Claim& claim, const Options& options) : codes_(claim), options_(options) {}

  bool holds(const std::vector<Turn>& turns, Total limit) {
    std::vector<Id> set;
    for (Id id = 0; id < codes_.all.size(); ++id) {
      const auto fits_turn = [&](const Turn& turn) { return fits(codes_.all[id].pegs, turn); };
      if (std::ranges::all_of(turns, fits_turn)) set.push_back(id);
    }
    const Part whole(codes_, set, most_parts(codes_.length) + 2);
    if (whole.lower >= limit) return true;
    if (greedy_total(whole) < limit) return false;
    std::vector<Candidate> openings = candidates(whole, limit);
    const std::size_t count = openings.size();
    const std::vector<Code>& skip = options_.refuted;
    std::erase_if(openings, [&](auto one) { return std::ranges::count(skip, code_of(one)) > 0; });
    std::size_t done = count - openings.size();
    std::mutex reporting;
    try {
      workers_.for_each(openings.size(), [&](std::size_t i) {
        if (total_after(whole, openings[i].guess, limit) < limit) denied_ = true;
        stop_if_due();
        const std::lock_guard lock(reporting);
        if (options_.on_refuted) options_.on_refuted(code_of(openings[i]), ++done, count);
      });
    } catch (const DeadlinePassed&) {
      if (!denied_) throw;
    }
    return !denied_;
  }

 private:
  // A denial stops the other threads in the same way as the deadline.
  void stop_if_due() const {
    if (denied_ || options_.deadline.passed()) throw DeadlinePassed{};
  }

  [[nodiscard]] Code code_of(Candidate candidate) const {
    const Pegs& pegs = codes_.all[candidate.guess].pegs;
    return {pegs.begin(), pegs.begin() + codes_.length};
  }

  [[nodiscard]] auto run(const Part& part, auto work) const {
    stop_if_due();
    if (codes_.length <= 3) return with_vectors<3>(work, codes_, part, options_.deadline);
    if (codes_.length <= 5) return with_vectors<5>(work, codes_, part, options_.deadline);
    return with_vectors<longest>(work, codes_, part, options_.deadline);
  }

  [[nodiscard]] std::vector<Candidate> scan(const Part& part, Total limit, Keep keep) const {
    return run(part, [&](auto kernels) { return kernels.scan(limit, keep); });
  }

  std::vector<Part> split(const Part& part, Id guess, std::vector<Id>& storage) const {
    return run(part, [&](auto kernels) { return kernels.split(guess, storage); });
  }

  // The total of some strategy, which denies at little cost a claim that is far too high.
  [[nodiscard]] Total greedy_total(const Part& whole) const {
    if (whole.exact) return whole.lower;
    const Id guess = scan(whole, std::numeric_limits<Total>::max(), Keep::best).back().guess;
    Total total = whole.size();
    std::vector<Id> storage;
    for (const Part& part : split(whole, guess, storage)) total += greedy_total(part);
    return total;
  }

  // The guesses that need a search to show a total of `limit` or more, the likeliest first.
  [[nodiscard]] std::vector<Candidate> candidates(const Part& part, Total limit) const {
    std::vector<Candidate> found = scan(part, limit, Keep::all);
    if (found.size() <= 8) return found;  // Trying them is quicker than finding the symmetries.
    const Symmetries symmetries(codes_, part.set, options_.deadline);
    std::erase_if(found, [&](Candidate one) { return symmetries.is_redundant(one.guess); });
    std::ranges::sort(found, [](Candidate a, Candidate b) { return a.crowding < b.crowding; });
    return found;
  }

  // Takes over what the memo knows, if that is at least as much.
  bool recall(Part& part) {
    const std::u32string key(part.set.begin(), part.set.end());
    const std::lock_guard lock(memo_mutex_);
    const auto known = memo_.find(key);
    if (known == memo_.end() || known->second.first < part.lower) return false;
    std::tie(part.lower, part.exact) = known->second;
    return true;
  }

  void remember(const Part& part) {
    const std::lock_guard lock(memo_mutex_);
    memo_[{part.set.begin(), part.set.end()}] = {part.lower, part.exact};
    memo_bytes_ += part.set.size_bytes() + 112;  // The rest is for a node, a bucket and malloc.
    if (memo_bytes_ <= options_.memory) return;
    memo_.clear();
    memo_bytes_ = 0;
  }

  // Each of the next three tries to raise a part's lower bound by `gain`, and may get more or less.
  void measure_reach(Part& part, Total gain) {
    if (part.set.size() > most_in_byte || codes_.length > 7) return;
    const auto ceiling = static_cast<std::uint8_t>(std::min(part.reach, part.size() + 1));
    const auto floor = static_cast<int>(std::max<Total>(ceiling - gain, 0));
    const int reach = run(part, [&](auto kernels) { return kernels.reach(floor, ceiling); });
    part = Part(codes_, part.set, reach);
    part.exact = reach > floor && reach >= part.size();
  }

  void look_ahead(Part& part, Total gain) {
    if (part.size() <= 2 * part.reach || recall(part)) return;
    const std::vector<Candidate> best = scan(part, part.lower + gain, Keep::best);
    part.lower = best.empty() ? part.lower + gain : std::max(part.lower, best.back().bound);
    remember(part);
  }

  // This one gets less only if it finds the least total.
  void solve(Part& part, Total gain) {
    const Total limit = part.lower + gain;
    if (recall(part) && (part.exact || part.lower >= limit)) return;
    const std::vector<Candidate> guesses = candidates(part, limit);
    std::atomic<Total> best = limit;
    workers_.for_each(guesses.size(), [&](std::size_t i) {
      Total to_beat = best;
      if (std::max(guesses[i].bound, part.lower) >= to_beat) return;
      const Total total = total_after(part, guesses[i].guess, to_beat);
      while (total < to_beat && !best.compare_exchange_weak(to_beat, total)) continue;
    });
    part.lower = best;
    part.exact = best < limit;
    remember(part);
  }

  // The least total of a strategy that starts with the guess, or `limit` if that is lower.
  Total total_after(const Part& whole, Id guess, Total limit) {
    std::vector<Id> storage;
    std::vector<Part> parts = split(whole, guess, storage);
    if (!parts.empty() && parts.back().size() == whole.size()) return limit;
    Total shortfall = limit - whole.size();
    for (const Part& part : parts) shortfall -= part.lower;
    const auto raise = [&](Part& part, void (Search::*means)(Part&, Total), Total gain) {
      if (shortfall <= 0 || part.exact) return;
      shortfall += part.lower;
      (this->*means)(part, gain);
      shortfall -= part.lower;
    };
    for (const auto means : {&Search::measure_reach, &Search::look_ahead})
      std::for_each(parts.rbegin(), parts.rend(), [&](Part& one) { raise(one, means, shortfall); });
    // A large part has more to give, but each unit costs more, so its share grows slowly with size.
    const auto weight = [](const Part& part) {
      return part.exact ? 0 : static_cast<Total>(std::sqrt(64 * part.size()));
    };
    while (shortfall > 0) {
      Total weights = 0;
      for (const Part& part : parts) weights += weight(part);
      if (weights == 0) return limit - shortfall;
      for (Part& part : parts) {
        const Total own = weight(part);
        if (own > 0) raise(part, &Search::solve, (shortfall * own + weights - 1) / weights);
        weights -= own;
      }
    }
    return limit;
  }

  const Codes codes_;
  const Options& options_;
  std::atomic<bool> denied_ = false;  // Some first guess has a total under the claim.
  std::mutex memo_mutex_;
  std::unordered_map<std::u32string, std::pair<Total, bool>> memo_;  // By the whole set.
  std::uint64_t memo_bytes_ = 0;
  Workers workers_{std::max<std::size_t>(options_.threads, 1)};
};

bool holds(const Claim& claim, const Options& options) {
  return Search(claim, options).holds(claim.turns, claim.at_least);
}

}  // namespace bulls::check
