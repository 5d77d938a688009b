import json

import pytest

from helpers import needs_model


@pytest.fixture
def gold(write):
    write("LOC.txt", "Oslo\nNew York\nNice\n")
    write("pred.txt", "[Oslo](LOC) and New  York\nNice day in [Bergen](LOC)\n")
    return write("gold.txt", "[Oslo](LOC) and [New  York](LOC)\nNice day in [Bergen](LOC)\n")


def test_what_each_system_fixed_and_broke(gold, run):
    arguments = ("compare", gold, "flashtext:LOC.txt", "list:LOC.txt", "pred.txt")
    first, ours, predicted = json.loads(run(*arguments, "-f", "json").out)["systems"]
    assert [system["criteria"]["exact"]["micro"]["tp"] for system in (first, ours, predicted)] == [1, 2, 2]
    assert [(system["fixed"], system["broken"]) for system in (ours, predicted)] == [(1, 0), (2, 0)]
    assert [change["predicted"]["text"] for change in predicted["changes"]["removed"]] == ["Nice"]
    assert predicted["difference"]["value"] == pytest.approx(0.8 - 0.4)
    assert "Fixed: no longer missed: 1" in run(*arguments).out


def test_an_unknown_system_is_explained(gold, run):
    assert "did you mean pred.txt" in run("compare", gold, "en", "perd.txt").err
    assert "spacy download xx_none" in run("compare", gold, "en", "spacy:xx_none").err


@needs_model
def test_a_spacy_model(write, run):
    gold = write("gold.txt", "She flew from [London](LOC) to [Paris](LOC).")
    result = run("compare", gold, "en", "spacy:en_core_web_sm", "--map", "GPE=LOC", "-f", "json")
    assert json.loads(result.out)["systems"][1]["criteria"]["exact"]["micro"]["f1"] == 1
