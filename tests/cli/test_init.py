import shlex


def test_the_starter_runs_the_commands_that_it_suggests(write, run, monkeypatch):
    suggested = [shlex.split(line) for line in run("init", "my project").out.splitlines() if line.startswith("  ")]
    monkeypatch.chdir(suggested[0][1])
    results = [run(*command[1:]) for command in suggested[1:]]
    assert [(result.status, result.err) for result in results] == [(0, "")] * 3


def test_nothing_is_overwritten(write, run):
    own = write("pack.yaml", "mine")
    assert (run("init", ".").status, own.read_text()) == (2, "mine")
