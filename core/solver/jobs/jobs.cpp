#include "core/solver/jobs/jobs.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/scoring.hpp"
#include "core/solver/driver/driver.hpp"
#include "core/solver/jobs/text.hpp"
#include "core/solver/search/search.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

constexpr std::size_t most_slices = 1000;
// A job is one argument of a command, and the system limits its length.
constexpr std::size_t longest_slice = 2000;
constexpr std::size_t many_guesses = 100;

// A job must see every guess, or its result would prove nothing. Throws if they are too many.
Search exhaustive_search(Engine& engine, const Position& position, Deadline deadline = {}) {
  Search search(engine, position, std::nullopt, deadline);
  if (!search.search_width().is_exhaustive())
    throw bad_input(msg("these rules have too many guesses for a proof"));
  return search;
}

class Planner {
 public:
  Planner(Driver& driver, Planning& planning, const Position& start)
      : driver_(driver),
        engine_(driver.engine()),
        planning_(planning),
        scale_(engine_.thresholds.secrets_a_job),
        // The longer the proof, the more a tight limit saves, and the less finding it matters.
        width_(std::clamp<std::size_t>(pairs_in(start) >> 24, 4, 16)) {}

  // Adds the jobs that together do the work of `whole`.
  void add(const Position& position, const Job& whole, std::vector<Job>& jobs) {
    Plan plan{whole, {}};
    try {
      if (pairs_in(position) >= engine_.thresholds.least_job_work) plan = divide(position, whole);
    } catch (const DeadlinePassed&) {
      planning_.is_cut_short = true;
    }
    std::vector<Code> guesses = std::exchange(plan.job.slice, {});
    const std::size_t slices = slices_for(position.size(), guesses.size());
    // One search of a whole position is quicker than one for each of its guesses.
    if (slices == 1 && plan.job.opened.empty()) guesses = whole.slice;
    for (std::size_t first = 0; first < slices; ++first) {
      Job& job = jobs.emplace_back(plan.job);
      for (std::size_t i = first; i < guesses.size(); i += slices) job.slice.push_back(guesses[i]);
    }
    planning_.jobs = jobs.size();
    for (const auto& [part, limit] : plan.parts) {
      Job inner = whole;
      inner.path.push_back(part.turns().back());
      inner.slice.clear();
      inner.limit = limit;
      add(part, inner, jobs);
    }
  }

 private:
  struct Plan {
    Job job;                                        // Its slice has all the guesses not opened.
    std::vector<std::pair<Position, Total>> parts;  // Of the opened guesses, each with its limit.
    bool is_limit_scouted = false;
  };

  [[nodiscard]] std::uint64_t pairs_in(const Position& position) const {
    return position.size() * engine_.guesses_in(position).kinds();
  }

  // The work grows with the square of the size, and up to a point with the guesses to refute.
  [[nodiscard]] std::size_t slices_for(std::size_t size, std::size_t guesses) const {
    const std::size_t more = size * (size + std::min(guesses, 8 * size)) / (scale_ * scale_);
    if (more == 0) return 1;
    return std::max(std::min({more + 1, guesses, most_slices}), guesses / longest_slice + 1);
  }

  // The total of a good strategy, or `impossible` if it finds none under `limit`.
  Total scout(const Position& position, Total limit = impossible) {
    const Advice advice = driver_.attempt(position, width_, planning_.deadline, {}, nullptr, limit);
    const Total known = advice.upper.value_or(impossible);
    if (!advice.upper || position.size() <= scale_ || position.size() > 3 * scale_) return known;
    // At this size, solving one guess of many in full gains more than a wider search would.
    Search search = exhaustive_search(engine_, position, planning_.deadline);
    const GuessesLeft left = driver_.guesses_left(position);
    if (search.first_guesses(left, known).size() < many_guesses) return known;
    return std::min(known, search.total_with(advice.guess, left, known));
  }

  Plan divide(const Position& position, const Job& whole) {
    planning_.deadline.check();
    Plan plan{whole, {}};
    Job& job = plan.job;
    if (position.is_won()) return plan;
    const GuessesLeft left = driver_.guesses_left(position);
    Search exhaustive = exhaustive_search(engine_, position, planning_.deadline);
    if (job.slice.empty()) {
      for (const BoundedGuess& bounded : exhaustive.first_guesses(left, job.limit))
        job.slice.push_back(bounded.guess);
    }
    if (position.size() <= scale_ || job.slice.size() > engine_.thresholds.most_opened_at_once) {
      if (job.path.empty() && whole.slice.empty())
        job.limit = std::min(job.limit, scout(position, job.limit) + 1);
      return plan;
    }
    // Each of so few guesses is too much for one job, unless it is far from the limit. Far means a
    // thirteenth of a percent for each job's worth of secrets.
    Search narrow(engine_, position, width_, planning_.deadline);
    for (const Code guess : std::exchange(job.slice, {})) {
      const Total far = job.limit + job.limit * static_cast<Total>(position.size()) /
                                        static_cast<Total>(1300 * scale_);
      const bool is_leading = job.path.empty() && job.opened.size() < 2;
      if (left.allow(2) &&
          (is_leading || far >= impossible || narrow.total_with(guess, left, far) < far)) {
        open(position, guess, plan);
      } else {
        job.slice.push_back(guess);
      }
    }
    return plan;
  }

  // If the guess's best known total lies above the limit, its parts need not be solved in full.
  // They share that margin by size, and each has to prove only its known total less its share.
  void open(const Position& position, Code guess, Plan& plan) {
    const std::size_t first = plan.parts.size();
    auto total = static_cast<Total>(position.size());
    Total shared_by = 0;
    for (Position& part : position.branches(guess, engine_.variant.answer_kind)) {
      const Total known = scout(part);
      total += known;
      if (pairs_in(part) < engine_.thresholds.least_job_work) continue;
      shared_by += static_cast<Total>(part.size());
      plan.parts.emplace_back(std::move(part), known);
    }
    plan.is_limit_scouted |= total < plan.job.limit;
    plan.job.limit = std::min(plan.job.limit, total + 1);
    plan.job.opened.push_back(guess);
    // Some margin is kept back, since the parts may prove better than a narrow search found them.
    // Less is needed if the limit comes from such a search too, and so will fall as well.
    const Total kept = total / static_cast<Total>(plan.is_limit_scouted ? 1000 : 50 * width_);
    const Total margin = total < impossible ? total - kept - plan.job.limit : 0;
    for (auto& [part, limit] : std::span(plan.parts).subspan(first)) {
      limit += margin > 0 ? -margin * static_cast<Total>(part.size()) / shared_by : 1;
      limit = std::clamp<Total>(limit, 1, impossible);
    }
  }

  Driver& driver_;
  Engine& engine_;
  Planning& planning_;
  std::size_t scale_;
  std::size_t width_;
};

// The best strategy under `limit`, or no guesses.
Guesses best_below(Driver& driver, const Position& position, Total limit) {
  const auto best =
      exhaustive_search(driver.engine(), position).best_guess(driver.guesses_left(position), limit);
  return best ? driver.follow_proof(position, *best) : Guesses{};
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
  job.limit = options.below.value_or(impossible);
  if (options.opening) job.slice = {*options.opening};
  Planning unwatched;
  std::vector<Job> jobs;
  Planner(driver, planning != nullptr ? *planning : unwatched, start).add(start, job, jobs);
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
  if (job.slice.empty())
    return {job, job.opened.empty() ? best_below(driver, position, job.limit) : Guesses{}};
  Search search = exhaustive_search(driver.engine(), position);
  const GuessesLeft left = driver.guesses_left(position);
  std::optional<CheckpointLog::OpenSet> tried;
  if (Engine& engine = driver.engine(); engine.checkpoint_log) {
    tried.emplace(*engine.checkpoint_log, position.secrets(), left, search.search_width(),
                  engine.guesses_in(position).restriction().key());
  }
  std::optional<BestGuess> best;
  for (const Code guess : job.slice) {
    const Total limit = best ? best->total : job.limit;
    if (tried && tried->bound_of(guess) >= limit) continue;
    const Total total = search.total_with(guess, left, limit);
    if (tried) tried->note(guess, total);
    if (total < limit) best = {guess, total};
  }
  return {job, best ? driver.follow_proof(position, *best) : Guesses{}};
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
  for (const Turn& turn : job.path) node = &node->parts[{turn.guess, answer_rank(turn.answer)}];
  node->opened = job.opened;
  Branch best{job.limit, {}};
  if (!result.guesses.empty())
    best = branch_of(job.terms.answer_kind(), job.position(), std::move(result.guesses), job.limit);
  // Ties go by the guesses, so that the order of the results makes no difference.
  if (best < node->best_of_slices) node->best_of_slices = std::move(best);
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

Merger::Branch Merger::branch_of(AnswerKind answer_kind, const Position& position, Guesses guesses,
                                 Total limit) {
  if (guesses.empty()) return {limit, {}};
  return {static_cast<Total>(count_guesses(answer_kind, position, guesses).total()),
          std::move(guesses)};
}

Merger::Branch Merger::best_in(Driver& driver, const Node& node, const Position& position) {
  Branch best = node.best_of_slices;
  for (const Code guess : node.opened) {
    Branch branch = best_with(driver, node, position, guess, best.total);
    if (branch.total < best.total) best = std::move(branch);
  }
  return best;
}

// The best strategy that starts with an opened guess, or a lower bound of at least `limit`.
Merger::Branch Merger::best_with(Driver& driver, const Node& node, const Position& position,
                                 Code guess, Total limit) {
  const AnswerKind answer_kind = driver.engine().variant.answer_kind;
  const auto search = [&](const Position& part, Total below) {
    return branch_of(answer_kind, part, best_below(driver, part, below), below);
  };
  const std::vector<Position> parts = position.branches(guess, answer_kind);
  std::vector<Branch> branches;
  Branch whole{static_cast<Total>(position.size()), {guess}};
  for (const Position& part : parts) {
    const auto found = node.parts.find({guess, answer_rank(part.turns().back().answer)});
    // A part has no job if solving it is quicker than starting a process.
    branches.push_back(found == node.parts.end() ? search(part, impossible)
                                                 : best_in(driver, found->second, part));
    whole.total += branches.back().total;
  }
  // If a part fell short of its limit, the bounds of the others may not add up to a refutation.
  // The last answers tend to have the smallest parts, which are the cheapest to search again.
  for (std::size_t i = parts.size(); i-- > 0 && whole.total < limit;) {
    if (!branches[i].guesses.empty()) continue;
    whole.total -= branches[i].total;
    branches[i] = search(parts[i], limit - whole.total);
    whole.total += branches[i].total;
  }
  if (whole.total >= limit) return {limit, {}};
  for (const Branch& branch : branches)
    whole.guesses.insert(whole.guesses.end(), branch.guesses.begin(), branch.guesses.end());
  return whole;
}

Strategy Merger::strategy(const Resources& resources) const {
  const Job& job = any_job();
  Driver driver(job.terms.variant(), job.options, resources);
  Branch best = best_in(driver, root_, Position(job.rules(), job.turns));
  if (!best.guesses.empty())
    return {{best.total, best.total, Stop::proved}, std::move(best.guesses)};
  // A limit under the one asked for is just above the total of a strategy that planning found.
  if (best.total < job.options.below.value_or(impossible))
    throw bad_input(msg("the results miss a strategy that is known to exist; run the jobs again"));
  if (!job.options.below) throw no_strategy(job.options, Stop::proved);
  return {{best.total, std::nullopt, Stop::proved}, {}};
}

}  // namespace bulls
