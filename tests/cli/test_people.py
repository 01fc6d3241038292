"""Several people at one computer: each is one person, and none is shown another's secret."""

import shutil
import sqlite3
import unicodedata
from contextlib import closing

from harness import DATA

SAME_AS_RENE = ["RENÉ", " rené ", unicodedata.normalize("NFD", "René"), "René\u00a0"]


def players(user):
    return {row[0]: int(row[1]) for row in user("archive players").rows}


def test_every_spelling_of_a_name_is_one_player(bulls):
    for name in ["René", *SAME_AS_RENE, "Rene"]:
        bulls("play --secret 4271 --player", name, typed="4271\n")
    assert players(bulls) == {"René": 5, "Rene": 1}
    assert len(bulls("archive games", env={"BULLS_PLAYER": "rené"}).rows) == 5


def with_players_of_1_2(user):
    user.home.mkdir()
    shutil.copyfile(DATA / "release-1.2/players.db", user.database)
    with closing(sqlite3.connect(user.database)) as database, database:
        database.execute("UPDATE games SET owner = 'ann' WHERE mode = 'play'")
    return players(user)


def test_players_that_were_stored_apart_stay_apart(bulls):
    before = with_players_of_1_2(bulls)
    bulls("play --secret 4271 --player ann", typed="4271\n")
    assert players(bulls) == before | {"ann": before["ann"] + 1}
    assert len(bulls("archive games --player Ann").rows) == before["Ann"]


def test_an_import_joins_spellings_unless_its_backup_has_them_apart(bulls, friend):
    before = with_players_of_1_2(bulls)
    friend("play --secret 4271 --player ANN", typed="4271\n")
    for _ in range(2):
        friend("archive import -", typed=bulls("archive export").out)
        assert players(friend) == {"-": before["-"], "ANN": before["Ann"] + 1, "ann": before["ann"]}
