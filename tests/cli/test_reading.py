"""Games as other programs and people write them."""

import csv
import json
import re
import shlex

import pytest
from harness import DATA


def rows_of(path):
    with path.open() as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


def turns_in(parsed):
    games = [
        [line.split() for line in game.splitlines() if line and ":" not in line]
        for game in parsed.out.split("# bulls game 1")[1:]
    ]
    return " | ".join(" ".join(f"{row[0]}={row[1]},{row[2]}" for row in game) for game in games)


def options_of(row):
    return "" if row["options"] == "-" else row["options"]


@pytest.mark.parametrize("row", rows_of(DATA / "logs/expected.tsv"), ids=lambda row: row["file"])
def test_a_log_gives_its_turns_or_names_the_way_out(bulls, row):
    refused = row["turns"] == "refused"
    parsed = bulls(
        f"analyze --parse {options_of(row)}",
        DATA / "logs" / row["file"],
        status=2 if refused else 0,
    )
    assert turns_in(parsed) == ("" if refused else row["turns"])
    assert row["standard error mentions"] in parsed.err if refused else parsed.err == ""


@pytest.mark.parametrize(
    "row", rows_of(DATA / "doubtful-logs/expected.tsv"), ids=lambda row: row["file"]
)
def test_a_doubtful_log_is_never_misread_and_its_patterns_read_it(bulls, row):
    line, path = f"analyze --parse {options_of(row)}", DATA / "doubtful-logs" / row["file"]
    parsed = bulls(line, path, status={"read": 0, "refused": 2}.get(row["outcome"]))
    if parsed.status == 0 and row["outcome"] != "pattern":
        assert (turns_in(parsed), parsed.err) == (row["turns"], "")
    elif row["outcome"] == "told":
        assert parsed.status == 2 and re.search("--pattern|--counts", parsed.err)
        for way_out in re.findall(r"with (--.*?)(?=, or with|, and 'bulls)", parsed.err):
            bulls(line, *shlex.split(way_out), path)
    if patterns := json.loads(row["patterns"]):
        flags = [word for pattern in patterns for word in ("--pattern", pattern)]
        assert turns_in(bulls(line, *flags, path)) == row["turns"]


def test_no_wording_is_misread(bulls):
    """The texts are model-written. One that is only `told` may be refused."""
    for row in rows_of(DATA / "wordings.tsv"):
        text = json.loads(row["text"])
        parsed = bulls(f"analyze --parse --rules {row['rules']}", typed=text, status=None)
        is_refused = parsed.status == 2 and row["outcome"] == "told"
        assert is_refused or turns_in(parsed) == row["turns"], text


@pytest.mark.parametrize(
    ("opening", "turn", "flags"),
    [
        ("secret: 4271", "{} {} {}", []),
        ("The secret is 4271", "Guess {}: {} bulls, {} cows", []),
        ("<4271>", "{}/{}/{}", ["--pattern", "<{secret}>", "--pattern", "{guess}/{bulls}/{cows}"]),
    ],
)
def test_an_opening_line_that_comes_again_opens_a_game_only_if_turns_follow(
    bulls, opening, turn, flags
):
    def secrets(*rows):
        games = bulls("analyze --parse", *flags, typed="\n".join(rows) + "\n").out
        return [re.findall(r"secret: (\d+)", game) for game in games.split("# bulls game 1")[1:]]

    won = [opening, turn.format(1234, 1, 2), turn.format(4271, 4, 0)]
    miss = turn.format(7589, 0, 1)
    assert secrets(*won, opening, miss) == [["4271"], ["4271"]]
    assert secrets(*won, opening) == [["4271"]]
    assert secrets(*won, opening, opening.replace("4271", "9703"), turn.format(1234, 0, 1)) == [
        ["4271"],
        ["9703"],
    ]
    # Here it did not open the first game, so it closes it.
    assert secrets(*won[1:], opening, miss)[1] == []


@pytest.mark.parametrize("line", ["solve 1122=0,1", "solve list 1122=0,1", "analyze"])
def test_a_guess_of_another_game_names_the_options_that_fit(bulls, line):
    refused = bulls(line, typed="1122 0 1\n3415 4 0\n", status=2)
    assert "--rules mastermind" in refused.err and "--free-guesses" in refused.err
    for flag in ["--rules mastermind", "--free-guesses"]:
        assert bulls(f"{line} {flag}", typed="1122 0 1\n").err == ""


def test_the_bot_takes_a_guess_in_colours_for_a_guess(bulls):
    line = "solve bot --rules mastermind --strategy first"
    played = bulls(line, typed="red red green blue=0,1\n", status=3)
    assert played.lines[1] == bulls("solve --rules mastermind --strategy first 1134=0,1").lines[0]


def test_a_strategy_has_only_plain_answers(bulls):
    strategy = bulls("solve tree --rules 2x3 --strategy first").out.replace("=0,0", "=bagels")
    assert "bagels" in bulls("solve verify -", typed=strategy, status=2).err


@pytest.mark.parametrize("form", ["", "--json", "--explain", "--explain --json", "--parse --json"])
def test_what_analyze_prints_reads_back(bulls, form):
    bulls.write("games", "1234 1 2\n5689 0 0\n4271 4 0\n1234 1 2\n0567 0 1\n")
    turns = turns_in(bulls("analyze --parse games"))
    with bulls.terminal(f"analyze {form} games") as terminal:
        terminal.finish()
    for printed in [bulls(f"analyze {form} games").out, terminal.raw]:
        assert turns_in(bulls("analyze --parse", typed=printed)) == turns


def test_what_is_parsed_reads_back_the_same(bulls):
    bulls("play --easy --secret 4271", typed="1234\n4271\n")
    bulls("play --rules mastermind --secret 1123", typed="31_1\n:giveup\n", status=1)
    export = bulls("archive export").out
    parsed = bulls("analyze --parse", typed=export).out
    assert "\n1234 1 2 YG.Y\n" in parsed
    assert bulls("analyze --parse", typed=parsed).out == parsed
    assert bulls("analyze", typed=parsed).out == bulls("analyze --all").out
    assert bulls("archive import -", typed=parsed).rows == [["0", "2"]]
    assert bulls("analyze --parse --rules 10x36", typed="0123456789 0 1\n").lines[1:] == [
        "rules: 10x36",
        "0123456789 0 1",
    ]


@pytest.mark.parametrize("options", ["", "--easy", "--ascii", "--lang fr", "--rules mastermind"])
def test_a_whole_game_at_the_prompt_can_be_pasted_back(bulls, options):
    with bulls.terminal(f"play --secret 4261 {options}", env={"NO_COLOR": "1"}) as screen:
        for turn, guess in enumerate(["1234", "5612", "4261"], start=1):
            screen.answer(f" {turn}>", f"{guess}\r")
        screen.expect("/N]")
    rules = options if "rules" in options else ""
    pasted = bulls(f"analyze {rules}", typed=screen.text)
    assert [row[1:] for row in pasted.rows] == [row[1:] for row in bulls("analyze --last").rows]
