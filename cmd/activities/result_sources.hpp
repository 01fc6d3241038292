// Result codes as the command line names them: in a file, on standard input, or as they are.
#pragma once

#include <functional>
#include <string_view>

#include "cmd/ui/console.hpp"
#include "core/game/result_finder.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

// Whether an operand is meant as a code, if a miscopied one, and not as the name of a file.
bool is_result_code(std::string_view operand);

// Calls `take` for each code, whose `result` is there. Reports the damaged ones, and returns how
// many they were.
std::size_t read_results(LineReader& lines, ui::Console& console,
                         const std::function<void(FoundResult&)>& take);

}  // namespace bulls
