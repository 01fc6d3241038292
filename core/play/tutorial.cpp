#include "core/play/tutorial.hpp"

namespace bulls {

// The lessons below reason about this secret. Each names the guess that it speaks of, since the
// player may have made another since.
Game tutorial_game() {
  return {Mode::play, {}, Notation({}).parse_secret("4271")};
}

Message next_lesson(const Game& game, bool has_keys) {
  const auto has_tried = [&](std::string_view guess) {
    return game.turn_of(game.notation().parse_guess(guess)).has_value();
  };
  if (!has_tried("1234"))
    return msg(
        "The secret is four different digits, and each guess earns a clue. Type 1234, then Enter.");
  if (!has_tried("5689")) {
    return msg(
        "1234 has one bull: a digit is in its place. Two cows: two more are in the secret, but "
        "elsewhere. You are not told which. Now try 5689.");
  }
  if (!has_tried("1230")) {
    return msg(
        "5689 has no bulls and no cows: the notebook has marked all four as out. Changing one "
        "digit at a "
        "time tells you about that digit, so try 1230.");
  }
  if (game.notebook.mark(0) != Notebook::Mark::absent) {
    return msg("Putting 0 for 4 lost a cow, so 4 is in the secret and 0 is out. {}",
               has_keys ? msg("To note that 0 is out, press Tab, then Space.")
                        : msg("To note that 0 is out, type :mark 0."));
  }
  if (game.notebook.mark(4) != Notebook::Mark::present) {
    return msg("Digits that are out fade in your guesses. Now mark 4 as in, with a +. {}",
               has_keys
                   ? msg("Move to it with the arrows and press Space twice, or click it twice.")
                   : msg("Type :mark 44, since each 4 changes the mark once."));
  }
  if (game.notebook.cells_at(3)[4] != 'x') {
    return msg(
        "That 4 was a cow, so it is not in position 4. The rows below are positions: put an x "
        "under 4 in row 4. {}",
        has_keys ? msg("Go down to it, and press Space twice.") : msg("Type :cell 4 44."));
  }
  return msg(
      "Only three of 1234 are in, so the last digit must be 7. The rest is yours: type a guess "
      "with 4, 7 and two of 1, 2 and 3. :hint helps if you are stuck.");
}

}  // namespace bulls
