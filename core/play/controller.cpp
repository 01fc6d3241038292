#include "core/play/controller.hpp"

#include "core/game/challenge.hpp"
#include "core/game/dealing.hpp"
#include "core/play/helped_moves.hpp"
#include "core/play/notebook_help.hpp"
#include "core/play/opponent.hpp"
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

Event Controller::apply(const Action& action, Deadline cancellation) try {
  if (asks_for_help(action)) game().require_hints_allowed();
  return std::visit(
      Overloaded{
          [&](const action::Guess& a) { return guess(a.code, cancellation); },
          [&](const action::ChooseLevel& a) { return choose_level(a); },
          [&](const action::GiveUp&) -> Event {
            change([&](Game& game) { game.give_up(host_.now()); });
            return event::Changed{};
          },
          [&](const action::Sign& a) -> Event {
            change([&](Game& game) { game.player = a.name; });
            return event::Changed{};
          },
          [&](const action::CountLeft&) -> Event {
            return event::Counted{position(Deadline::in(2)).count()};
          },
          [&](const action::AskHint&) { return give_hint(cancellation); },
          [&](const action::AskNudge&) { return give_nudge(cancellation); },
          [&](const action::CheckNotes&) { return check_notes(cancellation); },
          [&](const action::AskWhy&) { return explain_last_move(cancellation); },
          [&](const action::AskChallenge&) { return make_challenge(); },
          [&](const action::Cycle& a) -> Event {
            change([&](Game& game) {
              for (const Symbol symbol : a.symbols)
                game.side(game.side_to_move()).notebook.cycle({a.row, symbol}, a.way);
            });
            return event::Noted{};
          },
          [](const action::Look& a) -> Event { return event::Shown{a.page}; },
          [](const action::Quit&) -> Event { return event::Left{}; },
          [](const action::Pass&) -> Event { return event::Passed{}; },
          [](const action::InvalidLine& a) -> Event { return event::Refused{a.reason}; },
      },
      action);
} catch (const ChangedElsewhere&) {
  return event::Reloaded{msg_n(
      "this game was changed elsewhere and is reloaded, with {} turn; your line was not played",
      "this game was changed elsewhere and is reloaded, with {} turns; your line was not played",
      game().turns.size())};
} catch (const Error& error) {
  if (error.failure() == Failure::system) throw;
  return event::Refused{error.message()};
}

bool Controller::may_take_long(const Action& action) const {
  return asks_for_help(action) ||
         ((grades_moves() || game().sides() > 1) && std::holds_alternative<action::Guess>(action));
}

Event Controller::guess(Code code, Deadline cancellation) {
  if (const auto earlier = moving_side().turn_of(code); earlier && host_.forgives_slips)
    return event::Repeated{*earlier};
  std::size_t empty_holes = 0;
  for (std::size_t p = 0; p < game().rules().length; ++p) empty_holes += code[p] == hole ? 1U : 0U;
  if (host_.forgives_slips && empty_holes == game().rules().length)
    throw bad_input(msg("a row needs at least one peg; that costs no try"));
  notation_.require_allowed(game().terms.variant(), code, moving_side().turns);
  const std::size_t mover = game().side_to_move();
  change([&](Game& game) {
    if (game.evil) game.secret = evil_secret(game.terms.variant(), position({}).secrets(), code);
    if (is_coached()) game.side(mover).take_help();
    game.play(code, host_.now());
    const std::size_t next = game.side_to_move();
    if (const std::optional<Opponent> computer = game.computer_at(next))
      game.play(computers_guess(*computer, game.terms_in_force(next), game.side(next).turns,
                                game.duel.value().seed, analyst_),
                host_.now());
  });
  if (!grades_moves()) return event::Played{mover};
  try {
    return event::Played{mover,
                         explanation_of(mover, game().side(mover).turns.size(), cancellation).move};
  } catch (const Error&) {
    return event::Played{
        mover};  // The turn stands, though its clues were too hard to grade in time.
  }
}

Event Controller::choose_level(const action::ChooseLevel& choice) {
  if (is_saved()) {
    change([&](Game& game) { game.choose_level(choice.level, choice.guess_policy); });
  } else {
    // A level alone is not worth a saved game.
    saved_.game.choose_level(choice.level, choice.guess_policy);
    hint_.reset();
  }
  if (host_.remember_level && choice.level) host_.remember_level(*choice.level);
  return event::Changed{};
}

Event Controller::give_hint(Deadline cancellation) {
  const Deadline deadline = cancellation.moved_to(host_.seconds_for_help);
  // The counter's own position may have been made in haste.
  const Position& quick = position(deadline);
  const GameTerms terms = game().terms_in_force(game().side_to_move());
  const Advice advice = analyst_.solver_for(terms).advise(
      quick.is_listed() ? quick : Position(quick.rules(), quick.turns(), deadline), deadline,
      terms.tries_after(moving_side().turns.size()));
  if (cancellation.is_cancelled()) return event::Cancelled{};
  count_help();
  hint_ = advice.guess;
  return event::Hinted{advice.guess};
}

Event Controller::give_nudge(Deadline cancellation) {
  const Deadline deadline = cancellation.moved_to(host_.seconds_for_help);
  std::vector<Fact>& told = caches_.at(game().side_to_move()).told_by_nudges;
  Nudge nudge = find_nudge(moving_side().notebook, told, position(deadline), deadline);
  if (cancellation.is_cancelled()) return event::Cancelled{};
  // A person is not charged for a nudge with no step. A script counts on each one costing a hint.
  if (nudge.steps.empty() && (!nudge.is_complete || !host_.is_program))
    return event::Nudged{nudge, 0, !told.empty()};
  // Asking again about one step goes deeper, and is the same hint.
  const std::optional<Fact> fact =
      nudge.steps.empty() ? std::nullopt : std::optional(nudge.steps[0].fact);
  if (nudges_given_ == 0 || fact != nudged_fact_) {
    count_help();
    nudges_given_ = 0;
  }
  nudged_fact_ = fact;
  const std::size_t depth = host_.is_program ? event::Nudged::whole : nudges_given_;
  ++nudges_given_;
  // A record holds one fact, so a program gets the others one by one.
  if (host_.is_program && fact) nudge.steps.resize(1);
  if (depth >= event::Nudged::whole)
    for (const Inference& step : nudge.steps) told.push_back(step.fact);
  return event::Nudged{std::move(nudge), depth};
}

Event Controller::check_notes(Deadline cancellation) {
  event::Checked checked{review_notes(moving_side().notebook, listed_position())};
  if (cancellation.is_cancelled()) return event::Cancelled{};
  count_help();
  return checked;
}

Event Controller::make_challenge() {
  event::Challenged made{challenge_from(game()).code()};
  if (!is_saved()) change([](Game&) {});  // Its results will be set beside this game.
  if (host_.note_challenge) host_.note_challenge(made.code, game());
  return made;
}

Event Controller::explain_last_move(Deadline cancellation) {
  if (!mover().has_own_moves()) throw bad_input(msg("there is no guess to explain yet"));
  event::Explained explained{
      explanation_of(game().side_to_move(), moving_side().turns.size(), cancellation)};
  if (cancellation.is_cancelled()) return event::Cancelled{};
  count_help();
  return explained;
}

Explanation Controller::explanation_of(std::size_t number, std::size_t turn,
                                       Deadline cancellation) {
  constexpr double seconds = 1;
  const std::span<const Turn> turns = std::span(game().side(number).turns).first(turn);
  const Deadline deadline = cancellation.moved_to(seconds);
  const Position before(game().rules(), {turns.begin(), turns.end() - 1}, deadline);
  // An ending has graded its moves already, and must not say something else about them.
  if (const std::optional<Analysis>& analysis = caches_.at(number).final_analysis)
    return explain(before.turns(), before, analysis->moves.at(turn - 1));
  return explain(before.turns(), before,
                 analyst_.grade(game().terms_in_force(number), before, turns.back(), deadline));
}

void Controller::count_help() {
  change([](Game& game) { game.side(game.side_to_move()).take_help(); });
}

void Controller::change(const std::function<void(Game&)>& edit) {
  SavedGame next = saved_;
  edit(next.game);
  const bool accepted = !host_.save || host_.save(next);
  if (next.game.turns.size() != game().turns.size() ||
      next.game.side_to_move() != game().side_to_move() || next.game.terms != game().terms ||
      next.game.is_over()) {
    hint_.reset();
    nudges_given_ = 0;
  }
  // This player goes on typing the symbols in the same way, whatever the other one chose.
  next.game.spelling = game().spelling;
  saved_ = std::move(next);
  if (accepted) return;
  caches_ = {};
  throw ChangedElsewhere{};
}

const Position& Controller::position_after(std::size_t number, std::size_t turns,
                                           Deadline deadline) {
  const Rules& rules = game().rules();
  const std::span<const Turn> played = std::span(game().side(number).turns).first(turns);
  std::optional<Position>& known = caches_.at(number).position;
  // Rules that can be listed always are, so that their counts are exact whatever the clock does.
  // The first turn is scanned for, since narrowing would hold two lists of all the secrets at once.
  if (rules.can_list_secrets() && (!known || (known->turns().empty() && turns > 0))) {
    known.reset();
    known.emplace(rules, std::vector(played.begin(), played.end()));
  }
  if (known && known->turns().size() + 1 == turns) known = known->then(played.back(), deadline);
  if (!known || known->turns().size() != turns)
    known = Position(rules, {played.begin(), played.end()}, deadline);
  return *known;
}

const Position& Controller::position(Deadline deadline) {
  counts(game().side_to_move());
  return position_after(game().side_to_move(), moving_side().turns.size(), deadline);
}

Position Controller::listed_position() {
  const Position& quick = position(Deadline::in(2));
  return quick.is_listed() ? quick : Position(quick.rules(), quick.turns());
}

std::span<const SecretCount> Controller::counts(std::size_t number) {
  constexpr double seconds_a_turn = 0.2;
  std::vector<SecretCount>& counts = caches_.at(number).counts;
  if (counts.empty()) counts.push_back({game().rules().secret_count()});
  while (counts.size() <= game().side(number).turns.size()) {
    try {
      counts.push_back(position_after(number, counts.size(), Deadline::in(seconds_a_turn)).count());
    } catch (const Error&) {
      counts.push_back(SecretCount::unknown());
    }
  }
  return counts;
}

std::optional<Analysis> Controller::analysis(std::size_t number) {
  std::optional<Analysis>& kept = caches_.at(number).final_analysis;
  if (kept) return kept;
  std::optional<Analysis> analysis =
      analyst_.analyze_quickly(game().terms_in_force(number), game().side(number).turns);
  if (analysis) flag_helped_moves(*analysis, game().seen_by(number).assistance());
  if (game().is_over()) kept = analysis;
  return analysis;
}

}  // namespace bulls
