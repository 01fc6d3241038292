#pragma once

// Games in JSON: objects, on one line or many, alone or in arrays.

#include <functional>

#include "core/reading/fields.hpp"
#include "core/support/line_reader.hpp"

namespace bulls::reading {

bool opens_json(std::string_view line);

// What a value holds, in order.
struct JsonVisitor {
  // The fields of one turn, or those of a game before its turns.
  std::function<void(std::span<const Field>, std::size_t line)> fields;
  // A turn with no names in it, such as ["1234", 1, 2].
  std::function<void(std::string_view folded, std::size_t line)> text;
  // After the turns of an object that holds a game, unless it has a `game` field to tell by.
  std::function<void()> end_of_game;
};

// Reads the value that starts with `first_piece`, to its end.
void read_json(std::string_view first_piece, LineReader& lines, const JsonVisitor& visit);

}  // namespace bulls::reading
