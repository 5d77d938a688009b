"""Accuracy and speed of the `en` pack on people, organisations and places, beside spaCy's large model and BERT."""

import time

import ner_rules
from eval import corpora
from eval.accuracy import name_corpora, name_peers
from eval.accuracy.name_corpora import NAMES, WNUT_LABELS


def report(gold, system):
    return ner_rules.evaluate(gold, system, labels=NAMES, label_map=WNUT_LABELS)["exact"]


def gold_sets(folder):
    sets = {"own gold (model-labelled)": ner_rules.read(corpora.GOLD / "general.txt")}
    if folder:
        sets |= {name: parts.held_out for name, parts in name_corpora.read(folder).items()}
        sets["SEC filings"] = ner_rules.read(folder / corpora.SEC_FILINGS)
        sets["WNUT-17 dev"] = ner_rules.read(folder / corpora.WNUT_DEV)
    return sets


def rows(folder):
    """Yield a row for each corpus, and then each tagger's speed on them all, in CPU time."""
    english, sure = ner_rules.load("en"), ner_rules.load("en", until="sure")
    taggers = {
        "en": lambda texts: [ner_rules.Document(text, english(text)) for text in texts],
        "spaCy": name_peers.spacy_model("en_core_web_lg"),
        "BERT": name_peers.bert(),
    }
    seconds, size = dict.fromkeys(taggers, 0.0), 0
    for name, gold in gold_sets(folder).items():
        texts, reports = [document.text for document in gold], {}
        size += sum(map(len, texts))
        for system, tag in taggers.items():
            if tag:
                started = time.process_time()
                predicted = tag(texts)
                seconds[system] += time.process_time() - started
                reports[system] = report(gold, predicted)
        ours = reports["en"]
        peers = [f"{reports[system].micro.f1:.3f}" if system in reports else "" for system in ("spaCy", "BERT")]
        cautious = corpora.figures(report(gold, sure).micro)[:2]
        yield [
            name,
            f"{ours.micro.gold:,}",
            *corpora.figures(ours.micro),
            f"{ours.labels['ORG'].f1:.3f}",
            *cautious,
            *peers,
        ]
    speeds = [f"{size / 1000 / spent:,.1f}" if spent else "" for spent in seconds.values()]
    yield ["thousand characters a second", "", "", "", speeds[0], "", "", "", *speeds[1:]]


def tables(folder):
    header = ["PER, ORG and LOC in", "Gold", "P", "R", "F1", "ORG F1", "`sure` P", "R", "en_core_web_lg F1", "BERT F1"]
    yield header, rows(folder)
