#include "core/game/challenge.hpp"

#include <unistd.h>

#include "cmd/commands.hpp"
#include "cmd/session/session.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

Code ask_for_secret(ui::Console& console, const Notation& notation) {
  ui::Prompt prompt(console);
  while (const auto line = prompt.read_hidden(ui::tr("Secret (not shown): "))) {
    try {
      return notation.parse_secret(*line);
    } catch (const Error&) {
      // The usual message would quote what was typed.
      console.tell(
          ui::tr("That is not a legal secret; it must be {}.", notation.describe_secrets()));
    }
  }
  throw bad_input(msg("no secret was given"));
}

std::vector<Code> read_secrets(const Notation& notation) {
  LineReader lines = open_operand("-");
  std::vector<Code> secrets;
  while (const std::optional<std::string> line = lines.next()) {
    if (trim(*line).empty()) continue;
    secrets.push_back(
        located([&] { return lines.place(); }, [&] { return notation.parse_secret(*line); }));
  }
  if (secrets.empty()) throw bad_input(msg("no secret was given"));
  return secrets;
}

std::vector<Code> chosen_secrets(const Context& context, const Notation& notation) {
  const cli::Arguments& arguments = context.arguments;
  const bool random = arguments.has(flags::random);
  const std::vector<std::string_view> operands = arguments.operands(0, random ? 0 : 1);
  const auto count = arguments.number(flags::code_count, 1, 1'000'000);
  if (count && !random) throw bad_input(msg("{} needs {}", "--count", "--random"));
  if (random) {
    std::vector<Code> secrets(count.value_or(1));
    for (Code& secret : secrets) secret = secret_for_seed(notation.rules(), random_bits());
    return secrets;
  }
  if (!operands.empty()) return {notation.parse_secret(operands[0])};
  return is_terminal(STDIN_FILENO) ? std::vector{ask_for_secret(context.console, notation)}
                                   : read_secrets(notation);
}

// A code with blanks in it, or a sentence, may come as several arguments.
Challenge challenge_in(const Context& context) {
  const std::vector<std::string_view> operands =
      context.arguments.operands(1, cli::Arguments::any_number);
  return parse_challenge(joined({operands.begin(), operands.end()}, " ").render());
}

Outcome play_challenge(Context& context, ui::Prompt& prompt) {
  const Challenge challenge = challenge_in(context);
  static_cast<void>(context.stated_level());
  Store store(data_folder(), Store::Access::write);
  const std::optional<SavedGame> saved = store.challenge(challenge.code());
  Session session(context, prompt, &store,
                  saved ? *saved : begin_game(context, &store, challenge.new_game(), now()));
  const Game& game = session.game();
  if (game.is_over() && !context.console.for_people()) {
    ui::print_record(context.console, {{"state", name_in(state_names, game.state())},
                                       {"guesses", game.turns.size()},
                                       {"result", result_code(game)}});
  }
  return session.run();
}

}  // namespace

Outcome challenge_new(Context& context) {
  ui::Console& console = context.console;
  const NamedRules rules = context.rules();
  const std::size_t tries = context.tries(rules);
  std::vector<std::string> codes;
  for (const Code secret : chosen_secrets(context, context.notation(rules))) {
    codes.push_back(Challenge{rules, tries, secret, random_bits()}.code());
  }
  // So that `analyze` may show the results that come back.
  Store(data_folder(), Store::Access::write).note_challenges_made(codes);
  for (const std::string& code : codes) {
    const std::string link = "bulls://challenge/" + code;
    if (console.format() == ui::Format::json) {
      ui::print_json(console,
                     {{"code", code}, {"link", link}, {"rules", rules.name()}, {"tries", tries}});
    } else {
      console.say(context.arguments.has(flags::link) ? link : code);
    }
  }
  if (console.for_people() && codes.size() == 1)
    console.tell(ui::tr("Your friend plays it with: {}", "bulls challenge play " + codes[0]));
  return Outcome::done;
}

Outcome challenge_play(Context& context) {
  ui::Prompt prompt(context.console);
  if (!context.arguments.has(flags::wait) || !context.console.is_interactive())
    return play_challenge(context, prompt);
  const auto wait = [&] { prompt.read(ui::tr("Press Enter to close. ")); };
  try {
    const Outcome outcome = play_challenge(context, prompt);
    wait();
    return outcome;
  } catch (const Error& error) {
    // The window would close before the usual report could be read.
    context.console.complain(error.message());
    wait();
    throw;
  }
}

Outcome challenge_show(Context& context) {
  const Challenge challenge = challenge_in(context);
  ui::Record record{{"rules", challenge.rules.name()}, {"tries", challenge.tries}};
  if (context.arguments.has(flags::reveal))
    record.push_back({"secret", context.notation(challenge.rules).format(challenge.secret)});
  ui::print_record(context.console, record);
  return Outcome::done;
}

}  // namespace bulls
