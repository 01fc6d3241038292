#pragma once

#include <cstddef>
#include <optional>

namespace bulls {

// A running mean.
class Mean {
 public:
  void add(double value) { mean_ += (value - mean_) / static_cast<double>(++count_); }

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] std::optional<double> value() const {
    return count_ > 0 ? std::optional(mean_) : std::nullopt;
  }

 private:
  std::size_t count_ = 0;
  double mean_ = 0;
};

}  // namespace bulls
