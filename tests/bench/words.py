"""Wordle from a given opening, beside Alex Selby's solver and on his lists."""

import json

from measure import Bench

PUBLISHED = {"salet": 7920, "reast": 7923, "crate": 7926, "slate": 7928}


def openings(bench: Bench) -> None:
    if bench.wordle is None:
        return
    secrets, guesses = (
        str(bench.wordle.parent / f"wordlist_orig_{name}") for name in ["hidden", "all"]
    )
    game = "solve tree --summary --json --rules words5 --answers colours --tries 6 --threads 1"
    lists = ["--words", secrets, "--guess-words", guesses]
    for word, total in PUBLISHED.items():
        ours = bench.run([str(bench.program), *game.split(), *lists, "--opening", word])
        peer = [str(bench.wordle), "-a", guesses, "-h", secrets, "-c1", "-w", word]
        theirs = bench.run(peer, bench.scratch)
        found, ratio = json.loads(ours.out)["total"], theirs.cpu_seconds / ours.cpu_seconds
        figures = f"{ours.cpu_seconds:6.2f} s, the peer {theirs.cpu_seconds:.2f} s = {ratio:.2f}x"
        bench.report(f"{word}, total {found}", figures, "5x", found == total and ratio >= 5)
