#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "core/solver/search/guesses.hpp"
#include "core/support/deadline.hpp"

namespace bulls {

// The guesses that hold the same symbols, in any order.
struct GuessGroup {
  Code multiset;  // Its symbols in rising order.
  // Where its guesses lie in `GroupedGuesses::guesses`.
  std::uint32_t first;
  std::uint32_t end;
};

// The lowest guess of each kind, with those of one multiset side by side. Not for word games.
struct GroupedGuesses {
  GroupedGuesses(const DeadSymbols& dead, Deadline deadline);

  std::vector<Code> guesses;
  std::vector<GuessGroup> groups;
};

// Remembers grouped guesses, since a whole strategy asks for the same ones in many positions.
class GroupedGuessCache {
 public:
  // It holds this many guesses at most.
  explicit GroupedGuessCache(std::size_t capacity) : capacity_(capacity) {}

  std::shared_ptr<const GroupedGuesses> get(const DeadSymbols& dead, Deadline deadline);

 private:
  std::size_t capacity_;
  std::mutex mutex_;
  std::map<std::uint64_t, std::shared_ptr<const GroupedGuesses>> by_dead_symbols_;
  std::size_t stored_ = 0;
};

}  // namespace bulls
