"""Small things that many tests need."""

import importlib.util
import json
import time
from pathlib import Path

import pytest
import yaml

import ner_rules
from ner_rules.errors import Location
from ner_rules.formats.corpora import brackets
from ner_rules.formats.dictionaries.options import split_options
from ner_rules.formats.dictionaries.readers import read_entries

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests/fixtures"

needs_model = pytest.mark.skipif(
    importlib.util.find_spec("en_core_web_sm") is None, reason="the spaCy model en_core_web_sm is not installed"
)


def cases(name):
    lines = (ROOT / "tests/cases" / name).read_text(encoding="utf-8").splitlines()
    return [pytest.param(case, id=case["name"]) for case in map(json.loads, lines)]


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


def document(marked):
    return brackets.parse(marked, Location("test"))


def triples(spans):
    return [(span.start, span.end, span.label) for span in spans]


def mentions(documents):
    return [(span.text, span.label) for document in documents for span in document.spans]


def tagged(extractor, text, labels=True):
    return brackets.mark(text, extractor(text), labels=labels)


def load_phases(write, *phases, overlaps="longest", **keys):
    """Load a pack with a phase for each list of rules."""
    listed = [
        {"name": f"p{number}", "rules": [{"id": f"r{number}{index}", **rule} for index, rule in enumerate(rules)]}
        for number, rules in enumerate(phases)
    ]
    return ner_rules.load(write("pack.yaml", yaml.safe_dump({**keys, "phases": listed})), overlaps=overlaps)


def dictionary(argument):
    """The phrase, label, id and name of each entry in `FILE[:key=value,...]`."""
    return [(term.phrase, term.label, term.id, term.name) for term in read_entries(*split_options(argument)).terms()]


def select(page, word, pieces="article p > span"):
    """Select a word of the text in a page, as the mouse does."""
    page.locator(pieces, has_text=word).first.evaluate(
        """(node, word) => {
            const at = node.textContent.indexOf(word);
            getSelection().setBaseAndExtent(node.firstChild, at, node.firstChild, at + word.length);
            node.dispatchEvent(new MouseEvent("mouseup", {bubbles: true}));
        }""",
        word,
    )
