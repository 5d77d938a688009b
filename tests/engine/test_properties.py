import json
import shutil
import subprocess
import sys
from collections import Counter

import pytest

import generate
import reference
from helpers import ROOT
from ner_rules import Extractor
from ner_rules.engine.extractor import COMPILED

_UNCOMPILED_RUN = """
import json, pathlib, generate
from ner_rules import Extractor
results = []
for trial in (generate.trial, generate.names_trial):
    for seed in range(20):
        pack, overlaps, texts = trial(seed, pathlib.Path())
        extractor = Extractor(pack, overlaps)
        results.append([generate.details(extractor(text)) for text in texts])
print(json.dumps(results))
"""

# What the random packs must exercise, by the names under which the reference counts it.
FEATURES = [
    *("vote of a rule", "vote of aliases", "vote of abbreviations", "vote of common_words"),
    *("votes from several phases decide", "a lead is short of the margin", "negative votes prevail"),
    "the strongest vote breaks a tie",
    *("aliases", "abbreviations", "one_label", "common_words"),
    *(f"alias: {form}" for form in ("repeats", "no_designator", "last_word", "first_word", "initials")),
    *(f"abbreviation: {kind}" for kind in ("long form (SF)", "SF (long form)", "long form of a hit")),
    "abbreviation: second definition",
    *(f"support: {verdict}" for verdict in ("borne out", "not borne out", "spelt out otherwise")),
    *(f"context: {kind}" for kind in ("forward", "backward", "both")),
    *(f"match: {kind}" for kind in ("exact", "joined", "stem", "reorder", "fuzzy")),
    "the nearer match wins",
]
FLOOR = 5


def compare(trial, seeds, folder):
    """Assert that the engine and the reference agree. Return how often each feature fired, and the spans' count."""
    fired = Counter()
    for seed in seeds:
        pack, overlaps, texts = trial(seed, folder)
        extractor = Extractor(pack, overlaps)
        for text in texts:
            expected = reference.reference_spans(pack, text, overlaps, fired)
            assert generate.details(extractor(text)) == expected, (seed, text)
            fired["spans"] += len(expected)
    return fired


@pytest.mark.parametrize("seeds", [range(start, start + 40) for start in range(0, 120, 40)], ids=str)
def test_patterns_and_actions_equal_the_reference(seeds, tmp_path):
    assert compare(generate.trial, seeds, tmp_path)["spans"] > 200


def test_votes_steps_and_loose_matches_equal_the_reference(tmp_path):
    fired = compare(generate.names_trial, range(150), tmp_path)
    assert {feature: fired[feature] for feature in FEATURES if fired[feature] < FLOOR} == {}


@pytest.mark.skipif(not COMPILED, reason="the kernels are not compiled")
def test_uncompiled_gives_the_same_and_says_so_once(tmp_path):
    shutil.copytree(ROOT / "ner_rules", tmp_path / "ner_rules", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    shutil.copy(ROOT / "tests/generate.py", tmp_path)
    for folder in ("rules/en", "gazetteers/en"):  # the default language
        shutil.copytree(ROOT / folder, tmp_path / folder)
    options = {"cwd": tmp_path, "capture_output": True, "text": True, "check": True}
    uncompiled = subprocess.run([sys.executable, "-c", _UNCOMPILED_RUN], **options)
    assert uncompiled.stderr.count("running uncompiled") == 1
    assert "uncompiled" in subprocess.run([sys.executable, "-m", "ner_rules", "--version"], **options).stdout

    shutil.rmtree(tmp_path / "ner_rules")
    compiled = subprocess.run([sys.executable, "-c", _UNCOMPILED_RUN], **options)
    assert compiled.stderr == ""
    assert json.loads(uncompiled.stdout) == json.loads(compiled.stdout)
