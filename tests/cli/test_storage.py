import os
import random
import resource
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from harness import DATA, PROGRAM, Bulls, game_files, reply

FORMAT_1 = DATA / "format-1"


def test_a_kill_at_any_moment_loses_no_answered_turn(bulls):
    dice = random.Random(1)
    answered = 0
    bulls("play --secret 4271 --tries 10000", typed=":mark 1\n", status=3)
    for _ in range(15):
        with bulls.start("play --resume") as game:
            game.stdin.write("1234\n" * 200)
            game.stdin.flush()
            for _ in range(dice.randrange(1, 100)):
                answered += len(game.stdout.readline().splitlines())
            game.kill()
            answered += len(game.stdout.readlines())
        stored = int(bulls("archive games").rows[0][5])
        assert stored >= answered
        answered = stored
    assert answered > 0


def test_forty_players_on_a_new_home(bulls):
    games = [bulls.start("play --secret 4271") for _ in range(40)]
    for game in games:
        game.stdin.write("1234\n5689\n4271\n")
        game.stdin.flush()
    assert [game.communicate()[0] for game in games] == ["1 2\n0 0\n4 0\n"] * 40
    assert [row[4] for row in bulls("archive games").rows] == ["won"] * 40


def with_sql(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return spoil


def with_bytes(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize(
    "spoil, cause",
    [
        (with_bytes(lambda _: b"not a database" * 100), "damaged"),
        (with_bytes(lambda old: old[: len(old) // 2]), "damaged"),
        (with_bytes(lambda old: old[:4096] + b"\xff" * 4096 + old[8192:]), "damaged"),
        (with_sql("PRAGMA user_version = 99"), "newer version"),
        (with_sql("PRAGMA application_id = 0"), "another program"),
        (with_sql("PRAGMA application_id = 7; PRAGMA user_version = 99"), "another program"),
    ],
)
def test_an_unusable_database_is_left_as_it_was(bulls, spoil, cause):
    bulls("play --secret 4271", typed="4271\n")
    spoil(bulls.database)
    before = bulls.database.read_bytes()
    for command in ["play", "daily", "daily stats", "archive export", "analyze --last"]:
        assert cause in bulls(command, typed="1234\n", status=4).err
    assert bulls.database.read_bytes() == before
    bulls("play --no-save --secret 4271", typed="4271\n")
    bulls("solve")


def test_a_full_disk_answers_no_turn_that_it_cannot_store(bulls):
    bulls("play --secret 4271 --tries 999", typed="1234\n", status=3)
    with bulls.start("play --resume") as game:
        assert reply(game, ":left") == "216"
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (0, 0))
        assert reply(game, "5689") == ""
        assert game.wait() == 4
        assert "disk is full" in game.stderr.read()
    assert bulls("archive games").rows[0][5] == "1"


@pytest.fixture
def guest():
    """Root may write anywhere, so it becomes nobody, in a place that nobody can reach."""
    as_user = {"user": 65534} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        program = shutil.copy(PROGRAM, folder)
        user = Bulls(folder)
        user.do = lambda line, typed=None, **options: user.run(
            [program, *line.split()], typed, **as_user, **options
        )
        user.do("play --secret 4271", "4271\n")
        yield user
        user.home.chmod(0o700)


READERS = ["archive export", "archive export --all", "archive games", "archive stats"]
READERS += ["archive", "daily stats", "analyze --last", "challenge list"]


def as_first_release_left_it(user, with_log):
    user.database.write_bytes((FORMAT_1 / "bulls.db").read_bytes())
    if with_log:
        with closing(sqlite3.connect(user.database)) as database:
            database.executescript("UPDATE games SET hints = 7")
            files = {path: path.read_bytes() for path in user.home.glob("bulls.db*")}
        for path, content in files.items():
            path.write_bytes(content)
            os.chown(path, user.home.stat().st_uid, -1)


@pytest.mark.parametrize("age", ["new", "old", "old, with a log"])
@pytest.mark.parametrize("obstacle", ["read-only", "full"])
def test_reading_needs_no_writing(guest, age, obstacle):
    if age != "new":
        as_first_release_left_it(guest, "log" in age)
    before = guest.database.read_bytes()
    options = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))}
    if obstacle == "read-only":
        options = {}
        for path in guest.home.iterdir():
            path.chmod(0o444)
        guest.home.chmod(0o555)
    read = [guest.do(line, **options).out for line in READERS]
    assert ("hints: 7" in read[0]) == ("log" in age)
    assert obstacle in guest.do("play", "1234\n", status=4, **options).err
    guest.do("play --no-save --secret 4271", "4271\n", **options)
    assert guest.database.read_bytes() == before
    guest.home.chmod(0o700)
    guest.database.chmod(0o644)
    assert [guest.do(line).out for line in READERS] == read
    guest.do("play --secret 4271", "4271\n")
    assert [path.name for path in guest.home.iterdir()] == ["bulls.db"]


def test_a_reader_that_waits_holds_up_no_player(bulls):
    game = "# bulls game 1\nsecret: 4271\n4271 4 0\n"
    bulls("archive import", bulls.write("many.txt", game * 2000))
    with bulls.start("archive export") as export:
        export.stdout.readline()
        bulls("play --secret 4271", typed="4271\n")
        assert export.stdout.read().count("state: won") == 2000


def test_new_folders_are_private_and_no_name_is_a_uri(bulls):
    bulls("play --secret 4271", typed="4271\n", env={"BULLS_HOME": "file:x?mode=ro/deep"})
    outer = bulls.folder / "file:x?mode=ro"
    assert (outer / "deep" / "bulls.db").exists()
    assert [path.stat().st_mode & 0o777 for path in (outer, outer / "deep")] == [0o700, 0o700]


def test_an_import_with_one_bad_game_changes_nothing(bulls):
    text = (FORMAT_1 / "export.txt").read_text() + "# bulls game 1\nsecret: 4271\n1234 2 1\n"
    refusal = bulls("archive import", bulls.write("bad.txt", text), status=2)
    assert f"bad.txt, line {len(text.splitlines())}:" in refusal.err
    assert bulls("archive games").out == ""


def test_a_game_written_by_hand_imports_once(bulls):
    for counts in (["1", "0"], ["0", "1"]):
        assert bulls("archive import", DATA / "games/french.txt").rows == [counts]


def test_an_export_of_format_1_imports_whole_and_once(bulls):
    export = FORMAT_1 / "export.txt"
    for _ in range(2):
        bulls("archive import", export)
        assert game_files(bulls("archive export").out) == export.read_text()
    assert bulls.at("2024-01-02")("daily stats --json").object["streak"] == 2


def test_a_database_of_format_1_opens_whole(bulls):
    bulls.home.mkdir()
    shutil.copyfile(FORMAT_1 / "bulls.db", bulls.database)
    assert game_files(bulls("archive export").out) == (FORMAT_1 / "export.txt").read_text()
    resumed = bulls("play --resume --json", typed=":notes\n4271\n").objects
    assert (resumed[0]["absent"], resumed[0]["cells"][1]) == ("3", ".....?....")
    assert (resumed[1]["turn"], resumed[1]["state"]) == (2, "won")


def test_codes_and_strategies_of_format_1(bulls):
    for line in (FORMAT_1 / "codes.tsv").read_text().splitlines():
        code, *meaning = line.split("\t")
        assert bulls("challenge show --reveal", code).rows == [meaning]
    result = (FORMAT_1 / "result.txt").read_text().strip()
    assert [row[2] for row in bulls("analyze --reveal", result).rows] == ["31_1", "1123"]
    assert bulls("solve verify", FORMAT_1 / "strategy.txt").rows[0][:2] == ["9", "21"]
