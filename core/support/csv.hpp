#pragma once

// Cells with separators between them, quoted as in RFC 4180.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bulls {

// Nothing if the text ends within a quoted cell, which then goes on in the next line.
std::optional<std::vector<std::string>> split_cells(std::string_view record, char separator);
// In quotation marks, if it needs them between commas.
std::string csv_cell(std::string_view text);

}  // namespace bulls
