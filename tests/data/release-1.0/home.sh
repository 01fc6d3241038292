#!/usr/bin/env bash
# Plays games of every kind, finished and not, into $BULLS_HOME.

minute=0
# game DAY 'LINE...' ARGUMENT...
game() {
  minute=$((minute + 1))
  tr ' ~' '\n ' <<<"$2" | BULLS_NOW=$(printf '2024-01-0%sT10:%02d:00Z' "$1" $minute) bulls "${@:3}"
}

game 1 '1234 5074' daily
game 2 ':hint 1234 5284' daily
game 3 '1234 :giveup' daily
game 4 '1234 :mark~1' daily --easy
game 5 '0123 :cell~2~5' daily
game 5 '1234 5689 0742 4270 4271' play --secret 4271
game 5 '1234' play --secret 4271 --tries 1
game 5 ':giveup' play --secret 4271
game 5 '1122 31_1 1123' play --rules mastermind --secret 1123 --easy
game 5 '1122 4271' play --secret 4271 --free-guesses
game 5 '0123 1456 :giveup' play --evil
game 5 '012345678z 0123456789' play --rules 10x36 --secret 0123456789
game 5 '102 120' play --rules 3x10-distinct-nozero --secret 120
game 5 '0123' play --evil
game 5 'aabb :mark~cd' play --rules 4x6 --alphabet ABCDEF --secret ABCD
game 5 '1234 :hint :mark~58 :cell~1~1' play --secret 4271 --tries 9
game 5 '3111 1123' challenge play "$(bulls challenge new 1123 --rules mastermind --tries 7)"
game 5 '1234' challenge play CGW8RF399RDB8EC1
BULLS_NOW=2024-03-01T10:00:00Z bulls archive play 2024-02-29 <<<9142
BULLS_NOW=2024-03-01T10:01:00Z bulls archive play 2024-02-28 <<<1234 || (($? == 3))
