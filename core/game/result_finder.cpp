#include "core/game/result_finder.hpp"

#include <algorithm>
#include <span>

#include "core/game/code_kinds.hpp"
#include "core/game/result_label.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::size_t shortest_result = 24;

// Less than this of a code is not taken for a damaged one.
constexpr std::size_t shortest_damaged_result = 12;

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
    joined = joined > 0 && joins ? joined + size : (first >= 'r' && first <= 't' ? size : 0);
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

bool starts_as_result(std::string_view text) {
  return to_lower(text[0]) >= 'r' && to_lower(text[0]) <= 't';
}

bool is_intact(std::string_view text) {
  if (text.size() < shortest_result || text.size() % 4 != 0) return false;
  const std::optional<PackedCode> code = PackedCode::from_text(text);
  return code && is_result(code->kind);
}

// Words and names do not mix letters and digits as a code does, and other tokens mix the cases.
bool looks_like_result(std::string_view text) {
  if (text.size() < shortest_damaged_result || !starts_as_result(text)) return false;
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
  if (!starts_as_result(pieces[0].text)) return {};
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
  // The code may also be the first cell of its row.
  const std::string_view after = trim(line.substr(label_start), "\"");
  if (found_results.size() == 1 && found_results[0].label.empty() &&
      after.find_first_of(",;\t") == 0)
    found_results[0].label =
        label_from(std::string(line.substr(line.find(after[0], label_start) + 1)) + after[0]);
  return found_results;
}

}  // namespace bulls
