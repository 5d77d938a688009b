import random

import pytest
from flashtext import KeywordProcessor

import ner_rules
from helpers import cases, load_phases, tagged, triples


@pytest.mark.parametrize("case", cases("matching.jsonl"))
def test_matching_case(case, write):
    rows = "".join(f"{' '.join(phrase.splitlines())}\t{label}\n" for phrase, label in case["gazetteer"])
    extractor = ner_rules.load(gazetteers=write("list.tsv", "phrase\tlabel\n" + rows), ignore_case=case["ignore_case"])
    for _ in range(2):  # the second run meets only known words
        spans = extractor(case["text"])
        assert triples(spans) == [tuple(span) for span in case["expect"]]
        assert all(span.text == case["text"][span.start : span.end] for span in spans)


@pytest.mark.parametrize("ignore_case", [False, True])
def test_leftmost_equals_flashtext_on_plain_words(ignore_case):
    rng = random.Random(0)
    words = ["a", "b", "ab", "Ab", "AB", "ba", "c1", "12", "abc"]
    found = 0
    for _ in range(150):
        phrases = [" ".join(rng.choices(words, k=rng.randint(1, 3))) for _ in range(rng.randint(1, 12))]
        extractor = ner_rules.load(gazetteers={"X": phrases}, ignore_case=ignore_case, overlaps="leftmost")
        peer = KeywordProcessor(case_sensitive=not ignore_case)
        peer.add_keywords_from_list(phrases)
        for _ in range(5):
            text = " ".join(rng.choices(words, k=20))
            expected = [(start, end, "X") for _, start, end in peer.extract_keywords(text, span_info=True)]
            assert triples(extractor(text)) == expected
            found += len(expected)
    assert found > 1000


@pytest.mark.parametrize(
    ("overlaps", "expected"),
    [("longest", ["b c d"]), ("leftmost", ["a b", "d"]), ("all", ["a b", "b c d", "d"])],
)
def test_overlaps(overlaps, expected):
    extractor = ner_rules.load(gazetteers={"X": ["a b", "b c d", "d"]}, overlaps=overlaps)
    assert [span.text for span in extractor("a b c d")] == expected


@pytest.mark.parametrize(
    ("options", "marked"),
    [
        ({"entries": ["WAS", "Wilson disease"], "case": "smart"}, "[WAS] was not [wilson DISEASE]"),
        ({"entries": ["mg"]}, "10mg, 10 [mg], [mg]-free"),
        ({"entries": ["mg"], "edges": "token"}, "10[mg], 10 [mg], [mg]-free"),
        ({"entries": ["mg"], "edges": "word"}, "10mg, 10 [mg], mg-free"),
        ({"entries": ["Malmö"]}, "[Malmö], [Malmo\u0308], Malmo"),
        ({"entries": ["Malmö"], "fold_accents": True}, "[Malmö], [Malmo]"),
    ],
)
def test_list_options(options, marked, write):
    extractor = load_phases(write, [], gazetteers={"list": {"label": "X", **options}})
    assert tagged(extractor, marked.replace("[", "").replace("]", ""), labels=False) == marked


def test_a_span_knows_its_entry(write):
    path = write("drugs.csv", "phrase,label,id\naspirin,DRUG,D1\n\nibuprofen,DRUG,\n")
    spans = ner_rules.load(gazetteers=path)("aspirin or ibuprofen")
    assert [(span.rule, str(span.origin), span.kb_id) for span in spans] == [
        ("drugs", "drugs.csv:2", "D1"),
        ("drugs", "drugs.csv:4", None),
    ]


def test_the_users_list_runs_before_the_pack_and_wins():
    text = "They flew to Paris."
    assert tagged(ner_rules.load("en"), text) == "They flew to [Paris](LOC)."
    assert tagged(ner_rules.load("en", gazetteers={"HERO": ["Paris"]}), text) == "They flew to [Paris](HERO)."


def test_of_a_crowd_of_nested_entries_the_longest_still_wins():
    extractor = ner_rules.load(gazetteers={"X": ["a " * size for size in range(1, 301)]})
    assert [len(span.text.split()) for span in extractor("a " * 700)] == [300, 300, 100]
