"""Proves the least total of a game with repeats part by part, and keeps a table of the results."""

import argparse
import os
from pathlib import Path

from runner import Runner
from table import Table

ROOT = Path(__file__).resolve().parents[2]


def print_claim(table: Table) -> None:
    print("opening\tlower\tbest\tstate\topen parts")
    for opening in table.best_first():
        open_parts = [part.answer for part in reversed(opening.parts) if not part.is_exact]
        is_refuted = table.upper is not None and opening.lower >= table.upper
        state = "exact" if not open_parts else "refuted" if is_refuted else "open"
        listed = " ".join(open_parts) if state == "open" else "-"
        print(opening.guess, opening.lower, opening.upper or "-", state, listed, sep="\t")
    hours = sum(part.cpu_seconds for part in table.parts) / 3600
    if table.lower == table.upper:
        print(f"Proved: the least total is {table.lower}. It took {hours:.1f} hours of CPU.")
    else:
        best = f", and the best found is {table.upper}" if table.upper else ""
        print(
            f"Not proved: no total is below {table.lower}{best}. {hours:.1f} hours of CPU so far."
        )


def print_best_strategy(table: Table) -> None:
    """In the braces format, whose symbols run from A."""
    best = table.best_first()[0]
    branches = ",".join(
        f"{part.answer.replace(',', '')}:{table.strategy_path(part).read_text().strip()}"
        for part in best.parts
    )
    guess = best.guess.translate(str.maketrans("123456789", "ABCDEFGHI"))
    print(f"{{{guess}:{{{branches}}}}}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/prove", description=__doc__)
    parser.add_argument("--table", type=Path, default=ROOT / "docs/super", metavar="FOLDER")
    parser.add_argument("--length", type=int, default=5, choices=range(2, 10), metavar="N")
    parser.add_argument("--symbols", type=int, default=8, choices=range(2, 10), metavar="N")
    verbs = parser.add_subparsers(dest="verb", required=True)
    verbs.add_parser("claim", help="add up the table, and say what is still open")
    verbs.add_parser("strategy", help="print the best strategy, for `bulls solve verify`")
    run = verbs.add_parser("run", help="prove open parts until none is left")
    run.add_argument("program", type=Path, metavar="PATH_TO_BULLS")
    run.add_argument("--commit", required=True, help="the commit that the program was built from")
    run.add_argument("--work", type=Path, default=ROOT / "build/proof", metavar="FOLDER")
    run.add_argument("--threads", default="1", metavar="N")
    run.add_argument("--memory", default="4G", metavar="SIZE")
    options = parser.parse_args()

    table = Table(options.table, options.length, options.symbols)
    if options.verb == "strategy":
        print_best_strategy(table)
        return
    if options.verb == "run":
        os.nice(19)
        solver_options = ["--threads", options.threads, "--memory", options.memory]
        Runner(table, options.program, options.commit, options.work, solver_options).run()
    print_claim(table)


if __name__ == "__main__":
    main()
