"""A simulated labeller, who gives each passage its real gold: how often the intervals hold, and the work it takes."""

from collections import Counter

import ner_rules
from eval import corpora
from ner_rules import Document
from ner_rules.annotation.estimate import Counts, precision_and_recall
from ner_rules.annotation.gold_edits import triples
from ner_rules.annotation.hints import PackHints, beside, repeats, tokens_of
from ner_rules.annotation.passages import cut, draw

SEEDS = 2_000
SEEDS_FOR_WORK = 20
PASSAGES = 50


def settings(folder):
    """Yield a name, gold, an extractor and the labels to score."""
    abstracts = ner_rules.read(folder / corpora.BC5CDR_ABSTRACTS[1])
    names = ner_rules.load(gazetteers=[folder / corpora.AUTONER_DICTIONARY], case="smart")
    yield "BC5CDR dev, AutoNER's list", abstracts, names, {"Chemical", "Disease"}
    yield "WikiGold, `en`", ner_rules.read(folder / corpora.WIKIGOLD), ner_rules.load("en"), {"PER", "ORG", "LOC"}


def gold_by_passage(documents, labels):
    """Return the spans that lie in each passage, by its text."""
    gold = {}
    for document in documents:
        for passage, offset in cut(document):
            spans = ((start - offset, end - offset, label) for start, end, label in triples(document.spans))
            gold[passage.text] = {
                span for span in spans if span[0] >= 0 and span[1] <= len(passage.text) and span[2] in labels
            }
    return gold


def edits(shown, wanted):
    """Count the edits that turn some spans into others: additions, deletions, new labels and moved boundaries."""
    wrong, count = set(shown - wanted), 0
    for start, end, label in sorted(wanted - shown):
        replaced = {span for span in wrong if span[0] < end and start < span[1]}
        wrong -= replaced
        # Selecting over one span moves it; its label is a second edit, unless only that is wrong.
        needs_both = len(replaced) == 1 and all(span[:2] != (start, end) and span[2] != label for span in replaced)
        count += 2 if needs_both else 1
    return count + len(wrong)


def tables(folder):
    if not folder:
        return
    coverage, work = [], []
    for name, documents, extractor, labels in settings(folder):
        gold = gold_by_passage(documents, labels)
        pack, contexts = PackHints(extractor), draw(documents, len(gold), 0).contexts
        found = {text: triples(pack.entities(text, contexts[text])) for text in gold}
        predicted = {text: {span for span in found[text] if span[2] in labels} for text in gold}
        counts = {
            text: Counts(len(gold[text] & found), len(found), len(gold[text])) for text, found in predicted.items()
        }
        whole = ner_rules.evaluate(documents, extractor, labels=sorted(labels))["exact"].micro
        passages = [Document(text) for text in gold]
        samples = [[passage.text for passage in draw(passages, PASSAGES, seed).passages] for seed in range(SEEDS)]
        estimates = [precision_and_recall([counts[text] for text in sample], len(gold)) for sample in samples]
        row = [name, f"{len(gold):,}"]
        for truth, figures in zip((whole.precision, whole.recall), zip(*estimates, strict=True), strict=True):
            held = sum(figure.low <= truth <= figure.high for figure in figures) / SEEDS
            margin = sum(figure.high - figure.low for figure in figures) / SEEDS / 2
            row += [f"{truth:.3f} ± {margin:.3f}", f"{held:.1%}"]
        coverage.append(row)
        work.append([name, *work_for(samples[:SEEDS_FOR_WORK], gold, predicted, pack)])
    yield [f"{PASSAGES} passages of", "Passages", "Precision", "Interval holds", "Recall", "Interval holds"], coverage
    yield (
        [f"{PASSAGES} passages of", "Actions, pre-filled", "Blind", "Misses with a hint", "Hints that touch a miss"],
        work,
    )


def work_for(samples, gold, predicted, pack_hints):
    """Return the mean actions for a sample, counting one to finish each passage, and how good the hints are."""
    total = Counter()
    for sample in samples:
        names = {}
        for text in sample:
            wanted, shown, tokens = gold[text], predicted[text], tokens_of(text)
            total["pre-filled"] += edits(shown, wanted) + 1
            total["blind"] += len(wanted) + 1
            known = names | {text[start:end]: label for start, end, label in shown}
            hints = beside([*repeats(text, tokens, known), *pack_hints.of(text, tokens)], (span[:2] for span in shown))
            misses = [span for span in wanted if not any(overlap(span, other) for other in shown)]
            total["misses"] += len(misses)
            total["hinted"] += sum(any(overlap(miss, hint) for hint in hints) for miss in misses)
            total["hints"] += len(hints)
            total["useful"] += sum(any(overlap(miss, hint) for miss in misses) for hint in hints)
            names |= {text[start:end]: label for start, end, label in wanted}
    actions = [f"{total[mode] / len(samples):.0f}" for mode in ("pre-filled", "blind")]
    return [*actions, f"{total['hinted'] / total['misses']:.0%}", f"{total['useful'] / total['hints']:.0%}"]


def overlap(first, second):
    return first[0] < second[1] and second[0] < first[1]
