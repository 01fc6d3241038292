#include "core/game/challenge.hpp"
#include "core/game/result_code.hpp"

#include <unistd.h>

#include "cmd/commands.hpp"
#include "cmd/session/session.hpp"
#include "cmd/session/telling.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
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
  while (const std::optional<std::string_view> line = lines.next()) {
    if (trim(*line).empty()) continue;
    secrets.push_back(
        located([&] { return lines.place(); }, [&] { return notation.parse_secret(*line); }));
  }
  if (secrets.empty()) throw bad_input(msg("no secret was given"));
  return secrets;
}

struct NewChallenges {
  Notation notation;
  std::size_t tries;
  std::vector<Code> secrets;  // If there is none, they are to be read.
  bool as_links;
  Terms terms;

  [[nodiscard]] std::vector<Code> chosen_secrets(ui::Console& console) const {
    if (!secrets.empty()) return secrets;
    return is_terminal(STDIN_FILENO) ? std::vector{ask_for_secret(console, notation)}
                                     : read_secrets(notation);
  }

  Outcome operator()(ui::Console& console) const {
    const NamedRules& rules = notation.rules();
    std::vector<std::string> codes;
    for (const Code secret : chosen_secrets(console))
      codes.push_back(Challenge{rules, tries, secret, random_bits(), terms}.code());
    // So that `analyze` may show the results that come back.
    Store(data_folder(), Store::Access::write).note_challenges_made(codes, now());
    for (const std::string& code : codes) {
      const std::string link = link_to(code);
      if (console.format() == ui::Format::json) {
        ui::print_json(console, {{"code", code},
                                 {"link", link},
                                 {"rules", rules.name()},
                                 {"tries", tries},
                                 {"terms", ui::Value::list_of(terms.names())}});
      } else {
        console.say(as_links ? link : code);
      }
    }
    if (console.for_people() && codes.size() == 1) console.tell(how_to_accept(codes[0]));
    return Outcome::done;
  }
};

// A code with blanks in it, or a sentence, may come as several arguments.
std::string code_text(const cli::Arguments& arguments) {
  const std::vector<std::string> operands = arguments.operands(1, cli::Arguments::any_number);
  return joined({operands.begin(), operands.end()}, " ").render();
}

struct PlayChallenge {
  std::string text;  // Not read until the window can be kept open to show what is wrong with it.
  SessionOptions options;
  bool wait;
  std::optional<std::string> name;

  // A game keeps the name that it was played under, unless it is given another.
  void sign(SavedGame& saved, Store& store, bool is_interactive) const {
    if (name && is_interactive) store.remember_player_name(*name);
    if (!name && saved.revision == 0 && is_interactive) saved.game.player = store.player_name();
    while (name && saved.game.player != *name) {
      saved.game.player = *name;
      if (saved.revision > 0) store.save(saved);
    }
  }

  Outcome play(ui::Console& console, ui::Prompt& prompt) const {
    const Challenge challenge = parse_challenge(text);
    Store store(data_folder(), Store::Access::write);
    Session session(console, prompt, options, &store);
    SavedGame saved =
        store.challenge(challenge.code()).value_or(session.begin(challenge.new_game(), now()));
    sign(saved, store, console.is_interactive());
    if (saved.game.is_over() && !console.for_people()) {
      ui::print_record(console, {{"state", name_in(state_names, saved.game.state())},
                                 {"guesses", saved.game.turns.size()},
                                 {"result", result_code(saved.game)}});
    }
    return outcome_for(session.play(saved));
  }

  Outcome operator()(ui::Console& console) const {
    ui::Prompt prompt(console);
    if (!wait || !console.is_interactive()) return play(console, prompt);
    const auto hold_window = [&] { prompt.read(ui::tr("Press Enter to close. ")); };
    try {
      const Outcome outcome = play(console, prompt);
      hold_window();
      return outcome;
    } catch (const Error& error) {
      // The window would close before the usual report could be read.
      console.complain(error.message());
      hold_window();
      throw;
    }
  }
};

struct ShowChallenge {
  Challenge challenge;
  std::optional<Notation> revealed_in;

  Outcome operator()(ui::Console& console) const {
    ui::Record record{{"rules", challenge.rules.name()}, {"tries", challenge.tries}};
    if (revealed_in)
      record.push_back(
          {"secret", ui::Painted{ui::code_for_people(console, *revealed_in, challenge.secret)}});
    const std::vector<std::string_view> terms = challenge.terms.names();
    // A plain challenge keeps the columns that it has always had.
    if (console.format() == ui::Format::json) {
      record.push_back({"terms", ui::Value::list_of(terms)});
    } else if (!terms.empty()) {
      record.push_back({"terms", ui::translate(console.for_people()
                                                   ? terms_in_words(challenge.terms)
                                                   : joined({terms.begin(), terms.end()}, ","))});
    }
    ui::print_record(console, record);
    return Outcome::done;
  }
};

}  // namespace

Task challenge_new(cli::Arguments& arguments) {
  const Notation notation = stated_notation(arguments);
  NewChallenges task{
      notation,
      stated_tries(arguments, notation.rules()),
      {},
      !arguments.has(flags::json) && arguments.has(flags::link),
      {arguments.has(flags::hard), arguments.has(flags::no_easy), arguments.has(flags::no_hints)}};
  const bool random = arguments.has(flags::random);
  for (const std::string& secret : arguments.operands(0, random ? 0 : 1))
    task.secrets.push_back(notation.parse_secret(secret));
  const auto count = arguments.number(flags::code_count, 1, 1'000'000);
  arguments.require_with(flags::code_count, random, "--random");
  if (!random) return task;
  task.secrets.resize(count.value_or(1));
  for (Code& secret : task.secrets) secret = secret_for_seed(notation.rules(), random_bits());
  disregard_spelling(arguments);
  return task;
}

Task challenge_play(cli::Arguments& arguments) {
  const std::optional<std::string> name = arguments.text(flags::name);
  return PlayChallenge{code_text(arguments), SessionOptions(arguments),
                       is_terminal(STDIN_FILENO) && arguments.has(flags::wait),
                       name ? std::optional(parse_player_name(*name)) : std::nullopt};
}

Task challenge_show(cli::Arguments& arguments) {
  ShowChallenge show{parse_challenge(code_text(arguments)), std::nullopt};
  if (arguments.has(flags::reveal))
    show.revealed_in.emplace(show.challenge.rules, stated_spelling(arguments));
  return show;
}

}  // namespace bulls
