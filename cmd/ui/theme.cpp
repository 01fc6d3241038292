#include "cmd/ui/theme.hpp"

#include <algorithm>

namespace bulls::ui {

std::array<int, 3> channels_of(int color) {
  if (color >= 232) return {10 * color - 2312, 10 * color - 2312, 10 * color - 2312};
  std::array levels{(color - 16) / 36, (color - 16) / 6 % 6, (color - 16) % 6};
  for (int& level : levels) level = level == 0 ? 0 : 55 + 40 * level;
  return levels;
}

int nearest_of_eight(int color) {
  if (color < 8) return color;
  const auto [red, green, blue] = channels_of(color);
  const int threshold = std::max(2 * std::max({red, green, blue}) / 3, 60);
  return (red > threshold ? 1 : 0) | (2 * green > threshold + 70 ? 2 : 0) |
         (blue > threshold ? 4 : 0);
}

Look Theme::look(Role role) const {
  using enum Look::Attribute;
  constexpr int usual = Look::usual;
  enum Basic { black, red, green, yellow, blue, magenta, cyan, white };
  constexpr Look plain;
  constexpr Look heavy{usual, usual, bold};
  constexpr Look faint{usual, usual, dim};
  constexpr Look inverse{usual, usual, reverse | bold};
  // By role, and then without colour, with eight colours and with more.
  constexpr std::array<std::array<Look, 3>, 22> looks{{
      {{plain, plain, plain}},                             // text
      {{heavy, heavy, heavy}},                             // strong
      {{faint, faint, {244}}},                             // muted
      {{faint, faint, {242}}},                             // frame
      {{heavy, {cyan, usual, bold}, {33, usual, bold}}},   // accent
      {{heavy, {green, usual, bold}, {35, usual, bold}}},  // good
      {{plain, {yellow}, {172}}},                          // warning
      {{heavy, {red, usual, bold}, {167, usual, bold}}},   // bad
      {{plain, {cyan}, {67}}},                             // bar
      {{inverse, {white, blue, bold}, {231, 25, bold}}},   // selected
      {{plain, {black, white}, {231, 241}}},               // button
      {{inverse, {white, blue, bold}, {231, 26, bold}}},   // main_button
      {{plain, {black, white}, {231, 240, bold}}},         // tile
      {{inverse, {black, cyan}, {16, 152, bold}}},         // tile_present
      {{faint, faint, {243}}},                             // tile_absent
      {{{usual, usual, bold | underline}, {white, magenta, bold}, {231, 127, bold}}},  // tile_lit
      {{heavy, {white, blue, bold}, {231, 25, bold}}},                                 // tile_typed
      {{inverse, {black, cyan}, {16, 75, bold}}},                              // tile_at_cursor
      {{faint, {usual, usual, dim | reverse}, {250, 238}}},                    // tile_covered
      {{inverse, {black, green}, {231, 28, bold}}},                            // tile_green
      {{{usual, usual, bold | underline}, {black, yellow}, {16, 220, bold}}},  // tile_yellow
      {{faint, faint, {248, 236}}},                                            // tile_grey
  }};
  if (is_high_contrast && has_color() && (role == Role::tile_green || role == Role::tile_yellow)) {
    const bool is_in_place = role == Role::tile_green;
    // Eight colours have no orange, but their yellow is near it.
    if (colors == Colors::eight) return is_in_place ? Look{black, yellow} : Look{white, blue, bold};
    const Look look = is_in_place ? in_place() : elsewhere();
    return {look.ink, look.paper, bold};
  }
  return looks.at(static_cast<std::size_t>(role)).at(static_cast<std::size_t>(colors));
}

}  // namespace bulls::ui
