#include "core/analysis/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace bulls {
namespace {

// The point below which 97.5% of Student's distribution lies. Past the table, its series in one
// over the degrees of freedom is right to three digits.
double student_point(std::size_t freedom) {
  constexpr std::array<double, 6> first{12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
  if (freedom <= first.size()) return first.at(freedom - 1);
  const double x = 1 / static_cast<double>(freedom);
  return 1.95996 + x * (2.37227 + x * (2.8225 + x * 2.556));
}

}  // namespace

std::optional<double> Mean::margin() const {
  if (count_ < 2) return std::nullopt;
  const auto count = static_cast<double>(count_);
  return student_point(count_ - 1) * std::sqrt(squares_ / (count - 1) / count);
}

std::vector<double> LossByTurn::means() const {
  std::vector<double> means = sums_;
  for (double& mean : means) mean /= static_cast<double>(games_);
  return means;
}

double LossByTurn::greatest() const {
  return sums_.empty() ? 0 : std::ranges::max(sums_) / static_cast<double>(games_);
}

std::vector<TrendSegment> trend_of(std::span<const double> losses, std::size_t most) {
  const std::size_t count = std::min(most, losses.size());
  std::vector<TrendSegment> stretches;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t start = i * losses.size() / count;
    const std::size_t end = (i + 1) * losses.size() / count;
    const std::span<const double> part = losses.subspan(start, end - start);
    std::vector<double> sorted(part.begin(), part.end());
    std::sort(sorted.begin(), sorted.end());
    stretches.push_back(
        {start + 1, end, (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2});
  }
  return stretches;
}

}  // namespace bulls
