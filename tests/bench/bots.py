"""The solver as a bot: against the clock, under large rules, and in a contest."""

import json
import math
import random
from collections import Counter
from typing import Any

from coach import turn_of
from games import write
from measure import Bench


def play(bench: Bench, rules: str, games: int, both: str, bot: str) -> dict[str, Any]:
    judge = f"solve referee --json --threads 2 --reuse --rules {rules} --sample {games} {both}"
    run = bench.bulls(f"{judge} -- {bench.program} solve bot --threads 1 --reuse {both} {bot}")
    return dict(json.loads(run.out))


def variance_of_mean(card: dict[str, Any]) -> float:
    spread = sum(n * (int(k) - card["mean"]) ** 2 for k, n in card["distribution"].items())
    return float(spread / card["games"] ** 2)


def contest(bench: Bench) -> None:
    total = variance = slowest = 0.0
    for length in range(1, 11):
        card = play(bench, f"{length}x10-distinct-nozero", 400, "--protocol codingame", "")
        games = 1 if length == 1 else 5
        total += games * card["mean"]
        variance += games**2 * variance_of_mean(card) if length > 2 else 0
        slowest = max(slowest, card["move_ms"]["p99"])
        bench.report(f"  length {length}", f"{card['mean']:.3f}, {card['move_ms']}")
    bench.report("CodinGame", f"{total:.1f} +- {math.sqrt(variance):.1f}", "311", total <= 311)
    bench.report("  99% of replies", f"{slowest:.1f} ms", "50 ms", slowest <= 50)


def large_rules(bench: Bench) -> None:
    for rules, seconds, games, most in [
        ("10x6", 0.04, 200, 7.5),
        ("8x12", 0.1, 40, math.inf),
        ("10x10", 0.1, 40, math.inf),
        ("10x36", 0.1, 40, math.inf),
    ]:
        card = play(bench, rules, games, "", f"--rules {rules} --time {seconds}")
        times = card["move_ms"]
        figures = f"mean {card['mean']:.2f}, p99 {times['p99']:.0f} ms, most {times['max']:.0f} ms"
        met = card["mean"] < most and times["p99"] <= 1100 * seconds + 10
        bench.report(
            f"{rules} at {seconds} s",
            figures,
            "in time" if most == math.inf else f"under {most}",
            met,
        )
    bot = f"{bench.program} solve bot --rules 10x36 --time 0.1"
    peak = bench.bulls(f"solve referee --rules 10x36 --sample 2 -- {bot}").peak_mib
    bench.report("  memory under 10x36", f"{peak:.0f} MiB", "1 GiB", peak < 1024)


def deadlines(bench: Bench) -> None:
    easy = write(bench, "easy.txt", ["rules: 8x8\n11223344 GY....YY\n"])
    for line, seconds in [
        ("solve --rules 10x10-distinct-nozero 1023456789=2,8", 0.02),
        (f"analyze {easy}", 0.1),
        ("solve rank --rules 8x8", 2),
    ]:
        took = bench.bulls(f"{line} --threads 1 --time {seconds}", 3).seconds
        limit = 1.1 * seconds + 0.01
        bench.report(line[:32], f"{took:.3f} s", f"{limit:.3f} s", took <= limit)
    for options in ["8x8 --time 1", "5x27 --strategy entropy --time 0.3"]:
        took = bench.bulls(f"solve tree --summary --threads 1 --rules {options}").seconds
        bench.report(f"tree {options}"[:32], f"{took:.1f} s")


def turn_in_colours(secret: list[str], guess: list[str]) -> str:
    pairs = list(zip(secret, guess, strict=True))
    spare = Counter(hidden for hidden, tried in pairs if hidden != tried)
    colours = ""
    for hidden, tried in pairs:
        colours += "G" if hidden == tried else "Y" if spare[tried] > 0 else "."
        spare[tried] -= hidden != tried
    return f"{''.join(guess)}={colours}"


def random_deadlines(bench: Bench) -> None:
    dice = random.Random(1)
    shapes = [(4, 36), (5, 27), (6, 10), (7, 10), (8, 12), (10, 10), (10, 36)]
    options = ["", "--easy", "--hard", "--free-guesses", "--strategy entropy"]
    late = 0
    for _ in range(300):
        length, symbols = dice.choice(shapes)
        secret, *guesses = (
            dice.choices("0123456789abcdefghijklmnopqrstuvwxyz"[:symbols], k=length)
            for _ in range(1 + dice.randint(0, length))
        )
        seconds = dice.choice([0.01, 0.05, 0.15])
        option = dice.choice(options)
        write_turn = turn_in_colours if option == "--easy" else turn_of
        turns = " ".join(write_turn(secret, guess) for guess in guesses)
        line = f"solve --threads 1 --rules {length}x{symbols} {option} {turns}"
        run = bench.run([str(bench.program), *line.split(), "--time", str(seconds)])
        if run.status != 0 or run.seconds > 1.1 * seconds + 0.01:
            late += 1
            bench.report(f"  {run.seconds:.3f} s for {seconds}", line)
    bench.report("300 random positions", f"{late} late", "none", late == 0)


def reuse(bench: Bench) -> None:
    apart, reused = (
        bench.bulls(f"solve referee --threads 2 {flag} -- {bench.program} solve bot {flag}").seconds
        for flag in ("", "--reuse")
    )
    figures = f"{reused:.2f} s = {apart / reused:.1f}x"
    bench.report("referee --reuse", figures, "10x", apart >= 10 * reused)
