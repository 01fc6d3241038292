#pragma once

// Result codes: finding them in a file or a folder, on standard input or in an operand, and ranking
// them.

#include <functional>
#include <string_view>

#include "cmd/cli/options.hpp"
#include "cmd/ui/console.hpp"
#include "core/game/result_finder.hpp"
#include "core/progress/standings.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

// Stores the result codes that the `sources` hold, and shows the table of each challenge among
// them. With no source, it shows every table.
struct ShowResults {
  std::vector<std::string> sources;
  Resources resources;
  enum class Form { tables, standings, grid } form = Form::tables;
  RankBy rank_by = RankBy::guesses;
  std::optional<std::string> roster_path = std::nullopt;
  ListFinder finder = {};

  Outcome operator()(ui::Console& console) const;
};

// Whether an operand is meant as a code, if a miscopied one, and not as the name of a file.
bool is_result_code(std::string_view operand);

// Calls `take` for each code, whose `result` is there. Reports the damaged ones, and returns how
// many they were.
std::size_t read_results(LineReader& lines, ui::Console& console,
                         const std::function<void(FoundResult&)>& take);

}  // namespace bulls
