// A game for programs: one line out for each line in, as plain text or JSON, always in English.

#include "cmd/activities/ending.hpp"
#include "cmd/reports/explanation.hpp"
#include "cmd/reports/record_fields.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/challenge.hpp"
#include "core/game/result_code.hpp"
#include "core/game_file/terms_text.hpp"
#include "core/play/commands.hpp"
#include "core/support/overloaded.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

class PipeView final : public LineView {
 public:
  explicit PipeView(const ViewContext& context)
      : LineView(context), game_(context.controller.mover()) {}

  std::optional<live::NextStep> conclude() override {
    Ending(context_).show_to_program();
    return std::nullopt;
  }

 private:
  // The given turns go to standard error, since standard output holds only replies.
  void begin() override {
    if (game().given > 0)
      console_.print_to_stderr(ui::tr(
          "Given: {}", controller_.notation().format(std::span(game().turns).first(game().given))));
  }

  void show(const Event& event) override {
    const auto* played = std::get_if<event::Played>(&event);
    side_ = played != nullptr ? played->side : controller_.game().side_to_move();
    game_ = controller_.game().seen_by(side_);
    const Notation& notation = controller_.notation();
    const auto error = [&](const Message& reason) { ui::print_error_line(console_, reason); };
    std::visit(
        Overloaded{
            [&](const event::Played& e) { show_turn(e.graded); },
            [&](const event::Explained& e) { show_explanation(e.explanation); },
            [&](const event::Changed&) {
              reply("ok", with_state({{"ok", true}}, {}));
            },
            [&](const event::Noted&) { show_notes(); },
            [&](const event::Counted& e) {
              reply(std::to_string(e.left.value), ui::count_fields("left", e.left));
              if (!e.left.is_exact && !is_json())
                console_.print_diagnostic(msg("this count is an estimate"));
            },
            [&](const event::Hinted& e) {
              reply(notation.format(e.guess), {{"hint", notation.format(e.guess)}});
            },
            [&](const event::Nudged& e) { show_nudge(e.nudge); },
            [&](const event::Checked& e) { show_review(e.review); },
            [&](const event::Challenged& e) {
              reply(e.code, {{"challenge", e.code}, {"code", e.code}, {"link", link_to(e.code)}});
            },
            [&](const event::Shown& e) { show_page(e.page); },
            [&](const event::Repeated&) { throw std::logic_error("a program's repeat is played"); },
            [&](const event::Refused& e) { error(e.reason); },
            [&](const event::Reloaded& e) { error(e.reason); },
            [&](const event::Left&) {
              reply("ok", {{"ok", true}});
            },
            [&](const event::Passed&) { error(msg("the line is blank; type a guess, or :help")); },
            [](const event::Cancelled&) {},  // Only a person can call anything off.
        },
        event);
  }

  // The side that the line came from.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] bool is_json() const { return console_.format() == ui::Format::json; }
  void reply(std::string_view text, const ui::Record& record) {
    if (is_json()) {
      ui::print_json(console_, record);
    } else {
      console_.print(text);
    }
  }

  ui::Record turn_record(std::size_t index) {
    ui::Record record = ui::turn_fields(controller_.notation(), game().turns[index]);
    record.insert(record.begin(), {"turn", index + 1});
    ui::append(record, ui::count_fields("left", controller_.counts(side_)[index + 1]));
    return record;
  }

  // `record`, then which game this is, then `details`, then how the game stands.
  [[nodiscard]] ui::Record with_state(ui::Record record, const ui::Record& details,
                                      std::optional<Answer> answer = std::nullopt) const {
    record.push_back({"game", game().id});
    ui::append(record, ui::rules_fields(game().rules()));
    ui::append(record, details);
    record.push_back({"state", name_in(state_names, controller_.game().state(side_))});
    record.push_back({"hard", game().terms.is_hard()});
    // The terms are spelled out only for what no other field tells: a limit, free guesses, or the
    // rule of a hard game.
    if (const GameTerms terms = controller_.game().terms_in_force(side_);
        terms.limit() || terms.guess_policy == GuessPolicy::any ||
        depends_on_turns(terms.guess_policy))
      record.push_back({"terms", terms_text(terms, answer)});
    if (controller_.game().people() > 1)
      ui::append(record, {{"side", side_ + 1},
                          {"name", game().player.empty() ? ui::Value() : game().player.text()}});
    if (!game().is_over()) return record;
    if (controller_.game().sides() > 1)
      record.push_back({"duel", ui::duel_value(controller_.game())});
    record.push_back({"secret", controller_.notation().format(game().secret)});
    if (game().traits().has_challenge_code) record.push_back({"result", result_code(game())});
    return record;
  }

  [[nodiscard]] ui::Record with_grade(ui::Record record, const Move& move) const {
    ui::append(record, {{"grade", ui::grade_value(move)},
                        {"loss", move.loss()},
                        {"best", controller_.notation().format(move.best)},
                        {"exact", move.exact}});
    return record;
  }

  // The computer's last turn, if it has one.
  [[nodiscard]] std::optional<Turn> computers_turn() const {
    const Game& whole = controller_.game();
    for (std::size_t side = 0; side < whole.sides(); ++side)
      if (whole.computer_at(side) && !whole.side(side).turns.empty())
        return whole.side(side).turns.back();
    return std::nullopt;
  }

  void show_turn(const std::optional<Move>& graded) {
    const Notation& notation = controller_.notation();
    const std::optional<Turn> reply = computers_turn();
    if (is_json()) {
      ui::Record record =
          with_state({}, turn_record(game().turns.size() - 1), game().turns.back().answer);
      if (reply) record.push_back({"opponent", ui::turn_fields(notation, *reply)});
      return ui::print_json(console_, graded ? with_grade(record, *graded) : record);
    }
    std::string line = notation.protocol_line(game().turns.back().answer);
    if (reply)
      line += '\t' + notation.format(reply->guess) + ' ' + notation.protocol_line(reply->answer);
    console_.print(line);
    if (graded)
      console_.print_to_stderr(ui::verdict_on(console_, notation, game().turns.size(), *graded));
  }

  void show_explanation(const Explanation& explanation) {
    ui::Record record = with_grade(turn_record(explanation.number - 1), explanation.move);
    ui::append(record, ui::explanation_fields(controller_.notation(), explanation));
    ui::print_json(console_, record);
  }

  void show_nudge(const Nudge& nudge) {
    ui::Record record{{"fact", {}},
                      {"symbol", {}},
                      {"position", {}},
                      {"turns", ui::Value::List{}},
                      {"reason", {}}};
    if (!nudge.steps.empty())
      record = ui::step_record(controller_.notation(), nudge.steps[0], ui::Format::json);
    // A nudge builds on the notebook, and not on numbered steps.
    std::erase_if(record, [](const ui::Field& field) { return field.name == "uses"; });
    record.push_back({"cut_short", !nudge.is_complete});
    ui::print_json(console_, record);
  }

  void show_review(const NoteReview& review) {
    const auto records_of = [&](const std::vector<Fact>& facts) {
      ui::Value::List records;
      for (const Fact& fact : facts)
        records.emplace_back(ui::fact_record(controller_.notation(), fact));
      return records;
    };
    ui::print_json(
        console_, {{"wrong", records_of(review.wrong)}, {"unproved", records_of(review.unproved)}});
  }

  void show_page(Page page) {
    switch (page) {
      case Page::notes:
        return show_notes();
      case Page::board:
        return show_board();
      case Page::help:
        return show_help();
    }
  }

  void show_notes() {
    const Notebook& notebook = game().notebook;
    std::string absent;
    std::string present;
    for (Symbol symbol = 0; symbol < game().rules().symbols; ++symbol) {
      if (notebook.mark(symbol) == Notebook::Mark::absent)
        absent += controller_.notation().character(symbol);
      if (notebook.mark(symbol) == Notebook::Mark::present)
        present += controller_.notation().character(symbol);
    }
    ui::Value::List cells;
    for (std::size_t p = 0; p < game().rules().length; ++p)
      cells.emplace_back(notebook.cells_at(p));
    ui::print_json(console_, {{"absent", absent}, {"present", present}, {"cells", cells}});
  }

  void show_board() {
    ui::Value::List turns;
    for (std::size_t i = 0; i < game().turns.size(); ++i) turns.emplace_back(turn_record(i));
    ui::Record record = with_state({}, {{"mode", game().traits().name},
                                        {"difficulty", name_in(level_names, game().terms.level)},
                                        {"tries_left", game().tries_left()},
                                        {"hints", game().hints},
                                        {"turns", turns},
                                        {"given", game().given}});
    for (std::size_t other = 0; other < controller_.game().sides(); ++other) {
      if (other == side_) continue;
      ui::Value::List theirs;
      for (const Turn& turn : controller_.game().side(other).turns)
        theirs.emplace_back(ui::turn_fields(controller_.notation(), turn));
      record.push_back({"opponent_turns", theirs});
    }
    ui::print_json(console_, record);
  }

  void show_help() {
    ui::Record commands;
    for (const GameCommand& command : game_commands)
      commands.push_back({std::string(command.typed.names.english), command.typed.help});
    ui::print_json(console_, {{"commands", commands}});
  }

  std::size_t side_ = 0;
  Game game_;
};

}  // namespace

std::unique_ptr<View> make_pipe_view(const ViewContext& context) {
  return std::make_unique<PipeView>(context);
}

}  // namespace bulls
