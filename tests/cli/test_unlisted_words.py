"""A game that was played elsewhere may hold words that our lists lack."""

import pytest
from brute_force import BruteForce

WORDLE = "--rules words5 --answers colours"
COLOURS = BruteForce("colours", ["crane"], None)
QUICK = "--time 0.05"


def turns(secret, *guesses):
    return [f"{guess}={COLOURS.answer(secret, guess)}" for guess in guesses]


def log(secret, *guesses):
    return "\n".join(turns(secret, *guesses)) + "\n"


def listed(bulls, *some):
    return bulls(f"solve list {WORDLE}", *some)


@pytest.mark.parametrize("language, said", [("en", "not in the word list"), ("fr", "liste")])
def test_an_unlisted_guess_is_scored_as_its_letters_and_the_advice_is_a_word(bulls, language, said):
    game = f"{WORDLE} --words en --lang {language}"
    played = turns("moist", "crmon")
    advice = bulls(f"solve {game} --json", *played)
    assert "'crmon'" in advice.err and said in advice.err and "--free-guesses" not in advice.err
    fitting = [word for word in listed(bulls).lines if turns(word, "crmon") == played]
    assert (advice.object["candidates"], advice.object["among"]) == (len(fitting), "secrets")
    assert bulls(f"solve list {game}", *turns("moist", advice.object["guess"])).err == ""


@pytest.mark.parametrize("verb", ["", "list", "rank --top 1", "facts", "tree", "split"])
@pytest.mark.parametrize("secret", ["moist", "boats"])
def test_every_verb_takes_such_turns(bulls, verb, secret):
    played = turns(secret, "crmon", "boaty", "xxxts")
    typed = bulls(f"solve {verb} {WORDLE}", *played)
    assert "'crmon'" in typed.err and ("every listed word" in typed.err) == (secret == "boats")
    bulls.write("game", "\n".join(played))
    assert bulls(f"solve {verb} {WORDLE} --from game").out == typed.out
    if verb == "tree":
        assert bulls("solve verify - --json", typed=typed.out).object["secrets"] == 1
    if verb == "split":
        results = "".join(bulls("solve work", job).out for job in typed.lines)
        assert bulls("solve merge - --summary --json", typed=results).object["total"] == 1


def test_every_listed_word_counts_only_once_no_common_one_fits(bulls):
    assert "boats" not in listed(bulls, *turns("boats", "crane")).lines
    wide = listed(bulls, "boast=GGGYY")
    assert wide.lines == ["boats"] and "every listed word" in wide.err
    batch = bulls(f"solve batch {WORDLE}", typed="boast=GGGYY\nboast=GGGGG\n")
    assert batch.lines == ["boats", "boast"]
    assert "no secret fits" in bulls(f"solve {WORDLE} boast=GGGYY boats=.....", status=1).err


def test_the_bot_widens_the_list_and_an_undo_narrows_it_again(bulls):
    bot = bulls(f"solve bot {WORDLE} {QUICK}", typed="xxxxx=.....\nboast=GGGYY\nGGGGG\n")
    assert bot.lines[-1] == "boats" and "'xxxxx'" in bot.err
    assert bot.err.count("every listed word") == 1
    with bulls.terminal(f"solve bot {WORDLE} {QUICK}") as terminal:
        terminal.expect("left)>")
        terminal.type("boast=GGGYY\n")
        terminal.expect("every listed word")
        terminal.expect("boats")
        terminal.type(":undo\n")
        terminal.expect(f"({len(listed(bulls).lines)} left)>")


@pytest.mark.parametrize("secret, added", [("boats", 0), ("crmon", 1)])
@pytest.mark.parametrize("is_won", [True, False])
def test_a_secret_that_is_not_common_is_graded_alike_on_every_path(
    bulls, friend, secret, added, is_won
):
    guesses = ["crane", "moist", *[secret] * is_won]
    game = ("" if is_won else f"secret: {secret}\nstate: lost\n") + log(secret, *guesses)

    def counts(result):
        return [(move["guess"], move["before"], move["after"]) for move in result.object["moves"]]

    first = bulls(f"analyze {WORDLE} {QUICK} --json", typed=game)
    assert "every listed word" in first.err
    assert counts(first)[0][1] == 11284 + added and counts(first)[-1][2] >= 1
    for form in [f"{QUICK}", f"{QUICK} --json", f"{QUICK} --csv", "--parse"]:
        written = bulls(f"analyze {WORDLE} {form}", typed=game).out
        assert counts(friend(f"analyze {QUICK} --json", typed=written)) == counts(first)
    bulls(f"archive import {WORDLE} -", typed=game)
    assert counts(bulls(f"analyze --last {QUICK} --json")) == counts(first)
    exported = bulls("archive export --mode play").out
    assert counts(friend(f"analyze {QUICK} --json", typed=exported)) == counts(first)


def test_an_unlisted_guess_does_not_free_the_guesses_of_the_analysis(bulls):
    game = log("moist", "crane", "xoxst", "moist")
    analysis = bulls(f"analyze {WORDLE} {QUICK} --json", typed=game)
    assert "turn 2: 'xoxst'" in analysis.err and "every listed" not in analysis.err
    assert "free-guesses" not in analysis.object["terms"]
    bulls(f"archive import {WORDLE} -", typed=game)
    assert "free-guesses: false" in bulls("archive export").out


def test_a_users_list_scores_an_unlisted_guess_but_is_never_widened(bulls):
    bulls.write("list.txt", "crane moist")
    bulls.write("more.txt", "boats")
    game = f"{WORDLE} --words list.txt --guess-words more.txt"
    advice = bulls(f"solve {game}", *turns("moist", "slate"))
    assert advice.lines == ["moist"] and "'slate'" in advice.err
    assert "no secret fits" in bulls(f"solve {game} boast=GGGYY", status=1).err
    assert "'boats'" in bulls(f"analyze {game}", typed="secret: boats\ncrane\n", status=2).err


def test_a_guess_that_breaks_the_rules_is_still_refused(bulls):
    assert "repeats" in bulls("solve --rules words xxxx=0,0", status=2).err
