#include "core/solver/search/expansion.hpp"

#include <cassert>

#include "core/solver/search/ordering.hpp"

namespace bulls {

Prover::Expansion::Expansion(Prover& prover, Node& node, Total limit, bool breaks_ties)
    : prover_(prover),
      engine_(prover.engine_),
      thresholds_(prover.thresholds_),
      node_(node),
      size_(node.set.size()),
      breaks_ties_(breaks_ties),
      is_ordered_(breaks_ties || size_ >= thresholds_.smallest_ordered),
      incumbent_(limit, is_ordered_) {}

std::optional<BestGuess> Prover::Expansion::best_guess() {
  prover_.deadline_.check();
  engine_.nodes.fetch_add(1, std::memory_order_relaxed);
  try_a_secret_first();
  const Total limit = incumbent_.limit_for(0);
  if (!is_settled() && (!node_.survey || node_.survey->horizon() < limit))
    prover_.look_ahead_.survey(node_, limit, GuessSurvey::Extent::whole);
  if (is_settled()) return incumbent_.best();

  const std::vector<BoundedGuess> guesses = guesses_to_try();
  if (guesses.empty()) return incumbent_.best();
  choose_table(guesses.size());
  if (engine_.checkpoint_log)
    open_set_.emplace(*engine_.checkpoint_log, node_.set, node_.left, prover_.search_width_);
  try_all(guesses);
  if (open_set_) open_set_->finish();
  return incumbent_.best();
}

// A loose limit would make candidate guesses of nearly all guesses, so get a good total cheaply
// first.
void Prover::Expansion::try_a_secret_first() {
  const Total limit = incumbent_.limit_for(0);
  if (node_.survey || size_ > thresholds_.largest_with_secret_first ||
      limit <= node_.bound.total + 3 || engine_.candidates_only())
    return;
  node_.reach.finish(node_.set, prover_.deadline_);
  const GuessSurvey few(
      {node_.set, node_.reach.ceiling(), node_.left, limit, GuessSurvey::Extent::own_blocks},
      engine_.costs, prover_.deadline_);
  const std::vector<BoundedGuess> best = few.guesses_below(std::min(limit, few.least_bound() + 1));
  if (best.empty()) return;
  set_scorer_.emplace(node_.set);
  try_guess(best.front(), Incumbent::last_place, scratch_);
}

std::vector<BoundedGuess> Prover::Expansion::guesses_to_try() const {
  const Ordering ordering(node_.set, engine_.estimates, prover_.deadline_);
  const SearchWidth search_width = prover_.search_width_;
  std::vector<BoundedGuess> guesses = node_.survey->guesses_below(incumbent_.limit_for(0));
  // For a few guesses in a small set, finding the symmetries takes longer than trying them all.
  const bool is_brief = guesses.size() < 8 && size_ < thresholds_.smallest_surveyed;
  if (!search_width.sampled && (!is_brief || search_width.width)) ordering.keep_distinct(guesses);
  if (search_width.width) {
    const std::size_t shortlisted =
        std::min(*search_width.width, guesses.size()) * thresholds_.shortlisted;
    guesses.resize(ordering.put_first(shortlisted, guesses));
    if (search_width.sampled) ordering.keep_first_of_each_kind(guesses);
    guesses.resize(std::min(*search_width.width, guesses.size()));
  } else if (is_ordered_) {
    ordering.put_first(guesses.size(), guesses);
  } else {
    ordering.put_first(size_ > thresholds_.smallest_own_table ? thresholds_.shortlisted : 1,
                       guesses);
  }
  return guesses;
}

// A table of the node's own pays if many guesses will read it, or the one above has no cells.
void Prover::Expansion::choose_table(std::size_t guesses) {
  const AnswerTable& table = *node_.set.table;
  const std::size_t fewest =
      table.is_grouped() ? thresholds_.fewest_for_grouped_table : thresholds_.fewest_for_own_table;
  const bool pays =
      !table.has_cells() || (guesses >= fewest && size_ >= thresholds_.smallest_own_table);
  if (pays && size_ < table.whole().size() && table.bytes_for(size_) <= engine_.table_bytes) {
    own_table_.emplace(
        AnswerTable::for_subset(node_.set, node_.survey->reach_by_column(), prover_.deadline_));
    set_scorer_.emplace(own_table_->whole());
  } else if (!set_scorer_) {
    set_scorer_.emplace(node_.set);
  }
}

void Prover::Expansion::try_all(std::span<const BoundedGuess> guesses) {
  SharedProgress::Entry tally(prover_.shared_progress_, node_.depth, guesses.size());
  const std::vector<Code> secrets = breaks_ties_ ? node_.set.secrets() : std::vector<Code>();
  const auto try_at = [&](std::size_t index, ThreadScratch& scratch) {
    // The most promising word is tried first, but loses a tie to a more familiar one.
    const Code guess = guesses[index].guess;
    const std::size_t rank = breaks_ties_ ? engine_.rules().rank_among_equals(
                                                guess, std::ranges::binary_search(secrets, guess))
                                          : 0;
    try_guess(guesses[index], rank * guesses.size() + index, scratch);
    tally.count_one();
  };
  try_at(0, scratch_);
  if (incumbent_.limit_for(1) <= node_.bound.total) return;
  if (size_ < thresholds_.smallest_shared) {
    for (std::size_t place = 1; place < guesses.size(); ++place) try_at(place, scratch_);
    return;
  }
  // Most guesses are refuted in a microsecond or two, so a thread takes a run of them.
  const std::size_t run =
      std::clamp<std::size_t>(guesses.size() / std::max<std::size_t>(size_ / 4, 32), 1, 64);
  engine_.workers.for_each((guesses.size() - 1 + run - 1) / run, [&](std::size_t index) {
    ThreadScratch scratch;
    const std::size_t first = 1 + index * run;
    for (std::size_t place = first; place < std::min(first + run, guesses.size()); ++place)
      try_at(place, scratch);
  });
}

void Prover::Expansion::try_guess(const BoundedGuess& bounded, std::size_t place,
                                  ThreadScratch& scratch) {
  const Total limit = incumbent_.limit_for(place);
  const Total lower_bound = std::max(bounded.lower_bound, node_.bound.total);
  if (lower_bound >= limit || (open_set_ && open_set_->bound_of(bounded.guess) >= limit)) return;
  prover_.deadline_.check();
  // The scorer is made before any guess is tried.
  const std::span<const Subset> parts = scratch.partition.split(*set_scorer_, bounded.guess);
  const Total total = prover_.evaluate(node_, parts, limit, scratch.parts);
  // A lower bound above a real total would have dropped good guesses elsewhere.
  assert(total >= limit || total >= lower_bound || !prover_.search_width_.is_exhaustive());
  if (total < limit) {
    incumbent_.offer(place, bounded.guess, total);
    if (prover_.shared_progress_ != nullptr && node_.depth == 0)
      prover_.shared_progress_->offer_upper(total);
  }
  if (open_set_) open_set_->note(bounded.guess, total);
  // A narrow search would put another guess in the place of one that it has refuted.
  if (node_.survey && prover_.search_width_.is_exhaustive())
    node_.survey->raise(bounded.column, total);
}

}  // namespace bulls
