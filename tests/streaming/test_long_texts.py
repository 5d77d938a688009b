"""A text that is tagged in pieces keeps what its document steps have learned, in every format."""

import csv
import io
import json
from collections import Counter

import pyarrow as pa
import pytest

import ner_rules
from ner_rules.engine import long_texts
from ner_rules.formats import pieces

PACK = """
gazetteers:
  people: {label: PER, entries: [Ingrid Halvorsen]}
  firms: {label: ORG, entries: [Brightwell Marine Services Ltd]}
  diseases: {label: DISEASE, file: diseases.csv}
phases:
  - {name: lists}
  - {name: short-forms, step: abbreviations}
  - {name: aliases, step: aliases}
"""
FILLER = "nothing at all happened on that day, or on the next.\n\n"
OPENING = f"Ingrid Halvorsen of Brightwell Marine Services Ltd. {FILLER * 3}She had chronic kidney disease (CKD).\n\n"
CLOSING = "So Halvorsen left BMS, and CKD was forgotten.\n"
TEXT = OPENING + FILLER * (pieces.LONG // len(FILLER) + 5000) + CLOSING


@pytest.fixture
def pack(write):
    write("diseases.csv", "name,id\nchronic kidney disease,D051436\n")
    return write("pack.yaml", PACK)


def described(spans):
    return [(span.text, span.label, span.rule, span.kb_id) for span in spans]


def test_the_end_of_a_long_text_is_read_as_that_of_a_short_one(pack):
    extractor = ner_rules.load(pack)
    spans = extractor(TEXT)
    assert described(spans) == described(extractor(OPENING + CLOSING))
    assert [span.text for span in spans[-3:]] == ["Halvorsen", "BMS", "CKD"]
    assert spans[-1].kb_id == "D051436"
    assert all(TEXT[span.start : span.end] == span.text for span in spans)


@pytest.mark.parametrize("jobs", [1, 2])
def test_every_format_has_the_same_spans(jobs, pack, write, run):
    spans = ner_rules.load(pack)(TEXT)
    expected = [(span.start, span.end, span.label) for span in spans]
    file = write("long.txt", TEXT)

    def output(format):
        return run("extract", file, "-r", pack, "-f", format, "-j", jobs).out

    assert [(span["start"], span["end"], span["label"]) for span in json.loads(output("jsonl"))["spans"]] == expected
    rows = csv.DictReader(io.StringIO(output("csv")))
    assert [(int(row["start"]), int(row["end"]), row["label"]) for row in rows] == expected
    assert output("brackets").endswith("So [Halvorsen](PER) left [BMS](ORG), and [CKD](DISEASE) was forgotten.\n")
    rows = csv.DictReader(io.StringIO(output("counts")), delimiter="\t")
    counted = {(row["text"], row["label"]): int(row["count"]) for row in rows}
    assert counted == Counter((span.text, span.label) for span in spans)


def test_a_column_has_the_same_spans(pack):
    extractor = ner_rules.load(pack)
    (found,) = extractor.arrow(pa.array([TEXT])).to_pylist()
    assert [(span["start"], span["text"]) for span in found] == [(span.start, span.text) for span in extractor(TEXT)]


def test_the_names_mentioned_least_recently_are_forgotten(pack, monkeypatch):
    monkeypatch.setattr(long_texts, "MOST_NAMES", 1)
    assert [span.text for span in ner_rules.load(pack)(TEXT) if span.start > len(OPENING)] == ["CKD"]


@pytest.mark.parametrize(
    ("packs", "opening", "filler", "closing"),
    [
        pytest.param(
            "sections", "Night shift:\n", "The nurse rang Dr Lee on Plan B: rest.\n", "gout", id="no false heading"
        ),
        pytest.param("context", "Family history:\n", FILLER, "gout", id="a cue in a heading"),
        pytest.param("context", "Family history: none\n", FILLER, "gout", id="a heading with its answer"),
        pytest.param(None, "She has renal failure.\n\n", FILLER, "Her CKD.", id="a synonym attests"),
        pytest.param(
            None, "We used mass spectrometry (MS).\n\n", FILLER, "multiple sclerosis, MS", id="another meaning"
        ),
        pytest.param(None, 'She has renal failure ("RF").\n\n', FILLER, "Her RF.", id="quotes in a definition"),
    ],
)
def test_steps_give_what_they_do_in_a_short_text(packs, opening, filler, closing, write):
    rows = "id,name,synonyms\nD1,chronic kidney disease,renal failure|CKD\nD2,multiple sclerosis,MS\nD3,gout,\n"
    extractor = ner_rules.load(packs, gazetteers=write("terms.csv", rows), match=() if packs else "abbreviations")

    def found(repeats):
        return [(span.text, span.kb_id, span.attributes) for span in extractor(opening + filler * repeats + closing)]

    assert found(pieces.LONG // len(filler) + 1) == found(2) != []
