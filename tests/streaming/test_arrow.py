import datetime
import decimal
import json

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import generate
import ner_rules
from helpers import FIXTURES

FIELDS = ("start", "end", "label", "text", "rule", "kb_id")
TEXTS = ["😀 Malmö og Oslo", None, "", "nothing", "上海 Oslo"]


NO_DETAILS = dict.fromkeys(("kb_name", "value", "captures", "attributes"))


def expected(extractor, texts, **more):
    return [
        None if text is None else [{name: getattr(span, name) for name in FIELDS} | more for span in extractor(text)]
        for text in texts
    ]


@pytest.fixture
def cities(write):
    return ner_rules.load(gazetteers=write("city.tsv", "phrase\tlabel\tid\nOslo\tLOC\tQ585\nMalmö\tTOWN\t\n"))


@pytest.mark.parametrize(
    "column",
    [
        pytest.param(pa.array, id="array"),
        pytest.param(lambda texts: pa.array(["é", *texts], pa.large_string())[1:], id="slice"),
        pytest.param(lambda texts: pa.chunked_array([texts[:2], [], texts[2:]]), id="chunks"),
        pytest.param(lambda texts: pa.array(texts).dictionary_encode(), id="dictionary"),
        pytest.param(lambda texts: pa.array(texts, pa.string_view()), id="views"),
        pytest.param(pd.Series, id="pandas"),
        pytest.param(lambda texts: pd.Series(texts, dtype=object), id="pandas objects"),
        pytest.param(pl.Series, id="polars"),
        pytest.param(lambda texts: pl.Series(texts, dtype=pl.Categorical), id="polars categories"),
    ],
)
def test_a_column_gives_what_each_text_does(column, cities):
    found = cities.arrow(column(TEXTS * 500))
    found.validate(full=True)
    assert found.to_pylist() == expected(cities, TEXTS) * 500


def test_columns_without_text(cities):
    assert (cities.arrow([]).to_pylist(), cities.arrow([None]).to_pylist()) == ([], [None])
    for wrong in ("Oslo", pa.array([1]), pd.DataFrame({"text": TEXTS})):
        with pytest.raises(TypeError, match="expected a column"):
            cities.arrow(wrong)


def test_random_packs(tmp_path):
    for seed in range(60):
        pack, overlaps, texts = generate.trial(seed, tmp_path)
        extractor = ner_rules.Extractor(pack, overlaps)
        assert extractor.arrow(texts).to_pylist() == expected(extractor, texts), seed


def test_the_concept_that_a_support_step_chooses(write):
    write("terms.tsv", "phrase\tlabel\tid\nAS\tD\t1\nAS\tD\t2\naortic stenosis\tD\t2\n")
    write("pack.yaml", "gazetteers: {terms: {file: terms.tsv}}\nphases: [{name: a}, {name: b, step: support}]")
    found = ner_rules.load("pack.yaml").arrow(["aortic stenosis, or AS"])
    assert [span["kb_id"] for span in found.to_pylist()[0]] == ["2", "2"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_parquet_to_parquet_keeps_the_other_columns(jobs, cities, run):
    table = pa.table({"n": pa.array(range(3000), pa.int16()), "note": TEXTS * 600})
    pq.write_table(table, "in.parquet", row_group_size=700)
    assert run("extract", "in.parquet", "-g", "city.tsv", "--labels", "LOC", "-o", "o.parquet", "-j", jobs).status == 0
    written = pq.read_table("o.parquet")
    assert written.drop_columns("spans") == table
    kept = [
        spans and [span for span in spans if span["label"] == "LOC"] for spans in expected(cities, TEXTS, **NO_DETAILS)
    ]
    assert written["spans"].to_pylist() == kept * 600


def test_parquet_to_jsonl_and_back(cities, run):
    others = {"day": [datetime.date(2024, 5, 3)] * 2, "sum": [decimal.Decimal("1.10")] * 2, "raw": [b"\xff"] * 2}
    pq.write_table(pa.table({"a": ["Oslo", None], "b": ["x", "y"], **others}), "in.parquet")
    assert "--text-column and one of a, b" in run("extract", "in.parquet", "-g", "city.tsv").err
    result = run("extract", "in.parquet", "-g", "city.tsv", "--text-column", "a", "-o", "out.jsonl")
    assert "in.parquet:2: this row's a is null" in result.err
    assert run("extract", "out.jsonl", "-g", "city.tsv", "-o", "out.parquet").status == 0
    (row,) = pq.read_table("out.parquet").to_pylist()
    assert (row["id"], row["text"], [row["spans"]]) == (
        "in.parquet:1",
        "Oslo",
        expected(cities, ["Oslo"], **NO_DETAILS),
    )
    assert json.loads(row["extra"]) == {"b": "x", "day": "2024-05-03", "sum": "1.10", "raw": "/w=="}


def test_parquet_that_cannot_be_used(cities, write, run):
    pq.write_table(pa.table({"text": ["Oslo"]}), "a.parquet")
    for other, message in (
        (write("c", "Oslo"), "whose columns differ"),
        (write("b", b"PAR1\x15cut"), "cannot read it as Parquet"),
    ):
        assert message in run("extract", "a.parquet", other, "-g", "city.tsv", "-o", "out.parquet").err


@pytest.mark.parametrize("pack", [("-r", FIXTURES / "version-2/pack.yaml"), ("-r", "en"), ("-g", "named.csv")])
def test_parquet_keeps_all_that_jsonl_does_of_a_span(pack, write, run):
    write("named.csv", "phrase,name,id,zone\nOslo,Oslo City,Q585,north\n")
    write("a.txt", "Lots 4, 5 of crate ab-12 weigh 3 kg in Oslo.")
    for output in ("a.jsonl", "a.parquet"):
        assert run("extract", "a.txt", *pack, "-o", output).status == 0
    assert run("convert", "a.jsonl", "b.parquet").status == 0
    wanted, *others = (details(ner_rules.read(name)) for name in ("a.jsonl", "a.parquet", "b.parquet"))
    assert any(any(facts[1:]) for facts in wanted)
    assert others == [wanted, wanted]


def details(documents):
    spans = [span for document in documents for span in document.spans]
    return [(span.text, span.kb_id, span.kb_name, span.value, span.captures, span.attributes) for span in spans]


def test_stored_parquet_still_opens():
    """Never edit these files: they stand for what users have stored."""
    old = ner_rules.read(FIXTURES / "version-1/output.parquet")
    gold = ner_rules.read(FIXTURES / "version-1/gold.jsonl")
    assert [facts[:2] for facts in details(old)] == [facts[:2] for facts in details(gold)]
    new = ner_rules.read(FIXTURES / "version-2/output.parquet")
    assert details(new) == details(ner_rules.load(FIXTURES / "version-2").pipe(new))
    assert details(new)[0] == ("Lots 4, 5", None, "lots 4, 5", None, {"numbers": ["4", "5"]}, {"urgent": True})
