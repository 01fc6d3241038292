import json
import os

import pytest
from harness import reply


def test_every_line_gets_one_line_and_a_bad_one_costs_no_try(bulls):
    typed = b"1234\n\n112\n1123\n\xff\x00\n:nope\n1 2 3 4\r\n:left\n4271\nignored\n"
    game = bulls("play --secret 4271 --tries 3", typed=typed)
    assert [line.split(":")[0] for line in game.lines] == (
        ["1 2"] + ["error"] * 5 + ["1 2", "216", "4 0"]
    )
    assert "won in 3 guesses" in game.err


def test_losing_and_leaving(bulls):
    assert "4271" in bulls("play --secret 4271 --tries 1", typed="1234\n", status=1).err
    assert bulls("play", typed=":giveup\n", status=1).lines == ["ok"]
    assert bulls("play", typed=":quit\n1234\n", status=3).lines == ["ok"]
    assert "4271" not in bulls("play --secret 4271", typed="1234", status=3).err


def test_json(bulls):
    game = bulls("--json play --easy --secret 4271", typed="1234\nx\n4271\n")
    first, bad, last = game.objects
    assert len(first.pop("game")) == 32
    assert first == dict(
        counted=True,
        rules="bulls",
        turn=1,
        guess="1234",
        bulls=1,
        cows=2,
        colors="YG.Y",
        left=18,
        state="playing",
        hard=False,
    )
    assert list(bad) == ["error"]
    assert (last["state"], last["secret"], last["left"]) == ("won", "4271", 1)


def test_the_level_changes_only_before_the_first_guess(bulls):
    game = bulls("play --secret 4271 --tries 1", typed=":easy\n1234\n:normal\n1234\n4271\n")
    assert game.lines[:2] == ["ok", "1 2 YG.Y"]
    assert game.lines[2].startswith("error: ")


def test_a_seed_names_one_secret_for_ever(bulls):
    # 0xE220A8397B1DCDAF is SplitMix64's first output from 0.
    expected = bulls("solve list").lines[0xE220A8397B1DCDAF % 5040]
    assert bulls("play --seed 0", typed=f"{expected}\n").lines == ["4 0"]


def test_the_notebook_is_saved_with_the_game(bulls):
    bulls("play --secret 4271", typed=":mark 15\n!\n:cell 2 5\n", status=3)
    notes = json.loads(bulls("play --resume", typed="5689\n:notes\n", status=3).lines[1])
    blank = "." * 10
    assert notes == dict(absent="5689", present="1", cells=[blank, ".....?....", blank, blank])


def test_other_mark_keys(bulls):
    game = bulls("play", typed="éà\n", status=3, env={"BULLS_MARK_KEYS": "&é\"'(-è_çà"})
    assert game.object["absent"] == "02"


def test_hints_win_and_are_recorded(bulls):
    with bulls.start("play --seed 7") as game:
        answers = [reply(game, reply(game, ":hint"))]
        while answers[-1] != "4 0":
            answers.append(reply(game, reply(game, ":hint")))
    assert len(answers) <= 7
    assert f"hints: {len(answers)}\n" in bulls("archive export").out


def test_an_evil_game_resumes_as_evil(bulls):
    assert bulls("play --evil --json", typed="0123\n", status=3).object["left"] == 1440
    assert bulls("play --resume --json", typed="1456\n", status=3).object["left"] == 378


def test_free_guesses_and_holes(bulls):
    assert bulls("play --secret 4271 --free-guesses", typed="2222\n", status=3).lines == ["1 0"]
    pegs = bulls("play --rules mastermind --secret 1123", typed="red _ jaune _\n", status=3)
    assert pegs.lines == ["2 0"]


def test_the_largest_rules_can_be_played(bulls):
    command = "play --rules 10x36 --secret 9abcdefgh0 --json"
    turn, nudge, check = bulls(command, typed="012345678Z\n:nudge\n:check\n", status=3).objects
    assert turn["left"] > 1e12 and "2^24" in check["error"]
    # A named argument needs no list of the secrets.
    assert (nudge["fact"], nudge["reason"], nudge["turns"]) == ("not-at", "no-bulls", [1])
    bulls("play --rules 10x36 --evil", status=2)


@pytest.mark.parametrize("options", ["", "--rules mastermind", "--rules 5x9-distinct --easy"])
def test_the_bot_wins(bulls, options):
    game = bulls.shell(f"mkfifo a; bulls solve bot {options} <a | bulls play {options} >a")
    assert "You won" in game.err


def test_a_reader_who_leaves_in_mid_game(bulls):
    reading, writing = os.pipe()
    os.close(reading)
    assert "unfinished" in bulls("play --secret 4271", typed="1234\n", stdout=writing, status=3).err
    assert bulls("solve list", stdout=writing).err == ""
    os.close(writing)


def test_nothing_is_stored_without_need(bulls):
    bulls("play --no-save --secret 4271", typed="4271\n")
    for line in ["solve", "daily stats", "archive", "archive games", "archive export", "--version"]:
        bulls(line)
    assert not bulls.home.exists()
    bulls("play", typed=":easy\n:left\n", status=3)
    assert bulls("archive games").out == ""


def test_a_resumed_game_keeps_its_alphabet_and_its_counts(bulls):
    bulls("play --rules mastermind --alphabet 654321 --secret 6655", typed="6666\n", status=3)
    board, win = bulls("play --resume", typed=":board\n6655\n").lines
    assert json.loads(board)["turns"] == [
        {"turn": 1, "guess": "6666", "bulls": 2, "cows": 0, "left": 150, "counted": True}
    ]
    assert win == "4 0"


def test_an_empty_id_does_not_resume_the_last_game(bulls):
    bulls("play --secret 4271", typed="1234\n", status=3)
    for words in [["--resume", ""], ["--resume="]]:
        assert "--resume needs a value" in bulls("play", *words, typed="4271\n", status=2).err


@pytest.mark.parametrize(
    "typed, advice",
    [("quit", "':quit'"), ("?", "':help'"), ("aide", "':aide'"), ("red pink red red", "orange")],
)
def test_a_slip_is_met_with_advice(bulls, typed, advice):
    (reply,) = bulls("play --no-save --rules mastermind", typed=f"{typed}\n", status=3).lines
    assert reply.startswith("error: ") and advice in reply


def test_a_palette_is_saved_with_its_game_and_a_pipe_keeps_the_symbols(bulls):
    box = "--rules 4x6-distinct --palette red,green,blue,yellow,black,white"
    assert bulls(f"play {box} --secret kbrw", typed="rgby\n", status=3).lines == ["0 2"]
    last = bulls("play --resume --json", typed="black blue red white\n").object
    assert (last["guess"], last["secret"]) == ("5316", "5316")


def test_hard_mode_refuses_what_cannot_be_the_secret_at_no_cost(bulls):
    game = bulls("play --hard --secret 4271 --tries 2", typed="1234\n5689\n4271\n")
    assert game.lines[1] == (
        "error: '5689' cannot be the secret: turn 1 (1234) would then have had 0 bulls and 0 cows,"
        " not 1 bull and 2 cows"
    )
    late = bulls("play --json --secret 4271", typed=":hard\n:normal\n1234\n:hard\n", status=3)
    assert [reply.get("hard") for reply in late.objects] == [True, False, False, None]
    assert "together" in bulls("play --hard --free-guesses", status=2).err


def test_a_hard_game_is_hinted_graded_and_kept_as_one(bulls, friend):
    bulls("play --hard --secret 4271", typed="1234\n", status=3)
    played = bulls("play --resume --json", typed=":hint\n4271\n")
    assert played.objects[0]["hint"] in bulls("solve list 1234=1,2").lines
    export = bulls("archive export").out
    friend("archive import -", typed=export)
    for user, source in [(bulls, None), (friend, None), (friend, export)]:
        game = user("analyze --json --time 600", typed=source).object
        assert (game["among"], game["moves"][0]["best_total"]) == ("candidates", 26688)
    fresh = bulls("play --hard --json --secret 4271", typed="4271\n").out
    assert bulls("analyze --json", typed=fresh).object["among"] == "candidates"
    assert bulls("analyze --json --hard", typed="4271 4 0").object["among"] == "candidates"


def test_every_mode_can_be_hard_and_a_hard_daily_counts(bulls):
    bulls.at("2024-01-02")
    for command in ["archive play 1", "challenge play CGW8RF399RDB8EC1"]:
        assert "cannot be" in bulls(f"{command} --hard", typed="1234\n1234\n", status=3).lines[1]
    bulls("daily --hard", typed="5284\n")
    assert bulls("daily stats --json").object["streak"] == 1
