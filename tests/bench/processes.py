"""The cost of spreading work over processes: the referee, and a proof as jobs."""

import json
import statistics

from measure import Bench


def referee(bench: Bench) -> None:
    # With no input, a bot prints its first guess and ends.
    alone = f"yes 'solve bot' | head -n 5040 | xargs -L 1 -P 2 '{bench.program}'"
    starting = bench.run(["sh", "-c", alone])
    run = bench.bulls(f"solve referee --json --threads 2 -- {bench.program} solve bot")
    ratio = run.seconds / starting.seconds
    total = json.loads(run.out)["total"]
    figures = f"{run.seconds:.2f} s = {ratio:.2f}x starting the bots, total {total}"
    bench.report("referee, 5040 games", figures, "2x", ratio <= 2 and total == 26274)


def jobs(bench: Bench) -> None:
    split = bench.bulls("solve split --threads 1", repeats=3)
    runs, singles = [], []
    for place, job in enumerate(split.out.split()):
        # Taken in turn, so that a busy moment of the machine falls on both.
        if place % 10 == 0:
            singles.append(bench.bulls("solve tree --summary --no-book --threads 1").cpu_seconds)
        runs.append(bench.bulls(f"solve work --threads 1 {job}", repeats=3))
    results = bench.scratch / "results"
    results.write_text("".join(run.out for run in runs))
    merge = bench.bulls(f"solve merge --summary --json {results}")
    total = json.loads(merge.out)["total"]
    work = sum(run.cpu_seconds for run in runs)
    share = max(run.cpu_seconds for run in runs) / work
    ratio = (split.cpu_seconds + work + merge.cpu_seconds) / statistics.median(singles)
    bench.report(f"largest of {len(runs)} jobs", f"{share:.1%} of the work", "10%", share <= 0.1)
    figures = f"{ratio:.2f}x the CPU of one process, total {total}"
    bench.report("split, work and merge", figures, "3x", ratio <= 3 and total == 26274)
