#include "core/game/result_finder.hpp"

#include <algorithm>
#include <span>

#include "core/game/shared_codes.hpp"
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

constexpr std::size_t shortest_result = 24;

// Less than this of a code is not taken for a damaged one.
constexpr std::size_t shortest_damaged_result = 12;

bool may_start_result(char first) {
  return std::string_view("rstv").find(to_lower(first)) != std::string_view::npos;
}

// A quick look that passes over most lines of a chat. It is never false for a line with a code.
bool may_hold_result(std::string_view line) {
  if (!is_ascii(line)) return true;
  std::size_t joined = 0;  // The characters from a word that starts as a result does.
  std::size_t last_size = 0;
  for (std::size_t at = 0; at < line.size() && joined < shortest_damaged_result;) {
    const std::size_t start = at;
    while (at < line.size() && is_alphanumeric(line[at])) ++at;
    const std::size_t size = at - start;
    const bool joins = start > 0 && size > 0 &&
                       (line[start - 1] == '-' || (line[start - 1] == ' ' && size <= last_size));
    const char first = to_lower(line[start]);
    joined = joined > 0 && joins ? joined + size : (may_start_result(first) ? size : 0);
    last_size = size;
    ++at;
  }
  return joined >= shortest_damaged_result;
}

// Letters and digits in a row.
struct Piece {
  std::string text;
  std::size_t start;
  std::size_t end;
  std::string gap;  // What lies between it and the next.
};

std::vector<Piece> pieces_of(std::string_view line) {
  std::vector<Piece> pieces;
  std::size_t at = 0;
  for (const std::string_view character : characters_of(line)) {
    const std::string plain =
        character.size() == 1 ? std::string(character) : fold_keeping_accents(character);
    if (plain.size() == 1 && is_alphanumeric(plain[0])) {
      if (pieces.empty() || !pieces.back().gap.empty()) pieces.push_back({"", at, at, ""});
      pieces.back().text += plain;
      pieces.back().end = at + character.size();
    } else if (!pieces.empty()) {
      pieces.back().gap += plain;
    }
    at += character.size();
  }
  return pieces;
}

std::string text_of(std::span<const Piece> pieces) {
  std::string text;
  for (const Piece& piece : pieces) text += piece.text;
  return text;
}

bool is_intact(std::string_view text) {
  if (text.size() < shortest_result || text.size() % 4 != 0) return false;
  const std::optional<PackedCode> code = PackedCode::from_text(text);
  return code && is_result(code->kind);
}

// Words and names do not mix letters and digits as a code does, and other tokens mix the cases.
bool looks_like_result(std::string_view text) {
  if (text.size() < shortest_damaged_result || !may_start_result(text[0])) return false;
  std::size_t changes = 0;
  std::size_t upper = 0;
  std::size_t lower = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (i > 0 && is_digit(text[i]) != is_digit(text[i - 1])) ++changes;
    if (is_letter(text[i])) ++(to_upper(text[i]) == text[i] ? upper : lower);
  }
  if (std::min(upper, lower) > 1) return false;
  return changes >= 4 || (text.size() + 1 >= shortest_result && upper > lower && changes > 0);
}

// How many pieces are written as one word with the first: with hyphens, or in even groups.
std::size_t word_length(std::span<const Piece> pieces) {
  constexpr std::size_t most_groups = 200;
  const std::size_t group = pieces[0].text.size();
  const auto joins = [&](std::size_t i) {
    const std::string& gap = pieces[i - 1].gap;
    return gap == "-" || (gap == " " && group >= 3 && group <= 8 &&
                          pieces[i - 1].text.size() == group && pieces[i].text.size() <= group);
  };
  std::size_t length = 1;
  while (length < std::min(pieces.size(), most_groups) && joins(length)) ++length;
  return length;
}

struct Match {
  std::size_t pieces = 0;
  bool is_whole = false;
};

Match match_at(std::span<const Piece> pieces, bool is_in_link) {
  if (!may_start_result(pieces[0].text[0])) return {};
  // A short word after a code in groups may pass for one more group.
  const std::size_t word = word_length(pieces);
  for (std::size_t length = word; length > 0 && length + 4 > word; --length)
    if (is_intact(text_of(pieces.first(length)))) return {length, true};

  // A damaged code is reported, or its player would be left out in silence.
  const bool is_in_address = word < pieces.size() && is_among(pieces[word - 1].gap, "@ .");
  return {!is_in_link && !is_in_address && looks_like_result(text_of(pieces.first(word))) ? word
                                                                                          : 0};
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

std::vector<FoundResult> results_in(std::string_view line, WordLists& lists) {
  if (!may_hold_result(line)) return {};
  std::vector<FoundResult> found_results;
  const std::vector<Piece> pieces = pieces_of(line);
  std::size_t label_start = 0;
  bool is_in_link = false;
  for (std::span<const Piece> rest = pieces; !rest.empty();) {
    const Match match = match_at(rest, is_in_link);
    const std::span<const Piece> taken = rest.first(std::max<std::size_t>(match.pieces, 1));
    rest = rest.subspan(taken.size());
    const std::string& gap = taken.back().gap;
    is_in_link =
        gap.find(' ') == std::string::npos && (is_in_link || gap.find('/') != std::string::npos);
    if (match.pieces == 0) continue;

    std::string_view before = line.substr(label_start, taken[0].start - label_start);
    if (label_start > 0)
      before.remove_prefix(std::min(before.find_first_not_of(" ,;.!"), before.size()));
    label_start = taken.back().end;
    FoundResult& found_result = found_results.emplace_back(FoundResult{
        label_from(before), std::nullopt, miscopied().at(quote(text_of(taken), 16)).message()});
    try {
      if (match.is_whole) found_result.result = parse_result(text_of(taken), lists);
    } catch (const Error& error) {
      found_result.fault = error.message();
    }
  }
  // One message may hold a person's results on several challenges, after one name.
  for (std::size_t i = 1; i < found_results.size(); ++i) {
    const auto challenge_of = [](const FoundResult& each) {
      return each.result ? each.result->game.challenge : "";
    };
    if (found_results[i].label.empty() &&
        challenge_of(found_results[i]) != challenge_of(found_results[i - 1]))
      found_results[i].label = found_results[i - 1].label;
  }
  // The code may also be the first cell of its row.
  const std::string_view after = trim(line.substr(label_start), "\"");
  if (found_results.size() == 1 && found_results[0].label.empty() &&
      after.find_first_of(",;\t") == 0)
    found_results[0].label =
        label_from(std::string(line.substr(line.find(after[0], label_start) + 1)) + after[0]);
  return found_results;
}

}  // namespace bulls
