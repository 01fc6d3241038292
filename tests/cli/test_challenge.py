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
