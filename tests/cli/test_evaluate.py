import json

import pytest


@pytest.fixture
def files(write):
    write("gold.txt", "[Ann Lee](PER) met [Bo](PER) in [Oslo](LOC)\n")
    write("pred.txt", "[Ann](PER) Lee [met](PER) Bo in [Oslo](LOC)\n")
    return "gold.txt", "--pred", "pred.txt"


def test_json(files, run):
    criteria = json.loads(run("evaluate", *files, "-f", "json").out)["criteria"]
    assert list(criteria) == ["exact", "exact-untyped", "overlap", "overlap-untyped"]
    assert criteria["exact"]["micro"] == {"tp": 1, "fp": 2, "fn": 2, "precision": 1 / 3, "recall": 1 / 3, "f1": 1 / 3}
    assert (criteria["overlap"]["labels"]["PER"]["tp"], criteria["overlap"]["macro"]["f1"]) == (1, 0.75)


def test_the_table_has_exact_and_relaxed_side_by_side(files, run):
    output = " ".join(run("evaluate", *files).out.split())
    assert "micro 1 2 2 0.333 0.333 0.333 2 1 1 0.667 0.667 0.667" in output
    assert "true quality lies between" in output


def test_min_f1(files, run):
    assert [run("evaluate", *files, "--min-f1", bar).status for bar in (0.3, 0.4)] == [0, 1]


def test_a_label_on_one_side_gets_the_flag_that_mends_it(write, run):
    arguments = ("evaluate", write("gold.txt", "in [Oslo](LOCATION)"), "--min-f1", 1)
    assert "--map LOCATION=LOC" in run(*arguments).err
    assert run(*arguments, "--map", "LOCATION=LOC").status == 0


@pytest.mark.parametrize(("content", "message"), [("", "no documents"), ("Just a text.", "plain text")])
def test_what_is_not_gold_gets_no_score(content, message, write, run):
    result = run("evaluate", write("gold.txt", content))
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_the_output_cannot_replace_gold_in_a_folder(write, run):
    gold = write("gold/a.txt", "[Oslo](LOC)")
    assert (run("evaluate", "gold", "-o", gold).status, gold.read_text()) == (2, "[Oslo](LOC)")


def test_a_dictionary_scores_on_bc5cdr_as_a_separate_script_measured(shared, run):
    data = shared / "data"
    arguments = (data / "bc5cdr/devel.tsv", "-g", data / "autoner/dict_core.txt", "--case", "smart", "-f", "json")
    micro = json.loads(run("evaluate", *arguments).out)["criteria"]["exact"]["micro"]
    assert (round(micro["precision"], 2), round(micro["recall"], 2)) == (0.89, 0.63)
