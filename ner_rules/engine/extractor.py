"""The Extractor: the public class that finds entities with a compiled pack."""

import dataclasses
import functools
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, overload

from ner_rules.document import Document, Span
from ner_rules.engine import cascade
from ner_rules.engine.cache.store import reopen
from ner_rules.engine.compile.program import Program
from ner_rules.engine.pool import Pool
from ner_rules.engine.pos_tagger import Tagger
from ner_rules.engine.user_code import check_names
from ner_rules.errors import Error, require, suggest, warn
from ner_rules.masking.masker import Masker
from ner_rules.masking.replacement import By, Replacement
from ner_rules.packs.model import Pack, is_hidden
from ner_rules.parallel import tag_in_order
from ner_rules.text.commas import comma_separated

Row = Mapping[str, Any]

OVERLAPS = ("longest", "leftmost", "all")
COMPILED = not str(cascade.__file__).endswith(".py")


class Extractor:
    """Finds entities in texts. It is safe to share between threads, and to pickle.

    `ner_rules.load` is the usual way to make an extractor.

    Args:
        pack: the rules and gazetteers, compiled or not.
        overlaps: which of two overlapping spans is kept: "longest", "leftmost" or "all".
    """

    def __init__(self, pack: Pack | Program, overlaps: str = "longest") -> None:
        if overlaps not in OVERLAPS:
            raise Error(f"overlaps cannot be {overlaps}; {suggest(overlaps, OVERLAPS)}")
        if not COMPILED:
            _warn_uncompiled()
        self.program = pack if isinstance(pack, Program) else Program(pack)
        self.pack = pack = self.program.pack
        check_names(pack)
        self.overlaps = overlaps
        tagged = self.program.first_tagged
        self.pool = Pool(self.program, overlaps, Tagger(pack, tagged, self.program.alphabet) if tagged else None)

    @property
    def labels(self) -> list[str]:
        """The labels that its spans can have."""
        if self.overlaps == "all":  # a match that lost is output, and a veto of its label's entities misses it
            return [label for label in self.pack.labels if not is_hidden(label)]
        return self.pack.output_labels

    @property
    def phases(self) -> list[str]:
        """The names of the pack's phases, in the order in which they run."""
        return [phase.name for phase in self.pack.phases]

    def __call__(self, text: str) -> list[Span]:
        """Find the entities of a text.

        Args:
            text: the whole text of a document.

        Returns:
            Its spans, in order.
        """
        return self.pool.run(text if type(text) is str else _plain(text))

    def pipe(self, texts: Iterable[str | Document], jobs: int = 1) -> Iterator[Document]:
        """Find the entities of many texts, lazily and in order.

        Args:
            texts: strings or Documents. The Documents are not changed.
            jobs: the number of processes to use.

        Returns:
            An iterator with a new Document for each text. A string's id is its index, and a Document keeps all its
                fields but its spans.
        """
        if isinstance(texts, str):
            raise TypeError("pipe takes many texts; for one, call the extractor itself")
        if jobs < 1:
            raise Error(f"jobs must be at least 1, not {jobs}")
        documents = (
            text if isinstance(text, Document) else Document(_plain(text), id=index) for index, text in enumerate(texts)
        )
        if jobs > 1:
            results = tag_in_order(self, documents, jobs)
        else:
            results = ((document, self(document.text)) for document in documents)
        return (dataclasses.replace(document, spans=document._paged(spans)) for document, spans in results)

    @overload
    def replace(self, text: str, by: By = None, *, labels: Collection[str] | None = None) -> str: ...
    @overload
    def replace(self, text: Row, by: By = None, *, labels: Collection[str] | None = None) -> dict[str, Any]: ...
    def replace(self, text: str | Row, by: By = None, *, labels: Collection[str] | None = None) -> str | dict[str, Any]:
        """Replace the entities of a text or a row, to mask or normalise them.

        Masking also covers the matches that lost an overlap, and every other occurrence of a name that was found.

        Args:
            text: a text; or a mapping, such as a table's row, whose values are masked together.
            by: "name" for the preferred name, "label" for `[LABEL]`, a template with `{label}`, `{n}`, `{text}`,
                `{name}` or `{id}`, a mapping from labels to these, or a function of the span. By default an entity
                takes its preferred name if it has any, and otherwise `[LABEL]`.
            labels: the labels to replace, or None for all.

        Returns:
            The text, or a copy of the mapping, with the replacements made.
        """
        masker = self._masker(by, labels)
        # A row of pandas is no Mapping, but has its items.
        return masker.row(dict(text.items())) if hasattr(text, "items") else masker.text(_plain(text))

    def _masker(self, by: By, labels: Collection[str] | None) -> Masker:
        wanted = None if labels is None else set(comma_separated(labels))
        mapped = set(by) if isinstance(by, Mapping) else None
        if unknown := {*(wanted or ()), *(mapped or ())}.difference(self.labels):
            label = min(unknown)
            raise Error(f"no rule or list gives the label {label}; {suggest(label, self.labels)}")
        if mapped is not None:
            wanted = mapped if wanted is None else wanted & mapped
        return Masker(self._winners_and_losers, Replacement(by), wanted)

    def _winners_and_losers(self, text: str) -> tuple[list[Span], list[Span]]:
        cascade = self.pool.take()
        found = cascade.winners_and_losers(text)
        self.pool.give_back(cascade)
        return found

    def to_flashtext(self) -> Any:
        """Export the pack's labelled gazetteers to flashtext. Rules, steps and loose matching are left out.

        Returns:
            A `flashtext.KeywordProcessor`. A keyword's clean name is its preferred name, or else its phrase.
        """
        from ner_rules.formats.dictionaries import keywords

        gazetteers = [gazetteer for phase in self.pack.phases for gazetteer in phase.gazetteers]
        if not gazetteers:
            raise Error("flashtext holds only word lists, and this pack has none with a label")
        is_inexact = any(gazetteer.is_loose or gazetteer.case == "smart" for gazetteer in gazetteers)
        if any(self.pack.rules) or self.pack.steps or is_inexact:
            warn("flashtext holds only word lists, so rules, steps, loose matching and smart case are left out")
        terms = [term for gazetteer in gazetteers for term in gazetteer.entries.terms()]
        return keywords.processor(terms, all(gazetteer.case == "exact" for gazetteer in gazetteers))

    def arrow(self, column: Any, *, details: bool = False) -> Any:
        """Find the entities of a column of texts. This needs pyarrow.

        Args:
            column: a pyarrow array, or a pandas or Polars series, of strings.
            details: add the fields kb_name, value, captures and attributes. The last three hold JSON.

        Returns:
            A pyarrow array of type list<struct<start, end, label, text, rule, kb_id>>. A null text gives a null.
        """
        require("pyarrow", "arrow")
        from ner_rules.engine.arrow import entities

        return entities(self.pool, self.program, column, details=details)

    def __reduce__(self) -> tuple[Any, ...]:
        return _received, (self.program.stored, self.pack, self.overlaps)

    def __repr__(self) -> str:
        return f"<Extractor of {', '.join(self.labels)}>"


def warn_if_sentences(system: Extractor, documents: Sequence[Document]) -> None:
    """Warn if the pack has document steps, and a token file marks no documents, so that each is a sentence."""
    if not system.pack.steps:
        return
    unmarked = {
        document.origin.file
        for document in documents
        if document.origin and document.tokenization and not document.tokenization.table.marks_documents
    }
    for file in sorted(unmarked):
        warn(
            f"{file} marks no documents, so the pack's document steps see one sentence at a time; add -DOCSTART- lines"
        )


def _received(stored: tuple[Path, bytes] | None, pack: Pack, overlaps: str) -> Extractor:
    """Unpickle an extractor: map its cache file if that is on this machine, and otherwise compile the pack."""
    if program := stored and reopen(*stored):
        program.pack = dataclasses.replace(program.pack, functions=pack.functions, is_default=pack.is_default)
    return Extractor(program or pack, overlaps)


def _plain(text: object) -> str:
    """Return a subclass of str as a plain str, which the kernels need. Anything else raises TypeError."""
    if not isinstance(text, str):
        hint = "decode it first" if isinstance(text, bytes) else "for many texts or Documents, use .pipe"
        if text is None or isinstance(text, float):
            hint = 'for a missing text give "", as .fillna("") does in pandas'
        raise TypeError(f"expected a str, not {type(text).__name__}; {hint}")
    return str.__str__(text)


@functools.cache
def _warn_uncompiled() -> None:
    warnings.warn(
        "ner-rules is running uncompiled, which gives the same results far more slowly; "
        "install a C compiler, then reinstall it",
        RuntimeWarning,
        stacklevel=4,
    )
