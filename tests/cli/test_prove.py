"""scripts/prove, on rules small enough to finish."""

import csv
import subprocess
import sys
import time

import pytest
from harness import PATIENCE, PROGRAM, ROOT

PROVE = [sys.executable, "-B", ROOT / "scripts/proof/prove.py"]
MASTERMIND = [*PROVE, "--table", "table", "--length", "4", "--symbols", "6"]
RUN = [*MASTERMIND, "run", PROGRAM, "--commit", "abc1234", "--work", "work"]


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
    best = {row[0]: int(row[2]) for row in bulls.run([*PROVE, "claim"]).rows[1:-1]}
    for opening, total in best.items():
        move = bulls("analyze --rules super -", typed=f"{opening} 1 0\n").rows[0]
        assert float(move[9]) == pytest.approx((total - best["11234"]) / 32768, abs=0.0003)
        assert move[12] == ("true" if opening == "11234" else "false")


def test_the_book_agrees_with_every_large_part_of_the_two_best_openings(bulls):
    with (ROOT / "docs/super/parts.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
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
