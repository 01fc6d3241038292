#pragma once

// What a solver is asked for, and what it may use.

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>
#include "core/rules/types.hpp"
#include "core/solver/bounds.hpp"

namespace bulls {

enum class Method { optimal, minimax, expected_size, entropy, most_parts, first, random };
inline constexpr std::array<std::string_view, 7> method_names{
    "optimal", "minimax", "expected-size", "entropy", "most-parts", "first", "random"};

enum class Objective {
  total,   // The fewest guesses, summed over the secrets.
  worst,   // The fewest for the hardest secret, and then the fewest secrets that need so many.
  losses,  // The fewest secrets not found within the tries left. The solver picks it by itself.
};

enum class BookUse {
  none,
  proofs,
  all,  // Also the best guesses found where there is no proof, instead of searching again.
};
inline constexpr std::array<std::string_view, 3> book_use_names{"none", "proofs", "all"};

struct SolverOptions {
  Method method = Method::optimal;
  BookUse book = BookUse::proofs;
  std::optional<std::size_t> width = std::nullopt;        // The guesses to try in each position.
  std::optional<std::size_t> max_guesses = std::nullopt;  // In the whole game.
  Objective objective = Objective::total;
  std::uint64_t seed = 0;  // For `random`.
  // These two are for a whole strategy only.
  std::optional<Code> opening = std::nullopt;  // Its first guess.
  std::optional<Total> below = std::nullopt;   // No total from this on is wanted.

  [[nodiscard]] bool seeks_proof() const { return method == Method::optimal && !width; }
};

// The sizes at which the solver changes its ways. They were set by profiling the presets. Tests
// lower them, so that sets small enough for a naive search reach every path.
struct Thresholds {
  // These only trade one kind of work against another. The steps are those of search/search.cpp.

  // In an answer table, a part is looked up before a scan if it has so many secrets, and the scan
  // would read so many rows.
  std::size_t smallest_remembered = 6;
  std::size_t scan_worth_recalling = 400;
  // A smaller part skips step 15, since sizes add little to what its reach proves.
  std::size_t smallest_surveyed = 48;
  // From this size on, which is 64 at most, step 13 leaves all or most of a scan to the survey.
  std::size_t smallest_partly_scanned = 64;
  // So many guesses are searched by multiset, where the rules allow it. That always pays, but tests
  // raise this to compare the two kinds of search.
  std::size_t fewest_by_multiset = 1;
  // Step 13 gives up on a part that has more multisets at its ceiling. The part is then looked up
  // before it is scanned, and one with so many has mostly been met before.
  std::size_t most_multisets_read = 64;
  // The classes of a multiset are scanned for so many guesses, if they have so many secrets.
  std::size_t fewest_for_class_scans = 12;
  std::size_t smallest_scanned_class = 16;
  // Step 5 orders all the guesses from this size on, and a larger set skips step 2. Otherwise it
  // estimates a shortlist of so many for each guess that it wants.
  std::size_t smallest_ordered = 200;
  std::size_t shortlisted = 64;
  // In step 6, a set of this size gets its own answer table if it has so many guesses to try.
  std::size_t smallest_own_table = 16;
  std::size_t fewest_for_own_table = 16;

  // In smaller sets than these, threads would mostly be waiting.
  std::size_t smallest_shared = 48;
  std::size_t smallest_grown_in_parallel = 32;
  std::size_t most_counted_in_bytes = 255;   // A byte can count no more.
  std::size_t longest_guess_list = 1 << 17;  // A longer one is made again instead of kept.
  // For fewer secrets, scoring a guess is quicker than asking whether it repeats another.
  std::size_t smallest_symmetric = 256;

  // Checkpoints. Quicker work is done again instead of being written down.
  std::chrono::microseconds shortest_saved_result{20'000};
  std::chrono::microseconds shortest_saved_open_set{1'000'000};

  // Jobs. A set of this size is about the work of one.
  std::size_t secrets_a_job = 750;
  // A part with fewer pairs of a secret and a guess is solved in about the time that a process
  // takes to start, so it is left to the merge.
  std::size_t least_job_work = 1'500'000;
  // If a position has no more kinds of guess, each is so much work that the good ones are opened.
  std::size_t most_opened_at_once = 32;

  // Against the clock. Work is counted in pairs of a secret and a guess.
  std::uint64_t instant_work = 1 << 20;   // Proved before a narrow search would pay.
  std::uint64_t provable_work = 1 << 25;  // Proved in seconds.
  std::uint64_t long_work = 1 << 28;      // Proved in minutes or hours.
  std::size_t most_searched = 1 << 17;    // A search of more secrets is not worth starting.

  // Beyond these numbers of guesses, only some are looked at, and nothing is proved.
  std::size_t most_guesses_exhaustive = 1 << 20;
  std::size_t most_guesses_narrow = 1 << 16;
  std::size_t sampled_guesses = 1 << 13;
  std::size_t largest_sampled = 1 << 12;  // In a whole strategy, estimates choose for larger sets.
  std::size_t most_ranked = 1 << 21;      // Keeps a ranking within the memory budget.

  [[nodiscard]] std::size_t most_guesses(bool is_narrow) const {
    return is_narrow ? most_guesses_narrow : most_guesses_exhaustive;
  }
};

// The inner loops that this processor can run, fastest first.
std::vector<std::string_view> kernel_names();

// What a solver may use of the machine. None of it changes an exact total.
struct Resources {
  std::size_t threads = 1;
  std::size_t memory_bytes = std::size_t{1} << 30;
  std::size_t kernels = 0;  // A place in `kernel_names`.
  Thresholds thresholds = {};
};

}  // namespace bulls
