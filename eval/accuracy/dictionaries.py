"""Accuracy of loose matching and of the `biomedical` pack."""

import random
import string
from dataclasses import replace

import ner_rules
from eval import corpora
from ner_rules import Span

KINDS = ["stem", "fuzzy", "reorder", "abbreviations"]


def with_typos(gold, seed=0):
    """Insert, delete, replace or swap one letter in every fifth mention."""
    rng, count, documents = random.Random(seed), 0, []
    for document in gold:
        letters = list(document.text)  # an edit changes what one place holds, so the offsets can be summed afterwards
        for span in document.spans:
            count += 1
            places = [at for at in range(span.start, span.end - 1) if document.text[at : at + 2].isalpha()]
            if count % 5 == 0 and places:
                at, other = rng.choice(places), rng.choice(string.ascii_lowercase)
                first, second = letters[at : at + 2]
                letters[at : at + 2] = rng.choice(
                    [(first + other, second), (first, ""), (first, other), (second, first)]
                )
        offsets = [0]
        for held in letters:
            offsets.append(offsets[-1] + len(held))
        spans = [Span(offsets[span.start], offsets[span.end], span.label) for span in document.spans]
        documents.append(replace(document, text="".join(letters), spans=spans))
    return documents


def tables(folder):
    if not folder:
        return
    cdr, ncbi = (ner_rules.read(folder / file) for file in (corpora.BC5CDR_ABSTRACTS[1], corpora.NCBI_DEV_ABSTRACTS))
    autoner, mesh = folder / corpora.AUTONER_DICTIONARY, {"Disease": folder / corpora.MESH}

    def score(gold, gazetteers, match=(), pack=None):
        extractor = ner_rules.load(pack, gazetteers=gazetteers, case="smart", match=match)
        labels = ["Disease"] if gold is ncbi else ["Chemical", "Disease"]
        return ner_rules.evaluate(gold, extractor, labels=labels, label_map=corpora.NCBI_CLASSES)["exact"].micro

    def row(name, match, pack=None, with_gazetteers=True):
        pairs = ((cdr, autoner), (ncbi, mesh))
        return [
            name,
            *(
                cell
                for gold, gazetteers in pairs
                for cell in corpora.figures(score(gold, gazetteers if with_gazetteers else None, match, pack))
            ),
        ]

    rows = [row("the list alone", ()), *(row(f"`--match {kind}`", kind) for kind in ["stem=english", *KINDS])]
    rows += [row("all four", KINDS), row("all four, `-r biomedical`", KINDS, "biomedical")]
    rows += [row("`-r biomedical` with no list", (), "biomedical", with_gazetteers=False)]
    yield ["With `--case smart`", "BC5CDR dev P", "R", "F1", "NCBI dev P", "R", "F1"], rows

    typed = with_typos(cdr)
    clean, plain, fuzzy = score(cdr, autoner), score(typed, autoner), score(typed, autoner, "fuzzy")
    regained = f"{(fuzzy.recall - plain.recall) / (clean.recall - plain.recall):.0%}"
    rows = [["exact", *corpora.figures(plain), ""], ["`--match fuzzy`", *corpora.figures(fuzzy), regained]]
    yield ["BC5CDR dev, a typo in every fifth mention", "P", "R", "F1", "Lost recall regained"], rows
