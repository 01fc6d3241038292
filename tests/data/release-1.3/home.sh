#!/usr/bin/env bash
# Fills $BULLS_HOME with the kinds of game that are new in this release, and writes each kind of
# file into this folder.
set -e

here=$(dirname "$0")
minute=0
# game DAY 'LINE...' ARGUMENT...
game() {
  minute=$((minute + 1))
  tr ' ' '\n' <<<"$2" | BULLS_NOW=$(printf '2024-01-0%sT10:%02d:00Z' "$1" $minute) bulls "${@:3}" || true
}
export BULLS_NOW=2024-01-05T09:00:00Z

game 1 '1234 5074' daily
game 2 '1122 :giveup' daily --rules mastermind
game 3 'crane moist :giveup' daily --rules wordle
game 4 'slate grate crate' play --rules wordle --hard --secret crate
game 4 'slate crate' play --rules words5 --hard --secret crate
game 4 'slate' play --rules wordle --candidates-only --secret slate
game 4 '1122 1123' play --rules mastermind --answers colours --hard --secret 1123
game 4 'moist crate' play --rules wordle --against casual --secret crate --my-secret stone --seed 1
game 4 '1234 1372 4271' play --candidates-only --secret 4271
game 4 '1234 4271' play --against casual --secret 4271 --my-secret 9305 --seed 1
game 5 'slate' play --rules wordle --hard --secret close

bulls challenge new stone --rules wordle --hard --title Monday | head -n 1 >"$here/challenge.txt"
printf '%s\n' slate store stone |
  BULLS_HOME=$(mktemp -d) bulls challenge play "$(<"$here/challenge.txt")" --json --name Zoé |
  jq -r '.result // empty' >"$here/result.txt"
bulls challenge results "$here/result.txt"

bulls archive export >"$here/export.txt"
bulls archive export --all >"$here/export-all.json"
bulls archive export --until 2024-01-04 >"$here/games.txt"

rm -f "$here"/4x7.{proof,check}
bulls solve tree --rules 4x4 --answers colours --hard >"$here/strategy.txt"
bulls solve tree --rules 4x7 --no-book --summary --checkpoint "$here/4x7.proof"
bulls solve check --rules 4x7 --at-least 11228 --checkpoint "$here/4x7.check"
