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
  key.add(SetKey::Fact::open_set, 0);
  return key;
}

}  // namespace

CheckpointLog::CheckpointLog(const Entries& earlier, TranspositionTable& transpositions,
                             const Thresholds& thresholds)
    : transpositions_(transpositions),
      is_resumed_(!earlier.empty()),
      shortest_saved_open_set_(thresholds.shortest_saved_open_set),
      shortest_saved_result_(thresholds.shortest_saved_result) {
  for (const auto& [key, bound] : earlier) {
    transpositions.store(key, bound);
    keep(key, {bound, cost_of_earlier_work});
  }
}

void CheckpointLog::note(const TranspositionKey& set, Bound bound, Clock::time_point start) {
  const Clock::duration cost = Clock::now() - start;
  if (cost < shortest_saved_result_.load()) return;
  const std::lock_guard lock(mutex_);
  keep(set, {bound, cost});
}

void CheckpointLog::keep(const TranspositionKey& key, Result result) {
  const auto [place, is_new] = results_.emplace(key, result);
  Result& kept = place->second;
  if (!is_new) kept = {stronger(kept.bound, result.bound), kept.cost + result.cost};
  while (results_.size() > most_results) {
    shortest_saved_result_ = 2 * shortest_saved_result_.load() + std::chrono::milliseconds(1);
    std::erase_if(results_, [&](const auto& entry) {
      return entry.second.cost < shortest_saved_result_.load();
    });
  }
}

CheckpointLog::Entries CheckpointLog::entries() const {
  const std::lock_guard lock(mutex_);
  Entries all;
  for (const auto& [key, result] : results_) all.emplace_back(key, result.bound);
  for (const OpenSet* open_set : open_sets_)
    all.insert(all.end(), open_set->entries_.begin(), open_set->entries_.end());
  return all;
}

CheckpointLog::OpenSet::OpenSet(CheckpointLog& checkpoint_log, const Subset& set, GuessesLeft left,
                                SearchWidth search_width)
    : checkpoint_log_(checkpoint_log),
      key_(plain_key(set), set.size(), left, search_width),
      is_resumed_(checkpoint_log.is_resumed_ && checkpoint_log.transpositions_.find(key_)) {}

CheckpointLog::OpenSet::~OpenSet() {
  if (entries_.empty()) return;
  const std::lock_guard lock(checkpoint_log_.mutex_);
  checkpoint_log_.open_sets_.erase(this);
  if (is_finished_) return;
  for (const auto& [key, bound] : entries_)
    checkpoint_log_.keep(key, {bound, cost_of_earlier_work});
}

Total CheckpointLog::OpenSet::bound_of(Code guess) const {
  return is_resumed_
             ? checkpoint_log_.transpositions_.find(key_.with_guess(guess)).value_or(Bound{}).total
             : 0;
}

void CheckpointLog::OpenSet::note(Code guess, Total bound) {
  if (!is_resumed_ && Clock::now() - start_ < checkpoint_log_.shortest_saved_open_set_) return;
  const std::lock_guard lock(checkpoint_log_.mutex_);
  if (entries_.empty()) {
    checkpoint_log_.open_sets_.insert(this);
    entries_.emplace_back(key_, Bound{1});  // Says only that the set is open.
  }
  entries_.emplace_back(key_.with_guess(guess), Bound{std::min(bound, impossible)});
}

}  // namespace bulls
