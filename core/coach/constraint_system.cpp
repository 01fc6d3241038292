#include "core/coach/constraint_system.hpp"

#include <algorithm>

#include "core/rules/answer_type.hpp"

namespace bulls {
namespace {

using ClaimKind = Claim::Kind;
using Sum = std::vector<WeightedClaim>;

Claim present(Symbol symbol) {
  return {ClaimKind::copies, symbol};
}
Claim placed(Symbol symbol, std::size_t position) {
  return {ClaimKind::place, symbol, position};
}

// `terms` with the weight of `claim` changed. A weight may be negative here.
void add(Sum& terms, const Claim& claim, int weight) {
  const auto found = std::ranges::find(terms, claim, &WeightedClaim::claim);
  if (found == terms.end()) return terms.push_back({claim, weight});
  found->weight += weight;
  if (found->weight == 0) terms.erase(found);
}

Sum difference(Sum terms, const Sum& taken) {
  for (const auto& [claim, weight] : taken) add(terms, claim, -weight);
  return terms;
}

class Builder {
 public:
  Builder(const Rules& rules, std::span<const Turn> turns)
      : rules_(rules), turns_(turns), length_(static_cast<int>(rules.length)) {}

  std::vector<Constraint> build(std::span<const std::size_t> numbers) && {
    for (Symbol symbol = 0; symbol < rules_.symbols; ++symbol) add_symbol(symbol);
    for (std::size_t p = 0; p < rules_.length; ++p) add_position(p);
    equation(all_copies(), length_, {{}, 0, Reason::only_symbol, Count::total});
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      add_turn(numbers[i]);
      for (const std::size_t earlier : numbers.first(i)) add_comparison(earlier, numbers[i]);
    }
    add_covers({}, 0, numbers);
    std::ranges::stable_sort(all_, {}, [](const Constraint& each) {
      return std::pair(each.reason.value_or(Reason::nothing), each.turns.size());
    });
    return std::move(all_);
  }

 private:
  [[nodiscard]] const Turn& turn(std::size_t number) const { return turns_[number - 1]; }
  [[nodiscard]] const AnswerType& type(std::size_t number) const {
    return type_of(turn(number).answer.kind);
  }
  [[nodiscard]] int bulls(std::size_t number) const {
    return static_cast<int>(turn(number).answer.bulls);
  }
  [[nodiscard]] int total(std::size_t number) const {
    return bulls(number) + static_cast<int>(turn(number).answer.cows);
  }
  [[nodiscard]] bool tells_bulls(std::size_t number) const {
    return type(number).tells_bulls || bulls(number) == length_;
  }
  [[nodiscard]] std::size_t most_copies() const { return rules_.distinct ? 1 : rules_.length; }

  // The claims that hold for the symbols which the guess has in common with the secret.
  [[nodiscard]] Sum copies_in(std::size_t number) const {
    Sum terms;
    std::array<std::size_t, hole + 1> copies{};
    for (std::size_t p = 0; p < rules_.length; ++p) {
      const Symbol symbol = turn(number).guess[p];
      if (symbol != hole && copies[symbol] < most_copies())
        terms.push_back({{ClaimKind::copies, symbol, copies[symbol]++}});
    }
    return terms;
  }

  [[nodiscard]] Sum places_in(std::size_t number) const {
    Sum terms;
    for (std::size_t p = 0; p < rules_.length; ++p)
      if (turn(number).guess[p] != hole) terms.push_back({placed(turn(number).guess[p], p)});
    return terms;
  }

  [[nodiscard]] Sum all_copies() const {
    Sum terms;
    for (Symbol symbol = 0; symbol < rules_.symbols; ++symbol)
      for (std::size_t copy = 0; copy < most_copies(); ++copy)
        terms.push_back({{ClaimKind::copies, symbol, copy}});
    return terms;
  }

  // A negative weight on a claim is a positive one on its opposite, less a constant.
  void at_least(Sum terms, int least, Constraint about = {}) {
    for (WeightedClaim& term : terms) {
      if (term.weight > 0) continue;
      term = {term.claim.opposite(), -term.weight};
      least += term.weight;
    }
    if (least <= 0) return;
    about.terms = std::move(terms);
    about.least = least;
    all_.push_back(std::move(about));
  }
  void at_most(const Sum& terms, int most, const Constraint& about = {}) {
    at_least(difference({}, terms), -most, about);
  }
  void equation(const Sum& terms, int value, const Constraint& about) {
    at_most(terms, value, about);
    at_least(terms, value, about);
  }
  void implies(const Claim& premise, const Claim& conclusion, const Constraint& about = {}) {
    at_least({{premise.opposite()}, {conclusion}}, 1, about);
  }

  void add_symbol(Symbol symbol) {
    Sum places;
    for (std::size_t p = 0; p < rules_.length; ++p) {
      places.push_back({placed(symbol, p)});
      implies(placed(symbol, p), present(symbol));
    }
    if (rules_.distinct) at_most(places, 1);
    const Constraint only_place{{}, 0, Reason::only_place};
    for (std::size_t copy = 0; copy < most_copies(); ++copy) {
      const Claim has_copy{ClaimKind::copies, symbol, copy};
      const int copies = static_cast<int>(copy) + 1;
      at_least(difference(places, {{has_copy, copies}}), 0, only_place);
      if (copy == 0) continue;
      implies(has_copy, {ClaimKind::copies, symbol, copy - 1});
      at_most(difference(places, {{has_copy, length_ - copies + 1}}), copies - 1, only_place);
    }
  }

  void add_position(std::size_t position) {
    Sum symbols;
    for (Symbol symbol = 0; symbol < rules_.symbols; ++symbol)
      symbols.push_back({placed(symbol, position)});
    at_most(symbols, 1);
    at_least(symbols, 1, {{}, 0, Reason::only_symbol});
    if (rules_.no_zero && position == 0)
      at_most({symbols[0]}, 0, {{}, 0, Reason::only_symbol, Count::leading_zero});
  }

  void add_turn(std::size_t number) {
    if (turn(number).answer.has_colors()) add_colours(number);
    if (type(number).tells_total)
      equation(
          copies_in(number), total(number),
          {{}, 0, total(number) == 0 ? Reason::nothing : Reason::count, Count::total, {number}});
    if (type(number).tells_total && !rules_.distinct) {
      // A symbol that is absent takes all its copies with it.
      Sum symbols;
      for (const WeightedClaim& term : copies_in(number))
        add(symbols, present(term.claim.symbol), 1);
      at_least(symbols, total(number), {{}, 0, Reason::count, Count::total, {number}});
    }
    if (tells_bulls(number))
      equation(
          places_in(number), bulls(number),
          {{}, 0, bulls(number) == 0 ? Reason::no_bulls : Reason::count, Count::bulls, {number}});
    if (type(number).tells_bulls && type(number).tells_total) add_cows(number);
  }

  void add_colours(std::size_t number) {
    const auto& [guess, answer] = turn(number);
    const Constraint about{{}, 0, Reason::colour, Count::none, {number}};
    std::array<std::size_t, hole + 1> coloured{};
    for (std::size_t p = 0; p < rules_.length; ++p)
      if (answer.colors.is_green(p) || answer.colors.is_yellow(p)) ++coloured[guess[p]];
    for (const auto& [claim, weight] : places_in(number))
      equation({{claim}}, answer.colors.is_green(claim.index) ? 1 : 0, about);
    for (const auto& [claim, weight] : copies_in(number))
      equation({{claim}}, claim.index < coloured[claim.symbol] ? 1 : 0, about);
  }

  // A symbol that a guess has once is a cow exactly if it is misplaced.
  void add_cows(std::size_t number) {
    const int cows = total(number) - bulls(number);
    const Constraint about{
        {}, 0, cows == 0 ? Reason::no_cows : Reason::count, Count::cows, {number}};
    const Sum places = places_in(number);
    Sum single;
    for (const auto& [here, weight] : places) {
      const Symbol symbol = here.symbol;
      const auto is_its = [&](const WeightedClaim& term) { return term.claim.symbol == symbol; };
      const auto copies = std::ranges::count_if(places, is_its);
      const bool is_single = copies == 1;
      const Claim misplaced{ClaimKind::misplaced, symbol, here.index};
      for (std::size_t p = 0; p < rules_.length; ++p) {
        if (turn(number).guess[p] == symbol) continue;
        if (rules_.distinct && is_single) implies(placed(symbol, p), misplaced);
        if (cows == 0) implies(placed(symbol, p), here, about);
        if (cows == 0 && !is_single && copies > bulls(number))
          at_most({{placed(symbol, p)}}, 0, {{}, 0, Reason::no_cows, Count::bulls, {number}});
      }
      if (!is_single) continue;
      single.push_back({misplaced});
      implies(misplaced, present(symbol));
      implies(misplaced, here.opposite());
      at_least({{present(symbol).opposite()}, {here}, {misplaced}}, 1);
      if (cows == 0) implies(present(symbol), here, about);
    }
    at_most(single, cows, about);
    if (single.size() == places.size()) at_least(single, cows, about);
  }

  void add_comparison(std::size_t first, std::size_t second) {
    const auto compare = [&](const Sum& one, const Sum& other, int lead, Count count) {
      const Sum terms = difference(one, other);
      // A person compares only turns that are at least half alike.
      if (terms.size() < one.size() + other.size() && terms.size() <= rules_.length + 1)
        equation(terms, lead, {{}, 0, Reason::compare, count, {first, second}});
    };
    if (type(first).tells_total && type(second).tells_total)
      compare(copies_in(first), copies_in(second), total(first) - total(second), Count::total);
    if (tells_bulls(first) && tells_bulls(second))
      compare(places_in(first), places_in(second), bulls(first) - bulls(second), Count::bulls);
  }

  // For `chosen`, and for each way to add `later` turns that share none of its `symbols`.
  void add_covers(const std::vector<std::size_t>& chosen, std::uint64_t symbols,
                  std::span<const std::size_t> later) {
    constexpr std::size_t most_turns = 4;
    for (std::size_t i = 0; i < later.size() && chosen.size() < most_turns; ++i) {
      std::uint64_t own = 0;
      for (const WeightedClaim& term : copies_in(later[i]))
        own |= std::uint64_t{1} << term.claim.symbol;
      if ((own & symbols) != 0 || !type(later[i]).tells_total) continue;
      std::vector<std::size_t> more = chosen;
      more.push_back(later[i]);
      add_cover(more);
      add_covers(more, symbols | own, later.subspan(i + 1));
    }
  }

  void add_cover(const std::vector<std::size_t>& numbers) {
    Sum rest = all_copies();
    int left = length_;
    for (const std::size_t number : numbers) {
      rest = difference(rest, copies_in(number));
      left -= total(number);
    }
    const Constraint about{{}, 0, Reason::cover, Count::total, numbers};
    equation(rest, left, about);
    if (left == 0 || rules_.distinct) return;
    // Whatever is left includes the first further copy of some symbol.
    Sum firsts;
    for (const WeightedClaim& term : rest)
      if (firsts.empty() || firsts.back().claim.symbol != term.claim.symbol) firsts.push_back(term);
    at_least(firsts, 1, about);
  }

  const Rules& rules_;
  std::span<const Turn> turns_;
  int length_;
  std::vector<Constraint> all_;
};

}  // namespace

std::vector<Constraint> constraints_of(const Rules& rules, std::span<const Turn> turns,
                                       std::span<const std::size_t> numbers) {
  return Builder(rules, turns).build(numbers);
}

}  // namespace bulls
