#include "core/solver/jobs/merger.hpp"

#include <algorithm>

#include "core/rules/scoring.hpp"
#include "core/solver/driver/driver.hpp"

namespace bulls {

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
