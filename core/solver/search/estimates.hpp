#pragma once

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

}  // namespace bulls
