import json
import random
from functools import partial

import pytest

import generate
from ner_rules import Extractor
from ner_rules.files.decoding import decode_blocks
from ner_rules.formats import pieces, read_stream

TEXT = 'Zoë left "New York" for Oslo.\r\nIn New\nYork 😀 it\u2028rained.\n\n' * 30 + "New York " * 200


def tag_in_pieces(extractor, text, size, margin):
    blocks = [text[at : at + 37] for at in range(0, len(text), 37)]
    cut = list(pieces.cut(blocks, "a.txt", size, margin, least=0))
    assert "".join(piece.text[piece.start : piece.end] for piece in cut) == text
    return [
        span.replace(start=piece.offset + span.start, end=piece.offset + span.end)
        for piece in cut
        for span in piece.spans_within(extractor(piece.text))
    ]


@pytest.mark.parametrize("has_blank_lines", [True, False])
def test_tiny_pieces_give_what_the_whole_text_does(has_blank_lines, tmp_path):
    found = 0
    for seed in range(60):
        rng = random.Random(seed)
        extractor = Extractor(generate.pack(rng, tmp_path), rng.choice(["longest", "leftmost", "all"]))
        text = "".join(generate.text(rng, 30) for _ in range(40))
        text = text if has_blank_lines else " ".join(text.split())
        whole = extractor(text)
        assert tag_in_pieces(extractor, text, rng.randint(2, 60), margin=600) == whole, seed
        found += len(whole)
    assert found > 1000


def test_a_blank_line_is_the_seam_of_choice():
    first = next(pieces.cut(["one two three\n\nfour. five six seven eight"], "a.txt", size=24, margin=2, least=0))
    assert first.text[: first.end] == "one two three\n\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_block_may_end_within_a_character(encoding):
    data = TEXT.encode(encoding)
    assert "".join(decode_blocks([data[at : at + 13] for at in range(0, len(data), 13)], "a.txt")) == TEXT


@pytest.fixture
def shrink(monkeypatch):
    def shrink():
        monkeypatch.setattr(read_stream, "LONG_TEXT", 101)
        monkeypatch.setattr(read_stream, "_BLOCK", 33)
        monkeypatch.setattr(pieces, "cut", partial(pieces.cut, size=50, margin=60, least=0))

    return shrink


@pytest.mark.parametrize(("format", "jobs"), [("jsonl", 1), ("jsonl", 2), ("csv", 1), ("tsv", 1), ("counts", 2)])
def test_a_long_text_is_still_one_document(format, jobs, write, run, shrink):
    files = [write("a.txt", TEXT), write("b.txt", "Oslo"), write("c.txt", TEXT.encode("utf-16"))]
    arguments = ["extract", *files, "-g", write("city.txt", "New York\nOslo"), "-f", format]
    whole = run(*arguments)
    shrink()
    assert run(*arguments, "-j", jobs) == whole


def test_late_windows_text_is_read_and_a_late_fault_ends_the_document(write, run, shrink):
    shrink()
    result = run("extract", write("a.txt", b"Oslo\n" * 99 + b"caf\xe9 "), "-g", write("city.txt", "Oslo"))
    assert (result.status, json.loads(result.out)["text"][-5:]) == (0, "café ")
    result = run("extract", write("a.txt", "Osló\n".encode() * 99 + b"\xff"), "-g", "city.txt")
    assert (result.status, json.loads(result.out)["text"][:4]) == (1, "Osló")
    assert "a.txt:100: byte 0xff" in result.err
