#include "core/coach/puzzle.hpp"

#include <atomic>

#include "cmd/board/plain_board.hpp"
#include "cmd/commands.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/reports/puzzle_page.hpp"
#include "cmd/reports/reasoning.hpp"
#include "cmd/reports/record_fields.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "core/game_file/recorded_game.hpp"
#include "core/support/format.hpp"

namespace bulls {
namespace {

enum class PuzzleFormat { text, html };

struct MakePuzzles {
  Notation notation;
  std::optional<std::size_t> stars;
  std::size_t count;
  std::uint64_t seed;
  std::optional<PuzzleFormat> format;
  bool reveals;
  std::string symbol_flags;  // Those that were given for the words, the alphabet or the palette.

  Outcome operator()(ui::Console& console) const {
    PuzzleMaker maker(notation.rules(), seed);
    const bool is_shown = console.for_people() && !format;
    std::vector<Puzzle> puzzles;
    std::vector<std::vector<std::string>> answers;
    {
      std::atomic<std::size_t> made = 0;
      const ui::Progress progress(
          console, [&] { return ui::tr_n("Made {} puzzle", "Made {} puzzles", made.load()); });
      for (; made < count; ++made) {
        puzzles.push_back(maker.next(stars));
        if (reveals && (is_shown || format == PuzzleFormat::html))
          answers.push_back(
              ui::ArgumentWriter{notation, puzzles.back().clues, ui::Numbered::clues}.sentences(
                  maker.worked_answer(puzzles.back())));
      }
    }
    if (format == PuzzleFormat::html) {
      const std::string origin =
          ui::tr("For the same puzzles with worked answers: {}", command_line() + " --reveal");
      console.write(ui::puzzle_page(notation, puzzles, answers, origin));
      if (!reveals) console.print_to_stderr(origin);
    } else if (is_shown) {
      show(console, puzzles, answers);
    } else {
      for (const Puzzle& puzzle : puzzles) {
        if (console.format() == ui::Format::json) {
          ui::print_json(console, record_of(puzzle));
        } else {
          console.write(game_file_of(puzzle));
        }
      }
    }
    return Outcome::done;
  }

  // What makes the same puzzles again.
  [[nodiscard]] std::string command_line() const {
    std::string line = formatted("bulls challenge puzzle --rules {} --count {} --seed {}",
                                 notation.rules().full_name(), count, seed);
    if (stars) line += formatted(" --stars {}", *stars);
    return line + symbol_flags;
  }

  [[nodiscard]] ui::Record record_of(const Puzzle& puzzle) const {
    ui::Value::List clues;
    for (const Turn& clue : puzzle.clues) clues.emplace_back(ui::turn_fields(notation, clue));
    ui::Record record = ui::rules_fields(notation.rules());
    ui::append(record, {{"stars", puzzle.stars}, {"clues", clues}});
    if (reveals) record.push_back({"secret", notation.format(puzzle.secret)});
    return record;
  }

  [[nodiscard]] std::string game_file_of(const Puzzle& puzzle) const {
    std::string text = game_heading({notation.rules()}) + formatted("# stars: {}\n", puzzle.stars);
    if (reveals) text += formatted("secret: {}\n", notation.format(puzzle.secret));
    for (const Turn& clue : puzzle.clues) text += game_row(notation, clue);
    return text + '\n';
  }

  void show(ui::Console& console, std::span<const Puzzle> puzzles,
            std::span<const std::vector<std::string>> answers) const {
    const ui::Theme theme = console.theme();
    live::BoardScene scene{.notation = notation, .sides = {{}}};
    console.print_wrapped(ui::tr("{}: {}", ui::tr("Find the secret"), notation.describe_secrets()));
    console.print(live::legend_of(theme, scene, console.width()));
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      scene.sides[0].turns = puzzles[i].clues;
      console.print("");
      console.print(ui::bold(ui::tr("Puzzle {}", i + 1)) + " " +
                    ui::repeated(theme.glyph("★", "*"), puzzles[i].stars));
      console.print("");
      if (!puzzles[i].clues.empty()) {
        console.print(live::turn_table(theme, scene));
        console.print("");
      }
      if (!reveals) continue;
      for (const std::string& sentence : answers[i]) console.print_wrapped(sentence);
      console.print(
          ui::tr("The secret is {}.", ui::styled_code(console, notation, puzzles[i].secret)));
    }
    if (!reveals)
      console.print_wrapped(
          ui::tr("For the worked answers, run this again with '--seed {} --reveal'.", seed));
  }
};

}  // namespace

Task challenge_puzzle(cli::Arguments& arguments) {
  constexpr std::uint64_t seeds_easy_to_type = 1'000'000'000;
  std::string symbol_flags;
  for (const cli::Flag* flag :
       cli::word_list_flags() + cli::Flags{&flags::alphabet, &flags::palette})
    if (const std::optional<std::string> value = arguments.text(*flag))
      symbol_flags += ' ' + flag->spelling() + ' ' + shell_word(*value);
  return MakePuzzles{.notation = stated_reading(arguments).notation(),
                     .stars = arguments.number(flags::stars, 1, most_stars),
                     .count = arguments.number(flags::puzzle_count, 1, 100'000).value_or(1),
                     .seed = stated_seed(arguments).value_or(random_bits() % seeds_easy_to_type),
                     .format = arguments.choice<PuzzleFormat>(flags::puzzle_format),
                     .reveals = arguments.has(flags::reveal_answers),
                     .symbol_flags = symbol_flags};
}

}  // namespace bulls
