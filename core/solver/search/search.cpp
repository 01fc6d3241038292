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
#include "core/solver/search/ordering.hpp"

namespace bulls {
namespace {

class BranchAndBound {
 public:
  explicit BranchAndBound(const SearchContext& context, SharedProgress* shared_progress = nullptr)
      : engine_(context.engine),
        thresholds_(engine_.thresholds),
        search_width_(context.width),
        deadline_(context.deadline),
        shared_progress_(shared_progress) {}

  std::optional<BestGuess> search_root(Node& node, Total limit);
  std::optional<BestGuess> search_set(Node& node, Total limit);
  Total search_guess(const Node& node, Nodes& parts, Total sum, Total limit);

 private:
  static std::optional<BestGuess> store_result(Frame& frame, Total limit);
  void try_guess(Frame& frame, const BoundedGuess& bounded, std::size_t place);
  Total solve_parts(Nodes& parts, Total sum);
  [[nodiscard]] Total survey_parts(const Nodes& parts, Total sum, Total limit) const;
  Total search_parts(const Nodes& parts, Total sum, Total limit);

  Engine& engine_;
  const Thresholds& thresholds_;
  SearchWidth search_width_;
  Deadline deadline_;
  SharedProgress* shared_progress_;
};

// The first set must give a guess as well as a total, and the transposition table holds no guesses.
std::optional<BestGuess> BranchAndBound::search_root(Node& node, Total limit) {
  node.recall();
  if (node.bound.total >= limit) return std::nullopt;
  if (node.bound.exact) {
    if (const auto best = search_set(node, node.bound.total + 1)) return best;
    if (search_width_.is_exhaustive()) require_agreement(node.bound.total, impossible);
    // A narrow search may have reached that total in an image of the set, whose guesses came in
    // another order. This set then has to be searched afresh.
    node.bound.exact = false;
  }
  return search_set(node, limit);
}

// Makes the node's bound exact, or at least `limit`. Returns the best guess if this call found one
// below the limit. At the root, whose guess is played, that is the first of the best in a fixed
// order.
std::optional<BestGuess> BranchAndBound::search_set(Node& node, Total limit) {
  // Step 1. Look the set up in the transposition table, unless an earlier step has. Other guesses
  // often lead to the same set or to an image of it, and what was proved there holds here.
  if (!node.key && node.recall() && (node.bound.exact || node.bound.total >= limit))
    return std::nullopt;

  deadline_.check();
  const std::size_t size = node.size();
  const bool is_root = node.depth == 0;
  // If all the guesses are put in order, the earlier wins a tie, whichever thread is faster.
  const bool orders_all = is_root || size >= thresholds_.smallest_ordered;
  Frame frame(engine_, node, limit, orders_all, shared_progress_);

  // Step 2. If the limit is loose, try one promising guess before anything else. Its total is
  // nearly the best, so the survey can drop far more guesses. In a large set it is better to wait
  // for the estimates of step 5, and a narrow search soon gets those anyway.
  constexpr std::size_t largest_if_narrow = 40;
  const std::size_t largest =
      search_width_.is_exhaustive() ? thresholds_.smallest_ordered : largest_if_narrow;
  if (limit > node.bound.total + 3 && size <= largest) {
    if (const std::optional<BoundedGuess> guess = node.promising_guess(limit))
      try_guess(frame, *guess, Incumbent::last_place);
  }
  if (frame.is_settled()) return store_result(frame, limit);

  // Step 3. Survey the set: give each guess a lower bound from the sizes of its parts. Some guess
  // has to come first, so the least of these is a lower bound for the set, and may settle it.
  const Total to_beat = frame.incumbent.limit_for(0);
  if (!node.survey || node.survey->horizon() < to_beat) node.survey_to(to_beat, false);
  if (frame.is_settled()) return store_result(frame, limit);

  // Step 4. Drop the guesses whose lower bound reaches the limit. Of guesses that a symmetry makes
  // equal, keep one, since they have the same total. For a few guesses in a small set, though,
  // finding the symmetries takes longer than trying them all.
  std::vector<BoundedGuess> guesses = node.survey->guesses_below(to_beat);
  const Ordering ordering(engine_, node, deadline_);
  const bool are_few = guesses.size() < 8 && size < thresholds_.smallest_surveyed;
  if (!node.survey->is_distinct() && !search_width_.sampled && (!are_few || search_width_.width))
    ordering.keep_distinct(guesses);

  // Step 5. Put the most promising guesses first, because the sooner the best total is found, the
  // lower the limit is for the rest. Under a limit that is tight for the size of the set, there is
  // seldom one to find. A narrow search keeps only the first few, and proves nothing.
  if (search_width_.width) {
    ordering.keep_best(search_width_, guesses);
  } else if (!is_root && to_beat <= node.bound.total + 3 + static_cast<Total>(size / 10)) {
    ordering.put_first(1, guesses);
  } else {
    ordering.put_first(orders_all ? guesses.size() : ordering.worth_estimating(), guesses);
  }
  if (guesses.empty()) return store_result(frame, limit);

  // Step 6. Lay the set out for splitting it by so many guesses.
  node.prepare(guesses.size());

  // Step 7. Search the first guess alone. It is usually the best, so its total is the limit that
  // all the others need. If it meets the set's lower bound, no other can beat it.
  frame.begin_guesses(guesses, search_width_, is_root);
  const auto try_guess_at = [&](std::size_t index) {
    // Finding the place of a word takes time, and is of no use if even the first could not save it.
    if (guesses[index].lower_bound < frame.incumbent.limit_for(0))
      try_guess(frame, guesses[index], frame.place_of(index));
  };
  try_guess_at(0);
  frame.reporter.count_guesses(1);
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
  node.remember();
  frame.reporter.report_set();
  return best;
}

// Makes the guess the frame's best if it beats the limit. The lower `place` wins a tie.
void BranchAndBound::try_guess(Frame& frame, const BoundedGuess& bounded, std::size_t place) {
  const Node& node = frame.node;
  const Code guess = bounded.guess;

  // Step 10. Skip the guess if its bound refutes it, since the limit may have fallen since step 4.
  const Total limit = frame.incumbent.limit_for(place);
  const Total lower_bound = std::max(bounded.lower_bound, node.bound.total);
  if (lower_bound >= limit) return;

  // Step 11. Split the set by the guess's answers.
  //
  // Step 12. Bound each part by its size. No guess has more reach in a part than in the whole set,
  // which limits how fast the part can be split. One or two secrets need no search at all.
  //
  // Step 13. Scan the parts for their own reach, which is mostly less. This refutes most guesses.
  // A part that one guess nearly separates gets its exact total here.
  deadline_.check();
  Nodes parts;
  Total total = node.bound_parts(bounded, limit, parts);
  if (total < limit) {
    // A checkpoint may hold what an earlier run proved.
    if (frame.reporter.saved_bound(guess) >= limit) return;
    total = search_guess(node, parts, total, limit);
    // A lower bound above a real total would have dropped good guesses elsewhere.
    if (total < lower_bound && search_width_.is_exhaustive()) require_agreement(lower_bound, total);
    if (total < limit) frame.incumbent.offer(place, guess, total);
    frame.reporter.report_guess(guess, total, limit);
  }

  // The bound stays true, and saves the work if the set is searched again with a higher limit. A
  // narrow search must forget it, or it would try another guess in the place of this one.
  if (node.survey && search_width_.is_exhaustive()) node.survey->raise(bounded.column, total);
}

// The total of the guess that leaves these `parts`, or a lower bound that is at least `limit`.
// Throughout, `sum` is the cost of the guess itself plus the bounds of its parts. Each step raises
// those bounds by dearer means than the last, and the guess is refuted once `sum` reaches `limit`.
Total BranchAndBound::search_guess(const Node& node, Nodes& parts, Total sum, Total limit) {
  for (const auto& part : parts) part->depth = node.depth + 1;
  std::sort(parts.begin(), parts.end(),
            [](const auto& a, const auto& b) { return a->size() > b->size(); });
  if (limit == impossible) return solve_parts(parts, sum);
  sum = survey_parts(parts, sum, limit);
  return sum < limit ? search_parts(parts, sum, limit) : sum;
}

// Step 14. With no total to beat yet, bounds are of no use, so solve every part in full. Only a
// part that cannot be solved in the guesses left ends this early. The largest come first, since
// they are the likeliest to be such a part.
Total BranchAndBound::solve_parts(Nodes& parts, Total sum) {
  std::atomic<Total> total = sum;
  const bool uses_threads = parts.size() > 1 && parts[1]->size() >= thresholds_.smallest_shared;
  engine_.for_each(parts.size(), uses_threads, [&](std::size_t i) {
    if (total >= impossible) return;
    const std::unique_ptr<Node> part = std::move(parts[i]);
    const Total before = part->bound.total;
    search_set(*part, impossible);
    total += part->bound.total - before;
  });
  return total;
}

// Step 15. Otherwise, survey the large parts, as step 3 would. In a large part no guess splits the
// secrets as evenly as a bound from reach supposes, so the real sizes prove more.
Total BranchAndBound::survey_parts(const Nodes& parts, Total sum, Total limit) const {
  // The fewer answers there are, the sooner a part outgrows what its reach can prove.
  const std::size_t smallest =
      std::min(thresholds_.smallest_surveyed, engine_.scorer.format.most_answers() * 7 / 3);
  for (const auto& part : parts) {
    if (sum >= limit || part->size() < smallest) break;
    sum -= part->bound.total;
    if (!part->key) part->recall();
    if (!part->bound.exact && sum + part->bound.total < limit) {
      part->survey_to(limit - sum, true);
      part->remember();
    }
    sum += part->bound.total;
  }
  return sum;
}

// Step 16. Search the parts, from step 1, each for only a share of the shortfall. If the sum is 10
// short of the limit, raising five bounds by 2 is far cheaper than finding one exact total. This
// ends when the sum reaches the limit, or when every part is exact and the guess has beaten it.
Total BranchAndBound::search_parts(const Nodes& parts, Total sum, Total limit) {
  BoundAllocator allocator(parts, engine_.rules());
  const auto is_open = [](const auto& part) { return !part->bound.exact; };
  while (sum < limit && std::any_of(parts.begin(), parts.end(), is_open)) {
    const std::vector<Total> shares = allocator.plan(limit - sum);
    // Small parts go first, so that the large ones are asked only once.
    for (std::size_t i = parts.size(); i-- > 0 && sum < limit;) {
      if (shares[i] == 0) continue;
      Node& part = *parts[i];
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

Search::Search(Engine& engine, const AllowedGuesses& allowed, std::optional<std::size_t> width,
               Deadline deadline, std::span<const Code> good_guesses)
    : context_{engine, {width}, deadline, allowed.restriction()},
      size_(allowed.secrets().size()),
      roots_(choose_guesses(allowed, good_guesses)) {
  assert(size_ > 0 && std::ranges::is_sorted(allowed.secrets()));
}

std::unique_ptr<RootMaker> Search::choose_guesses(const AllowedGuesses& allowed,
                                                  std::span<const Code> good_guesses) {
  Engine& engine = context_.engine;
  const std::span<const Code> secrets = allowed.secrets();
  context_.width.sampled = allowed.kinds_with_others() >
                           engine.thresholds.most_guesses(context_.width.width.has_value());
  if (!context_.width.sampled && engine.searches_by_multiset(allowed)) {
    if (auto roots = roots_by_multiset(engine, secrets, context_.deadline)) return roots;
  }
  std::vector<Code> all(secrets.begin(), secrets.end());
  const auto add = [&](std::span<const Code> guesses) {
    context_.deadline.check();
    std::set_difference(guesses.begin(), guesses.end(), secrets.begin(), secrets.end(),
                        std::back_inserter(all));
  };
  if (context_.width.sampled) {
    const std::size_t count = engine.thresholds.sampled_guesses / (good_guesses.empty() ? 1 : 8);
    allowed.pass_on(sample_guesses(allowed.dead_symbols(), count, good_guesses), add);
  } else {
    all.reserve(static_cast<std::size_t>(allowed.kinds()));
    allowed.for_each_batch_with_others(engine.guess_lists, add);
  }
  if (allowed.restriction().hints())
    group_by_symbols(engine.rules(), secrets, std::span(all).subspan(secrets.size()));
  return roots_by_table(engine, std::move(all), secrets.size());
}

std::unique_ptr<Node> Search::root(GuessesLeft left) {
  const std::size_t reach = context_.engine.scorer.format.greatest_reach_in(size_);
  return roots_->make(context_, left, reach, context_.engine.costs.lower_bound(size_, reach, left));
}

std::optional<BestGuess> Search::best_guess(GuessesLeft left, Total limit,
                                            SharedProgress* shared_progress) {
  return BranchAndBound(context_, shared_progress).search_root(*root(left), limit);
}

Total Search::total_with(Code guess, GuessesLeft left, Total limit) {
  if (!left.allow(1)) return impossible;
  const std::unique_ptr<Node> node = root(left);
  node->prepare(1);
  Nodes parts;
  const Total sum = node->bound_parts(BoundedGuess(guess), limit, parts);
  return sum < limit ? BranchAndBound(context_).search_guess(*node, parts, sum, limit) : sum;
}

std::vector<BoundedGuess> Search::first_guesses(GuessesLeft left, Total limit) {
  assert(context_.width.is_exhaustive());
  if (!left.allow(1)) return {};
  const std::unique_ptr<Node> node = root(left);
  node->survey_to(limit, false);
  std::vector<BoundedGuess> guesses = node->survey->guesses_below(limit);
  const Ordering ordering(context_.engine, *node, context_.deadline);
  ordering.keep_distinct(guesses);
  ordering.put_first(guesses.size(), guesses);
  return guesses;
}

void require_agreement(Total proved, Total found) {
  if (proved == found) return;
  throw Error(Failure::system,
              msg("the search contradicts itself, so nothing is proved; try again without any "
                  "checkpoint, and report this fault with the totals {} and {}",
                  proved, found));
}

}  // namespace bulls
