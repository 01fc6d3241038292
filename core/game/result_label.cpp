#include "core/game/result_label.hpp"

#include <algorithm>
#include <span>

#include "core/game/written_date.hpp"
#include "core/support/csv.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// If `text` is the cells of a table before that of a code: those that may hold a name, and not a
// row's number or a time.
std::optional<std::string> names_in_cells(std::string_view text) {
  // The code may stand within a quoted cell, with other text.
  for (const char separator : {',', ';', '\t'}) {
    const std::size_t start = text.rfind(std::string{separator, '"'});
    if (start != std::string_view::npos && !split_cells(text, separator))
      text = text.substr(0, start + 1);
  }
  if (text.ends_with('"')) text.remove_suffix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  if (text.empty() || std::string_view(",;\t").find(text.back()) == std::string_view::npos)
    return std::nullopt;
  const auto cells = split_cells(text, text.back());
  if (!cells) return std::nullopt;
  std::string names;
  std::string_view last;
  for (const std::string& cell : *cells) {
    const std::string_view name = trim(cell);
    if (name.empty()) continue;
    last = name;
    const std::size_t after_digits = name.find_first_not_of("0123456789");
    const bool is_figure = after_digits == std::string_view::npos ||
                           (after_digits > 0 && std::string_view("-/:.").find(name[after_digits]) !=
                                                    std::string_view::npos);
    if (!is_figure) names.append(names.empty() ? "" : " ").append(name);
  }
  return names.empty() ? std::string(last) : names;
}

// As `10:03`, `10h03`, `3:07pm`, `25/12/24` or `2024-12-25T10:03:00Z`, in lower case.
bool is_time_or_date(std::string_view word) {
  if (word.ends_with("am") || word.ends_with("pm")) word.remove_suffix(2);
  if (word.empty() || !is_digit(word[0]) ||
      word.find_first_not_of("0123456789:./-+htz") != std::string_view::npos)
    return false;
  const std::vector<std::string_view> numbers = words(word, ":./-+htz");
  return numbers.size() > 2 || (numbers.size() == 2 && numbers[1].size() == 2 &&
                                word.find_first_of(":h") != std::string_view::npos);
}

// Closes up `10 h 15` and `p. m.`, and drops the half of the day that is joined to a time.
std::string with_times_as_words(std::string text) {
  for (std::size_t at = 1; (at = text.find(" h ", at)) != std::string::npos; ++at)
    if (is_digit(text[at - 1]) && is_digit(text[at + 3])) text.replace(at, 3, "h");
  for (const std::string_view half : {" a. m.", " p. m.", "上午", "下午", "午前", "午後"})
    if (const std::size_t at = text.find(half); at != std::string::npos)
      text.erase(at, half.size());
  return text;
}

// Words that may follow a time, and that nobody is called.
bool goes_with_time(std::string_view word) {
  const bool is_short_form = word.find_first_of("./") != std::string_view::npos &&
                             word.find_first_not_of("0123456789./") == std::string_view::npos;
  const bool is_year = word.size() == 4 && word.starts_with("20") && parse_number<unsigned>(word);
  return is_short_form || is_year || is_time_or_date(word) ||
         is_among(word, "uhr cet cest bst est edt cst cdt mst mdt pst pdt jst 오전 오후") ||
         is_among(word, "- | am pm a.m. p.m. utc gmt at à le today yesterday aujourd'hui hier");
}

// Words that may come before a time. Some are also names, as Sam and May are.
bool may_lead_to_time(std::string_view word) {
  const std::string_view bare = trim(word, ".");
  return goes_with_time(word) || parse_number<unsigned>(bare) || month_named(fold(bare)) ||
         is_among(bare, "on mon tue wed thu fri sat sun lun mar mer jeu ven sam dim") ||
         is_among(bare, "monday tuesday wednesday thursday friday saturday sunday") ||
         is_among(bare, "lundi mardi mercredi jeudi vendredi samedi dimanche");
}

// The name in the heading of a message, as in `[25/12, 10:03] Ann` or `Ann, Today at 10:03`. A
// label with no date or time is returned as it is.
std::string without_timestamp(const std::string& label) {
  constexpr std::string_view around_words = " ,[]()<>";
  const std::string plain = with_times_as_words(with_plain_blanks(label));
  const std::vector<std::string_view> pieces = words(plain, around_words);
  const auto is = [](bool (*test)(std::string_view)) {
    return [test](std::string_view piece) { return test(fold_keeping_accents(trim(piece, ":"))); };
  };
  const auto time = std::ranges::find_if(pieces, is(is_time_or_date));
  if (time == pieces.end()) return label;
  const auto after = std::find_if_not(time, pieces.end(), is(goes_with_time));
  auto first = time;
  while (first != pieces.begin() && is(may_lead_to_time)(first[-1])) --first;
  // With no other word left, the first is the name after all.
  if (first == pieces.begin() && after == pieces.end() && !is(goes_with_time)(*first) &&
      is_letter(first->front()))
    ++first;

  const bool is_name_first = first != pieces.begin();
  if (!is_name_first && after == pieces.end()) return {};
  std::string_view name = is_name_first
                              ? std::string_view(pieces[0].begin(), first[-1].end())
                              : std::string_view(after->data(), plain.data() + plain.size());
  // The message itself starts after a colon, or after the bracket of `<Ann>`.
  name = name.substr(0, std::min(name.find(": "), name.find("> ")));
  return std::string(trim(name, " :<>"));
}

}  // namespace

std::string label_from(std::string_view text) {
  constexpr std::size_t longest_label = 200;
  const std::optional<std::string> names = names_in_cells(text);
  // Marks that dress the code, or quote the line, are no part of a name.
  text = names ? std::string_view(*names)
               : trim(text.substr(0, text.find_last_not_of("`*_|<([\"'") + 1));
  if (trim(text, "> :").empty()) return {};
  for (const std::string_view colon : {":", "："})
    if (text.ends_with(colon)) text = trim(text.substr(0, text.size() - colon.size()));
  // French puts a space that does not break before its colon.
  for (const std::string_view space : {"\u00a0", "\u202f"})
    if (text.ends_with(space)) text.remove_suffix(space.size());
  std::string label;
  for (const std::string_view character : characters_of(text))
    if (label.size() < longest_label) label += character;
  return without_timestamp(label);
}

PersonName name_of_result(const Game& game, const std::string& label) {
  return game.player.empty() ? PersonName(without_timestamp(label)) : game.player;
}

}  // namespace bulls
