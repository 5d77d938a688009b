"""Finds files and reads them: the one place that decodes."""

import codecs
import contextlib
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from ner_rules.errors import RECORD, InputError, warn
from ner_rules.formats.encodings import MARKS, evident_encoding, likely_encoding

STANDARD = Path("-")  # standard input or output

_HIDDEN = re.compile(r"(?i)\.|~\$|(thumbs\.db|desktop\.ini|__macosx)$")  # with Office's lock files
_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a zip or Office file",
    b"\xd0\xcf\x11\xe0": "an old or locked Office file",
    b"{\\rtf1": "an RTF file",
    b"\x1f\x8b": "a gzip file",
}
_SIGNATURES = tuple(_NOT_TEXT)


def cannot(action: str, path: object, error: OSError) -> InputError:
    return InputError(f"{path}: cannot {action} it: {(error.strerror or str(error)).lower()}")


def read_bytes(path: Path) -> bytes:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise cannot("read", path, error) from None
    if record := RECORD.get():
        record.files[str(path)] = data
    return data


def read_text(path: Path, encoding: str | None = None) -> str:
    return decode(read_bytes(path), str(path), encoding)


def decode(data: bytes, name: str, encoding: str | None = None, first_line: int = 1) -> str:
    """Return the text as it was saved, line ends and all, less any byte-order mark."""
    if not (encoding or data.startswith(_SIGNATURES) or b"\0" in data):
        with contextlib.suppress(UnicodeDecodeError):
            return data.decode().removeprefix("\ufeff")
    return "".join(decode_blocks([data], name, encoding, first_line, is_whole=True))


def decode_blocks(
    blocks: Iterable[bytes], name: str, encoding: str | None = None, line: int = 1, is_whole: bool = False
) -> Iterator[str]:
    """Decode a file as it is read. `is_whole` says that it is all in one block."""
    blocks = iter(blocks)
    head = next(blocks, b"")
    for signature, kind in _NOT_TEXT.items():
        if head.startswith(signature):
            raise InputError(f"{name}: this is {kind}, not text; save its content as a text file")
    known = encoding or evident_encoding(head)
    if known and re.fullmatch(r"(?i)utf[-_](16|32)", known) and not head.startswith(tuple(MARKS)):
        known += "-le"  # a decoder of blocks would insist on a mark
    decoder, was_ascii = _decoder(known or "utf-8", name), True
    for number, block in enumerate(chain([head], blocks, [] if is_whole else [b""])):
        try:
            text = decoder.decode(block, is_whole or not block)
        except UnicodeError as error:
            data, at = getattr(error, "object", block), getattr(error, "start", 0)
            if not known and was_ascii and (guess := _guessed(data, name, is_whole)):
                known, decoder, text = guess
            elif known or b"\0" not in data:
                line += data.count(b"\n", 0, at)
                raise InputError(
                    f"{name}:{line}: byte 0x{data[at]:02x} is not valid {(known or 'utf-8').upper()}; "
                    "save the file as UTF-8, or for a text or gold file pass --encoding, "
                    "and for a list FILE:encoding=NAME"
                ) from None
            else:
                text = "\0"
        if "\0" in text:
            raise InputError(f"{name}: this is a binary file, not text")
        yield text if number else text.removeprefix("\ufeff")
        line, was_ascii = line + text.count("\n"), was_ascii and text.isascii()


def _guessed(data: bytes, name: str, is_whole: bool) -> tuple[str, codecs.IncrementalDecoder, str] | None:
    """Return the likely encoding, its decoder, and the text."""
    if not (encoding := likely_encoding(data)):
        return None
    try:
        text = (decoder := _decoder(encoding, name)).decode(data, is_whole)
    except UnicodeError:
        return None
    title = re.sub(r"^cp(?=125)", "Windows-", encoding)
    warn(f"{name}: not UTF-8, so read as {title}; if that is wrong, name its encoding or save it as UTF-8")
    return encoding, decoder, text


def _decoder(encoding: str, name: str) -> codecs.IncrementalDecoder:
    try:
        "".encode(encoding)  # refuses codecs such as base64 too
        return codecs.getincrementaldecoder(encoding)()
    except (LookupError, ValueError):
        raise InputError(f"{name}: unknown encoding {encoding}; try utf-8, utf-16 or cp1252") from None


def editable(data: bytes) -> tuple[str, str]:
    """Return a readable file's text with any byte-order mark, and the codec that gives back the same bytes."""
    for codec in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        if data.startswith("\ufeff".encode(codec)):
            return data.decode(codec), codec
    codec = evident_encoding(data) or "utf-8"
    try:
        return data.decode(codec), codec
    except UnicodeDecodeError:
        codec = likely_encoding(data) or "cp1252"
        return data.decode(codec), codec


def line_end(text: str) -> str:
    found = re.search(r"\r\n?|\n", text)
    return found[0] if found else "\n"


def split_lines(text: str) -> list[str]:
    """Split where an editor would. `str.splitlines` also splits at characters that JSON may hold."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.split("\n")


def files_under(paths: Iterable[Path]) -> Iterator[Path]:
    """Yield each file, and for a folder every file below it that is not hidden, in order of name."""
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        try:
            children = sorted(child for child in path.iterdir() if not _HIDDEN.match(child.name))
        except OSError:
            yield path  # whoever reads it reports why that fails
            continue
        # A link to a folder could lead in a circle.
        yield from files_under(child for child in children if not (child.is_symlink() and child.is_dir()))
