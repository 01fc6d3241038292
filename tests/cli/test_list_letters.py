"""The letters of a user's word list stay as they are written, whatever the file's encoding."""

import shutil
import unicodedata

import pytest
from harness import DATA

SPANISH = ["canon", "cañon", "niños", "perro", "árbol"]
GAME = "--rules words5 --words list.txt"


def listed(bulls, content, *more, length=5, **options):
    (bulls.folder / "list.txt").write_bytes(content if type(content) is bytes else content.encode())
    return bulls(f"solve list --rules words{length} --words list.txt", *more, **options)


@pytest.mark.parametrize(
    "words",
    [SPANISH, ["smöra", "småra", "smära"], ["бойка", "боика"], ["ばななです", "はななです"]],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_letter_with_a_mark_is_a_letter_of_its_own(bulls, words, form):
    assert listed(bulls, unicodedata.normalize(form, " ".join(words).upper())).lines == sorted(
        words
    )
    typed = unicodedata.normalize(form, f"{words[0]}\n{words[1].upper()}\n")
    assert bulls(f"play {GAME} --secret {words[1]}", typed=typed).lines == ["4 0", "5 0"]


@pytest.mark.parametrize(
    "log",
    [
        "canon 4 0\ncañon 5 0\n",
        "Turn 1: CANON -> 4B 0C\nTurn 2: CAÑON -> 5B 0C\n",
        "Guess 1: canon -> 4 bulls, 0 cows\nGuess 2: cañon -> 5 bulls, 0 cows\n",
        "guess,bulls,cows\ncanon,4,0\ncan\u0303on,5,0\n",
        '[{"guess":"canon","bulls":4,"cows":0},{"guess":"ca\\u00f1on","bulls":5,"cows":0}]',
        "# bulls game 1\nsecret: CAÑON\nc a n o n\nc a ñ o n\n",
    ],
)
def test_a_log_keeps_the_letters_of_its_list(bulls, log):
    listed(bulls, " ".join(SPANISH))
    assert bulls(f"analyze --parse {GAME}", typed=log).lines[-2:] == ["canon 4 0", "cañon 5 0"]


def test_a_pattern_may_have_accents_beside_such_a_list(bulls):
    listed(bulls, "canon cañon gagné")
    pattern = ["--pattern", "Gagné {bulls}/{cows} : {guess}"]
    assert (
        bulls(f"analyze --parse {GAME}", *pattern, typed="GAGNÉ 5/0 : cañon").lines[-1]
        == "cañon 5 0"
    )


def test_such_a_game_is_saved_sent_and_read_back(bulls, friend):
    listed(bulls, " ".join(SPANISH))
    code = bulls(f"challenge new cañon {GAME}").out.strip()
    result = friend("challenge play --json", code, typed="canon\ncañon\n").objects[-1]["result"]
    moves = bulls("analyze --json", result).object["moves"]
    assert [move["guess"] for move in moves] == ["canon", "cañon"]
    assert bulls(f"play {GAME} --secret cañon", typed="canon\n", status=3).lines == ["4 0"]
    assert bulls("play --resume", typed="CAÑON\n").lines[-1] == "5 0"
    assert bulls("analyze", typed=bulls("analyze --last").out).out == bulls("analyze --last").out


@pytest.mark.parametrize("words", ["kadın kitap kadin", "KADIN KİTAP KADİN"])
def test_turkish_has_two_letters_i(bulls, words):
    assert listed(bulls, words).lines == ["kadin", "kadın", "kitap"]
    typed = "KİTAP\nKADİN\nKADIN\n"
    assert bulls(f"play {GAME} --secret kadın", typed=typed).lines == ["1 1", "4 0", "5 0"]
    assert bulls(f"play {GAME} --secret kitap", typed="KITAP\n").lines == ["5 0"]
    assert bulls(f"analyze --parse {GAME}", typed="KADIN 5 0\n").lines[-1] == "kadın 5 0"


def test_a_turkish_list_in_capitals_that_cannot_be_told_for_one_still_plays(bulls):
    listed(bulls, "KADIN BALIK ŞEKER")
    assert bulls(f"play {GAME} --secret KADIN", typed="kadın\n").lines == ["5 0"]


def test_one_turkish_name_does_not_make_a_list_turkish(bulls):
    assert "india" in listed(bulls, "India Italy Irish Islam Inuit Diyarbakır").lines


def test_only_letter_case_is_ignored(bulls):
    assert listed(bulls, "Grüße GRÜẞE gruesse").lines == ["grüße"]
    assert listed(bulls, "λόγος ΚΉΠΟΣ").lines == ["κήπος", "λόγος"]
    assert bulls(f"play {GAME} --secret λόγος", typed="ΛΌΓΟΣ\n").lines == ["5 0"]


def test_accents_are_dropped_on_request_and_from_latin_letters_only(bulls):
    words = "cœur élève Cæsar cañon canon бойка"
    assert listed(bulls, "бойка", "--accents", "drop").lines == ["бойка"]
    assert listed(bulls, words, "--accents", "drop").lines == ["canon", "coeur", "eleve", "бойка"]
    assert bulls(f"play {GAME} --accents drop --secret coeur", typed="CŒUR\n").lines == ["5 0"]


def test_too_many_letters_are_counted_and_the_way_out_is_named(bulls):
    latin = "abcde fghij klmno pqrst uvwxy zàâçé èêëîï ôùûüÿ"
    said = listed(bulls, latin, status=2).err
    assert "40 different letters" in said and "--accents drop would leave 26" in said
    said = listed(bulls, latin + " абвгд ежзик лмноп", status=2).err
    assert "55 different letters" in said and "--accents drop would not help" in said


def test_the_latin_alphabet_is_not_filled_up_beyond_the_limit(bulls):
    latvian = "aābcč deēfg ģhiīj kķlļm nņopr sštuū vzžaa"
    assert len(listed(bulls, latvian).lines) == 7


@pytest.mark.parametrize(
    "words", ["élève forêt garçon", "smöra åskan äpple", " ".join(SPANISH), "grüße käfer"]
)
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_a_western_list_is_read_as_windows_saves_it(bulls, words, encoding):
    clean = listed(bulls, words).lines
    assert listed(bulls, words.encode(encoding)).lines == clean


@pytest.mark.parametrize(
    "words, encoding",
    [
        ("слово буква книга", "cp1251"),
        ("слово буква книга", "koi8-r"),
        ("λόγος κήπος", "cp1253"),
        ("kadın şeker doğru kitap", "cp1254"),
        ("łąka mięso żółty domek", "iso-8859-2"),
        ("řepka čtyři město domek", "cp1250"),
        ("ばななです", "shift_jis"),
        ("élève forêt crane", "mac-roman"),
        ("élève forêt crane", "cp850"),
        ("crane slate", "utf-32"),
    ],
)
def test_an_encoding_that_cannot_be_told_is_refused(bulls, words, encoding):
    said = listed(bulls, words.encode(encoding), status=2).err
    assert "list.txt" in said and "encoding" in said and "UTF-8" in said


@pytest.mark.parametrize("damaged", ["forêt".encode().decode("cp1252"), "for\ufffdt"])
def test_letters_that_were_damaged_earlier_are_not_passed_over(bulls, damaged):
    assert "encoding" in listed(bulls, f"crane élève {damaged}", status=2).err


def test_what_release_1_2_made_from_a_list_with_accents_still_opens_under_it(bulls):
    for path in (DATA / "release-1.2").glob("accents-*"):
        shutil.copy(path, bulls.folder)
    words = "--words accents-list.txt"
    moves = bulls(f"analyze --json {words} accents-game.txt").object["moves"]
    assert [(move["guess"], move["before"]) for move in moves] == [("perro", 6), ("canon", 3)]
    assert bulls(f"solve verify accents-strategy.txt {words} --json").object["secrets"] == 6
    code = (bulls.folder / "accents-challenge.txt").read_text().strip()
    assert bulls(f"challenge play {code} {words}", typed="cañon\n").lines[0] == "5 0"
