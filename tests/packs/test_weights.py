"""The key `weights`, with which a pack changes the votes of its parent."""

import shutil

import pytest

import ner_rules
from helpers import FIXTURES, tagged

TEXT = "a man in Aron said that he was at Belby, and Aron left"


@pytest.fixture
def child(write):
    shutil.copytree(FIXTURES / "version-2", ".", dirs_exist_ok=True)
    return lambda source: ner_rules.load(write("child.yaml", source))


def test_a_stored_pack_changes_a_rule_and_a_step_and_switches_a_vote_off():
    parent, fitted = (ner_rules.load(FIXTURES / "version-2" / name) for name in ("votes.yaml", "weights.yaml"))
    assert tagged(parent, TEXT) == "a man in [Aron](LOC) said that he was at [Belby](LOC), and Aron left"
    assert tagged(fitted, TEXT) == "a man in [Aron](PER) said that he was at Belby, and [Aron](PER) left"


@pytest.mark.parametrize(
    ("keys", "marked"),
    [
        pytest.param("weights: {after-at: 1}", "[Aron](PER) said that he was at [Belby](LOC)", id="switched on again"),
        pytest.param("weights: {repeats: 0}", "and Aron left", id="a step is switched off"),
        pytest.param("disable: [after-at, speaker]", "in [Aron](LOC) said that he was at Belby", id="disabled"),
        pytest.param(
            "phases: [{name: weigh, rules: [{id: speaker, label: PER, weight: 1, pattern: <_NAME> said}]}]",
            "in [Aron](LOC) said",
            id="a replacement has its own weight",
        ),
    ],
)
def test_a_child_overrides_its_parents_weights(child, keys, marked):
    assert marked in tagged(child(f"extends: weights.yaml\n{keys}\n"), TEXT)


@pytest.mark.parametrize(
    ("item", "problem"),
    [
        ("speakr: 2", "no vote is named speakr; did you mean speaker?"),
        ("name: 2", "name has no weight, so it casts no vote"),
        ("speaker: much", "must be a whole number"),
        ("speaker:", "speaker needs a weight"),
        ("speaker: [1]", "speaker takes text"),
        ("speaker: 2000000", "must be from -1,000,000 to 1,000,000"),
    ],
)
def test_a_mistake_is_reported_with_its_line(child, item, problem):
    with pytest.raises(ner_rules.PackError, match=problem) as caught:
        child(f"extends: votes.yaml\nweights:\n  {item}\n")
    assert caught.value.where == ner_rules.Location("child.yaml", 3)


def test_included_files_may_not_disagree(child, write):
    write("more.yaml", "weights: {speaker: 3}")
    with pytest.raises(ner_rules.PackError, match=r"has a new weight already, at more\.yaml:1"):
        child("extends: votes.yaml\ninclude: more.yaml\nweights: {speaker: 4}")


def test_a_name_must_not_be_both_a_rule_and_a_step(child):
    rule = "{id: repeats, label: PER, weight: 1, pattern: <_NAME> left}"
    with pytest.raises(ner_rules.PackError, match="both a rule and the phase of a step"):
        child(f"extends: votes.yaml\nweights: {{repeats: 2}}\nphases: [{{name: weigh, rules: [{rule}]}}]")


def test_a_child_may_name_a_rule_that_its_parent_has_retired(child, write):
    write("parent.yaml", "extends: votes.yaml\nretired: [gone, lost]")
    assert "[Aron](LOC)" in tagged(child("extends: parent.yaml\ndisable: gone\nweights: {lost: 2}"), TEXT)
    with pytest.raises(ner_rules.PackError, match="no rule has the id other"):
        child("extends: parent.yaml\ndisable: other")
