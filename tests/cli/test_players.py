"""Several people at one computer, and what they can do as a group."""

import re
import shutil

import pytest
from harness import DATA

# The daily numbers of the first two days are 5074 and 5284.
DAY_1, DAY_2 = "2024-01-01", "2024-01-02"
PALETTE = "red,green,blue,yellow,black,white"
NAMES = ["../x", "=1+1", "李", "علی", "Zoë 김", "a@b", "-x", "O'Neil; --", "%_", "$HOME *"]


def named(name):
    return {"BULLS_PLAYER": name}


def secrets_found(user, *options, env=None):
    moves = user("analyze --all", *options, env=env, status=None).rows
    return [move[2] for move in moves if move[3] == "4"]


def test_each_player_has_their_own_games(bulls):
    bulls("play --secret 0123", typed="0123\n")
    bulls("play --secret 4271 --player Ann", typed="4271\n")
    bulls("--player Bob play --secret 9035", typed="1234\n", status=3)
    assert secrets_found(bulls) == secrets_found(bulls, env=named("")) == ["0123"]
    assert secrets_found(bulls, env=named("Ann")) == ["4271"]
    assert secrets_found(bulls, "--player", "Ann", env=named("Bob")) == ["4271"]
    (bobs,) = bulls("archive games --player Bob").rows
    for command in ["play --resume", f"play --resume {bobs[0]}", f"archive delete {bobs[0]}"]:
        bulls(command, status=2)
        bulls(command, env=named("Ann"), status=2)
    assert bulls("play --resume --player Bob", typed="9035\n").lines == ["4 0"]


def test_each_player_has_their_own_streak(bulls):
    for name in ["Ann", "Bob"]:
        bulls.at(DAY_1)("daily --player", name, typed="5074\n")
    bulls.at(DAY_2)("daily --player Ann", typed="5284\n")
    bulls("daily --player Bob", typed=":giveup\n", status=1)
    bulls("daily", typed="5284\n")
    assert bulls("archive players --header").rows == [
        ["name", "games", "streak"],
        ["-", "1", "1"],
        ["Ann", "2", "2"],
        ["Bob", "2", "0"],
    ]
    assert bulls("archive players --json").objects[:2] == [
        {"name": None, "games": 1, "streak": 1},
        {"name": "Ann", "games": 2, "streak": 2},
    ]
    assert bulls("daily stats --json --player Ann").object["streak"] == 2


def first_screen(user, line, *more):
    with user.terminal(line, *more) as screen:
        return screen.expect("guess 1>")


def test_each_player_has_their_own_level(bulls):
    first_screen(bulls, "play --easy --player Ann")
    assert "easy ·" in first_screen(bulls, "play --player Ann")
    for options in ["", "--player Bob"]:
        assert "normal ·" in first_screen(bulls, f"play {options}")


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_only_text(bulls, friend, name):
    player = f"--player={name}"
    code = friend("challenge new 4271").lines[0]
    result = bulls("challenge play --json", code, player, typed="4271\n").object["result"]
    assert friend("challenge results --json", result).object["name"] == name
    assert bulls("archive players --json").object == {"name": name, "games": 1, "streak": 0}
    assert len(bulls("archive games", env=named(name)).rows) == 1
    assert bulls("archive games").out == bulls("archive games --player Ann").out == ""
    assert sorted(bulls.folder.rglob("*")) == [bulls.home, bulls.database]
    assert not (bulls.folder.parent / "x").exists()


@pytest.mark.parametrize("name", NAMES)
def test_the_advice_to_resume_works_as_it_stands(bulls, name):
    left = bulls("play --secret 4271", f"--player={name}", typed="1234\n", status=3)
    command = re.search(r"'(bulls .*)' resumes it", left.err)[1]
    assert bulls.shell(command, typed="4271\n").lines == ["4 0"]


def test_a_name_is_no_formula(bulls):
    bulls("challenge play --player =1+1 CGW8RF399RDB8EC1", typed="4271\n")
    for command in ["archive players", "challenge results --standings"]:
        assert bulls(command).rows[0][0] == "'=1+1"
        assert bulls(f"{command} --csv").lines[1].startswith("'=1+1,")


@pytest.mark.parametrize("name", [" ", "a\nb", "\x1b[2J", "é" * 25])
def test_a_bad_name_is_refused(bulls, name):
    by_option = bulls("play --player", name, typed="1234\n", status=2).err
    by_variable = bulls("play", env=named(name), typed="1234\n", status=2).err
    assert "--player" in by_option and "BULLS_PLAYER" in by_variable
    assert "\x1b" not in by_option + by_variable and not bulls.database.exists()


@pytest.mark.parametrize("folder", sorted(DATA.glob("release-*")), ids=lambda folder: folder.name)
def test_what_a_release_stored_belongs_to_the_default_player(bulls, folder):
    bulls.at("2024-01-05").home.mkdir()
    shutil.copyfile(folder / "bulls.db", bulls.database)
    commands = ["archive games", "daily stats", "challenge list"]
    before = [bulls(command).out for command in commands]
    games = len(before[0].splitlines())
    assert games > 10 and before[2]
    assert [row[:2] for row in bulls("archive players").rows] == [["-", str(games)]]
    assert bulls("archive games --player Ann").out == bulls("challenge list --player Ann").out == ""
    bulls("play --resume --player Ann", status=2)

    bulls("archive play 2024-01-01 --player Ann", typed="5074\n")
    assert [bulls(command).out for command in commands] == before
    assert [row[:2] for row in bulls("archive players").rows] == [["-", str(games)], ["Ann", "1"]]


def fill_a_home(bulls):
    bulls.at(DAY_1)("daily", typed="1234\n5074\n")
    bulls("daily --player Ann", typed="5074\n")
    bulls("play --secret 4271 --player 李", typed="1234\n", status=3)
    bulls("challenge new 4271 --player Ann")
    first_screen(bulls, "play --easy --player Ann")


def all_that_is_shown(user):
    commands = ["archive players", "archive games", "daily stats", "challenge list"]
    return [
        user(command, env=named(name)).out for command in commands for name in ["", "Ann", "李"]
    ]


@pytest.mark.parametrize("options", ["--all", ""])
def test_the_default_players_backup_holds_everyone(bulls, friend, options):
    fill_a_home(bulls)
    export = bulls(f"archive export {options}").out
    for _ in range(2):
        friend.at(DAY_1)("archive import -", typed=export)
        assert all_that_is_shown(friend) == all_that_is_shown(bulls)
    assert "easy ·" in first_screen(friend, "play --player Ann")
    assert "normal ·" in first_screen(friend, "play")
    assert friend("play --resume --player 李", typed="4271\n").lines == ["4 0"]


@pytest.mark.parametrize("options", ["--all", ""])
@pytest.mark.parametrize("name", ["", "Annie"])
def test_a_player_takes_their_own_games_elsewhere(bulls, friend, options, name):
    fill_a_home(bulls)
    export = bulls(f"archive export --player Ann {options}").out
    friend.at(DAY_1).env |= named(name)
    friend("archive import -", typed=export)
    assert friend("archive players").rows == [[name or "-", "1", "1"]]
    assert friend("challenge list").out == bulls("challenge list --player Ann").out
    assert "easy ·" in first_screen(friend, "play")


def test_a_copy_for_another_player_leaves_the_first_alone(bulls):
    bulls.at(DAY_1)("daily", typed="5074\n")
    export = bulls("archive export --since", DAY_1).out
    for _ in range(2):
        bulls("archive import - --player Ann", typed=export)
    assert bulls("archive players").rows == [["-", "1", "1"], ["Ann", "1", "1"]]


def test_a_repair_keeps_each_game_with_its_player(bulls):
    fill_a_home(bulls)
    before = all_that_is_shown(bulls)
    with bulls.database.open("r+b") as file:
        file.write(bytes(100))
    bulls("archive repair --player Ann")
    assert all_that_is_shown(bulls) == before
    assert "easy ·" in first_screen(bulls, "play --player Ann")


def ranks(table):
    return [" ".join(row[1:3]) for row in table.rows]


def test_an_evening_of_three_players(bulls):
    first, second = bulls("challenge new --player Dad", typed="4271\n9035\n").lines
    assert bulls("challenge results", first).out == ""
    bulls("challenge play --player Ann", first, typed="1234\n", status=3)
    bulls("challenge play --player Bob", first, typed="1234\n1305\n4271\n")
    assert bulls("challenge results --json --player Ann", first).object["loss"] is None
    bulls("challenge play --player 李", first, typed=":giveup\n", status=1)
    anns = bulls("challenge play --json --player Ann", first, typed="4271\n").object
    assert anns["turn"] == 2
    bulls("challenge play --player Dad", first, typed="4271\n")
    for name in ["", "Ann", "Dad"]:
        for source in [first, anns["result"]]:
            table = bulls("challenge results", source, env=named(name))
            assert ranks(table) == ["1 Ann", "2 Bob", "3 李", "- Dad"]
    assert "--reveal" in bulls("analyze --player Eve", anns["result"], status=2).err

    bulls("challenge play --player Ann", second, typed="9035\n")
    bulls("challenge play --player 李", second, typed="1234\n9035\n")
    assert ranks(bulls("challenge results", second)) == ["1 Ann", "2 李"]
    assert [row[:5] for row in bulls("challenge results --standings --header").rows] == [
        ["name", "played", "won", "mean_rank", "guesses"],
        ["Ann", "2", "2", "1.0000", "1.5000"],
        ["Bob", "1", "1", "2.0000", "3.0000"],
        ["李", "2", "1", "2.5000", "2.0000"],
    ]
    best = bulls("challenge results --standings --json", second).objects[0]
    assert best.items() >= {"name": "Ann", "played": 1, "won": 1, "mean_rank": 1}.items()
    with bulls.terminal("challenge results") as screen:
        screen.expect("Standings over 2 challenges")
        screen.expect("Ann 2 2 1.00")
        assert screen.finish() == 0


def test_the_player_is_only_the_default_for_a_name(bulls):
    bulls("challenge play CGW8RF399RDB8EC1 --player Ann --name Annie", typed="4271\n")
    assert ranks(bulls("challenge results")) == ["1 Annie"]
    assert bulls("archive players").rows == [["Ann", "1", "0"]]


def test_a_group_ranks_the_daily_number(bulls, friend):
    bulls.at(DAY_1)("daily share --code", status=3)
    bulls("daily --player Ann", typed="1234\n5074\n")
    bulls("daily --player Bob", typed="5074\n")
    bulls("daily", typed=":giveup\n", status=1)
    shared = [
        bulls(f"daily share --code {options}").lines
        for options in ["--player Ann", "--player Bob", "--name Cy"]
    ]
    chat = "".join(f"mine is {code}\n" for (code,) in shared)
    assert "5074" not in chat
    unplayed = friend.at(DAY_1)("challenge results -", typed=chat)
    assert ranks(unplayed) == ["1 Bob", "2 Ann", "3 Cy"]
    assert {row[5] for row in unplayed.rows} == {"-"}
    assert "--reveal" in friend("analyze", *shared[0], status=2).err

    friend("challenge play", unplayed.rows[0][0], typed="1234\n5678\n5074\n")
    assert friend("daily stats --json").object["streak"] == 1
    table = friend("challenge results", *friend("daily share --code").lines)
    assert ranks(table) == ["1 Bob", "2 Ann", "3 you", "4 Cy"]
    assert table.rows[0][5] == "0.0000"
    assert "--code" in bulls("daily share --name Cy", status=2).err


def test_a_shared_daily_of_the_default_player_is_listed_once(bulls):
    with bulls.at(DAY_1).terminal("challenge play CGW8RF399RDB8EC1 --name Dad") as screen:
        screen.expect("guess 1>")
    bulls("daily", typed="5074\n")
    bulls("daily --player Ann", typed="1234\n5074\n")
    with bulls.terminal("daily share --code") as screen:
        assert screen.finish() == 0
    for name in ["", "Ann"]:
        table = bulls("challenge results", screen.text.strip(), env=named(name))
        assert ranks(table) == ["1 Dad", "2 Ann"]


def test_a_challenge_keeps_its_palette(bulls, friend):
    code = bulls(f"challenge new --rules mastermind --palette {PALETTE} rgbk").lines[0]
    with friend.terminal("challenge play", code) as screen:
        assert "black" in screen.expect("guess 1>")
    assert friend("challenge play", code, typed="red red green green\n", status=3).lines == ["1 1"]
    result = friend("play --resume --json", typed="red green blue black\n").object["result"]
    assert [row[0] for row in bulls("challenge results", result).rows] == [code]


def test_a_challenge_keeps_its_alphabet(bulls, friend):
    made = bulls("challenge new --rules 4x6 --alphabet UVWXYZ uvwx").lines[0]
    practice = "play --rules 4x6 --alphabet UVWXYZ --secret uvwx"
    for code in [made, bulls(practice, typed=":challenge\n", status=3).lines[0]]:
        assert friend("challenge show --reveal", code).rows[0][2] == "UVWX"
        first, last = friend("challenge play --json", code, typed="uuvv\nuvwx\n").objects
        assert (first["guess"], first["bulls"], last["secret"]) == ("UUVV", 1, "UVWX")
        assert [row[0] for row in bulls("challenge results", last["result"]).rows] == [code]
    export = friend("archive export").out
    assert bulls("archive import -", typed=export).rows == [["2", "0"]]


def test_a_challenge_starts_at_the_normal_level(bulls):
    first_screen(bulls, "play --easy")
    assert "normal ·" in first_screen(bulls, "challenge play CGW8RF399RDB8EC1")
    assert "easy ·" in first_screen(bulls, "play")
    assert "easy ·" in first_screen(bulls, "challenge play CGW8RF399RDB8EC1 --easy")


@pytest.mark.parametrize(
    "code, secret",
    [
        ("CGW8RF399RDB8EC1", "4271"),
        ("DMMB9TNQ22AHF4HZ", "4271"),
        ("EJPDJGMEKSQ7N95X5FQT43NF", "rgbk"),
        ("ES9ZX6491XF4ZZZBYT3PQ88V4PRY", "uvwx"),
    ],
)
def test_a_code_of_each_format_opens_for_ever(bulls, code, secret):
    result = bulls("challenge play --json --player Ann", code, typed=secret).object["result"]
    assert [row[:3] for row in bulls("challenge results", result).rows] == [[code, "1", "Ann"]]


def test_a_code_has_the_oldest_format_that_can_say_it(bulls):
    options = ["4271", "4271 --hard", "--rules 4x6 --alphabet UVWXYZ uvwx"]
    assert [bulls(f"challenge new {option}").out[0] for option in options] == ["C", "D", "E"]


def test_each_player_is_listed_with_their_own_games_and_streak(bulls):
    secret = bulls.at("2024-01-01")("daily --json --player Cy", typed=":giveup\n", status=1).object
    bulls("daily --player Ann", typed=secret["secret"])
    bulls("daily --player Ann --rules mastermind", typed=":giveup\n", status=1)
    bulls("challenge new 4271 --player Bob")
    assert bulls("archive players").rows == [["Ann", "2", "1"], ["Bob", "0", "0"], ["Cy", "1", "0"]]
