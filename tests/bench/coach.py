"""Deduction, puzzles and statistics."""

import json
import random
import statistics
import subprocess
import time
from typing import Any

from board import PRESETS
from games import simulated_games, write
from measure import Bench

SYMBOLS = {"bulls": "0123456789", "mastermind": "123456", "super": "12345678"}
PRESSES = {"absent": 1, "present": 2, "at": 1, "not-at": 2}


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

    nudges(bench)
    worth_of_nudges(bench)
    hard = bench.bulls("challenge puzzle --count 100 --stars 3 --seed 1")
    bench.report("100 three-star puzzles", f"{hard.seconds:.2f} s", "5 s", hard.seconds < 5)
    puzzles = bench.bulls("challenge puzzle --count 5000 --seed 1 --json").out.splitlines()
    stars = [json.loads(puzzle)["stars"] for puzzle in puzzles]
    bench.report("stars", ", ".join(f"{stars.count(n) / len(stars):.0%}" for n in (1, 2, 3)))


def nudge_times(bench: Bench, rules: str, seed: int) -> list[float]:
    """The seconds for each nudge in a game of six random guesses."""
    secrets = bench.bulls(f"solve list --rules {rules}").out.split()
    secret, *guesses = random.Random(seed).sample(secrets, 7)
    command = [str(bench.program), "play", "--no-save", "--rules", rules, "--secret", secret]
    with subprocess.Popen(
        [*command, "--json"],
        text=True,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as game:

        def ask(line: str) -> Any:
            assert game.stdout
            print(line, file=game.stdin, flush=True)
            return json.loads(game.stdout.readline())

        times = []
        for guess in guesses:
            ask(guess)
            # Noting each step leads on to the harder ones, until none is left.
            while True:
                start = time.perf_counter()
                step = ask(":nudge")
                times.append(time.perf_counter() - start)
                if not step["fact"]:
                    break
                ask(note_for(step))
        return times


def note_for(step: dict[str, Any]) -> str:
    """The command that takes an empty place of the notebook to the step's fact."""
    symbols = step["symbol"] * PRESSES[step["fact"]]
    return f":cell {step['position']} {symbols}" if step["position"] else f":mark {symbols}"


def nudges(bench: Bench) -> None:
    for rules in PRESETS:
        times = [seconds for seed in range(10) for seconds in nudge_times(bench, rules, seed)]
        median, slowest = statistics.median(times) * 1000, max(times) * 1000
        figures = f"median {median:.1f} ms, slowest {slowest:.1f} ms of {len(times)}"
        bench.report(f"a nudge under {rules}", figures, "100 ms", slowest <= 100)


def holds(step: dict[str, Any], secret: str) -> bool:
    if step["position"] is None:
        return bool((step["symbol"] in secret) == (step["fact"] == "present"))
    return bool((secret[step["position"] - 1] == step["symbol"]) == (step["fact"] == "at"))


def worth_of_nudges(bench: Bench) -> None:
    """In 200 positions of two to four random guesses, with only the notebook's own marks."""
    for rules in ["bulls", "mastermind"]:
        secrets = bench.bulls(f"solve list --rules {rules}").out.split()
        shares, obvious, repeats = [], 0, 0
        for seed in range(200):
            secret, *guesses = random.Random(seed).sample(secrets, 3 + seed % 3)
            line = f"play --no-save --json --rules {rules} --secret {secret}"
            replies = subprocess.run(
                [bench.program, *line.split()],
                input="\n".join([*guesses, ":notes", ":nudge", ":nudge"]),
                capture_output=True,
                text=True,
                check=False,
            ).stdout.splitlines()
            notes, step, again = map(json.loads, replies[-3:])
            if not step["fact"]:
                continue
            absent, present = set(notes["absent"]), set(notes["present"])
            left = [code for code in secrets if present <= set(code) and not absent & set(code)]
            shares.append(sum(not holds(step, code) for code in left) / len(left))
            obvious += step["reason"] in ("nothing", "no-bulls")
            repeats += again == step
        marked = shares.count(0)
        figures = (
            f"{len(shares)} rule out {statistics.mean(shares):.0%} on average; {marked} are in the "
            f"notebook, {obvious} show in one answer, and {repeats} come again"
        )
        bench.report(f"nudges under {rules}", figures, "1 in 10", marked <= len(shares) / 10)


def progress(bench: Bench) -> None:
    bench.bulls(f"archive import {write(bench, 'games.txt', simulated_games(1000))}", home="stats")
    first, again = (bench.bulls("archive stats", n, home="stats").seconds for n in (1, 5))
    bench.report("stats of 1,000 games", f"{first:.2f} s, then {again:.3f} s", "1 s", again <= 1)
