"""A Wordle is read as people post it and as programs log it."""

import csv
import json

import pytest
from harness import DATA

with (DATA / "wordle/expected.tsv").open() as table:
    LOGS = [row for row in csv.DictReader(table, delimiter="\t") if row["outcome"] != "refused"]
GRID = "⬛⬛⬛⬛⬛\n🟨⬛🟩⬛🟨\n🟩🟩🟩🟩⬛\n🟩🟩🟩🟩🟩\n"
WORDS = "HOUSE\nTRAIN\nPLANK\nPLANT\n"
TURNS = "house=..... train=Y.G.Y plank=GGGG. plant=GGGGG"


def turns_of(result):
    rows = [line.split() for line in result.lines if ":" not in line and "#" not in line]
    return " ".join(f"{row[0]}={row[-1]}" for row in rows)


@pytest.mark.parametrize("log", LOGS, ids=lambda log: log["file"])
def test_each_kind_of_log(bulls, log):
    options = "" if log["options"] == "-" else log["options"]
    file = DATA / "wordle" / log["file"]
    read = bulls(f"analyze --parse {options}", file, status=None)
    if log["outcome"] == "told" and read.status == 2:
        assert "--secret" in read.err
        read = bulls(f"analyze --parse {options} --secret plant", file)
    assert (read.status, turns_of(read), read.err) == (0, log["turns"], "")


@pytest.mark.parametrize("body", [f"{GRID}\n{WORDS}", f"{WORDS}\n{GRID}"], ids=["below", "above"])
@pytest.mark.parametrize("star, among", [("", "secrets"), ("*", "hints")])
def test_a_heading_gives_the_rules_and_a_star_hard_mode(bulls, body, star, among):
    post = f"Wordle 1,204 4/6{star}\n\n{body}"
    assert turns_of(bulls("analyze --parse -", typed=post)) == TURNS
    analysis = bulls("analyze --json -", typed=post).object
    assert (analysis["among"], analysis["guesses"], analysis["exact"]) == (among, 4, True)


def test_a_grid_alone_lacks_its_words(bulls):
    assert "words" in bulls("analyze", DATA / "wordle/grid-alone.txt", status=2).err


def test_words_alone_need_the_secret(bulls):
    assert "--secret" in bulls("analyze --rules wordle -", typed=WORDS, status=2).err


def test_a_grid_with_a_word_too_few_is_refused(bulls):
    post = f"Wordle 1,204 4/6\n\n{GRID}\nHOUSE\nTRAIN\nPLANT\n"
    assert bulls("analyze --parse -", typed=post, status=2).out == ""


def test_a_post_that_lacks_a_row_is_refused_for_that(bulls):
    post = "Wordle 1,204 4/6\ncrane .YG..\nstair GGGGG\n"
    error = bulls("analyze -", typed=post, status=2).err
    assert "says 4 turns, but the game has 2" in error and "--pattern" not in error


@pytest.mark.parametrize(
    "above, row, below",
    [
        ("#Wordle 1,204 4/6", "{squares} {word}", ""),
        ("Wordle 1,204 4/6", "{squares}{word}", ""),
        ("", "Guess: {word}\nFeedback: {squares}", ""),
        ("Welcome to Wordle!", "{word} {squares}", "Solved in 4 guesses!"),
        ("Answer: PLANT", "{word}", ""),
        ("", "{word}", "Answer: PLANT"),
        ("", "{word} {squares}", "Answer: PLANT"),
    ],
)
def test_other_ways_to_write_it(bulls, above, row, below):
    pairs = zip(WORDS.split(), GRID.split(), strict=True)
    rows = [row.format(word=word, squares=squares) for word, squares in pairs]
    read = bulls("analyze --parse --rules wordle -", typed="\n".join([above, *rows, below]))
    assert turns_of(read) == TURNS


@pytest.mark.parametrize("first", ["HOUS", "HOUS ⬛⬛⬛⬛⬛", "Guess 1: HOUS"])
def test_a_mistyped_first_word_is_not_passed_over(bulls, first):
    bulls("analyze --rules wordle --secret plant -", typed=f"{first}\nTRAIN\nPLANT", status=2)


def test_the_answer_beside_the_guesses_is_the_secret(bulls):
    game = json.dumps({"answer": "plant", "guesses": WORDS.split()})
    assert turns_of(bulls("analyze --parse --rules wordle -", typed=game)) == TURNS
