"""The commands are a thin layer over the public functions, so both give the same results."""

import json
from pathlib import Path

import pytest

import ner_rules
from helpers import ROOT
from ner_rules import Location

GOLD = ROOT / "eval/gold/general.txt"
NEWS = ROOT / "eval/samples/news.txt"

pytestmark = pytest.mark.usefixtures("write", "quiet")


@pytest.fixture
def report(run):
    """Run a command, and return the JSON that it prints, without the warnings that Python gives as such."""

    def report(*arguments):
        result = run(*arguments, "-f", "json")
        assert result.out, result.err
        return {key: value for key, value in json.loads(result.out).items() if key != "warnings"}

    return report


def as_json(data):
    return json.loads(json.dumps(data))


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize("suffix", ["jsonl", "conll", "csv", "pubtator"])
def test_extract_and_convert(run, suffix):
    assert run("extract", NEWS, "-o", f"extracted.{suffix}").status == 0
    ner_rules.write(ner_rules.load().pipe(ner_rules.read(NEWS)), f"piped.{suffix}")
    assert Path(f"extracted.{suffix}").read_bytes() == Path(f"piped.{suffix}").read_bytes() != b""
    assert run("convert", GOLD, f"converted.{suffix}").status == 0
    ner_rules.write(ner_rules.read(GOLD), f"written.{suffix}")
    assert Path(f"converted.{suffix}").read_bytes() == Path(f"written.{suffix}").read_bytes() != b""


def test_evaluate_by_rule_and_diagnose(report):
    gold, extractor = ner_rules.read(GOLD), ner_rules.load(until="sure")
    printed = report("evaluate", GOLD, "--until", "sure", "--labels", "PER,LOC", "--by-rule", "--diagnose")
    assert printed["criteria"] == as_json(ner_rules.evaluate(gold, extractor, labels="PER,LOC").to_dict())["criteria"]
    assert printed["by_rule"] == as_json(ner_rules.by_rule(gold, extractor, labels="PER,LOC").to_dict())
    assert printed["diagnosis"] == as_json(ner_rules.diagnose(gold, extractor, labels="PER,LOC").to_dict())


def test_explain_and_search(report):
    text = "Dr. Ana Reyes left Oslo."
    assert report("explain", text) == as_json(ner_rules.explain(text, ner_rules.load()).to_dict())
    assert report("search", "in <Cap>", GOLD) == as_json(ner_rules.search("in <Cap>", ner_rules.read(GOLD)).to_dict())


def test_checking_and_cleaning_a_gazetteer(run, report, write):
    places = write("places.txt", "Oslo\nOslo\nParis\nMalmÃ¶\nthe\n")
    checked = ner_rules.check_gazetteer({"LOC": places})
    assert checked.faults
    assert report("gazetteer", "check", f"LOC={places}") == as_json(checked.to_dict())
    assert run("gazetteer", "build", f"LOC={places}", "-o", "built.tsv").status == 0
    ner_rules.clean_gazetteer({"LOC": places}).write("cleaned.tsv")
    assert Path("built.tsv").read_text("utf-8") == Path("cleaned.tsv").read_text("utf-8")
    assert "Malmö" in Path("cleaned.tsv").read_text("utf-8")


def test_grow(run, write):
    towns = ["Oslo", "Bergen", "Tromsk", "Varna", "Lindau", "Arvik"]
    frames = ["We flew to {} on business.", "The mayor of {} spoke.", "She grew up in {} with us."]
    raw = write("raw.txt", "\n\n".join(frame.format(town) for town in towns for frame in frames * 2))
    seeds = write("seeds.txt", "Oslo\nBergen\nVarna\n")
    assert run("gazetteer", "grow", raw, "-g", f"LOC={seeds}", "-o", "command.tsv").status == 0
    grown = ner_rules.grow(ner_rules.read(raw), {"LOC": seeds})
    grown.write("function.tsv")
    assert "Lindau" in grown.as_gazetteers()["LOC"]
    assert Path("command.tsv").read_bytes() == Path("function.tsv").read_bytes()


def test_learn(run):
    assert run("learn", GOLD, "-o", "command/pack", "--folds", "0").status == 0
    ner_rules.learn(ner_rules.read(GOLD), "function/pack", folds=0)
    assert files_in("command") == files_in("function") != {}


def test_fit(report):
    printed = report("fit", GOLD, "-o", "fitted", "--folds", "2", "--labels", "PER,ORG,LOC")
    written = files_in("fitted")
    result = ner_rules.fit(ner_rules.read(GOLD), "fitted", folds=2, labels="PER,ORG,LOC", overwrite=True)
    assert printed == as_json(result.to_dict())
    assert files_in("fitted") == written != {}


def test_baseline(run):
    assert run("baseline", "hmm", "--train", GOLD, NEWS, "-o", "command.jsonl").status == 0
    ner_rules.write(ner_rules.baseline("hmm", ner_rules.read(GOLD), ner_rules.read(NEWS)), "function.jsonl")
    assert Path("command.jsonl").read_bytes() == Path("function.jsonl").read_bytes() != b""


def test_examples(run, write):
    rule = "{id: town, label: LOC, pattern: in <Cap>, examples: ['We live in [Oslo].', 'We live near [Oslo].']}"
    pack = write("pack.yaml", f"phases: [{{name: find, rules: [{rule}]}}]")
    checked = ner_rules.check_examples(ner_rules.load(pack))
    assert (len(checked.passed), len(checked.failed)) == (1, 1)
    assert "1 passed, 1 failed" in run("test", pack).out


def test_an_error_carries_its_place_and_option_and_each_side_spells_the_option_its_way(run, write):
    table = write("notes.csv", "first,second\nWe met Ann in Oslo today.,We met Bob in Paris today.\n")
    with pytest.raises(ner_rules.InputError) as caught:
        ner_rules.read(table)
    assert (caught.value.where.file, caught.value.option) == ("notes.csv", "text_column")
    assert "--" not in str(caught.value)
    assert "--text-column" in run("extract", table).err


def test_a_packs_error_carries_its_line(write):
    with pytest.raises(ner_rules.PackError) as caught:
        ner_rules.load(write("pack.yaml", "phases:\n- name: a\n  rules:\n  - {id: b, label: X, pattern: Uper}\n"))
    assert caught.value.where == Location("pack.yaml", 4)
