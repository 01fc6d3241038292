#pragma once

#include <functional>
#include <memory>

#include "core/game/game.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

class Database;

// What became of a game that was offered.
enum class Merged { added, known, conflict };

// Merges games into a store, within one transaction.
class Import {
 public:
  explicit Import(Database& database);
  ~Import();
  Import(const Import&) = delete;
  Import& operator=(const Import&) = delete;

  // For a finished game.
  Merged offer(const Game& game);
  // For what `Store::back_up` wrote. It throws at the first fault. No game conflicts: one that was
  // played on in both places is kept twice.
  void restore(LineReader& lines, const std::function<void(Merged)>& count);

 private:
  struct Statements;

  Merged restore_game(Game game, std::int64_t activity);
  void fill_in(const Game& here, const Game& other);
  std::optional<SavedGame> stored(const std::string& id);
  void write(const Game& game, std::int64_t activity);

  Database& database_;
  std::unique_ptr<Statements> statements_;
};

}  // namespace bulls
