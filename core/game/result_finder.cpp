#include "core/game/result_finder.hpp"

#include <algorithm>
#include <span>

#include "core/game/code_kinds.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::size_t shortest_result = 24;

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
  return to_lower(text[0]) == 'r' || to_lower(text[0]) == 's';
}

bool is_intact(std::string_view text) {
  if (text.size() < shortest_result || text.size() % 4 != 0) return false;
  const std::optional<SealedCode> code = SealedCode::from_text(text);
  return code && is_result(code->kind);
}

bool has_slip_at_start(const std::string& text) {
  if (text.size() + 1 < shortest_result) return false;
  const auto mends = [&](char kind) {
    return is_intact(kind + text) || is_intact(kind + text.substr(1)) ||
           is_intact(kind + text.substr(2)) ||
           is_intact(std::string{kind, text[0]} + text.substr(2));
  };
  return mends('R') || mends('S');
}

// Words and names do not mix letters and digits as a code does, and other tokens mix the cases.
bool looks_like_result(std::string_view text) {
  constexpr std::size_t shortest_stump = 12;
  if (text.size() < shortest_stump || !starts_as_result(text)) return false;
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
  if (!starts_as_result(pieces[0].text)) {
    std::size_t length = 1;
    while (length < std::min<std::size_t>(pieces.size(), 32) && pieces[length - 1].gap == "-" &&
           !starts_as_result(pieces[length].text))
      ++length;
    return {has_slip_at_start(text_of(pieces.first(length))) ? length : 0};
  }
  // A stray blank may cut a code in two, and a word may be taken for its last group.
  const std::size_t word = word_length(pieces);
  const std::size_t more =
      word < pieces.size() && pieces[word - 1].gap.size() == 1 ? word + 1 : word;
  for (std::size_t length = more; length > 0 && length + 4 > word; --length)
    if (is_intact(text_of(pieces.first(length)))) return {length, true};

  const std::string text = text_of(pieces.first(word));
  const std::string& after = pieces[word - 1].gap;
  is_in_link |=
      word < pieces.size() && (after == "@" || (after == "." && text.size() + 1 < shortest_result &&
                                                pieces[word].text.size() < 12));
  if (has_slip_at_start(text) || (!is_in_link && looks_like_result(text))) return {word};
  const bool is_cut = more > word && pieces[word - 1].gap != " " && !is_in_link;
  const std::string joined = text_of(pieces.first(more));
  return {is_cut && joined.size() + 1 >= shortest_result && looks_like_result(joined) ? more : 0};
}

std::string label_from(std::string_view text) {
  constexpr std::size_t longest_label = 200;
  // Marks that dress the code, or quote the line, are no part of a name.
  text = trim(text.substr(0, text.find_last_not_of("`*_|<([\"'") + 1));
  if (trim(text, "> :").empty()) return {};
  for (const std::string_view colon : {":", "："})
    if (text.ends_with(colon)) text = trim(text.substr(0, text.size() - colon.size()));
  // French puts a space that does not break before its colon.
  for (const std::string_view space : {"\u00a0", "\u202f"})
    if (text.ends_with(space)) text.remove_suffix(space.size());
  std::string label;
  for (const std::string_view character : characters_of(text))
    if (label.size() < longest_label) label += character;
  return label;
}

}  // namespace

std::vector<Sighting> results_in(std::string_view line) {
  std::vector<Sighting> sightings;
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
    Sighting& sighting = sightings.emplace_back(Sighting{
        label_from(before), std::nullopt, miscopied().at(quote(text_of(taken), 16)).message()});
    try {
      if (match.is_whole) sighting.result = parse_result(text_of(taken));
    } catch (const Error& error) {
      sighting.fault = error.message();
    }
  }
  return sightings;
}

std::string without_timestamp(const std::string& label) {
  const std::size_t colon = label.find(':');
  if (colon == std::string::npos || colon == 0 || !is_digit(label[colon - 1])) return label;
  const std::size_t end = std::min(label.find("] ", colon), label.find("- ", colon));
  return end == std::string::npos ? label : label.substr(end + 2);
}

}  // namespace bulls
