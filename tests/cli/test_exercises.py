"""Retries, games from a file, puzzles, drills and the statistics that they stay out of."""

import sqlite3

import pytest
from tmux import Tmux

# Its turns cost 0, 0.43, 1 and 0.04 guesses.
GAME = "1234\n5689\n5698\n4271\n"


def board(bulls, line, *more):
    return bulls(line, *more, typed=":board\n", status=3).object


def guesses(shown):
    return [turn["guess"] for turn in shown["turns"]]


def secret_of(bulls, line, *more):
    return bulls(line, *more, "--json", typed=":giveup\n", status=1).object["secret"]


def test_a_retry_starts_before_the_costliest_turn_and_is_coached(bulls):
    assert "no finished game" in bulls("play --retry", status=2).err
    first = bulls("play --secret 4271 --json", typed=GAME).objects[0]["game"]
    assert guesses(board(bulls, "play --retry")) == ["1234", "5689"]
    assert guesses(board(bulls, f"play --retry {first[:6]} --turn 2")) == ["1234"]
    move = bulls("play --retry --turn 2 --secret 1340 --json", typed="1305\n", status=3).object
    assert (move["turn"], move["bulls"], move["cows"], move["grade"]) == (2, 2, 1, "best")
    assert "grade" in bulls("play --resume --json", typed="1340\n").object
    moves = bulls("analyze --json").object["moves"]
    assert [("given" in m, m["hinted"]) for m in moves] == [(True, False), *[(False, True)] * 2]
    assert [row[2] for row in bulls("archive games").rows] == ["retry", "play"]
    assert guesses(board(bulls, "play --retry")) == ["1234", "5689"]
    assert "only 4 turns" in bulls("play --retry --turn 5", status=2).err
    assert "on turn 2 would have had" in bulls("play --retry --secret 1345", status=2).err


def test_a_new_secret_is_drawn_from_all_that_fit(bulls):
    file = bulls.write("game", "secret: 1032\n0123 0 4\n2301 0 4\n")
    drawn = [secret_of(bulls, f"play --no-save --seed {seed} --from", file) for seed in range(30)]
    assert sorted(set(drawn)) == bulls("solve list --from", file).lines
    assert secret_of(bulls, "play --seed 29 --from", file) == drawn[-1]


def test_a_file_sets_the_game(bulls):
    file = bulls.write("game", "rules: mastermind\ntries: 2\n1122 0 1\n3344 1 1\n")
    shown = board(bulls, "play --from", file)
    assert (shown["rules"], shown["given"], shown["tries_left"]) == ("mastermind", 2, 1)
    assert board(bulls, "play --tries 5 --from", file)["tries_left"] == 3
    assert "above 2" in bulls("play --tries 2 --from", file, status=2).err
    assert board(bulls, "play --from", bulls.write("easy", "1234 YG.Y"))["difficulty"] == "easy"
    won = bulls.write("won", "1234 1 2\n4271 4 0\n")
    assert "--turn" in bulls("play --from", won, status=2).err
    assert guesses(board(bulls, "play --turn 2 --from", won)) == ["1234"]
    wrong = bulls.write("wrong", "1234 0 0\n5689 0 0\n")
    assert "no secret fits" in bulls("play --from", wrong, status=1).err
    assert "name of a file" in bulls("play --from -", typed="1234 1 2\n", status=2).err


def test_a_puzzle_has_one_try(bulls):
    puzzle = bulls("challenge puzzle --stars 2 --seed 7 --reveal --json").object
    line = "play --puzzle --stars 2 --seed 7"
    shown = board(bulls, line)
    assert guesses(shown) == [clue["guess"] for clue in puzzle["clues"]]
    assert shown["tries_left"] == 1 and shown["turns"][-1]["left"] == 1
    assert bulls(line, typed=f"11\n{puzzle['secret']}\n").lines[1] == "4 0"
    miss = bulls(line, typed=f"{puzzle['secret'][::-1]}\n{puzzle['secret']}\n", status=1)
    assert len(miss.lines) == 1 and "Clue 2 has no bulls, so" in miss.err
    assert "cannot be used together" in bulls("play --puzzle --hard", status=2).err


@pytest.mark.parametrize("rules", ["bulls", "4x10/bulls", "words4/colours"])
def test_a_terminal_shows_every_clue_that_a_pipe_gets(bulls, rules):
    line = f"challenge puzzle --rules {rules} --count 2 --seed 3"
    with bulls.terminal(line) as screen:
        screen.finish()
    pages = "".join(screen.text.split()).split("Puzzle")[1:]
    for page, puzzle in zip(pages, bulls(f"{line} --json").objects, strict=True):
        assert puzzle["clues"]
        for number, clue in enumerate(puzzle["clues"], start=1):
            assert f"{number}{clue['guess']}{clue['bulls']}" in page


def test_exercises_survive_export_and_import(bulls, friend):
    bulls("play --secret 4271", typed=GAME)
    for line in ["play --retry --hard", "play --puzzle"]:
        bulls(line, typed=":giveup\n", status=1)
    export = bulls("archive export").out
    assert export.count("mode: play") == 3
    assert friend("archive import -", typed=export).err == ""
    assert friend("archive export").out == export
    assert [row[2] for row in friend("archive games").rows] == ["puzzle", "retry", "play"]


@pytest.mark.parametrize(
    "options, prompt, offer, keys",
    [
        ("", "try {} of", "Enter play again r retry turn 3", "r"),
        ("--plain", "guess {}>", "Type r to retry turn 3 with a coach. Play again?", "r\r"),
    ],
)
def test_the_end_of_a_game_offers_a_retry(bulls, options, prompt, offer, keys):
    with Tmux(bulls, f"bulls play --secret 4271 {options}", size=(80, 40)) as screen:
        for turn, guess in enumerate(GAME.split(), start=1):
            screen.expect(prompt.format(turn))
            screen.enter(guess)
        screen.expect(offer)
        screen.type(keys)
        screen.expect("Retry from turn 3")
        screen.enter("1235")
        screen.expect("Turn 3, 1235: ")


def test_the_end_of_a_daily_says_how_to_retry(bulls):
    with bulls.at("2024-01-01").terminal("daily") as screen:
        for turn, guess in enumerate(["1234", "1243", "5074"], start=1):
            screen.answer(f"guess {turn}>", f"{guess}\r")
        command = screen.expect("lets you try turn").split("'")[-2]
    assert board(bulls, command.removeprefix("bulls "))["mode"] == "retry"


def test_statistics(bulls):
    assert bulls("archive stats").out == "" and not bulls.home.exists()
    for typed in [GAME, "1234\n4271\n", ":hint\n4271\n"]:
        bulls("play --secret 4271", typed=typed)
    losses = [game["loss"] for game in bulls("analyze --all --json").objects]
    bulls("play --secret 4271", typed="1234\n:giveup\n", status=1)
    bulls("play --secret 4271", typed="1234\n", status=3)
    bulls("play --secret 4271 --hard", typed="4271\n")
    bulls("play --rules mastermind --easy", typed=":giveup\n", status=1)
    bulls("play --retry --secret 4271", typed="4271\n")
    expected = [
        ["bulls", "normal", "4", "3", "2.3333", f"{(losses[0] + losses[1]) / 2:.4f}", "1"],
        ["bulls", "hard", "1", "1", "1.0000", "0.0000", "0"],
        ["mastermind", "easy", "1", "0", "-", "-", "0"],
    ]
    assert bulls("archive stats").rows == expected
    with sqlite3.connect(bulls.database) as database:
        assert database.execute("SELECT count(*) FROM grades").fetchone() == (3,)
        database.execute("UPDATE grades SET card = 'x' WHERE game LIKE '%5698%'")
    assert bulls("archive stats").rows == expected
    with bulls.terminal("archive stats") as screen:
        for phrase in ["Trend of your loss (bulls, normal)", "by turn", "3 0.500 ▇", "commonest"]:
            screen.expect(phrase)


def test_a_drill_asks_the_costliest_positions_until_they_are_played_well(bulls):
    assert "no finished game" in bulls("play --drill", status=2).err
    bulls("play --secret 4271", typed=GAME)
    bulls("play --secret 4271", typed="5689\n1234\n5698\n4271\n")
    before = bulls("archive stats").out
    replies = bulls("play --drill --count 2 --json", typed=":hint\n1340\n5689\n").objects
    assert [(reply["turn"], reply["grade"]) for reply in replies[1:]] == [
        (3, "best"),
        (2, "mistake"),
    ]
    assert guesses(board(bulls, "play --drill")) == ["1234", "5689"]
    bulls("play --drill --count 1", typed="1340\n")
    assert guesses(board(bulls, "play --drill")) == ["1234"]
    bulls("play --drill", typed="1305\n")
    assert "no costly move" in bulls("play --drill", status=2).err
    assert bulls("archive stats").out == before


def test_a_person_is_not_told_that_a_drill_was_lost(bulls):
    bulls("play --secret 4271", typed=GAME)
    bulls("play --drill --count 2", typed=":giveup\n1305\n")
    assert [row[4] for row in bulls("archive games --limit 2").rows] == ["lost", "lost"]
    with bulls.terminal("archive games") as screen:
        screen.expect("won")
    assert "done" in screen.text and "skipped" in screen.text and "lost" not in screen.text


def test_the_menu_leads_to_a_drill(bulls):
    bulls("play --secret 4271", typed=GAME)
    with Tmux(bulls, "bulls", size=(80, 40)) as screen:
        for text in ["Learn", "guided game ›", "retry last game ›"]:
            screen.click_on(text)
        screen.expect("‹ drill ›")
        screen.click_on("Learn")
        screen.expect("Position 1 of 2. You once played 5698 here")
        screen.enter("5698")
        screen.expect("it could tell you nothing")
        screen.expect("Enter next position")
        screen.enter("")
        screen.expect("Position 2 of 2")
