#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/support/message.hpp"

namespace bulls {

enum class Mode { play, daily, archive, challenge, retry, replay, drill, puzzle, duel };

// How one way to play behaves. A mode is a row of `all_modes`, and a function that starts such a
// game. Other code asks the row, and does not compare modes.
struct ModeTraits {
  std::string_view name;  // As programs see it, and as it is stored.
  const char* title;
  // What a player is told before the first guess, if the mode needs explaining.
  const char* introduction = nullptr;
  bool is_exercise = false;       // It starts from given turns.
  bool is_in_statistics = false;  // Those of `archive stats`, and not the daily streak.
  bool has_daily_number = false;
  bool counts_for_streak = false;   // It is played on its own day, whose first ending stands.
  bool has_challenge_code = false;  // It ends in a result code, and cannot be deleted.
  bool has_second_side = false;     // A game file holds only the first.
  bool has_one_try = false;
  bool has_worked_answer = false;  // Its given turns are clues, and it ends with their solution.
  bool is_coached = false;         // Each move is graded as it is made, and counts as a hint.
  bool is_graded_at_end = false;   // Its one move is graded and explained, which is no help.
  bool remembers_level = false;    // It starts at the level that the player last chose.
  bool can_be_retried = false;     // `play --retry` may take it for the last game.
  bool can_be_passed_on = false;   // `:challenge` makes a code from its secret.
};

inline constexpr std::array all_modes{
    ModeTraits{.name = "play",
               .title = translatable("Practice"),
               .is_in_statistics = true,
               .remembers_level = true,
               .can_be_retried = true,
               .can_be_passed_on = true},
    ModeTraits{.name = "daily",
               .title = translatable("Daily number"),
               .is_in_statistics = true,
               .has_daily_number = true,
               .counts_for_streak = true,
               .can_be_retried = true},
    ModeTraits{.name = "archive",
               .title = translatable("Daily number"),
               .is_in_statistics = true,
               .has_daily_number = true,
               .remembers_level = true,
               .can_be_retried = true},
    ModeTraits{.name = "challenge",
               .title = translatable("Challenge"),
               .is_in_statistics = true,
               .has_challenge_code = true,
               .can_be_retried = true},
    ModeTraits{.name = "retry",
               .title = translatable("Retry"),
               .introduction = translatable(
                   "The secret is drawn afresh from those that fit, and each move is graded."),
               .is_exercise = true,
               .is_coached = true},
    ModeTraits{.name = "replay",
               .title = translatable("Practice"),
               .is_exercise = true,
               .can_be_retried = true},
    ModeTraits{.name = "drill",
               .title = translatable("Drill"),
               .introduction = translatable("Make one move here, as good as you can."),
               .is_exercise = true,
               .has_one_try = true,
               .is_graded_at_end = true},
    ModeTraits{
        .name = "puzzle",
        .title = translatable("Puzzle"),
        .introduction = translatable("Exactly one secret fits these clues, and you have one try."),
        .is_exercise = true,
        .has_one_try = true,
        .has_worked_answer = true},
    ModeTraits{.name = "duel",
               .title = translatable("Duel"),
               .introduction = translatable("Each side seeks the other's secret, a guess each in "
                                            "turn. Both get the same number of guesses."),
               .has_second_side = true,
               .remembers_level = true,
               .can_be_retried = true},
};

constexpr const ModeTraits& traits_of(Mode mode) {
  return all_modes.at(static_cast<std::size_t>(mode));
}

// A game file has four modes. An exercise, or the first side of a duel, is a practice game there.
constexpr Mode mode_in_game_file(Mode mode) {
  return traits_of(mode).is_exercise || traits_of(mode).has_second_side ? Mode::play : mode;
}

constexpr std::optional<Mode> mode_named(std::string_view name) {
  for (std::size_t i = 0; i < all_modes.size(); ++i)
    if (all_modes.at(i).name == name) return static_cast<Mode>(i);
  return std::nullopt;
}

}  // namespace bulls
