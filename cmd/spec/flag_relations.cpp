// Which flags belong together, which exclude each other, and which need another.

#include "cmd/spec/flags.hpp"

namespace bulls::cli {
namespace {

// What most people want comes first.
std::vector<FlagGroup> topics() {
  using namespace flags;
  return {
      {translatable("The rules"),
       rules_flags() + Flags{&daily_rules, &daily_words, &tries, &easy, &normal, &hard, &as_hard,
                             &candidates_only, &as_candidates_only, &free_guesses, &no_easy,
                             &no_hints, &alphabet, &palette}},
      {translatable("The secret"),
       {&secret, &only_secret, &scoring_secret, &flags::random, &sample, &seed, &evil}},
      {translatable("Duels"), {&against, &my_secret, &names}},
      {translatable("Saved games"), {&resume, &no_save, &last, &game, &all, &since, &until, &mode}},
      {translatable("Learning"),
       {&tutorial, &coach, &time_for_help, &explain, &explain_cases, &turn, &retry, &drill,
        &drill_count, &puzzle, &stars}},
      {translatable("Games from a file"),
       {&from, &play_from, &start_turn, &counts, &pattern, &parse}},
      {translatable("The search"),
       {&strategy, &objective, &flags::time, &time_a_move, &time_to_list, &time_for_tree,
        &time_to_plan, &width, &max_guesses, &opening, &below, &strategy_seed, &no_book, &memory,
        &checkpoint}},
      {translatable("The bot"),
       {&strategy_file, &protocol, &marks, &reuse, &timeout, &first_timeout}},
      {translatable("Output"),
       {&count, &code_count, &title, &top, &top_positions, &unique, &summary, &summary_of_games,
        &format, &depth, &flags::link, &reveal, &save, &transcript, &header, &csv}},
  };
}

// Each excludes all the others.
void add_rivals(std::vector<Conflict>& conflicts, const Flags& rivals) {
  for (auto flag = rivals.begin(); flag != rivals.end(); ++flag)
    conflicts.push_back({*flag, {flag + 1, rivals.end()}});
}

void add_conflicts_of_play(std::vector<Conflict>& all) {
  using namespace flags;
  // In a duel the seed has more than the secret to decide.
  all.push_back({&secret, {&seed, &evil}, &against});
  all.push_back({&seed, {&evil}, &against});
  add_rivals(all, {&evil, &resume, &tutorial, &retry, &play_from, &puzzle, &drill, &against});
  const Flags terms = rules_flags() + Flags{&tries};
  all.insert(all.end(),
             {{&tutorial, Flags{&secret, &seed} + terms +
                              Flags{&alphabet, &palette, &hard, &candidates_only, &easy}},
              {&easy, {&tries}},
              {&drill, terms + Flags{&alphabet, &palette, &easy, &normal, &hard, &candidates_only,
                                     &secret, &no_save, &free_guesses}},
              {&resume, Flags{&secret, &seed} + terms + Flags{&no_save, &free_guesses}},
              {&retry, terms + Flags{&no_save, &free_guesses}},
              {&puzzle, {&secret, &tries, &easy, &hard, &candidates_only, &coach}}});
}

}  // namespace

Flags word_list_flags() {
  return {&flags::word_list, &flags::guess_words, &flags::accents};
}

Flags rules_flags() {
  return Flags{&flags::rules, &flags::answers} + word_list_flags();
}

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

std::vector<Conflict> Command::conflicts() const {
  using namespace flags;
  std::vector<Conflict> all{{&json, {&csv, &header}}};
  if (path == "play") add_conflicts_of_play(all);
  if (path == "archive export") all.push_back({&everything, {&since, &until, &mode}});
  if (path == "challenge puzzle") all.push_back({&json, {&puzzle_format}});
  if (path == "solve referee") all.push_back({&only_secret, {&sample}});
  if (path == "challenge results") all.push_back({&grid, {&standings}});
  if (path == "solve bot")
    all.push_back(
        {&strategy_file, {&strategy, &objective, &width, &max_guesses, &no_book, &flags::time}});
  if (path == "analyze") {
    add_rivals(all, {&last, &game, &flags::all});
    add_rivals(all, {&parse, &explain, &summary_of_games, &top_positions});
    all.push_back({&parse, {&csv, &header}});
  }
  all.insert(all.end(), {{&easy, {&normal}}, {&free_guesses, {&candidates_only, &hard}}});
  return all;
}

std::vector<Requirement> Command::requirements() const {
  using namespace flags;
  if (path == "play")
    return {{{&my_secret, &names}, {&against}},
            {{&start_turn}, {&retry, &play_from}},
            {{&pattern}, {&play_from}},
            {{&stars}, {&puzzle}},
            {{&drill_count}, {&drill}}};
  if (path == "daily share") return {{{&signed_name}, {&as_code}}};
  if (path == "challenge new") return {{{&code_count}, {&flags::random}}};
  if (path == "analyze") return {{{&since, &until, &mode}, {&all}}, {{&turn}, {&explain}}};
  if (path == "solve referee") return {{{&seed}, {&sample}}};
  std::vector<Requirement> needs;
  if (path.starts_with("solve")) needs.push_back({{&pattern}, {&from}});
  if (path == "solve tree" || path == "solve merge")
    needs.push_back({{&csv, &header}, {&flags::summary}});
  return needs;
}

}  // namespace bulls::cli
