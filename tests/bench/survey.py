"""Every command in each form of output, on a small input and on one ten times as large."""

import contextlib
import itertools
import os
import pty
import random
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from challenges import result_code
from games import simulated_games
from gaps import made_up_words, players_table
from measure import Bench

# Each is run by a shell, in a folder that has the files of `prepare` and a copy of its saved games.
# $N is the size. $RULES and $PROVED name rules whose number of secrets grows about as much.
COMMANDS = [
    "play --secret 9876 --tries 9999 < guesses",
    "play --rules words6 --words words < give-up",
    "play --evil --rules $RULES < opening",
    "play --against fair --secret 9876 < guesses",
    "play --puzzle --seed 1 < give-up",
    "play --retry < give-up",
    "daily < give-up",
    "daily stats",
    "daily share 1",
    "archive",
    "archive play 2 < give-up",
    "archive games",
    "archive players",
    "archive stats",
    "archive export",
    "archive export --all",
    "archive import players",
    "archive delete $(cat ids)",
    "archive repair",
    "challenge new < secrets",
    "challenge new --random --count $((N / 10))",
    "challenge play $(head -1 challenges) < give-up",
    "challenge show $(head -1 challenges)",
    "challenge list",
    "challenge results chat",
    "challenge results chat --standings",
    "challenge results chat --grid",
    "challenge puzzle --seed 1 --count $((N / 30))",
    "analyze games",
    "analyze --all",
    "analyze --explain few-games",
    "analyze --parse games",
    "analyze --summary games",
    "analyze --top 10 games",
    "solve --no-book --rules $PROVED",
    "solve list --rules $RULES",
    "solve facts --rules $RULES 11223=1,1",
    "solve rank --top 5 --rules $PROVED 1123=0,1",
    "solve batch < positions",
    "solve bot --rules $PROVED < answers",
    "solve referee --sample $((N / 10)) -- $BULLS solve bot",
    "solve tree --no-book --rules $PROVED",
    "solve tree --strategy most-parts --rules $RULES",
    "solve verify strategy",
    "solve check --rules $PROVED --at-least $TOTAL",
    "solve split --rules $PROVED",
    'solve work "$(head -1 jobs)"',
    "solve pending --jobs jobs results",
    "solve merge results",
]
SIZES = [
    {"N": "300", "RULES": "5x6", "PROVED": "4x4", "TOTAL": "905"},
    {"N": "3000", "RULES": "5x10", "PROVED": "4x7", "TOTAL": "11228"},
]
FORMS = ["pipe", "json", "terminal"]
# Under this, the growth of a time is mostly noise.
LEAST_SECONDS = 0.05
ROWS_SHOWN = 10


@dataclass
class Timing:
    work: str
    small: float
    large: float

    @property
    def growth(self) -> float:
        return self.large / self.small if self.large >= LEAST_SECONDS else 1


def prepare(folder: Path, env: dict[str, str]) -> None:
    count = int(env["N"])
    games = simulated_games(count)
    codes = ["".join(code) for code in itertools.permutations("012345678", 4)]
    dice = random.Random(3)
    files = {
        "games": games,
        "few-games": games[: count // 10],
        "guesses": dice.choices(codes, k=count // 10),
        "secrets": [game.split()[5] for game in games],
        "positions": [f"{dice.choice(codes)}=0,1 {dice.choice(codes)}=1,1" for _ in games],
        "players": players_table(count),
        "words": made_up_words(10 * count, 6),
        "give-up": [":giveup"],
        "opening": ["11223"],
        "answers": ["0 1", "1 0"],
    }
    for name, lines in files.items():
        (folder / name).write_text("".join(line.rstrip("\n") + "\n" for line in lines))
    script = """
        $BULLS archive import games
        $BULLS archive games | head -n $((N / 10)) | cut -f1 > ids
        $BULLS archive play 1 < give-up
        $BULLS challenge new < secrets > challenges
        $BULLS solve tree --strategy most-parts --rules $RULES > strategy
        $BULLS solve split --rules $PROVED > jobs
        while read -r job; do $BULLS solve work "$job"; done < jobs > results
    """
    subprocess.run(["sh", "-c", script], cwd=folder, env=env, capture_output=True, check=True)
    challenges = (folder / "challenges").read_text().split()
    (folder / "chat").write_text(
        "".join(
            f"Pupil {i % 30}: {result_code(challenge, game.split()[6:])}\n"
            for i, (challenge, game) in enumerate(zip(challenges, games, strict=True))
        )
    )


def cpu_seconds(command: str, form: str, folder: Path, env: dict[str, str]) -> float | None:
    """Nothing if the command has no JSON form."""
    home = folder / "copy"
    shutil.rmtree(home, ignore_errors=True)
    shutil.copytree(env["BULLS_HOME"], home)
    reader, writer = pty.openpty() if form == "terminal" else os.pipe()
    line = f"$BULLS {'--json' if form == 'json' else ''} {command}"
    with (folder / "errors").open("w") as errors:
        process = subprocess.Popen(
            ["sh", "-c", line],
            stdin=subprocess.DEVNULL,
            stdout=writer,
            stderr=errors,
            cwd=folder,
            env=env | {"BULLS_HOME": str(home)},
        )
    os.close(writer)
    # A terminal tells of its end by an error.
    with contextlib.suppress(OSError):
        while os.read(reader, 1 << 16):
            pass
    os.close(reader)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode in (0, 1, 3):
        return float(usage.ru_utime + usage.ru_stime)
    message = (folder / "errors").read_text()
    if "--json" in message:
        return None
    raise RuntimeError(f"{line}: {message}")


def every_command(bench: Bench) -> None:
    times: dict[str, list[float]] = {}
    for size in SIZES:
        folder = bench.scratch / f"survey {size['N']}"
        folder.mkdir()
        env = size | {
            "BULLS": str(bench.program),
            "BULLS_HOME": str(folder / "home"),
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
        }
        prepare(folder, env)
        for command, form in itertools.product(COMMANDS, FORMS):
            if (seconds := cpu_seconds(command, form, folder, env)) is not None:
                times.setdefault(f"{command} ({form})", []).append(seconds)
    timings = [Timing(work, *pair) for work, pair in times.items()]
    for heading, ranked in [
        ("The slowest", sorted(timings, key=lambda timing: -timing.large)),
        ("The fastest-growing", sorted(timings, key=lambda timing: -timing.growth)),
    ]:
        print(f"{heading}, in CPU, of {len(timings)} timings")
        worst_form: dict[str, Timing] = {}
        for timing in ranked:
            worst_form.setdefault(timing.work.rpartition(" ")[0], timing)
        for timing in list(worst_form.values())[:ROWS_SHOWN]:
            figures = f"{timing.small:.3f} s, then {timing.large:.3f} s = {timing.growth:.0f}x"
            bench.report(figures, f"  {timing.work}")
