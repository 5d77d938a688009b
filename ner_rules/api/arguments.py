"""Checks and converts the arguments that several public functions take."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from ner_rules.document import Corpus, Document
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import InputError
from ner_rules.evaluation.samples import to_learn_from
from ner_rules.packs.locate import GazetteerInput, PathLike, as_gazetteers

Names: TypeAlias = str | Iterable[str]  # a string may hold several, with commas between them
LabelMap: TypeAlias = Mapping[str, str]
Gazetteers: TypeAlias = Mapping[str, GazetteerInput] | Sequence[PathLike | tuple[str | None, GazetteerInput]] | PathLike


def as_corpus(documents: Iterable[Document]) -> Corpus:
    """Return the documents as a corpus, or raise TypeError with advice if they are paths or strings."""
    if isinstance(documents, str | os.PathLike):
        raise TypeError(f"expected Documents, not a path; pass ner_rules.read({os.fspath(documents)!r})")
    corpus = documents if isinstance(documents, Corpus) else Corpus(documents)
    if corpus and not isinstance(corpus[0], Document):
        raise TypeError(f"expected Documents, not {type(corpus[0]).__name__}; wrap each as Document(text, spans)")
    return corpus


def as_tuning_gold(documents: Iterable[Document]) -> Corpus:
    """Return the documents that are not held out, or raise an InputError if all of them are."""
    corpus = as_corpus(documents)
    allowed = to_learn_from(corpus)
    if corpus and not allowed:
        raise InputError(
            f"every document of {corpus.name or 'the gold'} is held out, and so is only for scoring; "
            "give gold that has tuning documents"
        )
    return allowed


def as_documents(texts: Iterable[str | Document]) -> Iterable[Document]:
    """Return a Document for each text. A string's id is its index, and one string alone is one text."""
    if isinstance(texts, Corpus):
        return texts
    several = [texts] if isinstance(texts, str) else texts
    return (Document(text, id=number) if isinstance(text, str) else text for number, text in enumerate(several))


def as_extractor(extractor: object) -> Extractor:
    if not isinstance(extractor, Extractor):
        raise TypeError(f"expected an Extractor, not {type(extractor).__name__}; ner_rules.load makes one")
    return extractor


def labelled(gazetteers: Gazetteers | None) -> list[tuple[str | None, GazetteerInput]]:
    """Return each gazetteer with its label, or with None if its file gives the labels."""
    if isinstance(gazetteers, list | tuple):
        return [item if isinstance(item, tuple) else (None, item) for item in gazetteers]
    return as_gazetteers(gazetteers)  # type: ignore[arg-type]
