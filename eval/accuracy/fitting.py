"""What `fit -r en` gains from a few tweets, on the tweets that it has not seen."""

import random
import tempfile
from statistics import mean

import ner_rules
from eval import corpora
from eval.accuracy import name_corpora


def draws(tweets, size, seeds, **options):
    """Yield for each seed the scores before and after fitting to `size` random tweets, on the rest."""
    for seed in range(seeds):
        shuffled = random.Random(seed).sample(tweets, len(tweets))
        with tempfile.TemporaryDirectory() as scratch:
            result = ner_rules.fit(shuffled[:size], scratch, "en", dev=shuffled[size:], labels="PER,ORG,LOC", **options)
        yield [report["exact"].micro for report in result.scores.reports.values()]


def row(title, tweets, size, seeds, **options):
    before, after = zip(*draws(tweets, size, seeds, **options), strict=True)
    gains = [new.f1 - old.f1 for old, new in zip(before, after, strict=True)]
    means = [
        f"{mean(getattr(score, figure) for score in scores):.3f}"
        for scores in (before, after)
        for figure in ("precision", "recall", "f1")
    ]
    return [title, str(seeds), *means, f"{mean(gains):+.3f}", f"{min(gains):+.3f} to {max(gains):+.3f}"]


def rows(folder):
    btc = name_corpora.read(folder)["BTC"].held_out  # the weights of `en` were fitted to the other half
    yield row("200 tweets of BTC", btc, 200, 10)
    yield row("the same, `--no-base-votes`", btc, 200, 10, base_votes=False)
    yield row("1,000 tweets of BTC", btc, 1000, 3)
    wnut = list(ner_rules.read(folder / corpora.WNUT_DEV))
    yield row("200 posts of WNUT-17 dev", wnut, 200, 10, label_map=name_corpora.WNUT_LABELS)


def tables(folder):
    if folder:
        yield ["`fit -r en` on", "Draws", "P before", "R", "F1", "P after", "R", "F1", "Gain", "Range"], rows(folder)
