import re

import pytest
from harness import DATA, ROOT

CATALOGUE = ROOT / "cmd/ui/fr.po"


def test_every_phrase_has_a_translation(bulls):
    bulls.shell(f"'{ROOT}/scripts/list-messages' >all.pot; msgcmp '{CATALOGUE}' all.pot")


def test_translations_keep_their_placeholders(bulls):
    entries = bulls.run(["msgcat", "--no-wrap", CATALOGUE]).out.split("\n\n")[1:]
    assert len(entries) > 400
    for entry in entries:
        forms = {tuple(sorted(re.findall(r"\{\d?\}|[{}]", line))) for line in entry.splitlines()}
        assert len(forms) == 1, entry


@pytest.mark.parametrize(
    "env, french",
    [
        ({"LANG": "fr_FR.UTF-8"}, True),
        ({"LC_MESSAGES": "fr_CA.UTF-8"}, True),
        ({"LANGUAGE": "de:fr:en"}, True),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, False),
        ({"LANGUAGE": "fr", "LANG": "C"}, False),
    ],
)
def test_the_locale_chooses_even_if_it_is_not_generated(bulls, env, french):
    assert ("Exemples" in bulls("--help", env=env).out) == french
    assert "Examples" in bulls("--help --lang en", env=env).out


def test_zero_and_one_are_singular(bulls):
    said = bulls("--lang fr analyze", typed="secret: 4271\n1234 0 1\n", status=2).err
    assert "1 taureau et 2 vaches, et non 0 taureau et 1 vache (" in said


def test_piped_data_does_not_change(bulls):
    bulls.at("2024-01-01")("daily", typed="5074\n")
    lines = ["daily stats", "archive games", "solve rank --top 3", "solve tree --summary"]
    for line in [*lines, f"analyze {DATA}/games/plain.txt", "play --no-save --secret 4271"]:
        english, french = (bulls(line, "--lang", x, typed="x\n:help\n4271\n") for x in ("en", "fr"))
        assert english.out == french.out


def test_placeholders_are_french(bulls):
    said = bulls("solve verify --help --lang fr").out
    assert "FICHIER [TOUR...]" in said and "--rules RÈGLES" in said


def test_each_list_of_choices_has_its_own_grammar(bulls):
    said = bulls("--lang fr solve 1234=0,0 1234=0,1", status=1).err
    assert "retirer le tour 1 ou le tour 2" in said
    said = bulls("--lang fr analyze", typed="1122 0 1\n3415 4 0\n", status=2).err
    assert "--rules mastermind, ou avec --free-guesses" in said
