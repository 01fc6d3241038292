// `archive stats`, and the trends that it shares with `analyze --all`.
#include "cmd/archive/history.hpp"

#include "cmd/commands.hpp"
#include "cmd/grading.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/analysis_view.hpp"
#include "cmd/ui/history_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::vector<Form> saved_forms(ui::Console& console, const Resources& resources,
                              std::optional<double> seconds = std::nullopt, bool as_hard = false) {
  Store store(data_folder(), Store::Access::read);
  std::vector<Game> games = finished_games(store);
  Grading grading(console, store, resources, seconds);
  for (Game& game : games)
    if (as_hard) game.variant.among = Among::candidates;
  grading.grade(games, PlayerHistory::grades);
  PlayerHistory history(grading.book());
  for (const Game& game : games) history.add(game);
  return history.forms();
}

ui::Record record_of_form(const ui::Console& console, const Form& form) {
  const auto fault = form.commonest_fault();
  return {{"rules", form.rules},
          ui::level_field(console, form.variant),
          {"games", form.games},
          {"won", form.wins.games()},
          {"mean", ui::Rounded{form.wins.mean()}},
          {"loss", ui::Rounded{form.loss.value()}},
          {"hinted", form.hinted},
          {"exact", form.exact},
          ui::among_field(form.variant.among),
          {"loss_by_turn", ui::Value::list_of(form.loss_by_turn.means())},
          {"fault", fault ? ui::Value(name_in(move_fault_names, fault->first)) : ui::Value()}};
}

Outcome show_history(ui::Console& console, const Resources& resources) {
  const std::vector<Form> forms = saved_forms(console, resources);
  if (console.for_people()) {
    if (forms.empty())
      console.say_wrapped(ui::tr("There are no finished games yet; 'bulls play' starts one."));
    for (const Form& form : forms) {
      if (form.losses.empty()) continue;
      ui::show_trend(console, form);
      console.say("");
      ui::show_weak_points(console, form);
      console.say("");
    }
  }
  // Last, so that it stays on the screen.
  ui::RecordList list(console, 7);
  for (const Form& form : forms) list.add(record_of_form(console, form));
  list.finish();
  if (console.for_people() && !forms.empty())
    console.say_wrapped(
        ui::tr("Loss is the guesses that a game threw away, over those won without help."));
  return Outcome::done;
}

}  // namespace

bool show_trends(ui::Console& console, const Resources& resources, std::optional<double> seconds,
                 bool as_hard) {
  const std::vector<Form> forms = saved_forms(console, resources, seconds, as_hard);
  if (forms.empty()) return false;
  for (const Form& form : forms) {
    if (form.losses.empty()) continue;
    ui::show_trend(console, form);
    console.say("");
  }
  console.say_wrapped(
      ui::tr("A trend has only games won without help. 'bulls analyze --game ID' shows one game, "
             "and 'bulls archive games' lists them."));
  return true;
}

Task archive_stats(cli::Arguments& arguments) {
  return [resources = stated_resources(arguments)](ui::Console& console) {
    return show_history(console, resources);
  };
}

}  // namespace bulls
