"""No span holds a fragment of a number, a unit or a word."""

import random
import re

import pytest

import ner_rules
from helpers import load_phases, tagged
from ner_rules.engine.patterns.regexes import RegexSearch
from ner_rules.packs.pattern.nodes import Regex


def unmarked(marked):
    return marked.replace("[", "").replace("]", "")


@pytest.mark.parametrize(
    ("rule", "marked"),
    [
        (
            {"pattern": "Num"},
            "[1 200,50] or [1'250.5] or [45,00,000] or [.5] or [-3] or [1/2] or [1-1/2] or [5½] or [4 ± 1]",
        ),
        ({"pattern": "Num"}, "[2 x 10^30] or [1.5e-3] or [10⁶] or [3 million] or 3e5f or 1.2.3"),
        ({"pattern": "Num"}, "in [2019] [150] or [5], [10] and [20] or [1],[2],[3] or [2]\t[450] or May [5] [150]"),
        ({"pattern": "Num"}, "[10] [-15] or [212] [555] [0147]"),
        ({"pattern": "<Num> Punct"}, "12,50 or [7,50];"),
        ({"pattern": "Digits kg"}, "[10 000 kg] or [0,5 kg] or [24 kg/m2]"),
        ({"pattern": "Digits{3}"}, "[555 123 456]"),
        ({"pattern": '"$" Num'}, "[-$45.20] or [$5 million]"),
        ({"pattern": '<Digits> ~ "." ~ Digits'}, "[2].5"),
        ({"regex": r"/\d+ mg/"}, "[0,5 mg] or [15 mg/kg/day]"),
    ],
)
def test_a_rule_takes_the_whole(rule, marked, write):
    assert tagged(load_phases(write, [{"label": "X", **rule}]), unmarked(marked), labels=False) == marked


@pytest.mark.parametrize(
    ("entry", "marked"),
    [
        ("5", "2.5, 5.2, 0,5, 1.2.5, 5 000, 5 million, but [5], ([5])"),
        ("Don", "Don't, Don’t, but [Don]'s and [Don]'ll"),
        ("C", "C++, C#, but [C]+ and [C]"),
        ("Brien", "O'Brien, but [Brien]"),
        ("Europe", "l'[Europe]"),
        ("mg", "5 mg/kg, but 5 [mg] and [mg]/kg"),
        ("BRCA1", "[BRCA1],2"),
    ],
)
def test_a_list_finds_no_fragment(entry, marked):
    assert tagged(ner_rules.load(gazetteers={"X": [entry]}), unmarked(marked), labels=False) == marked


def test_token_edges_allow_fragments(write):
    extractor = load_phases(write, [], gazetteers={"n": {"entries": ["5"], "label": "X", "edges": "token"}})
    assert [span.start for span in extractor("2.5")] == [2]


def test_a_word_regex_matches_any_hash(write):
    rng = random.Random(0)
    rules = [{"label": "X", "pattern": '("sha-" ~)? /[a-f0-9]{32,128}/'}]
    hashes = [rng.choice(["", "sha-"]) + rng.randbytes(rng.choice([16, 32, 64])).hex() for _ in range(100)]
    assert [span.text for span in load_phases(write, rules)(" or ".join(hashes))] == hashes


def test_a_word_past_the_limit_is_not_missed_in_silence(write):
    extractor = load_phases(write, [{"label": "X", "pattern": "/(a1)+/"}])
    assert extractor("b2" * 100) == []
    with pytest.warns(ner_rules.InputWarning, match="r00 reached the limit"):
        extractor("a1" * 100)


@pytest.mark.parametrize(
    "source",
    [
        r"\bö\w*\b",
        r"\b(a|aö)\b",
        r"\Bö",
        r"\d+\s\S",
        r"[\W\d]+",
        r"[^\W\d]+\b.",
        r"(?m)^\w\b",
        r"\b[^\S\n]\b",
        r"\D\b$",
    ],
)
def test_classes_and_boundaries_agree_with_python(source):
    rng = random.Random(0)
    search = RegexSearch(Regex(source))
    for _ in range(300):
        text = "".join(rng.choices("aö2٣я_ \u00a0(—\n", k=rng.randint(1, 9))) + "."
        assert [hit[:2] for hit in search.find(text)] == [match.span() for match in re.finditer(source, text)], text
