#include "core/importer/screen_reader.hpp"

#include "core/importer/codes.hpp"

namespace bulls {
namespace {

bool is_header(std::string_view line) {
  const std::string folded = fold(line);
  const std::vector<std::string_view> names = words(folded);
  const auto has = [&](std::string_view choices) {
    return std::ranges::any_of(names,
                               [&](std::string_view name) { return is_among(name, choices); });
  };
  return names.size() >= 5 && names[0] == "#" && has("left reste restants") &&
         (has("notebook carnet luck chance") || names.size() == 5);
}

// The rules in a title such as `Game 3 (mastermind, normal)`.
std::optional<std::string_view> rules_in_title(std::string_view line) try {
  const std::size_t start = line.find(" (");
  const std::size_t end = line.find(", ", start);
  if ((!line.starts_with("Game ") && !line.starts_with("Partie ")) || end == std::string_view::npos)
    return std::nullopt;
  const std::string_view name = line.substr(start + 2, end - start - 2);
  parse_rules_name(name);
  return name;
} catch (const Error&) {
  return std::nullopt;
}

// The number of the turn, its guess, and then its counts, its colours or both. The rest is passed
// over.
std::optional<WrittenRow> row_in(std::string_view line, std::size_t number,
                                 const Notation& notation) {
  const std::string folded = fold(line);
  const std::vector<Token> tokens = tokenize(folded);
  const std::optional<CodeSpan> guess =
      tokens.size() > 2 && tokens[0].is_number() ? code_at(tokens, 1, notation) : std::nullopt;
  if (!guess) return std::nullopt;
  std::vector<std::string_view> cells = words(text_of(Tokens(tokens).subspan(guess->end)));
  cells.resize(3);
  std::optional<Answer> answer;
  for (std::string text : {std::string(cells[0]) + ' ' + std::string(cells[1]),
                           std::string(cells[0]), std::string(cells[2])}) {
    std::ranges::transform(text, text.begin(), to_upper);
    const std::optional<Answer> plain = notation.parse_plain_answer(text);
    if (plain && (!answer || plain->has_colors())) answer = plain;
  }
  if (!answer) return std::nullopt;
  return WrittenRow{
      {guess->code, WrittenAnswer{{{*answer}}}}, number, parse_number<std::size_t>(tokens[0].text)};
}

}  // namespace

bool ScreenReader::opens_screen(std::string_view line) {
  return is_header(line) || rules_in_title(line);
}

void ScreenReader::read(std::string_view line, std::size_t number) {
  if (const std::optional<std::string_view> rules = rules_in_title(line)) {
    games_.end();
    games_.game().set(FileKey::rules, *rules, number);
  }
  if (is_header(line) || line.empty()) {
    is_under_header_ = !line.empty();
    return;
  }
  const Notation& notation = games_.game().notation();
  const std::optional<WrittenRow> row = row_in(line, number, notation);
  if (notation.parse_plain_turn(line))
    throw LineError{number,
                    msg("another game may begin here; if so, put '# bulls game 1' before its "
                        "turns, and otherwise # before this line"),
                    true};
  if (!is_under_header_ || (row && row->number == 0)) return;  // The notebook has a row of symbols.
  const std::vector<WrittenRow>& rows = games_.game().rows();
  if (!row) {
    const std::vector<std::string_view> cells = words(line);
    const bool is_next_row = cells.size() > 3 && cells[0] == std::to_string(rows.size() + 1) &&
                             is_alphanumeric(cells[1][0]) && cells[1] != "x";
    if (is_next_row)
      throw LineError{number, msg("this row has no guess of {}", notation.describe_secrets())};
    return;
  }
  if (row->number == 1 && !rows.empty() && rows[0].turn.guess != row->turn.guess) games_.end();
  games_.game().mark_as_own(number);
  games_.game().add(*row);
}

}  // namespace bulls
