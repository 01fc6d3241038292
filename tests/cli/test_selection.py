"""Choosing saved games, statistics by period, and a record for each game of a bot."""

import csv
import io
import sqlite3
from contextlib import closing

import pytest

DAYS = ["2024-12-29", "2024-12-30", "2025-01-05", "2025-01-06"]
BOT = "bulls solve bot --rules 3x4"


@pytest.fixture
def played(bulls):
    files = (f"# bulls game 1\ndate: {day}\nsecret: 4271\n1234 1 2\n4271 4 0\n" for day in DAYS)
    bulls("archive import -", typed="".join(files))
    bulls("archive play 2024-03-01", typed=":giveup\n", status=1)
    return bulls


def test_both_days_are_included(played):
    chosen = "--since 2024-12-30 --until 2025-01-05"
    assert [row[1] for row in played(f"archive games {chosen}").rows] == [DAYS[2], DAYS[1]]
    assert [row[1] for row in played(f"archive games {chosen} --limit 1").rows] == [DAYS[2]]
    assert played(f"archive export {chosen}").out.count("# bulls") == 2
    assert played(f"archive stats {chosen}").rows[0][2] == "2"
    assert [game["date"] for game in played(f"analyze --all {chosen} --json").objects] == DAYS[1:3]


def test_a_mode_is_chosen_and_told(played):
    game = played("analyze --all --mode archive --json").object
    told = [game[name] for name in ["date", "mode", "level", "state", "hints"]]
    assert told == ["2024-03-01", "archive", "normal", "lost", 0]
    game = played("analyze - --json", typed="1234 1 2\n").object
    assert [game[name] for name in ["date", "mode", "state", "hints"]] == [None] * 4


@pytest.mark.parametrize(
    "period, games",
    [
        ("week", {"2024-W09": 1, "2024-W52": 1, "2025-W01": 2, "2025-W02": 1}),
        ("month", {"2024-03": 1, "2024-12": 2, "2025-01": 2}),
    ],
)
def test_statistics_by_period_load_into_a_table(played, period, games):
    heading, *rows = csv.reader(io.StringIO(played(f"archive stats --by {period} --csv").out))
    assert heading[-1] == "period"
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f"CREATE TABLE t ({', '.join(heading)})")
        database.executemany(f"INSERT INTO t VALUES ({', '.join('?' * len(heading))})", rows)
        assert dict(database.execute("SELECT period, games + 0 FROM t")) == games


@pytest.mark.parametrize("line", ["archive games", "archive stats --by week", "analyze --all"])
def test_an_empty_result_has_its_header(played, line):
    assert len(played(f"{line} --mode duel --csv").lines) == 1


@pytest.mark.parametrize(
    "line, cause",
    [
        ("archive games --since yesterday", "2026-03-01"),
        ("archive games --since 2025-02-01 --until 2025-01-01", "after --until"),
        ("analyze --last --mode play", "--all"),
        ("archive export --all --mode play", "--mode"),
    ],
)
def test_a_choice_that_cannot_be_met_is_refused(played, line, cause):
    assert cause in played(line, status=2).err


def test_the_referee_lists_each_game(bulls):
    total = bulls(f"solve referee --rules 3x4 --reuse --json -- {BOT} --reuse").object["total"]
    games = bulls(f"solve referee --rules 3x4 --reuse --games --json -- {BOT} --reuse").objects
    assert (len(games), sum(game["guesses"] for game in games)) == (64, total)
    assert {(game["state"], game["reason"]) for game in games} == {("won", None)}
    lost = bulls("solve referee --secret 4271 --games --header -- true", status=1).rows
    assert lost == [
        ["secret", "state", "guesses", "reason", "slowest_ms"],
        ["4271", "lost", "0", "exit", "-"],
    ]


def test_codingame_allows_300_turns_and_counts_late_moves(bulls):
    bulls.write("bot.sh", "read n; sleep 0.06; while read answer; do echo 1234; done\n")
    line = "solve referee --protocol codingame --secret 4271 --games --json -- sh bot.sh"
    game = bulls(line, status=1).object
    assert (game["guesses"], game["reason"]) == (300, "tries") and game["late"] >= 1


def test_bots_on_the_same_secrets_are_compared_secret_by_secret(bulls):
    for name, strategy, seed in [("a", "first", 1), ("b", "minimax", 1), ("c", "minimax", 2)]:
        referee = f"solve referee --rules 3x4 --sample 20 --seed {seed} --save {name}"
        bulls(f"{referee} -- {BOT} --strategy {strategy}")
    _, b, c, a = bulls("analyze --summary --json a b c a").objects
    assert (b["versus"]["paired"], c["versus"]["paired"]) == (True, False)
    assert a["versus"] == {"difference": 0, "margin": 0, "paired": True}


@pytest.mark.parametrize(
    "zone, instant, day",
    [
        ("JST-9", "2024-03-01T23:30:00Z", "2024-03-02"),
        ("PST8", "2024-03-01T02:00:00Z", "2024-02-29"),
    ],
)
def test_a_game_is_of_the_local_day_unless_it_is_a_daily(bulls, zone, instant, day):
    bulls.at(instant).env["TZ"] = zone
    bulls("play --secret 4271", typed="4271\n")
    bulls("daily", typed=":giveup\n", status=1)
    bulls("challenge new 4271")
    bulls("archive import -", typed="date: 2024-01-15\n4271 4 0\n")
    dates = [(row[2], row[1]) for row in bulls("archive games").rows]
    assert dates == [("daily", "2024-03-01"), ("play", day), ("play", "2024-01-15")]
    assert [row[2] for row in bulls(f"archive games --since {day} --until {day}").rows] == ["play"]
    assert bulls("challenge list").rows[0][1] == day
