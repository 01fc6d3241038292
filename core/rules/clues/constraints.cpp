#include "core/rules/clues/constraints.hpp"

#include <algorithm>
#include <bit>

#include "core/rules/scoring.hpp"
#include "core/rules/secrets.hpp"

namespace bulls {
namespace {

std::uint64_t bit_of(Symbol symbol) {
  return std::uint64_t{1} << symbol;
}

// With a last entry for the empty hole.
std::array<std::size_t, hole + 1> copies_in(Code guess, std::size_t length) {
  std::array<std::size_t, hole + 1> copies{};
  for (std::size_t p = 0; p < length; ++p) ++copies[guess[p]];
  return copies;
}

}  // namespace

Constraints::Constraints(const Rules& game_rules, std::span<const Turn> turns,
                         std::span<const Symbol> prefix)
    : rules(game_rules) {
  allowed.fill(bit_of(symbol_count()) - 1);
  if (rules.no_zero) allowed[0] &= ~bit_of(0);
  for (std::size_t p = 0; p < prefix.size(); ++p) allowed[p] &= bit_of(prefix[p]);
  std::fill_n(most.begin(), rules.symbols, rules.distinct ? 1 : rules.length);

  std::vector<Turn> rest;
  for (const std::size_t place : first_occurrences(turns))
    if (!absorb(turns[place])) rest.push_back(turns[place]);
  const Copies placed = fill_forced_positions();
  for (std::size_t i = 0; i < rest.size() && !is_void; ++i) {
    if (i < PackedCounts::count) give_lane(i, rest[i], placed);
    // No lane can say that a guess with the full total was not the secret itself.
    const bool is_anagram = rest[i].answer == Answer{0, rules.length, AnswerKind::total};
    if (i >= PackedCounts::count || is_anagram) leftovers.push_back(rest[i]);
  }
}

bool Constraints::absorb(const Turn& turn) {
  const auto& [guess, answer] = turn;
  if (type_of(answer.kind).has_one_count() && !rules.is_win(answer)) return false;
  const std::size_t found = answer.bulls + answer.cows;
  const auto copies = copies_in(guess, rules.length);
  const bool is_one_symbol = guess[0] != hole && copies[guess[0]] == rules.length;
  if (is_one_symbol && !answer.has_colors()) {
    least[guess[0]] = std::max(least[guess[0]], found);
    most[guess[0]] = std::min(most[guess[0]], answer.bulls);
    return true;
  }
  const bool is_win = rules.is_win(answer);
  if (!answer.has_colors() && answer.bulls > 0 && !is_win) return false;

  std::array<std::size_t, hole + 1> matched{};
  for (std::size_t p = 0; p < rules.length; ++p) {
    const bool is_green = answer.has_colors() ? answer.colors.is_green(p) : is_win;
    allowed[p] &= is_green ? bit_of(guess[p]) : ~bit_of(guess[p]);
    if (is_green || (answer.has_colors() && answer.colors.is_yellow(p))) ++matched[guess[p]];
  }
  if (!answer.has_colors() && !is_win && found > 0) return false;
  // Yellows go to the leftmost copies, which no bound can say.
  if (answer.has_colors() && !can_occur(rules, turn)) is_void = true;
  for (Symbol symbol = 0; symbol < symbol_count(); ++symbol) {
    least[symbol] = std::max(least[symbol], matched[symbol]);
    if (matched[symbol] < copies[symbol]) most[symbol] = std::min(most[symbol], matched[symbol]);
  }
  return true;
}

Constraints::Copies Constraints::fill_forced_positions() {
  Copies placed{};
  Copies room{};
  for (std::size_t p = 0; p < rules.length; ++p) {
    for (Symbol symbol = 0; symbol < symbol_count(); ++symbol)
      if (most[symbol] == 0) allowed[p] &= ~bit_of(symbol);
    if (allowed[p] == 0) is_void = true;
    if (std::has_single_bit(allowed[p])) {
      filled.set(p, static_cast<Symbol>(std::countr_zero(allowed[p])));
      ++placed[filled[p]];
      continue;
    }
    open.push_back(p);
    for (Symbol symbol = 0; symbol < symbol_count(); ++symbol)
      room[symbol] += allows(p, symbol) ? 1U : 0U;
  }
  for (Symbol symbol = 0; symbol < symbol_count(); ++symbol) {
    if (placed[symbol] > most[symbol]) is_void = true;
    least[symbol] -= std::min(least[symbol], placed[symbol]);
    most[symbol] = std::min(most[symbol] - std::min(most[symbol], placed[symbol]), room[symbol]);
    if (least[symbol] > most[symbol]) is_void = true;
  }
  return placed;
}

void Constraints::give_lane(std::size_t lane, const Turn& turn, const Copies& placed) {
  const auto& [guess, answer] = turn;
  const auto copies = copies_in(guess, rules.length);
  const AnswerType& type = type_of(answer.kind);
  std::size_t common_so_far = 0;
  for (Symbol symbol = 0; symbol < symbol_count() && type.tells_total; ++symbol) {
    const std::size_t matched = std::min(placed[symbol], copies[symbol]);
    common_so_far += matched;
    for (std::size_t more = 0; more <= open.size(); ++more)
      common_from[symbol][more].add(lane, std::min(more, copies[symbol] - matched));
  }
  std::size_t bulls_so_far = 0;
  for (std::size_t p = 0; p < rules.length && type.tells_bulls; ++p) {
    if (guess[p] == hole || !allows(p, guess[p])) continue;
    if (std::has_single_bit(allowed[p])) {
      ++bulls_so_far;
    } else {
      bulls_from[p][guess[p]].add(lane, 1);
    }
  }
  const std::size_t found = answer.bulls + answer.cows;
  if (common_so_far > found || bulls_so_far > answer.bulls || found > rules.length) {
    is_void = true;
    return;
  }
  if (type.tells_total) common.add(lane, found - common_so_far);
  bulls.add(lane, answer.bulls - bulls_so_far);
}

}  // namespace bulls
