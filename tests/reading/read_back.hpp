#pragma once

#include "core/reading/game_reader.hpp"
#include "tests/helpers.hpp"

namespace bulls {

struct Reading {
  std::string games;  // Each game's turns, with " | " between games.
  std::vector<std::string> warnings;
};

inline Reading read_all(std::string_view text, const ReadOptions& options) {
  Reading reading;
  std::vector<Message> games;
  LineReader lines(bytes_of(text), "file");
  GameReader reader(lines, options,
                    [&](const Message& m) { reading.warnings.push_back(m.render()); });
  while (const auto game = reader.next())
    games.emplace_back(Notation(game->rules).format(game->turns));
  reading.games = joined(games, " | ").render();
  return reading;
}

// The games, with a "!" in front for each warning.
inline std::string read_back(std::string_view text,
                             std::optional<NamedRules> rules = std::nullopt) {
  const Reading reading = read_all(text, {rules});
  return std::string(reading.warnings.size(), '!') + reading.games;
}

}  // namespace bulls
