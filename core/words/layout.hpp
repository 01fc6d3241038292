#pragma once

// Tells the entries of a word list from its headings, comments and syntax.

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/support/error.hpp"

namespace bulls {

// It gets an entry as it is written, which need not be a word.
using EntryVisitor = std::function<void(std::string_view)>;

// Throws where the text could be read in two ways that give different words of `length` letters.
void for_each_entry(std::string_view text, std::size_t length, const EntryVisitor& visit);

struct ListLine {
  std::string_view text;  // Without its comment, or blanks at its ends.
  std::size_t number;
  bool is_indented;
};
using ListLines = std::span<const ListLine>;

// Those that have no letter or digit are left out.
std::vector<ListLine> lines_without_comments(std::string_view text);
// Enough of the first to tell a layout by.
ListLines first_lines(ListLines lines);

// What stands between blanks, commas and semicolons, less bullets, numbers and remarks in brackets.
std::vector<std::string_view> entries_of(const ListLine& line);
// Without single quotes or stars around it. They go only in pairs, since `'tis` is no `tis`.
std::string_view unwrapped(std::string_view entry);
bool have_length(std::span<const std::string_view> entries, std::size_t length);
bool has_a_letter(std::string_view text);

// Whether a column or a field of this name holds the words.
bool names_words(std::string_view heading);

enum class LetterCase : std::uint8_t { small, capitals, mixed };
LetterCase case_of(std::string_view text);

Error markup_on(const ListLine& line);

// For a line that may or may not be a heading, which matters only if it has a word of that length.
void refuse_if_it_has_a_word(const ListLine& line, std::size_t length);

// Throws at a line that may be either a heading or some words of `length` letters.
void read_plain_list(ListLines lines, std::size_t length, const EntryVisitor& visit);

// Whether a quotation mark follows an opening bracket or an equals sign.
bool is_source_code(ListLines lines);

// Throws unless the text has exactly one array of words, or something that stands for one.
void for_each_quoted_word(std::string_view text, const EntryVisitor& visit);

// False if the lines are no table. Throws if it cannot tell which column has the words.
bool read_if_table(ListLines lines, std::size_t length, const EntryVisitor& visit);

}  // namespace bulls
