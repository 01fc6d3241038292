#include "core/game_file/recorded_game.hpp"

#include <algorithm>

#include "core/rules/unlisted_words.hpp"
#include "core/support/format.hpp"

namespace bulls {

Message invalid_value(FileKey key, std::string_view value) {
  return msg("{} is not a valid value for {}", quote(value), name_in(key_names, key));
}

Message RecordedGame::place(const LineReader& lines) const {
  if (turn_lines.size() < 2) return lines.place(first_line);
  return msg("{}, line {} to line {}", lines.name(), turn_lines.front(), turn_lines.back());
}

std::string RecordedGame::to_text() const {
  const std::optional<std::string> added_secret = added_secret_of(rules());
  std::vector<KeyLine> keys;
  for (std::size_t i = 0; i < key_names.size(); ++i) {
    const auto key = static_cast<FileKey>(i);
    if (is_in_heading(key)) continue;
    if (properties.has(key)) {
      const bool is_secret = key == FileKey::secret && secret;
      keys.push_back(
          {key, is_secret ? Notation(rules()).format(*secret) : printable(properties[key].value)});
    } else if (key == FileKey::tries && terms.limit()) {
      // The tries came from a flag.
      keys.push_back({key, std::to_string(*terms.limit())});
    } else if (key == FileKey::secret && added_secret) {
      keys.push_back({key, *added_secret});
    } else if (key == FileKey::among && depends_on_turns(terms.guess_policy)) {
      keys.push_back({key, std::string(name_in(guess_policy_names, terms.guess_policy))});
    }
  }
  return game_file_text(terms, keys, turns);
}

std::vector<KeyLine> keys_of_hard_mode(const GameTerms& terms) {
  if (!terms.is_hard()) return {};
  std::vector<KeyLine> keys{{FileKey::hard, "true"}};
  if (depends_on_turns(terms.guess_policy))
    keys.push_back({FileKey::among, std::string(name_in(guess_policy_names, terms.guess_policy))});
  return keys;
}

std::string game_file_text(const GameTerms& terms, std::span<const KeyLine> keys,
                           std::span<const Turn> turns, ColourRows colour_rows) {
  const Notation usual(terms.rules);
  std::string text = game_heading(terms, keys);
  for (const auto& [key, value] : keys)
    text.append(name_in(key_names, key)).append(": ").append(value) += '\n';
  for (const Turn& turn : turns) {
    text += colour_rows == ColourRows::without_counts && turn.answer.has_colors()
                ? formatted("{} {}\n", usual.format(turn.guess), usual.format(turn.answer))
                : game_row(usual, turn);
  }
  return text;
}

std::string game_heading(const GameTerms& terms, std::span<const KeyLine> keys) {
  const NamedRules& rules = terms.rules;
  std::string lines;
  if (const AnswerType& type = type_of(rules.answer_kind); !type.is_default())
    lines.append("answers: ").append(type.name) += '\n';
  if (const auto list = rules.list_name()) lines += "words: " + list->fingerprint_text() + '\n';
  // The version is the first that has all of the game's terms, as docs/formats.md defines it.
  int version = lines.empty() ? 1 : 2;
  if (terms.last_try_from) version = 3;
  if (std::ranges::count(keys, FileKey::among, &KeyLine::key) > 0) version = version_with_among;
  return formatted("# bulls game {}\nrules: {}\n{}", version, rules.name(), lines);
}

std::string game_row(const Notation& notation, const Turn& turn) {
  return notation.format(turn.guess) + ' ' + notation.protocol_line(turn.answer) + '\n';
}

}  // namespace bulls
