#include "core/play/controller.hpp"

#include <algorithm>

#include "core/game/challenge.hpp"
#include "core/play/helped_moves.hpp"
#include "core/support/overloaded.hpp"

namespace bulls {
namespace {

Error too_large_to_coach() {
  return bad_input(
      msg("these rules are too large to grade during a game; 'bulls analyze' can try afterwards"));
}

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
  if (grades_moves() && !can_analyze_quickly(game().variant.rules)) throw too_large_to_coach();
}

Event Controller::apply(const Action& action, Deadline call_off) try {
  if (asks_for_help(action)) game().require_hints_allowed();
  return std::visit(
      Overloaded{
          [&](const action::Guess& a) { return guess(a.code, call_off); },
          [&](const action::ChooseLevel& a) { return choose_level(a); },
          [&](const action::GiveUp&) -> Event {
            change([&](Game& game) { game.give_up(host_.now()); });
            return event::Changed{};
          },
          [&](const action::CountLeft&) -> Event { return event::Counted{position().size()}; },
          [&](const action::AskHint&) { return give_hint(call_off); },
          [&](const action::AskNudge&) { return give_nudge(call_off); },
          [&](const action::CheckNotes&) { return check_notes(); },
          [&](const action::AskWhy&) { return explain_last_move(call_off); },
          [&](const action::AskChallenge&) { return make_challenge(); },
          [&](const action::Cycle& a) -> Event {
            change([&](Game& game) {
              for (const Symbol symbol : a.symbols) game.notebook.cycle({a.row, symbol});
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
    if (game.evil) game.dodge(code, position().secrets());
    if (is_coached()) game.take_help();
    game.play(code, host_.now());
  });
  if (!grades_moves()) return event::Played{};
  return event::Played{explanation_of_last_move(call_off).move};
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
  const Position& here = position();
  const Advice advice =
      analyst_.solver_for(graded_as(game().variant)).advise(here, call_off.moved_to(seconds));
  if (call_off.is_cancelled()) return event::Nothing{};
  count_help();
  hint_ = advice.guess;
  return event::Hinted{advice.guess};
}

Event Controller::give_nudge(Deadline call_off) try {
  event::Nudged nudged{nudge(game().notebook, position(), call_off)};
  count_help();
  return nudged;
} catch (const DeadlinePassed&) {
  return event::Nothing{};
}

Event Controller::check_notes() {
  event::Checked checked{review_notes(game().notebook, position())};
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
  if (game().turns.empty()) throw bad_input(msg("there is no guess to explain yet"));
  if (!can_analyze_quickly(game().variant.rules)) throw too_large_to_coach();
  event::Explained explained{explanation_of_last_move(call_off)};
  if (call_off.is_cancelled()) return event::Nothing{};
  count_help();
  return explained;
}

Explanation Controller::explanation_of_last_move(Deadline call_off) {
  constexpr double seconds = 1;
  const std::vector<Turn>& turns = game().turns;
  const Position before(game().variant.rules, {turns.begin(), turns.end() - 1});
  return explain(before, analyst_.grade(graded_as(game().variant), before, turns.back(),
                                        call_off.moved_to(seconds)));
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
  throw Overtaken{};
}

const Position& Controller::position() {
  if (!position_) counts_ = {position_.emplace(game().variant.rules).size()};
  while (position_->turns().size() < game().turns.size()) {
    position_ = position_->then(game().turns[position_->turns().size()]);
    counts_.push_back(position_->size());
  }
  return *position_;
}

std::span<const std::uint64_t> Controller::counts() {
  if (!game().variant.rules.can_list_secrets()) return {};
  position();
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
