"""Merges gazetteers, mends and drops entries, and keeps an account of each change."""

import contextlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ner_rules.curation.coverage import Survey
from ner_rules.curation.faults import Finding, findings, tidied
from ner_rules.curation.gold_names import Name, names_in
from ner_rules.curation.sources import GazetteerSource, relabelled
from ner_rules.document import Corpus, Document, labels_in
from ner_rules.errors import Error, Location, counted, warn
from ner_rules.evaluation.settings import Settings
from ner_rules.files.compression import writing
from ner_rules.formats.dictionaries import readers, writers
from ner_rules.formats.dictionaries.entries import Term
from ner_rules.formats.losses import Losses
from ner_rules.formats.writing import check_output, chosen_format
from ner_rules.packs.locate import PathLike
from ner_rules.text.language import Language

_ALWAYS_DROPPED = ("never matches", "duplicate")


@dataclass(frozen=True)
class CleanedGazetteer:
    """A merged and cleaned gazetteer.

    Attributes:
        entries: those that are left, each with its `phrase`, `label`, `id` and `name`.
        mended: the entries whose spelling was changed, each with its `kind` of fault and a `detail`.
        dropped: likewise, the entries that were left out.
        gold_names: the names that came from gold, with their counts.
        files: the gazetteers' files.
    """

    entries: list[Term]
    mended: list[Finding]
    dropped: list[Finding]
    gold_names: list[Name]
    files: list[str]

    def as_gazetteers(self) -> dict[str, list[str]]:
        """Return the phrases by label, as `load` takes them. To keep their concept ids, `write` them instead."""
        phrases: dict[str, list[str]] = {}
        for term in self.entries:
            phrases.setdefault(term.label, []).append(term.phrase)
        return phrases

    def write(self, path: PathLike, *, format: str | None = None, inputs: Iterable[PathLike] = ()) -> None:
        """Write the entries to a file.

        Args:
            format: by default that of the path's extension, or else TSV.
            inputs: files that must not be overwritten.
        """
        files = self.render(output_format(format, Path(path), bool(self.gold_names)), Path(path))
        for file in files:
            check_output(file, list(inputs))
        # No file takes its place until all are written, and the last, which may be an index of the others, goes last.
        with contextlib.ExitStack() as stack:
            for file, content in reversed(files.items()):
                stream = stack.enter_context(writing(file))
                stream.buffer.write(content if isinstance(content, bytes) else content.encode())
                stream.flush()

    def render(self, format: str, path: Path) -> dict[Path, str | bytes]:
        """Return the content of each file that `write` would write, and warn of what the format cannot hold."""
        if not self.entries:
            raise Error("no entries are left, so nothing was written")
        losses = Losses()
        files = writers.render(self.entries, format, path, losses)
        for what, count in losses.counts.items():
            warn(f"{format} output: {what}: {count:,}; tsv holds everything")
        return files


def output_format(named: str | None, path: Path, from_gold: bool) -> str:
    """Return the format in which a gazetteer is written to this path."""
    # Names from gold are of little use without their labels, which a plain list lacks.
    by_suffix = {**writers.SUFFIXES, ".txt": "tsv"} if from_gold else writers.SUFFIXES
    return chosen_format(named, path, readers.FORMATS, by_suffix) or "tsv"


def clean(
    sources: Sequence[GazetteerSource],
    gold: Corpus | None,
    settings: Settings,
    *,
    case: str,
    prune: Corpus | None,
    min_precision: float,
    drop_common: bool,
    language: Language,
) -> CleanedGazetteer:
    """Merge the sources with the names in `gold`, and clean the result. The options are those of `clean_gazetteer`."""
    rows = [term for source in sources for term in source.terms]
    settings.warn_unused(sorted({term.label for term in rows}.union(labels_in([*(gold or ()), *(prune or ())]))))
    terms, names = list(relabelled(rows, settings)), names_in(gold or (), settings)
    if gold is not None:
        if not names:
            raise Error("there are no entities to list", gold.name or None)
        where = Location(gold.name)
        terms += [
            Term(name.phrase, where, name.label, name.kb_id or "", "", {"count": str(name.count)}) for name in names
        ]
    changes: list[Finding] = []
    dropped: list[Finding] = []
    # The names in gold are distinct as they stand, so alone they are kept as they are.
    if sources or prune is not None or drop_common or case != "exact":
        terms, changes = mended(terms)
        kinds = (*_ALWAYS_DROPPED, "common word") if drop_common else _ALWAYS_DROPPED
        terms, dropped = without(terms, kinds, case, language)
    if prune is not None and terms:
        terms, imprecise = pruned(terms, case, prune, settings, min_precision)
        dropped += imprecise
    return CleanedGazetteer(
        terms, changes, dropped, names, [file for source in sources for file in source.entries.files]
    )


def mended(terms: Iterable[Term]) -> tuple[list[Term], list[Finding]]:
    """Return the terms without mojibake and stray whitespace, and what was changed."""
    kept, changes = [], []
    for term in terms:
        if (phrase := tidied(term.phrase)) != term.phrase and phrase:
            kind = "whitespace" if _letters(phrase) == _letters(term.phrase) else "mojibake"
            changes.append(Finding(kind, term, f"now {phrase!r}"))
        kept.append(term._replace(phrase=phrase or term.phrase, name=tidied(term.name)))
    return kept, changes


def _letters(phrase: str) -> list[str]:
    return list(filter(str.isalnum, phrase))


def without(
    terms: Sequence[Term], kinds: Collection[str], case: str, language: Language
) -> tuple[list[Term], list[Finding]]:
    """Return the terms that have none of these kinds of fault, and the findings on the terms that were dropped."""
    dropped = {id(found.term): found for found in findings(terms, case, language) if found.kind in kinds}
    return [term for term in terms if id(term) not in dropped], list(dropped.values())


def pruned(
    terms: Sequence[Term], case: str, gold: Sequence[Document], settings: Settings, min_precision: float
) -> tuple[list[Term], list[Finding]]:
    """Drop the terms whose exact-match precision on the gold is too low. A term that never occurs there is kept."""
    survey = Survey(terms, case, gold, settings)
    if not survey.labels:
        raise Error("the gold has none of the dictionary's labels, so there is nothing to prune by")
    dropped = {
        row: Finding("imprecise", terms[row], f"right in {entry.correct:,} of {counted(entry.hits, 'hit')}")
        for entry in survey.imprecise(min_precision)
        for row in entry.rows
    }
    return [term for row, term in enumerate(terms) if row not in dropped], list(dropped.values())
