"""Practice deals no word again until the player has had them all."""

WORDS = ["crane", "moist", "slate", "stair", "cañon", "lemon", "tiger"]
GAME = "play --rules words5 --words list.txt --json"


def deal(bulls, *more):
    """The secret of a game that is given up."""
    return bulls(GAME, *more, typed=":giveup\n", status=1).objects[-1]["secret"]


def test_each_round_has_every_word_once(bulls):
    bulls.write("list.txt", " ".join(WORDS))
    for more in [[], ["--answers", "colours", "--hard"], ["--against", "novice"]]:
        assert sorted(deal(bulls, *more) for _ in WORDS) == sorted(WORDS)


def test_playing_again_goes_on_with_the_round(bulls):
    bulls.write("list.txt", " ".join(WORDS))
    with bulls.terminal("play --rules words5 --words list.txt") as terminal:
        for word in WORDS:
            terminal.answer("guess 1>", ":giveup\ny\n")
            terminal.answer("Play again?", "n\n" if word == WORDS[-1] else "y\n")
        terminal.finish()
    secrets = [line[8:] for line in bulls("archive export").lines if line.startswith("secret: ")]
    assert sorted(secrets) == sorted(WORDS)


def test_each_player_has_a_round_that_outlasts_a_change_of_the_list(bulls):
    bulls.write("list.txt", " ".join(WORDS[:5]))
    first = [deal(bulls) for _ in range(4)]
    assert sorted(deal(bulls, "--player", "Zoé") for _ in range(5)) == sorted(WORDS[:5])
    bulls.write("list.txt", " ".join(WORDS))
    assert sorted(first + [deal(bulls) for _ in range(3)]) == sorted(WORDS)


def test_a_seed_gives_its_word_every_time(bulls):
    bulls.write("list.txt", " ".join(WORDS))
    assert len({deal(bulls, "--seed", 7) for _ in range(3)}) == 1
