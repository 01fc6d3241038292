#include "core/solver/driver/fallback.hpp"

#include "core/solver/heuristics/heuristics.hpp"

namespace bulls {
namespace {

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

}  // namespace

void find_fallback_guess(Engine& engine, Findings& findings, GuessesLeft left, Deadline deadline) {
  const Position& position = findings.position;
  const Thresholds& thresholds = engine.thresholds;
  if (position.size() <= 2) return;

  // Even the narrowest search scans the set a few times over.
  const std::uint64_t kinds = engine.kinds_of_guess(position.secrets());
  const bool is_sampled = !engine.candidates_only() && kinds > thresholds.most_guesses_narrow;
  const std::uint64_t scanned =
      is_sampled ? thresholds.sampled_guesses / 4 + position.size() : kinds;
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

void find_fallback_strategy(Engine& engine, Findings& findings, Deadline deadline,
                            std::optional<Code> opening) {
  findings.offer_growth(
      grow_by_heuristic(engine, Method::entropy, findings.position, deadline, opening));
}

}  // namespace bulls
