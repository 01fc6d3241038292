#include "core/rules/answer_notation.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// Replaces pictures by the letters that other notations use for them.
std::string spell_pictures(std::string text, std::size_t length) {
  // '@' is a bull and '~' a cow. A black square is a grey position, but a black peg is a bull.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 15> pictures{{
      {"🟩", "g"},
      {"🟨", "y"},
      {"⬛", "."},
      {"⬜", "."},
      {"🐂", "@"},
      {"🐃", "@"},
      {"🐄", "~"},
      {"🐮", "~"},
      {"⚫", "@"},
      {"🔴", "@"},
      {"●", "@"},
      {"⚪", "~"},
      {"○", "~"},
      {"·", "."},
      {"…", "..."},
  }};
  if (text.size() > 64 * length + 128 || text.find_first_of("@~") != std::string::npos) return {};
  if (std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; })) return text;
  for (const auto& [picture, letter] : pictures) {
    for (std::size_t at = text.find(picture); at != std::string::npos;
         at = text.find(picture, at)) {
      text.replace(at, picture.size(), letter);
    }
  }
  return text;
}

struct Token {
  enum Kind { number, word, plus, minus } kind;
  std::size_t value = 0;
  std::string text = {};
  bool after_colon = false;
};
using Tokens = std::span<const Token>;

void add_word(std::vector<Token>& tokens, std::string_view word) {
  constexpr std::array<std::string_view, 11> numerals{
      "no zero aucun aucune", "one un une", "two deux", "three trois",
      "four quatre",          "five cinq",  "six",      "seven sept",
      "eight huit",           "nine neuf",  "ten dix"};
  // "bien" and "mal" say it all in "bien placés".
  if (word.size() > 1 && is_among(word, "and et peg pegs pion pions place places placee placees"))
    return;
  for (std::size_t value = 0; value < numerals.size() && word.size() > 1; ++value) {
    if (is_among(word, numerals[value])) {
      tokens.push_back({Token::number, value});
      return;
    }
  }
  tokens.push_back({Token::word, 0, std::string(word)});
}

// No count has three digits, or a leading zero; such a number is a code or a slip.
std::optional<std::size_t> count_in(std::string_view digits) {
  if (digits.size() > 2 || (digits.size() > 1 && digits[0] == '0')) return std::nullopt;
  return parse_number<std::size_t>(digits);
}

std::optional<std::vector<Token>> tokenize(std::string_view text) {
  std::vector<Token> tokens;
  bool after_colon = false;
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    std::size_t end = at + 1;
    if (is_digit(c)) {
      while (end < text.size() && is_digit(text[end])) ++end;
      const std::optional<std::size_t> count = count_in(text.substr(at, end - at));
      if (!count) return std::nullopt;
      tokens.push_back({Token::number, *count, {}, after_colon});
    } else if (is_letter(c)) {
      while (end < text.size() && is_letter(text[end])) ++end;
      add_word(tokens, text.substr(at, end - at));
    } else if (c == '@' || c == '~') {
      tokens.push_back({Token::word, 0, {c}});
    } else if (c == '+' || (c == '-' && end < text.size() && is_digit(text[end]))) {
      tokens.push_back({c == '+' ? Token::plus : Token::minus});
    } else if (text.substr(at).starts_with("(s)") || text.substr(at).starts_with("(x)")) {
      end += 2;
    } else if (std::string_view(" \t,;/|:=&()[]-").find(c) == std::string_view::npos) {
      return std::nullopt;
    }
    if (c != ' ') after_colon = c == ':' || c == '=';
    at = end;
  }
  return tokens;
}

// Collects named counts; each name may come once.
class Terms {
 public:
  bool add(Label label, std::size_t count) {
    std::optional<std::size_t>& slot = counts_[static_cast<std::size_t>(label.counts)];
    if (label.counts == Counts::nothing || slot) return false;
    slot = count;
    if (label.shows != LetterB::unknown) shows_ = label.shows;
    return true;
  }

  [[nodiscard]] std::optional<WrittenAnswer> answer() const {
    const std::optional<std::size_t>& bulls = counts_[static_cast<std::size_t>(Counts::bulls)];
    const std::optional<std::size_t>& cows = counts_[static_cast<std::size_t>(Counts::cows)];
    const std::optional<std::size_t>& b = counts_[static_cast<std::size_t>(Counts::letter_b)];
    if (!b) return WrittenAnswer{{bulls.value_or(0), cows.value_or(0)}, 0, shows_};
    if (bulls && cows) return std::nullopt;
    if (bulls) return WrittenAnswer{{*bulls, *b}, 0, LetterB::cow};
    if (cows) return WrittenAnswer{{*b, *cows}, 0, LetterB::bull};
    return WrittenAnswer{{}, *b};
  }

 private:
  std::array<std::optional<std::size_t>, 4> counts_;
  LetterB shows_ = LetterB::unknown;
};

Label label_of(const Token& token) {
  switch (token.kind) {
    case Token::plus:
      return {Counts::bulls};
    case Token::minus:
      return {Counts::cows};
    case Token::word:
      return find_label(token.text);
    case Token::number:
      break;
  }
  return {};
}

// `1b 2c`, `B:1 C:2` or `+1 -2`: counts that all follow their names, or all precede them.
std::optional<WrittenAnswer> read_terms(Tokens tokens) {
  if (tokens.size() % 2 != 0) return std::nullopt;
  const std::size_t count_at = tokens[0].kind == Token::number ? 0 : 1;
  Terms terms;
  for (std::size_t i = 0; i < tokens.size(); i += 2) {
    const Token& count = tokens[i + count_at];
    const Token& name = tokens[i + 1 - count_at];
    if (count.kind != Token::number ||
        (count_at == 0 && (count.after_colon || name.kind != Token::word)) ||
        !terms.add(label_of(name), count.value)) {
      return std::nullopt;
    }
  }
  return terms.answer();
}

// `BWW`, `black white white` or 🐂🐄🐄: a mark for each peg.
std::optional<WrittenAnswer> read_pegs(Tokens tokens) {
  WrittenAnswer written;
  for (const Token& token : tokens) {
    if (token.kind != Token::word) return std::nullopt;
    if (token.text.find_first_not_of("bwc") == std::string::npos) {
      const auto black =
          static_cast<std::size_t>(std::count(token.text.begin(), token.text.end(), 'b'));
      written.answer.bulls += black;
      written.answer.cows += token.text.size() - black;
      written.shows = LetterB::bull;
    } else if (is_among(token.text, "@ black noir")) {
      ++written.answer.bulls;
    } else if (is_among(token.text, "~ white blanc")) {
      ++written.answer.cows;
    } else {
      return std::nullopt;
    }
  }
  return written;
}

std::optional<WrittenAnswer> read_counts(std::string_view text) {
  std::optional<std::vector<Token>> tokens = tokenize(text);
  if (!tokens || tokens->empty()) return std::nullopt;
  const Token& first = tokens->front();
  if (tokens->size() == 1 && is_among(first.text, "none rien nothing")) return WrittenAnswer{};
  // Between two named counts, or in `1-2`, a sign only separates.
  const auto middle = tokens->begin() + static_cast<std::ptrdiff_t>(tokens->size() / 2);
  if ((tokens->size() == 5 && (middle->kind == Token::plus || middle->kind == Token::minus)) ||
      (tokens->size() == 3 && middle->kind == Token::minus)) {
    tokens->erase(middle);
  }
  if (tokens->size() == 2 && first.kind == Token::number && tokens->back().kind == Token::number) {
    return WrittenAnswer{{first.value, tokens->back().value}};
  }
  if (auto written = read_terms(*tokens)) return written;
  return read_pegs(*tokens);
}

// Colours, perhaps after the counts that they imply.
std::optional<WrittenAnswer> read_colors(std::string_view text, std::size_t length) {
  Answer answer{0, 0, Colors{}};
  Colors colors;
  for (std::size_t p = length; p-- > 0;) {
    text = trim(text);
    if (text.empty() || std::string_view("gy.").find(text.back()) == std::string_view::npos) {
      return std::nullopt;
    }
    if (text.back() != '.') {
      (text.back() == 'g' ? colors.green : colors.yellow) |= static_cast<std::uint16_t>(1U << p);
      ++(text.back() == 'g' ? answer.bulls : answer.cows);
    }
    text.remove_suffix(1);
  }
  answer.colors = colors;
  if (trim(text).empty()) return WrittenAnswer{answer};
  const std::optional<WrittenAnswer> counts = read_counts(text);
  if (!counts || counts->lone_b != 0 || counts->answer != Answer{answer.bulls, answer.cows}) {
    return std::nullopt;
  }
  return WrittenAnswer{answer};
}

}  // namespace

Label find_label(std::string_view word) {
  if (word == "b") return {Counts::letter_b};
  if (word == "a" || word == "s") return {Counts::bulls, LetterB::cow};
  if (word == "c" || word == "w") return {Counts::cows, LetterB::bull};
  if (word.size() > 3 && (word.back() == 's' || word.back() == 'x')) word.remove_suffix(1);
  if (is_among(word, "t @ bull black red strike taureau rouge noir bien emplacement")) {
    return {Counts::bulls};
  }
  if (is_among(word, "v ~ cow white ball vache blanc mal couleur")) return {Counts::cows};
  return {};
}

Answer WrittenAnswer::settle(LetterB meaning) const {
  if (lone_b == 0) return answer;
  if (meaning == LetterB::bull) return {lone_b, 0};
  if (meaning == LetterB::cow) return {0, lone_b};
  throw bad_input(
      msg("{0}B is ambiguous: B may be bulls or cows; write {0},0 for bulls or 0,{0} for cows",
          lone_b));
}

LetterB meaning_of_b(std::span<const WrittenAnswer> answers) {
  LetterB meaning = LetterB::unknown;
  for (const WrittenAnswer& answer : answers) {
    if (answer.shows == LetterB::unknown) continue;
    if (meaning != LetterB::unknown && meaning != answer.shows) return LetterB::unknown;
    meaning = answer.shows;
  }
  return meaning;
}

std::optional<WrittenAnswer> try_read_answer(std::string_view text, std::size_t length) {
  const std::string spelled = spell_pictures(fold(text), length);
  if (auto written = read_colors(spelled, length)) return written;
  // What closes a sentence is no part of the counts. A dot that stands apart is a colour.
  const std::size_t end = spelled.find_last_not_of(" \t\r.!");
  if (end == std::string::npos || spelled.find('.', end + 2) != std::string::npos)
    return std::nullopt;
  return read_counts(std::string_view(spelled).substr(0, end + 1));
}

WrittenAnswer read_answer(std::string_view text, std::size_t length) {
  if (const auto written = try_read_answer(text, length)) return *written;
  throw bad_input(
      msg("cannot read the answer {}; write bulls and cows as 1,2, or a colour (G, Y or .) for "
          "each position",
          quote(trim(text))));
}

}  // namespace bulls
