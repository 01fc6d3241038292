#pragma once

#include <memory>
#include <span>

#include "cmd/options.hpp"
#include "core/game/game.hpp"

namespace bulls {

// What a view can see of a game.
struct Scene {
  const Game& game;
  const Notation& notation;
  // The possible secrets at the start and after each turn; empty if they are not being counted.
  std::span<const std::uint64_t> left;
};

// The replies of a game. Each line of input gets exactly one call from `turn` onwards.
class View {
 public:
  virtual ~View() = default;

  // Counting takes a while under large rules, so it is done only for views that show it.
  [[nodiscard]] virtual bool shows_left() const = 0;
  virtual void begin(const Scene& scene, bool first_game) = 0;
  virtual void end(const Scene& scene) = 0;
  virtual void result(const std::string& code) = 0;

  virtual void turn(const Scene& scene) = 0;
  virtual void error(const Message& reason) = 0;
  virtual void blank_line() = 0;
  virtual void changed(const Scene& scene) = 0;
  virtual void quit() = 0;
  virtual void left(std::uint64_t count) = 0;
  virtual void hint(const Scene& scene, Code guess) = 0;
  virtual void notes(const Scene& scene) = 0;
  virtual void board(const Scene& scene) = 0;
  virtual void help(const Scene& scene) = 0;
};

std::unique_ptr<View> make_pipe_view(ui::Console& console);
std::unique_ptr<View> make_terminal_view(ui::Console& console, const Resources& resources);

// "You won in 5 guesses. The secret was 4271."
Message outcome_of(const Scene& scene);

}  // namespace bulls
