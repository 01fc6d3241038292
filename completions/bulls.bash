# shellcheck shell=bash
# Written by `scripts/generate docs`.

# Offers what compgen makes of its arguments. Bash replaces only the `last_piece` of the `current` word.
_bulls_offer() {
  local kept=${current%"$last_piece"}
  mapfile -t COMPREPLY < <(compgen "$@" -- "$current")
  if [[ -n $kept && ${#COMPREPLY[@]} == 1 && -d ${COMPREPLY[0]} ]]; then
    COMPREPLY[0]+=/
    compopt -o nospace 2>/dev/null
  fi
  COMPREPLY=("${COMPREPLY[@]#"$kept"}")
}

_bulls() {
  local name=bulls word is_value='' files='' values=() verbs=() flags=() words=() rest=$COMP_LINE
  # Bash also splits words at a colon or an equals sign, so the pieces that touch are joined again.
  for word in "${COMP_WORDS[@]:0:COMP_CWORD+1}"; do
    if [[ ${#words[@]} != 0 && -n $word && $rest == "$word"* ]]; then
      words[${#words[@]} - 1]+=$word
    else
      words+=("$word")
    fi
    rest=${rest#*"$word"}
  done
  local current=${words[${#words[@]} - 1]} previous=${words[${#words[@]} - 2]}
  local last_piece=${COMP_WORDS[COMP_CWORD]}
  [[ $last_piece == [:=] ]] && last_piece=
  [[ $current == --*=* ]] && previous=${current%%=*} current=${current#*=}
  for word in "${words[@]:1:${#words[@]}-2}"; do
    if [[ -n $is_value ]]; then is_value=; continue; fi
    case "$name $word" in
      'bulls play' | \
      'bulls daily' | \
      'bulls daily stats' | \
      'bulls daily share' | \
      'bulls archive' | \
      'bulls archive play' | \
      'bulls archive games' | \
      'bulls archive players' | \
      'bulls archive stats' | \
      'bulls archive export' | \
      'bulls archive import' | \
      'bulls archive delete' | \
      'bulls archive repair' | \
      'bulls challenge' | \
      'bulls challenge new' | \
      'bulls challenge play' | \
      'bulls challenge show' | \
      'bulls challenge results' | \
      'bulls challenge list' | \
      'bulls challenge puzzle' | \
      'bulls analyze' | \
      'bulls solve' | \
      'bulls solve list' | \
      'bulls solve facts' | \
      'bulls solve rank' | \
      'bulls solve batch' | \
      'bulls solve bot' | \
      'bulls solve referee' | \
      'bulls solve tree' | \
      'bulls solve verify' | \
      'bulls solve check' | \
      'bulls solve split' | \
      'bulls solve work' | \
      'bulls solve pending' | \
      'bulls solve merge') name+=" $word" ;;
      *\ --accents | \
      *\ --against | \
      *\ --alphabet | \
      *\ --answers | \
      *\ --at-least | \
      *\ --below | \
      *\ --by | \
      *\ --checkpoint | \
      *\ --color | \
      *\ --count | \
      *\ --counts | \
      *\ --depth | \
      *\ --first-timeout | \
      *\ --format | \
      *\ --from | \
      *\ --game | \
      *\ --guess-words | \
      *\ --jobs | \
      *\ --lang | \
      *\ --limit | \
      *\ --marks | \
      *\ --max-guesses | \
      *\ --memory | \
      *\ --mode | \
      *\ --my-secret | \
      *\ --name | \
      *\ --names | \
      *\ --objective | \
      *\ --opening | \
      *\ --palette | \
      *\ --pattern | \
      *\ --player | \
      *\ --protocol | \
      *\ --rename | \
      *\ --roster | \
      *\ --rules | \
      *\ --sample | \
      *\ --save | \
      *\ --secret | \
      *\ --seed | \
      *\ --since | \
      *\ --sort | \
      *\ --stars | \
      *\ --strategy | \
      *\ --strategy-file | \
      *\ --threads | \
      *\ --time | \
      *\ --timeout | \
      *\ --title | \
      *\ --top | \
      *\ --transcript | \
      *\ --tries | \
      *\ --turn | \
      *\ --until | \
      *\ --width | \
      *\ --words) is_value=1 ;;
      *' --') compopt -o filenames 2>/dev/null; _bulls_offer -cf; return ;;
    esac
  done
  case "$name $previous" in
    'bulls play --words' | \
    'bulls play --guess-words' | \
    'bulls play --from' | \
    'bulls archive import --words' | \
    'bulls archive import --guess-words' | \
    'bulls archive repair --words' | \
    'bulls archive repair --guess-words' | \
    'bulls challenge new --words' | \
    'bulls challenge new --guess-words' | \
    'bulls challenge play --words' | \
    'bulls challenge play --guess-words' | \
    'bulls challenge results --roster' | \
    'bulls challenge results --words' | \
    'bulls challenge results --guess-words' | \
    'bulls challenge puzzle --words' | \
    'bulls challenge puzzle --guess-words' | \
    'bulls analyze --words' | \
    'bulls analyze --guess-words' | \
    'bulls solve --words' | \
    'bulls solve --guess-words' | \
    'bulls solve --from' | \
    'bulls solve list --words' | \
    'bulls solve list --guess-words' | \
    'bulls solve list --from' | \
    'bulls solve facts --words' | \
    'bulls solve facts --guess-words' | \
    'bulls solve facts --from' | \
    'bulls solve rank --words' | \
    'bulls solve rank --guess-words' | \
    'bulls solve rank --from' | \
    'bulls solve batch --words' | \
    'bulls solve batch --guess-words' | \
    'bulls solve bot --words' | \
    'bulls solve bot --guess-words' | \
    'bulls solve bot --strategy-file' | \
    'bulls solve referee --words' | \
    'bulls solve referee --guess-words' | \
    'bulls solve referee --save' | \
    'bulls solve referee --transcript' | \
    'bulls solve tree --words' | \
    'bulls solve tree --guess-words' | \
    'bulls solve tree --checkpoint' | \
    'bulls solve tree --from' | \
    'bulls solve verify --words' | \
    'bulls solve verify --guess-words' | \
    'bulls solve check --checkpoint' | \
    'bulls solve split --words' | \
    'bulls solve split --guess-words' | \
    'bulls solve split --from' | \
    'bulls solve work --words' | \
    'bulls solve work --guess-words' | \
    'bulls solve work --checkpoint' | \
    'bulls solve pending --jobs' | \
    'bulls solve merge --jobs' | \
    'bulls solve merge --words' | \
    'bulls solve merge --guess-words')
      files=1 ;;
    'bulls play --counts' | \
    'bulls archive import --counts' | \
    'bulls analyze --counts' | \
    'bulls solve --counts' | \
    'bulls solve list --counts' | \
    'bulls solve facts --counts' | \
    'bulls solve rank --counts' | \
    'bulls solve tree --counts' | \
    'bulls solve check --counts' | \
    'bulls solve split --counts')
      values=('bulls,cows' 'cows,bulls' 'present,bulls' 'bulls,present') ;;
    *' --player' | \
    *' --threads' | \
    'bulls play --tries' | \
    'bulls play --alphabet' | \
    'bulls play --palette' | \
    'bulls play --secret' | \
    'bulls play --seed' | \
    'bulls play --turn' | \
    'bulls play --pattern' | \
    'bulls play --count' | \
    'bulls play --time' | \
    'bulls play --my-secret' | \
    'bulls play --names' | \
    'bulls daily share --name' | \
    'bulls archive --limit' | \
    'bulls archive games --limit' | \
    'bulls archive games --since' | \
    'bulls archive games --until' | \
    'bulls archive stats --since' | \
    'bulls archive stats --until' | \
    'bulls archive export --since' | \
    'bulls archive export --until' | \
    'bulls archive import --alphabet' | \
    'bulls archive import --palette' | \
    'bulls archive import --pattern' | \
    'bulls challenge new --tries' | \
    'bulls challenge new --alphabet' | \
    'bulls challenge new --palette' | \
    'bulls challenge new --count' | \
    'bulls challenge new --title' | \
    'bulls challenge play --name' | \
    'bulls challenge play --rename' | \
    'bulls challenge play --alphabet' | \
    'bulls challenge play --palette' | \
    'bulls challenge show --alphabet' | \
    'bulls challenge show --palette' | \
    'bulls challenge puzzle --alphabet' | \
    'bulls challenge puzzle --palette' | \
    'bulls challenge puzzle --count' | \
    'bulls challenge puzzle --seed' | \
    'bulls analyze --game' | \
    'bulls analyze --since' | \
    'bulls analyze --until' | \
    'bulls analyze --alphabet' | \
    'bulls analyze --palette' | \
    'bulls analyze --pattern' | \
    'bulls analyze --tries' | \
    'bulls analyze --secret' | \
    'bulls analyze --time' | \
    'bulls analyze --turn' | \
    'bulls analyze --top' | \
    'bulls solve --alphabet' | \
    'bulls solve --palette' | \
    'bulls solve --tries' | \
    'bulls solve --seed' | \
    'bulls solve --width' | \
    'bulls solve --max-guesses' | \
    'bulls solve --memory' | \
    'bulls solve --time' | \
    'bulls solve --pattern' | \
    'bulls solve list --alphabet' | \
    'bulls solve list --palette' | \
    'bulls solve list --pattern' | \
    'bulls solve list --time' | \
    'bulls solve facts --alphabet' | \
    'bulls solve facts --palette' | \
    'bulls solve facts --pattern' | \
    'bulls solve facts --time' | \
    'bulls solve rank --alphabet' | \
    'bulls solve rank --palette' | \
    'bulls solve rank --tries' | \
    'bulls solve rank --seed' | \
    'bulls solve rank --width' | \
    'bulls solve rank --max-guesses' | \
    'bulls solve rank --memory' | \
    'bulls solve rank --time' | \
    'bulls solve rank --pattern' | \
    'bulls solve rank --top' | \
    'bulls solve batch --alphabet' | \
    'bulls solve batch --palette' | \
    'bulls solve batch --tries' | \
    'bulls solve batch --seed' | \
    'bulls solve batch --width' | \
    'bulls solve batch --max-guesses' | \
    'bulls solve batch --memory' | \
    'bulls solve batch --time' | \
    'bulls solve bot --alphabet' | \
    'bulls solve bot --palette' | \
    'bulls solve bot --tries' | \
    'bulls solve bot --seed' | \
    'bulls solve bot --width' | \
    'bulls solve bot --max-guesses' | \
    'bulls solve bot --memory' | \
    'bulls solve bot --time' | \
    'bulls solve referee --alphabet' | \
    'bulls solve referee --palette' | \
    'bulls solve referee --tries' | \
    'bulls solve referee --sample' | \
    'bulls solve referee --seed' | \
    'bulls solve referee --secret' | \
    'bulls solve referee --marks' | \
    'bulls solve referee --timeout' | \
    'bulls solve referee --first-timeout' | \
    'bulls solve tree --alphabet' | \
    'bulls solve tree --palette' | \
    'bulls solve tree --tries' | \
    'bulls solve tree --seed' | \
    'bulls solve tree --width' | \
    'bulls solve tree --max-guesses' | \
    'bulls solve tree --memory' | \
    'bulls solve tree --opening' | \
    'bulls solve tree --below' | \
    'bulls solve tree --time' | \
    'bulls solve tree --depth' | \
    'bulls solve tree --pattern' | \
    'bulls solve verify --alphabet' | \
    'bulls solve verify --palette' | \
    'bulls solve check --at-least' | \
    'bulls solve check --alphabet' | \
    'bulls solve check --palette' | \
    'bulls solve check --time' | \
    'bulls solve check --memory' | \
    'bulls solve split --alphabet' | \
    'bulls solve split --palette' | \
    'bulls solve split --tries' | \
    'bulls solve split --pattern' | \
    'bulls solve split --max-guesses' | \
    'bulls solve split --opening' | \
    'bulls solve split --below' | \
    'bulls solve split --memory' | \
    'bulls solve split --time' | \
    'bulls solve work --memory' | \
    'bulls solve merge --depth' | \
    'bulls solve merge --alphabet' | \
    'bulls solve merge --palette' | \
    'bulls solve merge --memory')
      values=() ;;
    'bulls play --stars' | \
    'bulls challenge puzzle --stars')
      values=(1 2 3) ;;
    *' --color')
      values=(auto always never) ;;
    'bulls play --rules' | \
    'bulls archive import --rules' | \
    'bulls challenge new --rules' | \
    'bulls challenge puzzle --rules' | \
    'bulls analyze --rules' | \
    'bulls solve --rules' | \
    'bulls solve list --rules' | \
    'bulls solve facts --rules' | \
    'bulls solve rank --rules' | \
    'bulls solve batch --rules' | \
    'bulls solve bot --rules' | \
    'bulls solve referee --rules' | \
    'bulls solve tree --rules' | \
    'bulls solve verify --rules' | \
    'bulls solve check --rules' | \
    'bulls solve split --rules')
      values=(bulls mastermind mastermind8 mastermind5 super wordle words words5) ;;
    'bulls daily --rules' | \
    'bulls daily stats --rules' | \
    'bulls daily share --rules' | \
    'bulls archive --rules' | \
    'bulls archive play --rules')
      values=(bulls mastermind wordle) ;;
    'bulls play --answers' | \
    'bulls archive import --answers' | \
    'bulls challenge new --answers' | \
    'bulls challenge puzzle --answers' | \
    'bulls analyze --answers' | \
    'bulls solve --answers' | \
    'bulls solve list --answers' | \
    'bulls solve facts --answers' | \
    'bulls solve rank --answers' | \
    'bulls solve batch --answers' | \
    'bulls solve bot --answers' | \
    'bulls solve referee --answers' | \
    'bulls solve tree --answers' | \
    'bulls solve verify --answers' | \
    'bulls solve split --answers')
      values=(bulls-cows colours bulls total) ;;
    *' --lang' | \
    'bulls daily --words' | \
    'bulls daily stats --words' | \
    'bulls daily share --words' | \
    'bulls archive --words' | \
    'bulls archive play --words')
      values=(en fr) ;;
    'bulls challenge results --sort')
      values=(guesses loss) ;;
    'bulls play --accents' | \
    'bulls archive import --accents' | \
    'bulls archive repair --accents' | \
    'bulls challenge new --accents' | \
    'bulls challenge play --accents' | \
    'bulls challenge results --accents' | \
    'bulls challenge puzzle --accents' | \
    'bulls analyze --accents' | \
    'bulls solve --accents' | \
    'bulls solve list --accents' | \
    'bulls solve facts --accents' | \
    'bulls solve rank --accents' | \
    'bulls solve batch --accents' | \
    'bulls solve bot --accents' | \
    'bulls solve referee --accents' | \
    'bulls solve tree --accents' | \
    'bulls solve verify --accents' | \
    'bulls solve split --accents' | \
    'bulls solve work --accents' | \
    'bulls solve merge --accents')
      values=(keep drop) ;;
    'bulls solve tree --format' | \
    'bulls solve merge --format')
      values=(lines braces dot json) ;;
    'bulls play --against')
      values=(novice casual fair perfect friend) ;;
    'bulls solve --strategy' | \
    'bulls solve rank --strategy' | \
    'bulls solve batch --strategy' | \
    'bulls solve bot --strategy' | \
    'bulls solve tree --strategy')
      values=(optimal minimax expected-size entropy most-parts first random) ;;
    'bulls solve bot --protocol' | \
    'bulls solve referee --protocol')
      values=(plain codingame) ;;
    'bulls archive games --mode' | \
    'bulls archive stats --mode' | \
    'bulls archive export --mode' | \
    'bulls analyze --mode')
      values=(play daily archive challenge retry replay drill puzzle duel) ;;
    'bulls challenge puzzle --format')
      values=(text html) ;;
    'bulls solve --objective' | \
    'bulls solve rank --objective' | \
    'bulls solve batch --objective' | \
    'bulls solve bot --objective' | \
    'bulls solve tree --objective')
      values=(total worst) ;;
    'bulls archive stats --by')
      values=(week month) ;;
    *)
      case $name in
        'bulls')
          verbs=( play daily archive challenge analyze solve )
          flags=( --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls play')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --tries --alphabet --palette --easy --normal --hard --candidates-only --secret --seed --evil --resume --no-save --free-guesses --tutorial --coach --retry --from --turn --counts --pattern --drill --count --puzzle --stars --time --against --my-secret --names --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls daily')
          verbs=( stats share )
          flags=( --rules --words --easy --normal --hard --candidates-only --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls daily stats')
          verbs=( )
          flags=( --rules --words --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls daily share')
          verbs=( )
          flags=( --rules --words --copy --code --name --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls archive')
          verbs=( play games players stats export import delete repair )
          flags=( --rules --words --limit --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls archive play')
          verbs=( )
          flags=( --rules --words --easy --normal --hard --candidates-only --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls archive games')
          verbs=( )
          flags=( --limit --since --until --mode --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls archive players')
          verbs=( )
          flags=( --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls archive stats')
          verbs=( )
          flags=( --since --until --mode --by --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls archive export')
          verbs=( )
          flags=( --all --since --until --mode --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls archive import')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --counts --pattern --free-guesses --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version )
          files=1 ;;
        'bulls archive delete')
          verbs=( )
          flags=( --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls archive repair')
          verbs=( )
          flags=( --words --guess-words --accents --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls challenge')
          verbs=( new play show results list puzzle )
          flags=( --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls challenge new')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --tries --alphabet --palette --link --random --count --title --hard --candidates-only --no-easy --no-hints --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls challenge play')
          verbs=( )
          flags=( --easy --normal --hard --candidates-only --name --rename --words --guess-words --accents --alphabet --palette --wait --json --color --ascii --plain --lang --player --verbose --threads --help --version )
          files=1 ;;
        'bulls challenge show')
          verbs=( )
          flags=( --reveal --alphabet --palette --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls challenge results')
          verbs=( )
          flags=( --standings --grid --sort --roster --words --guess-words --accents --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version )
          files=1 ;;
        'bulls challenge list')
          verbs=( )
          flags=( --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls challenge puzzle')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --stars --count --seed --format --reveal --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls analyze')
          verbs=( )
          flags=( --last --game --all --since --until --mode --rules --answers --words --guess-words --accents --alphabet --palette --counts --pattern --free-guesses --hard --candidates-only --tries --secret --parse --time --reveal --explain --turn --summary --top --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version )
          files=1 ;;
        'bulls solve')
          verbs=( list facts rank batch bot referee tree verify check split work pending merge )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --easy --free-guesses --hard --candidates-only --tries --strategy --seed --objective --width --max-guesses --no-book --memory --time --from --counts --pattern --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls solve list')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --free-guesses --from --counts --pattern --count --time --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls solve facts')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --free-guesses --from --counts --pattern --time --explain --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls solve rank')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --easy --free-guesses --hard --candidates-only --tries --strategy --seed --objective --width --max-guesses --no-book --memory --time --from --counts --pattern --top --unique --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls solve batch')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --easy --free-guesses --hard --candidates-only --tries --strategy --seed --objective --width --max-guesses --no-book --memory --time --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls solve bot')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --easy --free-guesses --hard --candidates-only --tries --strategy --seed --objective --width --max-guesses --no-book --memory --time --strategy-file --protocol --reuse --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls solve referee')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --easy --free-guesses --hard --candidates-only --tries --sample --seed --secret --protocol --marks --reuse --timeout --first-timeout --save --transcript --games --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls solve tree')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --easy --free-guesses --hard --candidates-only --tries --strategy --seed --objective --width --max-guesses --no-book --memory --opening --below --time --checkpoint --summary --format --depth --from --counts --pattern --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls solve verify')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --free-guesses --hard --candidates-only --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version )
          files=1 ;;
        'bulls solve check')
          verbs=( )
          flags=( --at-least --rules --alphabet --palette --counts --time --memory --checkpoint --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls solve split')
          verbs=( )
          flags=( --rules --answers --words --guess-words --accents --alphabet --palette --easy --free-guesses --hard --candidates-only --tries --from --counts --pattern --max-guesses --opening --below --memory --time --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls solve work')
          verbs=( )
          flags=( --words --guess-words --accents --memory --checkpoint --json --color --ascii --plain --lang --player --verbose --threads --help --version ) ;;
        'bulls solve pending')
          verbs=( )
          flags=( --jobs --json --color --ascii --plain --lang --player --verbose --threads --help --version )
          files=1 ;;
        'bulls solve merge')
          verbs=( )
          flags=( --summary --format --depth --jobs --alphabet --palette --memory --words --guess-words --accents --header --csv --json --color --ascii --plain --lang --player --verbose --threads --help --version )
          files=1 ;;
      esac
      values=("${verbs[@]}")
      if [[ $current == -* ]]; then values=("${flags[@]}") files=; fi ;;
  esac
  # Only file names get a slash or quotation marks, so that a folder named play leaves the verb alone.
  if [[ -n $files ]]; then compopt -o filenames 2>/dev/null; fi
  _bulls_offer ${files:+-f} -W "${values[*]}"
}

complete -F _bulls bulls
