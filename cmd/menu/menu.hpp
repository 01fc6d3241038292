#pragma once

#include <algorithm>

#include "cmd/activities/session.hpp"
#include "cmd/menu/items.hpp"
#include "cmd/ui/screen.hpp"

namespace bulls {

class MenuScreen {
 public:
  MenuScreen(MenuItems& menu, std::size_t selected)
      : menu_(menu),
        items_(menu.items()),
        selected_(std::min(static_cast<int>(selected), count() - 1)) {}

  // Lets the player move between items and set options in place. Returns the item to start.
  std::optional<std::size_t> run(live::Screen& screen);
  void draw(live::Canvas& canvas) const;

 private:
  [[nodiscard]] int count() const { return static_cast<int>(items_.size()); }
  [[nodiscard]] const MenuItem& item(int place) const {
    return items_.at(static_cast<std::size_t>(place));
  }

  void select(int place);
  void handle(const live::Input& input);
  void draw_item(live::Canvas& canvas, const live::Rect& row, int place, int name_width) const;

  MenuItems& menu_;
  std::vector<MenuItem> items_;
  int selected_;
  int option_ = 0;
};

// Offers every way to play, again and again, until the player leaves.
Outcome run_menu(ui::Console& console, SessionOptions options);

}  // namespace bulls
