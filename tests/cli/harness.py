"""Runs the built program as its users do: through pipes, and on a pseudo-terminal."""

import fcntl
import json
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data"
BUILD = Path(os.environ.get("BULLS_BUILD", ROOT / "build/release"))
PROGRAM = str(BUILD / "bulls")
PATIENCE = int(os.environ.get("BULLS_TEST_PATIENCE", "60"))
# scripts/test sets this only when its packages come from conda-forge, so CI skips nothing.
needs_debian = pytest.mark.skipif(
    "BULLS_TEST_WITHOUT_DEBIAN" in os.environ, reason="needs Debian's tools or dictionaries"
)


class Result:
    def __init__(self, done):
        self.status = done.returncode
        self.out = (done.stdout or b"").decode()
        self.err = done.stderr.decode()
        self.lines = self.out.splitlines()
        self.rows = [line.split("\t") for line in self.lines]

    @property
    def objects(self):
        return [json.loads(line) for line in self.lines]

    @property
    def object(self):
        (only,) = self.objects
        return only


class Bulls:
    """A user with a data folder of their own."""

    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.database = self.home / "bulls.db"
        self.env = {
            "PATH": f"{BUILD}:{os.environ['PATH']}",
            "HOME": str(folder),
            "BULLS_HOME": str(self.home),
            "LANG": "C.UTF-8",
            "TERM": "xterm",
        }

    def run(self, command, typed=None, status=0, env=None, **options):
        if isinstance(typed, str):
            typed = typed.encode()
        options.setdefault("stdout", subprocess.PIPE)
        options.update({"stdin": subprocess.DEVNULL} if typed is None else {"input": typed})
        done = subprocess.run(
            command,
            stderr=subprocess.PIPE,
            env=self.env | (env or {}),
            cwd=self.folder,
            timeout=5 * PATIENCE,
            **options,
        )
        result = Result(done)
        assert status is None or result.status == status, result.err
        return result

    def __call__(self, line, *more, **options):
        return self.run([PROGRAM, *line.split(), *map(str, more)], **options)

    def shell(self, script, **options):
        return self.run(["bash", "-eo", "pipefail", "-c", script], **options)

    def start(self, line, *more, **options):
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [PROGRAM, *line.split(), *map(str, more)]
        return subprocess.Popen(
            command, env=self.env, cwd=self.folder, text=True, bufsize=1, **streams | options
        )

    def terminal(self, line, *more, env=None):
        """At the plain prompt. `tmux.py` drives the live board."""
        env = self.env | {"BULLS_PLAIN": "1"} | (env or {})
        return Terminal([PROGRAM, *line.split(), *more], env, self.folder)

    def at(self, instant):
        self.env["BULLS_NOW"] = instant if "T" in instant else f"{instant}T12:00:00Z"
        return self

    def spoil_sectors(self, first, last):
        """From now on, these bytes of the database give a read error."""
        self.env["LD_PRELOAD"] = str(BUILD / "tests/libbad-sectors.so")
        self.env["BAD_SECTORS"] = f"{self.database.stat().st_ino} {first} {last}"

    def write(self, name, text):
        path = self.folder / name
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path


def game_files(export):
    """An export, less the comments that make it a backup."""
    return re.sub(r"(?m)^# (?!bulls game).*\n", "", export)


def reply(process, line):
    print(line, file=process.stdin, flush=True)
    assert select.select([process.stdout], [], [], PATIENCE)[0], "no reply"
    return process.stdout.readline().rstrip("\n")


class Terminal:
    """A program on a terminal of 80 columns."""

    def __init__(self, command, env, folder):
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", 30, 80, 0, 0))
        self.first_settings = termios.tcgetattr(self.slave)
        self.raw = b""
        self.seen = 0
        self.process = subprocess.Popen(
            command,
            **dict.fromkeys(["stdin", "stdout", "stderr"], self.slave),
            env=env,
            cwd=folder,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)

    @property
    def text(self):
        text = self.raw.decode(errors="ignore")
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z@]", "", text).replace("\r\n", "\n")

    def pump(self, seconds=0.02):
        ready = select.select([self.master], [], [], seconds)[0]
        if ready:
            self.raw += os.read(self.master, 65536)
        return ready

    def expect(self, phrase):
        """Waits for the phrase, wherever the lines break, and returns all that came up to it."""
        pattern = re.compile(r"\s+".join(map(re.escape, phrase.split())))
        deadline = time.monotonic() + PATIENCE
        while not (found := pattern.search(self.text, self.seen)):
            assert time.monotonic() < deadline, f"no {phrase!r} in:\n{self.text}"
            self.pump()
        start, self.seen = self.seen, found.end()
        return self.text[start : self.seen]

    def type(self, keys):
        os.write(self.master, keys.encode())

    def answer(self, prompt, keys):
        """Types once the line editor has taken over from the terminal's own editing."""
        before = self.expect(prompt)
        while termios.tcgetattr(self.slave)[3] & termios.ECHO:
            self.pump(0.002)
        self.type(keys)
        return before

    def finish(self):
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None:
            assert time.monotonic() < deadline, self.text
            self.pump()
        while self.pump(0):
            pass
        assert termios.tcgetattr(self.slave) == self.first_settings
        return self.process.returncode
