"""Long proofs: checkpoints, progress, Ctrl-C and the worst case."""

import re
import signal
import time

import pytest
from harness import PATIENCE, ROOT

LONG = "solve tree --summary --json --no-book --rules 5x6"
BEST_SUPER = 178292  # The least total, from docs/super.


def wait_until(condition):
    end = time.monotonic() + 5 * PATIENCE
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.02)


def nodes_of(result):
    return int(re.search(r"nodes: (\d+)", result.err)[1])


def test_ctrl_c_tells_both_bounds_and_the_same_command_goes_on(bulls):
    # No machine ends this proof before the key arrives.
    with bulls.terminal(
        "solve tree --summary --no-book --rules super --checkpoint proof"
    ) as terminal:
        terminal.expect(", then ")
        terminal.type("\x03")
        terminal.expect("the same command goes on from proof")
        shown = re.search(r"Best (\d+), at least (\d+); tried \d+/\d+, then", terminal.text)
        told = re.search(r"so far is (\d+), and none can be below (\d+)", terminal.text)
    for upper, lower in [shown.groups(), told.groups()]:
        assert 0 < int(lower) <= BEST_SUPER <= int(upper) < 182000
    line = "solve tree --summary --json --no-book --rules super --checkpoint proof --time 0.1"
    assert bulls(line, status=3).object["cut_short"]


def test_a_checkpoint_spares_the_work_that_it_holds(bulls):
    result = bulls(f"{LONG} -v --checkpoint proof")
    assert (result.object["total"], result.object["exact"]) == (36721, True)
    again = bulls(f"{LONG} -v --checkpoint proof")
    assert again.out == result.out and nodes_of(again) < nodes_of(result) / 2


@pytest.mark.parametrize(
    "flags, measures", [("", ["total"]), ("--objective worst", ["worst", "at_worst"])]
)
def test_a_run_with_no_time_answers_with_the_saved_strategy(bulls, flags, measures):
    line = f"solve tree --summary --json --no-book --rules 4x7 {flags} --checkpoint proof"
    whole = bulls(line).object
    hurried = bulls(f"{line} --time 0.000001", status=3).object
    assert [hurried[key] for key in measures] == [whole[key] for key in measures]


def test_a_proof_that_is_stopped_has_saved_a_strategy(bulls):
    line = "solve tree --summary --json --no-book --rules super --checkpoint proof"
    with bulls.terminal(line.replace(" --json", "")) as terminal:
        terminal.expect("Best ")
        wait_until(lambda: b"\nstrategy: " in (bulls.folder / "proof").read_bytes())
        terminal.type("\x03")
        terminal.expect("the same command goes on from proof")
        told = int(re.search(r"so far is (\d+)", terminal.text)[1])
    # With no time and no saved strategy, the total would be over 190000.
    assert told <= bulls(f"{line} --time 0.000001", status=3).object["total"] < 182000


def test_one_checkpoint_serves_every_opening_and_bound(bulls):
    line = "solve tree --summary --json --no-book --rules mastermind"
    kept = f"{line} --checkpoint proof"
    questions = ["", "--opening 1111", "--opening 112_", "--opening 1234", ""]
    totals = [bulls(f"{line} {question}").object["total"] for question in questions]
    assert [bulls(f"{kept} {question}").object["total"] for question in questions] == totals
    for question, total in zip(questions, totals, strict=True):
        assert bulls(f"{kept} {question} --time 0.000001", status=3).object["total"] == total
        assert bulls(f"{kept} {question} --below {total}", status=1).object["total"] is None


def test_a_checkpoint_of_release_1_2_goes_on_and_names_both_builds(bulls):
    stored = (ROOT / "tests/data/release-1.2/5x6-hard.proof").read_bytes()
    assert stored.startswith(b"bulls checkpoint 1\n")
    path = bulls.write("proof", stored)
    resumed = bulls(f"{LONG} --hard -v --threads 1 --checkpoint proof")
    fresh = bulls(f"{LONG} --hard -v --threads 1")
    assert resumed.out == fresh.out and nodes_of(resumed) < nodes_of(fresh)
    assert "written by: 1.2.0 or earlier" in resumed.err
    header = path.read_bytes().split(b"\n\n")[0].decode().splitlines()
    assert (header[0], header[2]) == ("bulls checkpoint 2", "build: 1.2.0 or earlier")
    assert re.fullmatch(r"build: \d+\.\d+\.\d+( [0-9a-f]{12}(-dirty)?)?", header[3])
    again = bulls(f"{LONG} --hard -v --checkpoint proof")
    assert [f"build: {name}" for name in re.findall("written by: (.*)", again.err)] == header[2:4]


def test_a_hard_checkpoint_of_release_1_2_is_for_candidates_only(bulls):
    stored = (ROOT / "tests/data/release-1.2/4x6-colours-hard.proof").read_bytes()
    path = bulls.write("proof", stored)
    line = "solve tree --summary --json --rules mastermind --answers colours --checkpoint"
    assert "--candidates-only" in bulls(line, "proof", "--hard", status=2).err
    assert path.read_bytes() == stored
    assert bulls(line, "proof", "--candidates-only").object["total"] == 4409

    assert bulls(line, "new", "--hard").object["among"] == "hints"
    assert "--hard (hints)" in bulls(line, "new", "--candidates-only", status=2).err
    assert bulls(line, "new", "--hard").object["among"] == "hints"


def test_ctrl_c_tells_the_bounds_in_a_pipe_too(bulls):
    process = bulls.start("solve tree --no-book --rules super --checkpoint proof")
    path = bulls.folder / "proof"
    wait_until(lambda: path.exists() and path.stat().st_size > 200)
    process.send_signal(signal.SIGINT)
    out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, out) == (-signal.SIGINT, "")
    assert re.search(r"stopped.* below \d+", err)


def test_a_checkpoint_grows_by_itself_and_outlasts_a_kill(bulls):
    line = "solve tree --summary --json --no-book --rules super --threads 1 --checkpoint proof"
    path = bulls.folder / "proof"
    process = bulls.start(line)
    wait_until(lambda: path.exists() and path.stat().st_size > 200)
    process.kill()
    process.communicate()
    kept = path.stat().st_size
    assert bulls(f"{line} --time 0.1", status=3).object["cut_short"]
    assert path.stat().st_size >= kept


@pytest.mark.parametrize(
    "other",
    [
        "--rules 3x5",
        "--objective worst",
        "--hard",
        "--easy",
        "--max-guesses 5",
        "--width 2",
        "123=1,0",
    ],
)
def test_the_checkpoint_of_another_proof_is_left_alone(bulls, other):
    bulls("solve tree --rules 3x4 --checkpoint proof")
    before = (bulls.folder / "proof").read_bytes()
    rules = "" if "--rules" in other else "--rules 3x4"
    result = bulls(f"solve tree {rules} {other} --checkpoint proof", status=2)
    assert "another proof, --rules 3x4;" in result.err
    assert (bulls.folder / "proof").read_bytes() == before


def test_other_files_are_left_alone(bulls):
    bulls("solve tree --rules 3x4 --checkpoint proof")
    whole = (bulls.folder / "proof").read_bytes()
    for content, complaint in [(whole[:-1], "damaged"), (b"my notes\n", "not a checkpoint")]:
        path = bulls.write("proof", content)
        assert complaint in bulls("solve tree --rules 3x4 --checkpoint proof", status=2).err
        assert path.read_bytes() == content
    assert "ordinary file" in bulls("solve tree --checkpoint .", status=2).err
    assert "cannot write" in bulls("solve tree --checkpoint no/proof", status=4).err


def test_the_least_worst_case(bulls):
    options = "--rules mastermind --objective worst"
    summary = bulls(f"solve tree {options} --summary --json").object
    assert (summary["worst"], summary["at_worst"], summary["exact"]) == (5, 539, True)
    checked = bulls("solve verify --json -", typed=bulls(f"solve tree {options}").out).object
    assert (
        checked["distribution"] == summary["distribution"] and checked["distribution"]["5"] == 539
    )
    guess = bulls(f"solve {options} --json --time 60").object
    assert (guess["worst"], guess["at_worst"], guess["exact"]) == (5, 539, True)
    best, *others = bulls(f"solve rank {options} --unique --time 60").rows
    assert best[6:8] == ["5", "539"] and others[-1][0] == "1111" and others[-1][6] == "6"
    assert "no strategy" in bulls(f"solve tree {options} --max-guesses 4", status=1).err
    assert "--strategy optimal" in bulls(f"solve {options} --strategy entropy", status=2).err


def test_a_worst_case_that_was_cut_short_says_so(bulls):
    line = "solve tree --rules super --objective worst --summary --json --time 0.3"
    summary = bulls(line, status=3).object
    assert summary["cut_short"] and not summary["exact"] and summary["secrets"] == 32768


@pytest.mark.parametrize(
    "opening, total",
    [("1233", 5660), ("1234", 5743), ("1122", 5752), ("1222", 5848), ("1111", 6359)],
)
def test_the_published_totals_of_hard_mastermind_by_opening(bulls, opening, total):
    line = f"solve tree --rules mastermind --hard --opening {opening}"
    found = bulls(f"{line} --summary --json").object
    assert (found["total"], found["lower"], found["exact"]) == (total, total, True)
    assert found["opening"] == bulls(line).lines[2]
    assert bulls(f"{line} --summary --json --below {total + 1}").object["total"] == total
    assert bulls(f"{line} --summary --json --below {total}", status=1).object["lower"] == total


@pytest.mark.parametrize("book", ["", "--no-book"])
def test_finding_no_total_below_a_limit_is_a_proof(bulls, book):
    line = f"solve tree --rules mastermind --summary --json {book} --below"
    assert bulls(line, 5626).object["total"] == 5625
    for limit in [1, 5000, 5625]:
        none = bulls(line, limit, status=1).object
        assert none["total"] is None and limit <= none["lower"] <= 5625


@pytest.mark.parametrize(
    "question, status",
    [
        ("--rules 4x7 --opening 1122", 0),
        ("--rules 4x7 --below 11229", 0),
        ("--rules 4x7 --below 11228", 1),
        ("--rules 4x7 --opening 1111 --below 12000", 1),
        ("--rules 4x7 --opening 1111 --max-guesses 5", 1),
        ("--rules 4x7 --max-guesses 4 --below 12000", 1),
        ("--opening 1456 --below 9000 0123=0,1", 0),
        ("--below 1 0123=4,0", 0),
    ],
)
def test_jobs_answer_an_opening_or_a_bound_as_one_process_does(bulls, question, status):
    bulls.shell(f"bulls solve split {question} | xargs -n 1 bulls solve work >results")
    merged = bulls("solve merge --summary --json results", status=status)
    alone = bulls(f"solve tree --summary --json {question}", status=status)
    assert merged.err == alone.err and bool(merged.out) == bool(alone.out)
    if alone.out:
        for key in ["secrets", "total", "exact", "cut_short", "opening"]:
            assert merged.object.get(key) == alone.object.get(key)
        proved = alone.object["total"] if status == 0 else int(question.split()[-1])
        assert merged.object["lower"] == proved


def test_split_refuses_an_opening_or_a_bound_as_tree_does(bulls):
    for question in ["--opening 1122", "--opening 0123 0123=4,0", "--below 0"]:
        refusal = bulls(f"solve split {question}", status=2).err.splitlines()[0]
        assert refusal == bulls(f"solve tree {question}", status=2).err.splitlines()[0]


def test_a_missing_result_proves_no_bound(bulls):
    bulls.shell("bulls solve split --below 26274 | sed 1d | xargs -n 1 bulls solve work >results")
    assert "missing" in bulls("solve merge results", status=2).err


def test_a_search_that_is_not_complete_proves_no_bound(bulls):
    for limits in [
        "--rules mastermind --width 1 --below 5625",
        "--rules super --no-book --time 0.05 --below 178000",
    ]:
        result = bulls(f"solve tree --json {limits}", status=3)
        assert "no proof" in result.err and result.object["lower"] < int(limits.split()[-1])


def test_an_opening_works_with_every_way_of_choosing(bulls):
    for flags in ["--strategy entropy", "--strategy random", "--objective worst", "--width 2"]:
        assert bulls(f"solve tree --rules 3x4 --opening 111 {flags}").lines[2] == "111"
    assert "repeats" in bulls("solve tree --opening 1122", status=2).err
    bulls("solve tree --rules mastermind --opening 1111 --max-guesses 5", status=1)


def test_random_play_draws_evenly_from_the_possible_secrets(bulls):
    possible = bulls("solve list 0123=2,2").lines
    drawn = bulls("solve batch --strategy random --seed 1", typed="0123=2,2\n" * 1200).lines
    assert all(150 < drawn.count(secret) < 250 for secret in possible) and len(possible) == 6
    tree = bulls("solve tree --strategy random --seed 2").out
    assert tree == bulls("solve tree --strategy random --seed 2 --threads 1").out
    assert tree != bulls("solve tree --strategy random --seed 3").out
    assert bulls("solve verify --hard -", typed=tree).rows[0][0] == "5040"
