"""Records of `tokens` and their tags, as Hugging Face datasets have them. They are read by way of CoNLL."""

from collections.abc import Sequence
from typing import NamedTuple

from ner_rules.document import Corpus, Document, Tokenization
from ner_rules.errors import InputError, Location, excerpt, option, suggest
from ner_rules.formats.corpora import conll
from ner_rules.formats.corpora.conll.tagset import DOCUMENT_START, split_tag
from ner_rules.formats.records import Record
from ner_rules.formats.source import Reading, Source
from ner_rules.text.folding import one_line

TOKEN_KEYS = ("tokens", "words")
TAG_KEYS = ("ner_tags", "ner_labels", "tags", "labels", "ner")


class _Sentence(NamedTuple):
    record: Record
    where: Location
    rows: list[tuple[str, str]]  # each token with its tag


def tokens_of(record: Record) -> list[str] | None:
    for key in TOKEN_KEYS:
        if isinstance(tokens := record.get(key), list) and all(isinstance(token, str) for token in tokens):
            return tokens
    return None


def tag_key(record: Record, asked: str | None) -> str | None:
    """Return the key of the tags. A vague key, such as `labels`, counts only if it has a tag for each token."""
    tokens = tokens_of(record)
    spans = record.get("spans")
    is_summary = isinstance(spans, list) and all(isinstance(span, str) for span in spans)  # WikiANN's `PER: Ann Lee`
    if tokens is None or ("spans" in record and not is_summary):
        return None
    keys = (asked,) if asked else TAG_KEYS
    for key in keys:
        tags = record.get(key)
        if not isinstance(tags, list) or not all(type(tag) in (str, int) for tag in tags):
            continue
        if asked or key.startswith("ner_") or len(tags) == len(tokens):
            return key
    return None


def convert(found: Sequence[tuple[Record, Location]], source: Source, corpus: Corpus) -> dict[int, Tokenization | None]:
    """Give records the `text` that they lack, and turn their tags into `spans`, in place.

    A faulty record is emptied, and its error goes to the source's `skip`.

    Returns:
        The tokens of each record, by its `id()`.
    """
    sentences = []
    for record, where in found:
        try:
            if (rows := _rows(record, where, source.reading)) is not None:
                sentences.append(_Sentence(record, where, rows))
        except InputError as error:
            source.skip(error)
            record.clear()
    rebuilt = iter(_rebuilt(sentences, source, corpus))
    tokenizations = {}
    for record, where, rows in sentences:
        document = next(rebuilt) if rows else Document("")
        try:
            tokenizations[id(record)] = _place(document, record, where)
        except InputError as error:
            source.skip(error)
            record.clear()
    return tokenizations


def _rows(record: Record, where: Location, reading: Reading) -> list[tuple[str, str]] | None:
    """Return each token with its tag, and take the tags out of the record. None if the record needs no converting."""
    tokens = tokens_of(record)
    key = None if reading.expects == "raw" else tag_key(record, reading.tag_column)
    if tokens is None or (key is None and "text" in record and not reading.tag_column):
        return None
    if key is None and reading.tag_column:
        raise InputError(f"there are no tags under {reading.tag_column}; {suggest(reading.tag_column, record)}", where)
    tags = [_tag(tag, where, reading.tag_names) for tag in record.pop(key)] if key else ["O"] * len(tokens)
    if key:
        record.pop("spans", None)
    if len(tags) != len(tokens):
        raise InputError(f'there are {len(tokens)} tokens, but {len(tags)} tags under "{key}"; give each one', where)
    rows = zip(map(one_line, tokens), tags, strict=True)
    return [(token, tag) for token, tag in rows if token not in ("", DOCUMENT_START)]


def _tag(written: str | int, where: Location, names: Sequence[str]) -> str:
    tag = one_line(str(written)) or "O"
    if tag.lstrip("-").isdecimal():
        if not names:
            example = option("tag_names", "O,B-PER,I-PER")
            raise InputError(f"the tags are numbers; name them in order, as in {example}", where)
        if len(tag) > 9 or not tag.isdecimal() or int(tag) >= len(names):
            raise InputError(f"the tag {tag} has no name, as {len(names)} are given; the first is number 0", where)
        tag = one_line(names[int(tag)])
    return tag if split_tag(tag) else f"I-{tag}"  # some datasets give the bare label


def _rebuilt(sentences: Sequence[_Sentence], source: Source, corpus: Corpus) -> Corpus:
    """Return a document for each sentence. All are rebuilt at once, since the whole file tells how it was tokenised."""
    repair = source.reading.repair
    try:
        rebuilt = conll.from_rows((sentence.rows for sentence in sentences), source.name, repair)
    except InputError:
        for sentence in sentences:  # to name the record at fault
            conll.from_rows([sentence.rows], f"{sentence.where}, token", repair)
        raise
    if sentences:
        corpus.repair, corpus.repairs = rebuilt.repair, rebuilt.repairs
    return rebuilt


def _place(rebuilt: Document, record: Record, where: Location) -> Tokenization | None:
    """Find the tokens in the record's text, or give it the rebuilt text, and set its spans. Returns the tokens."""
    text = record.setdefault("text", rebuilt.text)
    starts, ends, at = {}, {}, 0
    in_rebuilt = rebuilt.tokenization.offsets() if rebuilt.tokenization else []
    for start, end in in_rebuilt:
        token = rebuilt.text[start:end]
        if not isinstance(text, str) or (at := text.find(token, at)) < 0:
            raise InputError(f"the token {excerpt(token)} is not in the text; correct it, or remove the text", where)
        starts[start] = at
        at += len(token)
        ends[end] = at
    if rebuilt.spans:
        record["spans"] = [[starts[span.start], ends[span.end], span.label] for span in rebuilt.spans]
    offsets = list(zip(starts.values(), ends.values(), strict=True))
    return Tokenization.of(offsets, [token == 0 for token in range(len(offsets))], [where.line] * len(offsets))
