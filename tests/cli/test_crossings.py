"""One game has one result, whatever path it takes.

Each case draws some terms, plays a game under them, and sends it down every path. A new feature
joins by adding a term to `Crossing`, or a path below.
"""

import random
import re
import shlex
import shutil
from functools import cache
from itertools import permutations, product

import pytest
from brute_force import BruteForce
from harness import Bulls

# The rules, their symbols and their length.
SYMBOLS = {
    "digits": [("3x4-distinct", "1234", 3), ("2x6-distinct", "123456", 2)],
    "pegs": [("3x3", "123", 3), ("2x5", "12345", 2)],
    "words": [("words4", None, 4)],
}
WORDS = re.findall(
    r"\w+",
    "acre care race bolt lobe robe bore core cola coal tale late teal oral real earl ball bell "
    "cell call tool loot tree reel",
)
COLOURS = ["black", "white", "pink", "brown", "cyan"]
ANSWERS = ["bulls-cows", "colours", "bulls", "total", "easy"]
GUESS_RULES = {
    "secrets": [],
    "candidates": ["--candidates-only"],
    "hard": ["--hard"],
    "any": ["--free-guesses"],
}
MANY_TRIES = 25


class Crossing:
    """Some terms and a finished game under them."""

    def __init__(self, symbols, answers, guess_rule):
        dice = random.Random(f"{symbols} {answers} {guess_rule}")
        self.rules, alphabet, length = dice.choice(SYMBOLS[symbols])
        self.guess_flags = GUESS_RULES[guess_rule]
        among = guess_rule
        if guess_rule == "hard":
            among = "consistent" if symbols == "words" else "candidates"
            among = "hints" if answers == "colours" else among
        self.among = among
        self.is_hard = guess_rule in ("hard", "candidates")
        self.kind = "colours" if answers == "easy" else answers
        self.tries = None if answers == "easy" else dice.choice([2, 3, 3, 4, MANY_TRIES])
        self.language = dice.choice(["en", "fr"])
        self.player = dice.choice(["", "Zoé"])
        self.weak_opponent = dice.choice(["novice", "casual", "fair"])

        self.files = {}
        self.spelling = []
        if symbols == "words":
            words = dice.sample(WORDS, 17)
            # Some lists have a letter that differs from another only by its mark.
            if answers in ("colours", "total"):
                words = [word.replace("o", "é") for word in words]
            # Hard mode shows only where enough words are never the secret.
            count = 10 if guess_rule == "hard" else 14
            secrets, legal, anything = words[:count], words, [*words, "eeee", "ltrc"]
            self.files = {"--words": secrets, "--guess-words": words[count:]}
        else:
            holes = "_" if symbols == "pegs" else ""
            anything = ["".join(code) for code in product(alphabet + holes, repeat=length)]
            codes = product(alphabet, repeat=length) if holes else permutations(alphabet, length)
            secrets = legal = ["".join(code) for code in codes]
            if holes and dice.random() < 0.5:
                self.spelling = ["--palette", ",".join(COLOURS[: len(alphabet)])]
        self.lists = [word for flag in self.files for word in (flag, f"{flag[2:]}.txt")]

        self.level = ["--easy"] if answers == "easy" else []
        self.answers = [] if answers == "easy" else ["--answers", answers]
        self.limit = ["--tries", str(self.tries)] if self.tries else []
        self.notation = ["--rules", self.rules, *self.answers, *self.lists, *self.spelling]
        self.flags = [*self.notation, *self.level, *self.limit, *self.guess_flags]

        # Grades are among legal secrets even where any guess may be played, but advice is not.
        self.grader = BruteForce(
            self.kind, secrets, None if among == "candidates" else legal, among
        )
        self.adviser = self.grader
        if among == "any":
            self.adviser = None if self.files else BruteForce(self.kind, secrets, anything)
        self.play_at_random(dice, anything if among == "any" else legal)

    def play_at_random(self, dice, guesses):
        self.secret = dice.choice(sorted(self.grader.secrets))
        self.guesses = []
        self.left = [self.grader.secrets]
        while self.secret not in self.guesses and len(self.guesses) != self.tries:
            allowed = self.grader.allowed(self.left[-1]) if self.is_hard else guesses
            is_careful = len(self.guesses) > 2
            choices = sorted(self.left[-1] if is_careful else set(allowed) - set(self.guesses))
            if self.is_hard and self.guesses and not is_careful:
                # A guess that cannot be the secret is what tells the rules apart.
                choices = [guess for guess in choices if guess not in self.left[-1]] or choices
            if not self.guesses:
                choices.remove(self.secret)
            self.guesses.append(dice.choice(choices))
            self.left.append(self.grader.after(self.left[-1], self.secret, self.guesses[-1]))

    def tries_after(self, turns):
        return self.tries and self.tries - turns

    def turns(self, count):
        return [f"{g}={self.grader.answer(self.secret, g)}" for g in self.guesses[:count]]

    def user(self, folder, with_lists=False):
        """Someone at a computer of their own."""
        folder.mkdir()
        user = Bulls(folder)
        if self.player:
            user.env["BULLS_PLAYER"] = self.player
        for flag, words in self.files.items() if with_lists else ():
            table = "word,rank\n" + "".join(f"{word},{i}\n" for i, word in enumerate(words))
            user.write(f"{flag[2:]}.txt", table if self.language == "fr" else "\n".join(words))
        return user

    def play(self, user, line, *more, guesses=None):
        typed = "".join(f"{guess}\n" for guess in (self.guesses if guesses is None else guesses))
        played = user(line, *more, "--json", typed=typed, status=None)
        assert played.status in (0, 1, 3) and '"error"' not in played.out, played.out + played.err
        return played.objects

    def assert_graded(self, analysis):
        assert [move["guess"] for move in analysis["moves"]] == self.guesses
        assert analysis["exact"]
        assert analysis["among"] == (self.among if self.is_hard else "secrets")
        par = self.grader.least(self.left[0], None)[1] / len(self.left[0])
        assert analysis["par"] == pytest.approx(par, abs=1e-4)
        for turn, move in enumerate(analysis["moves"]):
            left, tries = self.left[turn], self.tries_after(turn)
            right = self.grader.grade(left, move["guess"], tries)
            right["after"] = len(self.left[turn + 1])
            assert {name: move[name] for name in right} == pytest.approx(right, abs=1e-4)
            if move["loss"] > 0:
                assert self.grader.cost(left, move["best"], tries) == self.grader.least(left, tries)

    def assert_advised(self, advice, turns):
        left, tries = self.left[turns], self.tries_after(turns)
        assert advice["among"] == self.among
        if self.adviser is None:
            return
        lost, total = self.adviser.least(left, tries)
        assert advice["guess"] in self.adviser.allowed(left)
        assert self.adviser.cost(left, advice["guess"], tries) == (lost, total)
        assert (advice["total"], advice.get("wins", len(left))) == (total, len(left) - lost)

    @property
    def time(self):
        """Words with free guesses have too many to prove one best."""
        return ["--time", "20" if self.adviser else "0.05"]


@pytest.fixture(params=list(product(SYMBOLS, ANSWERS, GUESS_RULES)), ids="-".join)
def game(request, crossing=cache(Crossing)):  # noqa: B008
    return crossing(*request.param)


@pytest.fixture
def stranger(game, tmp_path):
    """Has neither the lists nor the game."""
    return game.user(tmp_path / "stranger")


@pytest.fixture
def owner(game, tmp_path):
    return game.user(tmp_path / "owner", with_lists=True)


@pytest.fixture
def player(game, owner):
    """Has played the game in two sittings, and lost the files of its lists in between."""
    first = game.play(owner, "play --secret", game.secret, *game.flags, guesses=game.guesses[:1])
    for path in owner.folder.glob("*words.txt"):
        path.unlink()
    rest = game.play(owner, "play --resume", guesses=game.guesses[1:])
    assert [turn["left"] for turn in first + rest] == [len(left) for left in game.left[1:]]
    assert rest[-1]["state"] == ("won" if game.secret in game.guesses else "lost")
    return owner


def test_saved_exported_and_imported(game, player, stranger, tmp_path):
    game.assert_graded(player("analyze --last --json").object)
    for form in ["", "--json", "--all"]:
        backup = stranger.write("backup", player(f"archive export {form}").out)
        if form != "--all":
            game.assert_graded(stranger("analyze --json", backup).object)
        stranger("archive import", backup)
        game.assert_graded(stranger("analyze --last --json").object)
        with stranger.database.open("r+b") as file:
            file.write(bytes(512))
        assert stranger("archive repair").rows[0][:2] == ["1", "0"]
        game.assert_graded(stranger("analyze --last --json").object)
        shutil.rmtree(stranger.home)

    alone = stranger.write("alone", player("archive export --mode play").out)
    game.assert_graded(player("analyze --json", alone).object)
    for command in ["analyze", "archive import", "solve --from"] if game.lists else []:
        assert "--words" in stranger(command, alone, status=2).err
    friend = game.user(tmp_path / "friend", with_lists=True)
    friend("archive import", alone, *game.lists)
    game.assert_graded(friend("analyze --last --json").object)


def test_hints_and_the_coach(game, owner):
    for turns in range(len(game.guesses)):
        typed = [*game.guesses[:turns], ":hint", game.guesses[turns]]
        line = "play --no-save --coach --secret"
        *_, hint, graded = game.play(owner, line, game.secret, *game.flags, guesses=typed)
        left, tries = game.left[turns], game.tries_after(turns)
        assert game.grader.cost(left, hint["hint"], tries) == game.grader.least(left, tries)
        loss = game.grader.grade(left, game.guesses[turns], tries)["loss"]
        assert graded["loss"] == pytest.approx(loss, abs=1e-4)


def test_each_guess_is_taken_or_refused(game, owner):
    if not game.is_hard:
        return
    legal = game.grader.secrets.guesses or game.grader.secrets
    for turns in range(1, len(game.guesses)):
        refused = sorted(legal - game.grader.allowed(game.left[turns]))
        typed = "\n".join([*game.guesses[:turns], *refused, game.guesses[turns]])
        line = "play --no-save --json --secret"
        replies = owner(line, game.secret, *game.flags, typed=typed, status=None).objects
        assert ["error" in reply for reply in replies[turns:]] == [True] * len(refused) + [False]


def test_as_a_challenge_and_its_result(game, owner, tmp_path):
    flags = [flag for flag in game.flags if flag != "--easy"]
    if game.among == "any":
        assert "--free-guesses" in owner("challenge new --random", *flags, status=2).err
        return
    code = owner("challenge new", game.secret, *flags).out.strip()
    friend = game.user(tmp_path / "friend", with_lists=True)
    result = game.play(friend, "challenge play", code, *game.lists, *game.level)[-1]["result"]
    seen = friend("analyze --last --json").object
    game.assert_graded(seen)

    # The setter's games have moved to another computer, which never had the files.
    setter = game.user(tmp_path / "setter")
    setter("archive import -", typed=owner("archive export").out)
    game.assert_graded(setter("analyze --json", result).object)
    row = setter("challenge results --json", result).object
    assert (row["loss"], row["luck"]) == (seen["loss"], seen["luck"])

    # The same game again is the same row, and another game of that person does not count.
    for name, guesses in [("Léa", game.guesses), ("LÉA", game.guesses), ("léa", [":giveup"])]:
        guest = game.user(tmp_path / f"guest {name} {len(guesses)}", with_lists=True)
        line = f"challenge play {code} --name {name}"
        sent = game.play(guest, line, *game.lists, *game.level, guesses=guesses)[-1]["result"]
        (hers,) = (
            row for row in setter("challenge results --json", sent).objects if row["name"] == "Léa"
        )
        assert (hers["loss"], hers["other_result"]) == (seen["loss"], name == "léa")


def test_through_solve_from(game, player):
    for flag, words in game.files.items():
        player.write(f"{flag[2:]}.txt", "\n".join(words))
    lines = player("archive export --mode play").lines
    keys = [line for line in lines if re.match(r"#|[a-z-]+:", line) and "state" not in line]
    rows = lines[len(lines) - len(game.guesses) :]
    for turns in range(1, len(game.guesses)):
        file = player.write("game", "\n".join(keys + rows[:turns]))
        for source in [["--from", file], game.flags + game.turns(turns)]:
            game.assert_advised(player("solve --json", *game.time, *source).object, turns)
            ranked = player("solve rank --top 1 --json", *game.time, *source).object
            game.assert_advised(ranked, turns)
        assert set(player("solve list --from", file).lines) == game.left[turns]

        typed = [":board", ":hint"]
        board, hint = game.play(player, "play --from", file, guesses=typed)
        left, tries = game.left[turns], game.tries_after(turns)
        assert board["tries_left"] == tries
        assert game.grader.cost(left, hint["hint"], tries) == game.grader.least(left, tries)


def test_each_output_of_analyze_pasted_back(game, player):
    forms = ["", "--header", "--csv", "--json", "--explain", "--explain --csv", "--explain --json"]
    for form in [*forms, "--parse", "--parse --json"]:
        printed = player(f"analyze --last {form}").out
        game.assert_graded(player("analyze --json -", typed=printed).object)
    with player.terminal("analyze --last --lang", game.language) as screen:
        assert screen.finish() == 0
    game.assert_graded(player("analyze --json -", *game.spelling, typed=screen.text).object)


def test_as_a_bots_games(game, owner):
    if game.adviser is None:
        return
    bot = shlex.split("bulls solve bot --reuse") + game.flags
    line = "solve referee --reuse --save games --json --threads 1"
    summary = owner(line, *game.flags, "--", *bot, status=None).object
    lost, total = game.adviser.least(game.left[0], game.tries)
    assert summary["games"] - summary["won"] == lost
    analyses = owner("analyze --json games", *game.lists).objects
    assert sum(analysis["guesses"] for analysis in analyses) == total
    if game.among != "any":
        assert {analysis["loss"] for analysis in analyses} == {0}


def test_as_a_whole_strategy(game, owner):
    if game.adviser is None:
        return
    lost, total = game.adviser.least(game.left[0], game.tries)
    if lost > 0:
        assert "no strategy" in owner("solve tree", *game.flags, status=1).err
        return
    tree = owner("solve tree", *game.flags).out
    checking = [*game.notation, *game.guess_flags]
    assert owner("solve verify - --json", *checking, typed=tree).object["total"] == total
    jobs = owner("solve split", *game.flags).lines
    results = "".join(owner("solve work --checkpoint kept", job, *game.lists).out for job in jobs)
    listed = owner.write("jobs", "\n".join(jobs))
    assert owner("solve pending - --jobs", listed, typed="").lines == jobs
    assert owner("solve pending - --jobs", listed, typed=results).lines == []
    merged = owner("solve merge - --jobs", listed, *game.lists, typed=results).out
    assert merged.splitlines()[:2] == tree.splitlines()[:2]
    verdict = owner("solve verify - --json", *game.lists, *checking, typed=merged).object
    assert verdict["total"] == total


def test_by_the_checker(game, owner):
    if game.files or game.kind != "bulls-cows" or game.among != "secrets":
        flags = [*game.notation, *game.level, *game.guess_flags]
        owner("solve check --at-least 1", *flags, status=2)
        return
    for turns, left in enumerate(game.left[:-1]):
        least = game.grader.least(left, None)[1]
        position = ["--rules", game.rules, *game.spelling, *game.turns(turns)]
        owner("solve check --at-least", least, *position)
        owner("solve check --at-least", least + 1, *position, status=1)


def test_as_a_puzzle(game, owner):
    line = "challenge puzzle --seed 1 --reveal"
    puzzle = owner(line, "--json", *game.notation).object
    as_file = owner(line, *game.notation).out
    assert owner("solve list --from -", *game.lists, typed=as_file).lines == [puzzle["secret"]]
    page = owner(line, "--format", "html", *game.notation).out
    command = re.search(r"bulls challenge puzzle[^<]*", page)[0]
    assert owner.shell(f"{command} --reveal --json").object == puzzle
    typed = [puzzle["secret"]]
    (turn,) = game.play(owner, "play --puzzle --seed 1", *game.notation, guesses=typed)
    assert turn["state"] == "won"


def test_the_other_commands_that_take_rules(game, owner):
    turns = game.turns(1)
    free = ["--free-guesses"] if game.among == "any" else []
    colours = ["--answers", "colours"] if game.level else []
    reading = [*game.notation, *colours, *free]
    assert set(owner("solve list", *reading, *turns).lines) == game.left[1]
    for fact in owner("solve facts --json", *reading, *turns).objects:
        for secret in game.left[1]:
            place = secret[fact["position"] - 1] if fact["position"] else secret
            assert (fact["symbol"] in place) == (fact["fact"] in ("at", "present"))
    batch = owner("solve batch --json", *game.time, *game.flags, typed=turns[0] + "\n")
    game.assert_advised(batch.object, 1)

    rows = [turn.replace("=", " ") for turn in game.turns(len(game.guesses))]
    log = owner.write("log", f"# bulls game 1\nsecret: {game.secret}\n" + "\n".join(rows))
    hard = game.guess_flags if game.is_hard else []
    if game.is_hard and game.level:
        # Nothing else would tell the colours of an easy game from those of Wordle.
        log.write_text(log.read_text().replace("\n", "\ndifficulty: easy\n", 1))
        reading = game.notation
    game.assert_graded(owner("analyze --json", log, *reading, *game.limit, *hard).object)

    (turn,) = game.play(owner, "play --evil", *game.flags, guesses=game.guesses[:1])
    parts = game.grader.parts(game.left[0], game.guesses[0])
    assert turn["left"] == max(map(len, parts))


@pytest.mark.parametrize("is_perfect", [False, True])
def test_in_a_duel(game, owner, stranger, is_perfect):
    opponent = "perfect" if is_perfect else game.weak_opponent
    hidden = max(game.left[0])
    line = f"play --against {opponent} --seed 1 --secret {game.secret} --my-secret {hidden}"
    rounds = game.play(owner, line, *game.flags)
    own, theirs = game.left[0], game.left[0]
    grades = []
    for turn, reply in enumerate(rounds):
        tries = 1 if len(theirs) == 1 else game.tries_after(turn)
        grades.append(game.grader.grade(own, reply["guess"], tries))
        own = game.left[turn + 1]

        guess, tries = reply["opponent"]["guess"], game.tries_after(turn)
        if len(own) == 1:
            tries = min(tries or 2, 1 if reply["guess"] == game.secret else 2)
        assert guess in (theirs if opponent == "fair" else game.grader.allowed(theirs))
        if opponent == "perfect":
            assert game.grader.cost(theirs, guess, tries) == game.grader.least(theirs, tries)
        theirs = game.grader.after(theirs, hidden, guess)

    outcome = rounds[-1]["duel"]
    assert rounds[-1]["state"] == owner("archive games --json").object["state"] == outcome
    backup = owner("archive export").out
    stranger("archive import -", typed=backup)
    pasted = owner("analyze --last").out
    alone = game.user(stranger.folder / "alone", with_lists=True)
    alone("archive import -", *game.lists, typed=owner("archive export --mode duel").out)
    for analysis in [
        *(user("analyze --last --json").object for user in (owner, stranger, alone)),
        *(owner("analyze --json -", typed=text).object for text in (backup, pasted)),
    ]:
        for move, right in zip(analysis["moves"], grades, strict=True):
            assert {name: move[name] for name in right} == pytest.approx(right, abs=1e-4)


@pytest.mark.parametrize("level", ["--normal", "--hard"])
@pytest.mark.parametrize("rules", ["bulls", "mastermind", "wordle", "wordle --words fr"])
def test_as_a_daily(bulls, friend, rules, level):
    """The terms of a daily are fixed, so only its game, level and player can cross."""
    flags = ["--rules", *rules.split()]
    seen = friend.at("2024-03-01")("archive play 2 --json", *flags, typed=":giveup", status=1)
    secret = seen.objects[-1]["secret"]
    opening = bulls("solve", *flags).out.strip()
    bulls.at("2024-01-02").env["BULLS_PLAYER"] = "Zoé"
    bulls("daily", level, *flags, typed=f"{opening}\n{secret}\n")
    graded = bulls("analyze --last --json").object
    typed = bulls("analyze --json", *flags, *{level} - {"--normal"}, opening, secret).object
    assert graded["exact"]
    for saved, given in zip(graded["moves"], typed["moves"], strict=True):
        assert all(saved[name] == given[name] for name in ("after", "best", "loss", "luck"))
    assert f"loss {graded['loss']:.2f}" in bulls("daily share", *flags).out
    assert bulls("daily stats --json", *flags).object["streak"] == 1
    assert "won" in bulls.at("2024-01-03")("archive", *flags).out
    del bulls.env["BULLS_PLAYER"]
    assert bulls("daily stats --json", *flags).object["played"] == 0


def test_every_command_that_takes_rules_is_here(bulls):
    def commands_under(path):
        said = bulls(f"{path} --help").out
        verbs = re.search(r"^Commands:\n((?:  .*\n)+)", said, re.M)
        if re.search(r"^ +--rules ", said, re.M):
            yield path.strip()
        for verb in re.findall(r"^  (\w+)", verbs[1] if verbs else "", re.M):
            yield from commands_under(f"{path} {verb}")

    with open(__file__) as source:
        text = source.read()
    commands = list(commands_under(""))
    assert len(commands) >= 14
    assert [command for command in commands if not re.search(f'"(bulls )?{command}', text)] == []
