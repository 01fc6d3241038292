"""How soon the live board answers a key."""

import os
import pty
import select
import statistics
import subprocess
import time

from measure import Bench

PRESETS = ["bulls", "mastermind", "mastermind8", "mastermind5", "super"]
QUIET_SECONDS = 0.06


def last_output_after(terminal: int, keys: str, patience: float = 5) -> float:
    start = end = time.perf_counter()
    os.write(terminal, keys.encode())
    while select.select([terminal], [], [], patience)[0]:
        os.read(terminal, 65536)
        end, patience = time.perf_counter(), QUIET_SECONDS
    return end - start


def key_times(bench: Bench, rules: str) -> list[float]:
    length = 5 if rules in ("mastermind5", "super") else 4
    guesses = [guess[:length] for guess in ["12345", "23451", "34512", "45123"]]
    notes = ["\t", " ", "\x1bOC", "\x1bOB", " ", "\t"]
    keys = [key for guess in guesses for key in [*guess, "\r", *notes]]
    terminal, other_end = pty.openpty()
    env = {"BULLS_HOME": str(bench.scratch / "board"), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    command = [str(bench.program), "play", "--rules", rules, "--secret", "54321"[:length]]
    with subprocess.Popen(command, stdin=other_end, stdout=other_end, env=env) as game:
        try:
            last_output_after(terminal, "")
            return [last_output_after(terminal, key) for key in keys]
        finally:
            game.kill()
            os.close(terminal)
            os.close(other_end)


def keys(bench: Bench) -> None:
    for rules in PRESETS:
        times = key_times(bench, rules)
        figures = (
            f"median {statistics.median(times) * 1000:.1f} ms, slowest {max(times) * 1000:.1f} ms"
        )
        bench.report(f"a key under {rules}", figures, "20 ms", max(times) <= 0.02)
