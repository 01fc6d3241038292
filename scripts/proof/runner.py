"""Has the solver do one task after another, and records each result. It needs Linux."""

import ctypes
import fcntl
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from plan import Task, next_task
from table import Part, Table, replace_file

SECONDS_BETWEEN_NOTES = 15
SECONDS_WORTH_A_CHECKPOINT = 600
EXIT_NO = 1


def die_with_parent() -> None:
    """A solver that outlived a killed runner would write over the next one's checkpoint."""
    pr_set_pdeathsig = 1
    ctypes.CDLL(None).prctl(pr_set_pdeathsig, signal.SIGKILL)


def cpu_of_running(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def cpu_of_ended_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def replay(bulls: Path, rules: str, strategy: str, *turns: str) -> int:
    """The total of a strategy, by a check that shares no code with the search."""
    command = [str(bulls), "solve", "verify", "--json", "--rules", rules, "-", *turns]
    done = subprocess.run(command, input=strategy, capture_output=True, text=True, check=True)
    return int(json.loads(done.stdout)["total"])


@dataclass
class Runner:
    table: Table
    program: Path
    commit: str
    work: Path  # For the copy of the program, and the CPU time of a task under way.
    solver_options: list[str]

    def run(self) -> None:
        self.work.mkdir(parents=True, exist_ok=True)
        with (self.work / "lock").open("w") as lock:
            try:
                # Unlike that of flock, this lock does not live on in a child that was just forked.
                fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                sys.exit(f"another run is using {self.work}")
            # A build may replace the program meanwhile, and each row must name the right commit.
            self.bulls.unlink(missing_ok=True)
            shutil.copy(self.program, self.bulls)
            while task := next_task(self.table):
                self.do(task)

    @property
    def bulls(self) -> Path:
        return self.work / "bulls"

    def do(self, task: Task) -> None:
        part = task.part
        strategy, seconds = self.solve(task)
        if strategy is None:
            part.lower = task.below or 0
        else:
            total = replay(self.bulls, self.table.rules, strategy, part.turn)
            is_better = part.upper is None or total <= part.upper
            if total < part.lower or not (is_better or task.width):
                sys.exit(f"{part.turn}: the total {total} contradicts the table")
            if is_better:
                part.upper = total
                replace_file(self.table.strategy_path(part), strategy)
            if task.width:
                part.width = task.width
            else:
                part.lower = total
        part.commit = self.commit
        part.cpu_seconds += seconds
        self.table.save()
        self.cpu_path(part).unlink(missing_ok=True)
        if part.is_exact or part.cpu_seconds < SECONDS_WORTH_A_CHECKPOINT:
            self.table.checkpoint_path(part).unlink(missing_ok=True)
        print(f"{part.turn}\t{part.lower}\t{part.upper}\t{seconds:.1f} s", flush=True)

    def solve(self, task: Task) -> tuple[str | None, float]:
        """The strategy, unless none is under `task.below`, and the CPU time of all attempts."""
        command = [str(self.bulls), "solve", "tree", "--rules", self.table.rules, "--no-book"]
        command += ["--format", "braces", *self.solver_options, task.part.turn]
        if task.width:
            command += ["--width", str(task.width)]
        else:
            checkpoint = self.table.checkpoint_path(task.part)
            checkpoint.parent.mkdir(exist_ok=True)
            command += ["--checkpoint", str(checkpoint)]
        if task.below:
            command += ["--below", str(task.below)]
        cpu_file = self.cpu_path(task.part)
        earlier = float(cpu_file.read_text()) if cpu_file.exists() else 0
        start = cpu_of_ended_children()
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, stdout=pipe, stderr=pipe, text=True, preexec_fn=die_with_parent
        ) as solver:
            while True:
                try:
                    strategy, complaint = solver.communicate(timeout=SECONDS_BETWEEN_NOTES)
                    break
                except subprocess.TimeoutExpired:
                    replace_file(cpu_file, str(earlier + cpu_of_running(solver.pid)))
        seconds = earlier + cpu_of_ended_children() - start
        if task.below and solver.returncode == EXIT_NO:
            return None, seconds
        # The solver says on standard error when its result is no proof.
        if solver.returncode != 0 or complaint:
            sys.exit(f"{task.part.turn}: exit status {solver.returncode}\n{complaint}")
        return strategy, seconds

    def cpu_path(self, part: Part) -> Path:
        return self.work / f"{part.file_stem}.cpu"
