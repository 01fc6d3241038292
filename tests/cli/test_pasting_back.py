"""What `analyze` prints gets the same grades when it is read again."""

import json

import pytest
from tmux import Tmux

FORMS = ["", "--header", "--csv", "--json", "--explain"]
HARD = "hard: true\n1234 1 2\n1325 1 1\n"
PEGS = "rules: mastermind\n1234 0 2\n2356 1 1\n"


def without_terms(printed):
    """As release 1.2 wrote it."""
    if printed.startswith("{"):
        game = json.loads(printed)
        for record in [game, *game["moves"]]:
            del record["terms"]
        return json.dumps(game)
    return "".join(line.rsplit("\t", 2)[0] + "\n" for line in printed.splitlines())


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "game, flags, terms",
    [
        (HARD, "", "bulls,hard"),
        (PEGS, "--hard --tries 4", "mastermind,hard,tries=4"),
        ("1234 YG.Y\n", "", "bulls,easy,answer=YG.Y"),
        ("123 3\n", "--rules 3x4 --answers total", "3x4/total,answer=3"),
    ],
)
def test_records_carry_their_terms(bulls, form, game, flags, terms):
    first = bulls(f"analyze {flags}", typed=game).rows
    assert first[0][13:] == [terms, "-"]
    printed = bulls(f"analyze {flags} {form}", typed=game).out
    assert bulls("analyze", typed=printed).rows == first


def test_the_terms_come_after_every_older_column(bulls):
    header = bulls("analyze --explain --header", typed=HARD).rows[0]
    assert header[12:] == ["exact", "faults", "terms", "name"]


@pytest.mark.parametrize("form", ["", "--header"])
def test_older_records_are_refused_if_their_counts_do_not_fit(bulls, form):
    pegs = without_terms(bulls(f"analyze {form}", typed=PEGS).out)
    said = bulls("analyze", typed=pegs, status=2).err
    assert "1296" in said and "5040" in said and "--rules" in said
    assert bulls("analyze --rules mastermind", typed=pegs).out == bulls("analyze", typed=PEGS).out

    colours = without_terms(bulls(f"analyze {form}", typed="1234 YG.Y").out)
    assert "counts 18 possible secrets" in bulls("analyze", typed=colours, status=2).err


@pytest.mark.parametrize("game", [HARD, "rules: 3x4/bulls\n123 1\n", "rules: words\ncare 4 0"])
def test_older_json_has_all_the_terms_but_the_tries(bulls, game):
    older = without_terms(bulls("analyze --json --time 0.1", typed=game).out)
    first, again = (bulls("analyze --time 0.1", typed=text).rows[0] for text in (game, older))
    assert (again[:8], again[13]) == (first[:8], first[13])


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_title_that_a_narrow_window_broke_keeps_its_terms(bulls, language):
    bulls.write("game", "hard: true\ntries: 4\nrules: mastermind/colours\n1234 .YY.\n2356 YG..\n")
    line = f"clear; bulls analyze game --lang {language}; echo $((6*7))."
    with Tmux(bulls, line, size=(40, 100)) as screen:
        page = screen.expect("42.")
    assert page[0].endswith(",")
    assert (
        bulls("analyze", typed="\n".join(page[: page.index("42.")])).out
        == bulls("analyze game").out
    )


def test_a_board_of_other_rules_is_refused(bulls):
    with bulls.terminal("play --rules 4x9 --secret 3456 --hard --tries 4") as screen:
        screen.answer("guess 1>", "1234\r")
        screen.expect("guess 2>")
    assert "--rules" in bulls("analyze", typed=screen.text, status=2).err
    (row,) = bulls("analyze --rules 4x9 --time 0.01", typed=screen.text).rows
    assert row[13] == "4x9,hard,tries=4"


def test_json_with_short_codes_and_no_counts_is_read_back(bulls):
    first = bulls("analyze --json --rules 2x5 --answers total", typed="12 1\n34 0\n").out
    assert bulls("analyze --json", typed=first).out == first


def test_a_title_keeps_the_commas_of_a_name(bulls):
    code = bulls("challenge new 4271").out.strip()
    result = bulls(f"challenge play {code} --name Lee,J --json", typed="4271\n").object["result"]
    with bulls.terminal(f"analyze {result}") as screen:
        screen.expect("tries): Lee,J")


@pytest.mark.parametrize("written, read", [("en", "fr"), ("fr", "en")])
@pytest.mark.parametrize(
    "flags, turns, title",
    [
        ("--rules wordle --words en", "crane stair", "(Wordle, English, normal, 6 tries)"),
        ("--rules wordle --words fr --easy", "table porte", "(Wordle, French, easy)"),
        ("--rules words3 --words en --answers total", "cat dog", "(words3, total only, English,"),
        ("--rules words3 --words list", "cat dog", "(words3, word list "),
        ("--rules 3x4 --answers bulls", "112 123", "(3x4, bulls only, normal"),
    ],
)
def test_a_title_in_words_names_its_list_in_any_language(bulls, written, read, flags, turns, title):
    bulls.write("list", "cat dog cot cod")
    bulls(f"play {flags} --secret {turns.split()[-1]}", typed=turns.replace(" ", "\n"))
    with bulls.terminal(f"analyze --time 0.1 --lang {written}") as screen:
        screen.finish()
    assert "@" not in screen.text and bulls("archive games").rows[0][0][:8] not in screen.text
    assert written == "fr" or title in " ".join(screen.text.split())
    first, again = (
        [row[1:7] + row[13:] for row in bulls(line, typed=text).rows]
        for line, text in [
            (f"analyze --time 0.1 --game {bulls('archive games').rows[0][0]}", ""),
            (f"analyze --time 0.1 --lang {read}", screen.text),
        ]
    )
    assert again == first
