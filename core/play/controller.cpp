#include "core/play/controller.hpp"

#include <algorithm>

#include "core/game/challenge.hpp"
#include "core/play/helped_moves.hpp"
#include "core/support/overloaded.hpp"

namespace bulls {
namespace {

bool asks_for_help(const Action& action) {
  return std::holds_alternative<action::AskHint>(action) ||
         std::holds_alternative<action::AskNudge>(action) ||
         std::holds_alternative<action::CheckNotes>(action) ||
         std::holds_alternative<action::AskWhy>(action);
}

}  // namespace

Controller::Controller(SavedGame saved, Host host)
    : saved_(std::move(saved)),
      host_(std::move(host)),
      notation_(game().notation()),
      analyst_(host_.resources, BookUse::all) {
  if (is_coached()) game().require_hints_allowed();
}

Event Controller::apply(const Action& action, Deadline call_off) try {
  if (asks_for_help(action)) game().require_hints_allowed();
  return std::visit(Overloaded{
                        [&](const action::Guess& a) { return guess(a.code, call_off); },
                        [&](const action::ChooseLevel& a) { return choose_level(a); },
                        [&](const action::GiveUp&) -> Event {
                          change([&](Game& game) { game.give_up(host_.now()); });
                          return event::Changed{};
                        },
                        [&](const action::CountLeft&) -> Event {
                          return event::Counted{position(Deadline::in(2)).count()};
                        },
                        [&](const action::AskHint&) { return give_hint(call_off); },
                        [&](const action::AskNudge&) { return give_nudge(call_off); },
                        [&](const action::CheckNotes&) { return check_notes(); },
                        [&](const action::AskWhy&) { return explain_last_move(call_off); },
                        [&](const action::AskChallenge&) { return make_challenge(); },
                        [&](const action::Cycle& a) -> Event {
                          change([&](Game& game) {
                            for (const Symbol symbol : a.symbols)
                              game.notebook.cycle({a.row, symbol});
                          });
                          return event::Noted{};
                        },
                        [](const action::Look& a) -> Event { return event::Shown{a.page}; },
                        [](const action::Quit&) -> Event { return event::Left{}; },
                        [](const action::Pass&) -> Event { return event::Nothing{}; },
                        [](const action::Fumble& a) -> Event { return event::Refused{a.reason}; },
                    },
                    action);
} catch (const Overtaken&) {
  return event::Reloaded{msg_n(
      "this game was changed elsewhere and is reloaded, with {} turn; your line was not played",
      "this game was changed elsewhere and is reloaded, with {} turns; your line was not played",
      game().turns.size())};
} catch (const Error& error) {
  if (error.failure() == Failure::system) throw;
  return event::Refused{error.message()};
}

bool Controller::takes_thought(const Action& action) const {
  return asks_for_help(action) || (grades_moves() && std::holds_alternative<action::Guess>(action));
}

Event Controller::guess(Code code, Deadline call_off) {
  if (const auto earlier = game().turn_of(code); earlier && host_.forgives_repeats)
    return event::Repeated{*earlier};
  notation_.require_allowed(game().variant, code, game().turns);
  change([&](Game& game) {
    if (game.evil) game.dodge(code, position({}).secrets());
    if (is_coached()) game.take_help();
    game.play(code, host_.now());
  });
  if (!grades_moves()) return event::Played{};
  try {
    return event::Played{explanation_of_last_move(call_off).move};
  } catch (const Error&) {
    return event::Played{};  // The turn stands, though its clues were too hard to grade in time.
  }
}

Event Controller::choose_level(const action::ChooseLevel& choice) {
  if (is_saved()) {
    change([&](Game& game) { game.choose_level(choice.level, choice.hard); });
  } else {
    saved_.game.choose_level(choice.level,
                             choice.hard);  // A level alone is not worth a saved game.
    hint_.reset();
  }
  if (host_.remember_level && choice.level) host_.remember_level(*choice.level);
  return event::Changed{};
}

Event Controller::give_hint(Deadline call_off) {
  constexpr double seconds = 2;
  const Deadline deadline = call_off.moved_to(seconds);
  // The counter's own position may have been made in haste.
  const Position& quick = position(deadline);
  const Advice advice =
      analyst_.solver_for(graded_as(game().variant))
          .advise(quick.is_listed() ? quick : Position(quick.rules(), quick.turns(), deadline),
                  deadline);
  if (call_off.is_cancelled()) return event::Nothing{};
  count_help();
  hint_ = advice.guess;
  return event::Hinted{advice.guess};
}

Event Controller::give_nudge(Deadline call_off) try {
  require_listable(game().variant.rules);
  event::Nudged nudged{nudge(game().notebook, listed_position(), call_off)};
  count_help();
  return nudged;
} catch (const DeadlinePassed&) {
  return event::Nothing{};
}

Event Controller::check_notes() {
  event::Checked checked{review_notes(game().notebook, listed_position())};
  count_help();
  return checked;
}

Event Controller::make_challenge() {
  event::Challenged made{challenge_from(game()).code()};
  if (!is_saved()) change([](Game&) {});  // Its results will be set beside this game.
  if (host_.note_challenge) host_.note_challenge(made.code, game());
  return made;
}

Event Controller::explain_last_move(Deadline call_off) {
  if (!game().has_own_moves()) throw bad_input(msg("there is no guess to explain yet"));
  event::Explained explained{explanation_of_last_move(call_off)};
  if (call_off.is_cancelled()) return event::Nothing{};
  count_help();
  return explained;
}

Explanation Controller::explanation_of_last_move(Deadline call_off) {
  constexpr double seconds = 1;
  const std::vector<Turn>& turns = game().turns;
  const Deadline deadline = call_off.moved_to(seconds);
  const Position before(game().variant.rules, {turns.begin(), turns.end() - 1}, deadline);
  return explain(before.turns(), before,
                 analyst_.grade(graded_as(game().variant), before, turns.back(), deadline));
}

void Controller::count_help() {
  change([](Game& game) { game.take_help(); });
}

void Controller::change(const std::function<void(Game&)>& edit) {
  SavedGame next = saved_;
  edit(next.game);
  const bool accepted = !host_.save || host_.save(next);
  if (next.game.turns.size() != game().turns.size() || next.game.variant != game().variant ||
      next.game.is_over()) {
    hint_.reset();
  }
  // This player goes on typing the symbols in the same way, whatever the other one chose.
  next.game.spelling = game().spelling;
  saved_ = std::move(next);
  if (accepted) return;
  position_.reset();
  counts_.clear();
  throw Overtaken{};
}

const Position& Controller::position_after(std::size_t turns, Deadline deadline) {
  const Rules& rules = game().variant.rules;
  const std::span<const Turn> played = std::span(game().turns).first(turns);
  // Rules that can be listed always are, so that their counts are exact whatever the clock does.
  if (!position_ && rules.can_list_secrets()) position_.emplace(rules);
  if (position_ && position_->turns().size() + 1 == turns)
    position_ = position_->then(played.back(), deadline);
  if (!position_ || position_->turns().size() != turns)
    position_ = Position(rules, {played.begin(), played.end()}, deadline);
  return *position_;
}

const Position& Controller::position(Deadline deadline) {
  counts();
  return position_after(game().turns.size(), deadline);
}

Position Controller::listed_position() {
  const Position& quick = position(Deadline::in(2));
  return quick.is_listed() ? quick : Position(quick.rules(), quick.turns());
}

std::span<const Headcount> Controller::counts() {
  constexpr double seconds_a_turn = 0.2;
  while (counts_.size() <= game().turns.size()) {
    try {
      counts_.push_back(position_after(counts_.size(), Deadline::in(seconds_a_turn)).count());
    } catch (const Error&) {
      counts_.push_back(Headcount::unknown());
    }
  }
  return counts_;
}

std::optional<Analysis> Controller::analysis() {
  if (final_analysis_) return final_analysis_;
  std::optional<Analysis> analysis =
      analyst_.analyze_quickly(graded_as(game().variant), game().turns);
  if (analysis) flag_helped_moves(*analysis, game().assistance());
  if (game().is_over()) final_analysis_ = analysis;
  return analysis;
}

}  // namespace bulls
