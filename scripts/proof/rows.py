"""What the tables of proofs have in common: a row is a lower bound, and says who proved it."""

import csv
import io
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

NOTHING = "-"
PROVENANCE = ["commit", "cpu_seconds", "checked", "check_seconds"]


@dataclass(kw_only=True)
class Row:
    rules: str
    turns: list[str]
    secrets: int
    lower: int  # No strategy has a lower total.
    commit: str = NOTHING  # Of the solver that proved it.
    cpu_seconds: float = 0.0
    checked: str = NOTHING  # The commit of the checker that confirmed it.
    check_seconds: float = 0.0

    @property
    def name(self) -> str:
        return " ".join(self.turns) or self.rules

    @property
    def file_stem(self) -> str:
        return self.name.replace("=", "-").replace(",", "-")

    @property
    def is_checked(self) -> bool:
        return self.checked != NOTHING

    def set_lower(self, lower: int, commit: str) -> None:
        if lower > self.lower:
            self.checked, self.check_seconds = NOTHING, 0.0
        self.lower, self.commit = lower, commit

    def read_provenance(self, cells: dict[str, str]) -> None:
        self.commit, self.cpu_seconds = cells["commit"], float(cells["cpu_seconds"])
        self.checked = cells.get("checked", NOTHING)
        self.check_seconds = float(cells.get("check_seconds", 0))


def replace_file(path: Path, text: str) -> None:
    """A crash at any moment leaves the old file or the new one, whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".part")
    with draft.open("w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def read_table(path: Path) -> list[dict[str, str]]:
    lines = path.read_text().splitlines() if path.exists() else []
    return list(csv.DictReader(lines, delimiter="\t"))


def write_table(path: Path, columns: list[str], rows: Iterable[Row]) -> None:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerow(columns)
    for row in rows:
        cells = [getattr(row, column) for column in columns]
        writer.writerow(f"{cell:.1f}" if isinstance(cell, float) else cell for cell in cells)
    replace_file(path, text.getvalue())
