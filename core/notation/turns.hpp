#pragma once

// From the turns of a game as they were written to the one thing that they can mean.

#include "core/notation/answers.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

struct WrittenTurn {
  Code guess;
  std::optional<WrittenAnswer> answer;  // Nothing if the secret is to score the guess.
};

// A fault in one of some turns.
struct TurnError : Error {
  TurnError(std::size_t place, const Message& cause) : Error(bad_input(cause)), index(place) {}
  std::size_t index;  // From 0.
};

// Where an answer may mean several things, the secret, the win and the other answers decide.
// Throws `TurnError` unless they leave exactly one meaning. Answers that are not in doubt may still
// contradict each other.
std::vector<Turn> settle_turns(const Notation& notation, std::span<const WrittenTurn> turns,
                               std::optional<Code> secret = std::nullopt);

// What is typed must be an answer and nothing else. It throws otherwise.
WrittenAnswer parse_answer(std::string_view text, const AnswerStyle& style);

// Each is `GUESS=ANSWER`, and an answer may run on into the words that follow it.
std::vector<Turn> parse_turns(const Notation& notation, std::span<const std::string_view> words,
                              std::optional<CountOrder> order = std::nullopt);

// Throws if the guess is no legal secret, since the turn is then most likely of another game.
// A word need not be listed.
void require_guess_of_these_rules(const Notation& notation, Code guess);
// As `Notation::parse_secret`, but under a built-in list it takes any word.
Code parse_secret_from_elsewhere(const Notation& notation, std::string_view text);

}  // namespace bulls
