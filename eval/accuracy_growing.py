"""The tables of accuracy.py that are about growing gazetteers. The gold chooses the seeds and scores, and no more."""

import random
from collections import Counter
from statistics import mean

import corpora
import ner_rules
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
    return [one for file in TASKS[task][0] for one in ner_rules.read(folder / file)]


def growers(gold, names, size):
    for draw in range(DRAWS):
        rng = random.Random(draw)
        seeds = {
            label: rng.sample([name for name, _ in own.most_common(FREQUENT)], size) for label, own in names.items()
        }
        yield Grower((one.text for one in gold), Seeds(seeds))


def named_by_gold(growth, names):
    """Do as a user of `clusters` would: give each group the label that most of its first ten members have."""
    groups = {group: [entry for entry in growth.entries if entry.label == group] for group in growth.labels}
    entries = [
        entry._replace(label=label)
        for own in groups.values()
        for label in names
        if sum(caseless(entry.phrase) in names[label] for entry in own[:10]) > 5
        for entry in own
    ]
    return sorted(entries, key=lambda entry: -entry.score)


def figures(entries, seeds, gold, names, cuts):
    """Yield each label's precision at each cut, where an empty place counts as wrong; then the recall."""
    lists = {label: [entry.phrase for entry in entries if entry.label == label][: cuts[-1]] for label in names}
    for label, own in lists.items():
        yield from (sum(caseless(phrase) in names[label] for phrase in own[:cut]) / cut for cut in cuts)
    lists = {label: own for label in names if (own := [*seeds.get(label, ()), *lists[label]])}
    tagger = ner_rules.load(gazetteers=lists, case="smart" if len(cuts) > 1 else "exact") if lists else None
    yield ner_rules.evaluate(gold, tagger, labels=names)["exact"].micro.recall if tagger else 0


def method_rows(gold, task, cuts, methods):
    _, size, classes = TASKS[task]
    spans = [span for one in gold for span in one.spans]
    written = {label: Counter(one_line(span.text) for span in spans if span.label == label) for label in classes}
    names = {label: set(map(caseless, own)) for label, own in written.items()}
    results = {}
    for grower in growers(gold, written, size):
        seeds = grower.seeds.names
        results.setdefault("the seeds alone", []).append(list(figures([], seeds, gold, names, cuts)))
        for method in methods:
            growth = grower.grow(method, cuts[-1], {})
            entries = named_by_gold(growth, names) if method == "clusters" else growth.entries
            results.setdefault(f"`{method}`", []).append(list(figures(entries, seeds, gold, names, cuts)))
    from_nouns = Grower((one.text for one in gold), Seeds(classes=classes), "terms" if task == "BC5CDR" else "names")
    for method in ("patterns", "combined"):
        entries = from_nouns.grow(method, cuts[-1], {}).entries
        results[f"`{method}`, from `--class` alone"] = [list(figures(entries, {}, gold, names, cuts))]
    for name, draws in results.items():
        cells = [f"{mean(column):.2f}" for column in zip(*draws, strict=True)]
        yield [name, *([""] * (len(cells) - 1) if name == "the seeds alone" else cells[:-1]), cells[-1]]


def typing_rows(gold):
    """Collins and Singer's task: the names are given, and the seven rules are all that is known of their labels."""
    spans = {one.text: [span for span in one.spans if span.label in ("PER", "ORG", "LOC")] for one in gold}
    grower = Grower(list(spans), Seeds(rules=ner_rules.load("collins-singer")), given=spans.__getitem__)
    problem, marks = grower.method_inputs({}), grower.index.marks["given"]
    truth = [marks.labels[label] for label in marks.label]
    commonest = Counter(truth).most_common(1)[0][0]
    rows = list(map(grower.counts.at, marks.start, marks.end))
    for method in ("always the commonest label", "the seven rules alone", "cotrain", "coboost", "combined"):
        scores = problem.memberships(problem.known) * (" rules " in method or method in METHODS)
        scores = 2 * scores + (grower.rank(method, problem).scores if method in METHODS else 0)
        guesses = [
            problem.labels[scores[row].argmax()] if row >= 0 and scores[row].max() > 0 else commonest for row in rows
        ]
        accuracy = mean(guess == label for guess, label in zip(guesses, truth, strict=True))
        yield [f"`{method}`" if method in METHODS else method, f"{accuracy:.3f}"]


def tables(folder, methods=METHODS):
    for task, cuts in zip(TASKS, ((100, 300), (100,)), strict=True) if folder else ():
        gold = documents(folder, task)
        header = [task, *(f"{label}, first {cut}" for label in TASKS[task][2] for cut in cuts), "Recall as a tagger"]
        yield header, method_rows(gold, task, cuts, methods)
    if folder:
        yield ["Typing the given names of EWT and WikiGold", "Accuracy"], typing_rows(gold)
