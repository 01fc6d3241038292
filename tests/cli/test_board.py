"""The live board and the menu, in tmux."""

import itertools

import pytest
from tmux import Tmux

GAME = "bulls play --secret 4271"
GUESSES = ["".join(code) for code in itertools.permutations("0123456789", 4)][::150]
RESTORED = ["0", "0"]


def marks(screen, expected):
    screen.expect(f"{expected} [Erase]")


def test_the_whole_screen(bulls):
    with Tmux(bulls, GAME, size=(80, 18)) as screen:
        screen.expect("guess 1>")
        screen.enter("1234", "5689")
        screen.press("Tab", "Space", "Right", "Space", "Space", "Down", "Space", "Down")
        screen.press("Space", "Space")
        screen.type("42")
        screen.expect_screen("""\
Practice: 4 different digits from 0-9
● bull: right symbol, right place   ○ cow: right symbol, wrong place

   #  guess    bulls  cows        left       notebook (+ in, - out)
   1  1 2 3 4      1     2  ●○○    216          0 1 2 3 4 5 6 7 8 9
   2  5 6 8 9      0     0          72          - +       - -   - -
                                              1 · ? · · · · · · · ·
                                              2 · x · · · · · · · ·
                                              3 · · · · · · · · · ·
                                              4 · · · · · · · · · ·


normal · 23 tries left · 72 possible secrets
 -0- +1+ [2] [3] [4] -5- -6- [7] -8- -9- [Erase] [Enter]


guess 3> 42
Enter: guess · Tab: notebook · :help · Ctrl-D: leave · :hint
""")


def test_a_game_by_clicks_stays_in_the_scrollback(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.click_on("0 1 2 3", right=6)
        marks(screen, "-3- [4] [5] [6] [7] [8] [9]")
        screen.click_on("0 1 2 3", right=2, down=2)
        screen.expect("1 · ? ·")
        for key in ["4", "2", "9", "Erase", "7", "1", "Enter"]:
            screen.click_on(f"[{key}]")
        screen.expect("Play again?")
        screen.enter("n", "echo status $?")
        screen.expect("status 0")
        assert screen.modes() == RESTORED
        kept = "\n".join(screen.lines("-S", "-"))
    assert "4 2 7 1" in kept and "You won in 1 guess." in kept and "luck" in kept


@pytest.mark.parametrize("options", ["", "--color never"])
def test_marks_change_past_guesses(bulls, options):
    with Tmux(bulls, f"{GAME} {options}") as screen:
        screen.expect("guess 1>")
        screen.enter("1234")
        screen.expect("guess 2>")
        looks = set()
        for mark in ["[1]", "-1-", "+1+"]:
            row = next(i for i, line in enumerate(screen.expect(mark)) if "1 2 3 4   " in line)
            looks.add(screen.lines("-e")[row].partition("216")[0])
            screen.enter(":mark 1")
        assert len(looks) == 3


def test_slips_are_flagged_before_enter_and_errors_stay_in_place(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect("guess 1>")
        screen.type("44")
        screen.expect("repeats 4")
        screen.press("BSpace", "z")
        screen.expect("'z'")
        screen.press("C-u")
        screen.enter("1234", *["12"] * 30, ":nonsense")
        lines = screen.expect(":nonsense")
        assert lines[0].startswith("Practice") and "1 2 3 4" in lines[4]
        screen.press("Up", "Up", "End", "3")
        screen.expect("guess 2> 123")


def test_a_long_game_fits_and_survives_any_size(bulls):
    with Tmux(bulls, f"{GAME} --tries 30") as screen:
        screen.expect("guess 1>")
        screen.enter(*GUESSES[:25])
        whole = screen.expect("guess 26>")
        assert all(guess in "".join(whole) for guess in GUESSES[:25])
        assert "notebook (" in whole[1]
        screen.resize(40, 12)
        screen.expect("turns 20 to 25 of 25")
        screen.press("PPage")
        screen.expect("turns 15 to 20 of 25")
        screen.click(2, 2, button=65)
        screen.expect("turns 16 to 21 of 25")
        for size in [(3, 2), (1, 1), (200, 5), (12, 60)]:
            screen.resize(*size)
        screen.resize(120, 40)
        screen.expect("# guess bulls cows left")
        screen.resize(80, 24)
        screen.wait_until(lambda lines: lines == whole)


def test_ctrl_z_gives_the_terminal_back_for_a_while(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect("guess 1>")
        screen.enter("1234")
        board = screen.expect("guess 2>")
        screen.press("C-z")
        screen.expect("Stopped")
        assert screen.modes() == RESTORED
        screen.enter("fg")
        screen.wait_until(lambda lines: lines == board)
        screen.click_on("[5]")
        screen.expect("guess 2> 5")


@pytest.mark.parametrize("key, status", [("C-d", 3), ("C-c", 130), ("C-\\", 131)])
def test_the_terminal_is_restored_however_it_ends(bulls, key, status):
    with Tmux(bulls, f"ulimit -c 0; stty -g >before; {GAME}") as screen:
        screen.expect("guess 1>")
        screen.press(key)
        screen.wait_until(lambda lines: "$" in lines)
        screen.enter("echo status $? $(stty -g | cmp - before; echo $?)")
        screen.expect(f"status {status} 0")
        assert screen.modes() == RESTORED


def test_a_hint_can_be_cancelled(bulls):
    with Tmux(bulls, "bulls play --rules 7x8 --seed 1") as screen:
        screen.expect("guess 1>")
        screen.type(":hint\r\x1b")
        lines = screen.expect("Cancelled")
        assert not any("1 hint" in line for line in lines)


def test_french_in_ascii(bulls):
    with Tmux(bulls, f"{GAME} --lang fr --ascii") as screen:
        screen.expect("essai 1>")
        screen.enter("àç")
        screen.expect("-0- [1] [2] [3] [4] [5] [6] [7] [8] -9-")
        screen.enter(":indice")
        assert "".join(screen.expect("Indice")).isascii()
        screen.enter(":aide")
        screen.expect(":abandon")


@pytest.mark.parametrize(
    "command", [f"{GAME} --plain", f"BULLS_PLAIN=1 {GAME}", f"TERM=dumb {GAME}", f"TERM=no {GAME}"]
)
def test_the_plain_prompt(bulls, command):
    with Tmux(bulls, command) as screen:
        lines = screen.expect("guess 1>")
        assert screen.modes() == RESTORED
        assert "terminal" not in "".join(lines)


def test_ctrl_left_moves_by_a_word_at_the_plain_prompt(bulls):
    with Tmux(bulls, f"{GAME} --plain") as screen:
        screen.expect("guess 1>")
        screen.enter(":left")
        screen.expect("5040 possible secrets guess 1>")
        screen.press("2", "3", "4", "C-Left", "1")
        screen.expect("guess 1> 1234")


def test_a_secret_stays_hidden_after_ctrl_z(bulls):
    with Tmux(bulls, "bulls challenge new") as screen:
        screen.expect("ecret")
        screen.press("C-z")
        screen.expect("Stopped")
        screen.enter("fg")
        terminal = screen.run("display-message", "-p", "#{pane_tty}").strip()
        screen.wait_until(
            lambda lines: (
                lines.count("bulls challenge new") == 1
                and "-echo " in bulls.shell(f"stty -a -F {terminal}").out
            )
        )
        screen.enter("4271")
        assert "4271" not in "".join(screen.expect("challenge play"))


def test_the_menu_and_the_guided_game(bulls):
    with Tmux(bulls.at("2024-01-02"), "bulls") as screen:
        screen.expect("#2, unplayed, streak 0")
        screen.click_on("Learn to play")
        for lesson, guess in [("Type 1234", "1234"), ("try 5689", "5689"), ("try 1230", "1230")]:
            screen.expect(lesson)
            screen.enter(guess)
        screen.expect("press Tab, then Space")
        screen.press("Tab", "Space", *["Right"] * 4, "Space", "Space")
        screen.expect("That 4 was a cow")
        screen.press(*["Down"] * 4, "Space", "Space")
        screen.expect("The rest is yours")
        screen.enter("4271")
        screen.expect("That is the whole game")
    assert bulls("archive games").out == ""


@pytest.mark.parametrize("command, keys", [("bulls", "Down"), ("bulls --plain", "2")])
def test_the_menu_resumes_a_game(bulls, command, keys):
    bulls("play --secret 4271", typed="1234\n", status=3)
    with Tmux(bulls, command) as screen:
        screen.expect("2 Resume bulls, 1 guess")
        screen.press(keys, "Enter")
        screen.expect("guess 2>")


def test_a_daily_ends_with_its_share_text_which_can_be_copied(bulls):
    with Tmux(bulls.at("2024-01-01"), "bulls daily") as screen:
        screen.expect("guess 1>")
        screen.enter("7054", "5074")
        screen.expect("bulls #1 2/25, streak 1")
        screen.enter("bulls daily share --copy >file")
        screen.expect("asked to copy")
        assert screen.run("show-buffer") + "\n" == (bulls.folder / "file").read_text()


@pytest.mark.parametrize("options", ["", "--plain"])
def test_the_bot_lets_an_early_answer_be_corrected(bulls, options):
    with Tmux(bulls, f"bulls solve bot {options}", size=(80, 40)) as screen:
        for prompt, line in [
            ("(5040 left)>", "1234=0,0"),
            ("(360 left)>", "5689=0,0"),
            ("no secret fits", ":secret 4271"),
            ("Turn 1: 1234 earns 1,2, not 0,0", ":edit 1 1,2"),
            ("(72 left)>", "4217=2,2"),
            ("(1 left)>", ":list"),
            ("1 possible secret 4271", "4,0"),
        ]:
            screen.expect(prompt)
            screen.enter(line)
        screen.expect("Found in 4 guesses.")
        screen.expect("perfect play takes 5.21")


@pytest.mark.parametrize("options", ["", "--plain"])
def test_the_coach(bulls, options):
    with Tmux(bulls, f"{GAME} --coach {options}") as screen:
        screen.expect("guess 1>")
        for line, reply in [
            ("1234", "Turn 1, 1234: best."),
            ("5689", "1305 would have saved 0.43 guesses"),
            (":mark 4", "guess 3>"),
            (":check", "These do not follow yet: 4 is absent."),
            (":nudge", "already holds all that is certain"),
            (":why", "Secrets left at worst: 108 of 216."),
        ]:
            screen.enter(line)
            screen.expect(reply)


@pytest.mark.parametrize("columns", [40, 50, 80])
def test_tables_fit_the_window_and_lose_no_column(bulls, columns):
    bulls("play --rules mastermind --secret 1162", typed="1111\n2222\n1162\n")
    line = (
        "clear; bulls analyze --explain; bulls archive games; bulls archive stats; echo $((6*7))."
    )
    with Tmux(bulls, line, size=(columns, 200), env={"LANGUAGE": "fr"}) as screen:
        screen.expect("42.")
        lines = screen.lines("-J")
    assert max(len(line.rstrip()) for line in lines) <= columns
    assert {"réponse", "perte", "chance", "mieux", "mode", "état"} <= set(" ".join(lines).split())


def test_the_tutorial_names_the_guess_that_each_lesson_is_about(bulls):
    with Tmux(bulls, "bulls play --tutorial", size=(80, 40)) as screen:
        screen.expect("Type 1234")
        for guess, lesson in [
            ("1234", "1234 has one bull"),
            ("5678", "guess 3>"),
            ("5689", "5689 has no bulls and no cows"),
            ("1230", "4 is in the secret and 0 is out"),
            ("4271", "not to be the best"),
        ]:
            screen.enter(guess)
            screen.expect(lesson)
    assert not bulls.home.exists()
