// A word list that is just words, perhaps with headings and notes among them.

#include <algorithm>
#include <optional>

#include "core/support/text.hpp"
#include "core/words/layout.hpp"

namespace bulls {
namespace {

// Markup is refused, since its names would pass for words, and the words next to its brackets would
// be lost.
bool is_markup(const ListLine& line) {
  const std::size_t bracket = line.text.find_first_of("[{<(");
  return (bracket == 0 && line.text[0] != '(') ||
         (bracket != std::string_view::npos && line.text.find('=') != std::string_view::npos);
}

bool names_a_list(std::string_view name) {
  return names_words(name) || is_among(fold(name), "list letter letters liste lettres");
}

// A table whose words or counts are all missing looks like a plain list, but for its header.
bool starts_with_header(ListLines lines) {
  const auto names_counts = [](std::string_view name) {
    return is_among(fold(name),
                    "count counts rank index score frequency freq nombre rang frequence");
  };
  const std::vector<std::string_view> names = entries_of(lines[0]);
  const auto counts = std::ranges::count_if(names, names_counts);
  const auto words = std::ranges::count_if(names, names_words);
  return counts > 0 && counts + words == std::ssize(names) &&
         (words > 0 || (lines.size() > 1 && !has_a_letter(lines[1].text)));
}

enum class LineRole { words, heading, either };

// Judges each line by how it differs from most of the others.
class PlainList {
 public:
  PlainList(ListLines lines, std::size_t length) : lines_(lines), length_(length) {
    const ListLines sample = first_lines(lines);
    const auto share = [&](const auto& test) {
      return static_cast<double>(std::ranges::count_if(sample, test)) /
             static_cast<double>(sample.size());
    };
    has_one_on_a_line_ =
        share([](const ListLine& line) { return entries_of(line).size() == 1; }) >= 0.7;
    is_all_prose_ = share([&](const ListLine& line) { return is_prose(line); }) > 0.5;

    std::vector<LetterCase> cases;
    for (const ListLine& line : sample.subspan(1))
      if (!is_prose(line) && std::ranges::none_of(line.text, is_digit))
        cases.push_back(case_of(line.text));
    for (const LetterCase each : {LetterCase::mixed, LetterCase::capitals, LetterCase::small})
      if (static_cast<double>(std::ranges::count(cases, each)) >=
          0.85 * static_cast<double>(cases.size()))
        usual_case_ = each;
  }

  [[nodiscard]] LineRole role_of(std::size_t index) const {
    const ListLine& line = lines_[index];
    if (line.text.ends_with(':') || (index == 0 && starts_with_header(lines_)))
      return LineRole::heading;
    // A list has its headings and notes at its ends or after a gap, unless they are numbered.
    const bool is_numbered = std::ranges::any_of(line.text, is_digit);
    const bool stands_apart =
        index < most_headings || index + most_headings >= lines_.size() || follows_gap(index);
    if (lines_.size() == 1 || is_all_prose_ || !(stands_apart || is_numbered))
      return LineRole::words;
    const std::vector<std::string_view> entries = entries_of(line);
    return entries.size() == 1 ? role_of_lone_word(index, entries[0]) : role_of_phrase(index);
  }

 private:
  static constexpr std::size_t most_headings = 5;

  [[nodiscard]] bool follows_gap(std::size_t index) const {
    return index > 0 && index < lines_.size() &&
           lines_[index].number > lines_[index - 1].number + 1;
  }

  [[nodiscard]] bool has_other_case(const ListLine& line) const {
    const LetterCase own = case_of(line.text);
    return usual_case_ && own != usual_case_ && own != LetterCase::small;
  }

  // Prose has several words with only blanks between them, which are unlike the words of the list.
  [[nodiscard]] bool is_prose(const ListLine& line) const {
    const std::vector<std::string_view> entries = entries_of(line);
    return entries.size() > words(line.text, ",;|\t").size() &&
           (has_one_on_a_line_ || !have_length(entries, length_));
  }

  [[nodiscard]] LineRole role_of_lone_word(std::size_t index, std::string_view word) const {
    const ListLine& line = lines_[index];
    const bool is_set_off = has_other_case(line);
    if (is_set_off && is_digit(line.text.back())) return LineRole::heading;  // As in `Group 1`.
    if (index == 0 && (names_words(word) || is_among(word, "List Liste")))
      return is_set_off ? LineRole::heading : LineRole::either;
    const bool stands_alone = (index == 0 || follows_gap(index)) && follows_gap(index + 1);
    return is_set_off && stands_alone ? LineRole::either : LineRole::words;
  }

  [[nodiscard]] LineRole role_of_phrase(std::size_t index) const {
    const ListLine& line = lines_[index];
    for (const std::string_view mark : {"; ", ";; ", "-- ", "% "})
      if (line.text.starts_with(mark)) return LineRole::either;
    if (!is_prose(line)) return LineRole::words;
    const bool speaks_of_list = std::ranges::any_of(entries_of(line), names_a_list);
    const bool has_colon = line.text.find(':') != std::string_view::npos;
    const bool has_comma = line.text.find_first_of(",;\t") != std::string_view::npos;
    if (speaks_of_list && has_other_case(line) && !has_colon && !has_comma)
      return LineRole::heading;
    const bool is_sentence = has_other_case(line) && case_of(line.text) == LetterCase::mixed;
    return speaks_of_list || has_colon || is_sentence ? LineRole::either : LineRole::words;
  }

  ListLines lines_;
  std::size_t length_;
  std::optional<LetterCase> usual_case_;  // It is empty if the list mixes cases.
  bool has_one_on_a_line_ = false;
  bool is_all_prose_ = false;  // Such a list is just words of all lengths between blanks.
};

}  // namespace

void read_plain_list(ListLines lines, std::size_t length, const EntryVisitor& visit) {
  for (const ListLine& line : first_lines(lines))
    if (is_markup(line)) throw markup_on(line);
  const PlainList list(lines, length);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const LineRole role = list.role_of(index);
    if (role == LineRole::either) refuse_if_it_has_a_word(lines[index], length);
    if (role != LineRole::words) continue;
    for (const std::string_view entry : entries_of(lines[index])) visit(entry);
  }
}

}  // namespace bulls
