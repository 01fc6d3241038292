#pragma once

// The colours of pegs, and the names, letters and pictures by which they are typed.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/message.hpp"

namespace bulls {

// The first eight are the usual palette, in its order.
enum class Hue : std::uint8_t {
  red,
  yellow,
  green,
  blue,
  orange,
  white,
  purple,
  fuchsia,
  black,
  pink,
  brown,
  grey,
  cyan
};

// The hue of each symbol, from the first. Empty where symbols are not pegs.
using Palette = std::vector<Hue>;

inline constexpr std::size_t most_usual_pegs = 8;
inline constexpr std::size_t most_pegs = 12;

const char* english_name(Hue hue);
Message name_of(Hue hue);
// From a folded name in any language, or an emoji.
std::optional<Hue> find_hue(std::string_view word);
bool is_initial_of(char letter, Hue hue);

Palette usual_palette(std::size_t symbols);
// Names with commas between them. Throws unless they are different colours.
Palette parse_palette(std::string_view text);
std::string format_palette(const Palette& palette);
// The palette that an alphabet such as RGBYOP spells out; empty if it does not.
Palette palette_spelled_by(std::string_view alphabet);

// The letters by which one peg can be typed; 0 for none.
using PegLetters = InEachLanguage<char>;
// No peg gets a letter by which `alphabet` already calls another symbol.
std::vector<PegLetters> letters_of(const Palette& palette, std::string_view alphabet);

}  // namespace bulls
