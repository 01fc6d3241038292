#pragma once

#include <algorithm>
#include <cmath>

#include "core/solver/kernels/part_counter.hpp"

namespace bulls {

// About how many guesses a secret takes among so many, under rules of any size. The one thing
// measured is how many bits a good first guess yields. Later guesses may yield more or less, so
// under large rules it can be a sixth off.
class RoughMeans {
 public:
  explicit RoughMeans(const Scorer& scorer);

  // One guess can separate a few secrets. Past that, each guess takes its bits off.
  [[nodiscard]] double of(double secrets) const {
    return secrets <= 1
               ? 1
               : 2 - 1 / secrets + std::log2(1 + std::max(0.0, secrets - 2) / separable_) / bits_;
  }

 private:
  double bits_ = 0.5;
  double separable_;
};

}  // namespace bulls
