#pragma once

#include "cmd/spec/spec.hpp"
#include "core/support/message.hpp"

namespace bulls::flags {

using cli::Flag;

inline constexpr Flag json{"json", nullptr, translatable("Write one JSON object a line.")};
inline constexpr Flag csv{"csv", nullptr, translatable("Write the records as CSV, with a header.")};
inline constexpr Flag header{"header", nullptr,
                             translatable("In a pipe, start with a line of column names.")};
inline constexpr Flag color{"color", "WHEN", translatable("When to use colour."),
                            "auto always never"};
inline constexpr Flag ascii{"ascii", nullptr, translatable("Write only ASCII characters.")};
inline constexpr Flag plain{
    "plain", nullptr, translatable("Play at a scrolling prompt, which suits screen readers.")};
inline constexpr Flag lang{"lang", "LANG", translatable("The language of messages."), "en fr"};
inline constexpr Flag player{"player", "NAME",
                             translatable("Use this person's own games, streak and settings.")};
inline constexpr Flag verbose{
    "verbose", nullptr, translatable("Write diagnostics to standard error."), {}, false, 'v'};
inline constexpr Flag threads{"threads", "N", translatable("Use N threads (default: one a core).")};
inline constexpr Flag help{"help", nullptr, translatable("Show help."), {}, false, 'h'};
inline constexpr Flag version{"version", nullptr, translatable("Show the version.")};

inline constexpr Flag rules{
    "rules", "RULES",
    translatable("A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct]."),
    "bulls mastermind mastermind8 mastermind5 super wordle words words5"};
inline constexpr Flag daily_rules{"rules", "RULES",
                                  translatable("Which daily game (default: bulls)."),
                                  "bulls mastermind wordle"};
inline constexpr Flag daily_words{
    "words", "LANG", translatable("Which daily Wordle (default: by the language)."), "en fr"};
inline constexpr Flag answers{
    "answers", "KIND",
    translatable("What an answer tells (default bulls-cows); total is bulls plus cows."),
    "bulls-cows colours bulls total"};
inline constexpr Flag word_list{"words", "FILE",
                                translatable("The list of a word game: a file, or en or fr for a "
                                             "built-in one (default: by the language).")};
inline constexpr Flag guess_words{
    "guess-words", "FILE",
    translatable("More words that may be guessed, but are never the secret.")};
inline constexpr Flag accents{
    "accents", "HOW",
    translatable("Keep the accents of a list's Latin letters (the default), or drop them."),
    "keep drop"};
inline constexpr Flag tries{"tries", "N", translatable("Allow N tries.")};
inline constexpr Flag alphabet{"alphabet", "SYMBOLS",
                               translatable("Type and show the symbols as these.")};
inline constexpr Flag palette{
    "palette", "COLOURS",
    translatable("The colours of the pegs, such as red,green,blue,yellow,black,white.")};
inline constexpr Flag free_guesses{
    "free-guesses", nullptr,
    translatable("Allow any symbols in a guess, even repeats that no secret has.")};
inline constexpr Flag hard{"hard", nullptr,
                           translatable("A guess must fit the answers so far. If they are colours, "
                                        "it must keep the greens and yellows, as in Wordle.")};
inline constexpr Flag as_hard{"hard", nullptr,
                              translatable("Grade every game as if it were hard.")};
inline constexpr Flag candidates_only{
    "candidates-only", nullptr, translatable("Allow only guesses that could still be the secret.")};
inline constexpr Flag as_candidates_only{
    "candidates-only", nullptr,
    translatable("Grade every game among the guesses that could be the secret.")};
inline constexpr Flag easy{"easy", nullptr, translatable("Answers also colour each position.")};
inline constexpr Flag normal{"normal", nullptr, translatable("Answers give bulls and cows only.")};

inline constexpr Flag secret{"secret", "CODE", translatable("Play against this secret.")};
inline constexpr Flag scoring_secret{
    "secret", "CODE", translatable("Score the guesses that have no answer against this secret.")};
inline constexpr Flag seed{"seed", "N", translatable("Make the random choice repeatable.")};
inline constexpr Flag evil{"evil", nullptr,
                           translatable("Fix no secret: each answer keeps the most possible.")};
inline constexpr Flag against{"against", "OPPONENT",
                              translatable("Play a duel: each side seeks the other's secret."),
                              "novice casual fair perfect friend"};
inline constexpr Flag my_secret{
    "my-secret", "CODE",
    translatable(
        "In a duel, the secret that you hold (default: asked unseen, or drawn in a pipe).")};
inline constexpr Flag names{"names", "NAME,NAME",
                            translatable("With --against friend, the two players.")};
inline constexpr Flag resume{
    "resume", "ID", translatable("Continue a game (default: the last unfinished one)."), {}, true};
inline constexpr Flag tutorial{"tutorial", nullptr,
                               translatable("A guided first game, which is not saved.")};
inline constexpr Flag coach{"coach", nullptr,
                            translatable("Grade each move as it is made. Each counts as a hint.")};
inline constexpr Flag time_for_help{"time", "SECONDS",
                                    translatable("Time for a hint or a nudge (default 2).")};
inline constexpr Flag retry{
    "retry",
    "ID",
    translatable(
        "Replay a finished game (default: the last) from its costliest turn, with a coach."),
    {},
    true};
inline constexpr Flag play_from{"from", "FILE",
                                translatable("Play on from the turns of a game file.")};
inline constexpr Flag start_turn{"turn", "N",
                                 translatable("With --retry or --from, start before turn N.")};
inline constexpr Flag drill{"drill", nullptr,
                            translatable("Make one move in each of your costliest positions.")};
inline constexpr Flag drill_count{"count", "N",
                                  translatable("With --drill, N positions (default 5).")};
inline constexpr Flag puzzle{"puzzle", nullptr,
                             translatable("Find the one secret that fits some clues, in one try.")};
inline constexpr Flag no_save{"no-save", nullptr,
                              translatable("Neither read nor write saved games.")};

inline constexpr Flag copy{"copy", nullptr,
                           translatable("Also ask the terminal to put it in the clipboard.")};
inline constexpr Flag as_code{
    "code", nullptr,
    translatable("Print a result code instead, which 'bulls challenge results' ranks.")};
inline constexpr Flag standings{
    "standings", nullptr,
    translatable("Only the standings of the players over all the challenges.")};
inline constexpr Flag grid{
    "grid", nullptr, translatable("A row for each person, with their guesses in each challenge.")};
inline constexpr Flag sort{
    "sort", "MEASURE", translatable("Rank the winners by this. Luck does not count in their loss."),
    "guesses loss"};
inline constexpr Flag roster{
    "roster", "FILE", translatable("Add the people of this list, one a line, who sent nothing.")};
inline constexpr Flag title{"title", "TEXT",
                            translatable("Name them on this computer, for lists and tables.")};
inline constexpr Flag since{"since", "DATE", translatable("Only the games of this day or later.")};
inline constexpr Flag until{"until", "DATE",
                            translatable("Only the games of this day or earlier.")};
inline constexpr Flag mode{"mode", "MODE", translatable("Only the games of this mode."),
                           "play daily archive challenge retry replay drill puzzle duel"};
inline constexpr Flag by{"by", "PERIOD", translatable("A record for each week or month."),
                         "week month"};
inline constexpr Flag each_game{"games", nullptr,
                                translatable("A record for each game, instead of the summary.")};
inline constexpr Flag time_to_plan{
    "time", "SECONDS",
    translatable("Stop dividing the work then, and leave larger jobs (default: never).")};
inline constexpr Flag limit{"limit", "N", translatable("Show only the latest N.")};

inline constexpr Flag link{"link", nullptr,
                           translatable("Print a bulls:// link instead of a bare code.")};
inline constexpr Flag random{"random", nullptr, translatable("Draw the secret at random.")};
inline constexpr Flag code_count{"count", "N", translatable("With --random, make N challenges.")};
inline constexpr Flag no_easy{"no-easy", nullptr, translatable("Forbid easy mode.")};
inline constexpr Flag no_hints{"no-hints", nullptr, translatable("Forbid hints.")};
inline constexpr Flag name{
    "name", "NAME",
    translatable("Play under this name, which has a game of its own. A terminal remembers it.")};
inline constexpr Flag signed_name{
    "name", "NAME",
    translatable("With --code, sign the result with this name instead of your player's.")};
inline constexpr Flag rename{"rename", "NAME",
                             translatable("Sign a game that has no name, or correct its name.")};
inline constexpr Flag reveal{"reveal", nullptr,
                             translatable("Show the secret, even of a challenge not yet played.")};
inline constexpr Flag stars{"stars", "N", translatable("How hard a puzzle is (default: any)."),
                            "1 2 3"};
inline constexpr Flag puzzle_count{"count", "N", translatable("Make N puzzles.")};
inline constexpr Flag puzzle_format{"format", "FORMAT",
                                    translatable("A game file, or a page to print (default text)."),
                                    "text html"};
inline constexpr Flag reveal_answers{"reveal", nullptr, translatable("Give the answers too.")};
inline constexpr Flag wait{"wait", nullptr,
                           translatable("Wait for Enter before leaving, to keep a window open.")};

inline constexpr Flag last{"last", nullptr, translatable("The last finished game.")};
inline constexpr Flag game{"game", "ID", translatable("The saved game whose id starts so.")};
inline constexpr Flag all{
    "all", nullptr, translatable("Every finished game; on a terminal, the trend of your loss.")};
inline constexpr Flag everything{
    "all", nullptr,
    translatable("Write the whole backup as lines of JSON, instead of game files.")};
inline constexpr Flag explain{"explain", nullptr,
                              translatable("Say why each move was worse than the best.")};
inline constexpr Flag explain_cases{
    "explain", nullptr, translatable("On a terminal, give the long arguments too, case by case.")};
inline constexpr Flag turn{"turn", "N", translatable("With --explain, only turn N.")};
inline constexpr Flag top_positions{
    "top", "N",
    translatable(
        "The N positions that cost most over all the games: turns, guess, best, games and loss.")};
inline constexpr Flag parse{"parse", nullptr,
                            translatable("Only print the games as plain game files.")};
inline constexpr Flag counts{
    "counts", "ORDER", translatable("What two unnamed numbers count; present is bulls plus cows."),
    "bulls,cows cows,bulls present,bulls bulls,present"};
inline constexpr Flag pattern{
    "pattern",
    "TEMPLATE",
    translatable("Read just the lines that match, with fields for the guess and its counts; 'man "
                 "bulls-formats' has them. It may be repeated."),
    {},
    false,
    0,
    true};
inline constexpr Flag time_a_move{
    "time", "SECONDS", translatable("Time to prove each move (default 5, and 30 in Wordle).")};

inline constexpr Flag from{"from", "FILE",
                           translatable("Read the turns from a game file (- for standard input).")};
inline constexpr Flag strategy{"strategy", "NAME",
                               translatable("How to choose guesses (default optimal)."),
                               "optimal minimax expected-size entropy most-parts first random"};
inline constexpr Flag objective{"objective", "NAME",
                                translatable("Seek the least total (default), or the least worst "
                                             "case and the fewest secrets that reach it."),
                                "total worst"};
inline constexpr Flag time{"time", "SECONDS",
                           translatable("Stop then, and take the best found (default 2).")};
inline constexpr Flag time_for_tree{
    "time", "SECONDS",
    translatable("Stop then, and complete the best strategy found (default: never).")};
inline constexpr Flag time_to_list{"time", "SECONDS",
                                   translatable("Give up then (default: never).")};
inline constexpr Flag width{
    "width", "N", translatable("Search only the N most promising guesses: quick, not a proof.")};
inline constexpr Flag max_guesses{
    "max-guesses", "N", translatable("Never need more than N guesses in the whole game.")};
inline constexpr Flag opening{"opening", "GUESS",
                              translatable("Seek the best strategy that starts with this guess.")};
inline constexpr Flag below{
    "below", "N", translatable("Seek only a total under N. Finding none proves a lower bound.")};
inline constexpr Flag at_least{"at-least", "N",
                               translatable("The total that no strategy should get under.")};
inline constexpr Flag strategy_seed{"seed", "N",
                                    translatable("Make --strategy random repeatable.")};
inline constexpr Flag no_book{"no-book", nullptr, translatable("Use no stored result.")};
inline constexpr Flag memory{
    "memory", "SIZE",
    translatable("Let the search use so much, such as 512M or 16G (default 1G).")};
inline constexpr Flag checkpoint{
    "checkpoint", "FILE", translatable("Keep what is proved there, and go on from it next time.")};
inline constexpr Flag job_checkpoints{
    "checkpoint", "FOLDER",
    translatable("Keep what is proved in a file there until the job is done, and go on from it.")};
inline constexpr Flag jobs{
    "jobs", "FILE",
    translatable("Count only the results of the jobs there, and skip other lines.")};
inline constexpr Flag count{"count", nullptr, translatable("Print only their number.")};
inline constexpr Flag top{"top", "N",
                          translatable("Show the best N (default: 10 on a terminal, else all).")};
inline constexpr Flag unique{
    "unique", nullptr,
    translatable("One row for guesses that a symmetry makes equal, with their count.")};
inline constexpr Flag summary{"summary", nullptr,
                              translatable("Print the totals instead of the strategy.")};
inline constexpr Flag format{"format", "FORMAT",
                             translatable("How to write the strategy (default lines)."),
                             "lines braces dot json"};
inline constexpr Flag depth{"depth", "N",
                            translatable("Draw only the first N guesses of a dot picture.")};
inline constexpr Flag sample{"sample", "N",
                             translatable("Play N secrets drawn at random instead of all.")};
inline constexpr Flag timeout{"timeout", "SECONDS",
                              translatable("Time allowed for each move (default 5).")};
inline constexpr Flag first_timeout{
    "first-timeout", "SECONDS",
    translatable("The same for a process's first move, which includes its start.")};
inline constexpr Flag only_secret{
    "secret", "CODE", translatable("Play just this secret. It may be repeated."), {}, false,
    0,        true};
inline constexpr Flag protocol{"protocol", "NAME",
                               translatable("How a bot and its judge talk (default plain)."),
                               "plain codingame"};
inline constexpr Flag marks{"marks", "GYX",
                            translatable("Under colours, send only a mark for each position: these "
                                         "three, for green, yellow and grey.")};
inline constexpr Flag strategy_file{
    "strategy-file", "FILE", translatable("Play this strategy, in any format that verify reads.")};
inline constexpr Flag reuse{"reuse", nullptr,
                            translatable("One process of the bot plays game after game.")};
inline constexpr Flag transcript{
    "transcript", "FILE",
    translatable("Write every line both ways, with times (- for standard error).")};
inline constexpr Flag summary_of_games{
    "summary", nullptr,
    translatable("One record for each source, with an estimate of its true mean.")};
inline constexpr Flag save{"save", "FILE", translatable("Keep the games, for 'bulls analyze'.")};

}  // namespace bulls::flags
