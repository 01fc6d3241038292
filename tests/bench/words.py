"""Wordle from a given opening, beside Alex Selby's solver and on his lists."""

import json
import random
import re
from statistics import median

from measure import Bench, Run

PUBLISHED = {"salet": 7920, "reast": 7923, "crate": 7926, "slate": 7928}
PUBLISHED_HARD = {"salet": 8122, "least": 8127, "crate": 8143, "crane": 8155}
# These were drawn at random from his secrets, once the tuning was over.
DRAWN = ["handy", "bleep", "drove", "class", "plier", "wager"]
NO_STRATEGY = 1_000_000_000  # As his solver writes it.
GAME = "solve tree --summary --json --rules words5 --answers colours"


def lists_of(bench: Bench) -> tuple[str, str]:
    folder = bench.wordle.parent if bench.wordle else bench.scratch
    return str(folder / "wordlist_orig_hidden"), str(folder / "wordlist_orig_all")


def solve(bench: Bench, options: str) -> tuple[int, Run]:
    secrets, guesses = lists_of(bench)
    lists = ["--words", secrets, "--guess-words", guesses]
    run = bench.run([str(bench.program), *f"{GAME} {options}".split(), *lists])
    if run.status == 1 and "no strategy" in run.err:
        return NO_STRATEGY, run
    return json.loads(run.out)["total"], run


def compare(bench: Bench, word: str, published: int | None, is_hard: bool, target: int) -> None:
    found, ours = solve(bench, f"--tries 6 --threads 1 --opening {word}" + " --hard" * is_hard)
    secrets, guesses = lists_of(bench)
    peer = [str(bench.wordle), *["-H"] * is_hard, "-a", guesses, "-h", secrets, "-c1", "-w", word]
    theirs = bench.run(peer, bench.scratch)
    (his,) = map(int, re.findall(r"first guess score = (\d+)", theirs.out))
    ratio = theirs.cpu_seconds / ours.cpu_seconds
    figures = f"{ours.cpu_seconds:6.2f} s, the peer {theirs.cpu_seconds:.2f} s = {ratio:.2f}x"
    result = "no strategy" if found == NO_STRATEGY else f"total {found}"
    met = found == his == (published or his) and ratio >= target
    bench.report(f"{word}{', hard' * is_hard}, {result}", figures, f"{target}x", met)


def openings(bench: Bench) -> None:
    for word, total in PUBLISHED.items() if bench.wordle else ():
        compare(bench, word, total, is_hard=False, target=5)


def hard_openings(bench: Bench) -> None:
    for word in [*PUBLISHED_HARD, *DRAWN] if bench.wordle else ():
        compare(bench, word, PUBLISHED_HARD.get(word), is_hard=True, target=10)


def whole_proofs(bench: Bench) -> None:
    least = {"--tries 6": 7920, "--tries 6 --hard": 8122, "--tries 5 --hard": 8206}
    for options, total in least.items() if bench.wordle else ():
        found, run = solve(bench, f"--threads 2 {options}")
        figures = f"{run.seconds:6.0f} s, {run.cpu_seconds:.0f} s of CPU, total {found}"
        bench.report(f"Wordle {options}", figures, str(total), found == total)


def grades(bench: Bench) -> None:
    """A game from each of some first words, drawn at random from the built-in secrets."""
    program = str(bench.program)
    secrets = bench.run([program, "solve", "list", "--rules", "wordle"]).out.split()
    dice = random.Random(1)
    for level in ("", "--hard"):
        command = [program, *f"analyze --rules wordle --json {level}".split()]
        runs = [bench.run([*command, *dice.sample(secrets, 2)]) for _ in range(12)]
        exact = sum(json.loads(run.out)["exact"] for run in runs)
        times = [run.seconds for run in runs]
        figures = f"median {median(times):.1f} s, slowest {max(times):.1f} s, {exact} exact"
        bench.report(f"Wordle grades {level}", figures, "all exact", exact == len(runs))
