"""Times bulls, beside its peers if their executables are given. Exits 1 if a target is missed."""

import argparse
import sys
import tempfile
from pathlib import Path

import board
import bots
import building
import challenges
import coach
import games
import gaps
import long_proofs
import processes
import solving
import survey
import words
from measure import Bench

PARTS = {
    "start": solving.start_up,
    "keys": board.keys,
    "proofs": solving.proofs,
    "speed": long_proofs.middling,
    "parts": long_proofs.large_parts,
    "threads": long_proofs.two_threads,
    "checker": long_proofs.checker,
    "published": long_proofs.published,
    "trees": solving.trees,
    "large": solving.large_rules,
    "words": words.openings,
    "hard": words.hard_openings,
    "wordle": words.whole_proofs,
    "grades": words.grades,
    "super": solving.best_super,
    "storage": games.storage,
    "reading": games.reading,
    "analysis": games.analysis,
    "coach": coach.deduction,
    "stats": coach.progress,
    "referee": processes.referee,
    "reuse": bots.reuse,
    "deadlines": bots.deadlines,
    "late": bots.random_deadlines,
    "bots": bots.large_rules,
    "contest": bots.contest,
    "results": challenges.results,
    "jobs": processes.jobs,
    "gaps": gaps.all_gaps,
    "survey": survey.every_command,
    "build": building.fresh_build,
}


def existing(path: str) -> Path:
    if not Path(path).is_file():
        raise argparse.ArgumentTypeError(f"no such file: {path}")
    return Path(path).resolve()


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {' '.join(PARTS)}")
    parser.add_argument("--bulls", type=existing, required=True, metavar="PATH")
    parser.add_argument("--mmstrat", type=existing, metavar="PATH")
    parser.add_argument("--release", type=existing, metavar="PATH", help="an earlier bulls")
    parser.add_argument("--release-source", type=Path, metavar="FOLDER", help="its source")
    about_wordle = "Alex Selby's solver, in the folder of its lists"
    parser.add_argument("--wordle", type=existing, metavar="PATH", help=about_wordle)
    heuristics = ["minimax", "most-parts", "entropy"]
    for name in heuristics:
        about = f"a program that, run in its own folder, builds the {name} tree for super"
        parser.add_argument(f"--{name}-peer", dest=name, type=existing, metavar="PATH", help=about)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part: {' '.join(sorted(unknown))}")

    peers = {name: path for name in heuristics if (path := getattr(options, name))}
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(
            options.bulls,
            Path(scratch),
            options.mmstrat,
            peers,
            options.release,
            options.wordle,
            options.release_source,
        )
        for part in options.parts or PARTS:
            PARTS[part](bench)
    return 1 if bench.misses else 0


if __name__ == "__main__":
    sys.exit(main())
