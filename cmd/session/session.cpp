#include "cmd/session/session.hpp"

#include "cmd/session/view.hpp"
#include "cmd/system/environment.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

MarkKeys read_mark_keys() {
  const std::string text = environment("BULLS_MARK_KEYS").value_or("!@#$%^&*()");
  const std::vector<std::string_view> keys = characters_of(text);
  if (keys.size() != 10)
    throw bad_input(msg("BULLS_MARK_KEYS needs ten characters, for 1 to 0, not {}", quote(text)));
  return {keys.begin(), keys.end()};
}

void apply_level(ui::Console& console, Controller& controller, std::optional<Level> level,
                 bool hard) {
  const Game& game = controller.game();
  const bool is_so_already =
      level.value_or(game.variant.level) == game.variant.level && (!hard || game.is_hard());
  if (is_so_already && (!level || !game.turns.empty())) return;
  const Event event =
      controller.apply(action::ChooseLevel{level, hard ? std::optional(true) : std::nullopt});
  if (const auto* refused = std::get_if<event::Refused>(&event)) console.warn(refused->reason);
}

}  // namespace

SessionOptions::SessionOptions(cli::Arguments& arguments)
    : level(stated_level(arguments)),
      hard(arguments.has(flags::hard)),
      spelling(stated_spelling(arguments)),
      resources(stated_resources(arguments)),
      mark_keys(read_mark_keys()) {}

SavedGame Session::begin(Game game, Instant start) const {
  game.id = game_id(random_bits(), random_bits());
  game.started = start;
  if (store_ != nullptr && game.mode != Mode::daily && console_.is_interactive())
    game.variant.level = store_->preferred_level();
  return {std::move(game)};
}

Game Session::play(SavedGame saved) {
  saved.game.spelling = saved.game.spelling.overridden_by(options_.spelling);
  Host host{now};
  host.forgives_repeats = console_.is_interactive();
  host.resources = options_.resources;
  if (store_ != nullptr) host.save = [&](SavedGame& next) { return store_->save(next); };
  if (store_ != nullptr && console_.is_interactive())
    host.remember_level = [&](Level level) { store_->prefer_level(level); };
  Controller controller(std::move(saved), std::move(host));
  apply_level(console_, controller, options_.level, options_.hard);

  const Stage stage{console_, prompt_, controller, options_.mark_keys,
                    console_.for_people() && (store_ == nullptr || !store_->last_game(true))};
  const std::unique_ptr<View> view =
      console_.for_people() ? make_plain_view(stage) : make_pipe_view(stage);
  try {
    view->play();
    console_.flush();
  } catch (const ui::OutputClosed&) {
    // Nobody is left to play against; how the game stands decides the outcome.
  }
  controller.game().is_over() ? view->conclude() : console_.tell(how_to_resume(controller));
  return controller.game();
}

Outcome outcome_for(const Game& game) {
  if (!game.is_over()) return Outcome::unfinished;
  return game.state() == State::won ? Outcome::done : Outcome::no;
}

}  // namespace bulls
