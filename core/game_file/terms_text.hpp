#pragma once

// A game's terms as one word, such as `mastermind,hard,tries=10`. The records of `play` and
// `analyze` carry it, so that they can be read back. docs/analysis.md has its parts.

#include <string>

#include "core/game_file/game_builder.hpp"

namespace bulls {

// The record of one turn passes its `answer`, which is added to the word if the columns of bulls
// and cows cannot hold it.
std::string terms_text(const GameTerms& terms, std::optional<Answer> answer = std::nullopt);

// Whether the text starts with the name of some rules, as such a word does.
bool may_be_terms(std::string_view text);
// Gives `game` the keys that the terms stand for. Returns the answer among them, or an empty text.
std::string_view set_terms(std::string_view text, std::size_t line, GameBuilder& game);

}  // namespace bulls
