import json
from pathlib import Path

import openpyxl
import pytest

from helpers import dictionary
from ner_rules.formats.dictionaries.readers import read_entries

TABLE = """phrase,label,id,name,dose
aspirin,DRUG,D1,aspirin,1.10
"2-acetoxy, ""ASA"" {x=1} !",DRUG,D1,aspirin,1.10
=1+1,ODD,no,=1+1,
Malmö:a=b,CITY,007,Malmö:a=b,
"""
GOLD = "The [gout](ILL) was mild.\nA cold day, a cold sore, a [cold](ILL).\nHer [flu](ILL) shot.\n"


def found(result, key="faults"):
    return [(finding["kind"], finding["line"]) for finding in json.loads(result.out)[key]]


def test_check_gives_each_fault_its_line(write, run, quiet):
    phrases = ["IL-2", "il - 2", "IL-2", "WAS", "\u200b", "gout ", "MalmÃ¶", "2-Sep", "fever", "IL2"]
    write("a.tsv", "phrase\tlabel\n" + "".join(f"{one}\t{'AB'[n == 2]}\n" for n, one in enumerate(phrases)))
    result = run("gazetteer", "check", "a.tsv", "-i", "-f", "json")
    kinds = ["duplicate", "two labels", "common word", "never matches", "whitespace", "mojibake", "mangled"]
    assert (result.status, found(result)) == (1, list(zip(kinds, range(3, 10), strict=True)))
    assert ("ordinary word", 10) in found(result, "notes")


@pytest.mark.parametrize(("case", "status"), [("exact", 0), ("smart", 0), ("ignore", 1)])
@pytest.mark.parametrize("format", ["table", "markdown", "html"])
def test_check_follows_the_case(case, status, format, write, run):
    assert run("gazetteer", "check", write("a.txt", "WAS\nfever\n"), "--case", case, "-f", format).status == status


def test_check_shows_the_hits_in_a_corpus(write, run):
    write("ill.txt", "gout\ncold\nmeasles\n")
    raw = run("gazetteer", "check", "ill.txt", "--corpus", write("raw.txt", "A cold day, a cold sore."))
    assert "2 hits in 1 of 1 document, from 1 of 3 distinct entries" in raw.out
    assert "A [cold] day" in raw.out
    coverage = json.loads(run("gazetteer", "check", "ill.txt", "--corpus", write("g.txt", GOLD), "-f", "json").out)
    first = coverage["coverage"]["entries"][0]
    assert (coverage["coverage"]["precision"], first["phrase"], first["hits"], first["correct"]) == (0.5, "cold", 3, 1)


@pytest.mark.parametrize("suffix", ["tsv", "csv", "xlsx", "json", "yaml", "def", "obo"])
def test_a_round_trip(suffix, write, run):
    result = run("gazetteer", "build", write("in.csv", TABLE), "-o", f"out.{suffix}")
    assert dictionary(f"out.{suffix}") == dictionary("in.csv")
    if suffix == "obo":
        assert "entries without their attributes: 2" in result.err
    else:
        assert read_entries(Path(f"out.{suffix}")).attributes == read_entries(Path("in.csv")).attributes
        assert "warning" not in result.err


@pytest.mark.parametrize(("format", "lost"), [("list", "label"), ("flashtext", "id"), ("entityruler", "name")])
def test_a_poorer_format_keeps_the_phrases_and_tells_the_rest(format, lost, write, run):
    result = run("gazetteer", "build", write("in.csv", TABLE), "-f", format, "-o", "out.txt")
    assert read_entries(Path("out.txt")).phrases == read_entries(Path("in.csv")).phrases
    assert f"entries without their {lost}: 4" in result.err


def test_flashtext_and_spacy_load_what_is_written(write, run):
    import spacy
    from flashtext import KeywordProcessor

    write("in.csv", "name,synonyms,label,id\nNew York,Big Apple,LOC,Q60\n")
    run("gazetteer", "build", "in.csv", "-f", "flashtext", "-o", "keywords.txt")
    (processor := KeywordProcessor()).add_keyword_from_file("keywords.txt")
    assert processor.extract_keywords("the Big Apple") == ["New York"]
    run("gazetteer", "build", "in.csv", "-o", "patterns.jsonl")
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").from_disk("patterns.jsonl")
    assert [(e.text, e.label_, e.ent_id_) for e in nlp("the Big Apple").ents] == [("Big Apple", "LOC", "Q60")]


def test_no_formula_can_run(write, run):
    run("gazetteer", "build", write("in.csv", TABLE), "-o", "out.xlsx")
    assert {cell.data_type for row in openpyxl.load_workbook("out.xlsx").active for cell in row if cell.value} == {"s"}
    assert "\n'=1+1,ODD,no,'=1+1," in run("gazetteer", "build", "in.csv", "-f", "csv").out


def test_an_attribute_stays_one(write, run):
    write("in.csv", "term,Synonyms\na,b")
    run("gazetteer", "build", "in.csv:synonyms=none", "-o", "out.csv")
    assert dictionary("out.csv") == [("a", "IN", "", "")]


def test_lists_and_gold_are_merged_and_cleaned(write, run):
    write("a.txt", "Gout\nMÃ©niÃ¨re  disease\nWAS\nbenzo[a]pyrene\n")
    result = run("gazetteer", "build", "ILL=a.txt", write("gold.txt", GOLD), "-i", "--drop-common", "-f", "list")
    assert result.out.split("\n") == ["Gout", "Ménière disease", "benzo[a]pyrene", "cold", "flu", ""]
    for remark in ("mended 1: mojibake", "a.txt:3: 'WAS': matches 'was'", "'gout': the same as 'Gout' at a.txt:1"):
        assert remark in result.err
    assert "benzo[a]pyrene\tA\n" in run("gazetteer", "build", "a.txt").out


def test_pruning_judges_what_a_dropped_entry_uncovers(write, run):
    write("ill.txt", "gout\ncold sore\nsore\nflu shot\nflu\nmeasles\n")
    result = run("gazetteer", "build", "ill.txt", "--prune", write("g.txt", GOLD), "--min-precision", 0.5, "-f", "list")
    assert result.out.split() == ["gout", "flu", "measles"]
    assert "ill.txt:3: 'sore': right in 0 of 1 hit" in result.err
    assert run("gazetteer", "build", "DRUG=ill.txt", "--prune", "g.txt").status == 2


def test_no_input_is_overwritten(write, run):
    write("out-1-A.lst", "Oslo\n")
    for output in ("out-1-A.lst", "out.def"):
        assert "is also an input" in run("gazetteer", "build", "A=out-1-A.lst", "-o", output).err
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("out-1-A.lst", "Oslo\n")]


def test_check_reports_a_blank_label_or_mere_punctuation_and_goes_on(write, run):
    write("a.csv", "phrase,label\ngout,\n?,ILL\n%,UNIT\nflu,ILL\nflu,ILL\n")
    faults = found(run("gazetteer", "check", "a.csv", "-f", "json"))
    assert sorted(faults) == [("common word", 3), ("duplicate", 6), ("no label", 2)]
    assert "as in LABEL=a.csv" in run("gazetteer", "build", "a.csv").err


def test_check_says_what_exact_case_costs(write, run):
    result = run("gazetteer", "check", write("a.txt", "Gout\n"), "--corpus", write("b.txt", "Gout, gout and gout"))
    assert "With --case smart it would have 3 hits" in result.out
