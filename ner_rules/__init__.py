"""Named-entity recognition by gazetteers and readable rules, with evaluation built in.

This module is the whole public API; the subpackages may change from one release to the next.
"""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from ner_rules.document import Document, Span
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.loading import load_extractor
from ner_rules.errors import Error, InputError, InputWarning, PackError
from ner_rules.packs.locate import ListSource, PathLike, as_lists, as_paths
from ner_rules.packs.options import LoadOptions, iso_day
from ner_rules.text.commas import comma_separated

if TYPE_CHECKING:
    from ner_rules.api import build_gazetteer, by_rule, compare, diagnose, evaluate, explain, learn, read, search, tune
    from ner_rules.evaluation.comparison import Comparison
    from ner_rules.evaluation.report import Report

__version__ = "0.1.0"
__all__ = [
    "Comparison",
    "Document",
    "Error",
    "Extractor",
    "InputError",
    "InputWarning",
    "PackError",
    "Report",
    "Span",
    "build_gazetteer",
    "by_rule",
    "compare",
    "diagnose",
    "evaluate",
    "explain",
    "learn",
    "load",
    "read",
    "search",
    "tune",
]


def load(
    pack: PathLike | Sequence[PathLike] | None = None,
    *,
    gazetteers: Mapping[str, ListSource] | Sequence[PathLike] | PathLike | None = None,
    ignore_case: bool = False,
    case: Literal["exact", "smart", "ignore"] | None = None,
    overlaps: Literal["longest", "leftmost", "all"] = "longest",
    until: str | None = None,
    match: str | Iterable[str] = (),
    line_breaks: Literal["auto", "wrap", "break"] | None = None,
    today: datetime.date | str | None = None,
) -> Extractor:
    """Compile packs and word lists into an extractor. With neither, the pack is `en`.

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
        today: the day of writing, from which relative dates such as "last week" get their values.
    """
    if ignore_case and case not in (None, "ignore"):
        raise Error(f"ignore_case contradicts case={case!r}; give one of them")
    lists = as_lists(gazetteers)
    if pack is None and gazetteers is not None and not lists:
        raise Error("gazetteers is empty, so nothing could match; give a list, or leave it out for the en pack")
    mode = case or ("ignore" if ignore_case else None)
    return load_extractor(
        LoadOptions(as_paths(pack), lists, mode, comma_separated(match), overlaps, until, line_breaks, iso_day(today))
    )


if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module 'ner_rules' has no attribute {name!r}")
        from ner_rules import api

        return getattr(api, name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
