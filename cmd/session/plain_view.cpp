// A game at a scrolling prompt. Where the terminal allows, the board is redrawn in place.

#include <unistd.h>

#include "cmd/session/ending.hpp"
#include "cmd/session/telling.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/explanation_view.hpp"
#include "cmd/ui/language.hpp"

namespace bulls {
namespace {

class PlainView final : public LineView {
 public:
  explicit PlainView(const Stage& stage) : LineView(stage) {}

  void conclude() override { tell_ending(stage_); }

 private:
  void begin() override {
    console_.forget_mark();  // The end of an earlier game stays on the screen.
    console_.say_wrapped(Board(console_, scene_of(controller_)).title());
    for (const std::string& line : introduction(stage_)) console_.say_wrapped(line);
    if (!controller_.game().is_over())
      console_.say_wrapped(controller_.game().terms.no_hints
                               ? ui::tr("Type :help for the notebook and more.")
                               : ui::tr("Type :help for hints, the notebook and more."));
    draw();
  }

  void show(const Event& event) override {
    const std::string words = words_for(stage_, event);
    const auto* shown = std::get_if<event::Shown>(&event);
    if (shown != nullptr && shown->page == Page::help)
      return console_.say(game_help(controller_, console_.width()));
    if (shown != nullptr && shown->page == Page::board) return draw(max_turns);
    if (const auto* explained = std::get_if<event::Explained>(&event))
      return console_.say(ui::explanation_page(console_, controller_.notation(),
                                               explained->explanation, console_.width()));
    const bool has_new_turns = std::holds_alternative<event::Played>(event) ||
                               std::holds_alternative<event::Reloaded>(event);
    const bool is_idle =
        std::holds_alternative<event::Left>(event) || std::holds_alternative<event::Nothing>(event);
    if (words.empty() ? !is_idle : has_new_turns) draw();
    if (words.empty()) return;
    const bool is_complaint = std::holds_alternative<event::Refused>(event) ||
                              std::holds_alternative<event::Reloaded>(event);
    if (is_complaint) {
      console_.tell(words);
    } else {
      console_.say_wrapped(words);
    }
  }

  void draw() {
    constexpr std::size_t rows_for_the_rest = 11;
    draw(std::max(terminal_size(STDOUT_FILENO).rows, rows_for_the_rest + 5) - rows_for_the_rest);
  }

  void draw(std::size_t most_turns) {
    const Game& game = controller_.game();
    const Board board(console_, scene_of(controller_));
    const bool redrawn = console_.rewind();
    console_.mark();
    // Where old boards stay on the screen, so does their legend.
    if (redrawn || legend_level_ != game.variant.level) {
      console_.say("");
      console_.say(board.legend(console_.width()));
    }
    legend_level_ = game.variant.level;
    console_.say("");
    console_.say(ui::beside(board.turns(most_turns), board.notebook(), console_.width()));
    console_.say("");
    if (game.is_over()) return;
    console_.say_wrapped(board.status());
    for (const std::string& line : standing_advice(stage_, false)) console_.say_wrapped(line);
  }

  std::optional<Level> legend_level_;
};

}  // namespace

std::unique_ptr<View> make_plain_view(const Stage& stage) {
  return std::make_unique<PlainView>(stage);
}

}  // namespace bulls
