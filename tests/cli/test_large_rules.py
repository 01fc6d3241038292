"""Rules with too many secrets to list."""

import random

import pytest
from harness import PROGRAM

SYMBOLS = "0123456789abcdefghijklmnopqrstuvwxyz"


def answer(secret, guess):
    bulls = sum(a == b for a, b in zip(secret, guess, strict=True))
    found = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return f"{bulls},{found - bulls}"


def turns_against(secret, symbols, count):
    dice = random.Random(1)
    guesses = ["".join(dice.choices(SYMBOLS[:symbols], k=len(secret))) for _ in range(count)]
    return [f"{guess}={answer(secret, guess)}" for guess in guesses]


def test_an_estimate_says_that_it_is_one(bulls):
    # Counting these takes many times the time allowed.
    turns = turns_against("codebreak3", 36, 6)
    result = bulls("solve --json --rules 10x36 --time 0.2", *turns).object
    assert not result["counted"] and not result["exact"] and result["total"] is None
    assert 1e8 < result["candidates"] < 1e13
    opening = bulls("solve --json --rules 8x12 --time 0.1").object
    assert (opening["candidates"], opening["counted"]) == (12**8, True)


def test_counts_and_lists_are_exact(bulls):
    assert bulls("solve list --count --rules 10x36 0123456789=0,0").lines == [str(26**10)]
    first = bulls.shell("bulls solve list --rules 10x36 0000000000=9,0 | head -n 2")
    assert first.lines == ["0000000001", "0000000002"]
    assert bulls("solve --strategy first --rules 10x36 0123456789=0,3").lines == ["1000000002"]
    turns = turns_against("3141592b", 12, 8)
    secrets = bulls("solve list --rules 8x12", *turns).lines
    assert "3141592b" in secrets
    assert all(answer(s, turn[:8]) == turn[9:] for s in secrets for turn in turns)
    assert bulls("solve list --count --rules 8x12", *turns).lines == [str(len(secrets))]


def test_few_secrets_get_a_proof_and_a_tree(bulls):
    turns = "--rules 8x12 00000000=7,0 11111111=1,0"
    assert bulls(f"solve --json {turns}").object["exact"]
    tree = bulls(f"solve tree {turns}").out
    assert bulls("solve verify - --json", typed=tree).object["secrets"] == 8


def test_a_contradiction_is_proved_or_not_claimed(bulls):
    wrong = bulls("solve --rules 10x36 0123456789=0,10 abcdefghij=0,3", status=1)
    assert "removing turn 1 or turn 2" in wrong.err
    orders = ["".join(random.Random(seed).sample("0123456789", 10)) for seed in range(80)]
    turns = [f"{guess}=2,8" for guess in orders if answer("9876543210", guess) == "2,8"]
    hard = bulls("solve --rules 10x10-distinct --time 1e-6", *turns, status=3)
    assert "time ran out" in hard.err and "no secret fits" not in hard.err


@pytest.mark.parametrize("rules", ["8x12", "10x10-distinct", "10x36 --easy", "10x10 --hard"])
def test_the_bot_wins(bulls, rules):
    bot = f"{PROGRAM} solve bot --time 0.05 --rules {rules}"
    assert bulls(f"solve referee --json --sample 2 --rules {rules} -- {bot}").object["won"] == 2


def test_a_game_has_its_counter_hints_and_analysis(bulls):
    typed = "00112233\n:left\n:hint\n3141592b\n"
    first, left, hint, _ = bulls("play --rules 8x12 --secret 3141592b --json", typed=typed).objects
    assert first["left"] == left["left"] > 1 << 24 and len(hint["hint"]) == 8
    game = bulls("analyze --json --time 0.2").object
    assert not game["exact"] and 7 < game["par"] < 10
    assert game["par"] + game["loss"] - game["luck"] == pytest.approx(2, abs=1e-3)
    with bulls.terminal("play --rules 10x36 --secret bulls4cows") as screen:
        for turn, text in enumerate(turns_against("bulls4cows", 36, 5), start=1):
            screen.answer(f"guess {turn}>", f"{text[:10]}\r")
        assert "~" in screen.answer("guess 6>", "bulls4cows\r")
        screen.expect("~ marks an estimate")
