#include "core/game/files/likeness.hpp"

#include <algorithm>

#include "core/game/files/row_parts.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using namespace row_parts;

constexpr std::string_view play_words =
    "tried guessed essaye tente propose none nothing miss rien aucun";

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

bool is_near_length(std::size_t count, const Notation& notation) {
  return count > 1 && count + 1 >= notation.rules().length && count <= notation.rules().length + 1;
}

// A code of letters with one of them missing, extra or wrong.
bool is_near_code(std::string_view atom, const Notation& notation) {
  return is_near_length(atom.size(), notation) &&
         symbols_in(atom, notation) + 1 >= std::max(atom.size(), notation.rules().length);
}

// Pegs as names or pictures, of which some may be missing or unknown.
bool lists_pegs(std::string_view line, const Atoms& atoms, const Notation& notation) {
  if (!notation.uses_pegs()) return false;
  const auto names = static_cast<std::size_t>(std::count_if(
      atoms.begin(), atoms.end(),
      [&](std::string_view atom) { return atom.size() > 1 && notation.find_symbol(atom); }));
  const std::vector<std::string_view> characters = characters_of(line);
  const auto pictures = static_cast<std::size_t>(
      std::count_if(characters.begin(), characters.end(), [](std::string_view c) {
        return is_among(c, "🔴 🟡 🟢 🔵 🟠 ⚪ 🟣 ⚫ 🟤");
      }));
  const bool mostly_names =
      names >= 2 && 2 * names >= atoms.size() && atoms.size() <= notation.rules().length + 2;
  return mostly_names ||
         (pictures >= 2 && (atoms.empty() || answer_in(atoms[0], notation.rules().length)));
}

bool ends_with_answer(std::string_view line, const Atoms& atoms, const Notation& notation) {
  constexpr std::size_t longest_answer = 24;
  const std::size_t length = notation.rules().length;
  for (std::size_t i = atoms.size() - std::min(atoms.size(), longest_answer); i < atoms.size();
       ++i) {
    const std::string_view rest = answer_text(after(atoms[i], line));
    // Without a count it may be ordinary words, unless something like a code comes before.
    const bool telling = std::any_of(rest.begin(), rest.end(),
                                     [](char c) { return is_digit(c) || (c & 0x80) != 0; });
    const bool after_word =
        i <= 1 && (atoms[i].size() == length || is_near_code(atoms[i], notation));
    const bool after_pegs = notation.uses_pegs() && is_near_length(i + 1, notation);
    if ((telling || after_word || after_pegs) && answer_in(rest, length)) return true;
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
  return is_turn_word(trim(word, "0123456789"));
}

Likeness likeness_of(std::string_view line, const Notation& notation) {
  const std::string text = without_dates(line);
  const Atoms atoms = atoms_of(text);
  if (lists_pegs(text, atoms, notation)) return Likeness::broken_turn;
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
    const bool spelled_out = i + 1 < atoms.size() && notation.fills_position(atoms[i]) &&
                             notation.fills_position(atoms[i + 1]);
    if (spelled_out || resembles_code(atoms[i], notation)) return Likeness::broken_turn;
  }
  Likeness likeness =
      atoms.size() == 1 && is_near_code(atoms[0], notation) ? Likeness::near_code : Likeness::prose;
  for (std::size_t i = 0; i < atoms.size(); ++i) {
    if (!resembles_code(atoms[i], notation) &&
        (notation.rules().length < 3 || !guess_at(atoms, i, notation)))
      continue;
    const bool is_year =
        atoms[i].size() == 4 && (atoms[i].starts_with("20") || atoms[i].starts_with("19"));
    const auto counts_something = [&](std::string_view atom) {
      return !is_year && atom.size() > 1 &&
             (find_label(atom).counts != Counts::nothing || is_among(atom, play_words));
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
      if (resembles_code(atoms[start.atom], notation) || is_near_code(atoms[start.atom], notation))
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
