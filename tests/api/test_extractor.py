import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import pytest

import ner_rules
from helpers import FIXTURES, ROOT, mentions
from ner_rules import Document, Span

TEXTS = (ROOT / "eval/samples/news.txt").read_text(encoding="utf-8").split("\n\n") * 30


@pytest.fixture(scope="module")
def english():
    return ner_rules.load("en")


def test_pipe_is_lazy_and_keeps_a_documents_fields(english):
    assert [document.id for document in islice(english.pipe(f"text {n}" for n in count()), 3)] == [0, 1, 2]
    original = Document("in Oslo", id="a", extra={"source": "web"})
    (result,) = english.pipe([original])
    assert (result.id, result.extra, mentions([result]), original.spans) == ("a", original.extra, [("Oslo", "LOC")], [])


def test_processes_threads_and_a_pickled_copy_give_the_same(english):
    expected = [english(text) for text in TEXTS]
    assert any(expected)
    assert [document.spans for document in english.pipe(TEXTS * 8, jobs=2)] == expected * 8
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(english, TEXTS)) == expected
    assert list(map(pickle.loads(pickle.dumps(english)), TEXTS)) == expected


def test_a_span_is_a_value():
    span = Span(0, 4, "LOC", "Oslo", rule="cities", captures={"name": "Oslo"})
    assert pickle.loads(pickle.dumps(span)) == span != span.replace(label="ORG")
    assert repr(span) == "Span(0, 4, 'LOC', 'Oslo', rule='cities', captures={'name': 'Oslo'})"


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: ner_rules.load("enn"), ner_rules.PackError, "did you mean en"),
        (lambda: ner_rules.load(until="shure"), ner_rules.PackError, "did you mean sure"),
        (lambda: ner_rules.load(gazetteers={"X": "aspirin"}), ner_rules.InputError, "list of one"),
        (lambda: ner_rules.load(gazetteers={"X": []}), ner_rules.InputError, "empty"),
        (lambda: ner_rules.load(gazetteers={"X": ["a"]})(b"a"), TypeError, "decode"),
        (lambda: ner_rules.load(gazetteers={"X": ["a"]}).pipe("a"), TypeError, "many texts"),
        (lambda: ner_rules.evaluate("gold.txt", []), TypeError, "ner_rules.read"),
    ],
)
def test_a_slip_is_explained(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_labels_that_differ_only_in_case_get_a_warning():
    with pytest.warns(ner_rules.InputWarning, match="Drug and DRUG"):
        ner_rules.load(gazetteers={"Drug": ["a"], "DRUG": ["b"]})


def test_extracting_imports_nothing_heavy():
    program = "import sys, ner_rules.cli; ner_rules.load('en')('x'); print({'spacy', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


@pytest.mark.parametrize("gold", ["gold.jsonl", "gold.txt"])
def test_version_1_files_still_give_what_they_gave(gold):
    """Never edit these files: they stand for what users have stored."""
    folder = FIXTURES / "version-1"
    documents = ner_rules.read(folder / gold)
    found = list(ner_rules.load(folder).pipe(documents))
    assert len(mentions(documents)) == 10
    assert mentions(found) == mentions(documents)
    if gold.endswith("jsonl"):
        assert [document.spans for document in found] == [document.spans for document in documents]
