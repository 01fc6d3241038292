#include <unistd.h>

#include "cmd/commands.hpp"
#include "cmd/solve/adviser.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/reading/answers.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

class Bot {
 public:
  Bot(ui::Console& console, Notation notation, const SolveOptions& options)
      : console_(console),
        notation_(std::move(notation)),
        adviser_(console, options),
        prompt_(console_),
        position_(notation_.rules()) {}

  void play() {
    if (with_person_) explain();
    while (!position_.is_won()) {
      const Advice advice = adviser_.advise(position_);
      show(advice);
      while (!listen(advice.guess)) {
      }
    }
    if (with_person_)
      console_.tell(
          ui::tr_n("Found in {} guess.", "Found in {} guesses.", position_.turns().size()));
  }

 private:
  void explain() {
    console_.tell(
        ui::tr("Think of a secret: {}. Answer each guess with its bulls and cows, such as 1,2. "
               "Type GUESS=ANSWER if you played something else, :undo to go back, or :quit.",
               notation_.describe_secrets()));
    if (console_.for_people() && notation_.uses_pegs())
      console_.say(ui::flowed(ui::peg_legend(console_, notation_), console_.width()));
  }

  void show(const Advice& advice) {
    if (!console_.is_interactive()) return adviser_.print(notation_, position_, advice);
    console_.say("");
    console_.say(ui::tr(
        "Guess {}: {}", position_.turns().size() + 1,
        console_.paint(ui::Style::bold, ui::code_for_people(console_, notation_, advice.guess))));
  }

  // False if the line has to be typed again.
  bool listen(Code guess) {
    const std::optional<std::string> line =
        prompt_.read(ui::tr("answer ({} left)> ", position_.size()));
    if (!line) throw Error(Failure::unfinished, msg("the input ended before the secret was found"));
    if (with_person_ && trim(*line) == ":quit") {
      throw Error(Failure::unfinished,
                  msg_n("stopped, with {} secret still possible",
                        "stopped, with {} secrets still possible", position_.size()));
    }
    if (with_person_ && trim(*line) == ":help") {
      explain();
      return false;
    }
    try {
      if (with_person_ && trim(*line) == ":undo") {
        undo();
      } else {
        take_answer(guess, trim(*line));
      }
      return true;
    } catch (const Error& error) {
      if (!with_person_) throw error.at(prompt_.place());
      console_.tell(ui::tr("error: {}", error.failure() == Failure::no
                                            ? msg("{}; answer again, or :undo", error.message())
                                            : error.message()));
      return false;
    }
  }

  void take_answer(Code guess, std::string_view text) {
    const Rules& rules = notation_.rules();
    // `B=1 C=2` is an answer, and has no guess in it.
    if (const std::size_t equals = text.find('=');
        equals != std::string_view::npos && !try_read_answer(text, rules.length)) {
      guess = notation_.parse_guess(text.substr(0, equals));
      text.remove_prefix(equals + 1);
    }
    if (position_.turns().size() == max_turns) throw too_many_turns();
    std::vector<WrittenAnswer> answers = answers_;
    answers.push_back(read_answer(text, rules.length));
    Habits habits;
    for (const WrittenAnswer& answer : answers) habits.add(answer.shows);
    std::vector<Turn> turns = position_.turns();
    turns.push_back({guess, answers.back().settle(habits, warnings_to(console_))});
    notation_.require_can_occur(turns.back());
    position_ = Position(rules, std::move(turns));
    answers_ = std::move(answers);
  }

  void undo() {
    if (position_.turns().empty()) throw bad_input(msg("there is nothing to undo"));
    answers_.pop_back();
    position_ =
        Position(notation_.rules(), {position_.turns().begin(), position_.turns().end() - 1});
  }

  ui::Console& console_;
  bool with_person_ = is_terminal(STDIN_FILENO);
  Notation notation_;
  Adviser adviser_;
  ui::Prompt prompt_;
  Position position_;
  std::vector<WrittenAnswer> answers_;
};

struct PlayGuesser {
  Notation notation;
  SolveOptions options;

  Outcome operator()(ui::Console& console) const try {
    Bot(console, notation, options).play();
    return Outcome::done;
  } catch (const ui::OutputClosed&) {
    return Outcome::unfinished;
  }
};

}  // namespace

Task solve_bot(cli::Arguments& arguments) {
  return PlayGuesser{stated_notation(arguments), {arguments, BookUse::all}};
}

}  // namespace bulls
