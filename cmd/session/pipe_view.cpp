// A game for programs: one line out for each line in, as plain text or JSON, always in English.

#include "cmd/session/game_commands.hpp"
#include "cmd/session/view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/challenge.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

void add_turn(ui::Record& record, const Scene& scene, std::size_t index) {
  const Turn& turn = scene.game.turns[index];
  record.insert(record.end(), {{"turn", index + 1},
                               {"guess", scene.notation.format(turn.guess)},
                               {"bulls", turn.answer.bulls},
                               {"cows", turn.answer.cows}});
  if (turn.answer.colors) record.push_back({"colors", scene.notation.format(turn.answer)});
  record.push_back(
      {"left", index + 1 < scene.left.size() ? ui::Value(scene.left[index + 1]) : ui::Value()});
}

ui::Record identity_of(const Game& game) {
  return {{"game", game.id}, {"rules", game.rules().name()}};
}

void add_state(ui::Record& record, const Scene& scene) {
  const Game& game = scene.game;
  record.push_back({"state", name_in(state_names, game.state())});
  if (!game.is_over()) return;
  record.push_back({"secret", scene.notation.format(game.secret)});
  if (game.mode == Mode::challenge) record.push_back({"result", result_code(game)});
}

class PipeView final : public View {
 public:
  explicit PipeView(ui::Console& console) : console_(console) {}

  [[nodiscard]] bool shows_left() const override { return is_json(); }
  void begin(const Scene& /*scene*/, bool /*first_game*/) override {}
  void end(const Scene& scene) override { console_.tell(ui::translate(outcome_of(scene))); }
  void result(const std::string& code) override { console_.tell(ui::tr("Result code: {}", code)); }

  void turn(const Scene& scene) override {
    ui::Record record = identity_of(scene.game);
    add_turn(record, scene, scene.game.turns.size() - 1);
    add_state(record, scene);
    reply(scene.notation.protocol_line(scene.game.turns.back().answer), record);
  }

  void error(const Message& reason) override { ui::print_error_line(console_, reason); }
  void blank_line() override { error(msg("the line is blank; type a guess, or :help")); }

  void changed(const Scene& scene) override {
    ui::Record record = identity_of(scene.game);
    record.insert(record.begin(), {"ok", true});
    add_state(record, scene);
    reply("ok", record);
  }

  void quit() override { reply("ok", {{"ok", true}}); }
  void left(std::uint64_t count) override { reply(std::to_string(count), {{"left", count}}); }

  void hint(const Scene& scene, Code guess) override {
    reply(scene.notation.format(guess), {{"hint", scene.notation.format(guess)}});
  }

  void notes(const Scene& scene) override {
    const Notebook& notebook = scene.game.notebook;
    std::string absent;
    std::string present;
    for (Symbol symbol = 0; symbol < scene.game.rules().symbols; ++symbol) {
      if (notebook.mark(symbol) == Notebook::Mark::absent)
        absent += scene.notation.character(symbol);
      if (notebook.mark(symbol) == Notebook::Mark::present)
        present += scene.notation.character(symbol);
    }
    ui::Value::List cells;
    for (std::size_t p = 0; p < scene.game.rules().length; ++p)
      cells.emplace_back(notebook.cells_at(p));
    ui::print_json(console_, {{"absent", absent}, {"present", present}, {"cells", cells}});
  }

  void board(const Scene& scene) override {
    const Game& game = scene.game;
    ui::Value::List turns;
    for (std::size_t i = 0; i < game.turns.size(); ++i) {
      ui::Record turn;
      add_turn(turn, scene, i);
      turns.emplace_back(std::move(turn));
    }
    ui::Record record = identity_of(game);
    record.insert(record.end(), {{"mode", name_in(mode_names, game.mode)},
                                 {"difficulty", name_in(level_names, game.variant.level)},
                                 {"tries_left", game.tries_left()},
                                 {"hints", game.hints},
                                 {"turns", turns}});
    add_state(record, scene);
    ui::print_json(console_, record);
  }

  void help(const Scene& /*scene*/) override {
    ui::Record commands;
    for (const GameCommand& command : game_commands)
      commands.push_back({command.name, command.help});
    ui::print_json(console_, {{"commands", commands}});
  }

 private:
  [[nodiscard]] bool is_json() const { return console_.format() == ui::Format::json; }
  void reply(std::string_view text, const ui::Record& record) {
    is_json() ? ui::print_json(console_, record) : console_.say(text);
  }

  ui::Console& console_;
};

}  // namespace

std::unique_ptr<View> make_pipe_view(ui::Console& console) {
  return std::make_unique<PipeView>(console);
}

}  // namespace bulls
