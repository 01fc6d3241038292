#pragma once

#include "core/importer/importer.hpp"
#include "tests/helpers.hpp"

namespace bulls {

// Each game's turns, with " | " between games.
inline std::string read_all(std::string_view text, const ReadOptions& options) {
  std::vector<Message> games;
  LineReader lines(bytes_of(text), "file");
  import_games(lines, options, [&](const RecordedGame& game) {
    games.emplace_back(Notation(game.rules()).format(game.turns));
  });
  return joined(games, " | ").render();
}

inline std::string read_back(std::string_view text,
                             std::optional<NamedRules> rules = std::nullopt) {
  return read_all(text, {.assumed = {.rules = rules}});
}

inline std::string read_or_refuse(std::string_view text, const ReadOptions& options = {}) try {
  return read_all(text, options);
} catch (const Error& error) {
  if (error.failure() != Failure::bad_input) throw;
  return "refused";
}

}  // namespace bulls
