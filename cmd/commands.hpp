#pragma once

// One function for each command of cli/spec.cpp.

#include "cmd/context.hpp"

namespace bulls {

Outcome play(Context& context);

Outcome daily(Context& context);
Outcome daily_stats(Context& context);
Outcome daily_share(Context& context);

Outcome archive(Context& context);
Outcome archive_play(Context& context);
Outcome archive_games(Context& context);
Outcome archive_export(Context& context);
Outcome archive_import(Context& context);

Outcome challenge_new(Context& context);
Outcome challenge_play(Context& context);
Outcome challenge_show(Context& context);

Outcome analyze(Context& context);

Outcome solve(Context& context);
Outcome solve_list(Context& context);
Outcome solve_rank(Context& context);
Outcome solve_batch(Context& context);
Outcome solve_bot(Context& context);
Outcome solve_referee(Context& context);
Outcome solve_tree(Context& context);
Outcome solve_verify(Context& context);
Outcome solve_split(Context& context);
Outcome solve_work(Context& context);
Outcome solve_merge(Context& context);

}  // namespace bulls
