"""Kinds of mistake that `en` must not make on names."""

import pytest

import ner_rules
from helpers import FIXTURES, document
from ner_rules.formats.corpora.brackets import mark


@pytest.fixture(scope="module")
def english():
    return ner_rules.load("en")


@pytest.mark.parametrize(
    ("kind", "marked"),
    [
        ("job title", "Minister for Trade and Tourism [Ingrid Moller](PER) spoke."),
        ("job title", "Senior Data Engineer [Aiko Tanabe](PER) spoke."),
        ("job title", "The Afghan Prime Minister spoke."),
        ("job title", "The Governor of [Ohio](LOC) [Peter Walsh](PER) spoke."),
        ("opening verb", "Email [Martin](PER) about it."),
        ("opening verb", "See [T. Berg](PER) for more."),
        ("headline", "[France](LOC) Signs Trade Deal"),
        ("capitals", "Attn: [DAVID OKAFOR](PER)"),
        ("capitals", "SENT TO [AUSTIN](LOC), [TEXAS](LOC) BY ROAD."),
        ("month", "We hired [May Chen](PER)."),
        ("legal form", "We paid [Norvik Sdn. Bhd.](ORG) and [Halden Pty Ltd](ORG) in full."),
        ("numbers", "Order 2024 15 300 20"),
        ("numbers", "Pears 2 Plums 1"),
        ("defined term", "The Receiving Party shall run the Support Service."),
        ("label", "Customer Service: open"),
        ("initials", "A talk by [P V Narasimha Rao](PER) came next."),
        ("regnal number", "It passed to [Haakon V](PER), who ruled well."),
        ("of and for", "She left the [Department for Transport, Food and Rural Affairs](ORG) last."),
        ("of and for", "She left the [Ministry of Justice](ORG) for the [Council on Foreign Trade](ORG)."),
        ("adjective", "It is an [Oslo](LOC)-based firm."),
        ("common surname", "Then [Steve Pickle](PER) left."),
        ("apposition", "Then [Quorvel Zarvath](PER), [Peru](LOC)'s prime minister, left."),
    ],
)
def test_names(english, kind, marked):
    text = document(marked).text
    assert mark(text, [span for span in english(text) if span.label in ("PER", "ORG", "LOC")]) == marked


def test_a_stored_pack_may_disable_any_rule_that_the_first_release_had():
    tagger = ner_rules.load(FIXTURES / "version-1/without-en-rules.yaml")
    assert [span.label for span in tagger("Dr Lee left Peru.")] == []
