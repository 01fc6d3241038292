#!/usr/bin/env bash
# Fills every table of $BULLS_HOME with the kinds of game that are new in this release, and writes
# each kind of file into this folder.

here=$(dirname "$0")
lists=(--words "$here/secrets.txt" --guess-words "$here/guesses.txt")
minute=0
# game DAY 'LINE...' ARGUMENT...
game() {
  minute=$((minute + 1))
  tr ' ~' '\n ' <<<"$2" | BULLS_NOW=$(printf '2024-01-0%sT10:%02d:00Z' "$1" $minute) bulls "${@:3}"
}
# friend NAME CODE 'GUESS...' ARGUMENT...: the result code of a game on another computer.
friend() {
  tr ' ' '\n' <<<"$3" | BULLS_HOME=$(mktemp -d) bulls challenge play "$2" --json --name "$1" "${@:4}" |
    jq -r '.result // empty'
}
export BULLS_NOW=2024-01-05T09:00:00Z

game 1 '1234 5074' daily
game 2 '1234 5284' daily --hard
game 3 '1234 1372 4271' play --secret 4271 --hard
game 3 '1122 1344 1526' play --rules mastermind --secret 6543 --tries 3
game 3 '1122 :here~1~4 4271' play --secret 4271 --free-guesses
game 3 '112 213 321' play --rules 3x3 --answers bulls --secret 321
game 4 'moist crane crate' play --rules words5 --answers colours --tries 6 --secret crate "${lists[@]}"
game 4 'slate crate' play --rules words5 --answers colours --hard --secret crate "${lists[@]}"
game 4 'trace crate' play --rules words5 --answers total --secret crate "${lists[@]}"
game 4 '1234 4271' play --against perfect --secret 4271 --my-secret 9305
game 4 '1234 5678 4271 9350' play --against friend --names Ann,Bob --secret 4271 --my-secret 9305
game 4 '1122 1123' play --against fair --rules mastermind --hard --secret 1123 --my-secret 6543 --seed 3
game 5 '1234' play --against novice --secret 4271 --my-secret 9305 --seed 1
game 5 'slate' play --rules words5 --answers colours --hard --secret close "${lists[@]}"

words=$(bulls challenge new stone --rules words5 --answers colours --tries 6 --hard "${lists[@]}")
pegs=$(bulls challenge new rgbk --rules mastermind --palette red,green,blue,yellow,black,white)
dictionary=$(BULLS_HOME=$(mktemp -d) bulls challenge new care --rules words)
game 5 'crane stone' challenge play "$words" "${lists[@]}"
printf '%s\n' "$words" "$pegs" "$dictionary" >"$here/challenges.txt"
{
  friend Zoé "$words" 'slate store stone' "${lists[@]}"
  friend Bob "$pegs" 'rrgb kwkw rgbk'
  bulls daily share 2 --code --name Kim
} >"$here/results.txt"
friend Eve "$dictionary" 'time race care' >"$here/dictionary-result.txt"
bulls challenge results "$here/results.txt"
bulls archive stats

# The backups have a second player too.
copy=$(mktemp -d)
cp "$BULLS_HOME/bulls.db" "$copy"
export BULLS_HOME=$copy
game 2 '5678 5284' daily --player Ann
game 5 'rrgg rgbk' challenge play "$pegs" --player Ann
cp "$copy/bulls.db" "$here/players.db"
bulls archive export >"$here/export.txt"
bulls archive export --json >"$here/export.json"
bulls archive export --all >"$here/export-all.json"
bulls archive export --until 2024-01-04 >"$here/games.txt"
BULLS_HOME=$(mktemp -d)
game 4 'time race care' play --rules words --secret care
bulls archive export --mode play >"$here/dictionary-game.txt"

rm -f "$here"/*.proof
bulls solve tree --rules 4x8 --no-book --summary --checkpoint "$here/4x8.proof"
bulls solve tree --rules 5x6 --hard --no-book --summary --checkpoint "$here/5x6-hard.proof"
bulls solve tree --rules words5 --answers colours --hard "${lists[@]}" >"$here/strategy.txt"
bulls solve tree --rules words5 --answers total --format json "${lists[@]}" >"$here/strategy.json"
