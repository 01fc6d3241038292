"""Drives the program in a real terminal emulator, and reads its screen."""

import re
import shlex
import subprocess
import tempfile
import time

from harness import PATIENCE


def flat(lines):
    return " ".join(" ".join(lines).split())


def panels(lines):
    """Each frame on the screen: the row and column of its corner, and its lines with no sides."""
    for top, line in enumerate(lines):
        for frame in re.finditer("╭[^╭╮]*╮", line):
            left, right = frame.start(), frame.end() - 1
            for end, below in enumerate(lines[top:], start=top + 1):
                if below[left : left + 1] == "╰":
                    yield top, left, [inside[left + 1 : right] for inside in lines[top:end]]
                    break


def shows(lines, phrase):
    """Whether the phrase is there, wherever the lines of the screen or of one panel break."""
    return phrase in flat(lines) or any(phrase in flat(text) for _, _, text in panels(lines))


def holes(lines):
    """The row and column of each hole of the row being filled, which lie under the secret."""
    for top, left, text in panels(lines):
        secret = next((line for line in text[1:3] if "?" in line), "")
        for row, line in enumerate(text):
            if secret and line.startswith("▸"):
                return [(top + row, left + 1 + x) for x, sign in enumerate(secret) if sign == "?"]
    return []


def row_to_fill(lines):
    """Such as 42__."""
    return "".join(lines[row][column : column + 1] for row, column in holes(lines)).replace(
        " ", "_"
    )


def notebook(lines):
    """The place of each note on the screen, by symbol and position. Position 0 is the mark."""
    for top, left, text in panels(lines):
        if "Notebook" in text[0]:
            rows = [2] + [row for row, line in enumerate(text[3:], 3) if re.match(r" *\d", line)]
            return {
                (symbol, position): (top + row, left + 1 + x)
                for x, symbol in enumerate(text[1])
                for position, row in enumerate(rows)
                if symbol != " "
            }
    return {}


def notes(lines):
    """What has been written in the notebook."""
    signs = {
        note: lines[row][column : column + 1] for note, (row, column) in notebook(lines).items()
    }
    return {note: sign for note, sign in signs.items() if sign not in " ·"}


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
        return self.wait_until(lambda lines: shows(lines, phrase))

    def expect_row(self, text):
        return self.wait_until(lambda lines: row_to_fill(lines) == text)

    def expect_notes(self, expected):
        return self.wait_until(lambda lines: notebook(lines) and notes(lines) == expected)

    def expect_status(self, status):
        """Waits for the shell, and returns all that it shows and has scrolled away."""
        self.wait_until(lambda lines: "$" in lines)
        kept = self.lines("-S", "-", "-J")
        self.enter("echo status $?.")
        self.expect(f"status {status}.")
        return "\n".join(line.rstrip() for line in kept)

    def expect_screen(self, text):
        self.wait_until(lambda lines: lines == text.splitlines())

    def press(self, *keys):
        self.run("send-keys", *keys)

    def type(self, text):
        self.run("send-keys", "-H", *(f"{byte:02x}" for byte in text.encode()))

    def enter(self, *lines):
        for line in lines:
            self.type(line + "\r")

    def paste(self, text):
        self.run("set-buffer", text, ";", "paste-buffer", "-p")

    def click(self, row, column, button=0):
        """The press and the release are sent together, as by a tap."""
        place = f"\x1b[<{button};{column + 1};{row + 1}"
        self.type(f"{place}M" if button >= 64 else f"{place}M{place}m")

    def click_on(self, text, right=0, down=0):
        lines = self.wait_until(lambda lines: any(text in line for line in lines))
        row = next(row for row, line in enumerate(lines) if text in line)
        self.click(row + down, lines[row].index(text) + right)

    def click_in(self, title, word):
        """Clicks a word in the panel that has this title."""

        def places(lines):
            return [
                (top + row, left + 1 + found.start())
                for top, left, text in panels(lines)
                if title in text[0]
                for row, line in enumerate(text[1:], start=1)
                if (found := re.search(rf"\b{word}\b", line))
            ]

        self.click(*places(self.wait_until(places))[0])

    def click_hole(self, position, button=0):
        self.click(*holes(self.wait_until(holes))[position - 1], button)

    def click_note(self, symbol, position=0):
        self.click(*notebook(self.wait_until(notebook))[symbol, position])

    def resize(self, columns, rows):
        self.run("resize-window", "-x", columns, "-y", rows)

    def modes(self):
        """Whether the alternate screen is on, and whether the mouse is being reported."""
        return self.run("display-message", "-p", "#{alternate_on} #{mouse_any_flag}").split()
