import csv
import json

import pytest

from helpers import ROOT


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
    assert "Exact F1 0.333 counts a near miss as two errors. Relaxed (overlap) F1 0.667 accepts" in output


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


def data(run, *arguments):
    result = run("evaluate", *arguments, "-f", "json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def test_each_rung_of_the_ladder_is_what_until_gives(run):
    gold = ROOT / "eval/gold/general.txt"
    phases = data(run, gold, "--by-phase")["phases"]
    assert len({phase["criteria"]["exact"]["micro"]["tp"] for phase in phases}) > 3
    for phase in phases:
        assert phase["criteria"] == data(run, gold, "--until", phase["name"])["criteria"]


def test_recall_is_split_by_what_train_has(files, write, run):
    split = data(run, *files, "--train", write("train.txt", "[Oslo](ORG) and [Ann  Lee](PER)"))["recall_by_novelty"]
    assert {kind: (one["credit"], one["gold"]) for kind, one in split["exact"].items()} == {
        "seen": (1, 2),
        "unseen": (0, 1),
    }


def test_several_gold_files_get_a_row_each(write, run):
    report = data(
        run, write("a.txt", "[Oslo](X)\n[Rome](X)"), write("b.txt", "[Rome](X)"), "-g", write("x.txt", "Oslo")
    )
    rows = [(row["name"], row["criteria"]["exact"]["micro"]["recall"]) for row in report["files"]]
    assert (rows, report["criteria"]["exact"]["micro"]["recall"]) == ([("a.txt", 0.5), ("b.txt", 0)], 1 / 3)


def test_one_conlleval_file_with_its_repairs_counted(write, run):
    write("both.txt", "Ann NNP B-PER B-PER\nLee NNP I-PER I-PER\nin IN O O\nOslo NNP B-LOC I-LOC\n")
    kept, dropped = (data(run, "both.txt", "--conlleval", "--repair", mode) for mode in ("conlleval", "discard"))
    assert (kept["gold"]["repairs"], kept["predicted"]["repairs"]) == (0, 1)
    assert [report["criteria"]["exact"]["micro"]["recall"] for report in (kept, dropped)] == [1, 0.5]
    assert "both.txt:4: I-LOC continues no span" in run("evaluate", "both.txt", "--conlleval", "--repair", "none").err


def test_mistakes_come_commonest_first_and_stay_text(write, run):
    arguments = (
        "evaluate",
        write("gold.txt", "[Bo](X) [=A|<b>](X)\n[=A|<b>](X) c"),
        "-g",
        write("x.txt", "c"),
        "--errors",
    )
    rows = list(csv.DictReader(run(*arguments, "-f", "csv").out.splitlines()))
    assert [(row["class"], row["count"], row["gold_text"], row["where"]) for row in rows] == [
        ("missed", "2", "'=A|<b>", "gold.txt:1"),
        ("missed", "2", "'=A|<b>", "gold.txt:2"),
        ("missed", "1", "Bo", "gold.txt:1"),
        ("spurious", "1", "", "gold.txt:2"),
    ]
    assert r"| 2 | \=A\|&lt;b&gt; (X) |" in run(*arguments, "-f", "markdown").out


def test_ace_parameters_are_settable_and_printed(files, run):
    output = " ".join(run("evaluate", *files, "--ace", "false-alarm=0.5", "--ace-weights", "LOC=2").out.split())
    assert "ACE value 0.625, with min-overlap 0.3, wrong-type 0.5, wrong-subtype 0.9, false-alarm 0.5" in output
    assert "did you mean false_alarm" in run("evaluate", *files, "--ace", "false-alarms=1").err


def test_advice_on_labels_names_the_likely_cause(files, write, run):
    assert "is PRE a slip for PER?" in run("evaluate", "gold.txt", "-g", f"PRE={write('a.txt', 'Bo')}").err
    assert "add -g PER=a.txt to label the list" in run("evaluate", "gold.txt", "-g", "a.txt", "--labels", "PER,A").err


def test_top_cuts_the_list_of_rules(run):
    gold = ROOT / "eval/gold/general.txt"
    whole, cut = (run("evaluate", gold, "--by-rule", *top).out for top in ((), ("--top", 3)))
    assert (cut.count(".yaml:"), whole.count(".yaml:") > 20) == (3, True)
