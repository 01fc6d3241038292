// A game on a live board. When it ends or is left, its turns are printed where they stay.

#include "cmd/activities/ending.hpp"
#include "cmd/activities/game_messages.hpp"
#include "cmd/activities/session.hpp"
#include "cmd/activities/view.hpp"
#include "cmd/board/board.hpp"
#include "cmd/board/plain_board.hpp"
#include "cmd/reports/explanation.hpp"
#include "cmd/reports/reasoning.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "core/game/result_code.hpp"
#include "core/game/saved_game.hpp"
#include "core/support/overloaded.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::tr;

class LiveView final : public View {
 public:
  LiveView(const ViewContext& context, std::unique_ptr<live::Screen> screen)
      : context_(context),
        console_(context.console),
        controller_(context.controller),
        screen_(std::move(screen)),
        board_(*screen_, controller_.notation(), typed_forms_of(game_commands), context.mark_keys),
        is_handing_over_(has_notes_to_hide()) {}

  void play() override {
    const bool was_over = game().is_over();
    ui::Lines opening_words = introduction(context_, true);
    if (!context_.notice.empty()) opening_words.insert(opening_words.begin(), context_.notice);
    note_.text = ui::join(opening_words, "\n");
    opening_ = last_opening();
    while (!game().is_over() && take_turn()) {
    }
    if (!game().is_over()) return leave_screen();
    if (!was_over) show_last_answer();
  }

  std::optional<live::NextStep> conclude() override {
    if (game().is_unsigned() && !context_.keeps_result_code) ask_for_name();
    const Ending ending(context_);
    live::NextStep step;
    {
      const InterruptMessage message(last_words());
      step = live::EndingScreen(ending.scene()).run(*screen_);
    }
    leave_screen();
    ending.show_after_scene();
    return step;
  }

 private:
  [[nodiscard]] const Game& game() const { return controller_.game(); }

  [[nodiscard]] bool has_notes_to_hide() const {
    return game().people() > 1 && controller_.mover().has_own_notes();
  }

  [[nodiscard]] ui::Lines record() const {
    return live::lasting_record(console_.theme(),
                                title_with_rules(title_of(game()), controller_.notation()),
                                board_scene_of(context_), console_.width());
  }

  void show_last_answer() {
    const InterruptMessage message(last_words());
    live::BoardScene scene = board_scene_of(context_);
    for (std::size_t side = 0; side < game().sides(); ++side)
      if (!game().computer_at(side)) scene.sides[side].secret.reset();
    board_.finish(scene, [&] { Ending(context_).grade(); });
  }

  [[nodiscard]] std::string last_words() const {
    return console_.encodable(ui::join(record(), "\n") + "\n" + Ending(context_).outcome());
  }

  void leave_screen() {
    screen_.reset();
    console_.print(record());
    if (!invitation_.empty()) console_.print_wrapped(invitation_);
  }

  [[nodiscard]] std::optional<Code> last_opening() const {
    const std::optional<SavedGame> last =
        context_.store != nullptr ? context_.store->last_game_to_retry() : std::nullopt;
    return last && last->game.rules() == game().rules()
               ? std::optional(last->game.turns.at(0).guess)
               : std::nullopt;
  }

  void ask_for_name() {
    const auto check = [&](const std::string& text) {
      if (text.empty()) return;
      const PersonName name = parse_player_name(text);
      if (context_.store != nullptr) require_free_name(*context_.store, game(), name);
    };
    const std::string name =
        live::ask_line(
            *screen_, tr("Your name"),
            tr("It goes into the result code that you send back. You may leave it empty."), check)
            .value_or("");
    live::Screen::drop_keys(live::time_for_a_second_press);
    if (name.empty()) return;
    controller_.apply(action::Sign{parse_player_name(name)});
    if (context_.store != nullptr) context_.store->remember_player_name(game().player);
  }

  [[nodiscard]] live::BoardScene scene() const {
    live::BoardScene scene = board_scene_of(context_);
    scene.opening = opening_;
    if (is_handing_over_) {
      scene.notebook.reset();
      scene.input = live::RowInput::nothing;
      scene.note = {tr("Pass the keyboard"), tr("{}, press Enter when only you can see the screen.",
                                                scene.sides.at(scene.active_side).title)};
      return scene;
    }
    ui::Lines lines = standing_advice(context_, true);
    if (!note_.text.empty()) lines.insert(lines.begin(), note_.text);
    if (game().people() > 1 && !game().turns.empty() && note_.title.empty())
      lines.insert(lines.begin(),
                   tr("{}, it is your turn.", scene.sides.at(scene.active_side).title));
    if (game().side_to_move() == 1 && game().has_found_secret())
      lines.emplace_back(tr("Your secret was found. Find theirs now, and the duel is drawn."));
    scene.note = {note_.title, ui::join(lines, "\n"), note_.role};
    // While there is nothing else to say, and before the first guess, it says how to read an
    // answer.
    if (!scene.has_words_in_colours() &&
        (lines.empty() ||
         (game().turns.empty() && context_.guidance != Guidance::tutorial && note_.title.empty())))
      scene.note.text +=
          (lines.empty() ? "" : "\n") + meaning_of_answers(console_.theme(), game().terms);
    if (lines.empty()) scene.note.role = live::Role::muted;
    scene.lit_turns = lit_turns_;
    scene.lit_symbols = lit_symbols_;
    return scene;
  }

  // Returns false if the player is leaving.
  bool take_turn() {
    const InterruptMessage message(
        console_.encodable(ui::join(record(), "\n") + "\n" + how_to_resume(controller_)));
    const live::BoardScene shown = scene();
    const live::Request request = board_.next(
        shown, [mover = controller_.mover()](auto row) { return mistake_in(row, mover); });
    Action action = action_for(request, shown);
    if (std::holds_alternative<action::GiveUp>(action) && !confirms_giving_up(shown))
      action = action::Pass{};
    if (std::holds_alternative<action::Pass>(action)) return true;

    Event event;
    const auto apply = [&](Deadline cancellation) {
      event = controller_.apply(action, cancellation);
    };
    if (controller_.may_take_long(action)) {
      board_.wait_for(apply, shown);
    } else {
      apply({});
    }
    const auto* played = std::get_if<live::request::Play>(&request);
    if (played != nullptr && !std::holds_alternative<event::Played>(event))
      board_.restore_row(played->code);
    show(event);
    return !std::holds_alternative<event::Left>(event);
  }

  Action action_for(const live::Request& request, const live::BoardScene& shown) {
    namespace asked = live::request;
    return std::visit(Overloaded{
                          [](const asked::Play& row) -> Action { return action::Guess{row.code}; },
                          [&](const asked::Line& line) { return action_in(line.text); },
                          [](const asked::CycleNote& note) -> Action {
                            return action::Cycle{
                                note.place.row, {note.place.symbol}, Notebook::Cycle::four_states};
                          },
                          [&](asked::Help) { return choose_help(shown); },
                          [&](asked::SwitchLevel) { return next_level(); },
                          [&](asked::SwitchContrast) { return switch_contrast(); },
                          [](asked::Leave) -> Action { return action::Quit{}; },
                          [&](const auto& /*go_on*/) -> Action {
                            is_handing_over_ = false;
                            return action::Pass{};
                          },
                      },
                      request);
  }

  Action switch_contrast() {
    const bool is_high = !console_.theme().is_high_contrast;
    console_.set_high_contrast(is_high);
    if (context_.store != nullptr) context_.store->prefer_high_contrast(is_high);
    return action::Pass{};
  }

  // The line opens with a colon, whether a command or a guess follows.
  [[nodiscard]] Action action_in(const std::string& line) const {
    Action action = read_action(line, controller_.notation(), context_.mark_keys);
    if (!line.starts_with(':') || !std::holds_alternative<action::InvalidLine>(action))
      return action;
    Action guess = read_action(line.substr(1), controller_.notation(), context_.mark_keys);
    const bool is_meant_as_guess = line.size() > 1 && is_digit(line[1]);
    return is_meant_as_guess || !std::holds_alternative<action::InvalidLine>(guess) ? guess
                                                                                    : action;
  }

  // The levels cycle through normal, easy and hard, skipping any that the game forbids.
  [[nodiscard]] Action next_level() const {
    const Game& now = game();
    constexpr StatedPolicy hard = StatedPolicy::hard_mode();
    const bool may_be_hard =
        !now.challenge_terms.is_hard() && now.terms.guess_policy != GuessPolicy::any;
    if (now.terms.level == Level::easy)
      return action::ChooseLevel{Level::normal, may_be_hard ? std::optional(hard) : std::nullopt};
    if (now.terms.is_hard() && may_be_hard)
      return action::ChooseLevel{Level::normal, GuessPolicy::secrets};
    return now.challenge_terms.no_easy ? action::ChooseLevel{std::nullopt, hard}
                                       : action::ChooseLevel{Level::easy};
  }

  Action choose_help(const live::BoardScene& shown) {
    std::vector<live::Choice> choices;
    std::vector<Action> actions;
    const auto offer = [&](std::string name, std::string detail, Action action) {
      choices.push_back({std::move(name), std::move(detail)});
      actions.push_back(std::move(action));
    };
    if (!game().challenge_terms.no_hints) {
      offer(has_more_of_nudge_ ? tr("Nudge again") : tr("Nudge"),
            has_more_of_nudge_ ? tr("more of it, at no cost") : tr("where to look next"),
            action::AskNudge{});
      offer(tr("Check"), tr("are my notes right?"), action::CheckNotes{});
      offer(tr("Hint"), tr("the best guess"), action::AskHint{});
      if (controller_.mover().has_own_moves())
        offer(tr("Why"), tr("how good was my last guess?"), action::AskWhy{});
    }
    offer(tr("Rules and keys"), tr("does not count"), action::Look{Page::help});
    if (game().challenge_terms.no_hints) choices.back().detail.clear();
    offer(tr("Give up"), "", action::GiveUp{});
    const std::optional<std::size_t> chosen =
        live::choose(*screen_, board_.backdrop(shown),
                     game().challenge_terms.no_hints ? tr("Help me")
                                                     : tr("Help me: each answer counts as a hint"),
                     choices);
    return chosen ? actions[*chosen] : action::Pass{};
  }

  bool confirms_giving_up(const live::BoardScene& shown) {
    const std::array choices{live::Choice{tr("No, play on")},
                             live::Choice{tr("Yes, show the secret")}};
    return game().traits().is_graded_at_end ||
           live::choose(*screen_, board_.backdrop(shown), tr("Give up?"), choices) == 1U;
  }

  void show(const Event& event) {
    // A nudge stays while the player writes down what it says.
    if (std::holds_alternative<event::Noted>(event)) return;
    has_more_of_nudge_ = false;
    lit_turns_.clear();
    lit_symbols_.clear();
    note_ = {"", words_for(context_, event, true)};
    std::visit(Overloaded{
                   [&](const event::Played& played) {
                     board_.start_next_row();
                     is_handing_over_ = has_notes_to_hide();
                     if (game().people() > 1) board_.forget_lines();
                     if (played.graded) note_.title = tr("Coach");
                   },
                   [&](const event::Nudged& nudged) {
                     note_.title = tr("Nudge");
                     const std::vector<Inference>& steps = nudged.nudge.steps;
                     if (steps.empty()) return;
                     has_more_of_nudge_ = nudged.depth < event::Nudged::whole;
                     lit_turns_ = steps[0].turns;
                     if (nudged.depth > 0) lit_symbols_ = ui::symbols_in(steps[0].argument);
                     if (nudged.depth < event::Nudged::whole) return;
                     for (const Inference& step : steps) lit_symbols_.push_back(step.fact.symbol);
                   },
                   [&](const event::Refused& refused) {
                     note_ = {tr("Careful"), ui::translate(refused.reason), live::Role::bad};
                   },
                   [&](const event::Cancelled&) {
                     note_.text = tr("Cancelled. It does not count as a hint.");
                   },
                   [&](const event::Challenged& made) {
                     invitation_ = how_to_accept(made.code);
                     show_new_challenge(*screen_, made.code);
                   },
                   [&](const event::Shown& shown) { show_page(shown.page); },
                   [&](const event::Explained& explained) {
                     live::show_page(*screen_, tr("Why"), [&](std::size_t width) {
                       return ui::explanation_page(console_, controller_.notation(),
                                                   explained.explanation, width);
                     });
                   },
                   [](const auto& /*shown_by_its_words*/) {},
               },
               event);
  }

  void show_page(Page page) {
    if (page == Page::notes) return board_.enter_notebook();
    live::show_page(
        *screen_, page == Page::help ? tr("Rules and keys") : "", [&](std::size_t width) {
          if (page == Page::board) return record();
          ui::Lines lines = ui::wrapped_paragraphs(
              tr("{}: {}", tr("Find the secret"), controller_.notation().describe_secrets()) +
                  '\n' + meaning_of_answers(console_.theme(), game().terms) + '\n',
              width);
          ui::append(lines, key_help(game().terms, width));
          lines.emplace_back();
          ui::append(lines, game_help(controller_, width));
          return lines;
        });
  }

  const ViewContext& context_;
  ui::Console& console_;
  Controller& controller_;
  std::unique_ptr<live::Screen> screen_;
  live::Board board_;
  bool is_handing_over_;  // The next of two friends has notes, which are not shown yet.
  std::optional<Code> opening_;
  live::Note note_;  // Until the next action.
  bool has_more_of_nudge_ = false;
  std::vector<std::size_t> lit_turns_;
  std::vector<Symbol> lit_symbols_;
  std::string invitation_;  // It is printed again at the end, since a board is hard to copy from.
};

}  // namespace

std::unique_ptr<View> make_live_view(const ViewContext& context,
                                     std::unique_ptr<live::Screen> screen) {
  return std::make_unique<LiveView>(context, std::move(screen));
}

}  // namespace bulls
