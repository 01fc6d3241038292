#include "core/solver/driver/findings.hpp"

namespace bulls {

Findings::Findings(Engine& engine, const Position& start, GuessesLeft left, Total lower_bound,
                   Total limit)
    : position(start), engine_(engine), left_(left), limit_(limit) {
  best.lower = lower_bound;
  engine_.shared_progress.start(lower_bound);
}

void Findings::raise_lower(Total bound) {
  best.lower = std::max(best.lower, bound);
  engine_.shared_progress.raise_lower(bound);
}

void Findings::offer(Guesses guesses, std::optional<Total> total) {
  if (limit_ < impossible && total.value_or(impossible) >= limit_) return;
  if (best.upper && (!total || total > best.upper)) return;
  best.guesses = std::move(guesses);
  best.upper = total;
  if (total) engine_.shared_progress.offer_upper(*total);
}

void Findings::offer_strategy(Guesses guesses) {
  if (guesses.empty()) return;
  const GuessCounts counts = count_guesses(engine_.variant.answer_kind, position, guesses);
  if (left_.allow(counts.worst().value_or(0)))
    offer(std::move(guesses), static_cast<Total>(counts.total()));
}

void Findings::offer_growth(Growth growth) {
  // Counting a huge one takes as long as growing it did, and nothing will follow to compare it
  // with.
  constexpr std::size_t huge = 1 << 20;
  if (growth.cut_short && !left_.is_limited() && position.size() > huge)
    return offer(std::move(growth.guesses), std::nullopt);
  offer_strategy(std::move(growth.guesses));
}

}  // namespace bulls
