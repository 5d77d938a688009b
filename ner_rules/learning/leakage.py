"""Cross-validates a gazetteer that was built from the gold, by hiding from each fold the entries that only it gave.

Such a gazetteer leaks the answers: it has no false negatives on that gold, however it does on new text.
"""

from collections import defaultdict
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from ner_rules.document import Document
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.packs.model import Pack
from ner_rules.text.folding import one_line

FOLDS = 5
_FEWEST_NAMES = 50
_SHARE = 0.8  # of the gold's names that are entries, and of the entries that are the gold's names


class Folds:
    """Splits the gold into folds, and records the folds in which each name is annotated."""

    def __init__(self, gold: Sequence[Document]) -> None:
        self.size = len(gold)
        self.of_name: defaultdict[str, set[int]] = defaultdict(set)
        for number, document in enumerate(gold):
            for span in document.spans:
                self.of_name[one_line(document.text[span.start : span.end])].add(self.of(number))
        self._hidden: WeakKeyDictionary[Tracer, list[set[int]]] = WeakKeyDictionary()

    def of(self, document: int) -> int:
        """Return a document's fold. Neighbours share a fold, since they may be sentences of the same text."""
        return document * FOLDS // self.size

    def are_memorised_by(self, pack: Pack) -> bool:
        """Return whether the pack's gazetteers seem to have been built from this gold."""
        gazetteers = (gazetteer for phase in pack.phases for gazetteer in phase.gazetteers)
        phrases = {phrase for gazetteer in gazetteers for phrase in gazetteer.entries.phrases}
        shared = len(phrases & self.of_name.keys())
        return self.size >= FOLDS and shared >= max(_FEWEST_NAMES, _SHARE * len(phrases), _SHARE * len(self.of_name))

    def hidden(self, tracer: Tracer, fold: int) -> set[int]:
        """Return the numbers of the entries that a gazetteer built from the other folds would lack."""
        if tracer not in self._hidden:
            self._hidden[tracer] = [set() for _ in range(FOLDS)]
            for number, entry in tracer.entries.items():
                phrases = entry.gazetteer.entries.phrases
                folds = {fold for row in entry.rows for fold in self.of_name.get(phrases[row], (-1,))}
                if len(folds) == 1 and -1 not in folds and entry.gazetteer.labels:
                    self._hidden[tracer][folds.pop()].add(number)
        return self._hidden[tracer][fold]
