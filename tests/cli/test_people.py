"""Several people at one computer: each is one person, and none is shown another's secret."""

import re
import shutil
import sqlite3
import subprocess
import unicodedata
from contextlib import closing
from itertools import permutations

import pytest
from harness import DATA, ROOT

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


def table(*games):
    rows = (f"{game};1234;1;2\n{game};4271;4;0\n" for game in games)
    return "date;player;guess;bulls;cows\n" + "".join(rows)


def dates(user, player):
    return [row[1] for row in user("archive games --player", player).rows]


def test_the_games_of_a_table_keep_their_dates_and_players(bulls):
    files = [table("2024-03-01;René", "2024-03-01;Rene"), table("2024-03-02;RENÉ", ";")]
    for counts in (["2", "0"], ["0", "2"]):
        for text in files:
            assert bulls("archive import - --player Bob", typed=text).rows == [counts]
    assert players(bulls) == {"René": 3, "Rene": 1}
    assert dates(bulls, "René") == ["2024-03-02", "2024-03-02", "2024-03-01"]


def test_a_player_of_a_table_may_be_spelt_in_two_ways_within_a_game(bulls):
    text = table("2024-03-01;Ann").replace("Ann;4271", "ann;4271")
    assert [row[1] for row in bulls("analyze -", typed=text).rows] == ["1", "2"]
    bulls("archive import -", typed=bulls("analyze --parse -", typed=text).out)
    assert dates(bulls, "Ann") == ["2024-03-01"]


@pytest.mark.parametrize("zone", ["JST-9", "PST8"])
@pytest.mark.parametrize(
    "written",
    [
        "2024/3/25",
        "25/03/2024",
        "3/25/24",
        "25.3.2024",
        "25 mars 2024",
        "March 25, 2024",
        "25-Mar-24",
        "2024-03-25 00:10",
        "2024-03-25T23:50:00.5",
        "3/25/2024 11:50 PM",
        "2024-03-25T12:00:00+01:00",
    ],
)
def test_a_date_is_read_as_people_write_it(bulls, zone, written):
    bulls.env["TZ"] = zone
    bulls("archive import -", typed=table(f"{written};Ann"))
    assert dates(bulls, "Ann") == ["2024-03-25"]
    if ":" not in written:
        assert bulls("archive import -", typed=table("2024-03-25;ann")).rows == [["0", "1"]]


@pytest.mark.parametrize("written", ["03/04/2024", "24-03-25", "Monday", "45376", "2024-02-30"])
def test_a_date_that_is_in_doubt_is_refused_only_by_an_import(bulls, written):
    text = table(f"{written};Ann")
    assert "cannot tell which day" in bulls("archive import -", typed=text, status=2).err
    assert len(bulls("analyze -", typed=text).rows) == 2


@pytest.mark.parametrize("form", ["{}: {} {}", "{} guessed {}: {}"])
def test_the_names_in_a_log_are_compared_in_the_same_way(bulls, form):
    def log(first, second):
        turns = [(first, "1234", "1A2B"), (second, "5689", "0A0B"), (first, "4271", "4A0B")]
        return "".join(form.format(*turn) + "\n" for turn in turns)

    for same in SAME_AS_RENE:
        assert len(bulls("analyze -", typed=log("René", same)).rows) == 3
    assert "more than one player" in bulls("analyze -", typed=log("René", "Rene"), status=2).err


@pytest.fixture
def code(friend):
    return friend("challenge new 4271").lines[0]


def standing(user, *sources):
    """The rank, name, state and guesses of each result."""
    return [row[1:5] for row in user("challenge results", *sources).rows]


@pytest.mark.parametrize("first, second", [("", "--name Bob"), ("--name Ann", "")])
@pytest.mark.parametrize("typed", ["1234\n", "1234\n4271\n"])
def test_the_next_person_gets_a_game_of_their_own(bulls, code, first, second, typed):
    bulls(f"challenge play {code} {first}", typed=typed, status=None)
    played = bulls(f"challenge play {code} {second} --json", typed="5689\n", status=3)
    assert [(turn["turn"], turn["guess"]) for turn in played.objects] == [(1, "5689")]
    assert len(bulls("archive games").rows) == 2


def test_only_rename_signs_a_game(bulls, code):
    bulls(f"challenge play {code}", typed="4271\n")
    bulls(f"challenge play {code} --name Bob", typed="1234\n4271\n")
    assert "already has" in bulls(f"challenge play {code} --rename BOB", status=2).err
    bulls(f"challenge play {code} --rename Ann")
    assert "--name says whose" in bulls(f"challenge play {code} --rename Eve", status=2).err
    assert bulls(f"challenge play {code} --name bob").rows[0][:2] == ["won", "2"]
    assert standing(bulls) == [["1", "Ann", "won", "1"], ["2", "Bob", "won", "2"]]


def test_the_name_last_given_on_a_terminal_opens_no_game(bulls, friend, code):
    with bulls.terminal(f"challenge play {code} --name Ann") as terminal:
        terminal.answer("guess 1>", "4271\r")
        assert terminal.finish() == 0
    with bulls.terminal(f"challenge play {code}") as terminal:
        assert "--name=Ann" in terminal.answer("guess 1>", "1234\r")
        assert "4271" not in terminal.answer("guess 2>", "4271\r")
        terminal.expect("--rename NAME")
    other = friend("challenge new 9876").lines[0]
    for prompt, keys in [("guess 1>", "1234\r"), ("guess 2>", "9876\r")]:
        with bulls.terminal(f"challenge play {other}") as terminal:
            terminal.answer(prompt, keys)
            terminal.expect("guess 2>" if "1234" in keys else "Send this result")
    assert standing(bulls, other) == [["1", "Ann", "won", "2"]]


def result_of(user, code, guesses, *flags):
    typed = "".join(f"{guess}\n" for guess in guesses.split())
    played = user(f"challenge play {code} --json", *flags, typed=typed, status=None)
    return played.objects[-1]["result"]


def test_a_result_spoils_no_challenge_that_this_player_does_not_know(bulls, friend):
    drawn, typed = (bulls(f"challenge new {how}").lines[0] for how in ("--random", "4271"))
    results = [result_of(friend, code, "1234 :giveup") for code in (drawn, typed)]
    assert "--reveal" in bulls("analyze", results[0], status=2).err
    assert "--reveal" in bulls("analyze --player Ann", results[1], status=2).err
    bulls("analyze", results[1])
    assert bulls("challenge results --json", results[0]).object["loss"] == 0
    result_of(bulls, drawn, ":giveup")
    bulls("analyze", results[0])


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name, word", [("Ann", "Ann"), ("O'Neil {}", r"O\'Neil\ \{\}")])
def test_a_suggested_command_carries_the_player(bulls, friend, code, language, name, word):
    def said(line, status=None, typed=None):
        done = bulls(line, "--lang", language, "--player", name, status=status, typed=typed)
        return " ".join(done.err.split())

    flag = f" --player={word}'"
    assert f"'bulls play{flag}" in said("play --resume")
    assert f"'bulls archive play 3{flag}" in said("daily 3")
    assert f"'bulls challenge play {code}{flag}" in said(
        f"analyze {result_of(friend, code, '4271')}"
    )
    assert flag in said("play --secret 4271", typed="1234\n")
    game = bulls("archive games --player", name).rows[0][0][:8]
    assert f"'bulls play --resume {game}{flag}" in said(f"analyze --game {game}")


def test_the_french_quotes_each_command_as_the_english_does():
    catalogue = subprocess.check_output(["msgcat", "--no-wrap", ROOT / "cmd/ui/fr.po"], text=True)
    entries = re.findall(r"^msgid (.*'bulls .*)\nmsgstr (.*)", catalogue, re.MULTILINE)
    assert len(entries) > 20
    for english, french in entries:
        assert english.count("'bulls ") == len(re.findall(r"'bulls [^']+'", french)), english


@pytest.mark.parametrize(
    "heading",
    [
        "[25/12/2024, 10:03:11] {}:",
        "\u200e[12/25/24, 3:07:11\u202fPM] {}: here is mine",
        "25/12/2024, 10:03 - {}:",
        "25/12/2024 à 10h03 - {}\u00a0:",
        "[10:03] <{}> got it",
        "10:03 {}:",
        "[1/3/26, 10:15:22 p.\u00a0m.] {}:",
        "2026-03-01 10 h 15 - {} :",
        "Sun Mar 01 10:15:22 CET 2026 {}:",
        "01.03.26, 10:15 Uhr - {}:",
        "2026/03/01 下午3:15 - {}:",
        "2024-12-25T10:03:11Z {}:",
        "Wed Dec 25, 2024 10:03 AM {}:",
        "{}, [25.12.2024 10:03]",
        "{} (10:03):",
        "{} — Today at 10:03 PM",
        "{}: done at 10:03",
        '"Dec 25, 2024 10:03",{},',
    ],
)
@pytest.mark.parametrize("name", ["Ann Lee", "Sam"])
def test_a_name_from_a_chat_has_no_date_or_time(bulls, friend, code, heading, name):
    line = (
        heading.format(name) + " " * (not heading.endswith(",")) + result_of(friend, code, "4271")
    )
    assert bulls("challenge results --standings -", typed=line).rows == [
        [name, "1", "1", "1.0000", "1.0000", "-"]
    ]


@pytest.mark.parametrize(
    "text, names",
    [
        ('name,code\r\n"Ann\r\nLee",{}\r\nBob,{}\r\n', ["Ann Lee", "Bob"]),
        ('{};"Ann\nLee"\n{};Bob\n', ["Ann Lee", "Bob"]),
        ('Ann,"my code is\n{}\nbye"\nBob,{},"said ""hi""\nand left"\n', ["Ann", "Bob"]),
        ('"So it begins\nAnn: {}\nBob: {} "at last"\n', ["Ann", "Bob"]),
        ('Eve,"never closed\nAnn: {}\nBob: {}\n', ["Ann", "Bob"]),
    ],
)
def test_a_line_break_in_a_cell_is_no_end_of_a_row(bulls, friend, code, text, names):
    results = [result_of(friend, code, "4271")] * 2
    rows = bulls("challenge results -", typed=text.format(*results)).rows
    assert [row[2] for row in rows] == names


def test_a_second_try_in_a_new_folder_does_not_count(bulls, friend, code, tmp_path):
    def sent(folder, guesses, name):
        friend.env["BULLS_HOME"] = str(tmp_path / folder)
        return result_of(friend, code, guesses, "--name", name)

    first, again = sent("a", "1234 :giveup", "Ann"), sent("b", "1234 :giveup", "ANN")
    other = sent("a", "5689 4271", "Bob")
    table = bulls("challenge results", first, again, other)
    assert ([row[2] for row in table.rows], table.err) == (["Bob", "Ann"], "")

    second = sent("c", "4271", "ann")
    table = bulls("challenge results --json", second)
    rows = [(row["name"], row["state"], row["other_result"]) for row in table.objects]
    assert rows == [("Bob", "won", False), ("Ann", "lost", True)]
    standings = bulls("challenge results --standings")
    assert standings.rows[1][:3] == ["Ann", "1", "0"] and "only the first counts" in standings.err
    with bulls.terminal("challenge results") as terminal:
        terminal.expect("Ann sent another result too")


def test_the_standings_know_a_person_under_any_spelling(bulls, friend):
    codes = friend("challenge new", typed="4271\n4271\n4271\n").lines
    names = ["René", "rené", "Rene"]
    results = [result_of(friend, c, "4271", "--name", n) for c, n in zip(codes, names, strict=True)]
    rows = bulls("challenge results --standings", *results).rows
    assert [row[:2] for row in rows] == [["René", "2"], ["Rene", "1"]]


def test_a_game_with_no_name_displaces_nobody(bulls, code):
    result_of(bulls, code, "1234 4271")
    with bulls.terminal(f"challenge play {code} --name Bob") as terminal:
        terminal.answer("guess 1>", "4271\r")
        assert terminal.finish() == 0
    assert standing(bulls) == [["1", "Bob", "won", "1"], ["2", "you", "won", "2"]]


def test_giving_up_ranks_below_using_every_try(bulls):
    code = bulls("challenge new 4271 --tries 3").lines[0]
    games = {"Eve": ":giveup", "Dan": "1234 :giveup", "Bob": ":hint 1234 5689 1235", "Ann": "4271"}
    for name, guesses in games.items():
        result_of(bulls, code, guesses, "--player", name)
    assert [row[:2] for row in standing(bulls)] == [
        ["1", "Ann"],
        ["2", "Bob"],
        ["3", "Dan"],
        ["4", "Eve"],
    ]


def test_deleting_a_shared_code_removes_one_person(bulls, friend, code):
    result = result_of(friend, code, "4271")
    bulls("challenge results -", typed=f"Ann: {result}\nBob: {result}\n10:03 ann: {result}\n")
    assert f"'Bob: {result}'" in bulls("archive delete", result, status=2).err
    assert bulls("archive delete", f"ANN: {result}").rows == [["0", "1"]]
    assert "not stored" in bulls("archive delete", f"Ann: {result}", status=2).err
    assert standing(bulls) == [["1", "Bob", "won", "1"]]
    assert bulls("archive delete", result).rows == [["0", "1"]]


def test_a_page_of_puzzles_does_not_say_how_to_get_its_answers(bulls):
    page = bulls("challenge puzzle --format html --count 2 --seed 987654321")
    assert not re.search("987654321|seed|reveal|bulls challenge", page.out)
    answers = bulls.shell(page.err.partition("answers:")[2] + "\n")
    assert answers.out == bulls("challenge puzzle --count 2 --seed 987654321 --reveal").out


@pytest.mark.parametrize("name", ["x;=1+1;y", 'x;"@A1', "x; +1", "x;-", "x,=1"])
@pytest.mark.parametrize("form, separators", [("--csv", ";"), ("--header", ";,\t")])
def test_no_piece_of_a_name_is_a_formula(bulls, code, name, form, separators):
    result_of(bulls, code, "4271", "--player", name)
    for command in ["archive players", "challenge results --standings"]:
        (row,) = bulls(command, form, "--player", name).lines[1:]
        cells = re.split(f"[{separators}]", row)
        assert not [cell for cell in cells if cell.lstrip('" ').startswith(tuple("=+-@"))]


@pytest.mark.parametrize("first, second", list(permutations(["--name", "--player", "sent"], 2)))
def test_the_first_game_counts_wherever_it_was_played(bulls, friend, code, tmp_path, first, second):
    bulls.at("2026-01-01")
    for way, guesses in [(first, "1234 :giveup"), (second, "4271")]:
        if way == "sent":
            bulls("challenge results", result_of(friend, code, guesses, "--name", "Ann"))
        else:
            result_of(bulls, code, guesses, way, "Ann")
    assert standing(bulls) == [["1", "Ann", "lost", "1"]]
    backup = bulls("archive export --all").out
    bulls.env["BULLS_HOME"] = str(tmp_path / "elsewhere")
    bulls("archive import -", typed=backup)
    assert standing(bulls) == [["1", "Ann", "lost", "1"]]


@pytest.mark.parametrize("heading", ["Date (UTC)", "timestamp", "played_on", "jour"])
def test_a_date_may_have_another_heading(bulls, heading):
    for day in ["2024-03-01", "2024-03-02"]:
        bulls("archive import -", typed=table(f"{day} 10:00;Ann").replace("date", heading))
    assert dates(bulls, "Ann") == ["2024-03-02", "2024-03-01"]
    assert bulls("archive import -", typed=table("10:00:00;Ann").replace("date", "time")).rows == [
        ["1", "0"]
    ]


@pytest.mark.parametrize("line", ["play --player", "--player= archive games"])
def test_a_player_with_no_value_is_a_fault_of_the_line(bulls, line):
    assert "--player needs a value" in bulls(line, status=2).err
