#include "cmd/reports/explanation.hpp"

#include <algorithm>
#include <map>

#include "cmd/reports/analysis.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/reports/reasoning.hpp"
#include "cmd/ui/language.hpp"
#include "core/rules/scoring.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

std::string mean_left(const SplitSizes& split, const Move& move) {
  return decimal(static_cast<double>(split.total_left()) / static_cast<double>(move.before), 1);
}

// Colours give too many answers for a row each.
Lines table_of_splits(const Console& console, const Notation& notation,
                      const Explanation& explanation, std::size_t width) {
  const Move& move = explanation.move;
  Rows rows{{"", dim(tr("answers")), dim(tr("left on average")), dim(tr("left at worst"))}};
  const auto add = [&](Code guess, const SplitSizes& split) {
    rows.push_back({bold(styled_code(console, notation, guess)), std::to_string(split.parts.size()),
                    mean_left(split, move), std::to_string(split.largest())});
  };
  add(move.turn.guess, explanation.split);
  if (move.best != move.turn.guess) add(move.best, explanation.best_split);
  return fitted(rows, "lrrr", width);
}

Lines chart_of(const Console& console, const Notation& notation, const Explanation& explanation,
               std::size_t width) {
  const Move& move = explanation.move;
  const std::size_t sides = move.best == move.turn.guess ? 1 : 2;
  const std::array spreads{&explanation.split, &explanation.best_split};
  const std::array guesses{move.turn.guess, move.best};
  const auto largest = static_cast<double>(std::max(spreads[0]->largest(), spreads[1]->largest()));
  Rows rows{{dim(tr("answer"))}};
  std::map<std::uint32_t, std::vector<Text>> by_answer;
  for (std::size_t side = 0; side < sides; ++side) {
    rows[0].insert(rows[0].end(), {"", bold(styled_code(console, notation, guesses[side]))});
    for (const auto& [answer, secrets] : spreads[side]->parts) {
      std::vector<Text>& row = by_answer[answer_rank(answer)];
      row.resize(1 + 2 * sides);
      row[0] = answer_for_player(notation, answer);
      row[1 + 2 * side] = std::to_string(secrets);
      row[2 + 2 * side] = bar(console.theme(), static_cast<double>(secrets) / largest,
                              std::min<std::size_t>(width / 6, 16));
    }
  }
  for (auto& [rank, row] : by_answer) rows.push_back(std::move(row));
  return fitted(rows, "lrlrl", width);
}

Text sentence_for(MoveFault fault, const Console& console, const Notation& notation,
                  const Explanation& explanation) {
  const Move& move = explanation.move;
  const Text played = styled_code(console, notation, move.turn.guess);
  const Text best = styled_code(console, notation, move.best);
  switch (fault) {
    case MoveFault::no_information:
      return tr("Every possible secret gives {} the same answer, so it could tell you nothing.",
                played);
    case MoveFault::ignored_clue: {
      const auto& [number, turn, would_have] = explanation.objections.at(0);
      return tr(
          "It ignored a clue, so it could not win: were {} the secret, {} on turn {} would have "
          "had {}, not {}.",
          played, styled_code(console, notation, turn.guess), number,
          answer_for_player(notation, would_have), answer_for_player(notation, turn.answer));
    }
    case MoveFault::settled_symbols:
      return tr("It tested what was already settled: {}.",
                symbols_in_words(notation, explanation.settled));
    case MoveFault::gamble:
      return tr(
          "It hoped to win, with a chance of 1 in {}. {} cannot win, but was the safer probe.",
          move.before, best);
    case MoveFault::uneven_split:
      if (!notation.rules().list_name())
        return tr("{} spreads the secrets more evenly over its answers.", best);
      return tr("{} leaves {} words on average, and {} leaves {}.", best,
                mean_left(explanation.best_split, move), played,
                mean_left(explanation.split, move));
    case MoveFault::too_slow:
      return move.wins() == 0
                 ? tr("On the last try, only a possible secret can win.")
                 : tr("With so few tries left, winning in time counts for more than the average.");
    case MoveFault::deep_search:
      break;
  }
  return tr(
      "Its split looks no worse. {} is better only by a deep search of the turns that follow.",
      best);
}

}  // namespace

Text verdict_on(const Console& console, const Notation& notation, std::size_t number,
                const Move& move) {
  if (!move.is_graded) return tr("There was too little time to grade turn {}.", number);
  Text text = tr("Turn {}, {}: {}.", number, styled_code(console, notation, move.turn.guess),
                 move.is_won_gamble() ? tr("a gamble that came off")
                                      : word_for(name_in(grade_names, move.grade().value())));
  if (move.gives_up_wins())
    text += " " + wins_in_words(console, notation, move);
  else if (move.has_better())
    text += " " + tr("{} would have saved {} on average.",
                     styled_code(console, notation, move.best), in_guesses(move.loss().value()));
  return move.exact ? text : text + " " + tr("This is an estimate, which is not proved.");
}

Text explanation_in_brief(const Console& console, const Notation& notation,
                          const Explanation& explanation) {
  const Move& move = explanation.move;
  Text text = verdict_on(console, notation, explanation.number, move);
  if (!explanation.faults.empty())
    return text + " " + sentence_for(explanation.faults[0], console, notation, explanation);
  return text + " " +
         tr("Of {}, its answer left {}.",
            possible_secrets_in_words({move.before, move.is_before_counted}),
            count_in_brief({move.after, move.is_after_counted}));
}

Lines explanation_page(const Console& console, const Notation& notation,
                       const Explanation& explanation, std::size_t width) {
  const Move& move = explanation.move;
  Lines lines = wrapped(verdict_on(console, notation, explanation.number, move), width);
  for (const MoveFault fault : explanation.faults)
    append(lines, wrapped(sentence_for(fault, console, notation, explanation), width));
  if (const Text left = secrets_left_after(console, notation, move); !left.empty())
    append(lines, wrapped(tr("Left: {}", left), width));
  if (explanation.split.parts.empty()) return lines;
  lines.emplace_back();
  constexpr std::size_t most_charted = 20;
  if (move.turn.answer.has_colors() &&
      explanation.split.parts.size() + explanation.best_split.parts.size() > most_charted) {
    append(lines, table_of_splits(console, notation, explanation, width));
    return lines;
  }
  append(lines, chart_of(console, notation, explanation, width));
  Text worst = tr("Secrets left at worst: {} of {}.", explanation.split.largest(), move.before);
  if (move.best != move.turn.guess)
    worst += " " + tr("With {}: {}.", styled_code(console, notation, move.best),
                      explanation.best_split.largest());
  append(lines, wrapped(worst, width));
  return lines;
}

}  // namespace bulls::ui
