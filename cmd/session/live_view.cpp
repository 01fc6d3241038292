// A game on a live board. When it ends or is left, the board is printed where it stays.

#include "cmd/live/live_board.hpp"
#include "cmd/session/ending.hpp"
#include "cmd/session/telling.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/explanation_view.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/overloaded.hpp"

namespace bulls {
namespace {

using ui::tr;

class LiveView final : public View {
 public:
  LiveView(const Stage& stage, std::unique_ptr<live::Screen> screen)
      : stage_(stage),
        console_(stage.console),
        controller_(stage.controller),
        screen_(std::move(screen)) {}

  void play() override {
    {
      const std::unique_ptr<live::Screen> screen = std::move(screen_);
      live::LiveBoard board(console_, *screen);
      message_ = introduction(stage_);
      if (!stage_.notice.empty()) message_.insert(message_.begin(), stage_.notice);
      while (!controller_.game().is_over() && take_turn(board)) {
      }
    }
    if (!stage_.notice.empty()) console_.tell(stage_.notice);
    console_.say(lasting_board());
    if (!invitation_.empty()) console_.say_wrapped(invitation_);
  }

  void conclude() override { tell_ending(stage_); }

 private:
  ui::Lines lasting_board() {
    const Board board(console_, scene_of(controller_));
    return board.record(board.title());
  }

  [[nodiscard]] live::Content content_for(const Scene& scene) const {
    const Board board(console_, scene);
    ui::Lines message = message_;
    ui::append(message, standing_advice(stage_, true));
    return {scene, board.title(), board.status(), tr("guess {}> ", scene.game.turns.size() + 1),
            ui::one_text(message)};
  }

  // False if the player is leaving.
  bool take_turn(live::LiveBoard& board) {
    const Farewell farewell(
        console_.encodable(ui::one_text(lasting_board()) + '\n' + how_to_resume(controller_)));
    const auto check = [&](std::string_view typed) -> std::optional<std::string> {
      const std::optional<Message> slip = slip_in(typed, controller_.game(), stage_.mark_keys);
      return slip ? std::optional(console_.paint(ui::Style::yellow, "! " + ui::translate(*slip)))
                  : std::nullopt;
    };
    const Action action =
        std::visit(Overloaded{
                       [&](const std::string& line) {
                         return read_action(line, controller_.notation(), stage_.mark_keys);
                       },
                       [](NotebookPlace place) -> Action {
                         return action::Cycle{place.row, {place.symbol}};
                       },
                       [](live::Leave) -> Action { return action::Quit{}; },
                   },
                   board.next(content_for(scene_of(controller_)), check));
    const Event event = apply(board, action);
    message_.clear();
    if (const std::string words = words_for(stage_, event); !words.empty())
      message_ = {std::holds_alternative<event::Refused>(event)
                      ? console_.paint(ui::Style::red, words)
                      : words};
    if (controller_.takes_thought(action) && std::holds_alternative<event::Nothing>(event))
      message_ = {tr("Cancelled. It does not count as a hint.")};
    if (const auto* made = std::get_if<event::Challenged>(&event))
      invitation_ = how_to_accept(made->code);
    if (const auto* shown = std::get_if<event::Shown>(&event)) show(board, shown->page);
    if (const auto* explained = std::get_if<event::Explained>(&event)) {
      board.show_page([&](std::size_t width) {
        return ui::explanation_page(console_, controller_.notation(), explained->explanation,
                                    width);
      });
    }
    return !std::holds_alternative<event::Left>(event);
  }

  Event apply(live::LiveBoard& board, const Action& action) {
    if (!controller_.takes_thought(action)) return controller_.apply(action);
    const Game game = controller_.game();
    const std::vector<Headcount> counts(controller_.counts().begin(), controller_.counts().end());
    Event event;
    board.wait_for([&](Deadline call_off) { event = controller_.apply(action, call_off); },
                   content_for({game, controller_.notation(), counts}));
    return event;
  }

  void show(live::LiveBoard& board, Page page) {
    if (page == Page::notes) return board.enter_notebook();
    board.show_page([&](std::size_t width) {
      if (page == Page::board) return lasting_board();
      ui::Lines lines = Board(console_, scene_of(controller_)).legend(width);
      lines.emplace_back();
      ui::append(lines, game_help(controller_, width));
      lines.emplace_back();
      ui::append(lines, ui::wrapped(tr("In the notebook, the arrows move and Space changes a mark "
                                       "or a cell. You can also click it, and the row of keys. "
                                       "'bulls --plain' plays at a scrolling prompt."),
                                    width));
      return lines;
    });
  }

  const Stage& stage_;
  ui::Console& console_;
  Controller& controller_;
  std::unique_ptr<live::Screen> screen_;
  ui::Lines message_;       // Until the next action.
  std::string invitation_;  // A board that takes clicks is hard to copy from, so it is said again.
};

}  // namespace

std::unique_ptr<View> make_live_view(const Stage& stage, std::unique_ptr<live::Screen> screen) {
  return std::make_unique<LiveView>(stage, std::move(screen));
}

}  // namespace bulls
