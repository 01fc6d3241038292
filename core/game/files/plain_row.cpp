#include "core/game/files/plain_row.hpp"

#include <algorithm>

#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::string_view turn_words =
    "guess turn try move attempt round row no essai tour coup tentative proposition ligne n";
constexpr std::string_view answer_words = "answer result score feedback response reponse resultat";

bool is_word_character(char c) {
  return is_alphanumeric(c) || c == '_';
}

// Views into `line`, so that what lies between them can be looked at.
using Atoms = std::vector<std::string_view>;

Atoms atoms_of(std::string_view line) {
  Atoms atoms;
  for (const auto* next = line.begin(); next != line.end();) {
    const auto* first = std::find_if(next, line.end(), is_word_character);
    next = std::find_if_not(first, line.end(), is_word_character);
    if (first != next) atoms.emplace_back(first, next);
  }
  return atoms;
}

std::string_view after(std::string_view atom, std::string_view line) {
  return {atom.end(), line.end()};
}

bool is_one_symbol(std::string_view atom, const Notation& notation) {
  return notation.find_symbol(atom) || (atom == "_" && !notation.rules().distinct);
}

std::size_t symbols_in(std::string_view atom, const Notation& notation) {
  return static_cast<std::size_t>(std::count_if(atom.begin(), atom.end(), [&](const char& c) {
    return is_one_symbol({&c, 1}, notation);
  }));
}

// Where a guess may begin: at the start, or after words and a number that introduce the turn.
struct Start {
  std::size_t atom;
  std::optional<std::size_t> number;
};

std::vector<Start> starts_in(const Atoms& atoms) {
  std::vector<Start> starts;
  std::optional<std::size_t> number;
  for (std::size_t i = 0; i < atoms.size(); ++i) {
    starts.push_back({i, number});
    if (is_among(atoms[i], turn_words)) continue;
    if (number) break;
    number = parse_number<std::size_t>(atoms[i]);
    if (!number) break;
  }
  return starts;
}

// The text of a whole guess that begins with `atoms[first]`.
std::optional<std::string_view> guess_at(const Atoms& atoms, std::size_t first,
                                         const Notation& notation) {
  const std::size_t length = notation.rules().length;
  if (atoms[first].size() == length && symbols_in(atoms[first], notation) == length)
    return atoms[first];
  if (first + length > atoms.size()) return std::nullopt;
  for (std::size_t i = first; i < first + length; ++i) {
    if (!is_one_symbol(atoms[i], notation)) return std::nullopt;
    if (i == first) continue;
    const std::string_view gap = trim({atoms[i - 1].end(), atoms[i].begin()});
    if (!gap.empty() && gap != ",") return std::nullopt;
  }
  return std::string_view(atoms[first].begin(), atoms[first + length - 1].end());
}

// What follows a guess, without the punctuation and words that lead to the answer.
std::string_view answer_text(std::string_view rest) {
  for (std::size_t before = 0; before != rest.size();) {
    before = rest.size();
    rest = trim(rest, " \t,;|");
    for (const std::string_view lead :
         {"-->", "->", "- ", "=", ":", ">", ")", "]", "→", "⇒", "➡"}) {
      if (rest.starts_with(lead)) rest.remove_prefix(lead.size());
    }
    const std::string_view word(rest.begin(),
                                std::find_if_not(rest.begin(), rest.end(), is_letter));
    if (!word.empty() && is_among(word, answer_words)) rest.remove_prefix(word.size());
  }
  return rest;
}

std::optional<WrittenAnswer> answer_in(std::string_view text, std::size_t length) {
  std::optional<WrittenAnswer> answer = try_read_answer(text, length);
  // In `1234-1b2c` the dash is no minus sign.
  if (!answer && text.starts_with('-')) answer = try_read_answer(text.substr(1), length);
  return answer;
}

// Blanks out dates and times, whose digits would pass for codes and answers.
std::string without_dates(std::string_view line) {
  std::string text(line);
  for (std::size_t first = 0, end = 0; first < text.size(); first = end + 1) {
    end = std::min(text.find_first_not_of("0123456789-/.:", first), text.size());
    const std::string_view run = trim(line.substr(first, end - first), "-/.:");
    const std::vector<std::string_view> numbers = words(run, "-/.:");
    const auto padded =
        std::count_if(numbers.begin(), numbers.end(), [](auto n) { return n.size() >= 2; });
    const bool is_time = run.find(':') <= 2 && numbers.size() >= 2 && numbers[1].size() == 2;
    const bool is_date = numbers.size() == 3 && numbers[1].size() <= 2 &&
                         (padded == 3 || (numbers[2].size() == 4 && numbers[0].size() <= 2));
    if (is_time || is_date) text.replace(first, end - first, end - first, ' ');
  }
  return text;
}

bool ends_with_answer(std::string_view line, const Atoms& atoms, const Notation& notation) {
  constexpr std::size_t longest_answer = 24;
  const std::size_t length = notation.rules().length;
  for (std::size_t i = atoms.size() - std::min(atoms.size(), longest_answer); i < atoms.size();
       ++i) {
    const std::string_view rest = answer_text(after(atoms[i], line));
    // Without a count it may be ordinary words, unless one word of a code's length comes before.
    const bool telling = std::any_of(rest.begin(), rest.end(),
                                     [](char c) { return is_digit(c) || (c & 0x80) != 0; });
    if ((telling || (i <= 1 && atoms[i].size() == length)) && answer_in(rest, length)) return true;
  }
  return false;
}

}  // namespace

bool resembles_code(std::string_view atom, const Notation& notation) {
  const std::size_t length = notation.rules().length;
  const auto digits = static_cast<std::size_t>(std::count_if(atom.begin(), atom.end(), is_digit));
  if (digits >= std::max<std::size_t>(length - 1, 2)) return true;
  return atom.size() == length && symbols_in(atom, notation) == length && length > 1;
}

bool introduces_turn(std::string_view word) {
  return is_among(trim(word, "0123456789"), turn_words);
}

std::string undecorated(std::string_view line) {
  std::string text = fold(line);
  for (const std::string_view opener : {" # ", "\t#", " // "})
    text.resize(std::min(text.size(), text.find(opener)));
  std::erase_if(text, [](char c) { return c == '"' || c == '`' || c == '*'; });
  std::string_view rest = trim(text, " \t,;|\x1A");
  for (const std::string_view bullet : {"> ", "- ", "+ ", "•", "◦", "▪", "‣"}) {
    if (rest.starts_with(bullet)) rest = trim(rest.substr(bullet.size()));
  }
  return std::string(rest);
}

std::optional<WrittenRow> read_plain_row(std::string_view line, const Notation& notation,
                                         std::size_t expected_number) {
  const Atoms atoms = atoms_of(line);
  // Pegs or signs before the first word would be an answer in a place that is not looked at.
  if (atoms.empty() || !trim({line.begin(), atoms[0].begin()}, " \t#([{'").empty())
    return std::nullopt;
  std::vector<WrittenRow> rows;
  for (const Start& start : starts_in(atoms)) {
    const std::optional<std::string_view> guess = guess_at(atoms, start.atom, notation);
    if (!guess) continue;
    const std::string_view rest = answer_text(trim(after(*guess, line), "'"));
    const std::optional<WrittenAnswer> answer = answer_in(rest, notation.rules().length);
    // Two codes side by side are not a number and a guess, and neither is a code before `=`.
    const bool two_codes =
        start.number && guess_at(atoms, start.atom - 1, notation) &&
        (start.number > expected_number || after(atoms[start.atom - 1], line).starts_with('='));
    if ((answer || rest.empty()) && !two_codes)
      rows.push_back({start.number, notation.parse_guess(*guess), answer});
  }
  const auto drop_unless_all = [&](const auto& is_doubtful) {
    if (!std::all_of(rows.begin(), rows.end(), is_doubtful)) std::erase_if(rows, is_doubtful);
  };
  drop_unless_all([](const WrittenRow& row) { return !row.answer; });
  drop_unless_all(
      [&](const WrittenRow& row) { return row.number && row.number != expected_number; });
  if (rows.size() > 1) {
    throw bad_input(
        msg("{} can be read in two ways, with the guess {} or {}; write the guess without blanks",
            quote(line), notation.format(rows[0].guess), notation.format(rows[1].guess)));
  }
  return rows.empty() ? std::nullopt : std::optional(rows[0]);
}

Likeness likeness_of(std::string_view line, const Notation& notation) {
  const std::string text = without_dates(line);
  const Atoms atoms = atoms_of(text);
  if (atoms.empty()) {
    const bool is_rule = text.find_first_not_of(" \t-=_.~:|+") == std::string::npos;
    return !is_rule && try_read_answer(text, notation.rules().length) ? Likeness::broken_turn
                                                                      : Likeness::prose;
  }
  if (std::none_of(text.begin(), text.end(), is_alphanumeric)) return Likeness::prose;
  if (std::none_of(text.begin(), text.end(), is_letter) ||
      ends_with_answer(text, atoms, notation) ||
      (atoms.size() > 1 && try_read_answer(text, notation.rules().length))) {
    return Likeness::broken_turn;
  }
  for (const Start& start : starts_in(atoms)) {
    const std::size_t i = start.atom;
    const bool spelled_out = i + 1 < atoms.size() && is_one_symbol(atoms[i], notation) &&
                             is_one_symbol(atoms[i + 1], notation);
    if (spelled_out || resembles_code(atoms[i], notation)) return Likeness::broken_turn;
  }
  Likeness likeness = Likeness::prose;
  for (std::size_t i = 0; i < atoms.size(); ++i) {
    if (!resembles_code(atoms[i], notation) &&
        (notation.rules().length < 3 || !guess_at(atoms, i, notation)))
      continue;
    const bool is_year =
        atoms[i].size() == 4 && (atoms[i].starts_with("20") || atoms[i].starts_with("19"));
    const auto counts_something = [&](std::string_view atom) {
      return is_year ? false : find_label(atom).counts != Counts::nothing && atom.size() > 1;
    };
    if (std::any_of(atoms.begin(), atoms.end(), counts_something)) return Likeness::broken_turn;
    likeness = std::max(likeness, is_year ? Likeness::mentions_year : Likeness::mentions_code);
  }
  return likeness;
}

Error fault_in(std::string_view line, const Notation& notation) {
  const Atoms atoms = atoms_of(line);
  const std::vector<Start> starts = starts_in(atoms);
  try {
    for (const Start& start : starts) {
      if (const auto guess = guess_at(atoms, start.atom, notation)) {
        read_answer(answer_text(after(*guess, line)), notation.rules().length);
        break;
      }
    }
    for (const Start& start : starts) {
      if (resembles_code(atoms[start.atom], notation))
        static_cast<void>(notation.parse_guess(atoms[start.atom]));
    }
  } catch (const Error& error) {
    return error;
  }
  return bad_input(
      msg("{} looks like a turn but cannot be read; write the guess and then the answer, as in "
          "1234 1 2, or start a comment with #",
          quote(line)));
}

}  // namespace bulls
