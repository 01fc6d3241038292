"""Each command uses all of a game's terms. test_crossings.py tries them in every combination."""

import random
import re
import sqlite3
from contextlib import closing

import pytest
from brute_force import answer

TWO_TURNS = "1234 1 2\n5689 0 0\n"


@pytest.mark.parametrize("verb", ["solve", "solve rank --top 1"])
def test_the_tries_of_a_file_apply_unless_a_flag_says_otherwise(bulls, verb):
    file = bulls.write("game", "tries: 3\n1234 1 2\n1256 1 1\n")
    last = bulls(f"{verb} --json --from", file).object
    assert last["possible"] and last["wins"] == 1
    ample = bulls(f"{verb} --json --tries 25 --from", file).object
    assert ample["total"] == bulls("solve --json 1234=1,2 1256=1,1").object["total"]


@pytest.mark.parametrize("verb", ["solve", "solve rank --top 1", "solve tree --summary"])
def test_the_guess_rule_of_a_file_applies_unless_a_flag_says_otherwise(bulls, verb):
    file = bulls.write("game", "hard: true\n" + TWO_TURNS)
    hard = bulls(f"{verb} --json --from", file).object
    assert (hard["among"], hard["total"]) == ("candidates", 225)
    assert bulls(f"{verb} --json --free-guesses --from", file).object["among"] == "any"


def test_a_file_with_colours_keeps_the_tries_that_it_names(bulls):
    for flags in ["", "--easy"]:
        advice = bulls(f"solve --json {flags} --from -", typed="tries: 2\n1234 YG.Y\n").object
        assert (advice["candidates"], advice["wins"]) == (18, 1)
    easy = bulls("solve --json --from -", typed="tries: 2\ndifficulty: easy\n1234 YG.Y\n").object
    assert "wins" not in easy


def test_a_whole_strategy_keeps_the_tries_of_its_file_or_says_so(bulls):
    file = bulls.write("game", "tries: 4\n" + TWO_TURNS)
    assert "within 4 guesses" in bulls("solve tree --from", file, status=1).err
    for line in ["solve tree --strategy minimax", "solve rank --objective worst"]:
        assert "has only 2 left" in bulls(f"{line} --from", file).err


def test_analyze_gives_its_tries_to_a_game_that_names_none(bulls):
    def wins(line, text):
        return bulls(f"analyze --json {line}", typed=text).object["moves"][1]["best_wins"]

    assert wins("", TWO_TURNS) == 216
    assert wins("--tries 3", TWO_TURNS) == wins("", "tries: 3\n" + TWO_TURNS) == 11
    assert wins("--tries 3", "tries: 2\n" + TWO_TURNS) == 1
    assert wins("", bulls("analyze --parse --tries 3", typed=TWO_TURNS).out) == 11
    assert "more turns than" in bulls("analyze --tries 1", typed=TWO_TURNS, status=2).err

    bulls("play --secret 4271", typed="4271\n")
    assert "--tries has no effect" in bulls("analyze --last --tries 3").err


@pytest.mark.parametrize("own_list", [[], ["--words", "my words.txt"]])
def test_a_page_of_word_puzzles_says_how_to_make_it_again(bulls, own_list):
    bulls.write("my words.txt", "care race acre bolt robe core tale")
    line = "challenge puzzle --rules words --answers total --format html"
    page = bulls(line, *own_list)
    command = re.search(r"(bulls challenge puzzle.*) --reveal", page.err)[1]
    assert bulls.shell(f"{command} --format html").out == page.out
    puzzle = bulls.shell(f"{command} --json").object
    assert (puzzle["answers"], len(puzzle["words"])) == ("total", 8)


@pytest.mark.parametrize(
    "flags, level, tries",
    [
        ("", "easy", None),
        ("--rules mastermind", "easy", None),
        ("--tries 2", "normal", 2),
        ("--tries 25", "normal", 25),
        ("--rules words5 --answers total", "normal", 25),
        ("--answers bulls-cows", "normal", 25),
        ("--rules mastermind/bulls", "normal", 10),
    ],
)
def test_a_remembered_easy_level_yields_to_tries_and_answers(bulls, flags, level, tries):
    for line in ["play --easy", f"play {flags}"]:
        with bulls.terminal(line) as screen:
            screen.answer("guess 1>", ":mark a\r" if "words" in line else ":mark 1\r")
            screen.answer("guess 1>", ":quit\r")
            screen.finish()
    board = bulls("play --resume --json", typed=":board\n", status=3).object
    assert (board["difficulty"], board["tries_left"]) == (level, tries)


def test_the_totals_of_a_move_count_the_guesses_within_the_tries(bulls):
    move = bulls("analyze --json", typed="tries: 3\n" + TWO_TURNS).object["moves"][1]
    assert move["best_total"] == bulls("solve --json --tries 3 1234=1,2").object["total"] == 431
    assert (move["move_total"], move["wins"]) == (432, 3)


@pytest.mark.parametrize("tries", ["", "--tries 6"])
@pytest.mark.parametrize("seconds", [0.001, 0.1])
def test_an_estimated_par_is_never_below_the_least(bulls, tries, seconds):
    words = {"".join(random.Random(seed).choices("aeilnorstcdp", k=5)) for seed in range(350)}
    bulls.write("list", "\n".join(words))
    game = f"--rules words5 --answers colours --words list {tries} --json"
    least = bulls(f"solve {game} --time 100").object
    analysis = bulls(f"analyze {game} --time {seconds}", typed=f"{min(words)} GGGGG").object
    assert least["exact"] and least["expected"] <= analysis["par"] < 1.1 * least["expected"]


def test_what_there_was_no_time_to_estimate_is_unknown(bulls):
    line = "analyze --rules 10x36 --time 0.0001"
    game = bulls.write("game", "bulls4cows 10 0")
    assert bulls(line, game).rows[0][9:13] == ["-", "-", "-", "false"]
    analysis = bulls(line, "--json", game).object
    assert analysis["par"] is analysis["loss"] is analysis["moves"][0]["best_total"] is None
    assert bulls(line, "--summary", game).rows[0][1:6] == ["1", "1", "1.0000", "-", "-"]
    with bulls.terminal(line, "--explain", str(game)) as screen:
        screen.expect("too little time to grade every move")


def test_the_guess_rule_is_stored_by_name(bulls):
    for flag in ["--hard", "", "--free-guesses"]:
        bulls(f"play --secret 4271 {flag}", typed="4271\n")
    with closing(sqlite3.connect(bulls.database)) as database:
        names = [name for (name,) in database.execute("SELECT among FROM games ORDER BY seq")]
    assert names == ["candidates", "secrets", "any"]


def test_a_hard_bot_is_graded_as_hard(bulls):
    bulls("solve referee --hard --sample 20 --save games -- bulls solve bot --hard")
    assert bulls("analyze --summary --json games").object["loss"] == 0
    with bulls.terminal("solve bot --hard") as screen:
        for _ in range(10):
            guess = re.findall(r"Guess \d+: (\d+)", screen.expect("left)>"))[-1]
            screen.answer("", answer("", "9305", guess) + "\r")
            if guess == "9305":
                break
        screen.expect("Every move was the best there is.")


@pytest.mark.parametrize(
    "flags", ["--answers total", "--rules 2x4 --answers total", "--rules 2x4/total"]
)
def test_a_strategy_is_not_verified_under_other_answers(bulls, flags):
    bulls.write("tree", bulls("solve tree --rules 2x4/colours").out)
    assert "for 2x4/colours, not 2x4/total" in bulls(f"solve verify tree {flags}", status=2).err
    assert bulls("solve verify tree --rules 2x4").rows[0][:2] == ["16", "42"]
