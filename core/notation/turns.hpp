#pragma once

// Finds the one meaning that the turns of a game can have, as they were written.

#include "core/notation/answers.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

struct WrittenTurn {
  Code guess;
  std::optional<WrittenAnswer> answer;  // Without one, the secret scores the guess.
};

// An error that says which of several turns is at fault.
struct TurnError : Error {
  TurnError(std::size_t place, const Message& cause) : Error(bad_input(cause)), index(place) {}
  std::size_t index;  // From 0.
};

// Where an answer may mean several things, the secret, the win and the other answers decide.
// Throws `TurnError` unless they leave exactly one meaning. Answers that are not in doubt may still
// contradict each other.
std::vector<Turn> settle_turns(const Notation& notation, std::span<const WrittenTurn> turns,
                               std::optional<Code> secret = std::nullopt);

// Throws unless the text is an answer and nothing else.
WrittenAnswer parse_answer(std::string_view text, const AnswerStyle& style);

// Each turn is `GUESS=ANSWER`, and an answer may run on into the words that follow it.
std::vector<Turn> parse_turns(const Notation& notation, std::span<const std::string_view> words,
                              std::optional<CountOrder> order = std::nullopt);
// The same as they were written. A bare guess is one that has no answer.
enum class BareGuess { refused, allowed };
std::vector<WrittenTurn> written_turns(const Notation& notation,
                                       std::span<const std::string_view> words,
                                       std::optional<CountOrder> order, BareGuess bare_guess);

// Throws if the guess is no legal secret, since the turn is then most likely of another game.
// A word need not be listed.
void require_guess_of_these_rules(const Notation& notation, Code guess);
// Works like `Notation::parse_secret`, but under a built-in list it takes any word, since another
// game may have dealt one that ours lacks.
Code parse_secret_from_elsewhere(const Notation& notation, std::string_view text);

}  // namespace bulls
