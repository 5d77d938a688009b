"""The text of a PDF, with where each page starts."""

import contextlib
import re
import threading
import zlib
from itertools import accumulate

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, Location, counted, require, warn
from ner_rules.formats.office import MOST_BYTES
from ner_rules.formats.source import Source

MOST_PAGES = 100_000
# The start of a stream, and the first byte of zlib's header.
_STREAM = re.compile(rb"(?<!end)stream\r?\n(?=[\x08\x18\x28\x38\x48\x58\x68\x78])")
_BLOCK = 1 << 14
_PDFIUM = threading.Lock()  # PDFium is not thread-safe


def recognises(source: Source) -> bool:
    return source.data.startswith(b"%PDF-")


def read(source: Source) -> Corpus:
    data, name = source.data, source.name
    pdfium = require("pypdfium2", "documents", name)
    _check_streams(data, name)
    try:
        with _PDFIUM, contextlib.closing(pdfium.PdfDocument(data)) as file:
            if len(file) > MOST_PAGES:
                raise InputError(f"it has {len(file):,} pages, and the limit is {MOST_PAGES:,}; split it", name)
            pages = [page.get_textpage().get_text_range() for page in file]
    except pdfium.PdfiumError as error:
        if "password" in str(error).lower():
            raise InputError("this PDF is locked; save a copy without its password", name) from None
        raise InputError("this PDF is damaged or cut off; copy or download it again", name) from None
    # PDFium has a mark of its own for a hyphen at the end of a line.
    pages = [re.sub("[\x02\ufffe]", "-\n", page.replace("\r\n", "\n").replace("\0", "")).strip() for page in pages]
    if not any(pages):
        raise InputError("this PDF has no text, as a scan has none; run OCR on it first", name)
    if "" in pages:
        blank, first = counted(pages.count(""), "page has", "pages have"), pages.index("") + 1
        warn(f"{blank} no text, page {first} first; a scan needs OCR", name)
    starts = list(accumulate((len(page) + 2 for page in pages[:-1]), initial=0))
    return Corpus([Document("\n\n".join(pages), id=name, origin=Location(name), pages=starts)], name)


def _check_streams(data: bytes, name: str) -> None:
    """Raise an error if a stream unpacks to too many bytes, since PDFium has no such limit.

    Pictures may have any size, as they are never unpacked to extract text.
    """
    at = 0
    while stream := _STREAM.search(data, at):
        at, size, unpacker = stream.end(), 0, zlib.decompressobj()
        is_picture = re.search(rb"/Subtype\s*/Image", data[max(0, at - 1000) : at].rpartition(b"obj")[2])
        with contextlib.suppress(zlib.error):
            while not (is_picture or unpacker.eof) and at < len(data):
                size += len(unpacker.decompress(data[at : at + _BLOCK]))
                at = min(at + _BLOCK, len(data)) - len(unpacker.unused_data)
                if size > MOST_BYTES:
                    raise InputError(f"a part of it unpacks to over {MOST_BYTES:,} bytes, the limit", name)
