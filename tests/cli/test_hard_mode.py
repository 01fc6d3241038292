"""What --hard means in each game, and that a stored game keeps the rule that it had."""

import json
import shutil

import pytest
from brute_force import BruteForce, answer
from harness import DATA

SECRETS = ["crepe", "crime", "crone", "creep", "geese", "these", "trace", "slate"]
OTHERS = ["crate", "crude", "cruse", "eerie", "moist", "react"]
WORDS = "--rules words5 --words secrets --guess-words others"
WORDLE = f"{WORDS} --answers colours"
OLD = DATA / "release-1.2"
OLD_LISTS = ["--words", OLD / "secrets.txt", "--guess-words", OLD / "guesses.txt"]


@pytest.fixture(autouse=True)
def lists(bulls):
    bulls.write("secrets", "\n".join(SECRETS))
    bulls.write("others", "\n".join(OTHERS))


def reply_to_last(bulls, flags, secret, guesses):
    typed = "\n".join(guesses.split())
    return bulls(f"play --json --secret {secret} {flags}", typed=typed, status=None).objects[-1]


@pytest.mark.parametrize(
    "flags, secret, guesses, refusal",
    [
        (f"{WORDLE} --hard", "crepe", "trace crate", None),
        (f"{WORDLE} --hard", "crepe", "trace trace", None),
        (f"{WORDLE} --hard", "crepe", "trace slate", "r in position 2, as turn 1 (trace) showed"),
        (f"{WORDLE} --hard", "these", "crude moist", "e in position 5, as turn 1 (crude) showed"),
        (f"{WORDLE} --hard", "slate", "moist crate", "must contain s, as turn 1 (moist) showed"),
        (f"{WORDLE} --hard", "these", "eerie crate", "contain e 2 times, as turn 1 (eerie) showed"),
        ("--rules 3x4/colours --hard", "123", "144 111", None),
        ("--rules 3x4/colours --hard", "123", "144 1_2", "empty hole, which hard mode forbids"),
        (f"{WORDS} --hard", "crepe", "slate crude", None),
        (f"{WORDS} --hard --easy", "crepe", "trace crude", None),
        (f"{WORDS} --hard --easy", "crepe", "trace crate", "cannot be the secret: turn 1"),
        (f"{WORDLE} --candidates-only", "crepe", "trace crude", "not among the words"),
        (f"{WORDLE} --hard --candidates-only", "crepe", "trace crude", "not among the words"),
        (WORDLE, "crepe", ":hard trace crate", None),
        (WORDLE, "crepe", ":hard :easy trace moist", "must have r"),
        (f"{WORDLE} --hard", "crepe", ":normal trace moist", None),
    ],
)
def test_a_guess_is_taken_or_refused_with_its_reason(bulls, flags, secret, guesses, refusal):
    reply = reply_to_last(bulls, flags, secret, guesses)
    assert refusal in reply["error"] if refusal else reply["turn"] == 2


@pytest.mark.parametrize(
    "line, among",
    [
        ("--rules 3x4", "candidates"),
        ("--rules 3x4 --answers colours", "hints"),
        ("--rules 3x4/colours --easy", "hints"),
        ("--rules 3x4 112=G..", "hints"),
        ("--rules 3x4 --tries 4 112=G..", "hints"),
        ("--rules 3x4 112=1,0 133=GG.", "candidates"),
        ("--rules 3x4 --tries 4 112=1,0 133=GG.", "candidates"),
        ("--rules 3x4 --easy 112=G..", "candidates"),
        ("--rules 3x4 --easy --tries 4 112=G..", "candidates"),
        ("--rules words5 --words secrets", "candidates"),
        (WORDS, "consistent"),
        (f"{WORDS} --easy", "consistent"),
        (f"{WORDS} trace=.G.YG", "hints"),
    ],
)
def test_what_hard_means_to_the_solver(bulls, line, among):
    assert bulls(f"solve --json --hard {line}").object["among"] == among


@pytest.mark.parametrize(
    "text, flags, among",
    [
        ("hard: true", "", "hints"),
        ("# bulls game 4\nhard: true", "", "hints"),
        ("# bulls game 3\nhard: true", "", "candidates"),
        ("# bulls game 1\nhard: true", "", "candidates"),
        ("# bulls game 1\nhard: true", "--hard", "hints"),
        ("hard: true\ndifficulty: easy", "", "candidates"),
        ("difficulty: easy", "--hard", "candidates"),
        ("among: candidates\nhard: true", "", "candidates"),
        ("hard: true\namong: candidates", "", "candidates"),
        ("hard: true", "--candidates-only", "candidates"),
        ("tries: 4", "--hard", "hints"),
    ],
)
def test_what_hard_means_in_a_file(bulls, text, flags, among):
    bulls.write("game", f"{text}\nrules: 3x4\n112 G..\n")
    for command in ["analyze", "solve --from"]:
        assert bulls(f"{command} game --json {flags}").object["among"] == among
    bulls(f"play --from game --secret 134 {flags}", typed="134")
    assert bulls("analyze --last --json").object["among"] == among
    parsed = bulls("analyze --parse game").out
    assert bulls(f"analyze --json - {flags}", typed=parsed).object["among"] == among


def test_a_turn_without_colours_rules_out_the_hints(bulls):
    bulls.write("game", "rules: 3x4\ntries: 4\n112 1 0\n133 GG.\n")
    assert bulls("solve --json --hard --from game").object["among"] == "candidates"


def test_the_games_after_a_heading_share_its_version(bulls):
    game = "hard: true\n1234 YGY.\n4271 GGGG\n".replace("YGY.", answer("colours", "4271", "1234"))
    for heading, among in [("# bulls game 1\n", "candidates"), ("# bulls game 4\n", "hints")]:
        games = bulls("analyze --json -", typed=heading + 2 * game).objects
        assert [each["among"] for each in games] == [among, among]


@pytest.mark.parametrize(
    "among, cause", [("hints", "colours"), ("consistent", "words"), ("any", "not a valid value")]
)
def test_a_rule_that_the_game_cannot_have_is_refused(bulls, among, cause):
    text = f"# bulls game 4\namong: {among}\n1234 1 2\n"
    refused = bulls("analyze -", typed=text, status=2)
    assert cause in refused.err and "line 2" in refused.err


@pytest.mark.parametrize(
    "flags, version, among, kinds",
    [
        ("--rules 3x4 --hard", 1, None, "DS"),
        ("--rules 3x4/colours --hard", 4, "hints", "FV"),
        ("--rules 3x4/colours --candidates-only", 2, None, "ET"),
        (f"{WORDS} --hard", 4, "consistent", "FV"),
    ],
)
def test_a_new_format_is_written_only_where_it_is_needed(bulls, flags, version, among, kinds):
    secret, given = ("crepe", WORDS.split()[2:]) if "words" in flags else ("123", [])
    code = bulls(f"challenge new {secret} {flags}").out.strip()
    assert bulls("challenge show --json", code).object["among"] == (among or "candidates")
    result = bulls("challenge play --json", code, *given, typed=secret).object["result"]
    assert code[0] + result[0] == kinds
    lines = bulls("archive export --mode challenge").lines
    assert lines[0] == f"# bulls game {version}" and "hard: true" in lines
    assert [line[7:] for line in lines if line.startswith("among: ")] == [among] * bool(among)


@pytest.mark.parametrize(
    "terms, chosen, among",
    [
        ("", "--hard", "hints"),
        ("--hard", "--candidates-only", "candidates"),
        ("--candidates-only", "--hard", "candidates"),
    ],
)
def test_the_player_of_a_challenge_may_only_narrow_its_guesses(bulls, terms, chosen, among):
    code = bulls(f"challenge new 123 --rules 3x4/colours {terms}").out.strip()
    result = bulls(f"challenge play --json {chosen}", code, typed="123").object["result"]
    assert bulls("analyze --json", result).object["among"] == among
    assert bulls("challenge results --json -", typed=f"Ann: {result} !").objects[-1]["hard"]


def test_a_turn_that_rules_out_no_secret_may_still_tighten_the_hints(bulls):
    secrets = ["bill", "fill", "hill", "mill"]
    others = ["bfhm", "zill"]
    bulls.write("secrets", " ".join(secrets))
    bulls.write("others", " ".join(others))
    line = "--rules words4 --words secrets --guess-words others --answers colours --hard"
    bulls(f"play --secret mill {line}", typed="zill\nbill\nmill")
    grader = BruteForce("colours", secrets, secrets + others, "hints")
    left = grader.secrets
    moves = bulls("analyze --last --json").object["moves"]
    for move in moves:
        right = grader.grade(left, move["guess"], None)
        assert {name: move[name] for name in right} == pytest.approx(right)
        left = grader.after(left, "mill", move["guess"])
    assert [move["best_total"] for move in moves[:2]] == [8, 10]


def test_grades_and_statistics_keep_the_rules_apart(bulls):
    for flag in ["--hard", "--candidates-only", ""]:
        bulls(f"play --rules 3x4/colours --secret 123 {flag}", typed="111\n122\n123")
    losses = {game["among"]: game["loss"] for game in bulls("analyze --all --json").objects}
    for _ in ["graded", "cached"]:
        forms = bulls("archive stats --json").objects
        assert {form["among"]: form["loss"] for form in forms} == pytest.approx(losses, abs=1e-4)
    assert len(losses) == 3


def test_a_retry_takes_the_rule_of_its_flag(bulls):
    bulls(f"play {WORDLE} --secret crepe", typed="trace\nmoist\ncrepe")
    line = "play --retry --turn 2 --secret crepe --json --hard"
    refused, taken = bulls(line, typed="moist\ncrate", status=3).objects
    assert "must have r" in refused["error"] and taken["turn"] == 2


def test_the_novice_keeps_the_hints_and_forgets_the_rest(bulls):
    forgot = 0
    for seed in range(20):
        line = f"play --against novice --hard --rules 3x9/colours --no-save --json --seed {seed}"
        rounds = bulls(
            line, "--secret", "999", "--my-secret", "472", typed="111\n" * 9, status=None
        )
        guesses = [reply["opponent"]["guess"] for reply in rounds.objects if "opponent" in reply]
        grader = BruteForce("colours", [*guesses, "472"], [*guesses, "472"], "hints")
        left = grader.secrets
        for guess in guesses:
            assert guess in grader.allowed(left)
            forgot += guess not in left
            left = grader.after(left, "472", guess)
    assert forgot > 0


@pytest.mark.parametrize(
    "second, among",
    [("bill", "candidates"), ("fill", "consistent"), ("dill", "hints"), ("bfhm", "secrets")],
)
def test_verify_checks_each_rule_and_names_the_narrowest(bulls, second, among):
    bulls.write("secrets", "bill dill hill")
    bulls.write("others", "fill bfhm")
    lines = ["# bulls strategy 1", "rules: words4/colours", "dill"]
    for secret in ["bill", "hill"]:
        turns = ["dill=.GGG"]
        for guess in [second, "bill", "hill"][second == "bill" :]:
            lines.append(" ".join([*turns, guess]))
            if guess == secret:
                break
            turns.append(f"{guess}={answer('colours', secret, guess)}")
            if second == "bfhm":
                lines.append(" ".join([*turns, secret]))
                break
    bulls.write("tree", "\n".join(dict.fromkeys(lines)))
    line = "solve verify tree --json --words secrets --guess-words others"
    assert bulls(line).object["among"] == among
    hard = bulls(f"{line} --hard", status=int(among == "secrets"))
    assert among != "secrets" or "'bfhm' must have i in position 2, as turn 1" in hard.err
    bulls(f"{line} --candidates-only", status=int(among != "candidates"))


def test_the_referee_holds_a_bot_to_the_hints(bulls):
    game = "--rules 3x4/colours"
    referee = f"solve referee {game} --hard --reuse --json --save games -- bulls solve bot --reuse"
    card = bulls(f"{referee} {game} --hard").object
    assert (card["optimum_among"], card["optimum"]) == ("hints", card["total"])
    assert {each["among"] for each in bulls("analyze --json games").objects} == {"hints"}
    stubborn = f"solve referee {game} --hard --secret 123 -- sh -c"
    broken = bulls(stubborn, "echo 111; read answer; echo 222; cat", status=1)
    assert "must have 1 in position 1" in broken.err and "--free-guesses" not in broken.err


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("flags, among", [(WORDLE, "hints"), (WORDS, "consistent")])
def test_a_board_names_its_rule_and_can_be_pasted_back(bulls, flags, among, language):
    with bulls.terminal(f"play {flags} --hard --secret crepe --lang {language}") as screen:
        screen.type("slate\ncrude\n:quit\n")
        screen.finish()
    assert bulls(f"analyze --json - {flags}", typed=screen.text).object["among"] == among
    played = bulls(f"play {flags} --hard --secret crepe --json", typed="slate\ncrepe").out
    assert bulls("analyze --json -", typed=played).object["among"] == among


@pytest.mark.parametrize(
    "name", ["game.txt", "play.json", "analysis.json", "analysis.txt", "board.txt", "result.txt"]
)
def test_what_1_2_printed_keeps_its_rule(bulls, name):
    flags = ["--reveal"] if name == "result.txt" else ["--rules", "3x4/colours"]
    game = bulls("analyze --json", DATA / "hard-1.2" / name, *flags).object
    assert (game["among"], game["guesses"]) == ("candidates", 2 if name == "board.txt" else 3)


@pytest.mark.parametrize("source", ["bulls.db", "export.txt", "export.json", "export-all.json"])
def test_what_1_2_stored_keeps_its_rule(bulls, source):
    if source == "bulls.db":
        bulls.home.mkdir()
        shutil.copyfile(OLD / source, bulls.database)
    else:
        bulls("archive import", OLD / source)
    records = [json.loads(line).get("game", {}) for line in bulls("archive export --all").lines]
    hard = [game for game in records if game.get("hard") and "colours" in game["rules"]]
    assert len(hard) == 3
    for game in hard:
        if "finished" in game:
            assert bulls("analyze --json --game", game["id"]).object["among"] == "candidates"
        else:
            resumed = bulls("play --hard --resume", game["id"], typed="slate", status=3)
            assert "cannot be the secret" in resumed.out


def test_a_hard_challenge_of_1_2_keeps_its_rule(bulls):
    code = (OLD / "challenges.txt").read_text().split()[0]
    played = bulls("challenge play --hard", code, *OLD_LISTS, typed="moist", status=3)
    assert "not among the words" in played.out
