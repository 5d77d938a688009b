"""Whatever stops a run, it says so, and an earlier output survives."""

import contextlib
import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from helpers import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals, limits and terminals")

COMMAND = [sys.executable, "-m", "ner_rules", "extract", "-g", "city.txt", "-o", "out.jsonl"]
LINES = b'{"text": "From Oslo to Rome"}\n' * 20_000


@pytest.fixture(autouse=True)
def files(write):
    write("city.txt", "Oslo")
    write("out.jsonl", "old")


@contextlib.contextmanager
def midway(jobs):
    """Yield a run that has written something, and is waiting for more input."""
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*COMMAND, "-j", str(jobs)], start_new_session=True, **pipes) as process:
        try:
            process.stdin.write(LINES)
            wait_for(lambda: any(draft.stat().st_size for draft in Path().glob(".out.jsonl.*")))
            yield process, psutil.Process(process.pid).children()
        finally:
            process.kill()


def assert_nothing_changed():
    assert sorted(file.name for file in Path().iterdir()) == ["city.txt", "out.jsonl"]
    assert Path("out.jsonl").read_text() == "old"


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c(jobs):
    with midway(jobs) as (process, workers):
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"interrupted; out.jsonl was not written\n", 130)
    assert not any(worker.is_running() for worker in workers)
    assert_nothing_changed()


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_terminated_run_removes_its_draft(name, jobs):
    if signal.getsignal(signal.Signals[name]) == signal.SIG_IGN:
        pytest.skip("the run would inherit that this signal is ignored, as under nohup")
    with midway(jobs) as (process, _):
        process.send_signal(signal.Signals[name])
        assert (process.stderr.read(), process.wait()) == (b"", 128 + signal.Signals[name])
    assert_nothing_changed()


def test_the_next_run_removes_the_draft_of_a_killed_run_and_not_of_a_live_one(run):
    arguments = ["extract", "city.txt", "-g", "city.txt", "-o", "out.jsonl"]
    with midway(1):
        run(*arguments)
        assert len(list(Path().glob(".out.jsonl.*"))) == 1
    run(*arguments)
    assert list(Path().glob(".out.jsonl.*")) == []


def test_a_killed_worker():
    with midway(2) as (process, workers):
        workers[0].kill()
        _, message = process.communicate(LINES)
    assert (message, process.returncode) == (
        b"error: a worker process died, perhaps out of memory; try fewer jobs\n",
        2,
    )
    assert_nothing_changed()


def test_workers_do_not_outlive_a_killed_parent():
    with midway(2) as (process, _):
        process.kill()
        assert process.stderr.read() == b""  # which ends only when the workers have gone too
    assert Path("out.jsonl").read_text() == "old"


@pytest.mark.parametrize(
    "options", [[], ["-j", "2"], ["-o", "out.parquet"], ["-o", "out.xlsx"], ["-o", "out.jsonl.gz"]], ids=str
)
def test_a_disk_that_fills_up(options):
    limited = ["sh", "-c", 'ulimit -f 1 && exec "$@"', "sh", *COMMAND, *options]
    result = subprocess.run(limited, input=LINES, capture_output=True)
    assert (result.returncode, result.stderr.split(b": ")[2:]) == (2, [b"cannot write it", b"file too large\n"])
    assert_nothing_changed()


def test_a_script_needs_no_main_guard(write):
    script = "import ner_rules\nprint(len(list(ner_rules.load(gazetteers='city.txt').pipe(['Oslo'] * 2000, jobs=2))))"
    assert subprocess.check_output([sys.executable, write("script.py", script)]) == b"2000\n"


def test_a_terminal_gets_a_progress_bar():
    ours, theirs = os.openpty()
    environment = {**os.environ, "TERM": "xterm"}
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stderr=theirs, env=environment, bufsize=0) as process:
        shown = bytearray()

        def shows_a_rate():
            process.stdin.write(LINES[:3000])
            time.sleep(0.05)
            while select.select([ours], [], [], 0)[0]:
                shown.extend(os.read(ours, 1 << 16))
            return b"B/s" in shown

        wait_for(shows_a_rate)
    os.close(ours)
    os.close(theirs)
    assert process.returncode == 0
