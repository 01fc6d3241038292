#include "core/analysis/summary.hpp"

#include <cmath>

namespace bulls {

void Summary::add(const Variant& played, const Analysis& analysis) {
  const Variant variant{played.rules, analysis.among, played.level};
  if (!variant_) variant_ = variant;
  has_one_par_ &= variant == variant_;
  if (!analysis.moves.empty() && variant.rules.is_win(analysis.moves.back().turn.answer))
    guesses.add(static_cast<double>(analysis.moves.size()));
  loss.add(analysis.loss());
  luck.add(analysis.luck());
  par_plus_loss_.add(analysis.par + analysis.loss());
  loss_by_turn.add_game(analysis.moves, [](const Move& move) { return move.loss(); });
  for (const Move& move : analysis.moves) ++grades.at(static_cast<std::size_t>(move.grade()));
  exact &= analysis.exact();
}

Interval Summary::estimate() const {
  if (!has_one_par_ || guesses.count() != loss.count()) return {};
  return {par_plus_loss_.value(), par_plus_loss_.margin()};
}

Interval Summary::versus(const Summary& other) const {
  const Interval own = estimate();
  const Interval theirs = other.estimate();
  if (!own.value || !theirs.value || !variant_ || !other.variant_ ||
      variant_->rules != other.variant_->rules)
    return {};
  return {*own.value - *theirs.value, own.margin && theirs.margin
                                          ? std::optional(std::hypot(*own.margin, *theirs.margin))
                                          : std::nullopt};
}

}  // namespace bulls
