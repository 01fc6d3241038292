#pragma once

#include "core/check/codes.hpp"

namespace bulls::check {

// The reach of a set is the most that a guess scores on it, with 1 for each part and 2 for a win.
// This is the most for any set.
int most_reach(const Codes& codes);

// The reach of a set of up to `most_in_byte` secrets, given that it is at most `ceiling`.
inline constexpr std::size_t most_in_byte = 255;
int reach_of(const Codes& codes, Set set, int ceiling);

// A lower bound on the total of any set of this size, whose reach is at most `reach`.
Total size_bound(const Codes& codes, std::size_t size, int reach);

struct Candidate {
  Id guess;
  Total bound;     // From the sizes of its parts.
  float disorder;  // The lower, the likelier that the guess is a good one.
};

// The guesses whose bound is under `limit`. With `Keep::best`, only one with the least bound.
enum class Keep { all, best };
std::vector<Candidate> scan(const Codes& codes, Set set, int reach, Total limit, Keep keep,
                            const Deadline& deadline);

// The parts into which a guess splits a set, smallest first. They point into `storage`.
std::vector<Set> split(const Codes& codes, Set set, Id guess, std::vector<Id>& storage);

}  // namespace bulls::check
