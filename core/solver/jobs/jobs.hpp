#pragma once

// One proof as independent jobs.
//
// A position's least total is the least over its guesses, and a guess's total is a sum over its
// parts. A job takes a slice of one position's guesses. A guess that would be too much work for one
// job is *opened* instead: each of its parts becomes a position with jobs of its own.
//
// Each position has a limit, which its jobs need only refute. The limits come from a narrow search,
// and no proof depends on them: where the results do not settle an opened guess, merging searches
// for the rest.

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

  std::vector<Turn> path;  // Leads from there to the job's position.
  // If both are empty, the job has all the guesses of that position.
  std::vector<Code> opened;  // The guesses which other jobs see to, the most promising first.
  std::vector<Code> slice;   // The guesses which this one tries.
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
  // There are no guesses if no total is under the `below` of the options.
  [[nodiscard]] Strategy strategy(const Resources& resources = {}) const;

 private:
  // The least total and its strategy, or with no guesses, a lower bound.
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
    std::vector<Code> opened;
    std::map<std::pair<Code, std::uint32_t>, Node> parts;  // By opened guess and answer.
  };

  static Branch branch_of(AnswerKind answer_kind, const Position& position, Guesses guesses,
                          Total limit);
  static Branch best_in(Driver& driver, const Node& node, const Position& position);
  static Branch best_with(Driver& driver, const Node& node, const Position& position, Code guess,
                          Total limit);

  std::optional<Job> first_job_;
  std::set<std::size_t> numbers_;
  Node root_;
};

}  // namespace bulls
