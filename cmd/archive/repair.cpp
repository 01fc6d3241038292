// `archive repair`.

#include "cmd/cli/list_finder.hpp"
#include "cmd/commands.hpp"
#include "cmd/spec/records.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "cmd/ui/record.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

Outcome repair_store(ui::Console& console, const ListFinder& finder) {
  const Store::Rescue repair = [&] {
    const ui::Progress progress(console, [] { return ui::tr("Checking the saved games"); });
    return Store::rescue(data_folder(), Store::Remedy::repair, word_lists(),
                         finder.without_store());
  }();
  const std::optional<std::string> kept =
      repair.moved_to ? std::optional(printable(repair.moved_to->string())) : std::nullopt;
  if (!console.for_people()) {
    ui::print_record(
        console, records::repair,
        {{"games", repair.games},
         {"lost", repair.lost},
         {"damaged_file", repair.moved_to ? ui::Value(repair.moved_to->string()) : ui::Value()}});
  } else if (!kept) {
    console.print_wrapped(ui::tr("The saved games are sound, and were left as they were."));
  } else {
    console.print_wrapped(ui::tr_n("Rescued {} game.", "Rescued {} games.", repair.games));
    if (!repair.lost) {
      console.print_wrapped(
          ui::tr("The number of games lost is unknown; importing an export brings them back."));
    } else if (*repair.lost > 0) {
      console.print_wrapped(ui::tr_n(
          "{} game could not be read; importing an export brings it back.",
          "{} games could not be read; importing an export brings them back.", *repair.lost));
    }
    console.print_wrapped(ui::tr("The damaged file is kept as {}", *kept));
  }
  if (kept) {
    console.print_warning(
        msg("any results, challenges made or settings in the damaged part are lost, and cannot be "
            "counted; importing an export brings them back"));
  }
  for (const std::string& list : repair.missing_lists)
    console.print_warning(
        msg("the word list {} is damaged, so its games are among the lost; import an export, "
            "or put the damaged file back and repair it with --words",
            printable(list)));
  return Outcome::done;
}

}  // namespace

Task archive_repair(cli::Arguments& arguments) {
  return [finder = ListFinder(arguments)](ui::Console& console) {
    return repair_store(console, finder);
  };
}

}  // namespace bulls
