#include "cmd/activities/computer_guesses.hpp"

#include <algorithm>

#include "cmd/activities/adviser.hpp"
#include "cmd/activities/contrast.hpp"
#include "cmd/activities/game_messages.hpp"
#include "cmd/board/board.hpp"
#include "cmd/board/plain_board.hpp"
#include "cmd/reports/analysis.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/system/signals.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/play/guesser.hpp"
#include "core/support/overloaded.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::tr;

// What comes of one line from the person who holds the secret.
struct Reply {
  ui::Lines words = {};
  bool is_complaint = false;
  std::function<ui::Lines(std::size_t width)> page = nullptr;  // For a reply that is longer.
  bool needs_guess = false;
  bool leaves = false;
};

std::string with_way_out(const Message& conflict) {
  return tr(
      "error: {}",
      msg("{}; ':secret CODE' finds the wrong answer, and :edit or :undo mends it", conflict));
}

// The same dialogue runs on a live board and at the prompt, since a click stands for a line.
class GuessingGame {
 public:
  GuessingGame(ui::Console& console, const GameTerms& terms, const Spelling& spelling,
               const SolveOptions& options, std::span<const Turn> turns)
      : console_(console),
        options_(options),
        adviser_(console, options),
        deadline_(adviser_.deadline()),
        guesser_(terms, spelling, options.seconds_a_guess()),
        prompt_(console) {
    guesser_.start_from(turns);
    if (console.for_people()) recall_contrast(console);
    screen_ = live::Screen::open(console);
    if (screen_) board_.emplace(*screen_, notation(), typed_forms_of(bot_commands));
  }

  void play() {
    for (Reply reply = introduce(); !guesser_.is_won() && !reply.leaves;) {
      std::optional<InterruptMessage> farewell;
      if (board_) farewell.emplace(console_.encodable(ui::join(record(), "\n")));
      if (reply.needs_guess) board_ ? guess_on_board() : guess_at_prompt();
      reply = hear(board_ ? line_from_board(reply) : line_from_prompt());
      show(reply);
    }
    conclude();
  }

 private:
  [[nodiscard]] const Notation& notation() const { return guesser_.notation(); }
  [[nodiscard]] const std::vector<Turn>& turns() const { return guesser_.sheet().turns; }
  [[nodiscard]] SecretCount left() const { return guesser_.counts().back(); }
  [[nodiscard]] bool is_of_words() const {
    return are_words_in_colours(notation().rules(), notation().rules().answer_kind);
  }
  [[nodiscard]] ui::Text code(Code shown) const {
    return ui::styled_code(console_, notation(), shown);
  }

  [[nodiscard]] live::BoardScene scene() const {
    const std::span<const SecretCount> counts = guesser_.counts();
    return {.notation = notation(),
            .sides = {{is_of_words() ? tr("Advice") : tr("You hold the secret"),
                       turns(),
                       {counts.begin(), counts.end()}}},
            .answer_kind = guesser_.sheet().terms.answer_kind(),
            .notebook = guesser_.sheet().notebook,
            .input = guesser_.is_won() ? live::RowInput::nothing : live::RowInput::answer,
            .way_out = tr("leave")};
  }
  [[nodiscard]] ui::Text title() const {
    return title_with_rules(is_of_words() ? msg("Advice") : msg("Think of a secret"), notation());
  }
  [[nodiscard]] ui::Lines record() const {
    return live::lasting_record(console_.theme(), title(), scene(), console_.width());
  }
  [[nodiscard]] std::string how_to_answer() const {
    return tr(
        "Answer each guess with {}, such as {}. Type GUESS=ANSWER if you played something else, or "
        ":help.",
        msg(type_of(notation().rules().answer_kind).what_it_tells), notation().example_answer());
  }

  [[nodiscard]] std::string how_to_take_advice() const {
    return tr(
        "Play this word, or type the one that you played. Then click each tile until it has "
        "its colour, or type them all, as in {}",
        notation().example_answer());
  }

  Reply introduce() {
    if (board_ && is_of_words()) return {.needs_guess = true};
    if (board_)
      return {.words = {tr("Think of {}. Click the key pegs that each guess earns, or type its "
                           "answer, such as {}.",
                           notation().describe_secrets(), notation().example_answer())},
              .needs_guess = true};
    console_.print_to_stderr(title());
    console_.print_to_stderr(how_to_answer());
    if (console_.for_people())
      console_.print(live::legend_of(console_.theme(), scene(), console_.width()));
    return {.needs_guess = true};
  }

  // Cancelling the search settles for the best guess so far.
  void guess_on_board() {
    if (guesser_.conflict()) return;
    const auto search = [&](Deadline cancellation) {
      advice_ = adviser_.search(guesser_.terms(), guesser_.position(),
                                adviser_.deadline(cancellation), guesser_.skipped());
    };
    board_->wait_for(search, scene());
  }

  void guess_at_prompt() {
    const std::optional<Message>& conflict = guesser_.conflict();
    if (!conflict)
      advice_ =
          adviser_.advise(guesser_.terms(), guesser_.position(), deadline_, guesser_.skipped());
    if (!console_.is_interactive())
      return conflict ? console_.print_to_stderr(with_way_out(*conflict))
                      : adviser_.print(guesser_.terms(), notation(), guesser_.position(), *advice_);
    console_.print("");
    if (!turns().empty()) console_.print(live::turn_table(console_.theme(), scene()));
    console_.print_wrapped(
        conflict ? with_way_out(*conflict)
                 : tr("Guess {}: {}", turns().size() + 1, ui::bold(code(advice_->guess))));
  }

  std::string line_from_prompt() {
    const std::optional<std::string> line =
        prompt_.read(tr("answer ({} left)> ", ui::count_in_brief(left())));
    if (!line) throw input_ended();
    deadline_ = adviser_.deadline();
    return *line;
  }

  // Shows the last reply in the note, and returns the line that the next request stands for.
  std::string line_from_board(const Reply& last) {
    live::BoardScene shown = scene();
    ui::Lines lines = last.words;
    if (const std::optional<Message>& conflict = guesser_.conflict()) {
      lines.emplace_back(with_way_out(*conflict));
    } else {
      shown.guess_to_answer = advice_->guess;
      constexpr std::size_t most_listed = 200;
      if (is_of_words() && left().value <= most_listed)
        shown.secrets_left = guesser_.position().known_secrets();
      if (advice_->cut_short()) lines.emplace_back(tr("(the best found; not exact)"));
    }
    const bool is_complaint = last.is_complaint || guesser_.conflict();
    if (!is_complaint)
      lines.emplace_back(is_of_words() ? how_to_take_advice()
                                       : meaning_of_answers(console_.theme(), guesser_.terms()));
    shown.note = {"", ui::join(lines, "\n"), is_complaint ? live::Role::bad : live::Role::text};

    namespace asked = live::request;
    return std::visit(Overloaded{
                          [](const asked::Line& line) { return line.text; },
                          [&](const asked::Answer& answer) { return text_of(answer.pegs); },
                          [&](const asked::CycleNote& note) {
                            guesser_.cycle(note.place);
                            return std::string();
                          },
                          [&](asked::SwitchContrast) {
                            switch_contrast(console_);
                            return std::string();
                          },
                          [](asked::Help) { return std::string(":help"); },
                          [](asked::Leave) { return std::string(":quit"); },
                          [](const auto& /*for_a_guesser*/) { return std::string(); },
                      },
                      board_->next(shown));
  }

  // The answer that key pegs stand for, as it would be typed.
  [[nodiscard]] std::string text_of(const std::vector<live::KeyPeg>& pegs) const {
    Colors colors;
    for (std::size_t p = 0; p < pegs.size(); ++p)
      if (pegs[p] != live::KeyPeg::none)
        (pegs[p] == live::KeyPeg::bull ? colors.green : colors.yellow) |=
            static_cast<std::uint16_t>(1U << p);
    return notation().format(
        guesser_.terms().answer_type().reduce(Answer::from_colors(colors), pegs.size()));
  }

  // A word alone is one that was played in place of the advice. Its colours are still to come.
  [[nodiscard]] std::optional<Code> other_word_in(std::string_view line) const {
    const std::string folded = notation().fold_line(line);
    const std::optional<Code> word = is_of_words() ? notation().parse_plain(folded) : std::nullopt;
    const bool is_marks = answer_in_marks(tokenize(folded), style_of(notation())).has_value();
    return word && (!is_marks || notation().rules().is_guess(*word)) ? word : std::nullopt;
  }

  // `line` is a command, or the answer to the last guess.
  Reply hear(std::string_view line) try {
    line = trim(line);
    if (line.empty()) return {};
    if (line.starts_with(':')) return obey(line);
    if (const std::optional<Code> word = other_word_in(line)) {
      advice_ = Advice{{0, std::nullopt, Stop::heuristic}, *word};
      if (board_) return {};
      return {.words = {tr("Now type the colours of {}.", code(*word))}};
    }
    guesser_.answer(advice_->guess, line);
    Reply reply{.needs_guess = true};
    for (const Message& remark : guesser_.remarks())
      reply.words.emplace_back(tr("note: {}", remark));
    return reply;
  } catch (const Error& error) {
    const bool is_conflict = error.failure() == Failure::no;
    // A conflict that remains is shown in place of the next guess, so it is not said twice.
    if (is_conflict && guesser_.conflict()) return {.needs_guess = true};
    return {
        .words = {is_conflict ? with_way_out(error.message()) : tr("error: {}", error.message())},
        .is_complaint = true};
  }

  Reply obey(std::string_view line) {
    const auto [index, rest] = find_command(line, typed_forms_of(bot_commands));
    switch (bot_commands.at(index).id) {
      case BotCommand::Id::edit:
        guesser_.edit(rest);
        return {.needs_guess = true};
      case BotCommand::Id::undo:
        guesser_.undo();
        return {.needs_guess = true};
      case BotCommand::Id::skip:
        guesser_.skip(advice_->guess);
        return {.needs_guess = true};
      case BotCommand::Id::secret:
        return wrong_answers_for(parse_secret_from_elsewhere(notation(), rest));
      case BotCommand::Id::list:
        return {.page = [this](std::size_t width) { return secrets_left(width); }};
      case BotCommand::Id::help:
        return {.page = [this](std::size_t width) { return help(width); }};
      case BotCommand::Id::quit:
        break;
    }
    return {.leaves = true};
  }

  [[nodiscard]] Reply wrong_answers_for(Code secret) const {
    ui::Lines lines;
    for (const auto& [number, given, right] : guesser_.wrong_answers(secret))
      lines.push_back(tr("Turn {}: {} earns {}, not {}. Type :edit {} {}", number,
                         code(given.guess), ui::answer_for_player(notation(), right),
                         ui::answer_for_player(notation(), given.answer), number,
                         notation().format(right)));
    if (lines.empty()) lines.push_back(tr("Every answer is right for {}.", code(secret)));
    constexpr std::size_t most_beside_a_board = 3;
    if (lines.size() <= most_beside_a_board) return {lines};
    return {.page = [lines](std::size_t /*width*/) { return lines; }};
  }

  [[nodiscard]] ui::Lines secrets_left(std::size_t width) const {
    constexpr std::size_t most_shown = 500;
    const SecretCount count = left();
    const Secrets& known = guesser_.position().known_secrets();
    std::vector<ui::Text> codes;
    for (std::size_t i = 0; i < std::min<std::uint64_t>({count.value, known.size(), most_shown});
         ++i)
      codes.push_back(code(known[i]));
    if (count.value > codes.size())
      codes.emplace_back(
          tr("and {} more", ui::count_in_brief({count.value - codes.size(), count.is_exact})));
    ui::Lines lines{ui::translate(ui::possible_secrets_in_words(count))};
    ui::append(lines, ui::flowed(codes, width));
    return lines;
  }

  [[nodiscard]] ui::Lines help(std::size_t width) const {
    ui::Lines lines = ui::wrapped(how_to_answer(), width);
    ui::append(lines, live::legend_of(console_.theme(), scene(), width));
    lines.emplace_back();
    std::vector<TypedCommand> commands = typed_forms_of(bot_commands);
    const std::string edit_example = "2 " + notation().example_answer();
    commands.at(static_cast<std::size_t>(BotCommand::Id::edit)).example = edit_example;
    ui::append(lines, command_help(commands, width));
    return lines;
  }

  // A board shows the words of a reply with its next question.
  void show(const Reply& reply) {
    if (!board_) {
      for (const ui::Text& line : reply.page ? reply.page(console_.width()) : reply.words)
        console_.print_to_stderr(line);
    } else if (reply.page) {
      live::show_page(*screen_, "", reply.page);
    }
  }

  // A game that had two kinds of answer has no par, and so no analysis.
  [[nodiscard]] std::optional<Analysis> analysis() const {
    const AnswerKind kind = guesser_.terms().answer_kind();
    if (std::ranges::any_of(turns(), [&](const Turn& turn) { return turn.answer.kind != kind; }))
      return std::nullopt;
    return Analyst(options_.resources, BookUse::all).analyze_quickly(guesser_.terms(), turns());
  }

  [[nodiscard]] live::EndingScene ending() const {
    live::EndingScene ending{.board = scene(), .summary = {tr("This game")}};
    live::SideScene& side = ending.board.sides[0];
    side.secret = side.turns.back().guess;
    side.headline = tr("Found in {}", side.turns.size());
    side.analysis = analysis();
    if (side.analysis)
      ending.summary.text =
          ui::analysis_in_brief(notation(), *side.analysis,
                                is_of_words() ? std::nullopt : std::optional(tr("The computer")));
    return ending;
  }

  void conclude() {
    const bool was_live = board_.has_value();
    if (was_live) {
      if (guesser_.is_won()) {
        std::optional<live::EndingScreen> last;
        board_->finish(scene(), [&] { last.emplace(ending()); });
        last.value().run(*screen_);
      }
      board_.reset();
      screen_.reset();
      console_.print(record());
    }
    if (!guesser_.is_won())
      throw Error(Failure::unfinished, msg_n("stopped, with {1} secret still possible",
                                             "stopped, with {1} secrets still possible",
                                             left().value, ui::count_in_brief(left())));
    console_.flush();
    console_.print_to_stderr(
        ui::tr_n("Found in {} guess.", "Found in {} guesses.", turns().size()));
    if (const auto grades = console_.for_people() && !was_live ? analysis() : std::nullopt) {
      console_.print("");
      ui::show_analysis(console_, notation(), *grades);
    }
  }

  ui::Console& console_;
  const SolveOptions& options_;
  Adviser adviser_;
  Deadline deadline_;  // For the next guess at the prompt.
  Guesser guesser_;
  std::optional<Advice> advice_;  // It holds the guess that waits for an answer.
  ui::Prompt prompt_;
  std::unique_ptr<live::Screen> screen_;
  std::optional<live::Board> board_;  // Nothing at the prompt.
};

}  // namespace

void guess_persons_secret(ui::Console& console, const GameTerms& terms, const Spelling& spelling,
                          const SolveOptions& options, std::span<const Turn> turns) {
  GuessingGame(console, terms, spelling, options, turns).play();
}

Error input_ended() {
  return {Failure::unfinished, msg("the input ended before the secret was found")};
}

}  // namespace bulls
