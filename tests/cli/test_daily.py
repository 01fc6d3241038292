import pytest
from harness import reply

SECRETS = {"2024-01-01": "5074", "2024-01-02": "5284", "2024-02-29": "9142"}


def win(bulls, day):
    return bulls.at(day)("daily", typed=f"1234\n{SECRETS[day]}\n")


def stats(bulls):
    return bulls("daily stats --json").object


@pytest.mark.parametrize("zone", ["UTC0", "EAST-14", "WEST+12"])
@pytest.mark.parametrize("time", ["00:00:00", "23:59:59"])
def test_one_number_in_any_time_zone_on_a_leap_day(bulls, zone, time):
    bulls.at(f"2024-02-29T{time}Z")("daily", typed="9142\n", env={"TZ": zone})
    assert stats(bulls)["streak"] == 1


def test_statistics_and_a_skipped_day(bulls):
    assert stats(bulls)["mean_guesses"] is None
    win(bulls, "2024-01-01")
    win(bulls, "2024-01-02")
    assert stats(bulls.at("2024-01-03"))["streak"] == 2
    assert stats(bulls.at("2024-01-04"))["streak"] == 0
    win(bulls, "2024-02-29")
    assert dict(bulls("daily stats").rows) == dict(
        played="3",
        won="3",
        streak="1",
        best_streak="2",
        mean_guesses="2.0000",
        distribution="2:3",
        win_rate="1.0000",
        win_streak="3",
        hinted="0",
    )
    bulls.at("2024-03-01")("daily", typed=":hint\n:giveup\n", status=1)
    assert [stats(bulls)[name] for name in ("win_rate", "win_streak", "hinted")] == [0.75, 0, 1]


def test_a_clock_set_back_loses_nothing(bulls):
    win(bulls, "2024-01-02")
    win(bulls, "2024-01-01")
    assert stats(bulls.at("2024-01-02"))["streak"] == 2


@pytest.mark.parametrize("finished, played", [("2024-01-02T23:59:59Z", 1), ("2024-01-03", 0)])
def test_a_game_that_crosses_midnight(bulls, finished, played):
    bulls.at("2024-01-01T23:59:00Z")("daily", typed="1234\n", status=3)
    bulls.at(finished)("archive play 1", typed="5074\n")
    assert stats(bulls)["played"] == played


def test_giving_up_gives_no_second_try(bulls):
    bulls.at("2024-01-01")("daily", typed=":giveup\n", status=1)
    for command in ["daily", "daily --easy", "archive play 2024-01-01"]:
        again = bulls(command, typed="5074\n", status=1)
        assert again.rows == [["1", "2024-01-01", "lost", "0", "43200"]]
        assert "12 h 0 min" in again.err
    assert (stats(bulls)["played"], stats(bulls)["won"]) == (1, 0)


def test_easy_and_archive_games_never_count_and_use_up_the_day(bulls):
    bulls.at("2024-01-02")("daily --easy", typed="1234\n", status=3)
    assert "cannot change" in bulls("daily --normal", typed="5284\n", status=2).err
    assert bulls("daily", typed=":normal\n5284\n").lines[1] == "4 0 GGGG"
    bulls("archive play 2024-01-01", typed="5074\n")
    assert stats(bulls)["played"] == 0


def test_two_terminals_share_one_game(bulls):
    bulls.at("2024-01-01")
    with bulls.start("daily --json") as one, bulls.start("daily --json") as two:
        assert reply(one, ":left") == reply(two, ":left")
        assert '"turn":1' in reply(one, "1234")
        assert "changed elsewhere" in reply(two, ":giveup")
        assert '"turn":2' in reply(two, "5678")
        assert "changed elsewhere" in reply(one, "5074")
        assert '"turn":3' in reply(one, "5074")
    assert len(bulls("archive games").rows) == 1


def test_nothing_shows_the_secret_of_a_game_under_way(bulls):
    bulls.at("2024-01-01")
    game = bulls("daily --json", typed="1234\n:board\n", status=3)
    short = game.objects[0]["game"][:6]
    said = game.out + game.err
    refusals = {f"archive export {short}": 2, f"analyze --game {short}": 2, "daily share": 3}
    for command, status in (refusals | {"archive export": 0, "analyze --all": 2}).items():
        result = bulls(command, status=status)
        said += result.out + result.err
    assert "5074" not in said.replace(game.objects[0]["game"], "").replace(short, "")


def test_share_text(bulls):
    bulls.at("2024-01-01")("daily", typed=":hint\n1236\n7054\n5074\n")
    assert bulls("daily share").lines == [
        "bulls #1 3/25, 1 hint, streak 1",
        "➖➖➖➖",
        "🐂🐂🐄🐄",
        "🐂🐂🐂🐂",
        "loss 0.00, luck +2.21",
    ]
    later = bulls.at("2024-03-01")("daily share 1 --ascii")
    assert later.lines[:-1] == ["bulls #1 3/25, 1 hint, streak 1", "----", "BBCC", "BBBB"]


def test_an_easy_game_shares_its_colours(bulls):
    bulls.at("2024-01-01")("daily --easy", typed="7012\n5074\n")
    assert bulls("daily share").lines[:2] == ["bulls #1 2, easy", "🐂🐄➖➖ 🟨🟩⬜⬜"]
    assert bulls("daily share --ascii").lines[1] == "BC-- YG.."


def test_copying_without_a_terminal(bulls):
    win(bulls, "2024-01-01")
    copied = bulls("daily share --copy", start_new_session=True)
    assert copied.out == bulls("daily share").out and "no terminal" in copied.err


def test_a_daily_left_open_at_midnight_is_pointed_out(bulls):
    bulls.at("2024-01-01T23:59:00Z")("daily", typed="1234\n", status=3)
    bulls.at("2024-01-02T00:02:00Z")
    assert "'bulls archive play 2024-01-01'" in bulls("daily", status=3).err
    assert "Yesterday" not in bulls.at("2024-01-03")("daily", status=3).err
    bulls.at("2024-01-02")("archive play yesterday", typed="5074\n")
    assert bulls("daily stats --json").object["streak"] == 1
    assert "Yesterday" not in bulls("daily", status=3).err


def test_a_random_number_is_one_not_yet_played(bulls):
    bulls.at("2024-01-04")
    for _ in range(3):
        bulls("archive play random", typed=":giveup\n", status=1)
    assert [row[2] for row in bulls("archive").rows] == ["lost"] * 3
    assert "no past number" in bulls("archive play random", status=2).err


def test_the_calendar_has_today_and_what_does_not_count(bulls):
    win(bulls, "2024-01-01")
    bulls.at("2024-01-03")("archive play 2", typed=":giveup\n", status=1)
    with bulls.terminal("archive") as screen:
        screen.expect("1✓ (2✗) 3·")
        screen.expect("( ) does not count")


def test_the_archive(bulls):
    win(bulls, "2024-01-01")
    bulls.at("2024-01-04")("archive play 2", typed="1234\n", status=3)
    assert bulls("archive").rows == [
        ["3", "2024-01-03", "unplayed", "-"],
        ["2", "2024-01-02", "playing", "1"],
        ["1", "2024-01-01", "won", "2"],
    ]
    assert bulls("archive --limit 1 --json").object["guesses"] is None
    assert [row[2] for row in bulls("archive games").rows] == ["archive", "daily"]
    assert "future" in bulls("archive play 5", status=2).err
