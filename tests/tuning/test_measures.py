"""Every figure of --by-rule and --diagnose must equal what making the change in the files, and scoring, gives."""

import random
import sys
from pathlib import Path

import pytest

import ner_rules
from helpers import ROOT, document
from ner_rules.packs.options import LoadOptions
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
