"""Getting games out of a damaged store, and moving a whole home."""

import json
import random
import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from harness import DATA, Bulls, game_files, reply

PAGE = 4096
GAMES = 6000


def ids_in(export):
    return re.findall(r"^id: (\w+)", export, re.MULTILINE)


def sql(user, statement):
    with closing(sqlite3.connect(user.database)) as database, database:
        return database.execute(statement).fetchall()


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    user = Bulls(tmp_path_factory.mktemp("large"))
    # One game is too long for a page.
    user("archive import -", typed="1234 1 2\n" * 2000 + "4271 4 0\n")
    user("challenge new 4271")
    game = "# bulls game 1\nsecret: 4271\n1234 1 2\n4271 4 0\n"
    user("archive import", user.write("many.txt", game * (GAMES - 2)))
    user("play --secret 4271", typed="4271\n")
    return user


def zero_page(user, number):
    with user.database.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))


def zero_a_leaf(user):
    content = user.database.read_bytes()
    leaves = [at for at in range(0, len(content), PAGE) if content[at] == 13]
    zero_page(user, leaves[len(leaves) // 3] // PAGE + 1)


def zero_root(name):
    query = f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'"
    return lambda user: zero_page(user, sql(user, query)[0][0])


DAMAGE = {
    "a page of games": (zero_a_leaf, range(1, 60)),
    "the root of the games": (zero_root("games"), [0]),
    "an index": (zero_root("games_by_start"), [0]),
    "the first page": (lambda user: zero_page(user, 1), [0]),
    "the end": (
        lambda user: user.write("home/bulls.db", user.database.read_bytes()[:-PAGE]),
        range(60),
    ),
    "a row": (lambda user: sql(user, "UPDATE games SET secret = 'x' WHERE seq = 77"), [1]),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_all_that_can_be_read_is_rescued(bulls, large, kind):
    spoil, losses = DAMAGE[kind]
    shutil.copytree(large.home, bulls.home)
    whole = bulls("archive export").out
    spoil(bulls)
    damaged = bulls.database.read_bytes()
    if kind != "a row":
        for command in ["play", "play --retry", "daily"]:
            assert "archive repair" in bulls(command, typed="1234\n", status=4).err

    export = bulls("archive export", status=4)
    lost = GAMES - len(ids_in(export.out))
    assert lost in losses and (f"({lost} game" if lost else "no game is known") in export.err
    assert "archive repair" in export.err
    assert set(game_files(export.out).split("# bulls game 1")) <= set(
        game_files(whole).split("# bulls game 1")
    )
    assert export.out.count("1234 1 2") > GAMES + 1800
    assert bulls("archive export --all", status=4).out.count('{"game":') == GAMES - lost
    assert bulls.database.read_bytes() == damaged

    repaired = bulls("archive repair --json")
    assert "settings in the damaged part are lost" in repaired.err
    repair = repaired.object
    assert (repair["games"], repair["lost"]) == (GAMES - lost, lost)
    assert (bulls.home / "bulls.db.damaged").read_bytes() == damaged
    assert bulls("archive export").out == export.out
    assert bulls("challenge list").out == large("challenge list").out != ""
    assert bulls("archive import", bulls.write("all.txt", whole)).rows[0][0] == str(lost)
    bulls("play --secret 4271", typed="4271\n")


def test_repair_leaves_a_sound_store_alone_and_keeps_every_damaged_one(bulls):
    assert bulls("archive repair --json").object == {"games": 0, "lost": 0, "damaged_file": None}
    assert not bulls.home.exists()
    bulls("play --secret 4271", typed="4271\n")
    before = bulls.database.read_bytes()
    assert bulls("archive repair --json").object == {"games": 1, "lost": 0, "damaged_file": None}
    assert bulls.database.read_bytes() == before
    for name in ["bulls.db.damaged", "bulls.db.damaged-2"]:
        bulls.database.write_text(name * 100)
        assert "no trace of a game" in bulls("archive export", status=4).err
        assert bulls("archive repair --json").object["lost"] is None
        assert (bulls.home / name).read_text() == name * 100
    sql(bulls, "PRAGMA user_version = 99")
    assert "newer version" in bulls("archive repair", status=4).err


def test_a_damaged_store_of_the_first_release_is_rescued(bulls):
    bulls.home.mkdir()
    shutil.copyfile(DATA / "format-1" / "bulls.db", bulls.database)
    zero_page(bulls, 1)
    bulls("archive repair")
    assert game_files(bulls("archive export").out) == (DATA / "format-1" / "export.txt").read_text()
    assert bulls("play --resume", typed="4271\n").lines == ["4 0"]


def live_a_little(user, friend, dice):
    """Leaves a few games and challenges of any kind in a home."""
    for _ in range(dice.randint(3, 8)):
        user.at(f"2024-03-{dice.randint(1, 9):02}T0{dice.randint(0, 9)}:00:00Z")
        code = friend("challenge new 4271").lines[0]
        line, guesses = dice.choice(
            [
                ("play --secret 4271", ["1234", "4271"]),
                ("play --secret 4271 --hard --easy", ["1234", "4271"]),
                ("play --evil", ["1234", "5678"]),
                ("play --rules 3x3 --alphabet xyz --free-guesses", ["xyz", "x_y"]),
                ("play --rules 10x36", ["0123456789", "abcdefghij"]),
                ("play --rules mastermind --palette red,green,blue,yellow,white,black", ["1122"]),
                ("play --retry", ["0123"]),
                ("daily", ["1234", "5678"]),
                (f"challenge play {code} --name Zoé", ["1234", "4271"]),
            ]
        )
        steps = [*guesses, ":mark 1", ":nudge", ":giveup"]
        typed = "".join(f"{step}\n" for step in dice.choices(steps, k=dice.randint(1, 4)))
        user(line, typed=typed, status=None)
        if dice.random() < 0.4:
            code = user("challenge new 9876").lines[0]
            played = friend(f"challenge play {code} --json", typed="9876\n").objects[-1]
            user("challenge results -", typed=f"Ada: {played['result']}\n")
    sql(user, "INSERT OR REPLACE INTO settings VALUES ('level', 'easy'), ('name', 'Zoé')")


def all_of(user):
    with closing(sqlite3.connect(user.database)) as database:
        database.row_factory = sqlite3.Row
        tables = ["games", "challenges_made", "results", "settings"]
        rows = [row for table in tables for row in database.execute(f"SELECT * FROM {table}")]
        return [
            {key: value for key, value in dict(row).items() if key != "revision"} for row in rows
        ]


@pytest.mark.parametrize("seed", range(12))
def test_any_home_survives_the_round_trip(bulls, friend, tmp_path_factory, seed):
    live_a_little(bulls, friend, random.Random(seed))
    export = bulls("archive export --all").out
    for game in (
        record["game"] for record in map(json.loads, export.splitlines()) if "game" in record
    ):
        assert ("secret" in game) == ("finished" in game) != ("sealed" in game)
    other = Bulls(tmp_path_factory.mktemp("other"))
    for home in (other, other, bulls):
        home("archive import -", typed=export)
        assert all_of(other) == all_of(bulls)
        assert home("archive export --all").out == export


def test_a_game_played_on_in_two_homes_is_kept_twice(bulls, friend):
    bulls("play --secret 4271", typed="1234\n", status=3)
    early = bulls("archive export --all").out
    friend("archive import -", typed=early)
    friend("play --resume", typed="5689\n", status=3)
    assert friend("archive import -", typed=early).rows == [["0", "1"]]
    bulls("play --resume", typed="4271\n")
    for counts in (["1", "0"], ["0", "1"]):
        assert friend("archive import -", typed=bulls("archive export --all").out).rows == [counts]
    assert sorted(row[4] for row in friend("archive games").rows) == ["playing", "won"]


def test_notes_and_hints_since_the_last_turn_come_with_a_full_export(bulls, friend):
    bulls("play --secret 4271", typed="1234\n", status=3)
    early = bulls("archive export --all").out
    friend("archive import -", typed=early)
    bulls("play --resume", typed=":mark 58\n:hint\n", status=3)
    late = bulls("archive export --all").out
    for export in (late, early):
        assert friend("archive import -", typed=export).rows == [["0", "1"]]
        kept, sent = (
            json.loads(text.splitlines()[1])["game"]
            for text in (friend("archive export --all").out, late)
        )
        assert (kept["notebook"], kept["hints"]) == (sent["notebook"], 1)


def test_a_spoiled_export_is_refused_whole(bulls, friend):
    bulls("play --secret 4271", typed="4271\n")
    bulls("play --secret 4271", typed="1234\n", status=3)
    export = bulls("archive export --all").out
    lines = export.splitlines(keepends=True)
    for spoiled, complaint in [
        ("".join(lines[:-1]), "cut short"),
        (export[:-30], "damaged"),
        ("".join(lines[:1] + lines[2:]), "taken out"),
        (export.replace('"sealed":"X', '"sealed":"Y'), "damaged"),
        (export.replace('"bulls_export":4', '"bulls_export":5'), "newer version"),
        (export.replace('"tries":25', '"tries":24'), "has been changed"),
        ("".join(lines[:2] + lines), "cut short"),
    ]:
        assert complaint in friend("archive import -", typed=spoiled, status=2).err
    assert friend("archive games").out == ""
    assert "archive import" in friend("analyze -", typed=export, status=2).err


def test_a_full_export_of_format_1_imports_whole(bulls):
    export = DATA / "format-1" / "export-all.json"
    bulls("archive import", export)
    assert bulls("archive export --all").lines[1:-2] == export.read_text().splitlines()[1:-1]
    assert bulls("play --resume", typed="4271\n").lines == ["4 0"]


@pytest.mark.parametrize("link", ["home", "home/bulls.db"])
def test_a_link_that_leads_nowhere_is_not_an_empty_store(bulls, link):
    (bulls.folder / link).parent.mkdir(exist_ok=True)
    (bulls.folder / link).symlink_to(bulls.folder / "unmounted")
    for command in ["archive export", "archive games", "archive repair", "daily stats", "play"]:
        refusal = bulls(command, typed="1234\n", status=4)
        assert refusal.out == "" and "unmounted, which is not there" in refusal.err
    assert not (bulls.folder / "unmounted").exists()


def test_a_repair_mends_the_target_of_a_link(bulls, friend):
    friend("play --secret 4271", typed="4271\n")
    zero_page(friend, 1)
    bulls.home.mkdir()
    bulls.database.symlink_to(friend.database)
    assert bulls("archive repair").rows == [["1", "0", f"{friend.database}.damaged"]]
    assert bulls.database.is_symlink() and list(bulls.home.iterdir()) == [bulls.database]
    assert len(friend("archive games").rows) == 1


def test_a_game_answered_during_a_repair_is_in_the_new_file(bulls, large):
    shutil.copytree(large.home, bulls.home)
    with bulls.start("play --secret 9876 --tries 9999") as game:
        assert reply(game, "1234") == "0 0"
        zero_root("games_by_daily")(bulls)
        repairs = [bulls.start("archive repair") for _ in range(2)]
        answered = 1
        while any(repair.poll() is None for repair in repairs) and reply(game, "1234"):
            answered += 1
        assert [repair.wait() for repair in repairs] == [0, 0]
    assert bulls("archive games --limit 1").rows[0][5] == str(answered)
    assert sorted(path.name for path in bulls.home.iterdir()) == ["bulls.db", "bulls.db.damaged"]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_repair_clears_what_a_killed_one_left(bulls, is_damaged):
    bulls("play --secret 4271", typed="4271\n")
    kept = ["bulls.db", "bulls.db.new-year"]
    for name in ["bulls.db.new-77", "bulls.db.new-77-journal", "bulls.db.new-year"]:
        bulls.write(f"home/{name}", "x")
    if is_damaged:
        zero_page(bulls, 1)
        (bulls.home / "bulls.db.damaged").hardlink_to(bulls.database)
        kept.insert(1, "bulls.db.damaged")
    assert bulls("archive repair").rows[0][:2] == ["1", "0"]
    assert sorted(path.name for path in bulls.home.iterdir()) == kept


def first_leaf_of_games(user, page=PAGE):
    content = user.database.read_bytes()
    leaves = [at for at in range(page, len(content), page) if content[at] == 13]
    return next(at for at in leaves if content[at : at + page].count(b"playbulls") > 1)


@pytest.mark.parametrize("sector, losses", [(0, range(4)), (5, range(1, 8))])
def test_a_sector_that_cannot_be_read_costs_only_its_games(bulls, large, sector, losses):
    shutil.copytree(large.home, bulls.home)
    start = first_leaf_of_games(bulls) + 512 * sector
    bulls.spoil_sectors(start, start + 511)
    exported = len(ids_in(bulls("archive export", status=4).out))
    repair = bulls("archive repair --json").object
    assert repair["lost"] in losses and repair["games"] == exported == GAMES - repair["lost"]


@pytest.mark.parametrize("page", [512, 16384, 65536])
def test_pages_of_any_size_are_rescued_without_the_header(bulls, large, page):
    shutil.copytree(large.home, bulls.home)
    with closing(sqlite3.connect(bulls.database)) as database:
        database.executescript(f"PRAGMA page_size = {page}; VACUUM")
    start = first_leaf_of_games(bulls, page)
    with bulls.database.open("r+b") as file:
        for at in (0, start):
            file.seek(at)
            file.write(bytes(512))
    repair = bulls("archive repair --json").object
    assert repair["lost"] in range(6) and repair["games"] == GAMES - repair["lost"]


@pytest.mark.parametrize("share", [0, 0.0001, 0.01, 0.3, 0.6, 0.9, 0.99])
def test_a_file_that_is_cut_short_never_seems_whole(bulls, large, share):
    content = large.database.read_bytes()
    bulls.home.mkdir()
    bulls.database.write_bytes(content[: int(share * len(content))])
    bulls("archive games", status=None)
    exported = len(ids_in(bulls("archive export", status=4).out))
    repair = bulls("archive repair --json").object
    assert repair["games"] == exported >= (share - 0.05) * GAMES
    assert repair["lost"] in (None, GAMES - exported)


def test_only_the_games_lost_this_time_are_counted(bulls, large):
    shutil.copytree(large.home, bulls.home)
    bulls("archive delete", bulls("archive games --limit 1").rows[0][0])
    bulls("play --secret 9876", typed="9876\n")
    sql(bulls, "UPDATE games SET secret = 'x' WHERE secret = '9876' OR seq = 77")
    assert bulls("archive repair").rows[0][:2] == [str(GAMES - 2), "2"]
    for index in ["sqlite_autoindex_games_1", "games_by_start", "games_by_activity"]:
        zero_root(index)(bulls)
    assert bulls("archive repair").rows[0][:2] == [str(GAMES - 2), "0"]


@pytest.mark.parametrize(
    "text", [b"guesses TEXT", b"secret TEXT", b"evil INTEGER", b"setter", b"BULL"]
)
@pytest.mark.parametrize("release", ["1.2", None])
@pytest.mark.parametrize("bit", [1, 32])
def test_a_flipped_bit_in_the_schema_loses_nothing(bulls, text, release, bit):
    bulls.home.mkdir()
    shutil.copyfile(DATA / "release-1.2/bulls.db", bulls.database)
    content = bulls.database.read_bytes()
    whole = bulls("archive export --all").out
    content = bytearray(content if release else bulls.database.read_bytes())
    assert text in content
    for found in re.finditer(text, bytes(content)):
        content[found.start() + 1] ^= bit
    bulls.database.write_bytes(content)
    assert bulls("archive export --all", status=4).out == whole
    assert bulls.database.read_bytes() == content
    assert bulls("archive repair --json").object["lost"] == 0
    assert bulls("archive export --all").out == whole


@pytest.mark.parametrize("release", ["1.0", "1.1", "1.2", None])
def test_a_database_reloaded_from_a_dump_opens_whole(bulls, friend, release):
    for user in (bulls, friend):
        user.home.mkdir()
    shutil.copyfile(DATA / f"release-{release or 1.2}/bulls.db", friend.database)
    if not release:
        friend("archive games")
    with closing(sqlite3.connect(friend.database)) as old:
        dump = "\n".join(old.iterdump())
    with closing(sqlite3.connect(bulls.database)) as new:
        new.executescript(dump)
    assert bulls("archive export --all").out == friend("archive export --all").out
    assert sql(bulls, "PRAGMA user_version") == sql(friend, "PRAGMA user_version")


def test_a_game_that_damage_has_changed_counts_as_lost(bulls):
    for secret in ["4271", "9876"]:
        bulls(f"play --secret {secret}", typed=f"1234\n{secret}\n")
    bulls.database.write_bytes(bulls.database.read_bytes().replace(b"1234 9876", b"1235 9876"))
    assert "archive repair" in bulls("analyze --last", status=4).err
    assert bulls("archive repair").rows[0][:2] == ["1", "1"]


def test_a_game_that_another_program_writes_is_not_damaged(bulls):
    bulls("play --secret 4271", typed="1234\n4271\n")
    with closing(sqlite3.connect(bulls.database)) as database:
        database.executescript(
            f"""CREATE TEMP TABLE copy AS SELECT * FROM games;
            UPDATE copy SET seq = 2, id = '{"a" * 32}';
            INSERT INTO games SELECT * FROM copy;
            UPDATE games SET guesses = '1235 4271' WHERE seq = 1"""
        )
    assert bulls("archive repair").rows == [["2", "0", "-"]]


@pytest.mark.parametrize("way", ["dictionary", "flag", "repair and backup", "backup"])
def test_the_games_of_a_damaged_word_list_come_back(bulls, way):
    bulls.write("words.txt", "crane moist stair")
    words = "" if way == "dictionary" else "--words words.txt"
    bulls(f"play --rules words5 {words} --secret stair", typed="crane\nstair\n")
    bulls("play --secret 4271", typed="4271\n")
    backup = bulls("archive export").out
    games = sorted(bulls("archive games").lines)
    sql(bulls, "UPDATE word_lists SET words = replace(words, 'moist', 'mois!')")
    if way != "backup":
        repair = bulls("archive repair", *(words.split() if way == "flag" else []))
        is_lost = way == "repair and backup"
        assert repair.rows[0][:2] == (["1", "1"] if is_lost else ["2", "0"])
        assert ("the word list words5@" in repair.err) == is_lost
    if "backup" in way:
        bulls("archive import -", typed=backup)
    assert sorted(bulls("archive games").lines) == games
    assert bulls("archive repair").rows == [["2", "0", "-"]]


def test_a_damaged_challenge_does_not_spoil_a_backup(bulls, friend):
    bulls("challenge new 4271")
    bulls("play --secret 4271", typed="4271\n")
    sql(bulls, "UPDATE challenges_made SET code = code || 'X'")
    export = bulls("archive export", status=4)
    assert "challenges made or settings may be missing" in export.err
    assert friend("archive import -", typed=export.out).rows == [["1", "0"]]


def test_a_full_export_survives_a_tool_that_rounds_numbers_and_sorts_keys(bulls, friend):
    bulls("play --against fair --secret 4271 --player Zoé", typed="9876\n1234\n", status=3)
    assert abs(sql(bulls, "SELECT duel_seed FROM games")[0][0]) > 2**32
    export = bulls("archive export --all")
    records = (json.loads(line, parse_int=lambda text: int(float(text))) for line in export.lines)
    rewritten = "".join(json.dumps(record, sort_keys=True) + "\n" for record in records)
    friend("archive import -", typed=rewritten)
    assert friend("archive export --all").out == export.out


def test_a_first_sector_that_cannot_be_read_loses_nothing(bulls):
    bulls("play --secret 4271", typed="4271\n")
    bulls.spoil_sectors(0, 511)
    assert len(ids_in(bulls("archive export", status=4).out)) == 1
    assert bulls("archive repair").rows[0][:2] == ["1", "0"]


def test_a_row_that_has_lost_a_column_is_damaged(bulls):
    bulls("play --secret 4271", typed="4271\n")
    sql(bulls, "UPDATE games SET (among, last_try_from, checksum) = (NULL, checksum, NULL)")
    assert bulls("archive repair").rows[0][:2] == ["0", "1"]


def test_a_high_bit_flipped_in_the_version_is_no_newer_version(bulls):
    bulls("play --secret 4271", typed="4271\n")
    sql(bulls, f"PRAGMA user_version = {sql(bulls, 'PRAGMA user_version')[0][0] + 2**24}")
    assert bulls("archive repair").rows[0][:2] == ["1", "0"]
