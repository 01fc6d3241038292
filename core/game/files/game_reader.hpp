#pragma once

#include <deque>

#include "core/game/files/read_options.hpp"
#include "core/game/files/recorded_game.hpp"
#include "core/game/files/table_layout.hpp"

namespace bulls {

inline constexpr int game_file_version = 1;

// Reads games as people and programs write them, one at a time. A line that may be a turn is
// either read in the only way it can be, or refused with its place and the cause.
class GameReader {
 public:
  GameReader(
      LineReader& lines, ReadOptions options, Warn warn = [](const Message&) {});

  // Throws if the input ends without a single game.
  std::optional<RecordedGame> next();

 private:
  void read_line(std::string_view line);
  bool read_marker(std::string_view text);
  bool read_header(std::string_view line, std::string_view text);
  bool read_known_property(std::string_view line, std::string_view text);
  bool read_table_row(std::string_view line);
  void read_unexplained(std::string_view text);
  void add_cells(const Cells& cells);
  [[nodiscard]] std::string with_zeros_restored(std::string_view code) const;
  void set_property(const std::string& key, std::string_view value);
  void add_row(const WrittenRow& row);
  void check_number(std::size_t number);
  void end_game();
  void warn(const Message& message) const;
  [[nodiscard]] Notation notation() const;
  [[nodiscard]] std::size_t expected_number() const;

  // Runs `work`, and says that any fault is on the current line.
  template <typename Work>
  auto here(const Work& work) const {  // NOLINT(modernize-use-nodiscard): some work gives nothing.
    return located([this] { return lines_.place(); }, work);
  }

  LineReader& lines_;
  ReadOptions options_;
  Warn warn_;
  std::optional<TableLayout> table_;
  GameDraft draft_;
  std::optional<NamedRules> stated_rules_;
  std::optional<std::size_t> last_number_;
  std::optional<std::string> last_winner_;
  std::deque<RecordedGame> ready_;
  bool found_game_ = false;
  bool warned_of_repeat_ = false;
};

}  // namespace bulls
