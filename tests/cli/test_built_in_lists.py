"""The word lists that come with the program."""

import hashlib
import sys

import pytest
from harness import DATA, ROOT, needs_debian

LISTS = ROOT / "data/words"


@needs_debian
def test_the_english_lists_are_what_their_script_makes(bulls):
    bulls.run([sys.executable, ROOT / "scripts/make_word_lists.py", "--output", bulls.folder])
    for name in ["english-secrets.txt", "english-guesses.txt"]:
        assert (bulls.folder / name).read_text() == (LISTS / name).read_text()


def test_the_french_filter_is_in_order_and_no_entry_covers_another():
    entries = (LISTS / "french-offensive.txt").read_text().split()
    assert entries == sorted(set(entries))
    for entry, following in zip(entries, entries[1:], strict=False):
        assert not (entry.endswith("*") and following.startswith(entry[:-1]))


@pytest.mark.parametrize(
    "name, digest",
    [
        ("english-secrets.txt", "cd67a9283614d83a"),
        ("english-guesses.txt", "da6fef3d59653753"),
        ("french-secrets.txt", "9288f438c7ba3dc9"),
        ("french-offensive.txt", "2d7e8b023849bc33"),
    ],
)
def test_no_list_changes_by_accident(name, digest):
    """Games name their list by its fingerprint, so data/words/README.md says how to change one."""
    assert hashlib.sha256((LISTS / name).read_bytes()).hexdigest().startswith(digest)


def secrets(bulls, length, *more):
    return set(bulls(f"solve list --rules words{length}", *more).lines)


def accepted(bulls, words, *more):
    """Those that `play` takes as guesses."""
    taken = set()
    for length in {len(word) for word in words}:
        some = [word for word in words if len(word) == length]
        line = f"play --no-save --rules words{length} --tries 999 --seed 1"
        replies = bulls(line, *more, typed="\n".join(some) + "\n", status=3).lines
        taken |= {word for word, reply in zip(some, replies, strict=True) if reply[0].isdigit()}
    return taken


@pytest.mark.parametrize("name", ["en", "fr"])
@pytest.mark.parametrize("shape", ["", "-distinct"])
def test_every_length_has_a_game(bulls, name, shape):
    for length in range(2, 11):
        assert len(secrets(bulls, f"{length}{shape}", "--words", name)) >= 15


def test_the_english_secrets_are_common_base_forms(bulls):
    five = secrets(bulls, 5)
    assert 2300 <= len(five) <= 3200
    assert {"crane", "pesto", "ramen", "thing"} <= five
    others = ["boats", "asked", "women", "wrote", "aahed", "aalii"]
    assert not five & {*others, "xviii", "paris"}
    assert accepted(bulls, [*others, "xviii", "italy", "crmon"]) == set(others)
    guesses = (LISTS / "english-guesses.txt").read_text().split()
    assert sum(len(word) == 5 for word in guesses) + len(five) > 10_000


@needs_debian
def test_the_french_secrets_are_base_forms_and_the_dictionary_gives_further_guesses(bulls):
    five = secrets(bulls, 5, "--lang", "fr")
    assert len(five) > 1000 and {"coeur", "eleve", "aimer"} <= five
    others = ["chats", "aimez", "étais"]
    assert not five & {"chats", "aimez", "etais"}
    assert accepted(bulls, [*others, "zzzzz"], "--lang", "fr") == set(others)
    line = "play --rules words5 --words fr --secret coeur"
    assert bulls(line, typed="CŒUR\n").lines == ["5 0"]


def test_no_offensive_word_can_be_played_or_advised(bulls):
    english = (LISTS / "english-offensive.txt").read_text().split("\n", 1)[1].split()
    assert "whore" in english and accepted(bulls, english) == set()
    french = (LISTS / "french-offensive.txt").read_text().replace("*", "").split()
    french = [word for word in french if len(word) > 1] + ["enculerai", "merde", "pédés", "nègre"]
    assert accepted(bulls, french, "--words", "fr") == set()
    for name, offensive in [("en", english), ("fr", french)]:
        for length in range(2, 11):
            assert not secrets(bulls, length, "--words", name) & set(offensive)


def test_the_list_follows_the_language_unless_it_is_named(bulls):
    english, french = secrets(bulls, 5), secrets(bulls, 5, "--lang", "fr")
    assert english != french
    assert secrets(bulls, 5, "--words", "fr") == french
    assert secrets(bulls, 5, "--words", "en", "--lang", "fr") == english
    bulls.write("en", "crane")
    assert secrets(bulls, 5, "--words", "en") == {"crane"}


def test_a_built_in_list_may_give_the_guesses_for_secrets_of_ones_own(bulls):
    bulls.write("list.txt", "zorro")
    lists = ["--words", "list.txt", "--guess-words", "en"]
    assert accepted(bulls, ["crane", "aahed", "crmon"], *lists) == {"crane", "aahed"}
    bulls.write("list.txt", "crmón")
    assert accepted(bulls, ["crane", "crmon"], "--guess-words", "list.txt") == {"crane", "crmon"}


def test_a_french_game_from_a_computer_with_no_dictionary_is_graded(bulls, friend):
    bare = f"--words {LISTS / 'french-secrets.txt'} --accents drop"
    friend(f"play --rules words5 {bare} --secret coeur", typed="aimer\ncoeur\n")
    game = friend("archive export --mode play").out
    first = bulls("analyze --json --time 0.05", typed=game).object["moves"][0]
    assert first["before"] == len(secrets(bulls, 5, "--words", "fr"))


@needs_debian
def test_naming_the_dictionary_gives_the_game_of_release_1_2(bulls):
    line = "play --rules words5 --seed 3 --words /usr/share/dict/american-english"
    assert bulls(line, typed="bound\n").lines == ["5 0"]
    assert len(secrets(bulls, "4-distinct", "--words", "/usr/share/dict/american-english")) == 1982


@pytest.mark.parametrize("language", ["en", "fr"])
@needs_debian
def test_codes_of_release_1_2_play_and_are_graded_under_the_dictionary(bulls, language):
    def first_count(*source):
        analysis = bulls(f"analyze --json --time 0.05 --lang {language}", *source).object
        return analysis["moves"][0]["before"]

    old = DATA / "release-1.2"
    assert first_count("--reveal", (old / "dictionary-result.txt").read_text().strip()) == 1982
    code = (old / "dictionary-challenge.txt").read_text().strip()
    assert bulls(f"challenge play --lang {language} {code}", typed="boats\n").lines[0] == "5 0"
    assert first_count("--last") == len(
        secrets(bulls, 5, "--words", "/usr/share/dict/american-english")
    )
