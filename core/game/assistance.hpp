#pragma once

#include <optional>
#include <set>
#include <string>

namespace bulls {

// The turns that had help, from 1.
class HelpedTurns {
 public:
  // `hints` is how many the game has had, here and in `has`. A game of the first release, or from a
  // result code of format 1, has a count and no turns.
  void add(std::size_t turn, std::size_t hints);
  // Nothing if that is not known.
  [[nodiscard]] std::optional<bool> has(std::size_t turn, std::size_t hints) const;

  // A 0 among them stands for turns unknown.
  [[nodiscard]] const std::set<std::size_t>& turns() const { return turns_; }

  // Such as `1,3`.
  [[nodiscard]] std::string to_text() const;
  static std::optional<HelpedTurns> from_text(std::string_view text);

 private:
  static constexpr std::size_t unknown_turn = 0;

  std::set<std::size_t> turns_;
};

// What in a game was not the player's own work.
struct Assistance {
  std::size_t hints = 0;
  HelpedTurns helped;
  std::size_t given = 0;
};

}  // namespace bulls
