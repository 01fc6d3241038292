#include "core/rules/scoring.hpp"

#include <bit>
#include <vector>

namespace bulls {
namespace {

// Looks for a secret that fits one turn, a position at a time. What the rest of the secret can
// achieve depends only on the bulls so far and on which symbols of the guess have been matched,
// so each such state is visited once.
class WitnessSearch {
 public:
  WitnessSearch(const Rules& rules, const Turn& turn)
      : rules_(rules), turn_(turn), visited_((rules.length * (rules.length + 1)) << rules.length) {
    for (std::size_t p = 0; p < rules.length; ++p) guessed_ |= bit(turn.guess[p]);
  }

  bool extend(std::size_t position, std::size_t bulls, unsigned matched, std::uint64_t used) {
    const auto common = static_cast<std::size_t>(std::popcount(matched));
    const Answer& answer = turn_.answer;
    if (type_of(answer.kind).tells_bulls && bulls > answer.bulls) return false;
    if (type_of(answer.kind).tells_total && common > answer.bulls + answer.cows) return false;
    if (position == rules_.length) return fits(rules_, secret_, turn_);
    const std::size_t state = ((position * (rules_.length + 1) + bulls) << rules_.length) | matched;
    if (visited_[state]) return false;
    visited_[state] = true;

    // Symbols outside the guess are alike, so one is enough. Going downwards spares 0, which
    // may be the only one that cannot lead.
    bool tried_outsider = false;
    for (auto symbol = static_cast<Symbol>(rules_.symbols); symbol-- > 0;) {
      const bool outsider = (guessed_ & bit(symbol)) == 0;
      if ((outsider && tried_outsider) || !allowed(position, symbol, used)) continue;
      tried_outsider |= outsider;
      secret_.set(position, symbol);
      if (extend(position + 1, bulls + (turn_.guess[position] == symbol ? 1 : 0),
                 with_match(matched, symbol), used | bit(symbol))) {
        return true;
      }
    }
    return false;
  }

 private:
  static std::uint64_t bit(Symbol symbol) { return std::uint64_t{1} << symbol; }

  [[nodiscard]] bool allowed(std::size_t position, Symbol symbol, std::uint64_t used) const {
    if (rules_.distinct && (used & bit(symbol)) != 0) return false;
    if (rules_.no_zero && position == 0 && symbol == 0) return false;
    return !turn_.answer.has_colors() ||
           turn_.answer.colors.is_green(position) == (turn_.guess[position] == symbol);
  }

  [[nodiscard]] unsigned with_match(unsigned matched, Symbol symbol) const {
    for (std::size_t p = 0; p < rules_.length; ++p) {
      if (turn_.guess[p] == symbol && (matched >> p & 1) == 0) return matched | 1U << p;
    }
    return matched;
  }

  const Rules& rules_;
  const Turn& turn_;
  std::vector<bool> visited_;
  std::uint64_t guessed_ = 0;
  Code secret_;
};

}  // namespace

Answer score(const Rules& rules, Code secret, Code guess, AnswerKind answer_kind) {
  std::array<std::uint8_t, hole + 1> spare{};
  Answer answer{0, 0, AnswerKind::colours};
  unsigned green = 0;
  unsigned yellow = 0;
  for (std::size_t p = 0; p < rules.length; ++p) {
    const unsigned bull = secret[p] == guess[p] ? 1 : 0;
    green |= bull << p;
    answer.bulls += bull;
    spare[secret[p]] += static_cast<std::uint8_t>(1 - bull);
  }
  for (std::size_t p = 0; p < rules.length; ++p) {
    const unsigned cow = ~(green >> p) & (spare[guess[p]] > 0 ? 1U : 0U);
    yellow |= cow << p;
    answer.cows += cow;
    spare[guess[p]] -= static_cast<std::uint8_t>(cow);
  }
  // The usual kind is spared the call, since this is the inner loop of listing secrets.
  if (answer_kind == AnswerKind::bulls_cows) return {answer.bulls, answer.cows};
  answer.colors = {static_cast<std::uint16_t>(green), static_cast<std::uint16_t>(yellow)};
  return type_of(answer_kind).reduce(answer, rules.length);
}

bool fits(const Rules& rules, Code secret, const Turn& turn) {
  // Most secrets fail on the bulls alone, which are cheap to count.
  std::size_t bulls = 0;
  for (std::size_t p = 0; p < rules.length; ++p) bulls += secret[p] == turn.guess[p] ? 1U : 0U;
  return (bulls == turn.answer.bulls || turn.answer.kind == AnswerKind::total) &&
         score(rules, secret, turn.guess, turn.answer.kind) == turn.answer;
}

bool can_occur(const Rules& rules, const Turn& turn) {
  return WitnessSearch(rules, turn).extend(0, 0, 0, 0);
}

}  // namespace bulls
