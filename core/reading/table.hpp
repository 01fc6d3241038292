#pragma once

// CSV, TSV, Markdown and aligned tables, whose header says what each column holds.

#include "core/reading/fields.hpp"

namespace bulls::reading {

class Table {
 public:
  // Nothing if the line is not a header. Throws if it is one whose meaning is in doubt.
  static std::optional<Table> from_header(std::string_view folded);

  // Nothing if the line has no guess or count where this table keeps them.
  [[nodiscard]] std::optional<Record> read(std::string_view folded, const Notation& notation) const;
  // A row of totals, one with nothing but its number yet, or the notebook under our own board.
  [[nodiscard]] bool is_filler(std::string_view folded, const Notation& notation) const;

  // In the order of their columns.
  [[nodiscard]] std::vector<Count> counts() const;
  [[nodiscard]] bool names_guess() const;
  [[nodiscard]] bool is_aligned() const { return delimiter_ == ' '; }
  [[nodiscard]] bool is_analysis() const { return has({Meaning::analysis_heading}); }

 private:
  Table(std::string_view folded, char delimiter);

  [[nodiscard]] bool is_plausible(std::string_view folded) const;
  [[nodiscard]] bool has(Meanings meanings) const;
  [[nodiscard]] std::size_t count(Heading::Role role) const;
  [[nodiscard]] std::optional<std::vector<std::string>> aligned_cells(
      std::string_view line, const Notation& notation) const;
  void fit_to_columns(std::vector<std::string>& cells, std::size_t code_length) const;

  char delimiter_;
  std::vector<Heading> headings_;
};

// Whether `line` ends inside a quoted cell, which then goes on in the next line.
bool ends_within_quotes(std::string_view line);

}  // namespace bulls::reading
