#pragma once

#include <memory>

#include "cmd/board/ending_screen.hpp"
#include "cmd/ui/console.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/play/controller.hpp"
#include "core/play/typing.hpp"
#include "core/store/store.hpp"

namespace bulls {

// How much a player is told unasked.
enum class Guidance { none, first_game, tutorial };

// What a view works with.
struct ViewContext {
  ui::Console& console;
  ui::Prompt& prompt;
  Controller& controller;
  MarkKeys mark_keys = {};
  Guidance guidance = Guidance::none;
  ui::Text notice = {};            // To be shown at the start.
  bool offers_retry = false;       // The command will, so the ending need not say how.
  bool keeps_result_code = false;  // The command will give it later.
  Store* store = nullptr;          // Null if nothing is saved.
  std::string way_out;             // Where Esc leads.
  std::string what_enter_does;     // At the end. Empty if it only leaves.
};

// The game as a board shows it, with no note. It has only the notebook of the side to move.
live::BoardScene board_scene_of(const ViewContext& context);

// One way of showing a game and taking the player's actions.
class View {
 public:
  virtual ~View() = default;

  // Until the game ends or the player leaves. A game that is already over is only shown.
  virtual void play() = 0;
  // What follows a finished game. It returns what the player wants next, if it has asked.
  virtual std::optional<live::NextStep> conclude() = 0;
};

// A view that takes a line at a time, and shows one event for each.
class LineView : public View {
 public:
  void play() final;

 protected:
  explicit LineView(const ViewContext& context)
      : context_(context), console_(context.console), controller_(context.controller) {}

  virtual void begin() = 0;
  virtual void show(const Event& event) = 0;

  const ViewContext& context_;
  ui::Console& console_;
  Controller& controller_;

 private:
  Event apply(const Action& action);
  std::optional<std::string> next_line();
};

std::unique_ptr<View> make_pipe_view(const ViewContext& context);
std::unique_ptr<View> make_plain_view(const ViewContext& context);
std::unique_ptr<View> make_live_view(const ViewContext& context,
                                     std::unique_ptr<live::Screen> screen);

}  // namespace bulls
