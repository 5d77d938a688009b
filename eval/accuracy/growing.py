"""Accuracy of grown gazetteers. The gold is used only to choose the seeds and to score."""

import random
from collections import Counter
from statistics import mean

import numpy as np

import ner_rules
from eval import corpora
from ner_rules.discovery import METHODS
from ner_rules.discovery.growing import Grower, Seeds
from ner_rules.text.folding import caseless, one_line

DRAWS = 5
FREQUENT = 50  # a label's commonest names, among which its seeds are drawn
TASKS = {
    "BC5CDR": (corpora.BC5CDR_ABSTRACTS, 10, {"Chemical": ["drug", "agent"], "Disease": ["disease", "disorder"]}),
    "EWT and WikiGold": (
        (corpora.EWT_TRAIN, corpora.EWT_DEV, corpora.WIKIGOLD),
        5,
        {"PER": ["person", "president", "minister"], "LOC": ["city", "country"]},
    ),
}


def documents(folder, task):
    return [document for file in TASKS[task][0] for document in ner_rules.read(folder / file)]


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


def figures(entries, seeds, gold, names, cuts):
    """Yield each label's precision at each cut, where an empty place counts as wrong; then the recall."""
    grown = {label: [entry.phrase for entry in entries if entry.label == label][: cuts[-1]] for label in names}
    for label, phrases in grown.items():
        yield from (sum(caseless(phrase) in names[label] for phrase in phrases[:cut]) / cut for cut in cuts)
    gazetteers = {label: phrases for label in names if (phrases := [*seeds.get(label, ()), *grown[label]])}
    if not gazetteers:
        yield 0
        return
    tagger = ner_rules.load(gazetteers=gazetteers, case="smart" if len(cuts) > 1 else "exact")
    yield ner_rules.evaluate(gold, tagger, labels=names)["exact"].micro.recall


def method_rows(gold, task, cuts, methods):
    """Yield a row for each method, with its figures averaged over the draws of seeds."""
    _, size, classes = TASKS[task]
    spans = [span for document in gold for span in document.spans]
    written = {label: Counter(one_line(span.text) for span in spans if span.label == label) for label in classes}
    names = {label: set(map(caseless, counts)) for label, counts in written.items()}
    results = {}
    for grower in growers(gold, written, size):
        seeds = grower.seeds.names
        results.setdefault("the seeds alone", []).append(list(figures([], seeds, gold, names, cuts)))
        for method in methods:
            growth = grower.grow(method, cuts[-1], {})
            entries = named_by_gold(growth, names) if method == "clusters" else growth.entries
            results.setdefault(f"`{method}`", []).append(list(figures(entries, seeds, gold, names, cuts)))
    from_nouns = Grower(
        (document.text for document in gold), Seeds(classes=classes), "terms" if task == "BC5CDR" else "names"
    )
    for method in ("patterns", "combined"):
        entries = from_nouns.grow(method, cuts[-1], {}).entries
        results[f"`{method}`, from `--class` alone"] = [list(figures(entries, {}, gold, names, cuts))]
    for name, draws in results.items():
        cells = [f"{mean(column):.2f}" for column in zip(*draws, strict=True)]
        if name == "the seeds alone":  # nothing was grown, so there is only a recall
            cells[:-1] = [""] * (len(cells) - 1)
        yield [name, *cells]


def typing_rows(gold):
    """Yield each method's accuracy on Collins and Singer's task: to label given names from seven seed rules alone."""
    spans = {
        document.text: [span for span in document.spans if span.label in ("PER", "ORG", "LOC")] for document in gold
    }
    grower = Grower(list(spans), Seeds(rules=ner_rules.load("collins-singer")), given=spans.__getitem__)
    problem, marks = grower.method_inputs({}), grower.index.marks["given"]
    truth = [marks.labels[label] for label in marks.label]
    commonest = Counter(truth).most_common(1)[0][0]
    rows = list(map(grower.counts.at, marks.start, marks.end))
    for method in ("always the commonest label", "the seven rules alone", "cotrain", "coboost", "combined"):
        scores = 2 * problem.memberships(problem.known)
        if method == "always the commonest label":
            scores = np.zeros_like(scores)
        elif method in METHODS:
            scores = scores + grower.rank(method, problem).scores
        guesses = [
            problem.labels[scores[row].argmax()] if row >= 0 and scores[row].max() > 0 else commonest for row in rows
        ]
        accuracy = mean(guess == label for guess, label in zip(guesses, truth, strict=True))
        yield [f"`{method}`" if method in METHODS else method, f"{accuracy:.3f}"]


def tables(folder, methods=METHODS):
    if not folder:
        return
    for task, cuts in zip(TASKS, ((100, 300), (100,)), strict=True):
        gold = documents(folder, task)
        header = [task, *(f"{label}, first {cut}" for label in TASKS[task][2] for cut in cuts), "Recall as a tagger"]
        yield header, method_rows(gold, task, cuts, methods)
    yield ["Typing the given names of EWT and WikiGold", "Accuracy"], typing_rows(gold)
