"""The rows of speed.py that are about matching.

Each side warms up on every second text, and is timed on the others, which it has not seen.
"""

import itertools
import random
import re
import string
from collections import Counter

from flashtext import KeywordProcessor

import corpora
import ner_rules
from ner_rules.formats.dictionaries.readers import read_entries
from timing import seconds

ONE_RULE = [[{"IS_TITLE": True}, {"LOWER": "inc"}]]
CYRILLIC = str.maketrans(string.ascii_letters, "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ")


def phrase_list(phrases, folder, size):
    """The corpus's own mentions, then MeSH names, then random runs of the words of both."""
    rng = random.Random(0)
    mesh = sorted(set(read_entries(folder / corpora.MESH).phrases)) if folder else []
    chosen = dict.fromkeys([*phrases, *rng.sample(mesh, len(mesh))])
    words = sorted({word for phrase in chosen for word in phrase.split()})
    while len(chosen) < size:
        chosen[" ".join(rng.choices(words, k=rng.randint(2, 4)))] = None
    return list(chosen)[:size]


def speeds(texts, makers, rounds, timed=slice(1, None, 2)):
    """Return each side's best MB/s. A maker returns a function of one text that has met no text yet."""
    best = dict.fromkeys(makers, float("inf"))
    for _, (name, make) in itertools.product(range(rounds), makers.items()):
        function = make()

        def work(part, function=function):
            for text in part:
                function(text)

        work(texts[::2])
        best[name] = min(best[name], seconds(lambda work=work: work(texts[timed])))
    return {name: sum(len(text.encode()) for text in texts[timed]) / 1e6 / time for name, time in best.items()}


def rows(work, texts, ours, peers, rounds=7):
    measured = speeds(texts, {"ours": ours, **peers}, rounds)
    for place, peer in enumerate(peers):
        cells = [work, f"{measured['ours']:.1f} MB/s"] if place == 0 else ["", ""]
        yield [*cells, f"{peer} {measured[peer]:.3g} MB/s", f"{measured['ours'] / measured[peer]:.3g}"]


def afresh(extractor):
    return lambda: ner_rules.Extractor(extractor.program)


def flashtext(phrases, case="exact"):
    processor = KeywordProcessor(case_sensitive=case == "exact")
    processor.add_keywords_from_list(phrases)
    return lambda: lambda text: processor.extract_keywords(text, span_info=True)


def list_rows(texts, phrases, folder):
    import ahocorasick_rs
    import flashtext2

    for size, case in itertools.product((7_000, 70_000, 1_000_000), ("exact", "ignore")):
        listed, fold = phrase_list(phrases, folder, size), str if case == "exact" else str.lower
        rust = flashtext2.KeywordProcessor(case_sensitive=case == "exact")
        rust.add_keywords_from_iter(listed)
        automaton = ahocorasick_rs.AhoCorasick(list(map(fold, listed)), ahocorasick_rs.MatchKind.LeftmostLongest)
        peers = {
            "flashtext": flashtext(listed, case),
            "flashtext2": lambda rust=rust: rust.extract_keywords_with_span,
            "ahocorasick_rs": lambda one=automaton, fold=fold: lambda text: one.find_matches_as_indexes(fold(text)),
        }
        if (size, case) == (7_000, "exact"):
            peers["a bare scan, `str.split`,"] = lambda: str.split
        ours = afresh(ner_rules.load(gazetteers={"TERM": listed}, case=case))
        yield from rows(f"{size:,} phrases, case {case}", texts, ours, peers, rounds=5)


def script_rows(texts, phrases, folder):
    listed = phrase_list(phrases, folder, 7_000)
    work = {
        "one sentence a call": ([one for text in texts for one in re.split(r"(?<=\.) ", text)], listed),
        "the same texts in Cyrillic": tuple([one.translate(CYRILLIC) for one in part] for part in (texts, listed)),
    }
    if folder:
        sentences, rng = ner_rules.read(folder / corpora.CHINESE), random.Random(0)
        paragraphs = ["".join(one.text for one in rng.sample(sentences, 10)) for _ in range(1_600)]
        work["Chinese, 500 sentences shuffled"] = (
            paragraphs,
            sorted({span.text for one in sentences for span in one.spans}),
        )
    for name, (own_texts, own_phrases) in work.items():
        ours = afresh(ner_rules.load(gazetteers={"TERM": own_phrases}))
        yield from rows(name, own_texts, ours, {"flashtext": flashtext(own_phrases)})


def seen_rows(texts, phrases, folder):
    """A long run soon knows nearly every word, so these time the very texts of the warm-up."""
    listed, one_rule = phrase_list(phrases, folder, 7_000), ruler(ONE_RULE)
    for work, own, ours, peer, theirs in (
        ("7,000 phrases", texts, ner_rules.load(gazetteers={"TERM": listed}), "flashtext", flashtext(listed)),
        ("the `en` pack", prose(texts, folder), ner_rules.load("en"), "EntityRuler with one rule", one_rule),
    ):
        fast, slow = speeds(own, {"ours": afresh(ours), peer: theirs}, 5, timed=slice(0, None, 2)).values()
        yield [f"{work}, on text seen before", f"{fast:.1f} MB/s", f"{peer} {slow:.3g} MB/s", f"{fast / slow:.3g}"]


def prose(texts, folder):
    files = (corpora.EWT_TRAIN, corpora.EWT_DEV, corpora.WIKIGOLD)
    return [one.text for file in files for one in ner_rules.read(folder / file)] if folder else texts


def fuzzy_rows(texts, phrases, folder):
    listed = phrase_list(phrases, folder, 100_000)
    ours = afresh(ner_rules.load(gazetteers={"TERM": listed}, case="smart", match="fuzzy"))
    yield from rows("100,000 phrases, `--match fuzzy`", texts, ours, {"flashtext, exact,": flashtext(listed)})


def ruler(patterns):
    def make():
        import spacy

        nlp = spacy.blank("en")
        nlp.add_pipe("entity_ruler").add_patterns([{"label": "X", "pattern": pattern} for pattern in patterns])
        return nlp

    return make


def token_rules(texts, count):
    """Yield rules in both languages, each a word of the text with a word class or two beside it."""
    words = Counter(word for text in texts for word in re.findall(r"\b[a-z]{4,}\b", text)).most_common()[100:]
    title, digits, word = {"IS_TITLE": True}, {"IS_DIGIT": True}, {"IS_LOWER": True}
    for number, (literal, _) in enumerate(random.Random(0).sample(words[:3000], count)):
        lower = {"LOWER": literal}
        yield [
            (f"Cap+ {literal}", [{**title, "OP": "+"}, lower]),
            (f"{literal} Digits", [lower, digits]),
            (f"{literal} of? Cap", [lower, {"LOWER": "of", "OP": "?"}, title]),
            (f"Lower {literal}", [word, lower]),
        ][number % 4]


def rule_rows(texts, *_):
    import tempfile
    from pathlib import Path

    def ours(count):
        lines = [
            f"  - {{id: r{n}, label: X, pattern: '{one}'}}\n" for n, (one, _) in enumerate(token_rules(texts, count))
        ]
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "pack.yaml").write_text("phases:\n- name: find\n  rules:\n" + "".join(lines))
            return afresh(ner_rules.load(folder))

    peers = {
        "EntityRuler": ruler([pattern for _, pattern in token_rules(texts, 100)]),
        "1,000 of our own rules": ours(1000),
    }
    yield from rows("100 token rules", texts, ours(100), peers, rounds=3)


def pack_rows(texts, _, folder):
    import spacy

    texts = prose(texts, folder)
    english, one_rule = afresh(ner_rules.load("en")), ruler(ONE_RULE)
    yield from rows("the `en` pack", texts, english, {"EntityRuler with one rule": one_rule}, rounds=3)
    if spacy.util.is_package("en_core_web_sm"):
        model = speeds(texts[::10], {"": lambda: spacy.load("en_core_web_sm")}, rounds=1)[""]
        ours = speeds(texts, {"": english}, rounds=3)[""]
        yield ["", "", f"en_core_web_sm {model:.3f} MB/s", f"{ours / model:.0f}"]
