#pragma once

// What a person is told of a game, in the same words on a live board and at the plain prompt.

#include "cmd/activities/view.hpp"

namespace bulls {

// "Wordle, English". Only its fingerprint tells a user's own list from another.
std::string rules_and_list_in_words(const RulesName& name);
// "Practice", or "Daily number 12, 2024-01-12".
Message title_of(const Game& game);
// "Practice: 4 different symbols from 0-9"
ui::Text title_with_rules(const Message& title, const Notation& notation);
std::string how_to_resume(const Controller& controller);
std::string how_to_accept(const std::string& challenge);
void show_new_challenge(live::Screen& screen, const std::string& challenge);

// Before the first guess: how to play, if that is new, and what is special about this game.
ui::Lines introduction(const ViewContext& context, bool has_keys);
// What stays true until the game moves on: a lesson, a hint, or that a daily will not count.
ui::Lines standing_advice(const ViewContext& context, bool has_keys);
// Empty for an event that the board itself shows.
ui::Text words_for(const ViewContext& context, const Event& event, bool has_keys = false);

Message terms_in_words(const ChallengeTerms& terms);

// What the key pegs or the colours of an answer mean.
std::string meaning_of_answers(const ui::Theme& theme, const GameTerms& terms);
// The keys of the live board.
ui::Lines key_help(const GameTerms& terms, std::size_t width);
ui::Lines command_help(const std::vector<TypedCommand>& commands, std::size_t width);
ui::Lines game_help(const Controller& controller, std::size_t width);

}  // namespace bulls
