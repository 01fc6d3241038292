"""Deduction, puzzles and statistics."""

import json
import random

from games import simulated_games, write
from measure import Bench

SYMBOLS = {"bulls": "0123456789", "mastermind": "123456", "super": "12345678"}


def turn_of(secret: list[str], guess: list[str]) -> str:
    bulls = sum(a == b for a, b in zip(guess, secret, strict=True))
    found = sum(min(guess.count(symbol), secret.count(symbol)) for symbol in set(guess))
    return f"{''.join(guess)}={bulls},{found - bulls}"


def random_turns(rules: str, count: int, dice: random.Random) -> str:
    def code() -> list[str]:
        if rules == "bulls":
            return dice.sample(SYMBOLS[rules], 4)
        return dice.choices(SYMBOLS[rules], k=5 if rules == "super" else 4)

    secret = code()
    return " ".join(turn_of(secret, code()) for _ in range(count))


def deduction(bench: Bench) -> None:
    dice = random.Random(1)
    for rules, limit in [("bulls", 0.05), ("mastermind", 0.05), ("super", 0.5)]:
        sizes = [*range(2, 13), 25, 300] * 4
        lines = [f"solve facts --rules {rules} {random_turns(rules, n, dice)}" for n in sizes]
        slowest = max(bench.bulls(line, 3).seconds for line in lines)
        figures = f"slowest {slowest * 1000:.0f} ms"
        bench.report(f"facts under {rules}", figures, f"{limit} s", slowest <= limit)

    hard = bench.bulls("challenge puzzle --count 100 --stars 3 --seed 1")
    bench.report("100 three-star puzzles", f"{hard.seconds:.2f} s", "5 s", hard.seconds < 5)
    puzzles = bench.bulls("challenge puzzle --count 5000 --seed 1 --json").out.splitlines()
    stars = [json.loads(puzzle)["stars"] for puzzle in puzzles]
    bench.report("stars", ", ".join(f"{stars.count(n) / len(stars):.0%}" for n in (1, 2, 3)))


def progress(bench: Bench) -> None:
    bench.bulls(f"archive import {write(bench, 'games.txt', simulated_games(1000))}", home="stats")
    first, again = (bench.bulls("archive stats", n, home="stats").seconds for n in (1, 5))
    bench.report("stats of 1,000 games", f"{first:.2f} s, then {again:.3f} s", "1 s", again <= 1)
