#include "core/analysis/summary.hpp"

#include <algorithm>
#include <cmath>

namespace bulls {

void Summary::add(const Variant& played, const Analysis& analysis) {
  const Variant variant{played.rules, analysis.guess_policy, played.answer_kind};
  if (!variant_) variant_ = variant;
  // Par plus loss is the mean length only of a player who always wins.
  has_one_par_ &=
      variant == variant_ && (analysis.moves.empty() || analysis.moves[0].best_lost == 0);
  ++games;
  exact &= analysis.exact();
  const bool is_won =
      !analysis.moves.empty() && variant.rules.is_win(analysis.moves.back().turn.answer);
  if (is_won) guesses.add(static_cast<double>(analysis.moves.size()));
  for (const Move& move : analysis.moves)
    if (const std::optional<Grade> grade = move.grade())
      ++grades.at(static_cast<std::size_t>(*grade));
  if (!analysis.is_complete()) return;

  const double par_plus_loss = analysis.par.value() + analysis.loss().value();
  if (is_won) par_plus_loss_by_secret_[analysis.moves.back().turn.guess].add(par_plus_loss);
  par_plus_loss_.add(par_plus_loss);
  loss_.add(analysis.loss().value());
  luck_.add(analysis.luck().value());
  loss_by_turn.add_game(analysis.moves, [](const Move& move) { return move.loss().value(); });
}

Interval Summary::estimate() const {
  if (!has_one_par_ || guesses.count() != games || !loss()) return {};
  return {par_plus_loss_.value(), par_plus_loss_.margin()};
}

bool Summary::is_paired_with(const Summary& other) const {
  const auto same_secret = [](const auto& a, const auto& b) { return a.first == b.first; };
  const auto& own = par_plus_loss_by_secret_;
  const auto& theirs = other.par_plus_loss_by_secret_;
  return estimate().value && other.estimate().value && own.size() >= 2 && variant_ &&
         other.variant_ && variant_->rules == other.variant_->rules &&
         std::equal(own.begin(), own.end(), theirs.begin(), theirs.end(), same_secret);
}

Interval Summary::versus(const Summary& other) const {
  if (is_paired_with(other)) {
    Mean differences;
    for (const auto& [secret, mean] : par_plus_loss_by_secret_)
      differences.add(mean.value().value_or(0) -
                      other.par_plus_loss_by_secret_.at(secret).value().value_or(0));
    return {differences.value(), differences.margin()};
  }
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
