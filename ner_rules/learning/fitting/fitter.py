"""Fits a pack to any part of its gold, and lets the engine judge the result."""

from collections.abc import Sequence

import numpy as np

from ner_rules.document import Document
from ner_rules.engine.extractor import Extractor
from ner_rules.evaluation.settings import Settings
from ner_rules.learning.fitting.ballots import Recorder, f1_of
from ner_rules.learning.fitting.base_votes import with_base_votes
from ner_rules.learning.fitting.model import Model
from ner_rules.learning.fitting.weights import Weights
from ner_rules.packs.model import Rule

_PASSES = 2


class Fitter:
    """Holds the votes on the gold under the present weights, which all the folds of a cross-validation share.

    `extractor` runs the pack with the new `base_votes`, whose `present` weight is 0.
    """

    def __init__(
        self,
        extractor: Extractor,
        base_votes: Sequence[Rule],
        gold: Sequence[Document],
        settings: Settings,
        keeps_margins: bool,
    ) -> None:
        self.extractor = Extractor(with_base_votes(extractor.pack, base_votes)) if base_votes else extractor
        weights = Weights.of(self.extractor.pack)
        self.present = Weights({**weights.votes, **{rule.id: 0 for rule in base_votes}}, weights.margins)
        self.model = Model(self.extractor.pack, self.present, keeps_margins)
        self.recorder = Recorder(self.extractor, gold, settings)
        self.records = self.recorder.record(range(len(gold)), self.present)

    def fit(self, numbers: Sequence[int]) -> Weights:
        """Return the best weights for the documents with these numbers. They are the present weights if none is better.

        A decision changes what later rules and steps see, which the model cannot foresee. So the engine runs each
        result, and the next pass fits the votes of that run.
        """
        records = [self.records[number] for number in numbers]
        tried, scores = [self.present], [f1_of(records)]
        for _ in range(_PASSES):
            weights = self.model.fit(self.recorder.ballots(records))
            if weights in tried:
                break
            records = self.recorder.record(numbers, weights)
            tried.append(weights)
            scores.append(f1_of(records))
        return tried[int(np.argmax(scores))]
