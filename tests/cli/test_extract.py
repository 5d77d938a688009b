import csv
import io
import json
import subprocess
import sys

import pytest

from helpers import ROOT

COMMAND = [sys.executable, "-m", "ner_rules", "extract"]


@pytest.fixture
def cities(write):
    write("a.txt", "Oslo is not Rome.\r\nOslo is cold.")
    return write("city.txt", "Oslo\nRome\n")


def records(output):
    return [json.loads(line) for line in output.splitlines()]


def test_jsonl_is_the_default_off_a_terminal(cities, run):
    (record,) = records(run("extract", "a.txt", "-g", f"LOC={cities}").out)
    assert (record["id"], record["text"]) == ("a.txt", "Oslo is not Rome.\r\nOslo is cold.")
    assert record["spans"][2] == {"start": 19, "end": 23, "label": "LOC", "text": "Oslo", "rule": "city"}


@pytest.mark.parametrize(
    ("format", "expected"),
    [
        ("brackets", "[Oslo](CITY) is not [Rome](CITY).\r\n[Oslo](CITY) is cold.\n"),
        ("highlight", "== a.txt\n[Oslo](CITY) is not"),
        ("counts", "count\tlabel\ttext\tdocuments\n2\tCITY\tOslo\t1\n1\tCITY\tRome\t1\n"),
        ("conll", "-DOCSTART-\tO\n\nOslo\tB-CITY\nis\tO\nnot\tO\nRome\tB-CITY\n.\tO\n\nOslo\tB-CITY\n"),
        (
            "tsv",
            "id\tstart\tend\tlabel\ttext\trule\tkb_id\tleft\tright\tkb_name\tmatch\tattributes\tvalue\tunit\tcaptures\tline\n"
            "a.txt\t0\t4\tCITY\tOslo\tcity\t\t\tis not Rome.",
        ),
    ],
)
def test_formats(format, expected, cities, run):
    assert run("extract", "a.txt", "-g", cities, "-f", format).out.startswith(expected)


def test_jsonl_fields_pass_through_in_order_with_any_number_of_jobs(cities, write, run):
    write("in.jsonl", "".join(json.dumps({"id": n, "text": "Oslo", "meta": {"n": n}}) + "\n" for n in range(1200)))
    alone = run("extract", "in.jsonl", "-g", cities).out
    assert [(one["id"], one["meta"]["n"], len(one["spans"])) for one in records(alone)] == [
        (n, n, 1) for n in range(1200)
    ]
    assert run("extract", "in.jsonl", "-g", cities, "-j", 2).out == alone


def test_an_unreadable_input_among_many_is_skipped(cities, write, run):
    write("texts/1.txt", "Oslo")
    write("texts/2.pdf", b"%PDF-1.7")
    write("texts/3.jsonl", '{"text": "Rome"}\n{"text": \n{"txt": "Rome"}\n')
    write("texts/.hidden", "Oslo")
    result = run("extract", "texts", "gone.txt", "-g", cities)
    assert (result.status, [record["text"] for record in records(result.out)]) == (1, ["Oslo", "Rome"])
    for culprit in (
        "2.pdf: this PDF is damaged",
        "3.jsonl:2: not valid JSON",
        "3.jsonl:3: no string",
        "gone.txt: cannot",
    ):
        assert culprit in result.err


def test_an_output_file_is_never_an_input_nor_lost_to_a_failure(cities, write, run):
    assert run("extract", "a.txt", "-g", cities, "-o", cities).status == 2
    assert run("extract", "gone.txt", "-g", cities, "-o", write("out.jsonl", "old")).status == 2
    assert (cities.read_text(), cities.with_name("out.jsonl").read_text()) == ("Oslo\nRome\n", "old")


def test_users_text_stays_text(write, run):
    write("a.txt", "=SUM(A1) \x1b[2J")
    rows = list(csv.DictReader(io.StringIO(run("extract", "a.txt", "-g", write("f.txt", "=SUM"), "-f", "csv").out)))
    assert rows[0]["text"] == "'=SUM"
    assert "\x1b" not in run("extract", "a.txt", "-f", "highlight").out


def test_standard_input():
    output = subprocess.check_output([*COMMAND, "-f", "brackets"], input="Dr. Zoë Lee".encode())
    assert output.decode() == "Dr. [Zoë Lee](PER)\n"


def test_a_closed_pipe_is_quiet():
    sample = str(ROOT / "eval/samples/news.txt")
    with subprocess.Popen(COMMAND + [sample] * 200, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-f", "jsnl"], "did you mean jsonl"),
        (["--labels", "PERS"], "did you mean PER"),
        (["-r", "nowhere"], "there is no pack"),
        (["-g", "city.txt", "-i", "--case", "smart"], "contradicts"),
    ],
)
def test_bad_usage(arguments, message, cities, run):
    result = run("extract", "a.txt", *arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
