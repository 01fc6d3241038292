"""Small games worked out by trying everything, with none of the program's code."""

from collections import Counter
from functools import cache


def answer(kind, secret, guess):
    """As in a turn of `bulls solve`."""
    bulls = sum(s == g for s, g in zip(secret, guess, strict=True))
    total = (Counter(secret) & Counter(guess)).total()
    if kind == "colours":
        spare = Counter(s for s, g in zip(secret, guess, strict=True) if s != g)
        marks = ""
        for s, g in zip(secret, guess, strict=True):
            marks += "G" if s == g else "Y" if spare[g] > 0 else "."
            spare[g] -= s != g
        return marks
    if kind == "total":
        return "win" if secret == guess else str(total)
    return str(bulls) if kind == "bulls" else f"{bulls},{total - bulls}"


class BruteForce:
    """A cost is the secrets that are lost and then the guesses played. `guesses` is None if only
    possible secrets may be played, and `tries` is None if there is no limit."""

    def __init__(self, kind, secrets, guesses):
        self.secrets = frozenset(secrets)
        self.guesses = guesses
        self.answer = cache(lambda secret, guess: answer(kind, secret, guess))
        self.least = cache(self.least)

    def after(self, left, secret, guess):
        given = self.answer(secret, guess)
        return frozenset(other for other in left if self.answer(other, guess) == given)

    def parts(self, left, guess):
        parts = {}
        for secret in left - {guess}:
            parts.setdefault(self.answer(secret, guess), []).append(secret)
        return frozenset(map(frozenset, parts.values()))

    def cost_of_parts(self, left, parts, tries):
        costs = [self.least(part, tries and tries - 1) for part in parts]
        return sum(lost for lost, _ in costs), len(left) + sum(total for _, total in costs)

    def cost(self, left, guess, tries):
        return self.cost_of_parts(left, self.parts(left, guess), tries)

    def least(self, left, tries):
        if tries == 0:
            return len(left), 0
        if tries is not None and tries >= len(left):
            return self.least(left, None)
        splits = {self.parts(left, guess) for guess in self.guesses or left} - {frozenset([left])}
        return min(self.cost_of_parts(left, parts, tries) for parts in splits)

    def grade(self, left, guess, tries):
        """The fields of a move in `analyze --json`, as docs/analysis.md defines them."""
        best_lost, best_total = self.least(left, tries)
        lost, total = self.cost(left, guess, tries)
        extra = total - best_total
        if lost > best_lost:
            share = (lost - best_lost) / (len(left) - best_lost)
            extra = max(extra, int(share * len(left) + 0.5))
        elif lost < best_lost:
            extra = min(extra, 0)
        return {
            "before": len(left),
            "best_total": best_total,
            "move_total": total,
            "best_wins": len(left) - best_lost,
            "wins": len(left) - lost,
            "loss": extra / len(left),
        }
