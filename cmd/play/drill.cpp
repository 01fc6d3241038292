#include "cmd/play/drill.hpp"

#include "cmd/cli/flags.hpp"
#include "cmd/grading.hpp"
#include "cmd/session/session.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/analysis_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "core/play/exercises.hpp"
#include "core/progress/drills.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

struct Drill {
  SessionOptions options;
  std::size_t count;
  std::uint64_t seed;

  [[nodiscard]] std::vector<Lapse> lapses_in(const std::vector<Game>& games, ui::Console& console,
                                             Store& store) const {
    if (games.empty())
      throw bad_input(msg("there is no finished game to drill; 'bulls play' starts one"));
    Grading grading(console, store, options.resources);
    Lapses lapses(grading.book());
    grading.grade(games, Lapses::grades);
    for (const Game& game : games) lapses.add(game);
    std::vector<Lapse> costliest = lapses.costliest(count);
    if (costliest.empty())
      throw bad_input(msg("no costly move is left to drill; 'bulls play' starts a new game"));
    return costliest;
  }

  Outcome operator()(ui::Console& console) const {
    Store store(data_folder(), Store::Access::read);
    const std::vector<Game> games = finished_games(store);
    const std::vector<Lapse> lapses = lapses_in(games, console, store);
    ui::Prompt prompt(console);
    Session session(console, prompt, options, &store);
    SplitMix64 random(seed);
    for (std::size_t i = 0; i < lapses.size(); ++i) {
      if (i > 0 && console.for_people()) console.say("");
      // The next board would hide the grade.
      if (i > 0 && console.wants_live_board() && !wants_more(prompt)) return Outcome::unfinished;
      const auto& [game, turn, loss] = lapses[i];
      const std::string played =
          ui::code_for_people(console, game->notation(), game->turns[turn - 1].guess);
      const Game drill =
          session.play(session.begin(exercise_on(*game, turn, Mode::drill, {random.next()}), now()),
                       ui::tr("Position {} of {}. You once played {} here, which cost {}.", i + 1,
                              lapses.size(), played, ui::in_guesses(loss)));
      if (!drill.is_over()) return Outcome::unfinished;
    }
    return Outcome::done;
  }

  static bool wants_more(ui::Prompt& prompt) {
    const std::optional<std::string> reply = prompt.read(ui::tr("Next position? [Y/n] "));
    return reply && (trim(*reply).empty() || ui::is_yes(*reply));
  }
};

}  // namespace

Task drill(cli::Arguments& arguments) {
  arguments.forbid_with(flags::drill, {&flags::rules, &flags::tries, &flags::alphabet,
                                       &flags::palette, &flags::easy, &flags::normal, &flags::hard,
                                       &flags::secret, &flags::no_save, &flags::free_guesses});
  return Drill{SessionOptions(arguments),
               arguments.number(flags::drill_count, 1, 10'000).value_or(5),
               stated_seed(arguments).value_or(random_bits())};
}

}  // namespace bulls
