# shellcheck shell=bash
# Written by `scripts/generate docs`.

_bulls() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local name=bulls word files='' values=() verbs=() flags=()
  # Bash makes three words of --flag=value.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $current == = ]] && current=
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case "$name $word" in
      'bulls play' | \
      'bulls daily' | \
      'bulls daily stats' | \
      'bulls daily share' | \
      'bulls archive' | \
      'bulls archive play' | \
      'bulls archive games' | \
      'bulls archive stats' | \
      'bulls archive export' | \
      'bulls archive import' | \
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
      'bulls solve split' | \
      'bulls solve work' | \
      'bulls solve merge') name+=" $word" ;;
      *' --') mapfile -t COMPREPLY < <(compgen -cf -- "$current"); return ;;
    esac
  done
  case "$name $previous" in
    'bulls play --from' | \
    'bulls solve --from' | \
    'bulls solve list --from' | \
    'bulls solve facts --from' | \
    'bulls solve rank --from' | \
    'bulls solve referee --save' | \
    'bulls solve referee --transcript' | \
    'bulls solve tree --checkpoint' | \
    'bulls solve tree --from' | \
    'bulls solve split --from')
      files=1 ;;
    'bulls play --counts' | \
    'bulls archive import --counts' | \
    'bulls analyze --counts' | \
    'bulls solve --counts' | \
    'bulls solve list --counts' | \
    'bulls solve facts --counts' | \
    'bulls solve rank --counts' | \
    'bulls solve tree --counts' | \
    'bulls solve split --counts')
      values=('bulls,cows' 'cows,bulls' 'present,bulls' 'bulls,present') ;;
    *' --threads' | \
    'bulls play --tries' | \
    'bulls play --alphabet' | \
    'bulls play --palette' | \
    'bulls play --secret' | \
    'bulls play --seed' | \
    'bulls play --turn' | \
    'bulls play --count' | \
    'bulls archive --limit' | \
    'bulls archive games --limit' | \
    'bulls archive import --alphabet' | \
    'bulls archive import --palette' | \
    'bulls challenge new --tries' | \
    'bulls challenge new --alphabet' | \
    'bulls challenge new --palette' | \
    'bulls challenge new --count' | \
    'bulls challenge play --name' | \
    'bulls challenge play --alphabet' | \
    'bulls challenge play --palette' | \
    'bulls challenge show --alphabet' | \
    'bulls challenge show --palette' | \
    'bulls challenge puzzle --alphabet' | \
    'bulls challenge puzzle --palette' | \
    'bulls challenge puzzle --count' | \
    'bulls challenge puzzle --seed' | \
    'bulls analyze --game' | \
    'bulls analyze --alphabet' | \
    'bulls analyze --palette' | \
    'bulls analyze --time' | \
    'bulls analyze --turn' | \
    'bulls solve --alphabet' | \
    'bulls solve --palette' | \
    'bulls solve --width' | \
    'bulls solve --max-guesses' | \
    'bulls solve --memory' | \
    'bulls solve --time' | \
    'bulls solve --tries' | \
    'bulls solve list --alphabet' | \
    'bulls solve list --palette' | \
    'bulls solve list --time' | \
    'bulls solve list --tries' | \
    'bulls solve facts --alphabet' | \
    'bulls solve facts --palette' | \
    'bulls solve facts --tries' | \
    'bulls solve rank --alphabet' | \
    'bulls solve rank --palette' | \
    'bulls solve rank --width' | \
    'bulls solve rank --max-guesses' | \
    'bulls solve rank --memory' | \
    'bulls solve rank --time' | \
    'bulls solve rank --top' | \
    'bulls solve rank --tries' | \
    'bulls solve batch --alphabet' | \
    'bulls solve batch --palette' | \
    'bulls solve batch --width' | \
    'bulls solve batch --max-guesses' | \
    'bulls solve batch --memory' | \
    'bulls solve batch --time' | \
    'bulls solve batch --tries' | \
    'bulls solve bot --alphabet' | \
    'bulls solve bot --palette' | \
    'bulls solve bot --width' | \
    'bulls solve bot --max-guesses' | \
    'bulls solve bot --memory' | \
    'bulls solve bot --time' | \
    'bulls solve bot --tries' | \
    'bulls solve referee --alphabet' | \
    'bulls solve referee --palette' | \
    'bulls solve referee --tries' | \
    'bulls solve referee --sample' | \
    'bulls solve referee --seed' | \
    'bulls solve referee --secret' | \
    'bulls solve referee --timeout' | \
    'bulls solve referee --first-timeout' | \
    'bulls solve tree --alphabet' | \
    'bulls solve tree --palette' | \
    'bulls solve tree --width' | \
    'bulls solve tree --max-guesses' | \
    'bulls solve tree --memory' | \
    'bulls solve tree --time' | \
    'bulls solve tree --depth' | \
    'bulls solve tree --tries' | \
    'bulls solve verify --alphabet' | \
    'bulls solve verify --palette' | \
    'bulls solve split --alphabet' | \
    'bulls solve split --palette' | \
    'bulls solve split --max-guesses' | \
    'bulls solve split --memory' | \
    'bulls solve split --tries' | \
    'bulls solve work --memory' | \
    'bulls solve merge --depth' | \
    'bulls solve merge --alphabet' | \
    'bulls solve merge --palette')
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
    'bulls solve split --rules')
      values=(bulls mastermind mastermind8 mastermind5 super) ;;
    *' --lang')
      values=(en fr) ;;
    'bulls solve tree --format' | \
    'bulls solve merge --format')
      values=(lines braces dot json) ;;
    'bulls solve --strategy' | \
    'bulls solve rank --strategy' | \
    'bulls solve batch --strategy' | \
    'bulls solve bot --strategy' | \
    'bulls solve tree --strategy')
      values=(optimal minimax expected-size entropy most-parts first) ;;
    'bulls solve bot --protocol' | \
    'bulls solve referee --protocol')
      values=(plain codingame) ;;
    'bulls challenge puzzle --format')
      values=(text html) ;;
    'bulls solve --objective' | \
    'bulls solve rank --objective' | \
    'bulls solve batch --objective' | \
    'bulls solve bot --objective' | \
    'bulls solve tree --objective')
      values=(total worst) ;;
    *)
      case $name in
        'bulls')
          verbs=( play daily archive challenge analyze solve )
          flags=( --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls play')
          verbs=( )
          flags=( --rules --tries --alphabet --palette --easy --normal --hard --secret --seed --evil --resume --no-save --free-guesses --tutorial --coach --retry --from --turn --counts --drill --count --puzzle --stars --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls daily')
          verbs=( stats share )
          flags=( --easy --normal --hard --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls daily stats')
          verbs=( )
          flags=( --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls daily share')
          verbs=( )
          flags=( --copy --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls archive')
          verbs=( play games stats export import repair )
          flags=( --limit --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls archive play')
          verbs=( )
          flags=( --easy --normal --hard --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls archive games')
          verbs=( )
          flags=( --limit --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls archive stats')
          verbs=( )
          flags=( --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls archive export')
          verbs=( )
          flags=( --all --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls archive import')
          verbs=( )
          flags=( --rules --alphabet --palette --counts --json --color --ascii --plain --lang --verbose --threads --help --version )
          files=1 ;;
        'bulls archive repair')
          verbs=( )
          flags=( --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls challenge')
          verbs=( new play show results list puzzle )
          flags=( --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls challenge new')
          verbs=( )
          flags=( --rules --tries --alphabet --palette --link --random --count --hard --no-easy --no-hints --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls challenge play')
          verbs=( )
          flags=( --easy --normal --hard --name --alphabet --palette --wait --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls challenge show')
          verbs=( )
          flags=( --reveal --alphabet --palette --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls challenge results')
          verbs=( )
          flags=( --json --color --ascii --plain --lang --verbose --threads --help --version )
          files=1 ;;
        'bulls challenge list')
          verbs=( )
          flags=( --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls challenge puzzle')
          verbs=( )
          flags=( --rules --alphabet --palette --stars --count --seed --format --reveal --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls analyze')
          verbs=( )
          flags=( --last --game --all --rules --alphabet --palette --counts --hard --parse --time --reveal --explain --turn --summary --json --color --ascii --plain --lang --verbose --threads --help --version )
          files=1 ;;
        'bulls solve')
          verbs=( list facts rank batch bot referee tree verify split work merge )
          flags=( --rules --alphabet --palette --easy --free-guesses --hard --candidates-only --strategy --objective --width --max-guesses --no-book --memory --time --from --counts --tries --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls solve list')
          verbs=( )
          flags=( --rules --alphabet --palette --from --counts --count --time --tries --easy --no-book --free-guesses --hard --candidates-only --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls solve facts')
          verbs=( )
          flags=( --rules --alphabet --palette --from --counts --tries --easy --no-book --free-guesses --hard --candidates-only --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls solve rank')
          verbs=( )
          flags=( --rules --alphabet --palette --easy --free-guesses --hard --candidates-only --strategy --objective --width --max-guesses --no-book --memory --time --from --counts --top --unique --tries --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls solve batch')
          verbs=( )
          flags=( --rules --alphabet --palette --easy --free-guesses --hard --candidates-only --strategy --objective --width --max-guesses --no-book --memory --time --tries --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls solve bot')
          verbs=( )
          flags=( --rules --alphabet --palette --easy --free-guesses --hard --candidates-only --strategy --objective --width --max-guesses --no-book --memory --time --protocol --reuse --tries --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls solve referee')
          verbs=( )
          flags=( --rules --alphabet --palette --easy --free-guesses --hard --candidates-only --tries --sample --seed --secret --protocol --reuse --timeout --first-timeout --save --transcript --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls solve tree')
          verbs=( )
          flags=( --rules --alphabet --palette --easy --free-guesses --hard --candidates-only --strategy --objective --width --max-guesses --no-book --memory --time --checkpoint --summary --format --depth --from --counts --tries --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls solve verify')
          verbs=( )
          flags=( --rules --alphabet --palette --free-guesses --hard --candidates-only --json --color --ascii --plain --lang --verbose --threads --help --version )
          files=1 ;;
        'bulls solve split')
          verbs=( )
          flags=( --rules --alphabet --palette --easy --free-guesses --hard --candidates-only --from --counts --max-guesses --memory --tries --no-book --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls solve work')
          verbs=( )
          flags=( --memory --free-guesses --hard --candidates-only --no-book --json --color --ascii --plain --lang --verbose --threads --help --version ) ;;
        'bulls solve merge')
          verbs=( )
          flags=( --summary --format --depth --alphabet --palette --free-guesses --hard --candidates-only --json --color --ascii --plain --lang --verbose --threads --help --version )
          files=1 ;;
      esac
      values=("${verbs[@]}")
      if [[ $current == -* ]]; then values=("${flags[@]}") files=; fi ;;
  esac
  mapfile -t COMPREPLY < <(compgen ${files:+-f} -W "${values[*]}" -- "$current")
}

complete -o filenames -F _bulls bulls
