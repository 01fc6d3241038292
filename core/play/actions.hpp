#pragma once

// What a player can do in a game, and what comes of it. Every view speaks in these.

#include <optional>
#include <variant>
#include <vector>

#include "core/coach/explanation.hpp"
#include "core/play/note_review.hpp"
#include "core/rules/types.hpp"
#include "core/support/message.hpp"

namespace bulls {

enum class Page { notes, board, help };

namespace action {

struct Guess {
  Code code;
};
struct ChooseLevel {  // What is not said stays as it is.
  std::optional<Level> level;
  std::optional<bool> hard = std::nullopt;
};
struct GiveUp {};
struct CountLeft {};
struct AskHint {};
struct AskNudge {};
struct CheckNotes {};
struct AskWhy {};
struct AskChallenge {};
struct Cycle {
  std::size_t row;  // Of the notebook.
  std::vector<Symbol> symbols;
};
struct Look {
  Page page;
};
struct Quit {};
struct Pass {};  // A blank line.
struct Fumble {  // A line that means nothing.
  Message reason;
};

}  // namespace action

using Action = std::variant<action::Guess, action::ChooseLevel, action::GiveUp, action::CountLeft,
                            action::AskHint, action::AskNudge, action::CheckNotes, action::AskWhy,
                            action::AskChallenge, action::Cycle, action::Look, action::Quit,
                            action::Pass, action::Fumble>;

namespace event {

struct Played {                               // There is a new turn.
  std::optional<Move> graded = std::nullopt;  // By the coach.
};
struct Changed {};  // The level or the state.
struct Noted {};    // The notebook has changed.
struct Counted {
  Headcount left;
};
struct Hinted {
  Code guess;
};
struct Nudged {
  std::optional<Inference> step;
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
struct Nothing {};

}  // namespace event

using Event =
    std::variant<event::Played, event::Changed, event::Noted, event::Counted, event::Hinted,
                 event::Nudged, event::Checked, event::Explained, event::Challenged, event::Shown,
                 event::Repeated, event::Refused, event::Reloaded, event::Left, event::Nothing>;

}  // namespace bulls
