"""Damages good files, and fails if a reader does anything but read them or refuse them with an Error.

The tests run a few rounds. For many, and the kernels under AddressSanitizer, see docs/architecture.md:

    python tests/fuzz.py SECONDS
"""

import contextlib
import io
import itertools
import os
import random
import re
import sys
import tempfile
import time
import traceback
import warnings
from pathlib import Path

import generate
import ner_rules
from helpers import FIXTURES
from ner_rules.formats import registry
from ner_rules.formats.losses import Losses
from ner_rules.formats.read_stream import Inputs, raw_reading

ODD = [
    *(
        b"\0",
        b"\xff",
        b"\r",
        b"\n",
        b"\n\n",
        b"\t",
        b'"',
        b"'",
        b"\\",
        b"[",
        b"]",
        b"{",
        b"}",
        b"(",
        b")",
        b"<",
        b">",
        b"|",
    ),
    *(
        b":",
        b",",
        b";",
        b"-1",
        b"9" * 30,
        b"1e999",
        b"null",
        b"[]",
        b"{}",
        b"true",
        b"\\ud800",
        b"&",
        b"*",
        b"#",
        b" ",
        b"$",
    ),
    *(one.encode() for one in ("\ufeff", "İ", "²", "\u0301", "\u200d", "😀", "\u2028", "\u00ad\n", "٣")),
]
GOLD = {
    "a.xml": "<collection><document><id>1</id><passage><offset>0</offset><text>in Oslo</text><annotation>"
    '<infon key="type">LOC</infon><location offset="3" length="4"/><text>Oslo</text></annotation></passage>'
    "</document></collection>",
    "a.sgml": '<DOC>in <ENAMEX TYPE="LOC">Oslo</ENAMEX> &amp; <TIMEX TYPE="DATE">May</TIMEX></DOC>',
    "a.tsv": "#FORMAT=WebAnno TSV 3.3\n#T_SP=x.NamedEntity|value\n\n\n#Text=in Oslo\n"
    "1-1\t0-2\tin\t_\n1-2\t3-7\tOslo\tLOC\n",
    "a.html": "<html><meta charset=latin1><ul><li>Oslo</ul><table><tr><td>a<td>b</table>",
    "a.eml": "From: Bo <bo@example.org>\nSubject: =?utf-8?q?Zo=C3=AB?=\nContent-Type: text/html; charset=latin1\n"
    "Content-Transfer-Encoding: quoted-printable\n\n<p>Malm=F6<sup>1</sup>",
    "a.json": '{"meta": {"a": [1]}, "data": ["Oslo", {"text": "in Lima", "spans": [[3, 7, "LOC"]]}]}',
    "a.csv": 'id,text\n1,"in Oslo, Norway"\n2,b\n',
    "a.ann": "T1\tLOC 3 7\tOslo\nT2\tX 0 2;3 7\tin Oslo\nN1\tReference T1 W:1\tOslo\n",
}
LISTS = {
    "a.obo": 'format-version: 1.2\n\n[Term]\nid: X:1\nname: gout\nsynonym: "podagra" EXACT []\nis_a: X:0\n',
    "a.lst": "Oslo:id=1\nLima\n",
    "k.txt": "big apple=>New York\nNYC\n",
}
RULER = (
    '{"label": "A", "pattern": [{"LOWER": {"IN": ["a"]}, "OP": "{1,2}"}, '
    + '{"LENGTH": {">": 1}}, {"TEXT": {"REGEX": "b+"}}], "id": "x"}\n'
)


def damaged(data, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        parts = [found.span() for found in re.finditer(rb'"[^"\n]*"|\w+|.', data, re.DOTALL)] or [(0, 0)]
        (start, end), other = rng.choice(parts), data[slice(*rng.choice(parts))]
        new = rng.choice([b"", other, rng.choice(ODD), data[start:end] + rng.choice(ODD), data[start:end] * 3])
        data = data[:start] + new + (data[end:] if rng.random() < 0.95 else b"")
    return data


def stored(pattern):
    return {file.name: file.read_bytes() for file in sorted((FIXTURES / "version-1").glob(pattern)) if file.is_file()}


def saved(*folders):
    """The case files, less the large ones, which are zip archives that any damage makes unreadable."""
    files = (file for folder in folders for file in sorted((FIXTURES.parent / "cases/files" / folder).iterdir()))
    return {file.name: file.read_bytes() for file in files if file.is_file() and file.stat().st_size < 4000}


def one_of(files, rng, folder):
    name = rng.choice(sorted(files))
    content = files[name]
    (folder / name).write_bytes(damaged(content.encode() if isinstance(content, str) else content, rng))
    return folder / name


def gold(rng, folder):
    files, documents = (
        {**GOLD, **stored("gold.*"), **saved("gold", "texts", "documents")},
        ner_rules.read(FIXTURES / "version-1/gold.txt"),
    )
    for format in ("conll", "pubtator", "label-studio"):
        registry.FORMATS[format].write(documents[:2], stream := io.StringIO(), Losses())
        files[f"a.{format}"] = stream.getvalue()
    (folder / "a.txt").write_text("in Oslo", encoding="utf-8")
    file = one_of(files, rng, folder)
    list(Inputs([file], raw_reading(None, None, None), lambda error: None))
    found = ner_rules.read(file)
    assert all(0 <= span.start < span.end <= len(one.text) for one in found for span in one.spans)
    ner_rules.evaluate(found, found, criteria="all")
    format = registry.FORMATS[rng.choice(registry.WRITABLE)]
    if format.write:
        format.write(
            Losses().counting(found, format.lacks), io.TextIOWrapper(io.BytesIO(), "utf-8", "replace"), Losses()
        )


def lists(rng, folder):
    match = rng.sample(["stem", "fuzzy", "reorder", "abbreviations"], rng.randint(0, 2))
    ner_rules.load(
        gazetteers=one_of({**LISTS, **stored("cargo.*"), **saved("dictionaries")}, rng, folder), match=match
    )("Salt and gout in Oslo")


def packs(rng, folder):
    for name, content in stored("*").items():
        (folder / name).write_bytes(content)
    file = one_of({**stored("p*.yaml"), "ruler.jsonl": RULER}, rng, folder)
    ner_rules.load(file)(generate.text(rng))


def patterns(rng, _):
    pattern = damaged(generate.pattern(rng, []).replace("$one", "Cap").replace("$two", "ab").encode(), rng)
    ner_rules.search(pattern.decode(errors="replace"), [generate.text(rng)], ner_rules.load(gazetteers={"X": ["ab"]}))


def kernels(rng, folder):
    extractor = ner_rules.load(rng.choice(["en", "biomedical"])) if rng.random() < 0.03 else None
    extractor = extractor or ner_rules.Extractor(generate.pack(rng, folder), rng.choice(["longest", "all"]))
    for _ in range(20):
        text = damaged(generate.text(rng, rng.choice([2, 40, 300])).encode(), rng).decode(errors="surrogateescape")
        text *= rng.choice([1, 1, 1, 20])
        assert all(span.text == text[span.start : span.end] != "" for span in extractor(text))


TARGETS = (gold, lists, packs, patterns, kernels)


def attempt(target, seed):
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(), contextlib.suppress(ner_rules.Error):
        warnings.simplefilter("ignore", ner_rules.InputWarning)
        target(random.Random(seed), Path(folder))
        return True
    return False


if __name__ == "__main__":
    os.environ["NER_RULES_CACHE"] = "off"
    deadline, faults = time.monotonic() + float(sys.argv[1]), set()
    for seed in itertools.takewhile(lambda _: time.monotonic() < deadline, itertools.count(1000)):
        for target in TARGETS if seed % 10 == 0 else TARGETS[:-1]:
            try:
                attempt(target, seed)
            except Exception as error:
                if (place := str(traceback.extract_tb(error.__traceback__)[-1])) not in faults:
                    faults.add(place)
                    print(target.__name__, seed, *traceback.format_exception(error)[-3:], flush=True)
    print(f"{seed - 999:,} rounds, {len(faults)} faults")
    sys.exit(bool(faults))
