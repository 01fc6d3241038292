#include "cmd/commands.hpp"

#include "cmd/cli/help.hpp"

namespace bulls {
namespace {

Task welcome(const cli::Command& command) {
  return [&command](ui::Console& console) {
    cli::print_welcome(console, command);
    return Outcome::done;
  };
}

Error needs_verb(const cli::Command& command) {
  std::vector<Message> verbs;
  for (const cli::Command* verb : command.verbs()) verbs.emplace_back(verb->name());
  return bad_input(msg("'{}' needs a command: {}", command.full_name(), joined(verbs, ", ")));
}

}  // namespace

Task task_for(cli::Arguments& arguments) {
  using enum cli::CommandId;
  switch (arguments.command().id) {
    case program:
      return welcome(arguments.command());
    case play:
      return bulls::play(arguments);
    case daily:
      return bulls::daily(arguments);
    case daily_stats:
      return bulls::daily_stats(arguments);
    case daily_share:
      return bulls::daily_share(arguments);
    case archive:
      return bulls::archive(arguments);
    case archive_play:
      return bulls::archive_play(arguments);
    case archive_games:
      return bulls::archive_games(arguments);
    case archive_stats:
      return bulls::archive_stats(arguments);
    case archive_export:
      return bulls::archive_export(arguments);
    case archive_import:
      return bulls::archive_import(arguments);
    case archive_repair:
      return bulls::archive_repair(arguments);
    case challenge_new:
      return bulls::challenge_new(arguments);
    case challenge_play:
      return bulls::challenge_play(arguments);
    case challenge_show:
      return bulls::challenge_show(arguments);
    case challenge_results:
      return bulls::challenge_results(arguments);
    case challenge_list:
      return bulls::challenge_list(arguments);
    case challenge_puzzle:
      return bulls::challenge_puzzle(arguments);
    case analyze:
      return bulls::analyze(arguments);
    case solve:
      return bulls::solve(arguments);
    case solve_list:
      return bulls::solve_list(arguments);
    case solve_facts:
      return bulls::solve_facts(arguments);
    case solve_rank:
      return bulls::solve_rank(arguments);
    case solve_batch:
      return bulls::solve_batch(arguments);
    case solve_bot:
      return bulls::solve_bot(arguments);
    case solve_referee:
      return bulls::solve_referee(arguments);
    case solve_tree:
      return bulls::solve_tree(arguments);
    case solve_verify:
      return bulls::solve_verify(arguments);
    case solve_split:
      return bulls::solve_split(arguments);
    case solve_work:
      return bulls::solve_work(arguments);
    case solve_merge:
      return bulls::solve_merge(arguments);
    case challenge:
      break;
  }
  throw needs_verb(arguments.command());
}

}  // namespace bulls
