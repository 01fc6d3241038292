#include <algorithm>

#include "cmd/spec/flags.hpp"

namespace bulls::cli {
namespace {

// What most people want comes first.
std::vector<FlagGroup> topics() {
  using namespace flags;
  return {
      {translatable("The rules"),
       {&rules, &answers, &word_list, &guess_words, &accents, &tries, &easy, &normal, &hard,
        &as_hard, &candidates_only, &free_guesses, &no_easy, &no_hints, &alphabet, &palette}},
      {translatable("The secret"), {&secret, &only_secret, &flags::random, &sample, &seed, &evil}},
      {translatable("Duels"), {&against, &my_secret, &names}},
      {translatable("Saved games"), {&resume, &no_save, &last, &game, &all, &since, &until, &mode}},
      {translatable("Learning"),
       {&tutorial, &coach, &time_for_help, &explain, &turn, &retry, &drill, &drill_count, &puzzle,
        &stars}},
      {translatable("Games from a file"),
       {&from, &play_from, &start_turn, &counts, &pattern, &parse}},
      {translatable("The search"),
       {&strategy, &objective, &flags::time, &time_a_move, &time_to_list, &time_for_tree,
        &time_to_plan, &width, &max_guesses, &opening, &below, &strategy_seed, &no_book, &memory,
        &checkpoint}},
      {translatable("The bot"), {&protocol, &reuse, &timeout, &first_timeout}},
      {translatable("Output"),
       {&count, &code_count, &top, &unique, &summary, &summary_of_games, &format, &depth,
        &flags::link, &reveal, &save, &transcript, &header, &csv}},
  };
}

}  // namespace

std::vector<FlagGroup> Command::flag_groups() const {
  constexpr std::size_t most_in_one_list = 10;
  if (flags.empty()) return {};
  if (flags.size() <= most_in_one_list) return {{translatable("Options"), flags}};
  std::vector<FlagGroup> groups = topics();
  FlagGroup rest{translatable("Other options"), flags};
  for (FlagGroup& group : groups) {
    for (const Flag*& flag : group.flags) flag = std::erase(rest.flags, flag) > 0 ? flag : nullptr;
    std::erase(group.flags, nullptr);
  }
  groups.push_back(std::move(rest));
  std::erase_if(groups, [](const FlagGroup& group) { return group.flags.empty(); });
  return groups;
}

}  // namespace bulls::cli
