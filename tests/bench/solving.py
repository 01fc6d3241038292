"""The solver beside its peers, and with its book."""

import json
import random
import re
import subprocess

from measure import Bench, Run, launch_times, table

TREE = "solve tree --summary --no-book --json"


def total_of(run: Run) -> int:
    return int(json.loads(run.out)["total"])


def mmstrat_seconds(bench: Bench, rules: str, strategy: str) -> float | None:
    if bench.mmstrat is None:
        return None
    return bench.run([str(bench.mmstrat), "-r", rules, "-s", strategy, "-S", "-q"]).seconds


def compare(bench: Bench, work: str, run: Run, peer: float | None, ratio: int, more: str) -> None:
    figures = f"{run.seconds:7.3f} s {run.peak_mib:4.0f} MiB  total {total_of(run)}{more}"
    if peer is None:
        bench.report(work, figures)
    else:
        figures += f"  peer {peer:.1f} s = {peer / run.seconds:.1f}x"
        bench.report(work, figures, f"{ratio}x", peer >= ratio * run.seconds)


def beside_release(bench: Bench, line: str, repeats: int) -> None:
    if bench.release is None:
        return
    commands = [[str(program), *line.split()] for program in (bench.program, bench.release)]
    ours, theirs = launch_times(commands, repeats)
    figures = f"{ours:7.3f} s, the release {theirs:.3f} s = {theirs / ours:.2f}x"
    # Two runs of one program differ by about this much.
    bench.report("  beside the release", figures, "no slower", ours <= 1.05 * theirs)


def proofs(bench: Bench) -> None:
    peers: dict[str, float | None] = {}
    for rules, peer_rules, ratio in [
        ("bulls", "bc", 50),
        ("4x7", "p4c7r", 80),
        ("4x8", "p4c8r", 80),
        ("5x5", "p5c5r", 30),
    ]:
        peer = peers[rules] = mmstrat_seconds(bench, peer_rules, "optimal")
        two = bench.bulls(f"{TREE} --rules {rules} --threads 2", repeats=5)
        # Threads race, so only one thread's count of nodes identifies the search.
        one = bench.bulls(f"{TREE} --rules {rules} --threads 1 -v", repeats=3)
        nodes = re.findall(r"nodes: \d+", one.err)[0]
        compare(bench, f"prove {rules}", two, peer, ratio, "")
        compare(bench, "  on one thread", one, peer if rules == "bulls" else None, 25, f"  {nodes}")
        beside_release(bench, f"{TREE} --rules {rules} --threads 2", 11)
        if rules == "bulls":
            bench.report("  memory", f"{two.peak_mib:.0f} MiB", "512 MiB", two.peak_mib < 512)
    hard = bench.bulls(f"{TREE} --rules 5x6 --threads 2")
    compare(bench, "prove 5x6 (peer: 4x8)", hard, peers["4x8"], 1, "")
    bench.report("  total", str(total_of(hard)), "36721", total_of(hard) == 36721)


def trees(bench: Bench) -> None:
    for ours, theirs in [("minimax", "minmax"), ("most-parts", "parts"), ("entropy", "entropy")]:
        times = [mmstrat_seconds(bench, "lg", theirs)]
        if peer := bench.tree_peers.get(ours):
            times.append(bench.run([str(peer)], folder=peer.parent).seconds)
        fastest = min((seconds for seconds in times if seconds is not None), default=None)
        run = bench.bulls(f"{TREE} --rules super --strategy {ours} --threads 2", repeats=5)
        compare(bench, f"super by {ours}", run, fastest, 5, "")


def best_super(bench: Bench) -> None:
    run = bench.bulls("solve tree --no-book --rules super --width 8 --threads 2")
    path = bench.scratch / "super.txt"
    path.write_text(run.out)
    total = total_of(bench.bulls(f"solve verify --json {path}"))
    figures = f"{run.seconds:7.1f} s {run.peak_mib:4.0f} MiB  verified total {total}"
    met = total < 179274 and run.seconds < 600
    bench.report("super at width 8", figures, "under 179274 in 10 min", met)


def large_rules(bench: Bench) -> None:
    for rules in ["super", "8x8", "10x10-distinct"]:
        run = bench.bulls(f"solve --no-book --rules {rules} --threads 2")
        figures = f"{run.seconds:7.3f} s {run.peak_mib:4.0f} MiB  {run.out.strip()}"
        bench.report(f"one guess, {rules}", figures, "1 GiB", run.peak_mib < 1024)


def early_positions(bench: Bench) -> list[list[str]]:
    """All the positions of the solver's own play, and some two turns deep after random guesses."""
    own = [line.split()[:-1] for line in bench.bulls("solve tree").out.splitlines()[2:]]
    inner = {tuple(turns[:-1]) for turns in own}
    dice = random.Random(1)
    positions = [list(turns) for turns in sorted(inner)]
    for _ in range(300):
        secret, *guesses = ("".join(dice.sample("0123456789", 4)) for _ in range(3))
        counts = [(sum(map(str.__eq__, g, secret)), len(set(g) & set(secret))) for g in guesses]
        turns = [f"{g}={b},{common - b}" for g, (b, common) in zip(guesses, counts, strict=True)]
        positions.append(turns)
    return positions


def start_up(bench: Bench) -> None:
    empty = bench.scratch / "empty"
    source = "int main() {}"
    subprocess.run(["c++", "-O2", "-xc++", "-", "-o", empty], input=source, text=True, check=True)
    version = [str(bench.program), "--version"]
    base, ours = launch_times([[str(empty)], version], 500)
    figures = f"{ours * 1000:.2f} ms = {ours / base:.2f}x an empty program"
    bench.report("--version", figures, "3x", ours <= 3 * base)
    if bench.release:
        then, ours = launch_times([[str(bench.release), "--version"], version], 1000)
        bench.report("--version", f"{ours / then:.2f}x the release", "1.05x", ours <= 1.05 * then)

    for language in ["en", "fr"]:
        line = [str(bench.program), "solve", "list", "--count", "--lang", language, "--rules"]
        slowest_list = max(launch_times([[*line, f"words{length}"] for length in range(2, 11)], 20))
        figures = f"{slowest_list * 1000:.1f} ms"
        bench.report(f"slowest word list, {language}", figures, "50 ms", slowest_list <= 0.05)

    commands = [[str(bench.program), "solve", *turns] for turns in early_positions(bench)]
    first_pass = zip(launch_times(commands, 3), commands, strict=True)
    slowest = [command for _, command in sorted(first_pass)[-20:]]
    base, *times = launch_times([version, *slowest], 50)
    figures = f"{max(times) * 1000:.2f} ms = {max(times) / base:.2f}x --version"
    bench.report(f"slowest of {len(commands)} positions", figures, "3x", max(times) <= 3 * base)

    rows = table("positions.tsv")
    runs = [bench.bulls(f"solve --json --rules {row['rules']} {row['turns']}") for row in rows]
    right = all(
        json.loads(run.out)["exact"] and total_of(run) == int(row["total"])
        for run, row in zip(runs, rows, strict=True)
    )
    figures = f"slowest {max(run.seconds for run in runs):.3f} s"
    bench.report(f"{len(rows)} listed positions", figures, "all exact", right)
