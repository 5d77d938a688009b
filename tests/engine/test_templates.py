"""A rule's `kb_id`, `kb_name` and `attributes`, and captures that are lists."""

import pytest

import ner_rules
from helpers import load_phases

COURTS = {"court": {"file": "courts.csv", "fuzzy": 1}, "sign": {"entries": ["U.S."]}}


@pytest.fixture
def first(write):
    """Return the first span that some phases of rules find in a text."""
    write("courts.csv", "phrase,name,id\nSupreme,Supreme Court,C1\nAppeals,,C2\n")
    return lambda text, *phases: load_phases(write, *phases, gazetteers=COURTS)(text)[0]


@pytest.mark.parametrize(
    ("pattern", "text", "items"),
    [
        ('(Digits:x[] ","?)+', "1, 2 3", ["1", "2", "3"]),
        ('Cap+:x[] ((and | ",") Cap+:x[])*', "Ann Lee, Bo and Cy Young", ["Ann Lee", "Bo", "Cy Young"]),
        ("((Digits Lower):x[])+", "1 a 2 b", ["1 a", "2 b"]),
        ("($sign:x[])+", "U.S. U. S.", ["U.S.", "U. S."]),
        ("(Digits:x[]){2} <Lower> Digits:x[]", "1 2 a 3", ["1", "2", "3"]),
        ('(Digits:x ","?)+', "1, 2 3", "1, 2 3"),
    ],
)
def test_a_list_has_an_item_for_each_match(pattern, text, items, first):
    assert first(text, [{"label": "X", "pattern": pattern}]).captures == {"x": items}


@pytest.mark.parametrize(
    ("pattern", "template", "text", "name"),
    [
        ("Digits:a $sign:b Digits:c", "{a} {b.name} {c}", "410 U. S.  113", "410 U.S. 113"),
        ("$court:c", "{c.name} ({c.id})", "Supreme", "Supreme Court (C1)"),
        ("$court:c", "{c.name}", "Apeals", "Appeals"),
        ("($court | Digits):c", "{c.name}{c.id}", "12", "12"),
        ("($court:c[])+", "{c.id.lower}", "Appeals Supreme", "c2, c1"),
        ("Lower?:a Digits", "{a} {{{text}}}", "7", "{7}"),
        ("Chunk", "{text.compact.upper}", "ab-12/c", "AB12C"),
    ],
)
def test_templates(pattern, template, text, name, first):
    assert first(text, [{"label": "X", "pattern": pattern, "kb_name": template}]).kb_name == name


def test_a_regex_fills_templates_and_an_empty_attribute_is_left_out(first):
    attributes = {"year": "{y}", "part": "{p}", "open": "true", "shut": "false"}
    span = first("No 2021", [{"label": "X", "regex": r"/No (?P<y>\d+)(?P<p>[a-z])?/", "attributes": attributes}])
    assert span.attributes == {"year": "2021", "open": True, "shut": False}


def test_facts_pass_through_later_rules_unless_the_entity_becomes_another_kind(first):
    found = [{"label": "A", "pattern": "Digits", "kb_id": "n{text}", "attributes": {"a": "1", "b": "1"}}]
    relabelled = first("7 x", found, [{"action": "relabel", "label": "B", "pattern": "A", "attributes": {"b": "2"}}])
    assert (relabelled.kb_id, relabelled.attributes) == ("n7", {"a": "1", "b": "2"})
    assert first("7 x", found, [{"action": "extend", "pattern": "A x"}]).kb_id == "n7"
    assert first("7 x", found, [{"action": "extend", "label": "B", "pattern": "A x"}]).kb_id is None


def test_a_vote_states_facts_and_an_alias_inherits_them(write):
    pack = """
phases:
  - {name: find, rules: [{id: name, label: _N, pattern: Cap+}]}
  - {name: weigh, rules: [{id: vote, label: PER, weight: 1, pattern: 'by <_N:who>', kb_id: "{who.compact}"}]}
  - {name: link, step: aliases}
"""
    spans = ner_rules.load(write("pack.yaml", pack))("written by Ann Lee, and Lee agreed")
    assert [span.kb_id for span in spans] == ["AnnLee", "AnnLee"]


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("{pages}", "captures no pages; did you mean page"),
        ("{page.id}", "needs a capture of a gazetteer"),
        ("{page.uper}", "did you mean upper"),
        ("{page", "for a brace itself"),
    ],
)
def test_a_faulty_template_is_a_mistake_in_the_pack(template, message, first):
    with pytest.raises(ner_rules.PackError, match=message):
        first("1", [{"label": "X", "pattern": "Digits:page", "kb_name": template}])
