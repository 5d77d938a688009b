import random

import pytest

import ner_rules
from helpers import document, mentions, triples
from ner_rules.formats.corpora.brackets import mark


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


@pytest.mark.parametrize("line", ["an [open one", "a stray ] one", "an [] empty one", "in [Oslo](LOC"])
def test_a_faulty_line_is_named(line, write):
    with pytest.raises(ner_rules.InputError, match=r"gold.txt:2: "):
        ner_rules.read(write("gold.txt", f"[fine](X)\n{line}\n"))


@pytest.mark.parametrize(
    "prose",
    [
        "It rose [1] and fell [2, 3].",
        "He wrote teh [sic] word [",
        "benzo[a]pyrene",
        "[INFO] up\n[May 3 10:00] down []",
        "[The firm] rose.\nA\nB",
    ],
)
def test_the_brackets_of_prose_are_no_markup(prose, write):
    (document,) = ner_rules.read(write("a.txt", prose))
    assert (document.text, document.spans) == (prose, [])


def test_gold_needs_no_labels(write):
    gold = ner_rules.read(write("a.txt", "[Ann] left.\nTake [aspirin].\nNothing."))
    assert [span.text for document in gold for span in document.spans] == ["Ann", "aspirin"]
