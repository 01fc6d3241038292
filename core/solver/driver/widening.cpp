#include "core/solver/driver/driver.hpp"
#include "core/solver/heuristics/heuristics.hpp"
#include "core/solver/search/search.hpp"

namespace bulls {
namespace {

// Something to answer with, in case no search ends in time.
void find_fallback_strategy(Engine& engine, Findings& findings, Deadline deadline,
                            std::optional<Code> opening = std::nullopt) {
  findings.offer_growth(
      grow_by_heuristic(engine, Method::entropy, findings.position, deadline, opening));
}

// Only a whole strategy shows that a guess keeps within a limit. The cheapest often does.
void complete_cheaply(Engine& engine, Findings& findings, Code guess, Deadline deadline) {
  constexpr double secrets_grown_a_second = 1e6;
  const Position& position = findings.position;
  const bool will_be_searched = position.size() <= engine.thresholds.most_searched;
  if (!will_be_searched &&
      static_cast<double>(position.size()) > secrets_grown_a_second * deadline.seconds_left())
    return;
  findings.offer_strategy(grow(engine, position, guess, [&](const Position& next) {
    deadline.check();
    return next.secrets().front();
  }));
  if (!findings.best.guesses.empty() || will_be_searched) return;
  find_fallback_strategy(engine, findings, deadline);
  deadline.check();
}

// The same for one guess. It finds nothing where a search is sure to be quick. Throws
// `DeadlinePassed`.
void find_fallback_guess(Engine& engine, Findings& findings, GuessesLeft left, Deadline deadline) {
  const Position& position = findings.position;
  const Thresholds& thresholds = engine.thresholds;

  // Even the narrowest search scans the set a few times over.
  const AllowedGuesses allowed = engine.guesses_in(position);
  const bool is_sampled = allowed.kinds_with_others() > thresholds.most_guesses_narrow;
  const std::uint64_t scanned =
      is_sampled ? thresholds.sampled_guesses / 4 + position.size() : allowed.kinds();
  const double seconds = 4 * engine.seconds_to_scan(position.size(), scanned);
  const bool is_hopeless =
      position.size() > thresholds.most_searched || seconds > deadline.seconds_left() / 2;
  const bool is_quick = !is_sampled && 8 * seconds < deadline.seconds_left();
  if (!is_hopeless && (is_quick || find_separating_secret(engine, position.secrets()))) return;

  findings.good_guesses =
      climb(engine, Method::optimal, position, deadline.portion(is_hopeless ? 0.9 : 0.4));
  const Code guess = findings.good_guesses.front();
  if (left.is_limited()) return complete_cheaply(engine, findings, guess, deadline);
  findings.offer({guess}, std::nullopt);
}

class Widening {
 public:
  Widening(Driver& driver, Findings& findings, Driver::Goal goal, Deadline deadline)
      : driver_(driver),
        engine_(driver.engine()),
        findings_(findings),
        position_(findings.position),
        left_(driver.guesses_left(position_)),
        opening_(driver.options().opening),
        limit_(driver.options().below.value_or(impossible)),
        wants_strategy_(goal == Driver::Goal::whole_strategy),
        deadline_(deadline) {}

  Stop run() try {
    const std::optional<Advice> stored = driver_.look_up(position_);
    if (stored && !wants_strategy_ && !find_separating_secret(engine_, position_.secrets())) {
      findings_.best.lower = stored->lower;
      findings_.offer({stored->guess}, stored->upper);
      return stored->stop;
    }
    const bool is_against_clock = deadline_.has_time_limit() && !stored;
    if (wants_strategy_ && deadline_.has_time_limit())
      find_fallback_strategy(engine_, findings_, deadline_, opening_);
    if (!wants_strategy_ && is_against_clock && position_.size() > 2) {
      find_fallback_guess(engine_, findings_, left_, deadline_);
      if (position_.size() > engine_.thresholds.most_searched) return Stop::too_many_secrets;
    }

    Stop stop = Stop::proved;
    for (const auto width :
         widths_for(driver_, position_, is_against_clock ? deadline_ : Deadline())) {
      // A position that needs no search is still proved after the deadline.
      if (is_against_clock && position_.size() > max_counted_rows) deadline_.check();
      if (wants_strategy_ && !width && !stored && !opening_ && limit_ == impossible)
        find_early_bounds();
      stop = opening_ ? search_after(*opening_, width) : search(width);
    }
    return stop;
  } catch (const DeadlinePassed&) {
    if (findings_.best.guesses.empty() && !wants_strategy_ && !left_.is_limited())
      findings_.offer({climb(engine_, Method::optimal, position_, deadline_).front()},
                      std::nullopt);
    return stop_at(deadline_);
  }

 private:
  Stop search(std::optional<std::size_t> width) {
    std::mutex offering;
    const auto offer_strategy_from = [&](Code guess) {
      Guesses guesses = driver_.follow(position_, guess, width, deadline_);
      const std::lock_guard lock(offering);
      findings_.offer_strategy(std::move(guesses));
    };
    if (const std::optional<Code> guess =
            wants_strategy_ ? driver_.guess_beyond_search(position_, width, deadline_)
                            : std::nullopt) {
      offer_strategy_from(*guess);
      return Stop::narrow;
    }
    // A proof may find its best guess hours before it ends, and a checkpoint should not lose it.
    const bool saves_each = engine_.checkpoint_log && wants_strategy_ && !width;
    const SharedProgress::Listener listener(
        engine_.shared_progress, saves_each ? offer_strategy_from : std::function<void(Code)>());
    const Advice advice = driver_.attempt(position_, width, deadline_, findings_.good_guesses,
                                          &engine_.shared_progress, limit_);
    findings_.raise_lower(advice.lower);
    if (advice.upper && wants_strategy_) offer_strategy_from(advice.guess);
    if (advice.upper && !wants_strategy_) findings_.offer({advice.guess}, advice.upper);
    return advice.stop;
  }

  Stop search_after(Code opening, std::optional<std::size_t> width) {
    Search search(engine_, position_, width, deadline_);
    const bool proves = search.search_width().is_exhaustive();
    // With no limit to refute, making the strategy is all the work, and the book can help with it.
    if (limit_ < impossible && search.total_with(opening, left_, limit_) >= limit_) {
      if (proves) findings_.raise_lower(limit_);
    } else {
      findings_.offer_strategy(driver_.follow(position_, opening, width, deadline_));
      if (proves) findings_.raise_lower(findings_.best.upper.value_or(impossible));
    }
    return Driver::stop_after(search.search_width());
  }

  // A proof knows neither bound well until it ends. Before a long one, a small share of its time
  // buys a good strategy's total, and lower bounds that come ever nearer to it.
  void find_early_bounds() {
    const Thresholds& thresholds = engine_.thresholds;
    const std::uint64_t work = position_.size() * engine_.guesses_in(position_).worth_considering();
    if (work < 2 * thresholds.provable_work) return;

    const bool is_long = work >= thresholds.long_work;
    if (engine_.checkpoint_log && !deadline_.has_time_limit()) {
      search(is_long ? 2 : 1);  // A checkpoint needs the strategy as well as its total.
    } else if (!findings_.best.upper) {
      driver_.attempt(position_, is_long ? 2 : 1, deadline_, {}, &engine_.shared_progress);
    }
    const std::optional<Total> upper = engine_.shared_progress.progress().upper;
    // Each step costs several times the last, so only the longest proofs can afford the later ones.
    if (is_long && upper) raise_lower_towards(*upper, work >= 4 * thresholds.long_work ? 97 : 93);
  }

  void raise_lower_towards(Total upper, Total last_percent) {
    Search search(engine_, position_, std::nullopt, deadline_);
    if (!search.search_width().is_exhaustive()) return;
    for (const Total percent : {85, 90, 93, 95, 96, 97}) {
      const Total limit = upper * percent / 100;
      if (percent > last_percent || search.best_guess(left_, limit, &engine_.shared_progress))
        return;
      findings_.raise_lower(limit);
    }
  }

  Driver& driver_;
  Engine& engine_;
  Findings& findings_;
  const Position& position_;
  GuessesLeft left_;
  std::optional<Code> opening_;
  Total limit_;
  bool wants_strategy_;
  Deadline deadline_;
};

}  // namespace

Stop widen(Driver& driver, Findings& findings, Driver::Goal goal, Deadline deadline) {
  // Where no proof can come of it, a longer search is not worth the wait.
  constexpr double longest_without_proof = 1;
  const Engine& engine = driver.engine();
  const bool is_beyond_proof = goal == Driver::Goal::first_guess &&
                               driver.options().seeks_proof() && !driver.options().max_guesses &&
                               deadline.has_time_limit() &&
                               deadline.seconds_left() > longest_without_proof &&
                               engine.guesses_in(findings.position).kinds_with_others() >
                                   engine.thresholds.most_guesses_exhaustive;
  if (!is_beyond_proof) return Widening(driver, findings, goal, deadline).run();
  const Stop stop =
      Widening(driver, findings, goal, deadline.moved_to(longest_without_proof)).run();
  return stop == Stop::out_of_time ? Stop::too_many_guesses : stop;
}

std::vector<std::optional<std::size_t>> widths_for(Driver& driver, const Position& position,
                                                   Deadline deadline) {
  constexpr std::size_t widest_step = 256;
  const Thresholds& thresholds = driver.engine().thresholds;
  const std::optional<std::size_t> last = driver.options().width;
  // The thresholds are for the usual two seconds or more.
  const double work = static_cast<double>(position.size()) *
                      static_cast<double>(driver.engine().variant.guesses().count()) /
                      std::clamp(deadline.seconds_left(), 1e-3, 1.0);
  std::vector<std::optional<std::size_t>> widths;
  if (deadline.has_time_limit() && work > static_cast<double>(thresholds.instant_work)) {
    // Words have no symmetries to shorten a proof, so a large set of them is far beyond one. With
    // colours it takes only seconds, which wide searches would use up.
    constexpr std::size_t most_words_proved = 400;
    constexpr std::size_t most_words_proved_in_colours = 1500;
    const bool has_many_words =
        !position.rules().has_symmetries() && position.size() > most_words_proved;
    const bool may_be_proved = type_of(driver.engine().variant.answer_kind).tells_positions &&
                               position.size() <= most_words_proved_in_colours;
    std::size_t widest = work > static_cast<double>(thresholds.provable_work) ? widest_step : 2;
    if (has_many_words) widest = std::max<std::size_t>(widest, may_be_proved ? 8 : widest_step);
    for (std::size_t width = 1; width <= widest && (!last || width < *last); width *= 2)
      widths.emplace_back(width);
  }
  widths.push_back(last);
  return widths;
}

}  // namespace bulls
