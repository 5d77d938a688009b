"""Seeded properties of the readers and writers: nothing is lost in silence."""

import csv
import io
import json
import random
from pathlib import Path

import openpyxl
import pytest

import ner_rules
from helpers import triples
from ner_rules.formats import registry
from ner_rules.formats.tables.number_format import displayed

WORDS = ["the", "patient", "took", "Oslo", "Ann Lee", "today", "was", "in", "Zoë", "2024", "and", "text", "id"]
LOOKALIKES = [
    *("L-dopa", "E-mail", "I-95", "B-cell", "U-turn", "S-1000", "O", "-DOCSTART-", "#", "1|t|", "[sic]", "[a](b)"),
    *("[", "]", "{", "}", '{"text": "a"}', '["a",', "\t", "\t", '"', "<html>", "<ENAMEX>", "<b>", "|", ",", ";"),
]


@pytest.fixture
def extract(write, run):
    names = write("names.txt", "Oslo\nAnn Lee")
    return lambda *arguments: run("extract", "-g", names, *arguments)


def records(result):
    assert result.status == 0, result.err
    return list(map(json.loads, result.out.splitlines()))


def prose(rng):
    """Each line has a few ordinary words, and anything else among them."""
    lines = []
    for _ in range(rng.choice([1, 1, 2, 3, 12])):
        words = rng.choices(WORDS, k=rng.randint(2, 5)) + rng.choices(LOOKALIKES, k=rng.randint(1, 3))
        lines.append(" ".join(rng.sample(words, len(words))))
    return rng.choice(["\n", "\r\n", "\n\n"]).join(lines) + rng.choice(["", "\n"])


def test_prose_comes_out_whole(write, extract):
    rng = random.Random(0)
    texts = [prose(rng) for _ in range(3000)]
    for number, text in enumerate(texts):
        write(f"in/{number:04}{rng.choice(['.txt', '.log', ''])}", text)
    assert [record["text"] for record in records(extract("in"))] == texts


def test_public_texts_saved_one_a_file_come_out_whole(shared, write, extract, quiet):
    data = shared / "data"
    files = [*data.glob("raw/*.jsonl"), *data.glob("winer/*"), *data.glob("bc5cdr/*.txt"), *data.glob("ncbi-*/*.txt")]
    texts = [document.text for file in files for document in ner_rules.read(file)]
    for number, text in enumerate(texts):
        write(f"in/{number:05}.txt", text)
    assert len(texts) > 2000
    assert [record["text"] for record in records(extract("in"))] == texts


def table(rng):
    def sentence():
        return " ".join(rng.choices(WORDS + LOOKALIKES[:6], k=rng.randint(6, 12))) + rng.choice([".", "", '"', ",\nhi"])

    columns = {
        rng.choice(["message", "Note", "body", "Beschreibung"]): lambda: sentence() if rng.random() < 0.8 else "Thanks",
        "channel": lambda: rng.choice(["text", "email", "body", "id"]),
        "document": lambda: f"scan{rng.randrange(99)}.pdf",
        "stars": lambda: str(rng.randrange(5)),
    }
    text, *others = columns
    names = ["id", text, *rng.sample(others, rng.randint(0, 3))]
    rng.shuffle(names)
    rows = [{name: columns[name]() if name != "id" else f"T{row}" for name in names} for row in range(12)]
    return text, rows


def saved(rows, kind):
    if kind == "jsonl":
        return "".join(json.dumps(row) + "\n" for row in rows)
    if kind == "json":
        return json.dumps(rows, indent=1)
    grid = [list(rows[0]), *(list(row.values()) for row in rows)]
    if kind == "xlsx":
        book = openpyxl.Workbook()
        for cells in grid:
            book.active.append(cells)
        book.save(data := io.BytesIO())
        return data.getvalue()
    csv.writer(stream := io.StringIO(), delimiter="," if kind == "csv" else "\t").writerows(grid)
    return stream.getvalue()


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx", "jsonl", "json"])
def test_a_table_gives_the_same_documents_shuffled_and_streamed_or_whole(kind, write, extract):
    rng = random.Random(kind)
    for _ in range(40):
        text, rows = table(rng)
        for _ in range(2):
            rng.shuffle(rows)
            path, expected = write(f"a.{kind}", saved(rows, kind)), [(row["id"], row[text]) for row in rows]
            assert [(record["id"], record["text"]) for record in records(extract(path))] == expected
            assert [(document.id, document.text) for document in ner_rules.read(path)] == expected


def annotated(rng, number):
    text = " ".join(rng.choices(WORDS, k=4) + rng.choices(LOOKALIKES + ["\n", "😀", "  "] * 3, k=rng.choice([0, 0, 2])))
    record = {"text": text, "spans": []}
    for _ in range(rng.randint(0, 2)):
        start = rng.choice([0, text.index(" ") + 1, rng.randrange(4)])
        end = rng.choice([text.index(" ", start + 1), start + 2])
        concept = {"kb_id": "K:1"} if rng.random() < 0.1 else {}
        if all(span["start"] != start for span in record["spans"]):
            record["spans"].append({"start": start, "end": end, "label": rng.choice(["A", "A", "B c"]), **concept})
    return record | rng.choice([{}, {}, {}, {"id": f"d{number}"}, {"who": "Bo"}])


@pytest.mark.parametrize("format", [name for name in registry.WRITABLE if registry.FORMATS[name].is_annotated])
def test_what_is_written_reads_back_equal_or_the_loss_is_reported(format, write, run):
    rng, lossless = random.Random(format), 0
    for number in range(25 if format == "docbin" else 120):
        (before,) = ner_rules.read(write("in.jsonl", json.dumps(annotated(rng, number))))
        result = run("convert", "in.jsonl", f"out{number}", "-f", format)
        assert result.status == 0, result.err
        if "warning" not in result.err:
            lossless += 1
            (after,) = ner_rules.read(f"out{number}", format=format)
            assert (after.text.rstrip(), after.extra) == (before.text.rstrip(), before.extra)
            assert sorted(triples(after.spans)) == sorted(triples(before.spans))
            assert {span.kb_id for span in after.spans} == {span.kb_id for span in before.spans}
            assert before.id in (None, after.id)
    assert lossless > 5


@pytest.mark.parametrize("format", registry.WRITABLE)
def test_extract_and_convert_write_the_same(format, write, run, extract):
    def content(name):
        if format in ("docbin", "parquet", "brat"):
            return list(ner_rules.read(name))
        return list(openpyxl.open(f"{name}.xlsx").active.values) if format == "xlsx" else Path(name).read_bytes()

    suffix = ".xlsx" if format == "xlsx" else ""
    extract(write("in.csv", "id,text,who\na,Ann Lee left Oslo.,Bo\n"), "-o", "found.jsonl")
    assert extract("in.csv", "-f", format, "-o", f"one{suffix}").status == 0
    assert run("convert", "found.jsonl", f"two{suffix}", "-f", format).status == 0
    assert content("one") == content("two")


@pytest.mark.parametrize(
    ("number", "format", "shown"),
    [
        (274, "00000", "00274"),
        (1234.5, "#,##0.00", "1,234.50"),
        (0.256, "0.0%", "25.6%"),
        (2.5, "0", "3"),
        (123456789, "000-00-0000", "123-45-6789"),
        (2125551234, r"[<=9999999]###\-####;\(###\)\ ###\-####", "(212) 555-1234"),
        (-5, "#,##0.00;(#,##0.00)", "(5.00)"),
        (1234567, r"#,##0\ [$€-407]", "1,234,567 €"),
        (12, '"ID-"0000', "ID-0012"),
        (3.0, "General", "3"),
    ],
)
def test_a_number_is_read_as_it_is_displayed(number, format, shown):
    assert displayed(number, format) == shown
