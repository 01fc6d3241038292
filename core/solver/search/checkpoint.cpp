#include "core/solver/search/checkpoint.hpp"

#include <utility>

#include "core/rules/answer_type.hpp"
#include "core/rules/notation.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// Keeps a checkpoint to 20 MB or so.
constexpr std::size_t most_results = 1 << 20;
// An entry that an earlier search saved does not say how long it took, so it is given this time.
constexpr std::chrono::seconds cost_of_earlier_work{1};

// The bounds of guesses hold only for the set itself and not for its images, so this key is not
// the canonical one.
SetKey plain_key(std::span<const Code> set, SetKey key) {
  for (const Code secret : set) key.add(secret);
  key.add(SetKey::Fact::open_set, 0);
  return key;
}

constexpr std::string_view any_version = "bulls checkpoint ";
constexpr std::size_t word_bytes = 8;
constexpr std::size_t bound_bytes = 4;
constexpr std::size_t entry_bytes = 2 * word_bytes + bound_bytes;

// The lowest byte first, on every machine.
void put(std::string& bytes, std::uint64_t number, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i) & 0xFF);
}

std::uint64_t take(std::string_view& bytes, std::size_t size) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < size; ++i)
    number |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
  bytes.remove_prefix(size);
  return number;
}

Error damaged() {
  return bad_input(msg("this checkpoint is damaged; restore a copy, or name another file"));
}

// In words that a person can compare.
std::string name_of(const Proof& proof) {
  const auto& [variant, options, start] = proof;
  std::string name = "--rules " + variant.rules.identity();
  const AnswerType& type = type_of(variant.answer_kind);
  if (!type.is_default()) name.append(" --answers ").append(type.name);
  if (variant.guess_policy == GuessPolicy::candidates) name += " --candidates-only";
  if (variant.guess_policy == GuessPolicy::consistent) name += " --hard (consistent)";
  if (variant.guess_policy == GuessPolicy::hints) name += " --hard (hints)";
  if (variant.guess_policy == GuessPolicy::any) name += " --free-guesses";
  if (options.objective == Objective::worst) name += " --objective worst";
  if (options.width) name += formatted(" --width {}", *options.width);
  if (options.max_guesses) name += formatted(" --max-guesses {}", *options.max_guesses);
  if (!start.turns().empty()) name += ' ' + Notation(variant.rules).format(start.turns());
  return name;
}

// Release 1.2 wrote `--hard` for candidates only, and `--easy` for colours.
std::string in_present_terms(std::string_view name) {
  const std::vector<std::string_view> all = words(name);
  return join(all, " ", [&](const std::string_view& word) -> std::string_view {
    const bool names_its_rule = &word != &all.back() && (&word + 1)->starts_with('(');
    if (word == "--hard" && !names_its_rule) return "--candidates-only";
    return word == "--easy" ? "--answers colours" : word;
  });
}

Guesses replayed(const Proof& proof, std::string_view text) try {
  const Variant& variant = proof.variant;
  const Notation notation(variant.rules);
  Guesses guesses;
  for (const std::string_view word : words(text)) guesses.push_back(notation.parse_guess(word));
  walk(variant.answer_kind, proof.start, guesses, [&](const Step& step) {
    // An opening may have an empty hole, though the search may not choose such a guess.
    if (step.depth == 0
            ? variant.objection_to(step.guess, step.turns).has_value()
            : narrowest_policy(variant.rules, step.guess, step.turns) > variant.guess_policy)
      throw damaged();
  });
  return guesses;
} catch (const Error&) {
  throw damaged();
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

void CheckpointLog::keep_strategy(const Guesses& guesses) {
  const std::lock_guard lock(mutex_);
  strategies_[guesses.front()] = guesses;
}

std::vector<Guesses> CheckpointLog::strategies() const {
  const std::lock_guard lock(mutex_);
  std::vector<Guesses> all;
  all.reserve(strategies_.size());
  for (const auto& [opening, guesses] : strategies_) all.push_back(guesses);
  return all;
}

CheckpointLog::OpenSet::OpenSet(CheckpointLog& checkpoint_log, std::span<const Code> set,
                                GuessesLeft left, SearchWidth search_width, SetKey restriction)
    : checkpoint_log_(checkpoint_log),
      key_(plain_key(set, restriction), set.size(), left, search_width),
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

std::string write_checkpoint(const Proof& proof, const Checkpoint& checkpoint) {
  std::string bytes = formatted("{}2\n{}\n", any_version, name_of(proof));
  for (const std::string& build : checkpoint.builds) bytes += "build: " + build + '\n';
  const Notation notation(proof.variant.rules);
  for (const Guesses& guesses : checkpoint.strategies)
    bytes += "strategy: " + join(guesses, " ", [&](Code guess) { return notation.format(guess); }) +
             '\n';
  bytes += '\n';
  for (const auto& [key, bound] : checkpoint.entries) {
    put(bytes, key.bits().high, word_bytes);
    put(bytes, key.bits().low, word_bytes);
    put(bytes,
        static_cast<std::uint64_t>(2 * std::min(bound.total, impossible) + (bound.exact ? 1 : 0)),
        bound_bytes);
  }
  put(bytes, checksum(bytes), word_bytes);
  return bytes;
}

Checkpoint read_checkpoint(const Proof& proof, std::string_view bytes) {
  if (!bytes.starts_with(any_version))
    throw bad_input(msg("this is not a checkpoint; name a file that does not exist yet"));
  std::string_view seal = bytes.substr(bytes.size() - word_bytes);
  bytes.remove_suffix(word_bytes);
  if (take(seal, word_bytes) != checksum(bytes)) throw damaged();
  const auto take_line = [&] {
    const std::size_t end = bytes.find('\n');
    if (end == std::string_view::npos) throw damaged();
    return std::exchange(bytes, bytes.substr(end + 1)).substr(0, end);
  };
  const std::string_view format = take_line().substr(any_version.size());
  if (format != "1" && format != "2")
    throw bad_input(msg("this checkpoint needs a newer version of bulls"));
  if (const std::string name = in_present_terms(take_line()); name != name_of(proof)) {
    throw bad_input(
        msg("this is the checkpoint of another proof, {}; give those options, or name another file",
            printable(name.substr(0, 200))));
  }
  Checkpoint checkpoint;
  if (format == "1") checkpoint.builds = {"1.2.0 or earlier"};
  for (std::string_view line; format == "2" && !(line = take_line()).empty();) {
    const std::string_view value = line.substr(line.find(' ') + 1);
    if (line.starts_with("build: ")) {
      checkpoint.builds.emplace_back(value);
    } else {
      checkpoint.strategies.push_back(replayed(proof, value));
    }
  }
  if (bytes.size() % entry_bytes != 0) throw damaged();
  while (!bytes.empty()) {
    const SetKey key{take(bytes, word_bytes), take(bytes, word_bytes)};
    const auto packed = static_cast<Total>(take(bytes, bound_bytes));
    checkpoint.entries.emplace_back(TranspositionKey(key), Bound{packed / 2, packed % 2 == 1});
  }
  return checkpoint;
}

}  // namespace bulls
