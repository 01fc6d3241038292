// A game at a scrolling prompt.

#include <unistd.h>

#include "cmd/activities/ending.hpp"
#include "cmd/activities/game_messages.hpp"
#include "cmd/board/plain_board.hpp"
#include "cmd/reports/explanation.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/reports/terms.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "core/game/daily.hpp"

namespace bulls {
namespace {

// "normal · 7 tries left · 216 possible secrets"
std::string status_line(const ui::Theme& theme, const Game& game, SecretCount left) {
  const std::optional<std::size_t> tries = game.tries_left();
  std::vector<Message> facts{
      ui::level_and_rule_of(game.terms.level, game.terms.guess_policy),
      tries ? msg_n("{} try left", "{} tries left", *tries) : msg("unlimited tries"),
      ui::possible_secrets_in_words(left)};
  if (game.daily_number && !may_count(game, now())) facts.push_back(msg("does not count"));
  if (game.hints > 0) facts.push_back(msg_n("{} hint", "{} hints", game.hints));
  return ui::translate(joined(facts, theme.glyph(" · ", " | ")));
}

class PlainView final : public LineView {
 public:
  explicit PlainView(const ViewContext& context) : LineView(context) {}

  std::optional<live::NextStep> conclude() override {
    Ending(context_).show_at_prompt();
    return std::nullopt;
  }

 private:
  void begin() override {
    console_.print_wrapped(title_with_rules(title_of(controller_.game()), controller_.notation()));
    for (const ui::Text& line : introduction(context_, false)) console_.print_wrapped(line);
    if (!controller_.game().is_over())
      console_.print_wrapped(controller_.game().challenge_terms.no_hints
                                 ? ui::tr("Type :help for the notebook and more.")
                                 : ui::tr("Type :help for hints, the notebook and more."));
    draw();
  }

  void show(const Event& event) override {
    const ui::Text words = words_for(context_, event);
    const auto* shown = std::get_if<event::Shown>(&event);
    if (shown != nullptr && shown->page == Page::help)
      return console_.print(game_help(controller_, console_.width()));
    if (shown != nullptr && shown->page == Page::board) return draw(max_turns);
    if (const auto* explained = std::get_if<event::Explained>(&event))
      return console_.print(ui::explanation_page(console_, controller_.notation(),
                                                 explained->explanation, console_.width()));
    const bool has_new_turns = std::holds_alternative<event::Played>(event) ||
                               std::holds_alternative<event::Reloaded>(event);
    const bool is_idle = std::holds_alternative<event::Left>(event) ||
                         std::holds_alternative<event::Passed>(event) ||
                         std::holds_alternative<event::Cancelled>(event);
    // Friends share one screen, so a notebook is shown only when asked for, and then wiped away.
    if (has_new_turns && std::exchange(shows_private_notes_, false)) console_.clear_screen();
    shows_private_notes_ |= controller_.game().people() > 1 && !has_new_turns && !is_idle;
    if (words.empty() ? !is_idle : has_new_turns) draw();
    if (words.empty()) return;
    const bool is_complaint = std::holds_alternative<event::Refused>(event) ||
                              std::holds_alternative<event::Reloaded>(event);
    if (is_complaint) {
      console_.print_to_stderr(words);
    } else {
      console_.print_wrapped(words);
    }
  }

  void draw() {
    constexpr std::size_t rows_for_the_rest = 11;
    draw(std::max(terminal_size(STDOUT_FILENO).rows, rows_for_the_rest + 5) - rows_for_the_rest);
  }

  void draw(std::size_t most_turns) {
    const Game& game = controller_.game();
    const ui::Theme theme = console_.theme();
    live::BoardScene scene = board_scene_of(context_);
    if (game.people() > 1 && !shows_private_notes_) scene.notebook.reset();
    if (legend_level_ != game.terms.level) {
      console_.print("");
      console_.print(live::legend_of(theme, scene, console_.width()));
    }
    legend_level_ = game.terms.level;
    console_.print("");
    console_.print(live::plain_board(theme, scene, console_.width(), most_turns));
    if (game.is_over()) return;
    console_.print_wrapped(
        status_line(theme, controller_.mover(), scene.sides.at(scene.active_side).counts.back()));
    for (const ui::Text& line : standing_advice(context_, false)) console_.print_wrapped(line);
  }

  std::optional<Level> legend_level_;
  bool shows_private_notes_ = false;
};

}  // namespace

std::unique_ptr<View> make_plain_view(const ViewContext& context) {
  return std::make_unique<PlainView>(context);
}

}  // namespace bulls
