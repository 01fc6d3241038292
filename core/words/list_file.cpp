#include "core/words/list_file.hpp"

#include <algorithm>
#include <array>

#include "core/rules/word_list.hpp"
#include "core/support/text.hpp"
#include "core/words/layout.hpp"

namespace bulls {
namespace {

// Text in any old encoding can be read as Windows-1252, but only the right one gives the words of a
// Western language. A few of those may be borrowed.
bool has_western_words(std::string_view text) {
  constexpr std::array<std::string_view, 6> alphabets{"àâæçéèêëîïôœùûüÿ", "äéößü",      "áéíñóúü",
                                                      "àáâãçéêíóôõúü",    "àèéìíîòóùú", "äåæéöø"};
  std::vector<std::string> accented;
  for (const std::string_view word : words(text, " \t\n,;"))
    if (!is_ascii(word)) accented.push_back(in_small_letters(word));
  return std::ranges::any_of(alphabets, [&](std::string_view alphabet) {
    const auto is_western = [&](std::string_view word) {
      return std::ranges::all_of(characters_of(word), [&](std::string_view letter) {
        return letter.size() == 1 || alphabet.find(letter) != std::string_view::npos;
      });
    };
    return 10 * std::ranges::count_if(accented, is_western) >= 9 * std::ssize(accented);
  });
}

// A list of another language may have a Turkish name or two, among many more words with an I.
Casing casing_of(std::string_view text) {
  std::size_t turkish = 0;
  for (const std::string_view letter : {"ı", "İ"})
    for (std::size_t at = 0; (at = text.find(letter, at)) != std::string_view::npos; ++at)
      ++turkish;
  const auto capitals = static_cast<std::size_t>(std::ranges::count(text, 'I'));
  return turkish > 0 && 4 * turkish >= capitals ? Casing::turkish : Casing::usual;
}

void keep_each_once(std::vector<std::string>& words) {
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  if (words.size() > max_words) throw too_many_words();
}

struct EntryCounts {
  std::size_t all = 0;
  std::size_t not_words = 0;
  std::size_t of_other_length = 0;
  std::size_t with_repeats = 0;

  [[nodiscard]] Message in_words() const {
    std::vector<Message> reasons;
    if (of_other_length > 0) reasons.push_back(msg("{} of another length", of_other_length));
    if (with_repeats > 0) reasons.push_back(msg("{} with a letter twice", with_repeats));
    if (not_words > 0) reasons.push_back(msg("{} with a digit, a sign or a blank", not_words));
    if (all == 0) return msg("it has no entry outside its headings and comments");
    if (reasons.empty()) return msg("no entry was passed over");
    return msg_n("{} entry was passed over ({})", "{} entries were passed over ({})",
                 not_words + of_other_length + with_repeats, joined(reasons, ", "));
  }

  // If so, the few words that were read most likely come from misreading an unknown layout.
  [[nodiscard]] bool are_mostly_not_words() const {
    constexpr std::size_t fewest = 20;
    return not_words >= fewest && not_words > 4 * (all - not_words);
  }
};

}  // namespace

ListFile::ListFile(LineReader& lines) : name_(lines.name()) {
  while (const std::optional<std::string_view> line = lines.next(max_file_bytes)) {
    // UTF-8 that was once taken for Windows-1252 has Ã and a sign for each accented letter.
    for (const std::string_view trace : {"\uFFFD", "Ã\xC2"})
      has_damaged_letters_ |= line->find(trace) != std::string_view::npos;
    (text_ += with_plain_blanks(*line)) += '\n';
  }
  has_assumed_encoding_ = lines.has_assumed_encoding();
}

void ListFile::require_known_encoding() const {
  if (text_.find('\0') != std::string::npos || (has_assumed_encoding_ && !has_western_words(text_)))
    throw bad_input(
        msg("the encoding of this list cannot be told; save it as plain text in UTF-8"));
  if (has_damaged_letters_)
    throw bad_input(
        msg("some letters of this list were damaged by a change of encoding; save it again from "
            "its source, in UTF-8"));
}

ListFile::Reading ListFile::read(const ListName& shape, Accents accents) const try {
  require_known_encoding();
  const Casing casing = casing_of(text_);
  const auto spelled = [&](std::string_view entry) {
    std::string word = in_small_letters(entry, casing);
    return accents == Accents::drop ? without_latin_accents(word) : word;
  };

  std::vector<std::string> found;
  EntryCounts counts;
  for_each_entry(text_, shape.length, [&](std::string_view entry) {
    std::string word = spelled(entry);
    ++counts.all;
    if (!has_only_letters(word)) {
      ++counts.not_words;
    } else if (length_of(word) != shape.length) {
      ++counts.of_other_length;
    } else if (shape.distinct && has_letter_twice(word)) {
      ++counts.with_repeats;
    } else {
      found.push_back(std::move(word));
    }
    if (found.size() > 2 * max_words) keep_each_once(found);
  });
  if (found.empty())
    throw bad_input(
        msg("{}: {}; give other --rules or --words", no_word_of(shape), counts.in_words()));
  if (counts.are_mostly_not_words())
    throw bad_input(
        msg("most of this list is not words: {}; write one word on each line", counts.in_words()));
  keep_each_once(found);
  return {std::move(found), counts.in_words()};
} catch (const Error& error) {
  throw error.at(name_);
}

std::vector<std::string> ListFile::read_as_first_released(std::size_t length, Names names) const {
  std::vector<std::string> found;
  for (const std::string_view line : words(text_, "\n")) {
    if (trim(line, " \t\"").starts_with('#')) continue;
    for (const std::string_view entry : words(line, " \t,;\"")) {
      std::string word = fold(entry);
      if (length_of(word) == length &&
          (names == Names::keep || fold_keeping_accents(entry) == entry))
        found.push_back(std::move(word));
    }
  }
  return found;
}

}  // namespace bulls
