#include "core/play/typing.hpp"

#include <algorithm>

#include "core/play/commands.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// For someone who typed `quit` or `:aide`.
std::optional<std::string_view> command_meant_by(std::string_view typed) {
  const std::string word = fold(trim(typed, ":/"));
  if (is_among(word, "? h aide")) return ":help";
  if (is_among(word, "q exit stop quitter")) return ":quit";
  if (word == "indice") return ":hint";
  if (word == "carnet") return ":notes";
  if (is_among(word, "abandon abandonner")) return ":giveup";
  if (word == "facile") return ":easy";
  for (const GameCommand& command : game_commands) {
    if (command.name.substr(1) == word) return command.name;
  }
  return std::nullopt;
}

// The digits that `line` stands for, if it is all mark keys and could not be a guess.
std::optional<std::string> digits_marked(std::string_view line, const MarkKeys& keys,
                                         const Notation& notation) {
  std::string digits;
  bool all_symbols = true;
  for (const std::string_view key : characters_of(line)) {
    const auto found = std::find(keys.begin(), keys.end(), key);
    if (key == " ") continue;
    if (found == keys.end()) return std::nullopt;
    digits += "1234567890"[found - keys.begin()];
    all_symbols &= notation.fills_position(fold(key));
  }
  return all_symbols && digits.size() == notation.rules().length ? std::nullopt
                                                                 : std::optional(digits);
}

Error unknown_command(std::string_view name) {
  std::vector<std::string_view> names;
  names.reserve(game_commands.size());
  for (const GameCommand& command : game_commands) names.push_back(command.name);
  std::optional<std::string_view> meant = command_meant_by(name);
  if (!meant) meant = nearest(name, names);
  return bad_input(meant ? msg("unknown command {}; did you mean '{}'?", quote(name), *meant)
                         : msg("unknown command {}; :help lists them", quote(name)));
}

Code read_guess(const Notation& notation, std::string_view line) try {
  return notation.parse_guess(line);
} catch (const Error&) {
  const std::optional<std::string_view> meant = command_meant_by(line);
  if (!meant) throw;
  throw bad_input(msg("{} is not a guess; did you mean '{}'?", quote(line), *meant));
}

Action read_cells(std::string_view text, const Notation& notation) {
  const std::size_t length = notation.rules().length;
  const std::vector<std::string_view> parts = words(text, " \t,");
  const std::size_t position =
      parts.size() < 2 ? 0 : parse_number<std::size_t>(parts[0]).value_or(0);
  if (position < 1 || position > length)
    throw bad_input(msg(":cell needs a position from 1 to {}, then a symbol", length));
  return action::CycleCells{position - 1, notation.parse_symbols({parts[1].begin(), text.end()})};
}

Action read_command(std::string_view name, std::string_view rest, const Notation& notation) {
  const auto* command = std::find_if(game_commands.begin(), game_commands.end(),
                                     [&](const GameCommand& c) { return c.name == name; });
  if (command == game_commands.end()) throw unknown_command(name);
  if (rest.empty() != (command->example == name))
    throw bad_input(msg("write {} as in '{}'", name, command->example));
  using enum GameCommand::Id;
  switch (command->id) {
    case left:
      return action::CountLeft{};
    case hint:
      return action::AskHint{};
    case mark:
      return action::CycleMarks{notation.parse_symbols(rest)};
    case cell:
      return read_cells(rest, notation);
    case notes:
      return action::Look{Page::notes};
    case board:
      return action::Look{Page::board};
    case easy:
      return action::ChooseLevel{Level::easy};
    case normal:
      return action::ChooseLevel{Level::normal, false};
    case hard:
      return action::ChooseLevel{std::nullopt, true};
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
    return action::CycleMarks{notation.parse_symbols(*digits)};
  if (!line.starts_with(':')) return action::Guess{read_guess(notation, line)};
  const std::size_t blank = std::min(line.find_first_of(blanks), line.size());
  return read_command(fold(line.substr(0, blank)), trim(line.substr(blank)), notation);
} catch (const Error& error) {
  return action::Fumble{error.message()};
}

}  // namespace bulls
