#pragma once

// A game that was played elsewhere may hold words that our list lacks.

#include "core/rules/game_terms.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

// Whether the secrets are built in, and so are only our guess at those of another game.
bool may_widen(const Rules& rules);

// Whether all that stands against the guess is that the list lacks it.
bool is_unlisted_word(const Rules& rules, Code guess);

// The word that a widened list gained as the secret of such a game. Whoever reads the game back
// needs it to find the list again.
std::optional<std::string> added_secret_of(const NamedRules& rules);

// `terms`, unless they have a built-in list in which no common word can be the secret. Then every
// listed word can, and so can the game's own secret. Codes keep their meaning.
GameTerms widened_to_fit(const GameTerms& terms, std::span<const Turn> turns,
                         std::optional<Code> secret = std::nullopt);

// What the user should be told, if anything: that a guess is not listed, or that the secrets are
// more than the common words.
std::optional<Message> remark_on_guess(const GameTerms& terms, Code guess);
std::optional<Message> remark_on_secrets(const GameTerms& terms);
std::vector<Message> remarks_on(const GameTerms& terms, std::span<const Turn> turns);

}  // namespace bulls
