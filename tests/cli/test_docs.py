"""The examples in the documentation, and the layering that it describes."""

import os
import re
import signal
import subprocess
import sys
import time

import pytest
from harness import PATIENCE, PROGRAM, ROOT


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


def test_the_parallel_recipe_survives_a_killed_job(bulls):
    recipe = next(block for block in blocks("docs/clusters.md", "sh") if ".part && sync" in block)
    split, work, merge = recipe.splitlines()
    bulls.shell(split)

    # A stand-in holds the fifth job still, so that the kill cannot come too late.
    (bulls.folder / "bin").mkdir()
    held = (bulls.folder / "jobs").read_text().splitlines()[4]
    hold = f'[ "$3" = "{held}" ] && printf result:torn && echo $$ >held && exec sleep 600'
    stand_in = bulls.write("bin/bulls", f'#!/bin/sh\n{hold}\nPATH=${{PATH#*:}} exec bulls "$@"\n')
    stand_in.chmod(0o755)
    env = bulls.env | {"PATH": f"{stand_in.parent}:{bulls.env['PATH']}"}
    marker = bulls.write("held", "")
    with subprocess.Popen(["bash", "-c", work], env=env, cwd=bulls.folder) as scheduler:
        deadline = time.monotonic() + PATIENCE
        while not marker.read_text() and time.monotonic() < deadline:
            time.sleep(0.05)
        os.kill(int(marker.read_text()), signal.SIGKILL)
        assert scheduler.wait() != 0

    assert "5" in bulls.shell(merge, status=2).err and not (bulls.folder / "results/5").exists()
    bulls.write("results/7", "")
    bulls.shell(work)
    bulls.shell(merge)
    assert bulls("solve verify strategy.txt").rows[0][:2] == ["5040", "26274"]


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


def test_the_slurm_recipe_with_a_stand_in_for_sbatch(bulls):
    recipe = next(block for block in blocks("docs/clusters.md", "sh") if "sbatch" in block)
    sbatch = """sbatch() {
      for id in 1 2 3; do SLURM_ARRAY_TASK_ID=$id SLURM_CPUS_PER_TASK=1 sh "${@: -1}"; done
    }
    """
    small = recipe.replace("5x6", "mastermind").replace(" 1000 ", " 3 ")
    assert bulls.shell(sbatch + small).rows[0][:2] == ["1296", "5625"]


def test_the_picture_in_the_readme_is_what_the_board_shows(bulls):
    made = bulls.run([sys.executable, ROOT / "scripts" / "make_picture.py", PROGRAM]).out
    assert made == (ROOT / "docs" / "board.svg").read_text()
