"""The wait for a first build, beside that of an earlier release."""

import shutil
from pathlib import Path

from measure import Bench, Run

ROOT = Path(__file__).resolve().parents[2]


def first_run(bench: Bench, source: Path, name: str) -> Run:
    copy = bench.scratch / name
    shutil.copytree(source, copy, ignore=shutil.ignore_patterns("build", ".git"))
    run = bench.run([str(copy / "scripts" / "run"), "--version"])
    if run.status != 0:
        raise RuntimeError(f"cannot build {source}: {run.err}")
    return run


def fresh_build(bench: Bench) -> None:
    ours = first_run(bench, ROOT, "source")
    figures = f"{ours.seconds:5.1f} s, {ours.cpu_seconds:.0f} s of CPU"
    if bench.release_source is None:
        bench.report("a fresh scripts/run", figures)
        return
    theirs = first_run(bench, bench.release_source, "release-source")
    ratio = ours.seconds / theirs.seconds
    figures += f"; the release {theirs.seconds:.1f} s = {ratio:.2f}x"
    bench.report("a fresh scripts/run", figures, "0.85x release 1.2", ratio <= 0.85)
