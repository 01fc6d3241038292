#pragma once

// What one line of free text offers towards a game, before its neighbours are known.

#include <string>
#include <vector>

#include "core/reading/codes.hpp"
#include "core/reading/tally.hpp"

namespace bulls::reading {

// A code, and what its line says of it.
struct Offer {
  enum class Role {
    guess,    // It needs an answer.
    mention,  // It is a guess if an answer follows.
    secret,   // Likewise, and otherwise the secret.
    example,  // It is a guess only if a game is under way and its answer is beside it.
  };

  Role role;
  Code code;
  std::string text;     // As it was written.
  std::string wording;  // The words before it, which a program repeats on every turn.
  std::optional<std::size_t> number = std::nullopt;
  Tally said = {};
  bool answer_leads = false;  // It stood before the code, so none is to come on the next line.
};

struct Offers {
  Tally opening;  // What comes before any code, or the whole line if it has none.
  std::vector<Offer> codes;
  std::vector<std::string> strays;  // Shaped like codes, but no more than remarks.
};

// What the lines before lead one to expect.
struct Expectation {
  const Notation& notation;
  CountOrder order;
  std::size_t number;   // Of the next turn.
  const Tally* so_far;  // The answer to the last guess, if more of it may come.
  bool needs_no_answers;
};

// Throws if the line can be read in two ways.
Offers offers_in(Tokens tokens, const Expectation& expected);

}  // namespace bulls::reading
