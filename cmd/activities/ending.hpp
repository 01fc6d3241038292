#pragma once

#include <optional>
#include <string>

#include "cmd/activities/view.hpp"

namespace bulls {

// What a player is told about a finished game: its outcome, the worked answer or the grades, and
// what there is to pass on. Each view shows these in its own way.
class Ending {
 public:
  explicit Ending(const ViewContext& context)
      : context_(context),
        console_(context.console),
        controller_(context.controller),
        game_(context.controller.game()) {}

  // "You won in 5 guesses. The secret was 4271."
  [[nodiscard]] ui::Text outcome() const;

  // A program gets no grades, and gets the rest on standard error.
  void show_to_program() const;
  void show_at_prompt() const;
  // Does the slow part of making the scene, which the controller then keeps.
  void grade() const;
  // The scene refers to this object, which must outlive it.
  [[nodiscard]] live::EndingScene scene() const;
  // Repeats, where it stays, what the player may want once that scene has gone.
  void show_after_scene() const;

 private:
  [[nodiscard]] ui::Lines worked_answer() const;
  [[nodiscard]] std::string how_to_grade() const;
  // Empty if nothing is saved.
  [[nodiscard]] std::string duel_score() const;

  void show_own_grades(const ui::Text& outcome) const;
  void show_grades_of_each_side() const;
  void show_result_code() const;
  [[nodiscard]] bool is_graded() const { return !game_.traits().has_worked_answer; }
  [[nodiscard]] bool gives_result_code() const {
    return game_.traits().has_challenge_code && !context_.keeps_result_code;
  }
  // Empty unless it was quick.
  [[nodiscard]] std::string rarity_of_win() const;
  [[nodiscard]] live::Note note_on_outcome() const;
  void add_outcome_and_summary(live::EndingScene& scene) const;
  void add_daily_result(live::EndingScene& scene) const;

  const ViewContext& context_;
  ui::Console& console_;
  Controller& controller_;
  const Game& game_;
};

// The costliest turn of a finished game, if there was a better move.
std::optional<std::size_t> turn_to_retry(Controller& controller);

}  // namespace bulls
