// A game for people. Where the terminal allows, the board is redrawn in place.

#include <unistd.h>

#include "cmd/session/board.hpp"
#include "cmd/session/game_commands.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/analysis_view.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::Style;
using ui::tr;

std::string how_to_play(const Scene& scene) {
  const Rules& rules = scene.game.variant.rules;
  // Fixed, so that it says nothing about the secret.
  const std::string example = scene.notation.format(rules.secret_at(rules.secret_count() * 2 / 7));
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

class TerminalView final : public View {
 public:
  TerminalView(ui::Console& console, const Resources& resources)
      : resources_(resources), console_(console) {}

  [[nodiscard]] bool shows_left() const override { return true; }

  void begin(const Scene& scene, bool first_game) override {
    console_.say_wrapped(Board(console_, scene).title());
    if (first_game && !scene.game.is_over()) console_.say_wrapped(how_to_play(scene));
    if (scene.game.evil)
      console_.say_wrapped(tr("The secret changes to dodge you, but never contradicts an answer."));
    if (!scene.game.is_over())
      console_.say_wrapped(tr("Type :help for hints, the notebook and more."));
    draw(scene);
  }

  void end(const Scene& scene) override {
    const Game& game = scene.game;
    say_outcome(scene);
    console_.flush();
    if (game.turns.empty() || !game.rules().can_list_secrets()) return;
    // The player is waiting, so this gets about a second, and estimates what it cannot prove.
    constexpr std::uint64_t most_secrets_at_once = 1 << 20;
    constexpr double seconds = 1.5;
    console_.say("");
    if (game.rules().secret_count() > most_secrets_at_once)
      return console_.say_wrapped(tr("'bulls analyze' grades your moves."));
    const Analysis analysis =
        Analyst(resources_, BookUse::all)
            .analyze(graded_as(game.variant), game.turns,
                     seconds / static_cast<double>(std::min<std::size_t>(game.turns.size(), 5)));
    ui::show_analysis(console_, scene.notation, analysis);
    // A long analysis pushes it off the screen.
    constexpr std::size_t rows_beside_moves = 17;
    if (game.turns.size() + rows_beside_moves <= terminal_size(STDOUT_FILENO).rows) return;
    console_.say("");
    say_outcome(scene);
  }

  void result(const std::string& code) override {
    console_.say("");
    console_.say_wrapped(tr("Send this result code back; 'bulls analyze CODE' shows your game:"));
    console_.say(console_.paint(Style::bold, code));
  }

  void turn(const Scene& scene) override { changed(scene); }
  void error(const Message& reason) override { console_.tell(tr("error: {}", reason)); }
  void blank_line() override {}
  void changed(const Scene& scene) override {
    hint_.reset();
    draw(scene);
  }
  void quit() override {}
  void left(std::uint64_t count) override {
    console_.say(ui::tr_n("{} possible secret", "{} possible secrets", count));
  }

  void hint(const Scene& scene, Code guess) override {
    hint_ = guess;
    draw(scene);
  }

  void notes(const Scene& scene) override { draw(scene); }
  void board(const Scene& scene) override { draw(scene, max_turns); }

  void help(const Scene& scene) override {
    std::vector<ui::Term> terms;
    terms.reserve(game_commands.size());
    for (const GameCommand& command : game_commands)
      terms.push_back({std::string(command.example), tr(command.help)});
    console_.say(ui::term_list(terms, console_.width()));
    if (scene.notation.uses_pegs())
      console_.say_wrapped(tr("Type pegs by number or by name, and _ for an empty hole."));
  }

 private:
  void say_outcome(const Scene& scene) {
    const Style style = scene.game.state() == State::won ? Style::green : Style::red;
    console_.say_wrapped(console_.paint(style, ui::translate(outcome_of(scene))));
  }

  void draw(const Scene& scene) {
    constexpr std::size_t rows_for_the_rest = 11;
    draw(scene,
         std::max(terminal_size(STDOUT_FILENO).rows, rows_for_the_rest + 5) - rows_for_the_rest);
  }

  void draw(const Scene& scene, std::size_t most_turns) {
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
    if (hint_)
      console_.say(tr("Hint: try {}.", console_.paint(Style::bold, scene.notation.format(*hint_))));
  }

  const Resources& resources_;
  ui::Console& console_;
  std::optional<Level> legend_level_;
  std::optional<Code> hint_;  // Stays on the screen until the position changes.
};

}  // namespace

std::unique_ptr<View> make_terminal_view(ui::Console& console, const Resources& resources) {
  return std::make_unique<TerminalView>(console, resources);
}

}  // namespace bulls
