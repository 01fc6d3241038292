#pragma once

#include "cmd/cli/options.hpp"

namespace bulls {

// Stores the result codes that the `sources` hold, and shows the table of each challenge among
// them. With no source, it shows every table.
struct ShowResults {
  std::vector<std::string> sources;
  Resources resources;
  bool only_standings = false;
  ListFinder finder = {};

  Outcome operator()(ui::Console& console) const;
};

}  // namespace bulls
