"""The recipes on a real Slurm and a real sshd. `scripts/test-clusters` runs this file, in a
network of its own that has only the loopback."""

import contextlib
import socket
import subprocess
import time

import pytest
from harness import PATIENCE, ROOT
from recipes import follow, recipe_with

CANCEL = 'scancel "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"; sleep 600'


def wait_until(is_ready):
    deadline = time.monotonic() + PATIENCE
    while not is_ready():
        assert time.monotonic() < deadline
        time.sleep(0.2)


@pytest.fixture
def serve(bulls):
    """Starts a server, which lasts until the test ends."""
    with contextlib.ExitStack() as servers:

        def start(*command):
            server = servers.enter_context(subprocess.Popen(command, env=bulls.env))
            servers.callback(server.terminate)

        yield start


@pytest.fixture
def ssh(bulls, friend, serve):
    """The machine in `hosts` greets each login, and has the friend's folder for a home."""
    for key in ["host-key", "user-key"]:
        bulls.run(["ssh-keygen", "-q", "-N", "", "-f", key])
    login = f"""#!/bin/sh
    case $SSH_ORIGINAL_COMMAND in rsync*) ;; *) echo Welcome to the node. ;; esac
    cd {friend.folder} || exit
    HOME=$PWD PATH={bulls.folder}/bin:$PATH exec bash -c "$SSH_ORIGINAL_COMMAND"
    """
    bulls.write("login", login).chmod(0o755)
    server = f"""ListenAddress 127.0.0.1:2222
    HostKey {bulls.folder}/host-key
    AuthorizedKeysFile {bulls.folder}/user-key.pub
    ForceCommand {bulls.folder}/login
    PasswordAuthentication no
    StrictModes no
    PidFile none
    """
    serve("/usr/sbin/sshd", "-D", "-f", bulls.write("sshd_config", server))
    client = f"""HostName 127.0.0.1
    Port 2222
    IdentityFile {bulls.folder}/user-key
    UserKnownHostsFile {bulls.folder}/known_hosts
    StrictHostKeyChecking accept-new
    """
    command = f"ssh -F {bulls.write('ssh_config', client)} node"
    bulls.write("hosts", f"2/{command}\n")
    wait_until(lambda: "Welcome" in bulls.shell(f"{command} true", status=None).out)


@pytest.fixture
def slurm(bulls, serve):
    folder = bulls.folder / "slurm"
    folder.mkdir()
    name = socket.gethostname().split(".")[0]
    settings = f"""ClusterName=bulls
    SlurmctldHost={name}(127.0.0.1)
    SlurmUser=root
    AuthInfo=socket={folder}/munge
    StateSaveLocation={folder}/state
    SlurmdSpoolDir={folder}/spool
    SlurmctldPidFile={folder}/slurmctld.pid
    SlurmdPidFile={folder}/slurmd.pid
    ProctrackType=proctrack/linuxproc
    SelectType=select/cons_tres
    SchedulerParameters=batch_sched_delay=0
    SlurmdParameters=config_overrides
    NodeName={name} NodeAddr=127.0.0.1 CPUs=16 RealMemory=16000
    PartitionName=all Nodes=ALL Default=YES MaxTime=2:00:00
    """
    bulls.env["SLURM_CONF"] = str(bulls.write("slurm/slurm.conf", settings))
    bulls.run(["/usr/sbin/mungekey", "--create", f"--keyfile={folder}/key"])
    files = [f"--{kind}-file={folder}/{kind}" for kind in ["key", "pid", "seed"]]
    serve("/usr/sbin/munged", "--foreground", "--force", f"--socket={folder}/munge", *files)
    wait_until((folder / "munge").exists)
    serve("/usr/sbin/slurmctld", "-D")
    serve("/usr/sbin/slurmd", "-D")
    wait_until(lambda: "idle" in bulls.run(["sinfo", "--noheader"], status=None).out)


@pytest.mark.parametrize("shell", ["bash", "fish"])
def test_over_ssh(bulls, ssh, shell):
    assert follow(bulls, recipe_with("ssh.txt"), shell).rows[0][:2] == ["7776", "36721"]
    assert "Welcome" in (bulls.folder / "results/ssh.txt").read_text()


def test_words_over_ssh(bulls, ssh):
    secrets = (ROOT / "data/words/english-daily.txt").read_text().split()
    bulls.write("words.txt", "\n".join(secrets[:600]))
    whole = bulls("solve tree --rules words5 --words words.txt --summary")
    assert follow(bulls, recipe_with("--basefile")).rows[0][:2] == whole.rows[0][:2]


@pytest.mark.parametrize("shell, kill", [("bash", "kill -KILL $$"), ("fish", CANCEL)])
def test_on_slurm(bulls, slurm, shell, kill):
    assert follow(bulls, recipe_with("sbatch"), shell, kill).rows[0][:2] == ["7776", "36721"]


def test_a_task_whose_time_runs_out_leaves_a_checkpoint(bulls, slurm):
    _, work, _ = recipe_with("sbatch")
    bulls.shell("bulls solve split --rules super --time 0.001 >jobs && mkdir results")
    assert bulls.shell(work.replace("1:00:00", "1"), status=None).status != 0
    (checkpoint,) = (bulls.folder / "checkpoints").iterdir()
    assert checkpoint.stat().st_size > 1000
    assert bulls("solve pending --jobs jobs results").out == (bulls.folder / "jobs").read_text()
