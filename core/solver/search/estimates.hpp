#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/solver/kernels/part_counter.hpp"

namespace bulls {

// What a set of some size usually costs. Estimates put guesses in order and share out work; no
// proof depends on them.
class Estimates {
 public:
  static constexpr Total unit = 1024;  // Estimates are in these fractions of a guess.

  explicit Estimates(const CellFormat& format);

  [[nodiscard]] Total of_set(std::size_t size) const {
    return size < small_.size() ? small_[size] : compute(size);
  }
  [[nodiscard]] Total of_parts(const PartSizes& parts) const {
    Total sum = 0;
    for (const std::uint32_t size : parts.sizes) sum += of_set(size);
    return sum;
  }

 private:
  [[nodiscard]] Total compute(std::size_t size) const;

  std::uint64_t answers_;
  std::vector<Total> small_;
};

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
