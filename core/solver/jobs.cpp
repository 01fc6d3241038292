#include "core/solver/jobs.hpp"

#include <algorithm>

#include "core/rules/scoring.hpp"
#include "core/solver/job_text.hpp"
#include "core/solver/search.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

constexpr std::size_t most_first_guesses = 16;
constexpr std::size_t most_slices = 64;
// Smaller sets are solved in about the time that it takes to start a process.
constexpr std::size_t smallest_sliced = 200;

// A job must see every guess, or its result would prove nothing.
Search exhaustive_search(Solver& solver, const Position& position) {
  Search search(solver.engine(), position.secrets, unlimited, {});
  if (!search.is_exhaustive())
    throw bad_input(msg("these rules have too many guesses for a proof"));
  return search;
}

void add_slices(Solver& solver, const Position& position, Job job, std::vector<Job>& jobs) {
  if (position.secrets.size() >= smallest_sliced) {
    const std::size_t left = solver.guesses_left(position);
    // Jobs cannot tell each other their best totals, so each starts from a good one.
    const std::optional<BestGuess> known =
        Search(solver.engine(), position.secrets, 3, {}).best_guess(left);
    if (known) job.limit = known->total + 1;
    const std::size_t guesses =
        exhaustive_search(solver, position).first_guesses(left, job.limit).size();
    job.slices =
        std::clamp<std::size_t>(guesses, 1, std::min(most_slices, position.secrets.size() / 32));
  }
  for (job.slice = 0; job.slice < job.slices; ++job.slice) jobs.push_back(job);
}

}  // namespace

Position Job::position() const {
  std::vector<Turn> all = turns;
  if (first) all.push_back(*first);
  return Position::after(rules, std::move(all));
}

std::vector<Job> split_proof(Solver& solver, const Position& start) {
  Job job;
  job.rules = solver.rules();
  job.options = solver.options();
  job.turns = start.turns;
  std::vector<Job> jobs;
  const std::vector<Contender> firsts =
      exhaustive_search(solver, start).first_guesses(solver.guesses_left(start));
  if (firsts.empty()) throw no_strategy(solver.options());
  if (firsts.size() > most_first_guesses || start.secrets.size() < smallest_sliced) {
    add_slices(solver, start, job, jobs);
  } else {
    for (const Contender& first : firsts) {
      for (Part& part : split(job.rules, start.secrets, first.guess, job.options.level)) {
        if (job.rules.is_win(part.answer)) continue;
        job.first = {first.guess, part.answer};
        add_slices(solver, start.then(first.guess, std::move(part)), job, jobs);
      }
    }
  }
  std::uint64_t proof = 0;
  for (const Job& each : jobs) proof = checksum(to_text(each), proof);
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    jobs[i].proof = proof;
    jobs[i].number = i;
    jobs[i].count = jobs.size();
  }
  return jobs;
}

JobResult work_on(Solver& solver, const Job& job) {
  const Position position = job.position();
  const std::size_t left = solver.guesses_left(position);
  Search search = exhaustive_search(solver, position);
  std::optional<BestGuess> best;
  if (job.slices == 1) {
    best = search.best_guess(left, job.limit);
  } else {
    const std::vector<Contender> guesses = search.first_guesses(left, job.limit);
    for (std::size_t i = job.slice; i < guesses.size(); i += job.slices) {
      const Total limit = best ? best->total : job.limit;
      const Total total = search.total_with(guesses[i].guess, left, limit);
      if (total < limit) best = {guesses[i].guess, total};
    }
  }
  return {job, best ? build_strategy_from(solver, position, best->guess) : Guesses{}};
}

void Merger::add(JobResult result) {
  const Job& job = result.job;
  if (!by_number_.empty() && by_number_.begin()->second.result.job.proof != job.proof) {
    throw bad_input(msg("this result belongs to another proof"));
  }
  if (by_number_.contains(job.number)) return;
  Total total = impossible;
  if (!result.guesses.empty()) {
    total = static_cast<Total>(
        count_guesses(job.rules, job.options.level, job.position(), result.guesses).total());
  }
  const std::size_t number = job.number;
  by_number_.emplace(number, Entry{std::move(result), total});
}

void Merger::require_all() const {
  if (by_number_.empty()) throw bad_input(msg("no results found"));
  const std::size_t count = by_number_.begin()->second.result.job.count;
  if (by_number_.size() == count) return;
  std::size_t first_missing = 0;
  while (by_number_.contains(first_missing)) ++first_missing;
  throw bad_input(msg_n("{} result of {} is missing: that of job {}",
                        "{} results of {} are missing, the first for job {}",
                        count - by_number_.size(), count, first_missing + 1));
}

const Job& Merger::any_job() const {
  require_all();
  return by_number_.begin()->second.result.job;
}

Guesses Merger::strategy() const {
  require_all();
  // By first guess, then by answer in the order of a strategy. Jobs without a first guess make one
  // group of one part.
  std::map<std::optional<Code>, std::map<std::uint32_t, const Entry*>> best_by_part;
  for (const auto& [number, entry] : by_number_) {
    const std::optional<Turn>& first = entry.result.job.first;
    const Entry*& best = first ? best_by_part[first->guess][answer_rank(first->answer)]
                               : best_by_part[std::nullopt][0];
    if (best == nullptr || entry.total < best->total) best = &entry;
  }
  Guesses best;
  Total least = impossible;
  for (const auto& [guess, parts] : best_by_part) {
    Guesses guesses;
    if (guess) guesses.push_back(*guess);
    Total total = 0;  // Less the first guess itself, which costs the same whichever it is.
    for (const auto& part : parts) {
      total += part.second->total;
      guesses.insert(guesses.end(), part.second->result.guesses.begin(),
                     part.second->result.guesses.end());
    }
    if (total >= least) continue;
    least = total;
    best = std::move(guesses);
  }
  if (best.empty()) throw no_strategy(any_job().options);
  return best;
}

}  // namespace bulls
