// The games that `analyze` is pointed at, wherever they come from.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "cmd/ui/console.hpp"
#include "core/game/game.hpp"
#include "core/reading/read_options.hpp"

namespace bulls {

// It lasts only while it is being visited.
struct Subject {
  std::string_view id;  // It may be empty.
  NamedRules rules;
  Variant variant;
  std::span<const Turn> turns;
  Spelling spelling;
  std::function<Assistance()> assistance;
  std::function<std::string()> game_file;
  std::optional<std::string> player =
      std::nullopt;  // Of a result code, and empty if it has no name.
  bool is_exercise = false;
};

using SubjectVisitor = std::function<void(const Subject&)>;

struct Sources {
  // A file of games or of result codes, `-`, or a result code. False if some codes were damaged.
  bool read(const std::string& source, ui::Console& console, const SubjectVisitor& visit) const;
  // The last finished one, unless `all` or `game_id` says otherwise.
  void read_saved(ui::Console& console, const SubjectVisitor& visit) const;

  std::vector<std::string> named;  // If there is none, saved games are meant.
  bool all;
  std::optional<std::string> game_id;
  ReadOptions reading;
  bool reveal;
};

Error no_finished_game();

}  // namespace bulls
