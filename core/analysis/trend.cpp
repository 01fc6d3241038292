#include "core/analysis/trend.hpp"

#include <algorithm>

namespace bulls {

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
