"""A game that names its word list is graded, ranked and imported under that list and no other."""

import shutil
import sqlite3

import pytest
from harness import DATA, needs_debian

SEVEN = "care race acre bolt robe core tale"
GAME = "--rules words --words seven.txt"


@pytest.fixture
def player(bulls):
    bulls.write("seven.txt", SEVEN)
    bulls(f"play {GAME} --secret acre", typed="bolt\nrobe\nacre\n")
    return bulls


def first_count(user, *source, **options):
    return user("analyze --json", *source, **options).objects[0]["moves"][0]["before"]


def test_the_list_is_sought_in_the_flags_the_file_and_the_saved_games(player, friend):
    alone = player("archive export --mode play").out
    assert first_count(player, "-", typed=alone) == 7
    assert first_count(friend, "--words", player.folder / "seven.txt", "-", typed=alone) == 7
    for form in ["", "--json"]:
        assert first_count(friend, "-", typed=player(f"archive export {form}").out) == 7
    assert not friend.database.exists()


@pytest.mark.parametrize("command", ["analyze", "archive import", "solve --from", "play --from"])
@pytest.mark.parametrize("other", [[], ["--words", "other.txt"]])
def test_a_list_that_is_nowhere_is_refused(player, friend, command, other):
    friend.write("other.txt", SEVEN + " real")
    file = friend.write("game", player("archive export --mode play").out)
    said = friend(command, file, *other, status=2).err
    assert "line 3" in said and "--words" in said and "words4-distinct@" in said
    assert friend("archive games").out == ""


def test_a_list_that_cannot_be_read_is_the_cause(player, friend):
    alone = player("archive export --mode play").out
    assert "missing.txt" in friend("analyze --words missing.txt", typed=alone, status=None).err


@needs_debian
def test_either_dictionary_is_found_in_either_language(bulls, friend):
    bulls("play --rules words --lang fr --secret lune", typed="lune\n")
    french = bulls("archive export --mode play").out
    assert first_count(friend, "-", typed=french) == first_count(bulls, "--last")
    english = DATA / "release-1.2/dictionary-game.txt"
    assert first_count(friend, "--lang", "fr", english) == 1982


def result_of(user, code, *more, typed):
    return user("challenge play --json", code, *more, typed=typed).objects[-1]["result"]


def test_the_setter_sees_the_loss_that_the_player_saw(bulls, friend):
    for user in (bulls, friend):
        user.write("seven.txt", SEVEN)
    code = bulls(f"challenge new acre {GAME}").out.strip()
    (bulls.folder / "seven.txt").unlink()
    result = result_of(friend, code, "--words", "seven.txt", typed="bolt\nacre\n")
    assert friend("analyze --last --json").object["loss"] == 0.2857
    assert bulls("analyze --json", result).object["loss"] == 0.2857
    assert bulls("challenge results --json", result).object["loss"] == 0.2857


@pytest.mark.parametrize("hard", ["", "--hard"])
def test_a_guess_from_another_list_does_not_change_the_setters(bulls, friend, hard):
    bulls.write("list.txt", "кот кто ток рот")
    friend.write("list.txt", "дом рот")
    code = bulls(f"challenge new кот --rules words3 --words list.txt {hard}").out.strip()
    result = result_of(friend, code, "--words", "list.txt", typed="дом\nкот\n")
    first = bulls("analyze --json", result).object["moves"][0]
    assert (first["guess"], first["before"], first["after"]) == ("дом", 4, 3)
    assert (
        bulls("challenge show --json", code).object == friend("challenge show --json", code).object
    )

    # The game itself moves with the list that it was played under.
    alone = friend("archive export --mode challenge").out
    shutil.rmtree(friend.home)
    friend("archive import --words list.txt -", typed=alone)
    assert first_count(friend, "--last") == 3


def test_results_wait_for_their_list_and_then_keep_it(bulls, friend):
    bulls.write("seven.txt", SEVEN)
    code = bulls(f"challenge new acre {GAME}").out.strip()
    result = result_of(friend, code, typed="time\nacre\n")
    assert "--words" in friend("analyze", result, status=2).err
    waiting = friend("challenge results --json", result, status=2)
    assert "--words" in waiting.err and waiting.object["loss"] is None

    loss = bulls("challenge results --json", result).object["loss"]
    given = friend("challenge results --json --words", bulls.folder / "seven.txt")
    assert given.object["loss"] == friend("challenge results --json").object["loss"] == loss


@pytest.mark.parametrize(
    "flags", ["", "--hard --answers colours", "--free-guesses", "--against fair"]
)
def test_listing_games_loads_no_word_list(bulls, flags):
    bulls.write("list", "año cat cot ñus")
    typed = "ñus\n" + ("ttt\n" if "free" in flags else "") + "cat\n"
    own = "--my-secret año" if "against" in flags else ""
    line = f"play --rules words3-distinct --words list --secret cat --json {flags} {own}"
    replies = bulls(line, typed=typed, status=None).objects
    with sqlite3.connect(bulls.database) as database:
        database.execute("UPDATE word_lists SET words = ''")
    listed = bulls("archive games").rows[0][3:]
    assert listed == ["words3-distinct", replies[-1]["state"], str(len(replies))]
