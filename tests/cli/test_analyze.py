import json
import re

import pytest
from harness import DATA

GAMES = DATA / "games"


def test_columns_and_json_agree_and_add_up(bulls):
    rows = bulls("analyze", GAMES / "plain.txt").rows
    # Luck is 26274 / 5040 - 1 - 804 / 216.
    assert " ".join(rows[0]) == "1 1 1234 1 2 5040 216 4824 1234 0.0000 0.4909 best true bulls -"
    game = bulls("analyze --json", typed=(GAMES / "excel.csv").read_bytes()).object
    assert (game["game"], game["rules"], game["par"], game["guesses"]) == (1, "bulls", 5.2131, 5)
    assert game["par"] + game["loss"] - game["luck"] == pytest.approx(5, abs=2e-4)
    assert [f"{move['loss']:.4f}" for move in game["moves"]] == [row[9] for row in rows]
    # As the secret, 4270 would have given 1,1 on turn 1 and 0,4 on turn 3.
    assert [move.get("contradicts") for move in game["moves"]] == [None, [1], [1], [1, 3], None]


@pytest.mark.parametrize(
    "name, status, said",
    [
        ("impossible-answer", 2, "line 2: the answer 3 bulls and 1 cow cannot occur"),
        ("lone-b", 2, "line 1: the answer is ambiguous"),
        ("long-guess", 2, "line 2: '56890' has 5 symbols, not 4"),
        ("missing-answer", 2, "line 2: 5689 has no answer"),
        ("wrong-for-secret", 2, "line 2: the secret gives 1 bull and 2 cows"),
        ("newer-format", 2, "line 1: game format '99' was written by a newer version"),
        ("no-game", 2, "no turns found"),
        ("contradiction", 1, "removing turn 3 would restore one"),
    ],
)
def test_refusals_name_file_line_and_cause(bulls, name, status, said):
    for command in ("analyze", "solve --from"):
        refusal = bulls(command, GAMES / f"refused/{name}.txt", status=status)
        assert f"{name}.txt" in refusal.err and said in refusal.err and refusal.out == ""


def test_saved_games_and_the_output_of_play(bulls):
    bulls("analyze", status=2)
    played = bulls("play --json --easy --secret 4271", typed=":hint\n1234\nx\n:board\n4271\n")
    analysis = bulls("analyze").out
    assert bulls("analyze", typed=played.out).out == analysis
    assert analysis.split("\t")[6] == "18"
    bulls("play --rules mastermind --secret 1123", typed="1122\n:giveup\n", status=1)
    assert bulls("analyze --game", analysis[:5]).out == analysis
    assert [game["guesses"] for game in bulls("analyze --all --json").objects] == [2, 1]
    assert "no turns" in bulls("analyze", typed="", status=2).err


def test_games_are_numbered_across_files(bulls):
    twice = bulls("analyze --json", GAMES / "signs.txt", GAMES / "emoji.txt")
    assert [game["game"] for game in twice.objects] == [1, 2]


def test_large_rules_get_a_marked_estimate(bulls):
    rows = bulls("analyze --rules 7x7 --time 0.2", typed="secret: 1234567\n1111111\n1234567\n").rows
    assert rows[0][11:] == ["blunder", "false", "7x7", "-"]


def test_text_from_a_file_cannot_break_a_line_or_reach_the_terminal(bulls):
    text = "id: A\tb\x1b[2J\u2028\x9b\nodd\x1b: x\n1234 4 0\n"
    for options in ("", "--json"):
        result = bulls(f"analyze {options}", typed=text)
        assert (
            len(result.lines) == 1
            and result.out.isascii()
            and "\x1b" not in result.out + result.err
        )
    assert json.loads(result.out)["game"].startswith("A\tb")
    assert len(bulls("analyze", typed=text).rows[0]) == 15


def test_a_summary_compares_two_bots(bulls):
    for name, options in [("best", ""), ("first", "--strategy first")]:
        bot = f"bulls solve bot --reuse --rules 3x6 {options}"
        bulls(f"solve referee --rules 3x6 --reuse --save {name} -- {bot}")
    best, first = bulls("analyze --summary --json best first").objects
    assert (best["source"], best["games"], best["won"], best["margin"]) == ("best", 216, 216, 0)
    assert first["estimate"] == first["mean"] and first["luck"] == 0 and "versus" not in best
    assert abs(first["versus"]["difference"] - first["loss"]) < 2e-4
    assert abs(sum(first["loss_by_turn"]) - first["loss"]) < 1e-3
    assert sum(best["grades"].values()) == best["grades"]["best"] == round(216 * best["mean"])
    with bulls.terminal("analyze --summary best first") as screen:
        screen.expect("best is better than first by")
    for games in ["1234 1 2\n", "1234 4 0\nrules: mastermind\n1234 4 0\n"]:
        assert bulls("analyze --summary -", typed=games).rows[0][-2:] == ["-", "-"]


@pytest.mark.parametrize("guess", ["01234567", "jihgfedc"])
def test_a_sample_finds_no_loss_between_guesses_that_differ_only_by_names(bulls, guess):
    (move,) = bulls("analyze --rules 8x20-distinct --time 60 --json", typed=f"{guess} 8 0").object[
        "moves"
    ]
    assert (move["best"], move["loss"], move["grade"]) == (guess, 0, "best")


def test_the_charts_of_two_bots_have_one_scale(bulls):
    bulls.write("near", "1234 1 2\n5689 0 0\n")
    bulls.write("far", "1234 1 2\n1234 1 2\n")
    with bulls.terminal("analyze --summary near far") as screen:
        screen.finish()
    bars = dict(re.findall(r"^ +2 +([\d.]+) +(▇+)$", screen.text, re.M))
    assert {loss: len(bar) for loss, bar in bars.items()} == {"0.431": 18, "1.000": 40}


def test_the_costliest_positions_are_summed_over_the_games(bulls):
    twice = "1234 1 2\n5689 0 0\n"
    others = ["1234 1 2\n1234 1 2\n", "1234 0 1\n5678 0 2\n", "rules: mastermind\n1111 0 0\n"]
    games = [bulls.write(f"game{n}", text) for n, text in enumerate([twice, twice, twice, *others])]
    assert bulls("analyze --top 3 --header", *games).rows == [
        ["turns", "guess", "best", "games", "loss"],
        ["1234=1,2", "5689", "1305", "3", "1.2917"],
        ["1234=1,2", "1234", "1305", "1", "1.0000"],
        ["-", "1111", "1123", "1", "0.5347"],
    ]
    every = bulls("analyze --top 99 --json", *games).objects
    assert (every[0]["turns"], every[2]["turns"], every[2]["terms"]) == (
        ["1234=1,2"],
        [],
        "mastermind",
    )
    moves = bulls("analyze --json", *games).objects
    assert sum(row["loss"] for row in every) == pytest.approx(
        sum(game["loss"] for game in moves), abs=1e-3
    )
    assert bulls("analyze --top 1 --csv", *games).lines[1].startswith('"1234=1,2",5689')
    assert "--summary" in bulls("analyze --top 1 --summary", *games, status=2).err


def test_the_costliest_positions_fit_a_terminal(bulls):
    guesses = "1234 1243 1324 1342 1423 1432 2134 2143 2314 2341 2341"
    bulls("play --secret 4271", typed=guesses.replace(" ", "\n") + "\n4271\n")
    with bulls.terminal("analyze --all --top 20") as screen:
        screen.expect("loss games guess better after")
        screen.finish()
    assert "2314=0,3" in screen.text and max(map(len, screen.text.splitlines())) <= 80


def test_copies_of_a_game_that_is_not_proved_get_the_same_estimates(bulls):
    game = "# bulls game 1\nrules: 5x9\nsecret: 98765\n11223\n34456\n98765\n"
    first, *others = bulls("analyze --json --time 0.1", typed=game * 4).objects
    assert not first["exact"] and {other["par"] for other in others} == {first["par"]}
    assert all(
        [move["loss"] for move in other["moves"]] == [move["loss"] for move in first["moves"]]
        for other in others
    )


@pytest.mark.parametrize("rules", ["2x10", "2x10-nozero"])
@pytest.mark.parametrize("options", ["", "--tries 4", "--hard"])
def test_an_opening_is_graded_alike_alone_and_among_other_games(bulls, rules, options):
    line = f"analyze --json --rules {rules} {options}"
    openings = ["12", "10", "45", "01", "11", "00", "55"]
    games = [f"# bulls game 1\nsecret: 32\n{opening}\n" for opening in openings]
    together = [
        game["moves"][0] | {"game": 1} for game in bulls(line, typed="".join(games)).objects
    ]
    assert together == [bulls(line, typed=game).object["moves"][0] for game in games]
