
#include "core/game/challenge.hpp"
#include "core/game/result_code.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "cmd/activities/challenge_game.hpp"
#include "cmd/activities/challenge_results.hpp"
#include "cmd/activities/game_messages.hpp"
#include "cmd/activities/prompts.hpp"
#include "cmd/activities/session.hpp"
#include "cmd/commands.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/reports/record_fields.hpp"
#include "cmd/reports/results.hpp"
#include "cmd/reports/terms.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/dealing.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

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
  ChallengeTerms terms;
  Spelling spelling;
  std::string title;
  bool is_typed = true;

  // Its command is on one line, however long, so that it can be pasted.
  void invite(ui::Console& console, std::span<const std::string> codes) const {
    console.print("");
    console.print_wrapped(ui::dim(ui::tr("An invitation to paste:")));
    if (!title.empty()) console.print(printable_name(title));
    const Message kind = notation.describe_secrets();
    const Message limit = msg_n("{} try", "{} tries", tries);
    std::string sentence =
        codes.size() == 1
            ? ui::tr("Find the secret, {}, in at most {}.", kind, limit)
            : ui::tr("Find {} secrets, each {}, in at most {} each.", codes.size(), kind, limit);
    if (terms.any()) sentence += ' ' + ui::tr("The terms: {}.", terms_in_words(terms));
    console.print_wrapped(sentence + ' ' +
                          ui::tr("Run this, and send back what it prints at the end:"));
    console.print("bulls challenge play " + join(codes, " "));
  }

  [[nodiscard]] std::vector<Code> chosen_secrets(ui::Console& console) const {
    if (!secrets.empty()) return secrets;
    return is_terminal(STDIN_FILENO)
               ? std::vector{ask_for_secret(console, notation, "", false).value()}
               : read_secrets(notation);
  }

  Outcome operator()(ui::Console& console) const {
    const NamedRules& rules = notation.rules();
    std::vector<std::string> codes;
    for (const Code secret : chosen_secrets(console))
      codes.push_back(Challenge{rules, tries, secret, random_bits(), terms, spelling}.code());
    // So that the results that come back may be shown, and graded under this list.
    Store store = open_store(Store::Access::write);
    store.keep_word_list(rules);
    store.note_challenges_made(codes, now(), {is_typed});
    if (!title.empty()) store.give_title(codes, now(), title);
    for (const std::string& code : codes) {
      const std::string link = link_to(code);
      if (console.format() == ui::Format::json) {
        ui::Record record = ui::rules_fields(rules);
        record.insert(record.begin(), {{"code", code}, {"link", link}});
        ui::append(record, {{"tries", tries},
                            {"title", title.empty() ? ui::Value() : title},
                            {"terms", ui::Value::list_of(terms.names())},
                            ui::guess_policy_field(terms.guess_policy)});
        ui::print_json(console, record);
      } else {
        console.print(as_links ? link : code);
      }
    }
    constexpr std::size_t most_in_a_command = 50;
    if (console.for_people() && codes.size() <= most_in_a_command) invite(console, codes);
    return Outcome::done;
  }
};

std::string stated_title(cli::Arguments& arguments) {
  constexpr std::size_t longest = 60;
  const std::optional<std::string> text = arguments.text(flags::title);
  std::string title(trim(text.value_or("")));
  if (text && (title.empty() || length_of(title) > longest || printable(title) != title))
    throw bad_input(msg("a title needs from 1 to {} characters, on one line", longest));
  return title;
}

// A code with blanks in it, or a sentence, may come as several arguments.
std::string code_text(const cli::Arguments& arguments) {
  const std::vector<std::string> operands = arguments.operands(1, cli::Arguments::any_number);
  return join(operands, " ");
}

struct ShowChallenge {
  Challenge challenge;
  std::optional<Game> revealed;

  Outcome operator()(ui::Console& console) const {
    ui::Record record;
    if (console.format() == ui::Format::json) {
      record = ui::rules_fields(challenge.rules);
    } else {
      record.push_back({"rules", console.for_people() ? rules_and_list_in_words(challenge.rules)
                                                      : challenge.rules.full_name()});
    }
    record.push_back({"tries", challenge.tries});
    if (revealed)
      record.push_back(
          {"secret", ui::styled_code(console, revealed->notation(), revealed->secret)});
    const std::vector<std::string_view> terms = challenge.terms.names();
    // A plain challenge keeps the columns that it has always had.
    if (console.format() == ui::Format::json) {
      ui::append(record, {{"terms", ui::Value::list_of(terms)},
                          ui::guess_policy_field(challenge.terms.guess_policy)});
    } else if (!terms.empty()) {
      record.push_back({"terms", ui::translate(console.for_people()
                                                   ? terms_in_words(challenge.terms)
                                                   : joined({terms.begin(), terms.end()}, ","))});
    }
    ui::print_record(console, records::challenge, record,
                     formatted("{} {}", revealed ? "secret" : "", terms.empty() ? "" : "terms"));
    return Outcome::done;
  }
};

Outcome list_challenges(ui::Console& console) {
  const Store store = open_store(Store::Access::read);
  std::vector<std::pair<Store::KnownChallenge, ChallengeTitle>> known;
  for (const Store::KnownChallenge& each : store.known_challenges())
    known.emplace_back(each, store.title_of(each.code));
  std::ranges::stable_sort(known, [](const auto& a, const auto& b) {
    return std::tie(b.first.date, a.second) < std::tie(a.first.date, b.second);
  });
  ui::RecordList list(console, records::known_challenge);
  for (const auto& [challenge, title] : known) {
    const auto& [code, date, made, results] = challenge;
    const std::string shown = console.for_people() ? ui::title_in_words(title) : title.text;
    const std::vector<Store::OwnGame> own = store.own_games_on(code);
    const RulesName rules = parse_challenge(code).rules;
    list.add(
        {{"code", code},
         {"date", date ? ui::Value(format_day(day_of(local_time_of(*date)))) : ui::Value()},
         {"rules", console.for_people() ? ui::rules_in_words(rules) : rules.name()},
         {"made", made},
         {"state", ui::Word{own.empty() ? "unplayed" : name_in(state_names, own[0].game.state())}},
         {"results", results},
         {"title", shown.empty() ? ui::Value() : shown}});
  }
  list.finish();
  if (known.empty() && console.for_people())
    console.print_wrapped(ui::tr("There are no challenges yet; 'bulls challenge new' makes one."));
  return Outcome::done;
}

}  // namespace

Task challenge_new(cli::Arguments& arguments) {
  const ReadOptions reading = stated_reading(arguments);
  const Notation notation = reading.notation();
  NewChallenges task{.notation = notation,
                     .tries = reading.terms().tries.value_or(notation.rules().default_tries()),
                     .secrets = {},
                     .as_links = !arguments.has(flags::json) && arguments.has(flags::link),
                     .terms = {.guess_policy = reading.terms().guess_policy,
                               .no_easy = arguments.has(flags::no_easy),
                               .no_hints = arguments.has(flags::no_hints)},
                     .spelling = stated_spelling(arguments),
                     .title = stated_title(arguments)};
  const bool random = arguments.has(flags::random);
  for (const std::string& secret : arguments.operands(0, random ? 0 : 1))
    task.secrets.push_back(notation.parse_secret(secret));
  const auto count = arguments.number(flags::code_count, 1, 1'000'000);
  if (!random) return task;
  task.is_typed = false;
  // No secret comes again until all have come.
  for (std::set<Code> drawn; task.secrets.size() < count.value_or(1);) {
    if (drawn.size() == notation.rules().secret_count()) drawn.clear();
    const Code secret = secret_for_seed(notation.rules(), random_bits());
    if (drawn.insert(secret).second) task.secrets.push_back(secret);
  }
  return task;
}

Task challenge_play(cli::Arguments& arguments) {
  const auto name_in = [&](const cli::Flag& flag) {
    const std::optional<std::string> text = arguments.text(flag);
    return text ? std::optional(parse_player_name(*text)) : std::nullopt;
  };
  return PlayChallenge{.text = code_text(arguments),
                       .options = stated_session_options(arguments),
                       .wait = is_terminal(STDIN_FILENO) && arguments.has(flags::wait),
                       .name = name_in(flags::name),
                       .new_name = name_in(flags::rename),
                       .finder = ListFinder(arguments)};
}

Task challenge_show(cli::Arguments& arguments) {
  ShowChallenge show{parse_challenge(code_text(arguments)), std::nullopt};
  if (arguments.has(flags::reveal)) {
    Game& game = show.revealed.emplace(show.challenge.bare_game(word_lists()));
    game.spelling = game.spelling.overridden_by(stated_spelling(arguments));
  }
  return show;
}

Task challenge_results(cli::Arguments& arguments) {
  ShowResults task{.sources = arguments.operands(0, cli::Arguments::any_number),
                   .resources = stated_resources(arguments),
                   .rank_by = arguments.choice<RankBy>(flags::sort).value_or(RankBy::guesses),
                   .roster_path = arguments.text(flags::roster),
                   .finder = ListFinder(arguments)};
  if (arguments.has(flags::standings)) task.form = ShowResults::Form::standings;
  if (arguments.has(flags::grid)) task.form = ShowResults::Form::grid;
  if (task.roster_path == "-" && std::ranges::count(task.sources, "-") > 0)
    throw bad_input(msg("standard input cannot hold both the roster and the results"));
  if (task.sources.empty() && task.roster_path != "-" && input_is_waiting())
    arguments.warn(msg("standard input is not read; give - to find the codes in it"));
  return task;
}

Task challenge_list(cli::Arguments& /*arguments*/) {
  return list_challenges;
}

}  // namespace bulls
