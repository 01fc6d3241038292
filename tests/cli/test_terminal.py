import os
import re
import signal
import sqlite3

import pytest


def play_and_win(screen, prompt="guess"):
    for turn, guess in enumerate(["1234", "5689", "4271"], start=1):
        screen.answer(f"{prompt} {turn}>", f"{guess}\r")


def test_a_first_game_from_rules_to_analysis(bulls):
    with bulls.terminal("play --secret 4271") as screen:
        play_and_win(screen)
        screen.answer("Play again?", "y\r")
        second = screen.answer("guess 1>", "\x04")
        assert screen.finish() == 3
    for phrase in ["Find the secret", "216 possible secrets", "You won in 3", "cost the most"]:
        assert phrase in screen.text
    assert "Find the secret" not in second
    assert b"\x1b[" in screen.raw


@pytest.mark.parametrize("options, prompt", [("--ascii", "guess"), ("--ascii --lang fr", "essai")])
def test_plain_ascii_in_80_columns(bulls, options, prompt):
    with bulls.terminal(f"play --secret 4271 {options}", env={"NO_COLOR": "1"}) as screen:
        play_and_win(screen, prompt)
        screen.answer("/N]", "\r")
        assert screen.finish() == 0
    assert screen.raw.isascii() and b"\x1b" not in screen.raw
    assert max(map(len, screen.text.splitlines())) <= 80


@pytest.mark.parametrize("rules", ["10x36", "10x8", "10x2"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_widest_boards_fit(bulls, rules, language):
    with bulls.terminal(f"play --easy --rules {rules} --lang {language} --secret 1212121212") as s:
        s.answer("1>", "2211221122\r")
        s.answer("2>", "1212121212\r")
        s.answer("/N]", "\r")
        assert s.finish() == 0
    assert max(map(len, s.text.splitlines())) <= 80


def test_editing_history_and_a_repeated_guess(bulls):
    with bulls.terminal("play --secret 4271") as screen:
        screen.answer("guess 1>", "134\x1b[D\x1b[D2\r")
        screen.answer("guess 2>", "\x1b[A\r")
        screen.expect("already tried 1234")
        screen.answer("guess 2>", "\x03")
        assert screen.finish() == -signal.SIGINT
    assert bulls("archive games").rows[0][4:] == ["playing", "1"]


def test_the_level_is_remembered_for_people_only_and_never_for_the_daily(bulls):
    with bulls.terminal("play") as screen:
        screen.answer("guess 1>", ":easy\r")
        screen.answer("guess 1>", "\x04")
        screen.finish()
    for command, level in [("play", "easy"), ("archive play 1", "easy"), ("daily", "normal")]:
        with bulls.terminal(command) as screen:
            assert f"\n{level} · " in screen.expect("guess 1>")
    assert bulls("play --secret 4271", typed="1234\n", status=3).lines == ["1 2"]


def test_a_secret_is_typed_unseen(bulls):
    with bulls.terminal("challenge new") as screen:
        screen.answer("Secret", "4477\r")
        screen.answer("Secret", "4271\r")
        assert screen.finish() == 0
    assert "4477" not in screen.text and "4271" not in screen.text
    assert bulls("challenge show --reveal", screen.text.split()[-1]).rows[0][2] == "4271"


def test_ctrl_c_at_the_hidden_prompt_restores_the_echo(bulls):
    with bulls.terminal("challenge new") as screen:
        screen.answer("Secret", "\x03")
        assert screen.finish() == -signal.SIGINT


def test_the_bot_takes_corrections(bulls):
    with bulls.terminal("solve bot") as screen:
        screen.answer("5040 left)>", "what\r")
        screen.answer("5040 left)>", "1234=1,2\r")
        screen.answer("216 left)>", "1234=0,0\r")
        screen.expect("no secret fits")
        screen.answer("216 left)>", ":undo\r")
        screen.answer("5040 left)>", "4 0\r")
        assert screen.finish() == 0
    assert "Found in 1 guess." in screen.text


def test_a_long_search_shows_progress_and_stops(bulls):
    with bulls.terminal("solve tree --rules 6x6") as screen:
        screen.expect("Searched")
        screen.type("\x03")
        assert screen.finish() == -signal.SIGINT


def test_calendar_histogram_and_trend(bulls):
    bulls.at("2024-01-01")("daily", typed="1234\n5074\n")
    bulls.at("2024-01-02")("daily", typed="1234\n:giveup\n", status=1)
    bulls.at("2024-01-04")
    wanted = {"archive": "1✓ 2✗ 3·", "daily stats": "2 1 ▇", "analyze --all": "Trend of your loss"}
    for command, phrase in wanted.items():
        with bulls.terminal(command) as screen:
            screen.expect(phrase)
            assert screen.finish() == 0


def test_an_easy_daily_says_at_once_that_it_will_not_count(bulls):
    with bulls.terminal("daily") as screen:
        assert "not count" not in screen.answer("guess 1>", ":easy\r")
        screen.expect("does not count for your streak")


def test_a_hint_stays_until_the_next_guess_and_ctrl_c_says_how_to_resume(bulls):
    with bulls.terminal("play --secret 4271") as screen:
        screen.answer("guess 1>", ":hint\r")
        screen.answer("guess 1>", ":mark 5\r")
        assert "Hint: try 0123." in screen.answer("guess 1>", "1234\r")
        assert "Hint" not in screen.answer("guess 2>", "\x03")
        screen.expect("'bulls play --resume")


def test_the_outcome_follows_an_analysis_that_fills_the_screen(bulls):
    with bulls.terminal("play --secret 9876 --tries 18") as screen:
        guesses = [start + last for start in ("012", "023", "031") for last in "456789"]
        for turn, guess in enumerate(guesses, start=1):
            screen.answer(f"guess {turn}>", f"{guess}\r")
        screen.expect("cost the most")
        assert "The secret was 9876" in screen.expect("Play again?")


def test_a_hint_goes_when_the_game_is_played_on_elsewhere(bulls):
    with bulls.terminal("play --secret 4271") as screen:
        screen.answer("guess 1>", ":hint\r")
        screen.expect("Hint: try 0123.")
        bulls("play --resume", typed="0123\n", status=3)
        screen.answer("guess 1>", "5689\r")
        redrawn = screen.expect("guess 2>")
    assert "changed elsewhere" in redrawn and "Hint" not in redrawn


@pytest.mark.parametrize("command", ["solve", "solve bot", "solve rank --top 1", "analyze game"])
def test_a_person_sees_pegs(bulls, command):
    bulls.write("game", "1123 4 0\n")
    with bulls.terminal(f"{command} --rules mastermind", env={"TERM": "xterm-256color"}) as screen:
        screen.expect("R R Y G")
    assert b"48;5;160m R " in screen.raw
    with bulls.terminal(f"{command} --rules mastermind --lang fr --color never") as screen:
        screen.expect("RRJV")


@pytest.mark.parametrize("plain", ["1", "0"])
@pytest.mark.parametrize(
    "terminal, colours",
    [("vt100", 0), ("xterm", 8), ("linux", 8), ("xterm-256color", 256)],
)
def test_a_terminal_gets_only_the_colours_that_it_has(bulls, terminal, colours, plain):
    line = "play --rules mastermind --secret 1162 --easy"
    with bulls.terminal(line, env={"TERM": terminal, "BULLS_PLAIN": plain}) as screen:
        screen.answer("guess 1>" if plain == "1" else "secrets left", "1234\r:quit\r")
        screen.finish()
    codes = b";".join(re.findall(rb"\x1b\[([\d;]*)m", screen.raw)) + b";"
    assert (b"8;5;" in codes) == (colours == 256)
    assert bool(re.search(rb"\b[34][0-8];", codes)) == (colours > 0)


def test_grading_keeps_each_game_that_it_has_done_when_it_is_stopped(bulls):
    quick = "# bulls game 1\nsecret: 4271\n1234\n4271\n"
    slow = [
        f"# bulls game 1\nrules: 6x9\nsecret: 98765{n}\n11223{n}\n98765{n}\n" for n in range(1, 9)
    ]
    bulls("archive import -", typed=quick + "".join(slow))
    with bulls.terminal("archive stats --threads 1") as screen:
        screen.expect("Grading game 3 of 9")
        screen.type("\x03")
        assert screen.finish() == -signal.SIGINT
    with sqlite3.connect(bulls.database) as database:
        assert 2 <= database.execute("SELECT count(*) FROM grades").fetchone()[0] < 9


def test_a_large_strategy_shows_progress_until_it_is_counted(bulls):
    with bulls.terminal("solve tree --rules 8x8 --strategy first --summary") as screen:
        screen.expect("Counting the guesses")
        screen.type("\x03")
        assert screen.finish() == -signal.SIGINT


def test_results_show_progress_while_they_are_read(bulls):
    chat = bulls.folder / "chat"
    os.mkfifo(chat)
    with bulls.terminal("challenge results --standings chat") as screen:
        screen.expect("Reading the results")
        screen.type("\x03")
        assert screen.finish() == -signal.SIGINT
