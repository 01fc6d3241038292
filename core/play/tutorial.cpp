#include "core/play/tutorial.hpp"

namespace bulls {

// The lessons below reason about this secret. Each names the guess that it speaks of, since the
// player may have made another since. Those guesses are graded like any other, so none is costly.
Game tutorial_game() {
  return {Mode::play, {}, Notation({}).parse_secret("9104")};
}

Message next_lesson(const Game& game, bool has_keys) {
  const auto has_tried = [&](std::string_view guess) {
    return game.turn_of(game.notation().parse_guess(guess)).has_value();
  };
  const auto lacks = [&](Symbol digit, Notebook::Mark mark) {
    return game.notebook.mark(digit) != mark;
  };
  if (!has_tried("1234"))
    return msg(
        "The secret is four different digits, and each guess earns a clue. Type 1234, then Enter.");
  if (!has_tried("5236"))
    return msg(
        "1234 has one bull: a digit is in its place. And one cow: another is in the secret, but "
        "elsewhere. You are not told which. Keep two of them, and try 5236.");
  if (lacks(1, Notebook::Mark::present))
    return msg(
        "5236 got nothing, so the notebook has crossed out its digits. Then the two of 1234 are 1 "
        "and 4. Tick 1. {}",
        has_keys ? msg("Click it twice, or press Tab, Right, and Space twice.")
                 : msg("Type :mark 11, since each 1 changes the mark once."));
  if (lacks(4, Notebook::Mark::present))
    return msg("Now tick 4 as well. {}",
               has_keys ? msg("Click it twice, or move to it and press Space twice.")
                        : msg("Type :mark 44."));
  if (!has_tried("1478"))
    return msg("Now look for their places, and test two new digits. Try 1478.");
  if (lacks(7, Notebook::Mark::absent) || lacks(8, Notebook::Mark::absent))
    return msg("1478 has two of the secret's digits, and you know both. So cross out 7 and 8. {}",
               has_keys ? msg("Click each once, or press Tab, move to each and press Space.")
                        : msg("Type :mark 78."));
  if (game.notebook.cells_at(0)[1] != 'x')
    return msg("1478 has no bulls, so 1 is not in position 1. Cross out row 1 under 1. {}",
               has_keys ? msg("Click it twice, or move to it and press Space twice.")
                        : msg("Type :cell 1 11."));
  return msg(
      "So the bull of 1234 is the 4. The rest is yours: 0, 1 and 9 fill the first three places. {}",
      has_keys ? msg("Press ? if you are stuck.") : msg("Type :nudge if you are stuck."));
}

}  // namespace bulls
