#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "core/solver/kernels/kernels.hpp"
#include "core/solver/search/guesses.hpp"

namespace bulls {

// What the multisets with the same numbers of copies have in common, such as 1123 and 4556. With
// each symbol renamed to its rank, they have the same arrangements and get the same answers.
struct Pattern {
  // `lowest` is the first arrangement. None of those kept begins with the rank `not_first`.
  Pattern(std::vector<Symbol> lowest, Symbol not_first);

  std::vector<Code> arrangements;
  AlignedScratch<std::uint8_t> cells;  // As `PatternLayout` has them.
};

// The multisets of all the guesses, but for those that dead symbols make equal to a lower one.
struct MultisetList {
  [[nodiscard]] const GuessMultiset& of(Code guess, std::size_t length) const;

  std::uint64_t dead_symbols = 0;
  std::vector<GuessMultiset> by_code;
  // Those with most arrangements come first, so that the length of the next loop can be foreseen.
  std::vector<const GuessMultiset*> columns;
};

// Keeps the patterns and the lists, since a whole strategy asks for the same in many positions.
class MultisetCache {
 public:
  explicit MultisetCache(std::size_t budget_bytes) : bytes_left_(budget_bytes) {}

  // The list refers to the patterns here. Any thread may ask.
  std::shared_ptr<const MultisetList> list_for(const DeadSymbols& dead, Deadline deadline);

 private:
  // `symbols` rise. It has no arrangements if the rules allow none.
  GuessMultiset make_multiset(std::span<const Symbol> symbols, bool no_zero);

  std::mutex mutex_;
  std::size_t bytes_left_;
  std::map<std::pair<Code, Symbol>, Pattern> patterns_;
  std::map<std::uint64_t, std::shared_ptr<const MultisetList>> by_dead_symbols_;
};

}  // namespace bulls
