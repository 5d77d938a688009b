import io
import json
from pathlib import Path

import pytest

import generate
import ner_rules
from helpers import ROOT
from ner_rules.formats import read_stream
from ner_rules.formats.corpora import jsonl
from ner_rules.formats.corpora.jsonl.span_json import SpanEncoder
from ner_rules.formats.losses import Losses

AWKWARD = [
    '\ufeff{"text": "Oslo"}',
    ' { "text":"in Oslo\\u00e9 \u2028\x85" , "n": 123456789012345678901234567890, "id": null }\r',
    '{"text":\r"Oslo", "id": "x", "meta": {"spans": [1.10]}}',
    "",
    '{"text": "Oslo \\ud83d", "score": Infinity}',
    '{"text": "Oslo", "spans": [{"start": 0, "end": 1, "label": "OLD"}]}',
    '{"data": {"text": "Oslo"}, "id": 7}',
    '["text"]',
    '{"text": 5}',
    '{"text": "Oslo paid $5 on 3 May 2021"}',
]


def plainly(extractor, path):
    stream = io.StringIO()
    jsonl.write(
        extractor.pipe(read_stream.Inputs([Path(path)], read_stream.raw_reading(None, None, None), lambda error: None)),
        stream,
        Losses(),
    )
    return stream.getvalue()


@pytest.mark.parametrize("block", [5, 1 << 18])
def test_passing_lines_on_gives_the_same_json_as_reading_and_writing_them(block, write, run, monkeypatch):
    expected = plainly(ner_rules.load("en"), write('100% "odd".jsonl', "\n".join(AWKWARD)))
    monkeypatch.setattr(read_stream, "_BLOCK", block)
    result = run("extract", '100% "odd".jsonl')
    assert list(map(json.loads, result.out.splitlines())) == list(map(json.loads, expected.splitlines()))
    assert ".jsonl:8: expected an object" in result.err
    assert "2 inputs skipped, 7 documents tagged" in result.err


def test_a_name_that_recurs_with_other_details_gets_them(write, run):
    write("terms.tsv", "phrase\tlabel\tid\nfever\tDisease\tD1\n")
    news = (ROOT / "eval/samples/news.txt").read_text("utf-8")
    write("a.txt", f"{news}\n\nFever came. There was no fever. Then fever. {news}")
    extractor = ner_rules.load(["biomedical", "en"], gazetteers="terms.tsv")
    assert run("extract", "a.txt", "-g", "terms.tsv", "-r", "biomedical", "-r", "en").out == plainly(extractor, "a.txt")


def test_the_kernel_writes_the_bytes_that_json_does(tmp_path):
    encoder = SpanEncoder()
    odd = [ner_rules.Span(0, 10**12, '"text": "', text) for text in ("plain", 'a"b', "a\\b", "\x7f\n", "\ud83d", "")]
    trials = [generate.trial(seed, tmp_path) for seed in range(30)]
    for spans in [odd, *(ner_rules.Extractor(pack)(" ".join(texts)) for pack, _, texts in trials)]:
        assert b"[%b]" % encoder.encode(spans, 0) == jsonl.dumps([jsonl.span_record(span) for span in spans])
