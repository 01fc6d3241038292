"""Plays a game on the live board in tmux, and writes the screen to standard output as SVG."""

import html
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

COLUMNS, ROWS = 112, 31
CELL_WIDTH, CELL_HEIGHT = 9, 20
PAPER, INK = "#1c1f26", "#d8dce4"
COLOURS = ["#3b4048", "#e5707a", "#8fc878", "#e6c36a", "#6ab0f3", "#c98be0", "#5cc0c8", INK]
GAME = ["play", "--rules", "mastermind", "--secret", "1452", "--no-save"]
# What to type, and what the board then shows.
STEPS = [
    ("", "try 1 of"),
    ("1123\r", "try 2 of"),
    ("2445\r", "try 3 of"),
    ("1546\r", "try 4 of"),
    (":mark 44\r", "✓"),
    (":cell 1 22\r", "×"),
    (":nudge\r", "Nudge"),
    ("14", "4   R      B"),
]
# Longer than an answer takes to appear peg by peg.
SETTLING_SECONDS = 0.3
# Frames are drawn as lines, which meet in any font. Each joins two or three sides of its cell.
FRAME_SIDES = {
    "─": "we",
    "│": "ns",
    "╭": "se",
    "╮": "sw",
    "╰": "ne",
    "╯": "nw",
    "├": "nse",
    "┤": "nsw",
}


def of_256(number: int) -> str:
    if number < 16:
        return COLOURS[number % 8]
    if number >= 232:
        return "#" + f"{10 * number - 2312:02x}" * 3
    steps = [(number - 16) // weight % 6 for weight in (36, 6, 1)]
    return "#" + "".join(f"{step and 55 + 40 * step:02x}" for step in steps)


@dataclass(frozen=True)
class Style:
    ink: str = INK
    paper: str = PAPER
    bold: bool = False
    dim: bool = False
    reverse: bool = False

    def after(self, codes: str) -> "Style":
        if codes.startswith("38;5;"):
            return replace(self, ink=of_256(int(codes[5:])))
        if codes.startswith("48;5;"):
            return replace(self, paper=of_256(int(codes[5:])))
        if ";" in codes:
            first, rest = codes.split(";", 1)
            return self.after(first).after(rest)
        code = int(codes or 0)
        if code in (1, 2, 22):
            return replace(self, bold=code == 1, dim=code == 2)
        if code in (7, 27):
            return replace(self, reverse=code == 7)
        if code // 10 in (3, 9):
            return replace(self, ink=COLOURS[code % 10] if code % 10 < 8 else INK)
        if code // 10 in (4, 10):
            return replace(self, paper=COLOURS[code % 10] if code % 10 < 8 else PAPER)
        return Style() if code == 0 else self


def screen_of(bulls: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        env = {"PATH": os.environ["PATH"], "HOME": folder, "LANG": "C.UTF-8"}

        def tmux(*words: str) -> str:
            command = ["tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/socket", *words]
            return subprocess.check_output(command, env=env, text=True)

        def wait_for(text: str) -> None:
            give_up = time.monotonic() + 30
            while text not in tmux("capture-pane", "-p"):
                if time.monotonic() > give_up:
                    sys.exit(f"the board never showed {text!r}")
                time.sleep(0.05)

        size = ["-x", str(COLUMNS), "-y", str(ROWS)]
        tmux("set", "-g", "status", "off", ";", "new-session", "-d", *size, bulls, *GAME)
        try:
            for keys, text in STEPS:
                tmux("send-keys", "-l", keys)
                wait_for(text)
                time.sleep(SETTLING_SECONDS)
            return tmux("capture-pane", "-p", "-e", "-N")
        finally:
            tmux("kill-server")


def frame_path(text: str, left: int, top: float) -> str:
    """The outline of one corner or joint, or of a straight run."""
    right, bottom = left + len(text) * CELL_WIDTH, top + CELL_HEIGHT
    x, y = (left + right) / 2, top + CELL_HEIGHT / 2
    ends = {"n": f"{x} {top}", "s": f"{x} {bottom}", "w": f"{left} {y}", "e": f"{right} {y}"}
    first, second, *others = (ends[side] for side in FRAME_SIDES[text[0]])
    return f"M{first}Q{x} {y} {second}" + "".join(f"M{x} {y}L{end}" for end in others)


def box(left: int, top: float, cells: int, height: float, colour: str) -> str:
    size = f'width="{cells * CELL_WIDTH}" height="{height}"'
    return f'<rect x="{left}" y="{top}" {size} fill="{colour}" shape-rendering="crispEdges"/>'


def shapes(screen: str) -> Iterator[str]:
    style = Style()
    frames: dict[str, str] = {}
    for row, line in enumerate(screen.splitlines()):
        column = 0
        for codes, text in re.findall(r"\x1b\[([\d;]*)m|([^\x1b]+)", line):
            style = style if text else style.after(codes)
            ink, paper = (style.paper, style.ink) if style.reverse else (style.ink, style.paper)
            top = (row + 0.5) * CELL_HEIGHT
            if text and paper != PAPER:
                yield box((column + 1) * CELL_WIDTH, top, len(text), CELL_HEIGHT, paper)
            # Each word is placed, so that the columns hold in any font.
            for word in re.finditer(r"▄+|─+|[│╭╮╰╯├┤]|[^\s▄─│╭╮╰╯├┤]+", text):
                left = (column + 1 + word.start()) * CELL_WIDTH
                if word[0][0] == "▄":
                    yield box(left, top + CELL_HEIGHT / 2, len(word[0]), CELL_HEIGHT / 2, ink)
                elif word[0][0] in FRAME_SIDES:
                    frames[ink] = frames.get(ink, "") + frame_path(word[0], left, top)
                else:
                    look = ' font-weight="bold"' * style.bold + ' opacity="0.55"' * style.dim
                    place = f'x="{left}" y="{top + 15}"'
                    yield f'<text {place} fill="{ink}"{look}>{html.escape(word[0])}</text>'
            column += len(text)
    for ink, path in frames.items():
        yield f'<path d="{path}" fill="none" stroke="{ink}"/>'


def main() -> None:
    size = f'width="{(COLUMNS + 2) * CELL_WIDTH}" height="{(ROWS + 1) * CELL_HEIGHT}"'
    print(f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="monospace" font-size="15">')
    print(f'<rect {size} rx="6" fill="{PAPER}"/>')
    print(*shapes(screen_of(os.path.abspath(sys.argv[1]))), "</svg>", sep="\n")


if __name__ == "__main__":
    main()
