"""The menu, and what is reached from it, in tmux."""

import re

import pytest
from tmux import Tmux, flat, shows

MENU = "Enter start ↑↓ choose"


def select(screen, name):
    """Selects an item by the keys, which starts none."""
    while not shows(lines := screen.expect(MENU), f"▸ {name}"):
        screen.press("Down")
        screen.wait_until(lambda now, lines=lines: now != lines)


def test_the_menu_and_the_guided_game(bulls):
    with Tmux(bulls.at("2024-01-02"), "bulls") as screen:
        screen.expect("#2, unplayed, streak 0")
        screen.expect("▸ Learn ‹ guided game ›")
        screen.click_on("Learn")
        for lesson, keys in [
            ("Type 1234", [*"1234", "Enter"]),
            ("try 1356", [*"1356", "Enter"]),
            ("press Tab, go to it", ["Tab", "Right", "Right", "Space", "Space"]),
            ("Now tick 4", [*["Right"] * 2, "Space", "Space"]),
            ("Try 4278", [*"4278", "Enter"]),
            ("cross out 7 and 8", ["Tab", *["Right"] * 7, "Space", "Right", "Space"]),
            ("Cross out row 2 under 2", [*["Left"] * 6, "Down", "Down", "Space", "Space"]),
            ("The rest is yours", [*"9024", "Enter"]),
        ]:
            assert not shows(screen.expect(lesson), "PgDn")
            screen.press(*keys)
        screen.expect("Found in 4")
        for turn in ["1, 1234: best", "2, 1356: best", "3, 4278: best", "4, 9024: best"]:
            screen.press("Down")
            screen.expect(f"Turn {turn}")
        screen.press("Escape")
        screen.expect("▸ Daily number")
        screen.press("Escape")
        assert "That is the whole game" in screen.expect_status(0)
        screen.enter("clear; bulls --plain")
        assert not shows(screen.expect("Enter to leave"), "New here?")
    assert bulls("archive games").out == ""


@pytest.mark.parametrize(
    "command, keys, prompt",
    [("bulls", "Down Down Down", "try 2 of"), ("bulls --plain", "4", "guess 2>")],
)
def test_the_menu_resumes_a_game(bulls, command, keys, prompt):
    bulls("play --secret 4271", typed="1234\n", status=3)
    with Tmux(bulls, command) as screen:
        screen.expect("Go on Practice, 1 guess")
        screen.press(*keys.split(), "Enter")
        screen.expect(prompt)


def test_rules_and_level_are_chosen_in_place_and_the_game_returns_to_the_menu(bulls):
    with Tmux(bulls, "bulls") as screen:
        screen.click_on("Practice")
        screen.click_on("4 digits ›")
        screen.expect("‹ Mastermind › ‹ normal ›")
        screen.press("Tab", "Right")
        screen.expect("‹ Mastermind › ‹ easy ›")
        screen.press("Enter")
        assert re.search("Mastermind .* easy", screen.expect("Esc menu")[0])
        # No secret has an empty hole, so this cannot win.
        screen.enter("123_")
        screen.expect("try 2")
        screen.press("Escape")
        screen.expect("Go on Practice, 1 guess")
        screen.expect("▸ Practice ‹ Mastermind › ‹ easy ›")
        screen.click_on("Go on")
        screen.expect("try 2")
        screen.enter(":giveup")
        screen.click_on("Yes, show the secret")
        screen.expect("Not found")
        screen.press("Escape")
        assert not shows(screen.expect(MENU), "Go on")
        screen.press("Escape")
        screen.expect_status(0)
        assert screen.modes() == ["0", "0"]


@pytest.mark.parametrize(
    "name, phrase",
    [
        ("Daily number", "Daily 2"),
        ("Duel", "Choose your secret"),
        ("Challenge", "Paste or type the code"),
        ("I hold the secret", "0 1 2 3 _ _ _ _"),
        ("Puzzles", "This puzzle has 1 star"),
        ("Archive", "January 2024"),
        ("Statistics", "best streak"),
    ],
)
def test_esc_comes_back_from_every_item(bulls, name, phrase):
    with Tmux(bulls.at("2024-01-02"), "bulls") as screen:
        select(screen, name)
        screen.press("Enter")
        screen.expect(phrase)
        screen.press("Escape")
        screen.expect(f"▸ {name}")


def test_each_player_has_their_own_games(bulls):
    bulls.at("2024-01-01")("daily", typed="5074\n")
    with Tmux(bulls, "bulls") as screen:
        screen.expect("#1, won, streak 1")
        select(screen, "Player")
        screen.press("Right", "Enter")
        screen.expect("new player's name")
        screen.enter("Ann")
        screen.expect("#1, unplayed, streak 0")
        screen.click_on("Daily number")
        screen.expect("try 1 of")
        screen.enter("1234")
        screen.expect("try 2 of")
        screen.press("Escape")
        screen.expect("#1, playing, streak 0")
        select(screen, "Player")
        screen.expect("‹ Ann ›")
        screen.press("Left", "Enter")
        screen.expect("#1, won, streak 1")
    assert [row[4] for row in bulls("archive games --player Ann").rows] == ["playing"]
    assert [row[4] for row in bulls("archive games").rows] == ["won"]


def test_the_archive_is_a_calendar_to_move_in(bulls):
    bulls.at("2024-01-01")("daily", typed="1234\n5074\n")
    bulls.at("2024-01-02")("daily", typed="1234\n:giveup\n", status=1)
    with Tmux(bulls.at("2024-02-10"), "bulls") as screen:
        screen.click_on("Archive")
        screen.expect("▸ Archive ‹ 4 digits ›")
        screen.press("Enter")
        screen.expect("February 2024")
        for keys, day in [("Right Left", 40), ("Up", 33), ("PPage", 2), ("Up", 1)]:
            screen.press(*keys.split())
            screen.expect(f"Daily {day}:")
        screen.expect("January 2024")
        screen.expect("1✓ 2× 3 4")
        screen.expect("Daily 1: won, 2 guesses")
        screen.press("Enter")
        screen.expect("5 0 7 4 Found in 2")
        screen.press("Escape")
        screen.click_in("Archive", "17")
        screen.expect("─ Daily 17 ─")
        screen.enter("1234")
        screen.expect("try 2 of")
        screen.press("Escape")
        screen.expect("16 17? 18")
        screen.press("Escape")
        screen.expect("▸ Archive")


def test_a_challenge_is_sent_and_played_from_the_menu(bulls, friend):
    with Tmux(bulls, "bulls") as screen:
        select(screen, "Challenge")
        screen.press("Right", "Enter")
        screen.expect("Choose your secret")
        screen.enter("4271")
        shown = screen.expect("Send this code")
        screen.press("c")
        screen.expect("asked to copy")
        assert len(copied := screen.run("show-buffer")) > 10 and shows(shown, copied)
        screen.press("Escape")
        screen.expect(MENU)
        screen.press("Escape")
        kept = flat([screen.expect_status(0)])
    assert "4271" not in kept
    with Tmux(friend, "bulls") as screen:
        select(screen, "Challenge")
        screen.press("Enter")
        screen.expect("Paste or type the code")
        screen.paste(re.search(r"challenge play (\S+)", kept)[1])
        screen.press("Enter")
        screen.expect("try 1 of")
        screen.enter("4271")
        screen.expect("Your name")
        screen.enter("Bob")
        screen.expect("Send this result code back")
        screen.press("Escape")
        screen.expect("▸ Challenge")


def test_a_small_window_says_so_until_it_grows(bulls):
    with Tmux(bulls, "bulls") as screen:
        menu = screen.expect(MENU)
        screen.resize(30, 8)
        screen.expect("The window is too small")
        screen.resize(80, 24)
        screen.wait_until(lambda lines: lines == menu)
