"""What to ask of the solver next. It depends on the table alone, so a new run takes it up."""

from collections.abc import Iterator
from dataclasses import dataclass

from parts import Opening, Part, Parts

# So many of the best openings are too close for a narrow search to tell which is better.
CLOSE_OPENINGS = 2
# A part with less than this share of the secrets is so cheap that it is always solved in full.
SMALL_SHARE = 1 / 20
# Above this share, a part of those best openings may take hours, and waits until the end.
LARGE_SHARE = 1 / 8
NARROW_WIDTH = 8
WIDE_WIDTH = 64
# Each of these shares of the best total costs several times the last to prove as a lower bound.
# Closer ones would cost a good share of the last step, which repeats much of their work.
MILESTONES = [0.9, 0.95, 0.97, 0.98, 0.985, 0.99, 0.993]


@dataclass
class Task:
    part: Part
    width: int | None = None  # Only a good strategy is wanted, and no proof.
    below: int | None = None  # It is enough to prove that no total is under this.


def next_task(table: Parts) -> Task | None:
    """Nothing once the least total is proved."""
    tasks: list[Task] = next(filter(None, stages(table)), [])
    return min(tasks, key=lambda task: task.part.secrets) if tasks else None


def stages(table: Parts) -> Iterator[list[Task]]:
    """The tasks left in each stage. Both bounds close in early, since a run may stop any day."""
    yield [Task(part, width=NARROW_WIDTH) for part in table.parts if part.upper is None]

    openings = table.best_first()
    close = [part for each in openings[:CLOSE_OPENINGS] for part in each.parts if not part.is_exact]
    yield [Task(part) for part in close if part.secrets < LARGE_SHARE * openings[0].secrets]
    yield [Task(part, width=WIDE_WIDTH) for part in close if part.width < WIDE_WIDTH]

    def refutations(some: list[Opening], share: float = 1) -> list[Task]:
        target = int(share * (table.upper or 0))
        return [refutation(opening, target) for opening in some if opening.lower < target]

    for share in MILESTONES:
        yield refutations(openings, share)
    # The best total can only fall, so a refutation stays good. The weakest opening is the cheapest
    # to refute. For the best one, reaching the best total makes every part exact.
    for opening in reversed(openings):
        yield refutations([opening])


def refutation(opening: Opening, target: int) -> Task:
    """The next step in raising an opening's lower bound to `target`.

    The opening's best strategy is worse than that by some margin, so the lower bounds of its parts
    may together stay that far under their best totals. The large parts get most of the margin,
    since it saves the most time there.
    """
    margin = (opening.upper or 0) - target
    weight_left = sum(part.secrets**2 for part in opening.parts)
    for part in opening.parts:
        upper = part.upper or 0
        if not part.is_exact and part.secrets < SMALL_SHARE * opening.secrets:
            return Task(part)
        needed = upper - margin * part.secrets**2 // weight_left
        if part.lower < needed:
            return Task(part, below=needed)
        margin -= upper - part.lower
        weight_left -= part.secrets**2
    raise AssertionError(f"{opening.guess} is already refuted")
