"""Wordle under its own name: its terms, its book, grades from the command line, and advice."""

import pytest
from brute_force import BruteForce, answer
from harness import ROOT, reply

WORDS = [
    "crane",
    "crate",
    "trace",
    "react",
    "stair",
    "stain",
    "moist",
    "hoist",
    "joist",
    "foist",
    "plant",
    "plank",
]


@pytest.fixture
def small(bulls):
    """The flags of a Wordle that brute force can solve."""
    return ["--rules", "wordle", "--words", bulls.write("list.txt", "\n".join(WORDS))]


def test_the_name_stands_for_three_flags(bulls):
    typed = "house\ntrain\nplank\nbrick\nfudge\nmoist\n"
    spelled = "--rules words5 --answers colours --tries 6"
    games = [
        bulls(f"play --no-save --secret plant {flags}", typed=typed, status=1)
        for flags in ("--rules wordle", spelled)
    ]
    assert games[0].out == games[1].out and games[0].lines[1] == "1 2 Y.G.Y"
    bulls("play --rules wordle --tries 7 --secret plant", typed=typed + "plant\n")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("hard", ["", "--hard"])
def test_the_opening_is_exact_with_no_time_to_search(bulls, language, hard):
    advice = bulls(f"solve --rules wordle --words {language} {hard} --json --time 0.2").object
    assert advice["exact"]
    line = f"solve tree --rules wordle --words {language} {hard} --summary --json --no-book"
    assert bulls(line, "--opening", advice["guess"]).object["total"] == advice["total"]


@pytest.mark.parametrize("hard", ["", "--hard"])
def test_a_position_of_the_book_is_proved_again(bulls, hard):
    assert "\ncrane=.....:" in (ROOT / "core/solver/book/word_book.txt").read_text()
    line = f"solve --rules wordle crane=..... {hard} --json"
    stored, proved = bulls(line).object, bulls(line, "--no-book", "--time", 250).object
    assert stored["exact"] and proved["exact"] and stored["total"] == proved["total"]


def test_bare_guesses_end_with_the_secret(bulls):
    analysis = bulls("analyze --rules wordle crane moist stair --json").object
    assert analysis["exact"] and analysis["perfect_game"][-1] == "stair"
    turns = [f"{word}={answer('colours', 'stair', word)}" for word in ("crane", "moist", "stair")]
    assert bulls("analyze --rules wordle --json", *turns).object == analysis
    for count, move in enumerate(analysis["moves"], start=1):
        left = bulls("solve list --rules wordle", *turns[:count]).lines
        assert move.get("remaining") == (left if len(left) <= 20 else None)


def test_a_first_word_is_no_gamble(bulls):
    first, *_ = bulls("analyze --rules wordle crane stair --explain --json").object["moves"]
    assert (first["best"], first["faults"]) == ("salet", ["uneven-split"])


def test_a_secret_scores_the_guesses_of_a_game_that_was_not_won(bulls, small):
    analysis = bulls("analyze crane hoist --secret joist --json", *small).object
    assert [move["remaining"] for move in analysis["moves"]] == [
        ["foist", "hoist", "joist", "moist"],
        ["foist", "joist", "moist"],
    ]


@pytest.mark.parametrize("secret", ["joist", "react", "plank"])
def test_the_perfect_game_loses_nothing(bulls, small, secret):
    perfect = bulls("analyze stain", secret, "--json", *small).object["perfect_game"]
    grader = BruteForce("colours", WORDS, WORDS)
    left = grader.secrets
    for turn, guess in enumerate(perfect):
        assert grader.cost(left, guess, 6 - turn) == grader.least(left, 6 - turn)
        left = grader.after(left, secret, guess)
    assert perfect[-1] == secret


def test_guesses_of_other_rules_are_not_taken_for_files(bulls):
    assert "--rules" in bulls("analyze crane moist stair", status=2).err


def test_a_file_comes_before_a_guess_of_its_name(bulls):
    bulls.write("1234", "5678 0 0\n1234 4 0\n")
    assert bulls("analyze 1234 --json").object["guesses"] == 2


def test_the_bot_starts_from_turns_and_skips_a_word(bulls, small):
    with bulls.start("solve bot crane=.....", *small) as bot:
        offered = [bot.stdout.readline().strip()]
        offered += [reply(bot, ":skip") for _ in range(2)]
        bot.stdin.close()
    assert offered[0] == bulls("solve crane=.....", *small).out.strip()
    assert len(set(offered)) == 3 and set(offered) <= set(WORDS)


def test_facts_on_a_terminal_are_what_the_colours_say(bulls):
    with bulls.terminal("solve facts --rules wordle train=Y.G.Y") as screen:
        assert screen.finish() == 0
    assert "plant" in screen.text and len(screen.text.splitlines()) < 20
