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
        assert judge.wait(PATIENCE) == -signal.SIGINT
    assert_all_gone(ids)


@pytest.mark.parametrize("reuse", ["", "--reuse"])
@pytest.mark.parametrize("protocol", ["plain", "codingame"])
def test_the_protocols(bulls, protocol, reuse):
    options = f"--protocol {protocol} {reuse}"
    rules = "--rules 2x10-distinct-nozero"
    bot = f"bulls solve bot --time 60 {options} {rules if protocol == 'plain' else ''}"
    card = referee(bulls, f"{rules} {options} --threads 2", f"echo >>starts; exec {bot}").object
    assert card["won"] == 81 and card["total"] == card["optimum"]
    assert len((bulls.folder / "starts").read_text()) <= (2 if reuse else 81)
    assert 0 < card["move_ms"]["median"] <= card["move_ms"]["p99"] <= card["move_ms"]["max"]


def test_the_codingame_bot_takes_each_length_from_its_input(bulls):
    bot = "solve bot --protocol codingame"
    games = bulls(f"{bot} --reuse", typed="1\n-1 -1\n0 0\n10\n-1 -1\n", status=None).lines
    assert games[:2] == ["1", "2"] and sorted(games[2]) == list("0123456789")
    assert "--reuse" in bulls(bot, typed="1\n-1 -1\n2\n", status=2).err
    assert "-1 -1" in bulls(bot, typed="4\n1 2\n", status=2).err


def test_named_secrets_and_a_transcript(bulls):
    script = "echo thinking >&2; echo 0123; read a; echo 4271; read a; exit 3"
    result = referee(bulls, "--secret 4271 --secret 9876 --transcript -", script, status=1)
    assert (result.object["games"], result.object["optimum"]) == (2, None)
    first, second = result.err.split("# secret ")[1:]
    said = [line.split(maxsplit=1)[1] for line in first.splitlines()[1:]]
    assert said == ["! thinking", "< 0123", "> 0 2", "< 4271", "> 4 0", "won in 2"]
    assert "# exit: it exited with status 3" in second
    referee(bulls, "--secret 4271 --protocol codingame --transcript log", "echo 4271")
    lines = (bulls.folder / "log").read_text().splitlines()
    assert [line[9:] for line in lines[1:-1]] == ["> 4", "> -1 -1", "< 4271"]


def test_a_slow_start_has_its_own_allowance(bulls):
    options = f"--secret 4271 --timeout 0.1 --first-timeout {PATIENCE}"
    assert referee(bulls, options, "sleep 0.3; echo 4271").object["won"] == 1


@pytest.mark.parametrize(
    "options, script, flag",
    [
        ("--timeout 0.3", "read n; while read a; do echo 1234; done", "--protocol codingame"),
        ("--timeout 0.3", "sleep 60", "--first-timeout"),
        ("", "echo 'My guess: 1234'", "words around the guess"),
        ("", "echo 1123", "--free-guesses --tries 7"),
        ("--reuse --threads 1 --secret 4271", "echo 4271", "drop --reuse"),
    ],
)
def test_a_verdict_names_the_way_out(bulls, options, script, flag):
    assert flag in referee(bulls, f"--secret 4271 {options}", script, status=1).err


@pytest.mark.parametrize(
    "marks, first", [("210", "01200"), ("gy-", "-yg--"), ("🟩🟨⬜", "⬜🟨🟩⬜⬜")]
)
def test_a_bot_gets_the_marks_that_it_expects(bulls, marks, first):
    script = 'echo crane; read -r a; echo stair; read -r b; echo "$a $b" >heard'
    line = f"solve referee --rules wordle --secret stair --marks {marks} -- sh -c"
    assert bulls(line, script).rows[0][:3] == ["1", "1", "2"]
    assert (bulls.folder / "heard").read_text() == f"{first} {marks[0] * 5}\n"


@pytest.mark.parametrize(
    "flags, cause",
    [
        ("--marks 210", "--answers colours"),
        ("--easy --marks 21", "three different"),
        ("--rules wordle --marks GYY", "three different"),
    ],
)
def test_marks_that_cannot_be_told_apart_are_refused(bulls, flags, cause):
    assert cause in bulls(f"solve referee {flags} -- true", status=2).err


@pytest.mark.parametrize(
    "terms, tree_flags, bot_flags",
    [
        ("--rules 3x5", "--format lines", ""),
        ("--rules 3x5 --hard", "--format json", "--hard"),
        ("--rules 3x5", "--format braces", "--rules 3x5"),
        ("--rules 3x5 --easy", "", ""),
        ("--rules 3x4 --answers bulls", "--format json", ""),
        ("--rules 3x4 --alphabet wxyz", "", "--alphabet wxyz"),
        ("--rules words3 --answers colours --words list", "", "--words list"),
    ],
)
def test_a_strategy_file_is_played_as_it_is_verified(bulls, terms, tree_flags, bot_flags):
    bulls.write("list", "cat cot cut dog dig bag bog")
    bulls.write("plan", bulls(f"solve tree {terms} --strategy first {tree_flags}").out)
    verified = bulls(f"solve verify plan {bot_flags}").rows[0]
    bot = f"{PROGRAM} solve bot --reuse --strategy-file plan {bot_flags}"
    played = bulls(f"solve referee {terms} --reuse -- {bot}").rows[0]
    assert played[1:6] == verified


def test_a_strategy_file_may_start_in_mid_game_or_have_a_hole(bulls):
    tree = "solve tree --rules 3x4 --strategy first"
    bulls.write("whole", bulls(tree).out)
    bulls.write("part", bulls(f"{tree} 111=0,0").out)
    bulls.write("holed", "\n".join(bulls(tree).lines[:3]))
    for line in ["whole 111=0,0", "part", "part 111=0,0"]:
        assert bulls(f"solve bot --strategy-file {line}", typed="3 0\n").out == "222\n"
    said = bulls("solve bot --strategy-file holed", typed="0 0\n", status=1).err
    assert "no guess after 111=0,0" in said
    assert bulls("solve bot --strategy-file whole --json", typed="3 0\n").object["exact"] is False
    for line, cause in [("-", "needs a file"), ("whole --rules 3x5", "is for 3x4")]:
        assert cause in bulls(f"solve bot --strategy-file {line}", status=2).err
    with bulls.terminal("solve bot --strategy-file whole") as screen:
        screen.expect("Guess 1: R R R")
