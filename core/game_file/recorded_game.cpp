#include "core/game_file/recorded_game.hpp"

#include "core/rules/unlisted_words.hpp"
#include "core/support/format.hpp"

namespace bulls {

Message RecordedGame::place(const LineReader& lines) const {
  if (turn_lines.size() < 2) return lines.place(first_line);
  return msg("{}, line {} to line {}", lines.name(), turn_lines.front(), turn_lines.back());
}

std::string RecordedGame::to_text() const {
  const Notation usual(rules());
  const std::optional<std::string> added_secret = added_secret_of(rules());
  std::string text = game_heading(terms);
  for (std::size_t i = 0; i < key_names.size(); ++i) {
    const auto key = static_cast<FileKey>(i);
    // The tries may have come from a flag.
    if (key == FileKey::tries && terms.limit() && !properties.has(key))
      text += formatted("tries: {}\n", *terms.limit());
    if (key == FileKey::secret && added_secret && !properties.has(key))
      text += formatted("secret: {}\n", *added_secret);
    if (is_in_heading(key) || !properties.has(key)) continue;
    const bool is_secret = key == FileKey::secret && secret;
    text.append(key_names[i])
        .append(": ")
        .append(is_secret ? usual.format(*secret) : printable(properties[key].value)) += '\n';
  }
  for (const Turn& turn : turns) text += game_row(usual, turn);
  return text;
}

std::string game_heading(const GameTerms& terms) {
  const NamedRules& rules = terms.rules;
  std::string keys;
  if (rules.answer_kind != AnswerKind::bulls_cows)
    keys.append("answers: ").append(type_of(rules.answer_kind).name) += '\n';
  if (const auto list = rules.list_name()) keys += "words: " + list->fingerprint_text() + '\n';
  // An older reader would pass over the keys that it does not know, and misread the game.
  const int version = terms.last_try_from ? 3 : (keys.empty() ? 1 : 2);
  return formatted("# bulls game {}\nrules: {}\n{}", version, rules.name(), keys);
}

std::string game_row(const Notation& notation, const Turn& turn) {
  return notation.format(turn.guess) + ' ' + notation.protocol_line(turn.answer) + '\n';
}

}  // namespace bulls
