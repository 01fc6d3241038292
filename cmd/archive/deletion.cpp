// `archive delete`.

#include <algorithm>
#include <set>

#include "cmd/commands.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/result_code.hpp"
#include "core/game/result_finder.hpp"
#include "core/game/shared_codes.hpp"
#include "core/store/store.hpp"

namespace bulls {
namespace {

// Deleting any of these would let a player try again with the secret known.
void require_deletable(const Game& game) {
  const std::string id = game.id.substr(0, 8);
  if (game.traits().has_challenge_code)
    throw bad_input(msg(
        "{} is a game on a challenge, which cannot be deleted; --rename corrects its name", id));
  const bool is_of_an_open_day = game.daily_number >= number_of_day(day_of(now()));
  if (counts(game) || is_open_and_may_count(game, now()) || is_of_an_open_day)
    throw bad_input(
        msg("{} is a daily game that counts or still may, so it cannot be deleted", id));
}

struct Deletion {
  void add(const Store& store, const std::string& operand) {
    if (holds_code(operand)) return add_result(store, operand);
    const Game game = store.find(operand).game;
    require_deletable(game);
    if (std::ranges::count(game_ids, game.id) > 0) return;
    game_ids.push_back(game.id);
    descriptions.push_back(ui::tr("Game {} of {} ({}, {})", game.id.substr(0, 8),
                                  format_day(game.date()), game.rules().name(),
                                  ui::word_for(name_in(state_names, game.state()))));
  }

  // Two people with no name in their games may have one code, so a name may stand before it.
  void add_result(const Store& store, const std::string& operand) {
    const ChallengeResult result = parse_result(operand, word_lists());
    const std::vector<FoundResult> found = results_in(operand, word_lists());
    const PersonName stated(found.empty() || !result.game.player.empty() ? "" : found[0].label);
    std::set<PersonName> people;
    for (const Store::ReceivedResult& stored : store.results_of(result.game.challenge)) {
      const PersonName name = name_of_result(result.game, stored.label);
      if (stored.code != result.code || (!stated.empty() && name != stated)) continue;
      people.insert(name);
      results.push_back(stored);
    }
    if (people.empty())
      throw bad_input(
          msg("the result {} is not stored here; 'bulls challenge results' shows those that are",
              printable(trim(operand))));
    const std::string first = printable_name(people.begin()->text());
    if (people.size() > 1)
      throw bad_input(msg("{} people have this code; put a name before it, as in '{}: {}'",
                          people.size(), printable_name(people.rbegin()->text()), result.code));
    const std::string description = ui::tr("Result {} {}", result.code, first);
    if (std::ranges::count(descriptions, description) == 0) descriptions.push_back(description);
  }

  std::vector<std::string> game_ids;
  std::vector<Store::ReceivedResult> results;
  std::vector<std::string> descriptions;
};

Outcome delete_all(ui::Console& console, const std::vector<std::string>& operands) {
  Store store = open_store(Store::Access::read);
  Deletion deletion;
  for (const std::string& operand : operands) deletion.add(store, operand);
  if (console.is_interactive()) {
    for (const std::string& description : deletion.descriptions) console.print_wrapped(description);
    if (!ui::is_yes(ui::Prompt(console).read(ui::tr("Delete for good? [y/N] ")).value_or(""))) {
      console.print(ui::tr("Nothing was deleted."));
      return Outcome::no;
    }
  }
  store.remove(deletion.game_ids, deletion.results);
  const std::size_t games = deletion.game_ids.size();
  if (console.for_people()) {
    console.print(ui::tr("Deleted."));
  } else {
    ui::print_record(console, records::deletion_counts,
                     {{"games", games}, {"results", deletion.descriptions.size() - games}});
  }
  return Outcome::done;
}

}  // namespace

Task archive_delete(cli::Arguments& arguments) {
  return [operands = arguments.operands(1, cli::Arguments::any_number)](ui::Console& console) {
    return delete_all(console, operands);
  };
}

}  // namespace bulls
