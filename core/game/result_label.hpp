#pragma once

// The name that a line of a chat or a row of a table gives to a result code.

#include <string>

namespace bulls {

// From the text before the code.
std::string label_from(std::string_view text);

// The name in the heading of a message, as in `[25/12, 10:03] Ann` or `Ann, Today at 10:03`. A
// label with no date or time is returned as it is.
std::string without_timestamp(const std::string& label);

}  // namespace bulls
