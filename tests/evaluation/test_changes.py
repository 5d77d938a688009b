"""What `changes` lists when the gold was edited between two runs."""

import pytest

import ner_rules
from helpers import document
from ner_rules.evaluation.comparison import changes

LINE = "Today [Ann Lee](PER) and Paris Hilton flew from [Oslo](LOC) to [Bergen](LOC)"


def report(*lines):
    return ner_rules.evaluate(map(document, lines), ner_rules.load(gazetteers={"LOC": ["Oslo", "Paris"]}))


def listed(found):
    kinds = {kind: outcomes for kind, outcomes in vars(found).items() if outcomes}
    return {kind: [outcome.spans[0].text for outcome in outcomes] for kind, outcomes in kinds.items()}


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        pytest.param("Today", "Yesterday", {}, id="a word before the mentions"),
        pytest.param("flew", "went", {}, id="a word between them"),
        pytest.param("Ann Lee", "Anne Lee", {}, id="a word of a mention that is still missed"),
        pytest.param("Bergen", "Oslo", {"found": ["Bergen"]}, id="a mention that is now found"),
        pytest.param("Paris", "Perez", {"removed": ["Paris"]}, id="a false positive that is gone"),
        pytest.param("Today", "In [Rome](LOC)", {"lost": ["Rome"]}, id="a new mention"),
    ],
)
@pytest.mark.parametrize("others", [[], [LINE], ["[Bergen](LOC) is wet"]])
def test_an_edit_lists_only_the_errors_that_it_changes(old, new, expected, others, quiet):
    assert listed(changes(report(LINE, *others), report(LINE.replace(old, new), *others))) == expected


def test_of_two_equal_mentions_the_one_that_was_mended_is_listed(quiet):
    line = "{} rains in [Bergen](LOC) nearly all the year round, says the mayor of {} with some pride"
    found = changes(report(line.format("It", "[Bergen](LOC)")), report(line.format("Often it", "Bergen")))
    assert ([outcome.gold.start for outcome in found.found], found.broken) == ([line.index("of {") - 4], 0)
