// Every command, with its flags, help and examples.
#include <array>

#include "cmd/cli/flags.hpp"

namespace bulls::cli {
namespace {

using Flags = std::vector<const Flag*>;

Flags operator+(Flags some, const Flags& more) {
  some.insert(some.end(), more.begin(), more.end());
  return some;
}

void add_game_commands(std::vector<Command>& all) {
  using namespace flags;
  const Flags level{&easy, &normal, &hard};
  all.insert(
      all.end(),
      {
          {CommandId::play,
           "play",
           "",
           translatable("Play a game against a random secret."),
           translatable("Type a guess, or :help. In a pipe, every line in gets exactly one line "
                        "out: BULLS COWS, or error: and a reason. Games are saved as they go."),
           Flags{&rules, &tries, &alphabet, &palette} + level +
               Flags{&secret, &seed, &evil, &resume, &no_save, &free_guesses, &tutorial, &coach,
                     &retry, &play_from, &start_turn, &counts, &drill, &drill_count, &puzzle,
                     &stars},
           {{"bulls play", translatable("Four different digits.")},
            {"bulls play --rules mastermind --easy",
             translatable("Coloured pegs, with more help.")},
            {"bulls play --tutorial", translatable("Learn the game as you play.")},
            {"bulls play --resume", translatable("Go on with the last game.")},
            {"bulls play --retry", translatable("Try your costliest turn again.")}}},

          {CommandId::daily,
           "daily",
           "",
           translatable("Play today's number, the same for everyone."),
           translatable(
               "There is a new number at midnight UTC, and one game a day. A game counts if it is "
               "opened on its day, not played in easy, and finished by the end of the next day."),
           level,
           {{"bulls daily", translatable("Play or resume today's number.")},
            {"bulls daily stats", translatable("See your streak.")}}},
          {CommandId::daily_stats,
           "daily stats",
           "",
           translatable("Show your statistics and streak."),
           nullptr,
           {},
           {{"bulls daily stats", translatable("See your streak.")}}},
          {CommandId::daily_share,
           "daily share",
           "[DATE|NUMBER]",
           translatable("Print a result that gives nothing away."),
           nullptr,
           {&copy},
           {{"bulls daily share", translatable("Today's result, to paste anywhere.")}}},

          {CommandId::archive,
           "archive",
           "",
           translatable("Browse past daily numbers and saved games."),
           translatable("All data stays on this machine. Export and import move it to another."),
           {&limit},
           {{"bulls archive", translatable("A calendar of past numbers.")},
            {"bulls archive play 2024-02-29", translatable("Play one of them.")}}},
          {CommandId::archive_play,
           "archive play",
           "DATE|NUMBER|yesterday|random",
           translatable("Play or resume a past daily number."),
           translatable("'random' is a number that you have not played. A game begun here never "
                        "counts in the statistics; a daily left open yesterday still does."),
           level,
           {{"bulls archive play 1", translatable("The very first number.")}}},
          {CommandId::archive_games,
           "archive games",
           "",
           translatable("List every saved game, newest first."),
           nullptr,
           {&limit},
           {{"bulls archive games --limit 5", translatable("The latest five.")}}},
          {CommandId::archive_stats,
           "archive stats",
           "",
           translatable("Show your record and your progress."),
           translatable("There is a record for each rules and level. A terminal adds the trend of "
                        "your loss, your loss by turn and your commonest fault."),
           {},
           {{"bulls archive stats", translatable("Are you getting better?")}}},
          {CommandId::archive_export,
           "archive export",
           "[ID...]",
           translatable("Write finished games as a game file."),
           nullptr,
           {&everything},
           {{"bulls archive export > games.txt", translatable("Keep a copy of them all.")},
            {"bulls archive export --all > backup.json",
             translatable("Move to another machine.")}}},
          {CommandId::archive_import,
           "archive import",
           "FILE...",
           translatable("Merge exported games, all or nothing."),
           translatable("Importing the same games again changes nothing."),
           {&rules, &alphabet, &palette, &counts},
           {{"bulls archive import games.txt", translatable("Bring a streak to this machine.")}}},

          {CommandId::archive_repair,
           "archive repair",
           "",
           translatable("Rescue the saved games from a damaged file."),
           translatable(
               "The damaged file is moved aside, never deleted. A sound one is left as it is."),
           {},
           {{"bulls archive repair",
             translatable("Check the saved games, and mend them if need be.")}}},
          {CommandId::challenge,
           "challenge",
           "COMMAND",
           translatable("Set a secret for a friend, or play one."),
           translatable("A code hides the secret from the eye. It is not encryption, so terms and "
                        "results rest on trust."),
           {},
           {{"bulls challenge new", translatable("Type a secret, and get a code to send.")},
            {"bulls challenge play CODE", translatable("Play a code that you were sent.")}}},
          {CommandId::challenge_new,
           "challenge new",
           "[SECRET]",
           translatable("Make a challenge code."),
           translatable("Without SECRET, it is asked for without echo on a terminal; from a pipe, "
                        "each line is a secret."),
           {&rules, &tries, &alphabet, &palette, &link, &flags::random, &code_count, &hard,
            &no_easy, &no_hints},
           {{"bulls challenge new", translatable("Type a secret, and get a code to send.")},
            {"bulls challenge new --random --count 5 --link", translatable("Five links.")}}},
          {CommandId::challenge_play,
           "challenge play",
           "CODE",
           translatable("Play or resume a challenge."),
           translatable(
               "At the end you get a result code to send back, which 'bulls analyze' reads."),
           level + Flags{&name, &alphabet, &palette, &flags::wait},
           {{"bulls challenge play CODE", translatable("Play a code that you were sent.")}}},
          {CommandId::challenge_show,
           "challenge show",
           "CODE",
           translatable("Show the rules, tries and terms of a challenge."),
           nullptr,
           {&reveal, &alphabet, &palette},
           {{"bulls challenge show CODE --reveal", translatable("The secret too.")}}},
          {CommandId::challenge_results,
           "challenge results",
           "[FILE|-|RESULT_CODE]...",
           translatable("Rank the result codes in any text, such as a pasted chat."),
           translatable("Each code is stored once. One with no name takes the text before it on "
                        "its line. With no source, it shows those stored."),
           {},
           {{"bulls challenge results chat.txt",
             translatable("A table for each challenge in it.")}}},
          {CommandId::challenge_list,
           "challenge list",
           "",
           translatable("List the challenges made or played here."),
           nullptr,
           {},
           {{"bulls challenge list", translatable("Their codes, and how many results each has.")}}},
          {CommandId::challenge_puzzle,
           "challenge puzzle",
           "",
           translatable("Make sets of clues that have exactly one answer."),
           translatable("No clue can be spared. Stars are the most clues that one step of "
                        "reasoning needs; 3 means three or more."),
           {&rules, &alphabet, &palette, &stars, &puzzle_count, &seed, &puzzle_format,
            &reveal_answers},
           {{"bulls challenge puzzle --stars 1", translatable("An easy one.")},
            {"bulls challenge puzzle --count 12 --format html --reveal",
             translatable("A page to print, with worked answers.")}}},

          {CommandId::analyze,
           "analyze",
           "[FILE|-|RESULT_CODE]...",
           translatable("Grade each move against proved best play."),
           translatable("Loss is the guesses that a move throws away on average, and luck those "
                        "that its answer saved. For a won game, guesses = par + loss - luck. With "
                        "no source, it reads a pipe, or takes your last game."),
           {&last, &game, &flags::all, &rules, &alphabet, &palette, &counts, &hard, &parse,
            &time_a_move, &reveal, &explain, &turn, &summary_of_games},
           {{"bulls analyze", translatable("Your last game.")},
            {"bulls analyze --explain", translatable("Why its moves were worse than the best.")},
            {"bulls analyze games.csv", translatable("Games written down elsewhere.")},
            {"bulls analyze --parse log.txt", translatable("See how a file is read.")},
            {"bulls analyze --all", translatable("Are you getting better?")}}},
      });
}

void add_solver_commands(std::vector<Command>& all) {
  using namespace flags;
  const Flags among{&free_guesses, &hard, &candidates_only};
  const Flags notation{&rules, &alphabet, &palette};
  const Flags game = notation + Flags{&easy} + among;
  const Flags about_guesses = Flags{&tries, &easy, &no_book} + among;
  const Flags search = game + Flags{&strategy, &objective, &width, &max_guesses, &no_book, &memory};
  const Flags choosing = search + Flags{&flags::time};
  const Flags output{&summary, &format, &depth};
  all.insert(
      all.end(),
      {
          {CommandId::solve,
           "solve",
           "[TURN...]",
           translatable("Find the best next guess, with proof."),
           translatable("A turn is GUESS=ANSWER, such as 1234=1,2 for 1 bull and 2 cows, or "
                        "1234=GY.. with colours. The best guess is the one with the least total of "
                        "guesses over all the possible secrets."),
           choosing + Flags{&from, &counts},
           {{"bulls solve 0123=0,1 1456=1,1", translatable("The best third guess.")},
            {"bulls solve bot", translatable("Let it guess your number.")},
            {"bulls solve tree --summary --no-book", translatable("Prove the whole game.")}},
           {&tries}},
          {CommandId::solve_list,
           "solve list",
           "[TURN...]",
           translatable("List the possible secrets."),
           nullptr,
           notation + Flags{&from, &counts, &count, &time_to_list},
           {{"bulls solve list 0123=0,4", translatable("The nine that fit.")}},
           about_guesses},
          {CommandId::solve_facts,
           "solve facts",
           "[TURN...]",
           translatable("Reason out what is certain about the secret."),
           translatable("Each fact follows from the rules, the facts above it and the turns named, "
                        "and each step takes the fewest turns that any step could."),
           notation + Flags{&from, &counts},
           {{"bulls solve facts 1234=1,2 5689=0,0", translatable("Why 5, 6, 8 and 9 are absent.")}},
           about_guesses},
          {CommandId::solve_rank,
           "solve rank",
           "[TURN...]",
           translatable("List guesses from best to worst."),
           translatable("The columns are the guess, whether it may be the secret, its number of "
                        "parts, the largest part, its entropy in bits, and the mean guesses still "
                        "to make with it under optimal play."),
           choosing + Flags{&from, &counts, &top, &unique},
           {{"bulls solve rank --top 5 0123=0,3", translatable("The five best second guesses.")}},
           {&tries}},
          {CommandId::solve_batch,
           "solve batch",
           "",
           translatable("Answer one position for each line of input."),
           nullptr,
           choosing,
           {{"echo 0123=0,1 | bulls solve batch", translatable("One line in, one line out.")}},
           {&tries}},
          {CommandId::solve_bot,
           "solve bot",
           "",
           translatable("Play the guessing side."),
           translatable(
               "It prints a guess and reads the answer, such as 1 2. On a terminal, type "
               "GUESS=ANSWER if you played something else, :edit to correct an answer, or :help."),
           choosing + Flags{&protocol, &reuse},
           {{"bulls solve bot", translatable("Let it guess your number.")}},
           {&tries}},
          {CommandId::solve_referee,
           "solve referee",
           "-- COMMAND...",
           translatable("Score a bot against every secret."),
           translatable("The command is started for each secret, with no shell. It writes a guess "
                        "and reads the answer, a line each, until it wins."),
           game + Flags{&tries, &sample, &seed, &only_secret, &protocol, &reuse, &timeout,
                        &first_timeout, &save, &transcript},
           {{"bulls solve referee --sample 100 -- python3 bot.py",
             translatable("A quick look at your bot.")},
            {"bulls solve referee --secret 4271 --transcript - -- ./bot",
             translatable("See one game, line by line.")}}},
          {CommandId::solve_tree,
           "solve tree",
           "[TURN...]",
           translatable("Write a whole strategy."),
           nullptr,
           search + Flags{&time_for_tree, &checkpoint} + output + Flags{&from, &counts},
           {{"bulls solve tree --summary --no-book", translatable("Prove the whole game.")},
            {"bulls solve tree --rules 5x7 --checkpoint 5x7.proof > 5x7.txt",
             translatable("A long proof that can be stopped and taken up.")},
            {"bulls solve tree --format dot --depth 2 | dot -Tsvg > tree.svg",
             translatable("Draw the first two guesses.")}},
           {&tries}},
          {CommandId::solve_verify,
           "solve verify",
           "FILE [TURN...]",
           translatable("Check a strategy against every secret, without the solver."),
           translatable(
               "It reads the lines, json and braces formats. For braces, give the rules, and "
               "the turns if it starts in mid-game."),
           notation + among,
           {{"bulls solve tree | bulls solve verify -",
             translatable("Check the solver's own claim.")}}},
          {CommandId::solve_split,
           "solve split",
           "[TURN...]",
           translatable("Cut one proof into independent jobs, a line each."),
           nullptr,
           game + Flags{&from, &counts, &max_guesses, &memory},
           {{"bulls solve split | parallel bulls solve work > results",
             translatable("Run the jobs with GNU parallel.")}},
           {&tries, &no_book}},
          {CommandId::solve_work,
           "solve work",
           "JOB",
           translatable("Do one job, and print its result."),
           nullptr,
           {&memory},
           {{"bulls solve split | parallel bulls solve work > results",
             translatable("Run the jobs with GNU parallel.")}},
           among + Flags{&no_book}},
          {CommandId::solve_merge,
           "solve merge",
           "FILE...",
           translatable("Build the strategy from the results of all the jobs."),
           nullptr,
           output + Flags{&alphabet, &palette},
           {{"bulls solve merge --summary results", translatable("The proved total.")}},
           among},
      });
}

std::vector<Command> make_commands() {
  std::vector<Command> all{
      {CommandId::program,
       "",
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
  return all;
}

}  // namespace

std::span<const Command> commands() {
  static const std::vector<Command> all = make_commands();
  return all;
}

std::span<const Flag* const> global_flags() {
  using namespace flags;
  static constexpr std::array all{&json,    &color,   &ascii, &plain,  &lang,
                                  &verbose, &threads, &help,  &version};
  return all;
}

}  // namespace bulls::cli
