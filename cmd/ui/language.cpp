#include "cmd/ui/language.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/record.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {

// The build makes this from fr.po, as `msgfmt` compiles it.
std::string_view french_catalogue();

namespace {

Language current_language = Language::english;

// A compiled catalogue is a header of 32-bit numbers, which points to two tables of lengths and
// offsets: the English phrases in sorted order, and their translations.
class Catalogue {
 public:
  explicit Catalogue(std::string_view bytes) : bytes_(bytes) {}

  // The forms of a phrase with plurals have a zero byte between them.
  [[nodiscard]] std::string_view find(std::string_view english) const {
    constexpr std::size_t count_at = 8;
    constexpr std::size_t phrases_at = 12;
    constexpr std::size_t translations_at = 16;
    for (std::size_t low = 0, high = number(count_at); low < high;) {
      const std::size_t middle = (low + high) / 2;
      const std::string_view forms = entry(phrases_at, middle);
      const int order = forms.substr(0, forms.find('\0')).compare(english);
      if (order == 0) return entry(translations_at, middle);
      if (order < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return {};
  }

 private:
  [[nodiscard]] std::size_t number(std::size_t offset) const {
    std::uint32_t value = 0;
    std::memcpy(&value, bytes_.substr(offset).data(), sizeof value);
    return value;
  }
  [[nodiscard]] std::string_view entry(std::size_t table_at, std::size_t index) const {
    const std::size_t row = number(table_at) + 8 * index;
    return bytes_.substr(number(row + 4), number(row));
  }

  std::string_view bytes_;
};

std::string_view in_french(const Phrase& phrase) {
  const std::string_view forms = Catalogue(french_catalogue()).find(phrase.singular);
  if (forms.empty()) return in_english(phrase);
  // In French, 0 is singular too.
  return phrase.count > 1 ? forms.substr(forms.find('\0') + 1) : forms.substr(0, forms.find('\0'));
}

// Listed so that `xgettext` sees them. A name's word is the name with blanks for underscores.
[[maybe_unused]] constexpr std::array translated_names{
    translatable("period"),     translatable("reason"),      translatable("slowest ms"),
    translatable("among"),      translatable("any"),         translatable("candidates"),
    translatable("consistent"), translatable("lower"),       translatable("archive"),
    translatable("best"),       translatable("best streak"), translatable("bits"),
    translatable("blunder"),    translatable("challenge"),   translatable("daily"),
    translatable("date"),       translatable("easy"),        translatable("exact"),
    translatable("exit"),       translatable("expected"),    translatable("games"),
    translatable("good"),       translatable("guess"),       translatable("guesses"),
    translatable("id"),         translatable("illegal"),     translatable("inaccuracy"),
    translatable("largest"),    translatable("mean"),        translatable("mean guesses"),
    translatable("mistake"),    translatable("mode"),        translatable("normal"),
    translatable("optimum"),    translatable("parts"),       translatable("play"),
    translatable("played"),     translatable("playing"),     translatable("possible"),
    translatable("rules"),      translatable("secret"),      translatable("secrets"),
    translatable("state"),      translatable("streak"),      translatable("timeout"),
    translatable("total"),      translatable("tries"),       translatable("unplayed"),
    translatable("win rate"),   translatable("win streak"),  translatable("hinted"),
    translatable("worst"),      translatable("count"),       translatable("source"),
    translatable("estimate"),   translatable("margin"),      translatable("rank"),
    translatable("name"),       translatable("hints"),       translatable("time"),
    translatable("mean rank"),  translatable("code"),        translatable("made"),
    translatable("results"),    translatable("terms"),       translatable("level"),
    translatable("retry"),      translatable("replay"),      translatable("drill"),
    translatable("puzzle"),     translatable("at worst"),    translatable("duel"),
    translatable("novice"),     translatable("casual"),      translatable("opponent"),
    translatable("title"),      translatable("fair"),        translatable("perfect"),
    translatable("friend")};

std::string player_flag() {
  return current_player().empty() ? "" : " --player=" + shell_word(current_player().text());
}

// A command that a phrase quotes would reach the default player's games, so it gains the flag. Text
// that fills a phrase is left alone. The result lasts until the next call.
std::string_view wording_of(const Phrase& phrase) {
  constexpr std::string_view opening = "'bulls ";
  const std::string_view plain =
      current_language == Language::french ? in_french(phrase) : in_english(phrase);
  if (current_player().empty() || plain.find(opening) == std::string_view::npos) return plain;
  // Only a phrase with a brace in it is formatted, and there a name's own must be doubled.
  const bool is_formatted = plain.find('{') != std::string_view::npos;
  std::string flag;
  for (const char c : player_flag()) flag.append(is_formatted && (c == '{' || c == '}') ? 2 : 1, c);
  thread_local std::string text;
  text = plain;
  for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
    const bool uses_saved_games =
        !std::string_view(text).substr(at + opening.size()).starts_with("solve");
    at = std::min(text.find('\'', at + 1), text.size());
    if (uses_saved_games) text.insert(std::exchange(at, at + flag.size()), flag);
  }
  return text;
}

}  // namespace

Language language_of_environment() {
  const std::string locale = locale_for("LC_MESSAGES");
  // As in gettext, LANGUAGE lists preferences, and is ignored in the C locale.
  const std::string preferences = locale.empty() || locale == "C" || locale == "POSIX"
                                      ? ""
                                      : environment("LANGUAGE").value_or("");
  std::vector<std::string_view> wanted = words(preferences, ":");
  wanted.emplace_back(locale);
  for (const std::string_view name : wanted) {
    const std::string_view language = name.substr(0, name.find_first_of("_.@-"));
    if (language == "fr") return Language::french;
    if (language == "en") break;
  }
  return Language::english;
}

Language language() {
  return current_language;
}

void set_language(Language language) {
  current_language = language;
}

std::string translate(const Message& message) {
  return message.render(wording_of);
}

Text translate(const Phrase& phrase, std::span<const Text> arguments) {
  return filled(wording_of(phrase), arguments);
}

std::string for_this_player(const std::string& command) {
  return command + player_flag();
}

std::string heading_for(std::string_view name) {
  if (name == "drawn") return tr_n("drawn", "drawn", 2);
  if (name == "lost") return tr_n("lost", "lost", 2);
  return name == "won" ? tr_n("won", "won", 2) : word_for(name);
}

std::string word_for(std::string_view name) {
  std::string word(name);
  std::replace(word.begin(), word.end(), '_', ' ');
  return translate(Message(Phrase{word.c_str()}, {}));
}

std::string decimal(double value, int places) {
  std::string text = fixed_point(value, places);
  if (current_language == Language::french) std::replace(text.begin(), text.end(), '.', ',');
  return text;
}

}  // namespace bulls::ui
