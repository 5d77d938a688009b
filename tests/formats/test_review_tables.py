import json

import pytest

import ner_rules
from helpers import FIXTURES, tagged
from ner_rules.tuning.suggest.changes import row_for

TEXT = "Oslo, Bergen, Monday or =Monday"
HEADER = "phrase\tlabel\tdecision\n"


@pytest.mark.parametrize("name", ["version-1/grown.review.tsv", "version-2/list.v2.review.tsv"])
def test_only_accepted_rows_are_entries(name, write, run):
    file, marked = FIXTURES / name, "[Oslo](LOC), Bergen, Monday or =Monday"
    assert run("extract", write("a.txt", TEXT), "-g", file, "-f", "brackets").out.strip() == marked
    pack = write("pack.yaml", json.dumps({"gazetteers": {"places": {"file": str(file)}}}))
    assert tagged(ner_rules.load(pack), TEXT) == marked
    assert run("gazetteer", "build", file, "-f", "list").out == "Oslo\n"


def test_the_last_decision_counts(write, run):
    rows = "Oslo\tLOC\taccepted\nBergen\tLOC\tNo\nOslo\tLOC\trejected\nBergen\tLOC\tYes\n"
    assert run("gazetteer", "build", write("a.review.tsv", HEADER + rows)).out == "phrase\tlabel\nBergen\tLOC\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Decision,Phrase,Label\naccepted,Oslo,LOC\nrejected,Monday,LOC\n"),
        (
            "a.jsonl",
            '{"phrase": "Oslo", "label": "LOC", "decision": "accepted"}\n'
            '{"phrase": "Monday", "label": "LOC", "decision": "rejected"}\n',
        ),
    ],
)
def test_a_copy_under_another_name_is_read_with_a_warning(name, text, write, run):
    result = run("gazetteer", "build", write(name, text), "-f", "list")
    assert (result.out, "1 row is left out as not accepted" in result.err) == ("Oslo\n", True)


def test_other_decisions_are_attributes(write, run):
    text = HEADER + "Doe\tCASE\trejected\nPoe\tCASE\tupheld\nRoe\tCASE\tquashed\n"
    assert run("gazetteer", "build", write("cases.tsv", text)).out == text


def test_a_misspelt_decision_is_an_error(write, run):
    result = run("gazetteer", "build", write("a.review.tsv", HEADER + "Oslo\tLOC\trejcted\n"))
    assert (result.status, "a.review.tsv:2" in result.err) == (2, True)


def test_nothing_is_tagged_if_all_are_rejected(write, run):
    file = write("a.review.tsv", HEADER + "Oslo\tLOC\trejected\n")
    assert "[" not in run("extract", write("a.txt", TEXT), "-g", file, "-f", "brackets").out


def test_a_suggested_entry_is_added_as_accepted():
    (gazetteer,) = ner_rules.load(gazetteers=[FIXTURES / "version-1/grown.review.tsv"]).pack.phases[0].gazetteers
    assert row_for(gazetteer, "Rome", "LOC") == "Rome\tLOC\taccepted"
