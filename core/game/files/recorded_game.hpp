#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/game/files/row.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

// The value of a `key: value` line.
struct Property {
  std::string value;
  std::size_t line;
};
using Properties = std::map<std::string, Property, std::less<>>;

// A game as a file tells it. Each answer can occur and agrees with the secret, if there is one;
// the answers may still contradict each other.
struct RecordedGame {
  NamedRules rules;
  std::optional<Code> secret;
  Level level = Level::normal;  // Easy if any answer has colours.
  std::vector<Turn> turns;
  std::vector<std::size_t> turn_lines;
  Properties properties;
  std::size_t first_line = 0;

  // For a fault that lies in no one line.
  [[nodiscard]] Message place(const LineReader& lines) const;
};

// A game whose lines are still being read.
struct GameDraft {
  std::size_t first_line = 0;
  std::string label;
  Properties properties;
  std::vector<WrittenRow> rows;
  std::vector<std::size_t> row_lines;

  [[nodiscard]] std::optional<Code> secret(const Notation& notation, const LineReader& lines) const;
  [[nodiscard]] bool ends_in_win(const Notation& notation, const LineReader& lines) const;
  // Settles and checks the answers. `lines` names the place of a fault.
  [[nodiscard]] RecordedGame finish(const Notation& notation, const LineReader& lines) const;
};

}  // namespace bulls
