"""A teacher sets several challenges, and keeps a gradebook."""

import csv
import re

import pytest
from tmux import Tmux, shows

SECRETS = ["4271", "9035"]
# It wastes a guess, and still ends sooner than perfect play.
LUCKY = "1234\n1234\n{}\n"


@pytest.fixture
def codes(bulls):
    return bulls("challenge new --title", "Week 1", typed="\n".join(SECRETS)).lines


def perfect_play(bulls, secret):
    return "".join(
        f"{guess}\n" for guess in bulls(f"analyze --json {secret}").object["perfect_game"]
    )


def message_of(pupil, codes, name, typed, status=None):
    said = pupil("challenge play", *codes, "--name", name, typed=typed, status=status).err
    return re.search("^Result codes: (.*)$", said, re.M)[1]


@pytest.fixture
def inbox(bulls, friend, codes):
    """Ann is perfect, Bob is lucky and sends twice, Cy stops halfway, and Dot sends nothing."""
    plays = {
        "Ann": "".join(perfect_play(bulls, secret) for secret in SECRETS),
        "bob": "".join(LUCKY.format(secret) for secret in SECRETS),
        "=Cy": "1234\n:giveup\n",
    }
    (bulls.folder / "inbox/late").mkdir(parents=True)
    for number, (name, typed) in enumerate(plays.items()):
        message = message_of(friend, codes, name, typed)
        bulls.write(f"inbox/{number}.txt", f"[05/01/2027, 18:03] {name}: done! {message}\n")
    again = friend(f"challenge play {codes[0]} --player BOB --json", typed="4271\n").object
    bulls.write("inbox/late/again.txt", again["result"])
    bulls.write("inbox/.hidden", "no code")
    bulls.write("inbox/class.txt", "\ufeffDot\r\nBob \r\n\r\nAnn\r\n")
    return "challenge results inbox --roster inbox/class.txt"


def test_the_grid_has_a_row_for_each_person(bulls, codes, inbox):
    ann = [str(perfect_play(bulls, secret).count("\n")) for secret in SECRETS]
    said = bulls(f"{inbox} --grid --csv")
    assert list(csv.reader(said.lines)) == [
        ["name", "Week 1 #1", "Week 1 #2"],
        ["Dot", "", ""],
        ["Bob", "3", "3"],
        ["Ann", *ann],
        ["'=Cy", "X", ""],
    ]
    assert "Bob has another result" in said.err and "Not on the roster: =Cy" in said.err
    losses = bulls(f"{inbox} --grid --sort loss --json").objects
    assert losses[0] == {"name": "Dot", codes[0]: None, codes[1]: None}
    assert losses[1][codes[0]] > 1 and losses[2][codes[0]] == 0 and losses[3][codes[0]] == "X"
    assert [row[0] for row in bulls("challenge results --grid").rows] == ["'=Cy", "Ann", "bob"]
    with bulls.terminal(f"{inbox} --grid") as screen:
        screen.expect("name 1 2 Dot - - Bob 3 3")
        screen.expect("1: Week 1 #1 2: Week 1 #2")


@pytest.mark.parametrize("sort, order", [("", "Bob Ann"), ("--sort loss", "Ann Bob")])
def test_by_loss_a_lucky_win_is_not_above_perfect_play(bulls, codes, inbox, sort, order):
    people = [*order.split(), "=Cy", "Dot"]
    rows = [row for row in bulls(f"{inbox} {sort} --json").objects if row["challenge"] == codes[0]]
    assert [(row["name"], row["rank"]) for row in rows] == list(
        zip(people, [1, 2, 3, None], strict=True)
    )
    assert (rows[-1]["state"], rows[-1]["guesses"], rows[-1]["title"]) == (
        "unplayed",
        None,
        "Week 1",
    )
    heading, *standings = bulls(f"{inbox} {sort} --standings --header").rows
    assert heading[4:] == ["guesses", "loss"]
    assert [row[0].lstrip("'") for row in standings] == people
    assert standings[-1] == ["Dot", "0", "0", "-", "-", "-"]


def test_a_title_is_kept_here_and_stays_text(bulls, friend):
    title = '=1+1;"x" {} %s'
    made = bulls("challenge new --random --count 3 --rules 1x3 --title", title).lines
    assert len({bulls(f"challenge show {code} --reveal").out for code in made}) == 3
    friend("archive import -", typed=bulls("archive export").out)
    for user in [bulls, friend]:
        listed = user("challenge list --json").objects
        assert [(each["code"], each["title"]) for each in listed] == [
            (code, title) for code in made
        ]
    assert bulls("challenge list").rows[0][6] == f"'{title}"
    bulls(f"challenge play {made[0]} --name Ann", typed="1\n2\n3\n")
    assert bulls("challenge results").rows[0][10] == f"'{title}"
    assert bulls("challenge results --grid --header").rows[0] == ["name", f"'{title} #1"]
    for bad in [" ", "two\nlines", "\x1b[2J", "x" * 61]:
        assert "title" in bulls("challenge new --random --title", bad, status=2).err


def test_the_invitation_is_a_command_that_plays_them_all(bulls, friend):
    with bulls.terminal("challenge new --random --count 5 --no-hints --title", "Week 1") as screen:
        screen.expect("Week 1 Find 5 secrets, each 4 different digits from 0-9, in at most 25")
        screen.expect("The terms: no hints.")
        screen.finish()
    command = screen.text.splitlines()[-1].removeprefix("bulls ")
    said = friend(command, typed=":giveup\n" * 5, status=1).err
    assert len(said.splitlines()[-1].split()) == len(["Result", "codes:"]) + 5


def test_several_challenges_go_on_where_they_were_left(bulls, friend, codes):
    first = message_of(friend, codes, "Ann", "4271\n1234\n", status=3)
    friend.write("week", f"Week 1\nbulls://{codes[0]}\n{codes[1].lower()}, {codes[0]}.\n")
    both = message_of(friend, ["week"], "Ann", "9035\n", status=0)
    assert both.split()[0] == first
    assert bulls("challenge results --grid -", typed=both).rows == [["Ann", "1", "2"]]
    assert [row[-1] for row in bulls("analyze -", typed=both).rows] == ["Ann"] * 3
    slip = codes[1][:3] + "0" + codes[1][3:]
    assert "not a valid code" in friend("challenge play", codes[0], slip, status=2).err


def test_one_name_in_a_chat_signs_all_the_codes_after_it(bulls, friend, codes):
    said = friend("challenge play", *codes, typed="\n".join(SECRETS)).err
    chat = "Ann:" + said.splitlines()[-1].removeprefix("Result codes:")
    assert bulls("challenge results --grid -", typed=chat).rows == [["Ann", "1", "1"]]


def test_several_challenges_on_the_board(bulls, friend, codes):
    with Tmux(friend, f"bulls challenge play {' '.join(codes)}") as screen:
        screen.expect("What is your name?")
        screen.enter("Ann")
        for number, secret in enumerate(SECRETS, start=1):
            screen.expect(f"Challenge {number} of 2.")
            screen.enter(secret)
            assert not shows(screen.expect("Enter go on"), "result code")
            screen.press("Enter")
        message = screen.expect_status(0).partition("in one message:")[2]
    assert bulls("challenge results --grid -", typed=message).rows == [["Ann", "1", "1"]]


def test_a_file_with_no_code_does_not_stop_the_others(bulls, inbox):
    (bulls.folder / "inbox/photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\xff" * 9)
    said = bulls(f"{inbox} --grid", status=2)
    assert "photo.png" in said.err and len(said.rows) == 4
    (bulls.folder / "empty").mkdir()
    assert "no file" in bulls("challenge results empty", status=2).err
