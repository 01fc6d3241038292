// `solve bot`, in which the solver guesses. This file has its game with a person.

#include <unistd.h>

#include "cmd/commands.hpp"
#include "cmd/live/live_board.hpp"
#include "cmd/solve/adviser.hpp"
#include "cmd/solve/bot/dialogue.hpp"
#include "cmd/solve/bot/program_bot.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

class Bot {
 public:
  Bot(ui::Console& console, const Notation& notation, const SolveOptions& options)
      : console_(console),
        options_(options),
        adviser_(console, options),
        deadline_(adviser_.deadline()),
        guesser_(notation, options.seconds_a_guess()),
        dialogue_(console, guesser_) {}

  void play() {
    if (std::unique_ptr<live::Screen> screen = live::Screen::open(console_)) {
      play_live(*screen);
      screen.reset();
      console_.say(lasting_board());
    } else {
      play_at_prompt();
    }
    if (!guesser_.is_won()) throw dialogue_.stopped();
    console_.flush();
    dialogue_.conclude(options_);
  }

 private:
  Code print_advice() {
    const Advice advice = adviser_.advise(guesser_.position(), deadline_);
    adviser_.print(guesser_.notation(), guesser_.position(), advice);
    return advice.guess;
  }

  void play_at_prompt() {
    ui::Prompt prompt(console_);
    console_.tell(dialogue_.title());
    console_.tell(BotDialogue::introduction());
    if (console_.for_people())
      console_.say(Board(console_, dialogue_.scene()).legend(console_.width()));
    while (!guesser_.is_won()) {
      const Code guess = ask_at_prompt();
      for (BotReply reply; !reply.changed_turns;) {
        const std::optional<std::string> line = prompt.read(dialogue_.prompt());
        if (!line) throw input_ended();
        deadline_ = adviser_.deadline();
        reply = dialogue_.hear(guess, *line);
        if (reply.leaves) return;
        if (reply.page) reply.words = reply.page(console_.width());
        for (const std::string& words : reply.words) console_.tell(words);
      }
    }
  }

  Code ask_at_prompt() {
    const bool can_guess = !guesser_.conflict();
    if (can_guess && !console_.is_interactive()) return print_advice();
    const Code guess = can_guess ? adviser_.advise(guesser_.position(), deadline_).guess : Code{};
    if (!console_.is_interactive()) {
      console_.tell(dialogue_.question(guess));
      return guess;
    }
    console_.say("");
    if (!guesser_.sheet().turns.empty())
      console_.say(Board(console_, dialogue_.scene()).turns(max_turns));
    console_.say_wrapped(dialogue_.question(guess));
    return guess;
  }

  void play_live(live::Screen& screen) {
    live::LiveBoard board(console_, screen);
    BotReply reply{.words = {BotDialogue::introduction()}, .changed_turns = true};
    Advice advice;
    while (!guesser_.is_won() && !reply.leaves) {
      const Farewell farewell(console_.encodable(ui::one_text(lasting_board())));
      if (reply.changed_turns && !guesser_.conflict()) advice = think(board);
      const live::Request request = board.next(content_for(reply, advice));
      reply = {.leaves = std::holds_alternative<live::Leave>(request)};
      if (const auto* place = std::get_if<NotebookPlace>(&request)) guesser_.cycle(*place);
      if (const auto* line = std::get_if<std::string>(&request))
        reply = dialogue_.hear(advice.guess, *line);
      if (reply.page) board.show_page(reply.page);
    }
  }

  // Cancelling it settles for the best guess so far.
  Advice think(live::LiveBoard& board) {
    const Position& position = guesser_.position();
    Advice advice;
    board.wait_for(
        [&](Deadline call_off) {
          advice = adviser_.solver_for(position).advise(position, adviser_.deadline(call_off));
        },
        content_saying({}));
    return advice;
  }

  [[nodiscard]] live::Content content_for(const BotReply& reply, const Advice& advice) const {
    ui::Lines lines;
    for (const std::string& words : reply.words)
      lines.push_back(reply.is_complaint ? console_.paint(ui::Style::red, words) : words);
    lines.push_back(dialogue_.question(advice.guess));
    if (advice.cut_short() && !guesser_.conflict())
      lines.back() += "  " + console_.paint(ui::Style::dim, ui::tr("(the best found; not exact)"));
    return content_saying(ui::one_text(lines));
  }

  [[nodiscard]] live::Content content_saying(std::string message) const {
    return {dialogue_.scene(),  dialogue_.title(),  dialogue_.status(),
            dialogue_.prompt(), std::move(message), true};
  }

  [[nodiscard]] ui::Lines lasting_board() const {
    return Board(console_, dialogue_.scene()).record(dialogue_.title());
  }

  ui::Console& console_;
  const SolveOptions& options_;
  Adviser adviser_;
  Deadline deadline_;  // For the next guess.
  Guesser guesser_;
  BotDialogue dialogue_;
};

struct PlayGuesser {
  BotTerms terms;
  SolveOptions options;

  Outcome operator()(ui::Console& console) const try {
    const bool is_for_a_person =
        is_terminal(STDIN_FILENO) && terms.protocol == Protocol::plain && !terms.reuses;
    if (is_for_a_person) {
      Bot(console, terms.reading.notation(), options).play();
    } else {
      ProgramBot(console, terms, options).play();
    }
    return Outcome::done;
  } catch (const ui::OutputClosed&) {
    return terms.reuses ? Outcome::done : Outcome::unfinished;
  }
};

}  // namespace

Task solve_bot(cli::Arguments& arguments) {
  PlayGuesser task{{stated_reading(arguments),
                    arguments.choice<Protocol>(flags::protocol).value_or(Protocol::plain),
                    arguments.has(flags::reuse)},
                   {arguments, BookUse::all}};
  if (task.terms.protocol == Protocol::plain || task.terms.reading.rules)
    static_cast<void>(task.terms.reading.notation());
  constexpr double within_the_contests_limit = 0.04;
  if (task.terms.protocol == Protocol::codingame && !task.options.seconds)
    task.options.seconds = within_the_contests_limit;
  return task;
}

}  // namespace bulls
