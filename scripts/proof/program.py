"""Puts questions to a copy of `bulls`, and believes only the records that it prints.

An exit status alone proves nothing: a program that fails to start exits with 1 too. It needs Linux.
"""

import ctypes
import fcntl
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from rows import Row, replace_file

SECONDS_BETWEEN_NOTES = 15
EXIT_NO = 1

Record = dict[str, Any]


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


def reject(done: subprocess.CompletedProcess[str], reason: str) -> NoReturn:
    said = f"{done.stdout[:500]}{done.stderr}"
    sys.exit(f"{' '.join(done.args)}: {reason} (exit status {done.returncode})\n{said}".strip())


def record_of(done: subprocess.CompletedProcess[str], **expected: object) -> Record:
    try:
        record: Record = dict(json.loads(done.stdout))
    except (ValueError, TypeError):
        reject(done, "it printed no record")
    for key, value in expected.items():
        if record.get(key) != value:
            reject(done, f"its record does not have {json.dumps(value)} as `{key}`")
    return record


class Program:
    def __init__(
        self,
        source: Path,
        work: Path,
        cpu_path: Callable[[Row], Path],
        resources: list[str],
        commit: str | None,
    ) -> None:
        """`work` is for the copy. `cpu_path` names the file for the time spent on an open row."""
        self._cpu_path = cpu_path
        self.resources = resources
        work.mkdir(parents=True, exist_ok=True)
        self.lock = (work / "lock").open("w")
        try:
            # Unlike that of flock, this lock does not live on in a child that was just forked.
            fcntl.lockf(self.lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            sys.exit(f"another run is using {work}; give this one its own --work")
        # A build may replace the program meanwhile, and each row must name the right commit.
        self.path = work / "bulls"
        self.path.unlink(missing_ok=True)
        shutil.copy(source, self.path)
        self.commit = self._find_commit(commit)

    def _find_commit(self, stated: str | None) -> str:
        command = [str(self.path), "--version", "--json"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        own = str(record_of(done).get("build", "")).partition(" ")[2]
        if own and stated and not (own.startswith(stated) or stated.startswith(own)):
            sys.exit(f"the program was built from {own}, not {stated}; leave out --commit")
        return own or stated or sys.exit("the program does not know its commit; give --commit")

    def least(self, row: Row, checkpoint: Path, below: int | None = None) -> int | None:
        """The least total, or nothing if it is proved that none is under `below`."""
        limit = ["--below", str(below)] if below else []
        done = self._search(row, "--summary", "--json", *limit, checkpoint=checkpoint)
        record = record_of(done, secrets=row.secrets, among="secrets", cut_short=False)
        if below and done.returncode == EXIT_NO and record["total"] is None:
            if record["lower"] < below:
                reject(done, f"its lower bound is under {below}")
            return None
        return int(record_of(done, exact=True, total=record["lower"])["total"])

    def least_worst_case(self, row: Row, checkpoint: Path) -> tuple[int, int]:
        options = ["--summary", "--json", "--objective", "worst"]
        done = self._search(row, *options, checkpoint=checkpoint)
        record = record_of(done, secrets=row.secrets, among="secrets", exact=True)
        return record["worst"], record["at_worst"]

    def strategy(self, row: Row, *options: str, checkpoint: Path | None = None) -> str:
        """In the braces format. Only `replay` says what it is worth."""
        done = self._search(row, "--format", "braces", *options, checkpoint=checkpoint)
        if done.returncode != 0:
            reject(done, "it found no strategy")
        return done.stdout

    def replay(self, row: Row, strategy: str) -> int:
        """The total of a strategy, by a check that shares no code with the search."""
        command = [str(self.path), "solve", "verify", "--json", "--rules", row.rules, "-"]
        done = subprocess.run(
            [*command, *row.turns], input=strategy, capture_output=True, text=True, check=False
        )
        record = record_of(done, secrets=row.secrets)
        if record["among"] not in ("candidates", "secrets"):
            reject(done, "the strategy makes a guess that is no legal secret")
        return int(record["total"])

    def check(self, row: Row, checkpoint: Path) -> None:
        """Ends the run unless the checker confirms the row's lower bound."""
        done = self._run(row, ["check", "--json", "--at-least", str(row.lower)], checkpoint)
        record_of(done, secrets=row.secrets, at_least=row.lower, holds=True)

    def take_seconds(self, row: Row) -> float:
        """The CPU time spent on the row since this was last asked, in runs that were killed too."""
        seconds = self._seconds_so_far(row)
        self._cpu_path(row).unlink(missing_ok=True)
        return seconds

    def _search(
        self, row: Row, *options: str, checkpoint: Path | None
    ) -> subprocess.CompletedProcess[str]:
        return self._run(row, ["tree", "--no-book", *options], checkpoint)

    def _run(
        self, row: Row, words: list[str], checkpoint: Path | None
    ) -> subprocess.CompletedProcess[str]:
        command = [str(self.path), "solve", *words, "--rules", row.rules, *self.resources]
        if checkpoint:
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            command += ["--checkpoint", str(checkpoint)]
        command += row.turns
        earlier = self._seconds_so_far(row)
        start = cpu_of_ended_children()
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, stdout=pipe, stderr=pipe, text=True, preexec_fn=die_with_parent
        ) as child:
            while True:
                try:
                    out, err = child.communicate(timeout=SECONDS_BETWEEN_NOTES)
                    break
                except subprocess.TimeoutExpired:
                    replace_file(self._cpu_path(row), str(earlier + cpu_of_running(child.pid)))
        replace_file(self._cpu_path(row), str(earlier + cpu_of_ended_children() - start))
        return subprocess.CompletedProcess(command, child.returncode, out, err)

    def _seconds_so_far(self, row: Row) -> float:
        path = self._cpu_path(row)
        return float(path.read_text()) if path.exists() else 0
