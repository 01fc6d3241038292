#include "core/solver/search/grouped_guesses.hpp"

#include <algorithm>
#include <cassert>

namespace bulls {
namespace {

class GroupMaker {
 public:
  GroupMaker(const DeadSymbols& dead, Deadline deadline, GroupedGuesses& grouped)
      : dead_(dead), rules_(dead.space().codes), deadline_checker_(deadline), grouped_(grouped) {}

  // Adds every multiset that has the symbols before `position`, and none below `lowest` after.
  void add_multisets(std::size_t position, std::size_t lowest, std::uint64_t unused_dead) {
    if (position == rules_.length) return add_arrangements();
    const std::size_t choices = rules_.symbols + (dead_.space().holes ? 1 : 0);
    for (std::size_t choice = lowest; choice < choices; ++choice) {
      symbols_[position] = choice < rules_.symbols ? static_cast<Symbol>(choice) : hole;
      if (std::uint64_t unused = unused_dead; dead_.take(symbols_[position], unused))
        add_multisets(position + 1, rules_.distinct ? choice + 1 : choice, unused);
    }
  }

 private:
  // It leaves the symbols in rising order again.
  void add_arrangements() {
    const std::span symbols = std::span(symbols_).first(rules_.length);
    const auto first = static_cast<std::uint32_t>(grouped_.guesses.size());
    do {
      deadline_checker_.step();
      const Code guess = code();
      if (!(rules_.no_zero && guess[0] == 0) && dead_.is_lowest_of_its_kind(guess))
        grouped_.guesses.push_back(guess);
    } while (std::next_permutation(symbols.begin(), symbols.end()));
    const auto end = static_cast<std::uint32_t>(grouped_.guesses.size());
    if (end > first) grouped_.groups.push_back({code(), first, end});
  }

  [[nodiscard]] Code code() const {
    Code made;
    for (std::size_t p = 0; p < rules_.length; ++p) made.set(p, symbols_[p]);
    return made;
  }

  const DeadSymbols& dead_;
  const Rules& rules_;
  DeadlineChecker deadline_checker_;
  GroupedGuesses& grouped_;
  std::array<Symbol, max_length> symbols_{};
};

}  // namespace

GroupedGuesses::GroupedGuesses(const DeadSymbols& dead, Deadline deadline) {
  assert(dead.space().codes.words == nullptr);
  guesses.reserve(static_cast<std::size_t>(dead.kinds()));
  GroupMaker(dead, deadline, *this).add_multisets(0, 0, dead.mask());
}

std::shared_ptr<const GroupedGuesses> GroupedGuessCache::get(const DeadSymbols& dead,
                                                             Deadline deadline) {
  std::unique_lock lock(mutex_);
  if (const auto found = by_dead_symbols_.find(dead.mask()); found != by_dead_symbols_.end())
    return found->second;
  lock.unlock();
  auto grouped = std::make_shared<const GroupedGuesses>(dead, deadline);
  lock.lock();
  const std::size_t size = grouped->guesses.capacity();
  if (stored_ + size <= capacity_ && by_dead_symbols_.emplace(dead.mask(), grouped).second)
    stored_ += size;
  return grouped;
}

}  // namespace bulls
