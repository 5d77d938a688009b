"""Pairs gold documents with predicted ones, and puts both sides' spans on the gold text."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import takewhile
from operator import eq

from ner_rules.document import Document, Span
from ner_rules.errors import InputError, Location, counted, excerpt
from ner_rules.text.folding import is_invisible


def predictions_for(gold: Sequence[Document], predicted: Sequence[Document]) -> list[list[Span]]:
    """Return the predicted spans of each gold document. Anything that does not line up is an error."""
    partners = _by_id(gold, predicted) or predicted
    spans = [
        theirs.spans if theirs.text == ours.text else _realigned(ours, theirs)
        for ours, theirs in zip(gold, partners, strict=False)
    ]
    if len(gold) != len(partners):
        extra, side = (gold[len(spans)], "gold") if len(gold) > len(spans) else (partners[len(spans)], "predicted")
        raise InputError(
            f"{_name(extra, side)}: this document, {excerpt(extra.text, 40)}, is on one side only: the gold has "
            f"{counted(len(gold), 'document')} and the predictions {len(partners):,}; give both the same texts"
        )
    return spans


def _by_id(gold: Sequence[Document], predicted: Sequence[Document]) -> list[Document] | None:
    """Return the predictions in the gold's order, or None where ids are absent, repeated or unrelated."""
    ours, theirs = _index(gold), _index(predicted)
    if not ours or not theirs or ours.keys().isdisjoint(theirs):
        return None
    if ours.keys() != theirs.keys() and [one.text for one in gold] == [one.text for one in predicted]:
        return None  # numbered from 0 on one side and from 1 on the other, say
    for documents, others, side, other in ((ours, theirs, "gold", "predictions"), (theirs, ours, "predicted", "gold")):
        if missing := [document for identifier, document in documents.items() if identifier not in others]:
            more = f" (and {len(missing) - 1:,} more)" if len(missing) > 1 else ""
            raise InputError(
                f"{_name(missing[0], side)}: document {missing[0].id}{more}, {excerpt(missing[0].text, 40)}, "
                f"is missing from the {other}; give both the same documents"
            )
    return [theirs[identifier] for identifier in ours]


def _index(documents: Sequence[Document]) -> dict[str, Document] | None:
    if any(document.id is None for document in documents):
        return None
    index = {str(document.id): document for document in documents}
    return index if len(index) == len(documents) else None


def _realigned(ours: Document, theirs: Document) -> list[Span]:
    """Move the predictions onto the gold text, if the two differ only in spacing."""
    our_offsets, their_offsets = _printed(ours.text), _printed(theirs.text)
    our_ink = "".join([ours.text[offset] for offset in our_offsets])
    their_ink = "".join([theirs.text[offset] for offset in their_offsets])
    if our_ink != their_ink:
        same = sum(1 for _ in takewhile(bool, map(eq, our_ink, their_ink)))
        raise InputError(
            "the texts differ, so they cannot be scored against each other; "
            "check that both sides have the same documents, in the same order and with the same tokens\n"
            f"    {_around(ours, our_offsets, same, 'gold')}\n    {_around(theirs, their_offsets, same, 'predicted')}"
        )
    spans = []
    for span in theirs.spans:
        first, last = bisect_left(their_offsets, span.start), bisect_left(their_offsets, span.end)
        if first >= last or not 0 <= span.start < span.end <= len(theirs.text):
            raise InputError(f"{_name(theirs, 'predicted')}: span {span.start}-{span.end} {span.label} holds no text")
        start, end = our_offsets[first], our_offsets[last - 1] + 1
        spans.append(span.replace(start=start, end=end, text=ours.text[start:end]))
    return spans


def _printed(text: str) -> list[int]:
    blank = {character for character in set(text) if character.isspace() or is_invisible(character)}
    return [offset for offset, character in enumerate(text) if character not in blank]


def _around(document: Document, offsets: list[int], index: int, side: str) -> str:
    offset = offsets[index] if index < len(offsets) else len(document.text)
    where = _name(document, side)
    if document.origin and document.tokenization:
        where = str(Location(document.origin.file, document.tokenization.line_at(offset)))
    ends = " (its end)" if index >= len(offsets) else ""
    return f"{where}: {excerpt(document.text[max(0, offset - 25) : offset + 30])}{ends}"


def _name(document: Document, side: str) -> str:
    return str(document.origin or (side if document.id is None else f"{side} document {document.id}"))
