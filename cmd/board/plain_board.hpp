#pragma once

// A board as lines of text: at the plain prompt, and as a live board leaves it in the scrollback.

#include "cmd/board/scene.hpp"

namespace bulls::live {

// What the key pegs, colours and pegs of a scene mean.
ui::Lines legend_of(const Theme& theme, const BoardScene& scene, std::size_t width);
// The last `most` turns of one side. The importer reads this table back, so its text must stay.
ui::Lines turn_table(const Theme& theme, const BoardScene& scene, std::size_t side = 0,
                     std::size_t most = max_turns);
// The turns of every side, with the notebook beside those of the active one.
ui::Lines plain_board(const Theme& theme, const BoardScene& scene, std::size_t width,
                      std::size_t most_turns);

// Two games against one secret, to compare.
ui::Lines side_by_side(const Theme& theme, const Notation& notation,
                       const std::vector<SideScene>& games, std::size_t width);

// The turns of every side under a title, drawn as the live board drew them.
ui::Lines lasting_record(const Theme& theme, const ui::Text& title, const BoardScene& scene,
                         std::size_t width);

}  // namespace bulls::live
