"""Help, manual pages, completions, and what is installed."""

import re
import shutil

import pytest
from harness import BUILD, ROOT, Terminal, needs_debian

COMPLETIONS = ROOT / "completions"


def test_help_opens_with_examples_and_fits(bulls):
    assert "bulls play" in bulls("").out
    names = re.findall(r"'bulls([a-z ]*)'\)\n", (COMPLETIONS / "bulls.bash").read_text())
    assert len(set(names)) == 36
    for name in set(names):
        for language, title in [("en", "Examples"), ("fr", "Exemples")]:
            text = bulls(f"{name} --help --lang {language}").out
            assert text.split("\n\n")[1].startswith(title)
            assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize("line", ["list --tries 3", "facts --hard", "split --no-book"])
def test_a_flag_that_a_verb_cannot_use_is_refused(bulls, line):
    assert "has no option" in bulls(f"solve {line}", status=2).err


def test_pages_and_completions_have_not_drifted(bulls):
    bulls.run([BUILD / "bulls-make-docs", "made"])
    made = bulls.folder / "made"
    kept = [*ROOT.glob("man/*.1"), *COMPLETIONS.iterdir()]
    assert {path.relative_to(made): path.read_text() for path in made.glob("*/*")} == {
        path.relative_to(ROOT): path.read_text() for path in kept
    }, "run scripts/generate docs"


@needs_debian
def test_pages_are_clean(bulls):
    assert bulls.run(["mandoc", "-Tlint", *ROOT.glob("man/*")]).out == ""


SHELLS = {
    "bash": (["bash", "--norc"], f"source '{COMPLETIONS}/bulls.bash'"),
    "zsh": (["zsh", "-f"], f"fpath=('{COMPLETIONS}' $fpath); autoload compinit; compinit -u -D"),
}

COMPLETED = [
    ("ch", "challenge"),
    ("--lang fr archive imp", "import"),
    ("solve tree --su", "--summary"),
    ("solve --strategy mo", "most-parts"),
    ("solve tree --format=br", "--format=braces"),
    ("challenge new --rules su", "super"),
    ("play --color ne", "never"),
    ("analyze my-g", "my-games.csv"),
    ("solve --from my-g", "my-games.csv"),
    ("--player daily pl", "play"),
    ("--player=daily pl", "play"),
    ("--player a:daily pl", "play"),
    ("--player daily daily sh", "share"),
    ("solve --from list tr", "tree"),
    ("solve work --checkpoint my-g", "my-games.csv"),
    ("analyze at-12", "at-12:30.txt"),
    ("analyze at-12:", "at-12:30.txt"),
    ("analyze at-12:3", "at-12:30.txt"),
    ("analyze at-12\\:3", "at-12:30.txt"),
    ("analyze a=", "a=b.txt"),
    ("analyze day:1/g", "day:1/game.txt"),
]


def write_files_to_complete(bulls):
    (bulls.folder / "day:1").mkdir()
    for name in ["my-games.csv", "at-12:30.txt", "a=b.txt", "day:1/game.txt"]:
        bulls.write(name, "")


@pytest.mark.parametrize("shell", SHELLS)
def test_completion_at_the_prompt(bulls, shell):
    write_files_to_complete(bulls)
    command, setup = SHELLS[shell]
    with Terminal(command, bulls.env | {"PS1": "ready$ "}, bulls.folder) as screen:
        screen.answer("ready$", f'{setup}; bulls() {{ echo "last=${{@: -1}}."; }}\n')
        # fish 4 completes this one wrongly by itself, for any command.
        for typed, completed in [*COMPLETED, ("solve --from=at-12:3", "--from=at-12:30.txt")]:
            screen.answer("ready$", f"bulls {typed}\t\n")
            screen.expect(f"last={completed}.")


def test_completion_in_fish(bulls):
    write_files_to_complete(bulls)
    for typed, completed in COMPLETED:
        script = f"source '{COMPLETIONS}/bulls.fish'; complete -C 'bulls {typed}'"
        offered = [row[0] for row in bulls.run(["fish", "--no-config", "-c", script]).rows]
        # After a colon or an equals sign, fish goes on to offer every file as the next of a list.
        assert completed in offered if typed[-1] in ":=" else offered == [completed]


def assert_works(bulls, prefix):
    program = prefix / "bin/bulls"
    assert bulls.run([program, "play", "--secret", "4271"], "4271\n").lines == ["4 0"]
    assert bulls.run([program, "solve", "--lang", "fr"]).lines == ["0123"]
    for name in [
        "man/man1/bulls-solve.1",
        "man/man5/bulls-formats.5",
        "bash-completion/completions/bulls",
        "zsh/*/_bulls",
        "fish/vendor_completions.d/bulls.fish",
    ]:
        assert list(prefix.glob(f"share/{name}*")), name
    entry = prefix / "share/applications/bulls.desktop"
    assert bulls.run(["desktop-file-validate", entry]).out == ""


@needs_debian
def test_an_installation_runs_when_moved(bulls):
    bulls.run(["cmake", "--install", BUILD, "--prefix", bulls.folder / "first"])
    handlers = (bulls.folder / "first/share/applications/mimeinfo.cache").read_text()
    assert "x-scheme-handler/bulls=bulls.desktop" in handlers
    assert_works(bulls, (bulls.folder / "first").rename(bulls.folder / "moved"))


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs Debian's tools")
@needs_debian
def test_the_debian_package(bulls):
    bulls.run(["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", bulls.folder])
    assert "libsqlite3-0" in bulls.shell("dpkg-deb --field bulls_*.deb Depends").out
    bulls.shell("dpkg-deb --extract bulls_*.deb unpacked")
    assert_works(bulls, bulls.folder / "unpacked/usr")
    share = bulls.folder / "unpacked/usr/share"
    assert {path.suffix for path in share.glob("man/*/*")} == {".gz"}
    assert (
        "The Regents of the University of California" in (share / "doc/bulls/copyright").read_text()
    )
    assert "desktop-file-utils" in bulls.shell("dpkg-deb --field bulls_*.deb Depends").out
    bulls.shell("lintian --fail-on error bulls_*.deb")


def test_bash_does_not_take_a_verb_for_a_folder(bulls):
    (bulls.folder / "archive").mkdir()
    with Terminal(["bash", "--norc"], bulls.env | {"PS1": "$ "}, bulls.folder) as terminal:
        terminal.answer("$ ", f"source {ROOT}/completions/bulls.bash\n")
        terminal.type("bulls arch\tstats")
        terminal.expect("bulls archive stats")
        terminal.type("\x15bulls analyze arch\t")
        terminal.expect("bulls analyze archive/")


def test_fish_completes_the_command_of_a_bot(bulls):
    bulls.write("my-bot.py", "")

    def offered(line):
        script = f"source {ROOT}/completions/bulls.fish; complete -C '{line}'"
        return [row[0] for row in bulls.run(["fish", "-c", script]).rows]

    assert "python3" in offered("bulls solve referee -- pytho")
    assert "my-bot.py" in offered("bulls solve referee -- cat my-")


def test_the_version_in_json_names_the_build(bulls):
    told = bulls("--version --json").object
    assert re.fullmatch(re.escape(told["version"]) + r"( [0-9a-f]{12}(-dirty)?)?", told["build"])
    assert told["build"] in bulls("solve -v").err
