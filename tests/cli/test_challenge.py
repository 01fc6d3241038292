def test_a_challenge_goes_out_and_its_result_comes_back(bulls, friend):
    link = bulls("challenge new 1123 --rules mastermind --tries 7 --link").lines[0]
    assert link.startswith("bulls://challenge/")
    assert friend("challenge show", link).rows == [["mastermind", "7"]]
    friend("challenge play", link, typed="3111\n", status=3)
    last = friend("challenge play --json", link.lower(), typed="1123\n").object
    assert last["turn"] == 2
    assert last["result"] in friend("challenge play", link, typed="1123\n").err
    for user in (bulls, friend):
        assert [row[2] for row in user("analyze", last["result"]).rows] == ["3111", "1123"]


def test_a_result_does_not_spoil_a_challenge_for_a_third_person(bulls, friend):
    code = bulls("challenge new 4271").lines[0]
    result = bulls("challenge play", code, typed="4271\n").err.split()[-1]
    friend("challenge play", code, typed="1234\n", status=3)
    refusal = friend("analyze", result, status=2)
    assert "--reveal" in refusal.err and refusal.out == ""
    assert friend("analyze --reveal", result).rows[0][2] == "4271"
    assert "not a valid code" in friend("analyze", result[:-1], status=2).err


def test_batches(bulls):
    codes = bulls("challenge new", typed="0123\n0123\n\n9876\n").lines
    assert [bulls("challenge show --reveal", c).rows[0][2] for c in codes] == ["0123"] * 2 + [
        "9876"
    ]
    assert len(set(bulls("challenge new --random --count 50").lines)) == 50
    bad = bulls("challenge new", typed="0123\n0113\n", status=2)
    assert "line 2" in bad.err and bad.out == ""


def test_terms_are_shown_and_enforced(bulls, friend):
    code = bulls("challenge new 4271 --hard --no-easy --no-hints").lines[0]
    assert friend("challenge show", code).rows == [["bulls", "25", "hard,no-easy,no-hints"]]
    assert friend("challenge show --json", code).object["terms"] == ["hard", "no-easy", "no-hints"]
    assert "forbid easy" in friend("challenge play --easy", code, status=2).err
    refused = [":easy", ":normal", "1234", "5689", ":hint", ":nudge", ":check", ":why"]
    replies = friend("challenge play", code, typed="\n".join(refused), status=3).lines
    assert [reply[:5] for reply in replies] == ["error"] * 2 + ["1 2"] + ["error"] * 5
    assert "forbid hints" in friend("play --resume --coach", status=2).err
    assert "forbid hints" in friend("play --resume", typed=":hint\n4271\n").lines[0]
    export = friend("archive export").out
    cheat = bulls("archive import -", typed=export.replace("hints: 0", "hints: 1"), status=2)
    assert "breaks the terms" in cheat.err
    bulls("archive import -", typed=export)


def test_a_remembered_easy_level_yields_to_the_terms(bulls):
    with bulls.terminal("play --easy") as screen:
        screen.expect("guess 1>")
    with bulls.terminal("challenge play", bulls("challenge new 4271 --no-easy").lines[0]) as screen:
        screen.expect("The terms of this challenge: no easy mode.")
        screen.expect("25 tries left")


def test_help_leaves_out_what_the_terms_forbid(bulls):
    code = bulls("challenge new 4271 --no-hints").lines[0]
    with bulls.terminal("challenge play", code) as screen:
        screen.answer("guess 1>", ":help\r")
        screen.expect(":giveup")
    assert ":easy" in screen.text and ":nudge" not in screen.text


def test_a_person_sees_the_terms_in_words(bulls):
    code = bulls("challenge new 4271 --no-hints --no-easy").lines[0]
    assert bulls("challenge show", code).rows[0][-1] == "no-easy,no-hints"
    with bulls.terminal("challenge show --lang fr", code) as screen:
        screen.expect("pas d'indices")


def test_a_name_is_checked(bulls):
    code = bulls("challenge new 4271").lines[0]
    assert "at most 24" in bulls("challenge play", code, "--name", "é" * 25, status=2).err
    assert "\x1b" not in bulls("challenge play", code, "--name", "\x1b[2J", status=2).err
    plain = bulls("challenge play --json", code, typed="4271\n").object["result"]
    named = bulls("challenge play --json", code, "--rename", "김" * 24).object["result"]
    assert plain != named
    assert bulls("challenge play --json", code, "--name", "김" * 24).object["result"] == named


def test_a_practice_game_becomes_a_challenge(bulls, friend):
    typed = ":challenge\n1234\n:defi\n"
    code, _, again = bulls("play --secret 4271 --tries 9", typed=typed, status=3).lines
    assert code == again
    assert friend("challenge show --reveal", code).rows == [["bulls", "9", "4271"]]
    result = friend("challenge play --json --name Ann", code, typed="4271\n").object["result"]
    assert "--reveal" in bulls("analyze", result, status=2).err
    assert [row[5] for row in bulls("challenge results", result).rows] == ["-"]
    bulls("play --resume", typed="4271\n")
    assert [row[1:3] for row in bulls("challenge results").rows] == [["1", "Ann"], ["2", "you"]]
    for command in ["daily", "play --evil"]:
        assert bulls(command, typed=":challenge\n", status=3).out.startswith("error")


def test_codes_of_format_2_decode_for_ever(bulls):
    shown = bulls("challenge show --reveal DMMB9TNQ22AHF4HZ").rows
    assert shown == [["bulls", "25", "4271", "hard,no-easy"]]
    result = "SMMB9210CQZTCPPH3QHG6DQ9STK9MSNHS6PVAD7FPAQH"
    row = bulls("challenge results --json", result).object
    assert (row["name"], row["seconds"], row["hints"], row["hard"]) == ("Zoë 김", 65, 1, True)
    moves = bulls("analyze --reveal --json", result).object["moves"]
    assert [(move["guess"], move["hinted"]) for move in moves] == [("1234", True), ("4271", False)]
