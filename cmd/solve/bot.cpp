// `solve bot`, in which the solver guesses.

#include <unistd.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cmd/activities/adviser.hpp"
#include "cmd/activities/computer_guesses.hpp"
#include "cmd/commands.hpp"
#include "cmd/solve/protocol.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/play/commands.hpp"
#include "core/play/guesser.hpp"
#include "core/support/text.hpp"
#include "core/verify/strategy_reader.hpp"

namespace bulls {
namespace {

struct BotSetup {
  ReadOptions reading;
  Protocol protocol;
  bool reuses;
  std::vector<Turn> turns = {};  // Every game starts from them.
};

// Plays against a program: a guess out and an answer in, in either protocol.
class ProgramBot {
 public:
  ProgramBot(ui::Console& console, const BotSetup& setup, const SolveOptions& options)
      : console_(console),
        setup_(setup),
        options_(options),
        adviser_(console, options),
        prompt_(console) {}

  void play();

 private:
  // False if the input ended before any answer.
  bool play_plain_game();
  // Takes the line with the length, and returns that of the next game, if there is one.
  std::optional<std::string> play_codingame(const std::string& length);
  std::optional<std::string> read_line();
  Guesser new_game(const GameTerms& terms);
  Code make_guess(const Guesser& guesser);
  void hear(Guesser& guesser, Code guess, std::string_view line);

  ui::Console& console_;
  const BotSetup& setup_;
  const SolveOptions& options_;
  Adviser adviser_;
  ui::Prompt prompt_;
  Deadline deadline_ = adviser_.deadline();  // For the next guess.
  // A run of games meets the same early positions again and again.
  std::optional<Guesser> opening_;
  GameTerms opening_terms_;
  std::map<std::string, Advice> advice_;
};

void ProgramBot::play() {
  if (setup_.protocol == Protocol::plain) {
    const bool is_answered = play_plain_game();
    if (!is_answered && !setup_.reuses) throw input_ended();
    while (is_answered && setup_.reuses && play_plain_game()) {
    }
    return;
  }
  std::optional<std::string> length = read_line();
  if (!length && !setup_.reuses) throw input_ended();
  while (length) length = play_codingame(*length);
}

bool ProgramBot::play_plain_game() {
  for (Guesser guesser = new_game(setup_.reading.terms_after(setup_.turns)); !guesser.is_won();) {
    const Code guess = make_guess(guesser);
    const std::optional<std::string> line = read_line();
    if (!line && guesser.sheet().turns.size() == setup_.turns.size()) return false;
    if (!line) throw input_ended();
    hear(guesser, guess, *line);
  }
  return true;
}

std::optional<std::string> ProgramBot::play_codingame(const std::string& length) {
  Guesser guesser = new_game(located(
      [&] { return prompt_.place(); },
      [&] {
        const auto number = parse_number<std::size_t>(trim(length));
        if (!number)
          throw bad_input(msg("expected the length of the secret, not {}", quote(length)));
        const GameTerms terms = GameTerms{codingame_rules(*number)}.with(setup_.reading.assumed);
        if (terms.rules.length != *number)
          throw bad_input(
              msg("the length is {}, but --rules says {}", *number, terms.rules.length));
        static_cast<void>(Notation(terms.rules, setup_.reading.spelling));
        return terms;
      }));
  const std::optional<std::string> first = prompt_.read();
  if (!first) throw input_ended();
  if (words(*first) != words(no_answer_yet))
    throw bad_input(
        msg("expected '{}' before the first guess, not {}", no_answer_yet, quote(*first)))
        .at(prompt_.place());

  while (!guesser.is_won()) {
    const Code guess = make_guess(guesser);
    std::optional<std::string> line = read_line();
    // Nothing follows a win, so the input ends or the next game's length comes.
    if (!line) {
      if (!guesser.position().may_be(guess)) throw input_ended();
      return std::nullopt;
    }
    if (parse_number<std::size_t>(trim(*line))) {
      if (setup_.reuses) return line;
      throw bad_input(msg("{} starts another game; --reuse allows that", quote(*line)))
          .at(prompt_.place());
    }
    hear(guesser, guess, *line);
  }
  return setup_.reuses ? read_line() : std::nullopt;
}

std::optional<std::string> ProgramBot::read_line() {
  std::optional<std::string> line = prompt_.read();
  deadline_ = adviser_.deadline();
  return line;
}

Guesser ProgramBot::new_game(const GameTerms& terms) {
  if (opening_ && opening_terms_ == terms) return *opening_;
  Guesser guesser(terms, setup_.reading.spelling, options_.seconds_a_guess());
  guesser.start_from(setup_.turns);
  if (setup_.reuses) {
    opening_.emplace(guesser);
    opening_terms_ = terms;
  }
  return guesser;
}

Code ProgramBot::make_guess(const Guesser& guesser) {
  constexpr std::size_t most_kept = 1 << 18;
  const Position& position = guesser.position();
  std::string key =
      guesser.notation().format(position.turns()) + ' ' + std::to_string(position.rules().length);
  for (const Code guess : guesser.skipped()) key += ' ' + guesser.notation().format(guess);
  if (advice_.size() == most_kept || options_.solver.method == Method::random) advice_.clear();
  auto known = advice_.find(key);
  if (known == advice_.end())
    known =
        advice_
            .emplace(key, adviser_.advise(guesser.terms(), position, deadline_, guesser.skipped()))
            .first;
  adviser_.print(guesser.terms(), guesser.notation(), position, known->second);
  return known->second.guess;
}

void ProgramBot::hear(Guesser& guesser, Code guess, std::string_view line) {
  const TypedCommand& skip = bot_commands.at(static_cast<std::size_t>(BotCommand::Id::skip)).typed;
  if (trim(line) == skip.names.english || trim(line) == skip.names[Language::french])
    return located([&] { return prompt_.place(); }, [&] { guesser.skip(guess); });
  located([&] { return prompt_.place(); }, [&] { guesser.answer(guess, trim(line)); });
  for (const Message& remark : guesser.remarks()) console_.print_diagnostic(remark);
}

struct PlayGuesser {
  BotSetup setup;
  SolveOptions options;

  Outcome operator()(ui::Console& console) const {
    const bool is_for_a_person =
        is_terminal(STDIN_FILENO) && setup.protocol == Protocol::plain && !setup.reuses;
    const GameTerms terms = terms_after(console, setup.reading, setup.turns);
    if (!setup.turns.empty() && terms.rules.is_win(setup.turns.back().answer))
      throw bad_input(msg("the game is already won, so there is no guess to make"));
    if (is_for_a_person) {
      guess_persons_secret(console, setup.reading.terms_after(setup.turns), setup.reading.spelling,
                           options, setup.turns);
    } else {
      ProgramBot(console, setup, options).play();
    }
    return Outcome::done;
  }
};

// Plays the strategy of a file, under the rules that it names.
struct PlayStrategy {
  std::string path;
  std::vector<std::string> turns;
  PlayGuesser bot;

  Outcome operator()(ui::Console& console) const {
    PlayGuesser playing = bot;
    ReadOptions& reading = playing.setup.reading;
    const std::vector<std::string_view> typed(turns.begin(), turns.end());
    LineReader lines = open_operand(path);
    const StrategyTree tree = read_strategy(lines, {.stated = reading.assumed,
                                                    .spelling = reading.spelling,
                                                    .turns = typed,
                                                    .resolver = reading.resolver,
                                                    .are_turns_played = true});
    NamedRules rules = tree.notation().rules();
    if (tree.answer_kind() == AnswerKind::colours) rules.answer_kind = tree.answer_kind();
    reading.assumed.rules = rules;
    playing.setup.turns = typed.empty() ? tree.start() : typed_turns(reading, typed);
    playing.options.given_strategy = &tree;
    return playing(console);
  }
};

}  // namespace

Task solve_bot(cli::Arguments& arguments) {
  const ListFinder finder(arguments);
  PlayGuesser task{{stated_reading(arguments, finder),
                    arguments.choice<Protocol>(flags::protocol).value_or(Protocol::plain),
                    arguments.has(flags::reuse)},
                   {arguments, BookUse::all}};
  const std::vector<std::string> operands = arguments.operands(
      0, task.setup.protocol == Protocol::plain ? cli::Arguments::any_number : 0);
  if (const std::optional<std::string> path = arguments.text(flags::strategy_file)) {
    if (path == "-")
      throw bad_input(msg("standard input is for the answers, so --strategy-file needs a file"));
    task.setup.reading.resolver = finder.keeping_to_flags();
    return PlayStrategy{*path, operands, task};
  }
  if (task.setup.protocol == Protocol::plain || task.setup.reading.assumed.rules)
    static_cast<void>(task.setup.reading.notation());
  if (!operands.empty())
    task.setup.turns = typed_turns(task.setup.reading,
                                   std::vector<std::string_view>(operands.begin(), operands.end()));
  constexpr double within_the_contests_limit = 0.04;
  if (task.setup.protocol == Protocol::codingame && !task.options.seconds)
    task.options.seconds = within_the_contests_limit;
  return task;
}

}  // namespace bulls
