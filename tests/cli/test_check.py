"""`solve check`, the second prover."""

import csv
import re
import time

import pytest
from harness import PATIENCE, ROOT

# Each of its many first guesses is soon refuted, but together they take most of a minute.
LONG = "solve check --rules super --at-least 32400 --threads 1 11234=0,2"


@pytest.mark.parametrize(
    "position",
    [
        "--rules mastermind",
        "--rules 3x7-distinct-nozero",
        "--rules 3x10-nozero 100=0,1",
        "--rules 8x2",
        "--rules 2x20",
        "0123=0,1 1456=1,1",
        "--rules mastermind 11_2=0,1",
        "--rules super 11234=2,2",
        "--rules 6x9 112233=1,2 445566=0,1 127789=1,2 313948=1,1",
        "--rules mastermind --alphabet abcdef aabb=3,0",
        "--rules mastermind 1122=4,0",
    ],
)
def test_it_confirms_the_least_total_and_denies_one_more(bulls, position):
    proved = bulls(f"solve tree --summary --json {position}").object
    for at_least, holds in [(0, True), (proved["total"], True), (proved["total"] + 1, False)]:
        said = bulls(f"solve check --json --at-least {at_least} {position}", status=int(not holds))
        assert said.object == {"secrets": proved["secrets"], "at_least": at_least, "holds": holds}


def test_the_smaller_rows_of_the_proof_of_super(bulls):
    with (ROOT / "docs/super/parts.tsv").open() as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if int(row["secrets"]) < 300]
    assert len(rows) > 40
    for row in rows:
        line = f"solve check --rules super {row['opening']}={row['answer']} --at-least"
        bulls(line, row["lower"])
        bulls(line, int(row["upper"]) + 1, status=1)


def test_its_record_and_its_words(bulls):
    line = "solve check --rules 3x3 --at-least"
    assert bulls(line, 73).rows == [["27", "73", "true"]]
    assert bulls(line, 74, "--csv", status=1).lines == ["secrets,at_least,holds", "27,74,false"]
    for at_least, status, words in [(73, 0, "Confirmed: no strategy"), (74, 1, "some strategy")]:
        with bulls.terminal(line, str(at_least)) as screen:
            assert screen.finish() == status
        assert words in screen.text


@pytest.mark.parametrize("threads", [1, 2])
def test_when_the_time_runs_out_nothing_is_claimed(bulls, threads):
    said = bulls(
        "solve check --json --rules super --at-least 178292 --time 0.2 --threads", threads, status=3
    )
    assert said.object["holds"] is None and "time ran out" in said.err


@pytest.mark.parametrize(
    "line, cause",
    [
        ("--rules mastermind", "--at-least N"),
        ("--at-least -1", "--at-least"),
        ("--at-least 9 --rules words5", "only codes"),
        ("--at-least 9 --rules mastermind 1122=GY..", "only codes"),
        ("--at-least 9 --rules 10x36", "at most"),
        ("--at-least 9 --hard", "--hard"),
        ("--at-least 9 --free-guesses", "--free-guesses"),
        ("--at-least 9 --answers bulls", "--answers"),
        ("--at-least 9 --checkpoint -", "name of a file"),
    ],
)
def test_what_it_does_not_cover_is_refused(bulls, line, cause):
    said = bulls(f"solve check {line}", status=2)
    assert cause in said.err and said.out == ""


def test_turns_that_contradict_each_other_get_no_verdict(bulls):
    said = bulls("solve check --json --at-least 1 0123=0,0 0123=1,0", status=1)
    assert said.out == "" and "turn" in said.err


def test_a_terminal_shows_its_progress(bulls):
    with bulls.terminal(LONG) as screen:
        screen.expect("first guesses refuted")


def refuted_in(path):
    return re.findall(r"^refuted: (\d+)$", path.read_text(), re.M) if path.exists() else []


def test_a_check_that_is_killed_goes_on_from_its_checkpoint(bulls):
    path = bulls.folder / "kept"
    before = []
    for _ in range(2):
        with bulls.start(LONG, "--checkpoint", "kept") as checker:
            end = time.monotonic() + PATIENCE
            while len(refuted_in(path)) <= len(before) and time.monotonic() < end:
                time.sleep(0.01)
            checker.kill()
        after = refuted_in(path)
        assert after[: len(before)] == before and len(set(after)) == len(after) > len(before)
        before = after


def test_a_checkpoint_serves_only_its_own_claim_and_only_whole(bulls):
    line = "solve check --rules mastermind --checkpoint kept --at-least"
    bulls(line, 5625)
    path = bulls.folder / "kept"
    whole = path.read_text()
    assert bulls("--version --json").object["build"] in whole
    assert "another proof" in bulls(line, 5626, status=2).err
    assert "another proof" in bulls(line, 5625, "1122=0,0", status=2).err
    assert "checkpoint" in bulls("solve tree --checkpoint kept", status=2).err
    assert path.read_text() == whole

    path.write_bytes(b"\xef\xbb\xbf" + whole.replace("\n", "\r\n").encode())
    bulls(line, 5625)
    assert path.read_text() == whole
    for text, cause in [
        (whole.replace("refuted: 11", "refuted: 21", 1), "damaged"),
        (whole[: whole.rindex("checksum")], "damaged"),
        (whole.replace("check 1", "check 2"), "newer"),
        ("notes\n", "not a checkpoint"),
    ]:
        path.write_text(text)
        assert cause in bulls(line, 5625, status=2).err and path.read_text() == text
    bulls("solve tree --rules 3x3 --checkpoint solver")
    assert "of the solver" in bulls("solve check --at-least 9 --checkpoint solver", status=2).err
