#pragma once

// `bulls archive` and its verbs. Each function checks the arguments, and returns the work.

#include "cmd/cli/options.hpp"

namespace bulls {

Task archive(cli::Arguments& arguments);
Task archive_play(cli::Arguments& arguments);
Task archive_games(cli::Arguments& arguments);
Task archive_players(cli::Arguments& arguments);
Task archive_stats(cli::Arguments& arguments);
Task archive_export(cli::Arguments& arguments);
Task archive_import(cli::Arguments& arguments);
Task archive_delete(cli::Arguments& arguments);
Task archive_repair(cli::Arguments& arguments);

}  // namespace bulls
