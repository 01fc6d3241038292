#pragma once

// How things look on a terminal. No look carries a meaning that the text lacks.

#include <array>
#include <string_view>

namespace bulls::ui {

struct Look {
  static constexpr int usual = -1;  // The terminal's own colour.
  enum Attribute : unsigned { bold = 1, dim = 2, underline = 4, reverse = 8 };

  int ink = usual;  // One of xterm's 256.
  int paper = usual;
  unsigned attributes = 0;

  // Whether a blank with this look can be seen, as the edge of a peg can.
  [[nodiscard]] bool shows_on_blanks() const {
    return paper != usual || (attributes & (underline | reverse)) != 0;
  }
  friend bool operator==(const Look&, const Look&) = default;
};

// The red, green and blue of one of xterm's colours from 16 on.
std::array<int, 3> channels_of(int color);
// From 0 to 7. `Look::usual` stays as it is.
int nearest_of_eight(int color);

// The looks of prose and tables in the scrollback. They are middle tones, which read on dark and on
// light backgrounds.
namespace looks {
inline constexpr Look bold{.attributes = Look::bold};
inline constexpr Look dim{.attributes = Look::dim};
inline constexpr Look selected{.attributes = Look::reverse};
inline constexpr Look red{.ink = 160, .attributes = Look::bold};
inline constexpr Look green{.ink = 28, .attributes = Look::bold};
inline constexpr Look yellow{.ink = 130, .attributes = Look::bold};
inline constexpr Look cyan{.ink = 31};
inline constexpr Look on_green{.ink = 231, .paper = 28};
inline constexpr Look on_yellow{.ink = 16, .paper = 220};
inline constexpr Look on_orange{.ink = 16, .paper = 208};
inline constexpr Look on_blue{.ink = 16, .paper = 117};
inline constexpr Look on_grey{.ink = 231, .paper = 242};
}  // namespace looks

// What a cell of a screen is for. The theme says how that looks on this terminal.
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

// What a terminal can show. Every look reads on dark and on light backgrounds, since a terminal
// need not say which it has.
struct Theme {
  enum class Colors { none, eight, many };
  Colors colors;
  bool is_ascii;
  bool is_high_contrast = false;  // Orange and blue stand for green and yellow.

  [[nodiscard]] bool has_color() const { return colors != Colors::none; }
  [[nodiscard]] Look look(Role role) const;
  // The colours of an answer in the scrollback.
  [[nodiscard]] Look in_place() const {
    return is_high_contrast ? looks::on_orange : looks::on_green;
  }
  [[nodiscard]] Look elsewhere() const {
    return is_high_contrast ? looks::on_blue : looks::on_yellow;
  }
  [[nodiscard]] std::string_view glyph(std::string_view unicode, std::string_view plain) const {
    return is_ascii ? plain : unicode;
  }
};

}  // namespace bulls::ui
