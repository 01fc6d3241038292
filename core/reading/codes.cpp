#include "core/reading/codes.hpp"

#include <algorithm>
#include <set>

#include "core/reading/tally.hpp"
#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

bool is_plain(const Token& token) {
  return token.kind != Token::Kind::fraction &&
         (is_alphanumeric(token.text[0]) || token.text == "_");
}

bool is_picture(const Token& token) {
  return token.kind == Token::Kind::sign && token.is({Meaning::color});
}

// The end of the letters and digits, or the pictures, that are written as one with `tokens[first]`.
std::size_t end_of_chunk(Tokens tokens, std::size_t first) {
  const bool pictures =
      is_picture(tokens[first]) ||
      (tokens[first].text == "_" && first + 1 < tokens.size() && is_picture(tokens[first + 1]));
  const auto belongs = [&](const Token& t) {
    return pictures ? is_picture(t) || t.text == "_" : is_plain(t);
  };
  std::size_t end = first + 1;
  while (belongs(tokens[first]) && end < tokens.size() && tokens[end].glued && belongs(tokens[end]))
    ++end;
  return end;
}

bool is_answer(Tokens tokens, std::size_t length) {
  const Tally tally = tally_of(tokens, length);
  return tally.marks || (tally.named.size() == 2 && tally.bare.empty());
}

class CodeFinder {
 public:
  CodeFinder(Tokens tokens, const Notation& notation)
      : tokens_(tokens), notation_(notation), length_(notation.rules().length) {
    for (std::size_t first = 0; first < tokens.size();) {
      const std::size_t end = end_of_chunk(tokens, first);
      if (!add_chunk(first, end) && end == first + 1) add_spaced(first);
      first = end;
    }
  }

  std::vector<CodeSpan> spans;

 private:
  [[nodiscard]] Tokens part(std::size_t first, std::size_t end) const {
    return tokens_.subspan(first, end - first);
  }

  [[nodiscard]] std::optional<Symbol> symbol_of(const Token& token) const {
    if (token.text == "_") return notation_.rules().distinct ? std::nullopt : std::optional(hole);
    return token.kind == Token::Kind::fraction ? std::nullopt : notation_.find_symbol(token.text);
  }

  // `1b2w` and `red red blue 2` end in answers; nobody writes pegs in two ways at once.
  [[nodiscard]] bool mixes_ways(Tokens symbols) const {
    const auto is_peg_word = [&](const Token& t) {
      return !t.is_digits() && t.text != "_" &&
             fold(notation_.alphabet()).find(t.text[0]) == std::string::npos;
    };
    return notation_.uses_pegs() && std::any_of(symbols.begin(), symbols.end(), is_peg_word) &&
           std::any_of(symbols.begin(), symbols.end(),
                       [](const Token& t) { return t.is_digits(); });
  }

  bool add_chunk(std::size_t first, std::size_t end) {
    const Tokens chunk = part(first, end);
    std::optional<Code> code = is_plain(chunk.back()) && is_plain(chunk[0])
                                   ? notation_.parse_plain(text_of(chunk))
                                   : std::nullopt;
    if (!code && chunk.size() == length_ && std::any_of(chunk.begin(), chunk.end(), is_picture))
      code = code_of(chunk);
    if (code && !mixes_ways(chunk)) {
      const bool is_number = chunk.size() == 1 && chunk[0].is_digits();
      const bool is_known_word = chunk.size() == 1 && chunk[0].is_known();
      spans.push_back(
          {first, end, *code,
           length_ >= 3 && (is_number || (!is_known_word && !is_answer(chunk, length_)))});
      return true;
    }
    // As in `guess1234`.
    for (std::size_t i = first; i < end && length_ >= 3 && count_unknown_words(chunk) == 0; ++i) {
      const bool follows_letter = i > first && tokens_[i - 1].is_letter();
      code = tokens_[i].is_digits() && !follows_letter ? notation_.parse_plain(tokens_[i].text)
                                                       : std::nullopt;
      if (code) spans.push_back({i, i + 1, *code, true});
    }
    return false;
  }

  [[nodiscard]] std::optional<Code> code_of(Tokens symbols) const {
    Code code;
    for (std::size_t p = 0; p < length_; ++p) {
      const std::optional<Symbol> symbol = symbol_of(symbols[p]);
      if (!symbol) return std::nullopt;
      code.set(p, *symbol);
    }
    return code;
  }

  [[nodiscard]] std::size_t after_separator(std::size_t i) const {
    while (i < tokens_.size() && tokens_[i].is_sign(",-/|;'[]")) ++i;
    return i;
  }

  void add_spaced(std::size_t first) {
    std::vector<Token> symbols;
    std::vector<std::string_view> gaps;
    std::size_t end = first;
    for (std::size_t at = first; symbols.size() < length_; at = after_separator(end)) {
      if (at == tokens_.size() || !symbol_of(tokens_[at]) || end_of_chunk(tokens_, at) != at + 1)
        return;
      if (!symbols.empty()) gaps.emplace_back(symbols.back().text.end(), tokens_[at].text.begin());
      if (at + 1 < tokens_.size() && tokens_[at + 1].glued && tokens_[at + 1].is_word() &&
          length_ > 1)
        return;
      symbols.push_back(tokens_[at]);
      end = at + 1;
    }
    const auto signs = [](std::string_view gap) { return trim(gap, " \t,\"'"); };
    const auto differs = [&](std::string_view gap) { return signs(gap) != signs(gaps[0]); };
    if (std::any_of(gaps.begin(), gaps.end(), differs) || mixes_ways(symbols) ||
        is_part_of_more(first, end))
      return;
    const bool are_colors = std::all_of(symbols.begin(), symbols.end(), [](const Token& t) {
      return t.text.size() > 1 || t.text == "_";
    });
    const bool is_even =
        std::all_of(gaps.begin(), gaps.end(), [&](std::string_view gap) { return gap == gaps[0]; });
    spans.push_back({first, end, *code_of(symbols),
                     are_colors && length_ >= 3 && !is_answer(symbols, length_), is_even});
  }

  // Five colours or letters in a row are a wrong code, not a right one with a word beside it.
  [[nodiscard]] bool is_part_of_more(std::size_t first, std::size_t end) const {
    if (tokens_[first].is_digits()) return false;
    while (first > 0 && tokens_[first - 1].is_sign(",-/|;'")) --first;
    end = after_separator(end);
    const bool follows_one =
        first > 0 && (tokens_[first - 1].is({Meaning::color}) ||
                      (tokens_[first - 1].is_letter() && tokens_[first - 1].is_unknown_word()));
    if (follows_one || end == tokens_.size()) return follows_one;
    const Token& next = tokens_[end];
    const bool may_open_answer = next.is({Meaning::bulls, Meaning::cows, Meaning::letter_b}) ||
                                 is_answer(tokens_.subspan(end), length_);
    return (next.is({Meaning::color}) || next.is_letter()) && !may_open_answer;
  }

  Tokens tokens_;
  const Notation& notation_;
  std::size_t length_;
};

// The colours, or the single letters, that follow each other from `first`.
NearCode list_at(Tokens tokens, std::size_t first, NearCode::Kind kind) {
  NearCode near{kind, {}, first, first};
  for (std::size_t i = first; i < tokens.size(); ++i) {
    if (i > first && tokens[i].is_sign(",-/'")) continue;
    const bool belongs = kind == NearCode::Kind::colors
                             ? tokens[i].is({Meaning::color})
                             : tokens[i].is_letter() && tokens[i].text.size() == 1;
    // Pictures written as one end at a blank, after which the key pegs come.
    const bool leaves_chunk =
        i > first + 1 && tokens[i - 1].glued && !tokens[i].glued && is_picture(tokens[i - 1]);
    if (!belongs || leaves_chunk) break;
    near.symbols.push_back(tokens[i].text);
    near.end = i + 1;
  }
  return near;
}

std::optional<NearCode> near_code_at(Tokens tokens, std::size_t first, bool is_at_start) {
  const Tokens rest = tokens.subspan(first);
  NearCode colors = list_at(tokens, first, NearCode::Kind::colors);
  const auto is_no_key_peg = [](const Token& t) {
    return t.is({Meaning::color}) && !t.is({Meaning::mark}) && !is_among(t.text, "🟩 🟨");
  };
  if (colors.symbols.size() >= 2 &&
      std::any_of(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(colors.end - first),
                  is_no_key_peg))
    return colors;

  const std::size_t end = end_of_chunk(tokens, first);
  const Tokens chunk = rest.first(end - first);
  const std::string_view text = text_of(chunk);
  if (!is_plain(chunk[0]) || !is_ascii(text) ||
      (end < tokens.size() && tokens[end].is({Meaning::quantity})))
    return std::nullopt;
  const auto digits = static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_digit));
  const auto kind = digits == text.size() ? NearCode::Kind::digits : NearCode::Kind::letters;
  const bool is_counted =
      first > 0 && any_is(tokens.subspan(first < 2 ? 0 : first - 2, first < 2 ? 1 : 2),
                          {Meaning::quantity, Meaning::harmless_heading});
  const bool is_word =
      is_at_start && text.size() >= 3 && count_unknown_words(chunk) > 0 &&
      !is_answer(chunk, max_length) &&
      !(end < tokens.size() && tokens[end].is_word() &&
        !is_answer(tokens.subspan(end, 1), max_length) && !tokens[end].is({Meaning::none}));
  if ((digits >= 3 && !is_counted && !is_answer(chunk, max_length)) || is_word)
    return NearCode{kind, characters_of(text), first, end};
  NearCode letters = list_at(tokens, first, NearCode::Kind::letters);
  return is_at_start && letters.symbols.size() >= 3 &&
                 !is_answer(rest.first(letters.end - first), max_length)
             ? std::optional(letters)
             : std::nullopt;
}

}  // namespace

std::vector<CodeSpan> codes_in(Tokens tokens, const Notation& notation) {
  return CodeFinder(tokens, notation).spans;
}

std::vector<std::string> codes_mentioned_in(std::string_view folded, const Notation& notation) {
  const std::vector<Token> tokens = tokenize(folded);
  std::vector<std::string> codes;
  for (const CodeSpan& span : codes_in(tokens, notation)) {
    if (span.is_sure)
      codes.emplace_back(text_of(Tokens(tokens).subspan(span.first, span.end - span.first)));
  }
  return codes;
}

bool lists_all_pegs(Tokens tokens, const Notation& notation) {
  const Rules& rules = notation.rules();
  if (!notation.uses_pegs() || rules.symbols <= rules.length || !any_is(tokens, {Meaning::thing}))
    return false;
  std::vector<Token> words;
  std::ranges::copy_if(tokens, std::back_inserter(words), [](const Token& t) {
    return !t.is_sign(",.:()[]'") && !t.is({Meaning::conjunction});
  });
  if (words.size() <= rules.symbols) return false;
  const Tokens list = Tokens(words).last(rules.symbols);
  std::set<Symbol> seen;
  for (const Token& token : list) {
    if (const auto symbol = notation.find_symbol(token.text); symbol && !token.is_digits())
      seen.insert(*symbol);
  }
  return seen.size() == rules.symbols && !is_answer(list.subspan(rules.length), rules.length) &&
         std::ranges::none_of(words,
                              [](const Token& t) { return t.is_digits() && t.text.size() > 2; });
}

std::optional<NearCode> near_code_in(Tokens tokens) {
  bool is_at_start = true;
  for (std::size_t first = 0; first < tokens.size(); first = end_of_chunk(tokens, first)) {
    const Token& token = tokens[first];
    if (token.in_remark) continue;
    if (auto near = near_code_at(tokens, first, is_at_start)) return near;
    is_at_start &= !token.is_word() || token.is({Meaning::turn, Meaning::filler});
  }
  return std::nullopt;
}

}  // namespace bulls::reading
