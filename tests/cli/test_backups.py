"""A backup is imported whole or not at all, and gives each player their own games."""

import json

import pytest
from harness import DATA

FORMS = ["archive export", "archive export --json", "archive export --all"]


@pytest.fixture
def family(bulls):
    for secret in ["4271", "9876", "1357"]:
        bulls(f"play --secret {secret}", typed=f"1234\n{secret}\n")
    bulls("play --secret 4271", typed="1234\n", status=3)
    bulls("play --secret 4271 --player Ann", typed="4271\n")
    return bulls


def everything(user):
    return [user("archive games", *player).out for player in ([], ["--player", "Ann"])]


@pytest.mark.parametrize("form", FORMS)
def test_a_backup_that_is_cut_or_has_lost_a_line_is_refused(family, friend, form):
    lines = family(form).out.splitlines(keepends=True)
    for i in range(len(lines)):
        half = lines[i][: len(lines[i]) // 2]
        for kept in (lines[:i] + lines[i + 1 :], [*lines[:i], half], lines[:i], lines[i + 1 :]):
            friend("archive import -", typed="".join(kept), status=2)
    assert everything(friend) == ["", ""]


def test_a_refusal_names_its_cause(family, friend):
    backup = family("archive export").out
    for spoiled, cause in [
        (backup[: backup.rindex("# bulls game")], "cut short"),
        (backup[:-5], "cut short"),
        (backup.partition("\n")[2], "lost its start"),
        (backup.replace("hints: 0\n", "", 1), "taken out"),
        (backup.replace("hints: 0", "hints: 1", 1), "has been changed"),
        (backup.replace("backup 2", "backup 3", 1), "newer version"),
        (json.dumps(family("archive export --json").objects, indent=2), "rearranged"),
        (json.dumps(family("archive export --all").objects), "rearranged"),
    ]:
        assert cause in friend("archive import -", typed=spoiled, status=2).err


def test_a_backup_may_be_saved_by_any_editor(family, friend):
    backup = family("archive export").out.replace("# bulls game", "\n# my note\n# bulls game")
    saved = ("# backup 2024\n" + backup).replace("\n", "  \r\n").encode("utf-16")
    assert friend("archive import -", typed=saved).rows == [["5", "0"]]
    assert everything(friend) == everything(family)


@pytest.mark.parametrize("form", FORMS)
def test_the_backup_of_an_empty_store_is_whole(bulls, form):
    done = bulls("archive import -", typed=bulls(form).out)
    assert (done.rows, done.err) == ([["0", "0"]], "")
    for nothing in ["", "\n", "\0" * 4096]:
        bulls("archive import -", typed=nothing, status=2)


def test_a_backup_of_release_1_2_that_has_lost_a_comment_is_refused(bulls):
    lines = (DATA / "release-1.2/export.txt").read_text().splitlines(keepends=True)
    first = next(i for i, line in enumerate(lines) if line.startswith("# backup "))
    for kept in (lines[:first], lines[:first] + lines[first + 1 :], lines[:-1]):
        bulls("archive import -", typed="".join(kept), status=2)


def games_of(user):
    return sorted(row[4:6] for row in user("archive games").rows)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("other_way", ["5689\n", "5689\n5678\n4271\n", ":giveup\n"])
def test_a_game_that_went_on_differently_is_kept_twice_and_no_more(bulls, friend, form, other_way):
    bulls("play --secret 4271", typed="1234\n", status=3)
    friend("archive import -", typed=bulls(form).out)
    bulls("play --resume", typed=":mark 1\n4271\n")
    friend("play --resume", typed=other_way, status=None)
    both = sorted(games_of(bulls) + games_of(friend))
    for sender, receiver, counts in [
        (bulls, friend, ["1", "0"]),
        (friend, bulls, ["1", "1"]),
        (bulls, friend, ["0", "2"]),
        (friend, bulls, ["0", "2"]),
    ]:
        assert receiver("archive import -", typed=sender(form).out).rows == [counts]
        assert games_of(receiver) == both


def test_a_mere_game_file_with_the_id_of_another_game_is_refused(bulls):
    bulls("play --secret 4271", typed="1234\n4271\n")
    file = bulls("archive export", bulls("archive games").rows[0][0]).out
    refusal = bulls("archive import -", typed=file.replace("1234 1 2", "5689 0 0"), status=2)
    assert "to keep both" in refusal.err


@pytest.mark.parametrize("form", FORMS)
def test_a_whole_backup_gives_each_player_their_own(family, friend, form):
    code = family("challenge new 4271").lines[0]
    friend("archive import -", typed=family(form).out, env={"BULLS_PLAYER": "Ann"})
    assert everything(friend) == everything(family)
    assert [row[0] for row in friend("challenge list").rows] == [code]
    assert friend("challenge list --player Ann").out == ""


@pytest.mark.parametrize("form", FORMS)
def test_a_backup_of_only_the_default_player_is_whole_too(bulls, friend, form):
    bulls("play --secret 4271", typed="4271\n")
    friend("archive import - --player Ann", typed=bulls(form).out)
    assert everything(friend) == everything(bulls)


@pytest.mark.parametrize("form", FORMS)
def test_the_backup_of_one_player_goes_to_whoever_imports_it(family, friend, form):
    joined = family(form, "--player", "Ann").out + family(form).out
    friend("archive import - --player Bob", typed=joined)
    assert [row[:2] for row in friend("archive players").rows] == [
        ["-", "4"],
        ["Ann", "1"],
        ["Bob", "1"],
    ]


@pytest.mark.parametrize("name", ["export.txt", "export.json", "export-all.json"])
def test_a_whole_backup_of_release_1_2_gives_each_player_their_own(bulls, friend, name):
    bulls("archive import", DATA / "release-1.2" / name)
    friend("archive import --player Bob", DATA / "release-1.2" / name)
    assert friend("archive players").rows == bulls("archive players").rows
