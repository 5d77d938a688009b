"""A list cut from some gold never misses on it. Hiding what each fifth of the gold alone gave makes it miss again."""

from collections import defaultdict
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from ner_rules.document import Document
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.packs.model import Pack
from ner_rules.text.folding import one_line

FOLDS = 5
_FEWEST_NAMES = 50
_SHARE = 0.8  # of the gold's names that are listed, and of the entries that are its names


class Folds:
    def __init__(self, gold: Sequence[Document]) -> None:
        self.size = len(gold)
        self.of_name: defaultdict[str, set[int]] = defaultdict(set)
        for number, document in enumerate(gold):
            for span in document.spans:
                self.of_name[one_line(document.text[span.start : span.end])].add(self.of(number))
        self._hidden: WeakKeyDictionary[Tracer, list[set[int]]] = WeakKeyDictionary()

    def of(self, document: int) -> int:
        """Neighbours share a fold, since they may be sentences of one text."""
        return document * FOLDS // self.size

    def are_memorised_by(self, pack: Pack) -> bool:
        listed = {phrase for phase in pack.phases for one in phase.gazetteers for phrase in one.entries.phrases}
        shared = len(listed & self.of_name.keys())
        return self.size >= FOLDS and shared >= max(_FEWEST_NAMES, _SHARE * len(listed), _SHARE * len(self.of_name))

    def hidden(self, tracer: Tracer, fold: int) -> set[int]:
        """Return the entries that a list cut from the other folds would lack."""
        if tracer not in self._hidden:
            self._hidden[tracer] = [set() for _ in range(FOLDS)]
            for number, entry in tracer.entries.items():
                phrases = entry.gazetteer.entries.phrases
                folds = {fold for row in entry.rows for fold in self.of_name.get(phrases[row], (-1,))}
                if len(folds) == 1 and -1 not in folds and entry.gazetteer.labels:
                    self._hidden[tracer][folds.pop()].add(number)
        return self._hidden[tracer][fold]
