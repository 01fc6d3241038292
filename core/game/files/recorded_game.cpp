#include "core/game/files/recorded_game.hpp"

#include <algorithm>

#include "core/rules/scoring.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

LetterB meaning_of_b_in(std::span<const WrittenRow> rows) {
  std::vector<WrittenAnswer> answers;
  for (const WrittenRow& row : rows) {
    if (row.answer) answers.push_back(*row.answer);
  }
  return meaning_of_b(answers);
}

std::optional<Level> stated_level(const Properties& properties, const LineReader& lines) {
  const auto found = properties.find("difficulty");
  if (found == properties.end()) return std::nullopt;
  const Property& property = found->second;
  if (property.value == "facile") return Level::easy;
  if (const auto level = from_name<Level>(level_names, property.value)) return level;
  throw bad_input(msg("the difficulty must be normal or easy, not {}", quote(property.value)))
      .at(lines.place(property.line));
}

Answer settle(const WrittenRow& row, LetterB meaning, const RecordedGame& game,
              std::optional<Level> level, const Notation& notation) {
  if (!row.answer && !game.secret) {
    throw bad_input(
        msg("{} has no answer, and there is no secret to score it by", notation.format(row.guess)));
  }
  if (row.answer) {
    const Turn turn{row.guess, row.answer->settle(meaning)};
    if (turn.answer.colors && level == Level::normal) {
      throw bad_input(msg("this answer has colours, but the difficulty is normal"));
    }
    if (!game.secret) {
      notation.require_can_occur(turn);
      return turn.answer;
    }
    if (!fits(game.rules, *game.secret, turn)) {
      const Answer right = score(game.rules, *game.secret, row.guess, turn.answer.level());
      throw bad_input(msg("the secret gives {} to {}, not {}", notation.in_words(right),
                          notation.format(row.guess), notation.in_words(turn.answer)));
    }
    level = level.value_or(turn.answer.level());
  }
  return score(game.rules, game.secret.value_or(Code{}), row.guess, level.value_or(game.level));
}

}  // namespace

Message RecordedGame::place(const LineReader& lines) const {
  if (turn_lines.size() < 2) return lines.place(first_line);
  return msg("{}, line {} to line {}", lines.name(), turn_lines.front(), turn_lines.back());
}

std::optional<Code> GameDraft::secret(const Notation& notation, const LineReader& lines) const {
  const auto found = properties.find("secret");
  if (found == properties.end()) return std::nullopt;
  return located([&] { return lines.place(found->second.line); },
                 [&] { return notation.parse_secret(found->second.value); });
}

bool GameDraft::ends_in_win(const Notation& notation, const LineReader& lines) const {
  if (rows.empty()) return false;
  const WrittenRow& last = rows.back();
  if (!last.answer) return last.guess == secret(notation, lines);
  if (last.answer->lone_b != notation.rules().length)
    return notation.rules().is_win(last.answer->answer);
  return meaning_of_b_in(rows) == LetterB::bull;
}

RecordedGame GameDraft::finish(const Notation& notation, const LineReader& lines) const {
  RecordedGame game{
      notation.rules(), secret(notation, lines), Level::normal, {}, row_lines, properties,
      first_line};
  const std::optional<Level> level = stated_level(properties, lines);
  const auto has_colors = [](const WrittenRow& row) {
    return row.answer && row.answer->answer.colors;
  };
  if (level == Level::easy || std::any_of(rows.begin(), rows.end(), has_colors))
    game.level = Level::easy;
  const LetterB meaning = meaning_of_b_in(rows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    located([&] { return lines.place(row_lines[i]); },
            [&] {
              Turn turn{rows[i].guess, settle(rows[i], meaning, game, level, notation)};
              const bool won = game.rules.is_win(turn.answer);
              if (won && i + 1 < rows.size()) {
                throw bad_input(msg(
                    "this turn may win, but more follow; start each game with '# bulls game 1'"));
              }
              // A win needs no colours to be written out.
              if (won) turn.answer = score(game.rules, turn.guess, turn.guess, game.level);
              game.turns.push_back(turn);
            });
  }
  return game;
}

}  // namespace bulls
