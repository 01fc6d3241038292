#pragma once

#include "core/reading/fields.hpp"
#include "core/reading/turn_finder.hpp"

namespace bulls::reading {

// Makes keys and turns of a table's rows, and of JSON.
class RecordReader {
 public:
  RecordReader(LineReader& lines, GameBuilder& builder, TurnFinder& turns)
      : lines_(lines), builder_(builder), turns_(turns) {}

  void add(const Record& record, std::size_t line);
  // It reads on to the end of the value.
  void read_json(std::string_view first_piece);

 private:
  void add_object(std::span<const Field> fields, std::size_t line);
  std::string with_zeros_restored(std::string code, std::size_t line);

  LineReader& lines_;
  GameBuilder& builder_;
  TurnFinder& turns_;
};

}  // namespace bulls::reading
