#pragma once

// CSV, TSV, Markdown and aligned tables, whose header says what each column holds.

#include "core/game/files/row.hpp"

namespace bulls {

class TableLayout {
 public:
  // Nothing if `line` is not a header. Throws if it is one whose meaning is in doubt.
  static std::optional<TableLayout> from_header(std::string_view line);

  // Whether `line` has something like a guess or a count where this table keeps them.
  [[nodiscard]] bool holds_turn(std::string_view line, const Notation& notation) const;
  // A row of totals, or one that has its number and nothing else yet.
  [[nodiscard]] bool is_filler(std::string_view line) const;
  // Whether a row reads the same with or without this header.
  [[nodiscard]] bool has_usual_order() const;

  [[nodiscard]] Cells read(std::string_view line, std::size_t code_length) const;

 private:
  enum class Role { other, number, guess, peg, count, answer, game, secret, rules };
  struct Column {
    Role role = Role::other;
    std::string name;
    std::vector<std::string> pair;  // The names of two counts that share the column, if they do.
  };

  static std::optional<TableLayout> with_delimiter(std::string_view line, char delimiter);
  static Role role_of(std::string_view name);
  bool settle_guess_column();
  void require_one_meaning() const;
  [[nodiscard]] std::size_t count(Role role) const;
  [[nodiscard]] std::vector<std::string> count_names() const;
  [[nodiscard]] bool announces_cows_first() const;
  [[nodiscard]] std::vector<std::string> aligned_cells(std::string_view line,
                                                       std::size_t code_length) const;

  char delimiter_ = ',';
  std::vector<Column> columns_;
};

}  // namespace bulls
