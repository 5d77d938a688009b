"""Encodes spans as JSON, byte for byte as `jsonl.write` does, but in less time than it takes to find them."""

from ner_rules.document import Span
from ner_rules.formats.corpora.jsonl import dumps, span_record

MAX_KNOWN = 30_000  # names; past this they are forgotten, which costs only time
MAX_DIGITS = 20


class SpanEncoder:
    """Writes spans into a buffer, reusing the encoded bytes that follow their offsets. It is not thread-safe."""

    def __init__(self) -> None:
        self.known: dict[str, tuple[Span, bytes]] = {}
        self.frames: dict[str | None, dict[str, tuple[bytes, bytes]]] = {}  # by rule and label
        self.buffer = bytearray()
        self.size = 0

    def encode(self, spans: list[Span], offset: int) -> bytes:
        """Return the items of a JSON array, without its brackets, and with `offset` added to each start and end."""
        self.size = 0
        for span in spans:
            self._put(b', {"start": ' if self.size else b'{"start": ')
            self._put_number(offset + span.start)
            self._put(b', "end": ')
            self._put_number(offset + span.end)
            if not self._put_plain(span):
                self._put(self._tail(span))
        out = self.buffer
        return bytes(out[: self.size])

    def _put_plain(self, span: Span) -> bool:
        """Write what follows the offsets of a span that has no details and needs no escapes, or return False.

        Most spans are such. They are their text within a frame of bytes that is cached by rule and label.
        """
        if span.kb_id is not None or span._facts or span._captures or span._value is not None:
            return False
        frames = self.frames.get(span.rule)
        frame = frames.get(span.label) if frames is not None else None
        if frame is None:
            before, _, after = _after_offsets(Span(0, 0, span.label, rule=span.rule)).partition(b'"text": "')
            frame = self.frames.setdefault(span.rule, {})[span.label] = before + b'"text": "', after
        mark, text = self.size, span.text
        self._put(frame[0])
        self._reserve(len(text))
        out, at = self.buffer, self.size
        for character in text:
            if not " " <= character <= "~" or character in '"\\':
                self.size = mark
                return False
            out[at] = ord(character)
            at += 1
        self.size = at
        self._put(frame[1])
        return True

    def _tail(self, span: Span) -> bytes:
        """Return what follows the offsets of any span. It is cached by the span's text, since names recur."""
        known = self.known.get(span.text)
        if known is not None and _are_alike(span, known[0]):
            return known[1]
        if len(self.known) >= MAX_KNOWN:
            self.known.clear()
        tail = _after_offsets(span)
        self.known[span.text] = span, tail
        return tail

    def _reserve(self, size: int) -> None:
        """Make room for so many bytes, and a number after them."""
        if self.size + size + MAX_DIGITS > len(self.buffer):
            self.buffer.extend(bytes(self.size + size + MAX_DIGITS))

    def _put(self, data: bytes) -> None:
        self._reserve(len(data))
        source, out, at = data, self.buffer, self.size
        for index in range(len(data)):
            out[at + index] = source[index]
        self.size += len(data)

    def _put_number(self, number: int) -> None:
        out, digits, rest = self.buffer, 1, number // 10
        while rest:
            digits, rest = digits + 1, rest // 10
        for place in range(digits):
            out[self.size + digits - 1 - place] = ord("0") + number % 10
            number //= 10
        self.size += digits


def _after_offsets(span: Span) -> bytes:
    record = span_record(span)
    del record["start"], record["end"]
    return b", " + dumps(record)[1:]


def _are_alike(span: Span, other: Span) -> bool:
    """Do two spans of the same text have the same JSON after their offsets?"""
    return (
        span.label is other.label
        and span.rule is other.rule
        and span.kb_id is other.kb_id
        and span._value is other._value
        and (span._facts is other._facts or span._facts == other._facts)
        and (span._captures is other._captures or span._captures == other._captures)
    )
