"""How soon the live board answers a key."""

import os
import pty
import select
import statistics
import subprocess
import time

from measure import Bench

PRESETS = ["bulls", "mastermind", "mastermind8", "mastermind5", "super"]
# Frames are at least 20 ms apart, and an answer appears peg by peg for 200 ms.
FRAME_GAP_SECONDS = 0.01
REVEAL_SECONDS = 0.25


def last_output(terminal: int, patience: float, gap: float) -> float | None:
    end = None
    while select.select([terminal], [], [], patience)[0]:
        os.read(terminal, 65536)
        end, patience = time.perf_counter(), gap
    return end


def time_to_draw(terminal: int, key: str) -> float:
    """Until the end of the first frame after the key."""
    start = time.perf_counter()
    os.write(terminal, key.encode())
    end = last_output(terminal, 5, FRAME_GAP_SECONDS)
    if end is None:
        raise RuntimeError(f"the board showed nothing for {key!r}")
    if key == "\r":
        last_output(terminal, REVEAL_SECONDS, REVEAL_SECONDS)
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
            last_output(terminal, 5, REVEAL_SECONDS)
            return [time_to_draw(terminal, key) for key in keys]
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
