import json
import random

import pytest

import ner_rules
from helpers import mentions, triples

TARGETS = ["out.jsonl", "out.conll", "brat", "out.pubtator", "out.json", "out.spacy"]


def random_records(rng, flat):
    for number in range(40):
        gaps = [" ", " ", "", "  "] + ([] if flat else ["\n", "\t", "\r\n"])
        words = rng.choices(["Ann", "é", "😀", "IL-2", "#", "O", "a|t|b", ".", "<b>", "東京"], k=rng.randint(1, 12))
        text = "".join(word + rng.choice(gaps) for word in words)
        solid = [at for at, character in enumerate(text) if not character.isspace()]
        edges = sorted(rng.sample(solid, min(len(solid), 6)))
        pairs = zip(edges[::2], edges[1::2], strict=False) if flat else zip(edges, edges[2:], strict=False)
        spans = [
            {"start": start, "end": last + 1, "label": rng.choice(["A", "B-c"]), "kb_id": "K1"} for start, last in pairs
        ]
        yield {"id": f"d{number:02}", "text": text, "spans": spans}


@pytest.mark.parametrize("target", TARGETS)
def test_round_trip(target, write, run):
    records = random_records(random.Random(0), flat=target in ("out.conll", "out.pubtator"))
    before = ner_rules.read(write("in.jsonl", "\n".join(map(json.dumps, records))))
    assert run("convert", "in.jsonl", target).status == 0
    after = ner_rules.read(target)
    micro = ner_rules.evaluate(before, after)["exact"].micro
    assert (micro.f1, micro.gold > 80) == (1, True)
    if target != "out.conll":
        assert [(d.id, d.text, triples(d.spans)) for d in after] == [(d.id, d.text, triples(d.spans)) for d in before]
    assert {span.kb_id for d in after for span in d.spans} == {None if target in ("out.conll", "out.json") else "K1"}


@pytest.mark.parametrize(
    ("target", "losses"),
    [
        ("out.conll", ["overlap a longer one", "concept ids left out: 1", "without their field source: 1"]),
        ("brat", ["labels with _ for a space: 1", "ids replaced by numbers"]),
        ("out.pubtator", ["line breaks and tabs turned into spaces: 1"]),
        ("out.spacy", ["only in the span group sc: 1"]),
    ],
)
def test_what_the_target_cannot_hold_is_reported(target, losses, write, run):
    spans = [[0, 12, "big org"], {"start": 8, "end": 12, "label": "LOC", "kb_id": "Q585"}]
    write("in.jsonl", json.dumps({"id": "../a", "text": "Bank of\nOslo", "spans": spans, "source": "web"}))
    report = run("convert", "in.jsonl", target).err
    assert [loss for loss in losses if loss not in report] == []


def test_labels_are_mapped_and_nothing_is_overwritten(write, run):
    write("in.txt", "[Ann](PERSON) in [Oslo](OTH)")
    assert run("convert", "in.txt", "out.jsonl", "--map", "PERSON=PER,OTH=O").status == 0
    assert mentions(ner_rules.read("out.jsonl")) == [("Ann", "PER")]
    own = write("full/1.txt", "mine")
    assert [run("convert", "out.jsonl", target).status for target in ("out.jsonl", "full", "out.xyz")] == [2, 2, 2]
    assert own.read_text() == "mine"
