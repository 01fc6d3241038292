#include "core/solver/jobs/jobs.hpp"

#include <algorithm>

#include "core/rules/scoring.hpp"
#include "core/solver/jobs/job_text.hpp"
#include "core/solver/search/search.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

constexpr std::size_t most_slices = 64;
// Smaller sets are solved in not much more than the time that it takes to start a process.
constexpr std::size_t smallest_sliced = 300;
constexpr std::size_t smallest_opened = 1000;
constexpr std::size_t deepest_opened = 1;
constexpr std::size_t scouting_width = 10;
// The opening has so few kinds of guess, each so much work, that all of them are opened.
constexpr std::size_t most_opened_at_once = 16;

// A job must see every guess, or its result would prove nothing.
Search exhaustive_search(Solver& solver, const Position& position) {
  Search search(solver.engine(), position.secrets(), unlimited, {});
  if (!search.is_exhaustive())
    throw bad_input(msg("these rules have too many guesses for a proof"));
  return search;
}

// Sets the job's limit and the guesses to open. Returns how many are left for slices.
std::size_t plan(Solver& solver, const Position& position, Job& job) {
  const std::size_t left = solver.guesses_left(position);
  const std::size_t size = position.size();
  Search exhaustive = exhaustive_search(solver, position);
  if (job.path.empty() && size >= smallest_opened) {
    const std::vector<Contender> all = exhaustive.first_guesses(left);
    if (!all.empty() && all.size() <= most_opened_at_once) {
      for (const Contender& contender : all) job.opened.push_back(contender.guess);
      return 0;
    }
  }
  // Jobs cannot tell each other their best totals, so each starts from a good one.
  const std::optional<BestGuess> known =
      Search(solver.engine(), position.secrets(), scouting_width, {}).best_guess(left);
  if (known) job.limit = known->total + 1;
  // The other guesses need only be refuted. This one is likely to need solving in full.
  if (known && size >= smallest_opened && job.path.size() <= deepest_opened)
    job.opened.push_back(known->guess);
  const std::vector<Contender> contenders = exhaustive.first_guesses(left, job.limit);
  return std::max<std::size_t>(contenders.size() - job.opened.size(), 1);
}

void add_jobs(Solver& solver, const Position& position, const Job& blank, std::vector<Job>& jobs) {
  Job job = blank;
  const std::size_t size = position.size();
  if (size >= smallest_sliced)
    job.slices = std::min({plan(solver, position, job), most_slices, size / 64});
  for (job.slice = 0; job.slice < job.slices; ++job.slice) jobs.push_back(job);
  for (const Code guess : job.opened) {
    for (const Position& next : position.branches(guess, job.variant.level)) {
      Job inner = blank;
      inner.path.push_back(next.turns().back());
      add_jobs(solver, next, inner, jobs);
    }
  }
}

}  // namespace

Position Job::position() const {
  std::vector<Turn> all = turns;
  all.insert(all.end(), path.begin(), path.end());
  return Position(variant.rules, std::move(all));
}

std::vector<Job> plan_jobs(const Variant& variant, std::string_view preset,
                           const SolverOptions& options, const Position& start,
                           Resources resources) {
  // On one thread, so that the narrow searches, and with them the jobs, are the same every time.
  resources.threads = 1;
  Solver solver(variant, options, resources);
  Job job;
  job.variant = variant;
  job.preset = preset;
  job.options = options;
  job.turns = start.turns();
  std::vector<Job> jobs;
  add_jobs(solver, start, job, jobs);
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
  if (job.slices == 1 && job.opened.empty()) {
    best = search.best_guess(left, job.limit);
  } else {
    std::vector<Contender> guesses = search.first_guesses(left, job.limit);
    std::erase_if(guesses, [&](const Contender& contender) {
      return std::find(job.opened.begin(), job.opened.end(), contender.guess) != job.opened.end();
    });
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
  if (!first_job_) first_job_ = job;
  if (job.proof != first_job_->proof || job.variant != first_job_->variant ||
      job.count != first_job_->count) {
    throw bad_input(msg("this result belongs to another proof"));
  }
  if (!numbers_.insert(job.number).second) return;
  Node* node = &root_;
  for (const Turn& turn : job.path)
    node = &node->parts_by_opened_guess[turn.guess][answer_rank(turn.answer)];
  if (result.guesses.empty()) return;
  const GuessCounts counts = count_guesses(job.variant.level, job.position(), result.guesses);
  // Ties go by the guesses, so that the order of the results makes no difference.
  node->best_of_slices = std::min(node->best_of_slices,
                                  {static_cast<Total>(counts.total()), std::move(result.guesses)});
}

const Job& Merger::any_job() const {
  if (!first_job_) throw bad_input(msg("no results found"));
  if (numbers_.size() == first_job_->count) return *first_job_;
  std::size_t first_missing = 0;
  while (numbers_.contains(first_missing)) ++first_missing;
  throw bad_input(msg_n("{} result of {} is missing: that of job {}",
                        "{} results of {} are missing, the first for job {}",
                        first_job_->count - numbers_.size(), first_job_->count, first_missing + 1));
}

Merger::Branch Merger::best_in(const Node& node, const Secrets& secrets) const {
  const Job& job = any_job();
  Branch best = node.best_of_slices;
  for (const auto& [guess, parts] : node.parts_by_opened_guess) {
    Branch branch{static_cast<Total>(secrets.size()), {guess}};
    for (const Part& part : job.variant.split(secrets, guess)) {
      if (job.variant.rules.is_win(part.answer)) continue;
      const auto found = parts.find(answer_rank(part.answer));
      const Branch inner = found == parts.end() ? Branch{} : best_in(found->second, part.secrets);
      branch.total += inner.total;
      branch.guesses.insert(branch.guesses.end(), inner.guesses.begin(), inner.guesses.end());
    }
    if (branch.total < impossible) best = std::min(best, branch);
  }
  return best;
}

Guesses Merger::strategy() const {
  const Job& job = any_job();
  Branch best = best_in(root_, require_possible_secrets(job.variant.rules, job.turns));
  if (best.guesses.empty()) throw no_strategy(job.options);
  return std::move(best.guesses);
}

}  // namespace bulls
