"""Turns bytes into text. Text is UTF-8, and where it is not, chardet names the encoding."""

import codecs
import contextlib
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from ner_rules.errors import InputError, Location, option, warn
from ner_rules.files.paths import read_bytes

_SAMPLE = 200_000  # bytes for chardet, past the first that is not ASCII
_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a zip or Office file",
    b"\xd0\xcf\x11\xe0": "an old or locked Office file",
    b"{\\rtf1": "an RTF file",
    b"\x1f\x8b": "a gzip file",
}
# By these names the WHATWG Encoding standard means wider character sets than Python does.
_WIDER = {"shift_jis": "cp932", "gbk": "gb18030", "euc-kr": "cp949", "big5": "big5hkscs"}


def starts_as_utf8(data: bytes, is_whole: bool = True) -> bool:
    """Is the first line that is not plain ASCII valid UTF-8? That line decides, so a file need not be read twice.

    Args:
        is_whole: `data` is the whole file, so its last character cannot be cut off.
    """
    start = _ascii_length(data)
    line, end, _ = data[start : start + _SAMPLE].partition(b"\n")
    try:
        codecs.utf_8_decode(line, "strict", bool(end) or (is_whole and start + _SAMPLE >= len(data)))
    except UnicodeDecodeError:
        return False
    return b"\0" not in data[:_SAMPLE]


def encoding_of(data: bytes, name: str, is_whole: bool = True) -> str:
    """Return the encoding of a file that starts with these bytes, and warn if it is a guess."""
    if starts_as_utf8(data, is_whole):
        return "utf-8"
    import chardet

    encoding = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        max_bytes=_ascii_length(data) + _SAMPLE,
    )["encoding"]
    if encoding is None:
        raise InputError("this is a binary file, not text; if it is text, name its encoding", name)
    if not encoding.lower().startswith("utf"):
        warn(f"not UTF-8, so read as {encoding}; if that is wrong, name its encoding or save it as UTF-8", name)
    return encoding


def _ascii_length(data: bytes) -> int:
    """Count the bytes before the first that is not ASCII."""
    try:
        return len(data if data.isascii() else data.decode("ascii"))
    except UnicodeDecodeError as error:
        return error.start


def read_text(path: Path, encoding: str | None = None) -> str:
    return decode(read_bytes(path), str(path), encoding)


def decode(data: bytes, name: str, encoding: str | None = None, first_line: int = 1) -> str:
    """Decode a whole file, keeping its line ends and dropping any byte-order mark.

    Args:
        name: the file's name, for errors.
        encoding: None to detect the encoding.
        first_line: the line on which `data` starts, for errors.
    """
    return "".join(decode_blocks([data], name, encoding, first_line, is_whole=True))


def decode_declared(data: bytes, name: str, encoding: str | None, label: str | None) -> str:
    """Decode a web page or e-mail by the user's `encoding`, else by the charset `label` that it declares.

    Evident Unicode overrules the label, since a file that was saved again often keeps a label that is untrue.
    """
    import webencodings

    is_unicode = data.startswith((b"\xff\xfe", b"\xfe\xff")) or (starts_as_utf8(data) and not data.isascii())
    declared = webencodings.lookup(label or "")
    if declared and not (encoding or is_unicode or declared.name.startswith("utf")):
        with contextlib.suppress(InputError):
            return decode(data, name, _WIDER.get(declared.name, declared.codec_info.name))
    return decode(data, name, encoding)


def decode_blocks(
    blocks: Iterable[bytes], name: str, encoding: str | None = None, line: int = 1, is_whole: bool = False
) -> Iterator[str]:
    """Decode a file block by block, as `decode` does at once. `is_whole` says that the first block is all of it."""
    blocks = iter(blocks)
    head = next(blocks, b"")
    # The detector needs whole units of UTF-16 and UTF-32.
    while len(head) % 4 and b"\0" in head and (more := next(blocks, b"")):
        head += more
    if kind := next((kind for signature, kind in _NOT_TEXT.items() if head.startswith(signature)), None):
        raise InputError(f"this is {kind}, not text; save its content as a text file", name)
    decoder = _decoder(encoding, head, name) if encoding else None
    flush = [] if is_whole else [b""]  # an empty block makes the decoder report a character that is cut off
    for number, block in enumerate(chain([head], blocks, flush)):
        if decoder is None and (not block.isascii() or b"\0" in block):
            encoding = encoding_of(block, name, is_whole)
            decoder = _decoder(encoding, block, name)
        try:
            text = decoder.decode(block, is_whole or not block) if decoder else block.decode("ascii")
        except UnicodeError as error:
            data, at = getattr(error, "object", block), getattr(error, "start", 0)
            line += data.count(b"\n", 0, at)
            raise InputError(
                f"byte 0x{data[at]:02x} is not valid {str(encoding).upper()}; "
                f"save the file as UTF-8, or for a text or gold file pass {option('encoding')}, "
                "and for a list FILE:encoding=NAME",
                Location(name, line),
            ) from None
        if "\0" in text:
            raise InputError("this is a binary file, not text", name)
        yield text if number else text.removeprefix("\ufeff")
        if not is_whole:
            line += text.count("\n")


def _decoder(encoding: str, head: bytes, name: str) -> codecs.IncrementalDecoder:
    try:
        "".encode(encoding)  # refuses codecs such as base64 too
        return codecs.getincrementaldecoder(_with_byte_order(encoding, head))()
    except (LookupError, ValueError):
        raise InputError(f"unknown encoding {encoding}; try utf-8, utf-16 or cp1252", name) from None


def _with_byte_order(encoding: str, head: bytes) -> str:
    """Return the codec with its byte order spelt out, so that it neither needs, drops nor adds a byte-order mark."""
    if re.fullmatch(r"(?i)utf[-_]?(16|32)", encoding):
        order = "be" if head.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "le"
        return f"utf-{encoding[-2:]}-{order}"
    return encoding.lower().removesuffix("-sig")


def editable(data: bytes, name: str) -> tuple[str, str]:
    """Decode a readable file for editing: return its text with any byte-order mark, and the codec to write it back."""
    codec = _with_byte_order(encoding_of(data, name), data)
    return data.decode(codec), codec
