"""Named-entity recognition by gazetteers and readable rules, with evaluation built in.

This module is the whole public API; the subpackages may change from one release to the next.
"""

import datetime
import importlib
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from ner_rules.document import Corpus, Document, Span
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.loading import load_extractor
from ner_rules.errors import Error, InputError, InputWarning, Location, PackError
from ner_rules.packs.locate import GazetteerInput, PathLike, as_gazetteers, as_paths
from ner_rules.packs.options import LoadOptions, iso_day
from ner_rules.packs.plugins import Parsers, Plugins, Validators
from ner_rules.text.commas import comma_separated

if TYPE_CHECKING:
    from ner_rules.api.files import read, write
    from ner_rules.api.fitting import fit
    from ner_rules.api.gazetteers import build_gazetteer, check_gazetteer, clean_gazetteer, grow
    from ner_rules.api.scoring import compare, evaluate
    from ner_rules.api.training import baseline, learn
    from ner_rules.api.tuning import by_rule, check_examples, diagnose, explain, search
    from ner_rules.api.workbench import annotate, tune
    from ner_rules.curation.checkup import GazetteerCheck
    from ner_rules.curation.cleaning import CleanedGazetteer
    from ner_rules.curation.faults import Finding
    from ner_rules.discovery.entries import GrownEntry
    from ner_rules.discovery.grown_gazetteer import GrownGazetteer
    from ner_rules.evaluation.comparison import Changes, Comparison
    from ner_rules.evaluation.mistakes import Errors, Outcome
    from ner_rules.evaluation.report import Report
    from ner_rules.evaluation.scores import AceValue, Average, Difference, Interval, Score, Scores
    from ner_rules.learning.fitting.result import Fitting
    from ner_rules.learning.learn import Learning
    from ner_rules.tuning.by_rule import RuleReport, RuleScore
    from ner_rules.tuning.example_report import ExampleReport
    from ner_rules.tuning.examples import ExampleResult
    from ner_rules.tuning.explain.explanation import Explanation, Story
    from ner_rules.tuning.search import Concordance, Match
    from ner_rules.tuning.suggest.causes import Miss
    from ner_rules.tuning.suggest.diagnose import Diagnosis, Suggestion

__version__ = "0.1.0"
__all__ = [
    "AceValue",
    "Average",
    "Changes",
    "CleanedGazetteer",
    "Comparison",
    "Concordance",
    "Corpus",
    "Diagnosis",
    "Difference",
    "Document",
    "Error",
    "Errors",
    "ExampleReport",
    "ExampleResult",
    "Explanation",
    "Extractor",
    "Finding",
    "Fitting",
    "GazetteerCheck",
    "GrownEntry",
    "GrownGazetteer",
    "InputError",
    "InputWarning",
    "Interval",
    "Learning",
    "Location",
    "Match",
    "Miss",
    "Outcome",
    "PackError",
    "Report",
    "RuleReport",
    "RuleScore",
    "Score",
    "Scores",
    "Span",
    "Story",
    "Suggestion",
    "annotate",
    "baseline",
    "build_gazetteer",
    "by_rule",
    "check_examples",
    "check_gazetteer",
    "clean_gazetteer",
    "compare",
    "diagnose",
    "evaluate",
    "explain",
    "fit",
    "grow",
    "learn",
    "load",
    "read",
    "search",
    "tune",
    "write",
]

# These modules are imported on first use, so that a program that only extracts starts quickly.
_LAZY_NAMES = {
    "api.files": ("read", "write"),
    "api.scoring": ("compare", "evaluate"),
    "api.tuning": ("by_rule", "check_examples", "diagnose", "explain", "search"),
    "api.workbench": ("annotate", "tune"),
    "api.training": ("baseline", "learn"),
    "api.fitting": ("fit",),
    "api.gazetteers": ("build_gazetteer", "check_gazetteer", "clean_gazetteer", "grow"),
    "evaluation.report": ("Report",),
    "evaluation.comparison": ("Changes", "Comparison"),
    "evaluation.mistakes": ("Errors", "Outcome"),
    "evaluation.scores": ("AceValue", "Average", "Difference", "Interval", "Score", "Scores"),
    "tuning.explain.explanation": ("Explanation", "Story"),
    "tuning.search": ("Concordance", "Match"),
    "tuning.by_rule": ("RuleReport", "RuleScore"),
    "tuning.suggest.diagnose": ("Diagnosis", "Suggestion"),
    "tuning.suggest.causes": ("Miss",),
    "tuning.examples": ("ExampleResult",),
    "tuning.example_report": ("ExampleReport",),
    "learning.learn": ("Learning",),
    "learning.fitting.result": ("Fitting",),
    "curation.checkup": ("GazetteerCheck",),
    "curation.cleaning": ("CleanedGazetteer",),
    "curation.faults": ("Finding",),
    "discovery.entries": ("GrownEntry",),
    "discovery.grown_gazetteer": ("GrownGazetteer",),
}


def load(
    pack: PathLike | Sequence[PathLike] | None = None,
    *,
    gazetteers: Mapping[str, GazetteerInput] | Sequence[PathLike] | PathLike | None = None,
    ignore_case: bool = False,
    case: Literal["exact", "smart", "ignore"] | None = None,
    overlaps: Literal["longest", "leftmost", "all"] = "longest",
    until: str | None = None,
    match: str | Iterable[str] = (),
    line_breaks: Literal["auto", "wrap", "break"] | None = None,
    language: str | None = None,
    today: datetime.date | str | None = None,
    validators: Validators | None = None,
    parsers: Parsers | None = None,
    plugins: PathLike | Sequence[PathLike] | None = None,
) -> Extractor:
    """Compile packs and gazetteers into an extractor. With neither, the pack is `en`, or that of `language`.

    Args:
        pack: a shipped name, a YAML file or a folder with pack.yaml; or several, to run in order.
        gazetteers: for each label, its phrases, the path of a list or a KeywordProcessor; or just paths.
        ignore_case: short for `case="ignore"`.
        case: how `gazetteers` match; "smart" ignores case except in short all-capital entries.
            The default is "exact", and for flashtext's keyword files "ignore".
        overlaps: which of two overlapping matches is kept.
        until: the last phase to run.
        match: the looser ways in which `gazetteers` match too: joined, stem, fuzzy, reorder, abbreviations.
        line_breaks: whether a line break wraps prose or ends a line. By default the pack says, or each is judged.
        language: the text's language: a code such as "de", or a language file. By default the pack says.
        today: the day of writing, from which relative dates such as "last week" get their values.
        validators: by name, functions for a rule's `validate`. Each takes the matched text, and is true to keep it.
        parsers: by name, functions for a rule's `value`. Each takes the span, and returns its value.
        plugins: Python files, which are run. Their functions serve as validators and parsers, by name.

    Returns:
        An extractor: call it on a text to get the spans.
    """
    if ignore_case and case not in (None, "ignore"):
        raise Error(f"ignore_case contradicts case={case!r}; give one of them")
    lists = as_gazetteers(gazetteers)
    if pack is None and gazetteers is not None and not lists:
        raise Error("gazetteers is empty, so nothing could match; give a list, or leave it out for the en pack")
    mode = case or ("ignore" if ignore_case else None)
    code = Plugins.of(validators, parsers, as_paths(plugins))
    return load_extractor(
        LoadOptions(
            as_paths(pack),
            lists,
            mode,
            comma_separated(match),
            overlaps,
            until,
            line_breaks,
            iso_day(today),
            code,
            language,
        )
    )


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _LAZY_NAMES.items():
            if name in names:
                return getattr(importlib.import_module(f"ner_rules.{module}"), name)
        raise AttributeError(f"module 'ner_rules' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
