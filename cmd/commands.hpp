#pragma once

// The function behind each command. It checks the arguments, and returns the work.

#include "cmd/cli/options.hpp"

namespace bulls {

Task play(cli::Arguments& arguments);

Task daily(cli::Arguments& arguments);
Task daily_stats(cli::Arguments& arguments);
Task daily_share(cli::Arguments& arguments);

Task archive(cli::Arguments& arguments);
Task archive_play(cli::Arguments& arguments);
Task archive_games(cli::Arguments& arguments);
Task archive_players(cli::Arguments& arguments);
Task archive_stats(cli::Arguments& arguments);
Task archive_export(cli::Arguments& arguments);
Task archive_import(cli::Arguments& arguments);
Task archive_delete(cli::Arguments& arguments);
Task archive_repair(cli::Arguments& arguments);

Task challenge_new(cli::Arguments& arguments);
Task challenge_play(cli::Arguments& arguments);
Task challenge_show(cli::Arguments& arguments);
Task challenge_results(cli::Arguments& arguments);
Task challenge_list(cli::Arguments& arguments);
Task challenge_puzzle(cli::Arguments& arguments);

Task analyze(cli::Arguments& arguments);

Task solve(cli::Arguments& arguments);
Task solve_list(cli::Arguments& arguments);
Task solve_facts(cli::Arguments& arguments);
Task solve_rank(cli::Arguments& arguments);
Task solve_batch(cli::Arguments& arguments);
Task solve_bot(cli::Arguments& arguments);
Task solve_referee(cli::Arguments& arguments);
Task solve_tree(cli::Arguments& arguments);
Task solve_verify(cli::Arguments& arguments);
Task solve_check(cli::Arguments& arguments);
Task solve_split(cli::Arguments& arguments);
Task solve_work(cli::Arguments& arguments);
Task solve_pending(cli::Arguments& arguments);
Task solve_merge(cli::Arguments& arguments);

}  // namespace bulls
