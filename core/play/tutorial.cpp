#include "core/play/tutorial.hpp"

#include "core/support/text.hpp"

namespace bulls {
namespace {

Message first_lesson_left(const Game& game, bool has_keys) {
  const auto has_tried = [&](std::string_view guess) {
    return game.turn_of(game.notation().parse_guess(guess)).has_value();
  };
  const auto lacks = [&](Symbol digit, Notebook::Mark mark) {
    return game.notebook.mark(digit) != mark;
  };
  if (!has_tried("1234"))
    return msg(
        "The secret is four different digits, and each guess earns a clue. Type 1234, then Enter.");
  if (!has_tried("1356"))
    return msg(
        "1234 has one bull: a digit is in its place. And one cow: another is in the secret, but "
        "elsewhere. You are not told which. Test two of them: try 1356.");
  if (lacks(2, Notebook::Mark::present))
    return msg(
        "1356 got nothing, so the notebook has crossed out its digits. Then the two of 1234 are 2 "
        "and 4. Tick 2. {}",
        has_keys ? msg("Click it twice, or press Tab, go to it and press Space twice.")
                 : msg("Type :mark 22, since each 2 changes the mark once."));
  if (lacks(4, Notebook::Mark::present))
    return msg("Now tick 4 as well. {}",
               has_keys ? msg("Click it twice, or go to it in the notebook and press Space twice.")
                        : msg("Type :mark 44."));
  if (!has_tried("4278"))
    return msg("Now look for their places, and test two new digits. Try 4278.");
  if (lacks(7, Notebook::Mark::absent) || lacks(8, Notebook::Mark::absent))
    return msg("4278 has two of the secret's digits, and you know both. So cross out 7 and 8. {}",
               has_keys ? msg("Click each once, or press Tab, move to each and press Space.")
                        : msg("Type :mark 78."));
  if (game.notebook.cells_at(1)[2] != 'x')
    return msg("4278 has no bulls, so 2 is not in position 2. Cross out row 2 under 2. {}",
               has_keys ? msg("Click it twice, or go to it in the notebook and press Space twice.")
                        : msg("Type :cell 2 22."));
  return msg(
      "So the bull of 1234 is the 4. The rest is yours: 0, 2 and 9 fill the first three places. {}",
      has_keys ? msg("Press ? if you are stuck.") : msg("Type :nudge if you are stuck."));
}

}  // namespace

// The lessons reason about this secret. Each names the guess that it speaks of, since the
// player may have made another since. Those guesses are graded like any other, and each is best.
Game tutorial_game() {
  return {Mode::play, {}, Notation({}).parse_secret("9024")};
}

Message next_lesson(const Game& game, bool has_keys) {
  const Message lesson = first_lesson_left(game, has_keys);
  const bool has_left_the_lessons =
      !game.turns.empty() && !game.has_own_notes() &&
      !is_among(game.notation().format(game.turns.back().guess), "1234 1356 4278");
  return has_left_the_lessons ? msg("You may play your own guesses. The lesson waits: {}", lesson)
                              : lesson;
}

}  // namespace bulls
