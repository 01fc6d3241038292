"""Advice and grades when the tries may be too few."""

import pytest

AFTER_1234 = "1234=1,2"


def test_the_hint_for_the_last_try_may_be_the_secret(bulls):
    played = bulls("play --tries 2 --secret 4271 --no-save", typed="1234\n:hint\n", status=3)
    assert played.lines[1] in bulls("solve list", AFTER_1234).lines


@pytest.mark.parametrize("guess, grade, wins", [("0135", "blunder", 0), ("4271", "best", 1)])
def test_the_last_try_is_graded_by_whether_it_can_win(bulls, guess, grade, wins):
    played = bulls(
        "play --tries 2 --secret 4271 --coach --json", typed=f"1234\n{guess}\n", status=None
    )
    assert played.objects[1]["grade"] == grade
    for source in [
        bulls("analyze --last --json --explain"),
        bulls.shell("bulls archive export | bulls analyze --json --explain"),
    ]:
        game = source.object
        last = game["moves"][1]
        assert (last["grade"], last["wins"], last["best_wins"], last["exact"]) == (
            grade,
            wins,
            1,
            True,
        )
        assert ("too-slow" in last["faults"]) == (wins == 0)
        assert last["loss"] == 1 - wins


def test_two_tries_win_one_secret_for_each_answer(bulls):
    advice = bulls("solve --json --tries 3", AFTER_1234).object
    most = bulls("solve rank --top 1 --json --strategy most-parts", AFTER_1234).object["parts"]
    assert (advice["wins"], advice["exact"]) == (most, True)
    best = bulls("solve rank --top 1 --json --tries 3", AFTER_1234).object
    assert (best["wins"], best["total"]) == (most, advice["total"])


@pytest.mark.parametrize("strategy", ["optimal", "entropy", "minimax"])
def test_every_verb_plays_a_possible_secret_last(bulls, strategy):
    possible = bulls("solve list", AFTER_1234).lines
    flags = f"--tries 2 --strategy {strategy}"
    assert bulls(f"solve {flags}", AFTER_1234).lines[0] in possible
    assert bulls(f"solve rank --top 1 {flags}", AFTER_1234).rows[0][0] in possible
    assert bulls(f"solve batch {flags}", typed=AFTER_1234 + "\n").lines[0] in possible
    assert bulls(f"solve bot {flags}", typed=AFTER_1234 + "\n", status=3).lines[1] in possible


def test_ample_tries_change_nothing(bulls):
    for turns in [[], [AFTER_1234], ["0123=0,1", "1456=1,1"]]:
        within = bulls("solve --json --tries 10", *turns).object
        assert within.pop("wins") == within["candidates"]
        assert within == bulls("solve --json", *turns).object


def test_a_tree_keeps_within_the_tries(bulls):
    result = bulls("solve tree --rules mastermind --tries 5 --summary --json")
    assert (result.object["total"], result.object["worst"], result.err) == (5626, 5, "")
    assert "within 4" in bulls("solve tree --rules mastermind --tries 4", status=1).err


@pytest.mark.parametrize(
    "line, status",
    [
        ("solve --tries 1 1234=1,2", 1),
        ("solve --tries 5 --max-guesses 6", 2),
        ("solve tree --tries 5 --strategy entropy", 2),
        ("solve rank --tries 5 --objective worst", 2),
        ("play --easy --tries 3", 2),
    ],
)
def test_tries_that_cannot_be_kept_are_refused(bulls, line, status):
    assert "tries" in bulls(line, status=status).err
