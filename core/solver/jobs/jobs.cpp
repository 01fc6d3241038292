#include "core/solver/jobs/jobs.hpp"

#include <algorithm>

#include "core/rules/scoring.hpp"
#include "core/solver/driver/driver.hpp"
#include "core/solver/jobs/text.hpp"
#include "core/solver/search/search.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

constexpr std::size_t most_slices = 64;
constexpr std::size_t deepest_opened = 1;
constexpr std::size_t scouting_width = 10;

// A job must see every guess, or its result would prove nothing. Throws if they are too many.
Search exhaustive_search(Engine& engine, const Position& position, Deadline deadline = {}) {
  Search search(engine, position.secrets(), std::nullopt, deadline);
  if (!search.search_width().is_exhaustive())
    throw bad_input(msg("these rules have too many guesses for a proof"));
  return search;
}

// Sets the job's limit and the guesses to open. Returns how many are left for slices.
std::size_t plan(Driver& driver, const Position& position, Job& job, Deadline deadline) {
  deadline.check();
  const Thresholds& thresholds = driver.engine().thresholds;
  const GuessesLeft left = driver.guesses_left(position);
  const std::size_t size = position.size();
  Search exhaustive = exhaustive_search(driver.engine(), position, deadline);
  if (job.path.empty() && size >= thresholds.smallest_opened) {
    const std::vector<BoundedGuess> all = exhaustive.first_guesses(left);
    if (!all.empty() && all.size() <= thresholds.most_opened_at_once) {
      for (const BoundedGuess& bounded : all) job.opened.push_back(bounded.guess);
      return 0;
    }
  }
  // Jobs cannot tell each other their best totals, so each starts from a good one.
  const std::optional<BestGuess> known =
      Search(driver.engine(), position.secrets(), scouting_width, deadline).best_guess(left);
  if (known) job.limit = known->total + 1;
  // The other guesses need only be refuted. This one is likely to need solving in full.
  if (known && size >= thresholds.smallest_opened && job.path.size() <= deepest_opened)
    job.opened.push_back(known->guess);
  const std::vector<BoundedGuess> guesses = exhaustive.first_guesses(left, job.limit);
  return std::max<std::size_t>(guesses.size() - std::min(guesses.size(), job.opened.size()), 1);
}

void add_jobs(Driver& driver, const Position& position, const Job& blank, std::vector<Job>& jobs,
              Planning& planning) {
  Job job = blank;
  const std::size_t size = position.size();
  const Thresholds& thresholds = driver.engine().thresholds;
  try {
    if (size >= thresholds.smallest_sliced)
      job.slices = std::min({plan(driver, position, job, planning.deadline), most_slices,
                             std::max<std::size_t>(size / thresholds.secrets_a_slice, 1)});
  } catch (const DeadlinePassed&) {
    job = blank;
    planning.is_cut_short = true;
  }
  for (job.slice = 0; job.slice < job.slices; ++job.slice) jobs.push_back(job);
  planning.jobs = jobs.size();
  for (const Code guess : job.opened) {
    for (const Position& next : position.branches(guess, job.terms.answer_kind())) {
      Job inner = blank;
      inner.path.push_back(next.turns().back());
      add_jobs(driver, next, inner, jobs, planning);
    }
  }
}

}  // namespace

Position Job::position() const {
  std::vector<Turn> all = turns;
  all.insert(all.end(), path.begin(), path.end());
  return Position(rules(), std::move(all));
}

std::vector<Job> plan_jobs(const GameTerms& terms, const SolverOptions& options,
                           const Position& start, Resources resources, Planning* planning) {
  // On one thread, so that the narrow searches, and with them the jobs, are the same every time.
  resources.threads = 1;
  Driver driver(terms.variant(), options, resources);
  Job job;
  job.terms = terms;
  job.terms.tries.reset();
  job.options = options;
  job.turns = start.turns();
  std::vector<Job> jobs;
  Planning unwatched;
  add_jobs(driver, start, job, jobs, planning != nullptr ? *planning : unwatched);
  std::uint64_t proof = 0;
  for (const Job& each : jobs) proof = checksum(to_text(each), proof);
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    jobs[i].proof = proof;
    jobs[i].number = i;
    jobs[i].count = jobs.size();
  }
  return jobs;
}

JobResult do_job(Driver& driver, const Job& job) {
  const Position position = job.position();
  if (position.is_won()) return {job, position.secrets()};
  const GuessesLeft left = driver.guesses_left(position);
  Search search = exhaustive_search(driver.engine(), position);
  std::optional<BestGuess> best;
  if (job.slices == 1 && job.opened.empty()) {
    best = search.best_guess(left, job.limit);
  } else {
    std::vector<BoundedGuess> guesses = search.first_guesses(left, job.limit);
    std::erase_if(guesses, [&](const BoundedGuess& bounded) {
      return std::find(job.opened.begin(), job.opened.end(), bounded.guess) != job.opened.end();
    });
    for (std::size_t i = job.slice; i < guesses.size(); i += job.slices) {
      const Total limit = best ? best->total : job.limit;
      const Total total = search.total_with(guesses[i].guess, left, limit);
      if (total < limit) best = {guesses[i].guess, total};
    }
  }
  return {job, best ? driver.follow(position, best->guess, std::nullopt, {}) : Guesses{}};
}

void Merger::add(JobResult result) {
  const Job& job = result.job;
  if (!first_job_) first_job_ = job;
  if (job.proof != first_job_->proof || job.terms != first_job_->terms ||
      job.count != first_job_->count) {
    throw bad_input(msg("this result belongs to another proof"));
  }
  if (!numbers_.insert(job.number).second) return;
  Node* node = &root_;
  for (const Turn& turn : job.path)
    node = &node->parts_by_opened_guess[turn.guess][answer_rank(turn.answer)];
  // An opened guess that is sure to win has no part, and so no job of its own.
  for (const Code guess : job.opened) node->parts_by_opened_guess.try_emplace(guess);
  if (result.guesses.empty()) return;
  const GuessCounts counts = count_guesses(job.terms.answer_kind(), job.position(), result.guesses);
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
    for (const Part& part : job.terms.variant().split(secrets, guess)) {
      if (job.rules().is_win(part.answer)) continue;
      const auto found = parts.find(answer_rank(part.answer));
      const Branch inner = found == parts.end() ? Branch{} : best_in(found->second, part.secrets);
      branch.total += inner.total;
      branch.guesses.insert(branch.guesses.end(), inner.guesses.begin(), inner.guesses.end());
    }
    if (branch.total < impossible) best = std::min(best, branch);
  }
  return best;
}

Strategy Merger::strategy() const {
  const Job& job = any_job();
  Branch best = best_in(root_, Position(job.rules(), job.turns).secrets());
  if (best.guesses.empty()) throw no_strategy(job.options, Stop::proved);
  return {{best.total, best.total, Stop::proved}, std::move(best.guesses)};
}

}  // namespace bulls
