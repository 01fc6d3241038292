#include "cmd/session/session.hpp"

#include <algorithm>

#include "cmd/session/game_commands.hpp"
#include "cmd/session/typing.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "core/analysis/analysis.hpp"
#include "core/game/challenge.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

SavedGame with_stated_spelling(const Spelling& spelling, SavedGame saved) {
  if (!spelling.alphabet.empty()) saved.game.spelling = spelling;
  return saved;
}

}  // namespace

SavedGame begin_game(const ui::Console& console, const Store* store, Game game, Instant start) {
  game.id = game_id(random_bits(), random_bits());
  game.started = start;
  if (store != nullptr && game.mode != Mode::daily && console.is_interactive())
    game.variant.level = store->preferred_level();
  return {std::move(game)};
}

Session::Session(ui::Console& console, const SessionOptions& options, ui::Prompt& prompt,
                 Store* store, SavedGame saved)
    : console_(console),
      options_(options),
      prompt_(prompt),
      store_(store),
      saved_(with_stated_spelling(options.spelling, std::move(saved))),
      notation_(game().notation()),
      mark_keys_(read_mark_keys()),
      view_(console.for_people() ? make_terminal_view(console, options.resources)
                                 : make_pipe_view(console)) {}

Session::~Session() = default;

Outcome Session::run() {
  try {
    apply_stated_level();
    view_->begin(scene(), console_.for_people() && (store_ == nullptr || !store_->last_game(true)));
    converse();
    console_.flush();
  } catch (const ui::OutputClosed&) {
    // Nobody is left to play against; how the game stands decides the outcome.
  }
  if (!game().is_over()) {
    console_.tell(how_to_resume());
    return Outcome::unfinished;
  }
  view_->end(scene());
  if (game().mode == Mode::challenge) view_->result(result_code(game()));
  return game().state() == State::won ? Outcome::done : Outcome::no;
}

void Session::apply_stated_level() {
  const std::optional<Level> level = options_.level;
  if (!level || game().is_over()) return;
  if (game().turns.empty()) {
    choose_level(*level);
  } else if (level != game().variant.level) {
    console_.warn(msg("the level cannot change after the first guess"));
  }
}

void Session::converse() {
  while (!game().is_over()) {
    std::optional<std::string> line;
    try {
      const Farewell farewell(console_.encodable(how_to_resume()));
      line = prompt_.read(ui::tr("guess {}> ", game().turns.size() + 1));
    } catch (const Error& error) {
      // Even a line that is over the limit gets its reply.
      if (error.failure() == Failure::bad_input) view_->error(error.message());
      throw;
    }
    try {
      if (!line || !handle(trim(*line))) return;
    } catch (const Error& error) {
      if (error.failure() == Failure::system) throw;
      view_->error(error.message());
      // No guess can ever be taken again, and a bot would go on trying.
      if (game().turns.size() == max_turns && !line->starts_with(':')) throw;
    }
  }
}

// False if the player is leaving.
bool Session::handle(std::string_view line) {
  if (line.empty()) {
    view_->blank_line();
  } else if (const auto digits = digits_marked(line, mark_keys_, notation_)) {
    mark(*digits);
  } else if (line.starts_with(':')) {
    const std::size_t blank = std::min(line.find_first_of(blanks), line.size());
    return handle_command(fold(line.substr(0, blank)), trim(line.substr(blank)));
  } else {
    guess(read_guess(notation_, line));
  }
  return true;
}

bool Session::handle_command(std::string_view name, std::string_view rest) {
  const auto* command = std::find_if(game_commands.begin(), game_commands.end(),
                                     [&](const GameCommand& c) { return c.name == name; });
  if (command == game_commands.end()) throw unknown_command(name);
  if (rest.empty() != (command->example == name))
    throw bad_input(msg("write {} as in '{}'", name, command->example));

  if (name == ":quit") {
    view_->quit();
    return false;
  }
  if (name == ":easy" || name == ":normal") {
    choose_level(name == ":easy" ? Level::easy : Level::normal);
    view_->changed(scene());
  } else if (name == ":giveup") {
    Game changed = game();
    changed.give_up(now());
    commit(std::move(changed));
    view_->changed(scene());
  } else if (name == ":left") {
    view_->left(possible().size());
  } else if (name == ":hint") {
    hint();
  } else if (name == ":mark") {
    mark(rest);
  } else if (name == ":cell") {
    mark_cell(rest);
  } else if (name == ":notes") {
    view_->notes(scene());
  } else if (name == ":board") {
    view_->board(counted_scene());
  } else {
    view_->help(scene());
  }
  return true;
}

void Session::guess(Code code) {
  notation_.require_allowed(game().variant, code, game().turns);
  if (const auto earlier = game().turn_of(code); earlier && console_.is_interactive()) {
    return console_.tell(ui::tr("You already tried {} on turn {}. That costs no try.",
                                notation_.format(code), *earlier));
  }
  Game changed = game();
  if (changed.evil) changed.dodge(code, possible());
  changed.play(code, now());
  commit(std::move(changed));
  view_->turn(scene());
}

void Session::choose_level(Level level) {
  Game changed = game();
  changed.choose_level(level);
  if (saved_.revision > 0) {
    commit(std::move(changed));
  } else {
    saved_.game = std::move(changed);  // A level alone is not worth a saved game.
  }
  if (store_ != nullptr && console_.is_interactive()) store_->prefer_level(level);
}

void Session::hint() {
  constexpr double seconds = 2;
  const Position position(game().variant.rules, game().turns);
  if (!solver_ || solver_->variant() != graded_as(game().variant)) {
    SolverOptions options;
    options.book = BookUse::all;
    solver_ = std::make_unique<Solver>(graded_as(game().variant), options, options_.resources);
  }
  const Advice advice = [&] {
    const ui::Progress progress(console_, [] { return ui::tr("Thinking"); });
    return solver_->advise(position, Deadline::in(seconds));
  }();
  Game changed = game();
  ++changed.hints;
  commit(std::move(changed));
  view_->hint(scene(), advice.guess);
}

void Session::mark(std::string_view symbols) {
  Game changed = game();
  for (const Symbol symbol : notation_.parse_symbols(symbols)) changed.notebook.cycle_mark(symbol);
  commit(std::move(changed));
  view_->notes(scene());
}

void Session::mark_cell(std::string_view text) {
  const std::vector<std::string_view> parts = words(text, " \t,");
  const std::size_t position =
      parts.size() < 2 ? 0 : parse_number<std::size_t>(parts[0]).value_or(0);
  if (position < 1 || position > game().rules().length) {
    throw bad_input(
        msg(":cell needs a position from 1 to {}, then a symbol", game().rules().length));
  }
  Game changed = game();
  for (const Symbol symbol : notation_.parse_symbols({parts[1].begin(), text.end()}))
    changed.notebook.cycle_cell(position - 1, symbol);
  commit(std::move(changed));
  view_->notes(scene());
}

// Nothing about a change may be shown until this returns.
void Session::commit(Game changed) {
  SavedGame next{std::move(changed), saved_.revision};
  const bool accepted = store_ == nullptr || store_->save(next);
  saved_ = std::move(next);
  if (accepted) return;
  left_.clear();
  if (console_.for_people()) view_->changed(scene());
  throw bad_input(msg_n(
      "this game was changed elsewhere and is reloaded, with {} turn; your line was not played",
      "this game was changed elsewhere and is reloaded, with {} turns; your line was not played",
      game().turns.size()));
}

std::string Session::how_to_resume() const {
  if (saved_.revision == 0) return ui::tr("The game is unfinished, and was not saved.");
  const std::string command = game().mode == Mode::daily && game().date() == day_of(now())
                                  ? "bulls daily"
                                  : "bulls play --resume " + game().id.substr(0, 8);
  return ui::tr("The game is unfinished and saved; '{}' resumes it.", command);
}

const Secrets& Session::possible() {
  if (left_.empty()) {
    possible_ = possible_secrets(game().rules());
    left_.push_back(possible_.size());
  }
  while (left_.size() <= game().turns.size()) {
    narrow(game().rules(), possible_, game().turns[left_.size() - 1]);
    left_.push_back(possible_.size());
  }
  return possible_;
}

Scene Session::scene() {
  return view_->shows_left() ? counted_scene() : Scene{game(), notation_, {}};
}

Scene Session::counted_scene() {
  if (!game().rules().can_list_secrets()) return {game(), notation_, {}};
  possible();
  return {game(), notation_, left_};
}

}  // namespace bulls
