#include "core/rules/word_list.hpp"

#include <algorithm>
#include <set>

#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using Shape = std::pair<std::size_t, bool>;  // The length, and whether letters are distinct.

Error too_many_words() {
  return bad_input(msg("a game may have at most {} (2^20) words; give a shorter list", max_words));
}

bool has_only_letters(std::string_view word) {
  while (!word.empty())
    if (!is_any_letter(take_character(word).value_or(0))) return false;
  return true;
}

std::set<std::string> of_shape(const std::vector<std::string>& words, Shape shape) {
  std::set<std::string> kept;
  for (const std::string& word : words) {
    std::vector<std::string_view> letters = characters_of(word);
    std::sort(letters.begin(), letters.end());
    const bool repeats = std::adjacent_find(letters.begin(), letters.end()) != letters.end();
    if (letters.size() == shape.first && !(shape.second && repeats) && has_only_letters(word))
      kept.insert(word);
  }
  return kept;
}

// A Latin list has the whole alphabet, so that its keyboard has no gaps.
std::vector<std::string> letters_in(const std::set<std::string>& words) {
  std::set<std::string_view> letters;
  for (const std::string& word : words)
    for (const std::string_view letter : characters_of(word)) letters.insert(letter);
  if (is_ascii(*letters.begin()))
    for (const std::string_view letter : characters_of("abcdefghijklmnopqrstuvwxyz"))
      letters.insert(letter);
  if (letters.size() > max_symbols)
    throw bad_input(msg(
        "the words use {} different letters, and a game may have at most {}; keep to one script",
        letters.size(), max_symbols));
  return {letters.begin(), letters.end()};
}

// UTF-8 sorts as its characters do, so the codes of sorted words are sorted too.
std::vector<Code> codes_of(const std::set<std::string>& words,
                           const std::vector<std::string>& letters) {
  std::vector<Code> codes;
  for (const std::string& word : words) {
    Code& code = codes.emplace_back();
    std::size_t position = 0;
    for (const std::string_view letter : characters_of(word))
      code.set(position++,
               static_cast<Symbol>(std::lower_bound(letters.begin(), letters.end(), letter) -
                                   letters.begin()));
  }
  return codes;
}

std::string shape_line(Shape shape) {
  return formatted("{}{}\n", shape.first, shape.second ? " distinct" : "");
}

Words words_in(std::string_view text) {
  const std::vector<std::string_view> lines = fields(text, '\n');
  if (lines.size() != 3) throw bad_input(msg("this word list is damaged"));
  const std::vector<std::string_view> secrets = words(lines[1]);
  const std::vector<std::string_view> guesses = words(lines[2]);
  return {{secrets.begin(), secrets.end()}, {guesses.begin(), guesses.end()}};
}

}  // namespace

std::vector<std::string> read_words(LineReader& lines, std::size_t length, bool drops_names) {
  std::set<std::string> found;
  while (const std::optional<std::string_view> line = lines.next(max_file_bytes)) {
    const std::string plain = with_plain_blanks(*line);
    if (trim(plain, " \t\"").starts_with('#')) continue;
    for (const std::string_view entry : words(plain, " \t,;\"")) {
      std::string word = fold(entry);
      if (characters_of(word).size() != length || !has_only_letters(word)) continue;
      if (!drops_names || fold_keeping_accents(entry) == entry) found.insert(std::move(word));
      if (found.size() > max_words) throw too_many_words().at(lines.name());
    }
  }
  return {found.begin(), found.end()};
}

std::uint32_t WordList::fingerprint_of(std::string_view text) {
  return static_cast<std::uint32_t>(checksum(text));
}

Rules WordLists::make(std::size_t length, bool distinct, const Words& words) {
  const Shape shape{length, distinct};
  const std::set<std::string> secrets = of_shape(words.secrets, shape);
  if (secrets.empty())
    throw bad_input(
        distinct
            ? msg("the list has no word of {} different letters; give other --rules or --words",
                  length)
            : msg("the list has no word of {} letters; give other --rules or --words", length));
  std::set<std::string> guesses = of_shape(words.guesses, shape);
  std::string text = shape_line(shape);
  for (const std::string& word : secrets) (text += word) += ' ';
  text += '\n';
  for (const std::string& word : guesses)
    if (!secrets.contains(word)) (text += word) += ' ';
  guesses.insert(secrets.begin(), secrets.end());
  if (guesses.size() > max_words) throw too_many_words();

  std::set<std::string> spelled = of_shape(words.unlisted, {length, false});
  spelled.insert(guesses.begin(), guesses.end());
  const std::vector<std::string> letters = letters_in(spelled);
  const std::uint32_t fingerprint = WordList::fingerprint_of(text);
  const WordList& list =
      by_text_and_letters_
          .try_emplace({text, letters}, WordList{fingerprint, letters, codes_of(secrets, letters),
                                                 codes_of(guesses, letters), text})
          .first->second;
  const Rules rules{length, letters.size(), distinct, false, &list};
  if (words.unlisted.empty()) by_identity_[rules.identity()] = rules;
  return rules;
}

Rules WordLists::extend(const Rules& rules, Words more) {
  const Words own = words_in(rules.words->text);
  more.secrets.insert(more.secrets.end(), own.secrets.begin(), own.secrets.end());
  more.guesses.insert(more.guesses.end(), own.guesses.begin(), own.guesses.end());
  return make(rules.length, rules.distinct, more);
}

Rules WordLists::restore(std::string_view text) {
  for (std::size_t length = shortest_word; length <= max_length; ++length) {
    for (const bool distinct : {false, true}) {
      if (!text.starts_with(shape_line({length, distinct}))) continue;
      const auto known = find({length, distinct, WordList::fingerprint_of(text)});
      return known ? *known : make(length, distinct, words_in(text));
    }
  }
  throw bad_input(msg("this word list is damaged"));
}

std::optional<Rules> WordLists::find(const ListName& name) const {
  const auto found = by_identity_.find(name.identity());
  return found == by_identity_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace bulls
