// Branch and bound over sets of secrets. docs/solver.md defines the terms.
//
// The least total of a set is the least over its guesses, and the total of a guess is one for each
// secret plus the least totals of its parts. So two searches call each other: steps 1 to 9 search a
// set by trying its guesses, and steps 10 to 16 search a guess by raising the bounds of its parts.
//
// Each is given a `limit`, which is the total to beat. It finds the exact total if that is below
// the limit, and otherwise stops at a lower bound that reaches it. Nearly all the time goes into
// the second case, refuting guesses, so the cheapest arguments come first.

#include "core/solver/search/search.hpp"

#include <cassert>

#include "core/solver/search/bound_allocator.hpp"
#include "core/solver/search/frame.hpp"
#include "core/solver/search/look_ahead.hpp"
#include "core/solver/search/ordering.hpp"

namespace bulls {
namespace {

class BranchAndBound {
 public:
  BranchAndBound(Engine& engine, SearchWidth search_width, Deadline deadline,
                 SharedProgress* shared_progress = nullptr)
      : engine_(engine),
        thresholds_(engine.thresholds),
        search_width_(search_width),
        deadline_(deadline),
        shared_progress_(shared_progress),
        look_ahead_(engine, search_width, deadline) {}

  std::optional<BestGuess> search_root(Node& node, Total limit);
  std::optional<BestGuess> search_set(Node& node, Total limit, bool is_root = false);
  Total search_guess(const Node& node, std::span<const Subset> subsets, Total limit,
                     std::vector<Node>& parts);

 private:
  std::optional<BestGuess> store_result(Frame& frame, Total limit);
  void try_guess(Frame& frame, const BoundedGuess& bounded, std::size_t place,
                 GuessScratch& scratch);
  Total solve_parts(std::span<Node> parts, Total sum);
  Total survey_parts(std::span<Node> parts, Total sum, Total limit);
  Total search_parts(std::span<Node> parts, Total sum, Total limit);

  Engine& engine_;
  const Thresholds& thresholds_;
  SearchWidth search_width_;
  Deadline deadline_;
  SharedProgress* shared_progress_;
  LookAheadBounds look_ahead_;
};

// The first set must give a guess as well as a total, and the transposition table holds no guesses.
std::optional<BestGuess> BranchAndBound::search_root(Node& node, Total limit) {
  look_ahead_.recall(node);
  if (node.bound.total >= limit) return std::nullopt;
  if (node.bound.exact) {
    if (const auto best = search_set(node, node.bound.total + 1, true)) return best;
    // A narrow search may have reached that total in an image of the set, whose guesses came in
    // another order. This set then has to be searched afresh.
    assert(!search_width_.is_exhaustive());
    node.bound.exact = false;
  }
  return search_set(node, limit, true);
}

// Makes the node's bound exact, or at least `limit`. Returns the best guess if this call found one
// below the limit. At the root, whose guess is played, that is the first of the best in a fixed
// order.
std::optional<BestGuess> BranchAndBound::search_set(Node& node, Total limit, bool is_root) {
  // Step 1. Look the set up in the transposition table, unless an earlier step has. Other guesses
  // often lead to the same set or to an image of it, and what was proved there holds here.
  if (!node.key && look_ahead_.recall(node) && (node.bound.exact || node.bound.total >= limit))
    return std::nullopt;

  deadline_.check();
  const std::size_t size = node.set.size();
  // If all the guesses are put in order, the earlier wins a tie, whichever thread is faster.
  const bool orders_all = is_root || size >= thresholds_.smallest_ordered;
  Frame frame(engine_, node, limit, orders_all, shared_progress_);

  // Step 2. In a small set with a loose limit, try one possible secret before anything else. Its
  // total is cheap to find and nearly the best, so the survey can drop far more guesses.
  if (!node.survey && size <= thresholds_.largest_with_secret_first &&
      limit > node.bound.total + 3) {
    if (const std::optional<BoundedGuess> secret = look_ahead_.promising_secret(node, limit)) {
      frame.scorer.emplace(node.set);
      try_guess(frame, *secret, Incumbent::last_place, frame.scratch);
    }
  }
  if (frame.is_settled()) return store_result(frame, limit);

  // Step 3. Survey the set: give each guess a lower bound from the sizes of its parts. Some guess
  // has to come first, so the least of these is a lower bound for the set, and may settle it.
  const Total to_beat = frame.incumbent.limit_for(0);
  if (!node.survey || node.survey->horizon() < to_beat)
    look_ahead_.survey(node, to_beat, GuessSurvey::Extent::whole);
  if (frame.is_settled()) return store_result(frame, limit);

  // Step 4. Drop the guesses whose lower bound reaches the limit. Of guesses that a symmetry makes
  // equal, keep one, since they have the same total. For a few guesses in a small set, though,
  // finding the symmetries takes longer than trying them all.
  std::vector<BoundedGuess> guesses = node.survey->guesses_below(to_beat);
  const Ordering ordering(engine_, node.set, deadline_);
  const bool are_few = guesses.size() < 8 && size < thresholds_.smallest_surveyed;
  if (!search_width_.sampled && (!are_few || search_width_.width)) ordering.keep_distinct(guesses);

  // Step 5. Put the most promising guesses first, because the sooner the best total is found, the
  // lower the limit is for the rest. A narrow search keeps only the first few, and proves nothing.
  if (search_width_.width) {
    ordering.keep_best(search_width_, guesses);
  } else {
    ordering.put_first(orders_all ? guesses.size() : ordering.worth_estimating(), guesses);
  }
  if (guesses.empty()) return store_result(frame, limit);

  // Step 6. Give the set an answer table of its own, if enough guesses will use it. The parts of
  // every guess are then scanned in a compact table, with the guesses that suit this set first.
  frame.choose_table(guesses.size(), deadline_);

  // Step 7. Search the first guess alone. It is usually the best, so its total is the limit that
  // all the others need. If it meets the set's lower bound, no other can beat it.
  frame.begin_guesses(guesses, search_width_, is_root);
  const auto try_guess_at = [&](std::size_t index, GuessScratch& scratch) {
    try_guess(frame, guesses[index], frame.place_of(index), scratch);
    frame.reporter.count_guess();
  };
  try_guess_at(0, frame.scratch);
  if (frame.is_settled(1)) return store_result(frame, limit);

  // Step 8. Refute the other guesses. One that proves better lowers the limit for those after it.
  frame.for_each_later_guess(try_guess_at);
  return store_result(frame, limit);
}

std::optional<BestGuess> BranchAndBound::store_result(Frame& frame, Total limit) {
  Node& node = frame.node;
  const std::optional<BestGuess> best = frame.incumbent.best();
  frame.reporter.end_guesses();
  if (node.bound.exact) return best;  // The root was searched only to find its guess.

  // Step 9. Store the result. Every guess has been searched or dropped, so the best total is
  // exact. If none was below the limit, the limit is a lower bound.
  node.bound = best ? Bound{best->total, true} : Bound{std::max(limit, node.bound.total)};
  look_ahead_.remember(node);
  frame.reporter.report_set();
  return best;
}

// Makes the guess the frame's best if it beats the limit. The lower `place` wins a tie.
void BranchAndBound::try_guess(Frame& frame, const BoundedGuess& bounded, std::size_t place,
                               GuessScratch& scratch) {
  const Node& node = frame.node;
  const Code guess = bounded.guess;

  // Step 10. Skip the guess if a known bound refutes it. The limit may have fallen since step 4,
  // and a checkpoint may hold what an earlier run proved.
  const Total limit = frame.incumbent.limit_for(place);
  const Total lower_bound = std::max(bounded.lower_bound, node.bound.total);
  if (lower_bound >= limit || frame.reporter.saved_bound(guess) >= limit) return;

  // Step 11. Split the set by the guess's answers, and search the parts.
  deadline_.check();
  const Total total =
      search_guess(node, scratch.partition.split(*frame.scorer, guess), limit, scratch.parts);
  // A lower bound above a real total would have dropped good guesses elsewhere.
  assert(total >= limit || total >= lower_bound || !search_width_.is_exhaustive());
  if (total < limit) frame.incumbent.offer(place, guess, total);
  frame.reporter.report_guess(guess, total, limit);

  // The bound stays true, and saves the work if the set is searched again with a higher limit. A
  // narrow search must forget it, or it would try another guess in the place of this one.
  if (node.survey && search_width_.is_exhaustive()) node.survey->raise(bounded.column, total);
}

// The total of the guess that leaves these `subsets`, or a lower bound that is at least `limit`.
// Throughout, `sum` is the cost of the guess itself plus the bounds of its parts. Each step raises
// those bounds by dearer means than the last, and the guess is refuted once `sum` reaches `limit`.
Total BranchAndBound::search_guess(const Node& node, std::span<const Subset> subsets, Total limit,
                                   std::vector<Node>& parts) {
  // Step 12. Bound each part by its size. No guess has more reach in a part than in the whole set,
  // which limits how fast the part can be split. One or two secrets need no search at all.
  const GuessesLeft left = node.left.after_one();
  Total sum = engine_.costs.of_first_guess(node.set.size(), node.left);
  parts.clear();
  for (const Subset& part : subsets) {
    const std::size_t reach = std::min(node.reach.ceiling(), part.size() + 1);
    const Total lower_bound = engine_.costs.lower_bound(part.size(), reach, left);
    sum += lower_bound;
    if (!engine_.costs.is_trivial(part.size(), left))
      parts.emplace_back(part, left, reach, lower_bound).depth = node.depth + 1;
  }
  if (sum >= limit || parts.empty()) return sum;

  // Step 13. Scan the parts for their own reach, which is mostly less, or look them up. This
  // refutes most guesses. A part that one guess nearly separates gets its exact total here.
  sum = look_ahead_.by_reach(parts, sum, limit);
  if (sum >= limit) return sum;

  std::erase_if(parts, [](const Node& part) { return part.bound.exact; });
  std::sort(parts.begin(), parts.end(),
            [](const Node& a, const Node& b) { return a.set.size() > b.set.size(); });
  if (limit == impossible) return solve_parts(parts, sum);
  sum = survey_parts(parts, sum, limit);
  return sum < limit ? search_parts(parts, sum, limit) : sum;
}

// Step 14. With no total to beat yet, bounds are of no use, so solve every part in full. Only a
// part that cannot be solved in the guesses left ends this early. The largest come first, since
// they are the likeliest to be such a part.
Total BranchAndBound::solve_parts(std::span<Node> parts, Total sum) {
  std::atomic<Total> total = sum;
  const bool uses_threads = parts.size() > 1 && parts[1].set.size() >= thresholds_.smallest_shared;
  engine_.for_each(parts.size(), uses_threads, [&](std::size_t i) {
    if (total >= impossible) return;
    Node part = std::move(parts[i]);
    const Total before = part.bound.total;
    search_set(part, impossible);
    total += part.bound.total - before;
  });
  return total;
}

// Step 15. Otherwise, survey the large parts, as step 3 would. In a large part no guess splits the
// secrets as evenly as a bound from reach supposes, so the real sizes prove more.
Total BranchAndBound::survey_parts(std::span<Node> parts, Total sum, Total limit) {
  for (Node& part : parts) {
    if (sum >= limit || part.set.size() < thresholds_.smallest_surveyed) break;
    sum -= part.bound.total;
    if (!part.key) look_ahead_.recall(part);
    if (!part.bound.exact && sum + part.bound.total < limit) {
      look_ahead_.survey(part, limit - sum, GuessSurvey::Extent::least);
      look_ahead_.remember(part);
    }
    sum += part.bound.total;
  }
  return sum;
}

// Step 16. Search the parts, from step 1, each for only a share of the shortfall. If the sum is 10
// short of the limit, raising five bounds by 2 is far cheaper than finding one exact total. This
// ends when the sum reaches the limit, or when every part is exact and the guess has beaten it.
Total BranchAndBound::search_parts(std::span<Node> parts, Total sum, Total limit) {
  BoundAllocator allocator(parts, deadline_);
  const auto is_open = [](const Node& part) { return !part.bound.exact; };
  while (sum < limit && std::any_of(parts.begin(), parts.end(), is_open)) {
    const std::vector<Total> shares = allocator.plan(limit - sum);
    // Small parts go first, so that the large ones are asked only once.
    for (std::size_t i = parts.size(); i-- > 0 && sum < limit;) {
      if (shares[i] == 0) continue;
      Node& part = parts[i];
      const Total wanted = part.bound.total + std::min(shares[i], limit - sum);
      sum -= part.bound.total;
      search_set(part, wanted);
      sum += part.bound.total;
      // Its exact total fell short of its share, so the rest has to be shared out again.
      if (part.bound.total < wanted) break;
    }
  }
  return sum;
}

}  // namespace

Search::Search(Engine& engine, std::span<const Code> secrets, std::optional<std::size_t> width,
               Deadline deadline, std::span<const Code> good_guesses)
    : engine_(engine),
      thresholds_(engine.thresholds),
      search_width_{width},
      deadline_(deadline),
      table_(first_table(secrets, good_guesses)) {
  assert(!secrets.empty() && std::is_sorted(secrets.begin(), secrets.end()));
}

AnswerTable Search::first_table(std::span<const Code> secrets, std::span<const Code> good_guesses) {
  std::vector<Code> all(secrets.begin(), secrets.end());
  const auto add = [&](std::span<const Code> guesses) {
    deadline_.check();
    std::set_difference(guesses.begin(), guesses.end(), secrets.begin(), secrets.end(),
                        std::back_inserter(all));
  };
  const AllowedGuesses allowed = engine_.guesses_in(secrets);
  if (allowed.kinds_with_others() > thresholds_.most_guesses(search_width_.width.has_value())) {
    const std::size_t count = thresholds_.sampled_guesses / (good_guesses.empty() ? 1 : 8);
    add(sample_guesses(allowed.dead_symbols(), count, good_guesses));
    search_width_.sampled = true;
  } else if (engine_.groups_guesses(allowed)) {
    return {engine_.scorer, std::move(all), secrets.size(),
            engine_.grouped_guesses.get(allowed.dead_symbols(), deadline_)};
  } else {
    all.reserve(static_cast<std::size_t>(allowed.kinds()));
    allowed.for_each_batch_with_others(engine_.guess_lists, add);
  }
  return {engine_.scorer, std::move(all), secrets.size()};
}

Node Search::root(GuessesLeft left) {
  const Subset set = table_.whole();
  // Trying first guesses one by one would otherwise score the whole set again for each.
  table_.keep_cells_within(engine_.table_bytes);
  const std::size_t reach = set.format().greatest_reach_in(set.size());
  return {set, left, reach, engine_.costs.lower_bound(set.size(), reach, left)};
}

std::optional<BestGuess> Search::best_guess(GuessesLeft left, Total limit,
                                            SharedProgress* shared_progress) {
  Node node = root(left);
  return BranchAndBound(engine_, search_width_, deadline_, shared_progress)
      .search_root(node, limit);
}

Total Search::total_with(Code guess, GuessesLeft left, Total limit) {
  if (!left.allow(1)) return impossible;
  const Node node = root(left);
  GuessScratch scratch;
  return BranchAndBound(engine_, search_width_, deadline_)
      .search_guess(node, scratch.partition.split(SetScorer(node.set), guess), limit,
                    scratch.parts);
}

std::vector<BoundedGuess> Search::first_guesses(GuessesLeft left, Total limit) {
  assert(search_width_.is_exhaustive());
  if (!left.allow(1)) return {};
  const Node node = root(left);
  const GuessSurvey survey({node.set, node.reach.ceiling(), left, limit}, engine_.costs, deadline_);
  std::vector<BoundedGuess> guesses = survey.guesses_below(limit);
  const Ordering ordering(engine_, node.set, deadline_);
  ordering.keep_distinct(guesses);
  ordering.put_first(guesses.size(), guesses);
  return guesses;
}

}  // namespace bulls
