#include "core/store/export_text.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/game_file/recorded_game.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::string_view backup_comment = "# backup ";

Error damaged_line(const LineReader& lines) {
  return bad_input(msg("this line of the export is damaged")).at(lines.place());
}

std::string from_hexadecimal(std::string_view digits, const LineReader& lines) {
  std::string bytes;
  for (; !digits.empty(); digits.remove_prefix(2)) {
    const auto byte = parse_number<unsigned char>(digits.substr(0, 2), 16);
    if (!byte || digits.size() < 2) throw damaged_line(lines);
    bytes += static_cast<char>(*byte);
  }
  return bytes;
}

// `archive export --json` writes an object for each game, with its game file as `text`.
std::string text_in_json(LineReader& lines) {
  std::string text;
  while (const std::optional<std::string_view> line = lines.next(max_file_bytes)) {
    if (trim(*line).empty()) continue;
    const auto object = nlohmann::json::parse(*line, nullptr, false);
    if (!object.contains("text") || !object["text"].is_string()) throw damaged_line(lines);
    text += object["text"].get<std::string>();
  }
  return text;
}

bool is_json_export(LineReader& lines) {
  constexpr std::size_t id_length = 32;
  return lines.starts_with(R"({"id":)") &&
         lines.peek(2 * id_length).find(R"(,"text":"#)") != std::string_view::npos;
}

}  // namespace

std::string backup_as_comments(std::string_view full_export) {
  constexpr std::size_t bytes_a_line = 45;
  const bool has_only_its_frame = std::ranges::count(full_export, '\n') <= 3;
  if (has_only_its_frame) return {};
  std::string text = "# What game files cannot say follows, for 'bulls archive import'.";
  for (std::size_t i = 0; i < full_export.size(); ++i) {
    if (i % bytes_a_line == 0) (text += '\n') += backup_comment;
    text += formatted("{:02x}", unsigned{static_cast<unsigned char>(full_export[i])});
  }
  return text + '\n';
}

std::optional<std::string> unwrap_json_export(LineReader& lines) {
  return is_json_export(lines) ? std::optional(text_in_json(lines)) : std::nullopt;
}

ExportText split_export(LineReader& lines) {
  if (const std::optional<std::string> text = unwrap_json_export(lines)) {
    LineReader inner(bytes_of(*text), lines.name());
    return split_export(inner);
  }
  const bool is_full_export = lines.starts_with(full_export_opening);
  ExportText parts;
  bool has_games = false;
  // JSON need not have lines at all.
  const bool is_json = trim(lines.peek(64)).find_first_of("[{") == 0;
  while (const std::optional<std::string_view> line =
             lines.next(is_json ? max_file_bytes : max_line_bytes)) {
    (is_full_export ? parts.full_export : parts.game_files).append(*line) += '\n';
    const std::string_view text = trim(*line);
    has_games |= !text.empty() && !text.starts_with('#');
    // A person's own comment may start with the same word.
    const std::string_view digits = text.substr(std::min(text.size(), backup_comment.size()));
    if (text.starts_with(backup_comment) &&
        digits.find_first_not_of("0123456789abcdef") == std::string_view::npos &&
        (!parts.full_export.empty() || digits.starts_with("7b22")))
      parts.full_export += from_hexadecimal(digits, lines);
  }
  if (!has_games) parts.game_files.clear();
  return parts;
}

}  // namespace bulls
