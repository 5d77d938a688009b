"""What a file holds is what its name says."""

import json
from pathlib import Path

import openpyxl
import pytest

import ner_rules
from helpers import mentions

LIST = ("-g", "X=names.txt")


@pytest.fixture(autouse=True)
def files(write):
    write("names.txt", "Oslo\n=1+1\n")
    write("a.csv", "id,note,who\n7,<b>Oslo</b> is =1+1 today,Bo\n")
    write("gold.txt", "[Oslo](X) is cold.\n")


def cells(file):
    rows = list(openpyxl.load_workbook(file).active.rows)
    assert {cell.data_type for row in rows for cell in row} <= {"s", "n"}
    return [[cell.value for cell in row] for row in rows]


@pytest.mark.parametrize(
    "command",
    [
        "extract a.csv -o out.docx",
        "extract a.csv -o out.xml",
        "extract a.csv -f csv -o out.xlsx",
        "extract a.csv -f xlsx -o out.csv",
        "extract a.csv -f replaced -o out.docx",
        "extract a.csv -f replaced -o out.html",
        "evaluate gold.txt -o out.xlsx",
        "compare gold.txt en -o out.csv",
        "convert gold.txt out.parquet -f jsonl",
        "gazetteer build names.txt -o out.ods",
        "gazetteer grow a.csv -g names.txt -o out.xlsx",
        "baseline hmm a.csv --train gold.txt -o out.pdf",
    ],
)
def test_no_output_is_passed_off_as_another_format(command, run):
    result = run(*command.split())
    assert (result.status, list(Path().glob("out.*"))) == (2, [])
    assert "; end the name in ." in result.err


def test_a_format_may_stand_before_txt(run):
    run("convert", "gold.txt", "corpus.PubTator.txt")
    assert Path("corpus.PubTator.txt").read_text().startswith("1|t|Oslo")


def test_mentions_as_a_workbook(run):
    run("extract", "a.csv", *LIST, "-o", "out.xlsx")
    assert [row[:5] + row[-1:] for row in cells("out.xlsx")] == [
        ["id", "start", "end", "label", "text", "who"],
        ["7", 3, 7, "X", "Oslo", "Bo"],
        ["7", 15, 19, "X", "=1+1", "Bo"],
    ]


def test_mentions_as_a_page(run, page):
    run("extract", "a.csv", *LIST, "-o", "out.html")
    page.goto(Path("out.html").resolve().as_uri())
    assert page.locator("article p").text_content() == "<b>OsloX</b> is =1+1X today"
    assert page.locator("article .predicted").count() == 2


def test_a_masked_table_keeps_its_other_columns(run):
    masking, text = ("extract", "a.csv", *LIST, "--replace-with", "label"), "<b>[X]</b> is [X] today"
    assert run(*masking, "-f", "csv").out == f"id,note,who\n7,{text},Bo\n"
    assert json.loads(run(*masking, "-f", "jsonl").out) == {"id": "7", "note": text, "who": "Bo"}
    run(*masking, "-o", "out.xlsx")
    assert cells("out.xlsx") == [["id", "note", "who"], ["7", text, "Bo"]]
    plain = run(*masking, "names.txt")
    assert plain.out == f"{text}\n\n[X]\n[X]\n"
    assert "without their id and other fields: 1" in plain.err
    assert "does not go with -f conll" in run(*masking, "-f", "conll").err


def test_parquet_is_read_back_with_its_spans(run):
    run("extract", "a.csv", *LIST, "-o", "out.parquet")
    assert mentions(ner_rules.read("out.parquet")) == [("Oslo", "X"), ("=1+1", "X")]


def test_a_masked_record_loses_its_tokens_and_keeps_its_numbers(write, run):
    write("a.jsonl", '{"id": 1, "text": "Oslo", "tokens": ["Oslo"], "entities": [{"text": "Oslo"}], "n": "-3.5"}')
    assert run("extract", "a.jsonl", *LIST, "--replace-with", "label", "-f", "csv").out == "id,text,n\n1,[X],-3.5\n"
