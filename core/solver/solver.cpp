#include "core/solver/solver.hpp"

#include "core/solver/driver/driver.hpp"
#include "core/solver/driver/few_tries.hpp"
#include "core/solver/jobs/jobs.hpp"
#include "core/solver/search/checkpoint.hpp"

namespace bulls {

namespace {

Error no_try_left() {
  return {Failure::no, msg("the turns have used up all the tries")};
}

}  // namespace

std::vector<std::string_view> kernel_names() {
  std::vector<std::string_view> names;
  for (const Kernels* kernels : supported_kernels()) names.push_back(kernels->name);
  return names;
}

Solver::Solver(const Variant& variant, const SolverOptions& options, const Resources& resources)
    : driver_(std::make_unique<Driver>(variant, options, resources)) {}

Solver::~Solver() = default;

Advice Solver::advise(const Position& position, Deadline deadline, TriesLeft tries) {
  if (!tries || position.is_won()) return driver_->advise(position, deadline);
  if (*tries == 0) throw no_try_left();
  return advise_within_tries(*driver_, position, *tries, deadline);
}

Strategy Solver::strategy(const Position& start, Deadline deadline) {
  return driver_->solve(start, Driver::Goal::whole_strategy, deadline);
}

Ranking Solver::rank(const Position& position, RankingWanted wanted, Deadline deadline) {
  if (wanted.tries == 0 && !position.is_won()) throw no_try_left();
  return rank_guesses(*driver_, position, wanted, deadline);
}

std::vector<std::string> Solver::keep_checkpoint(const Position& start, std::string_view earlier,
                                                 const std::string& build) {
  const Checkpoint saved =
      earlier.empty() ? Checkpoint() : read_checkpoint({variant(), options(), start}, earlier);
  Engine& engine = driver_->engine();
  engine.checkpoint_log.emplace(saved.entries, engine.transpositions, engine.thresholds);
  for (const Guesses& guesses : saved.strategies) engine.checkpoint_log->keep_strategy(guesses);
  checkpoint_start_ = start;
  checkpoint_builds_ = saved.builds;
  if (std::ranges::count(saved.builds, build) == 0) checkpoint_builds_.push_back(build);
  return saved.builds;
}

std::string Solver::checkpoint() const {
  const std::optional<CheckpointLog>& log = driver_->engine().checkpoint_log;
  if (!log || !checkpoint_start_) return {};
  return write_checkpoint({variant(), options(), *checkpoint_start_},
                          {checkpoint_builds_, log->strategies(), log->entries()});
}

SearchProgress Solver::progress() const {
  return driver_->engine().shared_progress.progress();
}

JobResult Solver::work_on(const Job& job) {
  return do_job(*driver_, job);
}

GuessStats Solver::stats_of(const Position& position, Code guess, Deadline deadline) const {
  return guess_stats(driver_->engine(), position, guess, deadline);
}

std::optional<Total> Solver::known_total(const Position& position, TriesLeft tries) {
  const auto suffice_for = [&](Total total) {
    return !tries || surely_keeps_within(position.size(), total, *tries);
  };
  // The look-up is spared where the tries might matter even at two guesses a secret.
  if (!suffice_for(2 * static_cast<Total>(position.size()))) return std::nullopt;
  const std::optional<Total> total = driver_->known_total(position);
  return total && suffice_for(*total) ? total : std::nullopt;
}

bool Solver::has_in_book(const Position& position) const {
  return driver_->look_up(position).has_value();
}

const Variant& Solver::variant() const {
  return driver_->engine().variant;
}

const SolverOptions& Solver::options() const {
  return driver_->options();
}

std::uint64_t Solver::nodes() const {
  return driver_->engine().nodes;
}

Solver& Solvers::of(const Variant& variant) {
  constexpr std::size_t most_kept = 3;
  for (const auto& solver : solvers_) {
    if (solver->variant() == variant) return *solver;
  }
  if (solvers_.size() == most_kept) solvers_.erase(solvers_.begin());
  return *solvers_.emplace_back(std::make_unique<Solver>(variant, options_, resources_));
}

}  // namespace bulls
