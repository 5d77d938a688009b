"""Every figure of --by-rule and --diagnose must equal what making the change in the files, and scoring, gives."""

import random
import sys
import textwrap
from pathlib import Path

import pytest

import ner_rules
from helpers import ROOT, document
from ner_rules.packs.options import LoadOptions
from ner_rules.tuning import gold_run
from ner_rules.workbench.setup import Setup
from ner_rules.workbench.workspace import Workspace

WORDS = ["ab", "AB", "cd", "Cd", "ef", "gh", "ij", "the", "of", "kl"]
PACK = """\
gazetteers:
  one: {{entries: [{}], label: X, case: {}}}
  two: {{file: two.tsv}}
phases:
  - name: find
    rules:
      - {{id: after, label: X, pattern: the <Cap>}}
      - {{id: never, label: X, pattern: zzz}}
  - name: mend
    rules:
      - {{id: grow, action: extend, pattern: X of $two}}
      - {{id: stop, action: veto, pattern: <Y> kl}}
"""


def project(write, seed):
    rng = random.Random(seed)

    def phrase():
        return " ".join(rng.choices(WORDS[:7], k=rng.choice([1, 1, 2])))

    def piece():
        return f"[{phrase()}]({rng.choice('XXYZ')})" if rng.random() < 0.4 else rng.choice(WORDS)

    write("gold.txt", "".join(" ".join(piece() for _ in range(8)) + "\n" for _ in range(25)))
    write("two.tsv", "phrase\tlabel\n" + "".join(f"{phrase()}\tY\n" for _ in range(3)))
    write("pack.yaml", PACK.format(", ".join(phrase() for _ in range(4)), rng.choice(["exact", "ignore"])))
    return ner_rules.read("gold.txt")


def f1(gold, pack):
    return ner_rules.evaluate(gold, ner_rules.load(pack))["exact"].micro.f1


@pytest.mark.parametrize("seed", range(5))
def test_a_rules_worth_is_the_score_without_it(write, quiet, seed):
    gold = project(write, seed)
    report = ner_rules.by_rule(gold, ner_rules.load("pack.yaml"))
    assert {row.name for row in report.rules if row.status == "dead"} >= {"never"}
    for row in report.rules:
        if row.name != "two":  # without it, nothing would make the label that a rule tests
            without = write("less.yaml", f"extends: pack.yaml\ndisable: [{row.name}]")
            assert row.f1_if_removed == pytest.approx(f1(gold, without) - f1(gold, "pack.yaml")), row


@pytest.mark.parametrize("seed", range(4))
def test_a_suggestion_gains_what_it_says_and_can_be_undone(write, quiet, seed):
    gold = project(write, seed)
    workspace = Workspace(Setup((Path("gold.txt"),), LoadOptions(("pack.yaml",))))
    files, start = {path: path.read_bytes() for path in Path().iterdir()}, f1(gold, "pack.yaml")
    suggestions = workspace.current.diagnosis.suggestions
    assert len({one.kind for one in suggestions}) >= 3
    for one in suggestions:
        workspace.apply(one._change, one.title)
        assert f1(gold, "pack.yaml") - start == pytest.approx(one.gain), one
        workspace.undo()
        assert {path: path.read_bytes() for path in Path().iterdir()} == files


def test_each_miss_has_its_cause(write):
    rules = "phases: [{name: p, rules: [{id: v, action: veto, pattern: <gout> weed}]}]"
    lists = {"D": ["gout", "flu", "flu jab", "Polio", "fever"], "C": ["pox"]}
    gold = document("[gout](D) weed, [flu](D) jab, [pox](D), [polio](D), [hay fever](D), [mumps](D), [fever](D)")
    result = ner_rules.diagnose([gold], ner_rules.load(write("pack.yaml", rules), gazetteers=lists))
    assert [miss.cause for miss in result.misses] == [
        *("vetoed", "lost to another rule", "wrong label"),
        *("listed in another case or form", "wrong boundary", "in no list"),
    ]
    assert sum(result.causes.values()) == pytest.approx(6 / 7)
    assert next(one for one in result.suggestions if "mumps" in one.title).memorises


def test_the_tutorials_walk(shared, write, run, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(ROOT), *sys.path])
    from eval.accuracy.tuning_walk import walk

    steps = list(walk(shared / "data"))
    assert steps[1][0] == "match names with case smart"  # not the learned veto of short words, which ties with it
    table = "".join(f"| {title} | {train:.3f} | {dev:.3f} |\n" for title, train, dev in steps)
    assert table in (ROOT / "docs/tutorials/tuning.md").read_text("utf-8")
    scores = [dev for _, _, dev in steps]
    assert scores[0] == pytest.approx(0.59, abs=0.01)
    assert scores[-1] > 0.70
    gold = ner_rules.read(shared / "data/ncbi-disease/devel.tsv")
    names = ner_rules.build_gazetteer(ner_rules.read(shared / "data/ncbi-disease/train.tsv"))
    worst = ner_rules.by_rule(gold, ner_rules.load(gazetteers=names, ignore_case=True)).entries[:3]
    assert {row.name.lower() for row in worst} == {"was", "as", "at"}


def long_document(seed):
    """Return a document of 200 sentences, whose names come back in short forms, and a pack that follows them."""
    rng = random.Random(seed)
    names = [f"{first} {last}" for first in ("Ada", "Bo", "Cy") for last in ("Lund", "Moss", "Nair", "Ogle", "Pike")]
    names += [f"Di {rng.choice('QRSTUVW')}{rng.choice('aeiou')}{rng.choice('klmnp')}" for _ in range(40)]

    def sentence():
        name = rng.choice(names)
        name = name if rng.random() < 0.6 else name.split()[1]
        name = f"[{name}](PER)" if rng.random() < 0.8 else name
        return f"It was {rng.choice(['said', 'held'])} that {name} {' '.join(rng.choices(WORDS[4:], k=20))}."

    pack = f"""
        gazetteers:
          people: {{label: PER, entries: {rng.sample(names, 25)}}}
        phases:
          - {{name: find, rules: [{{id: said, label: PER, pattern: said that <Cap Cap> the}}]}}
          - {{name: aliases, step: aliases}}
    """
    return document(" ".join(sentence() for _ in range(200))), textwrap.dedent(pack)


@pytest.mark.parametrize("seed", range(3))
def test_excerpts_of_a_long_document_measure_what_the_whole_does(write, quiet, monkeypatch, seed):
    gold, pack = long_document(seed)
    extractor = ner_rules.load(write("pack.yaml", pack))

    def figures():
        report, diagnosis = ner_rules.by_rule([gold], extractor), ner_rules.diagnose([gold], extractor)
        worths = {row.name: row.f1_if_removed for row in (*report.rules, *report.entries)}
        return worths | {suggestion.title: suggestion.gain for suggestion in diagnosis.suggestions}

    assert len(gold.text) > gold_run.LONG_PASSAGE
    on_excerpts = figures()
    monkeypatch.setattr(gold_run, "LONG_PASSAGE", len(gold.text))
    assert sum(map(bool, on_excerpts.values())) > 20
    assert on_excerpts == pytest.approx(figures())


@pytest.mark.parametrize("lines", [2, 400])
def test_a_rule_for_a_section_and_its_step_are_worth_what_they_find(write, quiet, lines):
    rule = "{id: dose, label: DOSE, pattern: Num & section=Plan}"
    pack = write("pack.yaml", f"phases:\n- {{name: sections, step: sections}}\n- {{name: use, rules: [{rule}]}}")
    gold = document("Plan:\n" + "She is to rest until it is better. " * lines + "Take [40](DOSE) a day.")
    report = ner_rules.by_rule([gold], ner_rules.load(pack))
    assert [(row.status, row.f1_if_removed) for row in report.rules] == [("active", -1)] * 2
