// The games that `analyze` is pointed at, wherever they come from.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "cmd/ui/console.hpp"
#include "core/game/game.hpp"
#include "core/game/saved_game.hpp"
#include "core/game_file/game_builder.hpp"

namespace bulls {

// What a file or a code may leave unsaid.
struct GameDetails {
  std::optional<Day> date = std::nullopt;
  std::optional<Mode> mode = std::nullopt;
  std::optional<State> state = std::nullopt;
  std::optional<std::size_t> hints = std::nullopt;
};

// What a saved `Game` and a `RecordedGame` have in common. Neither can stand for the other: a file
// may have no secret, and a saved game has no lines. It lasts only while it is being visited.
struct GameToAnalyze {
  std::string_view id;  // It may be empty.
  GameTerms terms;      // Those in force.
  std::span<const Turn> turns;
  std::optional<Code> secret;  // If it is stated.
  Spelling spelling;
  std::function<Assistance()> assistance;
  std::function<std::string()> game_file;
  GameDetails details;
  // Only a result code has a player, whose name may be empty.
  std::optional<std::string> player = std::nullopt;
  bool is_exercise = false;
};

using AnalyzedGameVisitor = std::function<void(const GameToAnalyze&)>;

// Whether the operands are the turns of one game. A file of such a name comes first.
bool are_turns(std::span<const std::string> operands, const ReadOptions& reading);

struct Sources {
  void read_turns(ui::Console& console, const AnalyzedGameVisitor& visit) const;
  // A file of games or of result codes, `-`, or a result code. False if some codes were damaged.
  bool read(const std::string& source, ui::Console& console,
            const AnalyzedGameVisitor& visit) const;
  // The last finished one, unless `all` or `game_id` says otherwise.
  void read_saved(ui::Console& console, const AnalyzedGameVisitor& visit) const;

  std::vector<std::string> named;  // If there is none, and no turn, saved games are meant.
  std::vector<std::string> turns = {};
  bool all;
  std::optional<std::string> game_id;
  ReadOptions reading;
  bool reveal;
  GameFilter filter;  // For `all`.
};

Error no_finished_game();

}  // namespace bulls
