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

}  // namespace bulls
