// `challenge results` and `challenge list`.
#include <algorithm>
#include <map>
#include <set>

#include "cmd/activities/challenge_results.hpp"
#include "cmd/activities/grading.hpp"
#include "cmd/activities/result_sources.hpp"
#include "cmd/challenge/commands.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "cmd/views/results_view.hpp"
#include "core/game/challenge.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

Outcome list_challenges(ui::Console& console) {
  const Store store = open_store(Store::Access::read);
  const std::vector<Store::KnownChallenge> known = store.known_challenges();
  ui::RecordList list(console, records::known_challenge);
  for (const auto& [code, date, made, results] : known) {
    const std::vector<Store::OwnGame> own = store.own_games_on(code);
    list.add(
        {{"code", code},
         {"date", date ? ui::Value(format_day(day_of(local_time_of(*date)))) : ui::Value()},
         {"rules", parse_challenge(code).rules.name()},
         {"made", made},
         {"state", ui::Word{own.empty() ? "unplayed" : name_in(state_names, own[0].game.state())}},
         {"results", results}});
  }
  list.finish();
  if (known.empty() && console.for_people())
    console.say_wrapped(ui::tr("There are no challenges yet; 'bulls challenge new' makes one."));
  return Outcome::done;
}

}  // namespace

Task challenge_results(cli::Arguments& arguments) {
  ShowResults task{arguments.operands(0, cli::Arguments::any_number), stated_resources(arguments),
                   arguments.has(flags::standings), ListFinder(arguments)};
  if (task.sources.empty() && input_is_waiting())
    arguments.warn(msg("standard input is not read; give - to find the codes in it"));
  return task;
}

Task challenge_list(cli::Arguments& /*arguments*/) {
  return list_challenges;
}

}  // namespace bulls
