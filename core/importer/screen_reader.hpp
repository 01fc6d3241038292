#pragma once

#include "core/importer/game_queue.hpp"

namespace bulls {

// Reads what this program shows on a terminal: its boards, and the tables of an analysis. A game
// may be drawn many times over, and the sentences in between tell nothing that the rows do not.
class ScreenReader {
 public:
  explicit ScreenReader(GameQueue& games) : games_(games) {}

  // Whether the line is the header of a board or of an analysis, or the title of one.
  static bool opens_screen(std::string_view line);

  void read(std::string_view line, std::size_t number);

 private:
  GameQueue& games_;
  bool is_under_header_ = false;
  bool is_title_open_ = false;  // A narrow window breaks a title over several lines.
};

}  // namespace bulls
