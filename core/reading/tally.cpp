#include "core/reading/tally.hpp"

#include <algorithm>

#include "core/reading/counts.hpp"
#include "core/reading/marks.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

using Named = std::map<Count, std::size_t>;
using Win = Tally::Win;
using IfUnsettled = WrittenAnswer::Doubt::IfUnsettled;

Error unreadable() {
  return bad_input(
      msg("cannot read the answer; write bulls and cows as 1,2, or a colour (G, Y or .) for each "
          "position"));
}

std::optional<std::size_t> find(const Named& named, Count count) {
  const auto found = named.find(count);
  return found == named.end() ? std::nullopt : std::optional(found->second);
}

// "Two correct, one misplaced" is 1,1 if the two include the one, and otherwise 2,1.
WrittenAnswer beside_right(std::size_t right, Count other, std::size_t count, const Tally& tally,
                           std::size_t length) {
  const auto answer = [&](std::size_t rest) {
    return other == Count::bulls ? Answer{count, rest} : Answer{rest, count};
  };
  const bool must_include =
      right + count > length || tally.shows.has(Habit::right_includes_placed) == true;
  if (count == 0) return WrittenAnswer::plain(answer(right), length);
  if (count > right || must_include) {
    WrittenAnswer written =
        WrittenAnswer::plain(answer(count > right ? right : right - count), length);
    written.shows.show(Habit::right_includes_placed, count <= right);
    return written;
  }
  const bool usually_includes = tally.is_sentence || other == Count::bulls;
  const Answer included = answer(right - count);
  WrittenAnswer written = WrittenAnswer::plain(usually_includes ? included : answer(right), length);
  written.doubt = {Habit::right_includes_placed, !usually_includes,
                   usually_includes ? answer(right) : included,
                   tally.is_sentence ? IfUnsettled::accept : IfUnsettled::warn};
  return written;
}

// B is whichever count its partner is not.
WrittenAnswer with_letter_b(std::size_t b, std::optional<std::size_t> bulls,
                            std::optional<std::size_t> cows, std::size_t length) {
  if (bulls && cows) throw unreadable();
  WrittenAnswer written =
      WrittenAnswer::plain(bulls ? Answer{*bulls, b} : Answer{b, cows.value_or(0)}, length);
  if (bulls || cows) {
    written.shows.show(Habit::b_counts_bulls, cows.has_value());
  } else if (b > 0) {
    written.doubt = {Habit::b_counts_bulls, false, {0, b}, IfUnsettled::refuse};
  }
  return written;
}

Answer within_total(std::size_t total, std::optional<std::size_t> bulls,
                    std::optional<std::size_t> cows, std::size_t length) {
  if (!bulls && !cows && total != 0 && total != length)
    throw bad_input(msg("this answer does not say how many symbols are in their place"));
  const std::size_t known = bulls.value_or(0) + cows.value_or(0);
  if (known > total || (bulls && cows && known != total)) {
    throw bad_input(
        msg("the symbols present must be the bulls plus the cows; --counts says what unnamed "
            "numbers mean"));
  }
  return cows ? Answer{total - *cows, *cows}
              : Answer{bulls.value_or(total), total - bulls.value_or(total)};
}

WrittenAnswer from_names(const Named& named, const Tally& tally, std::size_t length) {
  const auto bulls = find(named, Count::bulls);
  const auto cows = find(named, Count::cows);
  const auto right = find(named, Count::right);
  const auto present = find(named, Count::present);
  // Strikes, balls and outs.
  if (const auto b = find(named, Count::letter_b); b && bulls && cows &&
                                                   *b + *bulls + *cows == length &&
                                                   tally.shows.has(Habit::b_counts_bulls) == false)
    return with_letter_b(*b, bulls, std::nullopt, length);
  if (const auto b = find(named, Count::letter_b)) return with_letter_b(*b, bulls, cows, length);
  // As word games have it: one correct, and two more present.
  if (right && present) return WrittenAnswer::plain({*right, *present}, length);
  if (right && bulls.has_value() != cows.has_value())
    return beside_right(*right, bulls ? Count::bulls : Count::cows, bulls ? *bulls : *cows, tally,
                        length);
  if (present && bulls && !cows && tally.present_may_be_cows)
    return beside_right(*present, Count::bulls, *bulls, tally, length);
  if (present == length && !bulls && !cows) throw unreadable();
  if (right || present)
    return WrittenAnswer::plain(within_total(right ? *right : *present, bulls, cows, length),
                                length);
  if (!bulls && !cows && find(named, Count::absent) != length) throw unreadable();
  return WrittenAnswer::plain({bulls.value_or(0), cows.value_or(0)}, length);
}

// The two counts that numbers with no names make, if there are any.
std::optional<std::array<std::size_t, 2>> pair_in(const Tally& tally, std::size_t length,
                                                  CountOrder order) {
  const std::vector<Tally::Bare>& bare = tally.bare;
  const bool is_confirmed = tally.marks || tally.named.size() >= 2;
  const auto may_be_count = [&](const Tally::Bare& number) { return number.value <= length; };
  if (bare.size() >= 2) {
    if (!is_confirmed && std::any_of(bare.begin() + 2, bare.end(), may_be_count))
      throw unreadable();
    if ((bare[0].has_two_digits && bare[0].value < 10) ||
        (bare[1].has_two_digits && bare[1].value < 10))
      throw unreadable();
    return std::array{bare[0].value, bare[1].value};
  }
  if (bare.empty() || is_confirmed || (!tally.named.empty() && !may_be_count(bare[0])))
    return std::nullopt;
  const std::size_t first = bare[0].value / 10;
  const std::size_t second = bare[0].value % 10;
  const bool has_total = order[0] == Count::present || order[1] == Count::present;
  const bool is_joined = bare[0].has_two_digits && length < 10 &&
                         (has_total ? std::max(first, second) : first + second) <= length;
  if (!tally.named.empty() || (!is_joined && bare[0].value != 0)) throw unreadable();
  return std::array{first, second};
}

// Beside its one number, on that line or on another.
bool names_another_count(const Tally& tally) {
  return tally.has_uncounted_name &&
         (tally.names.empty() || std::ranges::any_of(tally.names, [&](Count name) {
            return !tally.named.contains(name);
          }));
}

std::optional<WrittenAnswer> from_numbers(const Tally& tally, std::size_t length,
                                          CountOrder order) {
  Named named = tally.named;
  const bool names_fit = tally.names.size() == 2 && tally.names[0] != tally.names[1];
  if (names_fit) order = {tally.names[0], tally.names[1]};
  // A count on a line of its own, under its name.
  if (tally.names.size() == 1 && tally.bare.size() == 1 &&
      named.emplace(tally.names[0], tally.bare[0].value).second)
    return from_names(named, tally, length);

  std::optional<std::array<std::size_t, 2>> pair = pair_in(tally, length, order);
  const bool is_strange =
      !pair && !tally.marks && named.size() + tally.strange.size() == 2 && !tally.strange.empty();
  if (is_strange && named.empty()) pair = {tally.strange[0], tally.strange[1]};
  if (is_strange && !named.empty()) {
    const Count known = named.begin()->first;
    const Count usual =
        known == Count::bulls || known == Count::letter_b ? Count::cows : Count::bulls;
    named[known == order[0] ? order[1] : (known == order[1] ? order[0] : usual)] = tally.strange[0];
  }
  std::optional<WrittenAnswer> written;
  if (!named.empty()) written = from_names(named, tally, length);
  if (pair) {
    WrittenAnswer paired =
        from_names({{order[0], (*pair)[0]}, {order[1], (*pair)[1]}}, tally, length);
    if (written && written->answer != paired.answer) throw unreadable();
    if (!names_fit) paired.assumed_order = order;
    if (!written) written = paired;
  }
  if (written) written->has_unknown_names = is_strange;
  if (written && !pair && named.size() == 1 && written->answer.bulls != length &&
      names_another_count(tally))
    written->omission = WrittenAnswer::Omission::count;
  return written;
}

// Both tell the same answer, and the marks may add its colours.
WrittenAnswer reconciled(const WrittenAnswer& counts, const WrittenAnswer& marks,
                         std::size_t length) {
  for (const Answer& reading : {marks.answer, marks.doubt ? marks.doubt->other : marks.answer}) {
    if (Answer{reading.bulls, reading.cows} == counts.answer)
      return WrittenAnswer::plain(reading, length);
  }
  throw unreadable();
}

// What the words that open `rest` say.
Win win_at(Tokens rest) {
  const Token& word = rest[0];
  if (word.is({Meaning::win})) return word.is({Meaning::praise}) ? Win::verdict : Win::outright;
  if (rest.size() == 1 || !rest[1].is_word()) {
    const bool is_label = rest.size() == 2 && rest[1].is_sign(":");
    return word.is({Meaning::verdict}) && !is_label ? Win::verdict : Win::none;
  }
  const Token& next = rest[1];
  const bool ends_there =
      rest.size() == 2 || !rest[2].is_word() || rest[2].is({Meaning::preposition});
  if (word.is({Meaning::finding}) && next.is({Meaning::object})) {
    // "You got the following" leads up to an answer.
    const bool is_the_code = ends_there || rest[2].is({Meaning::secret, Meaning::right,
                                                       Meaning::guess_or_number_heading});
    return is_the_code ? Win::outright : Win::verdict;
  }
  if (word.is({Meaning::verdict}) && next.is({Meaning::turn, Meaning::answer})) return Win::verdict;
  if (!ends_there || !word.is_word()) return Win::none;
  if (word.is({Meaning::finding}) && next.is({Meaning::verdict})) return Win::verdict;
  const Meanings both = look_up(std::string(word.text).append("_").append(next.text)).meanings;
  if (both.meet({Meaning::win})) return Win::outright;
  return both.meet({Meaning::praise}) ? Win::praise : Win::none;
}

Win win_told_by(Tokens tokens) {
  if (any_is(tokens, {Meaning::negation, Meaning::lose, Meaning::example, Meaning::wrong}) ||
      tokens.empty() || tokens.back().is_sign("?"))
    return Win::none;
  Win win = Win::none;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool is_aim =
        i > 0 && tokens[i - 1].is({Meaning::preposition}) && tokens[i].is({Meaning::win});
    if (!is_aim) win = std::max(win, win_at(tokens.subspan(i)));
  }
  return win != Win::outright && any_is(tokens, {Meaning::contrast}) ? Win::none : win;
}

// Numbers with no names after "You win" may be the score of the match.
void weigh_win_against_numbers(Tokens tokens, Tally& tally, std::size_t length) {
  const auto number = std::ranges::find_if(tokens, &Token::is_digits);
  if (!tally.named.empty() || tally.marks || number == tokens.end()) return;
  const Tokens before(tokens.begin(), number);
  const Win win = win_told_by(before);
  if (win < Win::verdict) return;
  const auto stop = std::ranges::find_if(before, [](const Token& t) { return t.is_sign("!."); });
  const bool is_new_sentence =
      std::any_of(stop, before.end(), [](const Token& t) { return t.is_word(); });
  if (win == Win::outright && is_new_sentence) {
    tally.bare.clear();
    tally.strange.clear();
  } else if (win == Win::outright || is_new_sentence) {
    tally.is_garbled |= !tally.may_be_win(length);
  }
  // "Guessed so-and-so: 3" may count something whose name is not known.
  tally.is_garbled |= stop == before.end() && tally.bare.empty() && tally.strange.size() < 2 &&
                      number->value() < length && before.size() > 2 && before.back().is_sign(":") &&
                      before[before.size() - 2].is_unknown_word();
}

bool tells_none(Tokens tokens) {
  if (trim(text_of(tokens), " :=->|") == "[]") return true;
  const auto is_about_out = [](const Token& t) {
    return !t.is_word() || t.is({Meaning::out, Meaning::answer});
  };
  if (any_is(tokens, {Meaning::out}) && std::ranges::all_of(tokens, is_about_out)) return true;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool leads_on = i + 1 < tokens.size() && tokens[i + 1].is_word();
    if (tokens[i].is({Meaning::none}) && !leads_on) return true;
  }
  return false;
}

// Empty if the word before "wins" is no name.
std::string_view name_of_winner(Tokens tokens) {
  auto word =
      std::ranges::find_if(tokens, [](const Token& t) { return t.is({Meaning::win_verb}); });
  if (word == tokens.end()) return {};
  while (word != tokens.begin()) {
    --word;
    if (word->is_unknown_word() && !word->is({Meaning::guesser, Meaning::rival})) return word->text;
    if (!word->is({Meaning::filler}) || word->is({Meaning::speaker, Meaning::listener})) break;
  }
  return {};
}

Tally tally_of_all(Tokens tokens, std::size_t length) {
  std::vector<Token> unused;
  Tally tally = read_counts(tokens, length, unused);
  tally.marks = read_marks(unused, length);
  const bool has_numbers = !tally.bare.empty() || !tally.named.empty();
  const bool has_stars = std::ranges::any_of(unused, [](const Token& t) { return t.is_sign("*"); });
  const bool has_unknown_marks = tally.marks && tally.marks->has_unknown_marks;
  if (has_numbers && (tally.has_only_dashes() || has_stars || has_unknown_marks))
    tally.marks.reset();
  tally.is_garbled |= has_unknown_marks && !has_numbers;
  if (tally.marks && tally.bare.empty()) tally.names.clear();
  weigh_win_against_numbers(tokens, tally, length);
  if (tally.has_counts()) return tally;
  tally.says_none = tells_none(tokens);
  if (!tally.says_none) tally.win = win_told_by(tokens);
  // In "You win, and beat the computer", it is not the winner.
  const auto win =
      std::ranges::find_if(tokens, [](const Token& t) { return t.is({Meaning::win}); });
  tally.names_speaker =
      win != tokens.end() && win != tokens.begin() && win[-1].is({Meaning::speaker});
  tally.names_rival = win != tokens.end() && any_is({tokens.begin(), win}, {Meaning::rival});
  tally.named_winner = name_of_winner(tokens);
  return tally;
}

// "0 3 (correction: 0 2)". Brackets before an answer are those of a prompt.
bool has_other_in_remark(Tokens tokens, const Tally& outside, std::size_t length) try {
  const auto after_answer = std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& t) {
    return !t.in_remark && t.kind != Token::Kind::sign;
  });
  std::vector<Token> inside;
  std::copy_if(after_answer.base(), tokens.end(), std::back_inserter(inside),
               [](const Token& t) { return t.in_remark; });
  if (inside.empty() || any_is(inside, {Meaning::example})) return false;
  const Tally remark = tally_of_all(inside, length);
  // Words or other signs among two numbers make them a range, a score or symbols.
  const bool is_pair =
      remark.bare.size() == 2 && remark.bare[0].value + remark.bare[1].value <= length &&
      std::all_of(std::ranges::find_if(inside, &Token::is_digits), inside.end(),
                  [](const Token& t) { return t.is_digits() || t.is_sign(",)]"); });
  if (!is_pair && remark.named.size() < 2) return false;
  const auto said = outside.answer(length, count_orders[0]);
  const auto other = remark.answer(length, count_orders[0]);
  return said && other &&
         (said->answer.bulls != other->answer.bulls || said->answer.cows != other->answer.cows);
} catch (const Error&) {
  return false;  // The answer itself is reported, if it is the one that cannot be read.
}

}  // namespace

bool Tally::has_only_dashes() const {
  return marks && marks->in_marks && marks->answer.bulls == 0 &&
         !marks->shows.has(Habit::squares_are_key_pegs);
}

bool Tally::may_be_win(std::size_t length) const {
  const auto fits_name = [&](const auto& entry) {
    const auto [count, value] = entry;
    if (count == Count::letter_b) return value == 0 || value == length;
    return value == (count == Count::cows || count == Count::absent ? 0 : length);
  };
  const auto fits = [&](const Bare& number) {
    return number.value == 0 || number.value == length || number.value == 10 * length;
  };
  return !says_none && !is_garbled && (!marks || marks->answer.bulls == length || marks->doubt) &&
         std::ranges::all_of(named, fits_name) && std::ranges::all_of(bare, fits);
}

bool Tally::add(const Tally& more) {
  const bool repeats_name =
      std::any_of(more.named.begin(), more.named.end(),
                  [&](const auto& entry) { return named.contains(entry.first); });
  if (repeats_name || (marks && more.marks) || (bare.size() >= 2 && !more.bare.empty()) ||
      (says_none && more.says_none))
    return false;
  // Once the numbers have come, names belong to something else.
  if (bare.size() < 2) names.insert(names.end(), more.names.begin(), more.names.end());
  named.insert(more.named.begin(), more.named.end());
  bare.insert(bare.end(), more.bare.begin(), more.bare.end());
  strange.insert(strange.end(), more.strange.begin(), more.strange.end());
  if (more.marks) marks = more.marks;
  says_none |= more.says_none;
  win = std::max(win, more.win);
  names_speaker |= more.names_speaker;
  names_rival |= more.names_rival;
  if (named_winner.empty()) named_winner = more.named_winner;
  is_sentence |= more.is_sentence;
  present_may_be_cows |= more.present_may_be_cows;
  has_uncounted_name |= more.has_uncounted_name;
  has_other_in_remark |= more.has_other_in_remark;
  is_garbled |= more.is_garbled;
  shows.add(more.shows);
  return true;
}

std::optional<WrittenAnswer> Tally::answer(std::size_t length, CountOrder order) const {
  if (is_garbled) throw unreadable();
  std::optional<WrittenAnswer> written = from_numbers(*this, length, order);
  if (written) {
    written->shows.add(shows);
    if (written->answer != Answer{} && written->answer.bulls != length && !marks)
      written->shows.show(Habit::dashes_are_cows, false);
  }
  if (marks) written = written ? reconciled(*written, *marks, length) : marks;
  if (written && has_other_in_remark) written->omission = WrittenAnswer::Omission::remark;
  if (says_none && written && written->answer.bulls + written->answer.cows > 0) throw unreadable();
  if (written || (!says_none && !says_win())) return written;
  return WrittenAnswer::plain({says_none ? 0 : length, 0}, length);
}

Tally tally_of(Tokens tokens, std::size_t length) {
  std::vector<Token> outside;
  std::copy_if(tokens.begin(), tokens.end(), std::back_inserter(outside),
               [](const Token& token) { return !token.in_remark; });
  Tally tally = tally_of_all(outside, length);
  if (outside.size() == tokens.size()) return tally;
  if (!tally.empty()) {
    tally.has_other_in_remark = has_other_in_remark(tokens, tally, length);
    return tally;
  }
  // What brackets say counts only if there is nothing else, and it is a whole answer.
  Tally bracketed = tally_of_all(tokens, length);
  return bracketed.is_whole() && !any_is(tokens, {Meaning::example}) && !bracketed.says_none &&
                 bracketed.bare.empty()
             ? bracketed
             : tally;
}

}  // namespace bulls::reading
