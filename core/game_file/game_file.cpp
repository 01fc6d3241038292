#include "core/game_file/game_file.hpp"

namespace bulls {
namespace {

constexpr std::string_view row_separators = " \t,;=|:";

// A turn's number, as in `2`, `2.`, `2)` or `#2`.
std::optional<std::size_t> turn_number_in(std::string_view word) {
  return parse_number<std::size_t>(trim(word, "#.)"));
}

// The guess and the answer of a row that has no number.
WrittenTurn turn_in(std::string_view text, const GameBuilder& game) {
  const Notation& notation = game.notation();
  const std::vector<std::string_view> pieces = words(text, row_separators);
  // The guess is one word, or a word for each symbol.
  const bool is_spaced = pieces.size() >= notation.rules().length &&
                         notation.fills_position(notation.fold_line(pieces[0]));
  const std::string_view last = pieces[is_spaced ? notation.rules().length - 1 : 0];
  const Code guess = notation.parse_guess({text.begin(), last.end()});
  std::string_view answer = trim({last.end(), text.end()}, row_separators);
  if (answer.starts_with("->")) answer.remove_prefix(2);
  if (answer.empty()) return {guess, std::nullopt};
  return {guess, parse_answer(answer, game.style())};
}

WrittenRow row_in(std::string_view line, std::size_t number, const GameBuilder& game) {
  const std::vector<std::string_view> pieces = words(line, row_separators);
  const std::optional<std::size_t> turn =
      pieces.size() > 1 ? turn_number_in(pieces[0]) : std::nullopt;
  try {
    return {turn_in(line, game), number};
  } catch (const Error&) {
    if (!turn || *turn > game.rows().size() + 2) throw;
    return {turn_in({pieces[1].begin(), line.end()}, game), number, turn};
  }
}

}  // namespace

std::optional<int> version_in_heading(std::string_view line, std::size_t number) {
  if (!line.starts_with('#')) return std::nullopt;
  const std::string folded = fold(line);
  const std::vector<std::string_view> pieces = words(folded, " \t#,;");
  if (pieces.size() != 3 || pieces[0] != "bulls" || pieces[1] != "game" || !is_digit(pieces[2][0]))
    return std::nullopt;
  if (!is_among(pieces[2], "1 2 3 4"))
    throw LineError{number,
                    msg("game format {} was written by a newer version of bulls", quote(pieces[2])),
                    true};
  return pieces[2][0] - '0';
}

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = line.find('#'); at != std::string_view::npos; at = line.find('#', at + 1)) {
    const bool starts_word = at == 0 || line[at - 1] == ' ' || line[at - 1] == '\t';
    // A turn's number follows the sign at once, as in `#2`, or after a blank, as in "Move # 2".
    const bool follows_word =
        at >= 2 && is_letter(line[at - 2]) && line.substr(at).starts_with("# ");
    const std::size_t next = at + (follows_word ? 2 : 1);
    const bool numbers_a_turn = next < line.size() && is_digit(line[next]);
    if (starts_word && !numbers_a_turn) return trim(line.substr(0, at));
  }
  return line;
}

Message unknown_key(std::string_view name) {
  return msg("the key {} is not known; remove it, or put # before it", quote(name));
}

bool read_key(std::string_view line, std::size_t number, GameBuilder& game) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return false;
  const std::optional<FileKey> key =
      from_name<FileKey>(key_names, trim(fold(line.substr(0, colon))));
  if (key) game.set(*key, trim(line.substr(colon + 1), " \t,;"), number);
  return key.has_value();
}

void read_game_file_line(std::string_view line, std::size_t number, GameBuilder& game) {
  if (trim(line, row_separators).empty() || read_key(line, number, game)) return;
  try {
    game.add(row_in(trim(line, row_separators), number, game));
  } catch (const Error& error) {
    const std::string_view name = line.substr(0, line.find(':'));
    const bool is_key = name.size() < line.size() &&
                        std::ranges::all_of(name, [](char c) { return is_letter(c) || c == '-'; });
    if (!is_key) throw LineError{number, error.message()};
    const auto meant = nearest(name, {key_names.begin(), key_names.end()});
    throw LineError{number,
                    meant ? msg("the key {} is not known; did you mean '{}'?", quote(name), *meant)
                          : unknown_key(name),
                    true};
  }
}

}  // namespace bulls
