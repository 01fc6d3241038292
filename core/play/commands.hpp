#pragma once

#include <array>
#include <string_view>

#include "core/support/message.hpp"

namespace bulls {

// Something other than a guess that can be typed during a game.
struct GameCommand {
  enum class Id { left, hint, mark, cell, notes, board, easy, normal, hard, giveup, quit, help };

  Id id;
  std::string_view name;
  std::string_view example;  // The bare name, if it takes no arguments.
  const char* help;
};

inline constexpr std::array<GameCommand, 12> game_commands{{
    {GameCommand::Id::left, ":left", ":left",
     translatable("Count the secrets that are still possible.")},
    {GameCommand::Id::hint, ":hint", ":hint",
     translatable("Ask the solver for its guess. Hints are recorded.")},
    {GameCommand::Id::mark, ":mark", ":mark 58",
     translatable("Cycle each symbol: unmarked, absent, present. So does %* (Shift+58); "
                  "BULLS_MARK_KEYS sets the keys.")},
    {GameCommand::Id::cell, ":cell", ":cell 2 5",
     translatable("Cycle symbol 5 at position 2: empty, ? (maybe), x (no).")},
    {GameCommand::Id::notes, ":notes", ":notes", translatable("Show the notebook.")},
    {GameCommand::Id::board, ":board", ":board", translatable("Show every turn.")},
    {GameCommand::Id::easy, ":easy", ":easy",
     translatable("Colours and unlimited tries. Before the first guess only.")},
    {GameCommand::Id::normal, ":normal", ":normal",
     translatable("Neither easy nor hard. Before the first guess only.")},
    {GameCommand::Id::hard, ":hard", ":hard",
     translatable("Only guesses that could be the secret. Before the first guess only.")},
    {GameCommand::Id::giveup, ":giveup", ":giveup",
     translatable("Lose the game, and see the secret.")},
    {GameCommand::Id::quit, ":quit", ":quit", translatable("Leave the game, to resume it later.")},
    {GameCommand::Id::help, ":help", ":help", translatable("Show help.")},
}};

}  // namespace bulls
