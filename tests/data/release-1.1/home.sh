#!/usr/bin/env bash
# Fills every table of $BULLS_HOME, with the kinds of game that are new in this release.

minute=0
# game DAY 'LINE...' ARGUMENT...
game() {
  minute=$((minute + 1))
  tr ' ~' '\n ' <<<"$2" | BULLS_NOW=$(printf '2024-01-0%sT10:%02d:00Z' "$1" $minute) bulls "${@:3}"
}
export BULLS_NOW=2024-01-05T09:00:00Z

game 1 '1234 5074' daily
game 2 ':nudge 1234 5284' daily
game 3 '1234 :giveup' daily --hard
game 4 '1234 :mark~1' daily
game 5 '1234 5689 0742 4270 4271' play --secret 4271
game 5 '1234 1372 4271' play --secret 4271 --hard
game 5 '1234 :hint 5689 :why 4271' play --secret 4271
game 5 'rrgb kwkw rgbk' play --rules mastermind --palette red,green,blue,yellow,black,white --secret 1235
game 5 '1122 1123' play --rules mastermind --secret 1123 --easy
game 5 '1305 4271' play --retry "$(bulls archive games | awk '$6 == 5 { print $1 }')" --turn 2 --secret 4271
game 5 ':giveup' play --puzzle --seed 1
game 5 '1234 :challenge 5678 4271' play --secret 4271
game 5 'aabb :mark~cd :cell~1~a' play --rules 4x6 --alphabet ABCDEF --secret ABCD

code=$(bulls challenge new 1123 --rules mastermind --no-hints)
game 5 '3111 1123' challenge play CGW8RF399RDB8EC1 --name Zoé --easy
game 5 '4271' challenge play CGW8RF399RDB8EC1
friend() {
  printf '%s\n' "${@:2}" | BULLS_HOME=$(mktemp -d) bulls challenge play "$code" --json ${1:+--name "$1"} |
    jq -r '.result // empty'
}
printf 'Ann: %s\nmine is %s\n' "$(friend '' 1122 1123)" "$(friend '李' 1234 1122 1123)" |
  bulls challenge results -
bulls archive stats
