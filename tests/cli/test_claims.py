"""What a result says of itself: among which guesses it is the best, and why it is no proof."""

import pytest


@pytest.mark.parametrize(
    "flag, among, total",
    [
        ("", "secrets", 44),
        ("--free-guesses", "any", 40),
        ("--hard", "candidates", 44),
        ("--candidates-only", "candidates", 44),
    ],
)
def test_a_proof_says_among_which_guesses(bulls, flag, among, total):
    jobs = f"bulls solve split --rules 4x2 {flag} | xargs -n 1 bulls solve work >results"
    bulls.shell(jobs)
    for verb in [
        f"--rules 4x2 {flag}",
        f"tree --summary --rules 4x2 {flag}",
        "merge --summary results",
    ]:
        result = bulls(f"solve {verb} --json").object
        claim = [result[name] for name in ("total", "lower", "exact", "among")]
        assert claim == [total, total, True, among]
    best = bulls(f"solve rank --rules 4x2 --top 1 --json {flag}").object
    assert (best["total"], best["exact"], best["among"]) == (total, True, among)


def test_verify_reports_the_narrowest_guesses_that_cover_a_strategy(bulls):
    def verify(made, checked="", **options):
        tree = bulls(f"solve tree --rules {made}").out
        return bulls(f"solve verify - --json {checked}", typed=tree, **options)

    assert verify("4x2 --free-guesses").object["among"] == "any"
    assert verify("3x4").object["among"] == "secrets"
    assert verify("3x4 --hard", "--hard").object["among"] == "candidates"
    assert "cannot be the secret" in verify("3x4", "--hard", status=1).err
    assert "--free-guesses" in verify("3x4-distinct --free-guesses", status=1).err
    assert verify("3x4-distinct --free-guesses", "--free-guesses").object["total"] == 69


@pytest.mark.parametrize(
    "judge, bot, among, optimum",
    [
        ("", "--free-guesses", "any", 40),
        ("", "--hard", "candidates", 44),
        ("--free-guesses", "--hard", "candidates", 44),
    ],
)
def test_the_referee_holds_a_bot_to_the_guesses_that_it_used(bulls, judge, bot, among, optimum):
    line = f"solve referee --json --rules 4x2 {judge} -- bulls solve bot --rules 4x2 {bot}"
    card = bulls(line).object
    assert (card["among"], card["optimum"], card["total"]) == (among, optimum, optimum)


def test_the_referee_can_insist_on_candidates(bulls):
    result = bulls("solve referee --rules 3x4 --hard -- bulls solve bot --rules 3x4", status=1)
    assert "cannot be the secret" in result.err


def test_an_analysis_says_among_which_guesses(bulls):
    game = bulls("analyze --json", typed="1234 4 0\n").object
    assert game["among"] == game["moves"][0]["among"] == "secrets"


def test_a_result_without_proof_has_a_lower_bound(bulls):
    for options in ["--width 1", "--strategy entropy"]:
        tree = bulls(f"solve tree --summary --json --rules mastermind {options}").object
        assert not tree["exact"] and 2 * 1296 < tree["lower"] <= 5625 <= tree["total"]


@pytest.mark.parametrize("options", ["4x36 --time 300", "6x8 --max-guesses 20 --time 1000"])
def test_time_is_not_blamed_for_a_position_that_is_too_large(bulls, options):
    result = bulls(f"solve --json --rules {options}")
    assert "too many secrets" in result.err and "time" not in result.err
    assert not result.object["exact"] and not result.object["cut_short"]


def test_a_won_game_has_a_total_of_0_everywhere(bulls):
    for verb in ["", "rank", "tree --summary"]:
        assert bulls(f"solve {verb} 1234=4,0 --json").object["total"] == 0
    assert (
        bulls("solve verify - --json", typed=bulls("solve tree 1234=4,0").out).object["total"] == 0
    )


@pytest.mark.parametrize(
    "line, flag",
    [
        ("solve tree --summary --rules 2x3 --format dot", "--format"),
        ("solve tree --format braces --rules 2x3 --alphabet xyz", "--alphabet"),
        ("solve --strategy first --time 1", "--time"),
        ("solve list --rules 3x9-nozero --alphabet 012345678", "-nozero"),
        ("solve list --rules 2x10-nozero --alphabet 1234567890", "-nozero"),
        ("challenge new 1234 --link --json", "--link"),
        ("challenge show CGW8RF399RDB8EC1 --alphabet abcdefghij", "--alphabet"),
        ("analyze --last --reveal", "--reveal"),
    ],
)
def test_a_flag_that_would_be_ignored_draws_one_warning(bulls, line, flag):
    bulls("play --secret 4271", typed="4271\n")
    (warning,) = [x for x in bulls(line, typed="4271\n").err.splitlines() if "warning" in x]
    assert flag in warning


@pytest.mark.parametrize(
    "line",
    [
        "solve --hard --candidates-only --no-book --time 9 --max-guesses 9 --easy --rules 3x4",
        "solve --strategy first --rules 10x36 --time 600",
        "solve list --threads 1 --color never --rules 2x10-nozero",
        "solve tree --format dot --depth 1 --rules 2x3 --alphabet xyz",
        "challenge new --random --count 2 --link --tries 3",
    ],
)
def test_a_flag_that_has_an_effect_draws_none(bulls, line):
    assert bulls(line).err == ""


def test_a_bad_command_line_is_answered_in_the_language_that_it_asks_for(bulls):
    for line in ["paly --lang fr", "--lang fr play --sede 1", "play --lang=fr --threads 0"]:
        assert bulls(line, status=2).err != bulls(line.replace("fr", "en"), status=2).err
