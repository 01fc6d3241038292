#pragma once

// Orange and blue in place of green and yellow, for a command that has no saved games open. It must
// work without them, so these do what they can and never fail.

#include "cmd/system/log.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/console.hpp"

namespace bulls {

inline void recall_contrast(ui::Console& console) try {
  console.set_high_contrast(open_store(Store::Access::read).prefers_high_contrast());
} catch (const Error& error) {
  log_line(error.what());
}

inline void switch_contrast(ui::Console& console) try {
  console.set_high_contrast(!console.theme().is_high_contrast);
  open_store(Store::Access::write).prefer_high_contrast(console.theme().is_high_contrast);
} catch (const Error& error) {
  log_line(error.what());
}

}  // namespace bulls
