# Written by `scripts/generate docs`.

function __bulls_is
    set -l name bulls
    set -l is_value false
    for word in (commandline -opc)[2..-1]
        if $is_value
            set is_value false
        else if contains -- "$name $word" 'bulls play' \
                'bulls daily' \
                'bulls daily stats' \
                'bulls daily share' \
                'bulls archive' \
                'bulls archive play' \
                'bulls archive games' \
                'bulls archive players' \
                'bulls archive stats' \
                'bulls archive export' \
                'bulls archive import' \
                'bulls archive delete' \
                'bulls archive repair' \
                'bulls challenge' \
                'bulls challenge new' \
                'bulls challenge play' \
                'bulls challenge show' \
                'bulls challenge results' \
                'bulls challenge list' \
                'bulls challenge puzzle' \
                'bulls analyze' \
                'bulls solve' \
                'bulls solve list' \
                'bulls solve facts' \
                'bulls solve rank' \
                'bulls solve batch' \
                'bulls solve bot' \
                'bulls solve referee' \
                'bulls solve tree' \
                'bulls solve verify' \
                'bulls solve check' \
                'bulls solve split' \
                'bulls solve work' \
                'bulls solve pending' \
                'bulls solve merge'
            set name "$name $word"
        else if contains -- $word --accents \
                --against \
                --alphabet \
                --answers \
                --at-least \
                --below \
                --by \
                --checkpoint \
                --color \
                --count \
                --counts \
                --depth \
                --first-timeout \
                --format \
                --from \
                --game \
                --guess-words \
                --jobs \
                --lang \
                --limit \
                --marks \
                --max-guesses \
                --memory \
                --mode \
                --my-secret \
                --name \
                --names \
                --objective \
                --opening \
                --palette \
                --pattern \
                --player \
                --protocol \
                --rename \
                --roster \
                --rules \
                --sample \
                --save \
                --secret \
                --seed \
                --since \
                --sort \
                --stars \
                --strategy \
                --strategy-file \
                --threads \
                --time \
                --timeout \
                --title \
                --top \
                --transcript \
                --tries \
                --turn \
                --until \
                --width \
                --words
            set is_value true
        end
    end
    test "$name" = "$argv"
end

# After -- comes the command of a bot, which is completed as it would be on a line of its own.
function __bulls_bot
    set -l words (commandline -opc)
    set -e words[1..(contains -i -- -- $words)]
    complete -C (string join -- ' ' (string escape -- $words) (commandline -ct))
end

complete -c bulls -f
complete -c bulls -n 'contains -- -- (commandline -opc)' -a '(__bulls_bot)'
complete -c bulls -n '__bulls_is bulls' -a play -d 'Play a game against a random secret.'
complete -c bulls -n '__bulls_is bulls' -a daily -d 'Play today\'s number, the same for everyone.'
complete -c bulls -n '__bulls_is bulls' -a archive -d 'Browse past daily numbers and saved games.'
complete -c bulls -n '__bulls_is bulls' -a challenge -d 'Set a secret for a friend, or play one.'
complete -c bulls -n '__bulls_is bulls' -a analyze -d 'Grade each move against proved best play.'
complete -c bulls -n '__bulls_is bulls' -a solve -d 'Find the best next guess, with proof.'
complete -c bulls -l json -d 'Write one JSON object a line.'
complete -c bulls -l color -x -a 'auto always never' -d 'When to use colour.'
complete -c bulls -l ascii -d 'Write only ASCII characters.'
complete -c bulls -l plain -d 'Play at a scrolling prompt, which suits screen readers.'
complete -c bulls -l lang -x -a 'en fr' -d 'The language of messages.'
complete -c bulls -l player -x -d 'Use this person\'s own games, streak and settings.'
complete -c bulls -l verbose -s v -d 'Write diagnostics to standard error.'
complete -c bulls -l threads -x -d 'Use N threads (default: one a core).'
complete -c bulls -l help -s h -d 'Show help.'
complete -c bulls -l version -d 'Show the version.'
complete -c bulls -n '__bulls_is bulls play' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls play' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls play' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls play' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls play' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls play' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls play' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls play' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls play' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls play' -l normal -d 'Answers give bulls and cows only.'
complete -c bulls -n '__bulls_is bulls play' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls play' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls play' -l secret -x -d 'Play against this secret.'
complete -c bulls -n '__bulls_is bulls play' -l seed -x -d 'Make the random choice repeatable.'
complete -c bulls -n '__bulls_is bulls play' -l evil -d 'Fix no secret: each answer keeps the most possible.'
complete -c bulls -n '__bulls_is bulls play' -l resume -d 'Continue a game (default: the last unfinished one).'
complete -c bulls -n '__bulls_is bulls play' -l no-save -d 'Neither read nor write saved games.'
complete -c bulls -n '__bulls_is bulls play' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls play' -l tutorial -d 'A guided first game, which is not saved.'
complete -c bulls -n '__bulls_is bulls play' -l coach -d 'Grade each move as it is made. Each counts as a hint.'
complete -c bulls -n '__bulls_is bulls play' -l retry -d 'Replay a finished game (default: the last) from its costliest turn, with a coach.'
complete -c bulls -n '__bulls_is bulls play' -l from -r -F -d 'Play on from the turns of a game file.'
complete -c bulls -n '__bulls_is bulls play' -l turn -x -d 'With --retry or --from, start before turn N.'
complete -c bulls -n '__bulls_is bulls play' -l counts -x -a 'bulls,cows cows,bulls present,bulls bulls,present' -d 'What two unnamed numbers count; present is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls play' -l pattern -x -d 'Read just the lines that match, with fields for the guess and its counts; \'man bulls-formats\' has them. It may be repeated.'
complete -c bulls -n '__bulls_is bulls play' -l drill -d 'Make one move in each of your costliest positions.'
complete -c bulls -n '__bulls_is bulls play' -l count -x -d 'With --drill, N positions (default 5).'
complete -c bulls -n '__bulls_is bulls play' -l puzzle -d 'Find the one secret that fits some clues, in one try.'
complete -c bulls -n '__bulls_is bulls play' -l stars -x -a '1 2 3' -d 'How hard a puzzle is (default: any).'
complete -c bulls -n '__bulls_is bulls play' -l time -x -d 'Time for a hint or a nudge (default 2).'
complete -c bulls -n '__bulls_is bulls play' -l against -x -a 'novice casual fair perfect friend' -d 'Play a duel: each side seeks the other\'s secret.'
complete -c bulls -n '__bulls_is bulls play' -l my-secret -x -d 'In a duel, the secret that you hold (default: asked unseen, or drawn in a pipe).'
complete -c bulls -n '__bulls_is bulls play' -l names -x -d 'With --against friend, the two players.'
complete -c bulls -n '__bulls_is bulls daily' -a stats -d 'Show your statistics and streak.'
complete -c bulls -n '__bulls_is bulls daily' -a share -d 'Print a result that gives nothing away.'
complete -c bulls -n '__bulls_is bulls daily' -l rules -x -a 'bulls mastermind wordle' -d 'Which daily game (default: bulls).'
complete -c bulls -n '__bulls_is bulls daily' -l words -x -a 'en fr' -d 'Which daily Wordle (default: by the language).'
complete -c bulls -n '__bulls_is bulls daily' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls daily' -l normal -d 'Answers give bulls and cows only.'
complete -c bulls -n '__bulls_is bulls daily' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls daily' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls daily stats' -l rules -x -a 'bulls mastermind wordle' -d 'Which daily game (default: bulls).'
complete -c bulls -n '__bulls_is bulls daily stats' -l words -x -a 'en fr' -d 'Which daily Wordle (default: by the language).'
complete -c bulls -n '__bulls_is bulls daily stats' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls daily stats' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls daily share' -l rules -x -a 'bulls mastermind wordle' -d 'Which daily game (default: bulls).'
complete -c bulls -n '__bulls_is bulls daily share' -l words -x -a 'en fr' -d 'Which daily Wordle (default: by the language).'
complete -c bulls -n '__bulls_is bulls daily share' -l copy -d 'Also ask the terminal to put it in the clipboard.'
complete -c bulls -n '__bulls_is bulls daily share' -l code -d 'Print a result code instead, which \'bulls challenge results\' ranks.'
complete -c bulls -n '__bulls_is bulls daily share' -l name -x -d 'With --code, sign the result with this name instead of your player\'s.'
complete -c bulls -n '__bulls_is bulls archive' -a play -d 'Play or resume a past daily number.'
complete -c bulls -n '__bulls_is bulls archive' -a games -d 'List every saved game, newest first.'
complete -c bulls -n '__bulls_is bulls archive' -a players -d 'List the people who play at this computer.'
complete -c bulls -n '__bulls_is bulls archive' -a stats -d 'Show your record and your progress.'
complete -c bulls -n '__bulls_is bulls archive' -a export -d 'Write a backup, or the games named, as game files.'
complete -c bulls -n '__bulls_is bulls archive' -a import -d 'Merge exported games, all or nothing.'
complete -c bulls -n '__bulls_is bulls archive' -a delete -d 'Remove practice games, or results that you received.'
complete -c bulls -n '__bulls_is bulls archive' -a repair -d 'Rescue the saved games from a damaged file.'
complete -c bulls -n '__bulls_is bulls archive' -l rules -x -a 'bulls mastermind wordle' -d 'Which daily game (default: bulls).'
complete -c bulls -n '__bulls_is bulls archive' -l words -x -a 'en fr' -d 'Which daily Wordle (default: by the language).'
complete -c bulls -n '__bulls_is bulls archive' -l limit -x -d 'Show only the latest N.'
complete -c bulls -n '__bulls_is bulls archive' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls archive' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls archive play' -l rules -x -a 'bulls mastermind wordle' -d 'Which daily game (default: bulls).'
complete -c bulls -n '__bulls_is bulls archive play' -l words -x -a 'en fr' -d 'Which daily Wordle (default: by the language).'
complete -c bulls -n '__bulls_is bulls archive play' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls archive play' -l normal -d 'Answers give bulls and cows only.'
complete -c bulls -n '__bulls_is bulls archive play' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls archive play' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls archive games' -l limit -x -d 'Show only the latest N.'
complete -c bulls -n '__bulls_is bulls archive games' -l since -x -d 'Only the games of this day or later.'
complete -c bulls -n '__bulls_is bulls archive games' -l until -x -d 'Only the games of this day or earlier.'
complete -c bulls -n '__bulls_is bulls archive games' -l mode -x -a 'play daily archive challenge retry replay drill puzzle duel' -d 'Only the games of this mode.'
complete -c bulls -n '__bulls_is bulls archive games' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls archive games' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls archive players' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls archive players' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls archive stats' -l since -x -d 'Only the games of this day or later.'
complete -c bulls -n '__bulls_is bulls archive stats' -l until -x -d 'Only the games of this day or earlier.'
complete -c bulls -n '__bulls_is bulls archive stats' -l mode -x -a 'play daily archive challenge retry replay drill puzzle duel' -d 'Only the games of this mode.'
complete -c bulls -n '__bulls_is bulls archive stats' -l by -x -a 'week month' -d 'A record for each week or month.'
complete -c bulls -n '__bulls_is bulls archive stats' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls archive stats' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls archive export' -l all -d 'Write the whole backup as lines of JSON, instead of game files.'
complete -c bulls -n '__bulls_is bulls archive export' -l since -x -d 'Only the games of this day or later.'
complete -c bulls -n '__bulls_is bulls archive export' -l until -x -d 'Only the games of this day or earlier.'
complete -c bulls -n '__bulls_is bulls archive export' -l mode -x -a 'play daily archive challenge retry replay drill puzzle duel' -d 'Only the games of this mode.'
complete -c bulls -n '__bulls_is bulls archive import' -F
complete -c bulls -n '__bulls_is bulls archive import' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls archive import' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls archive import' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls archive import' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls archive import' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls archive import' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls archive import' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls archive import' -l counts -x -a 'bulls,cows cows,bulls present,bulls bulls,present' -d 'What two unnamed numbers count; present is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls archive import' -l pattern -x -d 'Read just the lines that match, with fields for the guess and its counts; \'man bulls-formats\' has them. It may be repeated.'
complete -c bulls -n '__bulls_is bulls archive import' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls archive import' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls archive import' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls archive delete' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls archive delete' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls archive repair' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls archive repair' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls archive repair' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls archive repair' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls archive repair' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls challenge' -a new -d 'Make a challenge code.'
complete -c bulls -n '__bulls_is bulls challenge' -a play -d 'Play or resume a challenge.'
complete -c bulls -n '__bulls_is bulls challenge' -a show -d 'Show the rules, tries and terms of a challenge.'
complete -c bulls -n '__bulls_is bulls challenge' -a results -d 'Rank the result codes in any text, such as a pasted chat.'
complete -c bulls -n '__bulls_is bulls challenge' -a list -d 'List the challenges made or played here.'
complete -c bulls -n '__bulls_is bulls challenge' -a puzzle -d 'Make sets of clues that have exactly one answer.'
complete -c bulls -n '__bulls_is bulls challenge new' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls challenge new' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls challenge new' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls challenge new' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls challenge new' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls challenge new' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls challenge new' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls challenge new' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls challenge new' -l link -d 'Print a bulls:// link instead of a bare code.'
complete -c bulls -n '__bulls_is bulls challenge new' -l random -d 'Draw the secret at random.'
complete -c bulls -n '__bulls_is bulls challenge new' -l count -x -d 'With --random, make N challenges.'
complete -c bulls -n '__bulls_is bulls challenge new' -l title -x -d 'Name them on this computer, for lists and tables.'
complete -c bulls -n '__bulls_is bulls challenge new' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls challenge new' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls challenge new' -l no-easy -d 'Forbid easy mode.'
complete -c bulls -n '__bulls_is bulls challenge new' -l no-hints -d 'Forbid hints.'
complete -c bulls -n '__bulls_is bulls challenge play' -F
complete -c bulls -n '__bulls_is bulls challenge play' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls challenge play' -l normal -d 'Answers give bulls and cows only.'
complete -c bulls -n '__bulls_is bulls challenge play' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls challenge play' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls challenge play' -l name -x -d 'Play under this name, which has a game of its own. A terminal remembers it.'
complete -c bulls -n '__bulls_is bulls challenge play' -l rename -x -d 'Sign a game that has no name, or correct its name.'
complete -c bulls -n '__bulls_is bulls challenge play' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls challenge play' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls challenge play' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls challenge play' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls challenge play' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls challenge play' -l wait -d 'Wait for Enter before leaving, to keep a window open.'
complete -c bulls -n '__bulls_is bulls challenge show' -l reveal -d 'Show the secret, even of a challenge not yet played.'
complete -c bulls -n '__bulls_is bulls challenge show' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls challenge show' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls challenge show' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls challenge show' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls challenge results' -F
complete -c bulls -n '__bulls_is bulls challenge results' -l standings -d 'Only the standings of the players over all the challenges.'
complete -c bulls -n '__bulls_is bulls challenge results' -l grid -d 'A row for each person, with their guesses in each challenge.'
complete -c bulls -n '__bulls_is bulls challenge results' -l sort -x -a 'guesses loss' -d 'Rank the winners by this. Luck does not count in their loss.'
complete -c bulls -n '__bulls_is bulls challenge results' -l roster -r -F -d 'Add the people of this list, one a line, who sent nothing.'
complete -c bulls -n '__bulls_is bulls challenge results' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls challenge results' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls challenge results' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls challenge results' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls challenge results' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls challenge list' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls challenge list' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l stars -x -a '1 2 3' -d 'How hard a puzzle is (default: any).'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l count -x -d 'Make N puzzles.'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l seed -x -d 'Make the random choice repeatable.'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l format -x -a 'text html' -d 'A game file, or a page to print (default text).'
complete -c bulls -n '__bulls_is bulls challenge puzzle' -l reveal -d 'Give the answers too.'
complete -c bulls -n '__bulls_is bulls analyze' -F
complete -c bulls -n '__bulls_is bulls analyze' -l last -d 'The last finished game.'
complete -c bulls -n '__bulls_is bulls analyze' -l game -x -d 'The saved game whose id starts so.'
complete -c bulls -n '__bulls_is bulls analyze' -l all -d 'Every finished game; on a terminal, the trend of your loss.'
complete -c bulls -n '__bulls_is bulls analyze' -l since -x -d 'Only the games of this day or later.'
complete -c bulls -n '__bulls_is bulls analyze' -l until -x -d 'Only the games of this day or earlier.'
complete -c bulls -n '__bulls_is bulls analyze' -l mode -x -a 'play daily archive challenge retry replay drill puzzle duel' -d 'Only the games of this mode.'
complete -c bulls -n '__bulls_is bulls analyze' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls analyze' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls analyze' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls analyze' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls analyze' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls analyze' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls analyze' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls analyze' -l counts -x -a 'bulls,cows cows,bulls present,bulls bulls,present' -d 'What two unnamed numbers count; present is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls analyze' -l pattern -x -d 'Read just the lines that match, with fields for the guess and its counts; \'man bulls-formats\' has them. It may be repeated.'
complete -c bulls -n '__bulls_is bulls analyze' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls analyze' -l hard -d 'Grade every game as if it were hard.'
complete -c bulls -n '__bulls_is bulls analyze' -l candidates-only -d 'Grade every game among the guesses that could be the secret.'
complete -c bulls -n '__bulls_is bulls analyze' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls analyze' -l secret -x -d 'Score the guesses that have no answer against this secret.'
complete -c bulls -n '__bulls_is bulls analyze' -l parse -d 'Only print the games as plain game files.'
complete -c bulls -n '__bulls_is bulls analyze' -l time -x -d 'Time to prove each move (default 5, and 30 in Wordle).'
complete -c bulls -n '__bulls_is bulls analyze' -l reveal -d 'Show the secret, even of a challenge not yet played.'
complete -c bulls -n '__bulls_is bulls analyze' -l explain -d 'Say why each move was worse than the best.'
complete -c bulls -n '__bulls_is bulls analyze' -l turn -x -d 'With --explain, only turn N.'
complete -c bulls -n '__bulls_is bulls analyze' -l summary -d 'One record for each source, with an estimate of its true mean.'
complete -c bulls -n '__bulls_is bulls analyze' -l top -x -d 'The N positions that cost most over all the games: turns, guess, best, games and loss.'
complete -c bulls -n '__bulls_is bulls analyze' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls analyze' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls solve' -a list -d 'List the possible secrets.'
complete -c bulls -n '__bulls_is bulls solve' -a facts -d 'Reason out what is certain about the secret.'
complete -c bulls -n '__bulls_is bulls solve' -a rank -d 'List guesses from best to worst.'
complete -c bulls -n '__bulls_is bulls solve' -a batch -d 'Answer one position for each line of input.'
complete -c bulls -n '__bulls_is bulls solve' -a bot -d 'Play the guessing side.'
complete -c bulls -n '__bulls_is bulls solve' -a referee -d 'Score a bot against every secret.'
complete -c bulls -n '__bulls_is bulls solve' -a tree -d 'Write a whole strategy.'
complete -c bulls -n '__bulls_is bulls solve' -a verify -d 'Check a strategy against every secret, without the solver.'
complete -c bulls -n '__bulls_is bulls solve' -a check -d 'Confirm a lower bound, without the solver.'
complete -c bulls -n '__bulls_is bulls solve' -a split -d 'Cut one proof into independent jobs, a line each.'
complete -c bulls -n '__bulls_is bulls solve' -a work -d 'Do one job, and print its result.'
complete -c bulls -n '__bulls_is bulls solve' -a pending -d 'List the jobs that have no result in these files or folders.'
complete -c bulls -n '__bulls_is bulls solve' -a merge -d 'Build the strategy from the results of all the jobs.'
complete -c bulls -n '__bulls_is bulls solve' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls solve' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls solve' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls solve' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls solve' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve' -l strategy -x -a 'optimal minimax expected-size entropy most-parts first random' -d 'How to choose guesses (default optimal).'
complete -c bulls -n '__bulls_is bulls solve' -l seed -x -d 'Make --strategy random repeatable.'
complete -c bulls -n '__bulls_is bulls solve' -l objective -x -a 'total worst' -d 'Seek the least total (default), or the least worst case and the fewest secrets that reach it.'
complete -c bulls -n '__bulls_is bulls solve' -l width -x -d 'Search only the N most promising guesses: quick, not a proof.'
complete -c bulls -n '__bulls_is bulls solve' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve' -l memory -x -d 'Let the search use so much, such as 512M or 16G (default 1G).'
complete -c bulls -n '__bulls_is bulls solve' -l time -x -d 'Stop then, and take the best found (default 2).'
complete -c bulls -n '__bulls_is bulls solve' -l from -r -F -d 'Read the turns from a game file (- for standard input).'
complete -c bulls -n '__bulls_is bulls solve' -l counts -x -a 'bulls,cows cows,bulls present,bulls bulls,present' -d 'What two unnamed numbers count; present is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve' -l pattern -x -d 'Read just the lines that match, with fields for the guess and its counts; \'man bulls-formats\' has them. It may be repeated.'
complete -c bulls -n '__bulls_is bulls solve list' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls solve list' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve list' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve list' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve list' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve list' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve list' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve list' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls solve list' -l from -r -F -d 'Read the turns from a game file (- for standard input).'
complete -c bulls -n '__bulls_is bulls solve list' -l counts -x -a 'bulls,cows cows,bulls present,bulls bulls,present' -d 'What two unnamed numbers count; present is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve list' -l pattern -x -d 'Read just the lines that match, with fields for the guess and its counts; \'man bulls-formats\' has them. It may be repeated.'
complete -c bulls -n '__bulls_is bulls solve list' -l count -d 'Print only their number.'
complete -c bulls -n '__bulls_is bulls solve list' -l time -x -d 'Give up then (default: never).'
complete -c bulls -n '__bulls_is bulls solve list' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls solve list' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls solve facts' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls solve facts' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve facts' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve facts' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve facts' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve facts' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve facts' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve facts' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls solve facts' -l from -r -F -d 'Read the turns from a game file (- for standard input).'
complete -c bulls -n '__bulls_is bulls solve facts' -l counts -x -a 'bulls,cows cows,bulls present,bulls bulls,present' -d 'What two unnamed numbers count; present is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve facts' -l pattern -x -d 'Read just the lines that match, with fields for the guess and its counts; \'man bulls-formats\' has them. It may be repeated.'
complete -c bulls -n '__bulls_is bulls solve facts' -l time -x -d 'Give up then (default: never).'
complete -c bulls -n '__bulls_is bulls solve facts' -l explain -d 'On a terminal, give the long arguments too, case by case.'
complete -c bulls -n '__bulls_is bulls solve facts' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls solve facts' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls solve rank' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls solve rank' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve rank' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve rank' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve rank' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve rank' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve rank' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve rank' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve rank' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls solve rank' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls solve rank' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls solve rank' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve rank' -l strategy -x -a 'optimal minimax expected-size entropy most-parts first random' -d 'How to choose guesses (default optimal).'
complete -c bulls -n '__bulls_is bulls solve rank' -l seed -x -d 'Make --strategy random repeatable.'
complete -c bulls -n '__bulls_is bulls solve rank' -l objective -x -a 'total worst' -d 'Seek the least total (default), or the least worst case and the fewest secrets that reach it.'
complete -c bulls -n '__bulls_is bulls solve rank' -l width -x -d 'Search only the N most promising guesses: quick, not a proof.'
complete -c bulls -n '__bulls_is bulls solve rank' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve rank' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve rank' -l memory -x -d 'Let the search use so much, such as 512M or 16G (default 1G).'
complete -c bulls -n '__bulls_is bulls solve rank' -l time -x -d 'Stop then, and take the best found (default 2).'
complete -c bulls -n '__bulls_is bulls solve rank' -l from -r -F -d 'Read the turns from a game file (- for standard input).'
complete -c bulls -n '__bulls_is bulls solve rank' -l counts -x -a 'bulls,cows cows,bulls present,bulls bulls,present' -d 'What two unnamed numbers count; present is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve rank' -l pattern -x -d 'Read just the lines that match, with fields for the guess and its counts; \'man bulls-formats\' has them. It may be repeated.'
complete -c bulls -n '__bulls_is bulls solve rank' -l top -x -d 'Show the best N (default: 10 on a terminal, else all).'
complete -c bulls -n '__bulls_is bulls solve rank' -l unique -d 'One row for guesses that a symmetry makes equal, with their count.'
complete -c bulls -n '__bulls_is bulls solve rank' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls solve rank' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls solve batch' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls solve batch' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve batch' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve batch' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve batch' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve batch' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve batch' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve batch' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve batch' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls solve batch' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls solve batch' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls solve batch' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve batch' -l strategy -x -a 'optimal minimax expected-size entropy most-parts first random' -d 'How to choose guesses (default optimal).'
complete -c bulls -n '__bulls_is bulls solve batch' -l seed -x -d 'Make --strategy random repeatable.'
complete -c bulls -n '__bulls_is bulls solve batch' -l objective -x -a 'total worst' -d 'Seek the least total (default), or the least worst case and the fewest secrets that reach it.'
complete -c bulls -n '__bulls_is bulls solve batch' -l width -x -d 'Search only the N most promising guesses: quick, not a proof.'
complete -c bulls -n '__bulls_is bulls solve batch' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve batch' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve batch' -l memory -x -d 'Let the search use so much, such as 512M or 16G (default 1G).'
complete -c bulls -n '__bulls_is bulls solve batch' -l time -x -d 'Stop then, and take the best found (default 2).'
complete -c bulls -n '__bulls_is bulls solve bot' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls solve bot' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve bot' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve bot' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve bot' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve bot' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve bot' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve bot' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve bot' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls solve bot' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls solve bot' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls solve bot' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve bot' -l strategy -x -a 'optimal minimax expected-size entropy most-parts first random' -d 'How to choose guesses (default optimal).'
complete -c bulls -n '__bulls_is bulls solve bot' -l seed -x -d 'Make --strategy random repeatable.'
complete -c bulls -n '__bulls_is bulls solve bot' -l objective -x -a 'total worst' -d 'Seek the least total (default), or the least worst case and the fewest secrets that reach it.'
complete -c bulls -n '__bulls_is bulls solve bot' -l width -x -d 'Search only the N most promising guesses: quick, not a proof.'
complete -c bulls -n '__bulls_is bulls solve bot' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve bot' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve bot' -l memory -x -d 'Let the search use so much, such as 512M or 16G (default 1G).'
complete -c bulls -n '__bulls_is bulls solve bot' -l time -x -d 'Stop then, and take the best found (default 2).'
complete -c bulls -n '__bulls_is bulls solve bot' -l strategy-file -r -F -d 'Play this strategy, in any format that verify reads.'
complete -c bulls -n '__bulls_is bulls solve bot' -l protocol -x -a 'plain codingame' -d 'How a bot and its judge talk (default plain).'
complete -c bulls -n '__bulls_is bulls solve bot' -l reuse -d 'One process of the bot plays game after game.'
complete -c bulls -n '__bulls_is bulls solve referee' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls solve referee' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve referee' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve referee' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve referee' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve referee' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve referee' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve referee' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve referee' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls solve referee' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls solve referee' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls solve referee' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve referee' -l sample -x -d 'Play N secrets drawn at random instead of all.'
complete -c bulls -n '__bulls_is bulls solve referee' -l seed -x -d 'Make the random choice repeatable.'
complete -c bulls -n '__bulls_is bulls solve referee' -l secret -x -d 'Play just this secret. It may be repeated.'
complete -c bulls -n '__bulls_is bulls solve referee' -l protocol -x -a 'plain codingame' -d 'How a bot and its judge talk (default plain).'
complete -c bulls -n '__bulls_is bulls solve referee' -l marks -x -d 'Under colours, send only a mark for each position: these three, for green, yellow and grey.'
complete -c bulls -n '__bulls_is bulls solve referee' -l reuse -d 'One process of the bot plays game after game.'
complete -c bulls -n '__bulls_is bulls solve referee' -l timeout -x -d 'Time allowed for each move (default 5).'
complete -c bulls -n '__bulls_is bulls solve referee' -l first-timeout -x -d 'The same for a process\'s first move, which includes its start.'
complete -c bulls -n '__bulls_is bulls solve referee' -l save -r -F -d 'Keep the games, for \'bulls analyze\'.'
complete -c bulls -n '__bulls_is bulls solve referee' -l transcript -r -F -d 'Write every line both ways, with times (- for standard error).'
complete -c bulls -n '__bulls_is bulls solve referee' -l games -d 'A record for each game, instead of the summary.'
complete -c bulls -n '__bulls_is bulls solve referee' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls solve referee' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls solve tree' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls solve tree' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve tree' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve tree' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve tree' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve tree' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve tree' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve tree' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve tree' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls solve tree' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls solve tree' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls solve tree' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve tree' -l strategy -x -a 'optimal minimax expected-size entropy most-parts first random' -d 'How to choose guesses (default optimal).'
complete -c bulls -n '__bulls_is bulls solve tree' -l seed -x -d 'Make --strategy random repeatable.'
complete -c bulls -n '__bulls_is bulls solve tree' -l objective -x -a 'total worst' -d 'Seek the least total (default), or the least worst case and the fewest secrets that reach it.'
complete -c bulls -n '__bulls_is bulls solve tree' -l width -x -d 'Search only the N most promising guesses: quick, not a proof.'
complete -c bulls -n '__bulls_is bulls solve tree' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve tree' -l no-book -d 'Use no stored result.'
complete -c bulls -n '__bulls_is bulls solve tree' -l memory -x -d 'Let the search use so much, such as 512M or 16G (default 1G).'
complete -c bulls -n '__bulls_is bulls solve tree' -l opening -x -d 'Seek the best strategy that starts with this guess.'
complete -c bulls -n '__bulls_is bulls solve tree' -l below -x -d 'Seek only a total under N. Finding none proves a lower bound.'
complete -c bulls -n '__bulls_is bulls solve tree' -l time -x -d 'Stop then, and complete the best strategy found (default: never).'
complete -c bulls -n '__bulls_is bulls solve tree' -l checkpoint -r -F -d 'Keep what is proved there, and go on from it next time.'
complete -c bulls -n '__bulls_is bulls solve tree' -l summary -d 'Print the totals instead of the strategy.'
complete -c bulls -n '__bulls_is bulls solve tree' -l format -x -a 'lines braces dot json' -d 'How to write the strategy (default lines).'
complete -c bulls -n '__bulls_is bulls solve tree' -l depth -x -d 'Draw only the first N guesses of a dot picture.'
complete -c bulls -n '__bulls_is bulls solve tree' -l from -r -F -d 'Read the turns from a game file (- for standard input).'
complete -c bulls -n '__bulls_is bulls solve tree' -l counts -x -a 'bulls,cows cows,bulls present,bulls bulls,present' -d 'What two unnamed numbers count; present is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve tree' -l pattern -x -d 'Read just the lines that match, with fields for the guess and its counts; \'man bulls-formats\' has them. It may be repeated.'
complete -c bulls -n '__bulls_is bulls solve tree' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls solve tree' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls solve verify' -F
complete -c bulls -n '__bulls_is bulls solve verify' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls solve verify' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve verify' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve verify' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve verify' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve verify' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve verify' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve verify' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls solve verify' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls solve verify' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls solve verify' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls solve verify' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls solve check' -l at-least -x -d 'The total that no strategy should get under.'
complete -c bulls -n '__bulls_is bulls solve check' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls solve check' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve check' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve check' -l counts -x -a 'bulls,cows cows,bulls present,bulls bulls,present' -d 'What two unnamed numbers count; present is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve check' -l time -x -d 'Give up then (default: never).'
complete -c bulls -n '__bulls_is bulls solve check' -l memory -x -d 'Let the search use so much, such as 512M or 16G (default 1G).'
complete -c bulls -n '__bulls_is bulls solve check' -l checkpoint -r -F -d 'Keep what is proved there, and go on from it next time.'
complete -c bulls -n '__bulls_is bulls solve check' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls solve check' -l csv -d 'Write the records as CSV, with a header.'
complete -c bulls -n '__bulls_is bulls solve split' -l rules -x -a 'bulls mastermind mastermind8 mastermind5 super wordle words words5' -d 'A preset, LENGTHxSYMBOLS[-distinct][-nozero], or wordsLENGTH[-distinct].'
complete -c bulls -n '__bulls_is bulls solve split' -l answers -x -a 'bulls-cows colours bulls total' -d 'What an answer tells (default bulls-cows); total is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve split' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve split' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve split' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve split' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve split' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve split' -l easy -d 'Answers also colour each position.'
complete -c bulls -n '__bulls_is bulls solve split' -l free-guesses -d 'Allow any symbols in a guess, even repeats that no secret has.'
complete -c bulls -n '__bulls_is bulls solve split' -l hard -d 'A guess must fit the answers so far. If they are colours, it must keep the greens and yellows, as in Wordle.'
complete -c bulls -n '__bulls_is bulls solve split' -l candidates-only -d 'Allow only guesses that could still be the secret.'
complete -c bulls -n '__bulls_is bulls solve split' -l tries -x -d 'Allow N tries.'
complete -c bulls -n '__bulls_is bulls solve split' -l from -r -F -d 'Read the turns from a game file (- for standard input).'
complete -c bulls -n '__bulls_is bulls solve split' -l counts -x -a 'bulls,cows cows,bulls present,bulls bulls,present' -d 'What two unnamed numbers count; present is bulls plus cows.'
complete -c bulls -n '__bulls_is bulls solve split' -l pattern -x -d 'Read just the lines that match, with fields for the guess and its counts; \'man bulls-formats\' has them. It may be repeated.'
complete -c bulls -n '__bulls_is bulls solve split' -l max-guesses -x -d 'Never need more than N guesses in the whole game.'
complete -c bulls -n '__bulls_is bulls solve split' -l opening -x -d 'Seek the best strategy that starts with this guess.'
complete -c bulls -n '__bulls_is bulls solve split' -l below -x -d 'Seek only a total under N. Finding none proves a lower bound.'
complete -c bulls -n '__bulls_is bulls solve split' -l memory -x -d 'Let the search use so much, such as 512M or 16G (default 1G).'
complete -c bulls -n '__bulls_is bulls solve split' -l time -x -d 'Stop dividing the work then, and leave larger jobs (default: never).'
complete -c bulls -n '__bulls_is bulls solve work' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve work' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve work' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve work' -l memory -x -d 'Let the search use so much, such as 512M or 16G (default 1G).'
complete -c bulls -n '__bulls_is bulls solve work' -l checkpoint -r -F -d 'Keep what is proved in a file there until the job is done, and go on from it.'
complete -c bulls -n '__bulls_is bulls solve pending' -F
complete -c bulls -n '__bulls_is bulls solve pending' -l jobs -r -F -d 'Count only the results of the jobs there, and skip other lines.'
complete -c bulls -n '__bulls_is bulls solve merge' -F
complete -c bulls -n '__bulls_is bulls solve merge' -l summary -d 'Print the totals instead of the strategy.'
complete -c bulls -n '__bulls_is bulls solve merge' -l format -x -a 'lines braces dot json' -d 'How to write the strategy (default lines).'
complete -c bulls -n '__bulls_is bulls solve merge' -l depth -x -d 'Draw only the first N guesses of a dot picture.'
complete -c bulls -n '__bulls_is bulls solve merge' -l jobs -r -F -d 'Count only the results of the jobs there, and skip other lines.'
complete -c bulls -n '__bulls_is bulls solve merge' -l alphabet -x -d 'Type and show the symbols as these.'
complete -c bulls -n '__bulls_is bulls solve merge' -l palette -x -d 'The colours of the pegs, such as red,green,blue,yellow,black,white.'
complete -c bulls -n '__bulls_is bulls solve merge' -l memory -x -d 'Let the search use so much, such as 512M or 16G (default 1G).'
complete -c bulls -n '__bulls_is bulls solve merge' -l words -r -F -d 'The list of a word game: a file, or en or fr for a built-in one (default: by the language).'
complete -c bulls -n '__bulls_is bulls solve merge' -l guess-words -r -F -d 'More words that may be guessed, but are never the secret.'
complete -c bulls -n '__bulls_is bulls solve merge' -l accents -x -a 'keep drop' -d 'Keep the accents of a list\'s Latin letters (the default), or drop them.'
complete -c bulls -n '__bulls_is bulls solve merge' -l header -d 'In a pipe, start with a line of column names.'
complete -c bulls -n '__bulls_is bulls solve merge' -l csv -d 'Write the records as CSV, with a header.'
