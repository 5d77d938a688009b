"""Reads and writes gzip, bzip2, xz and zstd. An input is recognised by its content, and an output by its extension."""

import contextlib
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO, TextIO, cast

from ner_rules.errors import InputError, require
from ner_rules.files.atomic import replacing
from ner_rules.files.paths import cannot

MAX_WHOLE_BYTES = 1 << 30  # a small file can unpack to more than any memory holds
_BLOCK = 1 << 20
_SUFFIXES = {".gz": "gzip", ".bz2": "bzip2", ".xz": "xz", ".zst": "zstd"}
_SIGNATURES = re.compile(
    rb"(?P<gzip>\x1f\x8b)|(?P<bzip2>BZh[1-9](1AY&SY|\x17rE8P\x90))|(?P<xz>\xfd7zXZ\0)"
    rb"|(?P<zstd>\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)"
)


def plain_name(path: Path) -> Path:
    """Return `a.jsonl` for `a.jsonl.gz`."""
    return path.with_suffix("") if path.suffix.lower() in _SUFFIXES else path


def unpacked(stream: BinaryIO, name: str) -> BinaryIO:
    """Return a stream of the decompressed content, or of the content as it is if it is not compressed."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(Any, stream))
    if found := _SIGNATURES.match(buffered.peek(10)):
        return io.BufferedReader(_Unpacker(buffered, str(found.lastgroup), name), _BLOCK)
    return buffered


def read_rest(stream: BinaryIO, name: str, head: bytes = b"") -> bytes:
    """Return `head`, which was read already, and the rest of the stream. Over `MAX_WHOLE_BYTES` is an error."""
    blocks, size = [head], len(head)
    while block := stream.read(_BLOCK):
        blocks.append(block)
        size += len(block)
        if size > MAX_WHOLE_BYTES:
            raise InputError(f"it must be read whole, and holds over {MAX_WHOLE_BYTES:,} bytes; split it", name)
    return b"".join(blocks)


def read_whole(path: Path) -> bytes:
    """Return a file's content, decompressed."""
    try:
        with path.open("rb") as stream:
            return read_rest(unpacked(stream, str(path)), str(path))
    except OSError as error:
        raise cannot("read", path, error) from None


@contextlib.contextmanager
def writing(path: Path, tidies: bool = True) -> Iterator[TextIO]:
    """Open a text file for an atomic write, as `replacing` does, and compress it if its extension says so."""
    kind = _SUFFIXES.get(path.suffix.lower())
    with replacing(path, tidies=tidies) as plain:
        if kind is None:
            yield plain
            return
        with io.TextIOWrapper(_open(kind, plain.buffer, "wb"), "utf-8", "backslashreplace", newline="") as stream:
            yield stream


def _open(kind: str, stream: BinaryIO, mode: str) -> Any:
    if kind == "gzip":
        import gzip

        # With no name or time in its header, the same content gives the same bytes.
        return gzip.GzipFile("", mode, compresslevel=6, fileobj=stream, mtime=0)
    if kind == "bzip2":
        import bz2

        return bz2.open(stream, mode)
    if kind == "xz":
        import lzma

        return lzma.open(stream, mode)
    zstd = require("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd", "zstd")
    options = {zstd.CompressionParameter.checksum_flag: True} if mode == "wb" else None
    return zstd.open(stream, mode, options=options)


class _Unpacker(io.RawIOBase):
    """A decompressing stream that turns each decompressor's exceptions into an `InputError`."""

    def __init__(self, stream: BinaryIO, kind: str, name: str) -> None:
        self.reader = _open(kind, stream, "rb")
        self.kind = kind
        self.name = name

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self.reader.read1(len(buffer))
        except EOFError:
            raise InputError(f"this {self.kind} file is cut off; copy or download it again", self.name) from None
        except MemoryError:
            raise
        except Exception as error:  # the decompressors' errors have no other base in common
            raise InputError(
                f"this {self.kind} file is damaged ({error}); copy or download it again", self.name
            ) from None
        buffer[: len(data)] = data
        return len(data)
