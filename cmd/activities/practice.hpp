#pragma once

// Games outside the daily and the challenges, such as duels, puzzles and drills, and the ways to
// come by one.

#include "cmd/activities/session.hpp"
#include "core/play/exercises.hpp"
#include "core/store/store.hpp"

namespace bulls {

struct GameToPlay {
  SavedGame saved;  // A new game has no id yet.
  ui::Text notice = {};
};

// The store is null under --no-save, which only the ways that need none allow.
using GameSource = std::function<GameToPlay(ui::Console&, const Store*)>;

// A seed or a secret, as given before the rules are known.
struct StatedSecret {
  std::optional<std::uint64_t> seed = std::nullopt;
  std::optional<std::string> text = std::nullopt;

  [[nodiscard]] SecretChoice in(const Notation& notation) const;
};

GameSource source_of(const Game& game);
// The same, with a secret that is dealt when the game opens.
GameSource dealt_game(const Game& game);
// The last unfinished game, if `id` is empty.
GameSource resumed_game(std::string id);
// Each call gives the next puzzle.
GameSource puzzles(const NamedRules& rules, std::uint64_t seed, std::optional<std::size_t> stars);

struct RetriedGame {
  std::string id;                          // Empty for the last game.
  std::optional<std::size_t> stated_turn;  // Nothing for the costliest.
  StatedSecret secret;
  SessionOptions options;

  GameToPlay operator()(ui::Console& console, const Store* store) const;
};

// Throws if a game of so many `turns` has no such turn.
void require_turn(std::size_t turn, std::size_t turns);

// Plays the game that `open` gives, and then as many more as the player asks for.
struct Practice {
  SessionOptions options;
  GameSource open;
  std::optional<Store::Access> access;  // Nothing if saved games are to be left alone.
  bool opens_again = false;             // For another game, instead of making one like the last.

  Outcome operator()(ui::Console& console) const;
};

// Plays what was chosen on the ending of a daily game or a challenge, if anything.
void follow_next_step(ui::Console& console, const SessionOptions& options, const Game& game,
                      std::optional<live::NextStep> step);

// Sets up a duel. Each call gives another.
struct NewDuel {
  Game setting;  // Its rules and tries.
  Opponent opponent;
  // The secret that each side seeks. A terminal asks for those that people hold and have not given.
  std::array<std::optional<Code>, 2> secrets = {};
  std::array<PersonName, 2> names = {};
  std::optional<std::uint64_t> seed = std::nullopt;

  GameToPlay operator()(ui::Console& console, const Store* store);
};

// Asks for one move in each of the player's `count` costliest positions.
struct Drill {
  SessionOptions options;
  std::size_t count;
  std::uint64_t seed;

  Outcome operator()(ui::Console& console) const;
};

}  // namespace bulls
