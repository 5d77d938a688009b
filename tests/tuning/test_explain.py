import pytest

import ner_rules
from helpers import document

PACK = """\
gazetteers:
  city: {entries: [York, New York, Malmö, Nice], label: LOC}
phases:
  - name: find
    rules:
      - {id: firm, label: ORG, pattern: Cap+ ("Corp" | "Ltd")}
      - {id: speaker, label: PER, pattern: Not(the) <Cap Cap> said}
  - name: mend
    rules:
      - {id: dish, action: veto, pattern: <LOC> salad}
      - {id: port, action: extend, pattern: port of LOC}
"""


@pytest.fixture
def extractor(write):
    return ner_rules.load(write("pack.yaml", PACK))


def test_an_entity_has_its_history_and_its_rivals(extractor):
    (story,) = ner_rules.explain("the port of New York", extractor).entities
    assert story.reasons == [
        "found as [New York](LOC) by list city at pack.yaml:2, in phase find",
        "it beat [York](LOC) from city at pack.yaml:2: more tokens (2 against 1)",
        "extended to [port of New York](LOC) by rule port at pack.yaml:11, in phase mend",
    ]


@pytest.mark.parametrize(
    ("text", "span", "reason"),
    [
        ("a Nice salad", "Nice", "it was vetoed by dish at pack.yaml:10"),
        ("York Ltd", "York", "it lost to [York Ltd](ORG) from firm"),
        ("in york", "york", "city has 'York' at pack.yaml:2, which differs in case"),
        ("in Malmo", "Malmo", "`fold_accents: true` would match it"),
        ("in Yrok", "Yrok", "'York' at pack.yaml:2, which differs in spelling"),
        ("Acme corp", "Acme corp", "rule firm at pack.yaml:6 fails within it, at token 2"),
        ("Ann Lee spoke", "Ann Lee", "fails after it, at token 3: it wants said, and the text has 'spoke'"),
        ("the White House said", "White House", "ruled out by Not(...)"),
        ("Yorkshire", "York", "whole tokens"),
    ],
)
def test_why_not(extractor, text, span, reason):
    assert reason in "\n".join(ner_rules.explain(text, extractor, span=span).asked.reasons)


def test_search_gives_precision_and_the_misses_recovered(extractor):
    gold = [document("in [York](LOC), in [Hull](LOC), in [Acme](ORG) and in May")]
    found = ner_rules.search("in <Cap>", gold, extractor)
    assert (found.precision, found.recovered) == ({"LOC": 0.5, "ORG": 0.25}, {"LOC": 1, "ORG": 1})
    assert [match.span.text for match in ner_rules.search("LOC <Lower>", "York won", extractor).matches] == ["won"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("explain", "in York", "--span", "Hull"), "is not in the text"),
        (("search", "$citty", "pack.yaml"), "did you mean $city?"),
        (("evaluate", "pack.yaml", "--by-rule", "-f", "csv"), "do not go with -f csv"),
    ],
)
def test_a_slip_is_explained(extractor, run, arguments, message):
    result = run(*arguments, "-r", "pack.yaml")
    assert (result.status, message in result.err) == (2, True)


def test_a_built_list_finds_its_own_names(write, run):
    write("gold.txt", '[=1+1](A), ["x", y](B), [Oslo](A) [Oslo](B) [Oslo](B)')
    for name in ("names.tsv", "names.csv"):
        assert run("gazetteer", "build", "gold.txt", "-o", name).status == 0
        spans = ner_rules.load(gazetteers=name)('=1+1 "x", y Oslo')
        assert [(span.text, span.label) for span in spans] == [("=1+1", "A"), ('"x", y', "B"), ("Oslo", "B")]
