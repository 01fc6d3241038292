#include "core/importer/post_line.hpp"

#include "core/rules/named_rules.hpp"

namespace bulls {
namespace {

// `pieces` are the parts of `text` between its blanks and its punctuation.
PostLine parse_pieces(std::span<const std::string_view> pieces, std::string_view text,
                      const Notation& notation) {
  const std::size_t length = notation.rules().length;
  const auto colours_in = [&](std::size_t first, std::size_t count) {
    if (first + count > pieces.size()) return std::optional<WrittenAnswer>();
    const std::string_view span(pieces[first].begin(), pieces[first + count - 1].end());
    return answer_in_marks(tokenize(span), style_of(notation));
  };
  PostLine post;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const std::string_view piece = trim(pieces[i], ":");
    const std::optional<Code> word = notation.parse_plain(piece);
    const std::optional<std::size_t> number = parse_number<std::size_t>(trim(piece, "#."));
    // Marks with blanks between them could start at a turn's number, or at a dash before them.
    const std::size_t count = colours_in(i, 1) ? 1 : (colours_in(i + 1, length) ? 0 : length);
    const bool follows_count = post.colours && i > 0 && is_digit(pieces[i - 1].back()) &&
                               (!post.words.empty() || i + 1 < pieces.size());
    if (word && follows_count && is_among(piece, "word words mot mots")) continue;
    // A word such as "boggy" is also a row of marks.
    if (count > 0 && !(word && notation.rules().is_guess(*word)) && colours_in(i, count)) {
      post.is_plain &= !post.colours;
      post.colours = colours_in(i, count);
      i += count - 1;
    } else if (word) {
      post.words.push_back(*word);
    } else if (number && i == 0 && piece.size() <= 3 && pieces.size() > 1 &&
               !is_digit(pieces[1][0])) {
      post.number = number;
    } else if (number || is_among(piece, "word words left remaining possible mot mots restants")) {
      post.is_plain &= post.colours || (post.words.empty() && text.size() > 2 &&
                                        text.find(' ') == std::string::npos);
    } else {
      post.is_plain &= is_among(piece, "- – — → feedback result") || piece.empty();
    }
  }
  post.is_plain &= !post.colours || post.words.size() <= 1;
  // A date is no guess, though its month is shaped like one.
  const bool is_date = !post.colours && post.words.size() == 1 && !post.number &&
                       is_among(notation.format(post.words[0]), "march april avril") &&
                       std::ranges::any_of(text, is_digit);
  if (is_date) return {};
  return post;
}

}  // namespace

std::optional<WordleHeading> wordle_heading_in(std::string_view line) {
  const std::size_t slash = line.find("/6");
  if (slash == std::string_view::npos || slash < 2 || is_alphanumeric(line[slash - 2]))
    return std::nullopt;
  const std::string name = fold(line.substr(0, slash));
  const std::size_t rows = std::string_view("123456x").find(name.back());
  const auto has = [&](std::string_view game) { return name.find(game) != std::string::npos; };
  if (rows == std::string_view::npos || !(has("wordle") || has("scoredle"))) return std::nullopt;
  // Markdown puts a backslash before a star, and two stars around bold type.
  const std::string_view rest = line.substr(slash + 2);
  const std::string_view stars = rest.substr(0, rest.find_first_not_of("*\\"));
  return WordleHeading{std::min(rows + 1, wordle_tries), std::ranges::count(stars, '*') % 2 == 1};
}

PostLine parse_post_line(std::string_view line, const Notation& notation) {
  std::string text = notation.fold_line(line);
  for (std::size_t at = 0; (at = text.find("->")) != std::string::npos;) text[at] = ' ';
  // A word may follow its squares with no blank between.
  if (const std::vector<Token> tokens = tokenize(text); tokens.size() > notation.rules().length &&
                                                        tokens.back().is_word() &&
                                                        !is_ascii(tokens.end()[-2].text))
    text.insert(static_cast<std::size_t>(tokens.back().text.data() - text.data()), " ");
  std::vector<std::string_view> pieces = words(text, " \t|,;=()[]<>!*`'\"");
  // Some labels are words of five letters themselves.
  const std::string_view label = pieces.size() > 1 ? pieces[0] : "";
  const std::optional<Code> labelled =
      label.empty() ? std::nullopt : notation.parse_plain(pieces[1]);
  if (labelled && notation.rules().is_guess(*labelled)) {
    if (is_among(label, "answer: reponse:") && pieces.size() == 2) return {.secret = labelled};
    if (is_among(label, "guess: essai: enter: input:")) pieces.erase(pieces.begin());
  }
  return parse_pieces(pieces, text, notation);
}

}  // namespace bulls
