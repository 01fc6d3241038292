import json
import resource
import subprocess

import pytest
from harness import DATA, ROOT, reply


def test_the_best_guess(bulls):
    advice = bulls("solve --json 5794=0,1 3689=1,1").object
    assert bulls("solve 5794=0,1", "3689=1 bull and 1 cow").lines == [advice["guess"]]
    assert (advice["candidates"], advice["total"], advice["expected"]) == (222, 782, 3.5225)
    assert (advice["strategy"], advice["exact"]) == ("optimal", True)
    assert bulls("solve 1234=1,2 4271=4,0").lines == ["4271"]
    assert bulls("solve --from", DATA / "games/pegs.txt").lines == ["4271"]


def test_contradictions_name_the_turn(bulls):
    assert "turn 3" in bulls("solve 1234=1,2 5689=0,0 5670=3,0", status=1).err
    assert "no strategy" in bulls("solve --rules mastermind --max-guesses 4", status=1).err


def test_list(bulls):
    assert bulls("solve list 0123=2,2").lines == ["0132", "0213", "0321", "1023", "2103", "3120"]
    assert bulls("solve list --count --rules 4x6 --alphabet ABCDEF aabb=0,0").lines == ["256"]


def test_rank(bulls):
    assert bulls("solve rank --top 1").rows == [["0123", "true", "14", "1440", "2.7712", "5.2131"]]
    knuth = bulls("solve rank --rules mastermind --strategy minimax")
    assert len(knuth.rows) == 1296
    assert knuth.rows[0][:4] == ["1122", "true", "13", "256"]


def test_batch_answers_each_line_at_once(bulls):
    with bulls.start("solve batch") as batch:
        assert reply(batch, "") == "0123"
        assert reply(batch, "1234=9,9").startswith("error: ")
        assert reply(batch, "2710=..GG") == bulls("solve 2710=..GG").lines[0]
        assert reply(batch, "1234=1 2 4271=4 0") == "4271"


def test_the_bot_off_a_terminal(bulls):
    assert bulls("solve bot", typed="4 0\n").lines == ["0123"]
    assert "line 2" in bulls("solve bot", typed="0 1\nwhat\n", status=2).err
    assert len(bulls("solve bot", typed="1 2 YG.Y\n", status=3).lines) == 2


def test_the_default_game_is_proved_alike_on_any_threads(bulls):
    trees = {bulls(f"solve tree --no-book --threads {n}").out for n in (1, 3)}
    assert len(trees) == 1
    assert bulls("solve verify - --json", typed=trees.pop()).object["total"] == 26274


def test_a_job_with_one_guess_left_on_the_portable_kernels(bulls):
    script = (
        "bulls solve split --rules 2x2 11=0,0 --max-guesses 2 | xargs -n 1 bulls solve work"
        " | bulls solve merge --summary -"
    )
    assert bulls.shell(script, env={"BULLS_KERNELS": "portable"}).rows[0][:2] == ["1", "1"]


def test_tree_summary(bulls):
    summary = bulls("solve tree --summary --no-book --rules mastermind --json").object
    assert (summary["secrets"], summary["total"], summary["exact"]) == (1296, 5625, True)
    assert sum(int(n) * games for n, games in summary["distribution"].items()) == 5625
    assert bulls("solve tree --summary --width 2 --rules mastermind").rows[0][5] == "false"


def test_what_is_cut_short_says_so(bulls):
    guess = bulls("solve --rules 5x7 --no-book --time 0.05 --json")
    assert guess.object["exact"] is False and "time ran out" in guess.err
    tree = bulls("solve tree --rules 5x7 --no-book --time 0.05", status=3)
    assert bulls("solve verify - --json", typed=tree.out).object["secrets"] == 7**5


@pytest.mark.parametrize("rules", ["super --no-book", "8x8", "10x10-distinct"])
def test_large_rules_get_a_guess_in_bounded_memory(bulls, rules):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))

    advice = bulls(f"solve --rules {rules} --time 0.5 --threads 2 --json", preexec_fn=cap).object
    assert len(set(advice["guess"])) >= 3 and advice["exact"] is False


@pytest.mark.parametrize("options", ["--rules super --strategy most-parts", "--rules 4x6 1122=1,1"])
def test_braces_verify_as_lines_do(bulls, options):
    expected = bulls(f"solve tree {options} --summary").rows[0][:5]
    braces = bulls(f"solve tree {options} --format braces").out
    rules_and_turns = options.replace("--strategy most-parts", "")
    assert bulls(f"solve verify - {rules_and_turns}", typed=braces).rows == [expected]
    assert bulls("solve verify -", typed=bulls(f"solve tree {options}").out).rows == [expected]


def test_a_missing_line_is_a_hole(bulls):
    lines = bulls("solve tree --rules mastermind").lines
    for gone in (2, 40, len(lines) - 1):
        rest = "\n".join(lines[:gone] + lines[gone + 1 :])
        assert "hole" in bulls("solve verify -", typed=rest, status=1).err


def test_graphviz_draws_the_tree(bulls):
    picture = bulls("solve tree --format dot --depth 2").out
    plain = subprocess.run(["dot", "-Tplain"], input=picture, text=True, capture_output=True)
    assert (plain.stdout.count("\nnode "), plain.stderr) == (14, "")
    assert "0,1: 1456 (1440)" in picture and "ANSWER: GUESS" in picture


def test_a_terminal_is_told_when_the_guess_cannot_be_the_secret(bulls):
    for turns, possible in [("1234=1,2", False), ("", True)]:
        assert bulls(f"solve {turns} --json").object["possible"] is possible
        with bulls.terminal(f"solve {turns}") as screen:
            assert ("cannot be the secret" in screen.expect("proved best")) is not possible


def test_a_ranking_starts_with_the_guess_that_the_book_proves_best(bulls):
    whole = bulls("solve rank --rules super --top 1 --time 600")
    assert (whole.rows[0][0], whole.rows[0][5], whole.err) == ("11234", "5.4410", "")
    for options in ["", "--unique"]:
        cut = bulls(f"solve rank --rules super --top 1 --time 5 {options} 11234=0,2")
        assert cut.rows[0][5] == "4.7016" and "cut short" in cut.err


def test_a_unique_ranking_has_a_row_for_each_class(bulls):
    rows = bulls("solve rank --rules mastermind --unique --time 600").rows
    classes = {"1123": "720", "1122": "90", "1234": "360", "1112": "120", "1111": "6"}
    assert rows[0][0] == "1123" and {row[0]: row[6] for row in rows} == classes
    for options in ["0123=0,2", "--hard 0123=1,1", "--rules 3x10-nozero --free-guesses 012=0,1"]:
        line = f"solve rank --strategy entropy --time 600 {options}"
        unique = bulls(f"{line} --unique").rows
        expanded = [row[1:5] for row in unique for _ in range(int(row[6]))]
        assert sorted(expanded) == sorted(row[1:5] for row in bulls(line).rows)
        assert len(unique) < len(expanded) / 4


@pytest.mark.parametrize("options", ["--rules mastermind", "--rules 3x4 --easy", "0123=0,3"])
def test_a_strategy_in_json_can_be_verified(bulls, options):
    text = bulls(f"solve tree --format json {options}").out
    tree = json.loads(text)
    summary = bulls(f"solve tree --summary {options}").rows[0][:5]
    assert tree["secrets"] == int(summary[0])
    for typed in [text, json.dumps(tree, indent=1)]:
        assert bulls("solve verify -", typed=typed).rows == [summary]
    bulls("solve verify -", typed=text[:-3], status=2)
    bulls("solve verify -", typed=text.replace('"guess"', '"guess":"1","guess"', 1), status=1)
    tree["next"].popitem()
    bulls("solve verify -", typed=json.dumps(tree), status=1)


def test_colours_in_the_turns_do_not_rename_the_rules_of_a_strategy(bulls):
    assert bulls("solve tree --rules 3x4 --tries 5 123=GY.").lines[1] == "rules: 3x4"


@pytest.mark.parametrize("turns", ["", "1123=1,1"])
def test_verify_knows_the_records_of_a_tree_for_no_strategy(bulls, turns):
    records = bulls(f"solve tree --rules mastermind --json {turns}").out
    assert "--format json" in bulls("solve verify -", typed=records, status=2).err


def test_a_summary_for_each_of_several_rules(bulls):
    names = ["3x4", "mastermind", "3x3/bulls"]
    line = "solve tree --summary --rules"
    heading, *rows = bulls(f"{line} {','.join(names)} --header").rows
    assert rows == [bulls(f"{line} {name}").rows[0] for name in names]
    assert heading[6:] == ["rules", "lower"] and rows[1][6:] == ["mastermind", "5625"]
    assert [each["rules"] for each in bulls(f"{line} {','.join(names)} --json").objects] == names
    partly = bulls(f"{line} mastermind,3x4 --max-guesses 4", status=1)
    assert [row[6] for row in partly.rows] == ["3x4"] and "mastermind" in partly.err
    assert bulls(f"{line} 3x4,nonsense", status=2).out == ""
    assert "--summary" in bulls("solve tree --rules 3x4,3x5", status=2).err
    assert "--checkpoint" in bulls(f"{line} 3x4,3x5 --checkpoint file", status=2).err
    with bulls.terminal(f"{line} 3x4,mastermind") as screen:
        screen.expect("mastermind 1296 5625 4.3403 6 yes 5625")


def test_every_proved_opening_is_exact_at_once(bulls):
    for line in (ROOT / "docs/totals.tsv").read_text().splitlines()[1:]:
        rules, secrets, total, *_ = line.split()
        # Only the book can answer in no time. The smaller games need none.
        limit = "--time 0.001" if int(secrets) >= 500 else ""
        advice = bulls(f"solve --json --rules {rules} {limit}").object
        assert (advice["exact"], advice["total"]) == (True, int(total)), rules
    advice = bulls("solve --json --free-guesses --tries 7 --time 0.001").object
    assert (advice["exact"], advice["total"], advice["wins"]) == (True, 26254, 5040)
