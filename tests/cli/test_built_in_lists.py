"""The word lists that come with the program."""

import sys

from harness import ROOT

LISTS = ROOT / "data/words"


def test_the_english_lists_are_what_their_script_makes(bulls):
    bulls.run([sys.executable, ROOT / "scripts/make_word_lists.py", "--output", bulls.folder])
    for name in ["english-secrets.txt", "english-guesses.txt"]:
        assert (bulls.folder / name).read_text() == (LISTS / name).read_text()


def test_the_french_filter_is_in_order_and_no_entry_covers_another():
    entries = (LISTS / "french-offensive.txt").read_text().split()
    assert entries == sorted(set(entries))
    for entry, following in zip(entries, entries[1:], strict=False):
        assert not (entry.endswith("*") and following.startswith(entry[:-1]))
