// A word list in JSON, or in the source code of a program in any of the usual languages.

#include <algorithm>
#include <string>

#include "core/rules/letters.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/words/layout.hpp"

namespace bulls {
namespace {

bool is_one_of(char c, std::string_view choices) {
  return choices.find(c) != std::string_view::npos;
}

// JSON writers escape every letter beyond ASCII, as `\u00f1`.
std::string unescaped(std::string_view literal) {
  constexpr std::size_t digits = 4;
  std::string text;
  for (std::size_t at = 0; at < literal.size(); ++at) {
    const std::string_view rest = literal.substr(at);
    const auto character = rest.starts_with("\\u")
                               ? parse_number<std::uint16_t>(rest.substr(2, digits), 16)
                               : std::nullopt;
    if (character) {
      append_utf8(text, *character);
      at += 1 + digits;
    } else if (rest.starts_with("\\n")) {
      text += '\n';
      ++at;
    } else {
      text += literal[at];
    }
  }
  return text;
}

struct Strings {
  std::size_t line = 0;
  std::vector<std::string> texts = {};

  // Most of them must be words, which rules out the arguments of `open("words.txt", "r")`.
  [[nodiscard]] bool are_words() const {
    const auto is_word = [](const std::string& text) {
      return text.size() > 1 && has_only_letters(trim(text));
    };
    return 2 * std::ranges::count_if(texts, is_word) > std::ssize(texts);
  }
};

// Sorts the quoted strings of a text by where they stand.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {
    while (skip_blanks_and_comments(), !rest_.empty()) take_token();
  }

  std::vector<Strings> arrays;
  Strings word_fields;   // As in `{"word": "crane"}`.
  Strings counted_keys;  // As in `{"crane": 5}`.
  Strings others;
  std::size_t objects = 0;  // Only those that have a key are counted.

  [[nodiscard]] std::optional<std::size_t> open_line() const {
    return open_.empty() ? std::nullopt : std::optional(open_.back().elements.line);
  }

 private:
  struct Bracket {
    Strings elements;
    std::size_t fewest;  // One string in round brackets, or after a name, is no array.
    bool has_key = false;
  };

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    line_ += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void skip_blanks_and_comments() {
    while (!rest_.empty()) {
      if (is_one_of(rest_[0], blanks)) {
        take(1);
      } else if (rest_.starts_with('#') || rest_.starts_with("//") || rest_.starts_with("-- ")) {
        take(rest_.find('\n'));
      } else if (rest_.starts_with("/*")) {
        take(rest_.find("*/"));
        take(2);
      } else {
        return;
      }
    }
  }

  // Returns nothing at a quotation mark that opens no string, as in Rust's `&'static`.
  std::optional<std::string_view> take_string() {
    const bool is_triple = rest_.starts_with(R"(""")") || rest_.starts_with("'''");
    const std::string_view mark = rest_.substr(0, is_triple ? 3 : 1);
    if (!is_one_of(mark[0], "\"'`") || (mark == "'" && previous_ == '&')) return std::nullopt;
    for (std::size_t at = mark.size(); at < rest_.size(); at += rest_[at] == '\\' ? 2U : 1U) {
      if (rest_.substr(at).starts_with(mark))
        return take(at + mark.size()).substr(mark.size(), at - mark.size());
      if (rest_[at] == '\n' && !is_triple && mark != "`") break;
    }
    return std::nullopt;
  }

  void take_token() {
    const char first = rest_[0];
    if (const std::optional<std::string_view> literal = take_string()) {
      place(unescaped(*literal));
    } else if (is_alphanumeric(first)) {
      name_ = take(static_cast<std::size_t>(std::ranges::find_if_not(rest_, is_alphanumeric) -
                                            rest_.begin()));
    } else {
      take(1);
      const bool follows_name = is_alphanumeric(previous_) || is_one_of(previous_, "])");
      if (is_one_of(first, "[{("))
        open_.push_back({{line_}, first == '[' && !follows_name ? 1U : 2U});
      if (is_one_of(first, "]})") && !open_.empty()) close();
    }
    previous_ = first;
  }

  void place(std::string text) {
    skip_blanks_and_comments();
    if (rest_.starts_with(':') && !open_.empty()) {
      if (!std::exchange(open_.back().has_key, true)) ++objects;
      const std::string_view value = trim(rest_.substr(1, 80));
      (!value.empty() && is_digit(value[0]) ? counted_keys : others).texts.push_back(text);
      name_ = std::move(text);
    } else if (previous_ == ':' && names_words(name_)) {
      word_fields.texts.push_back(std::move(text));
    } else {
      (open_.empty() || is_one_of(previous_, ":=") ? others : open_.back().elements)
          .texts.push_back(std::move(text));
    }
  }

  void close() {
    Bracket bracket = std::move(open_.back());
    open_.pop_back();
    std::vector<std::string>& texts = bracket.elements.texts;
    if (texts.size() >= bracket.fewest && bracket.elements.are_words()) {
      arrays.push_back(std::move(bracket.elements));
    } else {
      others.texts.insert(others.texts.end(), texts.begin(), texts.end());
    }
  }

  std::string_view rest_;
  std::size_t line_ = 1;
  char previous_ = ' ';  // The first character of the last token.
  std::string name_;     // The last name or key.
  std::vector<Bracket> open_;
};

std::vector<std::string> quoted_words(std::string_view text) {
  Scanner found(text);
  if (const std::optional<std::size_t> line = found.open_line())
    throw bad_input(
        msg("the bracket on line {} is never closed, so the list may have been cut short", *line));
  if (found.word_fields.texts.size() > 1) return std::move(found.word_fields.texts);
  if (found.arrays.size() == 1) return std::move(found.arrays[0].texts);
  if (found.arrays.size() > 1)
    throw bad_input(
        msg("this has several arrays of words, as on lines {} and {}; put the secrets in one file "
            "for --words, and other guesses in one for --guess-words",
            found.arrays[0].line, found.arrays[1].line));
  std::vector<std::string>& others = found.others.texts;
  if (found.objects == 1 && others.empty() && found.word_fields.texts.empty())
    return std::move(found.counted_keys.texts);

  // One long string is often split into words by the program itself.
  others.insert(others.end(), found.word_fields.texts.begin(), found.word_fields.texts.end());
  std::erase_if(others, [](const std::string& each) { return words(each, " \t\n,;").size() < 2; });
  if (others.size() != 1)
    throw bad_input(
        msg("this looks like code, but has no array of quoted words; write one word on each line"));
  const std::vector<std::string_view> split = words(others[0], " \t\n,;");
  return {split.begin(), split.end()};
}

}  // namespace

bool is_source_code(ListLines lines) {
  char previous = ' ';
  for (const ListLine& line : first_lines(lines)) {
    if (line.text.starts_with("/*")) return true;
    for (const char c : line.text) {
      if (is_one_of(c, "\"'`") && is_one_of(previous, "[{(=")) return true;
      if (!is_one_of(c, blanks)) previous = c;
    }
    // The keys of an object in JavaScript need no quotation marks.
    if (line.text.find('{') != std::string_view::npos &&
        line.text.find_first_of("\"'") != std::string_view::npos)
      return true;
  }
  return false;
}

void for_each_quoted_word(std::string_view text, const EntryVisitor& visit) {
  for (const std::string& word : quoted_words(text)) visit(trim(word));
}

}  // namespace bulls
