import os
import signal
import time

import pytest
from harness import PATIENCE, PROGRAM


def referee(bulls, options, script, **more):
    return bulls(f"solve referee --json {options} --", "sh", "-c", script, **more)


def assert_all_gone(path):
    ids = [int(word) for word in path.read_text().split()]
    assert ids
    for process in ids:
        with pytest.raises(ProcessLookupError):
            os.kill(process, 0)


def test_the_solver_scores_the_optimum(bulls):
    card = bulls("solve referee --json --", PROGRAM, "solve", "bot").object
    assert (card["games"], card["won"], card["total"], card["optimum"]) == (
        5040,
        5040,
        26274,
        26274,
    )
    assert card["failures"] == []


def test_a_sample_is_repeatable_and_can_be_analysed(bulls):
    def saved(seed, threads):
        options = f"--sample 12 --seed {seed} --threads {threads} --save games --easy"
        bulls(f"solve referee {options} -- bulls solve bot --easy")
        return (bulls.folder / "games").read_text()

    assert saved(1, 1) == saved(1, 4) != saved(2, 1)
    assert [game["loss"] for game in bulls("analyze games --json").objects] == [0] * 12


def test_blanks_between_symbols_and_free_guesses(bulls):
    script = "printf '1 1\\r\\n1 2\\n\\n2 1'"
    assert referee(bulls, "--rules 2x2-distinct --free-guesses", script).object["total"] == 5
    assert referee(bulls, "--rules 2x2-distinct", script, status=1).object["won"] == 0


@pytest.mark.parametrize(
    "script, reason, said",
    [
        ("sleep 60", "timeout", "flush"),
        ("printf 0123; sleep 60", "timeout", "never ended the line"),
        ("yes >&2", "timeout", "flush"),
        ("yes ''", "timeout", "flush"),
        ("echo oops >&2; exit 7", "exit", "status 7, saying 'oops'"),
        ("kill -SEGV $$", "exit", "signal 11"),
        ("sleep 60 & exit 0", "exit", "status 0"),
        ("cat /dev/zero", "illegal", "64 KiB"),
        ("printf '\\033[2J\\n'", "illegal", "\\x1b"),
        ("yes 9876", "tries", "25 tries"),
    ],
)
def test_a_bad_bot_gets_a_named_verdict(bulls, script, reason, said):
    timeout = 0.3 if reason == "timeout" else PATIENCE
    result = referee(bulls, f"--sample 2 --timeout {timeout}", script, status=1)
    assert [failure["reason"] for failure in result.object["failures"]] == [reason] * 2
    assert said in result.err and "\x1b" not in result.err


def test_a_mute_bot_is_not_waited_for_5040_times(bulls):
    result = referee(bulls, "--timeout 0.3 --threads 2", "sleep 60", status=1)
    assert result.object["games"] < 100 and "cut short" in result.err


def test_a_command_that_cannot_start_is_one_error(bulls):
    earlier = bulls.write("games.txt", "1234 4 0\n")
    assert len(bulls("solve referee --save games.txt -- ./missing", status=2).err.splitlines()) == 1
    assert earlier.read_text() == "1234 4 0\n"


LITTER = "sleep 600 & echo $! >>ids; setsid sleep 600 & echo $! $$ >>ids;"


def test_no_process_is_left_behind(bulls):
    referee(bulls, "--sample 6", LITTER + "exec bulls solve bot")
    assert_all_gone(bulls.folder / "ids")


def test_nor_on_ctrl_c(bulls):
    ids = bulls.write("ids", "")
    with bulls.start("solve referee --threads 2 --timeout 600 -- sh -c", LITTER + "wait") as judge:
        deadline = time.monotonic() + PATIENCE
        while len(ids.read_text().split()) < 6 and time.monotonic() < deadline:
            time.sleep(0.01)
        judge.send_signal(signal.SIGINT)
        assert judge.wait(PATIENCE) == 130
    assert_all_gone(ids)
