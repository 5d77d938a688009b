"""Runs each page's examples, top to bottom, in a folder of its own.

A fenced block whose first line is `# name.ext` is saved as that file, and a pack so saved must pass its own
examples. `console` blocks are run and their output compared, with `...` for anything; `pycon` blocks are doctests.
"""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
PAGES_WITHOUT_EXAMPLES = [ROOT / "CHANGELOG.md", ROOT / "eval/README.md", ROOT / "gazetteers/README.md"]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def page_id(page):
    return page.relative_to(ROOT).as_posix()


def without_code_blocks(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def relative_links(page):
    """Return the file and the anchor, which may be empty, of each link within the repository."""
    prose = re.sub(r"`[^`]*`", "", without_code_blocks(page))
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in links]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", without_code_blocks(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_examples(page, write, run, quiet):
    shutil.copytree(ROOT / "eval", "eval")
    names = {}
    for language, body in re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE):
        if file := re.match(r"# (\S+\.\w+)\n", body):
            write(file[1], body if language == "yaml" else body[file.end() :])
            if language == "yaml" and file[1] != "faulty.yaml":
                plugins = [f"--plugin={path}" for path in Path().glob("*.py")]
                assert run("test", file[1], *plugins).status == 0, file[1]
        elif language == "console":
            for command, expected in re.findall(r"^\$ ner-rules (.*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE):
                result = run(*shlex.split(command))
                output = result.err + result.out
                assert doctest.OutputChecker().check_output(expected, output, FLAGS), f"{command}\n{output}"
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0)
            assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0
            names = test.globs


@pytest.mark.parametrize("page", PAGES + PAGES_WITHOUT_EXAMPLES, ids=page_id)
def test_links_and_anchors_resolve(page):
    for target, anchor in relative_links(page):
        assert target.exists(), target
        if anchor:
            assert anchor in anchors(target), target


def test_the_readme_links_to_every_page():
    linked = {target for target, _ in relative_links(PAGES[0])}
    assert [page for page in PAGES[1:] if page.resolve() not in linked] == []


def test_the_readmes_first_command_shows_entities(run, monkeypatch):
    monkeypatch.chdir(ROOT)
    command = re.search(r"pip install \. && ner-rules (.*)", PAGES[0].read_text("utf-8"))[1]
    assert "[Norvik Shipping Ltd.](ORG)" in run(*shlex.split(command)).out


def test_the_classics_lead_to_code():
    paths = re.findall(r"`(\S+\.py)`", (ROOT / "docs/reference/classics.md").read_text("utf-8"))
    assert paths
    assert [path for path in paths if not (ROOT / "ner_rules" / path).is_file()] == []
