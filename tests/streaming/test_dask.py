"""Against a real scheduler and workers, which these tests start on loopback."""

import gzip
import json
import socket
import subprocess
import sys
from pathlib import Path

import dask
import psutil
import pytest
from distributed import Client

from helpers import wait_for

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The scheduler's address and the workers' processes, which run in a folder of their own."""
    folder, processes = tmp_path_factory.mktemp("cluster"), []

    def start(role, *arguments):
        command = [sys.executable, "-m", "dask", role, *LOOPBACK, "--scheduler-file", "scheduler.json", *arguments]
        processes.append(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))

    try:
        start("scheduler", "--port", "0")
        for _ in range(2):
            start("worker", "--no-nanny", "--nthreads", "1", "--local-directory", str(folder))
        wait_for(lambda: (folder / "scheduler.json").exists() and (folder / "scheduler.json").stat().st_size)
        address = json.loads((folder / "scheduler.json").read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_rerun_makes_only_what_is_missing_or_stale(cluster, write, run):
    def rerun(*options):
        result = run("extract", "in", "-g", "city.txt", "--dask", cluster[0], "-o", "out", *options)
        return int(result.err.partition("out: ")[2].split()[0])

    write("city.txt", "Oslo")
    write("in/a.txt", "Oslo")
    write("in/more/a.jsonl.gz", gzip.compress(b'{"text": "Oslo"}'))
    assert [rerun(), rerun()] == [2, 0]
    assert gzip.decompress(Path("out/more/a.jsonl.gz").read_bytes()).startswith(b'{"id": "in/more/a.jsonl.gz:1"')
    write("in/a.txt", "Rome")
    assert rerun() == 1
    Path("out/a.txt.jsonl").unlink()
    assert rerun() == 1
    write("city.txt", "Rome")
    assert [rerun(), rerun("-i"), rerun("-i")] == [2, 2, 0]
    write("in/bad.pdf", b"%PDF-1.7")
    assert [rerun("-i"), rerun("-i"), Path("out/bad.pdf.jsonl").exists()] == [1, 1, False]


@pytest.mark.skipif(sys.platform != "linux", reason="looks at the files that a worker has open")
def test_a_worker_killed_in_mid_shard_changes_nothing(cluster, write, run):
    address, (victim, _) = cluster
    lines = "".join(f'{{"text": "Oslo {n}"}}\n' for n in range(60_000))
    names = [write(f"in/{number}.jsonl", lines).name for number in range(8)]
    command = [sys.executable, "-m", "ner_rules", "extract", "in", "-g", write("city.txt", "Oslo")]
    with subprocess.Popen([*command, "--dask", address, "-o", "out"]) as process:
        wait_for(lambda: any(file.path.endswith(".tmp") for file in psutil.Process(victim.pid).open_files()))
        victim.kill()
    assert process.returncode == 0
    assert sorted(file.name for file in Path("out").iterdir()) == [*(f".{name}.done" for name in names), *names]
    is_same = "".join(Path("out", name).read_text() for name in names) == run(*command[3:]).out
    assert is_same


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["in"], "give -o FOLDER"),
        (["in", "-o", "in/out"], "within the input"),
        (["in/a.jsonl", "-o", "in"], "would be overwritten"),
        (["in", "-o", "out"], "would both be written"),
        (["in/a", "-o", "out"], "cannot reach a Dask scheduler"),
    ],
)
def test_bad_usage(arguments, message, write, run):
    write("in/a", "Oslo")
    write("in/a.jsonl", '{"text": "Oslo"}')
    with socket.socket() as deaf, dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        result = run("extract", "-g", write("city.txt", "Oslo"), "--dask", address, *arguments)
    assert result.status == 2
    assert message in result.err


def test_workers_run_a_plugin_and_a_change_to_it_makes_the_shards_stale(cluster, write, run):
    write("in/a.txt", "3 4")
    write("pack.yaml", "phases: [{name: a, rules: [{id: n, label: N, pattern: Digits, validate: keep}]}]")
    for remainder, kept in ((0, "4"), (1, "3")):
        write("checks.py", f"def keep(text): return int(text) % 2 == {remainder}")
        run("extract", "in", "-r", "pack.yaml", "--plugin", "checks.py", "--dask", cluster[0], "-o", "out")
        assert [span["text"] for span in json.loads(Path("out/a.txt.jsonl").read_text())["spans"]] == [kept]
