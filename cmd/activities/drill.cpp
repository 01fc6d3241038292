#include "cmd/activities/drill.hpp"

#include "cmd/activities/grading.hpp"
#include "cmd/session/session.hpp"
#include "cmd/spec/flags.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/views/analysis_view.hpp"
#include "cmd/views/pegs.hpp"
#include "core/play/exercises.hpp"
#include "core/progress/drills.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::vector<CostlyMove> costliest_moves(const Drill& drill, const std::vector<Game>& games,
                                        ui::Console& console, Store& store) {
  if (games.empty())
    throw bad_input(msg("there is no finished game to drill; 'bulls play' starts one"));
  Grading grading(console, store, drill.options.resources);
  DrillPicker picker(grading.cache());
  grading.grade(games, DrillPicker::grades);
  for (const Game& game : games) picker.add(game);
  std::vector<CostlyMove> costliest = picker.costliest(drill.count);
  if (costliest.empty())
    throw bad_input(msg("no costly move is left to drill; 'bulls play' starts a new game"));
  return costliest;
}

}  // namespace

Outcome Drill::operator()(ui::Console& console) const {
  Store store = open_store(Store::Access::read);
  const std::vector<Game> games = finished_games(store);
  const std::vector<CostlyMove> moves = costliest_moves(*this, games, console, store);
  ui::Prompt prompt(console);
  Session session(console, prompt, options, &store);
  SplitMix64 random(seed);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i > 0 && console.for_people()) console.say("");
    const auto& [game, turn, loss] = moves[i];
    const ui::Text played = ui::styled_code(console, game->notation(), game->turns[turn - 1].guess);
    const Game drill =
        session.play(session.begin(exercise_on(*game, turn, Mode::drill, {random.next()}), now()),
                     ui::tr("Position {} of {}. You once played {} here, which cost {}.", i + 1,
                            moves.size(), played, ui::in_guesses(loss)),
                     i + 1 < moves.size() ? ui::tr("next position") : "");
    const std::optional<live::NextStep> step = session.next_step();
    const bool stops_early =
        step && step->kind == live::NextStep::Kind::leave && i + 1 < moves.size();
    if (!drill.is_over() || stops_early) return Outcome::unfinished;
  }
  return Outcome::done;
}

}  // namespace bulls
