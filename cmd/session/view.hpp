#pragma once

#include <memory>

#include "cmd/ui/console.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/play/controller.hpp"
#include "core/play/typing.hpp"

namespace bulls {

namespace live {
class Screen;
}

// How much a player is told unasked.
enum class Guidance { none, first_game, tutorial };

// What a view works with.
struct Stage {
  ui::Console& console;
  ui::Prompt& prompt;
  Controller& controller;
  MarkKeys mark_keys;
  Guidance guidance;
  std::string notice;  // To be shown at the start.
  bool offers_retry;   // The command will, so the ending need not say how.
};

// One way of showing a game and taking the player's actions.
class View {
 public:
  virtual ~View() = default;

  // Until the game ends or the player leaves. A game that is already over is only shown.
  virtual void play() = 0;
  // What follows a finished game.
  virtual void conclude() = 0;
};

// A view that takes a line at a time, and shows one event for each.
class LineView : public View {
 public:
  void play() final;

 protected:
  explicit LineView(const Stage& stage)
      : stage_(stage), console_(stage.console), controller_(stage.controller) {}

  virtual void begin() = 0;
  virtual void show(const Event& event) = 0;

  const Stage& stage_;
  ui::Console& console_;
  Controller& controller_;

 private:
  Event apply(const Action& action);
  std::optional<std::string> next_line();
};

std::unique_ptr<View> make_pipe_view(const Stage& stage);
std::unique_ptr<View> make_plain_view(const Stage& stage);
std::unique_ptr<View> make_live_view(const Stage& stage, std::unique_ptr<live::Screen> screen);

}  // namespace bulls
