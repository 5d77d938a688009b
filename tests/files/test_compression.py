import bz2
import gzip
import json
import lzma
import sys
from pathlib import Path

import pytest

import ner_rules
from helpers import mentions
from ner_rules.files import compression

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

PACKERS = {".gz": gzip, ".bz2": bz2, ".xz": lzma, ".zst": zstd}
LINES = b"".join(b'{"id": %d, "text": "in Oslo"}\n' % number for number in range(500))
each_kind = pytest.mark.parametrize("suffix", PACKERS)


@pytest.fixture
def extract(write, run):
    return lambda *arguments: run("extract", "-g", write("city.txt", "Oslo"), *arguments)


@each_kind
def test_input_is_told_by_content_and_may_have_several_members(suffix, write, extract):
    packed = PACKERS[suffix].compress(LINES[:100]) + PACKERS[suffix].compress(LINES[100:])
    assert extract(write("packed", packed)) == extract(write("plain.jsonl", LINES))


@each_kind
def test_output_is_told_by_extension(suffix, write, extract):
    assert extract(write("in.jsonl", LINES), "-o", f"out.csv{suffix}").status == 0
    with PACKERS[suffix].open(f"out.csv{suffix}", "rt") as stream:
        assert stream.read() == extract("in.jsonl", "-f", "csv").out


@each_kind
def test_a_broken_file_is_reported(suffix, write, extract):
    packed = PACKERS[suffix].compress(LINES)
    for broken, word in ((packed[:-9], "cut off"), (packed[:12] + b"\xff" * 5000, "damaged")):
        result = extract(write("in.jsonl", broken))
        assert result.status != 0
        assert word in result.err


@pytest.mark.parametrize("text", ["BZh9 in Oslo", "PAR1 in Oslo"])
def test_a_text_may_begin_like_a_signature(text, write, extract):
    assert json.loads(extract(write("a.txt", text)).out)["text"] == text


def test_gold_may_be_compressed_up_to_a_cap(write, run, monkeypatch):
    assert run("convert", write("gold.txt", "[Oslo](LOC) is cold"), "gold.conll.xz").status == 0
    assert lzma.decompress(Path("gold.conll.xz").read_bytes()).startswith(b"-DOCSTART-")
    assert mentions(ner_rules.read("gold.conll.xz")) == [("Oslo", "LOC")]
    monkeypatch.setattr(compression, "MAX_WHOLE_BYTES", 10)
    with pytest.raises(ner_rules.InputError, match="over 10 bytes"):
        ner_rules.read("gold.conll.xz")


@pytest.mark.parametrize(
    ("module", "arguments", "extra"),
    [
        (zstd.__name__, ["-o", "out.jsonl.zst"], "zstd"),
        ("pyarrow", ["-o", "out.parquet"], "arrow"),
        ("distributed", ["-o", "out", "--dask", "unused"], "dask"),
    ],
)
def test_a_missing_extra_comes_with_its_install_command(module, arguments, extra, write, extract, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    result = extract(write("a.txt", "Oslo"), *arguments)
    assert (result.status, list(Path().glob("*out*"))) == (2, [])
    assert f"pip install 'ner-rules[{extra}]'" in result.err
