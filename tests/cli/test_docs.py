"""The examples in the documentation, and the layering that it describes."""

import re
import sys

import pytest
from harness import PROGRAM, ROOT


def blocks(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)


PAGES = ["README.md", *(f"docs/{path.name}" for path in sorted(ROOT.glob("docs/*.md")))]


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")])
def test_console_examples_print_what_they_show(bulls, page):
    """A command starts with '$ ' and goes on over lines that start with '> '."""
    for source in blocks(page, "python"):
        bulls.write("bot.py", source)
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ (.*\n(?:> .*\n)*)((?:(?!\$ ).*\n)*)", block, re.M):
            printed = bulls.shell(command.replace("\n> ", "\n")).out
            assert printed.expandtabs().splitlines() == shown.splitlines(), command


def test_the_game_on_the_page_of_analysis_is_real(bulls):
    shown, *_ = blocks("docs/analysis.md", "text")
    with bulls.terminal("play --secret 4271") as screen:
        for turn, guess in enumerate(["1234", "5689", "0742", "4270", "4271"], start=1):
            screen.answer(f"guess {turn}>", f"{guess}\r")
        screen.expect("Play again?")
    assert shown in screen.text


MAY_INCLUDE = {
    "support": [],
    "rules": ["support"],
    "words": ["support", "rules"],
    "notation": ["support", "rules"],
    "game_file": ["support", "rules", "notation"],
    "importer": ["support", "rules", "notation", "game_file"],
    "verify": ["support", "rules", "notation"],
    "check": ["support"],
    "solver": ["support", "rules"],
    "game": ["support", "rules", "words", "notation", "game_file"],
    "analysis": ["support", "rules", "solver"],
    "coach": ["support", "rules", "solver", "analysis"],
    "play": ["support", "rules", "notation", "solver", "game", "analysis", "coach"],
    "progress": ["support", "rules", "solver", "game", "analysis", "coach"],
    "store": ["support", "rules", "game_file", "game"],
}


# A folder of cmd may include all of core, and the layers below its own.
CMD_LAYERS = ["spec", "system", "ui", "cli", "reports", "board", "activities"]


def folders_included_by(path, top):
    return set(re.findall(rf'#include "{top}/(\w+)', path.read_text()))


def test_includes_point_one_way():
    for path in ROOT.glob("core/*/**/*.[chi]pp"):
        layer = path.relative_to(ROOT).parts[1]
        assert folders_included_by(path, "core") <= {layer, *MAY_INCLUDE[layer]}, path
        assert not folders_included_by(path, "cmd"), path
    for path in ROOT.glob("cmd/*/**/*.[ch]pp"):
        folder = path.relative_to(ROOT).parts[1]
        below = (
            CMD_LAYERS[: CMD_LAYERS.index(folder)]
            if folder in CMD_LAYERS
            else [*CMD_LAYERS, "commands"]
        )
        assert folders_included_by(path, "cmd") <= {folder, *below}, path


def test_the_checker_is_short_enough_to_be_read():
    assert sum(len(path.read_text().splitlines()) for path in ROOT.glob("core/check/*")) <= 700


def test_the_solver_keeps_its_engine_to_itself():
    private = r'#include "core/solver/(?:driver/|heuristics/|kernels/|search/)'
    for path in [*ROOT.glob("core/**/*.[chi]pp"), *ROOT.glob("cmd/**/*.[ch]pp")]:
        if ROOT / "core/solver" not in path.parents:
            assert not re.search(private, path.read_text()), path


def test_the_picture_in_the_readme_is_what_the_board_shows(bulls):
    made = bulls.run([sys.executable, ROOT / "scripts" / "make_picture.py", PROGRAM]).out
    assert made == (ROOT / "docs" / "board.svg").read_text()
