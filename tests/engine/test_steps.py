import random
from collections import Counter

import pytest
import yaml

import ner_rules
from helpers import document, tagged
from ner_rules.text.acronyms import long_form_start

NAMES = {
    "PER": ["Ann Lee", "Charles de Gaulle", "J. Okafor Jr."],
    "ORG": ["Hale & Marsh, Inc.", "Department of Justice", "WHO", "Norvik S.A."],
    "LOC": ["Oslo"],
    "D": ["breast cancer", "atrial septal defect"],
    "X": ["ASD"],
}


def with_step(write, **step):
    return ner_rules.load(write("pack.yaml", yaml.safe_dump({"phases": [{"name": "link", **step}]})), gazetteers=NAMES)


@pytest.mark.parametrize(
    ("step", "marked"),
    [
        ("aliases", "[Lee](PER) spoke. [Ann Lee](PER) is [Ann](PER), not lee or Lee County."),
        ("aliases", "[Charles de Gaulle](PER), or [de Gaulle](PER)"),
        ("aliases", "[J. Okafor Jr.](PER) is [Okafor](PER)'s son, not J or Jr."),
        ("aliases", "[Hale & Marsh, Inc.](ORG) is [Hale & Marsh](ORG), not Marsh"),
        ("aliases", "[Norvik S.A.](ORG) rose. [NORVIK](ORG) WINS"),
        ("aliases", "The [Department of Justice](ORG), or [DOJ](ORG), is no doj"),
        ("aliases", "Who runs the [WHO](ORG)?"),
        ("abbreviations", "[HBC](D) is hereditary [breast cancer](D) ([HBC](D); n = 3), not hbc or HBC-1."),
        ("abbreviations", "[breast cancer](D) ([BC](D)): [BCs](D), [BC](D)-related and non-[BC](D)"),
        ("abbreviations", "[atrial septal defect](D) ([ASD](D)): [ASD](D) loses its other label"),
        ("abbreviations", "[BC](D) ([breast cancer](D)) is [BC](D)"),
        ("abbreviations", 'the [Department of Justice](ORG) ("[DOJ](ORG)")'),
        ("abbreviations", "[breast cancer](D) (XY) and in [Oslo](LOC) (1999)"),
    ],
)
def test_a_step_adds_the_rest(write, step, marked):
    assert tagged(with_step(write, step=step), document(marked).text) == marked


def test_options_of_aliases(write):
    extractor = with_step(write, step="aliases", labels=["ORG"], forms=["first_word"])
    assert [span.text for span in extractor("Hale & Marsh, Inc. is Hale. Ann Lee is Ann.")][1:] == ["Hale", "Ann Lee"]


def test_a_short_form_has_the_id_and_names_its_antecedent(write):
    write("terms.tsv", "phrase\tlabel\tid\nbreast cancer\tD\tC50\n")
    extractor = ner_rules.load(write("p.yaml", "phases: [{name: link, step: abbreviations}]"), gazetteers="terms.tsv")
    story = ner_rules.explain("breast cancer (BC)", extractor).entities[1]
    assert (story.span.kb_id, story.span.rule) == ("C50", "link")
    assert story.reasons == ["found by step link at p.yaml:1, in phase link, after [breast cancer](D) at 0-13"]


@pytest.mark.parametrize(
    ("short", "before", "long"),
    [
        ("HSF", "binds the heat shock transcription factor", "heat shock transcription factor"),
        ("GNAT", "a Gcn5-related N-acetyltransferase", "Gcn5-related N-acetyltransferase"),
        ("TTF-1", "of thyroid transcription factor 1", "transcription factor 1"),  # the shortest that fits
        ("ATN", "anterior thalamus", None),
        ("AB", "alpha and then four more beta", None),
    ],
)
def test_long_forms_as_in_schwartz_and_hearst(short, before, long):
    start = long_form_start(short, before)
    assert (before[start:] if start >= 0 else None) == long


def pack(write, *phases):
    return ner_rules.load(
        write("pack.yaml", yaml.safe_dump({"phases": [{"name": f"p{n}", **p} for n, p in enumerate(phases)]}))
    )


def test_one_label_takes_the_commonest_and_then_the_first(write):
    rules = [{"id": "a", "label": "A", "pattern": "a <Cap>"}, {"id": "b", "label": "B", "pattern": "b <Cap>"}]
    spans = pack(write, {"rules": rules}, {"step": "one_label"})("a Xi b Xi b Xi, a Yo b Yo, b Zu")
    assert "".join(span.label for span in spans) == "BBBAAB"


def test_common_words_keeps_a_later_rule_off_them(write):
    extractor = pack(write, {"step": "common_words"}, {"rules": [{"id": "r", "label": "N", "pattern": "Cap"}]})
    assert (
        tagged(extractor, "Rain fell on Oslo, and rain on oslo.no", False) == "Rain fell on [Oslo], and rain on oslo.no"
    )
    assert tagged(extractor, "Rain fell", False) == "[Rain] fell"


@pytest.mark.parametrize("seed", range(20))
def test_votes_add_up_across_phases(write, seed):
    rng = random.Random(seed)
    phases = [{"rules": [{"id": "run", "label": "_C", "pattern": "Cap+"}]}, {"rules": []}, {"rules": []}]
    for number in range(12):
        word, side = rng.choice("abc"), rng.choice([-1, 1])
        vote = {"id": f"{side} {word} {number}", "label": rng.choice("XYZ"), "weight": rng.choice([-3, 1, 2, 5])}
        phases[number % 3]["rules"].append({**vote, "pattern": f"{word} <_C>" if side < 0 else f"<_C> {word}"})
    for phase in phases:
        phase["margin"] = rng.randint(1, 6)

    def label(before, after):
        sums = Counter(dict.fromkeys("XYZ", 0))
        for phase in phases:
            for rule in phase["rules"]:
                if rule["id"].startswith((f"-1 {before}", f"1 {after}")):
                    sums[rule["label"]] += rule["weight"]
            (best, first), (_, second) = sums.most_common(2)
            if first - max(second, 0) >= phase["margin"]:
                return [best]
        return []

    extractor = pack(write, *phases)
    for before in "abc":
        for after in "abc":
            assert [span.label for span in extractor(f"{before} Two Words {after}")] == label(before, after)


def test_explain_shows_the_sums(write):
    rules = [
        {"id": "run", "label": "_C", "pattern": "Cap"},
        {"id": "in", "label": "LOC", "weight": 4, "pattern": "in <_C>"},
        {"id": "said", "label": "PER", "weight": 2, "pattern": "<_C> said"},
        {"id": "mute", "label": "LOC", "weight": -1, "pattern": "<_C> said"},
    ]
    (story,) = ner_rules.explain("in Oslo said", pack(write, {"rules": rules})).entities
    assert story.span.rule == "in"
    assert story.reasons[1:] == [
        "labelled LOC by its votes, in phase p0",
        "LOC has 3: +4 from in at pack.yaml:7; -1 from mute at pack.yaml:15",
        "PER has 2: +2 from said at pack.yaml:11",
    ]


@pytest.mark.parametrize(
    ("phase", "message"),
    [
        ({"step": "alias"}, "did you mean aliases"),
        ({"step": "aliases", "labels": ["PERS"]}, "did you mean PER"),
        ({"step": "aliases", "forms": ["initial"]}, "did you mean initials"),
        ({"step": "one_label", "weight": 2}, "weight goes with the step aliases"),
        ({"rules": [{"id": "r", "label": "X", "weight": 2, "pattern": "Cap"}]}, "nothing to vote on"),
    ],
)
def test_a_mistake_is_explained(write, phase, message):
    with pytest.raises(ner_rules.PackError, match=message):
        with_step(write, **phase)


def test_sentences_without_documents_get_a_warning(write, run):
    write("gold.conll", "Oslo B-LOC\nis O\n\nBergen B-LOC\n")
    for command in ("evaluate", "extract"):
        assert (
            "marks no documents"
            in run(
                command,
                "gold.conll",
                "-g",
                write("l.txt", "Oslo"),
                "-r",
                write("p.yaml", "phases: [{name: a, step: aliases}]"),
            ).err
        )


def test_a_concept_id_passes_through_a_relabelling_and_a_vote(write):
    write("names.tsv", "phrase\tid\nLee\tQ1\n")
    pack = """
gazetteers: {names: {file: names.tsv, label: _A}}
phases:
  - name: find
  - {name: change, rules: [{id: change, action: relabel, label: _B, pattern: _A}]}
  - {name: weigh, rules: [{id: vote, label: PER, weight: 1, pattern: _B}]}
"""
    assert [(span.label, span.kb_id) for span in ner_rules.load(write("pack.yaml", pack))("Lee")] == [("PER", "Q1")]


def test_an_alias_has_the_concept_that_support_chose(write):
    write("terms.tsv", "phrase\tid\ncold\tD1\ncold\tD2\nchill\tD2\n")
    pack = """
gazetteers: {terms: {file: terms.tsv, label: D}}
phases: [{name: find}, {name: choose, step: support}, {name: link, step: aliases}]
"""
    spans = ner_rules.load(write("pack.yaml", pack))("chill and cold. COLD")
    assert [span.kb_ids for span in spans] == [["D2"]] * 3


@pytest.mark.parametrize(("action", "marked"), [("relabel", "in [Oslo](LOC)"), ("extend", "in [Oslo](PER)")])
def test_a_candidate_that_is_extended_to_another_label_starts_without_votes(write, action, marked):
    pack = f"""
phases:
  - name: first
    margin: 9
    rules:
      - {{id: word, label: _A, pattern: Cap}}
      - {{id: place, label: LOC, weight: 5, pattern: _A}}
  - name: second
    rules:
      - {{id: name, action: {action}, label: _B, pattern: _A}}
      - {{id: person, label: PER, weight: 1, pattern: _B}}
"""
    assert tagged(ner_rules.load(write("pack.yaml", pack)), "in Oslo") == marked
