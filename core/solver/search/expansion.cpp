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
      is_ordered_(breaks_ties || size_ >= thresholds_.smallest_ordered),
      incumbent_(limit, is_ordered_) {}

std::optional<BestGuess> Prover::Expansion::best_guess() {
  prover_.deadline_.check();
  engine_.nodes.fetch_add(1, std::memory_order_relaxed);
  prime();
  const Total limit = incumbent_.limit_for(0);
  if (!is_settled() && (!node_.survey || node_.survey->horizon() < limit))
    prover_.look_ahead_.survey(node_, limit);
  if (is_settled()) return incumbent_.best();

  const std::vector<Contender> contenders = line_up();
  if (contenders.empty()) return incumbent_.best();
  choose_table(contenders.size());
  if (engine_.ledger) page_.emplace(*engine_.ledger, node_.set, node_.left, prover_.breadth_);
  try_all(contenders);
  if (page_) page_->finish();
  return incumbent_.best();
}

// A loose limit would make contenders of nearly all guesses, so get a good total cheaply first.
void Prover::Expansion::prime() {
  const Total limit = incumbent_.limit_for(0);
  if (node_.survey || size_ > thresholds_.largest_primed || limit <= node_.bound.total + 3 ||
      engine_.candidates_only())
    return;
  node_.reach.finish(node_.set, prover_.deadline_);
  const GuessSurvey few(
      {node_.set, node_.reach.ceiling(), node_.left, limit, node_.set.table->own_blocks()},
      engine_.costs, prover_.deadline_);
  const std::vector<Contender> best = few.contenders(std::min(limit, few.least_floor() + 1));
  if (best.empty()) return;
  answerer_.emplace(node_.set);
  try_guess(best.front(), Incumbent::last_place, bench_);
}

std::vector<Contender> Prover::Expansion::line_up() const {
  const Ordering ordering(node_.set, engine_.estimates, prover_.deadline_);
  const Breadth breadth = prover_.breadth_;
  std::vector<Contender> contenders = node_.survey->contenders(incumbent_.limit_for(0));
  // For a few guesses in a small set, finding the symmetries takes longer than trying them all.
  const bool is_brief = contenders.size() < 8 && size_ < thresholds_.smallest_surveyed;
  if (!breadth.sampled && (!is_brief || breadth.width)) ordering.keep_distinct(contenders);
  if (breadth.width) {
    const std::size_t shortlisted =
        std::min(*breadth.width, contenders.size()) * thresholds_.shortlisted;
    contenders.resize(ordering.put_first(shortlisted, contenders));
    if (breadth.sampled) ordering.keep_first_of_each_kind(contenders);
    contenders.resize(std::min(*breadth.width, contenders.size()));
  } else if (is_ordered_) {
    ordering.put_first(contenders.size(), contenders);
  } else {
    ordering.put_first(size_ > thresholds_.smallest_own_table ? thresholds_.shortlisted : 1,
                       contenders);
  }
  return contenders;
}

// A table of the node's own pays if many guesses will read it, or the one above has no cells.
void Prover::Expansion::choose_table(std::size_t guesses) {
  const AnswerTable& table = *node_.set.table;
  const bool pays = !table.has_cells() || (guesses >= thresholds_.fewest_for_own_table &&
                                           size_ >= thresholds_.smallest_own_table);
  if (pays && size_ < table.whole().size() && table.bytes_for(size_) <= engine_.table_bytes) {
    own_table_.emplace(AnswerTable::for_subset(node_.set, node_.survey->reach_by_column()));
    answerer_.emplace(own_table_->whole());
  } else if (!answerer_) {
    answerer_.emplace(node_.set);
  }
}

void Prover::Expansion::try_all(std::span<const Contender> contenders) {
  Scoreboard::Entry tally(prover_.scoreboard_, node_.depth, contenders.size());
  const auto try_at = [&](std::size_t place, Bench& bench) {
    try_guess(contenders[place], place, bench);
    tally.count_one();
  };
  try_at(0, bench_);
  if (incumbent_.limit_for(1) <= node_.bound.total) return;
  if (size_ < thresholds_.smallest_shared) {
    for (std::size_t place = 1; place < contenders.size(); ++place) try_at(place, bench_);
    return;
  }
  // Most guesses are refuted in a microsecond or two, so a thread takes a run of them.
  const std::size_t run =
      std::clamp<std::size_t>(contenders.size() / std::max<std::size_t>(size_ / 4, 32), 1, 64);
  engine_.workers.for_each((contenders.size() - 1 + run - 1) / run, [&](std::size_t index) {
    Bench bench;
    const std::size_t first = 1 + index * run;
    for (std::size_t place = first; place < std::min(first + run, contenders.size()); ++place)
      try_at(place, bench);
  });
}

void Prover::Expansion::try_guess(const Contender& contender, std::size_t place, Bench& bench) {
  const Total limit = incumbent_.limit_for(place);
  const Total floor = std::max(contender.floor, node_.bound.total);
  if (floor >= limit || (page_ && page_->bound_of(contender.guess) >= limit)) return;
  prover_.deadline_.check();
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): it is made before any guess is tried.
  const std::span<const Subset> parts = bench.partition.split(*answerer_, contender.guess);
  const Total total = prover_.evaluate(node_, parts, limit, bench.parts);
  // A floor above a real total would have dropped good guesses elsewhere.
  assert(total >= limit || total >= floor || !prover_.breadth_.is_exhaustive());
  if (total < limit) {
    incumbent_.offer(place, contender.guess, total);
    if (prover_.scoreboard_ != nullptr && node_.depth == 0) prover_.scoreboard_->offer_upper(total);
  }
  if (page_) page_->note(contender.guess, total);
  // A narrow search would put another guess in the place of one that it has refuted.
  if (node_.survey && prover_.breadth_.is_exhaustive())
    node_.survey->raise(contender.column, total);
}

}  // namespace bulls
