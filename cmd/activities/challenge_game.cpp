#include "cmd/activities/challenge_game.hpp"

#include <filesystem>

#include "cmd/activities/daily_game.hpp"
#include "cmd/activities/practice.hpp"
#include "cmd/activities/prompts.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/challenge.hpp"
#include "core/game/result_code.hpp"
#include "core/game/shared_codes.hpp"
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

struct PlayedChallenge {
  Outcome outcome;
  std::string result_code = {};  // Empty while it is unfinished, and for a daily.
  bool wants_next = true;
};

// `place` says which of several it is, and is empty for one alone.
PlayedChallenge play_challenge(const PlayChallenge& task, const Challenge& challenge,
                               const std::string& place, ui::Console& console, ui::Prompt& prompt) {
  const auto& [text, options, wait, name, new_name, finder] = task;
  // A daily has one game, whichever way it is reached.
  if (const auto daily = daily_of(challenge);
      daily && daily->number <= number_of_day(day_of(now())))
    return {PlayDaily{*daily, now(), options}(console)};
  Store store = open_store(Store::Access::write);
  const std::string code = challenge.code();
  const PersonName player = name.value_or(PersonName(store.player()));
  std::optional<SavedGame> found = store.game_on(code, player);
  // A named player's game comes without its name from a game file.
  if (!found && !name) found = store.game_on(code, {});
  if (new_name) found = game_to_rename(store, code, std::move(found), name, *new_name);
  const std::string notice =
      found || name || !place.empty() ? place : notice_of_others(store.games_on(code));
  SessionOptions own_options = options;
  // Whoever renames a game has come for its new result code.
  own_options.only_prints_ending = new_name.has_value();
  own_options.keeps_result_code = !place.empty();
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
  if (saved.game.is_over() && !place.empty())
    return {outcome_for(saved.game), result_code(saved.game)};
  const Game game = session.play(saved, notice, place.empty() ? "" : ui::tr("go on"));
  const std::optional<live::NextStep> step = session.next_step();
  const bool wants_next = !step || step->kind == live::NextStep::Kind::go_on;
  if (!wants_next) follow_next_step(console, options, game, step);
  return {outcome_for(game), game.is_over() ? result_code(game) : "", wants_next};
}

// A person is asked for their name first, so that the same answer finds their games again.
std::optional<PersonName> name_for_several(const PlayChallenge& task, ui::Console& console) {
  if (task.name || task.new_name || !current_player().empty() || !console.is_interactive())
    return task.name;
  const std::optional<std::string> typed =
      ask_text(console, ui::tr("Your name"),
               ui::tr("What is your name? It goes into the results that you send back."),
               [](const std::string& text) { parse_player_name(text); });
  if (!typed) throw Error(Failure::unfinished, msg("no name was given"));
  return parse_player_name(*typed);
}

Outcome play_several(PlayChallenge task, std::span<const Challenge> challenges,
                     ui::Console& console, ui::Prompt& prompt) {
  task.name = name_for_several(task, console);
  std::vector<std::string> results;
  std::size_t finished = 0;
  bool has_lost = false;
  for (const Challenge& challenge : challenges) {
    const PlayedChallenge played = play_challenge(
        task, challenge, ui::tr("Challenge {} of {}.", finished + 1, challenges.size()), console,
        prompt);
    if (played.outcome == Outcome::unfinished) break;
    ++finished;
    has_lost |= played.outcome == Outcome::no;
    if (!played.result_code.empty()) results.push_back(played.result_code);
    if (!played.wants_next) break;
  }
  const std::string message = join(results, " ");
  if (!results.empty() && console.for_people()) {
    console.print(
        ui::Lines{"", ui::tr("Send these result codes back, in one message:"), ui::bold(message)});
  } else if (!results.empty()) {
    console.flush();
    console.print_to_stderr(ui::tr("Result codes: {}", message));
  }
  if (finished == challenges.size()) return has_lost ? Outcome::no : Outcome::done;
  console.print_to_stderr(ui::tr("You stopped after {} of {} challenges; the same command goes on.",
                                 finished, challenges.size()));
  return Outcome::unfinished;
}

Outcome play_challenges(const PlayChallenge& task, ui::Console& console, ui::Prompt& prompt) {
  std::string text = task.text;
  if (std::error_code ignored; !is_challenge_code(text) && std::filesystem::exists(text, ignored)) {
    LineReader lines = open_operand(std::exchange(text, {}));
    while (const std::optional<std::string_view> line = lines.next()) (text += *line) += '\n';
  }
  // All are read first, so that a bad one is found before any game begins.
  std::vector<Challenge> challenges;
  for (const std::string& code : challenges_in(text)) challenges.push_back(parse_challenge(code));
  if (challenges.size() > 1) return play_several(task, challenges, console, prompt);
  return play_challenge(task, challenges.empty() ? parse_challenge(text) : challenges[0], "",
                        console, prompt)
      .outcome;
}

}  // namespace

Outcome PlayChallenge::operator()(ui::Console& console) const {
  ui::Prompt prompt(console);
  if (!wait || !console.is_interactive()) return play_challenges(*this, console, prompt);
  const auto hold_window = [&] { prompt.read(ui::tr("Press Enter to close. ")); };
  try {
    const Outcome outcome = play_challenges(*this, console, prompt);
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
