"""Mastermind and Wordle have a daily each, and Wordle one in each language."""

from hashlib import sha256

import pytest
from harness import ROOT

KINDS = {
    "bulls": "--rules bulls",
    "mastermind": "--rules mastermind",
    "english": "--rules wordle",
    "french": "--rules wordle --lang fr",
}


def order_of(language):
    return (ROOT / f"data/words/{language}-daily.txt").read_text().split()


def secret_of(friend, kind, day):
    return friend.at(day)(f"daily {KINDS[kind]} --json", typed=":giveup\n", status=1).objects[-1][
        "secret"
    ]


@pytest.mark.parametrize("language, flag", [("english", "en"), ("french", "fr")])
def test_no_word_comes_twice_in_two_years_and_each_is_a_secret(bulls, language, flag):
    order = order_of(language)
    assert len(set(order)) == len(order) > 2 * 366
    assert set(order) <= set(bulls(f"solve list --rules wordle --words {flag}").lines)


def test_the_order_of_the_daily_words_never_changes():
    digests = {"english": "6324a33c7ad162ab", "french": "4c79b3fd183ec98a"}
    for language, digest in digests.items():
        assert sha256(" ".join(order_of(language)).encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("day, secret", [("2024-01-01", "5311"), ("2027-10-31", "2156")])
def test_the_secrets_of_mastermind_never_change(friend, day, secret):
    assert secret_of(friend, "mastermind", day) == secret


def test_the_two_languages_share_no_daily_word():
    assert not set(order_of("english")) & set(order_of("french"))


@pytest.mark.parametrize("language", ["english", "french"])
def test_a_daily_word_follows_its_order(friend, language):
    assert secret_of(friend, language, "2024-01-03") == order_of(language)[2]


@pytest.mark.parametrize("kind", KINDS)
def test_each_daily_has_its_own_statistics_and_moves_with_a_backup(bulls, friend, kind):
    secret = secret_of(friend, kind, "2024-01-02")
    bulls.at("2024-01-02")(f"daily {KINDS[kind]}", typed=secret + "\n")
    backup = bulls("archive export").out
    bulls.database.unlink()
    bulls("archive import -", typed=backup)
    streaks = {
        other: bulls(f"daily stats --json {KINDS[other]}").object["streak"] for other in KINDS
    }
    assert streaks == {other: int(other == kind) for other in KINDS}
    for other, flags in KINDS.items():
        bulls(f"daily share {flags}", status=0 if other == kind else 3)


def test_a_past_wordle_is_in_the_archive(bulls):
    bulls.at("2024-02-01")("archive play 5 --rules wordle", typed=order_of("english")[4] + "\n")
    assert "won" in bulls("archive --rules wordle").out
    assert "won" not in bulls("archive").out


def test_a_wordle_is_shared_as_the_usual_grid(bulls):
    secret = order_of("english")[0]
    bulls.at("2024-01-01")("daily --rules wordle", typed=f"crane\n{secret}\n")
    heading, *rows, grade = bulls("daily share --rules wordle").lines
    assert heading.startswith("bulls Wordle #1 2/6")
    assert rows[-1] == "🟩" * 5 and set("".join(rows)) <= set("🟩🟨⬜⬛")
    assert grade.startswith("loss ") and ", luck " in grade


@pytest.mark.parametrize("second, streak", [("05:29:59", 2), ("05:30:00", 1)])
def test_a_streak_survives_a_skipped_number_within_30_hours(bulls, second, streak):
    order = order_of("english")
    bulls.at("2024-01-01T23:30:00Z")("daily --rules wordle", typed=order[0] + "\n")
    bulls.at(f"2024-01-03T{second}Z")("daily --rules wordle", typed=order[2] + "\n")
    assert bulls("daily stats --rules wordle --json").object["streak"] == streak


def test_other_rules_have_no_daily(bulls):
    assert "wordle" in bulls("daily --rules super", status=2).err
