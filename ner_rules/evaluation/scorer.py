"""Holds the gold and the predictions as arrays, and computes the parts of a Report from them."""

from functools import cached_property
from itertools import accumulate

import numpy as np

from ner_rules.document import Corpus, Document
from ner_rules.errors import warn
from ner_rules.evaluation import samples, significance
from ner_rules.evaluation.matching.assignment import TooManyOverlaps
from ner_rules.evaluation.matching.concepts import with_wrong_ids_marked
from ner_rules.evaluation.matching.document_pairs import predictions_for
from ner_rules.evaluation.matching.error_classes import Classified, classify
from ner_rules.evaluation.matching.span_table import Sides
from ner_rules.evaluation.matching.tally import AceTally, Tally
from ner_rules.evaluation.scores import AceValue, Interval, Score, Scores
from ner_rules.evaluation.settings import Settings
from ner_rules.text.folding import fold


class Scorer:
    """Aligns predictions with the gold, and scores them on demand. `train` tells seen names from unseen names."""

    def __init__(self, gold: Corpus, predicted: Corpus, settings: Settings, train: Corpus | None = None) -> None:
        self.gold = gold
        self.predicted = predicted
        self.settings = settings
        self.train = train
        self._predictions = predictions = predictions_for(gold, predicted)
        self.sides = Sides(gold, with_wrong_ids_marked(gold, predictions) if settings.ids else predictions, settings)
        self._tallies: dict[str, Tally | AceTally] = {}

    def tally(self, name: str) -> Tally | AceTally:
        """Return the credit under a criterion, which is computed once."""
        if name not in self._tallies:
            (name,) = Settings.of([name]).criteria
            self._tallies[name] = AceTally(self.sides, self.settings.ace) if name == "ace" else Tally(name, self.sides)
        return self._tallies[name]

    @cached_property
    def classified(self) -> Classified:
        return classify(self.sides)

    @cached_property
    def can_classify(self) -> bool:
        """Whether the error classes can be computed. If not, this only warns, since the scores do not need them."""
        try:
            return self.classified is not None
        except TooManyOverlaps as error:
            warn(f"error classes are left out: {error}")
            return False

    def intervals(self, criterion: str, seed: int) -> dict[str, Interval]:
        ratios = self.tally(criterion).ratios()
        return {figure: significance.interval(*ratio, seed) for figure, ratio in ratios.items()}

    def of_sample(self, sample: str) -> "Scorer":
        """Return a scorer of only the documents in a sample, such as `samples.HELD_OUT`."""
        pairs = zip(self.gold, self._predictions, strict=True)
        predicted = [Document(gold.text, spans) for gold, spans in pairs if samples.sample_of(gold) == sample]
        gold = samples.in_samples(self.gold, [sample])
        return Scorer(gold, samples.with_documents(self.predicted, predicted), self.settings, self.train)

    def by_part(self) -> list[tuple[str, dict[str, Scores | AceValue]]]:
        """Return the micro scores of each gold file, or nothing if there is a single file."""
        parts = self.gold.parts
        if len(parts) < 2:
            return []
        ends = accumulate(size for _, size in parts)
        return [
            (part, {name: self.tally(name).within(slice(end - size, end)) for name in self.settings.criteria})
            for (part, size), end in zip(parts, ends, strict=True)
        ]

    def recall_by_novelty(self) -> dict[str, dict[str, Score]]:
        if self.train is None:
            return {}
        known = {
            _name(document.text[span.start : span.end])
            for document in self.train
            for span in document.spans
            if self.settings.relabel(span.label)
        }
        golds = self.sides.gold_at(np.arange(len(self.sides.gold)))
        seen = np.array([span is not None and _name(span.text) in known for span in golds], bool)
        tallies = {name: self.tally(name) for name in self.settings.criteria if name != "token"}
        return {
            name: {"seen": tally.recall_of(seen), "unseen": tally.recall_of(~seen)}
            for name, tally in tallies.items()
            if isinstance(tally, Tally)
        }


def _name(mention: str) -> str:
    """Normalise a mention for comparison. Spacing is removed, since pre-tokenised text has lost it."""
    return "".join(fold(mention).split())
