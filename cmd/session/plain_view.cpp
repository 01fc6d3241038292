// A game at a scrolling prompt.

#include <unistd.h>

#include "cmd/session/ending.hpp"
#include "cmd/session/game_messages.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/views/duel_view.hpp"
#include "cmd/views/explanation_view.hpp"

namespace bulls {
namespace {

class PlainView final : public LineView {
 public:
  explicit PlainView(const ViewContext& context) : LineView(context) {}

  std::optional<live::NextStep> conclude() override {
    tell_ending(context_);
    return std::nullopt;
  }

 private:
  void begin() override {
    console_.say_wrapped(TextBoard(console_, scene_of(controller_)).title());
    for (const std::string& line : introduction(context_, false)) console_.say_wrapped(line);
    if (!controller_.game().is_over())
      console_.say_wrapped(controller_.game().challenge_terms.no_hints
                               ? ui::tr("Type :help for the notebook and more.")
                               : ui::tr("Type :help for hints, the notebook and more."));
    draw();
  }

  void show(const Event& event) override {
    const std::string words = words_for(context_, event);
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
    // Friends share one screen, so a notebook is shown only when asked for, and then wiped away.
    if (has_new_turns && std::exchange(shows_private_notes_, false)) console_.clear_screen();
    shows_private_notes_ |= is_between_friends(controller_.game()) && !has_new_turns && !is_idle;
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
    const TextBoard board(console_, scene_of(controller_, game.side_to_move()));
    if (legend_level_ != game.terms.level) {
      console_.say("");
      console_.say(board.legend(console_.width()));
    }
    legend_level_ = game.terms.level;
    console_.say("");
    for (std::size_t side = 0; side < game.sides(); ++side) {
      if (game.duel) console_.say(console_.paint(ui::Style::bold, ui::name_of_side(game, side)));
      Scene scene = scene_of(controller_, side);
      const bool shows_notes =
          side == game.side_to_move() && (!is_between_friends(game) || shows_private_notes_);
      if (!shows_notes) scene.game.notebook = Notebook(game.rules());
      const TextBoard half(console_, scene);
      console_.say(shows_notes
                       ? ui::beside(half.turns(most_turns), half.notebook(), console_.width())
                       : half.turns(most_turns));
      console_.say("");
    }
    if (game.is_over()) return;
    console_.say_wrapped(board.status());
    for (const std::string& line : standing_advice(context_, false)) console_.say_wrapped(line);
  }

  std::optional<Level> legend_level_;
  bool shows_private_notes_ = false;
};

}  // namespace

std::unique_ptr<View> make_plain_view(const ViewContext& context) {
  return std::make_unique<PlainView>(context);
}

}  // namespace bulls
