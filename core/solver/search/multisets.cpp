#include "core/solver/search/multisets.hpp"

#include <cassert>

namespace bulls {
namespace {

Code code_of_symbols(std::span<const Symbol> symbols) {
  Code code;
  for (std::size_t p = 0; p < symbols.size(); ++p) code.set(p, symbols[p]);
  return code;
}

// Visits in rising order every multiset that begins with the `symbols` so far.
template <typename Visit>
void for_each_multiset(const DeadSymbols& dead, std::vector<Symbol>& symbols, std::size_t lowest,
                       std::uint64_t unused_dead, const Visit& visit) {
  const Rules& rules = dead.space().codes;
  if (symbols.size() == rules.length) return visit();
  for (std::size_t choice = lowest; choice < rules.symbols + (dead.space().holes ? 1 : 0);
       ++choice) {
    symbols.push_back(choice < rules.symbols ? static_cast<Symbol>(choice) : hole);
    if (std::uint64_t unused = unused_dead; dead.take(symbols.back(), unused))
      for_each_multiset(dead, symbols, rules.distinct ? choice + 1 : choice, unused, visit);
    symbols.pop_back();
  }
}

}  // namespace

Pattern::Pattern(std::vector<Symbol> lowest, Symbol not_first) {
  do {
    if (lowest.front() != not_first) arrangements.push_back(code_of_symbols(lowest));
  } while (std::next_permutation(lowest.begin(), lowest.end()));

  const std::size_t length = lowest.size();
  const PatternLayout layout(length);
  cells.assign(round_up(arrangements.size(), widest_vector) / widest_vector * layout.block_bytes,
               0);
  for (std::size_t first = 0; first < arrangements.size(); first += widest_vector) {
    for (std::size_t digit = 0; digit <= length; ++digit) {
      // What each value of the digit adds. Columns beyond the last arrangement repeat it.
      ByCount<std::array<std::uint8_t, widest_vector>> terms{};
      for (std::size_t c = 0; c < widest_vector && digit < length; ++c)
        terms[arrangements[std::min(first + c, arrangements.size() - 1)][digit]][c] = 1;
      for (std::size_t common = 0; common <= length && digit == length; ++common)
        terms[common].fill(CellFormat::first_cell[common]);
      std::uint8_t* cell = &cells[first / widest_vector * layout.block_bytes +
                                  digit % layout.tables * layout.rows * widest_vector];
      for (std::size_t row = 0; row < layout.rows; ++row) {
        for (const std::uint8_t term : terms[row / layout.weight_of(digit) % layout.base])
          *cell++ += term;
      }
    }
  }
}

const GuessMultiset& MultisetList::of(Code guess, std::size_t length) const {
  // A symbol's place in rising order is the number of those that go before it.
  Code sorted;
  for (std::size_t p = 0; p < length; ++p) {
    std::size_t place = 0;
    for (std::size_t q = 0; q < length; ++q)
      place += guess[q] < guess[p] + (q < p ? 1 : 0) ? 1U : 0U;
    sorted.set(place, guess[p]);
  }
  const auto found = std::ranges::lower_bound(by_code, sorted, {}, &GuessMultiset::code);
  assert(found != by_code.end() && found->code == sorted);
  return *found;
}

GuessMultiset MultisetCache::make_multiset(std::span<const Symbol> symbols, bool no_zero) {
  GuessMultiset made{};
  made.code = code_of_symbols(symbols);
  std::vector<Symbol> ranks;
  ranks.reserve(symbols.size());
  for (std::size_t copies = symbols.size(); copies > 0; --copies) {
    for (auto first = symbols.begin(); first != symbols.end();) {
      const Symbol symbol = *first;
      const auto end = std::upper_bound(first, symbols.end(), symbol);
      if (static_cast<std::size_t>(end - std::exchange(first, end)) != copies) continue;
      const std::uint8_t rank = ++made.kinds;
      made.symbol_of_rank[rank] = symbol;
      made.copies_of_rank[rank] = static_cast<std::uint8_t>(copies);
      if (symbol != hole)
        made.entries[symbol / 16][symbol % 16] = static_cast<std::uint8_t>(16 * copies + rank);
      ranks.insert(ranks.end(), copies, rank);
    }
  }
  const Symbol not_first = no_zero ? made.entries[0][0] % 16 : 0;
  const Pattern& pattern =
      patterns_.try_emplace({code_of_symbols(ranks), not_first}, ranks, not_first).first->second;
  made.cells = pattern.cells.data();
  made.ranks = pattern.arrangements.data();
  made.arrangements = static_cast<std::uint32_t>(pattern.arrangements.size());
  return made;
}

std::shared_ptr<const MultisetList> MultisetCache::list_for(const DeadSymbols& dead,
                                                            Deadline deadline) {
  const std::lock_guard lock(mutex_);
  if (const auto found = by_dead_symbols_.find(dead.mask()); found != by_dead_symbols_.end())
    return found->second;
  const auto list = std::make_shared<MultisetList>();
  list->dead_symbols = dead.mask();
  DeadlineChecker deadline_checker(deadline);
  std::vector<Symbol> symbols;
  for_each_multiset(dead, symbols, 0, dead.mask(), [&] {
    deadline_checker.step();
    const GuessMultiset multiset = make_multiset(symbols, dead.space().codes.no_zero);
    if (multiset.arrangements > 0) list->by_code.push_back(multiset);
  });
  std::vector<std::pair<std::int64_t, GuessMultiset*>> order;
  order.reserve(list->by_code.size());
  for (GuessMultiset& multiset : list->by_code)
    order.emplace_back(-std::int64_t{multiset.arrangements}, &multiset);
  std::ranges::sort(order);
  for (const auto& [unused, multiset] : order) {
    multiset->column = static_cast<std::uint32_t>(list->columns.size());
    list->columns.push_back(multiset);
  }
  if (const std::size_t bytes = list->by_code.capacity() * sizeof(GuessMultiset);
      bytes <= bytes_left_) {
    bytes_left_ -= bytes;
    by_dead_symbols_.emplace(dead.mask(), list);
  }
  return list;
}

}  // namespace bulls
