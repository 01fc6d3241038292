"""Bad arguments, and every stated limit under a cap on memory and processor time."""

import resource

import pytest


def capped(megabytes=256):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    return {"preexec_fn": cap}


@pytest.mark.parametrize(
    "line, said",
    [
        ("paly", "did you mean 'play'"),
        ("daily stat", "did you mean 'stats'"),
        ("solve tre", "did you mean 'tree'"),
        ("challenge", "new, play, show"),
        ("play --rules mastermnd", "did you mean 'mastermind'"),
        ("play --sede 1", "did you mean '--seed'"),
        ("play --seed", "needs a value"),
        ("play --seed -1", "whole number"),
        ("play --seed 1 --seed 2", "twice"),
        ("play --seed 1 --evil", "together"),
        ("play --easy=no", "takes no value"),
        ("play --easy --normal", "together"),
        ("play --tries 0", "from 1 to 10000"),
        ("play --tries 10001", "from 1 to 10000"),
        ("play --secret 123", "3 symbols"),
        ("play --resume", "no unfinished game"),
        ("play extra", "unexpected argument"),
        ("daily --tries 3", "no option '--tries'"),
        ("daily yesterday", "'bulls archive play yesterday'"),
        ("archive 2024-02-29", "'bulls archive play 2024-02-29'"),
        ("archive play 2025-02-30", "not a day of the calendar"),
        ("archive export backup.json", "put > before its name"),
        ("challenge CGW8RF399RDB8EC1", "'bulls challenge play CGW8RF399RDB8EC1'"),
        ("challenge new --rules mastermind red red green blue", "in quotes"),
        ("challenge n3w", "did you mean 'new'"),
        ("solve 1234 1 2", "has no = in it"),
        ("solve rrgb=1,1", "the turns fit --rules mastermind"),
        ("play --rules 0x6", "length"),
        ("play --rules 11x6", "length"),
        ("play --rules 4x1", "symbols"),
        ("play --rules 4x37", "symbols"),
        ("play --rules 7x6-distinct", "no secret"),
        ("solve tree --rules 9x7", "2^24"),
        ("solve rank --rules 10x36 0123456789=1,2", "2^24"),
        ("play --evil --rules 8x12", "2^24"),
        ("solve facts --rules 8x12 00112233=1,2", "the rules 8x12 have"),
        ("solve referee --rules 10x36 -- true", "2^24"),
        ("solve --time nan", "seconds"),
        ("solve --memory 512", "such as 512M"),
        ("solve --memory 1M", "16M or more"),
        ("solve --memory nanG", "such as 512M"),
        ("solve --threads 0", "--threads"),
        ("solve --strategy entropy --width 2", "optimal"),
        ("solve tree --depth 2", "--format dot"),
        ("solve tree --format braces --rules 2x30", "26 symbols"),
        ("solve tree --format braces --easy", "colours"),
        ("solve 1234=2B", "ambiguous"),
        ("solve work nonsense", "not a job"),
        ("analyze missing.txt", "missing.txt"),
        ("analyze .", "folder"),
        ("--color sometimes play", "auto, always, never"),
    ],
)
def test_bad_arguments(bulls, line, said):
    refusal = bulls(line, status=2, **capped())
    assert said in refusal.err and refusal.out == ""
    assert not bulls.home.exists()


def test_a_leading_zero_is_not_octal(bulls):
    assert len(bulls("archive --limit 010").lines) == 10


@pytest.mark.parametrize(
    "command",
    ["play", "analyze -", "archive import -", "solve batch", "solve bot", "challenge new"],
)
def test_an_endless_line(bulls, command):
    script = f"bulls {command} < <(tr '\\0' 1 </dev/zero)"
    assert "64 KiB" in bulls.shell(script, status=2, **capped()).err


def test_a_file_over_the_limit_is_refused_unread(bulls):
    with open(bulls.folder / "huge", "wb") as huge:
        huge.truncate((256 << 20) + 1)
    for command in ["analyze", "archive import", "solve verify", "solve merge", "solve --from"]:
        assert "256 MiB" in bulls(f"{command} huge", status=2, **capped()).err


def test_so_is_an_endless_stream(bulls):
    script = "bulls analyze < <(yes \"$(printf '%60000s')\")"
    assert "256 MiB" in bulls.shell(script, status=2, **capped()).err


def test_ten_thousand_turns_and_no_more(bulls):
    assert len(bulls("analyze", typed="1234 0 1\n" * 10_000, **capped()).rows) == 10_000
    assert "line 10001" in bulls("analyze", typed="1234 0 1\n" * 10_001, status=2).err
    game = bulls("play --no-save --easy --secret 4271", typed="1234\n" * 10_001, status=2)
    assert game.lines[-2] == "1 2 YG.Y" and "10000 turns" in game.lines[-1]


def test_deep_nesting(bulls):
    nested = "{ABCD:{00:" * 1_000_000
    assert "deeper" in bulls("solve verify -", typed=nested, status=2, **capped()).err
    assert "JSON" in bulls("analyze", typed='{"a":' + "[" * 60_000, status=2, **capped()).err


def test_the_most_secrets_that_can_be_counted(bulls):
    assert bulls("solve list --count --rules 8x8", **capped()).lines == [str(1 << 24)]
    assert "memory" in bulls("solve list --rules 8x8", status=4, **capped(64)).err


def test_a_failed_write_is_a_failure(bulls):
    for line in ("--version", "solve", "solve list", "solve tree"):
        with open("/dev/full", "w") as full:
            assert "standard output" in bulls(line, stdout=full, status=4).err


def test_a_proof_keeps_within_a_small_memory(bulls):
    line = "solve tree --summary --no-book --rules 4x8 --threads 1 -v --memory"
    result = bulls(line, "16MiB", **capped(24))
    assert result.rows[0][1] == "20471" and "memory: 16 MiB" in result.err


def test_an_error_about_a_file_names_the_way_out(bulls):
    twins = bulls.write("twins.txt", "1234 1 2\n4271 4 0\n" * 2)
    bulls("archive import", twins)
    ids = [row[0] for row in bulls("archive games").rows]
    said = bulls("analyze --game", ids[0][:8], status=2).err
    assert all(each in said for each in ids)
    assert "archive export" in bulls("analyze", bulls.database, status=2).err
    braces = bulls("solve tree --rules mastermind --format braces").out
    assert "give --rules" in bulls("solve verify -", typed=braces, status=1).err
    assert "without quotes" in bulls("solve referee --", "python3 bot.py", status=2).err
    assert "executable" in bulls("solve referee --", twins, status=2).err
