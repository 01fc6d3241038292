#pragma once

// A word list as a user gives it. docs/words.md has the rules by which it is read.

#include <string>
#include <vector>

#include "core/rules/letters.hpp"
#include "core/rules/rules.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

class ListFile {
 public:
  // Reads all the text into memory.
  explicit ListFile(LineReader& lines);

  struct Reading {
    std::vector<std::string> words;  // In small letters.
    Message passed_over;             // It says how many entries were passed over, and why.
  };
  // The words that have this shape. Throws if there is none, or if the file could be misread.
  [[nodiscard]] Reading read(const ListName& shape, Accents accents) const;

  // Reads the file as release 1.2 did, so that the lists of its games can be found again by their
  // fingerprints. That release took the marks off all letters, ignored the layout, and left out the
  // names in a dictionary.
  enum class Names { keep, drop };
  [[nodiscard]] std::vector<std::string> read_as_first_released(std::size_t length,
                                                                Names names) const;

 private:
  void require_known_encoding() const;

  std::string name_;
  std::string text_;
  bool has_assumed_encoding_ = false;
  bool has_damaged_letters_ = false;
};

}  // namespace bulls
