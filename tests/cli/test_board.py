"""The live board and its ending, in tmux."""

import itertools
import re

import pytest
from harness import ROOT
from tmux import Tmux, flat, holes, notebook, notes, panels, row_to_fill, shows

GAME = "bulls play --secret 4271"
PEGS = "bulls play --rules mastermind --secret 1162"
FRIENDS = "bulls play --against friend --names Ann,Bob"
GUESSES = ["".join(code) for code in itertools.permutations("0123456789", 4)][::150]
RESTORED = ["0", "0"]
RIGHT_BUTTON, WHEEL_DOWN = 2, 65


def spaced(code):
    return " ".join(code)


def saved_turns(bulls):
    return [
        turn["guess"] for turn in bulls("play --resume", typed=":board\n", status=3).object["turns"]
    ]


def test_the_whole_screen(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect("try 1 of 25")
        screen.enter("1234", "5689")
        screen.press("Tab", "Space", "Right", "Space", "Space", "Down", "Space", "Down")
        screen.press("Space", "Space")
        screen.enter(":left")
        screen.type("42")
        screen.expect_screen("""\
╭─ Practice ─────────────────────────── normal ─╮╭─ Notebook ──────────────────╮
│      ?   ?   ?   ?   72 secrets left          ││      0 1 2 3 4 5 6 7 8 9    │
├───────────────────────────────────────────────┤│      × ✓       × ×   × ×    │
│   1  1   2   3   4   ● ○ ○ ·  1 bull 2 cows   ││    1   ? · · ·     ·        │
│                                               ││    2   × · · ·     ·        │
│   2  5   6   8   9   · · · ·  nothing         ││    3   · · · ·     ·        │
│                                               ││    4   · · · ·     ·        │
│▸  3  4   2      [ ]   Guess                   │╰─────────────────────────────╯
│                                               │╭─ Keys ──────────────────────╮
│   4  ·   ·   ·   ·                            ││      1   2   3   4   5      │
│                                               ││                             │
│   5  ·   ·   ·   ·                            ││      6   7   8   9   0      │
│                                               ││                             │
│   6  ·   ·   ·   ·                            ││       Erase    Guess        │
│                                               │╰─────────────────────────────╯
│   7  ·   ·   ·   ·                            │╭─────────────────────────────╮
│                                               ││ 72 possible secrets         │
│   8  ·   ·   ·   ·                            ││                             │
│                                               ││                             │
│   9  ·   ·   ·   ·                            ││                             │
│                                               ││                             │
│  10  ·   ·   ·   ·                            ││                             │
╰───────────────────────────────── try 3 of 25 ─╯╰─────────────────────────────╯
    Enter guess   ? help me   Tab notebook   = copy   : commands   Esc leave
""")


def test_a_guess_is_typed_into_the_row(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect_row("____")
        for keys, row in [
            (["1", "Space", "2", ",", "9"], "129_"),
            (["BSpace"], "12__"),
            (["3", "5"], "1235"),
            (["Left", "4"], "1234"),
            (["Home", "DC"], "_234"),
            (["Right", "BSpace"], "__34"),
            (["C-u"], "____"),
            (["1", "2", "3", "4", "5"], "1234"),
        ]:
            screen.press(*keys)
            screen.expect_row(row)
        screen.expect("The row is full")
        screen.press("Enter")
        screen.expect("1 1 2 3 4 ● ○ ○ · 1 bull 2 cows")
        screen.expect_row("____")


def test_alt_with_a_key_does_not_leave_the_game(bulls):
    keys = [chr(code) for code in range(0x20, 0x7F) if chr(code) not in "[O"] + ["é", "ж", "\r"]
    with Tmux(bulls, GAME) as screen:
        screen.expect_row("____")
        screen.type("1" + "".join(f"\x1b{key}" for key in keys) + "2")
        screen.expect_row("12__")
        # Some terminals send Alt with an arrow as Esc and the arrow.
        screen.type("\x1b\x1b[D3")
        screen.expect_row("13__")
        screen.type("\x1b\x7f")
        screen.expect_row("____")


def test_shift_tab_of_the_linux_console_goes_to_the_notebook(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect("Tab notebook")
        screen.type("\x1b\t")
        screen.expect("Tab board")


def test_a_game_by_clicks_stays_in_the_scrollback(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.click_note("3")
        screen.expect_notes({("3", 0): "×"})
        screen.click_note("1", 1)
        screen.expect_notes({("3", 0): "×", ("1", 1): "?"})
        rows = {"4": "4___", "2": "42__", "9": "429_", "Erase": "42__", "7": "427_", "1": "4271"}
        for key, row in rows.items():
            screen.click_in("Keys", key)
            screen.expect_row(row)
        screen.click_in("Keys", "Guess")
        screen.expect("4 2 7 1 Found in 1")
        screen.expect("luck saved")
        screen.click_on("Esc leave")
        kept = screen.expect_status(0)
        assert screen.modes() == RESTORED
    assert "4 2 7 1" in kept and "You won in 1 guess." in kept


def test_arrows_and_clicks_cycle_a_hole(bulls):
    with Tmux(bulls, PEGS) as screen:
        screen.expect_row("____")
        for keys, row in [("Up", "R___"), ("Up", "Y___"), ("Right Down", "YW__"), ("Up", "Y___")]:
            screen.press(*keys.split())
            screen.expect_row(row)
        for hole, button, row in [
            (3, 0, "Y_R_"),
            (3, 0, "Y_Y_"),
            (1, RIGHT_BUTTON, "R_Y_"),
            (1, RIGHT_BUTTON, "__Y_"),
            (1, RIGHT_BUTTON, "W_Y_"),
        ]:
            screen.click_hole(hole, button)
            screen.expect_row(row)


def test_a_row_is_played_with_empty_holes_only_on_purpose(bulls):
    with Tmux(bulls, PEGS) as screen:
        screen.expect_row("____")
        screen.enter("RY")
        assert shows(screen.expect("2 empty holes. To play it so, type _ in each."), "try 1 of")
        screen.enter("_")
        screen.expect("1 empty hole. To play it so, type _ there.")
        screen.enter(".")
        screen.expect("try 2 of")
        # A copy keeps its empty holes, and an arrow still fills one.
        screen.press("=", "End", "Up", "Enter")
        screen.expect("try 3 of")
        screen.press("Escape")
        screen.expect_status(3)
    assert saved_turns(bulls) == ["12__", "12_1"]


def test_an_earlier_row_is_copied_by_key_or_click(bulls):
    bulls("play --secret 4271", typed="0987\n4271\n")
    with Tmux(bulls, GAME) as screen:
        screen.expect("= copy")
        screen.press("=")
        screen.expect_row("0987")
        screen.enter("", "1234", "5689")
        screen.expect("try 4 of")
        for row in ["5689", "1234", "0987"]:
            screen.press("=")
            screen.expect_row(row)
        screen.click_on("1   2   3   4   ●")
        screen.expect_row("1234")
        screen.expect("was your guess on turn 2")
        screen.enter("")
        screen.press("BSpace", "0", "Enter")
        screen.expect("4 1 2 3 0 ● ○ · ·")


@pytest.mark.parametrize("options, prompt", [("", "try {} of"), ("--plain", "guess {}>")])
def test_the_keypad_in_application_mode(bulls, options, prompt):
    with Tmux(bulls, rf"printf '\e='; {GAME} {options}") as screen:
        screen.expect(prompt.format(1))
        assert screen.run("display-message", "-p", "#{keypad_flag}") == "1\n"
        screen.press("KP1", "KP0", "KP9", "KP4", "KPEnter")
        screen.expect(prompt.format(2))
    assert saved_turns(bulls) == ["1094"]


def test_taps_that_arrive_in_one_read_all_count(bulls):
    with Tmux(bulls, GAME) as screen:
        places = holes(screen.expect_row("____"))
        taps = [f"\x1b[<0;{column + 1};{row + 1}" for row, column in places]
        screen.type("".join(f"{tap}M{tap}m" * times for times, tap in enumerate(taps, start=1)))
        screen.expect_row("0123")


def test_shift_and_a_digit_marks_at_once(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect_row("____")
        screen.type("12$")
        screen.expect_notes({("4", 0): "×"})
        screen.type("$)")
        assert row_to_fill(screen.expect_notes({("4", 0): "✓", ("0", 0): "×"})) == "12__"


def test_a_cell_of_the_notebook_has_four_states(bulls):
    with Tmux(bulls, GAME) as screen:
        for sign in "?×●":
            screen.click_note("7", 3)
            screen.wait_until(lambda lines, sign=sign: notes(lines).get(("7", 3)) == sign)
        screen.click_note("7", 3)
        screen.wait_until(lambda lines: notebook(lines) and ("7", 3) not in notes(lines))


@pytest.mark.parametrize("options", ["", "--color never"])
def test_marks_change_past_guesses(bulls, options):
    with Tmux(bulls, f"{GAME} {options}") as screen:
        screen.expect("try 1 of")
        screen.enter("1234")
        screen.expect("● ○ ○ ·")
        looks = set()
        for marks in [{}, {("1", 0): "×"}, {("1", 0): "✓"}]:
            row = next(i for i, line in enumerate(screen.expect_notes(marks)) if "● ○ ○" in line)
            looks.add(screen.lines("-e")[row].partition("●")[0])
            screen.enter(":mark 1")
        assert len(looks) == 3


@pytest.mark.parametrize("command", [GAME, PEGS])
def test_an_empty_row_costs_no_try(bulls, command):
    with Tmux(bulls, command) as screen:
        screen.expect("try 1 of")
        screen.press("Enter")
        screen.expect("The row is empty")
        screen.enter("1234")
        screen.expect("try 2 of")
    assert saved_turns(bulls) == ["1234"]


def test_slips_are_flagged_before_enter_and_errors_stay_in_place(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect("try 1 of")
        screen.type("44")
        screen.expect("4 is there twice")
        screen.press("BSpace", "z")
        screen.expect("'z'")
        screen.press("Enter")
        assert row_to_fill(screen.expect("3 empty holes")) == "4___"
        screen.press("C-u")
        screen.enter("1234", *[":12"] * 30, ":nonsense")
        lines = screen.expect(":nonsense'")
        assert "Practice" in lines[0] and "1 2 3 4" in flat(lines[3:4])
        screen.press(":", "Up", "Up", "End", "3")
        screen.wait_until(lambda lines: lines[-1].strip() == ":123")
        screen.enter("5")
        screen.expect("2 1 2 3 5 ● ○ · ·")


def test_the_line_completes_a_command_and_takes_pasted_text(bulls):
    with Tmux(bulls, PEGS) as screen:
        screen.expect("try 1 of")
        screen.type(":nud\t")
        screen.wait_until(lambda lines: lines[-1].strip() == ":nudge")
        screen.press("C-u")
        screen.expect("Esc leave")
        screen.paste("red red yellow green")
        screen.expect("red red yellow green")
        screen.press("Enter")
        screen.expect("1 R R Y G ● ● ○ ·")


def test_the_level_is_a_switch_until_the_first_guess(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.click_on("‹ normal ›")
        screen.expect("‹ easy ›")
        screen.press("/")
        screen.expect("hard ›")
        screen.enter("1234")
        lines = screen.expect("try 2 of")
        assert "hard" in lines[0] and "‹" not in lines[0] and "/ level" not in lines[-1]


def test_giving_up_asks_first(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect("try 1 of")
        screen.enter("1234")
        for refusal in ["Enter", "Escape"]:
            screen.enter(":giveup")
            screen.expect("Give up?")
            screen.press(refusal)
            screen.expect("Enter guess")
            assert bulls("archive games").rows[0][4] == "playing"
        screen.press("?")
        screen.click_on("Give up")
        screen.click_on("Yes, show the secret")
        screen.expect("4 2 7 1 Not found")
        screen.press("Escape")
        assert "You lost: you gave up. The secret was 4271." in screen.expect_status(1)


@pytest.mark.parametrize(
    "terminal, papers", [("xterm-direct", 6), ("xterm-256color", 6), ("xterm", 5)]
)
def test_each_peg_has_its_own_colour(bulls, terminal, papers):
    if bulls.run(["infocmp", terminal], status=None).status != 0:
        pytest.skip(f"terminfo lacks {terminal}")
    with Tmux(bulls, f"TERM={terminal} {PEGS}") as screen:
        screen.expect("R Y G B O W")
        header = screen.lines("-e")[1].partition("││")[2]
    # A colour is only sent when it changes.
    colours, looks = {}, {}
    for layer, colour, peg in re.findall(r"\x1b\[([34])(\d[\d;]*)m|([RYGBOW])", header):
        colours[layer] = colour
        if peg:
            looks[peg] = colours["3"], colours["4"]
    assert len(set(looks.values())) == 6, looks
    assert len({paper for _, paper in looks.values()}) == papers, looks


def test_easy_pegs_are_answered_by_marks_under_them(bulls):
    with Tmux(bulls, f"{PEGS} --easy") as screen:
        columns = [column for _, column in holes(screen.expect_row("____"))]
        screen.enter("1234")
        screen.expect("1 R Y G B ● ○ · ·")
        screen.wait_until(lambda lines: [lines[4][column] for column in columns] == list("●○··"))


def test_a_long_game_fits_and_survives_any_size(bulls):
    def turns_shown(first, last):
        wanted = [first <= turn <= last for turn in range(1, 26)]
        rows = [f" {turn} {spaced(guess)} " for turn, guess in enumerate(GUESSES[:25], start=1)]
        return screen.wait_until(lambda lines: [row in flat(lines) for row in rows] == wanted)

    with Tmux(bulls, f"{GAME} --tries 30") as screen:
        screen.expect("try 1 of")
        screen.enter(*GUESSES[:25], ":left")
        screen.type("42")
        screen.expect_row("42__")
        screen.expect("25 7 1 3 4 ○ ○ ○ ·")
        whole = turns_shown(8, 25)
        assert notebook(whole) and shows(whole, "7 earlier turns")
        screen.resize(40, 12)
        turns_shown(23, 25)
        screen.press("PPage")
        turns_shown(18, 21)
        screen.click(2, 2, button=WHEEL_DOWN)
        turns_shown(19, 22)
        screen.press("NPage")
        turns_shown(23, 25)
        for size in [(3, 2), (1, 1), (200, 5), (12, 60)]:
            screen.resize(*size)
        screen.resize(120, 40)
        turns_shown(1, 25)
        screen.resize(80, 24)
        screen.wait_until(lambda lines: lines == whole)


def test_tiles_grow_with_the_window_and_a_small_one_says_so(bulls):
    def expect_step(step):
        screen.wait_until(
            lambda lines: (
                row_to_fill(lines) == "42__" and holes(lines)[1][1] - holes(lines)[0][1] == step
            )
        )

    with Tmux(bulls, GAME) as screen:
        screen.expect("try 1 of")
        screen.type("42")
        expect_step(4)
        screen.resize(120, 40)
        expect_step(7)
        screen.resize(20, 8)
        words = flat(screen.expect("The window is too small. Make it at least"))
        screen.resize(*re.findall(r"\d+", words))
        expect_step(2)
        screen.enter("71")
        screen.resize(80, 24)
        screen.expect("Found in 1")


def test_the_largest_rules_are_playable_in_the_usual_window(bulls):
    with Tmux(bulls, "bulls play --rules 10x36 --secret 0123456xyz") as screen:
        screen.expect_row("_" * 10)
        screen.enter("0123456zyx")
        lines = screen.expect("1 0 1 2 3 4 5 6 z y x ●●●●●●●●○○")
        assert len(notebook(lines)) == 36 * 11
        screen.click_note("z", 10)
        screen.wait_until(lambda lines: notes(lines).get(("z", 10)) == "?")
        screen.type("0123456xy")
        screen.expect_row("0123456xy_")
        screen.click_in("Keys", "z")
        screen.press("Enter")
        screen.expect("Found in 2")


def test_ctrl_z_gives_the_terminal_back_for_a_while(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect("try 1 of")
        screen.enter("1234")
        board = screen.expect("● ○ ○ ·")
        screen.press("C-z")
        screen.expect("Stopped")
        assert screen.modes() == RESTORED
        screen.enter("fg")
        screen.wait_until(lambda lines: lines == board)
        screen.click_in("Keys", "5")
        screen.expect_row("5___")


@pytest.mark.parametrize("key, status", [("Escape", 3), ("C-d", 3), ("C-c", 130), ("C-\\", 131)])
def test_the_terminal_is_restored_however_it_ends(bulls, key, status):
    with Tmux(bulls, f"ulimit -c 0; stty -g >before; {GAME}") as screen:
        screen.expect("try 1 of")
        screen.press(key)
        screen.wait_until(lambda lines: "$" in lines)
        screen.enter("echo status $? $(stty -g | cmp - before; echo $?)")
        screen.expect(f"status {status} 0")
        assert screen.modes() == RESTORED


def test_a_hint_can_be_cancelled(bulls):
    with Tmux(bulls, "bulls play --rules 7x8 --seed 1") as screen:
        screen.expect("try 1 of")
        screen.type(":hint\r\x1b")
        lines = screen.expect("Cancelled")
        assert not any("1 hint" in line for line in lines)


def test_french_in_ascii(bulls):
    with Tmux(bulls, f"{GAME} --lang fr --ascii") as screen:
        screen.expect("Entrainement")
        screen.type("àç")
        screen.wait_until(lambda lines: re.search(r"\| +- {17}- +\|$", lines[2]))
        screen.enter(":indice")
        assert "".join(screen.expect("Indice")).isascii()
        screen.enter(":aide")
        screen.expect("Regles et touches")
        screen.resize(80, 60)
        assert "".join(screen.expect(":abandon")).isascii()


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


@pytest.mark.parametrize("key", ["Escape", "F1", "F5", "F12", "S-F3", "IC", "PPage"])
def test_other_keys_leave_the_plain_prompt_alone(bulls, key):
    with Tmux(bulls, f"{GAME} --plain") as screen:
        screen.expect("guess 1>")
        screen.press("1", "2")
        screen.expect("guess 1> 12")
        screen.press(key, "3", "4")
        screen.wait_until(lambda lines: "guess 1> 1234" in lines)
        screen.press("Enter")
        screen.expect("guess 2>")
    assert saved_turns(bulls) == ["1234"]


def test_escdelay_lets_a_key_arrive_in_pieces(bulls):
    with Tmux(bulls, GAME, env={"ESCDELAY": "600000"}) as screen:
        screen.expect_row("____")
        screen.type("1\x1b")
        screen.expect_row("1___")
        screen.type("[A")
        screen.expect_row("10__")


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


def test_the_ending_is_one_screen_and_leaves_the_turns_once(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect("try 1 of")
        screen.enter("1234", "5689", "4271")
        lines = screen.expect("Enter play again r retry turn 2 c costliest turn")
        for phrase in ["Found in 3 left loss", "72 0.43 1305", "perfect play takes 5.21"]:
            assert shows(lines, phrase)
        assert shows(lines, "You won in 3 guesses") and not shows(lines, "mistake")
        screen.press("c")
        screen.expect("Turn 2, 5689: mistake.")
        lines = screen.expect("? why")
        screen.press("Up")
        screen.expect("Turn 1, 1234: best.")
        screen.click_on("5   6   8   9")
        screen.expect("Turn 2, 5689: mistake.")
        screen.press("?")
        screen.expect("Secrets left at worst: 108 of 216.")
        screen.press("Escape")
        screen.wait_until(lambda now: now == lines)
        screen.press("Escape")
        kept = screen.expect_status(0)
    assert (
        kept.rstrip()
        == f"""\
$ {GAME}
Practice: 4 different digits from 0-9

   1 1 2 3 4 ● ○ ○ ·  1 bull 2 cows
   2 5 6 8 9 · · · ·  nothing
   3 4 2 7 1 ● ● ● ●  4 bulls

You won in 3 guesses. The secret was 4271.

$"""
    )


def test_enter_at_the_ending_plays_again(bulls):
    with Tmux(bulls, f"{GAME} --tries 1") as screen:
        screen.expect("try 1 of 1")
        screen.enter("1234")
        screen.expect("4 2 7 1 Not found")
        screen.press("Enter")
        screen.expect("? ? ? ? 5040 secrets left")
        screen.press("Escape")
        assert "no tries are left. The secret was 4271." in screen.expect_status(3)


def test_a_daily_ends_with_its_share_text_which_can_be_copied(bulls):
    with Tmux(bulls.at("2024-01-01"), "bulls daily") as screen:
        screen.expect("try 1 of")
        screen.enter("7054", "5074")
        screen.expect("Streak 1, best 1")
        screen.press("s")
        screen.expect("asked to copy")
        shared = screen.run("show-buffer")
        screen.run("delete-buffer")
        screen.press("Escape")
        assert screen.expect_status(0).count("bulls #1 2/25, streak 1") == 1
        screen.enter("bulls daily share --copy >file")
        screen.expect("asked to copy")
        assert screen.run("show-buffer") == shared
        assert shared + "\n" == (bulls.folder / "file").read_text()


def test_the_bot_lets_an_early_answer_be_corrected_at_the_plain_prompt(bulls):
    with Tmux(bulls, "bulls solve bot --plain", size=(80, 40)) as screen:
        for prompt, line in [
            ("(5040 left)>", "1234=0,0"),
            ("(360 left)>", "5689=0,0"),
            ("no secret fits", ":secret 4271"),
            ("Turn 1: 1234 earns 1 bull 2 cows, not nothing", ":edit 1 1,2"),
            ("(72 left)>", "4217=2,2"),
            ("(1 left)>", ":list"),
            ("1 possible secret 4271", "4,0"),
        ]:
            screen.expect(prompt)
            screen.enter(line)
        screen.expect("Found in 4 guesses.")
        screen.expect("perfect play takes 5.21")


def test_the_bot_lets_an_early_answer_be_corrected(bulls):
    with Tmux(bulls, "bulls solve bot", size=(80, 40)) as screen:
        for prompt, line in [
            ("5040 secrets left", "1234=0,0"),
            ("360 secrets left", "5689=0,0"),
            ("no secret fits", ":secret 4271"),
            ("Turn 1: 1234 earns 1 bull 2 cows, not nothing", ":edit 1 1,2"),
            ("72 secrets left", "4217=2,2"),
            ("1 secret left", ":list"),
            ("1 possible secret 4271", ""),
            ("1 secret left", "4,0"),
        ]:
            screen.expect(prompt)
            screen.enter(line)
        screen.expect("4 2 7 1 Found in 4")
        screen.expect("perfect play takes 5.21")
        screen.press("Escape")
        assert "Found in 4 guesses." in screen.expect_status(0)


def test_the_bot_is_answered_with_key_pegs(bulls):
    with Tmux(bulls, "bulls solve bot") as screen:
        screen.expect("0 1 2 3 _ _ _ _")
        screen.press("Enter")
        screen.expect("For none at all")
        for peg, pegs in [(0, "● _ _ _"), (1, "● ● _ _"), (1, "● ○ _ _"), (3, "● ○ _ ●")]:
            screen.click_on("0   1   2   3", right=17 + 2 * peg)
            screen.expect(f"0 1 2 3 {pegs}")
        screen.press("Up", "Enter")
        screen.expect("1 0 1 2 3 ● ○ ○ · 1 bull 2 cows")
        screen.expect("216 secrets left")
        screen.expect("0 2 4 5 _ _ _ _")
        screen.press("Up")
        screen.expect("0 2 4 5 ● _ _ _")
        screen.click_in("You hold the secret", "Answer")
        screen.expect("2 0 2 4 5 ● · · · 1 bull")


def test_a_duel_against_the_computer(bulls):
    with Tmux(bulls, f"{GAME} --against perfect --seed 1") as screen:
        screen.expect("Choose your secret")
        screen.enter("9985")
        assert not shows(screen.expect("not a legal secret"), "9 9 8 5")
        screen.type("9865")
        screen.expect_row("****")
        screen.press("Enter")
        screen.expect("9 8 6 5 5040")
        screen.enter("1234")
        lines = screen.expect("try 2 of")
        yours, its = (flat(text) for _, _, text in list(panels(lines))[:2])
        assert "You" in yours and "? ? ? ?" in yours and "1 1 2 3 4" in yours
        assert "Computer" in its and re.search(r" 1( \d){4} [●○·]", its)
        assert "4271" not in "".join(flat(lines).split())
        screen.enter("4271")
        screen.expect("You won the duel")
        screen.press("Escape")
        assert "The secrets were 4271 and 9865." in screen.expect_status(0)


def test_a_pasted_secret_fills_the_row_and_stays_hidden(bulls):
    with Tmux(bulls, f"{GAME} --against perfect --seed 1") as screen:
        screen.expect("Choose your secret")
        screen.paste("9985")
        assert "9985" not in "".join(flat(screen.expect("not a legal secret")).split())
        screen.paste("9 8 6 5")
        screen.expect_row("****")
        screen.press("Enter")
        screen.expect("9 8 6 5 5040")


def test_friends_see_neither_the_secret_nor_the_notes_of_the_other(bulls):
    def hand_over(name):
        lines = screen.expect(f"{name}, press Enter when only you can see the screen.")
        assert shows(lines, "closed") and not notes(lines) and flat(lines).count("? ? ? ?") == 2
        screen.press("Enter")
        assert flat(screen.expect("Enter guess")).count("? ? ? ?") == 2

    with Tmux(bulls, FRIENDS) as screen:
        for name, secret in [("Ann", "9865"), ("Bob", "4271")]:
            screen.expect(f"{name}, choose your secret")
            screen.type(secret)
            assert secret not in "".join(flat(screen.expect_row("****")).split())
            screen.press("Enter")
        screen.expect("try 1 of")
        screen.enter(":mark 3")
        screen.expect_notes({("3", 0): "×"})
        screen.enter("1234")
        screen.expect("Bob, it is your turn.")
        screen.expect_notes({})
        # The history of the line would tell what the other marked.
        screen.press(":", "Up", "x")
        screen.wait_until(lambda lines: lines[-1].strip() == ":x")
        screen.press("C-u", "&")
        screen.expect_notes({("7", 0): "×"})
        screen.enter("9812")
        hand_over("Ann")
        screen.expect_notes({("3", 0): "×"})
        screen.press("Escape")
        kept = "".join(screen.expect_status(3).split())
        assert "9812" in kept and "9865" not in kept and "4271" not in kept
        screen.enter("bulls play --resume")
        hand_over("Ann")
        screen.enter("4271")
        screen.expect("Bob, press Enter")
        screen.press("Enter")
        screen.expect("Your secret was found")
        screen.expect_notes({("7", 0): "×"})
        screen.enter("9865")
        screen.expect("The duel is drawn")


@pytest.mark.parametrize(
    "options, first, third", [("", "try 1 of", "try 3 of"), ("--plain", "guess 1>", "guess 3>")]
)
def test_the_coach(bulls, options, first, third):
    with Tmux(bulls, f"{GAME} --coach {options}") as screen:
        screen.expect(first)
        for line, reply in [
            ("1234", "Turn 1, 1234: best."),
            ("5689", "1305 would have saved 0.43 guesses"),
            (":mark 4", third),
            (":check", "These do not follow yet: 4 is absent."),
            (":nudge", "already holds all that is certain"),
            (":why", "Secrets left at worst: 108 of 216."),
        ]:
            screen.enter(line)
            screen.expect(reply)


def test_a_question_mark_offers_help(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect("try 1 of")
        screen.press("?")
        screen.click_on("the best guess")
        screen.expect("Hint: try 0123.")
        screen.press("=", "Enter")
        assert "1 hint" in screen.expect("1 0 1 2 3 ○ ○ · ·")[0]
        screen.press("?")
        screen.click_on("Rules and keys")
        screen.expect("Fills the next hole")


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
    assert {"taureaux", "vaches", "perte", "chance", "mieux", "mode", "état"} <= set(
        " ".join(lines).split()
    )


def test_the_tutorial_names_the_guess_that_each_lesson_is_about(bulls):
    with Tmux(bulls, "bulls play --tutorial", size=(80, 40)) as screen:
        screen.expect("Type 1234")
        for guess, lesson in [
            ("1234", "1234 has one bull"),
            ("5678", "You may play your own guesses. The lesson waits: 1234 has"),
            ("1356", "1356 got nothing"),
            ("9024", "That is the whole game"),
        ]:
            screen.enter(guess)
            screen.expect(lesson)
    assert not bulls.home.exists()


def test_a_list_with_more_letters_has_a_row_of_keys_for_them(bulls):
    bulls.write("list.txt", "cañon canon árbol coeur")
    with Tmux(bulls, "bulls play --rules words5 --words list.txt --secret cañon") as screen:
        screen.expect("Q W E R T Y")
        screen.expect("Á Ñ")
        screen.type("œñ")
        screen.expect_row("OEÑ__")


def test_the_contrast_of_wordle_is_remembered(bulls):
    with Tmux(bulls.at("2024-01-01"), "bulls play --rules wordle --secret stair") as screen:
        screen.enter("crane")
        screen.expect("25 words left")
        usual = screen.lines("-e")
        screen.type("*")
        screen.wait_until(lambda _: screen.lines("-e") != usual)
        screen.press("Escape")
        screen.expect_status(3)
    secret = (ROOT / "data/words/english-daily.txt").read_text().split()[0]
    bulls("daily --rules wordle", typed=secret + "\n")
    with bulls.terminal("daily share --rules wordle") as shared:
        shared.expect("🟧" * 5)


def test_advice_on_a_wordle_played_elsewhere(bulls):
    with Tmux(bulls, "bulls solve bot --rules wordle") as screen:
        screen.expect("2908 words left")
        screen.enter("crane", ".yg..")
        screen.expect("25 words left")
        screen.expect("spark stair stark")
        screen.enter("stair", "ggggg")
        screen.expect("Found in 2")


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 40)])
@pytest.mark.parametrize("command", [GAME, "bulls play --rules wordle"])
def test_a_dialog_has_the_only_line_of_keys(bulls, command, size):
    with Tmux(bulls, command, size=size) as screen:
        screen.expect("? help me")
        screen.press("?")
        screen.expect("Enter choose")
        screen.wait_until(lambda lines: flat(lines).count("Esc") == 1)


def test_a_quick_win_is_marked_and_its_gamble_is_no_mistake(bulls):
    with Tmux(bulls, GAME) as screen:
        screen.expect("try 1 of")
        screen.enter("1234", "4271")
        # Each of the 14 answers to a first guess leads to one second guess, which may win.
        screen.expect("A rare win! A careful player is this quick in about 1 game of 360.")
        screen.expect("a gamble that came off: its chance was 1 in 216.")
        screen.press("c")
        assert not shows(screen.expect("Turn 2, 4271: a gamble that came off."), "mistake")
        screen.press("Down")
        screen.expect("A rare win!")
    with bulls.terminal("analyze") as report:
        assert "mistake" not in report.expect("a gamble that came off")
    assert bulls("analyze").rows[1][11] == "mistake"


@pytest.mark.parametrize("delay", [0, 0.1])
@pytest.mark.parametrize(
    "command, start, last",
    [
        (GAME, "try 1 of", "4271"),
        ("bulls solve bot", "5040 secrets left", "4,0"),
        ("bulls play --rules wordle --secret stair", "Enter guess", "stair"),
    ],
)
def test_keys_typed_before_the_ending_do_nothing_to_it(bulls, command, start, last, delay):
    with Tmux(bulls, command) as screen:
        screen.expect(start)
        # One call sends both, so that a slow machine cannot put the ending between them.
        screen.press(last, "Enter", ";", "run", "-d", delay, ";", "send-keys", "Enter")
        screen.expect("Found in 1")
        screen.press("Down")
        screen.expect("▸ 1")
        assert shows(screen.lines(), "Found in 1")


@pytest.mark.parametrize("key", ["NPage", "Down"])
def test_a_worked_answer_can_be_read_to_its_end(bulls, key):
    puzzle = "play --puzzle --stars 3 --seed 2"
    last_step = bulls(puzzle, typed=":giveup\n", status=1).err.splitlines()[-2]
    with Tmux(bulls, f"bulls {puzzle}") as screen:
        screen.expect("Enter guess")
        screen.enter("1234")
        assert not shows(screen.expect("PgDn: all of it"), last_step)
        screen.press(key, *["NPage"] * 20)
        screen.expect(last_step)


def test_the_charts_of_a_daily_have_a_row_for_losses(bulls):
    bulls.at("2024-01-02")("daily", typed="1234\n:giveup\n", status=1)
    with bulls.terminal("daily stats") as statistics:
        statistics.expect("lost 1 ")
    with Tmux(bulls.at("2024-01-03"), "bulls daily") as screen:
        screen.expect("try 1 of")
        screen.enter(":giveup", "2")
        assert re.search("lost ▇+ 2", flat(screen.expect("Streak 0")))


@pytest.mark.parametrize("command", ["daily", "archive play 1", "challenge play {}"])
def test_a_finished_game_that_is_opened_again_shows_its_ending(bulls, command):
    code = bulls.at("2024-01-02")("challenge new 4271").out.strip()
    command = command.format(f"{code} --name Ann")
    bulls(command, typed="1234\n:giveup\n", status=1)
    with Tmux(bulls, f"bulls {command}") as screen:
        screen.expect("You gave up")
        screen.expect("s share")
        screen.press("Escape")
        assert "You lost: you gave up." in screen.expect_status(1)
