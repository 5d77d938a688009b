"""The tools for understanding and improving a pack."""

from collections.abc import Iterable

from ner_rules.api.arguments import (
    LabelMap,
    Names,
    as_corpus,
    as_documents,
    as_extractor,
    as_tuning_gold,
)
from ner_rules.document import Document, Span
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.loading import load_extractor
from ner_rules.evaluation.settings import Settings
from ner_rules.packs.locate import is_shipped
from ner_rules.packs.options import LoadOptions
from ner_rules.packs.pattern.nodes import InGazetteer
from ner_rules.tuning import by_rule as rule_scores
from ner_rules.tuning import search as concordance
from ner_rules.tuning.by_rule import RuleReport
from ner_rules.tuning.example_report import ExampleReport
from ner_rules.tuning.examples import run_examples
from ner_rules.tuning.explain import explanation
from ner_rules.tuning.explain.explanation import Explanation
from ner_rules.tuning.gold_run import GoldRun
from ner_rules.tuning.scoring import scoped
from ner_rules.tuning.search import Concordance
from ner_rules.tuning.suggest import diagnose as diagnosis
from ner_rules.tuning.suggest.diagnose import Diagnosis


def explain(
    text: str, extractor: Extractor, *, span: str | Span | tuple[int, int] | None = None, label: str | None = None
) -> Explanation:
    """Say where each entity of a text came from, what changed it and what it beat.

    Args:
        span: a part of the text, as its words or offsets, of which to say why it is or is not an entity.
        label: the label that `span` should have.

    Returns:
        The reasons for each entity, for each entity that a veto removed, and for `span`.
    """
    asked = (span.start, span.end) if isinstance(span, Span) else span
    return explanation.explain(as_extractor(extractor), text, asked, label)


def search(
    pattern: str,
    documents: Iterable[str | Document],
    extractor: Extractor | None = None,
    *,
    labels: Names | None = None,
    label_map: LabelMap | None = None,
) -> Concordance:
    """Find every match of a pattern, whether or not an entity holds its tokens. Held-out documents are skipped.

    Args:
        extractor: whose gazetteers, macros and labels the pattern may name. By default those of `en`.
        labels, label_map: as for `evaluate`.

    Returns:
        The matches; and if the documents are gold, the pattern's precision and the misses that it would recover.
    """
    scope = as_extractor(extractor or load_extractor(LoadOptions()))
    return concordance.search(pattern, as_documents(documents), scope, Settings.of(labels=labels, label_map=label_map))


def by_rule(
    gold: Iterable[Document], extractor: Extractor, *, labels: Names | None = None, label_map: LabelMap | None = None
) -> RuleReport:
    """Score each rule, gazetteer and entry on gold, without its held-out documents.

    Returns:
        The hits and precision of each, and the exact F1 that the pack would have without it.
    """
    return rule_scores.by_rule(_gold_run(gold, extractor, labels, label_map))


def diagnose(
    gold: Iterable[Document], extractor: Extractor, *, labels: Names | None = None, label_map: LabelMap | None = None
) -> Diagnosis:
    """Find the cause of every missed entity, and the changes to the pack that would gain most.

    Held-out documents are left out.

    Returns:
        The misses with their causes, and suggestions in order of the gain in F1 that was measured for each.
    """
    return diagnosis.diagnose(_gold_run(gold, extractor, labels, label_map))


def check_examples(extractor: Extractor) -> ExampleReport:
    """Run a pack on its rules' own examples and counterexamples.

    Returns:
        The result of each example, and the rules that have none.
    """
    rules = as_extractor(extractor).pack.rules
    # A shipped rule has no examples only where they would be in another language.
    untested = [rule.id for rule in rules if not rule.examples and not is_shipped(rule.where.file)]
    used = {indexed.gazetteer for indexed in extractor.program.indexed_gazetteers}
    lists = [parsed.node.gazetteer for parsed in extractor.pack.names.values() if isinstance(parsed.node, InGazetteer)]
    own = (gazetteer for gazetteer in lists if not gazetteer.labels and not is_shipped(gazetteer.where.file))
    unused = sorted({gazetteer.name for gazetteer in own if gazetteer not in used})
    return ExampleReport(len(rules), list(run_examples(extractor, rules)), untested, unused)


def _gold_run(
    gold: Iterable[Document], extractor: Extractor, labels: Names | None, label_map: LabelMap | None
) -> GoldRun:
    corpus = as_corpus(gold)
    settings = scoped(Settings.of(labels=labels, label_map=label_map), corpus, as_extractor(extractor))
    return GoldRun(as_tuning_gold(corpus), extractor, settings)
