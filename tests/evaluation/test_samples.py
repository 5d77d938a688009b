"""Held-out documents are never learned from, and picked documents never count toward an estimate."""

import json
from pathlib import Path

import pytest

import ner_rules
from helpers import document
from ner_rules import Corpus, Document
from ner_rules.evaluation import samples

LINES = [
    ("Rain in [Oslo](LOC) and [Bergen](LOC)", "tuning"),
    ("Snow in [Oslo](LOC)", None),
    ("Fog in [Secretville](LOC), says Paris", "held-out"),
    ("Sun in [Oslo](LOC) and [Secretville](LOC)", "held-out"),
    ("Hail in [Pickton](LOC)", "picked"),
]
EVALUATE = ("evaluate", "gold.jsonl", "-g", "LOC=places.txt")


def sampled(lines):
    documents = Corpus(document(line) for line, _ in lines)
    for number, (marked, (_, sample)) in enumerate(zip(documents, lines, strict=True)):
        marked.id, marked.extra = number, {"sample": sample} if sample else {}
    return documents


@pytest.fixture
def gold(write):
    write("places.txt", "Oslo\nParis\n")
    ner_rules.write(sampled(LINES), "gold.jsonl")
    return ner_rules.read("gold.jsonl")


@pytest.fixture
def places(gold):
    return ner_rules.load(gazetteers={"LOC": "places.txt"})


def counts(report):
    micro = report["exact"].micro
    return micro.tp, micro.fp, micro.fn


def flat(text):
    return " ".join(text.split())


def test_each_part_keeps_how_the_gold_was_read(gold):
    gold.notes["odd"] = 2
    parts = [select(gold) for select in (samples.to_learn_from, samples.held_out, samples.for_estimates)]
    assert [[document.id for document in part] for part in parts] == [[0, 1, 4], [2, 3], [0, 1, 2, 3]]
    assert all((part.name, part.files, part.notes) == (gold.name, gold.files, gold.notes) for part in parts)


@pytest.mark.parametrize("value", ["test", None, 3, ["held-out"], {"a": 1}])
def test_any_other_value_is_ordinary_gold(value):
    corpus = Corpus([Document("text", extra={samples.FIELD: value})])
    assert samples.to_learn_from(corpus) is corpus
    assert samples.for_estimates(corpus) is corpus
    assert samples.held_out(corpus) == []


def test_the_parts_are_scored_side_by_side(gold, places, run):
    report = ner_rules.evaluate(gold, places)
    assert [counts(part) for part in (report, report.tuning, report.held_out)] == [(3, 1, 3), (2, 0, 1), (1, 1, 2)]
    data = json.loads(run(*EVALUATE, "-f", "json").out)
    assert (data["picked"], data["samples"]["held-out"]["criteria"]["exact"]["micro"]["f1"]) == (1, 0.4)
    output = flat(run(*EVALUATE, "--diagnose").out)
    assert "Left out: 1 picked document" in output
    assert "tuning 2 3 1.000 0.667 0.800 1.000 0.667 0.800 held-out 2 3 0.500 0.333 0.400" in output


def test_ordinary_gold_has_no_parts(places):
    report = ner_rules.evaluate([document(LINES[0][0])], places)
    assert (report.tuning, report.held_out, report.picked) == (None, None, 0)


def test_each_file_is_scored_without_its_picked_documents(gold, places):
    report = ner_rules.evaluate(Corpus.joined([Corpus(gold[3:], "a"), Corpus(gold[:2], "b")]), places)
    assert [(name, scores["exact"].micro.gold) for name, scores in report.files] == [("a", 2), ("b", 3)]


@pytest.mark.parametrize("size", [4, 5], ids=["without the picked document", "with it"])
@pytest.mark.parametrize("has_ids", [True, False])
def test_predictions_from_a_file(gold, places, run, size, has_ids):
    predicted = [Document(given.text, places(given.text), given.id if has_ids else None) for given in gold[:size]]
    ner_rules.write(predicted[::-1] if has_ids else predicted, "theirs.jsonl")
    report = ner_rules.evaluate(gold, ner_rules.read("theirs.jsonl"))
    assert (counts(report), counts(report.held_out), report.picked) == ((3, 1, 3), (1, 1, 2), 1)
    assert "1 picked document" in run("compare", "gold.jsonl", "list:LOC=places.txt", "theirs.jsonl").out


@pytest.mark.parametrize("format", ["table", "markdown", "html", "json", "csv"])
def test_no_report_shows_a_held_out_document(gold, run, write, format):
    tools = () if format == "csv" else ("--diagnose", "--by-rule")
    result = run(*EVALUATE, "--errors", *tools, "-f", format)
    assert "Bergen" in result.out
    assert "Secretville" not in result.out
    assert ("documents_not_listed" if format == "json" else "2 held-out documents") in flat(result.out + result.err)
    found = run("search", "Cap", "gold.jsonl", "-f", format).out
    assert ("Pickton" in found, "Secretville" in found) == (True, False)
    if format != "csv":
        write("more.txt", "Bergen\nSecretville\n")
        compared = run("compare", "gold.jsonl", "list:LOC=places.txt", "list:LOC=more.txt", "-f", format).out
        assert ("Bergen" in compared, "Secretville" in compared) == (True, False)


def test_the_tools_use_tuning_and_picked_documents(gold, places):
    assert [miss.span.text for miss in ner_rules.diagnose(gold, places).misses] == ["Bergen", "Pickton"]
    assert [(row.name, row.hits) for row in ner_rules.by_rule(gold, places).entries] == [("Oslo", 2)]
    assert sorted(ner_rules.build_gazetteer(gold)["LOC"]) == ["Bergen", "Oslo", "Pickton"]
    cleaned = ner_rules.clean_gazetteer({"LOC": ["Paris"]}, gold=gold, prune=gold)
    assert sorted(cleaned.as_gazetteers()["LOC"]) == ["Bergen", "Oslo", "Paris", "Pickton"]
    assert ner_rules.evaluate(gold, places, train=gold).recall_by_novelty["exact"]["unseen"].gold == 2


@pytest.mark.parametrize(("sample", "flags"), [("picked", ()), ("held-out", ("--diagnose",))])
def test_gold_with_nothing_to_use_is_refused(gold, run, sample, flags):
    ner_rules.write(sampled([(LINES[0][0], sample)]), "gold.jsonl")
    result = run(*EVALUATE, *flags)
    assert result.status == 2
    assert "every document of gold.jsonl" in result.err


def towns(sample, name, count, per_document=1):
    sentences = [f"On day {number} we drove to [{name}{chr(97 + number)}](LOC) again." for number in range(count)]
    return [(" ".join(sentences[at : at + per_document]), sample) for at in range(0, count, per_document)]


@pytest.mark.parametrize("per_document", [1, 12], ids=["short documents", "documents that are cut up"])
def test_learning(write, run, quiet, per_document):
    lines = towns("tuning", "Town", 24, per_document) + towns("picked", "Pick", 12, per_document)
    ner_rules.write(sampled([*lines, *towns("held-out", "Secret", 5)]), "gold.jsonl")
    result = ner_rules.learn(ner_rules.read("gold.jsonl"), "pack", folds=2)
    written = "".join(path.read_text("utf-8") for path in Path("pack").rglob("*.*"))
    assert ("Picka" in written, "Secret" in written) == (True, False)
    assert (result.report.gold.spans, result.report.picked) == (24, 12 // per_document)
    measured = ner_rules.evaluate(ner_rules.read("gold.jsonl"), ner_rules.load("pack")).held_out
    assert counts(result.held_out) == counts(measured) == (5, 0, 0)
    assert result.to_dict()["held_out"]["documents"] == 5
    for folds in (0, 2):
        assert "held-out 5 5 1.000" in flat(run("learn", "gold.jsonl", "-o", "pack", "--force", "--folds", folds).out)


def test_a_baseline_does_not_train_on_held_out_documents(quiet):
    gold = sampled([*towns("tuning", "Town", 24), *[("Ask [Zed](PER) now.", "held-out")] * 24])
    (tagged,) = ner_rules.baseline("hmm", gold, ["Ask Zed now."])
    assert "PER" not in {span.label for span in tagged.spans}
