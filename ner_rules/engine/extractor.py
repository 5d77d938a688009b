"""The public face of the engine."""

import functools
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ner_rules.document import Document, Span
from ner_rules.engine import cascade
from ner_rules.engine.cache import reopen
from ner_rules.engine.cascade import Pool
from ner_rules.engine.parallel import tag_in_order
from ner_rules.engine.program import Program
from ner_rules.engine.tagger import Tagger
from ner_rules.errors import Error, require, suggest, warn
from ner_rules.packs.model import Pack, is_hidden

OVERLAPS = ("longest", "leftmost", "all")
COMPILED = not str(cascade.__file__).endswith(".py")


class Extractor:
    """Finds entities; `ner_rules.load` makes one. Safe to share between threads, and to pickle."""

    def __init__(self, pack: Pack | Program, overlaps: str = "longest") -> None:
        if overlaps not in OVERLAPS:
            raise Error(f"overlaps cannot be {overlaps}; {suggest(overlaps, OVERLAPS)}")
        if not COMPILED:
            _warn_uncompiled()
        self._program = pack if isinstance(pack, Program) else Program(pack)
        self._pack = pack = self._program.pack
        self._overlaps = overlaps
        tagged = self._program.first_tagged
        self._pool = Pool(self._program, overlaps, Tagger(pack, tagged, self._program.alphabet) if tagged else None)

    @property
    def labels(self) -> list[str]:
        """The labels that its spans can have."""
        return [label for label in self._pack.labels if not is_hidden(label)]

    @property
    def phases(self) -> list[str]:
        return [phase.name for phase in self._pack.phases]

    def __call__(self, text: str) -> list[Span]:
        """Return the entities of a text, in order."""
        return self._pool.run(text if type(text) is str else _plain_string(text))

    def pipe(self, texts: Iterable[str | Document], jobs: int = 1) -> Iterator[Document]:
        """Yield a Document for each text, lazily and in order, from `jobs` processes.

        A string's id is its index. A Document keeps all but its spans, and is not changed.
        """
        if isinstance(texts, str):
            raise TypeError("pipe takes many texts; for one, call the extractor itself")
        if jobs < 1:
            raise Error(f"jobs must be at least 1, not {jobs}")
        documents = (text if isinstance(text, Document) else Document(text, id=n) for n, text in enumerate(texts))
        results = tag_in_order(self, documents, jobs) if jobs > 1 else ((one, self(one.text)) for one in documents)
        return (replace(document, spans=spans) for document, spans in results)

    def arrow(self, column: Any) -> Any:
        """Return the entities of a pyarrow array or a pandas or Polars series of texts, as a pyarrow array.

        Its type is list<struct<start, end, label, text, rule, kb_id>>, and a null text gives a null.
        """
        require("pyarrow", "arrow")
        from ner_rules.engine.arrow import entities

        return entities(self._pool, self._program, column)

    def __reduce__(self) -> tuple[Any, ...]:
        return _received, (self._program.stored, self._pack, self._overlaps)

    def __repr__(self) -> str:
        return f"<Extractor of {', '.join(self.labels)}>"


def warn_if_sentences(system: Extractor, documents: Sequence[Document]) -> None:
    unmarked = {
        one.origin.file
        for one in documents
        if one.origin and one.tokenization and not one.tokenization.table.marks_documents
    }
    for file in sorted(unmarked) if system._pack.steps else ():
        warn(
            f"{file} marks no documents, so the pack's document steps see one sentence at a time; add -DOCSTART- lines"
        )


def _received(stored: tuple[Path, bytes] | None, pack: Pack, overlaps: str) -> Extractor:
    """A process on the same machine maps the same file, and one elsewhere compiles the pack."""
    return Extractor((stored and reopen(*stored)) or pack, overlaps)


def _plain_string(text: object) -> str:
    if not isinstance(text, str):
        hint = "decode it first" if isinstance(text, bytes) else "for many texts or Documents, use .pipe"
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
