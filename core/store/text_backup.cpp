#include "core/store/text_backup.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/game_file/recorded_game.hpp"
#include "core/store/full_export.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::string_view heading_start = "# bulls backup ";
constexpr std::string_view newest_backup = "2";
constexpr std::string_view of_one_player = " of one player";
constexpr std::string_view comments_start = "# what game files cannot say follows";
constexpr std::string_view backup_comment = "# backup ";
constexpr std::string_view end_start = "# end of bulls backup ";

// Undoes what an editor or a spreadsheet may add to a line or change in it.
std::string plain_line(std::string_view line) {
  std::string plain = fold_keeping_accents(without_color_sequences(std::string(line)));
  const auto is_gap = [](char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == ',' || c == ';' || c == '"';
  };
  std::size_t size = 0;
  for (const char c : plain)
    if (!is_gap(c) || (size > 0 && plain[size - 1] != ' ')) plain[size++] = is_gap(c) ? ' ' : c;
  plain.resize(size > 0 && plain[size - 1] == ' ' ? size - 1 : size);
  return plain;
}

// Returns the hexadecimal digits of a `# backup` comment, and nothing for any other line. A
// person's own comment may start with the same word.
std::optional<std::string_view> digits_in_comment(std::string_view plain) {
  if (!plain.starts_with(backup_comment)) return std::nullopt;
  plain.remove_prefix(backup_comment.size());
  return plain.find_first_not_of("0123456789abcdef") == std::string_view::npos
             ? std::optional(plain)
             : std::nullopt;
}

Error not_whole(const Message& cause) {
  return bad_input(
      msg("{}; import another copy, or cut out its whole games, from the first "
          "'# bulls game' line on, and import just those",
          cause));
}

std::string from_hexadecimal(std::string_view digits) {
  std::string bytes;
  for (; !digits.empty(); digits.remove_prefix(2)) {
    const auto byte = parse_number<unsigned char>(digits.substr(0, 2), 16);
    if (!byte || digits.size() < 2) throw damaged_record();
    bytes += static_cast<char>(*byte);
  }
  return bytes;
}

// `archive export --json` writes an object for each game, with its game file as `text`. The first
// and the last line of a backup have fields of their own.
std::string text_in_json(LineReader& lines) {
  std::string text;
  while (const std::optional<std::string_view> line = lines.next(max_file_bytes)) {
    if (trim(*line).empty()) continue;
    const auto object = Json::parse(*line, nullptr, false);
    if (!object.contains("text") || !object["text"].is_string())
      throw damaged_record().at(lines.place());
    for (const char* field : {"first_line", "text", "last_line"})
      if (object.contains(field) && object[field].is_string())
        text += object[field].get<std::string>();
  }
  return text;
}

bool is_json_export(LineReader& lines) {
  constexpr std::size_t id_length = 32;
  std::string start(lines.peek(2 * id_length));
  std::erase(start, ' ');
  return start.starts_with(R"({"id":null,"text":)") ||
         (start.starts_with(R"({"id":)") && start.find(R"(,"text":"#)") != std::string::npos);
}

// Sorts the lines of a text into its parts.
class Splitter {
 public:
  explicit Splitter(const LineReader& lines) : lines_(lines) {}

  void take(std::string_view line) {
    const std::string plain = plain_line(line);
    if (plain.starts_with(heading_start))
      open(std::string_view(plain).substr(heading_start.size()));
    part().game_files.append(line) += '\n';
    if (plain.starts_with(end_start)) return close(plain);
    if (seal_) seal_->add_plain_line(plain);
    has_games_ |= !plain.empty() && !plain.starts_with('#');
    take_comment(plain);
  }

  std::vector<ExportPart> finish() {
    // A text with nothing but comments or blanks is left to the reader of games, which says that it
    // has none.
    has_games_ |= parts_.size() == 1 && !part().is_backup;
    end_part();
    return std::move(parts_);
  }

 private:
  ExportPart& part() { return parts_.back(); }

  void open(std::string_view version) {
    start_part(lines_.line_number() - 1);
    part().is_backup = true;
    part().has_all_players = !version.ends_with(of_one_player);
    seal_.emplace();
    if (parse_number<int>(version.substr(0, version.find(' '))) > parse_number<int>(newest_backup))
      throw bad_input(msg("this export was written by a newer version of bulls"));
  }

  void close(std::string_view line) {
    if (!seal_) throw not_whole(msg("this backup has lost its start"));
    if (!seal_->is_sealed_by(line))
      part().fault =
          not_whole(msg("this backup has been changed since it was written")).at(lines_.name());
    seal_.reset();
    start_part(lines_.line_number());
  }

  // Release 1.2 wrote these comments with no heading or end around them.
  void take_comment(std::string_view plain) {
    constexpr std::size_t fewest_digits_of_a_first_line = 32;
    const std::optional<std::string_view> digits = digits_in_comment(plain);
    const bool is_ours =
        digits && (has_comments_ || digits->size() >= fewest_digits_of_a_first_line);
    if (is_ours) part().full_export += from_hexadecimal(*digits);
    has_comments_ |= is_ours || plain.starts_with(comments_start);
    part().is_backup |= has_comments_;
  }

  void end_part() {
    if (seal_ || (has_comments_ && part().full_export.empty()))
      throw not_whole(msg("this backup is cut short"));
    if (!has_games_) part().game_files.clear();
  }

  void start_part(std::size_t lines_before) {
    end_part();
    parts_.push_back({std::string(lines_before, '\n'), {}});
    has_games_ = has_comments_ = false;
  }

  const LineReader& lines_;
  std::vector<ExportPart> parts_{1};
  std::optional<BackupSeal> seal_;  // It is set while a backup is open.
  bool has_games_ = false;
  bool has_comments_ = false;
};

// Each export is a part, since one may be of all players and the next of one.
std::vector<ExportPart> split_full_exports(LineReader& lines) {
  std::vector<ExportPart> parts;
  while (const std::optional<std::string_view> line = lines.next(max_file_bytes)) {
    if (parts.empty() || line->starts_with(full_export_opening))
      parts.push_back({{}, std::string(lines.line_number() - 1, '\n'), true});
    parts.back().full_export.append(*line) += '\n';
  }
  return parts;
}

// A backup whose JSON has been reformatted must be refused, since the reader of games would take
// what it can from it and silently pass over the rest.
bool is_rearranged_backup(std::string_view json) {
  constexpr std::string_view game_record = R"({"game":{"activity":)";
  return std::ranges::any_of(
      std::array{heading_start, end_start, backup_comment, full_export_opening.substr(1),
                 game_record},
      [&](std::string_view mark) { return json.find(mark) != std::string_view::npos; });
}

}  // namespace

void BackupSeal::add(std::string_view text) {
  for (const std::string_view line : fields(text, '\n')) add_plain_line(plain_line(line));
}

void BackupSeal::add_plain_line(std::string_view plain) {
  const bool is_ours = !plain.starts_with('#') || plain.starts_with(heading_start) ||
                       plain.starts_with("# bulls game ") || plain.starts_with(comments_start) ||
                       digits_in_comment(plain);
  if (plain.empty() || !is_ours) return;
  ++lines_;
  checksum_ = checksum(plain, checksum_ + 1);
}

std::string BackupSeal::last_line() const {
  return formatted("{}(lines {} checksum {:016x})\n", end_start, lines_, checksum_);
}

bool BackupSeal::is_sealed_by(std::string_view line) const {
  const std::string due(trim(last_line()));
  if (line.size() < due.size() && due.starts_with(line))
    throw not_whole(msg("this backup is cut short"));
  if (!line.starts_with(due.substr(0, due.find("checksum"))))
    throw not_whole(msg("lines have been taken out of this export, or put in"));
  return line == due;
}

std::string backup_heading(bool has_all_players) {
  return formatted("{}{}{}\n", heading_start, newest_backup, has_all_players ? "" : of_one_player);
}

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

std::vector<ExportPart> split_export(LineReader& lines) {
  if (const std::optional<std::string> text = unwrap_json_export(lines)) {
    LineReader inner(bytes_of(*text), lines.name());
    return split_export(inner);
  }
  if (lines.starts_with(full_export_opening)) return split_full_exports(lines);
  // JSON need not have lines at all.
  const bool is_json = trim(lines.peek(64)).find_first_of("[{") == 0;
  const auto place = [&] { return lines.place(); };
  Splitter splitter(lines);
  while (const std::optional<std::string_view> line =
             lines.next(is_json ? max_file_bytes : max_line_bytes)) {
    located(place, [&] {
      if (is_json && is_rearranged_backup(*line))
        throw bad_input(
            msg("this backup is damaged or rearranged; it must have one JSON object on "
                "each line, as it was written"));
      splitter.take(*line);
    });
  }
  return located(place, [&] { return splitter.finish(); });
}

std::string full_export_in_comments(LineReader& lines) {
  std::string text;
  while (const std::optional<std::string_view> line = lines.next(max_file_bytes)) {
    const std::string plain = plain_line(*line);
    if (const auto digits = digits_in_comment(plain); digits && digits->size() % 2 == 0)
      text += from_hexadecimal(*digits);
  }
  return text;
}

}  // namespace bulls
