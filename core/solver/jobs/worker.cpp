#include "core/solver/jobs/worker.hpp"

#include <algorithm>

namespace bulls {

Search exhaustive_search(Engine& engine, const Position& position, Deadline deadline) {
  Search search(engine, position.secrets(), std::nullopt, deadline);
  if (!search.search_width().is_exhaustive())
    throw bad_input(msg("these rules have too many guesses for a proof"));
  return search;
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

}  // namespace bulls
