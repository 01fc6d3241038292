#pragma once

// Tells the entries of a word list from its headings, comments and syntax.

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/support/error.hpp"

namespace bulls {

// A visitor gets each entry as it is written, which need not be a word.
using EntryVisitor = std::function<void(std::string_view)>;

// Throws where the text could be read in two ways that give different words of `length` letters.
void for_each_entry(std::string_view text, std::size_t length, const EntryVisitor& visit);

// The readers of the layouts share what follows.

struct ListLine {
  std::string_view text;  // It has no comment, and no blanks at its ends.
  std::size_t number;
  bool is_indented;
};
using ListLines = std::span<const ListLine>;

// Lines that have no letter, digit or opening bracket are left out.
std::vector<ListLine> lines_without_comments(std::string_view text);
// Returns enough of the first lines to tell a layout by.
ListLines first_lines(ListLines lines);

// Splits a line at blanks, commas and semicolons, and leaves out bullets, numbers and remarks in
// brackets.
std::vector<std::string_view> entries_of(const ListLine& line);
// Removes single quotes or stars around an entry, but only in pairs, since `'tis` is not `tis`.
std::string_view unwrapped(std::string_view entry);
bool have_length(std::span<const std::string_view> entries, std::size_t length);
bool has_a_letter(std::string_view text);

// Whether a column or a field of this name holds the words.
bool names_words(std::string_view heading);

enum class LetterCase : std::uint8_t { small, capitals, mixed };
LetterCase case_of(std::string_view text);

Error markup_on(const ListLine& line);

// Refuses a line that may or may not be a heading. The doubt matters only if the line has a word of
// this length.
void refuse_if_it_has_a_word(const ListLine& line, std::size_t length);

// Each layout has its reader, in plain_list.cpp, quoted_words.cpp and word_table.cpp.

// Throws at a line that may be either a heading or some words of `length` letters.
void read_plain_list(ListLines lines, std::size_t length, const EntryVisitor& visit);

// Whether a quotation mark follows an opening bracket or an equals sign.
bool is_source_code(ListLines lines);

// Throws unless the text has exactly one array of words, or something that stands for one.
void for_each_quoted_word(std::string_view text, const EntryVisitor& visit);

// Returns false if the lines are no table. Throws if it cannot tell which column has the words.
bool read_if_table(ListLines lines, std::size_t length, const EntryVisitor& visit);

}  // namespace bulls
