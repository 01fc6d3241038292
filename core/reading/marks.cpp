#include "core/reading/marks.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

using IfUnsettled = WrittenAnswer::Doubt::IfUnsettled;

// Each mark is spelled as one character: its own if it is ASCII, and otherwise one of these.
constexpr char bull_mark = '@';
constexpr char cow_mark = '~';
constexpr char black_square = '#';
constexpr char white_square = '=';
constexpr std::string_view padding = "_.-";

// The characters for a bull and for a cow that go together.
constexpr std::array<std::string_view, 10> mark_pairs{"@~", "#=", "+-", "*o", "bw",
                                                      "bc", "xo", "rw", "kw", "nb"};

std::string spelled(const Token& token) {
  constexpr std::array<std::pair<std::string_view, char>, 5> pictures{
      {{"🟩", 'g'}, {"🟨", 'y'}, {"⬛", black_square}, {"⬜", white_square}, {"·", '.'}}};
  for (const auto& [picture, letter] : pictures) {
    if (token.text == picture) return {letter};
  }
  if (token.is({Meaning::mark})) return {token.is({Meaning::bulls}) ? bull_mark : cow_mark};
  if (token.is_word() && token.is({Meaning::blank})) return "_";
  const auto is_made_of = [&](std::string_view letters) {
    return token.text.find_first_not_of(letters) == std::string_view::npos;
  };
  const bool is_marks = is_made_of("+*_.-") || is_made_of("gyx") ||
                        std::any_of(mark_pairs.begin() + 3, mark_pairs.end(), is_made_of);
  return is_marks ? std::string(token.text) : std::string();
}

std::size_t count_in(std::string_view row, char mark) {
  return static_cast<std::size_t>(std::count(row.begin(), row.end(), mark));
}

std::optional<WrittenAnswer> as_colors(std::string_view row, std::size_t length) {
  if (row.size() != length || row.find_first_not_of("gyx#=_.-") != std::string_view::npos)
    return std::nullopt;
  Colors colors;
  for (std::size_t p = 0; p < length; ++p) {
    if (row[p] == 'g' || row[p] == 'y')
      (row[p] == 'g' ? colors.green : colors.yellow) |= static_cast<std::uint16_t>(1U << p);
  }
  const Answer answer{count_in(row, 'g'), count_in(row, 'y'), colors};
  if (colors != Colors{}) return WrittenAnswer::plain(answer, length);
  if (count_in(row, row[0]) != length) return std::nullopt;
  // All grey, unless the other rows show that these are key pegs, or the holes for them.
  WrittenAnswer written{answer};
  written.doubt = {Habit::squares_are_key_pegs,
                   true,
                   {count_in(row, black_square), count_in(row, white_square)},
                   row[0] == '.' ? IfUnsettled::accept : IfUnsettled::warn};
  return row[0] == '.' || row[0] == black_square || row[0] == white_square ? std::optional(written)
                                                                           : std::nullopt;
}

std::optional<WrittenAnswer> as_dashes(std::size_t dashes, std::size_t length) {
  if (dashes > length) return std::nullopt;
  WrittenAnswer written{{0, dashes}};
  written.is_all_dashes = true;
  written.doubt = {Habit::dashes_are_cows,
                   false,
                   {},
                   dashes == 1 || dashes == length ? IfUnsettled::warn : IfUnsettled::accept};
  return written;
}

std::optional<WrittenAnswer> as_pegs(std::string_view row, std::size_t length) {
  if (row.size() == length && count_in(row, '_') == length) return WrittenAnswer::plain({}, length);
  if (row.find_first_not_of(padding) == std::string_view::npos)
    return count_in(row, '-') == 0 ? std::nullopt : as_dashes(count_in(row, '-'), length);
  for (const std::string_view pair : mark_pairs) {
    const auto belongs = [&](char c) {
      return c == pair[0] || c == pair[1] || padding.find(c) != std::string_view::npos;
    };
    if (!std::all_of(row.begin(), row.end(), belongs) || trim(row, ".").size() > length + 1)
      continue;
    WrittenAnswer written =
        WrittenAnswer::plain({count_in(row, pair[0]), count_in(row, pair[1])}, length);
    written.shows.show(Habit::dashes_are_cows, pair[1] == '-');
    if (pair.find('b') != std::string_view::npos)
      written.shows.show(Habit::b_counts_bulls, pair[0] == 'b');
    return written;
  }
  return std::nullopt;
}

// Neighbouring tokens that are all marks.
struct Run {
  std::size_t first;
  std::size_t end;
  std::string row;
  bool follows_dash = false;
  bool dash_may_be_mark = false;  // As in `- - -`, where all are the same distance apart.
};

Run run_at(Tokens tokens, std::size_t first) {
  Run run{first, first, {}};
  for (; run.end < tokens.size(); ++run.end) {
    const Token& token = tokens[run.end];
    const bool is_followed = run.end + 1 < tokens.size();
    const bool is_arrow = is_followed && token.is_sign("-") && tokens[run.end + 1].glued &&
                          trim(text_of(tokens.subspan(run.end)), "-").starts_with('>');
    const bool joins_marks = is_followed && !run.row.empty() &&
                             (token.is_sign(",'") || token.is({Meaning::conjunction}));
    if (joins_marks) continue;
    const std::string marks = is_arrow ? "" : spelled(token);
    if (marks.empty()) break;
    run.row += marks;
  }
  return run;
}

// In `1234 - XO` the dash only separates, and in `XO - well done` too.
void drop_separators(Tokens tokens, Run& run) {
  const auto stands_apart = [&](std::size_t i) {
    return tokens[i].is_sign("-") && !(i > run.first && tokens[i].glued) &&
           (i + 1 == tokens.size() || !tokens[i + 1].glued);
  };
  const bool leads_to_words = run.end < tokens.size() && tokens[run.end].kind != Token::Kind::sign;
  if (leads_to_words && stands_apart(run.end - 1)) run.row.pop_back();
  if (run.row.size() < 2) return;
  const bool are_all_apart =
      std::ranges::none_of(tokens.first(run.end).subspan(run.first + 1), &Token::glued);
  run.follows_dash = stands_apart(run.first);
  run.dash_may_be_mark =
      run.follows_dash && are_all_apart && run.row.find_first_not_of("+-") == std::string::npos;
  if (run.follows_dash) run.row.erase(0, 1);
}

// Pictures are marks wherever they stand, but letters and dashes turn up in any sentence.
bool is_believable(Tokens tokens, const Run& run) {
  const Tokens marks = tokens.subspan(run.first, run.end - run.first);
  const auto is_color = [&](std::size_t i) {
    return i < tokens.size() && tokens[i].is({Meaning::color});
  };
  if (marks[0].is_word() && is_color(run.first) && (is_color(run.first - 1) || is_color(run.end)))
    return false;
  // Stars alone also hide a secret, and adorn a line.
  if (count_in(run.row, '*') > 0 && count_in(run.row, 'o') == 0)
    return std::ranges::none_of(
        tokens, [](const Token& t) { return t.is_word() && !t.is({Meaning::answer}); });
  if (!is_ascii(text_of(marks)) && run.row.find_first_not_of(padding) != std::string::npos)
    return true;
  const bool leads_to_words =
      run.end < tokens.size() && tokens[run.end].is_word() && marks.back().is_word();
  const bool is_lone = marks.size() == 1 && (marks[0].is({Meaning::mark}) || marks[0].is_letter());
  if (leads_to_words && is_lone) return false;
  if (run.first == 0 || !tokens[run.first - 1].is_word())
    return run.row.find_first_not_of(padding) != std::string::npos || !is_prose(tokens);
  const bool is_plain_row =
      run.row.size() > 1 && run.row.find_first_not_of(padding) != std::string::npos;
  return tokens[run.first - 1].is({Meaning::answer}) || is_plain_row;
}

bool may_be_mark(const Token& token) {
  return token.kind == Token::Kind::sign && !token.is({Meaning::blank}) &&
         (token.is_sign("#@%$^~") ||
          (!is_ascii(token.text) &&
           !is_among(token.text, "→ ⇒ ⟶ ➜ ➔ ➡ │ ┃ ║ « » 、 。 「 」 【 】")));
}

// To count the rest of such a row would give a wrong answer.
bool touches_unknown_mark(Tokens tokens, const Run& run, std::size_t length) {
  if (run.row.size() >= length || run.row.find_first_not_of(padding) == std::string::npos)
    return false;
  const bool is_spaced = run.end - run.first > 1 && !tokens[run.end - 1].glued;
  if (run.first > 0 && (tokens[run.first].glued || is_spaced)) {
    const Token& before = tokens[run.first - 1];
    const bool ends_code = run.first == 1 && before.glued;
    if (!ends_code && (may_be_mark(before) || (before.is_sign("!?") && tokens[run.first].glued)))
      return true;
  }
  const Tokens after = tokens.subspan(run.end);
  return !after.empty() && (after[0].glued || is_spaced) &&
         (may_be_mark(after[0]) || text_of(after).starts_with("??"));
}

std::optional<WrittenAnswer> read_run(const Run& run, std::size_t length) {
  if (auto colors = as_colors(run.row, length)) return colors;
  std::optional<WrittenAnswer> written = as_pegs(run.row, length);
  if (!written) return std::nullopt;
  written->in_marks = true;
  const Answer& answer = written->answer;
  if (run.dash_may_be_mark && run.row.size() < length) {
    written->doubt = {
        Habit::dash_leads_marks, false, {answer.bulls, answer.cows + 1}, IfUnsettled::warn};
  } else if (run.follows_dash || answer.bulls > 0) {
    written->shows.show(Habit::dash_leads_marks, run.follows_dash);
  }
  return written;
}

}  // namespace

std::optional<WrittenAnswer> read_marks(Tokens tokens, std::size_t length) {
  std::vector<WrittenAnswer> rows;
  std::optional<WrittenAnswer> dashes;
  for (std::size_t first = 0; first < tokens.size(); ++first) {
    Run run = run_at(tokens, first);
    if (run.row.empty()) continue;
    first = run.end - 1;
    drop_separators(tokens, run);
    const bool ends_word = run.first > 0 && tokens[run.first].glued &&
                           tokens[run.first].kind == Token::Kind::sign &&
                           tokens[run.first - 1].is_word();
    if (run.row.empty() || (ends_word && run.row.find_first_not_of(padding) == std::string::npos) ||
        !is_believable(tokens, run))
      continue;
    std::optional<WrittenAnswer> written = read_run(run, length);
    if (!written) continue;
    written->has_unknown_marks = touches_unknown_mark(tokens, run, length);
    if (count_in(run.row, '-') == run.row.size()) {
      dashes = written;
    } else {
      rows.push_back(*written);
    }
  }
  if (rows.empty()) return dashes;
  return rows.size() == 1 ? std::optional(rows[0]) : std::nullopt;
}

}  // namespace bulls::reading
