// A game for people. Where the terminal allows, the board is redrawn in place.

#include <unistd.h>

#include "cmd/session/board.hpp"
#include "cmd/session/view.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/analysis_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "core/game/challenge.hpp"
#include "core/play/commands.hpp"
#include "core/support/overloaded.hpp"

namespace bulls {
namespace {

using ui::Style;
using ui::tr;

std::string how_to_play(const ui::Console& console, const Scene& scene) {
  const Rules& rules = scene.game.variant.rules;
  // Fixed, so that it says nothing about the secret.
  const std::string example =
      ui::code_for_people(console, scene.notation, rules.secret_at(rules.secret_count() * 2 / 7));
  if (scene.game.variant.level == Level::easy) {
    return tr(
        "Find the secret code. Type a guess such as {}, and the answer counts its bulls and cows, "
        "and colours each position.",
        example);
  }
  std::string rule =
      tr("Find the secret code. Type a guess such as {}, and you are told how many bulls and cows "
         "it has.",
         example);
  if (scene.game.mode == Mode::daily) return rule;
  return rule + ' ' + tr("To be shown which they are, type :easy before your first guess.");
}

class PlainView final : public LineView {
 public:
  explicit PlainView(const Stage& stage) : LineView(stage) {}

  void conclude() override {
    say_outcome();
    console_.flush();
    if (const std::optional<Analysis> analysis = controller_.analysis()) {
      console_.say("");
      ui::show_analysis(console_, controller_.notation(), *analysis);
      // A long analysis pushes it off the screen.
      constexpr std::size_t rows_beside_moves = 17;
      if (game().turns.size() + rows_beside_moves > terminal_size(STDOUT_FILENO).rows) {
        console_.say("");
        say_outcome();
      }
    } else if (!game().turns.empty() && game().variant.rules.can_list_secrets()) {
      console_.say("");
      console_.say_wrapped(tr("'bulls analyze' grades your moves."));
    }
    if (game().mode != Mode::challenge) return;
    console_.say("");
    console_.say_wrapped(tr("Send this result code back; 'bulls analyze CODE' shows your game:"));
    console_.say(console_.paint(Style::bold, result_code(game())));
  }

 private:
  void begin() override {
    console_.say_wrapped(Board(console_, scene()).title());
    if (stage_.first_game && !game().is_over())
      console_.say_wrapped(how_to_play(console_, scene()));
    if (game().evil)
      console_.say_wrapped(tr("The secret changes to dodge you, but never contradicts an answer."));
    if (!game().is_over()) console_.say_wrapped(tr("Type :help for hints, the notebook and more."));
    draw();
  }

  void show(const Event& event) override {
    const auto error = [&](const Message& reason) { console_.tell(tr("error: {}", reason)); };
    std::visit(Overloaded{
                   [&](const event::Counted& e) {
                     console_.say(ui::tr_n("{} possible secret", "{} possible secrets", e.left));
                   },
                   [&](const event::Shown& e) {
                     if (e.page == Page::help) return show_help();
                     e.page == Page::board ? draw(max_turns) : draw();
                   },
                   [&](const event::Repeated& e) {
                     console_.tell(tr("You already tried {} on turn {}. That costs no try.",
                                      ui::code_for_people(console_, controller_.notation(),
                                                          game().turns[e.turn - 1].guess),
                                      e.turn));
                   },
                   [&](const event::Refused& e) { error(e.reason); },
                   [&](const event::Reloaded& e) {
                     draw();
                     error(e.reason);
                   },
                   [](const event::Left&) {},
                   [](const event::Nothing&) {},
                   [&](const auto& /*change*/) { draw(); },
               },
               event);
  }

  [[nodiscard]] const Game& game() const { return controller_.game(); }
  Scene scene() { return {game(), controller_.notation(), controller_.counts()}; }

  void show_help() {
    std::vector<ui::Term> terms;
    terms.reserve(game_commands.size());
    for (const GameCommand& command : game_commands)
      terms.push_back({std::string(command.example), tr(command.help)});
    console_.say(ui::term_list(terms, console_.width()));
    if (controller_.notation().uses_pegs())
      console_.say_wrapped(
          tr("Type pegs by letter, number, name or emoji, and _ for an empty hole."));
  }

  void say_outcome() {
    const Style style = game().state() == State::won ? Style::green : Style::red;
    console_.say_wrapped(console_.paint(style, ui::translate(outcome_of(console_, game()))));
  }

  void draw() {
    constexpr std::size_t rows_for_the_rest = 11;
    draw(std::max(terminal_size(STDOUT_FILENO).rows, rows_for_the_rest + 5) - rows_for_the_rest);
  }

  void draw(std::size_t most_turns) {
    const Scene scene = this->scene();
    const Board board(console_, scene);
    const bool redrawn = console_.rewind();
    console_.mark();
    // Where old boards stay on the screen, so does their legend.
    if (redrawn || legend_level_ != scene.game.variant.level) {
      console_.say("");
      console_.say(board.legend());
    }
    legend_level_ = scene.game.variant.level;
    console_.say("");
    console_.say(ui::beside(board.turns(most_turns), board.notebook(), console_.width()));
    console_.say("");
    if (scene.game.is_over()) return;
    console_.say_wrapped(board.status());
    if (scene.game.mode == Mode::daily && scene.game.variant.level == Level::easy &&
        scene.game.turns.empty()) {
      console_.say_wrapped(
          tr("An easy game does not count for your streak. Type :normal to make this one count."));
    }
    if (const std::optional<Code> hint = controller_.hint())
      console_.say(
          tr("Hint: try {}.",
             console_.paint(Style::bold, ui::code_for_people(console_, scene.notation, *hint))));
  }

  std::optional<Level> legend_level_;
};

}  // namespace

std::unique_ptr<View> make_plain_view(const Stage& stage) {
  return std::make_unique<PlainView>(stage);
}

}  // namespace bulls
