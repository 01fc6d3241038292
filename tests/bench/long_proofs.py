"""The large searches, beside an earlier build."""

import json
import statistics

from measure import Bench
from solving import TREE, total_of


def speed_up(
    bench: Bench, options: str, least: int, target: float = 1, repeats: int = 1
) -> float | None:
    """How many times less CPU than the release this build needs to prove the total `least`."""
    line = f"{TREE} --threads 1 {options}"
    ours = bench.bulls(line, repeats=repeats)
    figures = f"{ours.cpu_seconds:7.2f} s {ours.peak_mib:4.0f} MiB  total {total_of(ours)}"
    ratio = None
    if bench.release:
        command = [str(bench.release), *line.split()]
        theirs = statistics.median(bench.run(command).cpu_seconds for _ in range(repeats))
        ratio = theirs / ours.cpu_seconds
        figures += f"  release {theirs:.2f} s = {ratio:.2f}x"
    # Equal builds differ by a few percent from run to run.
    met = total_of(ours) == least and (ratio is None or ratio >= (0.97 if target == 1 else target))
    bench.report(
        options, figures, f"{least}, " + ("no slower" if target == 1 else f"{target}x"), met
    )
    return ratio


def middling(bench: Bench) -> None:
    """The targets are beside release 1.2."""
    speed_up(bench, "--rules bulls", 26274, target=2, repeats=11)
    speed_up(bench, "--rules 4x8", 20471, target=2, repeats=7)
    speed_up(bench, "--rules 4x9", 34666, target=2, repeats=3)
    speed_up(bench, "--rules 5x6", 36721, target=3.5)
    totals = {"4x10": 55632, "3x16": 28479}
    totals |= {"5x8-distinct": 34444, "4x11-distinct": 43537}
    for rules, least in totals.items():
        speed_up(bench, f"--rules {rules}", least)


def large_parts(bench: Bench) -> None:
    """Parts of the proofs of `super` and `5x7`, of 1,500 to 3,500 secrets."""
    totals = {
        "super 11234=2,0": 6346,
        "super 11223=2,0": 7570,
        "super 11234=1,0": 10182,
        "super 11223=1,2": 10341,
        "super 11234=0,3": 13651,
        "5x7 11223=1,1": 12743,
    }
    ratios = [speed_up(bench, f"--rules {part}", least) for part, least in totals.items()]
    if bench.release:
        mean = statistics.geometric_mean(ratio for ratio in ratios if ratio)
        bench.report("their geometric mean", f"{mean:7.2f}x the release", "5x", mean >= 5)


def two_threads(bench: Bench) -> None:
    one, two = (bench.bulls(f"{TREE} --threads {n} --rules super 11234=1,0") for n in (1, 2))
    ratio = one.seconds / two.seconds
    bench.report("two threads", f"{ratio:7.2f}x one thread", "1.8x", ratio >= 1.8)


def published(bench: Bench) -> None:
    run = bench.bulls(f"{TREE} --threads 2 --rules super --candidates-only")
    figures = f"{run.seconds:7.1f} s {run.peak_mib:4.0f} MiB  total {total_of(run)}"
    met = total_of(run) == 179929 and run.seconds < 300
    bench.report("super among candidates", figures, "179929 in 5 min", met)

    run = bench.bulls("solve tree --no-book --threads 2 --rules 6x9 --width 4")
    path = bench.scratch / "6x9.txt"
    path.write_text(run.out)
    mean = json.loads(bench.bulls(f"solve verify --json {path}").out)["mean"]
    figures = f"{run.seconds:7.1f} s {run.peak_mib:4.0f} MiB  verified mean {mean}"
    bench.report(
        "6x9 at width 4", figures, "under 6.2847 in 10 min", mean < 6.2847 and run.seconds < 600
    )

    for rules, least in [("mastermind", (5, 539)), ("bulls", (7, 50))]:
        run = bench.bulls(f"{TREE} --threads 2 --rules {rules} --objective worst")
        result = json.loads(run.out)
        found = (result["worst"], result["at_worst"])
        figures = f"{run.seconds:7.2f} s  {found[1]} at {found[0]}"
        met = found == least and result["exact"] and run.seconds < 600
        bench.report(f"worst case of {rules}", figures, f"{least[1]} in 10 min", met)


def checker(bench: Bench) -> None:
    """It confirms each least total and denies one more, beside the solver of release 1.2."""
    totals = {"5x5": 13496, "bulls": 26274, "4x8": 20471, "3x12": 10076, "5x6": 36721}
    totals |= {"super 11234=2,2": 1472, "super 11223=0,3": 5987, "super 11234=2,0": 6346}
    totals |= {"super 11234=0,3": 13651}
    for position, least in totals.items():
        options = f"--threads 1 --rules {position}"
        check = [str(bench.program), "solve", "check", "--json", *options.split(), "--at-least"]
        runs = [bench.run([*check, str(least + more)]) for more in (0, 1)]
        met = [json.loads(run.out)["holds"] for run in runs] == [True, False]
        figures = f"{runs[0].cpu_seconds:7.2f} s, and {runs[1].cpu_seconds:.2f} s to deny"
        if bench.release:
            theirs = bench.run([str(bench.release), *f"{TREE} {options}".split()]).cpu_seconds
            ratios = [run.cpu_seconds / theirs for run in runs]
            figures += f"  release {theirs:.2f} s = {ratios[0]:.2f}x and {ratios[1]:.2f}x"
            met = met and max(ratios) <= 10
        bench.report(f"check {position}", figures, "10x the release's time", met)
