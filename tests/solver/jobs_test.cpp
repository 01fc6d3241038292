#include "core/solver/jobs/jobs.hpp"
#include "core/rules/notation.hpp"
#include "core/solver/jobs/text.hpp"
#include "tests/solver/trials.hpp"

namespace bulls {
namespace {

// Each job goes through its text and gets a solver of its own, as on another machine.
std::vector<std::string> results_of(const Variant& variant, const SolverOptions& options,
                                    std::string_view turns) {
  Resources finely;
  finely.thresholds.secrets_a_job = 200;
  finely.thresholds.least_job_work = 100'000;
  std::vector<std::string> results;
  for (const Job& made :
       plan_jobs(terms_of(variant), options, position_after(variant.rules, turns), finely)) {
    const Job job = parse_job(to_text(made));
    Solver worker(job.terms.variant(), job.options);
    results.push_back(to_text(worker.work_on(job)));
  }
  return results;
}

std::uint64_t merged_total(const std::vector<std::string>& results) {
  Merger merger;
  for (const std::string& result : results) merger.add(parse_job_result(result));
  const Job& job = merger.any_job();
  return count_guesses(job.terms.answer_kind(), Position(job.rules(), job.turns),
                       merger.strategy().guesses)
      .total();
}

TEST_CASE("jobs add up to the total of one search") {
  const Rules rules = parse_rules("mastermind");
  SolverOptions options = without_book();
  CHECK(merged_total(results_of({rules}, options, "")) == 5625);
  CHECK(merged_total(results_of({}, options, "5794=0,1 3689=1,1")) == 782);
  CHECK(merged_total(results_of({}, options, "3041=1,1")) == 2992);
  CHECK(merged_total(results_of({}, options, "1234=4,0")) == 0);
  CHECK(merged_total(results_of({rules, GuessPolicy::secrets, AnswerKind::colours}, options,
                                "3232=.G.G")) == 57);
  options.max_guesses = 5;
  CHECK(merged_total(results_of({rules}, options, "")) == 5626);
}

TEST_CASE("a job that goes on from its checkpoint searches less, and has the same result") {
  Resources resources;
  resources.threads = 1;
  resources.thresholds.secrets_a_job = 200;
  resources.thresholds.least_job_work = 100'000;
  resources.thresholds.shortest_saved_result = resources.thresholds.shortest_saved_open_set = {};
  std::array<std::uint64_t, 2> nodes{};
  for (const Variant& variant :
       {Variant{parse_rules("4x5")}, Variant{parse_rules("4x6"), GuessPolicy::candidates}}) {
    for (const Job& job :
         plan_jobs(terms_of(variant), without_book(), Position(variant.rules), resources)) {
      std::string checkpoint;
      std::set<std::string> results;
      for (std::uint64_t& searched : nodes) {
        Solver worker(variant, job.options, resources);
        worker.keep_checkpoint(job.position(), checkpoint, "test");
        results.insert(to_text(worker.work_on(job)));
        checkpoint = worker.checkpoint();
        searched += worker.nodes();
      }
      CHECK(results.size() == 1);
    }
  }
  CHECK(nodes[1] < nodes[0] * 3 / 4);
}

TEST_CASE("results merge in any order and number, but only whole and of one proof") {
  const Rules rules = parse_rules("4x5");
  std::vector<std::string> results = results_of({rules}, without_book(), "");
  const std::uint64_t total = merged_total(results);
  std::reverse(results.begin(), results.end());
  results.push_back(results[0]);
  CHECK(merged_total(results) == total);
  CHECK_ERROR(merged_total({results.begin() + 2, results.end()}), "1 result of");
  CHECK_ERROR(merged_total({results[0].substr(0, results[0].size() - 1)}), "truncated");
  results.push_back(results_of({rules}, without_book(), "1122=1,1")[0]);
  CHECK_ERROR(merged_total(results), "another proof");
}

TEST_CASE("results that miss the strategy which planning found prove nothing") {
  Merger merger;
  for (const Job& job : plan_jobs(terms_of({}), without_book(), position_after({}, "3041=1,1")))
    merger.add({job, {}});
  CHECK_ERROR(merger.strategy(), "known to exist");
}

void check_jobs(Dice& dice, Trial trial) {
  const Position& start = trial.position;
  Total least = trial.least();
  if (!start.is_won() && dice.coin()) {
    const Code opening = start.secrets()[dice.between(0, start.size() - 1)];
    trial.options.opening = opening;
    least = static_cast<Total>(start.size());
    for (const Position& part : start.branches(opening, trial.variant.answer_kind))
      least +=
          NaiveSolver(trial.variant, part.turns()).least(part.secrets(), trial.left().after_one());
  }
  if (dice.coin()) {
    const Total near = std::min<Total>(least, 200) + static_cast<Total>(dice.between(0, 6)) - 4;
    trial.options.below = std::max<Total>(near, 1);
  }
  // The limits of the parts only steer, so the result must be the same under any others.
  const bool are_limits_wrong = dice.coin();
  const Resources resources = any_resources(dice);
  std::map<std::string, Total> limits;
  Merger merger;
  for (const Job& made : plan_jobs(terms_of(trial.variant), trial.options, start, resources)) {
    Job job = parse_job(to_text(made));
    if (are_limits_wrong && !job.path.empty()) {
      const auto any = static_cast<Total>(dice.between(1, 4 * job.position().size()));
      job.limit = limits.emplace(Notation(job.rules()).format(job.path), any).first->second;
    }
    const JobResult result = Solver(job.terms.variant(), job.options, resources).work_on(job);
    merger.add(parse_job_result(to_text(result)));
  }
  if (least < trial.options.below.value_or(impossible)) {
    const Guesses guesses = merger.strategy(resources).guesses;
    RC_ASSERT(trial.total_of(guesses) == least);
    RC_ASSERT(guesses.front() == trial.options.opening.value_or(guesses.front()));
  } else if (trial.options.below) {
    const Strategy none = merger.strategy(resources);
    RC_ASSERT((none.guesses.empty() && none.exact() && none.lower == trial.options.below));
  } else {
    RC_ASSERT(error_of([&] { return merger.strategy(resources); }).starts_with("no strategy"));
  }
}

TEST_CASE("jobs agree with a naive search, however a proof is cut up") {
  for_random_cases([](Dice& dice) {
    Trial trial = any_trial_of_codes(dice);
    while (trial.variant.guesses().count() > 30) trial = any_trial_of_codes(dice);
    check_jobs(dice, trial);
  });
}

// At the lowest thresholds each guess of each part is a job, and each job makes its own solver.
TEST_CASE("so they do with many guesses" * doctest::test_suite("proofs")) {
  for_random_cases([](Dice& dice) { check_jobs(dice, any_trial_of_codes(dice)); });
}

}  // namespace
}  // namespace bulls
