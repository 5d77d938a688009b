"""Speed of matching gazetteers, rules and the `en` pack.

Each side warms up on every second text, and is timed on the others, which it has not seen.
"""

import itertools
import random
import re
import string
from collections import Counter

from flashtext import KeywordProcessor

import ner_rules
from eval import corpora
from eval.speed.timing import seconds
from ner_rules.formats.dictionaries.readers import read_entries

ONE_RULE = [[{"IS_TITLE": True}, {"LOWER": "inc"}]]
CYRILLIC = str.maketrans(string.ascii_letters, "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ")


def phrase_list(phrases, folder, size):
    """Return `size` phrases: the corpus's mentions, then MeSH names, then random runs of the words of both."""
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
    """Time our maker against each peer's, and yield a table row for each peer."""
    measured = speeds(texts, {"ours": ours, **peers}, rounds)
    for place, peer in enumerate(peers):
        cells = [work, f"{measured['ours']:.1f} MB/s"] if place == 0 else ["", ""]
        yield [*cells, f"{peer} {measured[peer]:.3g} MB/s", f"{measured['ours'] / measured[peer]:.3g}"]


def afresh(extractor):
    """Return a maker of extractors that share the compiled pack but start with empty caches."""
    return lambda: ner_rules.Extractor(extractor.program)


def flashtext(phrases, case="exact"):
    """Return a maker of flashtext taggers."""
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
            "ahocorasick_rs": lambda finder=automaton, fold=fold: (
                lambda text: finder.find_matches_as_indexes(fold(text))
            ),
        }
        if (size, case) == (7_000, "exact"):
            peers["a bare scan, `str.split`,"] = lambda: str.split
        ours = afresh(ner_rules.load(gazetteers={"TERM": listed}, case=case))
        yield from rows(f"{size:,} phrases, case {case}", texts, ours, peers, rounds=5)


def script_rows(texts, phrases, folder):
    """Time short texts, Cyrillic and Chinese."""
    listed = phrase_list(phrases, folder, 7_000)
    work = {
        "one sentence a call": ([sentence for text in texts for sentence in re.split(r"(?<=\.) ", text)], listed),
        "the same texts in Cyrillic": tuple([text.translate(CYRILLIC) for text in part] for part in (texts, listed)),
    }
    if folder:
        sentences, rng = ner_rules.read(folder / corpora.CHINESE), random.Random(0)
        paragraphs = ["".join(sentence.text for sentence in rng.sample(sentences, 10)) for _ in range(1_600)]
        work["Chinese, 500 sentences shuffled"] = (
            paragraphs,
            sorted({span.text for sentence in sentences for span in sentence.spans}),
        )
    for name, (script_texts, script_phrases) in work.items():
        ours = afresh(ner_rules.load(gazetteers={"TERM": script_phrases}))
        yield from rows(name, script_texts, ours, {"flashtext": flashtext(script_phrases)})


def seen_rows(texts, phrases, folder):
    """Time the texts of the warm-up again, since a long run soon knows nearly every word."""
    listed, one_rule = phrase_list(phrases, folder, 7_000), ruler(ONE_RULE)
    for work, timed_texts, ours, peer, theirs in (
        ("7,000 phrases", texts, ner_rules.load(gazetteers={"TERM": listed}), "flashtext", flashtext(listed)),
        ("the `en` pack", prose(texts, folder), ner_rules.load("en"), "EntityRuler with one rule", one_rule),
    ):
        fast, slow = speeds(timed_texts, {"ours": afresh(ours), peer: theirs}, 5, timed=slice(0, None, 2)).values()
        yield [f"{work}, on text seen before", f"{fast:.1f} MB/s", f"{peer} {slow:.3g} MB/s", f"{fast / slow:.3g}"]


def prose(texts, folder):
    """Return general English from the corpora, or without them the given texts."""
    files = (corpora.EWT_TRAIN, corpora.EWT_DEV, corpora.WIKIGOLD)
    return [document.text for file in files for document in ner_rules.read(folder / file)] if folder else texts


def fuzzy_rows(texts, phrases, folder):
    listed = phrase_list(phrases, folder, 100_000)
    ours = afresh(ner_rules.load(gazetteers={"TERM": listed}, case="smart", match="fuzzy"))
    yield from rows("100,000 phrases, `--match fuzzy`", texts, ours, {"flashtext, exact,": flashtext(listed)})


def ruler(patterns):
    """Return a maker of spaCy pipelines with an EntityRuler that has these patterns."""

    def make():
        import spacy

        nlp = spacy.blank("en")
        nlp.add_pipe("entity_ruler").add_patterns([{"label": "X", "pattern": pattern} for pattern in patterns])
        return nlp

    return make


def token_rules(texts, count):
    """Yield rules as our patterns and as spaCy's: each is a word of the text with a word class or two beside it."""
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
            f"  - {{id: r{n}, label: X, pattern: '{pattern}'}}\n"
            for n, (pattern, _) in enumerate(token_rules(texts, count))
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
