#pragma once

// Values under headings: the cells of a table's row, or the fields of a JSON object.

#include <string>
#include <vector>

#include "core/reading/tally.hpp"
#include "core/rules/notation.hpp"

namespace bulls::reading {

struct Heading {
  enum class Role {
    unknown,
    harmless,
    number,
    guess,
    guess_or_number,
    peg,
    count,
    answer,
    game,
    secret,
    rules
  };

  explicit Heading(std::string_view folded);

  std::string text;
  Role role = Role::unknown;
  std::vector<Count> counts;  // One for a `count`; two for an `answer` such as "Cows/Bulls".
  Meanings meanings;          // Of all its words.
};

struct Field {
  const Heading* heading;
  std::string value;  // Folded.
};

// What some fields say. The guess stays text, since the rules may be among them.
struct Record {
  std::string game;  // Any label.
  std::string rules;
  std::string secret;
  std::optional<std::size_t> number;
  std::optional<std::string> guess;
  Tally said;
  std::vector<std::string> remarks;
};

// Whether a cell is a code, or one with a slip in it.
bool resembles_code(std::string_view cell, const Notation& notation);
// Without what spreadsheets do to a number: `=`, `.0`, an exponent and thousands separators.
std::string plain_code(std::string_view cell);
// A line of CSV without the thousands separators of its quoted cells.
std::string without_quoted_separators(std::string line);
std::optional<std::size_t> count_in_cell(std::string_view cell);

// Throws if a count is missing or is no number.
Record read_fields(std::span<const Field> fields, const Notation& notation);

}  // namespace bulls::reading
