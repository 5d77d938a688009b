"""`diagnose` tries stem, fuzzy and reorder on the user's gazetteers, but only where they could mend a miss."""

from pathlib import Path

import pytest

import ner_rules
from ner_rules.packs.options import LoadOptions
from ner_rules.text.language import english
from ner_rules.tuning.suggest.loose_modes import promising_modes
from ner_rules.workbench.setup import Setup
from ner_rules.workbench.workspace import Workspace

NAMES = ["tumor", "pneumonia", "breast cancer", "type 2 diabetes", "NSAID"]
GOLD = "two [tumors](D)\nbad [pneumonai](D)\na [cancer of the breast](D)\na [tumor](D)\nsome [breast cancers](D)\n"


@pytest.mark.parametrize(
    ("missed", "match", "expected"),
    [
        ("tumours", "", ["stem"]),
        ("NSAIDs", "fuzzy", ["stem"]),
        ("pneumonai", "", ["fuzzy"]),
        ("cancer of the breast", "", ["reorder"]),
        ("diabetes type II", "", ["reorder"]),
        ("cancers of the breast", "", []),
        ("cancers of the breast", "stem", ["reorder"]),
        ("cancers of the breast", "reorder", ["stem"]),
        ("gout", "", []),
        ("tumor", "", []),
    ],
)
def test_only_a_mode_that_could_mend_a_miss_is_tried(missed, match, expected):
    (gazetteer,) = ner_rules.load(gazetteers={"D": NAMES}, match=match or ()).pack.phases[0].gazetteers
    assert list(promising_modes(gazetteer, [missed], english())) == expected


@pytest.mark.parametrize(
    ("load", "lines"),
    [
        (LoadOptions(("pack.yaml",)), {"stem: light", "fuzzy: 2", "reorder: true"}),
        (
            LoadOptions(gazetteers=(("D", Path("names.txt")), ("D", Path("more.txt"))), match=("joined",)),
            {"--match stem", "--match fuzzy", "--match reorder"},
        ),
    ],
)
def test_each_mode_gains_what_it_says(write, load, lines):
    write("names.txt", "\n".join(NAMES))
    write("more.txt", "breast cancer\ngout")
    pack = write("pack.yaml", "gazetteers:\n  names:\n    file: names.txt\n    label: D\n")
    workspace, before = Workspace(Setup((write("gold.txt", GOLD),), load)), pack.read_text()
    start = workspace.current.report["exact"].micro.f1
    suggestions = [found for found in workspace.current.diagnosis.suggestions if found.title.startswith("match")]
    assert sorted(suggestion.line for suggestion in suggestions) == sorted(lines)
    for suggestion in suggestions:
        workspace.apply(suggestion._change, suggestion.title, may_create=True)
        assert workspace.current.report["exact"].micro.f1 - start == pytest.approx(suggestion.gain)
        assert pack.read_text() == before + (f"    {suggestion.line}\n" if load.packs else "")
        workspace.undo()
