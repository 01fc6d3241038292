"""Duels against the computer, and between two people at one keyboard."""

import json
from itertools import permutations

import pytest
from harness import reply
from tmux import Tmux

COMPUTERS = ["novice", "casual", "fair", "perfect"]
SECRETS = "--secret 4271 --my-secret 9035 --seed 1"
FRIENDS = f"play --against friend --names Ann,Bob {SECRETS}"
MISSES = ["".join(digits) for digits in permutations("56890", 4)]


def against(opponent):
    return f"play --against {opponent} {SECRETS}"


def score(secret, guess):
    in_place = sum(a == b for a, b in zip(secret, guess, strict=True))
    return in_place, len(set(secret) & set(guess)) - in_place


def lines(*typed):
    return "".join(f"{line}\n" for line in typed)


def computers_guesses(bulls, command):
    """All that it plays against someone who never finds the secret."""
    return [row[1].split()[0] for row in bulls(command, typed=lines(*MISSES), status=1).rows]


@pytest.mark.parametrize("opponent", COMPUTERS)
def test_a_whole_duel_is_won(bulls, opponent):
    duel = bulls(against(opponent), typed=lines("1234", "5689", "4271", "1234"))
    assert [row[0] for row in duel.rows] == ["1 2", "0 0", "4 0"]
    for _, theirs in duel.rows:
        guess = theirs.split()[0]
        assert theirs == "{} {} {}".format(guess, *score("9035", guess))
    assert duel.err == "You won the duel. The secrets were 4271 and 9035.\n"
    assert bulls("archive games").rows[0][2:6] == ["duel", "bulls", "won", "3"]


@pytest.mark.parametrize("opponent", COMPUTERS)
def test_a_whole_duel_is_lost(bulls, opponent):
    duel = bulls(f"{against(opponent)} --json", typed=lines(*MISSES), status=1)
    *earlier, last = duel.objects
    assert last["opponent"] == {"guess": "9035", "bulls": 4, "cows": 0}
    assert (last["duel"], last["secret"]) == ("lost", "4271")
    assert all("duel" not in turn and "secret" not in turn for turn in earlier)
    assert "The computer won the duel." in duel.err
    assert bulls("archive games --json").object["duel"] == "lost"


@pytest.mark.parametrize("opponent, memory", [("novice", 2), ("casual", 2), ("fair", 25)])
def test_a_guess_is_new_and_fits_the_answers_remembered(bulls, opponent, memory):
    guesses = computers_guesses(bulls, against(opponent).replace("--seed 1", "--seed 2"))
    assert len(set(guesses)) == len(guesses) > 3
    for turn, guess in enumerate(guesses):
        for earlier in guesses[:turn][-memory:]:
            assert score(guess, earlier) == score("9035", earlier)


def test_the_perfect_opponent_plays_the_solvers_guess(bulls):
    turns = []
    for guess in computers_guesses(bulls, against("perfect")):
        assert bulls("solve", *turns).rows[0][0] == guess
        turns.append("{}={},{}".format(guess, *score("9035", guess)))


@pytest.mark.parametrize("opponent", COMPUTERS)
def test_the_computer_sees_only_its_answers(bulls, opponent):
    def opening(own_secret):
        command = f"play --against {opponent} --seed 1 --my-secret {own_secret} --secret 4271"
        return [row[1] for row in bulls(command, typed=lines(*MISSES[:2]), status=None).rows]

    first, second = opening("9035")
    guess = first.split()[0]
    alike = [
        "".join(digits)
        for digits in permutations("0123456789", 4)
        if score(digits, guess) == score("9035", guess)
    ]
    for secret in alike[:: len(alike) // 4]:
        theirs = opening(secret)
        assert (theirs[0], theirs[1].split()[0]) == (first, second.split()[0])


def test_a_seed_fixes_all_chance(bulls):
    def duel(seed):
        played = bulls(f"play --against fair --seed {seed}", typed=lines(*MISSES), status=None)
        return played.out, played.err

    assert duel(5) == duel(5) != duel(6)


def test_a_round_in_which_both_find_it_is_drawn(bulls):
    rounds = len(computers_guesses(bulls, against("fair")))
    typed = lines(*MISSES[: rounds - 1], "4271")
    duel = bulls(f"{against('fair')} --json", typed=typed, status=1)
    last = duel.objects[-1]
    assert (last["bulls"], last["opponent"]["bulls"], last["duel"]) == (4, 4, "drawn")
    assert "The duel is drawn." in duel.err


def test_a_round_in_which_both_run_out_is_drawn(bulls):
    duel = bulls(f"{against('fair')} --tries 2 --json", typed=lines(*MISSES), status=1)
    assert [turn.get("duel") for turn in duel.objects] == [None, "drawn"]


def test_giving_up_loses(bulls):
    duel = bulls(f"{against('fair')} --json", typed=lines("1234", ":giveup"), status=1)
    assert duel.objects[-1]["duel"] == "lost"
    assert "Bob won" in bulls(FRIENDS, typed=lines(":giveup"), status=1).err
    assert "Ann won" in bulls(FRIENDS, typed=lines("1234", ":giveup")).err


@pytest.mark.parametrize(
    "last_round, outcome, status, words",
    [
        (["4271", "9053"], "won", 0, "Ann won the duel."),
        (["4217", "9035"], "lost", 1, "Bob won the duel."),
        (["4271", "9035"], "drawn", 1, "The duel is drawn."),
    ],
)
def test_friends_take_turns(bulls, last_round, outcome, status, words):
    guesses = ["1234", "5678", *last_round]
    duel = bulls(FRIENDS, typed=lines(*guesses), status=status)
    answers = map(score, ["4271", "9035"] * 2, guesses)
    assert duel.lines == ["{} {}".format(*answer) for answer in answers]
    assert words in duel.err
    turns = bulls(f"{FRIENDS} --json", typed=lines(*guesses), status=status).objects
    assert [turn["name"] for turn in turns] == ["Ann", "Bob"] * 2
    assert [turn.get("duel") for turn in turns] == [None, None, None, outcome]


def test_friends_have_a_notebook_and_hints_of_their_own(bulls):
    typed = lines(":mark 1", ":hint", "1234", ":notes", ":board", "5678", ":notes", ":board")
    replies = bulls(f"{FRIENDS} --json", typed=typed, status=3).objects
    assert (replies[3]["absent"], replies[4]["hints"]) == ("", 0)
    assert (replies[6]["absent"], replies[7]["hints"]) == ("1", 1)


@pytest.mark.parametrize("opponent", ["fair", "friend"])
def test_bad_input_costs_no_try(bulls, opponent):
    bad = ["12", "1123", "", "12x4", ":what", ":challenge", "李" * 4]
    good = ["1234", "5678", "4271", "9053"][: 3 + (opponent == "friend")]
    clean = bulls(against(opponent), typed=lines(*good)).lines
    typed = lines(*(line for guess in good for line in [*bad, guess]))
    replies = bulls(against(opponent), typed=typed).lines
    assert len(replies) == len(good) * (len(bad) + 1)
    assert [line for line in replies if not line.startswith("error: ")] == clean


@pytest.mark.parametrize(
    "options, complaint",
    [
        ("--against nobody", "novice, casual, fair, perfect, friend"),
        ("--against fair --my-secret 1123", "--my-secret: '1123' repeats 1"),
        ("--against fair --names Ann,Bob", "--against friend"),
        ("--against friend --names Ann", "two different names"),
        ("--against friend --names Ann,Ann", "two different names"),
        ("--against friend --names Ann,", "a name must"),
        ("--against fair --evil", "cannot be used together"),
        ("--my-secret 9035", "--against"),
    ],
)
def test_bad_options(bulls, options, complaint):
    assert complaint in bulls(f"play {options}", status=2).err
    assert bulls("archive games").out == ""


@pytest.mark.parametrize("options", ["--rules mastermind", "--easy", "--rules 5x8 --tries 3"])
@pytest.mark.parametrize("opponent", ["novice", "casual", "fair"])
def test_other_rules_and_levels(bulls, opponent, options):
    guess = "12345" if "5x8" in options else "1234"
    command = f"play --against {opponent} --seed 3 --json {options}"
    turns = bulls(command, typed=lines(guess) * 200, status=1).objects
    assert turns[-1]["duel"] in ("lost", "drawn") and all("opponent" in turn for turn in turns)


@pytest.mark.parametrize("opponent", [*COMPUTERS, "friend"])
def test_a_duel_resumes_after_a_kill(bulls, friend, opponent):
    guesses = ["1234", "5689", "0567", "9035"] if opponent == "friend" else MISSES[:3]
    whole = friend(against(opponent), typed=lines(*guesses), status=None).lines
    replies = []
    for guess in guesses:
        with bulls.start("play --resume" if replies else against(opponent)) as game:
            replies.append(reply(game, guess))
            game.kill()
    assert replies == whole


def test_the_board_of_a_resumed_duel_has_both_sides(bulls):
    played = bulls(f"{against('fair')} --json", typed=lines("1234", "5689"), status=3).objects
    board = bulls("play --resume", typed=":board\n", status=3)
    assert board.object["opponent_turns"] == [turn["opponent"] for turn in played]
    assert "4271" not in board.out


def records(user):
    """The games of a backup, less the order in which they were last played."""
    games = [line["game"] for line in user("archive export --all").objects if "game" in line]
    return {game["id"]: game | {"activity": 0} for game in games}


def play_some_duels(bulls):
    bulls(against("perfect"), typed=lines("1234", ":hint", "4271"))
    bulls(against("fair"), typed=lines(*MISSES), status=1)
    bulls(FRIENDS, typed=lines("1234", "5678", "4271", "9035"), status=1)
    bulls(FRIENDS, typed=lines("1234", ":giveup"))
    bulls(against("novice"), typed=lines("1234"), status=3)
    bulls(FRIENDS, typed=lines(":mark 5", "1234", ":mark 1", ":hint"), status=3)


def finish_the_last_duel(user):
    duel = user("play --resume --json", typed=lines(":notes", "9035"), status=1)
    assert duel.objects[0]["absent"] == "1" and "Bob won" in duel.err


@pytest.mark.parametrize("options", ["--all", ""])
def test_duels_survive_an_export(bulls, friend, options):
    play_some_duels(bulls)
    export = bulls(f"archive export {options}").out
    assert friend("archive import -", typed=export).rows == [["6", "0"]]
    assert records(friend) == records(bulls)
    assert friend("archive import -", typed=export).rows == [["0", "6"]]
    assert bulls("archive import -", typed=export).rows == [["0", "6"]]
    assert records(friend) == records(bulls)
    finish_the_last_duel(friend)


def test_an_export_hides_the_secrets_of_an_unfinished_duel(bulls):
    bulls(FRIENDS, typed=lines("1234"), status=3)
    heading, record, _, _ = bulls("archive export --all").objects
    assert heading == {"bulls_export": 4}
    assert not {"4271", "9035"} & set(record["game"].values())


def test_an_import_brings_a_duel_up_to_date(bulls, friend):
    bulls(FRIENDS, typed=lines("1234"), status=3)
    early = bulls("archive export --all").out
    bulls("play --resume", typed=lines("5678"), status=3)
    for export in (early, bulls("archive export --all").out, early):
        friend("archive import -", typed=export)
    assert records(friend) == records(bulls)


def test_a_spoiled_duel_is_refused(bulls, friend):
    bulls(against("fair"), typed=lines("1234", "4271"))
    heading, record, _, _ = bulls("archive export --all").objects
    for change in [{"opponent": "x"}, {"rival_guesses": "0123 0124 0125"}, {"rival_secret": "1"}]:
        spoiled = [heading, {"game": record["game"] | change}, {"end": 1}]
        typed = lines(*map(json.dumps, spoiled))
        assert "damaged" in friend("archive import -", typed=typed, status=2).err


def test_duels_survive_a_repair(bulls):
    play_some_duels(bulls)
    before = records(bulls)
    with bulls.database.open("r+b") as file:
        file.write(bytes(100))
    assert "archive repair" in bulls("archive games", status=4).err
    bulls("archive repair")
    assert records(bulls) == before
    finish_the_last_duel(bulls)


def test_a_duel_can_be_analysed_and_retried(bulls):
    bulls(against("fair"), typed=lines("1234", "5689", "4271"))
    assert [row[2] for row in bulls("analyze").rows] == ["1234", "5689", "4271"]
    assert bulls("play --retry --turn 2 --secret 4271", typed="4271\n").lines == ["4 0"]


def type_guesses(screen, guesses):
    for guess in guesses:
        screen.answer(">", f"{guess}\r")


def test_a_whole_duel_at_the_plain_prompt(bulls):
    with bulls.terminal("play --against fair --secret 4271 --seed 1 --plain") as screen:
        screen.answer("Secret (not shown):", "9935\r")
        screen.expect("not a legal secret")
        screen.answer("Secret (not shown):", "9035\r")
        screen.answer("guess 1>", "1234\r")
        screen.answer("guess 2>", "1234\r")
        screen.expect("That costs no try.")
        screen.answer("guess 2>", "4271\r")
        assert "9035" not in screen.expect("You won the duel.") and "9935" not in screen.text
        screen.expect("The secrets were 4271 and 9035.")
        screen.expect("You took 2 guesses")
        screen.expect("Computer # guess bulls cows")
        screen.expect("Luck decided it. Your choices cost 0.19 guesses, and the computer's")
        screen.answer("Play again? [y/N]", "y\r")
        screen.answer("Secret (not shown):", "\r")
        screen.expect("Computer")
        screen.answer("guess 1>", ":quit\r")
        assert screen.finish() == 3


@pytest.mark.parametrize(
    "guesses, verdict, status",
    [
        ("1234 1234 1243 1567 1324 9035", "Bob won the duel.", 1),
        ("1234 1234 4271 1567", "Luck decided it.", 0),
        ("4271 9035", "Skill was even.", 1),
        ("1234 1234 1243 0567 4271 9035", "Luck made up for the difference in skill.", 1),
    ],
)
def test_the_ending_gives_a_verdict(bulls, guesses, verdict, status):
    with bulls.terminal(FRIENDS) as screen:
        type_guesses(screen, guesses.split())
        screen.expect(verdict)
        screen.expect("The choices of Ann cost")
        screen.expect("and those of Bob")
        screen.expect("Ann has won")
        screen.answer("[y/N]", "\r")
        assert screen.finish() == status


def test_skill_decides_against_wasted_guesses(bulls):
    with bulls.terminal(against("perfect")) as screen:
        type_guesses(screen, MISSES[: len(computers_guesses(bulls, against("perfect")))])
        screen.expect("The computer won the duel.")
        screen.expect("Skill decided it.")


def test_friends_see_neither_secret_nor_notebook_of_the_other(bulls):
    with bulls.terminal("play --against friend --names Ann,李") as screen:
        screen.expect("Ann, choose your secret")
        screen.answer("Secret (not shown):", "9035\r")
        screen.expect("李, choose your secret")
        screen.answer("Secret (not shown):", "4271\r")
        assert "(+ in, - out)" not in screen.answer("Ann, guess 1>", ":mark 8\r")
        assert "(+ in, - out)" in screen.answer("Ann, guess 1>", "1234\r")
        assert "(+ in, - out)" not in screen.answer("李, guess 1>", "5678\r")
        assert b"\x1b[2J" in screen.raw.rpartition(b"(+ in, - out)")[2]
        screen.answer("Ann, guess 2>", ":quit\r")
        assert screen.finish() == 3
    shown = screen.text.replace(" ", "").partition("--resume")[0]
    assert "9035" not in shown and "4271" not in shown
    assert bulls("play --resume", typed=lines("4271", "9035"), status=1).lines == ["4 0"] * 2


def test_the_statistics_have_a_record_for_each_opponent(bulls):
    play_some_duels(bulls.at("2024-03-01"))
    bulls.at("2024-04-01")(against("fair"), typed=lines("4271"))
    assert bulls("archive stats --mode duel --header").rows == [
        ["opponent", "won", "drawn", "lost"],
        ["fair", "1", "0", "1"],
        ["perfect", "1", "0", "0"],
        ["friend", "1", "1", "0"],
    ]
    assert bulls("archive stats --mode duel --by month --since 2024-03-02 --json").objects == [
        {"opponent": "fair", "won": 1, "drawn": 0, "lost": 0, "period": "2024-04"}
    ]
    assert bulls("archive stats").out == bulls("archive stats --mode duel --player Zoe").out == ""
    with bulls.terminal("archive stats") as screen:
        screen.expect("opponent won drawn lost fair 1 0 1")


@pytest.mark.parametrize(
    "command, typed, score",
    [
        (against("fair"), ["4271"], "Against the fair computer: 1 won, 0 drawn, 1 lost."),
        (against("casual"), ["4271"], "Against the casual computer: 1 won, 0 drawn, 0 lost."),
        (
            FRIENDS.replace("Ann,Bob", "bob,Ann"),
            ["4271", "1234"],
            "bob has won 1, Ann has won 1, and you have drawn 1.",
        ),
        (
            FRIENDS.replace("Ann,Bob", "Ann,Cy"),
            ["4271", "1234"],
            "Ann has won 1, Cy has won 0, and you have drawn 0.",
        ),
    ],
)
def test_the_ending_gives_the_running_score(bulls, command, typed, score):
    play_some_duels(bulls)
    with Tmux(bulls, f"bulls {command}") as screen:
        screen.expect("try 1 of")
        screen.enter(*typed)
        screen.expect(score)
