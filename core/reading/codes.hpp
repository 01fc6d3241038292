#pragma once

// Finding what is shaped like a code among tokens.

#include <string>
#include <vector>

#include "core/reading/tokens.hpp"
#include "core/rules/notation.hpp"

namespace bulls::reading {

// Some tokens that make a code of the game.
struct CodeSpan {
  std::size_t first;
  std::size_t end;
  Code code;
  // It cannot be anything else. Spaced digits may be counts, and `bbww` may be key pegs.
  bool is_sure;
  bool is_even = true;  // Its symbols are all the same distance apart.
};

// In the order of their first tokens. Those that are not sure may overlap.
std::vector<CodeSpan> codes_in(Tokens tokens, const Notation& notation);

// The text of each sure code.
std::vector<std::string> codes_mentioned_in(std::string_view folded, const Notation& notation);

// "The colours are R G B Y O P".
bool lists_all_pegs(Tokens tokens, const Notation& notation);

// Something that is a code under other rules, or would be but for a slip.
struct NearCode {
  enum class Kind { digits, letters, colors };

  Kind kind;
  std::vector<std::string_view> symbols;
  std::size_t first;
  std::size_t end;
};

// Words count only at the start of `tokens`.
std::optional<NearCode> near_code_in(Tokens tokens);

}  // namespace bulls::reading
