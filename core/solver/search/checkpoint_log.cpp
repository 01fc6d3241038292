#include "core/solver/search/checkpoint_log.hpp"

namespace bulls {
namespace {

// Keeps a checkpoint to 20 MB or so.
constexpr std::size_t most_results = 1 << 20;
// What is known only to have been worth keeping once.
constexpr std::chrono::seconds cost_of_earlier_work{1};

// Of the set itself and not of an image, in which the guesses would be others.
SetKey plain_key(const Subset& set) {
  SetKey key;
  for (const Row row : set.rows) key.add(set.table->secret(row));
  key.add(SetKey::Fact::page, 0);
  return key;
}

}  // namespace

CheckpointLog::CheckpointLog(const Entries& earlier, TranspositionTable& transpositions,
                             const Thresholds& thresholds)
    : transpositions_(transpositions),
      is_resumed_(!earlier.empty()),
      shortest_paged_(thresholds.shortest_paged),
      shortest_noted_(thresholds.shortest_noted) {
  for (const auto& [key, bound] : earlier) {
    transpositions.store(key, bound);
    keep(key, {bound, cost_of_earlier_work});
  }
}

void CheckpointLog::note(const TranspositionKey& set, Bound bound, Clock::time_point start) {
  const Clock::duration cost = Clock::now() - start;
  if (cost < shortest_noted_.load()) return;
  const std::lock_guard lock(mutex_);
  keep(set, {bound, cost});
}

void CheckpointLog::keep(const TranspositionKey& key, Result result) {
  const auto [place, is_new] = results_.emplace(key, result);
  Result& kept = place->second;
  if (!is_new) kept = {stronger(kept.bound, result.bound), kept.cost + result.cost};
  while (results_.size() > most_results) {
    shortest_noted_ = 2 * shortest_noted_.load() + std::chrono::milliseconds(1);
    std::erase_if(results_,
                  [&](const auto& entry) { return entry.second.cost < shortest_noted_.load(); });
  }
}

CheckpointLog::Entries CheckpointLog::entries() const {
  const std::lock_guard lock(mutex_);
  Entries all;
  for (const auto& [key, result] : results_) all.emplace_back(key, result.bound);
  for (const Page* page : pages_)
    all.insert(all.end(), page->entries_.begin(), page->entries_.end());
  return all;
}

CheckpointLog::Page::Page(CheckpointLog& checkpoint_log, const Subset& set, GuessesLeft left,
                          SearchWidth search_width)
    : checkpoint_log_(checkpoint_log),
      key_(plain_key(set), set.size(), left, search_width),
      is_resumed_(checkpoint_log.is_resumed_ && checkpoint_log.transpositions_.find(key_)) {}

CheckpointLog::Page::~Page() {
  if (entries_.empty()) return;
  const std::lock_guard lock(checkpoint_log_.mutex_);
  checkpoint_log_.pages_.erase(this);
  if (is_finished_) return;
  for (const auto& [key, bound] : entries_)
    checkpoint_log_.keep(key, {bound, cost_of_earlier_work});
}

Total CheckpointLog::Page::bound_of(Code guess) const {
  return is_resumed_
             ? checkpoint_log_.transpositions_.find(key_.with_guess(guess)).value_or(Bound{}).total
             : 0;
}

void CheckpointLog::Page::note(Code guess, Total bound) {
  if (!is_resumed_ && Clock::now() - start_ < checkpoint_log_.shortest_paged_) return;
  const std::lock_guard lock(checkpoint_log_.mutex_);
  if (entries_.empty()) {
    checkpoint_log_.pages_.insert(this);
    entries_.emplace_back(key_, Bound{1});  // Says only that the set has a page.
  }
  entries_.emplace_back(key_.with_guess(guess), Bound{std::min(bound, impossible)});
}

}  // namespace bulls
