#include "cmd/views/share_text.hpp"

#include "cmd/ui/language.hpp"
#include "core/support/format.hpp"

namespace bulls::ui {
namespace {

std::string heading_of(const Game& game, const DailyGames& games) {
  const std::int64_t number = game.daily_number.value_or(0);
  const bool is_easy = game.terms.level == Level::easy;
  const std::string guesses = game.state() == State::won ? std::to_string(game.turns.size()) : "X";
  std::vector<Message> facts{formatted(
      "bulls #{} {}", number, is_easy ? guesses : formatted("{}/{}", guesses, game.tries()))};
  if (is_easy) facts.emplace_back(word_for("easy"));
  if (game.terms.is_hard()) facts.push_back(msg("hard"));
  if (!game.traits().counts_for_streak) facts.emplace_back(word_for("archive"));
  if (game.hints > 0) facts.push_back(msg_n("{} hint", "{} hints", game.hints));
  if (counts(game) && game.state() == State::won)
    facts.push_back(msg("streak {}", statistics_of(games, number).streak));
  return translate(joined(facts, ", "));
}

std::string row_of(const Console& console, const Answer& answer, std::size_t length) {
  std::string row = repeated(console.theme().glyph("🐂", "B"), answer.bulls) +
                    repeated(console.theme().glyph("🐄", "C"), answer.cows) +
                    repeated(console.theme().glyph("➖", "-"), length - answer.bulls - answer.cows);
  if (!answer.has_colors()) return row;
  row += ' ';
  for (std::size_t p = 0; p < length; ++p) {
    if (answer.colors.is_green(p)) {
      row += console.theme().glyph("🟩", "G");
    } else {
      row += answer.colors.is_yellow(p) ? console.theme().glyph("🟨", "Y")
                                        : console.theme().glyph("⬜", ".");
    }
  }
  return row;
}

}  // namespace

std::string time_to_next_number(const Game& game, Instant now) {
  if (game.date() < day_of(now)) return tr("The next number is already out.");
  const auto minutes =
      std::chrono::ceil<std::chrono::minutes>(day_of(now) + std::chrono::days(1) - now).count();
  return tr("The next number comes in {} h {} min.", minutes / 60, minutes % 60);
}

Lines share_text(const Console& console, const Game& game, const DailyGames& games) {
  Lines lines{heading_of(game, games)};
  for (const Turn& turn : game.turns)
    lines.push_back(row_of(console, turn.answer, game.rules().length));
  return lines;
}

}  // namespace bulls::ui
