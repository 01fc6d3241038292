#pragma once

// One proof as independent jobs.
//
// A position's least total is the least, over first guesses, of a sum over their parts, and each
// part's least total is in turn the least over second guesses. A job takes a slice of the guesses
// of one part, or of the position itself if it has too many first guesses to split further.

#include <string>
#include <vector>

#include "core/solver/strategy.hpp"

namespace bulls {

struct Job {
  std::uint64_t proof = 0;  // The same for all the jobs of one split.
  std::size_t number = 0;   // From 0.
  std::size_t count = 0;

  Rules rules;
  SolverOptions options;
  std::vector<Turn> turns;

  std::optional<Turn> first;  // Leads to the job's part.
  std::size_t slice = 0;
  std::size_t slices = 1;
  // Above a total that some strategy is known to reach, so at least one slice gets below it.
  Total limit = impossible;

  [[nodiscard]] Position position() const;
};

struct JobResult {
  Job job;
  Guesses guesses;  // The slice's best strategy; empty if none is below the limit.
};

std::vector<Job> split_proof(Solver& solver, const Position& start);

// `solver` must have the job's rules and options.
JobResult work_on(Solver& solver, const Job& job);

// Collects results in any order, and replays each to learn its total.
class Merger {
 public:
  // Throws if the result is of another proof than those before it.
  void add(JobResult result);

  // These throw if a result is missing.
  [[nodiscard]] const Job& any_job() const;
  [[nodiscard]] Guesses strategy() const;

 private:
  struct Entry {
    JobResult result;
    Total total;
  };
  void require_all() const;

  std::map<std::size_t, Entry> by_number_;
};

}  // namespace bulls
