#include "cmd/reports/daily.hpp"

#include "cmd/ui/language.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

constexpr std::size_t cell_width = 5;

// Null is a day that was not played.
Text mark_for(const Theme& theme, const State* state) {
  if (state == nullptr) return dim(theme.glyph("·", "."));
  if (*state == State::won) return {theme.glyph("✓", "+"), looks::green};
  if (*state == State::lost) return {theme.glyph("✗", "x"), looks::red};
  return {"?", looks::yellow};
}

// A game outside the statistics is in brackets.
Text cell_for(const Theme& theme, const DailyGames& games, Day day, Instant now) {
  const std::string digits = std::to_string(unsigned{std::chrono::year_month_day(day).day()});
  const std::string indent(2 - digits.size(), ' ');
  const Text date(digits, day == day_of(now) ? looks::selected : Look{});
  const auto found = games.find(number_of_day(day));
  if (found == games.end()) return " " + indent + date + mark_for(theme, nullptr);
  const Game& game = found->second;
  const State state = game.state();
  const Text text = date + mark_for(theme, &state);
  return indent +
         (counts(game) || is_open_and_may_count(game, now) ? " " + text : "(" + text + ")");
}

Lines month_of(const Console& console, const DailyGames& games, std::chrono::year_month month,
               std::int64_t first, std::int64_t last, Instant now) {
  const std::string weekdays = names_of_weekdays();
  const Day start = month / 1;
  const Day end = month / std::chrono::last;
  Text heading = "  ";
  for (const std::string_view name : words(weekdays))
    heading += padded(std::string(name), cell_width);
  Lines lines{bold("  " + name_of_month(month)) +
                  dim("  " + tr("#{}-{}", std::max(first, number_of_day(start)),
                                std::min(last, number_of_day(end)))),
              dim(heading),
              std::string(1 + cell_width * (std::chrono::weekday(start).iso_encoding() - 1), ' ')};
  for (Day day = start; day <= end && number_of_day(day) <= last; day += std::chrono::days(1)) {
    if (day != start && std::chrono::weekday(day) == std::chrono::Monday) lines.emplace_back(" ");
    lines.back() += padded(
        number_of_day(day) < first ? "" : cell_for(console.theme(), games, day, now), cell_width);
  }
  std::erase_if(lines, [](const Text& line) { return trim(line.plain()).empty(); });
  return lines;
}

std::chrono::year_month month_of_number(std::int64_t number) {
  const std::chrono::year_month_day date(day_of_number(number));
  return date.year() / date.month();
}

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

std::string name_of_month(std::chrono::year_month month) {
  const std::string names =
      tr("January February March April May June July August September October November December");
  return formatted("{} {}", words(names).at(unsigned{month.month()} - 1), int{month.year()});
}

std::string names_of_weekdays() {
  return tr("Mo Tu We Th Fr Sa Su");
}

void show_calendar(Console& console, const DailyGames& games, std::int64_t first, std::int64_t last,
                   Instant now) {
  using std::chrono::months;
  for (auto month = month_of_number(last); first <= last && month >= month_of_number(first);
       month -= months(2)) {
    Lines pair = month_of(console, games, month, first, last, now);
    if (month > month_of_number(first))
      pair = beside(pair, month_of(console, games, month - months(1), first, last, now),
                    console.width());
    console.print(pair);
    console.print("");
  }
  std::vector<Text> legend;
  for (const State state : {State::won, State::lost, State::playing}) {
    legend.push_back(mark_for(console.theme(), &state) + " " +
                     word_for(name_in(state_names, state)));
  }
  legend.push_back(mark_for(console.theme(), nullptr) + " " + word_for("unplayed"));
  legend.emplace_back("( ) " + tr("does not count"));
  console.print(flowed(legend, console.width()));
}

std::string next_number_in_words(const Game& game, Instant now) {
  if (game.date() < day_of(now)) return tr("The next number is already out.");
  const auto minutes = std::chrono::ceil<std::chrono::minutes>(time_to_next_number(now)).count();
  return tr("The next number comes in {} h {} min.", minutes / 60, minutes % 60);
}

Lines share_text(const Console& console, const Game& game, const DailyGames& games) {
  Lines lines{heading_of(game, games)};
  for (const Turn& turn : game.turns)
    lines.emplace_back(row_of(console, turn.answer, game.rules().length));
  return lines;
}

}  // namespace bulls::ui
