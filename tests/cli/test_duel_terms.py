"""A duel keeps its terms on both sides, and the other side's lead is one of them."""

import pytest
from brute_force import answer


def fits(code, turns, secret):
    return all(answer("", code, guess) == answer("", secret, guess) for guess in turns)


@pytest.mark.parametrize("opponent", ["novice", "casual", "fair", "perfect"])
def test_every_opponent_keeps_the_rule_of_a_hard_duel(bulls, opponent):
    for seed in range(10):
        # Each of these guesses is still possible, and tells as little as a guess can.
        line = f"play --against {opponent} --hard --rules 3x9 --secret 999 --my-secret 472"
        typed = "".join(f"{digit * 3}\n" for digit in "123456789")
        rounds = bulls(f"{line} --seed {seed} --json", typed=typed, status=1).objects
        guesses = [reply["opponent"]["guess"] for reply in rounds]
        assert all(fits(guess, guesses[:turn], "472") for turn, guess in enumerate(guesses))


FRIENDS = "play --against friend --secret 4271 --my-secret 9305 --json"


@pytest.mark.parametrize(
    "options, typed, first, second",
    [
        ("", "4271 9305", "drawn", "drawn"),
        ("--tries 1", "1234 1234", "drawn", "drawn"),
        ("", "4271 1234", "won", "lost"),
        ("", "1234 9305", "lost", "won"),
        ("", "1234 :giveup", "won", "lost"),
    ],
)
def test_the_state_of_a_duel_is_its_result(bulls, options, typed, first, second):
    last = bulls(f"{FRIENDS} {options}", typed=typed.replace(" ", "\n"), status=None).objects[-1]
    assert last["duel"] == first and last["state"] == [first, second][last["side"] - 1]
    assert (
        bulls("archive games").rows[0][4] == bulls("analyze --last --json").object["state"] == first
    )


def test_perfect_plays_a_last_guess_that_can_be_right(bulls):
    for hidden in ["9305", "1872", "6049", "5213", "8760", "3491"]:
        line = f"play --against perfect --secret 4271 --my-secret {hidden} --json --no-save"
        rounds = bulls(line, typed="1234\n5689\n4271\n", status=None).objects
        *earlier, last = [reply["opponent"]["guess"] for reply in rounds]
        assert fits(last, earlier, hidden)


def test_hints_and_grades_heed_a_side_that_has_one_secret_left(bulls):
    # After its third guess, the second side can only be seeking 9305.
    assert bulls("solve list 9350=2,2 9035=2,2 3905=2,2").lines == ["9305"]
    typed = "1234 9350 5689 9035 0567 3905 :hint 5678 9305".replace(" ", "\n")
    hint = bulls(FRIENDS, typed=typed, status=1).objects[-3]["hint"]
    assert fits(hint, ["1234", "5689", "0567"], "4271")
    for source in [["--last"], [bulls.write("game", bulls("archive export --mode duel").out)]]:
        moves = bulls("analyze --json", *source).object["moves"]
        assert (moves[3]["best_wins"], moves[3]["wins"], moves[3]["loss"]) == (1, 0, 1)
        assert moves[2]["best_wins"] == moves[2]["before"]
