#include "cmd/menu.hpp"

#include "cmd/daily/daily.hpp"
#include "cmd/live/chooser.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::tr;

struct MenuItem {
  std::string name;
  std::string detail;
  std::string command;
};

MenuItem todays_number(const Store& store) {
  const std::int64_t today = daily_number_at(now());
  const DailyGames games = store.dailies();
  const auto game = games.find(today);
  return {tr("Today's number"),
          tr("#{}, {}, streak {}", today,
             ui::word_for(game == games.end() ? "unplayed"
                                              : name_in(state_names, game->second.state())),
             statistics_of(games, today).streak),
          "daily"};
}

std::optional<MenuItem> game_to_go_on_with(const Store& store) {
  const std::int64_t today = daily_number_at(now());
  // A streak may hang on it.
  if (const auto saved = store.daily(today - 1); saved && is_open_and_may_count(saved->game, now()))
    return MenuItem{tr("Resume"), tr("yesterday's, which still counts"), "archive play yesterday"};
  const std::optional<SavedGame> saved = store.last_game(false);
  if (!saved) return std::nullopt;
  const Game& game = saved->game;
  return MenuItem{
      tr("Resume"),
      tr("{}, {}",
         game.daily_number ? '#' + std::to_string(*game.daily_number) : game.rules().name(),
         msg_n("{} guess", "{} guesses", game.turns.size())),
      game.daily_number ? "archive play " + std::to_string(*game.daily_number) : "play --resume"};
}

std::vector<MenuItem> menu_items(std::string& footer) {
  std::vector<MenuItem> items;
  bool has_played = false;
  try {
    const Store store(data_folder(), Store::Access::read);
    items.push_back(todays_number(store));
    if (const std::optional<MenuItem> item = game_to_go_on_with(store)) items.push_back(*item);
    has_played = store.last_game_to_retry().has_value();
  } catch (const Error& error) {
    footer = tr("warning: {}", error.message());
  }
  items.insert(items.end(),
               {{tr("Practice"), tr("four different digits"), "play"},
                {"Mastermind", tr("four pegs, six colours"), "play --rules mastermind"},
                {tr("With a coach"), tr("each move graded at once"), "play --coach"},
                {tr("Puzzle"), tr("find the secret from its clues"), "play --puzzle"}});
  if (has_played) {
    items.insert(items.end(),
                 {{tr("Retry"), tr("the costliest turn of your last game"), "play --retry"},
                  {tr("Drill"), tr("your five costliest positions"), "play --drill"},
                  {tr("Progress"), tr("your record, trend and commonest fault"), "archive stats"}});
  }
  // The number keys stop at 9.
  if (items.size() < 9)
    items.push_back({tr("Learn to play"), tr("a guided first game"), "play --tutorial"});
  return items;
}

std::optional<std::size_t> choose_at_prompt(ui::Console& console, const ui::Lines& items) {
  for (const std::string& item : items) console.say("  " + item);
  console.say("");
  ui::Prompt prompt(console);
  while (true) {
    const std::string line =
        prompt.read(tr("1 to {}, or Enter to leave> ", items.size())).value_or("");
    if (trim(line).empty() || trim(line) == "q") return std::nullopt;
    const std::size_t number = parse_number<std::size_t>(trim(line)).value_or(0);
    if (number >= 1 && number <= items.size()) return number - 1;
    console.tell(tr("error: {}", msg("{} is not one of the numbers above", quote(line))));
  }
}

}  // namespace

std::vector<std::string> choose_from_menu(ui::Console& console) {
  std::string footer = tr("'{} --help' lists all the commands.", "bulls");
  const std::vector<MenuItem> items = menu_items(footer);
  ui::Rows rows;
  rows.reserve(items.size());
  for (const MenuItem& item : items)
    rows.push_back({std::to_string(rows.size() + 1), item.name, item.detail});
  const ui::Lines lines = ui::aligned(rows, "rll");
  const ui::Lines heading{tr("Bulls and Cows, and Mastermind"), ""};

  std::optional<std::size_t> choice;
  if (const std::unique_ptr<live::Screen> screen = live::Screen::open(console)) {
    choice = live::choose(console, *screen, heading, lines, footer);
  } else {
    console.say_wrapped(heading[0]);
    console.say_wrapped(footer);
    console.say("");
    choice = choose_at_prompt(console, lines);
  }
  if (!choice) return {};
  const std::vector<std::string_view> chosen = words(items[*choice].command);
  return {chosen.begin(), chosen.end()};
}

}  // namespace bulls
