"""Reading and writing documents."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from ner_rules.api.arguments import Names, as_corpus
from ner_rules.document import Corpus, Document
from ner_rules.errors import Error, option
from ner_rules.formats import writing
from ner_rules.formats.losses import Losses
from ner_rules.formats.read_corpus import read_corpus
from ner_rules.formats.registry import FORMATS, WRITABLE
from ner_rules.formats.source import Reading
from ner_rules.packs.locate import PathLike


def read(
    path: PathLike,
    *,
    format: str | None = None,
    encoding: str | None = None,
    repair: Literal["conlleval", "discard", "none"] = "conlleval",
    text_column: str | None = None,
    tag_column: str | int | None = None,
    tag_names: Names = (),
) -> Corpus:
    """Read the documents of a file or folder, with any spans that it marks.

    Args:
        format: the file's format. By default it is recognised.
        encoding: the file's encoding, if it is not UTF-8.
        repair: what becomes of ill-formed tag sequences: "conlleval" keeps, "discard" drops and "none" refuses them.
        text_column: the column of a table, or the key of a record, that holds the text.
        tag_column: of several layers of tags, the one to read: a column's number from 1, or a key.
        tag_names: what numbered tags stand for, from 0.

    Returns:
        A list of documents.
    """
    layer = None if tag_column is None else str(tag_column)
    names = tag_names.split(",") if isinstance(tag_names, str) else tag_names
    reading = Reading(format, encoding, repair, text_column, "either", layer, tuple(map(str.strip, names)))
    return read_corpus(Path(path), reading)


def write(documents: Iterable[Document], path: PathLike, *, format: str | None = None) -> None:
    """Write documents and their spans to a file, which is replaced only when it is whole.

    Whatever the format cannot hold is counted in an `InputWarning`.

    Args:
        path: the file; or for brat, a new folder.
        format: the format to write. By default the path's extension names it.
    """
    target = Path(path)
    name = writing.chosen_format(format, target, WRITABLE, writing.GOLD_SUFFIXES)
    if name is None:
        raise Error(f"the name {target.name} tells no format; give {option('format')}, one of {', '.join(WRITABLE)}")
    losses = Losses()
    writing.write_file(losses.counting(as_corpus(documents), FORMATS[name].lacks), name, target, losses)
    losses.report(name)
