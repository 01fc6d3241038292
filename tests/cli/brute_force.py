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


def keeps_hints(word, guess, marks):
    """Whether Wordle's hard mode allows `word` after one turn."""
    greens_stay = all(w == g for w, g, mark in zip(word, guess, marks, strict=True) if mark == "G")
    shown = Counter(g for g, mark in zip(guess, marks, strict=True) if mark != ".")
    return greens_stay and shown <= Counter(word)


class Position(frozenset):
    """The secrets that are left. Two positions differ too if they allow other `guesses`."""

    def __new__(cls, secrets, guesses):
        position = super().__new__(cls, secrets)
        position.guesses = guesses
        return position

    def __eq__(self, other):
        return super().__eq__(other) and self.guesses == getattr(other, "guesses", self.guesses)

    __hash__ = frozenset.__hash__


class BruteForce:
    """A cost is the secrets that are lost and then the guesses played. `guesses` is None if only
    possible secrets may be played, and `tries` is None if there is no limit. Where `among` is
    "hints" or "consistent", each turn narrows the guesses by that rule."""

    def __init__(self, kind, secrets, guesses, among=None):
        self.secrets = Position(secrets, guesses and frozenset(guesses))
        self.among = among
        self.narrowed = cache(self.narrowed)
        self.answer = cache(lambda secret, guess: answer(kind, secret, guess))
        self.least = cache(self.least)

    def narrowed(self, guesses, guess, given):
        if self.among == "hints":
            return frozenset(word for word in guesses if keeps_hints(word, guess, given))
        if self.among == "consistent":
            return frozenset(word for word in guesses if self.answer(word, guess) == given)
        return guesses

    def allowed(self, left):
        return left.guesses or left

    def after(self, left, secret, guess):
        given = self.answer(secret, guess)
        secrets = [other for other in left if self.answer(other, guess) == given]
        return Position(secrets, self.narrowed(left.guesses, guess, given))

    def parts(self, left, guess):
        parts = {}
        for secret in left - {guess}:
            parts.setdefault(self.answer(secret, guess), []).append(secret)
        return frozenset(
            Position(part, self.narrowed(left.guesses, guess, given))
            for given, part in parts.items()
        )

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
        splits = {self.parts(left, guess) for guess in self.allowed(left)}
        useful = [parts for parts in splits if all(len(part) < len(left) for part in parts)]
        return min(self.cost_of_parts(left, parts, tries) for parts in useful)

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
