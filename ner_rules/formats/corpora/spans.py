"""Checks a span read from a file against its document's text."""

import difflib
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate

from ner_rules.document import Corpus, Span
from ner_rules.errors import InputError, Location, excerpt, warn
from ner_rules.text.folding import caseless

_NEARBY = 200  # characters


def checked_span(
    text: str, start: object, end: object, label: object, where: Location, recorded: object = None, kb_id: object = None
) -> Span:
    """Return a span from the values in a file, or raise an error if they do not fit the text.

    Args:
        recorded: the mention as the file gives it, which must agree with the text at the offsets.
    """
    first, last = _offset(start), _offset(end)
    if first is None or last is None:
        raise InputError(f"span {start!r}-{end!r} {label} needs whole numbers for start and end", where)
    if not (isinstance(label, str) and label.strip()):
        raise InputError(f"span {first}-{last} needs a label that is a string, not {label!r}", where)
    if not 0 <= first < last <= len(text):
        raise InputError(
            f"span {first}-{last} {label} does not fit a text of {len(text)} characters; "
            "offsets count code points from 0, and the end is the first one after the span",
            where,
        )
    span = Span(first, last, label, text[first:last], kb_id=None if kb_id in (None, "") else str(kb_id))
    if isinstance(recorded, str) and recorded != span.text:
        _report_mismatch(span, recorded, text, where)
    return span


def enclosing_span(
    text: str,
    fragments: Sequence[tuple[int, int]],
    label: object,
    where: Location,
    corpus: Corpus,
    recorded: str | None,
    kb_id: str | None,
) -> Span:
    """Return a checked span from the first fragment to the last, and note in `corpus` if it was discontinuous."""
    if not fragments:
        raise InputError(f"this {label} annotation has no location; add one, or remove it", where)
    if len(fragments) == 1:
        return checked_span(text, *fragments[0], label, where, recorded, kb_id)
    parts = [checked_span(text, start, end, label, where).text for start, end in fragments]
    span = checked_span(text, min(fragments)[0], max(end for _, end in fragments), label, where, None, kb_id)
    if recorded and _letters_and_digits(recorded) not in (
        _letters_and_digits("".join(parts)),
        _letters_and_digits(span.text),
    ):
        _report_mismatch(span, recorded, text, where)
    corpus.notes["discontinuous spans read as one, from the first fragment to the last"] += 1
    return span


def whole_number(value: object, what: str, where: Location) -> int:
    if (number := _offset(value)) is None:
        raise InputError(f"the {what} must be a whole number, not {value!r}", where)
    return number


def from_utf16(text: str) -> Callable[[int], int]:
    """Return a function that converts an offset in UTF-16 units, as Java and JavaScript count, to code points."""
    wide = [] if text.isascii() else [at for at, character in enumerate(text) if character > "\uffff"]
    in_units = [at + before for before, at in enumerate(wide)]
    return lambda offset: offset - bisect_left(in_units, offset)


def from_utf8(text: str) -> Callable[[int], int]:
    """Return a function that converts an offset in UTF-8 bytes to code points."""
    if text.isascii():
        return int
    starts = list(accumulate((len(character.encode(errors="surrogatepass")) for character in text), initial=0))
    return lambda offset: bisect_left(starts, offset) if offset >= 0 else offset


def _offset(value: object) -> int | None:
    """Return an offset that is written as an integer, a whole float or digits, and None for anything else."""
    if type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 20:
        return int(value)
    return None


def _report_mismatch(span: Span, recorded: str, text: str, where: Location) -> None:
    """Warn if the recorded mention differs slightly from the span's text. Raise if the offsets are evidently wrong."""
    problem = (
        f"span {span.start}-{span.end} {span.label} is recorded as {excerpt(recorded)}, "
        f"but the text there is {excerpt(span.text)}"
    )
    in_text, in_record = _letters_and_digits(span.text), _letters_and_digits(recorded)
    if in_text != in_record:
        moved = text.find(recorded, max(0, span.start - _NEARBY), span.end + _NEARBY) if recorded else -1
        if moved >= 0:
            raise InputError(
                f"{problem}; it stands at {moved}-{moved + len(recorded)}. "
                "Offsets count code points, not bytes, and \\r\\n is two",
                where,
            )
        if difflib.SequenceMatcher(None, in_text[:_NEARBY], in_record[:_NEARBY]).ratio() < 0.8:
            raise InputError(f"{problem}; correct the offsets or the text", where)
    warn(f"{problem}; the offsets were used", where)


def _letters_and_digits(mention: str) -> str:
    return "".join(filter(str.isalnum, caseless(mention)))
