#include "cmd/activities/bot_dialogue.hpp"

#include <algorithm>

#include "cmd/session/game_messages.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/views/analysis_view.hpp"
#include "cmd/views/count_view.hpp"
#include "cmd/views/pegs.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

Message with_way_out(const Message& conflict) {
  return msg("{}; ':secret CODE' finds the wrong answer, and :edit or :undo mends it", conflict);
}

}  // namespace

live::BoardScene BotDialogue::scene() const {
  const Game& sheet = guesser_.sheet();
  const std::span<const SecretCount> counts = guesser_.counts();
  return {.notation = guesser_.notation(),
          .sides = {{ui::tr("You hold the secret"), sheet.turns, {counts.begin(), counts.end()}}},
          .answer_kind = sheet.terms.answer_kind(),
          .notebook = sheet.notebook,
          .input = guesser_.is_won() ? live::RowInput::nothing : live::RowInput::answer,
          .way_out = ui::tr("leave")};
}

ui::Text BotDialogue::title() const {
  return title_with_rules(msg("Think of a secret"), guesser_.notation());
}

std::string BotDialogue::status() const {
  return ui::translate(ui::possible_secrets_in_words(guesser_.counts().back()));
}

std::string BotDialogue::prompt() const {
  return ui::tr("answer ({} left)> ", ui::count_in_brief(guesser_.counts().back()));
}

std::string BotDialogue::introduction() const {
  return ui::tr(
      "Answer each guess with {}, such as {}. Type GUESS=ANSWER if you played something else, or "
      ":help.",
      msg(type_of(guesser_.notation().rules().answer_kind).what_it_tells),
      guesser_.notation().example_answer());
}

ui::Text BotDialogue::question(Code guess) const {
  if (const std::optional<Message>& conflict = guesser_.conflict())
    return ui::tr("error: {}", with_way_out(*conflict));
  return ui::tr("Guess {}: {}", guesser_.sheet().turns.size() + 1,
                ui::bold(ui::styled_code(console_, guesser_.notation(), guess)));
}

BotReply BotDialogue::hear(Code guess, std::string_view line) try {
  line = trim(line);
  if (line.empty()) return {};
  if (line.starts_with(':')) return obey(line);
  guesser_.answer(guess, line);
  BotReply reply{.changed_turns = true};
  for (const Message& remark : guesser_.remarks())
    reply.words.push_back(ui::tr("note: {}", remark));
  return reply;
} catch (const Error& error) {
  const bool is_conflict = error.failure() == Failure::no;
  // The question already says it.
  if (is_conflict && guesser_.conflict()) return {.changed_turns = true};
  return {{ui::tr("error: {}", is_conflict ? with_way_out(error.message()) : error.message())},
          true};
}

BotReply BotDialogue::obey(std::string_view line) {
  const auto [index, rest] = find_command(line, typed_forms_of(bot_commands));
  switch (bot_commands.at(index).id) {
    case BotCommand::Id::edit:
      guesser_.edit(rest);
      return {.changed_turns = true};
    case BotCommand::Id::undo:
      guesser_.undo();
      return {.changed_turns = true};
    case BotCommand::Id::secret:
      return verdict_on(parse_secret_from_elsewhere(guesser_.notation(), rest));
    case BotCommand::Id::list:
      return {.page = [this](std::size_t width) { return secrets_left(width); }};
    case BotCommand::Id::help:
      return {.page = [this](std::size_t width) { return help(width); }};
    case BotCommand::Id::quit:
      break;
  }
  return {.leaves = true};
}

BotReply BotDialogue::verdict_on(Code secret) const {
  const Notation& notation = guesser_.notation();
  ui::Lines lines;
  for (const auto& [number, given, right] : guesser_.wrong_answers(secret)) {
    lines.push_back(ui::tr("Turn {}: {} earns {}, not {}. Type :edit {} {}", number,
                           ui::styled_code(console_, notation, given.guess), notation.format(right),
                           notation.format(given.answer), number, notation.format(right)));
  }
  if (lines.empty())
    lines.push_back(
        ui::tr("Every answer is right for {}.", ui::styled_code(console_, notation, secret)));
  constexpr std::size_t most_beside_a_board = 3;
  if (lines.size() <= most_beside_a_board) return {lines};
  return {.page = [lines](std::size_t /*width*/) { return lines; }};
}

ui::Lines BotDialogue::secrets_left(std::size_t width) const {
  constexpr std::size_t most_shown = 500;
  const SecretCount count = guesser_.counts().back();
  const Secrets& known = guesser_.position().known_secrets();
  std::vector<ui::Text> codes;
  for (std::size_t i = 0; i < std::min<std::uint64_t>({count.value, known.size(), most_shown}); ++i)
    codes.push_back(ui::styled_code(console_, guesser_.notation(), known[i]));
  if (count.value > codes.size())
    codes.push_back(
        ui::tr("and {} more", ui::count_in_brief({count.value - codes.size(), count.is_exact})));
  ui::Lines lines{status()};
  ui::append(lines, ui::flowed(codes, width));
  return lines;
}

ui::Lines BotDialogue::help(std::size_t width) const {
  ui::Lines lines = ui::wrapped(introduction(), width);
  ui::append(lines, live::legend_of(console_.theme(), scene(), width));
  lines.emplace_back();
  std::vector<TypedCommand> commands = typed_forms_of(bot_commands);
  const std::string edit_example = "2 " + guesser_.notation().example_answer();
  std::ranges::find(commands, ":edit", &TypedCommand::name)->example = edit_example;
  ui::append(lines, command_help(commands, width));
  return lines;
}

Error BotDialogue::stopped() const {
  return {
      Failure::unfinished,
      msg_n("stopped, with {1} secret still possible", "stopped, with {1} secrets still possible",
            guesser_.counts().back().value, ui::count_in_brief(guesser_.counts().back()))};
}

std::optional<Analysis> BotDialogue::analysis(const SolveOptions& options) const {
  const std::vector<Turn>& turns = guesser_.sheet().turns;
  const AnswerKind kind = guesser_.terms().answer_kind();
  if (std::ranges::any_of(turns, [&](const Turn& turn) { return turn.answer.kind != kind; }))
    return std::nullopt;
  return Analyst(options.resources, BookUse::all).analyze_quickly(guesser_.terms(), turns);
}

}  // namespace bulls
