"""Accuracy of grown gazetteers. The gold is used only to choose the seeds and to score."""

import random
from collections import Counter
from statistics import mean
from typing import NamedTuple

import numpy as np

import ner_rules
from eval import corpora
from ner_rules.discovery import METHODS
from ner_rules.discovery.growing import Grower, Seeds
from ner_rules.text.folding import caseless, one_line

DRAWS = 5
FREQUENT = 50  # a label's commonest names, among which its seeds are drawn
NAME_LABELS = ("PER", "ORG", "LOC")
NAME_NOUNS = {"PER": ["person", "president", "minister"], "LOC": ["city", "country"]}
ORG_NOUNS = {"ORG": ["company", "organization"]}
DISEASE_NOUNS = {"Disease": ["disease", "disorder"]}
LABEL_MAP = corpora.NCBI_CLASSES | corpora.CROSSNER_CLASSES
EWT_AND_WIKIGOLD = (corpora.EWT_TRAIN, corpora.EWT_DEV, corpora.WIKIGOLD)
TYPING_HEADER = ["Accuracy", "EWT and WikiGold", "The same without the raw text", "Re-DocRED", "CrossNER"]


class Task(NamedTuple):
    """A corpus, the number of seeds a label, nouns for each label, the kind of candidates, and the ranks to score."""

    files: tuple[str, ...]
    seeds: int
    classes: dict[str, list[str]]
    kind: str
    cuts: tuple[int, ...] = (100,)


TASKS = {
    "BC5CDR": Task(corpora.BC5CDR_ABSTRACTS, 10, {"Chemical": ["drug", "agent"], **DISEASE_NOUNS}, "terms", (100, 300)),
    "EWT and WikiGold": Task(EWT_AND_WIKIGOLD, 5, NAME_NOUNS, "names"),
    "NCBI Disease": Task(corpora.NCBI_ABSTRACTS, 10, DISEASE_NOUNS, "terms"),
    "Re-DocRED": Task((corpora.REDOCRED,), 5, NAME_NOUNS | ORG_NOUNS, "names"),
    "CrossNER": Task(corpora.CROSSNER, 5, NAME_NOUNS | ORG_NOUNS, "names"),  # choose no setting on this corpus
}


def documents(folder, files):
    return [document for file in files for document in ner_rules.read(folder / file)]


def label_of(gold_label):
    return LABEL_MAP.get(gold_label, gold_label)


def growers(gold, names, size):
    """Yield a Grower for each random draw of `size` seeds a label."""
    for draw in range(DRAWS):
        rng = random.Random(draw)
        seeds = {
            label: rng.sample([name for name, _ in counts.most_common(FREQUENT)], size)
            for label, counts in names.items()
        }
        yield Grower((document.text for document in gold), Seeds(seeds))


def named_by_gold(growth, names):
    """Label each cluster as a user would, with the label that most of its first ten members have in the gold."""
    groups = {group: [entry for entry in growth.entries if entry.label == group] for group in growth.labels}
    entries = [
        entry._replace(label=label)
        for members in groups.values()
        for label in names
        if sum(caseless(entry.phrase) in names[label] for entry in members[:10]) > 5
        for entry in members
    ]
    return sorted(entries, key=lambda entry: -entry.score)


def grown_phrases(entries, names, top):
    return {label: [entry.phrase for entry in entries if entry.label == label][:top] for label in names}


def recall(seeds, grown, gold, kind):
    """Return the recall of a tagger that has only the seeds and the grown phrases."""
    gazetteers = {label: phrases for label in grown if (phrases := [*seeds.get(label, ()), *grown[label]])}
    if not gazetteers:
        return 0
    tagger = ner_rules.load(gazetteers=gazetteers, case="smart" if kind == "terms" else "exact")
    return ner_rules.evaluate(gold, tagger, labels=list(grown), label_map=LABEL_MAP)["exact"].micro.recall


def precision_cell(draws, names, cut):
    """Write the precision of the first `cut` phrases of all the draws, and their mean number if it is less."""
    phrases = [phrase for grown in draws for phrase in grown[:cut]]
    if not phrases:
        return "none"
    precision, size = mean(caseless(phrase) in names for phrase in phrases), len(phrases) / len(draws)
    if round(size) == cut:
        return f"{precision:.2f}"
    return f"{precision:.2f} of {size:.1f}" if size < 1 else f"{precision:.2f} of {size:.0f}"


def method_rows(gold, task, methods):
    """Yield a row for each method, with its figures over the draws of seeds."""
    written = {label: Counter() for label in task.classes}
    for span in (span for document in gold for span in document.spans):
        if (label := label_of(span.label)) in written:
            written[label][one_line(span.text)] += 1
    names = {label: set(map(caseless, counts)) for label, counts in written.items()}
    top, results, seeds_alone = task.cuts[-1], {}, []
    for grower in growers(gold, written, task.seeds):
        seeds_alone.append(recall(grower.seeds.names, grown_phrases([], names, top), gold, task.kind))
        for method in methods:
            growth = grower.grow(method, top, {})
            entries = named_by_gold(growth, names) if method == "clusters" else growth.entries
            results.setdefault(f"`{method}`", []).append((grower.seeds.names, grown_phrases(entries, names, top)))
    from_nouns = Grower((document.text for document in gold), Seeds(classes=task.classes), task.kind)
    for method in ("patterns", "combined"):
        entries = from_nouns.grow(method, top, {}).entries
        results[f"`{method}`, from `--class` alone"] = [({}, grown_phrases(entries, names, top))]
    yield ["the seeds alone", *[""] * (len(names) * len(task.cuts)), f"{mean(seeds_alone):.2f}"]
    for name, draws in results.items():
        cells = [
            precision_cell([grown[label] for _, grown in draws], names[label], cut)
            for label in names
            for cut in task.cuts
        ]
        yield [name, *cells, f"{mean(recall(seeds, grown, gold, task.kind) for seeds, grown in draws):.2f}"]


def typing_accuracy(gold, raw):
    """Return each method's accuracy at labelling the given names, from Collins and Singer's seven seed rules alone.

    The `raw` texts give further unlabelled examples.
    """
    spans = {
        document.text: [span for span in document.spans if label_of(span.label) in NAME_LABELS] for document in gold
    }
    seeds = Seeds(rules=ner_rules.load("collins-singer"))
    grower = Grower([*spans, *raw], seeds, given=lambda text: spans.get(text, ()))
    problem, marks = grower.method_inputs({}), grower.index.marks["given"]
    truth = [label_of(marks.labels[label]) for label in marks.label]
    commonest = Counter(truth).most_common(1)[0][0]
    rows = list(map(grower.counts.at, marks.start, marks.end))
    results = {}
    for method in ("always the commonest label", "the seven rules alone", "cotrain", "coboost", "combined"):
        scores = 2 * problem.memberships(problem.known)
        if method == "always the commonest label":
            scores = np.zeros_like(scores)
        elif method in METHODS:
            scores = scores + grower.rank(method, problem).scores
        guesses = [
            problem.labels[scores[row].argmax()] if row >= 0 and scores[row].max() > 0 else commonest for row in rows
        ]
        results[method] = mean(guess == label for guess, label in zip(guesses, truth, strict=True))
    return results


def typing_rows(folder):
    """Yield each method's accuracy on Collins and Singer's task, in the order of `TYPING_HEADER`."""
    raw = [document.text for document in documents(folder, corpora.RAW_TEXT)]
    runs = [(EWT_AND_WIKIGOLD, raw), (EWT_AND_WIKIGOLD, []), ([corpora.REDOCRED], raw), (corpora.CROSSNER, raw)]
    columns = [typing_accuracy(documents(folder, files), unlabelled) for files, unlabelled in runs]
    for method in columns[0]:
        cells = [f"{column[method]:.3f}" for column in columns]
        yield [f"`{method}`" if method in METHODS else method, *cells]


def tables(folder, methods=METHODS):
    if not folder:
        return
    for name, task in TASKS.items():
        header = [name, *(f"{label}, first {cut}" for label in task.classes for cut in task.cuts), "Recall as a tagger"]
        yield header, method_rows(documents(folder, task.files), task, methods)
    yield TYPING_HEADER, typing_rows(folder)
