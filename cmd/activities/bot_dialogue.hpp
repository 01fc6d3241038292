#pragma once

// What `solve bot` and a person say to each other, on a live board or at the plain prompt.

#include <functional>

#include "cmd/board/plain_board.hpp"
#include "cmd/cli/solve_options.hpp"
#include "cmd/ui/console.hpp"
#include "core/analysis/analysis.hpp"
#include "core/play/guesser.hpp"

namespace bulls {

struct BotReply {
  ui::Lines words = {};
  bool is_complaint = false;
  // Something longer, made for a width.
  std::function<ui::Lines(std::size_t)> page = nullptr;
  bool changed_turns = false;
  bool leaves = false;
};

class BotDialogue {
 public:
  BotDialogue(ui::Console& console, Guesser& guesser) : console_(console), guesser_(guesser) {}

  [[nodiscard]] live::BoardScene scene() const;
  [[nodiscard]] ui::Text title() const;
  [[nodiscard]] std::string status() const;
  [[nodiscard]] std::string prompt() const;
  [[nodiscard]] std::string introduction() const;
  // The guess, or why there can be none.
  [[nodiscard]] ui::Text question(Code guess) const;

  // `line` is a command, or the answer to `guess`.
  BotReply hear(Code guess, std::string_view line);

  [[nodiscard]] Error stopped() const;
  // Of a game that is won. Nothing if it has two kinds of answer, and so no par.
  [[nodiscard]] std::optional<Analysis> analysis(const SolveOptions& options) const;

 private:
  BotReply obey(std::string_view line);
  [[nodiscard]] BotReply verdict_on(Code secret) const;
  [[nodiscard]] ui::Lines secrets_left(std::size_t width) const;
  [[nodiscard]] ui::Lines help(std::size_t width) const;

  ui::Console& console_;
  Guesser& guesser_;
};

}  // namespace bulls
