"""Has the program prove or check one row after another, and records each result."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from parts import Part, Parts
from plan import next_task
from program import Program
from rows import Row, replace_file
from totals import Game, Totals

SECONDS_WORTH_A_CHECKPOINT = 600

SomeRow = TypeVar("SomeRow", bound=Row)


def smallest_first(rows: Sequence[SomeRow]) -> list[SomeRow]:
    return sorted(rows, key=lambda row: row.secrets)


def checkpoint_of(table: Parts | Totals, row: Row, kind: str) -> Path:
    return table.folder / "checkpoints" / f"{row.file_stem}.{kind}"


def finish(table: Parts | Totals, row: Row, seconds: float, *checkpoints: Path) -> None:
    table.save()
    for checkpoint in checkpoints:
        checkpoint.unlink(missing_ok=True)
    print(f"{row.name}\t{row.lower}\t{seconds:.1f} s", flush=True)


def proved_strategy(program: Program, row: Row, least: int, checkpoint: Path) -> str:
    """The checkpoint of the proof has its strategy, so this takes next to no time."""
    strategy = program.strategy(row, checkpoint=checkpoint)
    if program.replay(row, strategy) != least:
        sys.exit(f"{row.name}: the strategy does not have the total {least} that was proved")
    return strategy


def prove_parts(program: Program, table: Parts) -> None:
    while task := next_task(table):
        part = task.part
        checkpoint = checkpoint_of(table, part, "proof")
        if part.upper is None:
            part.commit = program.commit
        if task.width:
            keep_if_better(program, table, part, program.strategy(part, "--width", str(task.width)))
            part.width = task.width
        elif least := program.least(part, checkpoint, task.below):
            if least > (part.upper or least):
                sys.exit(f"{part.name}: the total {least} contradicts the table")
            keep_if_better(program, table, part, proved_strategy(program, part, least, checkpoint))
            part.set_lower(least, program.commit)
        else:
            part.set_lower(task.below or 0, program.commit)
        seconds = program.take_seconds(part)
        part.cpu_seconds += seconds
        is_needed = not part.is_exact and part.cpu_seconds >= SECONDS_WORTH_A_CHECKPOINT
        finish(table, part, seconds, *([] if is_needed else [checkpoint]))


def keep_if_better(program: Program, table: Parts, part: Part, strategy: str) -> None:
    total = program.replay(part, strategy)
    if total < part.lower:
        sys.exit(f"{part.name}: the total {total} contradicts the table")
    if total <= (part.upper or total):
        part.upper = total
        replace_file(table.strategy_path(part), strategy)


def prove_parts_again(program: Program, table: Parts, parts: list[Part]) -> None:
    """Knowing both bounds spares the search for them, and leaves only their proof."""
    for part in smallest_first(parts):
        checkpoint = checkpoint_of(table, part, f"{program.commit}.proof")
        if program.replay(part, table.strategy_path(part).read_text()) != part.upper:
            sys.exit(f"{part.name}: its strategy does not have the total {part.upper}")
        if least := program.least(part, checkpoint, below=part.lower):
            sys.exit(f"{part.name}: the total {least} contradicts the table")
        part.commit, part.cpu_seconds = program.commit, program.take_seconds(part)
        finish(table, part, part.cpu_seconds, checkpoint)


def prove_games(program: Program, table: Totals, games: list[Game]) -> None:
    for game in smallest_first(games):
        for_total = checkpoint_of(table, game, f"{program.commit}.proof")
        for_worst = checkpoint_of(table, game, f"{program.commit}.worst.proof")
        least = program.least(game, for_total) or 0
        proved_strategy(program, game, least, for_total)
        figures = least, *program.least_worst_case(game, for_worst)
        if game.is_proved and figures != (game.total, game.worst, game.at_worst):
            sys.exit(f"{game.name}: the figures {figures} contradict the table")
        game.set_lower(least, program.commit)
        game.worst, game.at_worst = figures[1:]
        game.cpu_seconds = program.take_seconds(game)
        finish(table, game, game.cpu_seconds, for_total, for_worst)


def check_rows(program: Program, table: Parts | Totals, rows: Sequence[Row]) -> None:
    """The rows that were cheapest to prove come first, since a run may stop any day."""
    for row in sorted(rows, key=lambda row: row.cpu_seconds):
        checkpoint = checkpoint_of(table, row, "check")
        program.check(row, checkpoint)
        row.checked, row.check_seconds = program.commit, program.take_seconds(row)
        finish(table, row, row.check_seconds, checkpoint)
