"""Random damage from fixed seeds: each game is restored or reported, or the file is refused.

BULLS_DAMAGE_SEEDS gives more cases of each kind.
"""

import os
import random
import shutil

import pytest
from harness import Bulls

SEEDS = range(int(os.environ.get("BULLS_DAMAGE_SEEDS", "12")))
FORMS = ["archive export", "archive export --json", "archive export --all"]
PAGE = 4096
SECTOR = 512


def games_in(export):
    """By id. The order in which they were last played is not kept by every form of backup."""
    games = (record["game"] for record in export.objects if "game" in record)
    return {game["id"]: game | {"activity": 0} for game in games}


def others_in(export):
    return [line for line in export.lines[1:-2] if not line.startswith('{"game"')]


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A home with every kind of game, and more of them than a few pages hold."""
    user = Bulls(tmp_path_factory.mktemp("sound")).at("2024-03-01")
    dice = random.Random(0)
    words = {"".join(dice.choices("aeinrst", k=5)) for _ in range(1200)}
    user.write("words", " ".join([*sorted(words), "stair", "rinse"]))
    code = user("challenge new 4271").lines[0]
    for batch in range(6):
        secrets = ("".join(dice.sample("0123456789", 4)) for _ in range(50))
        files = (f"# bulls game 1\nid: {dice.getrandbits(128):032x}\n{s} 4 0\n" for s in secrets)
        user("archive import -", typed="".join(files))
        player = ["--player", "Zoé"] if batch % 2 else []
        for line, typed in [
            ("play --secret 4271 --hard", ":mark 1 1234"),
            ("play --rules words5 --words words --secret stair", "rinse stair"),
            ("play --against fair --secret 4271 --my-secret 9876", "1234 4271"),
            (f"challenge play {code} --name P{batch}", "1234 4271"),
            (f"archive play {batch + 1}", "1234 :giveup"),
        ]:
            user(
                line,
                *player,
                typed=typed.replace(" ", "\n").replace(":mark\n", ":mark "),
                status=None,
            )
    user("challenge results", user(f"challenge play {code} --name P0").rows[0][2])
    user.export = user("archive export --all")
    user.backups = {form: user(form).out.encode() for form in FORMS}
    return user


def cut(content, dice):
    return content[: dice.randrange(1, len(content))]


def lose_a_line(content, dice):
    lines = content.splitlines(keepends=True)
    del lines[dice.randrange(len(lines))]
    return b"".join(lines)


def flip(content, places, dice):
    content = bytearray(content)
    for place in places:
        content[place] ^= 1 << dice.randrange(8)
    return content


def flip_a_bit(content, dice):
    return flip(content, [dice.randrange(len(content))], dice)


def flip_many_bits(content, dice):
    return flip(content, dice.sample(range(len(content)), 20), dice)


def flip_near_the_start_of_a_page(content, dice):
    return flip(content, [dice.randrange(0, len(content) - 16, PAGE) + dice.randrange(16)], dice)


def flip_in_the_first_page(content, dice):
    return flip(content, [dice.randrange(dice.choice([100, PAGE]))], dice)


def zero_pages(content, dice):
    content = bytearray(content)
    for start in dice.sample(range(0, len(content), PAGE), dice.choice([1, 1, 4])):
        content[start : start + PAGE] = bytes(len(content[start : start + PAGE]))
    return content


DAMAGE = [cut, lose_a_line, flip_a_bit, flip_many_bits, zero_pages]
DAMAGE += [flip_near_the_start_of_a_page, flip_in_the_first_page]


def check_database(user, sound):
    """Returns what became of it."""
    games = games_in(sound.export)
    before = user.database.read_bytes()
    export = user("archive export --all", status=None)
    if export.status == 0:
        assert games_in(export) == games
        return "harmless"
    assert export.status == 4 and user.database.read_bytes() == before
    if "archive repair" not in export.err:
        assert "newer version" in export.err or "another program" in export.err
        assert export.out == ""
        return "refused"
    rescued = games_in(export)
    assert all(games.get(key) == game for key, game in rescued.items())
    repair = user("archive repair --json").object
    assert repair["games"] == len(rescued)
    assert repair["lost"] in (None, len(games) - len(rescued))
    assert games_in(user("archive export --all")) == rescued
    user("archive import -", typed=sound.backups[FORMS[0]])
    assert games_in(user("archive export --all")) == games
    return {None: "loss unknown", 0: "all rescued"}.get(repair["lost"], "loss counted")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("damage", DAMAGE, ids=lambda damage: damage.__name__)
def test_a_damaged_database(bulls, sound, damage, seed, record_property):
    bulls.home.mkdir()
    bulls.database.write_bytes(damage(sound.database.read_bytes(), random.Random(seed)))
    record_property("outcome", check_database(bulls, sound))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_database_with_bad_sectors(bulls, sound, seed, record_property):
    dice = random.Random(seed)
    shutil.copytree(sound.home, bulls.home)
    first = dice.randrange(0, bulls.database.stat().st_size, SECTOR)
    bulls.spoil_sectors(first, first + SECTOR * dice.choice([1, 8, 40]) - 1)
    record_property("outcome", check_database(bulls, sound))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("damage", DAMAGE, ids=lambda damage: damage.__name__)
@pytest.mark.parametrize("form", FORMS)
def test_a_damaged_backup(bulls, sound, form, damage, seed, record_property):
    damaged = damage(sound.backups[form], random.Random(seed))
    status = bulls("archive import -", typed=bytes(damaged), status=None).status
    export = bulls("archive export --all")
    assert status in (0, 2)
    assert games_in(export) == (games_in(sound.export) if status == 0 else {})
    assert others_in(export) == (others_in(sound.export) if status == 0 else [])
    record_property("outcome", "refused" if status else "harmless")
