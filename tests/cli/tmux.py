"""Drives the program in a real terminal emulator, and reads its screen."""

import shlex
import subprocess
import tempfile
import time

from harness import PATIENCE


class Tmux:
    """A shell in a private tmux server, at which `command` has been typed."""

    def __init__(self, bulls, command, size=(80, 24), env=None):
        # The path of a socket must be short.
        self.folder = tempfile.TemporaryDirectory(prefix="bulls-tmux-")
        self.base = ["tmux", "-u", "-f", "/dev/null", "-S", f"{self.folder.name}/socket"]
        variables = bulls.env | {"TERM": "tmux-256color", "PS1": "$ "} | (env or {})
        shell = ["env", "-i", *(f"{name}={value}" for name, value in variables.items())]
        self.run(
            *("set", "-g", "status", "off", ";", "set", "-s", "set-clipboard", "on", ";"),
            *("new-session", "-d", "-x", size[0], "-y", size[1], "-c", bulls.folder),
            shlex.join([*shell, "bash", "--norc", "--noprofile"]),
        )
        self.expect("$")
        self.enter(command)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.run("kill-server")
        self.folder.cleanup()

    def run(self, *words):
        command = [*self.base, *map(str, words)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def lines(self, *options):
        return self.run("capture-pane", "-p", *options).splitlines()

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(lines := self.lines()):
            assert time.monotonic() < deadline, "\n".join(["the screen is:", *lines])
            time.sleep(0.01)
        return lines

    def expect(self, phrase):
        """Waits for the phrase, wherever the lines break, and returns the screen."""
        return self.wait_until(lambda lines: phrase in " ".join(" ".join(lines).split()))

    def expect_screen(self, text):
        self.wait_until(lambda lines: lines == text.splitlines())

    def press(self, *keys):
        self.run("send-keys", *keys)

    def type(self, text):
        self.run("send-keys", "-H", *(f"{byte:02x}" for byte in text.encode()))

    def enter(self, *lines):
        for line in lines:
            self.type(line + "\r")

    def click(self, row, column, button=0):
        place = f"\x1b[<{button};{column + 1};{row + 1}"
        self.type(f"{place}M" if button >= 64 else f"{place}M{place}m")

    def click_on(self, text, right=0, down=0):
        lines = self.expect(text)
        row = next(row for row, line in enumerate(lines) if text in line)
        self.click(row + down, lines[row].index(text) + right)

    def resize(self, columns, rows):
        self.run("resize-window", "-x", columns, "-y", rows)

    def modes(self):
        """Whether the alternate screen is on, and whether the mouse is being reported."""
        return self.run("display-message", "-p", "#{alternate_on} #{mouse_any_flag}").split()
