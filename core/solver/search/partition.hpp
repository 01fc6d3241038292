#pragma once

#include <vector>

#include "core/solver/search/answer_table.hpp"
#include "core/support/scratch.hpp"

namespace bulls {

// A subset's secrets, laid out so that one guess after another is scored against them all quickly.
class SetScorer {
 public:
  explicit SetScorer(const Subset& set);

  [[nodiscard]] const Subset& set() const { return set_; }
  // The slot of each secret's answer. `slots` is left longer than the set.
  void find_slots(Code guess, Scratch<std::uint16_t>& slots) const;

 private:
  void lay_out(std::size_t first, Planes& planes) const;

  Subset set_;
  // Empty for a set so large that they would take more memory than they save time.
  Scratch<Planes> planes_;
};

// The parts other than the win into which a guess splits a subset. It keeps its memory for the
// next guess.
class Partition {
 public:
  // In the order of their answers. They last until the next call.
  std::span<const Subset> split(const SetScorer& set_scorer, Code guess);

 private:
  void deal(const Subset& set);
  void sort(const Subset& set);

  Scratch<std::uint16_t> slots_;
  Scratch<Row> rows_;
  std::vector<Subset> parts_;
};

}  // namespace bulls
