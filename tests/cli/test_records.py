"""What is stored stays whole, and credit goes to whoever earned it."""

import json
import os
import shutil
import sqlite3

import pytest
from harness import DATA, reply

CODE = "CGW8RF399RDB8EC1"  # Its secret is 4271.
FIRST_DAILY = "5074"


def daily_record(bulls):
    stats = bulls("daily stats --json").object
    return stats["played"], stats["won"]


@pytest.mark.parametrize("is_finished_there", [False, True])
@pytest.mark.parametrize("form", ["", "--all"])
def test_a_days_first_ending_stands(bulls, friend, form, is_finished_there):
    typed = f"1234\n{FIRST_DAILY}\n" if is_finished_there else "1234\n"
    friend.at("2024-01-01T08:00:00Z")("daily", typed=typed, status=None)
    bulls.at("2024-01-01T10:00:00Z")("daily", typed=":giveup\n", status=1)
    for _ in range(2):
        bulls("archive import -", typed=friend(f"archive export {form}").out)
    if not is_finished_there:
        bulls("play --resume", typed=f"{FIRST_DAILY}\n")
    assert daily_record(bulls) == (1, 0) and len(bulls("archive games").rows) == 2
    backup = bulls("archive export").out
    shutil.rmtree(bulls.home)
    bulls("archive import -", typed=backup)
    assert daily_record(bulls) == (1, 0)


def test_a_day_counts_for_nothing_until_it_comes(bulls):
    bulls.at("2024-01-02")("daily", typed="5284\n")
    assert daily_record(bulls.at("2024-01-01")) == (0, 0)
    assert daily_record(bulls.at("2024-01-02")) == (1, 1)


def everything(bulls):
    records = [json.loads(line) for line in bulls("archive export --all").lines]
    for record in records:
        record.get("game", {}).pop("activity", None)
    return sorted(map(json.dumps, records))


@pytest.mark.parametrize("form", ["", "--json", "--all", "--all --json"])
def test_every_form_of_export_is_a_whole_backup(bulls, friend, form):
    bulls.home.mkdir()
    shutil.copyfile(DATA / "release-1.1/bulls.db", bulls.database)
    export = bulls(f"archive export {form}")
    counts = friend("archive import --json -", typed=export.out).object
    assert (counts["imported"], counts["skipped"], counts["results"]) == (14, 0, 2)
    assert everything(friend) == everything(bulls) and export.err == ""
    assert friend("archive import -", typed=export.out).rows == [["0", "14"]]


def result_of(friend, *flags, typed="1234\n4271\n"):
    shutil.rmtree(friend.home, ignore_errors=True)
    return friend("challenge play --json", CODE, *flags, typed=typed).objects[-1]["result"]


def test_an_import_of_results_alone_says_so(bulls, friend):
    bulls("challenge results", result_of(friend))
    friend.write("backup", bulls("archive export").out)
    with friend.terminal("archive import backup") as terminal:
        assert terminal.finish() == 0
        assert terminal.text == "Imported 1 result.\n"


@pytest.mark.parametrize("field, value", [("alphabet", "aab"), ("player", "a\nb"), ("daily", 3)])
def test_a_full_import_refuses_a_game_that_cannot_be(bulls, friend, field, value):
    friend("play --secret 4271", typed="4271\n")
    records = friend("archive export --all").objects
    records[1]["game"][field] = value
    text = "".join(json.dumps(record, separators=",:") + "\n" for record in records)
    assert "line 2" in bulls("archive import -", typed=text, status=2).err.replace(":2", " line 2")


def test_an_index_that_disagrees_with_its_table_stops_every_write(bulls):
    bulls("play --secret 4271", typed="4271\n")
    with sqlite3.connect(bulls.database) as database:
        database.execute("PRAGMA writable_schema = ON")
        database.execute(
            "UPDATE sqlite_master SET sql = replace(sql, '(started)', '(hints)')"
            " WHERE name = 'games_by_start'"
        )
    database.close()
    assert "archive repair" in bulls("play", typed="1234\n", status=4).err


def test_a_game_left_open_goes_on_after_a_repair(bulls):
    bulls("play --secret 0123", typed="0123\n")
    with bulls.start("play --secret 4271") as game:
        assert reply(game, "1234") == "1 2"
        with sqlite3.connect(bulls.database) as database:
            database.execute("UPDATE games SET rules = 'x' WHERE secret = '0123'")
        database.close()
        assert bulls("archive repair").rows[0][:2] == ["1", "1"]
        assert (reply(game, "5689"), reply(game, "4271")) == ("0 0", "4 0")
    assert [row[4:] for row in bulls("archive games").rows] == [["won", "3"]]


def test_an_interrupted_write_in_a_read_only_folder_does_not_block_the_export(bulls, friend):
    friend("play --secret 4271", typed="1234\n4271\n")
    database = sqlite3.connect(friend.database, isolation_level=None)
    database.executescript(
        "PRAGMA cache_size = 1; BEGIN; DELETE FROM games;"
        "INSERT INTO grades VALUES ('a', 'b', hex(zeroblob(500000)));"
    )
    shutil.copytree(friend.home, bulls.home)
    database.close()
    for path in [*bulls.home.iterdir(), bulls.home]:
        path.chmod(0o555)
    # Root may write anywhere, unless it gives that right up.
    drop = "setpriv --bounding-set -dac_override" if os.geteuid() == 0 else ""
    assert bulls.shell(f"{drop} bulls archive export").out == friend("archive export").out
    assert (bulls.home / "bulls.db-journal").exists()


def table(bulls):
    return [
        (row["rank"], row["name"], row["guesses"])
        for row in bulls("challenge results --json").objects
    ]


def test_each_name_has_a_game_of_its_own(bulls):
    bulls("challenge play --name Ann", CODE, typed="4271\n")
    bulls("challenge play --name Bob", CODE, typed="1234\n", status=3)
    assert table(bulls) == [(1, "Ann", 1)]
    bulls("challenge play --name Bob", CODE, typed="4271\n")
    assert "Ann" in bulls("challenge play --name Bob --rename Ann", CODE, status=2).err
    bulls("challenge play --name Cy --rename Di", CODE, status=2)
    bulls("challenge play --name Bob --rename Rob", CODE)
    assert table(bulls) == [(1, "Ann", 1), (2, "Rob", 2)]


@pytest.mark.parametrize(
    "lines, names",
    [
        ("Ann: {0}\nBob: {0}\nAnn: {0}\n{0}", ["Ann", "Bob"]),
        ('name,code\n"Lee, Ann",{0}\n"Bo ""B"" Li","{0}"', ["Lee, Ann", 'Bo "B" Li']),
        ("code,name\n{0},Ann\nBob, {0}", ["Ann", "Bob"]),
        ("2024-01-05 10:00;Ann;{0}\n2\tBob\t{0}", ["Ann", "Bob"]),
    ],
)
def test_one_code_under_two_labels_is_two_players(bulls, friend, lines, names):
    text = lines.format(result_of(friend))
    for _ in range(2):
        assert bulls("challenge results -", typed=text).err == ""
    assert table(bulls) == [(1, name, 2) for name in names]


def test_whoever_typed_the_secret_is_last_with_no_rank(bulls, friend):
    code = bulls("challenge new 4271").lines[0]
    bulls("challenge play --name Setter", code, typed="4271\n")
    result = friend("challenge play --json --name Ann", code, typed="1234\n4271\n").objects[-1]
    bulls("challenge results", result["result"])
    assert table(bulls) == [(1, "Ann", 2), (None, "Setter", 1)]


def test_whoever_drew_the_secret_at_random_is_ranked(bulls):
    bulls("challenge play", bulls("challenge new --random").lines[0], typed=":giveup\n", status=1)
    assert table(bulls) == [(1, "you", 0)]


def test_practice_games_and_results_can_be_deleted_but_not_a_counted_daily(bulls, friend):
    bulls.at("2024-01-01")("daily", typed=":giveup\n", status=1)
    for _ in range(3):
        bulls.at("2024-01-09")("play --secret 4271", typed="4271\n")
    last, middle, first, daily = (row[0] for row in bulls("archive games").rows)
    result = result_of(friend)
    bulls("challenge results", result)
    assert "cannot be deleted" in bulls("archive delete", middle, daily, status=2).err
    assert bulls("archive delete", middle[:8], result).rows == [["1", "1"]]
    with bulls.terminal("archive delete", first) as terminal:
        terminal.answer("Delete for good?", "\r")
        assert terminal.finish() == 1
    assert [row[0] for row in bulls("archive games").rows] == [last, first, daily]
    assert table(bulls) == []

    with bulls.database.open("r+b") as file:
        file.write(b"damage")
    assert bulls("archive repair").rows[0][:2] == ["3", "0"]
