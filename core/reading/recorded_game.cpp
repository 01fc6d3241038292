#include "core/reading/recorded_game.hpp"

#include "core/reading/mends.hpp"
#include "core/rules/notation.hpp"
#include "core/support/text.hpp"

namespace bulls {

void Properties::add(Key key, std::string_view value, std::size_t line) {
  constexpr std::size_t usual_size = 200;
  values_.reserve(usual_size);
  entries_[static_cast<std::size_t>(key)] = {static_cast<std::uint32_t>(values_.size()),
                                             static_cast<std::uint32_t>(value.size()),
                                             static_cast<std::uint32_t>(line)};
  values_ += value;
}

Message RecordedGame::place(const LineReader& lines) const {
  if (turn_lines.size() < 2) return lines.place(first_line);
  return msg("{}, line {} to line {}", lines.name(), turn_lines.front(), turn_lines.back());
}

Position RecordedGame::position(const LineReader& lines, std::optional<Deadline> deadline) const
    try {
  return deadline ? Position(rules, turns, *deadline) : Position(rules, turns);
} catch (const Error& error) {
  if (error.failure() != Failure::no) throw;
  throw reading::with_mend(error, reading::mend_for_answers(*this)).at(place(lines));
}

std::string RecordedGame::to_text() const {
  const Notation usual(rules);
  constexpr std::size_t usual_size = 512;
  std::string text = game_heading(rules);
  text.reserve(usual_size);
  for (std::size_t i = 0; i < key_names.size(); ++i) {
    const auto key = static_cast<Key>(i);
    if (key == Key::rules || !properties.has(key)) continue;
    text.append(key_names[i]).append(": ");
    const std::string_view value = properties[key].value;
    if (key == Key::secret && secret) {
      text += usual.format(*secret);
    } else {
      is_printable_ascii(value) ? text += value : text += printable(value);
    }
    text += '\n';
  }
  for (const Turn& turn : turns)
    ((text += usual.format(turn.guess) += ' ') += usual.protocol_line(turn.answer)) += '\n';
  return text;
}

std::string game_heading(const NamedRules& rules) {
  static_assert(game_file_version == 1);
  return "# bulls game 1\nrules: " + rules.name() + '\n';
}

}  // namespace bulls
