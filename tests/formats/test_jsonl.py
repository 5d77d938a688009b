import json

import pytest

import ner_rules
from helpers import mentions

RECORD = {"text": "😀 in Oslo", "spans": [{"start": 5, "end": 9, "label": "LOC"}]}


@pytest.mark.parametrize("content", [json.dumps(RECORD) + "\r\n\r\n", json.dumps([RECORD], indent=2)])
def test_lines_and_arrays(content, write):
    assert mentions(ner_rules.read(write("gold", content))) == [("Oslo", "LOC")]


@pytest.mark.parametrize(
    ("span", "message"),
    [
        ({"start": 5, "end": 10, "label": "LOC"}, "span 5-10 LOC does not fit a text of 9"),
        ({"start": 5, "end": 5, "label": "LOC"}, "span 5-5 LOC does not fit"),
        ({"start": 4, "end": 8, "label": "LOC", "text": "Oslo"}, "span 4-8 LOC .* it stands at 5-9"),
        ({"start": 5, "end": 9}, "span 5-9 needs a label"),
        ({"begin": 5, "end": 9, "label": "LOC"}, "span .* needs whole numbers"),
    ],
)
def test_a_span_that_does_not_fit_names_its_file_and_line(span, message, write):
    write("gold.jsonl", f"{json.dumps(RECORD)}\n{json.dumps(RECORD | {'spans': [span]})}\n")
    with pytest.raises(ner_rules.InputError, match=f"gold.jsonl:2: {message}"):
        ner_rules.read("gold.jsonl")


def test_a_mention_that_differs_a_little_gets_a_warning(write):
    write("gold.jsonl", json.dumps(RECORD | {"spans": [{"start": 5, "end": 9, "label": "LOC", "text": "oslo"}]}))
    with pytest.warns(ner_rules.InputWarning, match="the offsets were used"):
        assert mentions(ner_rules.read("gold.jsonl")) == [("Oslo", "LOC")]
