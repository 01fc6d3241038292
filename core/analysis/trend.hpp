#pragma once

#include <span>
#include <vector>

namespace bulls {

// Games in a row, from 1.
struct TrendSegment {
  std::size_t first;
  std::size_t last;
  double median_loss;  // One silly game does not move it far, as it would a mean.
};

// `losses`, oldest first, cut into at most `most` stretches of nearly equal length.
std::vector<TrendSegment> trend_of(std::span<const double> losses, std::size_t most);

}  // namespace bulls
