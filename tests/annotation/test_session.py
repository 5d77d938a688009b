"""Saving passages, correcting gold in its own file, and hints."""

import json
import shutil
from pathlib import Path

import pytest

import ner_rules
from helpers import FIXTURES
from ner_rules.annotation import gold_edits
from ner_rules.annotation.hints import PackHints
from ner_rules.annotation.session import Session, Task, applied, key_of
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.source import Reading, refuse

CONLL = "-DOCSTART- -X- O\r\n\r\nAnn NNP {}\r\nLee NNP {}\r\nmet VBD O\r\nBo NNP {}\r\n\r\nOslo  NNP  {}\r\n"


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        (
            "a.txt",
            "\ufeff[Ann](PER) Lee met Bo\r\n\r\n[x](X) \\[1\\]",
            "\ufeff[Ann Lee](PER) met [Bo](X)\r\n\r\n[x](X) \\[1\\]",
        ),
        ("a.conll", CONLL.format("B-PER", "O", "O", "B-LOC"), CONLL.format("B-PER", "I-PER", "B-X", "B-LOC")),
        ("a.conll", CONLL.format("S-PER", "O", "O", "S-LOC"), CONLL.format("B-PER", "E-PER", "S-X", "S-LOC")),
        (
            "a.jsonl",
            '{"by":1,"text":"Ann Lee met Bo","spans":[{"start":12,"end":14,"label":"X","kb_id":"Q"}]}\n{"text":"é"}\n',
            '{"by": 1, "text": "Ann Lee met Bo", "spans": [{"start": 0, "end": 7, "label": "PER", "text": "Ann Lee"}, '
            '{"start": 12, "end": 14, "label": "X", "kb_id": "Q"}]}\n{"text":"é"}\n',
        ),
    ],
)
def test_a_correction_touches_only_its_own_lines(name, before, after, write):
    gold = ner_rules.read(write(name, before))
    spans = [(0, 7, "PER"), (12, 14, "X"), *(span for span in gold_edits.triples(gold[0].spans) if span[0] > 14)]
    gold_edits.rewrite(gold, gold[0], spans, Reading())
    assert Path(name).read_bytes() == after.encode()


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.jsonl", '{"text": "Ann Lee", "label": [[0, 3, "PER"]]}'), ("a.sgml", '<ENAMEX TYPE="PER">Ann</ENAMEX> Lee')],
)
def test_other_gold_is_refused_with_a_way_out(name, content, write):
    gold = ner_rules.read(write(name, content))
    with pytest.raises(ner_rules.Error, match=f"ner-rules convert {name} gold.jsonl"):
        gold_edits.rewrite(gold, gold[0], [(0, 7, "PER")], Reading())
    assert Path(name).read_text() == content


def test_gold_that_changed_meanwhile_is_not_overwritten(write):
    gold = ner_rules.read(write("a.txt", "[Ann](PER) Lee\n"))
    write("a.txt", "[Bo](PER) came\n")
    with pytest.raises(ner_rules.Error):
        gold_edits.rewrite(gold, gold[0], [(0, 7, "PER")], Reading())
    assert Path("a.txt").read_text() == "[Bo](PER) came\n"


def opener(texts, extractor, size=100):
    Path("texts.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    task = Task.drawn([Path("texts.jsonl")], Reading(expects="raw"), refuse, Path("gold.jsonl"), size, 0, False)
    return lambda: Session(task.gold(), Reading(), task, PackHints(extractor), Settings())


def test_every_third_random_passage_is_held_out_and_a_picked_one_is_marked(write):
    texts = [f"note {number}" for number in range(20)] + [f"note on asthmas {number}" for number in range(9)]
    session = opener(texts, ner_rules.load(gazetteers={"D": ["asthma"]}), size=6)
    while key := session().next_unfinished(""):
        session().save(session().passage(key), [], is_finished=True)
    key = session().pick()
    assert "asthmas" in session().passage(key).document.text
    session().save(session().passage(key), [], is_finished=True)
    assert [document.extra["sample"] for document in session().gold] == ["tuning", "tuning", "held-out"] * 2 + [
        "picked"
    ]


def test_hints_point_at_repeats_near_entries_and_candidates(write):
    pack = """
gazetteers: {ills: {entries: [pneumonia, hay fever], label: D}}
phases: [{name: a, rules: [{id: name, label: _NAME, pattern: Upper}]}]
"""
    text = "gout or gout, pnuemonia, Hay-fever, pneumonia and COPD"
    session = opener([text], ner_rules.load(write("pack.yaml", pack)))()
    passage = session.passage(key_of(text))
    hints = session.hints(passage, [(0, 4, "G"), *session.spans(passage)])
    assert [(text[hint.start : hint.end], hint.label) for hint in hints] == [
        ("gout", "G"),
        ("pnuemonia", "D"),
        ("Hay-fever", "D"),
        ("COPD", ""),
    ]
    session.progress.is_blind = True
    assert (session.spans(passage), session.hints(passage, [])) == ([], [])


def test_a_passage_is_pre_filled_as_it_is_tagged_in_its_document(write):
    text = "Dr. Ana Zarvath spoke.\n\n" + "Nothing of note happened here at all. " * 39 + "\n\nThey thanked Zarvath."
    session = opener([text], ner_rules.load("en"))()
    (last,) = [passage for passage in session.passages.values() if "thanked" in passage.document.text]
    assert "Ana" not in last.document.text
    assert [label for _, _, label in session.spans(last)] == ["PER"]


def test_stored_work_still_opens(write):
    """Never edit these files: they stand for what users have stored."""
    shutil.copy(FIXTURES / "version-2/annotated.jsonl", "gold.jsonl")
    shutil.copy(FIXTURES / "version-2/annotated.progress", ".gold.jsonl.progress")
    session = opener(["She has gout.", "He has flu.", "No flu, no gout."], ner_rules.load(gazetteers={"D": ["x"]}))()
    spans = {
        passage.document.text: (passage.is_finished, session.spans(passage)) for passage in session.passages.values()
    }
    assert spans == {
        "She has gout.": (True, [(8, 12, "D")]),
        "He has flu.": (False, [(7, 10, "D")]),
        "No flu, no gout.": (False, [(11, 15, "D")]),
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.txt", "-o", "gold.txt"], "end the name in .jsonl"),
        (["b.jsonl", "-o", "b.jsonl"], "is also an input"),
        (["empty.txt", "-o", "gold.jsonl"], "there is no text"),
        (["a.txt", "-o", "damaged.jsonl"], ".damaged.jsonl.progress: it is damaged"),
    ],
)
def test_the_command_refuses_before_it_serves(arguments, message, write, run):
    for name, content in {
        "a.txt": "x",
        "b.jsonl": '{"text": "x"}',
        "empty.txt": " ",
        ".damaged.jsonl.progress": "[",
    }.items():
        write(name, content)
    result = run("annotate", *arguments, "--no-browser")
    assert (result.status, message in result.err) == (2, True), result.err


def test_a_long_text_is_labelled_throughout_but_not_inside_a_word_or_a_longer_span(write):
    citation = "Roe v. Wade, 410 U.S. 113, 120-125 (1973)"
    text = citation.replace(" 410", "\n410") + " in May, Mayo, May Hill"
    passage = opener([text], ner_rules.load("en"))().passage(key_of(text))
    spans = applied(passage, [(len(text) - 8, len(text), "LOC")], {citation: "CASE", "May": "DATE"})
    assert [(text[start:end][-8:], label) for start, end, label in spans] == [
        ("5 (1973)", "CASE"),
        ("May", "DATE"),
        ("May Hill", "LOC"),
    ]


def test_only_a_passage_that_was_never_pre_filled_is_blind_and_labels_keep_their_keys(write):
    texts = ["flu", "flu!"]
    session = opener(texts, ner_rules.load(gazetteers={"A": ["x"], "B": ["flu"]}))
    session().note_shown(session().passage(key_of("flu")))
    for text in texts:
        blind = session()
        blind.progress.is_blind = True
        blind.save(blind.passage(key_of(text)), [], is_finished=True)
    assert [document.extra.get("blind") for document in session().gold] == [None, True]
    assert opener(texts, ner_rules.load(gazetteers={"A": ["flu"], "B": ["x"]}))().labels() == ["B", "A"]


def test_finished_passages_keep_their_context_under_a_smaller_sample_but_not_among_other_texts(write):
    texts, extractor = [f"note {number}" for number in range(900)], ner_rules.load(gazetteers={"A": ["x"]})
    session = opener(texts, extractor)
    last = session().task.sample.passages[-1].text
    session().save(session().passage(key_of(last)), [], is_finished=True)
    assert last in opener(texts, extractor, size=1)().task.sample.contexts
    assert last not in opener(["another"], extractor)().task.sample.contexts
