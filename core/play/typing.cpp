#include "core/play/typing.hpp"

#include <algorithm>

#include "core/support/text.hpp"

namespace bulls {
namespace {

// For someone who typed `quit` or `:q`.
std::optional<std::string_view> command_meant_by(std::string_view typed,
                                                 std::span<const TypedCommand> known) {
  const std::string word = fold(trim(typed, ":/"));
  if (is_among(word, "? h")) return ":help";
  if (is_among(word, "q exit stop")) return ":quit";
  for (const TypedCommand& command : known) {
    for (const std::string_view name : command.names.all()) {
      if (name.substr(1) == word) return name;
    }
  }
  return std::nullopt;
}

// The digits that `line` stands for, if it is all mark keys and could not be a guess.
std::optional<std::string> digits_marked(std::string_view line, const MarkKeys& keyboards,
                                         const Notation& notation) {
  for (const std::string& keyboard : keyboards) {
    const std::vector<std::string_view> keys = characters_of(keyboard);
    std::string digits;
    bool all_keys = true;
    bool all_symbols = true;
    for (const std::string_view key : characters_of(line)) {
      if (key == " ") continue;
      const auto found = std::find(keys.begin(), keys.end(), key);
      all_keys &= found != keys.end();
      if (all_keys) digits += "1234567890"[found - keys.begin()];
      all_symbols &= notation.fills_position(key);
    }
    if (all_keys && !(all_symbols && digits.size() == notation.rules().length)) return digits;
  }
  return std::nullopt;
}

Error unknown_command(std::string_view name, std::span<const TypedCommand> known) {
  std::vector<std::string_view> names;
  for (const TypedCommand& command : known)
    std::ranges::copy(command.names.all(), std::back_inserter(names));
  std::optional<std::string_view> meant = command_meant_by(name, known);
  if (!meant) meant = nearest(name, names);
  return bad_input(meant ? msg("unknown command {}; did you mean '{}'?", quote(name), *meant)
                         : msg("unknown command {}; :help lists them", quote(name)));
}

Code read_guess(const Notation& notation, std::string_view line) try {
  return notation.parse_guess(line);
} catch (const Error&) {
  const std::optional<std::string_view> meant =
      command_meant_by(line, typed_forms_of(game_commands));
  if (!meant) throw;
  throw bad_input(msg("{} is not a guess; did you mean '{}'?", quote(line), *meant));
}

Action read_cells(std::string_view text, const Notation& notation, Notebook::Cycle way) {
  const std::size_t length = notation.rules().length;
  const std::vector<std::string_view> parts = words(text, " \t,");
  const std::size_t position =
      parts.size() < 2 ? 0 : parse_number<std::size_t>(parts[0]).value_or(0);
  if (position < 1 || position > length)
    throw bad_input(msg("give a position from 1 to {}, then a symbol", length));
  return action::Cycle{position, notation.parse_symbols({parts[1].begin(), text.end()}), way};
}

Action read_command(std::string_view line, const Notation& notation) {
  const auto [place, rest] = find_command(line, typed_forms_of(game_commands));
  using enum GameCommand::Id;
  switch (game_commands[place].id) {
    case left:
      return action::CountLeft{};
    case hint:
      return action::AskHint{};
    case nudge:
      return action::AskNudge{};
    case check:
      return action::CheckNotes{};
    case why:
      return action::AskWhy{};
    case mark:
      return action::Cycle{0, notation.parse_symbols(rest)};
    case cell:
      return read_cells(rest, notation, Notebook::Cycle::three_states);
    case here:
      return read_cells(rest, notation, Notebook::Cycle::here);
    case notes:
      return action::Look{Page::notes};
    case board:
      return action::Look{Page::board};
    case easy:
      return action::ChooseLevel{Level::easy};
    case normal:
      return action::ChooseLevel{Level::normal, GuessPolicy::secrets};
    case hard:
      return action::ChooseLevel{std::nullopt, StatedPolicy::hard_mode()};
    case challenge:
      return action::AskChallenge{};
    case giveup:
      return action::GiveUp{};
    case quit:
      return action::Quit{};
    case help:
      break;
  }
  return action::Look{Page::help};
}

}  // namespace

Action read_action(std::string_view line, const Notation& notation, const MarkKeys& mark_keys) try {
  line = trim(line);
  if (line.empty()) return action::Pass{};
  if (const auto digits = digits_marked(line, mark_keys, notation))
    return action::Cycle{0, notation.parse_symbols(*digits)};
  if (!line.starts_with(':')) return action::Guess{read_guess(notation, line)};
  return read_command(line, notation);
} catch (const Error& error) {
  return action::InvalidLine{error.message()};
}

std::optional<Message> mistake_in(std::span<const std::optional<Symbol>> row,
                                  const Game& game) try {
  const Notation notation = game.notation();
  const Rules& rules = notation.rules();
  Code code;
  for (std::size_t p = 0; p < row.size(); ++p) code.set(p, row[p].value_or(hole));
  if (!has_hole(rules, code)) {
    if (const auto turn = game.turn_of(code))
      return msg("{} was your guess on turn {}", quote(notation.format(code)), *turn);
    notation.require_allowed(game.terms.variant(), code, game.turns);
  }
  if (game.terms.guess_policy == GuessPolicy::any) return std::nullopt;
  for (std::size_t p = 0; p < row.size() && rules.distinct; ++p)
    if (row[p] && std::ranges::count(row, row[p]) > 1)
      return msg("{} is there twice; all the symbols must be different",
                 std::string{notation.character(code[p])});
  return std::nullopt;
} catch (const Error& error) {
  return error.message();
}

std::pair<std::size_t, std::string_view> find_command(std::string_view line,
                                                      std::span<const TypedCommand> known) {
  const std::size_t blank = std::min(line.find_first_of(blanks), line.size());
  const std::string name = fold(line.substr(0, blank));
  const std::string_view rest = trim(line.substr(blank));
  const auto command = std::find_if(known.begin(), known.end(), [&](const TypedCommand& c) {
    return std::ranges::count(c.names.all(), name) > 0;
  });
  if (command == known.end()) throw unknown_command(name, known);
  if (rest.empty() != command->example.empty())
    throw bad_input(msg("write {} as in '{}'", name, command->with_example(name)));
  return {command - known.begin(), rest};
}

}  // namespace bulls
