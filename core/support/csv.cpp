#include "core/support/csv.hpp"

#include <utility>

namespace bulls {

namespace {

enum class RowState { whole, open, not_a_row };

// By the letter of RFC 4180, which prose seldom keeps by chance.
RowState state_of(std::string_view text, char separator) {
  bool is_quoted = false;
  bool has_cells = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    has_cells |= !is_quoted && text[i] == separator;
    if (text[i] != '"') continue;
    const char next = i + 1 < text.size() ? text[i + 1] : separator;
    if (is_quoted && next == '"') {
      ++i;
    } else if (is_quoted ? next == separator : i == 0 || text[i - 1] == separator) {
      is_quoted = !is_quoted;
    } else {
      return RowState::not_a_row;
    }
  }
  if (is_quoted) return RowState::open;
  return has_cells ? RowState::whole : RowState::not_a_row;
}

}  // namespace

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

void RowJoiner::add(std::string_view line, std::size_t number) {
  if (held_.empty() && line.find('"') == std::string_view::npos) return visit_(line, number);
  if (held_.empty()) first_number_ = number;
  held_.emplace_back(line);
  while (!held_.empty() && hand_on_first(false)) {
  }
}

void RowJoiner::finish() {
  while (!held_.empty()) hand_on_first(true);
}

bool RowJoiner::hand_on_first(bool is_last) {
  constexpr std::size_t most_lines = 40;
  std::string row = held_[0];
  std::size_t lines = 1;
  for (const char separator : {',', ';', '\t'}) {
    std::string joined = held_[0];
    std::size_t taken = 1;
    RowState state = state_of(joined, separator);
    for (; state == RowState::open && taken < held_.size(); state = state_of(joined, separator))
      (joined += ' ') += held_[taken++];
    if (state == RowState::open && !is_last && taken < most_lines) return false;
    if (state != RowState::whole) continue;
    row = std::move(joined);
    lines = taken;
    break;
  }
  visit_(row, std::exchange(first_number_, first_number_ + lines));
  held_.erase(held_.begin(), held_.begin() + static_cast<std::ptrdiff_t>(lines));
  return true;
}

}  // namespace bulls
