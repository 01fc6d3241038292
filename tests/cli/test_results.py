"""From pasted messages to a ranked table."""

import shutil

import pytest
from harness import DATA, Bulls


@pytest.fixture
def result_of(tmp_path_factory):
    def play(code, typed, *options):
        player = Bulls(tmp_path_factory.mktemp("player")).at("2026-01-01T10:00:00Z")
        *first, last = typed.split()
        player("challenge play", code, *options, typed="\n".join([*first, ":mark 1"]), status=3)
        player.at("2026-01-01T10:01:05Z")
        return player("play --resume --json", typed=last, status=None).object["result"]

    return play


def test_a_chat_becomes_a_table(bulls, friend, result_of):
    code = bulls.at("2026-01-01")("challenge new 4271").lines[0]
    games = {
        "Lost": ["1234 :giveup"],
        "Easy": ["4271", "--easy"],
        "Hint": [":hint 4271"],
        "Slow": ["1234 1305 4271"],
        "Wild": ["1234 5689 4271"],
        "Twin": ["1234 5689 4271"],
    }
    chat = [f"gg {result_of(code, *game, '--name', name)}!" for name, game in games.items()]
    chat += [f"Play {code}", f"Dee Dee: {result_of(code, '1234 4271').lower()}", chat[0]]
    file = bulls.write("chat.txt", "\n".join(chat))
    table = bulls("challenge results", file)
    assert table.err == "" and {row[0] for row in table.rows} == {code}
    ranks = ["1 Dee Dee", "2 Slow", "3 Wild", "3 Twin", "5 Hint", "6 Easy", "7 Lost"]
    assert [" ".join(row[1:3]) for row in table.rows] == ranks
    assert table.rows[2][3:] == ["won", "3", "0.4722", "2.6853", "0", "normal", "65", "-"]
    assert table.rows[0][9] == "65"
    assert bulls("challenge results").out == bulls("challenge results", file).out == table.out
    (listed,) = bulls("challenge list").rows
    assert listed == [code, "2026-01-01", "bulls", "true", "unplayed", "7", "-"]

    unspoiled = friend("challenge results --json", file).objects
    assert {(row["loss"], row["luck"]) for row in unspoiled} == {(None, None)}
    assert [row["rank"] for row in unspoiled] == [1, 2, 2, 2, 5, 6, 7]
    own = friend("challenge play --json --name Me", code, typed="4271\n").object["result"]
    rows = friend("challenge results", own).rows
    assert len(rows) == 8 and rows[0][1:6] == ["1", "Me", "won", "1", "0.0000"]
    assert friend("challenge list").rows[0][3:5] == ["false", "won"]


def test_a_damaged_code_is_named_and_the_others_count(bulls, result_of):
    code = bulls("challenge new 4271").lines[0]
    good = result_of(code, "4271")
    table = bulls("challenge results -", typed=f"hi\nBo: {good[:-1]}\nAl: {good}\n", status=2)
    assert "line 2" in table.err and [row[2] for row in table.rows] == ["Al"]
    assert "no result code" in bulls("challenge results -", typed="hello\n", status=2).err
    assert bulls("challenge results", code).out == table.out


@pytest.mark.parametrize(
    "label, column",
    [
        ("=1+1", "'=1+1"),
        ("@x", "'@x"),
        ('"-2"', '\'"-2"'),
        ("a\tb\x1b[2J", "a\\x09b\\x1b[2J"),
        ("\u202eعلی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_a_name_is_only_ever_text(bulls, result_of, label, column):
    result = result_of(bulls("challenge new 4271").lines[0], "4271")
    assert bulls("challenge results -", typed=f"{label}: {result}").rows[0][2] == column
    assert bulls("challenge results --json").object["name"] == label
    with bulls.terminal("challenge results --color never") as screen:
        assert screen.finish() == 0 and b"\x1b" not in screen.raw


def test_several_challenges_end_with_standings(bulls, result_of):
    first, second = bulls("challenge new", typed="4271\n4271\n").lines
    codes = [
        result_of(first, "4271", "--name", "김민수"),
        result_of(first, "1234 4271", "--name", "Ann"),
        result_of(second, "4271", "--name", "Ann"),
        result_of(second, ":giveup", "--name", "김민수"),
    ]
    with bulls.terminal("challenge results", *codes) as screen:
        screen.expect("1 김민수 won 1 0.00 4.21 0 normal 1:05")
        screen.expect("Standings over 2 challenges")
        screen.expect("Ann 2 2 1.50 1.50")
        screen.expect("김민수 2 1 1.50 1.00")


def test_results_join_a_database_of_the_first_release(bulls, result_of):
    bulls.home.mkdir()
    shutil.copy(DATA / "release-1.0/bulls.db", bulls.database)
    (made,) = (row for row in bulls("challenge list").rows if row[3] == "true")
    secret = bulls("challenge show --reveal", made[0]).rows[0][2]
    rows = bulls("challenge results", result_of(made[0], secret, "--name", "Ann")).rows
    assert rows[0][2:5] == ["Ann", "won", "1"] and rows[0][5] != "-"


def test_analyze_takes_a_file_of_codes_and_names_the_players(bulls, friend, result_of):
    code = bulls("challenge new 4271").lines[0]
    ann, plain = result_of(code, ":hint 1234 4271", "--name", "Ann"), result_of(code, "4271")
    file = bulls.write("chat", f"mine was 1234 1 2\n{ann}\nBo: {plain}\n{plain}\n")
    games = bulls("analyze --json", file).objects
    assert [game.get("name") for game in games] == ["Ann", "Bo", None]
    assert [move["hinted"] for move in games[0]["moves"]] == [True, False]
    assert "--reveal" in friend("analyze", file, status=2).err
    assert len(friend("analyze --reveal", typed=f"{ann[:-1]}\n{ann}\n", status=2).rows) == 2
    with bulls.terminal("analyze", file) as screen:
        for phrase in ["Ann took 2 guesses", "Bo took 1 guess", "The player took 1 guess"]:
            screen.expect(phrase)
        assert screen.finish() == 0 and "you" not in screen.text.lower()
    log = f"1234 1 2\n4271 4 0\nResult code: {ann}\n"
    assert len(friend("analyze", typed=log).rows) == 2


def result_of_a_friend(bulls, friend):
    code = bulls("challenge new 4271").lines[0]
    played = friend("challenge play", code, "--json", typed="1234\n4271\n")
    return played.objects[-1]["result"]


def test_a_full_export_is_not_taken_for_its_result_codes(bulls, friend):
    bulls("challenge results", result_of_a_friend(bulls, friend))
    bulls("play --secret 1234", typed="1234\n")
    everything = bulls("archive export --all").out
    assert "archive import" in bulls("analyze --reveal", typed=everything, status=2).err


def test_the_game_file_of_a_result_code_invents_no_id_or_date(bulls, friend):
    result = result_of_a_friend(bulls, friend)
    text = bulls("analyze --parse", result).out
    assert "id:" not in text and "1970" not in text
    assert [row[1:] for row in bulls("analyze", typed=text).rows] == [
        row[1:] for row in bulls("analyze", result).rows
    ]


def test_a_terminal_says_why_a_quicker_win_ranks_lower(bulls, friend):
    code = friend("challenge new 4271").out.strip()
    bulls(f"challenge play {code} --name Ann", typed=":hint\n1234\n4271\n")
    bulls(f"challenge play {code} --name Bob", typed="1234\n5678\n9012\n4271\n")
    with bulls.terminal(f"challenge results {code}") as screen:
        screen.expect("1 Bob won 4")
        screen.expect("2 Ann won 2")
        screen.expect("Ranked by: won, not easy, no hints, then fewest guesses, then least loss.")
