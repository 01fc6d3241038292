#pragma once

// Lines that have no header to explain them: `3. 0742 -> 0A3B`.

#include "core/game/files/row.hpp"

namespace bulls {

// A line in its folded form, without bullets, quotation marks, emphasis or a closing comment.
std::string undecorated(std::string_view line);

// Nothing if `line` is no whole turn. Throws if it can be read in two ways. A turn number other
// than `expected_number` does not count as a second way.
std::optional<WrittenRow> read_plain_row(std::string_view line, const Notation& notation,
                                         std::size_t expected_number);

// A code, or one with a slip in it.
bool resembles_code(std::string_view atom, const Notation& notation);
// "guess", "essai" and the like.
bool introduces_turn(std::string_view word);

// What a line that is no whole turn looks like.
enum class Likeness {
  prose,
  mentions_year,  // A title, unless it stands where a bare guess could.
  mentions_code,
  broken_turn,
};
Likeness likeness_of(std::string_view line, const Notation& notation);

// Why a `broken_turn` cannot be read.
Error fault_in(std::string_view line, const Notation& notation);

}  // namespace bulls
