#pragma once

#include "cmd/ui/grid.hpp"

namespace bulls::live {

// What a cell is for. The theme says how that looks on this terminal.
enum class Role {
  text,
  strong,
  muted,
  frame,
  accent,
  good,
  warning,
  bad,
  bar,
  selected,  // The item that Enter would choose.
  button,
  main_button,
  // Tiles, and how the notebook marks their symbols.
  tile,
  tile_present,
  tile_absent,
  tile_lit,
  // Tiles of the row being filled, and of the secret.
  tile_typed,
  tile_at_cursor,
  tile_covered,
  // Tiles that an answer has coloured.
  tile_green,
  tile_yellow,
  tile_grey,
};

// Every look reads on dark and on light backgrounds, since a terminal need not say which it has.
struct Theme {
  enum class Colors { none, eight, many };
  Colors colors;
  bool is_ascii;

  [[nodiscard]] bool has_color() const { return colors != Colors::none; }
  [[nodiscard]] ui::Look look(Role role) const;
  [[nodiscard]] std::string_view glyph(std::string_view unicode, std::string_view plain) const {
    return is_ascii ? plain : unicode;
  }
};

}  // namespace bulls::live
