#include "core/support/csv.hpp"

namespace bulls {

std::optional<std::vector<std::string>> split_cells(std::string_view record, char separator) {
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  bool is_blank = true;  // So far in this cell. A quotation mark anywhere else is only text.
  for (std::size_t i = 0; i < record.size(); ++i) {
    const char c = record[i];
    if (is_quoted && c == '"') {
      is_quoted = record.substr(i + 1, 1) == "\"";
      if (is_quoted) cells.back() += record[++i];
    } else if (!is_quoted && c == separator) {
      cells.emplace_back();
      is_blank = true;
    } else if (c == '"' && is_blank) {
      cells.back().clear();
      is_quoted = true;
      is_blank = false;
    } else {
      cells.back() += c;
      is_blank &= c == ' ';
    }
  }
  return is_quoted ? std::nullopt : std::optional(std::move(cells));
}

std::string csv_cell(std::string_view text) {
  if (text.find_first_of(",\"\r\n") == std::string_view::npos) return std::string(text);
  std::string cell = "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

}  // namespace bulls
