"""What a release printed and stored, and how closely a later one must agree.

    python3 tests/cli/release.py PATH_TO_THE_RELEASED_BULLS tests/data/release-X.Y

plays the folder's `home.sh` into `bulls.db`, runs each line of its `commands.txt` on a fresh copy
of that home, and writes what they print to `printed.jsonl`. `$RELEASE` is the folder, which also
holds files that the release wrote. Only commands that the release's manual shows belong there.

A line of `commands.txt` is a shell command. It may end in one of these, where a later release is
free to choose another of several equally good guesses:

    ## varies: NAME... COLUMN...   JSON fields and piped columns (from 1) that need only be there
    ## one of: COMMAND             the one line printed may be any that COMMAND printed then
"""

import json
import re
import shutil
import sys
import tempfile
from pathlib import Path

from harness import DATA, Bulls

TODAY = "2024-01-05"
BACKUP = re.compile(r"# (end of )?(bulls )?backup |# What game files cannot say")
SHARED_GRADE = re.compile(r"(\n|\\n)loss \d+\.\d\d, luck [-+]?\d+\.\d\d")
RANDOM = re.compile(r"\b(?:[0-9a-f]{32}|[CR][0-9A-Z]{15,})\b")


def commands(folder):
    lines = (folder / "commands.txt").read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def run(bulls, folder, command):
    shutil.rmtree(bulls.home, ignore_errors=True)
    bulls.home.mkdir()
    shutil.copyfile(folder / "bulls.db", bulls.database)
    env = {"DATA": str(DATA), "RELEASE": str(folder)}
    return bulls.at(TODAY).shell(command, status=None, env=env)


def assert_value_agrees(then, now, varies):
    if isinstance(then, dict):
        for name, value in then.items():
            assert name in now
            if name not in varies:
                assert_value_agrees(value, now[name], varies)
    elif isinstance(then, list):
        for old, new in zip(then, now, strict=True):
            assert_value_agrees(old, new, varies)
    else:
        assert (type(now), now) == (type(then), then)


def assert_line_agrees(then, now, varies):
    """New fields and new last columns are allowed, and so is new wording of an error."""
    if "random" in varies:
        then, now = RANDOM.sub("X", then), RANDOM.sub("X", now)
    if then.startswith('{"'):
        assert_value_agrees(json.loads(then), json.loads(now), {"error", *varies})
    elif then.startswith("error: "):
        assert now.startswith("error: ")
    else:
        cells = now.split("\t")
        for column, cell in enumerate(then.split("\t"), start=1):
            assert cells[column - 1] == cell or str(column) in varies


def assert_agrees(record, result):
    assert result.status == record["status"], result.err
    if "one_of" in record:
        (line,) = result.lines
        assert line in record["one_of"]
        return
    varies = record["command"].partition("## varies:")[2].split()
    # There each line is a field, so new fields are new last lines.
    lines = (
        result.lines[: len(record["lines"])]
        if record["command"].endswith("daily stats")
        else result.lines
    )
    # The changelog gives the upgrade step for the last line that a share text has gained.
    if "daily share" in record["command"]:
        lines = SHARED_GRADE.sub("", result.out).splitlines()
    # A game file may have comments anywhere, and a backup has some around its games.
    lines = [line for line in lines if not BACKUP.match(line)]
    for then, now in zip(record["lines"], lines, strict=True):
        assert_line_agrees(then, now, varies)


def record_release(program, folder):
    with tempfile.TemporaryDirectory() as scratch:
        bulls = Bulls(Path(scratch))
        shutil.copy(program, bulls.folder / "bulls")
        bulls.env["PATH"] = f"{bulls.folder}:{bulls.env['PATH']}"
        bulls.run(["bash", folder / "home.sh"])
        shutil.copyfile(bulls.database, folder / "bulls.db")
        with (folder / "printed.jsonl").open("w") as printed:
            for command in commands(folder):
                result = run(bulls, folder, command)
                record = {"command": command, "status": result.status, "lines": result.lines}
                if equals := command.partition("## one of:")[2]:
                    record["one_of"] = run(bulls, folder, equals).lines
                print(json.dumps(record, ensure_ascii=False), file=printed)


if __name__ == "__main__":
    record_release(sys.argv[1], Path(sys.argv[2]).resolve())
