#pragma once

// One line of a word game as people post it: a heading, a row of colours, a word, or both.

#include "core/notation/answers.hpp"

namespace bulls {

struct WordleHeading {
  std::size_t rows;
  bool is_hard;
};
// As in `Wordle 1,234 4/6*`.
std::optional<WordleHeading> wordle_heading_in(std::string_view line);

struct PostLine {
  std::optional<std::size_t> number = std::nullopt;
  std::vector<Code> words = {};
  std::optional<WrittenAnswer> colours = std::nullopt;
  // It has nothing else, but for punctuation and a count of the words left.
  bool is_plain = true;
  std::optional<Code> secret = std::nullopt;  // If the line only gives that.
};
PostLine parse_post_line(std::string_view line, const Notation& notation);

}  // namespace bulls
