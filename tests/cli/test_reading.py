"""Games as other programs and people write them."""

import csv

import pytest
from harness import DATA

LOGS = DATA / "logs"
with (LOGS / "expected.tsv").open() as table:
    EXPECTED = list(csv.DictReader(table, delimiter="\t"))


def turns_in(parsed):
    rows = [line.split() for line in parsed.lines if line[0] != "#" and ":" not in line]
    return " ".join(f"{guess}={bulls},{cows}" for guess, bulls, cows, *_ in rows)


@pytest.mark.parametrize("row", EXPECTED, ids=lambda row: row["file"])
def test_a_log_gives_its_turns_or_names_the_way_out(bulls, row):
    options = row["options"].removeprefix("-") and row["options"]
    refused = row["turns"] == "refused"
    parsed = bulls(f"analyze --parse {options}", LOGS / row["file"], status=2 if refused else 0)
    assert turns_in(parsed) == ("" if refused else row["turns"])
    mention = row["standard error mentions"]
    assert parsed.err == "" if mention == "-" else mention in parsed.err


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
