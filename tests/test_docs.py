"""Runs each page's examples, top to bottom, in a folder of its own.

A fenced block whose first line is `# name.ext` is saved as that file, and a pack so saved must pass its own
examples. `console` blocks are run and their output compared, with `...` for anything; `pycon` blocks are doctests.
"""

import doctest
import re
import shlex
import shutil

import pytest

from helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.mark.parametrize("manual", PAGES, ids=lambda manual: manual.name)
def test_examples(manual, write, run, quiet):
    shutil.copytree(ROOT / "eval", "eval")
    names = {}
    for language, body in re.findall(r"^```(\w+)\n(.*?)^```", manual.read_text("utf-8"), re.DOTALL | re.MULTILINE):
        if file := re.match(r"# (\S+\.\w+)\n", body):
            write(file[1], body if language == "yaml" else body[file.end() :])
            if language == "yaml" and file[1] != "faulty.yaml":
                assert run("test", file[1]).status == 0, file[1]
        elif language == "console":
            for command, expected in re.findall(r"^\$ ner-rules (.*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE):
                result = run(*shlex.split(command))
                output = result.err + result.out
                assert doctest.OutputChecker().check_output(expected, output, FLAGS), f"{command}\n{output}"
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, manual.name, None, 0)
            assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0
            names = test.globs


@pytest.mark.parametrize("manual", PAGES, ids=lambda manual: manual.name)
def test_links_lead_somewhere(manual):
    prose = re.sub(r"```.*?```|`[^`]*`", "", manual.read_text("utf-8"), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = manual.parent / file if file else manual
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_readmes_first_command_shows_entities(run, monkeypatch):
    monkeypatch.chdir(ROOT)
    command = re.search(r"pip install \. && ner-rules (.*)", PAGES[0].read_text("utf-8"))[1]
    assert "[Norvik Shipping Ltd.](ORG)" in run(*shlex.split(command)).out


def test_the_classics_lead_to_code():
    paths = re.findall(r"`(\S+\.py)`", (ROOT / "docs/classics.md").read_text("utf-8"))
    assert paths
    assert [path for path in paths if not (ROOT / "ner_rules" / path).is_file()] == []
