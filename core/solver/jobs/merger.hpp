#pragma once

#include <map>
#include <set>

#include "core/solver/jobs/jobs.hpp"

namespace bulls {

// Collects results in any order, and replays each to learn its total.
class Merger {
 public:
  // Throws if the result is of another proof than those before it.
  void add(JobResult result);

  // These throw if a result is missing.
  [[nodiscard]] const Job& any_job() const;
  [[nodiscard]] Strategy strategy() const;

 private:
  struct Branch {
    Total total = impossible;
    Guesses guesses;

    friend bool operator<(const Branch& a, const Branch& b) {
      return a.total != b.total ? a.total < b.total : a.guesses < b.guesses;
    }
  };
  // What the results say of one position.
  struct Node {
    Branch best_of_slices;
    std::map<Code, std::map<std::uint32_t, Node>> parts_by_opened_guess;  // Then by answer.
  };

  [[nodiscard]] Branch best_in(const Node& node, const Secrets& secrets) const;

  std::optional<Job> first_job_;
  std::set<std::size_t> numbers_;
  Node root_;
};

}  // namespace bulls
