"""--jobs: the same output as one process, and nothing left behind."""

import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

# Whether the last word of each gets its marks depends on the lines before it.
LINES = ["Ide do domu z", "moja siostra", "Żółw śpi, a to jest", "ta laska", "sa tam", "on pszyszedł", "- - -"]


@pytest.mark.parametrize("mode", [[], ["--check"]])
def test_the_output_is_that_of_one_process(cli, make, mode):
    choose = random.Random(1).choices
    make({"big.txt": "\n".join(choose(LINES, k=25_000)), "empty.txt": "", "line.txt": " ".join(choose(LINES, k=9000))})
    make({f"small/{number}.md": "\n".join(choose(LINES, k=3)) for number in range(50)})
    one, three = (cli(*mode, "--jobs", jobs, ".") for jobs in "13")
    assert "przyszedł" in one.out
    assert (one.status, one.bytes, one.err) == (three.status, three.bytes, three.err)


@pytest.mark.skipif(not os.path.exists("/proc/self/task"), reason="needs /proc")
@pytest.mark.parametrize(
    ("victim", "sent", "status", "message"),
    [
        ("group", signal.SIGINT, 130, b""),
        ("main", signal.SIGKILL, -signal.SIGKILL, b""),
        ("worker", signal.SIGKILL, 2, b"spellcorr: a worker process died, perhaps for lack of memory; try --jobs 1\n"),
    ],
)
def test_no_process_outlives_a_stop(folder, victim, sent, status, message):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(["spellcorr", "--jobs", "2"], **pipes, bufsize=0, start_new_session=True) as child:
        child.stdin.write(b"ksiazka\n")
        child.stdout.readline()
        worker = child.pid
        while children := Path(f"/proc/{worker}/task/{worker}/children").read_text().split():
            worker = int(children[-1])
        os.kill({"group": -child.pid, "main": child.pid, "worker": worker}[victim], sent)
        # This returns only once every process that holds the pipes has ended.
        _, err = child.communicate(b"ksiazka\n", timeout=60)
    assert (child.returncode, err) == (status, message)


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL])
def test_a_stop_leaves_no_half_written_file(make, folder, jobs, sent):
    old, new = "On pszyszedł.\n" * 300_000, "On przyszedł.\n" * 300_000
    make({"b.txt": old})
    command = ["spellcorr", "--in-place", "--jobs", jobs, "missing.txt", "b.txt"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, bufsize=0, start_new_session=True) as child:
        child.stderr.readline()  # about the missing file, so the other is under way
        os.killpg(child.pid, sent)
        assert child.communicate(timeout=60)[1] == b""
    assert child.returncode in (130 if sent == signal.SIGINT else -sent, 2)  # 2 if it had already finished
    assert os.listdir() == ["b.txt"] and (folder / "b.txt").read_text() in (old, new)


@pytest.mark.parametrize("method", ["fork", "forkserver", "spawn"])
@pytest.mark.parametrize("interrupted", [False, True])
def test_every_way_to_start_workers_leaves_nothing(folder, method, interrupted):
    script = f"import multiprocessing as m, spellcorr.__main__ as s; m.set_start_method({method!r}); s.run()"
    options = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | {"bufsize": 0, "start_new_session": True}
    env = os.environ | {"TMPDIR": str(folder)}
    with subprocess.Popen([sys.executable, "-c", script, "--jobs", "2"], env=env, **options) as child:
        child.stdin.write(b"ksiazka\n")
        assert child.stdout.readline().decode() == "książka\n"
        if interrupted:
            os.killpg(child.pid, signal.SIGINT)
            child.wait(60)
        _, err = child.communicate(timeout=60)
    assert (child.returncode, err, os.listdir()) == (130 * interrupted, b"", [])
