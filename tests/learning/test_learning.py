import json
import os
import random
import re
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import invented
import ner_rules
from helpers import document, tagged
from ner_rules.document import labels_in
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.corpora.brackets import mark
from ner_rules.learning.induction.general_words import general_classes
from ner_rules.learning.induction.gold_arrays import GoldArrays
from ner_rules.learning.induction.name_gazetteers import Names
from ner_rules.learning.induction.tagging import Tagging
from ner_rules.learning.induction.word_classes import WordClasses
from ner_rules.learning.training import induce
from ner_rules.learning.training_data import relabelled, transcript
from ner_rules.text.language import words_in
from ner_rules.text.shipped_data import DATA


@pytest.fixture
def files(write):
    write("train.txt", "\n".join(invented.marked_lines(400, 0)))
    write("dev.txt", "\n".join(invented.marked_lines(100, 1)))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*.*")}


def test_it_finds_the_rules_that_made_the_gold(files, run):
    report = json.loads(run("learn", "train.txt", "--dev", "dev.txt", "-o", "pack", "-f", "json").out)
    assert report["start"]["f1"] < 0.7 < 0.97 < report["curve"][-1]["f1"]
    scored = json.loads(run("evaluate", "dev.txt", "-r", "pack", "-f", "json").out)
    assert scored["criteria"]["exact"] == report["scores"]["criteria"]["exact"]
    text = "Ta ke xylomab mo li wuwu-laden su ne wawaik febra ta ke pseudo febra ne."
    expected = "Ta ke [xylomab] mo li [wuwu]-laden su ne [wawaik febra] ta ke pseudo febra ne."
    assert tagged(ner_rules.load("pack"), text, labels=False) == expected
    tested = ner_rules.check_examples(ner_rules.load("pack"))
    assert run("test", "--strict", "pack").status == 0
    assert len(tested.results) > report["rules"] / 2


def test_a_rule_for_the_head_of_a_word_does_not_tag_a_bracket(files, run):
    run("learn", "train.txt", "--max-rules", "20", "--folds", "0", "-o", "pack")
    text = "Ta ke wuwu-laden su ne (li)-laden ta ke."
    assert tagged(ner_rules.load("pack"), text, labels=False) == "Ta ke [wuwu]-laden su ne (li)-laden ta ke."


def test_a_rule_for_unknown_words_does_not_tag_a_mark(tmp_path):
    rng = random.Random(0)
    everyday = rng.sample(words_in([DATA / "gazetteers/en/derived/common_words.txt"]), 160)
    lines = [f"Ref: [{name.lower()}](LOC) {everyday.pop().lower()}" for name in invented.CITIES + invented.PEOPLE]
    lines += [f"Ref: {everyday.pop().lower()} {name.lower()}" for name in invented.FIRMS]
    ner_rules.learn(list(map(document, rng.sample(lines, len(lines)))), tmp_path, max_rules=20, folds=0)
    pack = ner_rules.load(tmp_path)
    assert [[span.text for span in pack(f"Ref: {word} paid")] for word in ("zumbraka", "(")] == [["zumbraka"], []]


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("We know that the {} was with you and the others.", "en/derived/common_words"),
        ("Wir wissen nicht, ob {} auch bei uns und mit ihnen ist.", "de/derived/common_words"),
    ],
)
def test_general_lists_tell_new_names_from_new_words(sentence, words, tmp_path):
    towns, nouns = (
        set(filter(str.isalpha, words_in([DATA / f"gazetteers/{name}.txt"])))
        for name in ("shared/derived/towns", words)
    )
    rng = random.Random(0)
    marked = [f"[{town}](LOC)" for town in rng.sample(sorted(towns - nouns), 200)]
    marked += rng.sample(sorted(nouns - towns), 200)
    gold = [document(sentence.format(word)) for word in rng.sample(marked, len(marked))]
    assert ner_rules.learn(gold[:300], tmp_path, dev=gold[300:]).report["exact"].micro.f1 > 0.97
    assert list(tmp_path.glob("lists/general_*.txt"))
    assert str(DATA) not in (tmp_path / "pack.yaml").read_text()


def test_cross_validation_gives_no_credit_for_memorising(write, run):
    words = [f"w{a}{b}{c}" for a in "abcdefgh" for b in "abcdefgh" for c in "abcdefgh"]
    np.random.default_rng(0).shuffle(words)
    lines = [words[at : at + 8] for at in range(0, 512, 8)]
    write(
        "noise.txt",
        "\n".join(
            " ".join(f"[{w}](X)" if n == at % 8 else w for n, w in enumerate(line)) for at, line in enumerate(lines)
        ),
    )
    report = json.loads(run("learn", "noise.txt", "-o", "pack", "-f", "json").out)
    assert report["folds"] == 5
    assert report["curve"][-1]["f1"] < 0.3
    assert run("evaluate", "noise.txt", "-r", "pack", "--min-f1", "0.6").status == 0


def test_the_same_input_gives_the_same_bytes(files):
    for seed in "12":
        command = [sys.executable, "-m", "ner_rules", "learn", "train.txt", "--folds", "0", "-o", seed]
        subprocess.run(command, check=True, capture_output=True, env={**os.environ, "PYTHONHASHSEED": seed})
    assert contents("1") == contents("2") != {}


def agreement(gold):
    """The share of one fold's entities on which the learner's own arithmetic agrees with the engine."""
    sample = GoldArrays(gold, labels_in(gold), frozenset())
    draft, tagging = induce(sample, None, Settings(), True, 150, lambda: None)
    assert sum(bool(rule.weight) for rule in draft.rules) >= 5
    in_fold = np.append(sample.fold == 3, False)
    draft.names = dict(zip(sample.labels, Names(sample, True).gazetteers(3), strict=True))
    draft.word_classes = WordClasses(sample, draft.naming, general_classes(sample, None, draft.naming)).whole(3)
    for rule in draft.rules:
        if rule.weight and rule.word_class:
            rule.word_class = replace(rule.word_class, entries=rule.word_class.by_fold[3] or ["none"])
    draft.prune()
    results = (tagging.entities, Tagging.by(tagging.judge, draft.compiled()).entities)
    ours, engines = (
        {span for span in zip(spans.start, spans.end, spans.label, strict=True) if in_fold[span[0]]}
        for spans in results
    )
    return len(ours & engines) / len(ours | engines)


def test_the_learner_applies_rules_as_the_engine_does():
    assert agreement(invented.gold(400, 0)) == 1


def test_it_nearly_does_so_on_real_text(shared):
    assert agreement(ner_rules.read(shared / "data/bc5cdr/CDR_TrainingSet.PubTator.txt")) > 0.98


def test_it_never_overwrites_unasked(files, write, run):
    write("pack/notes.txt", "mine")
    refused = run("learn", "train.txt", "--folds", "0", "-o", "pack")
    assert (refused.status, os.listdir("pack")) == (2, ["notes.txt"])  # noqa: PTH208
    assert run("learn", "train.txt", "--folds", "0", "-o", "pack", "--force").status == 0
    assert Path("pack/notes.txt").read_text() == "mine"
    assert "builds on" in run("learn", "train.txt", "-r", "pack", "-o", "pack", "--force").err


def test_it_improves_on_a_pack_and_lists_under_their_own_labels(files, write, run, monkeypatch):
    write("ill.txt", "kolik\nfebra\ntussa\ndolor\n")
    write("base.yaml", "gazetteers: {ordinary: {entries: [zork], label: MED}}\nphases: [{name: boundaries}]")
    options = ("-r", "base.yaml", "-g", "rare illness=ill.txt", "--map", "MED=DRUG", "--dev", "dev.txt", "-f", "json")
    report = json.loads(run("learn", "train.txt", *options, "-o", "out/pack").out)
    assert report["start"]["f1"] < 0.7 < 0.97 < report["curve"][-1]["f1"]
    monkeypatch.chdir("out")
    assert tagged(ner_rules.load("pack"), "Ta zork ke blim mo xylomab ne.").count("(MED)") == 3
    assert run("test", "pack").status == 0


def test_the_number_of_rules_is_capped(tmp_path):
    result = ner_rules.learn(invented.gold(200, 0), tmp_path, max_rules=2, folds=2)
    assert (result.rules, list(result.curve)) == (2, [0, 1, 2])


def test_a_caseless_pack_ignores_case(tmp_path):
    ner_rules.learn(invented.gold(300, 0), tmp_path, caseless=True, folds=0)
    pack, text = ner_rules.load(tmp_path), "ta ke xylomab mo zork li wawaik febra ne"
    assert [span.text for span in pack(text.upper())] == ["XYLOMAB", "ZORK", "WAWAIK FEBRA"]


def test_a_transcript_keeps_its_spans():
    spoken = transcript(document('"İ met [Dr. O\'Neil](PER), at [A & B, Inc.](ORG)!"\n\n[Oslo](LOC)-based [?](X)'))
    assert mark(spoken.text, spoken.spans, labels=False) == "i met [dr o'neil] at [a b inc]\n\n[oslo]-based"


def test_one_long_document_with_nested_spans_will_do(tmp_path):
    lines = [line.replace("[dolor]", "[[dolor](PAIN)]") for line in invented.marked_lines(300, 0)]
    result = ner_rules.learn([document(" ".join(lines))], tmp_path, folds=2)
    assert result.report["exact"].labels["DRUG"].f1 > 0.95


@pytest.mark.parametrize(
    ("gold", "message"),
    [
        ("[Ann](PER) left.\n" * 5, "has 5 entities, too few"),
        ("[a](X) " * 30, "under 10 sentences"),
        ("[a](_X)\n" * 30, "--map _X=X"),
    ],
)
def test_gold_that_teaches_nothing_says_so(gold, message, write, run):
    result = run("learn", write("gold.txt", gold), "-o", "pack")
    assert (result.status, message in result.err, Path("pack").exists()) == (2, True, False)


def test_dev_that_overlaps_train_gets_a_warning(files, run):
    assert "in the training gold too" in run("learn", "train.txt", "--dev", "train.txt", "-o", "a").err
    assert run("learn", "train.txt", "--dev", "dev.txt", "-o", "b").err == ""


def test_its_rules_are_suggested_with_their_true_gain(write):
    gold = relabelled(invented.gold(200, 0), Settings(labels=("DRUG",)))
    pack = "gazetteers: {drugs: {entries: [zork], label: DRUG}}\nphases:\n- name: find\n"
    before = ner_rules.load(write("before.yaml", pack))
    best = ner_rules.diagnose(gold, before).suggestions[0]
    after = ner_rules.load(write("after.yaml", f"{pack}- name: corrections\n  rules:\n  {best.line}\n"))
    gain = ner_rules.evaluate(gold, after)["exact"].micro.f1 - ner_rules.evaluate(gold, before)["exact"].micro.f1
    assert (best.kind, best.gain) == ("learned", pytest.approx(gain))


def test_a_small_list_does_not_displace_the_golds_names(write, run):
    write("gold.txt", "".join(f"We met [Ann{'a' * n}](PER) in [Oslo{'o' * n}](LOC).\n" for n in range(15)))
    assert run("learn", "gold.txt", "-g", f"LOC={write('a.txt', 'Oslo')}", "--max-rules", 0, "-o", "pack").status == 0
    assert run("evaluate", "gold.txt", "-r", "pack", "--min-f1", 1).status == 0


def test_a_base_that_knows_the_gold_gets_a_warning(files, run):
    run("learn", "train.txt", "--folds", 0, "-o", "first")
    assert "this gold's own names" in run("learn", "train.txt", "-r", "first", "--folds", 0, "-o", "second").err


def test_no_name_is_left_out_of_the_lists(tmp_path):
    gold = invented.gold(300, 0)
    ner_rules.learn(gold, tmp_path, folds=0)
    listed = {name for file in tmp_path.glob("lists/drug_*.txt") for name in file.read_text().lower().splitlines()}
    drugs = Counter(span.text.lower() for document in gold for span in document.spans if span.label == "DRUG")
    words = Counter(re.findall(r"\w+", " ".join(document.text.lower() for document in gold)))
    assert set() < {name for name, count in drugs.items() if words[name] == count} <= listed


def test_it_finds_new_names_in_a_script_without_spaces(tmp_path):
    chance = random.Random(0)

    def run_of(first, shortest, longest):
        return "".join(chr(first + chance.randrange(150)) for _ in range(chance.randint(shortest, longest)))

    def sentence():
        return f"{run_of(0x4E00, 3, 8)}[{run_of(0x6C00, 1, 3)}市](LOC){run_of(0x4E00, 3, 8)}。"

    train, dev = ([document(sentence()) for _ in range(size)] for size in (300, 100))
    result = ner_rules.learn(train, tmp_path, dev=dev)
    assert result.start.recall < 0.5 < 0.9 < result.report["exact"].micro.f1


def invoices(count):
    return [document(f"Invoice [{1000 + 7 * n}](INV) of 30 items, order [{5000 + 3 * n}](PO).") for n in range(count)]


def test_no_vote_is_repeated_and_no_phase_only_votes_against(tmp_path):
    assert ner_rules.learn(invoices(60), tmp_path, folds=2).report["exact"].micro.f1 == 1
    phases = [[rule for rule in phase.rules if rule.weight] for phase in ner_rules.load(tmp_path).pack.phases]
    assert any(phases)
    for votes in filter(None, phases):
        assert len({(vote.label, vote.pattern) for vote in votes}) == len(votes)
        assert max(vote.weight for vote in votes) > 0


def test_gold_from_which_nothing_is_learned_says_so(write, run):
    result = run("learn", write("gold.txt", "a [b](X) c\na b c\na b c\n" * 25), "--max-rules", 0, "-o", "pack")
    assert "nothing could be learned from gold.txt" in result.err
    assert (result.status, Path("pack").exists()) == (2, False)


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_fold_from_which_nothing_is_learned_finds_nothing(tmp_path):
    gold = [document(text) for text in ["a [b](X) c"] * 25 + ["a b c"] * 100 + ["a [d](X) c"]]
    assert ner_rules.learn(gold, tmp_path, max_rules=0, folds=2).report["exact"].micro.f1 == 0


def test_phases_keep_their_comments_when_the_base_has_their_names(write):
    base = write("base.yaml", "phases: [{name: words, rules: [{id: order, label: PO, pattern: order <Digits>}]}]")
    ner_rules.learn(invoices(60), "pack", base, folds=0)
    assert re.search(r"# Which words .*\n  - name: words-2", Path("pack/pack.yaml").read_text())
