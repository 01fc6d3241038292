#include "core/solver/search/search.hpp"

#include <cassert>
#include <mutex>

#include "core/solver/search/symmetry.hpp"

namespace bulls {

// The best guess so far in one position, and its place in the order.
class Search::Incumbent {
 public:
  // For a guess that is tried out of order, and so must lose every tie.
  static constexpr std::size_t last_place = ~std::size_t{0};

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

Search::Search(Engine& engine, std::span<const Code> secrets, std::optional<std::size_t> width,
               Deadline deadline, std::span<const Code> favourites)
    : engine_(engine),
      thresholds_(engine.thresholds),
      breadth_{width},
      deadline_(deadline),
      table_(first_table(secrets, favourites)) {
  assert(!secrets.empty() && std::is_sorted(secrets.begin(), secrets.end()));
}

AnswerTable Search::first_table(std::span<const Code> secrets, std::span<const Code> favourites) {
  std::vector<Code> others;
  const auto add = [&](std::span<const Code> guesses) {
    deadline_.check();
    std::set_difference(guesses.begin(), guesses.end(), secrets.begin(), secrets.end(),
                        std::back_inserter(others));
  };
  if (!engine_.candidates_only()) {
    const DeadSymbols dead(engine_.variant, secrets);
    if (dead.kinds() <= thresholds_.most_guesses(breadth_.width.has_value())) {
      others.reserve(dead.kinds());
      engine_.guess_lists.for_each_batch(dead, add);
    } else {
      add(sample_guesses(
          dead, favourites.empty() ? thresholds_.sampled_guesses : thresholds_.sampled_guesses / 8,
          favourites));
      breadth_.sampled = true;
    }
  }
  return {engine_.scorer, secrets, others};
}

// Trying first guesses one by one would otherwise score the whole set again for each.
void Search::keep_cells() {
  if (!table_.has_cells() && table_.bytes_for(table_.whole().size()) <= engine_.table_bytes)
    table_.fill_cells(deadline_);
}

Search::Node Search::root(GuessesLeft left) const {
  const Subset set = table_.whole();
  const std::size_t reach = set.format().greatest_reach_in(set.size());
  return {set, left, reach, {Floors(set.format(), reach, set.size()).of_set(set.size(), left)}};
}

std::optional<BestGuess> Search::best_guess(GuessesLeft left, Total limit) {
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

Total Search::total_with(Code guess, GuessesLeft left, Total limit) {
  if (!left.allow(1)) return impossible;
  keep_cells();
  return evaluate(root(left), Partition(table_.whole(), guess), limit);
}

std::vector<Contender> Search::first_guesses(GuessesLeft left, Total limit) {
  keep_cells();
  const Node node = root(left);
  return distinct_in_order(node.set, contenders(node, limit, engine_.candidates_only()),
                           breadth_.width, deadline_);
}

std::vector<Contender> Search::contenders(const Node& node, Total limit,
                                          bool candidates_only) const {
  return find_contenders({node.set, node.reach, node.left, limit, candidates_only},
                         engine_.estimates, deadline_);
}

// Gives the node its key, and what the transposition table knows of it, if anything.
bool Search::recall(Node& node) {
  SetKey members;
  if (node.set.size() >= thresholds_.smallest_canonical) {
    members = canonical_key(engine_.rules(), node.set.secrets());
  } else {
    for (const Row row : node.set.rows) members.add(node.set.table->guess(row));
  }
  node.key.emplace(members, node.set.size(), node.left, breadth_);
  const std::optional<Bound> known = engine_.transpositions.find(*node.key);
  if (known) node.bound = {std::max(node.bound.total, known->total), known->exact};
  return known.has_value();
}

// Raises a node's bound by one guess of look-ahead.
void Search::look(Node& node) {
  const std::size_t size = node.set.size();
  if (size >= thresholds_.smallest_remembered && recall(node)) return;
  node.reach = greatest_reach(node.set, node.reach, deadline_);
  node.bound.total = Floors(node.set.format(), node.reach, size).of_set(size, node.left);
  // Reach n + 1 is a possible secret that separates all n, for 2n - 1. Reach n is one that leaves
  // a single pair, or another guess that separates all, for 2n. Both meet the floor, in three
  // guesses at most.
  node.bound.exact = node.left.allow(3) && node.reach >= size + (engine_.candidates_only() ? 1 : 0);
  if (node.key) engine_.transpositions.store(*node.key, node.bound);
}

// Makes a node's value exact, or at least `limit`.
void Search::deepen(Node& node, Total limit) {
  if (!node.key && recall(node) && (node.bound.exact || node.bound.total >= limit)) return;
  assert(!node.bound.exact && node.bound.total < limit);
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
    node.set = own_table
                   .emplace(AnswerTable::for_subset(node.set, engine_.candidates_only(), moved_to,
                                                    deadline_))
                   .whole();
  }
  node.reach = greatest_reach(node.set, node.reach, deadline_);

  // A loose limit would make contenders of nearly all guesses, so get a good total cheaply first.
  Incumbent incumbent(limit);
  if (size <= thresholds_.largest_primed && limit > node.bound.total + 3) {
    const std::vector<Contender> own = contenders(node, limit, true);
    if (!own.empty())
      try_guess(node, *std::min_element(own.begin(), own.end()), Incumbent::last_place, incumbent);
  }

  std::vector<Contender> all = contenders(node, incumbent.limit_for(0), engine_.candidates_only());
  if (all.empty()) return incumbent.best();
  const Contender first = *std::min_element(all.begin(), all.end());
  try_guess(node, first, 0, incumbent);
  limit = incumbent.limit_for(1);
  if (limit > node.bound.total && breadth_.width != 1) {
    std::erase_if(all, [&](const Contender& c) { return c.floor >= limit; });
    all = distinct_in_order(node.set, std::move(all), breadth_.width, deadline_);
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
  // A floor above a real total would have dropped good guesses elsewhere.
  assert(total >= limit || !breadth_.is_exhaustive() ||
         total >= std::max(contender.floor, node.bound.total));
  if (total < limit) incumbent.offer(place, contender.guess, total);
}

void Search::try_rest(Node node, std::vector<Contender> rest, Incumbent& incumbent) {
  const std::size_t size = node.set.size();
  const AnswerTable& table = *node.set.table;
  std::optional<AnswerTable> own_table;
  if (rest.size() >= thresholds_.fewest_for_own_table && size >= thresholds_.smallest_own_table &&
      table.has_cells() && size < table.whole().size()) {
    std::vector<Column> moved_to;
    node.set = own_table
                   .emplace(AnswerTable::for_subset(node.set, engine_.candidates_only(), moved_to,
                                                    deadline_))
                   .whole();
    for (Contender& contender : rest) {
      contender.column = moved_to[contender.column];
      assert(contender.column != AnswerTable::dropped);
    }
  }
  const auto try_one = [&](std::size_t i) { try_guess(node, rest[i], i + 1, incumbent); };
  if (size >= thresholds_.smallest_shared) {
    engine_.workers.for_each(rest.size(), try_one);
  } else {
    for (std::size_t i = 0; i < rest.size(); ++i) try_one(i);
  }
}

// The sum of the parts' values is a lower bound throughout. It is raised by ever dearer means
// until it reaches the limit or all the values are exact.
Total Search::evaluate(const Node& node, const Partition& partition, Total limit) {
  const Floors floors(node.set.format(), node.reach, node.set.size());
  const GuessesLeft left = node.left.after_one();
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
  const auto weight = [&](const Node& part) {
    return part.bound.exact
               ? 0
               : static_cast<Total>(std::min(part.set.size(), thresholds_.heaviest_part));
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
