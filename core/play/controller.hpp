#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/analysis/analysis.hpp"
#include "core/game/game.hpp"
#include "core/game/saved_game.hpp"
#include "core/play/actions.hpp"

namespace bulls {

// All that a game needs from outside.
struct Host {
  std::function<Instant()> now;
  // As `Store::save`. Without it, nothing is saved.
  std::function<bool(SavedGame&)> save = nullptr;
  std::function<void(Level)> remember_level = nullptr;
  // A person who repeats a guess, or plays an empty row, has slipped, and keeps the try. A program
  // is taken at its word.
  bool forgives_slips = false;
  bool is_program = false;  // It gets the whole of a nudge at once.
  // Each move is graded as it is made, and counts as a hint. A retry is always coached.
  bool coaches = false;
  Resources resources = {};
  std::function<void(const std::string& code, const Game& game)> note_challenge = nullptr;
  double seconds_for_help = 2;
};

// Runs one game, whatever shows it. It neither reads nor prints, and has saved each change before
// it tells of it.
class Controller {
 public:
  Controller(SavedGame saved, Host host);

  // Throws only if the system fails. Cancelling `cancellation` drops a hint that is being computed.
  Event apply(const Action& action, Deadline cancellation = {});

  // Whether the action may keep the player waiting.
  [[nodiscard]] bool may_take_long(const Action& action) const;

  [[nodiscard]] const Game& game() const { return saved_.game; }
  [[nodiscard]] const Notation& notation() const { return notation_; }
  [[nodiscard]] bool is_saved() const { return saved_.revision > 0; }
  // The last one given, until the position changes.
  [[nodiscard]] std::optional<Code> hint() const { return hint_; }

  // The side whose turn it is, as a game of its own. All help is for that side.
  [[nodiscard]] Game mover() const { return game().seen_by(game().side_to_move()); }
  // These three are for the side of that `number`.
  // The possible secrets at the start and after each turn.
  // Counting takes a while under large rules, so it is done only when asked for.
  std::span<const SecretCount> counts(std::size_t number);
  // Of the turns so far, in about the time that a player will wait; nothing if that is too short.
  // It is kept once the game is over.
  std::optional<Analysis> analysis(std::size_t number = 0);
  // For a turn that has been played, counted from 1.
  Explanation explanation_of(std::size_t number, std::size_t turn, Deadline cancellation = {});

 private:
  struct ChangedElsewhere {};
  struct SideCache {
    std::optional<Position> position;  // It may lag behind the game.
    std::vector<SecretCount> counts;
    std::optional<Analysis> final_analysis;
    std::vector<Fact> told_by_nudges;
  };

  Event guess(Code code, Deadline cancellation);
  Event choose_level(const action::ChooseLevel& choice);
  Event give_hint(Deadline cancellation);
  Event give_nudge(Deadline cancellation);
  Event check_notes(Deadline cancellation);
  Event make_challenge();
  Event explain_last_move(Deadline cancellation);
  [[nodiscard]] bool is_coached() const { return host_.coaches || game().traits().is_coached; }
  // A drill is graded when it is over, which is no help.
  [[nodiscard]] bool grades_moves() const {
    return is_coached() || game().traits().is_graded_at_end;
  }
  [[nodiscard]] const Side& moving_side() const { return game().side(game().side_to_move()); }
  void count_help();
  // Saves what `edit` makes of the game. Throws `ChangedElsewhere` if another process came first.
  void change(const std::function<void(Game&)>& edit);
  const Position& position_after(std::size_t number, std::size_t turns, Deadline deadline);
  const Position& position(Deadline deadline);
  Position listed_position();

  SavedGame saved_;
  Host host_;
  Notation notation_;
  Analyst analyst_;
  std::optional<Code> hint_;
  std::optional<Fact> nudged_fact_;
  std::size_t nudges_given_ = 0;  // About that fact, in this turn.
  std::array<SideCache, most_sides> caches_;
};

}  // namespace bulls
