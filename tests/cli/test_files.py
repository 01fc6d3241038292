"""What a command may write to, and how."""

import os
import signal
import tempfile
import time
from pathlib import Path

import pytest

BOT = "-- bulls solve bot --rules words5 --words copy"
REFEREE = "bulls solve referee --rules words5"


@pytest.mark.parametrize(
    "script",
    [
        f"{REFEREE} --words list --save list {BOT}",
        f"{REFEREE} --words list --transcript ./link {BOT}",
        f"{REFEREE} --words copy --guess-words list --save list {BOT}",
        f"{REFEREE} --words - --save list {BOT} <list",
        f"{REFEREE} --words list --save home/bulls.db {BOT}",
        "bulls solve tree --rules words5 --words list --checkpoint list",
        "bulls solve tree --from game --checkpoint game",
        "bulls analyze --parse game >>game",
        "bulls archive export >>home/bulls.db",
    ],
)
def test_a_file_that_is_read_is_never_written(bulls, script):
    bulls("play --secret 4271", typed="4271\n")
    files = [bulls.write(name, "crane moist stair") for name in ("list", "copy")]
    files += [bulls.write("game", "1234 1 2\n"), bulls.database]
    (bulls.folder / "link").symlink_to("list")
    before = [path.read_bytes() for path in files]
    assert "write to another file" in bulls.shell(script, status=2).err
    assert [path.read_bytes() for path in files] == before


@pytest.mark.skipif(not Path("/dev/shm").is_dir(), reason="there is no /dev/shm")
def test_a_regular_file_under_dev_is_replaced_whole(bulls):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        for _ in range(2):
            bulls(f"solve tree --rules 3x4 --checkpoint {folder}/proof")
            bulls(f"solve referee --secret 4271 --save {folder}/games -- bulls solve bot")
        assert Path(folder, "games").read_text().count("# bulls game") == 1


def test_a_descriptor_is_written_where_the_shell_left_it(bulls):
    bulls.write("log", "first\n")
    bulls.shell("bulls solve referee --secret 4271 --save /dev/stdout -- bulls solve bot >>log")
    assert (bulls.folder / "log").read_text().startswith("first\n# bulls game")


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_to_stop_saves_the_checkpoint(bulls, stop):
    proof = bulls.folder / "proof"
    line = "solve tree --summary --no-book --rules super --threads 1 --checkpoint proof"
    with bulls.start(line, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)) as process:
        while not proof.exists():
            time.sleep(0.01)
        with proof.open() as first:
            process.send_signal(stop)
            assert process.wait() == -stop
            assert proof.stat().st_ino != os.fstat(first.fileno()).st_ino
        assert "goes on from proof" in process.stderr.read()
    bulls(line, "--time", "0.1", status=3)
