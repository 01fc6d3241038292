#pragma once

#include <array>
#include <string_view>

#include "core/support/message.hpp"

namespace bulls {

// Something other than a guess that can be typed during a game.
struct GameCommand {
  std::string_view name;
  std::string_view example;  // The bare name, if it takes no arguments.
  const char* help;
};

inline constexpr std::array<GameCommand, 11> game_commands{{
    {":left", ":left", translatable("Count the secrets that are still possible.")},
    {":hint", ":hint", translatable("Ask the solver for its guess. Hints are recorded.")},
    {":mark", ":mark 58",
     translatable("Cycle each symbol: unmarked, absent, present. So does %* (Shift+58); "
                  "BULLS_MARK_KEYS sets the keys.")},
    {":cell", ":cell 2 5", translatable("Cycle symbol 5 at position 2: empty, ? (maybe), x (no).")},
    {":notes", ":notes", translatable("Show the notebook.")},
    {":board", ":board", translatable("Show every turn.")},
    {":easy", ":easy", translatable("Colours and unlimited tries. Before the first guess only.")},
    {":normal", ":normal", translatable("Bulls and cows only. Before the first guess only.")},
    {":giveup", ":giveup", translatable("Lose the game, and see the secret.")},
    {":quit", ":quit", translatable("Leave the game, to resume it later.")},
    {":help", ":help", translatable("Show help.")},
}};

}  // namespace bulls
