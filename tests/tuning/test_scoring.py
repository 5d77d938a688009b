"""Which labels count when a pack is scored, and what the report says of gold that is a pack's output."""

import json

import pytest

import ner_rules
from helpers import document

GOLD = "[Mary Smith](PER) paid $5 in [Oslo](LOC) on 3 May 2020."
OWN_RULE = "extends: en\nphases: [{name: mine, rules: [{id: mine, label: MONEY, pattern: doubloon}]}]"


def false_positives(report):
    return {label: score.fp for label, score in report["exact"].labels.items() if score.fp}


@pytest.mark.parametrize(
    ("pack", "lists", "keywords", "expected"),
    [
        pytest.param("extends: en", None, {}, {}, id="a shipped pack"),
        pytest.param(OWN_RULE, None, {}, {"MONEY": 1}, id="the user's rule gives the label"),
        pytest.param("extends: en", {"DATE": ["Yule"]}, {}, {"DATE": 1}, id="the user's list gives it"),
        pytest.param("extends: en", None, {"labels": "PER,DATE"}, {"DATE": 1}, id="it is asked for"),
        pytest.param("extends: en", None, {"label_map": {"DATE": "LOC"}}, {"LOC": 1}, id="it is mapped to the gold's"),
    ],
)
def test_which_labels_count(write, quiet, pack, lists, keywords, expected):
    extractor = ner_rules.load(write("pack.yaml", pack), gazetteers=lists)
    report = ner_rules.evaluate([document(GOLD)], extractor, by_phase=True, **keywords)
    assert false_positives(report) == false_positives(report.phases[-1][1]) == expected
    assert expected.keys().isdisjoint(report.labels_left_out)


@pytest.mark.parametrize("text", ["in [Oslo](PLACE) on 3 May 2020", "in Oslo on 3 May 2020"])
def test_all_labels_count_if_none_is_shared(quiet, text):
    report = ner_rules.evaluate([document(text)], ner_rules.load())
    assert (false_positives(report), report.labels_left_out) == ({"DATE": 1, "LOC": 1}, [])


def test_a_label_that_is_left_out_is_still_offered_for_mapping(write, run):
    assert "--map PERSON=PER to rename" in run("evaluate", write("gold.txt", GOLD.replace("PER", "PERSON"))).err


@pytest.mark.parametrize("format", ["table", "markdown", "html", "json"])
@pytest.mark.parametrize("command", ["evaluate gold.txt", "compare gold.txt en en", "search Cap gold.txt"])
def test_the_report_names_what_is_left_out(write, run, command, format):
    write("gold.txt", GOLD)
    result = run(*command.split(), "-f", format)
    assert ('"labels_left_out"' if format == "json" else "the gold never uses them: CARD, DATE,") in result.out
    assert result.err == ""


def test_rules_are_not_blamed_for_labels_that_are_left_out():
    gold, extractor = [document(GOLD)], ner_rules.load()
    rules, diagnosis = ner_rules.by_rule(gold, extractor), ner_rules.diagnose(gold, extractor)
    assert (max(row.f1_if_removed for row in rules.rules), diagnosis.suggestions) == (0, [])
    assert "DATE" in rules.labels_left_out
    assert "DATE" in diagnosis.labels_left_out


def test_systems_are_compared_on_the_same_labels(write, quiet):
    gold, english = [document(GOLD)], ner_rules.load()
    output = [ner_rules.Document(gold[0].text, english(gold[0].text))]
    systems = {"en": english, "output": output, "mine": ner_rules.load(write("pack.yaml", OWN_RULE))}
    assert list(map(false_positives, ner_rules.compare(gold, systems).reports.values())) == [{"MONEY": 1}] * 3


def test_learning_counts_the_labels_that_evaluate_counts(write, quiet):
    gold = [document(GOLD)] * 12
    result = ner_rules.learn(gold, "learned", write("pack.yaml", OWN_RULE), dev=gold, max_rules=0)
    report = ner_rules.evaluate(gold, ner_rules.load("learned"))
    assert false_positives(result.report) == false_positives(report) == {"MONEY": 12}
    assert result.report.labels_left_out == report.labels_left_out != []


def test_a_packs_output_is_not_taken_for_gold(write, run):
    run("extract", write("text.txt", "Mary Smith went to Oslo."), "-o", "output.jsonl")
    output = " ".join(run("evaluate", "output.jsonl").out.split())
    assert "These scores measure only agreement with that output. `ner-rules annotate` makes real gold." in output
    assert json.loads(run("evaluate", "output.jsonl", "-f", "json").out)["uncorrected"] == 2
    mixed = " ".join(run("evaluate", "output.jsonl", write("gold.txt", GOLD)).out.split())
    assert "partly uncorrected output of `extract`, as rules are named on 2 of its 4 spans" in mixed
    assert "agreement" not in run("evaluate", "gold.txt").out
