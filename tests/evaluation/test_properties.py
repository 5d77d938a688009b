"""The scorer against a search through every pairing, against the laws that relate the criteria, and against seqeval."""

import random
import re
from collections import Counter
from functools import cache

import pytest
from seqeval import scheme
from seqeval.metrics import classification_report

import ner_rules
from ner_rules import Document, Span

pytestmark = pytest.mark.usefixtures("quiet")

TEXT = "ab c-de f gh"
ACE = {"separator": ".", "weights": {"A": 2, "B": 0.5}, "false_alarm": 0.6, "min_overlap": 0.4}


def bounds(g, p):
    return g[:2] == p[:2]


def ace_gain(g, p):
    weights = [2 if span[2].startswith("A") else 0.5 for span in (g, p)]
    if (min(g[1], p[1]) - max(g[0], p[0])) / max(g[1] - g[0], p[1] - p[0]) < 0.4:
        return 0
    return min(weights) * (1 if g[2][0] == p[2][0] else 0.5) * (1 if g[2][1:] == p[2][1:] else 0.9) + 0.6 * weights[1]


CREDITS = {
    "exact": lambda g, p: g == p,
    "exact-untyped": bounds,
    "overlap": lambda g, p: g[2] == p[2],
    "overlap-untyped": lambda g, p: 1,
    "left": lambda g, p: (g[0], g[2]) == (p[0], p[2]),
    "right": lambda g, p: g[1:] == p[1:],
    "partial": lambda g, p: 1 if bounds(g, p) else 0.5,
    "muc": lambda g, p: (g[2] == p[2]) / 2 + bounds(g, p) / 2,
}


def best(gold, predicted, credit):
    @cache
    def search(index, free):
        if index == len(gold):
            return 0
        g = gold[index]
        options = [credit(g, p) + search(index + 1, free - {p}) for p in free if g[0] < p[1] and p[0] < g[1]]
        return max([search(index + 1, free), *options])

    return search(0, frozenset(predicted))


def random_corpus(rng):
    def spans():
        starts = [rng.randrange(0, len(TEXT), 2) for _ in range(rng.randint(0, 6))]
        return list(
            {(s, min(len(TEXT), s + rng.choice([1, 2, 2, 5])), rng.choice(["A.x", "A.y", "B.x"])) for s in starts}
        )

    return [(sorted(spans()), sorted(spans())) for _ in range(rng.randint(1, 4))]


def report_of(corpus, rng):
    def documents(side):
        return [Document(TEXT, [Span(*span) for span in rng.sample(pair[side], len(pair[side]))]) for pair in corpus]

    return ner_rules.evaluate(documents(0), documents(1), criteria="all", ace=ACE)


def test_every_criterion_equals_the_best_of_all_pairings():
    rng = random.Random(0)
    for _ in range(250):
        corpus = random_corpus(rng)
        report = report_of(corpus, rng)
        for name, credit in CREDITS.items():
            assert report[name].micro.credit == sum(best(*pair, credit) for pair in corpus), (name, corpus)

        costs = sum(0.6 * (2 if p[2][0] == "A" else 0.5) for _, predicted in corpus for p in predicted)
        assert report["ace"].earned == pytest.approx(sum(best(*pair, ace_gain) for pair in corpus) - costs)

        # The decimal digits of the best total are the counts of the four kinds of pair.
        total = sum(best(*pair, lambda g, p: 100 ** (2 * bounds(g, p) + (g[2] == p[2]))) for pair in corpus)
        paired = [total // 100**power % 100 for power in (3, 2, 1, 0)]
        sizes = [report.gold.spans - sum(paired), report.predicted.spans - sum(paired)]
        assert list(report.errors.counts.values()) == paired + sizes
        assert Counter(one.kind for one in report.mistakes()) == Counter(report.errors.counts) - Counter(correct=99)

        tokens = [match.span() for match in re.finditer(r"\w+|[^\w\s]", TEXT)]
        ours, theirs = (
            {
                (n, t, s[2])
                for n, pair in enumerate(corpus)
                for s in pair[side]
                for t in tokens
                if s[0] < t[1] and t[0] < s[1]
            }
            for side in (0, 1)
        )
        micro = report["token"].micro
        assert (micro.tp, micro.gold, micro.predicted) == (len(ours & theirs), len(ours), len(theirs))


def test_laws():
    rng = random.Random(1)
    chains = [
        ["exact", "left", "overlap", "overlap-untyped"],
        ["exact", "right", "overlap"],
        ["exact", "exact-untyped", "partial", "overlap-untyped"],
        ["exact", "muc", "partial"],
    ]
    for _ in range(150):
        corpus = random_corpus(rng)
        report, swapped = report_of(corpus, rng), report_of([pair[::-1] for pair in corpus], rng)
        for chain in chains:
            credits = [report[name].micro.credit for name in chain]
            assert credits == sorted(credits)
        for name in [*CREDITS, "token"]:
            assert report[name].micro.precision == swapped[name].micro.recall
            if report[name].labels:
                assert sum(score.tp for score in report[name].labels.values()) == report[name].micro.tp
        assert report.errors.counts["correct"] + report.errors.counts["wrong label"] == report["exact-untyped"].micro.tp
        places = [[(m.kind, m.gold, m.predicted) for m in one.mistakes()] for one in (report, report_of(corpus, rng))]
        assert places[0] == places[1]


def test_many_tangles_at_once_score_as_they_do_apart():
    rng = random.Random(2)
    parts = [random_corpus(rng) for _ in range(60)]
    whole = report_of([pair for part in parts for pair in part] * 8, rng)
    assert whole["muc"].micro.credit == 8 * sum(best(*pair, CREDITS["muc"]) for part in parts for pair in part)


@pytest.mark.parametrize(
    ("prefixes", "repair", "options"),
    [
        ("BI", "conlleval", {}),
        ("BIES", "conlleval", {}),
        ("BI", "discard", {"mode": "strict", "scheme": scheme.IOB2}),
        ("BIES", "discard", {"mode": "strict", "scheme": scheme.IOBES}),
    ],
)
def test_random_tags_score_as_in_seqeval(prefixes, repair, options, write):
    rng = random.Random(0)
    tags = ["O", "O", *(f"{prefix}-{label}" for prefix in prefixes for label in ("X", "Y-Z"))]
    gold = [rng.choices(tags, k=rng.randint(1, 8)) for _ in range(1500)]
    predicted = [[tag if rng.random() < 0.8 else rng.choice(tags) for tag in sentence] for sentence in gold]
    files = [
        write(name, "\n".join("".join(f"w{n} {tag}\n" for n, tag in enumerate(sentence)) for sentence in side))
        for name, side in (("gold", gold), ("pred", predicted))
    ]
    ours = ner_rules.evaluate(*(ner_rules.read(file, repair=repair) for file in files))["exact"]
    theirs = classification_report(gold, predicted, output_dict=True, **options)
    averages = {f"{kind} avg": getattr(ours, kind) for kind in ("micro", "macro", "weighted")}
    for name, score in {**ours.labels, **averages}.items():
        expected = [theirs[name][figure] for figure in ("precision", "recall", "f1-score")]
        assert [score.precision, score.recall, score.f1] == pytest.approx(expected)
