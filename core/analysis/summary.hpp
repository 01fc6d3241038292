// What many games of one player come to.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "core/analysis/analysis.hpp"
#include "core/analysis/statistics.hpp"

namespace bulls {

struct Interval {
  std::optional<double> value;
  std::optional<double> margin;  // Its 95% half-width.
};

class Summary {
 public:
  void add(const Variant& played, const Analysis& analysis);

  // The player's true mean. Luck averages to zero over random secrets, so it is par plus the mean
  // loss. Unknown unless every game was won under one par.
  [[nodiscard]] Interval estimate() const;
  // Whether both played the same secrets, two or more.
  [[nodiscard]] bool is_paired_with(const Summary& other) const;
  // How far the estimate lies above that of `other`, under the same rules. Paired games are
  // compared secret by secret, which takes out what makes a secret hard for both.
  [[nodiscard]] Interval versus(const Summary& other) const;

  // Means over all the games, and so unknown if one could not be graded in time.
  [[nodiscard]] std::optional<double> loss() const { return over_all(loss_); }
  [[nodiscard]] std::optional<double> luck() const { return over_all(luck_); }

  std::size_t games = 0;
  Mean guesses;  // Of the games won.
  LossByTurn loss_by_turn;
  std::array<std::size_t, grade_names.size()> grades{};
  bool exact = true;

 private:
  [[nodiscard]] std::optional<double> over_all(const Mean& mean) const {
    return mean.count() == games ? mean.value() : std::nullopt;
  }

  Mean loss_;
  Mean luck_;
  std::optional<Variant> variant_;  // Of the first game, as graded.
  bool has_one_par_ = true;
  // Where par is only an estimate it may differ from game to game, and the losses are counted from
  // it.
  Mean par_plus_loss_;
  std::map<Code, Mean> par_plus_loss_by_secret_;
};

}  // namespace bulls
