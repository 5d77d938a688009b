"""The results that the workbench shows for one state of the files."""

import threading
import warnings
from functools import cached_property

from ner_rules.annotation.hints import PackHints
from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import InputWarning
from ner_rules.evaluation import samples
from ner_rules.evaluation.settings import Settings
from ner_rules.tuning.by_rule import RuleReport, by_rule
from ner_rules.tuning.explain.explanation import Explanation, explain
from ner_rules.tuning.gold_run import GoldRun
from ner_rules.tuning.scoring import scoped, score
from ner_rules.tuning.suggest.diagnose import Diagnosis, diagnose


class LoadedPack:
    """One version of the pack, with the warnings that it earned. It outlasts changes to the gold."""

    def __init__(self, extractor: Extractor, warnings: list[str]) -> None:
        self.extractor = extractor
        self.warnings = warnings
        self._tracer = Tracer(extractor)  # kept, since what it has learned makes the next explanation quick
        self._lock = threading.Lock()

    @cached_property
    def hints(self) -> PackHints:
        return PackHints(self.extractor)

    def explain(self, text: str, span: tuple[int, int] | None, label: str | None) -> Explanation:
        with self._lock:
            return explain(self.extractor, text, span, label, token_numbers=False, tracer=self._tracer)

    def warm_up(self) -> None:
        """Build in the background the indexes that the first explanation of a miss would have to wait for."""
        threading.Thread(target=self.explain, args=("a zzqzzq", (2, 8), None), daemon=True).start()


class Snapshot:
    """The results of one version of the pack on one version of the gold.

    The scores are computed at once, and the rest when first asked for. All but `held_out` leave out the held-out
    documents, so that nothing is learned from them.
    """

    def __init__(self, gold: Corpus, pack: LoadedPack, settings: Settings) -> None:
        self.gold = gold
        self.pack = pack
        self.extractor = pack.extractor
        self.corpus = samples.to_learn_from(gold)
        self.settings = scoped(settings, gold, self.extractor)
        self.on_gold = any(document.spans for document in self.corpus)
        self.report = score(self.corpus, self.extractor, self.settings)
        unseen = samples.held_out(gold)
        self.held_out = None
        if any(document.spans for document in unseen):
            # So few documents may lack a label by chance, which is no cause for a warning.
            with warnings.catch_warnings(action="ignore", category=InputWarning):
                self.held_out = score(unseen, self.extractor, self.settings)

    @cached_property
    def rules(self) -> RuleReport:
        return by_rule(GoldRun(self.corpus, self.extractor, self.settings))

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return diagnose(GoldRun(self.corpus, self.extractor, self.settings))
