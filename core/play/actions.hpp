#pragma once

// What a player can do in a game, and what comes of it. Every view speaks in these.

#include <optional>
#include <variant>
#include <vector>

#include "core/coach/explanation.hpp"
#include "core/game/notebook.hpp"
#include "core/play/notebook_help.hpp"
#include "core/play/nudge.hpp"
#include "core/rules/game_terms.hpp"
#include "core/rules/types.hpp"
#include "core/support/message.hpp"
#include "core/support/people.hpp"

namespace bulls {

enum class Page { notes, board, help };

namespace action {

struct Guess {
  Code code;
};
struct ChooseLevel {  // What is not said stays as it is.
  std::optional<Level> level;
  std::optional<StatedPolicy> guess_policy = std::nullopt;
};
struct GiveUp {};
struct Sign {  // Puts a name in the result of a challenge.
  PersonName name;
};
struct CountLeft {};
struct AskHint {};
struct AskNudge {};
struct CheckNotes {};
struct AskWhy {};
struct AskChallenge {};
struct Cycle {
  std::size_t row;  // Of the notebook.
  std::vector<Symbol> symbols;
  Notebook::Cycle way = Notebook::Cycle::three_states;
};
struct Look {
  Page page;
};
struct Quit {};
struct Pass {};       // A blank line.
struct InvalidLine {  // A line that means nothing.
  Message reason;
};

}  // namespace action

using Action = std::variant<action::Guess, action::ChooseLevel, action::GiveUp, action::Sign,
                            action::CountLeft, action::AskHint, action::AskNudge,
                            action::CheckNotes, action::AskWhy, action::AskChallenge, action::Cycle,
                            action::Look, action::Quit, action::Pass, action::InvalidLine>;

namespace event {

struct Played {  // There is a new turn, and the computer's reply to it.
  std::size_t side;
  std::optional<Move> graded = std::nullopt;  // By the coach.
};
struct Changed {};  // The level or the state.
struct Noted {};    // The notebook has changed.
struct Counted {
  SecretCount left;
};
struct Hinted {
  Code guess;
};
struct Nudged {
  // It first says where to look, then gives the argument without its conclusion, and last all of
  // it.
  static constexpr std::size_t whole = 2;

  Nudge nudge;
  std::size_t depth = 0;
  bool has_told_more = false;  // Earlier nudges have given facts, which the notebook may lack.
};
struct Checked {
  NoteReview review;
};
struct Explained {
  Explanation explanation;
};
struct Challenged {
  std::string code;
};
struct Shown {
  Page page;
};
struct Repeated {    // It was not played again.
  std::size_t turn;  // From 1.
};
struct Refused {
  Message reason;
};
struct Reloaded {  // Another process had played on, so the action was dropped.
  Message reason;
};
struct Left {};
struct Passed {};     // The line was blank.
struct Cancelled {};  // The player called off the help that they had asked for.

}  // namespace event

using Event = std::variant<event::Played, event::Changed, event::Noted, event::Counted,
                           event::Hinted, event::Nudged, event::Checked, event::Explained,
                           event::Challenged, event::Shown, event::Repeated, event::Refused,
                           event::Reloaded, event::Left, event::Passed, event::Cancelled>;

}  // namespace bulls
