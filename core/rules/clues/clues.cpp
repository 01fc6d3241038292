#include "core/rules/clues/clues.hpp"

#include <algorithm>
#include <bit>

#include "core/rules/clues/memo.hpp"
#include "core/rules/scoring.hpp"

namespace bulls {
namespace {

// Follows the graph of multisets, and chooses positions for each symbol on the way. What is left to
// count depends only on the node, the positions still free and the bulls still needed.
class Counter {
 public:
  Counter(const Constraints& constraints, const MultisetGraph& multisets, Deadline deadline)
      : constraints_(constraints),
        multisets_(multisets),
        deadline_checker_(deadline),
        steps_(multisets.order().size() + 1) {
    for (std::size_t i = multisets.order().size(); i-- > 0;) {
      SymbolStep& step = steps_[i];
      step = {multisets.order()[i], 0, steps_[i + 1].within_reach, steps_[i + 1].is_carefree};
      for (const std::size_t p : constraints.open) {
        const PackedCounts found = constraints.bulls_from[p][step.symbol];
        if (constraints.allows(p, step.symbol)) step.positions |= 1U << p;
        step.within_reach += found;
        step.is_carefree &= constraints.allows(p, step.symbol) && found == PackedCounts();
      }
    }
  }

  std::uint64_t count(MultisetGraph::NodeId id, unsigned free, PackedCounts needed) {
    if (id == MultisetGraph::dead_end) return 0;
    const MultisetGraph::Node& node = multisets_.node(id);
    const SymbolStep& step = id == MultisetGraph::goal ? steps_.back() : steps_[node.step];
    if (!step.within_reach.covers(needed)) return 0;
    if (step.is_carefree) return node.codes;
    const Memo::State state{needed, std::uint64_t{id} << max_length | free};
    if (const std::optional<std::uint64_t> known = memo_.find(state)) return *known;
    std::uint64_t sum = 0;
    for (const MultisetGraph::Edge& edge : multisets_.edges_of(node))
      sum += place(step.symbol, edge.copies, free & step.positions, edge.next, free, needed);
    memo_.keep(state, sum, deadline_checker_);
    return sum;
  }

 private:
  struct SymbolStep {
    Symbol symbol = 0;
    unsigned positions = 0;  // Where it may stand.
    // Of this symbol and all that follow: the bulls that they can give, and whether they may stand
    // anywhere and give none.
    PackedCounts within_reach = {};
    bool is_carefree = true;
  };

  std::uint64_t place(Symbol symbol, unsigned copies, unsigned choices, MultisetGraph::NodeId next,
                      unsigned free, PackedCounts needed) {
    deadline_checker_.step();
    if (copies == 0) return count(next, free, needed);
    std::uint64_t sum = 0;
    while (static_cast<unsigned>(std::popcount(choices)) >= copies) {
      const auto position = static_cast<std::size_t>(std::countr_zero(choices));
      choices &= choices - 1;
      const PackedCounts found = constraints_.bulls_from[position][symbol];
      if (needed.covers(found))
        sum += place(symbol, copies - 1, choices, next, free & ~(1U << position), needed - found);
    }
    return sum;
  }

  const Constraints& constraints_;
  const MultisetGraph& multisets_;
  DeadlineChecker deadline_checker_;
  std::vector<SymbolStep> steps_;
  Memo memo_;
};

// How many arrangements of `multisets` have the right bulls in every lane, without visiting each.
std::uint64_t count_arrangements(const Constraints& constraints, const MultisetGraph& multisets,
                                 Deadline deadline) {
  unsigned free = 0;
  for (const std::size_t p : constraints.open) free |= 1U << p;
  return Counter(constraints, multisets, deadline).count(multisets.root(), free, constraints.bulls);
}

bool fits_leftovers(const Constraints& constraints, Code code) {
  return std::all_of(constraints.leftovers.begin(), constraints.leftovers.end(),
                     [&](const Turn& turn) { return fits(constraints.rules, code, turn); });
}

// Tries the orders of one multiset, a position at a time.
class Arranger {
 public:
  Arranger(const Constraints& constraints, const std::function<bool(Code)>& visit,
           Deadline deadline)
      : constraints_(constraints),
        size_(constraints.open.size()),
        visit_(visit),
        deadline_checker_(deadline) {}

  bool arrange(const Multiset& multiset) {
    multiset_ = multiset;
    first_copies_ = 0;
    for (std::size_t i = 0; i < size_; ++i)
      first_copies_ |= i == 0 || multiset[i] != multiset[i - 1] ? 1U << i : 0;
    for (std::size_t depth = size_; depth-- > 0;) {
      within_reach_[depth] = within_reach_[depth + 1];
      // A turn has one symbol at a position, so no lane is added to twice.
      for (unsigned rest = first_copies_; rest != 0; rest &= rest - 1)
        within_reach_[depth] += constraints_.bulls_from[constraints_.open[depth]][symbol_of(rest)];
    }
    return !within_reach_[0].covers(constraints_.bulls) ||
           place(0, (1U << size_) - 1, constraints_.bulls, constraints_.filled);
  }

 private:
  [[nodiscard]] Symbol symbol_of(unsigned bits) const {
    return multiset_[static_cast<std::size_t>(std::countr_zero(bits))];
  }

  bool place(std::size_t depth, unsigned unplaced, PackedCounts needed, Code code) {
    deadline_checker_.step();
    if (depth == size_) return !fits_leftovers(constraints_, code) || visit_(code);
    const std::size_t position = constraints_.open[depth];
    // Copies of a symbol are placed in their order.
    for (unsigned rest = unplaced & (first_copies_ | ~unplaced << 1); rest != 0; rest &= rest - 1) {
      const Symbol symbol = symbol_of(rest);
      const PackedCounts found = constraints_.bulls_from[position][symbol];
      if (!constraints_.allows(position, symbol) || !needed.covers(found) ||
          !within_reach_[depth + 1].covers(needed - found))
        continue;
      code.set(position, symbol);
      if (!place(depth + 1, unplaced & ~(1U << std::countr_zero(rest)), needed - found, code))
        return false;
    }
    return true;
  }

  const Constraints& constraints_;
  std::size_t size_;
  const std::function<bool(Code)>& visit_;
  DeadlineChecker deadline_checker_;
  Multiset multiset_{};
  unsigned first_copies_ = 0;
  std::array<PackedCounts, max_length + 1>
      within_reach_{};  // The bulls that positions from here on can give.
};

// Shuffles `multiset` only as far as it may still fit.
std::optional<Code> shuffled_to_fit(const Constraints& constraints, Multiset& multiset,
                                    SplitMix64& random) {
  const std::size_t size = constraints.open.size();
  PackedCounts needed = constraints.bulls;
  Code code = constraints.filled;
  for (std::size_t i = 0; i < size; ++i) {
    std::swap(multiset[i], multiset[i + random.below(size - i)]);
    const std::size_t position = constraints.open[i];
    const PackedCounts found = constraints.bulls_from[position][multiset[i]];
    if (!constraints.allows(position, multiset[i]) || !needed.covers(found)) return std::nullopt;
    needed = needed - found;
    code.set(position, multiset[i]);
  }
  return needed == PackedCounts() && fits_leftovers(constraints, code) ? std::optional(code)
                                                                       : std::nullopt;
}

bool list_with_prefix(const Rules& rules, std::span<const Turn> turns, std::vector<Symbol>& prefix,
                      const std::function<bool(const Secrets&)>& visit, Deadline deadline) {
  constexpr std::size_t most_at_once = 1 << 16;
  Secrets secrets;
  const auto keep = [&](Code secret) {
    secrets.push_back(secret);
    return secrets.size() <= most_at_once;
  };
  if (Clues(rules, turns, deadline, prefix).for_each(keep, deadline)) {
    std::sort(secrets.begin(), secrets.end());
    return secrets.empty() || visit(secrets);
  }
  for (prefix.push_back(0); prefix.back() < rules.symbols; ++prefix.back())
    if (!list_with_prefix(rules, turns, prefix, visit, deadline)) return false;
  prefix.pop_back();
  return true;
}

}  // namespace

std::uint64_t Clues::count(Deadline deadline) const {
  if (constraints_.leftovers.empty()) return count_arrangements(constraints_, multisets_, deadline);
  std::uint64_t count = 0;
  for_each([&](Code) { return ++count > 0; }, deadline);
  return count;
}

bool Clues::for_each(const std::function<bool(Code)>& visit, Deadline deadline) const {
  Arranger arranger(constraints_, visit, deadline);
  DeadlineChecker deadline_checker(deadline);
  return multisets_.for_each([&](const Multiset& multiset) {
    deadline_checker.step();
    return arranger.arrange(multiset);
  });
}

void Clues::draw(Draws& draws, std::size_t wanted, std::uint64_t most_tries, SplitMix64& random,
                 Deadline deadline) const try {
  DeadlineChecker deadline_checker(deadline);
  while (at_most() > 0 && draws.secrets.size() < wanted && draws.tries < most_tries) {
    Multiset multiset = multisets_.at(random.next() % at_most());
    // Finding a multiset takes longer than shuffling it, so it gets several tries while hits are
    // rare enough for two from one multiset to be rarer still.
    const auto shuffles =
        std::clamp<std::uint64_t>(draws.tries / (draws.secrets.size() + 1) / 8, 1, 32);
    for (std::uint64_t i = 0; i < shuffles; ++i) {
      deadline_checker.step();
      ++draws.tries;
      if (const std::optional<Code> secret = shuffled_to_fit(constraints_, multiset, random))
        draws.secrets.push_back(*secret);
    }
  }
} catch (const DeadlinePassed&) {
  // What has been drawn is as good as ever.
}

void list_in_order(const Rules& rules, std::span<const Turn> turns,
                   const std::function<bool(const Secrets&)>& visit, Deadline deadline) {
  std::vector<Symbol> prefix;
  list_with_prefix(rules, turns, prefix, visit, deadline);
}

Code lowest_secret(const Rules& rules, std::span<const Turn> turns, Deadline deadline) {
  if (!rules.has_symmetries()) return possible_secrets(rules, turns).front();
  Code secret;
  std::vector<Symbol> prefix;
  const auto stop = [](Code) { return false; };
  for (std::size_t p = 0; p < rules.length; ++p) {
    prefix.push_back(0);
    while (prefix.back() + 1U < rules.symbols &&
           Clues(rules, turns, deadline, prefix).for_each(stop, deadline)) {
      deadline.check();
      ++prefix.back();
    }
    secret.set(p, prefix.back());
  }
  return secret;
}

}  // namespace bulls
