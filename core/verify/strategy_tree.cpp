#include "core/verify/strategy_tree.hpp"

#include <algorithm>

#include "core/rules/scoring.hpp"
#include "core/rules/secret_finder.hpp"
#include "core/support/random.hpp"

namespace bulls {

std::size_t StrategyTree::EdgeHash::operator()(const Edge& edge) const noexcept {
  return static_cast<std::size_t>(
      SplitMix64::mix(SplitMix64::mix(edge.guess.bits() + edge.from) + edge.answer));
}

StrategyTree::Place StrategyTree::after(Place place, const Turn& turn, std::size_t line) {
  const auto [edge, added] = edges_.try_emplace({place, answer_rank(turn.answer), turn.guess},
                                                static_cast<Place>(nodes_.size()));
  if (added) nodes_.push_back({place, static_cast<std::uint32_t>(line), turn, std::nullopt});
  return edge->second;
}

void StrategyTree::set_guess(Place place, Code guess) {
  if (nodes_[place].guess) {
    throw Error(Failure::no,
                msg("duplicate: there is already a guess {}", describe(turns_to(place))));
  }
  const std::vector<Turn> earlier = allowed_.is_hard() ? turns_to(place) : std::vector<Turn>{};
  // A strategy may have colours although the name of its rules does not say so.
  const GameTerms terms = GameTerms{notation_.rules()}.with({.guess_policy = allowed_}, earlier);
  try {
    notation_.require_allowed(terms.variant(), guess, earlier);
  } catch (const Error& error) {
    const Message fault = msg("illegal guess {}: {}", describe(turns_to(place)), error.message());
    throw Error(Failure::no, allowed_ == GuessPolicy::secrets
                                 ? msg("{}; --free-guesses allows it", fault)
                                 : fault);
  }
  nodes_[place].guess = guess;
}

std::vector<Turn> StrategyTree::turns_to(Place place) const {
  std::vector<Turn> turns;
  for (; place != opening; place = nodes_[place].parent) turns.push_back(nodes_[place].turn);
  std::reverse(turns.begin(), turns.end());
  return turns;
}

Message StrategyTree::describe(std::span<const Turn> turns) const {
  constexpr std::size_t most_shown = 20;
  if (turns.empty()) return msg("at the opening");
  if (turns.size() <= most_shown) return msg("after {}", notation_.format(turns));
  return msg("after {}", "... " + notation_.format(turns.last(most_shown)));
}

StrategyTree::Verdict StrategyTree::replay(const LineReader& lines) const {
  std::vector<bool> reached(nodes_.size());
  // An answer that some secret gave can occur, so only the others need the slow check.
  const auto check_answers = [&] {
    for (Place place = 0; place < nodes_.size(); ++place) {
      const Node& node = nodes_[place];
      if (!reached[place] && node.line != 0)
        located([&] { return lines.place(node.line); },
                [&] { notation_.require_can_occur(node.turn); });
    }
  };
  std::optional<Verdict> verdict;
  try {
    verdict = play_all(reached);
  } catch (const Error& error) {
    check_answers();
    throw error.at(lines.name());
  }
  check_answers();
  return *verdict;
}

Code StrategyTree::guess_after(std::span<const Turn> turns) const {
  const auto hole_here = [&] {
    return Error(Failure::no, msg("the strategy has no guess {}", describe(turns)));
  };
  Place place = opening;
  for (const Turn& turn : turns) {
    const auto edge = edges_.find({place, answer_rank(turn.answer), turn.guess});
    if (edge == edges_.end()) throw hole_here();
    place = edge->second;
  }
  const std::optional<Code> guess = nodes_[place].guess;
  if (!guess) throw hole_here();
  return *guess;
}

// The strategy starts where all its lines still agree.
StrategyTree::Place StrategyTree::first_place() const {
  Place start = opening;
  while (!nodes_[start].guess && start + 1 < nodes_.size() &&
         std::count_if(nodes_.begin() + 1, nodes_.end(),
                       [&](const Node& n) { return n.parent == start; }) == 1) {
    ++start;
  }
  return start;
}

StrategyTree::Verdict StrategyTree::play_all(std::vector<bool>& reached) const {
  const Rules& rules = notation_.rules();
  const Place start = first_place();
  Verdict verdict{turns_to(start), {}, 0};
  const bool already_won = std::any_of(verdict.start.begin(), verdict.start.end(),
                                       [&](const Turn& turn) { return rules.is_win(turn.answer); });
  std::vector<bool> wins(nodes_.size());
  for (const Code secret : require_possible_secrets(rules, verdict.start)) {
    const auto hole_at = [&](const std::vector<Turn>& turns) {
      return Error(Failure::no, msg("hole: there is no guess {}, which the secret {} needs",
                                    describe(turns), notation_.format(secret)));
    };
    Place place = start;
    for (std::size_t guesses = 1;; ++guesses) {
      const std::optional<Code>& guess = nodes_[place].guess;
      if (!guess) throw hole_at(turns_to(place));
      reached[place] = true;
      if (*guess == secret) {
        verdict.counts.add(already_won ? 0 : guesses);
        wins[place] = true;
        break;
      }
      const Answer answer = score(rules, secret, *guess, answer_kind());
      const auto edge = edges_.find({place, answer_rank(answer), *guess});
      if (edge == edges_.end()) {
        std::vector<Turn> turns = turns_to(place);
        turns.push_back({*guess, answer});
        throw hole_at(turns);
      }
      place = edge->second;
    }
  }
  for (Place place = 0; place < nodes_.size(); ++place) {
    const std::optional<Code>& guess = nodes_[place].guess;
    verdict.unused_positions += guess && !reached[place] ? 1U : 0U;
    if (!guess || !reached[place] || wins[place]) continue;
    // Once one guess has disregarded its earlier turns, no others need be looked up.
    const std::vector<Turn> earlier =
        is_hard(verdict.guess_policy) ? turns_to(place) : std::vector<Turn>{};
    verdict.guess_policy = std::max(verdict.guess_policy, narrowest_policy(rules, *guess, earlier));
  }
  return verdict;
}

}  // namespace bulls
