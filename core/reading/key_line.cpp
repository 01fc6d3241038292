#include "core/reading/key_line.hpp"

#include <algorithm>

#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

std::optional<Key> key_named(Tokens name) {
  if (const auto key = from_name<Key>(key_names, text_of(name))) return key;
  if (text_of(name) == "difficulte") return Key::difficulty;
  if (name.size() == 1 && name[0].is({Meaning::rules_heading})) return Key::rules;
  const auto is_about_secret = [](const Token& t) {
    return t.is({Meaning::secret, Meaning::guess_or_number_heading}) && !t.is({Meaning::turn});
  };
  return any_is(name, {Meaning::secret}) && std::all_of(name.begin(), name.end(), is_about_secret)
             ? std::optional(Key::secret)
             : std::nullopt;
}

// Other programs use some of the same words for other things.
bool is_ours(Key key, std::string_view value) {
  const bool is_one_word = words(value).size() == 1;
  switch (key) {
    case Key::secret:
      return !tokenize(trim(value, "?x_#- ")).empty() &&
             (is_one_word || !is_prose(tokenize(value)));
    case Key::tries:
    case Key::hints:
    case Key::given_turns:
      return parse_number<std::size_t>(value).has_value();
    case Key::helped:
      return value.find_first_not_of("0123456789,") == std::string_view::npos;
    case Key::hard:
      return is_among(value, "true false");
    case Key::exercise:
      return is_among(value, "retry replay drill puzzle");
    case Key::difficulty:
      return is_among(value, "normal easy facile");
    case Key::rules:
    case Key::mode:
    case Key::state:
    case Key::challenge:
      return is_one_word;
    default:
      return true;
  }
}

}  // namespace

bool read_key_line(std::string_view line, std::string_view text, std::size_t number,
                   GameBuilder& builder, TurnFinder& turns) {
  text = trim(text, " \t|,;\"*`>-");
  const std::size_t end = text.find_first_of(":=,;|\t");
  if (end == std::string_view::npos) return false;
  const std::optional<Key> key = key_named(tokenize(text.substr(0, end)));
  if (!key || (text[end] != ':' && key != Key::secret && key != Key::rules)) return false;
  std::string_view value = trim(text.substr(end + 1), " \t,;|\"*`");
  if (key == Key::secret) value = trim(value, ".![]()");
  // A header such as "Secret,Guess" names no secret.
  if (text[end] != ':' &&
      any_is(tokenize(value),
             {Meaning::guess_heading, Meaning::guess_or_number_heading, Meaning::number_heading}))
    return false;
  if (value.empty()) return true;
  if (!builder.is_marked() && !is_ours(*key, value)) return false;
  // With enough symbols, `id: 1 0` is a turn.
  const Notation& notation = builder.notation();
  if (!builder.is_marked() && notation.parse_plain(trim(text.substr(0, end))) &&
      value.find(' ') != std::string_view::npos &&
      tally_of(tokenize(value), notation.rules().length).is_whole())
    return false;
  turns.settle();
  // Another program may count down its tries on every turn.
  if (!builder.is_marked() && builder.has(*key) && (key == Key::tries || key == Key::hints))
    return true;
  // An id names the game in the output, so it keeps its spelling.
  if (key == Key::id) value = trim(line.substr(line.find(':') + 1), " \t,;|\"");
  builder.set(*key, value, number);
  return true;
}

bool is_unknown_key(Tokens tokens) {
  const auto colon =
      std::find_if(tokens.begin(), tokens.end(), [](const Token& t) { return t.is_sign(":"); });
  const Tokens name(tokens.begin(), colon);
  return colon != tokens.end() && colon + 1 != tokens.end() && !name.empty() &&
         name[0].is_unknown_word() && is_ascii(text_of(name)) &&
         text_of(name).find(' ') == std::string_view::npos;
}

}  // namespace bulls::reading
