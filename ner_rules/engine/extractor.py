"""The public face of the engine."""

import dataclasses
import functools
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ner_rules.document import Document, Span
from ner_rules.engine import cascade
from ner_rules.engine.cache.store import reopen
from ner_rules.engine.cascade import Pool
from ner_rules.engine.compile.program import Program
from ner_rules.engine.pos_tagger import Tagger
from ner_rules.errors import Error, require, suggest, warn
from ner_rules.formats.replaced import Replacement, replaced, replacer
from ner_rules.packs.model import Pack, is_hidden
from ner_rules.parallel import tag_in_order
from ner_rules.text.commas import comma_separated

OVERLAPS = ("longest", "leftmost", "all")
COMPILED = not str(cascade.__file__).endswith(".py")


class Extractor:
    """Finds entities; `ner_rules.load` makes one. Safe to share between threads, and to pickle."""

    def __init__(self, pack: Pack | Program, overlaps: str = "longest") -> None:
        if overlaps not in OVERLAPS:
            raise Error(f"overlaps cannot be {overlaps}; {suggest(overlaps, OVERLAPS)}")
        if not COMPILED:
            _warn_uncompiled()
        self.program = pack if isinstance(pack, Program) else Program(pack)
        self.pack = pack = self.program.pack
        self.overlaps = overlaps
        tagged = self.program.first_tagged
        self.pool = Pool(self.program, overlaps, Tagger(pack, tagged, self.program.alphabet) if tagged else None)

    @property
    def labels(self) -> list[str]:
        """The labels that its spans can have."""
        return [label for label in self.pack.labels if not is_hidden(label)]

    @property
    def phases(self) -> list[str]:
        return [phase.name for phase in self.pack.phases]

    def __call__(self, text: str) -> list[Span]:
        """Return the entities of a text, in order."""
        return self.pool.run(text if type(text) is str else _plain(text))

    def pipe(self, texts: Iterable[str | Document], jobs: int = 1) -> Iterator[Document]:
        """Yield a Document for each text, lazily and in order, from `jobs` processes.

        A string's id is its index. A Document keeps all but its spans, and is not changed.
        """
        if isinstance(texts, str):
            raise TypeError("pipe takes many texts; for one, call the extractor itself")
        if jobs < 1:
            raise Error(f"jobs must be at least 1, not {jobs}")
        documents = (one if isinstance(one, Document) else Document(_plain(one), id=n) for n, one in enumerate(texts))
        results = tag_in_order(self, documents, jobs) if jobs > 1 else ((one, self(one.text)) for one in documents)
        return (dataclasses.replace(document, spans=document._paged(spans)) for document, spans in results)

    def replace(self, text: str, by: Replacement = None, *, labels: Collection[str] | None = None) -> str:
        """Return the text with each entity, or each with one of `labels`, replaced.

        `by` is "name" for its concept's preferred name, "label" for `[LABEL]`, a template with `{label}`, `{text}`,
        `{name}` or `{id}`, a mapping from labels to these, or a function of the span. By default an entity
        takes its preferred name if it has one, and otherwise `[LABEL]`.
        """
        wanted = None if labels is None else comma_separated(labels)
        for label in {*(wanted or ()), *(by if isinstance(by, Mapping) else ())}.difference(self.labels):
            raise Error(f"no rule or list gives the label {label}; {suggest(label, self.labels)}")
        return replaced(text, (span for span in self(text) if wanted is None or span.label in wanted), replacer(by))

    def to_flashtext(self) -> Any:
        """Return a KeywordProcessor of its labelled lists. A clean name is the preferred name, or else the phrase."""
        from ner_rules.formats.dictionaries import keywords

        lists = [one for phase in self.pack.phases for one in phase.gazetteers]
        if not lists:
            raise Error("flashtext holds only word lists, and this pack has none with a label")
        if any([*self.pack.rules, *self.pack.steps, *(one.is_loose or one.case == "smart" for one in lists)]):
            warn("flashtext holds only word lists, so rules, steps, loose matching and smart case are left out")
        return keywords.processor(
            [term for one in lists for term in one.entries.terms()], all(one.case == "exact" for one in lists)
        )

    def arrow(self, column: Any) -> Any:
        """Return the entities of a pyarrow array or a pandas or Polars series of texts, as a pyarrow array.

        Its type is list<struct<start, end, label, text, rule, kb_id>>, and a null text gives a null.
        """
        require("pyarrow", "arrow")
        from ner_rules.engine.arrow import entities

        return entities(self.pool, self.program, column)

    def __reduce__(self) -> tuple[Any, ...]:
        return _received, (self.program.stored, self.pack, self.overlaps)

    def __repr__(self) -> str:
        return f"<Extractor of {', '.join(self.labels)}>"


def warn_if_sentences(system: Extractor, documents: Sequence[Document]) -> None:
    unmarked = {
        one.origin.file
        for one in documents
        if one.origin and one.tokenization and not one.tokenization.table.marks_documents
    }
    for file in sorted(unmarked) if system.pack.steps else ():
        warn(
            f"{file} marks no documents, so the pack's document steps see one sentence at a time; add -DOCSTART- lines"
        )


def _received(stored: tuple[Path, bytes] | None, pack: Pack, overlaps: str) -> Extractor:
    """A process on the same machine maps the same file, and one elsewhere compiles the pack."""
    return Extractor((stored and reopen(*stored)) or pack, overlaps)


def _plain(text: object) -> str:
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
