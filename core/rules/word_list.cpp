#include "core/rules/word_list.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/rules/letters.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using Shape = std::pair<std::size_t, bool>;  // The length, and whether letters are distinct.

std::vector<std::string_view> of_shape(const std::vector<std::string>& words, Shape shape) {
  std::vector<std::string_view> kept;
  for (const std::string& word : words)
    if (length_of(word) == shape.first && has_only_letters(word) &&
        !(shape.second && has_letter_twice(word)))
      kept.emplace_back(word);
  return kept;
}

// How often each letter occurs.
using LetterCounts = std::map<std::string, std::size_t>;

LetterCounts count_letters(std::initializer_list<std::span<const std::string_view>> lists) {
  // A map would be slow for the half a million letters of a long English or French list.
  std::array<std::size_t, 128> of_ascii{};
  LetterCounts counts;
  for (const auto list : lists) {
    for (const std::string_view word : list) {
      if (is_ascii(word)) {
        for (const char c : word) ++of_ascii[static_cast<unsigned char>(c)];
      } else {
        for (const std::string_view letter : characters_of(word)) ++counts[std::string(letter)];
      }
    }
  }
  for (std::size_t c = 0; c < of_ascii.size(); ++c)
    if (of_ascii[c] > 0) counts[{static_cast<char>(c)}] += of_ascii[c];
  return counts;
}

// A list with a Latin letter has all 26, so that its keyboard has no gaps. Only a language whose
// own letters need the room, such as Latvian, goes without.
LetterCounts with_whole_alphabet(const LetterCounts& counts) {
  LetterCounts whole = counts;
  for (char c = 'a'; c <= 'z' && is_ascii(counts.begin()->first); ++c) whole.try_emplace({c});
  const bool is_all_latin =
      std::ranges::all_of(counts, [](const auto& entry) { return is_latin(entry.first); });
  return whole.size() > max_symbols && is_all_latin ? counts : whole;
}

Error too_many_letters(const LetterCounts& counts) {
  const Message cause = msg("the words use {} different letters, and a game may have at most {}",
                            counts.size(), max_symbols);
  LetterCounts bare;
  for (const auto& [letter, count] : counts)
    for (const std::string form = without_latin_accents(letter);
         const std::string_view part : characters_of(form))
      bare[std::string(part)] += count;
  bare = with_whole_alphabet(bare);

  constexpr std::size_t most_named = 12;
  std::multimap<std::size_t, std::string> by_count;
  for (const auto& [letter, count] : counts)
    if (count > 0) by_count.emplace(count, letter);
  std::vector<Message> rarest;
  for (const auto& [count, letter] : by_count)
    if (rarest.size() < std::min(counts.size() - max_symbols, most_named))
      rarest.emplace_back(letter);
  if (bare.size() <= max_symbols)
    return bad_input(
        msg("{}; --accents drop would leave {}, or take out the words with the rarest letters, "
            "such as {}",
            cause, bare.size(), joined(rarest, " ")));
  return bad_input(
      msg("{}; --accents drop would not help, so keep to one script, or take out the words with "
          "the rarest letters, such as {}",
          cause, joined(rarest, " ")));
}

std::vector<std::string> alphabet_of(const LetterCounts& counts) {
  const LetterCounts whole = with_whole_alphabet(counts);
  if (whole.size() > max_symbols) throw too_many_letters(whole);
  std::vector<std::string> letters;
  for (const auto& [letter, count] : whole) letters.push_back(letter);
  return letters;
}

// In rising order, and each once. UTF-8 sorts as its characters do, so the words are in order too.
std::vector<Code> codes_of(std::span<const std::string_view> words,
                           const std::vector<std::string>& letters) {
  std::vector<Symbol> symbol_of;  // By character.
  for (std::size_t symbol = 0; symbol < letters.size(); ++symbol) {
    std::string_view letter = letters[symbol];
    symbol_of.resize(take_character(letter).value_or(0) + 1, static_cast<Symbol>(symbol));
  }
  std::vector<Code> codes;
  for (std::string_view word : words) {
    Code& code = codes.emplace_back();
    for (std::size_t position = 0; !word.empty(); ++position)
      code.set(position, symbol_of[take_character(word).value_or(0)]);
  }
  std::ranges::sort(codes);
  codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
  return codes;
}

std::string shape_line(Shape shape) {
  return formatted("{}{}\n", shape.first, shape.second ? " distinct" : "");
}

std::string word_of(Code code, const WordList& list, std::size_t length) {
  std::string word;
  for (std::size_t p = 0; p < length; ++p) word += list.letters[code[p]];
  return word;
}

Rules rules_of(const WordList& list, Shape shape) {
  return {shape.first, list.letters.size(), shape.second, false, &list};
}

std::string text_of(const WordList& list, Shape shape) {
  std::string text = shape_line(shape);
  const auto add = [&](const std::vector<Code>& words) {
    for (const Code word : words) (text += word_of(word, list, shape.first)) += ' ';
  };
  std::vector<Code> others;
  std::ranges::set_difference(list.guesses, list.secrets, std::back_inserter(others));
  add(list.secrets);
  text += '\n';
  add(others);
  return text;
}

Words words_in(std::string_view text) {
  const std::vector<std::string_view> lines = fields(text, '\n');
  if (lines.size() != 3) throw bad_input(msg("this word list is damaged"));
  const std::vector<std::string_view> secrets = words(lines[1]);
  const std::vector<std::string_view> guesses = words(lines[2]);
  return {{secrets.begin(), secrets.end()}, {guesses.begin(), guesses.end()}};
}

}  // namespace

Error too_many_words() {
  return bad_input(msg("a game may have at most {} (2^20) words; give a shorter list", max_words));
}

Message no_word_of(const ListName& shape) {
  return shape.distinct ? msg("the list has no word of {} different letters", shape.length)
                        : msg("the list has no word of {} letters", shape.length);
}

std::uint32_t WordList::fingerprint_of(std::string_view text) {
  return static_cast<std::uint32_t>(checksum(text));
}

WordList& WordLists::keep(std::size_t length, bool distinct, const Words& words) {
  const Shape shape{length, distinct};
  const std::vector<std::string_view> secrets = of_shape(words.secrets, shape);
  if (secrets.empty()) throw bad_input(no_word_of({length, distinct}));
  const std::vector<std::string_view> others = of_shape(words.guesses, shape);
  WordList made;
  made.letters =
      alphabet_of(count_letters({secrets, others, of_shape(words.unlisted, {length, false})}));
  made.secrets = codes_of(secrets, made.letters);
  std::ranges::set_union(made.secrets, codes_of(others, made.letters),
                         std::back_inserter(made.guesses));
  if (made.guesses.size() > max_words) throw too_many_words();
  made.text = text_of(made, shape);
  made.fingerprint = WordList::fingerprint_of(made.text);

  const auto [first, last] = by_fingerprint_.equal_range(made.fingerprint);
  const auto known = std::find_if(first, last, [&](const auto& entry) {
    return entry.second.text == made.text && entry.second.letters == made.letters;
  });
  WordList& list =
      (known != last ? known : by_fingerprint_.emplace(made.fingerprint, std::move(made)))->second;
  list.owner = this;
  if (words.are_built_in) list.built_in = &list;
  if (words.unlisted.empty())
    by_identity_[ListName{length, distinct, list.fingerprint}.identity()] = rules_of(list, shape);
  return list;
}

Rules WordLists::make(std::size_t length, bool distinct, const Words& words) {
  return rules_of(keep(length, distinct, words), {length, distinct});
}

Rules WordLists::widen(const Rules& rules, std::optional<Code> secret) {
  const WordList& base = *rules.words->built_in;
  if (secret && std::ranges::binary_search(base.guesses, *secret)) secret.reset();
  const auto [known, is_new] = widened_.try_emplace({&base, secret});
  if (!is_new) return known->second;
  Words all = words_in(base.text);
  all.secrets.insert(all.secrets.end(), all.guesses.begin(), all.guesses.end());
  if (secret) all.secrets.push_back(word_of(*secret, base, rules.length));
  WordList& list = keep(rules.length, rules.distinct, all);
  list.built_in = &base;
  list.added_secret = secret;
  return known->second = rules_of(list, {rules.length, rules.distinct});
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
