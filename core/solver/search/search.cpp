#include "core/solver/search/search.hpp"

#include <mutex>

#include "core/solver/search/symmetry.hpp"

namespace bulls {
namespace {

// These only trade one kind of work against another. They were set by profiling the presets.
constexpr std::size_t smallest_remembered = 12;  // Below this, a scan is as quick as a look-up.
constexpr std::size_t smallest_canonical = 16;   // Below this, images of a set seldom recur.
constexpr std::size_t largest_primed = 80;       // Above this, a possible secret is a poor start.
constexpr std::size_t smallest_own_table = 30;   // With `fewest_for_own_table` guesses to try.
constexpr std::size_t fewest_for_own_table = 64;
constexpr std::size_t smallest_shared = 48;  // Below this, threads would mostly be waiting.
constexpr std::size_t heaviest_part = 144;   // Above this, a step costs too much to ask for more.

// Beyond these numbers of guesses, a search takes a sample of them and proves nothing.
constexpr std::size_t most_guesses_exhaustive = 1 << 20;
constexpr std::size_t most_guesses_narrow = 1 << 16;
constexpr std::size_t sampled_guesses = 1 << 13;

}  // namespace

// The best guess so far in one position, and its place in the order.
class Search::Incumbent {
 public:
  explicit Incumbent(Total limit) : total_(limit) {}

  // An earlier guess that ties must win, or the result would depend on which thread was faster.
  Total limit_for(std::size_t place) {
    const std::lock_guard lock(mutex_);
    return total_ + (place < place_ ? 1 : 0);
  }
  void offer(std::size_t place, Code guess, Total total) {
    const std::lock_guard lock(mutex_);
    if (std::pair(total, place) >= std::pair(total_, place_)) return;
    total_ = total;
    place_ = place;
    best_ = {guess, total};
  }
  [[nodiscard]] std::optional<BestGuess> best() const { return best_; }

 private:
  std::mutex mutex_;
  Total total_;
  std::size_t place_ = 0;
  std::optional<BestGuess> best_;
};

Search::Search(Engine& engine, std::span<const Code> secrets, std::size_t width, Deadline deadline)
    : engine_(engine), width_(width), deadline_(deadline), table_(first_table(secrets)) {}

AnswerTable Search::first_table(std::span<const Code> secrets) {
  std::vector<Code> others;
  const auto add = [&](std::span<const Code> guesses) {
    std::set_difference(guesses.begin(), guesses.end(), secrets.begin(), secrets.end(),
                        std::back_inserter(others));
  };
  if (!engine_.candidates_only()) {
    const DeadSymbols dead(engine_.variant, secrets);
    if (dead.kinds() <= (is_exhaustive() ? most_guesses_exhaustive : most_guesses_narrow)) {
      others.reserve(dead.kinds());
      engine_.guess_lists.for_each_batch(dead, add);
    } else {
      add(sample_guesses(dead, sampled_guesses));
      width_ = std::min(width_, unlimited - 1);
    }
  }
  return {engine_.scorer, secrets, others};
}

// Trying first guesses one by one would otherwise score the whole set again for each.
void Search::keep_cells() {
  if (!table_.has_cells() && table_.bytes_for(table_.whole().size()) <= engine_.table_bytes)
    table_.fill_cells();
}

Search::Node Search::root(std::size_t left) const {
  const Subset set = table_.whole();
  const std::size_t reach = std::min(set.size(), set.format().most_answers()) + 1;
  return {set, left, reach, {Floors(set.format(), reach, set.size()).of_set(set.size(), left)}};
}

std::optional<BestGuess> Search::best_guess(std::size_t left, Total limit) {
  Node node = root(left);
  recall(node);
  if (node.bound.total >= limit) return std::nullopt;
  std::optional<BestGuess> best;
  if (node.bound.exact) best = expand(node, node.bound.total + 1);
  // A narrow search may have reached its total in an image of the set, in another order.
  if (!best) best = expand(node, limit);
  if (node.key)
    engine_.transpositions.store(*node.key, best ? Bound{best->total, true} : Bound{limit});
  return best;
}

Total Search::total_with(Code guess, std::size_t left, Total limit) {
  if (left == 0) return impossible;
  keep_cells();
  return evaluate(root(left), Partition(table_.whole(), guess), limit);
}

std::vector<Contender> Search::first_guesses(std::size_t left, Total limit) {
  keep_cells();
  const Node node = root(left);
  return distinct_in_order(node.set, contenders(node, limit, engine_.candidates_only()), width_);
}

std::vector<Contender> Search::contenders(const Node& node, Total limit,
                                          bool candidates_only) const {
  return find_contenders({node.set, node.reach, node.left, limit, candidates_only},
                         engine_.estimates, deadline_);
}

// Gives the node its key, and what the memory knows of it, if anything.
bool Search::recall(Node& node) {
  SetKey key;
  if (node.set.size() >= smallest_canonical) {
    key = canonical_key(engine_.rules(), node.set.secrets());
  } else {
    for (const Row row : node.set.rows) key.add(node.set.table->guess(row));
  }
  // With as many guesses as secrets, the limit rules out no strategy worth playing.
  if (node.left < node.set.size()) key.add_fact(2 * node.left);
  // What a narrow search finds must never be taken for a proof.
  if (!is_exhaustive()) key.add_fact(2 * width_ + 1);
  node.key = key;
  const std::optional<Bound> known = engine_.transpositions.find(key);
  if (known) node.bound = {std::max(node.bound.total, known->total), known->exact};
  return known.has_value();
}

// Raises a node's bound by one guess of look-ahead.
void Search::look(Node& node) {
  const std::size_t size = node.set.size();
  if (size >= smallest_remembered && recall(node)) return;
  node.reach = greatest_reach(node.set, node.reach, deadline_);
  node.bound.total = Floors(node.set.format(), node.reach, size).of_set(size, node.left);
  // Reach n + 1 is a possible secret that separates all n, for 2n - 1. Reach n is one that leaves
  // a single pair, or another guess that separates all, for 2n. Both meet the floor, in three
  // guesses at most.
  node.bound.exact = node.left >= 3 && node.reach >= size + (engine_.candidates_only() ? 1 : 0);
  if (node.key) engine_.transpositions.store(*node.key, node.bound);
}

// Makes a node's value exact, or at least `limit`.
void Search::deepen(Node& node, Total limit) {
  if (!node.key && recall(node) && (node.bound.exact || node.bound.total >= limit)) return;
  const std::optional<BestGuess> best = expand(node, limit);
  node.bound = best ? Bound{best->total, true} : Bound{limit};
  if (node.key) engine_.transpositions.store(*node.key, node.bound);
}

std::optional<BestGuess> Search::expand(Node node, Total limit) {
  deadline_.check();
  engine_.nodes.fetch_add(1, std::memory_order_relaxed);
  const std::size_t size = node.set.size();
  std::optional<AnswerTable> own_table;
  if (!node.set.table->has_cells() && node.set.table->bytes_for(size) <= engine_.table_bytes) {
    std::vector<Column> moved_to;
    node.set =
        own_table.emplace(AnswerTable::for_subset(node.set, engine_.candidates_only(), moved_to))
            .whole();
  }
  node.reach = greatest_reach(node.set, node.reach, deadline_);

  // A loose limit would make contenders of nearly all guesses, so get a good total cheaply first.
  Incumbent incumbent(limit);
  if (size <= largest_primed && limit > node.bound.total + 3) {
    const std::vector<Contender> own = contenders(node, limit, true);
    if (!own.empty())
      try_guess(node, *std::min_element(own.begin(), own.end()), unlimited, incumbent);
  }

  std::vector<Contender> all = contenders(node, incumbent.limit_for(0), engine_.candidates_only());
  if (all.empty()) return incumbent.best();
  const Contender first = *std::min_element(all.begin(), all.end());
  try_guess(node, first, 0, incumbent);
  limit = incumbent.limit_for(1);
  if (limit > node.bound.total && width_ > 1) {
    std::erase_if(all, [&](const Contender& c) { return c.floor >= limit; });
    all = distinct_in_order(node.set, std::move(all), width_);
    std::erase_if(all, [&](const Contender& c) { return c.guess == first.guess; });
    try_rest(node, std::move(all), incumbent);
  }
  return incumbent.best();
}

void Search::try_guess(const Node& node, const Contender& contender, std::size_t place,
                       Incumbent& incumbent) {
  const Total limit = incumbent.limit_for(place);
  if (std::max(contender.floor, node.bound.total) >= limit) return;
  deadline_.check();
  const Total total = evaluate(node, Partition(node.set, contender.column), limit);
  if (total < limit) incumbent.offer(place, contender.guess, total);
}

void Search::try_rest(Node node, std::vector<Contender> rest, Incumbent& incumbent) {
  const std::size_t size = node.set.size();
  const AnswerTable& table = *node.set.table;
  std::optional<AnswerTable> own_table;
  if (rest.size() >= fewest_for_own_table && size >= smallest_own_table && table.has_cells() &&
      size < table.whole().size()) {
    std::vector<Column> moved_to;
    node.set =
        own_table.emplace(AnswerTable::for_subset(node.set, engine_.candidates_only(), moved_to))
            .whole();
    for (Contender& contender : rest) contender.column = moved_to[contender.column];
  }
  const auto try_one = [&](std::size_t i) { try_guess(node, rest[i], i + 1, incumbent); };
  if (size >= smallest_shared) {
    engine_.workers.for_each(rest.size(), try_one);
  } else {
    for (std::size_t i = 0; i < rest.size(); ++i) try_one(i);
  }
}

// The sum of the parts' values is a lower bound throughout. It is raised by ever dearer means
// until it reaches the limit or all the values are exact.
Total Search::evaluate(const Node& node, const Partition& partition, Total limit) {
  const Floors floors(node.set.format(), node.reach, node.set.size());
  const std::size_t left = node.left == unlimited ? unlimited : node.left - 1;
  auto sum = static_cast<Total>(node.set.size());
  std::vector<Node> parts;
  parts.reserve(partition.parts().size());
  for (const Subset& part : partition.parts()) {
    const Total floor = floors.of_set(part.size(), left);
    sum += floor;
    // Guessing one or two secrets in turn meets their floor.
    if (part.size() > 2)
      parts.push_back({part, left, std::min(node.reach, part.size() + 1), {floor}});
  }
  for (Node& part : parts) {
    if (sum >= limit) return sum;
    sum -= part.bound.total;
    look(part);
    sum += part.bound.total;
  }
  // With a limit to reach, small parts go first, and spare the large ones what they can. Without
  // one, only a part that is impossible can save work, and the largest is the likeliest.
  if (limit < impossible) std::reverse(parts.begin(), parts.end());
  return tighten(parts, sum, limit);
}

// Each step by which a bound is raised costs more than the last, so every part is asked for a
// share of what the sum lacks, instead of one part for all of it.
Total Search::tighten(std::span<Node> parts, Total sum, Total limit) {
  const auto weight = [](const Node& part) {
    return part.bound.exact ? 0 : static_cast<Total>(std::min(part.set.size(), heaviest_part));
  };
  while (sum < limit) {
    Total weights = 0;
    for (const Node& part : parts) weights += weight(part);
    if (weights == 0) break;
    for (Node& part : parts) {
      if (part.bound.exact) continue;
      // The last open part is asked for all that is left, so each round settles at least one.
      const Total share = ((limit - sum) * weight(part) + weights / 2) / weights;
      weights -= weight(part);
      if (share == 0) continue;
      sum -= part.bound.total;
      deepen(part, limit == impossible ? impossible : part.bound.total + share);
      sum += part.bound.total;
      if (sum >= limit) break;
    }
  }
  return sum;
}

}  // namespace bulls
