"""Follows the recipes of docs/clusters.md, as someone whose jobs meet with accidents."""

import re

from harness import PROGRAM, ROOT


def recipe_with(words):
    """Its first line, the lines between, and its last."""
    blocks = re.findall(r"^```sh\n(.*?)^```", (ROOT / "docs/clusters.md").read_text(), re.M | re.S)
    first, *between, last = next(block for block in blocks if words in block).splitlines()
    return first, "\n".join(between), last


def put_stand_in(bulls, kill):
    """The `bulls` on the path logs each job, and does `kill` to the one that `victim` names."""
    (bulls.folder / "bin").mkdir()
    script = f"""#!/bin/sh
    for job; do :; done
    if [ "$2" = work ]; then
      echo "$job" >>'{bulls.folder}/begun'
      if grep -sqxF -- "$job" '{bulls.folder}/victim'; then
        '{PROGRAM}' "$@" | head -c 60
        {kill}
      fi
    fi
    exec '{PROGRAM}' "$@"
    """
    bulls.write("bin/bulls", script).chmod(0o755)
    bulls.env["PATH"] = f"{bulls.folder}/bin:{bulls.env['PATH']}"


def follow(bulls, recipe, shell="bash", kill="kill -KILL $$"):
    """The folder holds another proof, and a job is killed. Returns what the last line prints."""
    split, work, merge = recipe
    put_stand_in(bulls, kill)
    bulls.env["SHELL"] = bulls.shell(f"command -v {shell}").out.strip()

    def run(lines, status=0):
        bulls.write("begun", "")
        return bulls.run([shell, "-c", lines], status=status)

    def lines_of(name):
        return (bulls.folder / name).read_text().splitlines()

    run("bulls solve split --rules mastermind >jobs && mkdir -p results")
    run(work)
    run(split)
    run(merge, status=2)

    jobs = lines_of("jobs")
    victim = jobs[len(jobs) // 2]
    bulls.write("victim", victim)
    assert run(work, status=None).status != 0
    assert sorted(lines_of("begun")) == sorted(jobs)
    assert f"job {jobs.index(victim) + 1}" in run(merge, status=2).err or len(jobs) == 1

    bulls.write("victim", "")
    run(work)
    assert lines_of("begun") == [victim]
    run(work)
    assert lines_of("begun") == []
    return run(merge)
