"""The user's own validators and parsers."""

import json
import pickle
import threading
from pathlib import Path

import pytest

import ner_rules
from ner_rules.packs.options import LoadOptions
from ner_rules.packs.plugins import Plugins
from ner_rules.workbench.setup import Setup
from ner_rules.workbench.workspace import Workspace

PACK = """\
extends: en
phases:
  - name: mine
    before: addresses
    rules:
      - {id: word, label: N, pattern: lot <Digits>, validate: is-even, value: half}
      - {id: code, label: N, regex: '/#(?P<entity>\\d+)/', validate: is-even, value: half}
"""
PLUGIN = """\
from decimal import Decimal

def is_even(text):
    return 100 // int(text) >= 0 and int(text) % 2 == 0

def half(span):
    return Decimal(span.text) / 2
"""
TEXT = "lot 3, lot 4, #5 and #6"
FUNCTIONS = {"validators": {"is-even": lambda text: int(text) % 2 == 0}, "parsers": {"half": lambda s: int(s.text) / 2}}
EXTRACT = ("extract", "-r", "pack.yaml", "--plugin", "checks.py", "--labels", "N")


@pytest.fixture(autouse=True)
def files(write):
    write("pack.yaml", PACK)
    write("checks.py", PLUGIN)


def values(spans):
    return [span.value for span in spans if span.label == "N"]


def test_functions_serve_in_this_process_in_others_and_from_the_cache():
    extractor = ner_rules.load("pack.yaml", **FUNCTIONS)
    assert values(extractor(TEXT)) == values(pickle.loads(pickle.dumps(extractor))(TEXT)) == [2, 3]
    assert [values(document.spans) for document in extractor.pipe([TEXT], jobs=2)] == [[2, 3]]
    cached = ner_rules.load("pack.yaml", validators={"is-even": bool}, parsers={"half": lambda span: span.label})
    assert cached.program.stored == extractor.program.stored is not None
    assert values(cached(TEXT)) == ["N"] * 4


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_plugin_file_and_an_exception_in_it(jobs, write, run):
    result = run(*EXTRACT, write("a.txt", TEXT), "-j", jobs)
    assert [span["value"] for span in json.loads(result.out)["spans"]] == ["2", "3"]
    result = run(*EXTRACT, write("b.txt", "lot 0"), "-j", jobs, "-o", "out.jsonl")
    assert result.err.startswith(
        "error: pack.yaml:6: the validator is-even of rule word failed on '0' at checks.py:4 with ZeroDivisionError"
    )
    assert (result.status, Path("out.jsonl").exists()) == (2, False)


def test_a_parsers_exception_names_the_rule_and_keeps_its_cause():
    extractor = ner_rules.load("pack.yaml", validators={"is-even": bool}, parsers={"half": lambda span: {}[span.text]})
    with pytest.raises(ner_rules.Error, match="the parser half of rule code failed on '5'") as caught:
        extractor("#5")
    assert isinstance(caught.value.__cause__, KeyError)


def test_a_pack_alone_runs_no_code_and_says_what_it_lacks(write, run):
    write("checks.py", "open('ran', 'w')")
    assert "pack.yaml:6: validate cannot be is-even; choose from" in run("test", "pack.yaml").err
    assert "of your own with --plugin" in run("test", "pack.yaml").err
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def f(:", "checks.py:1: this plugin is not valid Python"),
        ("\nimport nothing", "checks.py:2: this plugin raised"),
    ],
)
def test_a_broken_plugin(source, message, write, run):
    write("checks.py", source)
    assert message in run("test", "pack.yaml", "--plugin", "checks.py").err


def test_a_function_that_cannot_be_sent_to_a_worker():
    lock = threading.Lock()
    extractor = ner_rules.load("pack.yaml", validators={"is-even": lambda _: lock}, parsers=FUNCTIONS["parsers"])
    with pytest.raises(ner_rules.Error, match="cannot be sent to another process"):
        list(extractor.pipe([TEXT], jobs=2))


def test_the_tuning_tools_and_the_workbench_use_them(write, quiet):
    gold = write("gold.txt", "lot [4](N) and lot 3 in [Oslo](LOC)\n" * 12)
    extractor = ner_rules.load("pack.yaml", plugins="checks.py")
    assert "is-even" in " ".join(ner_rules.explain("lot 3", extractor, span="3").asked.reasons)
    assert ner_rules.diagnose(ner_rules.read(gold), extractor).misses == []
    assert ner_rules.search("N", ner_rules.read(gold), extractor).matches
    ner_rules.learn(ner_rules.read(gold), "learned", "pack.yaml", plugins="checks.py", folds=0)
    workspace = Workspace(Setup((gold,), LoadOptions(("pack.yaml",), plugins=Plugins(files=("checks.py",)))))
    write("checks.py", PLUGIN.replace("% 2 == 0", "% 2 == 1 "))
    workspace.refresh()
    assert [span.text for span in workspace.current.extractor(TEXT) if span.label == "N"] == ["3", "5"]
