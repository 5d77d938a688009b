"""Masking leaves no found name behind, and a table keeps its shape."""

import datetime
import json
import random
from functools import partial
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import ner_rules
from ner_rules.formats import pieces, read_stream

PACK = """\
gazetteers:
  firms: {entries: [Norvik Ltd., Department of Justice, DOJ, WHO], label: ORG}
  overlapping: {entries: [Ann Lee, Lee Harvey Oswald], label: PER}
phases:
  - name: find
    rules:
      - {id: titled, label: PER, pattern: 'dr <Initial? Cap{1,2}>'}
      - {id: phone, label: PHONE, pattern: 'tel ":"? <Digits+>'}
      - {id: born, label: BORN, pattern: 'dob ":" <Chunk>'}
      - {id: year, label: YEAR, pattern: Digits & value=1900..2100, value: number}
"""
MASK = ("extract", "-r", "pack.yaml", "--replace-with", "label")


@pytest.fixture(autouse=True)
def extractor(write):
    return ner_rules.load(write("pack.yaml", PACK))


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Ann Lee Harvey Oswald spoke", "PER1 PER2 spoke"),
        ("Ana Reyes Street, said dr Ana Reyes", "PER1 Street, said dr PER1"),
        ("dr Ana Reyes: ana_reyes, ANAREYES, reyes, Ana's", "dr PER1: PER1, PER1, PER1, PER1's"),
        ("dr Zoë Müller, Zoe\u0308 and MULLER", "dr PER1, PER1 and PER1"),
        ("dr Will Young will stay young, Will said", "dr PER1 will stay young, PER1 said"),
        ("dr Bill He paid the bill. He did, said Bill", "dr PER1 paid the bill. He did, said PER1"),
        (
            "dr Ana Kowalczyk: mkowalczyk, reportAna, Kowal\u00adczyk, Kowalczyks",
            "dr PER1: mPER1, reportPER1, PER1, PER1s",
        ),
        ("Who runs the WHO?", "Who runs the ORG1?"),
        ("dr Ina came in a car, with Inara", "dr PER1 came in a car, with Inara"),
        ("tel 555 0199 or 5550199, tel 12 or 12", "tel PHONE1 or PHONE1, tel PHONE2 or 12"),
        ("Norvik sold; DOJ, Norvik Ltd., Department of Justice", "ORG1 sold; ORG2, ORG1, ORG2"),
        ("Finch; dr Laura Finch; dr L. Finch; dr Bo Dahl", "PER1; dr PER1; dr PER1; dr PER2"),
        ("dr Laura Finch, dr Tom Finch, Laura, dr T. Finch, Finch", "dr PER1, dr PER2, PER1, dr PER2, PER3"),
    ],
)
def test_repeats_losers_and_numbers(text, masked, extractor):
    assert extractor.replace(text, "{label}{n}") == masked


def test_a_label_is_masked_inside_an_entity_that_is_not_and_no_text_is_lost(extractor):
    assert extractor.replace("dr Justice of the Department of Justice", "X", labels=["PER"]).count("Justice") == 0
    text = "Ann Lee Harvey Oswald, Lee and dr Ana Reyes"
    assert extractor.replace(text, "{text}") == text


def test_normalising_touches_only_the_entities(write, run):
    write("drugs.csv", "phrase,name\nASA,aspirin\n")
    table = write("a.csv", "drug,note\nASA,She took ASA and asa today.\n")
    result = run("extract", table, "-g", "drugs.csv", "--replace-with", "name")
    assert result.out == "drug,note\nASA,She took aspirin and asa today.\n"


def test_every_cell_of_a_table_unless_columns_are_named(write, run):
    write(
        "a.csv", "Report by dr Bo Dahl;;;\nwho;ID;note;tel\nReyes;ana.reyes;Ask dr Ana Reyes.;5550199\nReyes;2021;;\n"
    )
    expected = "Report by dr [PER];;;\nwho;ID;note;tel\n[PER];[PER];Ask dr [PER].;[PHONE]\nReyes;2021;;\n"
    assert run(*MASK, "a.csv").out == run(*MASK, "a.csv", "-j", 2).out == expected
    chosen = run(*MASK, "a.csv", "--text-column", "who", "--text-column", "NOTE").out
    assert chosen.splitlines()[2] == "[PER];ana.reyes;Ask dr [PER].;5550199"
    mistyped = run(*MASK, "a.csv", "--text-column", "note", "--text-column", "whom")
    assert (mistyped.status, mistyped.out, "did you mean who" in mistyped.err) == (2, "", True)


@pytest.mark.parametrize("format", ["csv", "jsonl"])
@pytest.mark.parametrize("rows", ["x\ndr Bo Dahl,y\n", "pending\n" + "dr Bo Dahl,100\n" * 50, "Comment\ndr Bo,Other\n"])
def test_a_first_row_that_is_data_is_masked(rows, format, write, run):
    masked = run(*MASK, write("a.csv", f"dr Ana Reyes,{rows}"), "-f", format).out
    assert ("Reyes" in masked, len(masked.splitlines())) == (False, len(rows.splitlines()))


@pytest.mark.parametrize("pack", ["en", "pii"])
def test_headings_that_look_like_names_are_kept(pack, write, run):
    header = "\ufeffCustomer Name,Bill To,Ship Via,Account Manager,Q1 2024,Address1,Max,Notes\n"
    table = write("a.csv", header + "a,b,c,d,1,e,2,It came late and was broken.\n")
    assert run("extract", table, "-r", pack, "--replace-with", "label").out.startswith(header)


def test_an_account_number_is_masked_in_a_number_cell_though_it_has_a_value(write):
    write("own.yaml", "phases: [{name: a, rules: [{id: b, label: A, pattern: account <Digits>, value: number}]}]")
    masked = ner_rules.load("own.yaml").replace({"n": 12345678, "body": "account 12345678"}, "label")
    assert masked == {"n": "[A]", "body": "account [A]"}


def test_arrays_sets_and_bytes_in_a_row_of_pandas(extractor):
    row = pd.Series({"a": "dr Ana Reyes", "b": np.array(["Reyes"]), "c": {"Reyes"}, "d": b"Reyes \xff"})
    assert extractor.replace(row, "X") == {"a": "dr X", "b": ["X"], "c": {"X"}, "d": b"X \xff"}


def test_fields_that_only_have_the_names_of_annotations_are_kept(write, run):
    record = {"text": "x y", "entities": [{"type": "order"}], "labels": [], "tokens": ["t1"], "spans": "wide"}
    assert json.loads(run(*MASK, write("a.jsonl", json.dumps(record)), "-f", "jsonl").out) == record


def test_parquet_that_is_empty_or_cannot_hold_a_null(run):
    schema = pa.schema([pa.field("tel", pa.int64(), nullable=False)])
    pq.write_table(schema.empty_table(), "a.parquet")
    run(*MASK, "a.parquet", "-o", "out.parquet")
    assert pq.read_schema("out.parquet") == schema
    pq.write_table(pa.table({"tel": [5550199]}, schema), "a.parquet")
    assert "the column tel must be masked" in run(*MASK, "a.parquet", "-o", "out.parquet").err


def test_tables_share_a_file_only_under_the_same_headings(write, run):
    tables = [write(f"{name}.csv", f"id,{name[0]}\n1,dr Ana\n") for name in ("a1", "a2", "b")]
    assert run(*MASK, *tables[:2]).out == "id,a\n1,dr [PER]\n1,dr [PER]\n"
    assert "b.csv: its headings differ" in run(*MASK, *tables, "-o", "out.csv").err


def test_json_keeps_its_keys_and_types(write, run):
    record = {"user": {"names": ["Reyes"], "tel": 5550199}, "n": 2021, "ok": True, "msg": "dr Ana Reyes"}
    record["spans"] = [{"start": 3, "end": 12, "text": "Ana Reyes"}]
    masked = {"user": {"names": ["[PER]"], "tel": "[PHONE]"}, "n": 2021, "ok": True, "msg": "dr [PER]"}
    for name, content in (("a.jsonl", record), ("a.json", [record])):
        assert run(*MASK, write(name, json.dumps(content)), "-f", "jsonl").out == json.dumps(masked) + "\n"
    chosen = json.loads(run(*MASK, "a.jsonl", "-f", "jsonl", "--text-column", "user.tel").out)
    assert (chosen["user"]["tel"], chosen["msg"]) == ("[PHONE]", "dr Ana Reyes")


def test_a_files_name_is_masked_in_its_id(write, run):
    assert json.loads(run(*MASK, write("ana_reyes.txt", "dr Ana Reyes"), "-f", "jsonl").out)["id"] == "[PER].txt"


DAY = datetime.datetime(2021, 5, 4)
HEADINGS = ["note", "paid", "day", "dob", "tel", "ok"]
ROW = ["dr Ana Reyes", 1999.5, DAY, DAY.replace(year=1988), 5550199, True]


def test_a_workbook_keeps_its_sheets_types_and_formats(run):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("More"), book.create_sheet("Hidden")):
        sheet.append(HEADINGS)
        sheet.append(ROW)
        sheet["B2"].number_format = "0.00"
    book["Hidden"].sheet_state = "hidden"
    book.save("a.xlsx")
    assert run(*MASK, "a.xlsx", "-o", "out.xlsx").status == 0
    masked = openpyxl.load_workbook("out.xlsx")
    assert masked.sheetnames == ["Sheet", "More"]
    for sheet in masked:
        assert list(map(list, sheet.values)) == [HEADINGS, ["dr [PER]", 1999.5, DAY, "[BORN]", "[PHONE]", True]]
        assert sheet["B2"].number_format == "0.00"


def test_parquet_keeps_its_schema(run):
    table = pa.Table.from_pylist([dict(zip(HEADINGS, ROW, strict=True)) | {"more": [{"who": "Reyes"}]}])
    pq.write_table(table, "a.parquet")
    assert run(*MASK, "a.parquet", "-o", "out.parquet").status == 0
    masked = pq.read_table("out.parquet")
    assert masked.schema == pq.read_schema("a.parquet")
    assert list(masked.to_pylist()[0].values()) == ["dr [PER]", 1999.5, DAY, None, None, True, [{"who": "[PER]"}]]


@pytest.mark.parametrize("seed", range(5))
def test_a_text_in_pieces_is_masked_as_the_whole_is(seed, extractor, write, run, monkeypatch):
    monkeypatch.setattr(read_stream, "LONG_TEXT", 64)
    monkeypatch.setattr(pieces, "cut", partial(pieces.cut, size=50, margin=60, least=0))
    words = ["Reyes", "Ann Lee Harvey Oswald", "Ana Reyes", "and", "so\n", "Norvik Ltd.", "tel 555 0199,", "5550199,"]
    text = " ".join(random.Random(seed).choices(words, k=300)) + " by dr Ana Reyes\n"
    arguments = (*MASK[:-1], "{label}{n}", write("a.txt", text))
    assert run(*arguments, "-o", "out.txt").status == 0
    masked = Path("out.txt").read_text()
    assert masked == extractor.replace(text, "{label}{n}") == json.loads(run(*arguments, "-f", "jsonl").out)["text"]
    assert "Reyes" not in masked


def test_a_record_that_is_nested_too_deeply_is_skipped(write, run):
    result = run(*MASK, write("a.jsonl", '{"a":' * 500 + "1" + "}" * 500 + '\n{"a": "dr Bo"}'), "-f", "jsonl")
    assert (result.status, result.out, "a.jsonl:1: this record is nested" in result.err) == (
        1,
        '{"a": "dr [PER]"}\n',
        True,
    )
