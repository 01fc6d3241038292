// `solve bot` for a program: a guess out and an answer in, in either protocol.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cmd/activities/adviser.hpp"
#include "cmd/solve/protocol.hpp"
#include "cmd/ui/prompt.hpp"
#include "core/play/guesser.hpp"

namespace bulls {

struct BotSetup {
  ReadOptions reading;
  Protocol protocol;
  bool reuses;
};

class ProgramBot {
 public:
  ProgramBot(ui::Console& console, const BotSetup& setup, const SolveOptions& options)
      : console_(console),
        setup_(setup),
        options_(options),
        adviser_(console, options),
        prompt_(console) {}

  void play();

 private:
  // False if the input ended before any answer.
  bool play_plain_game();
  // Takes the line with the length, and returns that of the next game, if there is one.
  std::optional<std::string> play_codingame(const std::string& length);
  std::optional<std::string> read_line();
  Guesser new_game(const GameTerms& terms);
  Code make_guess(const Guesser& guesser);
  void hear(Guesser& guesser, Code guess, std::string_view line);

  ui::Console& console_;
  const BotSetup& setup_;
  const SolveOptions& options_;
  Adviser adviser_;
  ui::Prompt prompt_;
  Deadline deadline_ = adviser_.deadline();  // For the next guess.
  // A run of games meets the same early positions again and again.
  std::optional<Guesser> opening_;
  std::map<std::string, Advice> advice_;
};

}  // namespace bulls
