"""Speed of scoring. The data is generated, and each side's exact F1 is shown."""

import random
import tempfile
from pathlib import Path

import ner_rules
from eval.speed.timing import race

LABELS = ["PER", "ORG", "LOC", "MISC"]


def row(name, peer, ours, theirs, rounds):
    """Race two functions that each return an F1, and return the table row."""
    scores = []
    times = race(lambda: scores.append(ours()), lambda: scores.append(theirs()), rounds)
    cells = [f"{time:.2f} s, F1 {score:.3f}" for time, score in zip(times, scores, strict=False)]
    return [name, cells[0], f"{peer} {cells[1]}", f"{times[1] / times[0]:.1f}"]


def tagged_files(folder, spans):
    """Write gold and predicted CoNLL files. A sentence has 4 entities in about 20 tokens; 1 in 5 is mispredicted."""
    rng = random.Random(0)
    words = [f"w{number}" for number in range(20_000)]
    gold, predicted = [], []
    for number in range(spans):
        label, length, gap = rng.choice(LABELS), rng.choice([1, 1, 2, 2, 3]), rng.randint(1, 5)
        gold_tags = [f"B-{label}", *[f"I-{label}"] * (length - 1), *["O"] * gap]
        predicted_tags = gold_tags if rng.random() < 0.8 else [f"B-{rng.choice(LABELS)}", *["O"] * (length + gap - 1)]
        tokens = rng.choices(words, k=len(gold_tags))
        for lines, tags in ((gold, gold_tags), (predicted, predicted_tags)):
            lines += [f"{token}\t{tag}\n" for token, tag in zip(tokens, tags, strict=True)]
            if number % 4 == 3:
                lines.append("\n")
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
