#include "core/solver/driver/driver.hpp"
#include "core/solver/heuristics/heuristics.hpp"
#include "core/solver/search/search.hpp"

namespace bulls {
namespace {

// Allows one guess, then two, and so on, until some strategy keeps within them.
class IterativeDeepening {
 public:
  IterativeDeepening(Driver& driver, const Position& position, Driver::Goal goal, Deadline deadline)
      : driver_(driver),
        engine_(driver.engine()),
        position_(position),
        left_(driver.guesses_left(position)),
        wants_strategy_(goal == Driver::Goal::whole_strategy),
        deadline_(deadline) {}

  Strategy run() {
    for (Guesses& saved : driver_.saved_strategies(position_)) offer(std::move(saved));
    try {
      if (deadline_.has_time_limit()) find_fallback();
      for (const std::optional<std::size_t> width : widths_for(driver_, position_, deadline_))
        search(width);
    } catch (const DeadlinePassed&) {
      found_.stop = stop_at(deadline_);
    }
    return std::move(found_);
  }

 private:
  void find_fallback() {
    if (wants_strategy_ || left_.is_limited()) {
      offer(grow_by_heuristic(engine_, Method::entropy, position_, deadline_,
                              driver_.options().opening)
                .guesses);
    } else {
      found_.guesses = {
          choose_by_heuristic(engine_, Method::entropy, position_, deadline_.portion(0.5)).guess};
    }
  }

  void search(std::optional<std::size_t> width) {
    if (position_.size() > max_counted_rows) deadline_.check();
    Search search(engine_, position_, width, deadline_);
    const bool proves = search.search_width().is_exhaustive();
    // Guessing the secrets in turn after any first guess finds them all.
    const std::size_t most = found_.worst_case ? found_.worst_case->guesses : position_.size() + 1;
    for (std::size_t guesses = 1; guesses <= most && left_.allow(guesses); ++guesses) {
      if (proves) engine_.shared_progress.start(0, guesses);
      const std::optional<BestGuess> best = best_within(search, GuessesLeft(guesses));
      if (!best) continue;
      if (wants_strategy_) {
        Guesses strategy = follow(best->guess, guesses, width);
        if (strategy.empty() && !proves) continue;  // One more guess may be easier to keep within.
        offer(std::move(strategy));
      } else {
        offer({best->guess}, {guesses, static_cast<std::uint64_t>(best->total)});
      }
      if (proves) {
        const WorstCase replayed = found_.worst_case.value_or(WorstCase{});
        require_agreement(static_cast<Total>(guesses), static_cast<Total>(replayed.guesses));
        require_agreement(best->total, static_cast<Total>(replayed.secrets));
      }
      break;
    }
    found_.stop = Driver::stop_after(search.search_width());
  }

  std::optional<BestGuess> best_within(Search& search, GuessesLeft left) {
    const std::optional<Code> opening = driver_.options().opening;
    if (!opening)
      return search.best_guess(
          left, impossible,
          search.search_width().is_exhaustive() ? &engine_.shared_progress : nullptr);
    const Total at_worst = search.total_with(*opening, left);
    return at_worst < impossible ? std::optional(BestGuess{*opening, at_worst}) : std::nullopt;
  }

  // Empty if a narrow search does not find again what it found.
  Guesses follow(Code first, std::size_t guesses, std::optional<std::size_t> width) {
    return grow_unless_stuck(engine_, position_, first, [&](const Position& next) {
      if (const auto guess = find_separating_secret(engine_, next.secrets())) return guess;
      const GuessesLeft left(guesses - (next.turns().size() - position_.turns().size()));
      const auto best = Search(engine_, next, width, deadline_).best_guess(left);
      return best ? std::optional(best->guess) : std::nullopt;
    });
  }

  void offer(Guesses strategy) {
    if (strategy.empty()) return;
    const GuessCounts counts = count_guesses(engine_.variant.answer_kind, position_, strategy);
    const auto [guesses, secrets] = *counts.games_by_guesses.rbegin();
    if (!offer(std::move(strategy), {guesses, secrets})) return;
    found_.upper = static_cast<Total>(counts.total());
    if (engine_.checkpoint_log) engine_.checkpoint_log->keep_strategy(found_.guesses);
  }

  // Of two that are as good the later stands, since it comes from the wider search.
  bool offer(Guesses guesses, WorstCase worst) {
    if (!left_.allow(worst.guesses) || (found_.worst_case && *found_.worst_case < worst))
      return false;
    found_.guesses = std::move(guesses);
    found_.worst_case = worst;
    found_.upper.reset();
    return true;
  }

  Driver& driver_;
  Engine& engine_;
  const Position& position_;
  GuessesLeft left_;
  bool wants_strategy_;
  Deadline deadline_;
  Strategy found_{{0, std::nullopt, Stop::out_of_time}, {}};
};

}  // namespace

Strategy least_worst_case(Driver& driver, const Position& position, Driver::Goal goal,
                          Deadline deadline) {
  if (position.is_won()) return {{0, 0, Stop::proved, WorstCase{0, 1}}, position.secrets()};
  return IterativeDeepening(driver, position, goal, deadline).run();
}

}  // namespace bulls
