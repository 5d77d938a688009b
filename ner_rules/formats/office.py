"""Recognises and guards Word and Excel files, which are zip archives and can unpack to any size."""

import contextlib
import io
import warnings
from collections.abc import Iterator

from ner_rules.errors import InputError, excerpt

MOST_BYTES = 250_000_000  # unpacked


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook" in data


def is_document(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"word/document" in data


@contextlib.contextmanager
def opening(data: bytes, file: str, kind: str, suffix: str) -> Iterator[None]:
    """Check the unpacked size, and turn the zip and XML parsers' exceptions within the block into an `InputError`."""
    import zipfile

    try:
        # zipfile never unpacks more than a member declares.
        if (size := sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())) > MOST_BYTES:
            raise InputError(f"it unpacks to {size:,} bytes, and the limit is {MOST_BYTES:,}; split it", file)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions
            yield
    except (InputError, MemoryError, Warning):
        raise
    except Exception as error:
        raise InputError(f"not a readable {kind} ({excerpt(str(error))}); save it again as {suffix}", file) from None
