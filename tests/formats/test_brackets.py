import random

import pytest

import ner_rules
from helpers import document, mentions, triples
from ner_rules.formats.brackets import mark


def test_labels_nesting_and_escapes():
    parsed = document(r"[Bank of [Ghana](LOC)](ORG) met [Acme] \[sic\]")
    assert parsed.text == "Bank of Ghana met Acme [sic]"
    assert mentions([parsed]) == [("Bank of Ghana", "ORG"), ("Ghana", "LOC"), ("Acme", "ENT")]


def test_any_text_survives_a_round_trip():
    rng = random.Random(0)
    for _ in range(2000):
        text = "".join(rng.choices("a []()\\", k=rng.randint(1, 8)))
        start = rng.randrange(len(text))
        spans = [ner_rules.Span(start, rng.randint(start + 1, len(text)), rng.choice(["A", "B (x)"]))]
        parsed = document(mark(text, spans))
        assert (parsed.text, triples(parsed.spans)) == (text, triples(spans))


@pytest.mark.parametrize("line", ["an [open one", "a stray ] one", "an [] empty one"])
def test_a_faulty_line_is_named(line, write):
    with pytest.raises(ner_rules.InputError, match=r"gold.txt:2: "):
        ner_rules.read(write("gold.txt", f"[fine]\n{line}\n"))
