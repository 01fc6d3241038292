#include "core/game/files/plain_row.hpp"

#include <algorithm>

#include "core/game/files/row_parts.hpp"
#include "core/support/text.hpp"

namespace bulls {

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
  using namespace row_parts;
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

}  // namespace bulls
