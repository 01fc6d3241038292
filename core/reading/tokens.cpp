#include "core/reading/tokens.hpp"

#include <algorithm>
#include <array>

#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

std::size_t digits_at(std::string_view text, std::size_t at = 0) {
  return at >= text.size() ? 0
                           : std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
}

// In `pattern`, d is a digit, y the start of a recent year, and / any of the separators of a date.
bool starts_like(std::string_view text, std::string_view pattern) {
  if (text.size() < pattern.size() || digits_at(text, pattern.size()) > 0) return false;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const std::string_view rest = text.substr(i);
    const bool fits = pattern[i] == 'd'   ? is_digit(rest[0])
                      : pattern[i] == 'y' ? rest.starts_with("19") || rest.starts_with("20")
                      : pattern[i] == '/' ? rest.find_first_of("-/.") == 0
                                          : rest[0] == pattern[i];
    if (!fits) return false;
  }
  return true;
}

// Their digits would pass for codes and counts.
std::size_t date_or_time_at(std::string_view text) {
  constexpr std::array<std::string_view, 10> patterns{
      "yddd/dd/dd",   "dd/dd/yddd", "d/dd/yddd", "dd/d/yddd", "d/d/yddd",
      "dd:dd:dd.ddd", "dd:dd:dd",   "d:dd:dd",   "dd:dd",     "d:dd"};
  const auto* found = std::find_if(patterns.begin(), patterns.end(), [&](std::string_view pattern) {
    return starts_like(text, pattern);
  });
  return found == patterns.end() ? 0 : found->size();
}

// Latin letters and those of other scripts make different words, even with no blank between them.
std::size_t word_at(std::string_view text) {
  constexpr char32_t first_other_script = 0x370;
  std::optional<bool> latin;
  std::string_view rest = text;
  while (!rest.empty()) {
    std::string_view after = rest;
    const char32_t c = take_character(after).value_or(0);
    if (!is_any_letter(c) || latin.value_or(c < first_other_script) != (c < first_other_script))
      break;
    latin = c < first_other_script;
    rest = after;
  }
  return text.size() - rest.size();
}

// Whether the words up to the next code or the end of the clause say how good a guess was.
bool goes_on_to_judge(Tokens rest) {
  const auto end = std::ranges::find_if(rest, [](const Token& t) {
    return t.is_sign(":.!?(>") || (t.is_digits() && t.text.size() > 2);
  });
  return std::any_of(rest.begin(), end, [](const Token& t) {
    return !t.is_letter() && !t.is({Meaning::distinct}) &&
           t.is({Meaning::bulls, Meaning::cows, Meaning::present, Meaning::right, Meaning::wrong,
                 Meaning::place});
  });
}

// How many tokens from `at` give the length of the code, as in "4-digit" and "enter 4 digits".
std::size_t size_at(Tokens tokens, std::size_t at) {
  const Token& number = tokens[at];
  if (number.is_digits() ? number.text.size() > 2 : number.word.value < 2) return 0;
  Tokens rest = tokens.subspan(at + 1);
  const bool has_hyphen = rest.size() > 1 && rest[0].is_sign("-") && rest[0].glued && rest[1].glued;
  if (has_hyphen) rest = rest.subspan(1);
  while (!rest.empty() && rest[0].is({Meaning::distinct})) rest = rest.subspan(1);
  if (rest.empty() || !rest[0].is({Meaning::thing, Meaning::size})) return 0;
  if (has_hyphen && !rest[0].is({Meaning::loose})) return 2;
  if (rest[0].is({Meaning::size})) return goes_on_to_judge(rest) ? 0 : 1;
  if (at == 0) return 0;
  // "You have 3 digits" may well be an answer.
  const Token& before = tokens[at - 1];
  const bool is_led =
      before.text == "a" || tokens[at + 1].is({Meaning::distinct}) ||
      before.is({Meaning::turn, Meaning::preposition, Meaning::out_of, Meaning::range_start});
  const bool may_count_cows =
      rest[0].is({Meaning::loose}) && !before.is({Meaning::turn, Meaning::out_of});
  return is_led && !may_count_cows && !goes_on_to_judge(rest.subspan(1)) ? 1 : 0;
}

// "Between 1023 and 9876", or "(1 à 6)".
bool is_range_at(Tokens tokens, std::size_t at) {
  if (at == 0 || at + 2 >= tokens.size()) return false;
  const Token& before = tokens[at - 1];
  const Token& low = tokens[at];
  const Token& link = tokens[at + 1];
  const Token& high = tokens[at + 2];
  if (!low.is_digits() || !high.is_digits() || low.value() >= high.value()) return false;
  const bool are_codes = low.text.size() > 2 && low.text.size() == high.text.size();
  const bool leads_up = link.is({Meaning::preposition}) || (link.text == "a" && !link.glued);
  if (before.is({Meaning::range_start}))
    return leads_up || link.is({Meaning::conjunction}) || (are_codes && link.is_sign("-"));
  if (are_codes)
    return (before.is_word() || (at > 1 && before.is_sign("(["))) &&
           (leads_up || (link.is_sign("-") && link.glued));
  return leads_up && before.is_sign("(") && at + 3 < tokens.size() && tokens[at + 3].is_sign(")");
}

// The numbers with which a program describes its game are neither guesses nor counts.
void set_descriptions_aside(std::vector<Token>& tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (is_range_at(tokens, i)) {
      for (Token& token : std::span(tokens).subspan(i, 3)) token.in_remark = true;
    } else if (const std::size_t size = size_at(tokens, i)) {
      const auto first = tokens.begin() + static_cast<std::ptrdiff_t>(i);
      tokens.erase(first, first + static_cast<std::ptrdiff_t>(size))->glued = false;
    }
  }
}

// Whether the star at `line[at]` is a key peg, as in `*o..`, and no emphasis or bullet.
bool is_peg_star(std::string_view line, std::size_t at) {
  constexpr std::string_view edges = " \t|:=>,;[]()\"";
  constexpr std::size_t none = std::string_view::npos;
  const std::size_t first = line.find_last_of(edges, at) + 1;
  const std::string_view chunk = line.substr(first, line.find_first_of(edges, at) - first);
  if (chunk.find_first_not_of("*ox+._-") != none) return false;
  // Beside other marks it must not be dropped, unless it has a partner that makes it an emphasis.
  if (chunk.find_first_of("x+") != none) {
    return !(chunk.starts_with('*') && chunk.ends_with('*')) && line.find('*') >= first &&
           line.rfind('*') < first + chunk.size();
  }
  if (chunk.find('o') != none) return !chunk.starts_with("**") || !chunk.ends_with("**");
  const std::size_t last_other = line.find_last_not_of("*o._- \t|[]");
  if (last_other == none) return line.find('o') != none;
  // A star among the words before may have opened an emphasis, unless it is a bullet.
  const std::size_t opener = line.find('*', line.starts_with("* ") ? 1 : 0);
  return last_other < at && opener > last_other;
}

class Tokenizer {
 public:
  explicit Tokenizer(std::string_view text) : text_(text), rest_(text) {
    while (!rest_.empty()) {
      if (is_digit(rest_[0])) {
        take_number();
      } else if (const std::size_t size = word_at(rest_)) {
        take_word(size);
      } else {
        take_sign();
      }
    }
  }

  std::vector<Token> tokens;

 private:
  void add(Token::Kind kind, std::size_t size) {
    const std::string_view text = rest_.substr(0, size);
    tokens.push_back({kind, text, kind == Token::Kind::digits ? Word{} : look_up(text), glued_});
    rest_.remove_prefix(size);
    glued_ = true;
  }
  void skip(std::size_t size) {
    rest_.remove_prefix(size);
    glued_ = false;
  }

  void take_number() {
    if (const std::size_t size = date_or_time_at(rest_)) return skip(size);
    const std::size_t whole = digits_at(rest_);
    const std::size_t places =
        rest_.substr(whole).starts_with('.') ? digits_at(rest_, whole + 1) : 0;
    // `1.1234` opens a numbered line.
    if (places == 0 || (tokens.empty() && places > 2)) return add(Token::Kind::digits, whole);
    if (!trim(rest_.substr(whole + 1, places), "0").empty())
      return add(Token::Kind::fraction, whole + 1 + places);
    add(Token::Kind::digits, whole);
    skip(1 + places);
  }

  void take_word(std::size_t size) {
    // The n of "n'est" and the s of "that's" are no names of counts.
    if (size == 1 && rest_.substr(1).starts_with('\'') && word_at(rest_.substr(2)) > 0)
      return skip(2);
    add(Token::Kind::word, size);
    if (rest_.starts_with('\'') && word_at(rest_.substr(1)) == 1) skip(2);
    while (rest_.size() >= 3 && rest_[0] == '(' && is_among(rest_.substr(1, 2), "s) x) e)"))
      skip(3);
  }

  void take_sign() {
    const char c = rest_[0];
    if (c == '"' ? quote_open_ : c == ')' || c == ']') close_aside(c);
    if (c == '"') quote_open_ = !quote_open_;
    if (c == '"' ? quote_open_ : c == '(' || c == '[')
      asides_.push_back({tokens.size(), rest_.data()});
    // Rows of pegs are short, and a long line must not be searched again for each star.
    constexpr std::size_t longest = 200;
    if (c == '*' && text_.size() <= longest && is_peg_star(text_, text_.size() - rest_.size()))
      return add(Token::Kind::sign, 1);
    if (std::string_view(" \t\r\n\"`*\x1A").find(c) != std::string_view::npos) return skip(1);
    std::string_view after = rest_;
    take_character(after);
    add(Token::Kind::sign, rest_.size() - after.size());
  }

  void close_aside(char closer) {
    if (asides_.empty()) return;
    const auto [first, start] = asides_.back();
    asides_.pop_back();
    const std::span<Token> inside = std::span(tokens).subspan(first);
    const std::string_view after = trim(rest_.substr(1));
    // As in "Bulls (0-4): 1".
    const bool is_range = closer != '"' && inside.size() == 4 && inside[2].is_sign("-") &&
                          after.find_first_of(":?") == 0;
    const bool spans_lines = std::find(start, rest_.data(), '\n') != rest_.data();
    if (!is_range && !spans_lines && count_unknown_words(inside) == 0 &&
        !any_is(inside, {Meaning::example, Meaning::quantity}))
      return;
    for (Token& token : inside) token.in_remark = true;
  }

  struct Aside {
    std::size_t first_token;
    const char* start;
  };

  std::string_view text_;
  std::string_view rest_;
  bool glued_ = false;
  bool quote_open_ = false;
  std::vector<Aside> asides_;
};

}  // namespace

bool Token::is_letter() const {
  std::string_view rest = text;
  take_character(rest);
  return is_word() && rest.empty();
}

std::size_t Token::value() const {
  return is_digits() ? parse_number<std::size_t>(text).value_or(~std::size_t{0}) : word.value;
}

std::vector<Token> tokenize(std::string_view folded) {
  std::vector<Token> tokens = Tokenizer(folded).tokens;
  set_descriptions_aside(tokens);
  return tokens;
}

std::size_t count_unknown_words(Tokens tokens) {
  return static_cast<std::size_t>(std::count_if(
      tokens.begin(), tokens.end(), [](const Token& t) { return t.is_unknown_word(); }));
}

bool any_is(Tokens tokens, Meanings meanings) {
  return std::any_of(tokens.begin(), tokens.end(), [&](const Token& t) { return t.is(meanings); });
}

std::string_view text_of(Tokens tokens) {
  if (tokens.empty()) return {};
  return {tokens.front().text.begin(), tokens.back().text.end()};
}

}  // namespace bulls::reading
