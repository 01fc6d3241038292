# Written by `scripts/generate docs`.

function __bulls_is
    set -l name bulls
    for word in (commandline -opc)[2..-1]
        contains -- "$name $word" 'bulls play' \
            'bulls daily' \
            'bulls daily stats' \
            'bulls daily share' \
            'bulls archive' \
            'bulls archive play' \
            'bulls archive games' \
            'bulls archive export' \
            'bulls archive import' \
            'bulls challenge' \
            'bulls challenge new' \
            'bulls challenge play' \
            'bulls challenge show' \
            'bulls analyze' \
            'bulls solve' \
            'bulls solve list' \
            'bulls solve rank' \
            'bulls solve batch' \
            'bulls solve bot' \
            'bulls solve referee' \
            'bulls solve tree' \
            'bulls solve verify' \
            'bulls solve split' \
            'bulls solve work' \
            'bulls solve merge'
        and set name "$name $word"
    end
    test "$name" = "$argv"
end

complete -c bulls -f
complete -c bulls -n '__bulls_is bulls' -a play -d 'Play a game against a random secret.'
complete -c bulls -n '__bulls_is bulls' -a daily -d 'Play today\'s number, the same for everyone.'
complete -c bulls -n '__bulls_is bulls' -a archive -d 'Browse past daily numbers and saved games.'
complete -c bulls -n '__bulls_is bulls' -a challenge -d 'Set a secret for a friend, or play one.'
complete -c bulls -n '__bulls_is bulls' -a analyze -d 'Grade each move against proved best play.'
complete -c bulls -n '__bulls_is bulls' -a solve -d 'Find the best next guess, with proof.'
complete -c bulls -l json -d 'Write one JSON object a line.'
complete -c bulls -l color -x -a 'auto always never' -d 'When to use colour.'
complete -c bulls -l ascii -d 'Write only ASCII characters.'
complete -c bulls -l lang -x -a 'en fr' -d 'The language of messages.'
complete -c bulls -l verbose -s v -d 'Write diagnostics to standard error.'
complete -c bulls -l threads -x -d 'Use N threads (default: one a core).'
complete -c bulls -l help -s h -d 'Show help.'
complete -c bulls -l version -d 'Show the version.'
complete -c bulls -n '__bulls_is bulls play' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls play' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls play' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls play' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls play' -l normal -d 'Answers give bulls and cows only.'
complete -c bulls -n '__bulls_is bulls play' -l secret -x -d 'Play against this secret.'
complete -c bulls -n '__bulls_is bulls play' -l seed -x -d 'Make the random choice repeatable.'
complete -c bulls -n '__bulls_is bulls play' -l evil -d 'Fix no secret: each answer keeps the most possible.'
complete -c bulls -n '__bulls_is bulls play' -l resume -d 'Continue a game (default: the last unfinished one).'
complete -c bulls -n '__bulls_is bulls play' -l no-save -d 'Neither read nor write saved games.'
complete -c bulls -n '__bulls_is bulls play' -l free-guesses -d 'Accept guesses that could not be a secret.'
complete -c bulls -n '__bulls_is bulls daily' -a stats -d 'Show your statistics and streak.'
complete -c bulls -n '__bulls_is bulls daily' -a share -d 'Print a result that gives nothing away.'
complete -c bulls -n '__bulls_is bulls daily' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls daily' -l normal -d 'Answers give bulls and cows only.'
complete -c bulls -n '__bulls_is bulls archive' -a play -d 'Play or resume a past daily number.'
complete -c bulls -n '__bulls_is bulls archive' -a games -d 'List every saved game, newest first.'
complete -c bulls -n '__bulls_is bulls archive' -a export -d 'Write finished games as a game file.'
complete -c bulls -n '__bulls_is bulls archive' -a import -d 'Merge exported games, all or nothing.'
complete -c bulls -n '__bulls_is bulls archive' -l limit -x -d 'Show only the latest N.'
complete -c bulls -n '__bulls_is bulls archive play' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls archive play' -l normal -d 'Answers give bulls and cows only.'
complete -c bulls -n '__bulls_is bulls archive games' -l limit -x -d 'Show only the latest N.'
complete -c bulls -n '__bulls_is bulls archive import' -F
complete -c bulls -n '__bulls_is bulls archive import' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls challenge' -a new -d 'Make a challenge code.'
complete -c bulls -n '__bulls_is bulls challenge' -a play -d 'Play or resume a challenge.'
complete -c bulls -n '__bulls_is bulls challenge' -a show -d 'Show the rules and tries of a challenge.'
complete -c bulls -n '__bulls_is bulls challenge new' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls challenge new' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls challenge new' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls challenge new' -l link -d 'Print a bulls:// link instead of a bare code.'
complete -c bulls -n '__bulls_is bulls challenge new' -l random -d 'Draw the secret at random.'
complete -c bulls -n '__bulls_is bulls challenge new' -l count -x -d 'With --random, make N challenges.'
complete -c bulls -n '__bulls_is bulls challenge play' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls challenge play' -l normal -d 'Answers give bulls and cows only.'
complete -c bulls -n '__bulls_is bulls challenge play' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls challenge play' -l wait -d 'Wait for Enter before leaving, to keep a window open.'
complete -c bulls -n '__bulls_is bulls challenge show' -l reveal -d 'Show the secret, even of a challenge not yet played.'
complete -c bulls -n '__bulls_is bulls challenge show' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls analyze' -F
complete -c bulls -n '__bulls_is bulls analyze' -l last -d 'The last finished game.'
complete -c bulls -n '__bulls_is bulls analyze' -l game -x -d 'The saved game whose id starts so.'
complete -c bulls -n '__bulls_is bulls analyze' -l all -d 'Every finished game, and the trend of your loss.'
complete -c bulls -n '__bulls_is bulls analyze' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls analyze' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls analyze' -l time -x -d 'Time to prove each move (default 5).'
complete -c bulls -n '__bulls_is bulls analyze' -l reveal -d 'Show the secret, even of a challenge not yet played.'
complete -c bulls -n '__bulls_is bulls solve' -a list -d 'List the possible secrets.'
complete -c bulls -n '__bulls_is bulls solve' -a rank -d 'List guesses from best to worst.'
complete -c bulls -n '__bulls_is bulls solve' -a batch -d 'Answer one position for each line of input.'
complete -c bulls -n '__bulls_is bulls solve' -a bot -d 'Play the guessing side.'
complete -c bulls -n '__bulls_is bulls solve' -a referee -d 'Score a bot against every secret.'
complete -c bulls -n '__bulls_is bulls solve' -a tree -d 'Write a whole strategy.'
complete -c bulls -n '__bulls_is bulls solve' -a verify -d 'Check a strategy against every secret, without the solver.'
complete -c bulls -n '__bulls_is bulls solve' -a split -d 'Cut one proof into independent jobs, a line each.'
complete -c bulls -n '__bulls_is bulls solve' -a work -d 'Do one job, and print its result.'
complete -c bulls -n '__bulls_is bulls solve' -a merge -d 'Build the strategy from the results of all the jobs.'
complete -c bulls -n '__bulls_is bulls solve' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls solve' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve' -l strategy -x -a 'optimal minimax expected-size entropy most-parts first' -d 'How to choose guesses (default optimal).'
complete -c bulls -n '__bulls_is bulls solve' -l time -x -d 'Stop then, and take the best found (default 2; a tree has no limit).'
complete -c bulls -n '__bulls_is bulls solve' -l width -x -d 'Search only the N most promising guesses: quick, not a proof.'
complete -c bulls -n '__bulls_is bulls solve' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve' -l candidates-only -d 'Guess only possible secrets.'
complete -c bulls -n '__bulls_is bulls solve' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve' -l from -r -F -d 'Read the turns from a game file (- for standard input).'
complete -c bulls -n '__bulls_is bulls solve list' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls solve list' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve list' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve list' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve list' -l from -r -F -d 'Read the turns from a game file (- for standard input).'
complete -c bulls -n '__bulls_is bulls solve list' -l count -d 'Print only their number.'
complete -c bulls -n '__bulls_is bulls solve list' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve rank' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls solve rank' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve rank' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve rank' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve rank' -l strategy -x -a 'optimal minimax expected-size entropy most-parts first' -d 'How to choose guesses (default optimal).'
complete -c bulls -n '__bulls_is bulls solve rank' -l time -x -d 'Stop then, and take the best found (default 2; a tree has no limit).'
complete -c bulls -n '__bulls_is bulls solve rank' -l width -x -d 'Search only the N most promising guesses: quick, not a proof.'
complete -c bulls -n '__bulls_is bulls solve rank' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve rank' -l candidates-only -d 'Guess only possible secrets.'
complete -c bulls -n '__bulls_is bulls solve rank' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve rank' -l from -r -F -d 'Read the turns from a game file (- for standard input).'
complete -c bulls -n '__bulls_is bulls solve rank' -l top -x -d 'Show the best N (default: 10 on a terminal, else all).'
complete -c bulls -n '__bulls_is bulls solve batch' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls solve batch' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve batch' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve batch' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve batch' -l strategy -x -a 'optimal minimax expected-size entropy most-parts first' -d 'How to choose guesses (default optimal).'
complete -c bulls -n '__bulls_is bulls solve batch' -l time -x -d 'Stop then, and take the best found (default 2; a tree has no limit).'
complete -c bulls -n '__bulls_is bulls solve batch' -l width -x -d 'Search only the N most promising guesses: quick, not a proof.'
complete -c bulls -n '__bulls_is bulls solve batch' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve batch' -l candidates-only -d 'Guess only possible secrets.'
complete -c bulls -n '__bulls_is bulls solve batch' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve bot' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls solve bot' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve bot' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve bot' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve bot' -l strategy -x -a 'optimal minimax expected-size entropy most-parts first' -d 'How to choose guesses (default optimal).'
complete -c bulls -n '__bulls_is bulls solve bot' -l time -x -d 'Stop then, and take the best found (default 2; a tree has no limit).'
complete -c bulls -n '__bulls_is bulls solve bot' -l width -x -d 'Search only the N most promising guesses: quick, not a proof.'
complete -c bulls -n '__bulls_is bulls solve bot' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve bot' -l candidates-only -d 'Guess only possible secrets.'
complete -c bulls -n '__bulls_is bulls solve bot' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve referee' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls solve referee' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve referee' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve referee' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve referee' -l sample -x -d 'Play N secrets drawn at random instead of all.'
complete -c bulls -n '__bulls_is bulls solve referee' -l seed -x -d 'Make the random choice repeatable.'
complete -c bulls -n '__bulls_is bulls solve referee' -l timeout -x -d 'Time allowed for each move (default 5).'
complete -c bulls -n '__bulls_is bulls solve referee' -l free-guesses -d 'Accept guesses that could not be a secret.'
complete -c bulls -n '__bulls_is bulls solve referee' -l save -r -F -d 'Keep the games, for \'bulls analyze\'.'
complete -c bulls -n '__bulls_is bulls solve tree' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls solve tree' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve tree' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve tree' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve tree' -l strategy -x -a 'optimal minimax expected-size entropy most-parts first' -d 'How to choose guesses (default optimal).'
complete -c bulls -n '__bulls_is bulls solve tree' -l time -x -d 'Stop then, and take the best found (default 2; a tree has no limit).'
complete -c bulls -n '__bulls_is bulls solve tree' -l width -x -d 'Search only the N most promising guesses: quick, not a proof.'
complete -c bulls -n '__bulls_is bulls solve tree' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve tree' -l candidates-only -d 'Guess only possible secrets.'
complete -c bulls -n '__bulls_is bulls solve tree' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve tree' -l summary -d 'Print the totals instead of the strategy.'
complete -c bulls -n '__bulls_is bulls solve tree' -l format -x -a 'lines braces dot' -d 'How to write the strategy (default lines).'
complete -c bulls -n '__bulls_is bulls solve tree' -l depth -x -d 'Draw only the first N guesses of a dot picture.'
complete -c bulls -n '__bulls_is bulls solve tree' -l from -r -F -d 'Read the turns from a game file (- for standard input).'
complete -c bulls -n '__bulls_is bulls solve verify' -F
complete -c bulls -n '__bulls_is bulls solve verify' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls solve verify' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve split' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super' -d 'A preset, or LENGTHxSYMBOLS[-distinct][-nozero].'
complete -c bulls -n '__bulls_is bulls solve split' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve split' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve split' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve split' -l from -r -F -d 'Read the turns from a game file (- for standard input).'
complete -c bulls -n '__bulls_is bulls solve split' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve split' -l candidates-only -d 'Guess only possible secrets.'
complete -c bulls -n '__bulls_is bulls solve split' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve work' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve merge' -F
complete -c bulls -n '__bulls_is bulls solve merge' -l summary -d 'Print the totals instead of the strategy.'
complete -c bulls -n '__bulls_is bulls solve merge' -l format -x -a 'lines braces dot' -d 'How to write the strategy (default lines).'
complete -c bulls -n '__bulls_is bulls solve merge' -l depth -x -d 'Draw only the first N guesses of a dot picture.'
complete -c bulls -n '__bulls_is bulls solve merge' -l alphabet -x -d 'Type and show the symbols as these.'
