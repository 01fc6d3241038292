"""Living among other programs: signals, locales and diagnostics."""

import os
import select
import shutil
import signal
import subprocess
import time

import pytest
from harness import DATA, PATIENCE, Terminal, needs_debian, reply


def test_ctrl_c_ends_a_loop_around_the_program(bulls):
    loop = "for i in 1 2; do echo round$i; bulls play --plain --no-save; done"
    with Terminal(["bash", "-c", loop], bulls.env, bulls.folder) as terminal:
        terminal.answer("> ", "\x03")
        assert terminal.finish() == -signal.SIGINT
        assert "round2" not in terminal.text


def test_an_ignored_interrupt_stays_ignored(bulls):
    def ignore():
        signal.signal(signal.SIGINT, signal.SIG_IGN)

    with bulls.start("play --secret 4271", preexec_fn=ignore) as game:
        assert reply(game, "1234") == "1 2"
        game.send_signal(signal.SIGINT)
        assert reply(game, "4271") == "4 0"
        assert game.wait(PATIENCE) == 0


def test_language_needs_a_locale(bulls):
    del bulls.env["LANG"]
    assert "Examples:" in bulls("--help", env={"LANGUAGE": "fr"}).out


@pytest.mark.parametrize("charset, is_utf8", [("UTF-8", True), ("ISO-8859-1", False)])
@needs_debian
def test_the_c_library_says_which_locales_are_utf8(bulls, charset, is_utf8):
    subprocess.run(
        ["localedef", "-i", "C", "-f", charset, "-c", bulls.folder / "en_IN"], check=False
    )
    env = {"LANG": "en_IN", "LOCPATH": str(bulls.folder)}
    with bulls.terminal("play --secret 4271 --no-save", env=env) as terminal:
        terminal.answer("> ", "4271\n")
        terminal.expect("You won")
        assert terminal.text.isascii() != is_utf8


@pytest.mark.parametrize("locale", ["C", "POSIX", "en_US.ISO-8859-1"])
def test_a_pipe_gets_utf8_in_every_locale(bulls, locale):
    bulls.write("list", "кот")
    game, env = "--rules words3 --words list", {"LC_ALL": locale}
    for command, typed in [("solve", ""), ("solve batch", "\n"), ("solve bot", "3 0\n")]:
        assert bulls(f"{command} {game}", typed=typed, env=env).out == "кот\n"
    played = bulls(f"play {game}", typed=":hint\nкот\n", env=env)
    assert played.lines[0] == "кот" and "кот" in played.err
    assert bulls(f"solve {game} --ascii", env=env).out == "???\n"


@pytest.mark.parametrize("line", ["solve list --rules super", "solve tree --rules 4x8 --json"])
def test_a_pipe_that_does_not_block_gets_all_the_output(bulls, line):
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    with bulls.start(line, stdout=writing) as process, open(reading) as pipe:
        # Nothing is read until the pipe is full.
        deadline = time.monotonic() + PATIENCE
        while select.select([], [writing], [], 0)[1] and time.monotonic() < deadline:
            time.sleep(0.01)
        os.close(writing)
        time.sleep(0.1)
        assert pipe.read() == bulls(line).out
    assert process.returncode == 0


def test_verbose_tells_what_a_bug_report_needs(bulls, tmp_path):
    game = tmp_path / "game.txt"
    game.write_text("# bulls game 1\nrules: words5\ncrane 0 1\n")
    told = bulls(f"solve -v --no-book --strategy entropy --from {game}").err
    for line in (f"reading: {game}", "word list: words5@", "book: none", "stop: heuristic"):
        assert line in told
    assert "stop: proved" in bulls("solve -v").err

    bulls.home.mkdir(exist_ok=True)
    shutil.copyfile(DATA / "release-1.0" / "bulls.db", bulls.database)
    assert "saved games: migrated from version 1" in bulls("archive games -v").err
    assert "migrated" not in bulls("archive games -v").err
