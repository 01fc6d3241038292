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

// The game of whoever is playing. One that has no name yet is theirs to sign.
std::optional<SavedGame> game_of(const PersonName& player, bool is_stated,
                                 const std::vector<SavedGame>& games) {
  for (const PersonName& wanted : {player, PersonName()})
    for (const SavedGame& saved : games)
      if (saved.game.player == wanted) return saved;
  return is_stated || games.empty() ? std::nullopt : std::optional(games.back());
}

void require_free_name(const PersonName& name, const Store& store,
                       const std::optional<SavedGame>& saved) {
  if (!saved) throw bad_input(msg("there is no such game to rename; --name starts one"));
  for (const SavedGame& other : store.games_on(saved->game.challenge))
    if (other.game.player == name && other.game.id != saved->game.id)
      throw bad_input(
          msg("{} already has a game on this challenge; choose another name", quote(name.text())));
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
  // A daily number has one game, whichever way it is reached.
  if (const auto number = daily_number_of(challenge);
      number && *number <= number_of_day(day_of(now())))
    return PlayDaily{*number, now(), options}(console);
  Store store = open_store(Store::Access::write);
  Session session(console, prompt, options, &store);
  const PersonName player =
      name.value_or(console.is_interactive() ? store.player_name() : current_player());
  const std::optional<SavedGame> found =
      game_of(player, name.has_value(), store.games_on(challenge.code()));
  if (new_name) require_free_name(*new_name, store, found);
  SavedGame saved =
      found ? *found
            : session.begin(challenge.new_game(finder.using_store(store).or_usual()), now());
  if (!found && saved.game.rules().list_name() != challenge.rules.list)
    console.warn(
        msg("this challenge was made with another word list than the one that you play it with"));
  if (new_name || name || !found) sign(saved, store, new_name.value_or(player));
  if ((new_name || name) && console.is_interactive()) store.remember_player_name(saved.game.player);
  if (saved.game.is_over() && !console.for_people()) {
    ui::print_record(console, records::finished_challenge,
                     {{"state", name_in(state_names, saved.game.state())},
                      {"guesses", saved.game.turns.size()},
                      {"result", result_code(saved.game)}});
  }
  const Game game = session.play(saved);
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
    console.complain(error.message());
    hold_window();
    throw;
  }
}

}  // namespace bulls
