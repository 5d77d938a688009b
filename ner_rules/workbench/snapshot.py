"""The results that the workbench shows for one state of the files."""

from functools import cached_property

from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.evaluation.settings import Settings
from ner_rules.tuning.by_rule import RuleReport, by_rule
from ner_rules.tuning.gold_run import GoldRun
from ner_rules.tuning.scoring import score
from ner_rules.tuning.suggest.diagnose import Diagnosis, diagnose


class Snapshot:
    """The results of one version of the pack on one version of the gold.

    The scores are computed at once, and the rest when first asked for.
    """

    def __init__(self, corpus: Corpus, extractor: Extractor, settings: Settings) -> None:
        self.corpus = corpus
        self.extractor = extractor
        self.settings = settings
        self.on_gold = any(document.spans for document in corpus)
        self.report = score(corpus, extractor, settings)

    @cached_property
    def rules(self) -> RuleReport:
        return by_rule(GoldRun(self.corpus, self.extractor, self.settings))

    @cached_property
    def diagnosis(self) -> Diagnosis:
        return diagnose(GoldRun(self.corpus, self.extractor, self.settings))
