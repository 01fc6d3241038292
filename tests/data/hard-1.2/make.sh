#!/usr/bin/env bash
# Writes what release 1.2, which must be the `bulls` on the PATH, prints of one hard game in colours.
set -eu
cd "$(dirname "$0")"
BULLS_HOME=$(mktemp -d)
export BULLS_HOME BULLS_PLAIN=1 NO_COLOR=1 LANG=C.UTF-8
game=(--rules 3x4 --answers colours)
guesses=$'112\n231\n421\n'

bulls play "${game[@]}" --hard --secret 421 --json <<<"$guesses" >play.json
bulls archive export --mode play >game.txt
bulls analyze --json >analysis.json
printf '%s' "$guesses" | script -qec "bulls play ${game[*]} --hard --secret 421" /dev/null |
  sed -n '/notebook (/,/^guess 3/p; /^guess 3/q' >board.txt
script -qec 'bulls analyze' /dev/null </dev/null >analysis.txt
code=$(bulls challenge new 421 "${game[@]}")
bulls challenge play "$code" --hard --json <<<"$guesses" | jq -r '.result // empty' >result.txt
