#pragma once

// Play when the tries left may be too few to find every secret. The best guess then wins as many
// secrets as any can, and among such guesses it has the least total.

#include "core/solver/driver/driver.hpp"
#include "core/solver/search/search.hpp"

namespace bulls {

struct TriesChoice {
  Code guess;
  TriesCost cost;
};

// The search of one listed position at one width. Every call may throw `DeadlinePassed`.
class FewTriesSearch {
 public:
  FewTriesSearch(Driver& driver, const Position& position, std::size_t tries,
                 std::optional<std::size_t> width, Deadline deadline);

  // A guess that loses the fewest secrets, though another may do so with a lower total.
  TriesChoice fewest_lost();
  // The best guess, given the result of `fewest_lost`.
  TriesChoice break_tie(TriesChoice best);
  // The cost when `guess` comes first. Nothing if that is not below `limit`.
  std::optional<TriesCost> cost_with(Code guess, TriesCost limit = impossible_cost);

  // `proved` if all the results so far are, and otherwise the reason why not.
  [[nodiscard]] Stop stop() const { return stop_; }

 private:
  std::optional<TriesChoice> choose_without_search();
  // The cost of `guess` with the best play in each of its parts.
  TriesCost cost_after(Code guess);
  TriesCost cost_of_part(const Position& part);
  Search& search_for(Objective objective);

  Driver& driver_;
  const Position& position_;
  std::size_t tries_;
  std::optional<std::size_t> width_;
  Deadline deadline_;
  Stop stop_;
  std::optional<Search> for_total_;
  std::optional<Search> for_losses_;
};

// Whether every strategy with this total for `size` secrets, if it wastes no guess, finds them all
// within the tries. It is false wherever the total alone cannot tell.
bool surely_keeps_within(std::size_t size, Total total, std::size_t tries);

// `Driver::solve` for a first guess, with at least one try left.
Advice advise_within_tries(Driver& driver, const Position& position, std::size_t tries,
                           Deadline deadline);

}  // namespace bulls
