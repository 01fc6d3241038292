#pragma once

// One proof as independent jobs.
//
// A position's least total is the least over its guesses, and a guess's total is a sum over its
// parts. A job takes a slice of one position's guesses. A guess that would be too much work for one
// job is *opened* instead: each of its parts becomes a position with jobs of its own.

#include <atomic>
#include <map>
#include <set>
#include <vector>

#include "core/rules/answer_type.hpp"
#include "core/rules/game_terms.hpp"
#include "core/solver/solver.hpp"

namespace bulls {

struct Job {
  std::uint64_t proof = 0;  // The same for all the jobs of one split.
  std::size_t number = 0;   // From 0.
  std::size_t count = 0;

  GameTerms terms;  // With no tries, since the options hold any limit.
  SolverOptions options;
  std::vector<Turn> turns;  // Where the proof starts.

  std::vector<Turn> path;    // Leads from there to the job's position.
  std::vector<Code> opened;  // Guesses in that position which other jobs see to.
  std::size_t slice = 0;
  std::size_t slices = 1;
  // Above a total that some strategy is known to reach, so some guess gets below it.
  Total limit = impossible;

  [[nodiscard]] const NamedRules& rules() const { return terms.rules; }
  [[nodiscard]] Position position() const;
};

struct JobResult {
  Job job;
  Guesses guesses;  // The slice's best strategy; empty if none is below the limit.
};

// A position that is reached after the `deadline` becomes one job, however large.
struct Planning {
  Deadline deadline = {};
  std::atomic<std::size_t> jobs = 0;  // So far, for another thread to show.
  bool is_cut_short = false;
};

std::vector<Job> plan_jobs(const GameTerms& terms, const SolverOptions& options,
                           const Position& start, Resources resources = {},
                           Planning* planning = nullptr);

// Outside the solver, call `Solver::work_on`.
JobResult do_job(Driver& driver, const Job& job);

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
