#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace bulls {

// A running mean, by Welford's method.
class Mean {
 public:
  void add(double value) {
    const double step = value - mean_;
    mean_ += step / static_cast<double>(++count_);
    squares_ += step * (value - mean_);
  }

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] std::optional<double> value() const {
    return count_ > 0 ? std::optional(mean_) : std::nullopt;
  }
  // The half-width of a 95% interval for the true mean, by Student's t. It needs two values.
  [[nodiscard]] std::optional<double> margin() const;

 private:
  std::size_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

// What each turn adds to the loss of a game, on average, so that they sum to the mean loss.
class LossByTurn {
 public:
  template <typename Moves, typename Loss>
  void add_game(const Moves& moves, Loss loss_of) {
    if (sums_.size() < moves.size()) sums_.resize(moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) sums_[i] += loss_of(moves[i]);
    ++games_;
  }
  [[nodiscard]] std::vector<double> means() const;
  [[nodiscard]] double greatest() const;  // Of those means, or 0.

 private:
  std::vector<double> sums_;
  std::size_t games_ = 0;
};

// Games in a row, from 1.
struct TrendSegment {
  std::size_t first;
  std::size_t last;
  double median_loss;  // One silly game does not move it far, as it would a mean.
};

// `losses`, oldest first, cut into at most `most` stretches of nearly equal length.
std::vector<TrendSegment> trend_of(std::span<const double> losses, std::size_t most);

}  // namespace bulls
