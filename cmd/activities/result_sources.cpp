#include "cmd/activities/result_sources.hpp"

#include <algorithm>
#include <filesystem>

#include "cmd/system/saved_games.hpp"
#include "core/game/code_kinds.hpp"
#include "core/support/csv.hpp"
#include "core/support/text.hpp"

namespace bulls {

bool is_result_code(std::string_view operand) {
  std::error_code ignored;
  const bool resembles_code =
      operand.size() >= 16 && std::all_of(operand.begin(), operand.end(), is_alphanumeric);
  return !std::filesystem::exists(operand, ignored) &&
         (resembles_code || holds_code(operand) || !results_in(operand, word_lists()).empty());
}

std::size_t read_results(LineReader& lines, ui::Console& console,
                         const std::function<void(FoundResult&)>& take) {
  // The code of a very long game passes the usual limit.
  constexpr std::size_t longest_line = 1 << 20;
  std::size_t damaged = 0;
  RowJoiner rows([&](std::string_view row, std::size_t number) {
    for (FoundResult& found_result : results_in(row, word_lists())) {
      if (found_result.result) {
        take(found_result);
      } else {
        console.complain(msg("{}: {}", lines.place(number), found_result.fault));
        ++damaged;
      }
    }
  });
  while (const std::optional<std::string_view> line = lines.next(longest_line))
    rows.add(*line, lines.line_number());
  rows.finish();
  return damaged;
}

}  // namespace bulls
