#include "core/rules/palette.hpp"

#include <algorithm>
#include <array>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

struct HueWords {
  const char* english;
  char initial;  // Black has k, as printers have it, which leaves b to blue.
  std::string_view french;
  std::string_view others;
};

constexpr std::array<HueWords, 13> hue_words{{
    {translatable("red"), 'r', "rouge", "🔴 🟥"},
    {translatable("yellow"), 'y', "jaune", "🟡 🟨"},
    {translatable("green"), 'g', "vert", "verte 🟢 🟩"},
    {translatable("blue"), 'b', "bleu", "bleue 🔵 🟦"},
    {translatable("orange"), 'o', "orange", "🟠 🟧"},
    {translatable("white"), 'w', "blanc", "blanche ⚪ ⬜"},
    {translatable("purple"), 'p', "violet", "violette 🟣 🟪"},
    {translatable("fuchsia"), 'f', "fuchsia", "magenta"},
    {translatable("black"), 'k', "noir", "noire ⚫ ⬛"},
    {translatable("pink"), 'p', "rose", "🩷"},
    {translatable("brown"), 'b', "marron", "brun 🟤 🟫"},
    {translatable("grey"), 'g', "gris", "gray grise 🩶"},
    {translatable("cyan"), 'c', "cyan", "🩵"},
}};

const HueWords& words_of(Hue hue) {
  return hue_words[static_cast<std::size_t>(hue)];
}

template <typename Test>
std::optional<Hue> first_hue(const Test& test) {
  for (std::size_t i = 0; i < hue_words.size(); ++i) {
    if (test(static_cast<Hue>(i))) return static_cast<Hue>(i);
  }
  return std::nullopt;
}

bool holds(const Palette& palette, Hue hue) {
  return std::find(palette.begin(), palette.end(), hue) != palette.end();
}

std::optional<Hue> free_hue_of_initial(char letter, const Palette& taken) {
  const auto english =
      first_hue([&](Hue hue) { return words_of(hue).initial == letter && !holds(taken, hue); });
  if (english) return english;
  return first_hue(
      [&](Hue hue) { return words_of(hue).french[0] == letter && !holds(taken, hue); });
}

// A free letter of the name that is least likely to be typed with another colour in mind.
char spare_letter(Hue hue, const Palette& palette, std::string_view taken) {
  const auto confusion = [&](char letter) {
    if (taken.find(letter) != std::string_view::npos) return 3;
    const auto is_its = [&](Hue other) { return is_initial_of(letter, other); };
    if (std::any_of(palette.begin(), palette.end(), is_its)) return 2;
    return first_hue([&](Hue other) { return words_of(other).initial == letter; }) ? 1 : 0;
  };
  const std::string_view name = english_name(hue);
  const char best = *std::min_element(name.begin(), name.end(),
                                      [&](char a, char b) { return confusion(a) < confusion(b); });
  return confusion(best) == 3 ? '\0' : best;
}

}  // namespace

const char* english_name(Hue hue) {
  return words_of(hue).english;
}

Message name_of(Hue hue) {
  return msg(english_name(hue));
}

std::optional<Hue> find_hue(std::string_view word) {
  if (word.size() < 3) return std::nullopt;
  return first_hue([&](Hue hue) {
    const HueWords& known = words_of(hue);
    return word == known.english || word == known.french || is_among(word, known.others);
  });
}

bool is_initial_of(char letter, Hue hue) {
  const HueWords& known = words_of(hue);
  letter = to_lower(letter);
  return letter == known.initial || letter == known.english[0] || letter == known.french[0];
}

Palette usual_palette(std::size_t symbols) {
  Palette palette(symbols);
  for (std::size_t i = 0; i < symbols; ++i) palette[i] = static_cast<Hue>(i);
  return palette;
}

Palette parse_palette(std::string_view text) {
  const std::string folded = fold(text);
  Palette palette;
  for (const std::string_view word : words(folded, " ,")) {
    const std::optional<Hue> hue = find_hue(word);
    if (!hue) {
      std::vector<Message> names;
      for (const Hue known : usual_palette(hue_words.size())) names.push_back(name_of(known));
      throw bad_input(
          msg("{} is not a colour; --palette takes {}", quote(word), joined(names, ", ")));
    }
    if (holds(palette, *hue)) throw bad_input(msg("--palette names {} twice", name_of(*hue)));
    palette.push_back(*hue);
  }
  if (palette.empty() || palette.size() > most_pegs)
    throw bad_input(msg("--palette takes up to {} colours, with commas between them", most_pegs));
  return palette;
}

std::string format_palette(const Palette& palette) {
  return join(palette, ",", english_name);
}

Palette palette_spelled_by(std::string_view alphabet) {
  Palette palette;
  for (const char letter : alphabet) {
    const std::optional<Hue> hue = free_hue_of_initial(to_lower(letter), palette);
    if (!hue) return {};
    palette.push_back(*hue);
  }
  return palette.size() <= most_pegs ? palette : Palette{};
}

std::vector<PegLetters> letters_of(const Palette& palette, std::string_view alphabet) {
  std::vector<PegLetters> letters(palette.size());
  std::string taken = fold(alphabet);
  const auto claim = [&](std::size_t peg, char letter) {
    const std::size_t owner = taken.find(letter);
    if (owner == std::string::npos) taken += letter;
    return owner == std::string::npos || owner == peg ? letter : '\0';
  };
  for (std::size_t i = 0; i < palette.size(); ++i)
    letters[i].english = claim(i, words_of(palette[i]).initial);
  for (std::size_t i = 0; i < palette.size(); ++i) {
    if (letters[i].english == 0)
      letters[i].english = claim(i, spare_letter(palette[i], palette, taken));
  }
  for (std::size_t i = 0; i < palette.size(); ++i) {
    const char initial = words_of(palette[i]).french[0];
    letters[i].french = initial == letters[i].english ? initial : claim(i, initial);
  }
  return letters;
}

}  // namespace bulls
