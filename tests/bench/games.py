"""Saved games and analysis, at two sizes."""

import datetime
import json
import random
import statistics
from pathlib import Path

from measure import Bench, table


def simulated_games(count: int) -> list[str]:
    """Games of a player who makes two blind guesses, then mostly ones that could be the secret."""
    dice = random.Random(1)
    codes = [f"{number:04}" for number in range(10000) if len(set(f"{number:04}")) == 4]
    symbols = {code: frozenset(code) for code in codes}

    def answer(a: str, b: str) -> tuple[int, int]:
        return sum(map(str.__eq__, a, b)), len(symbols[a] & symbols[b])

    games = []
    for _ in range(count):
        secret = dice.choice(codes)
        possible = codes
        guesses: list[str] = []
        while secret not in guesses:
            blind = len(guesses) < 2 or dice.random() < 0.25
            guess = dice.choice(codes if blind else possible)
            seen = answer(guess, secret)
            possible = [code for code in possible if answer(guess, code) == seen]
            guesses.append(guess)
        games.append(f"# bulls game 1\nsecret: {secret}\n" + "\n".join(guesses) + "\n")
    return games


def write(bench: Bench, name: str, games: list[str]) -> Path:
    path = bench.scratch / name
    path.write_text("".join(games))
    return path


def dailies(bench: Bench, count: int) -> list[str]:
    """Games that were given up, which is the only way to learn a daily secret without solving."""
    for number in range(1, count + 1):
        bench.run(["sh", "-c", f"echo :giveup | '{bench.program}' archive play {number}"])
    # With a selection it writes plain game files, and no backup whose checksum would not fit.
    export = bench.bulls("archive export --mode archive").out
    export = export.replace("mode: archive", "mode: daily")
    return ["# bulls game 1" + game for game in export.split("# bulls game 1")[1:]]


def storage(bench: Bench) -> None:
    past = dailies(bench, 365)
    models = simulated_games(100)
    dice = random.Random(2)
    figures: dict[str, list[float]] = {}
    for count in (1_000, 10_000, 100_000):
        games = list(past)
        for i in range(count - len(past)):
            started = datetime.datetime(2025, 1, 1) + datetime.timedelta(minutes=i)
            keys = f"id: {dice.getrandbits(128):032x}\nstarted: {started.isoformat()}Z\nsecret"
            games.append(models[i % len(models)].replace("secret", keys))
        path = write(bench, "export.txt", games)
        for line, repeats in [
            (f"archive import {path}", 1),
            ("archive export", 3),
            ("daily", 21),
            ("daily stats", 21),
        ]:
            run = bench.bulls(line, repeats, home=f"home-{count}")
            figures.setdefault(" ".join(line.split()[:2]), []).append(run.seconds)
    for work, (small, middle, large) in figures.items():
        text = f"1k {small:.4f} s, 10k {middle:.4f} s, 100k {large:.4f} s"
        if work.startswith("daily"):
            bench.report(work, f"{text} = {large / small:.2f}x", "2x", large <= 2 * small)
        else:
            growth = large / middle
            bench.report(work, f"{text} = {growth:.1f}x for 10x", "linear", growth <= 13)


def reading(bench: Bench) -> None:
    few = write(bench, "few.txt", simulated_games(200))
    bench.bulls(f"archive import {few}", home="reading")
    export = write(bench, "export.txt", [bench.bulls("archive export", home="reading").out] * 1500)
    comments = write(bench, "comments.txt", ["# A remark.\n" * 8_000_000, "1234 4 0\n"])
    for work, path in [("parse an export", export), ("skip comments", comments)]:
        speed = path.stat().st_size / 1e6 / bench.bulls(f"analyze --parse {path}", 3).seconds
        bench.report(work, f"{speed:.0f} MB/s", "50 MB/s", speed >= 50)

    tree = bench.bulls("solve tree --strategy first --rules 6x8", 3)
    verify = bench.bulls(f"solve verify {write(bench, 'tree.txt', [tree.out])}", 3)
    ratio = verify.seconds / tree.seconds
    figures = f"{verify.seconds:.2f} s = {ratio:.2f}x writing it"
    bench.report(f"verify a tree of {len(tree.out) / 1e6:.0f} MB", figures, "3x", ratio <= 3)


def analysis(bench: Bench) -> None:
    rows = table("moves.tsv")
    times = []
    right = True
    for number in sorted({row["game"] for row in rows}):
        moves = [row for row in rows if row["game"] == number]
        text = f"rules: {moves[0]['rules']}\n"
        path = write(bench, "game.txt", [text, *(f"{m['guess']}={m['answer']}\n" for m in moves)])
        run = bench.bulls(f"analyze --json {path}")
        times.append(run.seconds)
        for found, listed in zip(json.loads(run.out)["moves"], moves, strict=True):
            right &= found["exact"] and found["move_total"] == int(listed["move_total"])
    median = statistics.median(times)
    met = right and median < 0.25 and max(times) < 2
    figures = f"median {median:.3f} s, slowest {max(times):.3f} s"
    bench.report("analyse the listed games", figures, "exact, 0.25 s, 2 s", met)

    games = simulated_games(10_000)
    few = bench.bulls(f"analyze {write(bench, 'few.txt', games[:1000])}")
    many = bench.bulls(f"analyze {write(bench, 'many.txt', games)}")
    ratio = many.seconds / few.seconds
    figures = f"1k {few.seconds:.2f} s, 10k {many.seconds:.2f} s = {ratio:.1f}x"
    bench.report("analyse many games", f"{figures}, {many.peak_mib:.0f} MiB", "10x", ratio <= 10)
