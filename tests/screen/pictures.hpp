#pragma once

// Holds a screen against a picture in tests/data/screens. A picture has the text of the cells, then
// a letter for the look of each, and then what those letters stand for.
//
// After a change that is meant, this stores them all again, and `git diff` shows what to read:
//
//   BULLS_STORE_SCREENS=1 build/release/screen-tests

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "cmd/ui/canvas.hpp"
#include "core/support/format.hpp"
#include "tests/helpers.hpp"

namespace bulls {

inline std::string look_in_words(const ui::Look& look) {
  using enum ui::Look::Attribute;
  std::string text;
  if (look.ink != ui::Look::usual) text += formatted(" ink {}", look.ink);
  if (look.paper != ui::Look::usual) text += formatted(" on {}", look.paper);
  for (const auto& [attribute, name] :
       {std::pair(bold, " bold"), std::pair(dim, " dim"), std::pair(underline, " underline"),
        std::pair(reverse, " reverse")})
    if ((look.attributes & attribute) != 0) text += name;
  return text;
}

inline std::string picture_of(const ui::Lines& lines) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::vector<ui::Look> looks;
  const auto letter_for = [&](const ui::Look& look) {
    if (look == ui::Look{}) return ' ';
    if (std::ranges::count(looks, look) == 0) looks.push_back(look);
    return letters.at(static_cast<std::size_t>(std::ranges::find(looks, look) - looks.begin()));
  };
  const auto row = [](const ui::Text& text) {
    return ui::without_trailing_blanks(text).plain() + '\n';
  };
  std::string text;
  std::string map;
  for (const ui::Text& line : lines) {
    std::string marks;
    for (const ui::Span& span : line.spans())
      marks.append(ui::display_width(span.text), letter_for(span.look));
    text += row(line.plain());
    map += row(marks);
  }
  std::string legend;
  for (std::size_t i = 0; i < looks.size(); ++i)
    legend += formatted("{}:{}\n", letters[i], look_in_words(looks[i]));
  return text + "--- looks\n" + map + "--- legend\n" + legend;
}

inline void check_picture(const std::string& name, const ui::Lines& lines) {
  const std::string file = "screens/" + name + ".txt";
  const std::string picture = picture_of(lines);
  if (std::getenv("BULLS_STORE_SCREENS") != nullptr)
    std::ofstream(BULLS_TEST_DATA "/" + file) << picture;
  const bool is_as_stored = picture == test_file(file);
  CHECK_MESSAGE(is_as_stored, file, " differs. BULLS_STORE_SCREENS=1 would store this:\n", picture);
}

inline void check_picture(const std::string& name, const live::Canvas& canvas) {
  check_picture(name, canvas.to_lines());
}

}  // namespace bulls
