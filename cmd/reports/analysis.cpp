#include "cmd/reports/analysis.hpp"

#include <algorithm>
#include <cmath>

#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/ui/language.hpp"
#include "core/rules/scoring.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

// Two places, or more if a real loss would otherwise read as none.
std::string amount(double guesses) {
  return decimal(guesses, guesses != 0 && std::abs(guesses) < 0.005 ? 3 : 2);
}

Text styled_grade(const Move& move) {
  const std::optional<Grade> grade = move.grade();
  if (!grade) return "-";
  constexpr std::array by_grade{looks::green, looks::cyan, looks::yellow, looks::red, looks::red};
  return (move.is_won_gamble() ? Text(tr("gamble"), looks::cyan)
                               : Text(word_for(name_in(grade_names, *grade)),
                                      by_grade[static_cast<std::size_t>(*grade)])) +
         (move.exact ? "" : " ~") + (move.hinted == true ? " +" : "");
}

bool better_was_no_secret(const Move& move) {
  return move.has_better() && !move.best_possible;
}

Text better_guess(const Console& console, const Notation& notation, const Move& move) {
  if (!move.has_better()) return {};
  return styled_code(console, notation, move.best) + (better_was_no_secret(move) ? "*" : "");
}

// The answer's columns in a table. They are those of the plain board, so they can be read back.
Lines answer_headings(const AnswerType& type) {
  if (type.tells_positions) return {tr("answer")};
  if (!type.has_one_count()) return {tr("bulls"), tr("cows")};
  return {type.tells_bulls ? tr("bulls") : tr("total")};
}

Lines answer_cells(const Notation& notation, const Answer& answer) {
  if (answer_headings(type_of(answer.kind)).size() == 1) return {notation.format(answer)};
  return {std::to_string(answer.bulls), std::to_string(answer.cows)};
}

Rows rows_of(const Console& console, const Notation& notation, const Analysis& analysis,
             std::size_t bar_width) {
  const Lines answer = answer_headings(type_of(analysis.moves[0].turn.answer.kind));
  Rows rows{{"#", word_for("guess")}, Lines(2 + answer.size())};
  append(rows[0], answer);
  append(rows[0], {tr("left"), "", tr("loss"), tr("luck"), tr("grade"), tr("better")});
  for (Text& heading : rows[0]) heading = dim(heading);
  // The bars are logarithmic, so that equal steps stand for equal information.
  const double full = std::log(static_cast<double>(analysis.moves[0].before) + 1);
  const auto bar_for = [&](std::uint64_t secrets) {
    return bar(console.theme(), std::log(static_cast<double>(secrets) + 1) / full, bar_width);
  };
  append(rows[1], {count_in_brief({analysis.moves[0].before}), bar_for(analysis.moves[0].before)});
  for (std::size_t i = 0; i < analysis.moves.size(); ++i) {
    const Move& move = analysis.moves[i];
    rows.push_back({std::to_string(i + 1), bold(styled_code(console, notation, move.turn.guess))});
    append(rows.back(), answer_cells(notation, move.turn.answer));
    append(rows.back(), {count_in_brief({move.after, move.is_after_counted}), bar_for(move.after)});
    append(rows.back(), i < analysis.given
                            ? Lines{"", "", dim(tr("given"))}
                            : Lines{move.loss() ? amount(*move.loss()) : "-",
                                    move.luck() ? with_sign(*move.luck()) : "-", styled_grade(move),
                                    better_guess(console, notation, move)});
  }
  return rows;
}

Lines table_of(const Console& console, const Notation& notation, const Analysis& analysis) {
  const AnswerType& type = type_of(analysis.moves[0].turn.answer.kind);
  const std::string alignment =
      "rl" + std::string(answer_headings(type).size(), type.tells_positions ? 'l' : 'r') + "rlrrll";
  constexpr std::size_t shortest_bar = 5;  // Fewer cells tell no counts apart.
  constexpr std::size_t longest_bar = 16;
  const std::size_t taken =
      display_width(aligned(rows_of(console, notation, analysis, 0), alignment)) + 2;
  const std::size_t bar_width =
      taken + shortest_bar <= console.width() ? std::min(longest_bar, console.width() - taken) : 0;
  return fitted(rows_of(console, notation, analysis, bar_width), alignment, console.width());
}

std::string length_in_words(const Notation& notation, const Analysis& analysis,
                            const std::optional<std::string>& player) {
  if (analysis.given > 0) return tr("You played from turn {}.", analysis.given + 1);
  const double mean = analysis.par.value();
  const std::string par = analysis.par_exact ? decimal(mean, 2) : tr("about {}", decimal(mean, 1));
  const std::size_t guesses = analysis.moves.size();
  if (const Move& first = analysis.moves[0]; first.best_lost > 0)
    return first.exact ? tr("With so few tries, perfect play finds {} of the {} secrets.",
                            first.best_wins(), first.before)
                       : tr("With so few tries, the best play found wins {} of the {} secrets.",
                            first.best_wins(), first.before);
  if (!notation.rules().is_win(analysis.moves.back().turn.answer))
    return tr("Perfect play takes {} guesses on average.", par);
  return player ? tr_n("{2} took {0} guess; perfect play takes {1} on average.",
                       "{2} took {0} guesses; perfect play takes {1} on average.", guesses, par,
                       *player)
                : tr_n("You took {} guess; perfect play takes {} on average.",
                       "You took {} guesses; perfect play takes {} on average.", guesses, par);
}

std::string cost_in_words(const Analysis& analysis, bool is_own) {
  const Message loss = in_guesses(analysis.loss(analysis.given).value());
  const double luck = analysis.luck(analysis.given).value();
  const std::string size = decimal(std::abs(luck), 2);
  if (is_own) {
    return luck >= 0 ? tr("Your choices cost {}, and luck saved you {}.", loss, size)
                     : tr("Your choices cost {}, and bad luck cost {}.", loss, size);
  }
  return luck >= 0 ? tr("Their choices cost {}, and luck saved them {}.", loss, size)
                   : tr("Their choices cost {}, and bad luck cost {}.", loss, size);
}

std::string gamble_in_words(const Move& move) {
  return tr("The last guess was a gamble that came off: its chance was 1 in {}.",
            count_in_brief({move.before, move.is_before_counted}));
}

Text lesson_of(const Console& console, const Notation& notation, const Analysis& analysis) {
  const std::size_t turn = analysis.costliest_turn().value();
  const Move& worst = analysis.moves[turn - 1];
  if (!worst.has_better())
    return analysis.exact() ? tr("Every move was the best there is.")
                            : tr("No better move was found.");
  if (worst.gives_up_wins())
    return tr("Turn {} cost the most.", turn) + " " + wins_in_words(console, notation, worst);
  const Text played = styled_code(console, notation, worst.turn.guess);
  const Text best = styled_code(console, notation, worst.best);
  if (worst.is_won_gamble())
    return gamble_in_words(worst) + " " +
           tr("{} would have saved {} on average.", best, in_guesses(worst.loss().value()));
  Text text = tr("Turn {} cost the most: {} instead of {} would have saved {} on average.", turn,
                 best, played, in_guesses(worst.loss().value()));
  if (notation.rules().is_win(worst.turn.answer)) {
    text += " " + tr("{} won, but its chance was 1 in {}.", played,
                     count_in_brief({worst.before, worst.is_before_counted}));
  } else if (!worst.best_possible) {
    text += " " + tr("{} could not have been the secret, but its answer tells the remaining ones "
                     "apart better.",
                     best);
  } else if (!worst.contradicts.empty()) {
    text += " " + tr("Turn {} had already ruled {} out.", worst.contradicts[0], played);
  }
  return text;
}

void show_secrets_left(Console& console, const Notation& notation, const Analysis& analysis) {
  bool has_any = false;
  for (std::size_t i = 0; i < analysis.moves.size(); ++i) {
    const Move& move = analysis.moves[i];
    const Text left = secrets_left_after(console, notation, move);
    if (left.empty() || move.after == move.before) continue;
    console.print_wrapped(tr("Left after turn {}: {}", i + 1, left));
    has_any = true;
  }
  if (has_any) console.print("");
}

}  // namespace

Text secrets_left_after(const Console& console, const Notation& notation, const Move& move) {
  if (notation.rules().is_win(move.turn.answer)) return {};
  std::vector<Text> codes;
  codes.reserve(move.remaining.size());
  for (const Code secret : move.remaining) codes.push_back(styled_code(console, notation, secret));
  return join(codes, ", ");
}

Text wins_in_words(const Console& console, const Notation& notation, const Move& move) {
  return tr("Within the tries left, {} finds {} of the {} possible secrets, and {} finds {}.",
            styled_code(console, notation, move.best), move.best_wins(), move.before,
            styled_code(console, notation, move.turn.guess), move.wins());
}

// French has the singular below two, so the whole part chooses the form.
Message in_guesses(double guesses) {
  return msg_n("{1} guesses", "{1} guesses", static_cast<std::size_t>(std::abs(guesses)),
               amount(guesses));
}

std::string with_sign(double guesses) {
  return (guesses >= 0.005 ? "+" : "") + decimal(guesses, 2);
}

std::string too_little_time() {
  return tr("There was too little time to grade every move; the --time of analyze allows more.");
}

std::string analysis_in_brief(const Notation& notation, const Analysis& analysis,
                              const std::optional<std::string>& player) {
  if (!analysis.is_complete()) return too_little_time();
  return length_in_words(notation, analysis, player) + ' ' + cost_in_words(analysis, !player);
}

std::string rarity_in_words(double share) {
  if (share > 0.5) return {};
  if (share > 0.3)
    return tr("A careful player is this quick in about {} games of 10.", std::lround(10 * share));
  // Two digits are all that an estimate of this kind is worth.
  const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(1 / share)) - 1));
  const std::int64_t games = std::llround(std::round(1 / share / unit) * unit);
  return share > 0.05
             ? tr("A quick win! A careful player is this quick in about 1 game of {}.", games)
             : tr("A rare win! A careful player is this quick in about 1 game of {}.", games);
}

std::string praise_for(const Analysis& analysis) {
  if (analysis.moves.back().is_won_gamble()) return gamble_in_words(analysis.moves.back());
  const std::optional<std::size_t> turn = analysis.costliest_turn();
  const bool is_flawless =
      turn && analysis.is_complete() && analysis.exact() && !analysis.moves[*turn - 1].has_better();
  return is_flawless ? tr("Every move was the best there is.") : "";
}

void show_analysis(Console& console, const Notation& notation, const Analysis& analysis,
                   const std::optional<std::string>& player) {
  if (!analysis.costliest_turn()) return console.print_wrapped(tr("No guess was made."));
  console.print(table_of(console, notation, analysis));
  const auto own = std::span(analysis.moves).subspan(analysis.given);
  if (std::any_of(own.begin(), own.end(), better_was_no_secret)) {
    console.print_wrapped(tr("* could not have been the secret, but would have told more."));
  }
  if (analysis.guess_policy == GuessPolicy::candidates)
    console.print_wrapped(
        tr("In hard mode, a move is compared only with those that could be the secret."));
  if (analysis.guess_policy == GuessPolicy::consistent)
    console.print_wrapped(
        tr("In hard mode, a move is compared only with the words that fit the answers so far."));
  if (analysis.guess_policy == GuessPolicy::hints)
    console.print_wrapped(
        tr("In hard mode, a move is compared only with those that keep the greens and yellows."));
  if (!analysis.exact()) console.print_wrapped(tr("~ marks an estimate, which is not proved."));
  const auto has_move = [&](std::optional<bool> hinted) {
    return std::any_of(own.begin(), own.end(),
                       [&](const Move& move) { return move.hinted == hinted; });
  };
  if (has_move(true)) console.print_wrapped(tr("+ marks a move that had help from a hint."));
  if (has_move(std::nullopt))
    console.print_wrapped(tr("This game had hints, and which moves they helped was not recorded."));
  console.print("");
  show_secrets_left(console, notation, analysis);
  console.print_wrapped(analysis_in_brief(notation, analysis, player));
  if (analysis.is_complete()) console.print_wrapped(lesson_of(console, notation, analysis));
}

}  // namespace bulls::ui
