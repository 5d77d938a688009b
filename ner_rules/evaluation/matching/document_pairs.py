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
        partner.spans if partner.text == document.text else _realigned(document, partner)
        for document, partner in zip(gold, partners, strict=False)
    ]
    if len(gold) != len(partners):
        extra, side = (gold[len(spans)], "gold") if len(gold) > len(spans) else (partners[len(spans)], "predicted")
        raise _error(
            f"this document, {excerpt(extra.text, 40)}, is on one side only: the gold has "
            f"{counted(len(gold), 'document')} and the predictions {len(partners):,}; give both the same texts",
            extra,
            side,
        )
    return spans


def _by_id(gold: Sequence[Document], predicted: Sequence[Document]) -> list[Document] | None:
    """Return the predictions in the gold's order, or None where ids are absent, repeated or unrelated."""
    gold_by_id, predicted_by_id = _index(gold), _index(predicted)
    if not gold_by_id or not predicted_by_id or gold_by_id.keys().isdisjoint(predicted_by_id):
        return None
    if gold_by_id.keys() != predicted_by_id.keys() and _texts(gold) == _texts(predicted):
        return None  # numbered from 0 on one side and from 1 on the other, say
    _check_present(gold_by_id, predicted_by_id, "gold", "predictions")
    _check_present(predicted_by_id, gold_by_id, "predicted", "gold")
    return [predicted_by_id[identifier] for identifier in gold_by_id]


def _texts(documents: Sequence[Document]) -> list[str]:
    return [document.text for document in documents]


def _check_present(documents: dict[str, Document], others: dict[str, Document], side: str, other_side: str) -> None:
    if missing := [document for identifier, document in documents.items() if identifier not in others]:
        more = f" (and {len(missing) - 1:,} more)" if len(missing) > 1 else ""
        raise _error(
            f"document {missing[0].id}{more}, {excerpt(missing[0].text, 40)}, "
            f"is missing from the {other_side}; give both the same documents",
            missing[0],
            side,
        )


def _index(documents: Sequence[Document]) -> dict[str, Document] | None:
    """Return the documents by id, or None if an id is absent or repeated."""
    if any(document.id is None for document in documents):
        return None
    index = {str(document.id): document for document in documents}
    return index if len(index) == len(documents) else None


def _realigned(gold: Document, predicted: Document) -> list[Span]:
    """Move the predictions onto the gold text, if the two differ only in spacing."""
    gold_offsets, predicted_offsets = _printed(gold.text), _printed(predicted.text)
    gold_visible = "".join([gold.text[offset] for offset in gold_offsets])
    predicted_visible = "".join([predicted.text[offset] for offset in predicted_offsets])
    if gold_visible != predicted_visible:
        same = sum(1 for _ in takewhile(bool, map(eq, gold_visible, predicted_visible)))
        raise InputError(
            "the texts differ, so they cannot be scored against each other; "
            "check that both sides have the same documents, in the same order and with the same tokens\n"
            f"    {_around(gold, gold_offsets, same, 'gold')}\n"
            f"    {_around(predicted, predicted_offsets, same, 'predicted')}"
        )
    spans = []
    for span in predicted.spans:
        first, last = bisect_left(predicted_offsets, span.start), bisect_left(predicted_offsets, span.end)
        if first >= last or not 0 <= span.start < span.end <= len(predicted.text):
            raise _error(f"span {span.start}-{span.end} {span.label} holds no text", predicted, "predicted")
        start, end = gold_offsets[first], gold_offsets[last - 1] + 1
        spans.append(span.replace(start=start, end=end, text=gold.text[start:end]))
    return spans


def _printed(text: str) -> list[int]:
    """Return the offsets of the visible characters."""
    blank = {character for character in set(text) if character.isspace() or is_invisible(character)}
    return [offset for offset, character in enumerate(text) if character not in blank]


def _around(document: Document, offsets: list[int], index: int, side: str) -> str:
    """Quote the text around the visible character with this index, after its place."""
    offset = offsets[index] if index < len(offsets) else len(document.text)
    where = _name(document, side)
    if document.origin and document.tokenization:
        where = str(Location(document.origin.file, document.tokenization.line_at(offset)))
    ends = " (its end)" if index >= len(offsets) else ""
    return f"{where}: {excerpt(document.text[max(0, offset - 25) : offset + 30])}{ends}"


def _error(text: str, document: Document, side: str) -> InputError:
    """Return an error at the document's place in its file, or with its side and id if it came from no file."""
    return InputError(text, document.origin) if document.origin else InputError(f"{_name(document, side)}: {text}")


def _name(document: Document, side: str) -> str:
    return str(document.origin or (side if document.id is None else f"{side} document {document.id}"))
