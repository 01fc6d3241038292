"""No word of a list's header, comments or syntax becomes a secret, and none of the list is lost."""

import json

import pytest

WORDS = ["crane", "moist", "slate", "stair"]


def rows(form, start=""):
    return start + "".join(form.format(w=word, n=i + 1) + "\n" for i, word in enumerate(WORDS))


def listed(bulls, content, **options):
    bulls.write("list.txt", content)
    return bulls("solve list --rules words5 --words list.txt", **options)


PLAIN = [
    "crane, slate\nmoist stair toolong\nit's\n",
    "CRANE;Slate;cat\nmoist\tstair",
    "crane, moist, slate, stair.\nabbrv.\n",
    "# Other words\ncrane # first entry\nmoist#close\n\n  slate // three\nstair\n",
    rows("{w}", "Words\n"),
    rows("{w}", "WORDS;;\n"),
    rows("{w}", "word\n"),
    rows("{w}", "Five letter words\n=====\n"),
    rows("{w}", "Class three:\n"),
    rows("  - {w}", "words:\n"),
    rows("* **{w}**"),
    rows("'{w}',"),
    rows("{w} (a small thing)"),
    "1. crane 2. moist 3. slate 4. stair",
    "1.crane\n2)moist\n3. slate\n4. stair\n",
    "crane، moist、slate؛ stair",
    "Birds: crane, cat, moist\nWeek 2: slate stair\n",
    "Group 1\ncrane\nmoist\n\nGroup 2\nslate\nstair\n",
    "Level 1\ncrane, moist\nLevel 2\nslate, stair\n",
    rows("{w}", "Name: ____\nLearn these words.\n") + "to\nbe\n",
    rows("{w}", "Liste\n"),
    "crane,word,moist\nslate,stair,crane\n",
    "Crane\nmoist\nslate\nstair\n",
]
TABLES = [
    rows("{w},{n}"),
    rows("{w},{n}", "words,count\n"),
    rows('"{w}";"{n},5"', 'sep=;\nMy first table;\n;\n"Entry";"Score"\n'),
    rows("{n}\t{w}\t1e-0{n}", "index\tentry\tshare\n"),
    rows("{n},{w}", ",words\n"),
    rows("{w} {n},000", "token count\n"),
    rows("  {n}.  {w}", "Ranks Words\n") + "5. cream cheese\n",
    rows("{w},", "words,count\n"),
    rows("{w}:{n}"),
    rows("{w} = {n}"),
    rows("{w},{n}", "Class three\n") + "Total,10\n",
    rows("{w},{n}", "words,count\n") * 2,
    "word,count\ncrane,\nmoist,NA\nslate,3\nstair,4\nto,5\nbe,6\n",
    rows("verbs,{w},{n}", "class,word,count\n"),
    rows("{w},nouns", "Word,Class\n"),
    rows("| {w} | {n} |", "| Words | Count |\n|---|--:|\n"),
    rows('{w},"a large thing, which is #{n}"', "word,what it means\n"),
    rows("{w} - a large thing"),
    rows("{w}: a large thing"),
    rows("{w}\tsome large thing"),
    rows("{w}\tbaked dough"),
    rows("{w}: baked dough"),
    'Week,Words\n1,"crane, moist"\n2,"slate, stair"\n',
]
QUOTED = [
    json.dumps(WORDS),
    json.dumps(WORDS + ["ice cream"], indent=2),
    json.dumps({"title": "fruit", "count": 4, "words": WORDS}, indent=2),
    json.dumps([{"word": word, "class": "nouns", "links": ["other"]} for word in WORDS]),
    json.dumps(dict.fromkeys(WORDS, 1), indent=2),
    rows('{{"word": "{w}", "count": {n}}}'),
    f"// Every valid 'guess'\nimport x from 'other';\nexport const WORDS = {WORDS}; /* 'final' */",
    rows("  {{ word: '{w}', class: 'nouns' }},", "const words = [\n") + "];",
    rows("    '{w}',  # isn't 'other'", 'file = open("other", "r")\nwords = (\n')
    + ')\nprint("ready")',
    rows('  "{w}",', '#include "other"\nconst char* words[] = {\n') + "};",
    f"const WORDS: &[&'static str] = &{json.dumps(WORDS)};",
    'words = """\ncrane moist\nslate stair\n""".split()',
    'const words = "crane moist slate stair".split(" ");',
]
HUNSPELL = [
    "5\n\tevery right is kept\ncrane/SM\nmoist\nslate/A po:nouns\nstair po:verbs\nad hoc/X\n",
    rows("{w}/FLAGS\tnouns"),
]


@pytest.mark.parametrize("content", PLAIN + TABLES + QUOTED + HUNSPELL)
def test_a_list_gives_its_words_and_no_others(bulls, content):
    result = listed(bulls, content)
    assert (result.lines, result.err) == (WORDS, "")


def test_json_escapes_are_letters(bulls):
    assert listed(bulls, json.dumps(["cañon", "canon"])).lines == ["canon", "cañon"]


def test_a_heading_s_word_may_be_one_of_the_list(bulls):
    assert listed(bulls, "crane\nwords\n").lines == ["crane", "words"]
    assert listed(bulls, "words,crane\nslate,moist\n").lines == ["crane", "moist", "slate", "words"]
    assert listed(bulls, "word,count\nwords,1\ntotal,2\n").lines == ["total", "words"]


@pytest.mark.parametrize(
    "content, cause",
    [
        (json.dumps({"answers": WORDS, "allowed": ["aahed"]}), "several arrays"),
        (f"a = {WORDS}\nb = ['aahed', 'aalii']", "lines 1 and 2"),
        (json.dumps(WORDS)[:-9], "cut short"),
        ('const name = "crane";', "no array"),
        ("words = [crane, slate]", "no quoted words"),
        ("<words>\n<entry> crane </entry>\n</words>", "no quoted words"),
        (rows("{w},nouns,{n}"), "which column"),
        (rows("{w}", "words\n"), "line 1, 'words', may be a heading"),
        (rows("{w}", "Names from class\n"), "may be a heading"),
        (rows("{w}+{n}") * 6 + "other\n", "24 with a digit, a sign or a blank"),
        ("a an the it's\n", "4 entries were passed over (3 of another length, 1 with a digit"),
        (rows("{w},basic,fruit", "Spelling,Level,Topic\n"), "which column"),
        (rows("- name: {w}\n  color: green"), "markup"),
        (rows("{w}", "FRUIT\n-----\n"), "line 1, 'FRUIT', may be a heading"),
        (rows("{w}", "Class Three\n"), "may be a heading"),
        (rows("{w}", "; small things\n"), "may be a heading"),
        (rows("{w}") * 3 + "Week 2 - Short vowels\n" + rows("{w}") * 3, "line 13"),
        (rows("{w}") + "\nTaken from Smith, first print\n", "line 6"),
        (rows("{n} {w}") + "lemon\n", "line 5"),
        ("# crane\n", "no entry"),
        ("word,count\n", "no entry"),
        ("word,count\n,5\n,4\n", "no entry"),
        ("count\n5\n4\n", "no entry"),
    ],
)
def test_a_list_that_could_be_misread_is_refused_with_its_cause(bulls, content, cause):
    said = listed(bulls, content, status=2).err
    assert "list.txt" in said and cause in said


def test_the_entries_passed_over_are_counted(bulls):
    bulls.write("list.txt", "seed book crane")
    said = bulls("play --rules words --words list.txt", status=2).err
    assert "3 entries were passed over (1 of another length, 2 with a letter twice)" in said
    assert "2 of another length" in bulls("solve list -v --rules words5 --words list.txt").err


def test_further_guesses_are_read_in_the_same_way(bulls):
    bulls.write("list.txt", "crane")
    bulls.write("more.csv", "words,count\nslate,1\n")
    line = "play --rules words5 --words list.txt --guess-words more.csv"
    assert [line[:5] for line in bulls(line, typed="words\nslate\ncrane\n").lines] == [
        "error",
        "2 0",
        "5 0",
    ]
