#pragma once

// The numbers of a line that may be counts, in digits or in words, before their names are known.

#include <vector>

#include "core/reading/tokens.hpp"

namespace bulls::reading {

inline constexpr Meanings names_a_count{Meaning::bulls, Meaning::cows, Meaning::letter_b};
inline constexpr Meanings tells_a_count{Meaning::bulls,   Meaning::cows,  Meaning::letter_b,
                                        Meaning::present, Meaning::right, Meaning::wrong,
                                        Meaning::place};

inline bool is_outright_name(const Token& token) {
  return token.is(names_a_count) && !token.is({Meaning::loose});
}

// "Cows", but not "red" or "reds", which are as often pegs of the guess.
bool is_plain_name(const Token& token);

struct Figure {
  std::size_t at;
  std::size_t value;
  bool is_vague = false;  // "The others".
};

std::vector<Figure> figures_in(Tokens tokens, std::size_t length);

// Whether the name at `tokens[at]` has words before it that say there is none.
bool is_denied(Tokens tokens, std::size_t at);

// How many tokens from the start of `tokens` say "of 10" or "/10".
std::size_t out_of_at(Tokens tokens);

}  // namespace bulls::reading
