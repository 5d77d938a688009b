import os
import shutil
import warnings
from dataclasses import dataclass
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

from helpers import ROOT
from ner_rules import InputWarning
from ner_rules.cli import main


def pytest_sessionstart():
    """A compiled kernel shadows its source, so an edit that is not rebuilt would go untested."""
    for header in (ROOT / "ner_rules").rglob("*.pxd"):
        built = header.with_suffix(EXTENSION_SUFFIXES[0])
        edited = max(header.stat().st_mtime, header.with_suffix(".py").stat().st_mtime)
        if built.exists() and built.stat().st_mtime + 1 < edited:
            pytest.exit(f"{built.name} is older than its source; run `pip install -e .` again", 2)


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Tests leave the user's cache alone."""
    os.environ["NER_RULES_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def shared():
    """The public corpora and the example pack, which are not part of the project."""
    folder = Path(os.environ.get("NER_RULES_SHARED", ROOT.parent / "shared"))
    if not (folder / "data").is_dir():
        pytest.skip("no public corpora; set NER_RULES_SHARED to a folder with them under data/")
    return folder


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a file into a fresh working directory, and return its relative path."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@dataclass
class Result:
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys):
    """Run the command line in this process."""

    def run(*arguments):
        with pytest.raises(SystemExit) as ending:
            main([str(argument) for argument in arguments])
        return Result(ending.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def quiet():
    """For tests that are not about the warnings that their input earns."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", InputWarning)
        yield


@pytest.fixture(scope="session")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A page on which any script error or dialog fails the test."""
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.set_default_timeout(15_000)
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    yield page
    page.close()
    assert faults == []
