#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/rules/answer_notation.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

// One turn as it was written, in whatever layout.
struct WrittenRow {
  std::optional<std::size_t> number;
  Code guess;
  std::optional<WrittenAnswer> answer;
};

// A row of a table or a JSON object: its parts are known, but cannot be read until the rules are.
struct Cells {
  std::string game;  // Any label; a change starts a new game.
  std::map<std::string, std::string> keys;
  std::string number;
  std::optional<std::string> guess;
  std::string answer;
  bool from_spreadsheet = false;
};

}  // namespace bulls
