#pragma once

// `bulls solve` and its verbs. Each function checks the arguments, and returns the work.

#include "cmd/cli/options.hpp"

namespace bulls {

Task solve(cli::Arguments& arguments);
Task solve_list(cli::Arguments& arguments);
Task solve_facts(cli::Arguments& arguments);
Task solve_rank(cli::Arguments& arguments);
Task solve_batch(cli::Arguments& arguments);
Task solve_bot(cli::Arguments& arguments);
Task solve_referee(cli::Arguments& arguments);
Task solve_tree(cli::Arguments& arguments);
Task solve_verify(cli::Arguments& arguments);
Task solve_split(cli::Arguments& arguments);
Task solve_work(cli::Arguments& arguments);
Task solve_merge(cli::Arguments& arguments);

}  // namespace bulls
