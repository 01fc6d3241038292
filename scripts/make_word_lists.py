#!/usr/bin/env python3
"""Makes the English word lists in data/words from SCOWL, as Debian's package `scowl` has it.

SCOWL sorts words into sizes, from 10 for the commonest to 95. data/words/README.md says what the
other files there add and take away.
"""

import argparse
import re
import unicodedata
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "data" / "words"

# The largest size that is taken, by the length of the word. Long guesses stop earlier than short
# ones, since they would not fit in the megabyte that the lists may add to the program.
SECRET_SIZES = {2: 35, 3: 50, 4: 50, 5: 60, 6: 35, 7: 35, 8: 35, 9: 35, 10: 35}
GUESS_SIZES = {2: 80, 3: 80, 4: 80, 5: 80, 6: 80, 7: 60, 8: 60, 9: 60, 10: 60}

SECRET_SPELLINGS = ["english", "american"]
GUESS_SPELLINGS = [*SECRET_SPELLINGS, "british", "british_z", "variant_1", "variant_2"]

# Each ending of a regular plural or conjugated form, with what the base form has in its place.
ENDINGS = [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")]
ENDINGS += [("ing", ""), ("ing", "e"), ("iest", "y"), ("ier", "y")]


def scowl_words(folder: Path, spellings: list[str], sizes: dict[int, int]) -> set[str]:
    """Names, abbreviations and numerals are in other files than those called `words`."""
    found = set()
    for spelling in spellings:
        for path in folder.glob(f"{spelling}-words.*"):
            text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
            for word in re.sub("[\u0300-\u036f]", "", text).split():
                if re.fullmatch("[a-z]+", word) and int(path.suffix[1:]) <= sizes.get(len(word), 0):
                    found.add(word)
    return found


def is_inflected(word: str, known: set[str]) -> bool:
    bases = [word.removesuffix(end) + rest for end, rest in ENDINGS if word.endswith(end)]
    if doubled := re.fullmatch(r"(.*(.))\2(ed|ing)", word):
        bases.append(doubled[1])
    return not word.endswith("ss") and any(base in known for base in bases)


def labelled(name: str) -> set[str]:
    return set(re.sub("#.*", "", (DATA / name).read_text(encoding="utf-8")).split())


def write(path: Path, words: set[str]) -> None:
    in_order = sorted(words, key=lambda word: (len(word), word))
    path.write_text("".join(f"{word}\n" for word in in_order), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--output", type=Path, default=DATA, help="the folder to write in")
    options = parser.parse_args()

    common = scowl_words(options.scowl, SECRET_SPELLINGS, SECRET_SIZES)
    if not common:
        parser.error(f"{options.scowl} has no word lists; install the package scowl")
    known = scowl_words(options.scowl, SECRET_SPELLINGS, dict.fromkeys(SECRET_SIZES, 60))
    offensive = labelled("english-offensive.txt")
    secrets = {word for word in common if not is_inflected(word, known)}
    secrets = (secrets | labelled("english-added.txt")) - labelled("english-guess-only.txt")
    guesses = scowl_words(options.scowl, GUESS_SPELLINGS, GUESS_SIZES) | labelled(
        "english-added.txt"
    )
    write(options.output / "english-secrets.txt", secrets - offensive)
    write(options.output / "english-guesses.txt", guesses - secrets - offensive)


if __name__ == "__main__":
    main()
