"""Proves the least total of `super` part by part, or those of smaller games, and keeps a table."""

import argparse
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from parts import Parts
from program import Program
from rows import Row
from runner import check_rows, checkpoint_of, prove_games, prove_parts, prove_parts_again
from totals import Totals

ROOT = Path(__file__).resolve().parents[2]
MOST_NAMED = 10


def print_provenance(rows: Sequence[Row]) -> None:
    builds = ", ".join(sorted({row.commit for row in rows}))
    hours = sum(row.cpu_seconds for row in rows) / 3600
    print(f"The solver's {len(rows)} rows took {hours:.1f} hours of CPU. Builds: {builds}.")
    unchecked = [row.name for row in rows if not row.is_checked]
    hours = sum(row.check_seconds for row in rows) / 3600
    left = f" Not yet: {' '.join(unchecked)}." if 0 < len(unchecked) <= MOST_NAMED else ""
    print(f"The checker has confirmed {len(rows) - len(unchecked)}, in {hours:.1f} hours.{left}")


def print_claim(table: Parts) -> None:
    print("opening\tlower\tbest\tstate\topen parts")
    for opening in table.best_first():
        open_parts = [part.answer for part in reversed(opening.parts) if not part.is_exact]
        is_refuted = table.upper is not None and opening.lower >= table.upper
        state = "exact" if not open_parts else "refuted" if is_refuted else "open"
        listed = " ".join(open_parts) if state == "open" else "-"
        print(opening.guess, opening.lower, opening.upper or "-", state, listed, sep="\t")
    if table.rows:
        print_provenance(table.rows)
    if table.lower == table.upper:
        print(f"Proved: the least total is {table.lower}.")
    else:
        best = f", and the best found is {table.upper}" if table.upper else ""
        print(f"Not proved: no total is below {table.lower}{best}.")


def print_best_strategy(table: Parts) -> None:
    """In the braces format, whose symbols run from A."""
    best = table.best_first()[0]
    branches = ",".join(
        f"{part.answer.replace(',', '')}:{table.strategy_path(part).read_text().strip()}"
        for part in best.parts
    )
    guess = best.guess.translate(str.maketrans("123456789", "ABCDEFGHI"))
    print(f"{{{guess}:{{{branches}}}}}")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/prove", description=__doc__)
    parser.add_argument("--totals", action="store_true", help="the table of smaller games")
    parser.add_argument("--table", type=Path, metavar="FOLDER", help="where the table is kept")
    parser.add_argument("--length", type=int, default=5, choices=range(2, 10), metavar="N")
    parser.add_argument("--symbols", type=int, default=8, choices=range(2, 10), metavar="N")
    verbs = parser.add_subparsers(dest="verb", required=True)
    verbs.add_parser("claim", help="add up the table, and say what is still open")
    verbs.add_parser("strategy", help="print the best strategy, for `bulls solve verify`")
    for name, purpose in {
        "run": "prove what is open until nothing is left",
        "again": "prove again the rows that come from other builds",
        "check": "confirm the rows with `bulls solve check`",
    }.items():
        verb = verbs.add_parser(name, help=purpose)
        verb.add_argument("program", type=Path, metavar="PATH_TO_BULLS")
        verb.add_argument("--commit", help="for a program that does not know its own")
        verb.add_argument("--work", type=Path, default=ROOT / "build/proof", metavar="FOLDER")
        verb.add_argument("--threads", default="1", metavar="N")
        verb.add_argument("--memory", default="4G", metavar="SIZE")
        verb.set_defaults(most_secrets=sys.maxsize)
        verb.add_argument("--most-secrets", type=int, metavar="N", help="leave larger rows alone")
        if name == "check":
            verb.add_argument("--again", action="store_true", help="those of other builds too")
    options = parser.parse_args()
    if options.totals and options.verb == "strategy":
        parser.error("the table of totals keeps no strategies")
    if options.verb == "run" and options.most_secrets < sys.maxsize and not options.totals:
        parser.error("a proof by parts needs them all, so --most-secrets needs --totals here")
    return options


def work_on(table: Parts | Totals, options: argparse.Namespace) -> None:
    os.nice(19)
    resources = ["--threads", options.threads, "--memory", options.memory]
    # Two runs may go on at once if they write to different tables.
    work = options.work / table.path.stem
    # The time lies beside the checkpoints, so that it goes with them to another machine.
    cpu_path = partial(checkpoint_of, table, kind=f"{options.verb}.cpu")
    program = Program(options.program, work, cpu_path, resources, options.commit)

    def is_wanted(row: Row) -> bool:
        if row.secrets > options.most_secrets:
            return False
        if options.verb == "check":
            return not row.is_checked or (options.again and row.checked != program.commit)
        return row.commit != program.commit

    if options.verb == "check":
        check_rows(program, table, list(filter(is_wanted, table.rows)))
    elif isinstance(table, Totals):
        games = [game for game in table.games if game.is_proved == (options.verb == "again")]
        prove_games(program, table, list(filter(is_wanted, games)))
    elif options.verb == "again":
        prove_parts_again(program, table, list(filter(is_wanted, table.rows)))
    else:
        prove_parts(program, table)


def main() -> None:
    options = parse_options()
    table: Parts | Totals = (
        Totals(options.table or ROOT / "docs")
        if options.totals
        else Parts(options.table or ROOT / "docs/super", options.length, options.symbols)
    )
    if "program" in options:
        work_on(table, options)
    if isinstance(table, Totals):
        print_provenance(table.rows)
    elif options.verb == "strategy":
        print_best_strategy(table)
    else:
        print_claim(table)


if __name__ == "__main__":
    main()
