"""Fitting a pack's votes to gold."""

import json
import random
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy.optimize import approx_fprime

import ner_rules
from helpers import ROOT, document, tagged
from ner_rules.evaluation.settings import Settings
from ner_rules.learning.fitting import in_place
from ner_rules.learning.fitting.ballots import f1_of
from ner_rules.learning.fitting.changes import PackChanges
from ner_rules.learning.fitting.fitter import Fitter
from ner_rules.learning.fitting.weights import Weights, tracer_with
from ner_rules.learning.training_data import relabelled

pytestmark = pytest.mark.usefixtures("write", "quiet")

PACK = """\
# Votes on names.
phases:
  - name: weigh
    margin: 2  # be sure
    rules:
      - {id: name, label: _NAME, pattern: Cap+}
      - {id: after-in, label: LOC, weight: 4, pattern: in <_NAME>}  # wrong before a verb
      - id: speaker
        label: PER
        # Only people speak.
        weight: 3
        pattern: <_NAME> said
      - {id: after-at, label: ORG, weight: 1, pattern: at <_NAME>}
      - {id: quoted, label: WORK, weight: 3, pattern: read <_NAME>}
  - {name: repeats, step: aliases, weight: 2}
"""
FRAMES = ["a man in [{}](PER) said so", "we live in [{}](LOC) now", "she works at [{}](ORG) now", "we read {} twice"]


def gold_of(frames=FRAMES, size=80, seed=0):
    chance = random.Random(seed)
    names = ("".join(chance.choices("bdklmnaeiou", k=7)).title() for _ in range(size))
    return [replace(document(chance.choice(frames).format(name)), id=name) for name in names]


def f1(gold, pack):
    return ner_rules.evaluate(gold, ner_rules.load(pack), labels="PER,LOC,ORG")["exact"].micro.f1


@pytest.fixture
def pack(write):
    ner_rules.write(gold_of(), "gold.jsonl")
    return write("mine/pack.yaml", PACK)


def test_the_written_pack_scores_what_was_reported(pack):
    dev = gold_of(seed=1)
    result = ner_rules.fit(gold_of(), "fitted", pack, dev=dev, labels="PER,LOC,ORG")
    before, after = (report["exact"].micro.f1 for report in result.scores.reports.values())
    assert (before, after) == (f1(dev, pack), f1(dev, "fitted"))
    assert before < 0.8
    assert after == 1
    assert result.gain == pytest.approx(after - before)
    assert "said" not in Path("fitted/pack.yaml").read_text()
    assert pack.read_text() == PACK


def test_a_vote_for_a_label_that_is_not_scored_keeps_its_weight(pack):
    assert "quoted" not in ner_rules.fit(gold_of(), "kept", pack, labels="PER,LOC,ORG", folds=0).weights
    ner_rules.fit(gold_of(), "judged", pack, folds=0)
    assert tagged(ner_rules.load("judged"), "we read Emma twice") == "we read Emma twice"


def test_a_base_vote_labels_what_no_rule_speaks_for_and_is_added_once(pack):
    gold = gold_of([*FRAMES[:3], "we met [{}](PER) there"])
    ner_rules.fit(gold, "fitted", pack, folds=0)
    assert tagged(ner_rules.load("fitted"), "we met Emma there") == "we met [Emma](PER) there"
    assert "base-per-2" not in ner_rules.fit(gold, "again", "fitted", folds=0).weights
    ner_rules.fit(gold, "numbers", pack, folds=0, base_votes=False)
    assert "pattern" not in Path("numbers/pack.yaml").read_text()


def test_margins_are_kept_on_request(write):
    strict = write("strict.yaml", PACK.replace("margin: 2", "margin: 9").replace("weight: 2}", "weight: 2, margin: 9}"))
    assert ner_rules.fit(gold_of(), "free", strict, folds=0, base_votes=False).margins
    kept = ner_rules.fit(gold_of(), "kept", strict, folds=0, base_votes=False, keep_margins=True)
    assert (kept.margins, bool(kept.weights)) == ({}, True)


def test_held_out_documents_are_scored_and_never_fitted_to(pack):
    contrary = gold_of(["a man in [{}](LOC) said so"], 200, seed=2)
    held_out = [replace(text, extra={"sample": "held-out"}) for text in contrary]
    result = ner_rules.fit(gold_of() + held_out, "with", pack)
    assert result.weights == ner_rules.fit(gold_of(), "without", pack).weights
    assert [comparison.reports["after"].documents for comparison in (result.scores, result.held_out)] == [80, 200]
    assert result.gain <= 0


def test_a_fit_that_is_no_better_says_so_and_edits_only_by_force(pack, run):
    ner_rules.write(gold_of(["we live in [{}](LOC) now", "we look at {} now"], seed=1), "dev.jsonl")
    command = ("fit", "gold.jsonl", "-r", "mine", "--dev", "dev.jsonl", "--in-place")
    assert "no better on unseen text" in run(*command).out
    assert pack.read_text() == PACK
    assert "Changed" in run(*command, "--force").out
    assert pack.read_text() != PACK


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "main", ["include: votes.yaml  # all\n", "extends: votes.yaml  # all", "{extends: votes.yaml}"]
)
def test_in_place_gives_the_same_pack_and_keeps_comments(write, main, line_end):
    gold = gold_of([*FRAMES, "we met [{}](PER) there"])
    votes, pack = write("votes.yaml", PACK.replace("\n", line_end)), write("main.yaml", "\ufeff" + main)
    ner_rules.fit(gold, "fitted", pack, folds=0)
    expected = Weights.of(ner_rules.load("fitted").pack)
    result = ner_rules.fit(gold, pack=pack, in_place=True, folds=0)
    assert Weights.of(ner_rules.load(pack).pack) == expected
    assert (votes in result.files) == ("include" in main)
    edited = votes.read_bytes().decode()
    assert [line.partition("#")[2] for line in edited.split(line_end) if "#" in line] == [
        line.partition("#")[2] for line in PACK.split("\n") if "#" in line
    ]
    assert ("# all" in pack.read_text()) == ("# all" in main)


def test_in_place_changes_each_number_where_it_is_set(write):
    write("votes.yaml", PACK)
    pack = write("main.yaml", "include: votes.yaml\nweights: {speaker: 1}\nphases: {name: weigh, margin: 3}\n")
    old = Weights.of(ner_rules.load(pack).pack)
    new = Weights({**old.votes, "speaker": 7, "after-in": 0, "repeats": 5}, {"weigh": 4, "repeats": 0})
    in_place.edit(pack, PackChanges.between(old, new, []))
    assert "weights: {speaker: 7, after-in: 0}\nphases: {name: weigh, margin: 4}" in pack.read_text()
    assert Path("votes.yaml").read_text() == PACK.replace("aliases, weight: 2}", "aliases, weight: 5, margin: 0}")


def test_a_shipped_pack_is_edited_only_in_a_checkout_and_by_its_path(monkeypatch, tmp_path):
    with pytest.raises(ner_rules.Error, match="comes with ner-rules"):
        in_place.editable_files("en")
    assert {path.parent.name for path in in_place.editable_files(ROOT / "rules/pii")} == {"pii"}
    monkeypatch.setattr(in_place, "DATA", tmp_path)
    with pytest.raises(ner_rules.Error, match="comes with ner-rules"):
        in_place.editable_files(ROOT / "rules/en")


def test_the_numbers_of_en_can_be_changed_in_place():
    for folder in ("rules", "gazetteers"):
        shutil.copytree(ROOT / folder, folder)
    old = Weights.of(ner_rules.load("en").pack)
    some = {name: 2 * weight for name, weight in list(old.votes.items())[::12]}
    new = Weights({**old.votes, **some, "sure": 1}, {name: margin + 1 for name, margin in old.margins.items()})
    in_place.edit(Path("rules/en"), PackChanges.between(old, new, []))
    assert Weights.of(ner_rules.load("./rules/en").pack) == new


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("gold.jsonl -r biomedical -o out", "biomedical has no votes"),
        ("few.jsonl -r mine -o out", "too few"),
        ("lower.jsonl -r mine -o out", "can decide 0 entities"),
        ("other.jsonl -r mine -o out", "has HUMAN, but the pack's labels are LOC, PER, ORG, WORK; to rename"),
        ("gold.jsonl -r mine", "either -o DIR"),
        ("gold.jsonl -r mine -o out --in-place", "either -o DIR"),
        ("gold.jsonl -r mine -r en -o out", "one pack"),
        ("gold.jsonl -r mine -o mine", "--force"),
        ("gold.jsonl -r mine -o mine --force", "which the new pack builds on"),
        ("gold.jsonl -r mine -o out --folds 1", "folds must be"),
        ("gold.jsonl -r en --in-place", "comes with ner-rules"),
    ],
)
def test_refusals(pack, run, arguments, problem):
    ner_rules.write(gold_of(size=6), "few.jsonl")
    ner_rules.write(gold_of(["[he](PER) said {}"]), "lower.jsonl")
    ner_rules.write(gold_of(["[{}](HUMAN) said so"]), "other.jsonl")
    result = run("fit", *arguments.split())
    assert (result.status, Path("out").exists()) == (2, False)
    assert problem in result.err


def test_map_and_plugin(write, run):
    pack = write("pack.yaml", PACK.replace("pattern: Cap+", "pattern: Cap+, validate: is_long"))
    write("checks.py", "def is_long(text):\n    return len(text) > 3\n")
    ner_rules.write(gold_of([frame.replace("PER", "HUMAN") for frame in FRAMES]), "gold.jsonl")
    result = run("fit", "gold.jsonl", "-r", pack, "-o", "out", "--map=HUMAN=PER", "--plugin=checks.py", "-f", "json")
    assert json.loads(result.out)["gain"] > 0.3


def test_examples_that_the_new_weights_break_are_named(write):
    rule = "{id: last, label: WORK, weight: 1, pattern: at <_NAME>, examples: 'works at [Acme]'}"
    undecided = PACK.replace("step: aliases", "margin: 2, step: aliases")
    pack = write("pack.yaml", f"{undecided}  - {{name: late, margin: 99, rules: [{rule}]}}\n")
    with pytest.warns(ner_rules.InputWarning, match="the examples of last"):
        ner_rules.fit(gold_of(), "out", pack, labels="PER,LOC,ORG", folds=0, base_votes=False)


@pytest.fixture(scope="module")
def english():
    settings = Settings(labels=("PER", "ORG", "LOC"))
    gold = relabelled(ner_rules.read(ROOT / "eval/gold/general.txt"), settings)
    return Fitter(ner_rules.load("en"), [], gold, settings, keeps_margins=False)


@pytest.mark.parametrize("seed", range(2))
def test_other_weights_run_as_the_written_pack_does_and_the_ballots_agree(english, write, seed):
    chance, old = random.Random(seed), english.present
    new = Weights(
        {name: weight * chance.choice([0, 1, 1, 1, 2, 2]) for name, weight in old.votes.items()}
        | {"aliases": 1, "aliases-again": 1},
        {name: chance.randint(1, 8) for name in old.margins},
    )
    written = ner_rules.load(write("pack.yaml", PackChanges.between(old, new, []).as_pack("en")))
    gold, cascade = english.recorder.gold, tracer_with(english.extractor, new).cascade
    assert [cascade.run(text.text) for text in gold] == [written(text.text) for text in gold]
    records = english.recorder.record(range(len(gold)), new)
    ballots, margins = english.recorder.ballots(records), np.array(list(new.margins.values()))
    simulated = ballots.f1(ballots.sums(np.array(list(new.votes.values())), len(margins)), margins)
    expected = ner_rules.evaluate(gold, written, labels="PER,ORG,LOC")["exact"].micro.f1
    assert simulated == pytest.approx(expected) == f1_of(records)


def test_the_gradients_are_those_of_the_losses(english):
    model, ballots = english.model, english.recorder.ballots(english.records)
    everything = np.append(model.weights, model.margins)
    for loss, numbers in ((model._log_loss(ballots), model.weights), (model._smooth_loss(ballots), everything)):
        numeric = approx_fprime(numbers, lambda point, loss=loss: loss(point)[0], 1e-6)
        assert loss(numbers)[1] == pytest.approx(numeric, abs=1e-4)


STAGED = """\
phases:
  - name: words
    rules:
      - {id: word, label: _WORD, pattern: Cap}
      - {id: is-part, label: _PART, weight: 20, pattern: _WORD}
  - name: labels
    rules:
      - {id: name, action: extend, label: _NAME, pattern: _PART+}
      - {id: after-in, label: LOC, weight: 4, pattern: in <_NAME>}
      - {id: speaker, label: PER, weight: 3, pattern: <_NAME> said}
"""


def test_votes_that_an_extension_discards_are_neither_counted_nor_fitted(write):
    pack, gold = write("staged.yaml", STAGED), gold_of([*FRAMES[:2], "we live in [{} Bay](LOC) now"])
    fitter = Fitter(ner_rules.load(pack), [], gold, Settings(), keeps_margins=False)
    ballots = fitter.recorder.ballots(fitter.records)
    sums = ballots.sums(fitter.model.weights, len(fitter.model.margins))
    assert len(ballots.rounds) == len(gold)
    assert ballots.f1(sums, fitter.model.margins) == f1_of(fitter.records)
    result = ner_rules.fit(gold, "fitted", pack, folds=0)
    assert "is-part" not in result.weights
    assert f1(gold, "fitted") == 1
