"""scripts/prove, on rules small enough to finish."""

import csv
import json
import shutil
import subprocess
import sys
import time

import pytest
from harness import PATIENCE, PROGRAM, ROOT, Bulls

PROVE = [sys.executable, "-B", ROOT / "scripts/proof/prove.py"]
MASTERMIND = [*PROVE, "--table", "table", "--length", "4", "--symbols", "6"]
TOTALS = [*PROVE, "--totals", "--table", "table"]
BUILD = json.loads(subprocess.check_output([PROGRAM, "--version", "--json"]))["build"]
# A build from a source archive may not know its commit.
COMMIT = BUILD.partition(" ")[2] or "abc1234"
WORK = ["--commit", COMMIT, "--work", "work"]
RUN = [*MASTERMIND, "run", PROGRAM, *WORK]


def read(table):
    return list(csv.DictReader(table.read_text().splitlines(), delimiter="\t"))


def rows_in(table):
    return len(table.read_text().splitlines()) if table.exists() else 0


def test_a_run_that_is_killed_again_and_again_proves_the_published_total(bulls):
    table = bulls.folder / "table/parts.tsv"
    assert "Not proved" in bulls.run([*MASTERMIND, "claim"]).out
    for rows in [3, 20, 45]:
        with subprocess.Popen(RUN, cwd=bulls.folder, stdout=subprocess.DEVNULL) as runner:
            end = time.monotonic() + PATIENCE
            while rows_in(table) < rows:
                assert time.monotonic() < end
                time.sleep(0.005)
            runner.kill()
    bulls.run(RUN)
    claim = bulls.run([*MASTERMIND, "claim"])
    assert claim.rows[1][:4] == ["1123", "5625", "5625", "exact"]
    assert claim.lines[-1].startswith("Proved: the least total is 5625.")
    strategy = bulls.run([*MASTERMIND, "strategy"]).out
    assert bulls("solve verify --rules 4x6 -", typed=strategy).rows[0][:2] == ["1296", "5625"]


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    user = Bulls(tmp_path_factory.mktemp("proof"))
    user.run(RUN)
    return user.folder / "table"


@pytest.fixture
def table(bulls, finished):
    """A finished proof of Mastermind, by some earlier build."""
    shutil.copytree(finished, bulls.folder / "table")
    path = bulls.folder / "table/parts.tsv"
    path.write_text(path.read_text().replace(COMMIT, "earlier"))
    return path


def test_every_row_is_proved_again_and_checked(bulls, table):
    before = read(table)
    bulls.run([*MASTERMIND, "again", PROGRAM, *WORK])
    assert "confirmed 0," in bulls.run([*MASTERMIND, "claim"]).out
    assert f"confirmed {len(before)}," in bulls.run([*MASTERMIND, "check", PROGRAM, *WORK]).out
    for old, new in zip(before, read(table), strict=True):
        assert (new["lower"], new["upper"]) == (old["lower"], old["upper"])
        assert new["commit"] == new["checked"] == COMMIT
    assert list((bulls.folder / "table/checkpoints").iterdir()) == []


def test_the_time_of_an_open_row_goes_with_the_table_to_another_machine(bulls, table):
    script = f'case "$*" in *--at-least*) exit 3;; *) exec {PROGRAM} "$@";; esac'
    bulls.write("stopped", f"#!/bin/sh\n{script}\n")
    (bulls.folder / "stopped").chmod(0o755)
    bulls.run([*MASTERMIND, "check", "./stopped", *WORK], status=1)
    [spent] = (bulls.folder / "table/checkpoints").iterdir()
    spent.write_text("3600")
    shutil.rmtree(bulls.folder / "work")
    bulls.run([*MASTERMIND, "check", PROGRAM, *WORK])
    assert [float(row["check_seconds"]) >= 3600 for row in read(table)].count(True) == 1


@pytest.mark.parametrize(
    "verb, cause", [("again", "does not have the total"), ("check", "`holds`")]
)
def test_a_bound_that_is_too_high_is_found_out(bulls, table, verb, cause):
    table.write_text(
        table.read_text().replace("1123\t0,0\t81\t246\t246", "1123\t0,0\t81\t247\t247")
    )
    said = bulls.run([*MASTERMIND, verb, PROGRAM, *WORK], status=1).err
    assert "1123=0,0" in said and cause in said


SOME_RECORD = '{"secrets":2,"total":null,"among":"secrets","lower":3,"cut_short":false}'


@pytest.mark.parametrize("verb", ["run", "again", "check"])
@pytest.mark.parametrize("fault", ["exit 1", "exit 0", f"echo '{SOME_RECORD}'; exit 1", "kill $$"])
def test_only_the_record_of_a_proof_counts_as_one(bulls, table, verb, fault):
    if verb == "run":
        rows = table.read_text().splitlines(keepends=True)
        cells = rows[-1].split("\t")
        table.write_text("".join(rows[:-1]) + "\t".join([*cells[:3], "1", *cells[4:]]))
    before = table.read_text()
    script = f'case "$*" in *--below*|*--at-least*) {fault};; *) exec {PROGRAM} "$@";; esac'
    bulls.write("faulty", f"#!/bin/sh\n{script}\n")
    (bulls.folder / "faulty").chmod(0o755)
    for program in ["./faulty", shutil.which("false")]:
        said = bulls.run([*MASTERMIND, verb, program, *WORK], status=1)
        assert "record" in said.err and "Proved" not in said.out and table.read_text() == before


def test_the_page_of_totals_is_what_its_script_proves(bulls):
    for verb in ["run", "check"]:
        bulls.run([*TOTALS, verb, PROGRAM, *WORK, "--most-secrets", "1300"])
    made = (bulls.folder / "table/totals.md").read_text().splitlines()
    assert sum(line.endswith("| yes |") for line in made) > 40
    assert set(made) <= set((ROOT / "docs/totals.md").read_text().splitlines())


def test_the_page_of_totals_shows_its_table(bulls):
    (bulls.folder / "table").mkdir()
    shutil.copy(ROOT / "docs/totals.tsv", bulls.folder / "table")
    bulls.run([*TOTALS, "again", PROGRAM, *WORK, "--most-secrets", "4"])
    assert (bulls.folder / "table/totals.md").read_text() == (ROOT / "docs/totals.md").read_text()


def test_one_build_has_proved_every_row_of_super():
    (commit,) = {row["commit"] for row in read(ROOT / "docs/super/parts.tsv")}
    assert not commit.endswith("-dirty")


@pytest.mark.parametrize("row", ["1123\t0,0\t80\t9\t300", "1123\t0,0\t81\t301\t300"])
def test_a_row_that_cannot_be_true_is_refused(bulls, row):
    (bulls.folder / "table").mkdir()
    heading = "opening\tanswer\tsecrets\tlower\tupper\twidth\tcommit\tcpu_seconds"
    bulls.write("table/parts.tsv", f"{heading}\n{row}\t8\tabc1234\t0\n")
    assert "1123=0,0" in bulls.run([*MASTERMIND, "claim"], status=1).err


def test_the_best_strategy_for_super_has_the_total_that_the_table_claims(bulls):
    best = bulls.run([*PROVE, "claim"]).rows[1][2]
    strategy = bulls.run([*PROVE, "strategy"]).out
    assert bulls("solve verify --rules super -", typed=strategy).rows[0][:2] == ["32768", best]


def test_the_book_has_the_least_total_of_super_and_a_strategy_that_reaches_it(bulls):
    claim = bulls.run([*PROVE, "claim"])
    opening, least = claim.rows[1][:2]
    assert claim.lines[-1].startswith(f"Proved: the least total is {least}.")
    advice = bulls("solve --json --rules super --time 0.5").object
    assert (advice["guess"], advice["total"], advice["exact"]) == (opening, int(least), True)
    strategy = bulls("solve tree --rules super").out
    assert bulls("solve verify -", typed=strategy).rows[0][:2] == ["32768", least]


def test_a_first_move_of_super_loses_what_the_best_strategy_found_for_it_does(bulls):
    best = {row[0]: int(row[2]) for row in bulls.run([*PROVE, "claim"]).rows[1:8]}
    for opening, total in best.items():
        move = bulls("analyze --rules super -", typed=f"{opening} 1 0\n").rows[0]
        assert float(move[9]) == pytest.approx((total - best["11234"]) / 32768, abs=0.0003)
        assert move[12] == ("true" if opening == "11234" else "false")


def test_the_book_agrees_with_every_large_part_of_the_two_best_openings(bulls):
    rows = read(ROOT / "docs/super/parts.tsv")
    proved = [
        row
        for row in rows
        if row["opening"] in ("11234", "11223")
        and row["lower"] == row["upper"]
        and int(row["secrets"]) > 1000
    ]
    assert len(proved) >= 14
    for row in proved:
        # The symbols are renamed and the places reversed, which changes no total.
        guess = row["opening"].translate(str.maketrans("1234", "8642"))[::-1]
        advice = bulls("solve --json --rules 5x8 --time 0.5", f"{guess}={row['answer']}").object
        assert (advice["total"], advice["exact"]) == (int(row["upper"]), True)
