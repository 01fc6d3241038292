"""The table of what is proved about each part of each opening, and the claim that it adds up to.

A part is the set of secrets that give one answer to one opening. The total of a strategy is the
number of secrets plus the totals of its opening's parts, so bounds on the parts add up to bounds
on the whole game.
"""

import csv
import io
import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

COLUMNS = ["opening", "answer", "secrets", "lower", "upper", "width", "commit", "cpu_seconds"]


@dataclass
class Part:
    opening: str
    answer: str
    secrets: int
    lower: int  # No strategy has a lower total.
    upper: int | None = None  # The total of the best strategy found.
    width: int = 0  # Of the widest search for it that was no proof.
    commit: str = "-"  # Of the program that last improved a bound.
    cpu_seconds: float = 0

    @property
    def is_exact(self) -> bool:
        return self.lower == self.upper

    @property
    def turn(self) -> str:
        return f"{self.opening}={self.answer}"

    @property
    def file_stem(self) -> str:
        return f"{self.opening}-{self.answer.replace(',', '-')}"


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
    parts = [Part(guess, answer, size, 2 * size - 1) for answer, size in sizes.items()]
    parts.sort(key=lambda part: (part.secrets, part.answer))
    return Opening(guess, symbols ** len(guess), parts)


def replace_file(path: Path, text: str) -> None:
    """A crash at any moment leaves the old file or the new one, whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".part")
    with draft.open("w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


class Table:
    def __init__(self, folder: Path, length: int, symbols: int) -> None:
        self.folder = folder
        self.path = folder / "parts.tsv"
        self.rules = f"{length}x{symbols}"
        self.openings = [split(guess, symbols) for guess in kinds_of_opening(length, symbols)]
        if self.path.exists():
            self._read()

    def _read(self) -> None:
        parts = {(part.turn, part.secrets): part for part in self.parts}
        for row in csv.DictReader(self.path.read_text().splitlines(), delimiter="\t"):
            turn = f"{row['opening']}={row['answer']}"
            part = parts.pop((turn, int(row["secrets"])), None)
            if part is None or int(row["lower"]) > int(row["upper"]):
                raise ValueError(f"{self.path}: the row of {turn} is wrong or repeated")
            part.lower, part.upper = int(row["lower"]), int(row["upper"])
            part.width = int(row["width"])
            part.commit, part.cpu_seconds = row["commit"], float(row["cpu_seconds"])

    def save(self) -> None:
        text = io.StringIO()
        writer = csv.DictWriter(text, COLUMNS, delimiter="\t", lineterminator="\n")
        writer.writeheader()
        for part in self.parts:
            if part.upper is not None:
                writer.writerow(vars(part) | {"cpu_seconds": f"{part.cpu_seconds:.1f}"})
        replace_file(self.path, text.getvalue())

    @property
    def parts(self) -> list[Part]:
        return [part for opening in self.openings for part in opening.parts]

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

    def checkpoint_path(self, part: Part) -> Path:
        return self.folder / "checkpoints" / f"{part.file_stem}.proof"
