#include "core/notation/tokens.hpp"

namespace bulls {

std::vector<Token> tokenize(std::string_view folded) {
  std::vector<Token> tokens;
  bool follows_blank = true;
  while (!folded.empty()) {
    const std::string_view before = folded;
    const char32_t character = take_character(folded).value_or(U'?');
    const std::string_view text = before.substr(0, before.size() - folded.size());
    if (blanks.find(text) != std::string_view::npos) {
      follows_blank = true;
      continue;
    }
    const Token::Kind kind = is_digit(text[0])          ? Token::Kind::number
                             : is_any_letter(character) ? Token::Kind::word
                                                        : Token::Kind::sign;
    if (!follows_blank && kind != Token::Kind::sign && tokens.back().kind == kind) {
      tokens.back().text = {tokens.back().text.begin(), text.end()};
    } else {
      tokens.push_back({kind, text, follows_blank});
    }
    follows_blank = false;
  }
  return tokens;
}

std::string_view text_of(Tokens tokens) {
  if (tokens.empty()) return {};
  return {tokens.front().text.begin(), tokens.back().text.end()};
}

}  // namespace bulls
