#pragma once

// Finding codes among the tokens of a line.

#include "core/notation/tokens.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

struct CodeSpan {
  std::size_t first;  // This and `end` are indexes of tokens.
  std::size_t end;
  Code code;
  bool is_one_word;  // Otherwise its symbols stand apart, and some may be counts instead.
};

// The code that starts at this token: one word, or symbols that are all the same distance apart.
std::optional<CodeSpan> code_at(Tokens tokens, std::size_t first, const Notation& notation);

// Whether the tokens hold pegs or letters that would be a code if one were not missing, extra or
// unknown.
bool has_mistyped_code(Tokens tokens, const Notation& notation);

// The code that all of a text holds, with any brackets and quotation marks around it.
std::optional<Code> whole_code(std::string_view text, const Notation& notation);

}  // namespace bulls
