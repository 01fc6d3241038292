"""The table of least totals and worst cases of whole games, and the page that shows it."""

import math
import sys
from dataclasses import dataclass
from pathlib import Path

from rows import NOTHING, PROVENANCE, Row, read_table, replace_file, write_table

PUBLISHED = Path(__file__).resolve().parents[2] / "tests" / "data" / "published.tsv"
COLUMNS = ["rules", "secrets", "total", "worst", "at_worst", *PROVENANCE]
# For each length, the most symbols whose proof takes an hour or less.
MOST_SYMBOLS = {
    "": {2: 12, 3: 12, 4: 12, 5: 7, 6: 5, 7: 3},
    "-distinct": {2: 12, 3: 12, 4: 12, 5: 9, 6: 6},
}
TITLES = {"": "With repeats", "-distinct": "Without repeats"}
OPENING = """\
# Least totals and worst cases

Every figure here is proved. Any legal secret may be guessed, and no code with an empty hole.
`scripts/prove --totals` [makes this page](proofs.md#repeating-the-proofs) and
[totals.tsv](totals.tsv), which has the builds and the times.

| Column | Meaning |
|---|---|
| Total, mean | The fewest guesses that find every secret, summed and on average |
| Worst | The fewest guesses that are always enough |
| At worst | The fewest secrets that need so many, by a strategy whose total may be higher |
| Published by | Who gave the figure before us. Where it is empty, we found none. |
| Checked | Whether [the checker](checker.md) has confirmed the total. It checks no worst case. |

`super`, which is `5x8`, has [a proof of its own](proofs.md#super-mastermind)."""
HEADER = """\
| Length | Symbols | Secrets | Total | Mean | Worst | At worst | Published by | Checked |
|--:|--:|--:|--:|--:|--:|--:|---|---|"""


@dataclass(kw_only=True)
class Game(Row):
    length: int
    symbols: int
    suffix: str
    worst: int = 0
    at_worst: int = 0

    @property
    def is_proved(self) -> bool:
        return self.commit != NOTHING

    @property
    def total(self) -> int:
        return self.lower


def all_games() -> list[Game]:
    return [
        Game(
            rules=f"{length}x{symbols}{suffix}",
            turns=[],
            secrets=math.perm(symbols, length) if suffix else symbols**length,
            lower=0,
            length=length,
            symbols=symbols,
            suffix=suffix,
        )
        for suffix, lengths in MOST_SYMBOLS.items()
        for length, most in lengths.items()
        for symbols in range(length if suffix else 2, most + 1)
    ]


def credits(game: Game, published: list[dict[str, str]]) -> str:
    theirs = [row for row in published if row["rules"] == game.rules]
    for row in theirs:
        if getattr(game, row["figure"]) != int(row["value"]):
            sys.exit(f"{game.rules}: our {row['figure']} is not that of {row['source']}")
    return "; ".join(f"{row['source']} ({row['figure'].replace('_', ' ')})" for row in theirs)


class Totals:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "totals.tsv"
        self.games = all_games()
        unread = {(game.rules, game.secrets): game for game in self.games}
        for cells in read_table(self.path):
            game = unread.pop((cells["rules"], int(cells["secrets"])), None)
            if game is None:
                raise ValueError(f"{self.path}: the row of {cells['rules']} is wrong or repeated")
            game.lower = int(cells["total"])
            game.worst, game.at_worst = int(cells["worst"]), int(cells["at_worst"])
            game.read_provenance(cells)

    @property
    def rows(self) -> list[Game]:
        return [game for game in self.games if game.is_proved]

    def save(self) -> None:
        page = self.page()
        write_table(self.path, COLUMNS, self.rows)
        replace_file(self.folder / "totals.md", page)

    def page(self) -> str:
        published = read_table(PUBLISHED)
        lines = [OPENING]
        for suffix, title in TITLES.items():
            lines.append(f"\n## {title}\n\n{HEADER}")
            lines += [
                f"| {game.length} | {game.symbols} | {game.secrets} | {game.total} "
                f"| {game.total / game.secrets:.4f} | {game.worst} | {game.at_worst} "
                f"| {credits(game, published)} | {'yes' if game.is_checked else 'no'} |"
                for game in self.rows
                if game.suffix == suffix
            ]
        return "\n".join(lines) + "\n"
