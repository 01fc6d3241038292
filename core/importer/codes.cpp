#include "core/importer/codes.hpp"

namespace bulls {
namespace {

bool is_part_of_word(const Token& token) {
  return token.kind != Token::Kind::sign || token.text == "_";
}

bool continues_word(Tokens tokens, std::size_t i) {
  return i > 0 && i < tokens.size() && !tokens[i].follows_blank && is_part_of_word(tokens[i]) &&
         is_part_of_word(tokens[i - 1]);
}

// `a1b2` is four tokens, and one word.
std::size_t end_of_word(Tokens tokens, std::size_t first) {
  std::size_t end = first + 1;
  while (end < first + 2 * max_length && continues_word(tokens, end)) ++end;
  return end;
}

}  // namespace

std::optional<CodeSpan> code_at(Tokens tokens, std::size_t first, const Notation& notation) {
  if (continues_word(tokens, first)) return std::nullopt;
  const auto word_at = [&](std::size_t start) {
    return text_of(tokens.subspan(start, end_of_word(tokens, start) - start));
  };
  const bool is_colour_name = word_at(first).size() > 1 && notation.find_symbol(word_at(first));
  // Pegs are all given by number, or none is, so `1B1W` is an answer.
  const bool is_mixed = notation.uses_pegs() && std::ranges::any_of(word_at(first), is_digit) &&
                        std::ranges::any_of(word_at(first), is_letter) &&
                        !notation.has_own_alphabet();
  if (const std::optional<Code> code = notation.parse_plain(word_at(first));
      code && !is_colour_name && !is_mixed)
    return CodeSpan{first, end_of_word(tokens, first), *code, true};

  CodeSpan span{first, first, {}, false};
  std::optional<std::string> usual_gap;
  for (std::size_t p = 0; p < notation.rules().length; ++p) {
    std::string gap;
    while (p > 0 && span.end < tokens.size() && gap.size() < 3 &&
           is_among(tokens[span.end].text, ", - ' \" / | ; ."))
      gap += tokens[span.end++].text;
    if (span.end == tokens.size() || !notation.fills_position(word_at(span.end)))
      return std::nullopt;
    if (p > 0 && gap != usual_gap.value_or(gap)) return std::nullopt;
    const bool is_of_other_kind = tokens[span.end].is_number() != tokens[first].is_number() &&
                                  tokens[span.end].text != "_" && tokens[first].text != "_";
    if (is_of_other_kind && notation.uses_pegs()) return std::nullopt;
    if (p > 0) usual_gap = gap;
    span.code.set(p, notation.find_symbol(word_at(span.end)).value_or(hole));
    span.end = end_of_word(tokens, span.end);
  }
  return span;
}

bool has_mistyped_code(Tokens tokens, const Notation& notation) {
  const std::size_t least = std::max<std::size_t>(notation.rules().length - 1, 3);
  if (!notation.uses_pegs() && std::ranges::all_of(notation.alphabet(), is_digit)) return false;
  const auto is_symbol = [&](std::string_view text) {
    return !is_digit(text[0]) && (notation.find_symbol(text) || find_hue(text));
  };
  std::size_t run = 0;
  for (const Token& token : tokens) {
    if (token.text == ",") continue;
    run = is_symbol(token.text) ? run + 1 : 0;
    const auto letters =
        static_cast<std::size_t>(std::ranges::count_if(characters_of(token.text), is_symbol));
    // In a sentence, an ordinary word may happen to be made of such letters.
    const bool is_mistyped_word = &token == tokens.data() && letters >= least &&
                                  letters + 1 >= token.text.size() && !find_hue(token.text);
    if (run >= least || is_mistyped_word) return true;
  }
  return false;
}

std::optional<Code> whole_code(std::string_view text, const Notation& notation) {
  const std::string folded = notation.fold_line(text);
  const std::vector<Token> tokens = tokenize(trim(folded, " \t[](){}'\"*`="));
  const std::optional<CodeSpan> span = tokens.empty() ? std::nullopt : code_at(tokens, 0, notation);
  return span && span->end == tokens.size() ? std::optional(span->code) : std::nullopt;
}

}  // namespace bulls
