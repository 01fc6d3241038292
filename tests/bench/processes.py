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
    proof_as_jobs(bench, "bulls", total=26274, most_ratio=3)
    proof_as_jobs(bench, "5x6", total=36721, most_ratio=2)


def proof_as_jobs(bench: Bench, rules: str, total: int, most_ratio: int) -> None:
    split = bench.bulls(f"solve split --rules {rules} --threads 1", repeats=3)
    alone = f"solve tree --rules {rules} --summary --no-book --threads 1"
    runs, singles = [], []
    for place, job in enumerate(split.out.split()):
        # Taken in turn, so that a busy moment of the machine falls on both.
        if place % 10 == 0:
            singles.append(bench.bulls(alone).cpu_seconds)
        runs.append(bench.bulls(f"solve work --threads 1 {job}", repeats=3))
    results = bench.scratch / "results"
    results.write_text("".join(run.out for run in runs))
    merge = bench.bulls(f"solve merge --summary --json --threads 1 {results}")
    found = json.loads(merge.out)["total"]
    work = sum(run.cpu_seconds for run in runs)
    share = max(run.cpu_seconds for run in runs) / work
    ratio = (split.cpu_seconds + work + merge.cpu_seconds) / statistics.median(singles)
    largest = f"{rules}, largest of {len(runs)} jobs"
    bench.report(largest, f"{share:.1%} of the work", "10%", share <= 0.1)
    figures = f"{ratio:.2f}x the CPU of one process, total {found}"
    is_met = ratio <= most_ratio and found == total
    bench.report(f"{rules}, split, work and merge", figures, f"{most_ratio}x", is_met)
