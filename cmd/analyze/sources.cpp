#include "cmd/analyze/sources.hpp"

#include <set>

#include "cmd/challenge/result_sources.hpp"
#include "cmd/options.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/ui/language.hpp"
#include "core/game/exchange.hpp"
#include "core/reading/game_reader.hpp"
#include "core/store/store.hpp"
#include "core/support/peekable_source.hpp"

namespace bulls {
namespace {

Subject subject_of(const Game& game, const Spelling& stated, const ui::Console& console) {
  // A pipe gets the usual symbols, however the game was typed.
  const Spelling own = console.for_people() ? game.spelling : Spelling{};
  return {game.id,
          game.rules(),
          game.variant,
          game.turns,
          own.overridden_by(stated),
          [&] { return game.assistance(); },
          [&] { return export_game(game); },
          std::nullopt,
          is_exercise(game.mode)};
}

// Up to `most`, and only as far as they can be read.
std::size_t count_games(ByteSource bytes, const ReadOptions& reading, std::size_t most) {
  std::size_t games = 0;
  try {
    LineReader lines(std::move(bytes), "");
    for (GameReader reader(lines, reading); games < most && reader.next();) ++games;
  } catch (const Error&) {
    // The real reading will report it.
  }
  return games;
}

// The log of a game on a challenge has a result code too, and a chat may quote a turn, so the text
// is taken for what it has more of. It reads no further than a first game, since a program on the
// other end of a pipe may be waiting for the analysis of that one.
bool holds_results(PeekableSource& start, const ReadOptions& reading) {
  count_games(start.peek(), reading, 1);
  std::size_t results = 0;
  try {
    LineReader lines(bytes_of(start.seen()), "");
    if (lines.starts_with(full_export_opening)) return false;  // Its results are not its games.
    while (const auto line = lines.next(start.seen().size())) results += results_in(*line).size();
  } catch (const Error&) {
    // Likewise.
  }
  return results > 0 && count_games(bytes_of(start.seen()), reading, results) < results;
}

void read_games(LineReader& lines, const ReadOptions& reading, ui::Console& console,
                const SubjectVisitor& visit) {
  GameReader reader(lines, reading, warnings_to(console));
  while (const std::optional<RecordedGame> game = reader.next()) {
    try {
      visit({game->properties[Key::id].value, game->rules, game->variant(), game->turns,
             reading.spelling, [&] { return assistance_in(*game, lines); },
             [&] { return game->to_text(); }});
    } catch (const Error& error) {
      if (error.failure() == Failure::system) throw;
      // These say more, if the fault is theirs.
      if (error.failure() == Failure::no) static_cast<void>(game->position(lines, Deadline::in(2)));
      assistance_in(*game, lines);
      throw error.at(game->place(lines));
    }
  }
}

void require_unspoiled(const std::string& challenge) {
  if (Store(data_folder(), Store::Access::read).knows_secret_of(challenge)) return;
  throw bad_input(
      msg("this would give away the secret of a challenge that you have not finished; play it "
          "first with 'bulls challenge play {}', or add --reveal",
          challenge));
}

}  // namespace

bool Sources::read(const std::string& source, ui::Console& console,
                   const SubjectVisitor& visit) const {
  std::set<std::string> allowed;
  const auto visit_result = [&](const Game& game, const std::string& label) {
    if (!reveal && allowed.insert(game.challenge).second) require_unspoiled(game.challenge);
    Subject subject = subject_of(game, reading.spelling, console);
    subject.player = game.player.empty() ? label : game.player;
    visit(subject);
  };
  if (is_result_code(source)) {
    const std::vector<Sighting> found = results_in(source);
    const bool is_found = found.size() == 1 && found[0].result;
    visit_result(is_found ? found[0].result->game : parse_result(source).game,
                 is_found ? found[0].label : "");
    return true;
  }

  NamedSource file = open_bytes(source, ui::tr("standard input"));
  PeekableSource start(std::move(file.bytes));
  const bool has_results = holds_results(start, reading);
  LineReader lines(start.from_the_start(), file.name);
  if (has_results)
    return read_results(lines, console, [&](Sighting& found) {
             visit_result(found.result.value().game, found.label);
           }) == 0;
  read_games(lines, reading, console, visit);
  return true;
}

void Sources::read_saved(ui::Console& console, const SubjectVisitor& visit) const {
  const Store store(data_folder(), Store::Access::read);
  bool any = false;
  const auto visit_game = [&](const Game& game) {
    any = true;
    visit(subject_of(game, reading.spelling, console));
  };
  if (all) {
    store.for_each_game(Store::Order::oldest_first, std::nullopt, [&](const Game& game) {
      if (game.is_over()) visit_game(game);
    });
  } else if (game_id) {
    visit_game(store.find_finished(*game_id));
  } else if (const std::optional<SavedGame> last = store.last_game(true)) {
    visit_game(last->game);
  }
  if (!any) throw no_finished_game();
}

Error no_finished_game() {
  return bad_input(msg("there is no finished game to analyse; play one, or name a game file"));
}

}  // namespace bulls
