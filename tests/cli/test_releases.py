"""Scripts written against a release keep working, on the games that it saved."""

import json

import pytest
import release
from harness import DATA, needs_debian

FOLDERS = sorted(DATA.glob("release-*"))


def records(folder):
    return [json.loads(line) for line in (folder / "printed.jsonl").read_text().splitlines()]


def reads_the_dictionary(command):
    return "/dictionary-" in command or "time care" in command


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_command_was_recorded(folder):
    assert [record["command"] for record in records(folder)] == release.commands(folder)


@pytest.mark.parametrize(
    "folder, record",
    [
        pytest.param(
            folder,
            record,
            id=f"{folder.name}: {record['command']}",
            marks=[needs_debian] if reads_the_dictionary(record["command"]) else [],
        )
        for folder in FOLDERS
        for record in records(folder)
    ],
)
def test_a_recorded_command_prints_the_same(bulls, folder, record):
    release.assert_agrees(record, release.run(bulls, folder, record["command"]))


@pytest.mark.parametrize(
    "then, now",
    [
        ("a\tb", "a"),
        ("a\tb", "a\tc\tb"),
        ('{"a":1}', '{"b":1}'),
        ('{"a":1}', '{"a":true}'),
        ('{"a":[1]}', '{"a":[1,2]}'),
        ("error: x", "1 2"),
    ],
)
def test_the_comparison_notices_a_break(then, now):
    with pytest.raises((AssertionError, IndexError, ValueError)):
        release.assert_line_agrees(then, now, [])
