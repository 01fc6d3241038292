"""Limits of memory and time hold, at sizes well beyond the usual."""

import json
import resource
import sys

import pytest
from harness import PROGRAM

MIB = 1 << 20


# A process starts with its parent's peak, so a small one has to stand between.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=open("out", "w"), check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def peak_memory(bulls, line):
    return int(bulls.run([sys.executable, "-c", MEASURE, PROGRAM, *line.split()]).out) * 1024


def test_a_strategy_in_json_is_read_as_a_stream(bulls):
    bulls.shell("bulls solve tree --rules 6x8 --strategy first --format json >big.json")
    assert (bulls.folder / "big.json").stat().st_size > 10 * MIB
    assert peak_memory(bulls, "solve verify big.json") < 64 * MIB
    assert (bulls.folder / "out").read_text().startswith("262144\t")


def test_the_members_of_a_strategy_may_come_in_any_order(bulls):
    def backwards(value):
        if not isinstance(value, dict):
            return value
        return {key: backwards(value[key]) for key in reversed(value)}

    text = bulls("solve tree --rules 3x4 --format json").out
    turned = json.dumps(backwards(json.loads(text)) | {"remark": [{"guess": 1}]}, indent=1)
    assert bulls("solve verify -", typed=turned).out == bulls("solve verify -", typed=text).out


def test_the_longest_game_is_explained_in_little_memory(bulls):
    guesses = ["1234", "5678", "9012", "3456"] * 2500
    bulls.write("long.txt", "# bulls game 1\nsecret: 4271\n" + "\n".join(guesses) + "\n")
    assert peak_memory(bulls, "analyze long.txt --explain --json") < 160 * MIB
    assert len(json.loads((bulls.folder / "out").read_text())["moves"]) == 10000


def test_the_solver_keeps_to_its_memory_or_refuses(bulls):
    assert peak_memory(bulls, "solve --rules 8x8 --memory 32M") < 32 * MIB
    assert "needs --memory 513M" in bulls("solve tree --rules 8x8 --memory 32M", status=2).err


@pytest.mark.parametrize("line", ["solve tree --rules 8x8", "solve rank --rules 8x8 --time 60"])
def test_running_out_of_memory_is_a_message(bulls, line):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (100 * MIB, 100 * MIB))

    assert "out of memory" in bulls(line, status=4, preexec_fn=cap).err


def test_jobs_that_were_planned_in_a_hurry_are_still_the_whole_proof(bulls):
    planned = bulls("solve split --rules mastermind --time 0.000001")
    assert "time ran out" in planned.err
    results = "".join(bulls("solve work", job).out for job in planned.lines)
    assert bulls("solve merge - --summary --json", typed=results).object["total"] == 5625


def test_a_ranking_of_the_lowest_secrets_heeds_its_time(bulls):
    ranked = bulls("solve rank --rules 5x10 --strategy first --top 1 --time 0.001")
    assert "time ran out" in ranked.err and "no effect" not in ranked.err
