#pragma once

#include "cmd/activities/session.hpp"

namespace bulls {

// Plays or resumes a challenge, or shows how it ended. Of several, it plays those still to finish.
struct PlayChallenge {
  // The codes, or the name of a file of them. It is not read until the window can be kept open to
  // show what is wrong with it.
  std::string text;
  SessionOptions options;
  bool wait = false;
  std::optional<PersonName> name = std::nullopt;
  std::optional<PersonName> new_name = std::nullopt;
  ListFinder finder = {};

  Outcome operator()(ui::Console& console) const;
};

}  // namespace bulls
