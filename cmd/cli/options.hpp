#pragma once

// The options that several commands share, each read and checked in one place.

#include <functional>

#include "cmd/cli/arguments.hpp"
#include "cmd/cli/list_finder.hpp"
#include "cmd/ui/console.hpp"
#include "core/game/saved_game.hpp"
#include "core/game_file/game_builder.hpp"
#include "core/rules/notation.hpp"
#include "core/solver/options.hpp"

namespace bulls {

// How a command ended, if not by an error. main.cpp turns both into exit statuses.
enum class Outcome {
  done,
  no,
  unfinished,
  partly_refused,  // Some input was bad, which has been said, and the rest was used.
};

// A command whose options have all been checked. It no longer sees the command line.
using Task = std::function<Outcome(ui::Console&)>;

std::optional<std::size_t> stated_threads(cli::Arguments& arguments);
Resources stated_resources(cli::Arguments& arguments);

Spelling stated_spelling(cli::Arguments& arguments);
// All that the flags say of a game's terms, and of how it is written.
ReadOptions stated_reading(cli::Arguments& arguments);
ReadOptions stated_reading(cli::Arguments& arguments, const ListFinder& finder);
std::optional<std::uint64_t> stated_seed(cli::Arguments& arguments);
// From --easy or --normal.
std::optional<Level> stated_level(cli::Arguments& arguments);
// From --hard or --candidates-only.
std::optional<StatedPolicy> stated_hard_policy(cli::Arguments& arguments);
GameFilter stated_filter(cli::Arguments& arguments);

// For a command that will neither read nor show a code.
void disregard_spelling(cli::Arguments& arguments);

// A file named on the command line; `-` is standard input.
LineReader open_operand(std::string_view path);
// The same for a file of games, which may be any form of export but the full one.
LineReader open_games(std::string_view path);
// As `import_games`, but a word list is also sought in the file itself.
void read_games(LineReader& lines, ReadOptions reading, const GameVisitor& visit);
// The only game in `lines`, for --from.
RecordedGame only_game_in(LineReader& lines, const ReadOptions& reading);

}  // namespace bulls
