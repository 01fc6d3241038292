#pragma once

// The one way into the solver. Every total in it is that of the guesses still to make, so a game
// that is already won has 0.

#include <memory>
#include <vector>

#include "core/rules/game_terms.hpp"
#include "core/rules/position.hpp"
#include "core/rules/variant.hpp"
#include "core/solver/bounds.hpp"
#include "core/solver/options.hpp"
#include "core/solver/search/progress.hpp"
#include "core/solver/strategy.hpp"
#include "core/support/deadline.hpp"

namespace bulls {

class Driver;
struct Job;
struct JobResult;

struct Advice : Bounds {
  Code guess;
  bool is_short_of_tries = false;  // Otherwise it is the same as with no limit.
};

struct Strategy : Bounds {
  Guesses guesses;
};

// What the sizes of a guess's parts say, without any search.
struct GuessStats {
  Code guess;
  bool possible = false;  // It may be the secret.
  std::size_t parts = 0;
  std::uint64_t largest = 0;
  double bits = 0;
  double expected_size = 0;  // The mean number of secrets left after it.
  Total estimate = 0;        // Of the total with this guess first.
  bool is_counted = true;    // Otherwise all of it is scaled up from a sample.
};

struct RankedGuess : GuessStats {
  // For `optimal`, the one that the objective asks for, if there was time to find it.
  std::optional<Total> total = std::nullopt;
  std::optional<WorstCase> worst_case = std::nullopt;
  Total lost = 0;           // As in `Bounds`.
  std::uint64_t count = 1;  // The guesses that it stands for.
};

struct RankingWanted {
  std::optional<std::size_t> top = std::nullopt;
  bool unique = false;  // One guess for all that a symmetry makes equal.
  TriesLeft tries = std::nullopt;
};

struct Ranking {
  std::vector<RankedGuess> guesses;  // The best first.
  Stop stop;
};

// What it learns stays warm from one call to the next.
class Solver {
 public:
  // The variant's kind of answer is that of the answers to come.
  explicit Solver(const Variant& variant, const SolverOptions& options = {},
                  const Resources& resources = {});
  ~Solver();
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  // These have an answer ready when the deadline passes. Under `max_guesses` they throw if they
  // have none, and say that no strategy exists only if that is proved.
  // Where the `tries` may be too few, the advice wins as many secrets as it can within them.
  Advice advise(const Position& position, Deadline deadline = {}, TriesLeft tries = {});
  // The position must be listed. There are no guesses if no total was found under `below`.
  Strategy strategy(const Position& start, Deadline deadline = {});
  Ranking rank(const Position& position, RankingWanted wanted, Deadline deadline = {});

  // From now on it may be asked only about `start`, and keeps what takes long to prove and the best
  // strategies. `earlier` is a checkpoint to go on from, or empty; it throws if that is damaged or
  // of another proof. Returns the builds that wrote that, to which it adds `build`.
  std::vector<std::string> keep_checkpoint(const Position& start, std::string_view earlier,
                                           const std::string& build);
  // Once it keeps one, any thread may ask at any time.
  [[nodiscard]] std::string checkpoint() const;
  // Of the position last asked about. Any thread may ask.
  [[nodiscard]] SearchProgress progress() const;

  // The solver must have the job's variant and options.
  JobResult work_on(const Job& job);

  [[nodiscard]] GuessStats stats_of(const Position& position, Code guess,
                                    Deadline deadline = {}) const;
  // The least total, if it is already proved for the position or an image of it, and the tries
  // cannot matter.
  std::optional<Total> known_total(const Position& position, TriesLeft tries);

  [[nodiscard]] bool has_in_book(const Position& position) const;

  [[nodiscard]] const Variant& variant() const;
  [[nodiscard]] const SolverOptions& options() const;
  // The positions in which guesses have been tried. Any thread may ask.
  [[nodiscard]] std::uint64_t nodes() const;

 private:
  std::unique_ptr<Driver> driver_;
  std::optional<Position> checkpoint_start_;
  std::vector<std::string> checkpoint_builds_;
};

// The solvers last used, so that a run of games or positions of a few kinds keeps them warm.
class Solvers {
 public:
  Solvers(const SolverOptions& options, const Resources& resources)
      : options_(options), resources_(resources) {}

  // It lasts until another variant is asked for.
  Solver& of(const Variant& variant);

 private:
  SolverOptions options_;
  Resources resources_;
  std::vector<std::unique_ptr<Solver>> solvers_;
};

}  // namespace bulls
