"""Word games, and the answers that give colours, the bulls alone or the total."""

import shutil
import sqlite3
from contextlib import closing
from functools import cache

import pytest

WORDS = ["acre", "care", "race", "bolt", "lobe", "robe", "bore", "core"]
WORDS += ["cola", "coal", "tale", "late", "teal", "oral", "real", "earl"]
GAME = "--rules words --words list.txt"


@pytest.fixture
def words(bulls):
    bulls.write("list.txt", "\n".join(WORDS) + "\n")
    return bulls


def answer(kind, secret, guess):
    bulls = sum(a == b for a, b in zip(secret, guess, strict=True))
    total = len(set(secret) & set(guess))
    colours = tuple((a == b, b in secret) for a, b in zip(secret, guess, strict=True))
    return {"bulls-cows": (bulls, total), "colours": colours, "bulls": bulls, "total": total}[kind]


def least_total(kind, secrets, guesses):
    @cache
    def least(left):
        totals = []
        for guess in guesses:
            parts = {}
            for secret in left - {guess}:
                parts.setdefault(answer(kind, secret, guess), set()).add(secret)
            if left not in parts.values():
                totals.append(len(left) + sum(least(frozenset(part)) for part in parts.values()))
        return min(totals)

    return least(frozenset(secrets))


@pytest.mark.parametrize(
    "rules, kind, total",
    [
        ("2x4", "bulls", 56),
        ("3x3", "bulls", 95),
        ("4x2", "bulls", 52),
        ("3x4-distinct", "bulls", 81),
        ("2x4", "total", 51),
        ("3x2", "total", 20),
        ("2x5-distinct", "total", 70),
    ],
)
def test_least_totals_with_one_count_are_proved_and_replayed(bulls, rules, kind, total):
    line = f"solve tree --rules {rules} --answers {kind}"
    proved = bulls(f"{line} --summary --json").object
    assert (proved["total"], proved["exact"]) == (total, True)
    for form in ["lines", "json"]:
        strategy = bulls(f"{line} --format {form}").out
        assert bulls("solve verify - --json", typed=strategy).object["total"] == total


@pytest.mark.parametrize("kind", ["bulls-cows", "colours", "bulls", "total"])
def test_least_totals_of_a_list_agree_with_brute_force(bulls, kind):
    bulls.write("secrets.txt", " ".join(WORDS[:10]))
    bulls.write("more.txt", ",".join(WORDS[8:]))
    lists = "--words secrets.txt --guess-words more.txt"
    line = f"solve tree --rules words {lists} --answers {kind}"
    total = least_total(kind, WORDS[:10], WORDS)
    assert bulls(f"{line} --summary --json").object["total"] == total
    assert bulls(f"solve verify - {lists} --json", typed=bulls(line).out).object["total"] == total


def test_jobs_keep_the_list_and_the_kind_of_answer(words):
    jobs = words(f"solve split {GAME} --answers total").lines
    results = "".join(words("solve work --words list.txt", job).out for job in jobs)
    merged = words("solve merge - --words list.txt --summary --json", typed=results).object
    assert merged["total"] == least_total("total", WORDS, WORDS)


@pytest.mark.parametrize(
    "kind, replies",
    [
        ("bulls-cows", ["2 2", "4 0"]),
        ("colours", ["2 2 YYGG", "4 0 GGGG"]),
        ("bulls", ["2", "4"]),
        ("total", ["4", "win"]),
    ],
)
def test_a_game_of_each_kind_is_played_exported_and_read_back(words, kind, replies):
    line = f"play {GAME} --answers {kind} --secret acre"
    assert words(line, typed="CARE\nacré\n").lines == replies
    game = words(f"archive export {words('archive games').rows[0][0]}").out
    assert game.startswith("# bulls game 2\nrules: words4-distinct\n")
    assert words("analyze - --words list.txt", typed=game).out == words("analyze --last").out


def test_a_count_that_is_not_told_is_null(bulls):
    def first_reply(kind):
        line = f"play --answers {kind} --secret 4271 --json"
        return bulls(line, typed="1234\n", status=3).objects[0]

    only_bulls, total = first_reply("bulls"), first_reply("total")
    assert (only_bulls["bulls"], only_bulls["cows"]) == (1, None)
    assert (total["bulls"], total["cows"], total["present"]) == (None, None, 3)


def test_one_count_is_never_taken_for_two(bulls):
    assert bulls("solve list --count --answers total 1234=4").out == "23\n"
    assert bulls("solve list --count --answers bulls 1234=3").out == "24\n"
    assert "one number" in bulls("solve --answers total 1234=1,2", status=2).err
    assert bulls("solve 1234=3", status=2).err


def test_repeated_letters_are_coloured_as_in_wordle_and_the_tries_are_limited(bulls):
    bulls.write("five.txt", "speed erase abide crepe")
    line = "play --rules words5 --words five.txt --answers colours --tries 2"
    assert bulls(f"{line} --secret abide", typed="speed\nerase\n", status=1).lines == [
        "0 2 ..Y.Y",
        "1 1 ..Y.G",
    ]


def test_a_guess_that_is_no_word_costs_no_try(words):
    line = f"play {GAME} --secret acre --tries 1"
    assert words(line, typed="abcd\nacre\n").lines == [
        "error: 'abcd' is not in the word list",
        "4 0",
    ]
    assert words(f"{line} --free-guesses", typed="abcd\n", status=1).lines == ["1 1"]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: ("\ufeff" + text.upper().replace("\n", "\r\n")).encode(),
        lambda text: text.replace("\n", "\r").encode("utf-16"),
        lambda text: (text + text + "a\nlonger\nit's\nseed\n").replace("\n", ", ").encode(),
        lambda text: "".join(f'"{word}";;\n' for word in text.split()).encode(),
    ],
)
def test_a_list_as_people_save_it_reads_like_a_clean_one(words, saved):
    (words.folder / "saved.txt").write_bytes(saved((words.folder / "list.txt").read_text()))
    assert words("solve list --rules words --words saved.txt").lines == sorted(WORDS)


def test_a_list_that_cannot_serve_is_refused_with_the_cause(bulls):
    bulls.write("short.txt", "a an the\n")
    assert "no word of 4" in bulls("play --rules words --words short.txt", status=2).err
    bulls.write("mixed.txt", "care мила αβγδ ζηθι жнец")
    assert "at most 36" in bulls("play --rules words --words mixed.txt", status=2).err
    assert "--rules words" in bulls("play --words short.txt", status=2).err
    assert "from 2 to 10" in bulls("play --rules words11", status=2).err


def test_a_list_may_be_in_another_script(bulls):
    bulls.write("list.txt", "слово Буква книга ручка\n")
    line = "play --rules words5 --words list.txt --secret слово"
    assert bulls(line, typed="буква\nСЛОВО\n").lines == ["1 0", "5 0"]


def test_the_dictionary_of_the_language_is_the_usual_list(bulls):
    english = bulls("solve list --rules words5").lines
    assert "crane" in english and "paris" not in english
    assert "eleve" in bulls("solve list --rules words5 --lang fr").lines


@pytest.mark.parametrize("export", ["archive export", "archive export --all"])
def test_saved_games_outlive_their_list_in_the_store_and_its_exports(words, export):
    words(f"play {GAME} --secret acre", typed="bolt\ncare\nacre\n")
    words(f"play {GAME} --secret teal", typed="late\n", status=3)
    grades = words("analyze --last").out
    (words.folder / "list.txt").unlink()
    with closing(sqlite3.connect(words.database)) as database:
        assert database.execute("SELECT count(*) FROM word_lists").fetchone() == (1,)
    backup = words(export).out
    shutil.rmtree(words.home)
    words("archive import -", typed=backup)
    assert words("analyze --last").out == grades
    assert words("play --resume", typed="word\nteal\n").lines[-2:] == [
        "error: 'word' is not in the word list",
        "4 0",
    ]


def test_a_challenge_plays_under_another_list(words):
    code = words(f"challenge new {GAME} --answers total acre").out.strip()
    words.write("other.txt", "cars bolt")
    played = words(f"challenge play {code} --words other.txt --name Ann", typed="cars\nacre\n")
    assert played.lines == ["3", "win"]
    result = played.err.split()[-1]
    assert words(f"challenge results {result} --json").objects[0]["guesses"] == 2
    analysis = words(f"analyze {result} --words list.txt --json").object
    assert [move["guess"] for move in analysis["moves"]] == ["cars", "acre"]
    assert len(analysis["words"]) == 8
    assert words("archive import -", typed=words("archive export").out).out.startswith("0\t")


@pytest.mark.parametrize("kind", ["bulls-cows", "colours", "bulls", "total"])
def test_the_referee_and_the_bot_agree_on_each_kind(words, kind):
    game = f"{GAME} --answers {kind}"
    summary = words(f"solve referee {game} --json -- bulls solve bot {game}").object
    assert summary["total"] == least_total(kind, WORDS, WORDS)


def test_a_duel_with_words(words):
    line = f"play {GAME} --against perfect --secret acre --my-secret bolt --json"
    assert words(line, typed="acre\n").objects[-1]["duel"] in ["won", "drawn"]


def test_facts_say_when_they_rest_on_the_list(words):
    facts = words(f"solve facts {GAME} --json bolt=0,0").objects
    assert {"nothing", "word-list"} <= {fact["reason"] for fact in facts}
    assert any(fact["fact"] == "at" and fact["symbol"] == "e" for fact in facts)


@pytest.mark.parametrize("kind", ["bulls-cows", "colours", "bulls", "total"])
def test_the_json_of_a_game_is_read_back_whole_or_refused(words, kind):
    played = words(f"play {GAME} --answers {kind} --secret acre --json", typed="bore\ncare\nacre\n")
    read = words("analyze - --words list.txt", typed=played.out, status=None)
    assert (read.status, read.out) in [(0, words("analyze --last").out), (2, "")]


def test_a_fact_that_rests_on_the_list_names_its_turns(bulls):
    bulls.write("list", "crane moist tread boast toast train")
    with bulls.terminal(
        "solve facts --rules words5 --words list --answers total moist=1"
    ) as screen:
        screen.finish()
    said = " ".join(screen.text.split())
    assert "No secret in which b is present fits turn 1, so b is absent." in said
