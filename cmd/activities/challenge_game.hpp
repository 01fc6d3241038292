#pragma once

#include "cmd/activities/session.hpp"

namespace bulls {

// Plays or resumes a challenge, or shows how it ended.
struct PlayChallenge {
  std::string text;  // Not read until the window can be kept open to show what is wrong with it.
  SessionOptions options;
  bool wait = false;
  std::optional<PersonName> name = std::nullopt;
  std::optional<PersonName> new_name = std::nullopt;
  ListFinder finder = {};

  Outcome operator()(ui::Console& console) const;
};

}  // namespace bulls
