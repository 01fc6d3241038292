"""Text that could be read in a wrong way is read rightly or refused."""

import re

import pytest

WORDLE = "--rules words5 --answers colours --words list"
GREYS = ["BBBBB", "XXXXX", "WWWWW", "-----", "_____", "bbbbb", "⬛⬛⬛⬛⬛", "⬜⬜⬜⬜⬜"]


@pytest.fixture
def words(bulls):
    bulls.write("list", "moist crane blank total storm means")
    return bulls


@pytest.mark.parametrize("grey", GREYS)
@pytest.mark.parametrize("game", [WORDLE, "--rules words5 --words list --easy"])
def test_a_row_of_one_mark_is_all_grey_under_colours(words, game, grey):
    def left(line, *more, **options):
        return words(f"{line} {game} --json", *more, **options).objects[-1]["candidates"]

    assert left("solve", f"moist={grey}") == left("solve batch", typed=f"moist={grey}\n") == 2
    assert left("solve bot", typed=f"moist={grey}\n", status=3) == 2
    for text in [f"moist {grey}", f"# bulls game 1\nmoist {grey}", f"guess,answer\nmoist,{grey}"]:
        assert left("solve --from -", typed=text) == 2
    assert left("solve --from -", "--pattern", "{guess}: {answer}", typed=f"moist: {grey}") == 2


@pytest.mark.parametrize("answer", ["1,2", "BB", "BBWW.", "BB...", "+++++", "GY", "🐂🐄", "zz"])
def test_any_other_answer_is_refused_with_an_example_in_colours(words, answer):
    said = words(f"solve {WORDLE} storm={answer}", status=2).err
    assert "GYY.." in said and "as in 1,2" not in said


def test_counts_stand_for_colours_only_where_they_leave_no_doubt(words):
    assert words(f"solve list {WORDLE} moist=0,0").lines == ["blank", "crane"]
    parsed = words(f"analyze --parse {WORDLE}", typed="means 2 0\ncrane 5 0\n", status=2)
    assert "colours" in parsed.err
    assert "means 2 1 .YGG." in words(f"analyze --parse {WORDLE}", typed="means 2 1\ncrane 5 0").out


def test_prompts_give_their_examples_in_colours(words):
    assert "=GYY.." in words(f"solve list {WORDLE} moist", status=2).err
    with words.terminal(f"solve bot {WORDLE}") as screen:
        screen.answer("left)>", ":help\r")
        screen.expect(":edit 2 GYY..")
    assert "such as GYY.." in screen.text and "1,2" not in screen.text


@pytest.mark.parametrize("marks", ["B", "BB", "bb..", "B B", "BB--", "BBBB"])
def test_b_alone_is_refused_in_french(bulls, marks):
    game = "--rules mastermind --json"
    bulls_counted = marks.lower().count("b")
    right = bulls(f"solve list {game} 1123={bulls_counted},0").out
    assert bulls(f"solve list {game}", f"1123={marks}").out == right
    assert "blanc" in bulls(f"solve list {game} --lang fr", f"1123={marks}", status=2).err
    for line, text in [("analyze", f"1123 {marks}"), ("solve bot", f"1123={marks}")]:
        assert "blanc" in bulls(f"{line} {game} --lang fr", typed=text + "\n", status=2).err


@pytest.mark.parametrize("answer", ["BBW", "2 1 BBC", "2B1W", "2N1B", "XXO"])
def test_b_beside_another_mark_or_a_count_is_read_in_french(bulls, answer):
    line = "solve list --rules mastermind --lang fr"
    assert bulls(line, f"1123={answer}").out == bulls(line, "1123=2,1").out


def games_in(user, text, *flags):
    parsed = user("analyze --parse", *flags, typed=text).out
    return [
        [line for line in game.splitlines()[1:] if ":" not in line]
        for game in parsed.split("# bulls game")[1:]
    ]


@pytest.mark.parametrize("name", ["Total", "mean", "Sum", "Moyenne"])
def test_a_player_may_have_the_name_of_a_footer(bulls, name):
    rows = f"player,guess,bulls,cows\nAnn,1234,1,2\n{name},5678,0,1\n"
    for footer in ["", "Total,,1,3", "Mean,,0.5,1.5", "Sum,6912,9,3", "Total:,2,1,3,4"]:
        assert games_in(bulls, rows + footer) == [["1234 1 2"], ["5678 0 1"]]


def test_a_guess_may_be_the_name_of_a_footer(words):
    rows = "guess,bulls,cows\ntotal,0,1\nmoist,0,0\n"
    for footer in ["", "Total,,", "total,7,9", "Average,0,0.5"]:
        read = games_in(words, rows + footer, "--rules", "words5", "--words", "list")
        assert read == [["total 0 1", "moist 0 0"]]


EXAMPLE = "--pattern 'tried {guess}, got {answer}'"


@pytest.mark.parametrize(
    "text",
    [
        '{"guess":{"0":"1234","1":"5689"},"bulls":{"0":1,"1":0},"cows":{"0":2,"1":0}}',
        "Is it 1234? maybe: 1 2\nIs it 5689? never: 0 0",
        "1122 0 1",
        "1234 3 1",
        "nothing here",
    ],
)
def test_a_refusal_gives_one_fixed_pattern_and_no_flag_that_nothing_confirms(bulls, text):
    said = bulls("analyze", typed=text, status=2).err.strip()
    assert said.endswith(EXAMPLE) and re.findall(r"--\w+", said) == ["--pattern"] * 2


def test_a_refusal_names_a_flag_that_a_win_or_a_secret_confirms(bulls):
    for text in ["1122 0 1\n3415 4 0", "secret: 3415\n1122 0 1"]:
        said = bulls("analyze", typed=text, status=2).err
        assert "--rules mastermind" in said and EXAMPLE in said
    contradiction = "1234 2 0\n1256 2 0\n1278 0 2\n"
    assert "--counts" not in bulls("analyze", typed=contradiction, status=1).err


@pytest.mark.parametrize(
    "kind, field, answers",
    [
        ("bulls", "{answer}", ["1", "0", "2", "4"]),
        ("bulls", "{bulls}", ["1", "0", "2", "4"]),
        ("total", "{answer}", ["3", "0", "4", "win"]),
        ("total", "{present}", ["3", "0", "4"]),
        ("colours", "{answer}", ["YG.Y", "....", "GGYY", "GGGG"]),
    ],
)
def test_a_pattern_reads_every_kind_of_answer(bulls, kind, field, answers):
    turns = list(zip(["1234", "5689", "4217", "4271"], answers, strict=False))
    log = "".join(f"tried {guess}, in place: {answer}, 9 to go\n" for guess, answer in turns)
    (rows,) = games_in(
        bulls, log, "--answers", kind, "--pattern", "tried {guess}, in place: " + field
    )
    assert [(row.split()[0], row.split()[-1]) for row in rows] == turns


@pytest.mark.parametrize(
    "line, field",
    [
        ("tried 568: 0/1", "{guess}"),
        ("tried 5 6 8: 0/1", "{guess}"),
        ("tried : 0/1", "{guess}"),
        ("tried 5678: 7/1", "{bulls}"),
        ("tried 5678: ?/1", "{bulls}"),
        ("tried 5678: 0/l", "{cows}"),
        ("tried 5678: 0/", "{cows}"),
    ],
)
def test_a_line_that_fits_a_pattern_but_for_one_field_is_an_error(bulls, line, field):
    flags = ["--pattern", "tried {guess}: {bulls}/{cows}"]
    log = "Ann tried hard\ntried 1234: 1/2\n"
    assert games_in(bulls, log, *flags) == [["1234 1 2"]]
    said = bulls("analyze", *flags, typed=log + line, status=2).err
    assert "line 3" in said and field in said


@pytest.mark.parametrize("start", ["-> ", "--> ", "- ", "-x ", "--- ", "[", "[a,b] "])
def test_a_pattern_may_start_with_anything(bulls, start):
    end = "]" if "[" in start else ""
    pattern = start + "{guess} {bulls}/{cows}" + end
    assert games_in(bulls, f"{start}1234 1/2{end}", "--pattern", pattern) == [["1234 1 2"]]
    assert "--pattern needs a value" in bulls("analyze --pattern --json", status=2).err
