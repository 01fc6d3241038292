#include "core/solver/search/search.hpp"

#include <cassert>

#include "core/solver/search/ordering.hpp"

namespace bulls {

Search::Search(Engine& engine, std::span<const Code> secrets, std::optional<std::size_t> width,
               Deadline deadline, std::span<const Code> good_guesses)
    : engine_(engine),
      thresholds_(engine.thresholds),
      search_width_{width},
      deadline_(deadline),
      table_(first_table(secrets, good_guesses)) {
  assert(!secrets.empty() && std::is_sorted(secrets.begin(), secrets.end()));
}

AnswerTable Search::first_table(std::span<const Code> secrets, std::span<const Code> good_guesses) {
  std::vector<Code> all(secrets.begin(), secrets.end());
  const auto add = [&](std::span<const Code> guesses) {
    deadline_.check();
    std::set_difference(guesses.begin(), guesses.end(), secrets.begin(), secrets.end(),
                        std::back_inserter(all));
  };
  if (!engine_.candidates_only()) {
    const DeadSymbols dead(engine_.variant, secrets);
    if (dead.kinds() <= thresholds_.most_guesses(search_width_.width.has_value())) {
      if (engine_.groups_guesses(dead))
        return {engine_.scorer, std::move(all), secrets.size(),
                engine_.grouped_guesses.get(dead, deadline_)};
      all.reserve(static_cast<std::size_t>(dead.kinds()));
      engine_.guess_lists.for_each_batch(dead, add);
    } else {
      add(sample_guesses(
          dead,
          good_guesses.empty() ? thresholds_.sampled_guesses : thresholds_.sampled_guesses / 8,
          good_guesses));
      search_width_.sampled = true;
    }
  }
  return {engine_.scorer, std::move(all), secrets.size()};
}

Node Search::root(GuessesLeft left) {
  const Subset set = table_.whole();
  // Trying first guesses one by one would otherwise score the whole set again for each.
  table_.keep_cells_within(engine_.table_bytes);
  const std::size_t reach = set.format().greatest_reach_in(set.size());
  return {set, left, reach, engine_.costs.lower_bound(set.size(), reach, left)};
}

std::optional<BestGuess> Search::best_guess(GuessesLeft left, Total limit,
                                            SharedProgress* shared_progress) {
  Node node = root(left);
  return Prover(engine_, search_width_, deadline_, shared_progress).best_guess(node, limit);
}

Total Search::total_with(Code guess, GuessesLeft left, Total limit) {
  if (!left.allow(1)) return impossible;
  return Prover(engine_, search_width_, deadline_).total_with(root(left), guess, limit);
}

std::vector<BoundedGuess> Search::first_guesses(GuessesLeft left, Total limit) {
  assert(search_width_.is_exhaustive());
  if (!left.allow(1)) return {};
  const Node node = root(left);
  const GuessSurvey survey({node.set, node.reach.ceiling(), left, limit}, engine_.costs, deadline_);
  std::vector<BoundedGuess> guesses = survey.guesses_below(limit);
  const Ordering ordering(node.set, engine_.estimates, deadline_);
  ordering.keep_distinct(guesses);
  ordering.put_first(guesses.size(), guesses);
  return guesses;
}

}  // namespace bulls
