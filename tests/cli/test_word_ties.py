"""Of words that are equally good, the advice is a possible secret, or else a common word."""

import random

import pytest
from brute_force import BruteForce

LETTERS = "aeilnrst"


@pytest.mark.parametrize("kind", ["bulls-cows", "colours", "total"])
def test_the_most_familiar_of_the_best_words_is_advised_and_ranked_first(bulls, kind):
    dice = random.Random(kind)
    game = f"--rules words3 --words secrets --guess-words more --answers {kind} --json"
    ties = 0
    for tries in [None, 3, 4] * 30:
        limit = ["--tries", tries] if tries else []
        words = sorted({"".join(dice.choices(LETTERS, k=3)) for _ in range(60)})
        # The rare words come first in the alphabet, where they would win every tie.
        rare, common = words[:25], words[25:]
        bulls.write("secrets", " ".join(common))
        bulls.write("more", " ".join(rare))
        solver = BruteForce(kind, common, words)
        first, secret = dice.choice(rare), dice.choice(common)
        left = solver.after(solver.secrets, secret, first)
        if len(left) > 10:
            continue
        left_tries = tries and tries - 1
        useful = [word for word in words if solver.parts(left, word) != {left}]
        best = [
            w for w in useful if solver.cost(left, w, left_tries) == solver.least(left, left_tries)
        ]
        ranks = {word: 0 if word in left else 1 if word in common else 2 for word in best}
        ties += len(set(ranks.values())) > 1
        turn = f"{first}={solver.answer(secret, first)}"
        for verb in ["", "rank --top 1"]:
            advice = bulls(f"solve {verb} {game}", *limit, turn).object
            assert ranks[advice["guess"]] == min(ranks.values())
    assert ties > 0


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "minimax", "most-parts"])
def test_every_strategy_prefers_a_common_word(bulls, strategy):
    bulls.write("secrets", "bill fill hill mill zfhm")
    bulls.write("more", "afhm")
    line = f"solve --rules words4 --words secrets --guess-words more --strategy {strategy}"
    assert bulls(line, "--answers", "colours", "xill=.GGG").lines == ["zfhm"]
