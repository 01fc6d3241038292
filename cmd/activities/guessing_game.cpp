#include "cmd/activities/guessing_game.hpp"

#include <unistd.h>

#include "cmd/activities/adviser.hpp"
#include "cmd/activities/bot_dialogue.hpp"
#include "cmd/board/board.hpp"
#include "cmd/session/game_messages.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "cmd/views/analysis_view.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

class Bot {
 public:
  Bot(ui::Console& console, const GameTerms& terms, const Spelling& spelling,
      const SolveOptions& options)
      : console_(console),
        options_(options),
        adviser_(console, options),
        deadline_(adviser_.deadline()),
        guesser_(terms, spelling, options.seconds_a_guess()),
        dialogue_(console, guesser_) {}

  void play() {
    std::unique_ptr<live::Screen> screen = live::Screen::open(console_);
    const bool is_live = screen != nullptr;
    if (is_live) {
      play_live(*screen);
      screen.reset();
      console_.say(lasting_board());
    } else {
      play_at_prompt();
    }
    if (!guesser_.is_won()) throw dialogue_.stopped();
    console_.flush();
    console_.tell(
        ui::tr_n("Found in {} guess.", "Found in {} guesses.", guesser_.sheet().turns.size()));
    if (const auto analysis =
            console_.for_people() && !is_live ? dialogue_.analysis(options_) : std::nullopt) {
      console_.say("");
      ui::show_analysis(console_, guesser_.notation(), *analysis);
    }
  }

 private:
  Code print_advice() {
    const Advice advice = adviser_.advise(guesser_.terms(), guesser_.position(), deadline_);
    adviser_.print(guesser_.terms(), guesser_.notation(), guesser_.position(), advice);
    return advice.guess;
  }

  void play_at_prompt() {
    ui::Prompt prompt(console_);
    console_.tell(dialogue_.title());
    console_.tell(dialogue_.introduction());
    if (console_.for_people())
      console_.say(live::legend_of(console_.theme(), scene(), console_.width()));
    while (!guesser_.is_won()) {
      const Code guess = ask_at_prompt();
      for (BotReply reply; !reply.changed_turns;) {
        const std::optional<std::string> line = prompt.read(dialogue_.prompt());
        if (!line) throw input_ended();
        deadline_ = adviser_.deadline();
        reply = dialogue_.hear(guess, *line);
        if (reply.leaves) return;
        if (reply.page) reply.words = reply.page(console_.width());
        for (const ui::Text& words : reply.words) console_.tell(words);
      }
    }
  }

  Code ask_at_prompt() {
    const bool can_guess = !guesser_.conflict();
    if (can_guess && !console_.is_interactive()) return print_advice();
    const Code guess = can_guess
                           ? adviser_.advise(guesser_.terms(), guesser_.position(), deadline_).guess
                           : Code{};
    if (!console_.is_interactive()) {
      console_.tell(dialogue_.question(guess));
      return guess;
    }
    console_.say("");
    if (!guesser_.sheet().turns.empty()) console_.say(live::turn_table(console_.theme(), scene()));
    console_.say_wrapped(dialogue_.question(guess));
    return guess;
  }

  void play_live(live::Screen& screen) {
    live::Board board(screen, guesser_.notation(), typed_forms_of(bot_commands));
    BotReply reply{.words = {ui::tr("Think of {}. Click the key pegs that each guess earns, or "
                                    "type its answer, such as {}.",
                                    guesser_.notation().describe_secrets(),
                                    guesser_.notation().example_answer())}};
    Advice advice = think(board);
    while (!guesser_.is_won() && !reply.leaves) {
      const InterruptMessage interrupt_message(console_.encodable(ui::join(lasting_board(), "\n")));
      if (reply.changed_turns && !guesser_.conflict()) advice = think(board);
      const live::Request request = board.next(scene_for(reply, advice));
      reply = {.leaves = std::holds_alternative<live::request::Leave>(request)};
      if (const auto* note = std::get_if<live::request::CycleNote>(&request))
        guesser_.cycle(note->place);
      if (const auto* line = std::get_if<live::request::Line>(&request))
        reply = dialogue_.hear(advice.guess, line->text);
      if (const auto* answer = std::get_if<live::request::Answer>(&request))
        reply = dialogue_.hear(advice.guess, text_of(answer->pegs));
      if (std::holds_alternative<live::request::Help>(request))
        reply = dialogue_.hear(advice.guess, ":help");
      if (reply.page) live::show_page(screen, "", reply.page);
    }
    if (!guesser_.is_won()) return;
    live::EndingScene ending{scene(), {ui::tr("This game")}};
    live::SideScene& side = ending.board.sides[0];
    side.secret = side.turns.back().guess;
    side.headline = ui::tr("Found in {}", side.turns.size());
    side.analysis = dialogue_.analysis(options_);
    if (side.analysis)
      ending.summary.text =
          ui::analysis_in_brief(guesser_.notation(), *side.analysis, ui::tr("The computer"));
    live::EndingScreen(ending).run(screen);
  }

  // The answer that key pegs stand for, as it would be typed.
  [[nodiscard]] std::string text_of(const std::vector<live::KeyPeg>& pegs) const {
    Colors colors;
    for (std::size_t p = 0; p < pegs.size(); ++p)
      if (pegs[p] != live::KeyPeg::none)
        (pegs[p] == live::KeyPeg::bull ? colors.green : colors.yellow) |=
            static_cast<std::uint16_t>(1U << p);
    return guesser_.notation().format(
        type_of(guesser_.terms().answer_kind()).reduce(Answer::from_colors(colors), pegs.size()));
  }

  // Cancelling it settles for the best guess so far.
  Advice think(live::Board& board) {
    const Position& position = guesser_.position();
    const GameTerms terms = guesser_.terms();
    std::optional<Advice> advice;
    board.wait_for(
        [&](Deadline cancellation) {
          advice = adviser_.solver_for(terms).advise(position, adviser_.deadline(cancellation),
                                                     terms.tries_after(position.turns().size()));
        },
        scene());
    return advice.value();
  }

  [[nodiscard]] live::BoardScene scene() const { return dialogue_.scene(); }

  [[nodiscard]] live::BoardScene scene_for(const BotReply& reply, const Advice& advice) const {
    live::BoardScene shown = scene();
    ui::Lines lines = reply.words;
    if (guesser_.conflict()) lines.push_back(dialogue_.question(advice.guess));
    if (!guesser_.conflict()) shown.guess_to_answer = advice.guess;
    if (advice.cut_short() && !guesser_.conflict())
      lines.push_back(ui::tr("(the best found; not exact)"));
    const bool is_complaint = reply.is_complaint || guesser_.conflict();
    if (!is_complaint)
      lines.push_back(meaning_of_answers(console_, guesser_.terms().answer_kind()));
    shown.note = {"", ui::join(lines, "\n"), is_complaint ? live::Role::bad : live::Role::text};
    return shown;
  }

  [[nodiscard]] ui::Lines lasting_board() const {
    return live::lasting_record(console_.theme(), dialogue_.title(), scene(), console_.width());
  }

  ui::Console& console_;
  const SolveOptions& options_;
  Adviser adviser_;
  Deadline deadline_;  // For the next guess.
  Guesser guesser_;
  BotDialogue dialogue_;
};

}  // namespace

void guess_persons_secret(ui::Console& console, const GameTerms& terms, const Spelling& spelling,
                          const SolveOptions& options) {
  Bot(console, terms, spelling, options).play();
}

Error input_ended() {
  return {Failure::unfinished, msg("the input ended before the secret was found")};
}

}  // namespace bulls
