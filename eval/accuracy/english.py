"""Accuracy of the `en` pack on everyday documents, dates and amounts, and wrapped text."""

import re
from bisect import bisect

import ner_rules
from eval import corpora
from eval.accuracy.name_corpora import NAMES, WNUT_LABELS
from eval.accuracy.name_peers import spacy_model
from ner_rules import Document, Span

OTHERS = ["DATE", "TIME", "MONEY", "PERCENT", "QUANTITY", "PHONE", "EMAIL", "URL", "IBAN"]


def score(gold, system, labels):
    return ner_rules.evaluate(gold, system, labels=labels, label_map=WNUT_LABELS)["exact"].micro


def peer_f1(gold, peer, labels):
    return f"{score(gold, peer([document.text for document in gold]), labels).f1:.3f}" if peer else ""


def hard_wrapped(gold, width, keeps_paragraphs):
    """Return the gold with some spaces turned into line breaks. These corpora have a blank line after each sentence."""

    def wrapped(document):
        text, spans = document.text, document.spans
        if not keeps_paragraphs:
            cuts = [found.start() for found in re.finditer("\n\n", text)]
            spans = [
                Span(span.start - bisect(cuts, span.start), span.end - bisect(cuts, span.end - 1), span.label)
                for span in spans
            ]
            text = text.replace("\n\n", " ")
        if width:
            text = re.sub(rf"(?m)(?=.{{{width + 1}}})(.{{1,{width}}}|\S+) ", "\\1\n", text)
        return Document(text, [Span(span.start, span.end, span.label) for span in spans])

    return list(map(wrapped, gold))


def wrapping_table(folder, english):
    rows = []
    for name, file in {
        "WikiGold": corpora.WIKIGOLD,
        "Re-DocRED dev": corpora.REDOCRED,
        "EWT dev": corpora.EWT_DEV,
    }.items():
        gold = ner_rules.read(folder / file)
        for unit, keeps_paragraphs in {"sentence": True, "document": False}.items():
            scores = [
                score(hard_wrapped(gold, width, keeps_paragraphs), english, NAMES).f1 for width in (0, 40, 72, 100)
            ]
            rows.append([f"{name}, a paragraph a {unit}", *(f"{f1:.3f}" for f1 in scores)])
    return ["F1 on PER, ORG and LOC", "As it is", "Wrapped at 40", "72", "100"], rows


def tables(folder):
    english, peer = ner_rules.load("en"), spacy_model("en_core_web_sm")
    everyday = ner_rules.read(corpora.GOLD / "everyday.sgml")
    rows = []
    for name, labels in {"PER, ORG and LOC": NAMES, "dates, amounts and identifiers": OTHERS}.items():
        whole = score(everyday, english, labels)
        as_spaces = score(everyday, ner_rules.load("en", line_breaks="wrap"), labels)
        rows.append([name, f"{whole.gold:,}", *corpora.figures(whole), f"{as_spaces.f1:.3f}"])
    yield ["Everyday documents (model-labelled)", "Gold", "P", "R", "F1", "F1 with `line_breaks: wrap`"], rows

    if folder:
        yield amounts_table(folder, english, peer)
        yield wrapping_table(folder, english)


def amounts_table(folder, english, peer):
    rows = []
    for name, labels in {"wikiwars": "DATE,TIME", "money": "MONEY", "datetime": "DATE,TIME"}.items():
        gold = ner_rules.read(folder / f"numeric/{name}.jsonl")
        whole, held_out = score(gold, english, labels), score(gold[1::2], english, labels)
        cells = [*corpora.figures(whole), f"{held_out.f1:.3f}", peer_f1(gold, peer, labels)]
        rows.append([f"{name}, {labels}", f"{whole.gold:,}", *cells])
    return ["Dates and amounts in", "Gold", "P", "R", "F1", "F1, the half held out", "en_core_web_sm F1"], rows
