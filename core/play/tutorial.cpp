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
  if (!has_tried("1230"))
    return msg(
        "5689 got nothing, so all four digits are out, and the notebook has marked them. Now "
        "change one digit of your first guess: try 1230.");
  if (game.notebook.mark(0) != Notebook::Mark::absent)
    return msg("Compare turns 1 and 3. Putting 0 for 4 lost a cow, so 4 is in and 0 is out. {}",
               has_keys ? msg("Click 0 in the notebook, or press Tab, then Space.")
                        : msg("To note that 0 is out, type :mark 0."));
  if (game.notebook.mark(4) != Notebook::Mark::present)
    return msg("Digits that are out fade. Now mark 4 as in. {}",
               has_keys ? msg("Click it twice, or move to it and press Space twice.")
                        : msg("Type :mark 44, since each 4 changes the mark once."));
  if (!has_tried("0789"))
    return msg("Beside digits that are out, a new one is tested alone. Try 0789.");
  if (game.notebook.cells_at(1)[7] != 'x')
    return msg(
        "Count: one digit of 0789 is in, and 0, 8 and 9 are out, so it is 7. With no bulls, 7 is "
        "not in position 2. Cross out row 2 under 7. {}",
        has_keys ? msg("Click it twice, or move to it and press Space twice.")
                 : msg("Type :cell 2 77."));
  if (!has_tried("4570")) return msg("Now look for the places of 4 and 7. Try 4570.");
  return msg(
      "4570 has no cows, so its 4 and 7, which are in, are in place. The rest is yours: the other "
      "two are among 1, 2 and 3. {}",
      has_keys ? msg("Press ? if you are stuck.") : msg("Type :nudge if you are stuck."));
}

}  // namespace bulls
