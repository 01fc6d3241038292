"""Work that was slow in release 1.2, beside that release if `--release` names it."""

import dataclasses
import json
import random
import string
from collections.abc import Callable, Iterator
from pathlib import Path

from games import simulated_games, write
from measure import Bench, Run

MOST_MIB = 160


def made_up_words(count: int, length: int, seed: int = 0) -> list[str]:
    dice = random.Random(seed)
    words: dict[str, None] = {}
    while len(words) < count:
        words["".join(dice.choices(string.ascii_lowercase, k=length))] = None
    return list(words)


def players_table(count: int) -> list[str]:
    rows = (f"{number},pupil {number},1234,4,0\n" for number in range(count))
    return ["game,player,guess,bulls,cows\n", *rows]


def both(bench: Bench) -> Iterator[Bench]:
    """This program and then the release, each with saved games of its own."""
    yield bench
    if bench.release:
        (bench.scratch / "release").mkdir(exist_ok=True)
        yield dataclasses.replace(bench, program=bench.release, scratch=bench.scratch / "release")


def compare(bench: Bench, work: str, least_ratio: float, run: Callable[[Bench], Run]) -> None:
    now, *before = (run(each).cpu_seconds for each in both(bench))
    if not before:
        bench.report(work, f"{now:.2f} s of CPU")
        return
    ratio = before[0] / now
    figures = f"{now:.2f} s of CPU, and {before[0]:.2f} in the release: {ratio:.1f} times as fast"
    bench.report(work, figures, f"{least_ratio} times", ratio >= least_ratio)


def shell(bench: Bench, script: str, home: str) -> Run:
    return bench.run(["sh", "-c", script.replace("bulls ", f"'{bench.program}' ")], home=home)


def saved_games(bench: Bench) -> None:
    times = []
    for count in (1_000, 10_000):
        home = f"players {count}"
        bench.bulls(
            f"archive import {write(bench, 'players.csv', players_table(count))}", home=home
        )
        times.append(bench.bulls("archive players", home=home).cpu_seconds)
    figures = f"{times[0]:.3f} s for 1,000, and {times[1]:.3f} s for 10,000"
    bench.report("archive players", figures, "linear", times[1] <= 12 * times[0])

    games = write(bench, "games.txt", simulated_games(10_000))

    def first_statistics(each: Bench) -> Run:
        each.bulls(f"archive import {games}", home="many")
        return each.bulls("archive stats", home="many")

    compare(bench, "first stats of 10,000 games", 3, first_statistics)

    def games_with_own_lists(each: Bench) -> Run:
        for seed in range(100):
            path = write(each, "list.txt", ["\n".join(made_up_words(20_000, 5, seed))])
            shell(each, f"echo :giveup | bulls play --rules words5 --words {path}", "lists")
        return each.bulls("archive games", home="lists")

    compare(bench, "archive games, with 100 lists", 10, games_with_own_lists)


def advice(bench: Bench) -> None:
    game = "# bulls game 1\nrules: 5x9\nsecret: 98765\n11223\n34456\n67789\n98765\n"
    one, six = (
        bench.bulls(f"analyze --time 1 {write(bench, 'copies.txt', [game] * copies)}").cpu_seconds
        for copies in (1, 6)
    )
    bench.report("six copies of a hard game", f"{six / one:.2f} times one", "1.5", six <= 1.5 * one)

    totals = Path(__file__).resolve().parents[2] / "docs/totals.tsv"
    names = [line.split()[0] for line in totals.read_text().splitlines()[1:]]
    openings = [bench.bulls(f"solve --json --rules {name}") for name in names]
    exact = sum(json.loads(run.out)["exact"] for run in openings)
    slowest = max(run.cpu_seconds for run in openings)
    figures = f"{exact} of {len(names)} are exact, and the slowest takes {slowest:.2f} s"
    bench.report("openings of docs/totals.md", figures, "all", exact == len(names))

    flags = "--free-guesses --tries 7"
    line = f"solve referee {flags} --games --json --sample 200 --threads 1 --"
    games = bench.bulls(f"{line} {bench.program} solve bot {flags}").out.splitlines()
    longest = max(game["guesses"] * game["slowest_ms"] for game in map(json.loads, games))
    bench.report("Codeforces 753C", f"no game over {longest:.0f} ms", "500 ms", longest <= 500)


def words_and_memory(bench: Bench) -> None:
    puzzle = "challenge puzzle --rules words5 --stars 1 --seed 1"
    compare(bench, "a one-star word puzzle", 5, lambda each: shell(each, f"bulls {puzzle}", "home"))
    path = write(bench, "long.txt", ["\n".join(made_up_words(1 << 20, 7))])
    line = f"solve list --count --rules words7 --words {path}"
    compare(bench, "a list of 2^20 words", 3, lambda each: each.bulls(line))

    turns = "11223344=1,3 55667788=1,3"
    for work, script in [
        ("solve facts", f"bulls solve facts --rules 8x8 {turns}"),
        ("facts with no turn", "bulls solve facts --rules 8x8"),
        (":nudge", "printf '11223344\\n:nudge\\n' | bulls play --rules 8x8 --secret 12345678"),
        ("a turn of --evil", "echo 11223344 | bulls play --rules 8x8 --evil"),
    ]:
        peak = bench.scratch / "peak"
        shell(bench, script.replace("bulls ", f"env time -qf %M -o {peak} bulls "), "home")
        mib = int(peak.read_text()) / 1024
        bench.report(f"{work} under 8x8", f"{mib:.0f} MiB", f"{MOST_MIB} MiB", mib <= MOST_MIB)


def all_gaps(bench: Bench) -> None:
    saved_games(bench)
    advice(bench)
    words_and_memory(bench)
