#pragma once

// Turns whose parts have names: the rows of a table, and the objects of JSON.

#include "core/importer/game_queue.hpp"
#include "core/importer/phrases.hpp"

namespace bulls {

struct NamedCell {
  std::string_view name;
  Column column;
  std::string_view text;
};

// Adds records to their games. Every fault is thrown as a `LineError`.
class RecordReader {
 public:
  explicit RecordReader(GameQueue& games) : games_(games) {}

  // Records belong to one game if they have the same labels, secret and `group`.
  void read(std::span<const NamedCell> cells, std::size_t line, const std::string& group = {});
  // Whether the record has a guess, and an answer that a game could give. Nothing is added.
  bool may_be_turn(std::span<const NamedCell> cells);

 private:
  void set_date_and_player(std::span<const NamedCell> cells, std::size_t line, GameBuilder& game);
  void doubt_unknown_columns(std::span<const NamedCell> cells, std::size_t line, GameBuilder& game,
                             const NamedCell* guess);

  GameQueue& games_;
  std::map<std::string, std::string> last_unknown_;  // By the name of the column.
  std::string last_label_;
  std::map<FileKey, std::string> last_of_key_;
};

}  // namespace bulls
