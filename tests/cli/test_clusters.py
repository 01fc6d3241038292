"""Jobs that are stopped, lost or mixed up. `real_clusters.py` has the real Slurm and ssh."""

import signal
import time

import pytest
from harness import PATIENCE
from recipes import follow, recipe_with


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_the_recipe_for_one_machine(bulls, shell):
    follow(bulls, recipe_with("local.txt"), shell)
    assert bulls("solve verify strategy.txt").rows[0][:2] == ["5040", "26274"]


@pytest.mark.parametrize("shell", ["bash", "fish"])
def test_the_slurm_recipe_with_a_stand_in_for_sbatch(bulls, shell):
    sbatch = """#!/bin/bash
    for id in $(seq "${2#--array=1-}"); do
      SLURM_ARRAY_TASK_ID=$id SLURM_JOB_ID=$$.$id sh -c "${@: -1}" || failed=1
    done
    exit ${failed:-0}
    """
    (bulls.folder / "slurm").mkdir()
    bulls.write("slurm/sbatch", sbatch).chmod(0o755)
    bulls.env["PATH"] = f"{bulls.folder}/slurm:{bulls.env['PATH']}"
    assert follow(bulls, recipe_with("sbatch"), shell).rows[0][:2] == ["7776", "36721"]


@pytest.fixture
def proof(bulls):
    jobs = bulls("solve split").lines
    bulls.write("jobs", "\n".join(jobs))
    return jobs, [bulls("solve work", job).out for job in jobs]


def test_only_whole_results_of_the_jobs_count(bulls, proof):
    jobs, results = proof
    other = bulls("solve work", bulls("solve split --rules mastermind").lines[0]).out
    damaged = results[1].replace(":", ":1", 6)
    text = f"Welcome!\n{other}{results[0][:50]}\n{damaged}Last login: {results[2]}"
    text += results[3][:70] + results[4] + results[5].replace("\n", "\r\n")
    # A machine that goes down may leave zeros where a line was to be.
    bulls.write("some", text.encode() + b"\xe9t\xe9\n" + bytes(100) + results[6].encode())
    left = [jobs[i] for i in range(len(jobs)) if i not in (2, 4, 5, 6)]
    assert bulls("solve pending --jobs jobs some").lines == left
    assert bulls("solve pending --jobs jobs some --json").objects == [{"job": job} for job in left]
    assert "first for job 1" in bulls("solve merge --jobs jobs some", status=2).err

    bulls.write("rest", "".join(results[:2] + results[3:4] + results[7:]))
    assert bulls("solve pending --jobs jobs some rest").out == ""
    assert bulls("solve merge --jobs jobs some rest --summary").rows[0][1] == "26274"
    assert "is not a result" in bulls("solve merge some rest", status=2).err


def test_a_list_of_jobs_must_be_one_whole_proof(bulls, proof):
    jobs, results = proof
    bulls.write("results", "".join(results))
    other = bulls("solve split --rules mastermind").lines
    for lines, cause in [
        ([], "there is no job"),
        (jobs[:-1], f"lacks 1 of its {len(jobs)} jobs"),
        ([*jobs[:-1], jobs[-1][:-3]], "truncated"),
        (jobs + other, "another proof"),
        (results, "is not a job"),
    ]:
        bulls.write("jobs", "\n".join(lines))
        for verb in ["pending", "merge"]:
            assert cause in bulls(f"solve {verb} --jobs jobs results", status=2).err
    assert "--jobs" in bulls("solve pending results", status=2).err


def test_a_job_keeps_a_checkpoint_until_it_is_done(bulls):
    work = "solve work --threads 1 --checkpoint kept/here"
    (endless,) = bulls("solve split --rules super --time 0.001").lines
    with bulls.start(work, endless) as process:
        deadline = time.monotonic() + PATIENCE
        while not list(bulls.folder.glob("kept/here/*-1")) and time.monotonic() < deadline:
            time.sleep(0.05)
        process.send_signal(signal.SIGTERM)
        out, err = process.communicate()
    (checkpoint,) = bulls.folder.glob("kept/here/*")
    assert (out, process.returncode) == ("", -signal.SIGTERM)
    assert "job 1 was stopped" in err and f"goes on from kept/here/{checkpoint.name}" in err

    short = bulls("solve split").lines[0]
    assert bulls(work, short).out == bulls("solve work --threads 1", short).out
    assert list(bulls.folder.glob("kept/here/*")) == [checkpoint]

    checkpoint.write_bytes(checkpoint.read_bytes()[:-1])
    assert "damaged" in bulls(work, endless, status=2).err
    assert "folder" in bulls("solve work --checkpoint", checkpoint, short, status=4).err


def test_a_job_on_words_names_the_list_that_it_lacks(bulls, friend):
    bulls.write("words.txt", "crane\nslate\ntrace\nbrace\ngrace\n")
    (job,) = bulls("solve split --rules words5 --words words.txt").lines
    assert "--words" in friend("solve work", job, status=2).err
    friend.write("jobs", job)
    assert friend("solve pending --jobs jobs -", typed="").lines == [job]
    result = friend("solve work", job, "--words", bulls.folder / "words.txt").out
    assert friend("solve pending --jobs jobs -", typed=result).out == ""
