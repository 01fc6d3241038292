#include "cmd/commands.hpp"

#include <map>
#include "cmd/analyze/commands.hpp"
#include "cmd/archive/commands.hpp"
#include "cmd/challenge/commands.hpp"
#include "cmd/cli/help.hpp"
#include "cmd/daily/commands.hpp"
#include "cmd/play/commands.hpp"
#include "cmd/solve/commands.hpp"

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
  static const std::map<std::string_view, Task (*)(cli::Arguments&)> by_path{
      {"play", play},
      {"daily", daily},
      {"daily stats", daily_stats},
      {"daily share", daily_share},
      {"archive", archive},
      {"archive play", archive_play},
      {"archive games", archive_games},
      {"archive players", archive_players},
      {"archive stats", archive_stats},
      {"archive export", archive_export},
      {"archive import", archive_import},
      {"archive delete", archive_delete},
      {"archive repair", archive_repair},
      {"challenge new", challenge_new},
      {"challenge play", challenge_play},
      {"challenge show", challenge_show},
      {"challenge results", challenge_results},
      {"challenge list", challenge_list},
      {"challenge puzzle", challenge_puzzle},
      {"analyze", analyze},
      {"solve", solve},
      {"solve list", solve_list},
      {"solve facts", solve_facts},
      {"solve rank", solve_rank},
      {"solve batch", solve_batch},
      {"solve bot", solve_bot},
      {"solve referee", solve_referee},
      {"solve tree", solve_tree},
      {"solve verify", solve_verify},
      {"solve split", solve_split},
      {"solve work", solve_work},
      {"solve merge", solve_merge},
  };
  const cli::Command& command = arguments.command();
  if (command.path.empty()) return welcome(command);
  const auto found = by_path.find(command.path);
  if (found == by_path.end()) throw needs_verb(command);
  return found->second(arguments);
}

}  // namespace bulls
