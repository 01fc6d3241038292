#include "cmd/activities/challenge_game.hpp"

#include "cmd/activities/daily_game.hpp"
#include "cmd/activities/practice.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/challenge.hpp"
#include "core/game/result_code.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// With no --name it is this player's own game, or else the only one that there is.
SavedGame game_to_rename(const Store& store, const std::string& challenge,
                         std::optional<SavedGame> found, const std::optional<PersonName>& name,
                         const PersonName& new_name) {
  const std::vector<SavedGame> games = store.games_on(challenge);
  if (!found && !name && games.size() == 1) found = games[0];
  if (!found && !name && !games.empty())
    throw bad_input(msg("several people have played this here; --name says whose game to rename"));
  if (!found) throw bad_input(msg("there is no such game to rename; --name starts one"));
  require_free_name(store, found->game, new_name);
  return std::move(*found);
}

// The plain command may be typed by anyone at this computer, so it opens no game that has a name.
std::string notice_of_others(const std::vector<SavedGame>& games) {
  if (games.empty()) return {};
  return ui::tr("This is a new game. If you are {}, {} opens yours.",
                printable_name(games.back().game.player.text()),
                "--name=" + shell_word(games.back().game.player.text()));
}

void sign(SavedGame& saved, Store& store, const PersonName& player) {
  while (saved.game.player.text() != player.text()) {
    saved.game.player = player;
    if (saved.revision > 0) store.save(saved);
  }
}

Outcome play_challenge(const PlayChallenge& task, ui::Console& console, ui::Prompt& prompt) {
  const auto& [text, options, wait, name, new_name, finder] = task;
  const Challenge challenge = parse_challenge(text);
  // A daily has one game, whichever way it is reached.
  if (const auto daily = daily_of(challenge);
      daily && daily->number <= number_of_day(day_of(now())))
    return PlayDaily{*daily, now(), options}(console);
  Store store = open_store(Store::Access::write);
  const std::string code = challenge.code();
  const PersonName player = name.value_or(PersonName(store.player()));
  std::optional<SavedGame> found = store.game_on(code, player);
  // A named player's game comes without its name from a game file.
  if (!found && !name) found = store.game_on(code, {});
  if (new_name) found = game_to_rename(store, code, std::move(found), name, *new_name);
  const std::string notice = found || name ? "" : notice_of_others(store.games_on(code));
  SessionOptions own_options = options;
  // Whoever renames a game has come for its new result code.
  own_options.only_prints_ending = new_name.has_value();
  Session session(console, prompt, own_options, &store);
  SavedGame saved =
      found ? *found
            : session.begin(challenge.new_game(finder.using_store(store).or_usual()), now());
  if (!found && saved.game.rules().list_name() != challenge.rules.list)
    console.print_warning(
        msg("this challenge was made with another word list than the one that you play it with"));
  if (new_name || !found) sign(saved, store, new_name.value_or(player));
  if ((new_name || name) && console.is_interactive()) store.remember_player_name(saved.game.player);
  if (saved.game.is_over() && !console.for_people()) {
    ui::print_record(console, records::finished_challenge,
                     {{"state", name_in(state_names, saved.game.state())},
                      {"guesses", saved.game.turns.size()},
                      {"result", result_code(saved.game)}});
  }
  const Game game = session.play(saved, notice);
  follow_next_step(console, options, game, session.next_step());
  return outcome_for(game);
}

}  // namespace

Outcome PlayChallenge::operator()(ui::Console& console) const {
  ui::Prompt prompt(console);
  if (!wait || !console.is_interactive()) return play_challenge(*this, console, prompt);
  const auto hold_window = [&] { prompt.read(ui::tr("Press Enter to close. ")); };
  try {
    const Outcome outcome = play_challenge(*this, console, prompt);
    hold_window();
    return outcome;
  } catch (const Error& error) {
    // The window would close before the usual report could be read.
    console.print_diagnostic(error.message());
    hold_window();
    throw;
  }
}

}  // namespace bulls
