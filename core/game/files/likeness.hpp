#pragma once

// Tells a title or a remark, which may be passed over, from a turn that was written badly.

#include "core/rules/notation.hpp"
#include "core/support/error.hpp"

namespace bulls {

// A code, or one with a slip in it.
bool resembles_code(std::string_view atom, const Notation& notation);
// "guess", "essai" and the like.
bool introduces_turn(std::string_view word);

// What a line that is no whole turn looks like.
enum class Likeness {
  prose,
  near_code,      // One word that is a letter or so away from a code.
  mentions_year,  // A title, unless it stands where a bare guess could.
  mentions_code,
  broken_turn,
};
Likeness likeness_of(std::string_view line, const Notation& notation);

// Why a `broken_turn` cannot be read.
Error fault_in(std::string_view line, const Notation& notation);

}  // namespace bulls
