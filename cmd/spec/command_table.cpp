// Every command, with its flags, help and examples.
#include <algorithm>
#include <array>

#include "cmd/spec/flags.hpp"

namespace bulls::cli {
namespace {

void add_game_commands(std::vector<Command>& all) {
  using namespace flags;
  const Flags level{&easy, &normal, &hard, &candidates_only};
  const Flags daily{&daily_rules, &daily_words};
  all.insert(
      all.end(),
      {
          {"play",
           "",
           translatable("Play a game against a random secret."),
           translatable("Type a guess, or :help. In a pipe, every line in gets exactly one line "
                        "out: BULLS COWS, or error: and a reason. Games are saved as they go."),
           rules_flags() + Flags{&tries, &alphabet, &palette} + level +
               Flags{&secret,   &seed,      &evil,        &resume,    &no_save,    &free_guesses,
                     &tutorial, &coach,     &retry,       &play_from, &start_turn, &counts,
                     &pattern,  &drill,     &drill_count, &puzzle,    &stars,      &time_for_help,
                     &against,  &my_secret, &names},
           {{"bulls play", translatable("Four different digits.")},
            {"bulls play --rules mastermind --easy",
             translatable("Coloured pegs, with more help.")},
            {"bulls play --rules wordle", translatable("A word of five letters, in six tries.")},
            {"bulls play --against fair", translatable("A race against the computer.")},
            {"bulls play --tutorial", translatable("Learn the game as you play.")},
            {"bulls play --resume", translatable("Go on with the last game.")},
            {"bulls play --retry", translatable("Try your costliest turn again.")}}},

          {"daily",
           "",
           translatable("Play today's number, the same for everyone."),
           translatable(
               "There is a new number at midnight UTC, and one game a day. A game counts if it is "
               "opened on its day, not played in easy, and finished by the end of the next day."),
           daily + level,
           {{"bulls daily", translatable("Play or resume today's number.")},
            {"bulls daily --rules wordle", translatable("Today's word.")},
            {"bulls daily stats", translatable("See your streak.")}}},
          {"daily stats",
           "",
           translatable("Show your statistics and streak."),
           nullptr,
           daily,
           {{"bulls daily stats", translatable("See your streak.")}}},
          {"daily share",
           "[DATE|NUMBER]",
           translatable("Print a result that gives nothing away."),
           nullptr,
           daily + Flags{&copy, &as_code, &signed_name},
           {{"bulls daily share", translatable("Today's result, to paste anywhere.")}}},

          {"archive",
           "",
           translatable("Browse past daily numbers and saved games."),
           translatable("All data stays on this machine. Export and import move it to another."),
           daily + Flags{&limit},
           {{"bulls archive", translatable("A calendar of past numbers.")},
            {"bulls archive play 2024-02-29", translatable("Play one of them.")}}},
          {"archive play",
           "DATE|NUMBER|yesterday|random",
           translatable("Play or resume a past daily number."),
           translatable("'random' is a number that you have not played. A game begun here never "
                        "counts in the statistics; a daily left open yesterday still does."),
           daily + level,
           {{"bulls archive play 1", translatable("The very first number.")}}},
          {"archive games",
           "",
           translatable("List every saved game, newest first."),
           nullptr,
           {&limit, &since, &until, &mode},
           {{"bulls archive games --limit 5", translatable("The latest five.")}}},
          {"archive players",
           "",
           translatable("List the people who play at this computer."),
           translatable("Each has their own games, streak and settings, which --player NAME or "
                        "BULLS_PLAYER chooses."),
           {},
           {{"bulls archive players", translatable("Who has the longest streak?")}}},
          {"archive stats",
           "",
           translatable("Show your record and your progress."),
           translatable(
               "There is a record for each rules and level. A terminal adds the trend of "
               "your loss, your loss by turn and your commonest fault. With --mode duel there is "
               "one for each opponent instead, with the columns opponent, won, drawn and lost."),
           {&since, &until, &mode, &by},
           {{"bulls archive stats", translatable("Are you getting better?")}}},
          {"archive export",
           "[ID...]",
           translatable("Write a backup, or the games named, as game files."),
           nullptr,
           {&everything, &since, &until, &mode},
           {{"bulls archive export > games.txt", translatable("Keep a copy of them all.")},
            {"bulls archive export --all > backup.json", translatable("The same, as JSON.")}}},
          {"archive import",
           "FILE...",
           translatable("Merge exported games, all or nothing."),
           translatable("Importing the same games again changes nothing."),
           rules_flags() + Flags{&alphabet, &palette, &counts, &pattern, &free_guesses},
           {{"bulls archive import games.txt", translatable("Bring a streak to this machine.")}}},

          {"archive delete",
           "ID|RESULT_CODE...",
           translatable("Remove practice games, or results that you received."),
           translatable("A terminal asks first. A daily game that counts cannot be deleted, nor "
                        "can a game on a challenge."),
           {},
           {{"bulls archive delete 3f2a9c1e", translatable("The game whose id starts so.")}}},
          {"archive repair",
           "",
           translatable("Rescue the saved games from a damaged file."),
           translatable(
               "The damaged file is moved aside, never deleted. A sound one is left as it is."),
           word_list_flags(),
           {{"bulls archive repair",
             translatable("Check the saved games, and mend them if need be.")}}},
          {"challenge",
           "COMMAND",
           translatable("Set a secret for a friend, or play one."),
           translatable("A code hides the secret from the eye. It is not encryption, so terms and "
                        "results rest on trust."),
           {},
           {{"bulls challenge new", translatable("Type a secret, and get a code to send.")},
            {"bulls challenge play CODE", translatable("Play a code that you were sent.")}}},
          {"challenge new",
           "[SECRET]",
           translatable("Make a challenge code."),
           translatable("Without SECRET, it is asked for without echo on a terminal; from a pipe, "
                        "each line is a secret."),
           rules_flags() + Flags{&tries, &alphabet, &palette, &link, &flags::random, &code_count,
                                 &title, &hard, &candidates_only, &no_easy, &no_hints},
           {{"bulls challenge new", translatable("Type a secret, and get a code to send.")},
            {"bulls challenge new --random --count 5 --link", translatable("Five links.")}}},
          {"challenge play",
           "CODE...|FILE",
           translatable("Play or resume a challenge."),
           translatable("At the end you get a result code to send back, which 'bulls analyze' "
                        "reads. Of several challenges, it plays those that are not finished, and "
                        "ends with all their result codes."),
           level + Flags{&name, &flags::rename} + word_list_flags() +
               Flags{&alphabet, &palette, &flags::wait},
           {{"bulls challenge play CODE", translatable("Play a code that you were sent.")}}},
          {"challenge show",
           "CODE",
           translatable("Show the rules, tries and terms of a challenge."),
           nullptr,
           {&reveal, &alphabet, &palette},
           {{"bulls challenge show CODE --reveal", translatable("The secret too.")}}},
          {"challenge results",
           "[FILE|FOLDER|-|RESULT_CODE|CODE]...",
           translatable("Rank the result codes in any text, such as a pasted chat."),
           translatable("A code with no name takes the text before it on "
                        "its line. With no source, it shows those stored."),
           Flags{&standings, &grid, &flags::sort, &roster} + word_list_flags(),
           {{"bulls challenge results chat.txt", translatable("A table for each challenge in it.")},
            {"bulls challenge results inbox --grid --roster class.txt --csv",
             translatable("A gradebook for a spreadsheet.")}}},
          {"challenge list",
           "",
           translatable("List the challenges made or played here."),
           nullptr,
           {},
           {{"bulls challenge list", translatable("Their codes, and how many results each has.")}}},
          {"challenge puzzle",
           "",
           translatable("Make sets of clues that have exactly one answer."),
           translatable("No clue can be spared. Stars are the most clues that one step of "
                        "reasoning needs; 3 means three or more. A puzzle that needs a supposition "
                        "has at least 2."),
           rules_flags() + Flags{&alphabet, &palette, &stars, &puzzle_count, &seed, &puzzle_format,
                                 &reveal_answers},
           {{"bulls challenge puzzle --stars 1", translatable("An easy one.")},
            {"bulls challenge puzzle --count 12 --format html --reveal",
             translatable("A page to print, with worked answers.")}}},

          {"analyze",
           "[FILE|-|RESULT_CODE|TURN]...",
           translatable("Grade each move against proved best play."),
           translatable("Loss is the guesses that a move throws away on average, and luck those "
                        "that its answer saved. For a won game, guesses = par + loss - luck. With "
                        "no source, it reads a pipe, or takes your last game. Turns are as for "
                        "solve; if none has an answer, the last guess is the secret."),
           Flags{&last, &game, &flags::all, &since, &until, &mode, &rules, &answers} +
               word_list_flags() +
               Flags{&alphabet, &palette, &counts, &pattern, &free_guesses, &as_hard,
                     &as_candidates_only, &tries, &scoring_secret, &parse, &time_a_move, &reveal,
                     &explain, &turn, &summary_of_games, &top_positions},
           {{"bulls analyze", translatable("Your last game.")},
            {"bulls analyze --explain", translatable("Why its moves were worse than the best.")},
            {"bulls analyze --rules wordle crane moist stair",
             translatable("This morning's Wordle.")},
            {"bulls analyze games.csv", translatable("Games written down elsewhere.")},
            {"bulls analyze --parse log.txt", translatable("See how a file is read.")},
            {"bulls analyze --all", translatable("Are you getting better?")}}},
      });
}

void add_solver_commands(std::vector<Command>& all) {
  using namespace flags;
  const Flags guess_policy{&free_guesses, &hard, &candidates_only};
  const Flags notation = rules_flags() + Flags{&alphabet, &palette};
  const Flags game = notation + Flags{&easy} + guess_policy;
  const Flags search = game + Flags{&tries, &strategy,    &strategy_seed, &objective,
                                    &width, &max_guesses, &no_book,       &memory};
  const Flags choosing = search + Flags{&flags::time};
  const Flags output{&summary, &format, &depth};
  all.insert(
      all.end(),
      {
          {"solve",
           "[TURN...]",
           translatable("Find the best next guess, with proof."),
           translatable("A turn is GUESS=ANSWER, such as 1234=1,2 for 1 bull and 2 cows, or "
                        "1234=GY.. with colours. The best guess is the one with the least total of "
                        "guesses over all the possible secrets."),
           choosing + Flags{&from, &counts, &pattern},
           {{"bulls solve 0123=0,1 1456=1,1", translatable("The best third guess.")},
            {"bulls solve bot", translatable("Let it guess your number.")},
            {"bulls solve tree --summary --no-book", translatable("Prove the whole game.")}}},
          {"solve list",
           "[TURN...]",
           translatable("List the possible secrets."),
           nullptr,
           notation + Flags{&free_guesses, &from, &counts, &pattern, &count, &time_to_list},
           {{"bulls solve list 0123=0,4", translatable("The nine that fit.")}}},
          {"solve facts",
           "[TURN...]",
           translatable("Reason out what is certain about the secret."),
           translatable("Each fact follows from the rules, the facts above it and the turns named. "
                        "A terminal gets the easiest step each time, and a pipe one that takes the "
                        "fewest turns."),
           notation + Flags{&free_guesses, &from, &counts, &pattern, &time_to_list, &explain_cases},
           {{"bulls solve facts 1234=1,2 5689=0,0",
             translatable("Why 5, 6, 8 and 9 are absent.")}}},
          {"solve rank",
           "[TURN...]",
           translatable("List guesses from best to worst."),
           translatable("The columns are the guess, whether it may be the secret, its number of "
                        "parts, the largest part, its entropy in bits, and the mean guesses still "
                        "to make with it under optimal play."),
           choosing + Flags{&from, &counts, &pattern, &top, &unique},
           {{"bulls solve rank --top 5 0123=0,3", translatable("The five best second guesses.")}}},
          {"solve batch",
           "",
           translatable("Answer one position for each line of input."),
           nullptr,
           choosing,
           {{"echo 0123=0,1 | bulls solve batch", translatable("One line in, one line out.")}}},
          {"solve bot",
           "[TURN...]",
           translatable("Play the guessing side."),
           translatable(
               "It prints a guess and reads the answer, such as 1 2. On a terminal, type "
               "GUESS=ANSWER if you played something else, :edit to correct an answer, or :help."),
           choosing + Flags{&strategy_file, &protocol, &reuse},
           {{"bulls solve bot", translatable("Let it guess your number.")},
            {"bulls solve bot --rules wordle crane=..Y.G",
             translatable("Advice on a Wordle that you have begun elsewhere.")}}},
          {"solve referee",
           "-- COMMAND...",
           translatable("Score a bot against every secret."),
           translatable("The command is started for each secret, with no shell. It writes a guess "
                        "and reads the answer, a line each, until it wins."),
           game + Flags{&tries, &sample, &seed, &only_secret, &protocol, &marks, &reuse, &timeout,
                        &first_timeout, &save, &transcript, &each_game},
           {{"bulls solve referee --sample 100 -- python3 bot.py",
             translatable("A quick look at your bot.")},
            {"bulls solve referee --secret 4271 --transcript - -- ./bot",
             translatable("See one game, line by line.")}}},
          {"solve tree",
           "[TURN...]",
           translatable("Write a whole strategy."),
           translatable("With --summary, --rules takes several names with commas between, and each "
                        "gets a record."),
           search + Flags{&opening, &below, &time_for_tree, &checkpoint} + output +
               Flags{&from, &counts, &pattern},
           {{"bulls solve tree --summary --no-book", translatable("Prove the whole game.")},
            {"bulls solve tree --rules 5x7 --checkpoint 5x7.proof > 5x7.txt",
             translatable("A long proof that can be stopped and taken up.")},
            {"bulls solve tree --format dot --depth 2 | dot -Tsvg > tree.svg",
             translatable("Draw the first two guesses.")}}},
          {"solve verify",
           "FILE [TURN...]",
           translatable("Check a strategy against every secret, without the solver."),
           translatable(
               "It reads the lines, json and braces formats. For braces, give the rules, and "
               "the turns if it starts in mid-game."),
           notation + guess_policy,
           {{"bulls solve tree | bulls solve verify -",
             translatable("Check the solver's own claim.")}}},
          {"solve check",
           "[TURN...]",
           translatable("Confirm a lower bound, without the solver."),
           translatable(
               "A second prover searches for a total under --at-least N. It exits with 0 if there "
               "is none, with 1 if there is one, and with 3 if the time ran out. It covers codes "
               "with answers of bulls and cows, where any legal secret may be guessed."),
           {&at_least, &rules, &alphabet, &palette, &counts, &time_to_list, &memory, &checkpoint},
           {{"bulls solve check --rules mastermind --at-least 5625",
             translatable("No strategy for Mastermind is better than the solver's.")}}},
          {"solve split",
           "[TURN...]",
           translatable("Cut one proof into independent jobs, a line each."),
           nullptr,
           game + Flags{&tries, &from, &counts, &pattern, &max_guesses, &opening, &below, &memory,
                        &time_to_plan},
           {{"bulls solve split | parallel bulls solve work > results",
             translatable("Run the jobs with GNU parallel.")}}},
          {"solve work",
           "JOB",
           translatable("Do one job, and print its result."),
           nullptr,
           {&word_list, &guess_words, &accents, &memory, &job_checkpoints},
           {{"bulls solve split | parallel bulls solve work > results",
             translatable("Run the jobs with GNU parallel.")}}},
          {"solve pending",
           "FILE...",
           translatable("List the jobs that have no result in these files or folders."),
           nullptr,
           {&jobs},
           {{"bulls solve pending --jobs jobs results | parallel bulls solve work >> results",
             translatable("Do what is left of a proof.")}}},
          {"solve merge",
           "FILE...",
           translatable("Build the strategy from the results of all the jobs."),
           nullptr,
           output + Flags{&jobs, &alphabet, &palette, &memory} + word_list_flags(),
           {{"bulls solve merge --summary results", translatable("The proved total.")}}},
      });
}

using PrintedRecord = std::pair<std::string_view, const records::RecordKind*>;
constexpr std::array records_by_command{
    PrintedRecord{"daily stats", &records::daily_statistic},
    PrintedRecord{"archive", &records::day},
    PrintedRecord{"archive games", &records::saved_game},
    PrintedRecord{"archive players", &records::player},
    PrintedRecord{"archive stats", &records::player_record},
    PrintedRecord{"archive import", &records::import_counts},
    PrintedRecord{"archive delete", &records::deletion_counts},
    PrintedRecord{"archive repair", &records::repair},
    PrintedRecord{"challenge show", &records::challenge},
    PrintedRecord{"challenge results", &records::challenge_result},
    PrintedRecord{"challenge list", &records::known_challenge},
    PrintedRecord{"analyze", &records::move},
    PrintedRecord{"solve list", &records::secret},
    PrintedRecord{"solve facts", &records::fact},
    PrintedRecord{"solve rank", &records::ranked_guess},
    PrintedRecord{"solve referee", &records::bot_summary},
    PrintedRecord{"solve tree", &records::strategy_summary},
    PrintedRecord{"solve verify", &records::verified_strategy},
    PrintedRecord{"solve check", &records::checked_bound},
    PrintedRecord{"solve merge", &records::strategy_summary},
};

std::vector<Command> make_commands() {
  std::vector<Command> all{
      {"",
       "COMMAND",
       translatable("Bulls and Cows and Mastermind, with a solver that proves the best move."),
       translatable("Find a secret code. Each guess is answered with its bulls (right symbol, "
                    "right place) and cows (right symbol, wrong place)."),
       {},
       {{"bulls play", translatable("Start a game.")},
        {"bulls daily", translatable("Play or resume today's number.")},
        {"bulls analyze", translatable("See what each move cost.")},
        {"bulls solve 1234=1,2", translatable("The best guess after 1 bull and 2 cows.")}}}};
  add_game_commands(all);
  add_solver_commands(all);
  for (Command& command : all) {
    const auto* printed =
        std::ranges::find(records_by_command, command.path, &PrintedRecord::first);
    if (printed == records_by_command.end()) continue;
    command.record = printed->second;
    command.flags = command.flags + Flags{&flags::header, &flags::csv};
  }
  return all;
}

}  // namespace

std::span<const Command> commands() {
  static const std::vector<Command> all = make_commands();
  return all;
}

std::span<const Flag* const> global_flags() {
  using namespace flags;
  static constexpr std::array all{&json,   &color,   &ascii,   &plain, &lang,
                                  &player, &verbose, &threads, &help,  &version};
  return all;
}

}  // namespace bulls::cli
