"""Writes docs/totals.md to standard output, proving every figure in it."""

import argparse
import csv
import json
import subprocess
import sys
from pathlib import Path

PUBLISHED = Path(__file__).resolve().parents[1] / "tests" / "data" / "published.tsv"
# For each length, the most symbols whose proofs take two cores about a minute or less.
MOST_SYMBOLS = {
    "": {2: 12, 3: 12, 4: 10, 5: 7, 6: 4, 7: 3},
    "-distinct": {2: 12, 3: 12, 4: 11, 5: 8, 6: 6},
}
TITLES = {"": "With repeats", "-distinct": "Without repeats"}
OPENING = """\
# Least totals and worst cases

`scripts/generate totals` makes this page, and proves every figure in it. Any legal secret may be
guessed.

| Column | Meaning |
|---|---|
| Total, mean | The fewest guesses that find every secret, summed and on average |
| Worst | The fewest guesses that are always enough |
| At worst | The fewest secrets that need so many, by a strategy whose total may be higher |
| Published by | Who gave the figure before us. Where it is empty, we found none. |

`super`, which is `5x8`, takes hours and has [a proof of its own](proofs.md#super-mastermind)."""
HEADER = """\
| Length | Symbols | Secrets | Total | Mean | Worst | At worst | Published by |
|--:|--:|--:|--:|--:|--:|--:|---|"""


def prove(bulls: str, rules: str, objective: str) -> dict[str, float]:
    line = f"solve tree --summary --json --no-book --rules {rules} --objective {objective}"
    done = subprocess.run([bulls, *line.split()], stdout=subprocess.PIPE, check=True)
    result: dict[str, float] = json.loads(done.stdout)
    if not result["exact"]:
        sys.exit(f"{rules}: the {objective} was not proved")
    return result


def credits(rules: str, figures: dict[str, float], published: list[dict[str, str]]) -> str:
    theirs = [row for row in published if row["rules"] == rules]
    for row in theirs:
        if figures[row["figure"]] != int(row["value"]):
            sys.exit(f"{rules}: our {row['figure']} is not that of {row['source']}")
    return "; ".join(f"{row['source']} ({row['figure'].replace('_', ' ')})" for row in theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bulls", metavar="PATH")
    parser.add_argument("--most-secrets", type=int, default=sys.maxsize, metavar="N")
    options = parser.parse_args()
    published = list(csv.DictReader(PUBLISHED.read_text().splitlines(), delimiter="\t"))
    print(OPENING)
    for suffix, lengths in MOST_SYMBOLS.items():
        print(f"\n## {TITLES[suffix]}\n\n{HEADER}")
        for length, most in lengths.items():
            for symbols in range(length if suffix else 2, most + 1):
                if symbols**length > options.most_secrets:
                    break
                rules = f"{length}x{symbols}{suffix}"
                least = prove(options.bulls, rules, "total")
                worst = prove(options.bulls, rules, "worst")
                figures = {key: least[key] for key in ("secrets", "total", "mean")}
                figures |= {key: worst[key] for key in ("worst", "at_worst")}
                row = "| {} | {} | {secrets} | {total} | {mean:.4f} | {worst} | {at_worst} | {} |"
                credit = credits(rules, figures, published)
                print(row.format(length, symbols, credit, **figures), flush=True)


if __name__ == "__main__":
    main()
