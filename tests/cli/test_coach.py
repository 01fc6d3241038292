"""Facts, nudges, checks and puzzles."""

import json
from html.parser import HTMLParser

import pytest

TURNS = "1234=1,2 5689=0,0 1230=1,1"


def fact(name, symbol, position=None):
    return {"fact": name, "symbol": symbol, "position": position}


def test_facts(bulls):
    assert bulls(f"solve facts {TURNS}").rows == [
        *(["absent", digit, "-", "2"] for digit in "5689"),
        ["present", "4", "-", "3"],
        ["present", "7", "-", "3"],
        ["absent", "0", "-", "1"],
        ["not-at", "4", "4", "1,3"],
    ]
    last = bulls(f"solve facts {TURNS} --json").objects[-1]
    assert last == fact("not-at", "4", 4) | {"turns": [1, 3], "fewest": True}
    assert bulls("solve facts").out == ""
    assert bulls("solve facts --rules 4x10-nozero").rows == [["not-at", "0", "1", "-"]]
    assert "no secret fits" in bulls("solve facts 1234=0,0 5689=0,0", status=1).err


@pytest.mark.parametrize(
    "options, sentence",
    [
        (TURNS, "Turn 2 shows that 5, 6, 8 and 9 are absent."),
        (TURNS, "Turns 1 and 3 together show that 4 is not in position 4."),
        (f"{TURNS} --lang fr", "D'après le tour 3\u00a0: 4 et 7 sont présents."),
        ("--rules mastermind rryy=0,0", "Turn 1 shows that red and yellow are absent."),
    ],
)
def test_facts_in_plain_words(bulls, options, sentence):
    with bulls.terminal(f"solve facts {options}") as screen:
        screen.expect(sentence)
        assert screen.finish() == 0


def test_nudges_follow_the_notebook_and_count_as_hints(bulls):
    typed = ":nudge\n1234\n5689\n1230\n:nudge\n:mark 44\n:nudge\n:board\n"
    lines = bulls("play --secret 4271", typed=typed, status=3).lines
    nothing, first, second, board = (json.loads(lines[i]) for i in (0, 4, 6, 7))
    assert nothing["fact"] is None
    assert (first["fact"], first["symbol"], first["turns"]) == ("present", "4", [3])
    assert (second["fact"], second["symbol"]) == ("present", "7")
    assert board["hints"] == 3


def test_a_check_never_consults_the_secret(bulls):
    typed = "5689\n:mark 5\n:mark 4\n:cell 1 6\n:cell 2 4\n:cell 3 77\n:cell 3 99\n:check\n"
    for secret in ["4271", "0123"]:
        assert json.loads(bulls(f"play --secret {secret}", typed=typed, status=3).lines[-1]) == {
            "wrong": [fact("present", "5"), fact("at", "6", 1)],
            "unproved": [fact("absent", "4"), fact("not-at", "7", 3)],
        }


def test_puzzles_are_game_files_with_one_answer(bulls):
    command = "challenge puzzle --rules mastermind --seed 5 --stars 2"
    puzzle = bulls(f"{command} --json --reveal").object
    text = bulls(command).out
    assert puzzle["stars"] == 2 and "secret" not in text
    assert "secret" not in bulls(f"{command} --json").object
    assert bulls("solve list --from -", typed=text).lines == [puzzle["secret"]]
    steps = bulls("solve facts --from - --json", typed=text).objects
    assert max(len(step["turns"]) for step in steps) == 2
    many = bulls(f"{command} --count 3 --reveal").out
    assert bulls("analyze --parse -", typed=many).out.count("secret: ") == 3


def test_a_seed_keeps_its_puzzle(bulls):
    assert bulls("challenge puzzle --seed 1 --reveal").lines[2:-1] == [
        "# stars: 2",
        "secret: 6813",
        "8021 0 2",
        "0468 0 2",
        "6923 2 0",
        "3784 0 2",
    ]


def test_rules_without_such_puzzles(bulls):
    assert "no 3-star puzzle" in bulls("challenge puzzle --rules 1x5 --stars 3", status=1).err
    assert "secrets" in bulls("challenge puzzle --rules 8x8", status=2).err


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, _):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_the_page_to_print(bulls):
    command = "challenge puzzle --format html --count 4 --seed 1 --rules 3x4"
    usual = Page(bulls(f"{command} --reveal").out)
    assert "Puzzle 4" in usual.text and "Worked answers" in usual.text
    assert "Worked answers" not in bulls(command).out
    odd = Page(bulls(f"{command} --reveal --alphabet WXYZ").out)
    assert odd.tags == usual.tags and "Z" in odd.text.partition("Puzzle 1")[2]
    assert "Énigme 1" in Page(bulls(f"{command} --lang fr --ascii").out).text


def hinted(bulls, *source, typed=None):
    return [
        move["hinted"] for move in bulls("analyze --json", *source, typed=typed).object["moves"]
    ]


def test_helped_moves_are_flagged_and_survive_an_export(bulls):
    bulls("play --secret 4271", typed="1234\n:hint\n:nudge\n5689\n:check\n", status=3)
    bulls("play --resume", typed="1230\n4271\n")
    assert hinted(bulls) == [False, True, True, False]
    with bulls.terminal("analyze") as screen:
        screen.expect("mistake +")
        screen.expect("had help")
    exported = bulls("archive export").out
    assert hinted(bulls, "-", typed=exported) == [False, True, True, False]
    bulls.env["BULLS_HOME"] += "2"
    bulls("archive import -", typed=exported)
    assert bulls("archive export").out == exported


def test_help_on_turns_unknown(bulls):
    turns = "1234 1 2\n4271 4 0\n"
    assert hinted(bulls, "-", typed=turns) == [False, False]
    assert hinted(bulls, "-", typed=f"hints: 1\n{turns}") == [None, None]
    assert hinted(bulls, "-", typed=f"hints: 2\nhelped: 0,2\n{turns}") == [None, True]
    assert "helped" in bulls("analyze -", typed=f"# bulls game 1\nhelped: x\n{turns}", status=2).err


GAME = "1234 1 2\n5689 0 0\n5689 0 0\n1230 1 1\n4271 4 0\n"


def test_explanations(bulls):
    moves = bulls("analyze --explain --json -", typed=GAME).object["moves"]
    assert moves[0]["faults"] == [] and moves[0]["split"]["1,2"] == 216
    for move in moves:
        assert sum(move["split"].values()) == sum(move["best_split"].values()) == move["before"]
        assert move["split"][f"{move['bulls']},{move['cows']}"] == move["after"]
        assert list(move["would_have"]) == list(map(str, move.get("contradicts", [])))
    assert moves[1]["faults"] == ["uneven-split"] and moves[1]["would_have"] == {"1": "0,0"}
    assert moves[2]["faults"] == ["no-information", "ignored-clue", "settled-symbols"]
    one = bulls("analyze --explain --turn 2 --json -", typed=GAME).object["moves"]
    assert ["split" in move for move in one] == [False, True, False, False, False]
    assert "no turn 9" in bulls("analyze --explain --turn 9 --json -", typed=GAME).err


@pytest.mark.parametrize("turn", ["1111 0 0", "rules: mastermind\n1___ 0 0"])
def test_a_guess_that_is_no_legal_secret_ignored_no_clue(bulls, turn):
    with bulls.terminal("analyze --explain", bulls.write("game", turn)) as screen:
        assert "ignored" not in screen.expect("more evenly")
        assert screen.finish() == 0


@pytest.mark.parametrize("options", ["", "--lang fr"])
def test_an_explanation_on_a_terminal(bulls, options):
    with bulls.terminal(
        f"analyze --explain --turn 3 {options}", bulls.write("game", GAME)
    ) as screen:
        screen.expect("5, 6, 8 et 9." if options else "already settled: 5, 6, 8 and 9.")
        screen.expect("0,0 72 ▇")
        assert screen.finish() == 0


def test_why_and_the_coach(bulls):
    typed = ":why\n1234\n5689\n:why\n4271\n"
    refusal, first, second, why, _ = bulls("play --secret 4271 --coach --json", typed=typed).objects
    assert "error" in refusal
    assert (first["grade"], second["grade"], second["best"]) == ("best", "mistake", "1305")
    assert (why["turn"], why["best"], why["split"]["0,0"]) == (2, "1305", 72)
    assert hinted(bulls) == [True] * 3 and "hints: 4" in bulls("archive export").out
    plain = bulls("play --secret 4271 --coach", typed="1234\n", status=3)
    assert plain.lines == ["1 2"] and "best" in plain.err
    large = bulls("play --coach --rules 8x12 --json", typed="00000000\n", status=3).object
    assert (large["grade"], large["exact"]) == ("blunder", False)


def test_the_trend_compares_like_with_like(bulls):
    silly = "1234\n" * 20
    for typed in ["1234\n4271\n", f"{silly}4271\n", "1234\n4271\n", ":hint\n4271\n"]:
        bulls("play --secret 4271", typed=typed)
    bulls("play --secret 4271", typed="1234\n:giveup\n", status=1)
    bulls("play --secret 4271 --easy", typed="4271\n")
    bulls("play --secret 1111 --rules 4x3", typed="1111\n")
    with bulls.terminal("analyze --all") as screen:
        assert screen.finish() == 0
    trends = dict(part.split(")", 1) for part in screen.text.split("Trend of your loss (")[1:])
    assert list(trends) == ["4x3, normal", "bulls, normal", "bulls, easy"]
    rows = [line.split() for line in trends["bulls, normal"].splitlines() if "▇" in line]
    assert [row[0] for row in rows] == ["1", "2", "3"] and rows[1][2].endswith(">")
    assert "perfect play" not in screen.text
