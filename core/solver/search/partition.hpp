#pragma once

#include <vector>

#include "core/solver/search/answer_table.hpp"

namespace bulls {

// The parts other than the win into which one guess splits a subset, largest first.
class Partition {
 public:
  // `guess` is a column of the set's table, or any code.
  template <typename Guess>
  Partition(const Subset& set, Guess guess) : rows_(2 * set.size()) {
    const std::span<std::uint32_t> slots = std::span(rows_).last(set.size());
    set.table->find_slots(set.rows, guess, slots);
    group(set, slots);
  }
  Partition(const Partition&) = delete;
  Partition& operator=(const Partition&) = delete;

  [[nodiscard]] std::span<const Subset> parts() const { return parts_; }

 private:
  void group(const Subset& set, std::span<const std::uint32_t> slots);

  std::vector<Row> rows_;  // The second half is scratch space.
  std::vector<Subset> parts_;
};

}  // namespace bulls
