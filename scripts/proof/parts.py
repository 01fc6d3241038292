"""The table of what is proved about each part of each opening, and the claim that it adds up to.

A part is the set of secrets that give one answer to one opening. The total of a strategy is the
number of secrets plus the totals of its opening's parts, so bounds on the parts add up to bounds
on the whole game.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from rows import PROVENANCE, Row, read_table, write_table

COLUMNS = ["opening", "answer", "secrets", "lower", "upper", "width", *PROVENANCE]


@dataclass(kw_only=True)
class Part(Row):
    opening: str
    answer: str
    upper: int | None = None  # The total of the best strategy found.
    width: int = 0  # Of the widest search for it that was no proof.

    @property
    def is_exact(self) -> bool:
        return self.lower == self.upper


@dataclass
class Opening:
    guess: str
    secrets: int
    parts: list[Part]  # The smallest first.

    @property
    def lower(self) -> int:
        return self.secrets + sum(part.lower for part in self.parts)

    @property
    def upper(self) -> int | None:
        totals = [part.upper for part in self.parts if part.upper is not None]
        return self.secrets + sum(totals) if len(totals) == len(self.parts) else None


def repeat_patterns(length: int, most: int) -> Iterator[list[int]]:
    """Each way to write `length` as a sum of falling numbers, none above `most`."""
    if length == 0:
        yield []
    for first in range(1, min(length, most) + 1):
        for rest in repeat_patterns(length - first, first):
            yield [first, *rest]


def kinds_of_opening(length: int, symbols: int) -> list[str]:
    """Any other first guess is one of these with its symbols renamed and its places reordered."""
    return [
        "".join(str(symbol) * copies for symbol, copies in enumerate(pattern, start=1))
        for pattern in repeat_patterns(length, length)
        if len(pattern) <= symbols
    ]


def split(guess: str, symbols: int) -> Opening:
    """An opening of which nothing is proved but that one guess finds one secret at most."""
    copies = Counter(guess).items()
    sizes: Counter[str] = Counter()
    for secret in product("123456789"[:symbols], repeat=len(guess)):
        bulls = sum(map(str.__eq__, secret, guess))
        common = sum(min(count, secret.count(symbol)) for symbol, count in copies)
        if bulls < len(guess):
            sizes[f"{bulls},{common - bulls}"] += 1
    parts = [
        Part(
            rules=f"{len(guess)}x{symbols}",
            turns=[f"{guess}={answer}"],
            opening=guess,
            answer=answer,
            secrets=size,
            lower=2 * size - 1,
        )
        for answer, size in sizes.items()
    ]
    parts.sort(key=lambda part: (part.secrets, part.answer))
    return Opening(guess, symbols ** len(guess), parts)


class Parts:
    def __init__(self, folder: Path, length: int, symbols: int) -> None:
        self.folder = folder
        self.path = folder / "parts.tsv"
        self.openings = [split(guess, symbols) for guess in kinds_of_opening(length, symbols)]
        self.parts = [part for opening in self.openings for part in opening.parts]
        unread = {(part.name, part.secrets): part for part in self.parts}
        for cells in read_table(self.path):
            turn = f"{cells['opening']}={cells['answer']}"
            part = unread.pop((turn, int(cells["secrets"])), None)
            if part is None or int(cells["lower"]) > int(cells["upper"]):
                raise ValueError(f"{self.path}: the row of {turn} is wrong or repeated")
            part.lower, part.upper = int(cells["lower"]), int(cells["upper"])
            part.width = int(cells["width"])
            part.read_provenance(cells)

    @property
    def rows(self) -> list[Part]:
        return [part for part in self.parts if part.upper is not None]

    def save(self) -> None:
        write_table(self.path, COLUMNS, self.rows)

    @property
    def lower(self) -> int:
        return min(opening.lower for opening in self.openings)

    @property
    def upper(self) -> int | None:
        return min(filter(None, (opening.upper for opening in self.openings)), default=None)

    def best_first(self) -> list[Opening]:
        return sorted(self.openings, key=lambda each: (each.upper is None, each.upper, each.lower))

    def strategy_path(self, part: Part) -> Path:
        return self.folder / "strategies" / f"{part.file_stem}.txt"
