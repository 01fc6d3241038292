#include "core/coach/explanation.hpp"

#include <algorithm>

#include "core/coach/facts.hpp"
#include "core/rules/scoring.hpp"

namespace bulls {
namespace {

SplitSizes split_sizes_of(const Position& position, Code guess, AnswerKind answer_kind) {
  SplitSizes spread;
  for (const Part& part : split(position.rules(), position.secrets(), guess, answer_kind))
    spread.parts.emplace_back(part.answer, part.secrets.size());
  return spread;
}

// One for each position that can tell nothing.
std::vector<Symbol> settled_in(Code guess, const Rules& rules, const std::vector<Fact>& certain) {
  std::vector<Symbol> symbols;
  for (std::size_t p = 0; p < rules.length; ++p) {
    const auto settles = [&](const Fact& fact) {
      return fact == Fact{Fact::Kind::absent, guess[p]} ||
             fact == Fact{Fact::Kind::at, guess[p], p};
    };
    if (std::any_of(certain.begin(), certain.end(), settles)) symbols.push_back(guess[p]);
  }
  return symbols;
}

std::vector<MoveFault> faults_of(const Explanation& so_far, std::size_t settled_in_best) {
  const Move& move = so_far.move;
  if (!move.has_better()) return {};
  const bool splits_worse = so_far.best_split.total_left() < so_far.split.total_left();
  std::vector<MoveFault> faults;
  if (so_far.split.parts.size() == 1) faults.push_back(MoveFault::no_information);
  if (!so_far.objections.empty() && move.best_possible) faults.push_back(MoveFault::ignored_clue);
  if (move.gives_up_wins()) {
    faults.insert(faults.begin(), MoveFault::too_slow);
    return faults;
  }
  if (splits_worse && so_far.settled.size() > settled_in_best)
    faults.push_back(MoveFault::settled_symbols);
  // Nobody chooses a first word in the hope that it wins.
  if (splits_worse && move.possible && !move.best_possible && so_far.number > 1)
    faults.push_back(MoveFault::gamble);
  if (faults.empty())
    faults.push_back(splits_worse ? MoveFault::uneven_split : MoveFault::deep_search);
  return faults;
}

}  // namespace

std::size_t SplitSizes::largest() const {
  std::size_t most = 0;
  for (const auto& [answer, secrets] : parts) most = std::max(most, secrets);
  return most;
}

std::uint64_t SplitSizes::total_left() const {
  std::uint64_t total = 0;
  for (const auto& [answer, secrets] : parts) total += std::uint64_t{secrets} * secrets;
  return total;
}

Explanation explain(std::span<const Turn> earlier, const Position& before, const Move& move) {
  const Rules& rules = before.rules();
  const Code guess = move.turn.guess;
  const AnswerKind answer_kind = move.turn.answer.kind;
  Explanation explanation;
  explanation.number = earlier.size() + 1;
  explanation.move = move;
  for (const std::size_t number : move.contradicts) {
    const Turn& turn = earlier[number - 1];
    explanation.objections.push_back({number, turn, score(rules, guess, turn.guess, answer_kind)});
  }
  if (!before.is_listed()) {
    if (move.has_better() && !move.contradicts.empty() && move.best_possible)
      explanation.faults = {MoveFault::ignored_clue};
    return explanation;
  }
  // Nobody knows a word list by heart, so what only the list settles is no fault to test.
  const std::vector<Fact> certain =
      rules.list_name() ? facts_shown_by(rules, earlier) : facts_common_to(rules, before.secrets());
  explanation.split = split_sizes_of(before, guess, answer_kind);
  explanation.best_split = split_sizes_of(before, move.best, answer_kind);
  explanation.settled = settled_in(guess, rules, certain);
  explanation.faults = faults_of(explanation, settled_in(move.best, rules, certain).size());
  return explanation;
}

}  // namespace bulls
