#include "cmd/spec/spec.hpp"

#include <algorithm>
#include <array>

#include "core/support/text.hpp"

namespace bulls::cli {

Flags operator+(Flags some, const Flags& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}
Message with_placeholders(std::string_view synopsis) {
  constexpr std::array placeholders{
      translatable("COLOURS"),  translatable("COMMAND"),     translatable("FILE"),
      translatable("GUESS"),    translatable("JOB"),         translatable("LANG"),
      translatable("NAME"),     translatable("NUMBER"),      translatable("ORDER"),
      translatable("OPPONENT"), translatable("RESULT_CODE"), translatable("RULES"),
      translatable("SECONDS"),  translatable("SIZE"),        translatable("SYMBOLS"),
      translatable("TEMPLATE"), translatable("TURN"),        translatable("WHEN"),
      translatable("KIND"),     translatable("DATE"),        translatable("MODE"),
      translatable("PERIOD"),   translatable("FOLDER")};
  std::vector<Message> pieces;
  for (const std::string_view word : words(synopsis, " []|.,")) {
    const auto* known = std::find(placeholders.begin(), placeholders.end(), word);
    if (known == placeholders.end()) continue;
    pieces.insert(pieces.end(), {std::string_view(synopsis.begin(), word.begin()), msg(*known)});
    synopsis = {word.end(), synopsis.end()};
  }
  pieces.emplace_back(synopsis);
  return joined(pieces, "");
}

std::string spellings_of(std::span<const Flag* const> flags) {
  return join(flags, ", ", &Flag::spelling);
}

std::string Flag::synopsis() const {
  std::string text =
      letter == 0 ? spelling() : std::string{'-', letter, ',', ' '}.append(spelling());
  if (value == nullptr) return text;
  return text.append(value_is_optional ? " [" : " ")
      .append(value)
      .append(value_is_optional ? "]" : "");
}

std::string Flag::choice_list() const {
  return join(words(choices), choices.find(',') == std::string_view::npos ? ", " : " | ");
}

std::string Command::full_name() const {
  return std::string(path.empty() ? "bulls" : "bulls ").append(path);
}

std::string Command::synopsis() const {
  return full_name().append(" [OPTIONS]").append(operands.empty() ? "" : " ").append(operands);
}

std::vector<const Command*> Command::verbs() const {
  std::vector<const Command*> found;
  for (const Command& other : commands().subspan(1)) {
    const std::size_t blank = other.path.rfind(' ');
    if (other.path.substr(0, blank == std::string_view::npos ? 0 : blank) == path)
      found.push_back(&other);
  }
  return found;
}

std::vector<const Flag*> Command::all_flags() const {
  std::vector<const Flag*> all = flags;
  all.insert(all.end(), global_flags().begin(), global_flags().end());
  return all;
}

}  // namespace bulls::cli
