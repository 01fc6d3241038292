#include "cmd/reports/daily.hpp"

#include "cmd/reports/analysis.hpp"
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
  constexpr std::array names{"bulls", "bulls Mastermind", "bulls Wordle", "bulls Wordle (fr)"};
  const auto [number, kind] = daily_of(game);
  const bool is_easy = game.terms.level == Level::easy;
  const bool has_star = game.terms.guess_policy == GuessPolicy::hints && !is_easy;
  const std::string guesses = game.state() == State::won ? std::to_string(game.turns.size()) : "X";
  std::vector<Message> facts{formatted(
      "{} #{} {}{}", name_in(names, kind), number,
      is_easy ? guesses : formatted("{}/{}", guesses, game.tries()), has_star ? "*" : "")};
  if (is_easy) facts.emplace_back(word_for("easy"));
  if (game.terms.is_hard() && !has_star) facts.push_back(msg("hard"));
  if (!game.traits().counts_for_streak) facts.emplace_back(word_for("archive"));
  if (game.hints > 0) facts.push_back(msg_n("{} hint", "{} hints", game.hints));
  if (counts(game) && game.state() == State::won)
    facts.push_back(msg("streak {}", statistics_of(games, game.started).streak));
  return translate(joined(facts, ", "));
}

std::string squares_of(const Theme& theme, Colors colors, std::size_t length) {
  std::string row;
  for (std::size_t p = 0; p < length; ++p) {
    if (colors.is_green(p)) {
      row += theme.glyph(theme.is_high_contrast ? "🟧" : "🟩", "G");
    } else if (colors.is_yellow(p)) {
      row += theme.glyph(theme.is_high_contrast ? "🟦" : "🟨", "Y");
    } else {
      row += theme.glyph("⬜", ".");
    }
  }
  return row;
}

std::string row_of(const Theme& theme, const Rules& rules, const Answer& answer) {
  std::string squares = squares_of(theme, answer.colors, rules.length);
  if (rules.list_name()) return squares;
  return repeated(theme.glyph("🐂", "B"), answer.bulls) +
         repeated(theme.glyph("🐄", "C"), answer.cows) +
         repeated(theme.glyph("➖", "-"), rules.length - answer.bulls - answer.cows) +
         (answer.has_colors() ? ' ' + squares : "");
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

Message title_of(Daily daily) {
  return msg("{} {}, {}", name_of(daily.kind), daily.number,
             format_day(day_of_number(daily.number)));
}

std::string short_title_of(Daily daily) {
  if (daily.kind == DailyKind::bulls) return tr("Daily {}", daily.number);
  return formatted("{} {}", traits_of(daily.kind).language ? "Wordle" : "Mastermind", daily.number);
}

std::string name_of(DailyKind kind) {
  if (traits_of(kind).language) return tr("Daily Wordle");
  return kind == DailyKind::bulls ? tr("Daily number") : tr("Daily Mastermind");
}

std::string command_for(DailyKind kind, const std::string& command) {
  const auto [rules, words] = traits_of(kind);
  std::string flags = kind == DailyKind::bulls ? "" : formatted(" --rules {}", rules);
  if (words && words != language())
    flags += words == Language::french ? " --words fr" : " --words en";
  return for_this_player(command + flags);
}

std::string next_number_in_words(const Game& game, Instant now) {
  const bool is_number = daily_of(game).kind == DailyKind::bulls;
  if (game.date() < day_of(now))
    return is_number ? tr("The next number is already out.") : tr("The next one is already out.");
  const auto minutes = std::chrono::ceil<std::chrono::minutes>(time_to_next_number(now)).count();
  return is_number ? tr("The next number comes in {} h {} min.", minutes / 60, minutes % 60)
                   : tr("The next one comes in {} h {} min.", minutes / 60, minutes % 60);
}

Lines share_text(const Console& console, const Game& game, const DailyGames& games,
                 const std::optional<Analysis>& analysis) {
  Lines lines{heading_of(game, games)};
  for (const Turn& turn : game.turns)
    lines.emplace_back(row_of(console.theme(), game.rules(), turn.answer));
  if (analysis && analysis->is_complete() && !game.turns.empty()) {
    const std::string mark = analysis->exact() ? "" : "~";
    lines.emplace_back(tr("loss {}, luck {}", mark + decimal(analysis->loss().value(), 2),
                          mark + with_sign(analysis->luck().value())));
  }
  return lines;
}

}  // namespace bulls::ui
