"""Timing commands, and reporting figures against their targets."""

import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "data"


@dataclass
class Run:
    seconds: float
    cpu_seconds: float
    status: int
    out: str
    err: str
    peak_mib: float = 0


@dataclass
class Bench:
    program: Path
    scratch: Path
    mmstrat: Path | None
    tree_peers: dict[str, Path]
    release: Path | None
    wordle: Path | None
    release_source: Path | None
    misses: list[str] = field(default_factory=list)

    def run(self, command: list[str], folder: Path | None = None, home: str = "home") -> Run:
        env = os.environ | {"BULLS_HOME": str(self.scratch / home), "LC_ALL": "C"}
        with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
            start = time.perf_counter()
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=out, stderr=err, env=env, cwd=folder
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            out.seek(0)
            err.seek(0)
            cpu = usage.ru_utime + usage.ru_stime
            return Run(seconds, cpu, process.returncode, out.read(), err.read())

    def bulls(self, line: str, repeats: int = 1, home: str = "home") -> Run:
        """The run that took the median time."""
        peak = self.scratch / "peak"
        # A child of this process would inherit its peak memory, so GNU time stands between.
        command = ["time", "-qf", "%M", "-o", str(peak), str(self.program), *line.split()]
        runs = [self.run(command, home=home) for _ in range(repeats)]
        if any(run.status not in (0, 3) for run in runs):
            raise RuntimeError(f"bulls {line}: {runs[0].err}")
        median = sorted(runs, key=lambda run: run.seconds)[repeats // 2]
        median.peak_mib = int(peak.read_text()) / 1024
        return median

    def report(self, work: str, figures: str, target: str = "", met: bool = True) -> None:
        verdict = f"  [{'met' if met else 'MISSED'}: {target}]" if target else ""
        print(f"{work:<34}{figures}{verdict}", flush=True)
        if not met:
            self.misses.append(work)


def launch_times(commands: list[list[str]], repeats: int) -> list[float]:
    """Median seconds for commands too quick for `Bench.run`, taken in turn to share any noise."""
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in range(3)]
    samples: list[list[float]] = [[] for _ in commands]
    for _ in range(repeats):
        for command, times in zip(commands, samples, strict=True):
            start = time.perf_counter()
            os.waitpid(os.posix_spawn(command[0], command, os.environ, file_actions=quiet), 0)
            times.append(time.perf_counter() - start)
    return [statistics.median(times) for times in samples]


def table(name: str) -> list[dict[str, str]]:
    header, *rows = (line.split("\t") for line in (DATA / name).read_text().splitlines())
    return [dict(zip(header, row, strict=True)) for row in rows]
