"""The rows of speed.py that are about scoring. Their data is generated, and each side's exact F1 is shown."""

import random
import tempfile
from pathlib import Path

import ner_rules
from timing import race

LABELS = ["PER", "ORG", "LOC", "MISC"]


def row(name, peer, ours, theirs, rounds):
    scores = []
    times = race(lambda: scores.append(ours()), lambda: scores.append(theirs()), rounds)
    cells = [f"{time:.2f} s, F1 {score:.3f}" for time, score in zip(times, scores, strict=False)]
    return [name, cells[0], f"{peer} {cells[1]}", f"{times[1] / times[0]:.1f}"]


def tagged_files(folder, spans):
    """Sentences of four entities and about twenty tokens; one prediction in five is wrong."""
    rng = random.Random(0)
    words = [f"w{number}" for number in range(20_000)]
    gold, predicted = [], []
    for number in range(spans):
        label, length, gap = rng.choice(LABELS), rng.choice([1, 1, 2, 2, 3]), rng.randint(1, 5)
        ours = [f"B-{label}", *[f"I-{label}"] * (length - 1), *["O"] * gap]
        theirs = ours if rng.random() < 0.8 else [f"B-{rng.choice(LABELS)}", *["O"] * (length + gap - 1)]
        tokens = rng.choices(words, k=len(ours))
        for lines, tags in ((gold, ours), (predicted, theirs)):
            lines += [f"{token}\t{tag}\n" for token, tag in zip(tokens, tags, strict=True)] + ["\n"] * (number % 4 == 3)
    paths = folder / "gold.conll", folder / "predicted.conll"
    for path, lines in zip(paths, (gold, predicted), strict=True):
        path.write_text("".join(lines))
    return paths


def seqeval_rows(*_):
    from seqeval.metrics import classification_report

    def tags(path):
        blocks = path.read_text().strip().split("\n\n")
        return [[line.rpartition("\t")[2] for line in block.split("\n")] for block in blocks]

    with tempfile.TemporaryDirectory() as folder:
        paths = tagged_files(Path(folder), 1_000_000)
        yield row(
            "a million spans from two CoNLL files, reading included",
            "seqeval's `classification_report`",
            lambda: ner_rules.evaluate(*map(ner_rules.read, paths), criteria="exact")["exact"].micro.f1,
            lambda: classification_report(*map(tags, paths), output_dict=True)["micro avg"]["f1-score"],
            rounds=2,
        )


def nervaluate_rows(*_):
    from nervaluate import Evaluator

    # Each span overlaps several on the other side, in one unbroken chain.
    rng = random.Random(0)
    gold = [(10 * number, 10 * number + rng.randint(15, 40), rng.choice(LABELS)) for number in range(20_000)]
    predicted = [(start + rng.choice([0, 3]), end, label) for start, end, label in gold]
    text = "x" * 200_050

    def ours(criteria):
        sides = ([ner_rules.Document(text, [ner_rules.Span(*span) for span in spans])] for spans in (gold, predicted))
        return ner_rules.evaluate(*sides, criteria=criteria)["exact"].micro.f1

    def theirs():
        sides = ([[{"start": s, "end": e - 1, "label": label} for s, e, label in spans]] for spans in (gold, predicted))
        return Evaluator(*sides, tags=LABELS, loader="dict").evaluate()["overall"]["strict"].f1

    name = "20,000 overlapping spans in one document, nervaluate's four criteria"
    yield row(name, "nervaluate", lambda: ours("exact,exact-untyped,overlap,partial"), theirs, rounds=1)
