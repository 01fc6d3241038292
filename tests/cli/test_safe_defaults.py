"""No default loses a file, harms the caller or compares what cannot be compared."""

import os
import signal
import sys

import pytest
from harness import PROGRAM, Terminal

FIRST = f"{PROGRAM} solve bot --rules 2x3 --strategy first"


@pytest.mark.parametrize(
    "line",
    [
        "solve tree --rules 2x3 --checkpoint= kept",
        f"solve referee --rules 2x3 --save= kept -- {FIRST}",
    ],
)
def test_an_empty_value_does_not_take_the_next_word(bulls, line):
    kept = bulls.write("kept", "")
    assert "needs a value" in bulls(line, status=2).err
    assert kept.read_text() == ""


@pytest.mark.parametrize("flag", ["--save", "--transcript"])
@pytest.mark.parametrize(
    "bot, status", [("no-such-bot", 2), (f"{sys.executable} typo.py", 1), ("echo hello", 1)]
)
def test_a_bot_that_never_guesses_replaces_no_file(bulls, flag, bot, status):
    good = bulls.write("good.txt", "kept")
    bulls(f"solve referee --rules 2x3 {flag} good.txt -- {bot}", status=status)
    assert good.read_text() == "kept" and os.listdir(bulls.folder) == ["good.txt"]


@pytest.mark.parametrize(
    "line",
    [
        "bulls solve referee --transcript bot.py -- python3 bot.py",
        "bulls solve referee --save link -- python3 ./bot.py",
        "bulls solve referee --save bot.py -- sh -c 'exec python3 bot.py'",
        "PATH=$PWD:$PATH bulls solve referee --save link -- bot.py",
        "bulls solve referee --save bot.py --transcript link -- true",
        "bulls solve tree --from bot.py --checkpoint link",
    ],
)
def test_an_input_is_never_an_output(bulls, line):
    bot = bulls.write("bot.py", "print(1234)")
    (bulls.folder / "link").symlink_to(bot)
    bulls.shell(line, status=2)
    assert bot.read_text() == "print(1234)"


def test_a_file_is_replaced_through_its_link_and_no_other_is_touched(bulls):
    games, neighbour = bulls.write("games", "old"), bulls.write("games.part", "mine")
    games.chmod(0o600)
    (bulls.folder / "link").symlink_to(games)
    bulls(f"solve referee --rules 2x3 --save link -- {FIRST}")
    assert games.read_text().count("secret:") == 9 and games.stat().st_mode & 0o777 == 0o600
    assert neighbour.read_text() == "mine"


def test_a_few_lucky_wins_are_not_set_beside_perfect_play(bulls):
    line = "solve referee --rules 2x3 -- echo 11"
    result = bulls(line.replace("--", "--json --", 1), status=1).object
    assert (result["won"], result["optimum"], result["par"]) == (1, None, None)
    with bulls.terminal(line) as terminal:
        assert terminal.finish() == 1
        assert "Perfect play" not in terminal.text


def test_the_optimum_keeps_within_the_referees_tries(bulls):
    line = "solve referee --rules mastermind --json --reuse --tries 5"
    bot = f"{PROGRAM} solve bot --rules mastermind --reuse --tries 5"
    result = bulls(f"{line} -- {bot}").object
    assert result["total"] == result["optimum"] == 5626


@pytest.mark.parametrize(
    "line, typed, status",
    [
        ("solve referee --rules 2x3 -- false", "", 1),
        ("solve tree --rules 5x7 --time 0.01", "", 3),
        ("play --secret 4271 --tries 1 --no-save", "1234\n", 1),
        ("analyze", "1234 4 0\n" * 3 + "1234 0 0\n1235 3 0\n", 1),
        ("solve list --rules 10x36", "", 0),
        ("solve tree", "", 0),
    ],
)
def test_the_exit_status_is_the_same_with_no_reader(bulls, line, typed, status):
    reading, writing = os.pipe()
    os.close(reading)
    bulls(line, typed=typed, status=status, stdout=writing)
    os.close(writing)


def test_a_signal_at_the_plain_prompt_reaches_no_other_process(bulls):
    script = f"{PROGRAM} play --plain </dev/tty & echo $! >pid; wait; echo survived"
    with Terminal(["sh", "-c", script], bulls.env, bulls.folder) as terminal:
        terminal.answer("guess 1>", "12")
        os.kill(int((bulls.folder / "pid").read_text()), signal.SIGTERM)
        terminal.expect("survived")
        assert terminal.finish() == 0


def test_ids_and_file_names_never_pass_for_formulas(bulls):
    bulls.write("=x", "id: =1+1\n1234 4 0\n")
    assert bulls("analyze =x").rows[0][0] == "'=1+1"
    assert bulls("analyze --summary =x").rows[0][0] == "'=x"
    assert bulls("analyze --json =x").object["game"] == "=1+1"


def test_a_flag_that_would_change_the_result_works_or_is_refused(bulls):
    job = bulls("solve split --rules 2x3").lines[0]
    assert "no option" in bulls("solve work --hard", job, status=2).err
    bulls("play --secret 4271", typed="1234\n", status=3)
    assert "level" in bulls("play --resume --easy", typed="5678\n", status=2).err
    bulls("play --resume", typed="5678\n4271\n")
    bulls("analyze --last --rules mastermind", status=2)
    first, second, _ = (row[13] for row in bulls("analyze --last --explain").rows)
    assert first == "-" and second != "-"
