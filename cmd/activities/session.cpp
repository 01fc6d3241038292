#include "cmd/activities/session.hpp"

#include <unistd.h>

#include "cmd/activities/ending.hpp"
#include "cmd/activities/game_messages.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/screen.hpp"
#include "core/game/saved_game.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

MarkKeys read_mark_keys() {
  if (const std::optional<std::string> own = environment("BULLS_MARK_KEYS")) {
    if (characters_of(*own).size() == 10) return {*own};
    throw bad_input(msg("BULLS_MARK_KEYS needs ten characters, for 1 to 0, not {}", quote(*own)));
  }
  // These are the top rows of QWERTY and AZERTY, which share & and (. The first keyboard decides
  // what those mean. It is QWERTY for a script, which may rely on that. For a person it is the
  // usual keyboard of their language, which the catalogue gives as the translation of QWERTY's row.
  MarkKeys keyboards{"!@#$%^&*()", "&é\"'(-è_çà"};
  if (is_terminal(STDIN_FILENO)) keyboards.insert(keyboards.begin(), ui::tr("!@#$%^&*()"));
  return keyboards;
}

void apply_level(ui::Console& console, Controller& controller, std::optional<Level> level,
                 std::optional<StatedPolicy> policy) {
  const Game& game = controller.game();
  const bool is_so_already = level.value_or(game.terms.level) == game.terms.level &&
                             (!policy || policy->is_met_by(game.terms.guess_policy));
  if (is_so_already && (!level || !game.turns.empty())) return;
  if (level == Level::easy) game.require_easy_allowed();
  const Event event = controller.apply(action::ChooseLevel{level, policy});
  const auto* refused = std::get_if<event::Refused>(&event);
  if (refused == nullptr) return;
  // A game that is over is only shown, at the level that it had.
  if (!game.is_over()) throw bad_input(msg("{}; leave the option out to go on", refused->reason));
  console.print_warning(refused->reason);
}

// A challenge is signed only when it ends. A name would make it another player's game, which the
// command that began it would not resume.
void sign_with_last_name(Controller& controller, const Store& store) {
  const Game& game = controller.game();
  if (!game.is_unsigned()) return;
  if (const PersonName name = store.player_name(); !store.game_on(game.challenge, name))
    controller.apply(action::Sign{name});
}

std::unique_ptr<View> view_for(const ViewContext& context, bool only_prints_ending) {
  if (!context.console.for_people()) return make_pipe_view(context);
  std::unique_ptr<live::Screen> screen = context.controller.game().is_over() && only_prints_ending
                                             ? nullptr
                                             : live::Screen::open(context.console);
  return screen ? make_live_view(context, std::move(screen)) : make_plain_view(context);
}

}  // namespace

SessionOptions stated_session_options(cli::Arguments& arguments) {
  return {.level = stated_level(arguments),
          .hard_policy = stated_hard_policy(arguments),
          .spelling = stated_spelling(arguments),
          .resources = stated_resources(arguments),
          .mark_keys = read_mark_keys(),
          .seconds_for_help = arguments.seconds(flags::time_for_help).value_or(2),
          .states_limit_or_answers = arguments.has(flags::tries) || arguments.has(flags::answers)};
}

SavedGame Session::begin(Game game, Instant start) const {
  game.id = game_id(random_bits(), random_bits());
  game.started = start;
  // The easy level would overrule a limit or a kind of answer that was chosen for this game.
  const bool has_own_terms = options_.states_limit_or_answers ||
                             !type_of(game.rules().answer_kind).is_default() ||
                             game.tries() != game.rules().default_tries();
  if (store_ != nullptr && game.traits().remembers_level && !has_own_terms &&
      console_.is_interactive())
    game.terms.level = store_->preferred_level();
  return {std::move(game)};
}

Game Session::play(SavedGame saved, ui::Text notice, std::string what_enter_does) {
  saved.game.spelling = saved.game.spelling.overridden_by(options_.spelling);
  if (store_ != nullptr) console_.set_high_contrast(store_->prefers_high_contrast());
  Host host{.now = now,
            .forgives_slips = console_.is_interactive(),
            .is_program = !console_.for_people(),
            .coaches = options_.coaches,
            .resources = options_.resources,
            .seconds_for_help = options_.seconds_for_help};
  if (store_ != nullptr) {
    host.save = [&](SavedGame& next) { return store_->save(next); };
    host.note_challenge = [&](const std::string& code, const Game& game) {
      store_->note_challenges_made(std::array{code}, now(), {false, game.id});
    };
  }
  if (store_ != nullptr && console_.is_interactive())
    host.remember_level = [&](Level level) { store_->prefer_level(level); };
  Controller controller(std::move(saved), std::move(host));
  apply_level(console_, controller, options_.level, options_.hard_policy);

  const bool is_new_player =
      console_.for_people() && (store_ == nullptr || !store_->last_game(true));
  const ViewContext context{
      .console = console_,
      .prompt = prompt_,
      .controller = controller,
      .mark_keys = options_.mark_keys,
      .guidance = options_.is_tutorial ? Guidance::tutorial
                                       : (is_new_player ? Guidance::first_game : Guidance::none),
      .notice = std::move(notice),
      .offers_retry = options_.offers_retry && console_.is_interactive(),
      .keeps_result_code = options_.keeps_result_code,
      .store = store_,
      .way_out = options_.is_from_menu ? ui::tr("menu") : ui::tr("leave"),
      .what_enter_does = std::move(what_enter_does)};
  const std::unique_ptr<View> view = view_for(context, options_.only_prints_ending);
  const bool was_over = controller.game().is_over();
  try {
    view->play();
    console_.flush();
  } catch (const ui::OutputClosed&) {
    // Nobody is left to play against; how the game stands decides the outcome.
  }
  next_step_.reset();
  if (controller.game().is_over()) {
    if (!was_over && store_ != nullptr && console_.is_interactive())
      sign_with_last_name(controller, *store_);
    next_step_ = view->conclude();
  } else {
    console_.print_to_stderr(how_to_resume(controller));
  }
  turn_to_retry_ = console_.for_people() ? bulls::turn_to_retry(controller) : std::nullopt;
  analysis_ = console_.for_people() && controller.game().is_over() && controller.game().daily_number
                  ? controller.analysis()
                  : std::nullopt;
  return controller.game();
}

void require_free_name(const Store& store, const Game& game, const PersonName& name) {
  const std::optional<SavedGame> other = store.game_on(game.challenge, name);
  if (other && other->game.id != game.id)
    throw bad_input(
        msg("{} already has a game on this challenge; choose another name", quote(name.text())));
}

Outcome outcome_for(const Game& game) {
  if (!game.is_over()) return Outcome::unfinished;
  return game.state() == State::won ? Outcome::done : Outcome::no;
}

}  // namespace bulls
