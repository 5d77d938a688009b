"""Values, captures and lines in tables, and the format `records`."""

import csv
import io
import json
import random
from functools import partial
from pathlib import Path

import openpyxl
import pytest

import ner_rules
from helpers import FIXTURES
from ner_rules.formats import pieces, read_stream

TEXT = "Pay $5, or €2-3, or $5 again.\r\nBy 3 May 2021\ror 03/04/2022\n\nor 4 June 2021, for 2 kg."
LABELS = ("--labels", "MONEY,DATE,QUANTITY,PER")


def table(result):
    return list(csv.DictReader(io.StringIO(result.out)))


def test_a_mention_has_its_value_captures_and_line(write, run):
    rows = table(run("extract", write("a.txt", TEXT), "-f", "csv"))
    assert [(row["value"], row["unit"], row["line"]) for row in rows] == [
        ("5", "$", "1"),
        ("2 to 3", "EUR", "1"),
        ("5", "$", "1"),
        ("2021-05-03", "", "2"),
        ("", "", "3"),
        ("2021-06-04", "", "5"),
        ("2", "kg", "5"),
    ]
    (row,) = table(run("extract", write("a.jsonl", '{"text": "lots 4, 5"}'), "-r", FIXTURES / "version-2", "-f", "csv"))
    assert (row["captures"], row["attributes"], row["line"]) == ("numbers=4|5", "urgent", "")


@pytest.mark.parametrize("format", ["csv", "records"])
def test_a_text_in_pieces_has_the_same_lines_and_records(format, write, run, monkeypatch):
    rng = random.Random(1)
    write("a.txt", "".join(f"it cost ${rng.randrange(40)} " + rng.choice(["\n", "\r\n", "\r", ""]) for _ in range(300)))
    whole = run("extract", "a.txt", "-f", format).out
    monkeypatch.setattr(read_stream, "LONG_TEXT", 64)
    monkeypatch.setattr(pieces, "cut", partial(pieces.cut, size=99, margin=201, least=0))
    assert run("extract", "a.txt", "-f", format).out == whole


def test_several_matches_share_a_cell_in_order(write, run):
    write("a.jsonl", json.dumps({"id": 7, "text": TEXT, "PER": "x"}) + '\n{"text": "nothing"}\n')
    full, empty = table(run("extract", "a.jsonl", *LABELS, "-f", "records"))
    assert full == {
        "id": "7",
        "MONEY": "$5 | €2-3",
        "MONEY_value": "5 | 2 to 3",
        "MONEY_unit": "$ | EUR",
        "DATE": "3 May 2021 | 03/04/2022 | 4 June 2021",
        "DATE_value": "2021-05-03 |  | 2021-06-04",
        "QUANTITY": "2 kg",
        "QUANTITY_value": "2",
        "QUANTITY_unit": "kg",
        "PER": "",
        "PER_value": "",
        "input_PER": "x",
    }
    assert set(empty.values()) == {"a.jsonl:2", ""}


def test_the_outputs_name_chooses_the_kind_of_file(write, run):
    for name in ("out.xlsx", "out.jsonl", "out.tsv"):
        assert run("extract", write("a.txt", TEXT), *LABELS, "-f", "records", "-o", name, "-j", 2).status == 0
    assert dict(zip(*openpyxl.load_workbook("out.xlsx").active.values, strict=True))["QUANTITY_value"] == 2
    record = json.loads(Path("out.jsonl").read_text("utf-8"))
    assert (record["QUANTITY_value"], record["PER"]) == ([{"amount": 2, "unit": "kg"}], [])
    assert Path("out.tsv").read_text("utf-8").startswith("id\tMONEY\t")
    assert "cannot be a .parquet file" in run("extract", "a.txt", "-f", "records", "-o", "out.parquet").err


def test_write_gives_records_of_the_labels_that_occur(write, quiet):
    ner_rules.write(ner_rules.load().pipe(["It cost $5."]), "out.csv", format="records")
    assert Path("out.csv").read_text() == "id,MONEY,MONEY_value,MONEY_unit\n0,$5,5,$\n"
