"""Facts, nudges, checks and puzzles."""

import json
import re
from html.parser import HTMLParser

import pytest
from harness import reply

TURNS = "1234=1,2 5689=0,0 1230=1,1"
REASONS = [
    "nothing",
    "no-bulls",
    "no-cows",
    "count",
    "compare",
    "cover",
    "only-place",
    "only-symbol",
    "suppose",
]


def fact(name, symbol, position=None):
    return {"fact": name, "symbol": symbol, "position": position}


def test_facts(bulls):
    assert bulls(f"solve facts {TURNS}").rows == [
        *(["absent", digit, "-", "2", "nothing"] for digit in "5689"),
        ["present", "4", "-", "3", "cover"],
        ["present", "7", "-", "3", "cover"],
        ["absent", "0", "-", "1", "cover"],
        ["not-at", "4", "4", "1,3", "compare"],
    ]
    steps = bulls(f"solve facts {TURNS} --json").objects
    argument = {"turns": [1, 3], "fewest": True, "reason": "compare", "uses": []}
    assert steps[-1] == fact("not-at", "4", 4) | argument
    assert [step["uses"] for step in steps[3:7]] == [[], [1, 2, 3, 4], [1, 2, 3, 4], [6]]
    assert bulls("solve facts").out == ""
    assert bulls("solve facts --rules 4x10-nozero").rows == [
        ["not-at", "0", "1", "-", "only-symbol"]
    ]
    assert "no secret fits" in bulls("solve facts 1234=0,0 5689=0,0", status=1).err


@pytest.mark.parametrize(
    "options, sentence",
    [
        (TURNS, "Turn 2 has none of the secret's symbols, so 5, 6, 8 and 9 are absent."),
        (TURNS, "Turns 1 and 3 differ only in position 4, and have 1 and 1 bulls, and 0 is absent"),
        (TURNS, "so 4 is not in position 4."),
        (f"{TURNS} --lang fr", "sont absents. À l'ordre près, le tour 1 est le tour 3 avec 4"),
        (
            "--rules mastermind rryy=0,0",
            "Turn 1 has none of the secret's symbols, so red and yellow are absent.",
        ),
    ],
)
def test_facts_in_plain_words(bulls, options, sentence):
    with bulls.terminal(f"solve facts {options}") as screen:
        screen.expect(sentence)
        assert screen.finish() == 0


def test_a_terminal_gets_the_easiest_fact_first_and_long_chains_on_request(bulls):
    def page(line):
        with bulls.terminal(f"solve facts {line}") as screen:
            assert screen.finish() == 0
        return " ".join(screen.text.split())

    turns = "6574=1,0 2394=2,1 2134=1,1"
    assert page(turns).split(". ")[0].endswith("so 1 is absent and 9 is present")
    assert "6 is absent." in page(turns) and "6 is not in position 2" not in page(turns)
    assert bulls(f"solve facts {turns} --explain").out == bulls(f"solve facts {turns}").out
    pegs = "--rules mastermind 4116=0,1 2263=1,1 6341=0,2"
    assert "Trying each case" in page(pegs) and "--explain" in page(pegs)
    assert "Trying each case" not in page(f"{pegs} --explain")
    assert "Suppose that yellow is in position 4." in page(f"{pegs} --explain")


@pytest.mark.parametrize(
    "turns, sentence",
    [
        ("6612=0,3", "Turn 1 (with white twice) has exactly 3 of the secret's symbols, so white"),
        ("1112=2,0", "Turn 1 (with red 3 times) has exactly 2 of the secret's symbols, so red"),
        ("--free-guesses 12__=0,2", "Turn 1 (with 2 empty holes) has exactly 2 of the secret's"),
    ],
)
def test_a_count_says_what_was_played_more_than_once(bulls, turns, sentence):
    with bulls.terminal(f"solve facts --rules mastermind {turns}") as screen:
        screen.expect(sentence)


def test_nudges_follow_the_notebook_and_count_as_hints(bulls):
    typed = ":nudge\n1234\n5689\n1230\n:nudge\n:mark 0\n:nudge\n:board\n"
    lines = bulls("play --secret 4271", typed=typed, status=3).lines
    nothing, first, second, board = (json.loads(lines[i]) for i in (0, 4, 6, 7))
    assert nothing["fact"] is None
    assert (first["fact"], first["symbol"], first["turns"]) == ("absent", "0", [1, 3])
    assert (second["fact"], second["symbol"], second["reason"]) == ("present", "4", "compare")
    assert board["hints"] == 3


def test_asking_again_goes_deeper_and_is_one_hint(bulls):
    bulls("play --secret 4271", typed="1234\n5689\n1230\n", status=3)
    with bulls.terminal("play --resume") as screen:
        screen.answer("guess 4>", ":nudge\r")
        screen.expect("Look at turns 1 and 3. Ask again for more, at no cost.")
        screen.answer("guess 4>", ":nudge\r")
        screen.expect("turn 1 is turn 3 with 4 instead of 0")
        assert "absent" not in screen.expect("What follows?")
        screen.answer("guess 4>", ":nudge\r")
        screen.expect("so 0 is absent and 4 is present.")
    typed = ":board\n0567\n:nudge\n:nudge\n:board\n"
    replies = bulls("play --resume --json", typed=typed, status=3).objects
    assert (replies[0]["hints"], replies[-1]["hints"]) == (1, 3)


def test_a_nudge_gives_all_of_one_argument_and_then_moves_on(bulls):
    bulls("play --secret 4271", typed="1427\n", status=3)
    with bulls.terminal("play --resume") as screen:
        for words in [
            "Look at turn 1.",
            "Turn 1 has no bulls. What follows?",
            "so 1 is not in position 1, 4 is not in position 2, 2 is not in position 3 and 7",
            "Your notebook and the earlier nudges hold all that is certain.",
        ]:
            screen.answer("guess 2>", ":nudge\r")
            screen.expect(words)
    assert bulls("play --resume", typed=":board\n", status=3).object["hints"] == 1


def test_a_nudge_in_wordle_leads_towards_the_word(bulls):
    with bulls.terminal("play --rules wordle --secret bosom") as screen:
        for turn, line, words in [
            (1, "crane", "338 possible"),
            (2, ":nudge", "Nothing more follows yet."),
            (2, "moist", "1 possible"),
            (3, ":nudge", "Think of the words that still fit."),
            (3, ":nudge", "Which letter can be in position 1?"),
            (3, ":nudge", "b is in position 1."),
        ]:
            screen.answer(f"guess {turn}>", f"{line}\r")
            screen.expect(words)


@pytest.mark.parametrize(
    "rules, secret, guesses",
    [
        # The first turn has no bulls, which anyone can see.
        ("bulls", "4271", "1427 4721"),
        ("bulls", "4271", "8143 5609 2567"),
        ("wordle", "bosom", "crane moist"),
    ],
)
def test_a_nudge_does_not_state_the_obvious(bulls, rules, secret, guesses):
    typed = "\n".join([*guesses.split(), ":nudge", ":nudge"])
    *_, first, second = bulls(
        f"play --rules {rules} --secret {secret} --json", typed=typed, status=3
    ).objects
    assert first["reason"] not in ("no-bulls", "colour") and holds(first, secret)
    assert second != first


def ask(game, line):
    return json.loads(reply(game, line))


def is_noted(notes, step):
    if step["fact"] in ("absent", "present"):
        return step["symbol"] in notes[step["fact"]]
    cell = notes["cells"][step["position"] - 1][int(step["symbol"])]
    return step["symbol"] in notes["absent"] or cell == ("?" if step["fact"] == "at" else "x")


def holds(step, secret):
    if step["position"] is None:
        return (step["symbol"] in secret) == (step["fact"] == "present")
    return (secret[step["position"] - 1] == step["symbol"]) == (step["fact"] == "at")


@pytest.mark.parametrize("guesses", ["1234 5689 1230", "0123 1456 7281 4257", "2417 7124 1742"])
def test_a_nudge_is_true_and_never_in_the_notebook(bulls, guesses):
    with bulls.start("play --secret 4271 --json") as game:
        for guess in guesses.split():
            reply(game, guess)
        given = []
        while (step := ask(game, ":nudge"))["fact"]:
            assert holds(step, "4271") and step["reason"] in REASONS
            assert not is_noted(ask(game, ":notes"), step) and step not in given
            given.append(step)
            note = f":cell {step['position']}" if step["position"] else ":mark"
            assert any(is_noted(ask(game, f"{note} {step['symbol']}"), step) for _ in range(4))
        assert given and not step["cut_short"]
        assert ask(game, ":check") == {"wrong": [], "unproved": []}
        game.kill()


@pytest.mark.parametrize("turns", [TURNS, "8021=0,2 0468=0,2 6923=2,0 3784=0,2"])
def test_turns_and_uses_prove_each_fact(bulls, turns):
    steps = bulls(f"solve facts {turns} --json").objects
    for number, step in enumerate(steps, start=1):
        assert step["reason"] in REASONS and all(1 <= used < number for used in step["uses"])
        secrets = bulls("solve list", *(turns.split()[turn - 1] for turn in step["turns"])).lines
        # For each secret that would refute the fact, the earlier steps that rule it out.
        refuters = [
            {used for used in step["uses"] if not holds(steps[used - 1], secret)}
            for secret in secrets
            if not holds(step, secret)
        ]
        assert all(refuters)
        assert all({used} in refuters for used in step["uses"])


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


@pytest.mark.parametrize(
    "options",
    ["", "--stars 2", "--rules 3x4 --alphabet WXYZ", "--rules 3x3 --palette red,black,white"],
)
def test_a_page_can_be_made_again_from_what_is_said(bulls, options):
    made = bulls(f"challenge puzzle --format html --count 3 {options}")
    page = Page(made.out).text
    command = re.search(r"bulls (challenge puzzle .*--seed \d+.*) --reveal", made.err)[1]
    assert Page(bulls(f"{command} --format html").out).text == page
    assert "Key:" not in page


def test_a_page_with_answers_has_a_short_key(bulls):
    command = "challenge puzzle --count 3 --seed 1 --reveal"
    secrets = [puzzle["secret"] for puzzle in bulls(f"{command} --json").objects]
    key = re.search("Key: (.*)", Page(bulls(f"{command} --format html").out).text)[1]
    assert key.split() == ["1.", secrets[0], "2.", secrets[1], "3.", secrets[2]]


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
    with bulls.terminal("analyze --explain --free-guesses", bulls.write("game", turn)) as screen:
        assert "ignored" not in screen.expect("more evenly")
        assert screen.finish() == 0


@pytest.mark.parametrize("options", ["", "--lang fr"])
def test_an_explanation_on_a_terminal(bulls, options):
    with bulls.terminal(
        f"analyze --explain --turn 3 {options}", bulls.write("game", GAME)
    ) as screen:
        screen.expect("5, 6, 8 et 9." if options else "already settled: 5, 6, 8 and 9.")
        screen.expect("rien 72 ▇" if options else "nothing 72 ▇")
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
