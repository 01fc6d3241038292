#include "cmd/session/typing.hpp"

#include <algorithm>

#include "cmd/session/game_commands.hpp"
#include "cmd/system/environment.hpp"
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

}  // namespace

std::vector<std::string> read_mark_keys() {
  const std::string text = environment("BULLS_MARK_KEYS").value_or("!@#$%^&*()");
  const std::vector<std::string_view> keys = characters_of(text);
  if (keys.size() != 10)
    throw bad_input(msg("BULLS_MARK_KEYS needs ten characters, for 1 to 0, not {}", quote(text)));
  return {keys.begin(), keys.end()};
}

std::optional<std::string> digits_marked(std::string_view line,
                                         const std::vector<std::string>& keys,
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

}  // namespace bulls
